people:
  pet:
    name: Pet
    role: the captain's girl
    aliases: [girl, child, perpetua]
    pronouns: she
    voice: child
    faction: afterguard
    description: About nine. The left shoulder of her frock is worn through, where a hand rests.
    manner: Fierce and literal. Describes things aloud from habit.
    routine: {at: "6:00", in: cabin, doing: standing close to the captain's chair}
    greeting: ["It's the quartermaster, ma'am, by the door, looking hot.", It's the quartermaster again.]
    unknown: I only know what things look like.
    says:
      again: I said. {fact}
      thanks: The quartermaster is being polite, ma'am.
      how: I'm busy.
      farewell: The quartermaster's going, ma'am. Gone.
      praise: I know.
      insult: The quartermaster has gone red, ma'am.
      self: I say what things are.
      tenure: Since I was found. I was on a hatch.
      personal: Nine, or eight.
      noted: I'll tell her.
      no-more: That's all it looked like.
      no-news: There's a fly on the chart.
      will-not-ask: I have to stay on her left.
      sympathy: The quartermaster's being sorry, ma'am. I don't know what for.
      comfort: I know it will. I'm seeing to it.
    topics:
      - about: [informer, clapper]
        words: [bag, lazarette]
        when: {flag: taken}
        say: >-
          The doctor came to the door and talked small. Mr Ketteridge gave him a brown bottle. Then there was
          a rat, and it was you.
        tells: clue-went-aft
      - about: [pardon-talk, terms, ketteridge, berth, berth-door, berth-key]
        when: [{believes: blind}, {any: [{believes: sold}, {believes: murdered}]}]
        say: >-
          He does a different voice when he reads to her. It's in his mattress. I do his slops, so here's the
          key.
        then: {give: berth-key}
      - {words: [frock, shoulder, worn], say: It's just where it wears.}
      - words: [steps, counting, game, cord]
        say: Eleven to the compass. Two knots means step down. Anyone might like to know.
        tells: clue-steps
      - {words: [letters, read, teach], say: I can do P. Mr Roe was going to show me the next one.}
      - {words: [sewing, mattress, slops], say: He can't sew. It took him an hour and he said a word.}
      - {about: skerritt, say: He's big and damp and he cries by the wheel.}
      - {about: cudjoe, say: "He stands outside the door sometimes, and doesn't knock."}
      - {about: pinto, say: He comes mornings with a little glass pipe. It's for nothing.}
      - {about: [zabette, hen], say: The hen's called Admiral. You're not to eat her.}
      - about: [robin, mutiny, bell]
        say: If it's against her I'll bite you. If it's against him I'll hold your coat.
      - {about: [col, ismail, griet], say: They're forward. I only do aft.}
      - about: [baptiste, sight]
        say: There's nothing wrong with her. I just like counting her steps for her. It's a game.
        tells: clue-steps
      - about: [berth, berth-door, berth-key]
        say: I'm not to lend it. Not unless you know something very bad about him, and all about us.
      - about: [pardon-talk, terms, ketteridge]
        say: I can't do letters, so he read it to her. Then he took it in his berth and I heard sewing.
      - about: roe
        say: He looked at it over Mr Ketteridge's shoulder. Then he went the colour of lard.
        more:
          - That was Monday. He asked me was she ever alone, and I said no, she's got me.
          - He gave me a button to keep quiet. I've still got it, so this doesn't count.
      - {words: [how old, your age], say: "Nine, or eight. The doctor went by my teeth."}
      - words: [parents, mother, father, family, found, hatch]
        say: They were on the rest of the ship. I was on the hatch.
      - {words: [real name, your name, why pet], say: Perpetua. It's too long for emergencies.}
      - words: [like it here, happy, like the captain]
        say: I've got a job and a hammock and she does my plaits. She does them by feel, because she's clever.
      - {words: [scared, afraid, frightened], say: Only of growing. She's used to the height.}
      - {words: [button], say: "It's brass, with an anchor. It was off that coat. You can't have it back."}
      - words: [I look like, describe me]
        say: Long coat, red ears, and looking at things you're not meant to.
      - {words: [will you do, after the pardon, where will you go], say: "Go where she goes, on the left."}
      - words: [is she blind, can she see, her eyes]
        say: She can see when she wants. She's just seen most things.
      - words: [like the mate, like ketteridge, trust him]
        say: He pats my head like he's checking it's done.
      - words: [what do you do, your job, all day]
        say: I say what's there, and what side it's on. And slops.
      - {about: water, say: She's been giving me hers and saying she's had it. I can see the cup.}
      - about: way-out
        say: She says it in her sleep sometimes. Split palm. I don't know what it's split into.
