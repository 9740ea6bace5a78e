people:
  ansty:
    name: Dr Ansty
    stranger: grey man with a bag
    aliases: [doctor, maurice]
    role: the Medical Officer
    pronouns: he
    stubborn: 2
    personality: [kind, calm]
    description: Frayed cuffs, a tired and humorous face, and hands scrubbed until they have split.
    manner: Gentle, rueful and helpful. Asks after your health and means it.
    wants: [to build a children's hospital]
    routine:
      - {at: "8:00", in: surgery, doing: rolling bandages}
      - {at: "10:00", in: tenter-court, doing: going from door to door, wearing: no overcoat}
      - {at: "14:00", in: surgery, doing: washing his hands}
      - {at: "19:00", in: athenaeum, doing: holding a journal open at one page}
      - {at: "22:00", in: tenter-court, doing: standing bareheaded by the pump, secret: true}
      - {at: "23:00", in: surgery, asleep: true}
    greeting:
      - You're chilled through. Edmund was my oldest friend, so ask me anything at all.
      - You aren't sleeping. I can always tell.
    unknown:
      - I wish I knew. I'm only a sort of plumber.
      - My dear fellow, I haven't an idea.
      - I ought to know that. I am rather tired.
    says:
      self: I look at tongues. Now and then I am some use.
      tenure: I came for a year, in fifty-nine, meaning to go to London.
      thanks: Don't. Please.
      how: I have not been sleeping. Physician, and so on.
      farewell: Keep your feet dry.
      noted: Yes. Yes, I see.
      sympathy: Thank you. People have been dreadfully kind.
      no-advice: Go to bed. It will all still be true in the morning.
    topics:
      - words: [six sugarloaves, six loaves, sugarloaves, sugarloaf, much sugar]
        emotion: wary
        say: >-
          Syrups, and barley sugar. No child will take a thing that tastes of what it is. Does it come to six?
          I never count.
      - words: [accuse, arrest, confess]
        say: Yes. I thought that it would be a relief, and it is, a little.
        when: {flag: warranted}
        then: {set: ansty-charged}
      - words: [accuse, arrest, confess]
        say: >-
          My dear fellow, you are overtired. You would need a weapon, and witnesses, and a magistrate. Do sit
          down.
        emotion: wary
      - about: [magistrates-order, field, hospital]
        words: [pegs, string]
        say: >-
          You are standing in the fever ward. I know what you have in your pocket. If you know why, as well, I
          should like to hear it said. Accuse me when you are ready.
        when: {flag: warranted}
        emotion: sad
      - about: [baby, number-four]
        words: [how did you know, knew, oddy]
        say: >-
          One gets an instinct. She will do, if she is kept in a draught. That was a wicked experiment, you
          know. You might have killed somebody.
        when: {flag: carried-out}
        emotion: wary
      - about: letter-book
        words: [friend, old friend]
        say: He kept copies. Of course he did. He had several old friends, I believe.
        emotion: wary
      - words: [capped, bracket, oil, soldered, use gas, no gas, burn oil]
        say: I find the light hard on the eyes. January, I think it was. One has these fancies.
      - words: [overcoat, coat]
        say: I must have put it down somewhere. I am always doing it.
        emotion: wary
      - about: [cast, pestle]
        words: [weapon, wound]
        say: Something round. I should not like to go further. One can be so wrong.
      - about: lecture
        words: [moved, put back, watch, slides]
        say: Fresh Air and the Poor. I put it back an hour, for a patient. I am afraid that I went on rather.
      - about: hospital
        words: [plans, sum, two years]
        say: Forty cots, on the hill, above the smoke. Eleven thousand pounds. I have nine.
      - words: [school, fractions, boyhood, how long known]
        say: Forty years. He would never let me copy. He made me see where I had gone wrong.
      - {words: [hands, washing, carbolic], say: It is the carbolic. One can't be too careful.}
      - {words: [adelaide, wife], say: "Six years ago. She left me comfortable, and I have tried not to be."}
      - about: dispensary
        words: poisons
        say: Only bottles. I would rather you did not, while I am responsible.
      - {words: [drawings, wings], say: They will put in the wings. I have asked them not to.}
      - about: [earlier, minute]
        words: [where were you, where he was, where she was]
        when: {believes: never-came}
        say: Did I say Tenter Court? Then it was another night. They run together.
        emotion: wary
      - about: minute
        words: [where were you, where he was, where she was]
        say: >-
          On the platform at the Athenaeum, before two hundred people. Miss Imrie was working the lantern. I
          believe I even called out the time.
        then: {learn: [imrie, athenaeum]}
      - about: earlier
        say: >-
          At a confinement, in Tenter Court. Mrs Garrity will tell you. I went straight on by Leverett's cab.
        tells: at-confinement
        then: {learn: [garrity, leverett, tenter-court]}
        more: ["Number nine. A breech, I think. Yes.", From about eight until it was time for the lecture.]
      - about: [loame, body]
        say: >-
          He was warm when I reached him, so it cannot have been long. We were at school together. He did my
          fractions.
        emotion: sad
      - about: [infants, water-gas, counterfoils]
        say: >-
          Bronchitis. It is the damp. When I have my hospital it will be different, and I am within two years
          of the sum.
        more:
          - Small lungs, and bad houses. It is all in my lecture.
          - I passed the gas myself. I went into it very carefully.
      - about: share-book
        say: Adelaide's money. Every penny of it is for the hospital. You may see the plans.
      - about: [sugar, sugar-paper]
        say: I use a good deal, for syrups. Things go in and out of that room, and I never lock a door.
        emotion: wary
      - about: idris
        say: >-
          It won't come to hanging. I shall write to the Home Secretary. I have begun the letter several
          times.
      - {about: constance, say: I ought to go in to her. I get as far as the gate.}
      - about: [garrity, leverett, imrie, pask]
        say: A good soul. I should not rely on anybody's memory for times.
      - {about: [tench, sugden, company], say: "I see them once a year, and sign things."}
      - about: [canal-door, towpath, governor-house, lever]
        say: I was there at ten, when they sent for me. I had not been for years.
      - about: [inquest, ferrar, bulmer]
        say: I am to give the medical evidence. It is quite straightforward.
      - {about: [tenter-court, winnie, surgery], say: They bring me eggs. They have not got any eggs.}
      - words: [time of death, when die, how die, cause of death, killed, examine, post mortem, autopsy]
        say: One blow, and he can have known nothing about it. I put it at twenty to ten. Everybody does.
      - words: [who did it, suspect, murderer, enemies]
        say: Somebody very frightened, I should think. I do not suppose that it was meant, until it was.
      - words: [shares, own shares, investment, dividend]
        say: My wife had a few. I hardly think of them as mine.
      - words: [last see, seem, worried, quarrel]
        say: On Sunday, after chapel. He looked tired. I told him to let things go a little.
      - words: [gas safe, safe, dangerous]
        say: Properly fitted, perfectly safe. I have said so in writing.
      - about: canal-key
        words: [your key, have key, still key]
        say: Have I a key? I believe I was given one, after the explosion. It will be in some pocket or other.
      - words: [jaw, stiff, rigor, died earlier, already dead]
        say: >-
          Heat hastens it, you know. That room is like an oven. Haigh is an excellent man, but I should not
          build on a jaw.
      - words: [your bag, in bag]
        say: A stethoscope, a spoon and barley sugar. It is mostly the barley sugar that they send for.
      - words: [sleep, insomnia, tired]
        say: I get off well enough. It is that I keep waking at the same time.
      - {words: [barley sugar, sweet], say: Do. Take two. I boil it myself.}
      - words: [bills, charge, fees]
        say: I make them out. It is only that I know what is in the teapot on every mantelpiece.
      - words: [did you kill, you murder, murder him]
        say: >-
          What a dreadful trade yours is. You have to ask everybody, I suppose. Sit down, you are quite white.
      - words: [pink, rosy, colour]
        say: Children often look well, afterwards. It is one of the cruelties. Who has been talking to you?
      - words: [have children, your children]
        say: >-
          None. Or some four hundred. Adelaide used to say that it came to the same, for seeing anything of
          me.
      - words: [symptoms, gas poisoning, headache]
        say: >-
          Headache, drowsiness, a certain, a high colour. One would have to be looking for it. Fresh air is
          the thing.
      - words: [sent for you, called you]
        say: A boy came to the Athenaeum. I had my bag with me, as it happened.
      - words: [loaves, loaf missing, missing]
        say: Is one? I never count. I expect that it went into the linctus.
    actions:
      - verb: accuse
        when: {flag: warranted}
        otherwise: >-
          He hears you out, and asks whether you have been eating. It will not stand without the true hour,
          the weapon, three things that put him at the door, and a magistrate's order.
        text: >-
          You give him the hour, the door, the sugar and the pestle. He listens with his head on one side, as
          he would to a chest.
        suggest: true
        then: {set: ansty-charged}
      - verb: [arrest, serve]
        instead: true
        when: {flag: warranted}
        otherwise: You have no magistrate's order.
        text: You read him the order.
        then: {set: ansty-charged}
