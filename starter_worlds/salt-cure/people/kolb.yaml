people:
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
      - words: [who is kinga, who saint kinga, no face]
        say: >-
          A queen, who lost a ring down a mine and had it returned. She has charge of what is lost below. We have
          breathed her face off, asking.
      - about: pebble
        words: [stone, cheek, pebbles]
        say: >-
          It gives one a moment to think who is asking. The miners all had them. Take one, they are the only sacrament
          that I am sure of.
        then: {give: pebble}
      - words: [voice back, get her voice, restore, kill it, destroy, stop it, be stopped, exorcise]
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
        words: [carving, miners, saints, kinga, wall, carvings show, fingers to their lips, frieze]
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
      - words: [still believe, your faith, lost faith, believe in god]
        say: >-
          I have spent my life speaking into the dark and hoping for an answer. You will see that it has been a
          difficult year.
      - words: [keep silent, kept silent, say nothing, tell them, coward, speak up]
        say: >-
          I thought that I would wait until I was certain. Then I was, and thought that I would wait until it was
          kind.
      - words: [come with me, help me, go together]
        say: I should only hold you up, deciding. I will be at the cage, if you can bring it to that.
      - words: [how long have you, been here, your past, came down]
        say: Six years. I had a spot on the lung and a parish that I was afraid of.
      - words: [service, mass, sermon, sunday service]
        say: I say it with my lips shut. The responses used to come before I had asked for them.
      - {words: [your office, lips shut, praying], say: God can read. I have always been told so.}
      - {words: [your family, have family], say: "A brother, who is a canon. He writes that he envies me the quiet."}
