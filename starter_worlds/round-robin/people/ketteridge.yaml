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
      sympathy: One manages.
      warning: How thoughtful. One will make a note.
      comfort: One had not been anxious. Ought one?
      undertaking: One looks forward to it.
    topics:
      - {about: dud, say: "Ballast, surely. One would put it back, quartermaster, before it is missed."}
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
      - {words: [lamp, signal, cairn, you go ashore], say: One takes star sights. It wants a steady footing.}
      - words: [pocket book, notebook, writing, the list, on the list, two columns, my name on]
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
      - words: [where were you, tuesday night, your watch]
        say: On deck, at the compass. It was a remarkably quiet night. One remembers thinking so.
      - words: [did you kill, you killed, you murdered, murderer]
        when: {not: {believes: murdered}}
        say: What an idea. You have been wearing his coat in the sun.
      - {words: [fatiguing, fatigue], say: "He would read things. Over one's shoulder, very often."}
      - words: [who arranged, negotiated, how did you get, nassau, governor]
        say: One had a few dinners at Nassau. The Governor and one had the same dancing master.
      - words: [see the pardon, read the pardon, show me the pardon, see the document]
        say: It is put by, out of the damp. You will all be hearing it tomorrow from a professional.
      - words: [see the captain, talk to the captain, speak to the captain]
        say: Nothing prevents you. She tires easily, and one generally hears what was said.
      - words: [release, let him out, free devaney, let devaney, free col]
        say: Tomorrow. It seems hardly worth undoing him for one night.
      - words: [afterwards, after the pardon, will you do, your plans]
        say: A house at Deal, with the sea at the back, where one need not look at it.
      - words: [no arms, unarmed, clean shirts, weapons]
        say: First impressions. One would like them to look as though they would be no trouble.
      - {about: cord, say: A handrail. The captain has taken a fancy to it.}
      - words: [my duties, my job, quartermaster do, orders]
        say: To count the shirts, and to have a quiet day. One cannot recommend it too highly.
      - words: [frigate's captain, who commands, king's officer]
        say: Captain Thorne, of the Diligence. A great man for punctuality.
      - words: [happens to the ship, the brig, our shares, our money, plunder]
        say: She goes to the Crown, with contents. Nobody will find that they need money.
      - words: [my name, know our names]
        say: Maddox. Madden. One has it written down, in one column or the other.
      - words: [trust you, lying, liar, truth]
        say: One has never told this company anything that it did not wish to hear.
      - words: [doctor go ashore, doctor ashore, allow the doctor, watering party]
        say: He might not come back, and one would so like everybody to be here tomorrow.
      - words: [what time, when does the frigate, when is the frigate]
        say: At first light. One would be shaved by five.
      - words: [paying you, your price, in it for you, reward, you get out]
        say: The satisfaction of seeing everybody settled. And one's half pay, with the arrears.
      - words: [loyal, faithful]
        say: One has read to her every evening since Christmas. It is more than any of you has thought to do.
      - {words: [afraid, scared, nervous], say: A little keyed up. It is like the night before the holidays.}
      - words: [family, wife, married]
        say: A daughter at Deal, who believes that one is surveying something.
      - words: [everyone pardoned, all of us, all pardoned, everybody]
        say: Everybody will be dealt with. One can promise that.
      - words: [have the key, your key, give me the key]
        say: One has only the one key, and one is rather attached to what is behind it.
      - {words: [hear a splash, the splash, no splash], say: A smallish one. He was not a showy man.}
      - {about: nan, say: There is said to be a person ashore. One has not been introduced.}
      - words: [pardon kept, where is the pardon, where is the document]
        say: Put by, out of the damp. One sleeps the better for knowing where.
      - words: [like roe, know roe, miss roe]
        say: One respected him. He would have been so much happier not being able to read.
      - words: [know what you did, know everything, I'm onto you]
        say: Then you have the advantage of most people, and one hopes that you will enjoy it while it lasts.
