people:
  paraska:
    name: Paraska
    stranger: cook with singed eyebrows
    aliases: [cook]
    role: the cook
    pronouns: she
    merchant: true
    coins: 20
    in: kitchen
    personality: [outgoing, anxious]
    description: She has wax down both sleeves and has not been in the dark since Lent.
    manner: Loud, on principle. A village woman who feeds whatever frightens her.
    greeting:
      - Paraska! And shut your mouth if you're going to say put them out!
      - Come in the light where I can count you!
    unknown: [I'm a cook!]
    says:
      introduction: Paraska!
      how: Lit!
      thanks: Eat something!
      noted: Mother of God!
      again: Are you deaf too? {fact}
      accept: God keep your wick dry!
      will-not-ask: Not if it's out of this kitchen!
      farewell: Shut the door on the dark!
      self: I'm the cook! I came for a fortnight!
    actions:
      - verb: give
        with: jug
        when: {flag: jug-filled}
        suggest: true
        minutes: 10
        text: >-
          She tastes it, and weeps, and has it boiling before you have sat down. Then she goes to a crock that you were
          not meant to see and draws out her Easter taper.
        then: [{move: {what: jug, to: null}}, {set: kettle-boiled}, {give: kettle}, {give: taper}]
      - {verb: give, with: jug, text: She looks into it and gives it back. It is still empty., then: {give: jug}}
    topics:
      - about: [taper, hryts, kettle, sweet-water, jug]
        words: [candle, taper]
        when: {flag: kettle-boiled}
        say: You've had the kettle and you've had my taper! There's only me left!
      - about: [taper, hryts, kettle, sweet-water, jug, gate, pump-room]
        words: [candle, taper]
        say: >-
          Tapers! Kettles! And me with not a drop of sweet water! Take this jug to the pump room, north of the gallery,
          and give it me full, and you shall have both!
        then: [{give: jug}, {learn: [pump-room, sweet-water]}]
      - about: [whisperers, chute, discharges, napkin]
        say: >-
          You feed the dead or they come up! One loaf it was, in February, and now they want nine. And look how the
          cloth comes back! What miner does that?
        tells: napkin-folded
        then: {give: napkin}
        more:
          - Down the chute, in the basket! And it comes up empty, with a tug, like a thank you!
          - One more each time Sister has a cure! I said it was a coincidence!
      - about: [doctor, rounds, voice]
        say: Eight months and not a spoonful! And never once has he come in here where he could be looked at!
      - {about: ilka, say: "She used to do my napkins for me, the lamb. Like little bishops."}
      - about: answering
        words: answered
        say: >-
          Once! In the larder, in Lent! It said Is there any more of that nice soup, and I said Yes, Doctor, and he was
          a week dead for all I know!
      - about: [kitchen, bread, brandy]
        words: [eyebrows, food, hungry, loaves, dark]
        say: >-
          Eleven candles, day and night! I sleep on the table! There's bread, and there's plum brandy if you've had a
          fright!
      - about: gavril
        say: Twice a day he lays that tray! I give him the best bits and he carries them off to that door!
      - {about: [walburga, kolb, orlowska, zeisl, dobrai], say: Eats like a moth! They all do!}
      - {about: feliks, say: He comes to look at my candles! I'd put him up the shaft in a basket if I had the arm!}
      - about: [capping, daylight, engine, cage, osip]
        say: I'd go tomorrow! But it's four minutes of gallery, and who'd let down the bread?
      - {about: [spectacles, casebook], words: dead, say: I knew it! Nobody living leaves my dumplings!}
      - words: [so many candles, why candles, eleven]
        say: Because it won't come where it can be seen not to be there!
      - words: [bread for, who eats, nine loaves]
        say: Thirty for the ward and nine for them below! Ask me about the chute, if you want your hair curled!
      - words: [something to eat, eat, supper, drink]
        say: A loaf's one candle end and the brandy's two! Buy it and sit where I can see you!

  gavril:
    name: Gavril
    stranger: huge man with a tray
    aliases: [orderly]
    role: the Doctor's orderly
    pronouns: he
    health: 12
    personality: [dutiful, reserved]
    description: The Doctor bought him out of a travelling show. He holds a key in his fist as other men hold a hat.
    manner: Slow and gentle. Speaks of himself by name.
    wants: [for the Doctor to eat something]
    routine:
      - {at: "6:00", in: kitchen, doing: laying a tray with great care}
      - {at: "9:00", in: day-room, doing: standing where he can see the passage}
      - {at: "23:00", in: stable, asleep: true}
    greeting: [Gavril. Doctor is busy., Doctor is still busy.]
    unknown: [Gavril carries things.]
    says:
      introduction: Gavril.
      how: Gavril is waiting.
      thanks: Gavril is glad.
      noted: Gavril will think about that. It takes a while.
      again: Gavril said. {fact}
      accept: Go softly.
      sympathy: Why are you sorry?
      will-not-ask: Gavril has to stay where he can see the door.
      self: Gavril is the orderly. It means that he keeps things the same.
    topics:
      - about: [casebook, spectacles, doctor]
        words: [dead, died]
        when: {visited: study}
        say: >-
          Gavril knew. The soup came back the same weight. But while nobody said it, there was somebody to carry it to.
        emotion: sad
        again: Gavril knows. Gavril will carry somebody else.
      - about: [doctor, study, study-door, study-key]
        say: >-
          He says Presently. Gavril knocks and he says Presently. Gavril has the key, but he was told not to disturb.
          Nobody told you.
        then: [{give: study-key}, {learn: study}]
        more: [Since February. It is a long piece of work., "East, down the passage. Take a light."]
      - {about: ilka, say: She came out of the study crying and locked it. She said Gavril don't look. Gavril hasn't.}
      - words: [tray, soup, supper, holding]
        say: Soup and an egg. Four hundred and ninety trays. He will be very hungry when he is finished.
      - about: [voice, rounds, answering]
        say: It says Good man, Gavril. But it doesn't put its hand on Gavril's arm. So Gavril doesn't say anything.
      - about: [pony, osip, stable]
        words: [bells, wax]
        say: Gavril stopped her bells, so it can't find her. Gavril sleeps there. She is warm.
      - about: [whisperers, discharges, gate]
        say: Sister takes them down. Gavril takes their trunks the other way. Gavril did wonder.
      - words: [show, circus, bought, past, strong]
        say: >-
          Gavril was the Carpathian Ogre. Doctor paid eleven florins and said, Can you carry an egg? Nobody had ever
          asked.
      - {about: [capping, daylight, engine, cage], say: Gavril can carry two at a time. If Doctor says.}
      - {about: [walburga, paraska, feliks, zeisl, orlowska, dobrai, kolb], say: Not heavy. Nobody here is heavy.}
      - words: [sun, outside, miss, afraid]
        say: Outside, people look at Gavril. Here it is dark and he is the same size as anybody.

  kolb:
    name: Father Kolb
    stranger: priest with a pebble in his cheek
    aliases: [priest, chaplain]
    role: the chaplain
    faction: patients
    pronouns: he
    voice: old
    personality: [reserved, anxious]
    description: He takes the pebble out to speak, and looks at it while he does.
    manner: Scholarly and ashamed. Has stopped hearing confessions.
    routine:
      - {at: "6:00", in: chapel, doing: saying his office with his lips shut}
    greeting: [Kolb. Please do not confess anything. It gets about., You have kept your voice. Good.]
    unknown: [I have been wrong about so much.]
    says:
      introduction: Father Kolb.
      how: Silent, mostly.
      thanks: Do not. I have done nothing, at some length.
      noted: God forgive us.
      again: I said, and it will have heard. {fact}
      farewell: Go quietly.
      self: I am the chaplain. I came down to be useful, and have been careful instead.
    topics:
      - about: pebble
        words: [stone, cheek, pebbles]
        say: >-
          It gives one a moment to think who is asking. The miners all had them. Take one, they are the only sacrament
          that I am sure of.
        then: {give: pebble}
      - words: [voice back, get her voice, restore, kill it, destroy, stop it, exorcise]
        say: >-
          It does not give back, and there is nothing there to kill. But it cannot take a whisper, and it cannot leave
          unless it is invited. One can only go away from it.
      - about: [voice, throat]
        say: >-
          The old miners walled it up, beyond the lake. I do not think it wicked. It is a hollow, and wants filling, and
          has found that people stay for certain sounds.
        then: {learn: [throat, lake]}
      - about: [doctor, rounds]
        say: >-
          He came to me on the seventh of February, and said that he would send us all up. Then came Rounds, and he was
          so cheerful. I preferred it.
        tells: he-knew
      - {about: whisperers, say: I have exorcised them twice. They said Amen.}
      - about: answering
        say: Three times, like Peter. The first gives it your pitch, the second your breath, and the third the rest.
      - about: [ilka, discharges]
        say: >-
          She came to me on the ninth, pointing at her throat. I said, Yes, my child, a great mercy. I have gone over
          that a good deal.
      - about: chapel
        words: [carving, miners, saints, kinga, wall]
        say: They knew. Lamps, pebbles and a good wall. It held for three hundred years, until we wanted ventilation.
      - words: [confess, confession, confessions, pray, bless]
        say: >-
          I heard a lady's sins on Monday, and on Tuesday they were all down the gallery. Pray silently. It does steady
          one.
      - about: [walburga, gate]
        say: >-
          She is the only happy person here, and somebody will have to tell her. Show her something that she cannot
          explain.
      - about: [capping, daylight, engine]
        say: I preached on leaving once. It preached on staying, in my voice, and better.
      - about: [hryts, crossing, whim]
        say: There is an old lampman, below the whim house. Stone deaf. I have thought of him as a kind of saint.
      - about: [spectacles, casebook]
        words: dead
        say: Eight months unburied, and I forty yards off. I will go in to him, when there is a light to spare.
      - about: [zeisl, orlowska, dobrai, feliks, gavril]
        say: One of my flock. I count them every morning, by the mouths.
      - words: [demon, devil, ghost, evil, god]
        say: I should welcome a devil. One would know that there was somebody there.
      - words: [should do, advice, help]
        say: >-
          See for yourself, with the lamp. Hear for yourself, without. And then do not do as I did, which was to think
          it over.
