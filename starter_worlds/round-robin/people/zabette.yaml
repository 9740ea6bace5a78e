people:
  zabette:
    name: Zabette Lorrain
    role: the cook, and speaker for the idlers
    aliases: [cook]
    pronouns: she
    faction: messes
    health: 10
    personality: [kind, outgoing]
    description: >-
      Forearms scarred to the elbow by other people's dinners. She knows whom each of you would want told.
    manner: Calls everyone cher, and gives orders as if they were second helpings.
    routine: {at: "6:00", in: galley, doing: skimming the copper}
    greeting: ["Oh, cher, not in that coat. I thought it was him.", "Sit. No, there, where I can reach you."]
    unknown: That never came through my galley.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: zabette, at_least: 30}}, {not: {flag: zabette-signed}}]
    says:
      again: Second helping, then. {fact}
      thanks: Thank me by finishing it.
      how: Hot, cher.
      farewell: Mind your head.
      praise: You want something. Sit.
      insult: That is hunger talking.
      self: Seventy-two dinners a day, and I know who leaves what.
      tenure: Twelve years. Before that a Martinique kitchen, until I seasoned the master.
      noted: Mm-hm.
      no-more: That is the bottom of the pot.
      no-news: Twelve for dinner on Friday. Think about that.
      will-not-ask: And who watches the copper?
      personal: Seventy-one children, cher, and all of them armed.
    topics:
      - about: [informer, clapper]
        words: [went aft, who went, bag, lazarette]
        when: {flag: taken}
        say: >-
          Only the doctor went aft, cher, and it was not his hour for the captain. He came back holding his
          coat shut. Look in his medicine chest, and be gentle.
        tells: clue-went-aft
      - about: [hen, nan, way-out]
        when: {flag: taken}
        say: >-
          For the turtle woman? Better her than the King's officer. Here. Under the arm, so, and talk to her
          in the boat.
        then: {give: hen}
        again: You have had my only hen.
      - about: share
        words: [found, gold]
        when: {has: share}
        say: That is his belt. I sewed it. Give it to me, cher, before you go past the guns.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: Not in my galley. I wore those. Take them out.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: zabette, at_least: 30}}]
        say: That is my saucer he drew round. Give it here.
        again: I made my cross, cher. Eat something.
        then: {set: zabette-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: And I have been fattening a hen for those people.
        then: {regard: {who: zabette, trust: 20}}
      - words: [grabbed, attacked, took me, kidnapped]
        say: Skerritt asked me for a clean bread bag, cher, and I gave it to him. Ask me who went aft.
      - words: [hen's name, her name, called]
        say: The child calls her Admiral. I try not to call her anything.
      - {words: [trust, suspect, who did it, murdered], say: "Who eats well this week? Only the mate."}
      - words: [sail away, run, afraid, hang, hanged]
        say: They do not hang the cook, cher. They sell her. I would sooner sail.
      - words: [split, half, divide]
        say: Half will not keep four children, and Griet will hate you just the same.
      - words: [widow, wife, children, kinsale, priest]
        say: >-
          Honora. She thinks that he is in the coal trade. There is a priest at Havana who asks no questions
          and keeps only a tenth.
      - words: [cooking, cook, food, eat, hungry, dinner, stew, have some, taste]
        say: >-
          Turtle and pepper. Taste the copper if you must. For something to carry, the old woman ashore sells
          steaks.
      - {words: [spoon, spoons, turned], say: Ennis's. I turn it back when I know where he is.}
      - {words: [arms, scars, burns], say: That one is Christmas. That one is a hurricane.}
      - words: [idlers]
        say: Cooper, carpenter, sailmaker and me. We are called that because we work all day.
      - about: jolly-boat
        words: [sandy, took the boat]
        say: >-
          Skerritt had blisters on Wednesday, and the mate had wet stockings. Nobody had leave. Go north from
          the beach.
        then: {learn: cairn-point}
      - {about: hen, say: "She is for the King's officer, cher, unless I hear of somebody who deserves her."}
      - {about: griet, say: "She has a heart. She keeps it in the magazine, away from sparks."}
      - {about: [cudjoe, bell], say: He has not finished a plate since Tuesday.}
      - about: [pinto, water, breaker]
        say: >-
          He gives them his own ration. A man like that will do anything, cher. It is not always a compliment.
      - {about: ismail, say: "No pork, no rum, no stairs. I send it up in a bucket."}
      - about: [col, bilboes, irons-key]
        say: Down in the cable tier, through the hold. Skerritt eats his dinner for him, and has the key.
      - {about: skerritt, say: He has gone off his food. Him.}
      - {about: pet, say: She takes two plates in and says where everything is on one of them.}
      - {about: nan, say: "Thirty years of turtle, that woman. She would give her soul for an egg."}
      - about: [robin, mutiny]
        say: First I see how you treat the dead, cher. Then I know how you will treat me.
        words: [sign, mark, signature]
      - about: [roe, share]
        say: >-
          A wife in Kinsale and four small ones. And the jolly boat came back sandy on Wednesday. Try the
          point.
        then: {learn: cairn-point}
        more:
          - He did not touch his supper on Tuesday. He borrowed my saucer.
          - The point is north along the beach. Take something to dig with, or your hands.
      - about: [baptiste, sight]
        say: She wants her meat cut up now, and always at the same side of the plate.
      - about: [pardon-talk, ketteridge]
        say: He told me to cook for twelve on Friday. He said that the rest would be dining with the King.
        more:
          - Which twelve, he did not say. I was not to trouble about my own plate.
          - I have cooked for the King's people, cher. They do not have sixty to dinner.
