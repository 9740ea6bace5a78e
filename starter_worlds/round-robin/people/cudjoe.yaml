people:
  cudjoe:
    name: Cudjoe Ames
    role: the boatswain, and speaker for the forecastle
    aliases: [boatswain, bosun]
    pronouns: he
    faction: messes
    health: 12
    personality: [dutiful, calm]
    description: >-
      He came out of this ship's hold one step behind the captain, and has stayed one step behind her since.
    manner: Slow. Says a thing once, and is splicing while he says it.
    routine: {at: "6:00", in: waist, doing: splicing a rope that does not need it}
    greeting: [Quartermaster. That coat is long in the arm for you. Look to the cuff., Quartermaster.]
    unknown: I have not seen that, so I will not say.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: cudjoe, at_least: 30}}, {not: {flag: cudjoe-signed}}]
    says:
      again: I say a thing once. {fact}
      thanks: It is the ship's.
      how: Dry.
      farewell: Quartermaster.
      praise: Save it for the council.
      insult: I have been called things by experts in that hold.
      self: I keep her rigging up and her people from killing each other.
      tenure: Nineteen years. I came aboard as cargo.
      noted: I hear it.
      no-more: That is the end of that rope.
      no-news: Tomorrow is the news.
      will-not-ask: I stay by the bell.
      home: Forward, by the bitts.
      personal: I had a name and a river. Now I have a ship.
    topics:
      - about: [roe, ketteridge, robin, mutiny]
        words: [killed, murdered, stabbed]
        when: [{believes: murdered}, {not: {flag: cudjoe-told}}]
        say: >-
          The mate. With that little sword. I passed that man the salt this morning. Now show me your paper.
        then: {set: cudjoe-told}
      - about: [way-out, gut, lead]
        words: [thirteen feet]
        when: {flag: sounded}
        say: Thirteen feet. I would take her through twelve.
      - about: [way-out, lead, nan, hen]
        words: [reef, gap]
        when: {flag: taken}
        say: >-
          The frigate has the gap. If there is another door, the turtle woman knows it. Take her Zabette's
          hen, and the lead line from the forecastle to prove it.
        then: {learn: [way-out, nan, crawl, hen, lead], offer_job: a-door}
      - about: [informer, clapper, bell]
        words: [bag, kidnapped, lazarette]
        when: [{flag: taken}, {not: {flag: clapper-hung}}]
        say: >-
          They sent us below for soap, and when I came up the bell was dumb. I saw nothing. The cook sees who
          passes her door.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: >-
          I know what they weigh. I can tell you without touching them. Put it away before the young ones see.
      - about: sight
        when: {believes: blind}
        say: >-
          Blind. And I thought that she had stopped liking my face. Whatever you do, do it so that she can
          stand up after.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: cudjoe, at_least: 30}}]
        say: Nineteen years, and I never went against her. Give me the pen before I think.
        again: My knot is on it.
        then: {set: cudjoe-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: Sixty in irons. In this ship. She would burn it first. She cannot have read that.
        then: {regard: {who: cudjoe, trust: 20}}
      - words: [sail away, run, weigh anchor, leave now]
        say: On whose order? Only the captain or a council can move her, and the captain has signed.
      - words: [roe like, friend, good man]
        say: >-
          He counted everything twice and was sorry if it came out in his favour. I sat next to him for six
          years.
      - words: [where is the captain]
        say: In the great cabin, south of the quarterdeck. She does not come out.
      - {words: [trust, suspect, who did it], say: "Forward of the mainmast, everybody. That was on Monday."}
      - {words: [afraid, hang, hanged], say: I have been sold once. I did not care for it.}
      - {words: [lack, need, want], say: "To know how Ennis died. Ask below, and go and look at that island."}
      - words: [watch, who had the watch]
        say: >-
          Col Devaney had it, and the mate had the deck. Devaney is in the cable tier now, forward of the
          hold.
      - words: [swim, fell, fall, drowned, overboard, rail]
        say: The rail is chest high and the sea was like a plate. He did not fall.
      - {words: [rope, splice, splicing], say: It gives my hands somewhere to be.}
      - words: [real name, names, farm, afterwards, ashore]
        say: Mine would not help me. In Jamaica it is written in a book, with a price.
      - words: [slaver, cargo, adze, nineteen years]
        say: She got one hand free, and found the cooper asleep. I was chained next to her, so I went too.
      - words: [speakers, messes, who else, who first]
        say: >-
          Griet at the guns, the doctor aft of her, Zabette in the galley, Ismail in the foretop. Each lacks
          something.
      - words: [cuff, elected, why me, duties]
        say: You can read and you owe nobody. He sewed something in that cuff on Monday. I did not ask.
      - {words: [earrings, earring], say: They think that a hole in the ear will close by morning.}
      - about: [bell, clapper]
        say: Any hand may ring it. Four marks, and it is a council. Fewer, and it is a fight.
      - about: way-out
        words: [reef, gap]
        say: One gap, eighty yards. We came in by it because we were invited.
      - about: [jolly-boat, beach]
        words: [island]
        say: Take the boat. It came back sandy on Wednesday, and nobody had leave.
      - about: [col, bilboes, irons-key]
        say: A good boy, in the cable tier. Skerritt has the key, and will lose it for four dollars.
      - {about: skerritt, say: He does what the last person said.}
      - {about: [griet, share, cartridges], say: Pay her and she is yours for life. It is restful.}
      - {about: [zabette, hen], say: "She has buried more of us than the doctor, and fed them first."}
      - about: [pinto, water, breaker]
        say: He would sell his soul for those nine, and think that he had overcharged. They need the spring.
      - {about: ismail, say: Go forward and up. He will have seen you coming since breakfast.}
      - {about: pet, say: The captain took her off a wreck. Lately it is hard to say who is carrying whom.}
      - about: [nan, lead]
        say: An old woman south of the beach. She has watched that reef for thirty years.
      - about: [crates, hold]
        words: [ringbolts]
        say: The mate shipped some crates at Nassau. I do not go in the hold.
      - about: [robin, mutiny]
        say: Put that away. I will look at it when I know how Ennis died.
        words: [sign, mark, signature]
      - about: [roe, coat]
        say: >-
          He could not swim, so he never once leaned on a rail. And young Devaney had the watch, and is in
          irons.
        then: {learn: col}
        more:
          - He was quiet all Tuesday. He asked me what I would do if the captain were wrong.
          - They called it at two in the morning, man overboard. Nobody had heard a splash.
          - Enemies? He kept the accounts. But none who would waste his coat.
      - about: [baptiste, sight]
        say: She has not looked me in the face since Christmas. She looks at my ear.
        more:
          - She keeps her cabin, aft. The child is always with her.
          - She would not sell us. I would believe that the sea was dry first.
      - about: pardon-talk
        say: Mr Ketteridge read it out to us. All hands, free and clear. It sounded well.
        more:
          - I cannot read, so I trust it as far as I trust the reader.
          - The frigate comes in at dawn. We are to be on deck, without arms, in clean shirts.
          - Nobody forward has seen the paper itself. It is kept aft.
      - about: ketteridge
        say: The best navigator I have sailed with. He has never learned one of our names.
        more:
          - He is on the quarterdeck, with his little book.
          - He came out of the Navy, and has never altogether come out.
