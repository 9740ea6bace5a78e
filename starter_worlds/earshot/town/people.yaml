people:
  # The Audience are not hostile until they hear something. See story/noise.yaml.
  cashier:
    <<: &listener
      is: outlaw
      health: 6
      fights: {role: beast, damage: 2, courage: fearless, moves: [strike, grab, lunge]}
      actions:
        verb: [touch, wake, shake, talk]
        text: The face comes round to you, eyes shut, terribly tired.
        then: {count: {name: racket, by: 2}}
    name: listening cashier
    aliases: [cashier, girl]
    pronouns: she
    description: Her badge says JODIE, HAPPY TO HELP. Her eyelids flicker at every drip.
    routine: [{at: "0:00", in: co-op, spot: at the till, doing: standing with her head on one side}]

  watchman:
    <<: *listener
    name: listening watchman
    aliases: [watchman]
    pronouns: he
    description: Fluff has settled on him. He has his fingers in his ears, and it is not enough.
    routine: [{at: "0:00", in: mill, spot: under the hoist, doing: swaying a little}]

  postman:
    <<: *listener
    name: running postman
    aliases: [postman]
    pronouns: he
    description: He has worn through his shoes.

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
      - about: clock
        words: borrow
        say: Take it. I lie awake waiting for the cotton wool to fall out.
      - words: [got better, who man, glasses, recovered, patient]
        say: >-
          Mr Ollerenshaw, from the bank. He remembered nothing but a dreadful racket. He walked out over the
          viaduct, and I don't suppose they believed him.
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
        words: [chart, green line, lie down]
        say: >-
          They can't sleep. That's all it is, I think. One got stuck behind my generator for two nights, and
          sat up and asked for his glasses. Then the petrol ran out.
        tells: clue-generator
        more:
          - One case is an anecdote. Ask the organist, and ask at your school.
          - They can last another fortnight, perhaps. Then hearts will start to go.
      - about: fever
        words: [catching, immune, infected, bite]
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
        words: [come with, leave]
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
      - words: [hurt, wound, medicine, bandage]
        say: Two rags make a dressing. Take a sheet apart.
      - about: surgery
        words: [bedsocks, rounds, esses, whisper]
        say: I do forty a day, in bedsocks. Never whisper. It is all consonants, and they hate consonants.
      - words: [what should I do, advice]
        say: Collect cases. Three people who have seen one lie down, and we have a finding.
    says:
      how: Pulse eighty. Thank you for asking, nobody does.
      thanks: Mind the esses.
      farewell: Plenty of fluids.
      self: Twenty-four years the doctor here. It is the first time that they have all kept still.

  nunn:
    name: Wilfred Nunn
    stranger: old man in a surplice and mittens
    role: the organist at Zion
    aliases: [organist]
    pronouns: he
    voice: old
    personality: [reserved, conventional]
    description: He lives in the swell box, on harvest festival.
    manner: Writes on the backs of hymn slips, in copperplate.
    routine: [{at: "0:00", in: chapel, spot: at the console, doing: practising with the power off}]
    greeting:
      - Please wipe your feet, slowly. This is the slow movement.
      - You find me at the same bar.
    unknown: [I was never told things., That would have been a matter for the deacons.]
    topics:
      - about: [hum, audience, organ, cure]
        words: [bottom c, voluntary, lie down]
        say: >-
          They came in during the voluntary. I fainted, with my foot on bottom C. When I woke they were all
          asleep in the pews. It had happened before, but never so quickly.
        tells: clue-organ
        more:
          - Then the power failed, and they rose as one, as for the last hymn.
          - With the doors open it has been felt at the reservoir. There were letters.
      - about: [amplifier, wire]
        words: strip
        say: You may have the amplifier. Pick it up and take it apart. I always thought it vulgar.
      - about: [power-pack, battery, float, substation]
        words: [power, electricity, blower]
        say: >-
          A milk float would run the blower. There is one at the substation, east of the park. Mr Whitaker's
          bench could make it up, with two coils of wire.
        then: {learn: substation}
      - about: [leads, stroud, lock-folk, boat]
        say: Mrs Stroud has the only jump leads. She was a contralto, and gave nothing away even then.
      - about: [whistle-talk, scarer]
        words: shrill
        say: >-
          I have heard nothing above the top of the piccolo since my sixties. But one cannot sleep through a
          descant. It would have to be stopped.
      - words: [practising, playing, piece, movement, music]
        say: Bach. I have never played it so well. There is not a wrong note to be heard.
      - about: [food, oats]
        words: [eat, harvest, marrow, live]
        say: It was harvest festival, providentially. I have eaten the sheaf, and most of the text.
      - about: whisky
        words: [drink, sherry, pews]
        say: This is a temperance foundation. I should on no account search the pews.
      - about: chapel
        words: [god, pray, minister, pipe]
        say: Built for a thousand, and we were down to nine. That evening was the best house I ever had.
      - about: [lomax, garrow]
        say: >-
          Dr Lomax calls on Thursdays and holds my wrist. Miss Garrow and I have an understanding, dating from
          1974, that we do not speak.
      - about: [school, pupils, baptiste, tam]
        say: They came every Christmas and lay on the floor for the pedal notes. My only attentive listeners.
      - about: [leaving, viaduct]
        words: come with
        say: I could not leave the instrument. It would take cold.
      - words: [what should I do, advice]
        say: Bring me power, and I will do the rest with one foot.
    says:
      how: Tolerably, thank you. I am down to the marrows.
      thanks: Not at all. Pray do not applaud.
      farewell: Go quietly, as we say to the Sunday school.
      self: Organist here for fifty-one years. I have been asked to play more softly for all of them.

  garrow:
    name: Ishbel Garrow
    stranger: woman dressed entirely in felt
    role: the owner of the mill
    aliases: [owner]
    pronouns: she
    personality: [harsh, reserved]
    description: She looks like a chess piece, and makes as much noise.
    manner: Mouths broadly, as weavers always did over the looms.
    routine: [{at: "0:00", in: mill, doing: picking moth out of a cuff}]
    greeting:
      - Mill folk never needed voices. If it's felt you're after, ask properly.
      - You again, clog-foot.
    unknown: [Nowt to do with me., I mind my own.]
    topics:
      - about: [felt, hoist, slippers]
        words: [bale, chain, oil]
        say: For bairns. Why didn't you say? There, that's lanolin on the chain. Lower away.
        needs: [persuade, bribe]
        price: 3
        refuse: That bale's my winter. You'll have to talk me round, or haul it dry and wake the valley.
        then: {set: hoist-greased}
      - about: [leaving, viaduct]
        say: West of here. It's a xylophone. You'll want every foot wrapped.
      - about: watchman
        say: That's Albert. Thirty years my night watchman, and it's the first time I've known him stay awake.
      - about: [audience, noise-talk, fever]
        say: I stood forty years in the hammer shop. I know how they feel.
      - about: [hum, cure]
        say: >-
          We'd a big slow engine once, and you couldn't keep the lads awake by it. Make of that what you like.
      - about: [whistle-talk, scarer]
        say: I've heard nowt since I was twenty. Ask somebody young.
      - about: [pupils, school, baptiste]
        say: Oriel Baptiste's lot? I took on six of her leavers. Best hands I had, and no chat.
      - about: [food, oats]
        words: eat
        say: Mint cake. I'd a crate for the reps. You're not having any.
      - about: [nunn, organ]
        say: He knows what he did.
      - about: [stroud, lock-folk, mapp, lewis]
        say: >-
          Her lad came by a fortnight back, wanting to borrow a ladder. Eyes like two burns. I said they'd one
          on the boat.
      - about: mill
        words: [pianos, machines, moth]
        say: Every piano in the north has a bit of Garrow in it. We're the part that stops the note.
      - about: overshoes
        words: [clothes, dressed, wearing]
        say: Call them overshoes? I've three layers, and I could walk up behind a hare.
      - words: [what should I do, advice]
        say: Ask nicely, or put your hand in your pocket.
    says:
      how: Warm. Which is more than you are.
      thanks: Aye, well.
      farewell: Pick your feet up.
      self: Fourth Garrow to have this mill, and the last.
