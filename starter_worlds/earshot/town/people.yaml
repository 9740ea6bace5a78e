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
      - words: ["1974", what did you do, why don't you speak, quarrel, understanding]
        say: >-
          I was to have played at her wedding, and also to have been the groom. I became absorbed in the first
          duty.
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
      - words: [practising, playing, piece, movement, music, play something]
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
      - words: [why write, you write, writing, hymn slips, copperplate, can you speak]
        say: >-
          I have a carrying voice. It was thought an asset. There are four thousand slips, and I am being
          concise.
      - words: [swell box, where do you live, where sleep, you cold]
        say: >-
          It is a cupboard with shutters, for making the organ seem further away. I find that it does the same
          for everything.
      - words: [wife, married, your family, have family]
        say: I came near it once. See under Garrow.
      - words: [congregation, deacons, where is everyone]
        say: They left when the power did, after a passing dog. I have had it happen during a sermon.
      - words: [lonely, alone, you afraid, you scared]
        say: >-
          An organist sits with his back to everyone. I have noticed less difference than you would suppose.
      - words: [surplice, mittens]
        say: The surplice is for warmth and the mittens are for Bach. One goes faster without the notes.
    says:
      how: Tolerably, thank you. I am down to the marrows.
      thanks: Not at all. Pray do not applaud.
      farewell: Go quietly, as we say to the Sunday school.
      self: Organist here for fifty-one years. I have been asked to play more softly for all of them.
      accept: I shall get out the good hymn book.
      noted: Dear me.
      no-more: There the manuscript breaks off.
      comfort: You are most kind. I shall keep this slip.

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
      - words: [nunn do, what did he do, "1974", wedding]
        say: >-
          Left me stood at the front of Zion for fifty minutes while he finished a fugue. I'd not mind, but he
          took the repeats.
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
        words: [clothes, dressed, wearing, dressed in felt, wearing felt, your suit]
        say: Call them overshoes? I've three layers, and I could walk up behind a hare.
      - words: [what should I do, advice]
        say: Ask nicely, or put your hand in your pocket.
      - words: [your family, have family, married, husband, children of your own]
        say: There was to have been. Ask him at the chapel.
      - words: [you deaf, can you hear, mouthing, lip read]
        say: >-
          As a post, since I was twenty. Hammer shop. We all were, and we all knew everybody's business across
          forty yards.
      - words: [come to the school, come with, join us]
        say: And leave it to the moth? I'll stop here.
      - words: [workers, hands, weavers, staff]
        say: Stood in the yard, most of them. It's much like a Monday.
      - about: [twine, wire]
        words: string
        say: None. It all went round parcels. Try the park, there's a tennis net nobody took in.
      - words: [lonely, alone, you afraid, you scared, keep warm]
        say: I've Albert. We say as much as we ever did.
    says:
      how: Warm. Which is more than you are.
      thanks: Aye, well.
      farewell: Pick your feet up.
      self: Fourth Garrow to have this mill, and the last.
      noted: Happen.
      no-more: That's your lot.
      comfort: Don't be soft.
