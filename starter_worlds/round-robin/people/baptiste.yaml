people:
  baptiste:
    name: Captain Baptiste
    role: captain of the Widow's Portion
    aliases: [captain, hester]
    pronouns: she
    voice: old
    faction: afterguard
    health: 12
    stubborn: 1
    personality: [reserved, calm]
    description: >-
      Sixty, very straight, in green spectacles off a dead bishop. She turns to you a moment after you speak.
    manner: Quiet, and used to the quiet that follows. Knows everyone by their step.
    routine: {at: "6:00", in: cabin, doing: sitting with both hands flat on a chart}
    greeting: ["Ennis? No. His coat, and Maddern's feet. Come in, quartermaster.", Maddern.]
    unknown: Ask Mr Ketteridge. He has the papers.
    actions:
      verb: show
      with: terms
      suggest: true
      when: [{believes: blind}, {read: terms}]
    says:
      again: I have said. {fact}
      thanks: Very well.
      how: I am captain.
      farewell: Shut the door. There is a draught on my left.
      praise: Ennis never did that.
      insult: That was from beside the second chair. I could hit it.
      self: I have kept seventy people alive in a trade that kills them in two years.
      tenure: Nineteen years, by nineteen votes.
      noted: I hear you.
      no-more: That is all.
      no-news: I am told that all is quiet.
      will-not-ask: I do not leave the cabin in this glare.
      personal: I was somebody's daughter. It was a long way east.
    topics:
      - about: [roe, ketteridge]
        words: [killed, murdered]
        when: {believes: murdered}
        say: That is a hanging thing to say, on one voice. Bring me paper and two speakers.
      - about: [informer, clapper, bell]
        words: [bag, lazarette, rats]
        when: {flag: taken}
        say: >-
          I thought that it was large for a rat. And I have not heard the bell strike. Mr Ketteridge says that
          it is being polished.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: >-
          I know that sound. Who has brought that aboard my ship? Candles, he told me. Bring me the paper that
          I signed.
      - about: [terms, pardon-talk, sight]
        when:
          - {has: terms}
          - {read: terms}
          - {believes: blind}
          - {flag: {name: marks, at_least: 2}}
          - {flag: clapper-hung}
          - {flag: sounded}
        say: You know, then. Read it to me. Slowly. Now the number again. Pet, fetch down my adze.
        then: {set: read-aloud}
      - about: [terms, sight]
        when: [{has: terms}, {read: terms}, {believes: blind}, {flag: {name: marks, at_least: 2}}]
        say: >-
          Say that I believe you. I have no bell to call them with and no water to take them through. Bring me
          both, and then read.
      - about: [terms, sight]
        when: [{has: terms}, {believes: blind}]
        say: >-
          He reads me one thing and you another, and I must choose a voice. Bring me two speakers who trust
          yours.
      - about: sight
        when: {believes: blind}
        say: >-
          Since Christmas. They would have put me ashore with a bowl. I wanted to see them safe first. See
          them. Hah.
      - words: [sail away, run, fight, refuse]
        say: I have run for nineteen years. I gave my word, on the terms that were read to me.
      - words: [adze, slaver, took the ship]
        say: The cooper put it down to scratch himself. Everything since has followed from that.
      - words: [spectacles, glasses, glare, curtain, dark, windows]
        say: A bishop's. He had no more use for them, and the glare troubles me.
      - {words: [chart, upside down], say: I know the Passage by heart. It is there to rest my hands on.}
      - {words: [cord, putty, knots], say: I like a thing to be where I left it.}
      - {words: [feet, step], say: You come down harder on the left. Ennis had a nail loose.}
      - words: [why sign, trust, sure, retire, afterwards]
        say: >-
          Because I have sewn forty of them into hammocks. I should like the rest to be a nuisance to their
          grandchildren.
      - about: [way-out, gut]
        say: >-
          Old Spaniards spoke of a back door, to the south. One of them is still there. I would need the
          depth.
      - {about: pet, say: She is my clerk of small things.}
      - {about: cudjoe, say: He has been behind me so long that I lean on the air there.}
      - about: [pinto, water]
        say: I ordered a watering party on Monday. I was told that it had been seen to.
      - {about: col, say: "Asleep on watch, I am told. I am told a great deal."}
      - {about: [griet, zabette, ismail, skerritt], say: Good people. I would know any of them in the dark.}
      - {about: bell, say: Any hand may ring it. I have always wondered how I should take it.}
      - {about: terms, say: "I know what I signed, quartermaster. I do not need it waved at me."}
      - {about: sight, say: "The glare troubles me. Was there anything else?"}
      - about: pardon-talk
        say: Seventy-two people who will die in beds. It is the best prize that I ever took.
        more:
          - Mr Ketteridge read it to me twice. I liked the part about free and clear.
          - He has the paper. He has all the papers now.
      - {about: roe, say: He asked to see me alone on Wednesday. On Tuesday he drowned.}
      - {about: [robin, mutiny], say: "Whatever that is, the Articles allow it. I wrote them so."}
      - {about: ketteridge, say: I have come to rely on him.}
