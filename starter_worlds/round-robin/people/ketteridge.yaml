people:
  ketteridge:
    name: Mr Ketteridge
    role: the mate
    aliases: [mate]
    pronouns: he
    faction: afterguard
    health: 11
    stubborn: 2
    fights: {role: duellist, courage: bold}
    defeat: {means: spared, text: Somebody kicks your cutlass into the scuppers., then: {end: marooned}}
    personality: [dutiful, reserved]
    description: >-
      A Navy lieutenant once, until a matter of some stores. He has shaved twice today. He wears a smallsword.
    manner: Pleasant and subjunctive. Never says we.
    routine: {at: "6:00", in: quarterdeck, doing: ruling lines in a pocket book}
    greeting:
      - Ah, the people's choice. I hope that you will find the post less fatiguing than Roe did.
      - You are getting about a good deal, quartermaster.
    unknown: I should not trouble about that, with one day to go.
    actions:
      verb: give
      with: robin
      when: {flag: {name: marks, at_least: 2}}
      then: {set: informed}
    says:
      again: As one was saying. {fact}
      thanks: Not at all.
      how: One bears up.
      farewell: Do mind the rail.
      praise: One was trained.
      insult: I shall put that in the second column.
      self: One navigates. It is largely a matter of knowing where one would rather be.
      tenure: Three years. It has seemed a full career.
      noted: How very interesting.
      no-more: I think that exhausts it.
      no-news: All is in train.
      will-not-ask: One would prefer not.
      personal: A daughter, at Deal. She would be nineteen.
    topics:
      - about: lacey
        words: [hanged last, hang the twelve]
        when: {believes: no-twelve}
        say: >-
          A child's tale. I have it under the Governor's seal. They would hardly. One was at school with the
          first lieutenant.
        emotion: afraid
      - about: [informer, clapper, bell]
        words: [bag, lazarette, kidnapped]
        when: {flag: taken}
        say: >-
          You have been in the flour, quartermaster. One heard that you were resting. The bell is away being
          polished.
      - about: roe
        words: [killed, murderer, murdered, stabbed]
        when: {believes: murdered}
        say: Were that so, one would need a council to say it in. Have you got one?
        then: {tick: {front: suspicion, by: 1}}
      - about: [robin, mutiny]
        when: {flag: {name: marks, at_least: 2}}
        say: There is a vacancy on a certain list. If that paper were to be given to me, one might fill it.
      - words: [sail away, run, hang, hanged]
        say: What a morbid turn the conversation has taken, on the eve of a holiday.
      - words: [navy, lieutenant, stores]
        say: Some cheeses were found to be wood. One was not the only officer.
      - {words: [shave, shaved, wig, daughter, drawing], say: "One would wish to be recognised, at home."}
      - {words: [scrubbed, planks, blood, nosebleed, stockings], say: The heat takes me in the nose.}
      - {words: [lamp, signal, cairn, ashore], say: One takes star sights. It wants a steady footing.}
      - words: [pocket book, notebook]
        say: A little list, in two columns. One would hate to show it before it was fair.
      - words: [swivel, swivels, swivel guns]
        say: For a salute. One would turn them round again, naturally, if there were time.
      - about: [crates, leg-irons]
        words: [leg irons, irons, candles]
        say: Candles, by the invoice. If the chandler has made an error, one will write to him.
      - {about: smallsword, say: For dress. One has hardly had it out.}
      - about: [cartridges, magazine, kegs]
        words: [sand, powder]
        say: Damp, I believe. It was thought best to air it.
      - {about: [water, breaker, pinto], say: The King will have water tomorrow for all who need it.}
      - {about: [way-out, gut], say: "There is the one gap. I surveyed it myself, with that in mind."}
      - {about: [berth, berth-door, berth-key], say: Six feet of England. One keeps it locked.}
      - {about: skerritt, say: Invaluable. He never retains anything.}
      - about: [cudjoe, griet, ismail, zabette]
        say: The large one, the loud one, the one upstairs and the cook. Splendid people.
      - {about: pet, say: It is a pity that nobody has taught her to read. One has been meaning not to.}
      - about: [robin, mutiny]
        say: >-
          A pity to be caught with that, so near the end. Were it to have two names on it, it might be worth
          something.
        then: {tick: {front: suspicion, by: 3}}
      - about: terms
        say: Twelve is twelve more than they offered at first. I bargained very hard.
        then: {tick: {front: suspicion, by: 3}}
      - about: pardon-talk
        say: All hands, free and clear. You heard me read it.
        more:
          - The document is put by, out of the damp. One could hardly have it passed round.
          - At dawn. One would like the hands on deck, unarmed, and fairly close together.
      - about: roe
        say: One hears a splash, and by the time one has turned round it is history.
        more: [One was looking at the compass., A search was considered.]
      - {about: [baptiste, sight], say: The captain is resting. Anything for her may be left with me.}
      - {about: col, say: "Asleep on watch. He has been having dreams, and repeating them."}
