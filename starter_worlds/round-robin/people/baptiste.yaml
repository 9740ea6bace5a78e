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
      - verb: show
        with: terms
        suggest: true
        when: [{believes: blind}, {read: terms}]
      - verb: give
        with: leg-irons
        text: >-
          She goes over them link by link with her thumbs, and finds the grease, and holds them out a little
          to one side of you. Irons prove irons, she says. Bring her the paper that she signed.
        then: {give: leg-irons}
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
      sympathy: Keep it. I have nowhere to put it.
      warning: I have been in danger since before you were weaned.
      comfort: Do not soothe me, Maddern.
      undertaking: I will listen for it.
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
      - words: [sail away, run, fight, refuse, back out, change your mind, call it off]
        say: I have run for nineteen years. I gave my word, on the terms that were read to me.
      - words: [adze, slaver, took the ship]
        say: The cooper put it down to scratch himself. Everything since has followed from that.
      - words: [spectacles, glasses, glare, curtain, dark, windows]
        say: A bishop's. He had no more use for them, and the glare troubles me.
      - {words: [chart, upside down], say: I know the Passage by heart. It is there to rest my hands on.}
      - {words: [cord, putty, knots], say: I like a thing to be where I left it.}
      - {words: [feet, step], say: You come down harder on the left. Ennis had a nail loose.}
      - words: [why sign, sure, retire, afterwards, why did you sign, why accept, why surrender]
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
      - words: [blind, can you see, can't see, how many fingers, look at me]
        when: {not: {believes: blind}}
        say: I see a quartermaster of four hours' standing who would like to make it five.
      - words: [read it yourself, read the pardon yourself, did you read]
        say: Mr Ketteridge has a fine reading voice. I saw no reason to waste it.
      - words: [come on deck, go on deck, stay in here, leave the cabin, come out]
        say: The glare. And they do very well without me. I listen to them doing it.
      - words: [your orders, any orders, what should I do]
        say: Keep them sober, keep them clean, and get them to Friday.
      - words: [mate is lying, he's lying, lied to you, traitor, betray, trap]
        say: >-
          That is one voice against another. Bring me something that I can hold, and people who will stand
          behind it.
      - words: [roe want, want to tell you, see you alone]
        say: He did not say. He stood where you are and breathed like a man with a sum in his mouth.
      - {words: [are you ill, sick, unwell, your health], say: I am sixty. It is not catching.}
      - words: [ship called, widow's portion, ship's name]
        say: It is what the law leaves a woman when the man is dead. A third. I took the other two as well.
      - words: [ringbolts, bolts]
        say: So that nobody aboard should ever think that she was built for pleasure.
      - words: [where will you go, after the pardon, will you do]
        say: Somewhere with a wall that gets the sun. I shall know it by the warmth.
      - words: [trust me]
        say: You come down hard on your left heel, and you do not stop outside doors. It is a beginning.
      - words: [dying of thirst, men are dying, no water, green water]
        say: I ordered a watering party on Monday. Was it not done? Pet, who told me that it was done?
      - words: [log, logbook]
        say: Mr Ketteridge keeps it now, and reads it to me. We have been having a very quiet year.
      - words: [family, children, husband, where from, born]
        say: I had a daughter, in that hold, for nine days. Ask me something else.
      - words: [a word, speak with you, a moment, talk to you]
        say: You have the deck, Maddern. Stand where I can hear you.
      - words: [trust ketteridge, trust the mate]
        say: I have had to trust somebody. He was nearest the door.
      - words: [terms say, the terms, what does it say]
        when: {not: {has: terms}}
        say: All hands, free and clear, and to keep their clothes. I have it by heart. I had it read twice.
      - words: [cudjoe misses, cudjoe worried, cudjoe is]
        say: I know. He breathes outside my door. Tell him that I am busy, and that I said it kindly.
      - words: [afraid, scared, worried]
        say: I was afraid for eleven weeks, once. It has not seemed worth starting again.
      - about: nan
        say: >-
          Eubanks. I offered her a passage once. She asked how many would be aboard, and went back in the hut.
      - words: [what do you need, what do you want]
        say: Seventy-two people ashore and breathing. After that, a chair.
      - words: [be captain, step down, resign, vote you out]
        say: >-
          If four messes say so, I shall go down the side. I would ask only that somebody tell me where the
          ladder is.
      - words: [prizes, best prize, old days, your life]
        say: Forty-one ships, and I never burned one with anybody in it. It is not much for a stone.
      - words: [why a pardon, why now, why give up]
        say: >-
          Because the Governor has five ships and a gallows, and I have a lot of people who have begun to
          cough.
