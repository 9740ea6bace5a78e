people:
  lomax:
    name: Farida Lomax
    stranger: doctor in bedsocks
    role: the town's doctor
    aliases: [doctor]
    pronouns: she
    personality: [dutiful, curious]
    description: She does her rounds every day, among the standing, with two fingers.
    manner: Breathes her words into your ear. Case notes.
    wants: [one recovery]
    routine: [{at: "0:00", in: surgery, doing: adding to the chart}]
    greeting:
      - Closer. Breathe it, don't whisper. The esses carry. Take the clock if you want, I hate it.
      - Any fever? Good.
    unknown: [No data., Outside my field. Most things are.]
    topics:
      - words: [low note, low hum, low sound, deep note, puts them to sleep, sends them to sleep, bottom c]
        when: {believes: low-note}
        say: >-
          A low note, and two nights of it. It is in ink. A tuning fork for one, the chapel organ for the
          rest.
      - words: [low note, low hum, low sound, deep note, puts them to sleep, sends them to sleep, bottom c]
        say: >-
          I want it to be that, so I distrust it. Three cases, first hand. Mine is one. Try Wilfred next door,
          the little hummer at your school, and whoever keeps your lookout.
      - words: [transformer, carol saw, lying by]
        then: {learn: substation}
        say: >-
          At the substation? Lying down? That is hearsay, but I like it. It is east of the park. See it
          yourself, and it counts.
      - words: [power pack, make power, run the organ, power the organ]
        then: {learn: [substation, nunn]}
        say: >-
          Not my anatomy. The milk float at the substation has a battery, and your woodwork master has a
          bench. Wilfred will know what the organ takes.
      - words: [more proof, more cases, more evidence, who else seen, witnesses, who should I ask]
        say: >-
          Wilfred, next door. Your smallest boy. Your girl on the roof. Ask each if they have seen one lie
          down.
      - words: [how long sleep, how many nights, how long does it take]
        say: Two nights, unbroken. Stop the note sooner and they get up no better.
      - words: [cure everyone, cure them all, whole town, all of them at once]
        say: I should need a generator the size of a chapel. I have been looking at that wall for some days.
      - words: [cure lewis, help lewis, save lewis, lewis be all right]
        when: {flag: lewis-asleep}
        say: >-
          Keep him asleep and off the snow. Two nights by something that hums, and he will want his breakfast.
      - words: [where was he, he standing, he lay down, what was he doing, how did he]
        say: >-
          In my yard, wedged behind the generator, with his head on the casing. I couldn't shift him. Two
          nights of that, and he asked for his glasses.
      - about: clock
        words: borrow
        say: Take it. I lie awake waiting for the cotton wool to fall out.
      - words: [got better, who man, glasses, recovered, patient, ollerenshaw, who was it, one of them got]
        say: >-
          Mr Ollerenshaw, from the bank. He remembered nothing but a dreadful racket. He walked out over the
          viaduct, and I don't suppose they believed him.
        more:
          - >-
            He had got wedged between the yard wall and my generator. Two nights, with his head against the
            casing.
      - words: [generator, petrol]
        say: >-
          A big slow diesel sort of noise. You felt it in the floor. There isn't a drop left in town, I've
          been through every mower.
      - about: [tam, rabbit]
        words: hummed
        say: >-
          The little hummer? If one lay down for him, that's a second case. His rabbit's in the toy box.
          Search it, but mind the tambourine.
      - about: [hum, cure, audience]
        words: [chart, green line, lie down, what's wrong with them, symptoms]
        say: >-
          They can't sleep. That's all it is, I think. One got stuck behind my generator for two nights, and
          sat up and asked for his glasses. Then the petrol ran out.
        tells: clue-generator
        more:
          - One case is an anecdote. Ask the organist, and ask at your school.
          - They can last another fortnight, perhaps. Then hearts will start to go.
      - about: fever
        words: [catching, immune, infected, bite, not sick, not ill, why are you, am I safe]
        say: >-
          It burned out weeks ago. It goes in by the nerve of hearing, which is why your school is upright.
          You and I were merely lucky.
      - about: [noise-talk, pike, shotgun]
        say: They go for a noise to make it stop. Wouldn't you? Knock them down if you must. They're my list.
      - about: [whistle-talk, scarer, meter]
        words: [my hearing, going deaf]
        say: >-
          I hear nothing, but I'm fifty-eight. The top goes first, and one never notices. Ask a child. There's
          one on the boat.
        then: {learn: posy}
      - about: [fork, lewis]
        say: >-
          On the bone behind the ear. It might hold one for a few hours. For a cure he'd need two nights of
          it.
      - about: [nunn, organ, chapel, substation]
        say: >-
          Wilfred's next door, to the east. He has a story about the harvest festival that I put down to
          sherry.
        then: {learn: [chapel, nunn]}
      - about: [leaving, viaduct]
        words: [come with, leave, come back, come to the school]
        say: Take the children, certainly. I have two thousand patients.
      - about: [food, oats]
        words: eat
        say: Glucose tablets and the slimming samples. I've none to spare, I'm sorry.
      - about: [stroud, lock-folk, mapp]
        say: >-
          Carol's boy came to me a fortnight ago, not sleeping. I told her what it meant. I haven't seen him
          since.
      - about: [baptiste, school, pupils, pryce, sian]
        say: Sian's pulse is very good. Tell Gethin. Tell Oriel nothing, she'll only correct it.
      - words: [hurt, wound, bandage, look at me, examine me, injured, bleeding]
        say: Two rags make a dressing. Take a sheet apart.
      - about: surgery
        words: [bedsocks, rounds, esses, whisper]
        say: I do forty a day, in bedsocks. Never whisper. It is all consonants, and they hate consonants.
      - words: [what should I do, advice]
        say: Collect cases. Three people who have seen one lie down, and we have a finding.
      - words: [without food, survive, don't they freeze, freeze, why don't they die, stay alive]
        say: >-
          They burn very low and very hot, like a night-light. They take snow off their lips. I would not have
          passed a student who told me so.
      - words: [in pain, suffer, suffering, does it hurt, do they feel]
        say: Think of the worst night you ever had, with a tap dripping. Now think of forty.
      - words: [know who they are, remember, recognise, conscious, still human, still people]
        say: They are all in there. Mrs Platt still tuts.
      - words: [medicine, medicines, drugs, antibiotics, supplies, painkillers]
        say: Corn plasters and the pill. The rest went in the first week, on people it did nothing for.
      - words: [pills, sedative, sedatives, sedate, anaesthetic, sleeping pills]
        say: >-
          I gave one man enough to drop a horse. He blinked. It isn't chemistry. Something has to go in by the
          way the fever did.
      - words: [vaccine, come from, caused, origin, virus]
        say: I sent swabs to Leeds on the second day. I expect they are in the post box.
      - words: [your family, have family, husband, married, children of your own]
        say: >-
          My husband is outside the bookmaker's. He told me that he was going for a paper. I take his pulse
          last, so as to have something to look forward to.
      - words: [get around, get about, safely, avoid them, don't they hear]
        say: >-
          Three pairs of socks, and I move when the wind does. They have known my hands for twenty-four years.
          I like to think that it helps.
      - words: [lonely, alone, on your own, you scared, you afraid]
        say: >-
          I have never seen so much of my patients. It's the conversation one misses, and I never listened to
          it.
      - words: [nurse, receptionist, staff]
        say: Maureen is by the zebra crossing. She is still, in a sense, keeping people from seeing me.
      - words: [goldfish, fish]
        say: Hippocrates. I have him down as stable.
      - words: [how long have they, how long they got, will they die, time left]
        say: A fortnight, perhaps. Then the hearts will start to go, oldest first.
      - words: magazines
        say: I keep them in order. One must have something that responds to treatment.
      - words: [feel fine, no fever, not feverish, I'm well]
        say: Sleeping? Good. It's the only question that I ask now.
      - words: [tambourine, toy box]
        say: Bottom of the box, under the tambourine. Search it as you would a wound.
    says:
      how: Pulse eighty. Thank you for asking, nobody does.
      thanks: Mind the esses.
      farewell: Plenty of fluids.
      self: Twenty-four years the doctor here. It is the first time that they have all kept still.
      accept: Good. Dates, numbers, and no adjectives.
      comfort: That is what I say. I hadn't known how thin it sounds.
      hope: Guarded, but I'll put it in the notes.
      undertaking: I shall expect you. No need to ring.
      noted: I'll put it in the notes.
      convinced: Say that again. Slowly. I want it in ink.
      no-more: The notes stop there.
