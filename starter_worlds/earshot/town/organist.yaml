people:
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
      - words: [organ playing, organ going, organ working, organ need, organ work, start the organ, play the
          organ, fix the organ, play it again, power the organ]
        then: {learn: substation}
        say: >-
          It wants only wind, and the blower wants electricity. The milk float's battery, made up with two
          coils of wire at Mr Whitaker's bench, and Mrs Stroud's jump leads to join it on.
      - words: [by hand, pump, bellows, handle]
        say: The handle was taken off in 1938, when the boy asked for a rise.
      - words: [two nights, hold the note, keep it up, your foot]
        say: I shall put the pulpit Bible on the pedal. It has had the same effect unaided.
      - words: [loud enough, whole town, whole valley, how far, reach everyone]
        say: With the doors open it has been felt at the reservoir. There were letters.
      - words: [second coil, more wire, another coil, two coils]
        say: There is one in the amplifier, if you take it apart. Mr Whitaker keeps another.
      - words: [why did they wake, wake up again, woke up, got up again]
        say: The power failed after twenty minutes. It was a nap merely, and they were the crosser for it.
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
