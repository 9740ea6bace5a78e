people:
  ibbot:
    name: Erasmus Ibbot
    stranger: dry man with a ruler
    role: Actuary to the Upland Mutual
    aliases: [actuary]
    is: protected
    pronouns: he
    voice: old
    faction: mutual
    coins: 80
    stubborn: 1
    personality: {openness: 1, conscientiousness: 2, extraversion: -2, agreeableness: -1, neuroticism: -2}
    regards: {dray: {trust: -50}, orme: {debt: 1}}
    thoughts:
      - {text: "Whose hand was in Mr Sallow?", kind: question, answer: gault-lent}
      - {text: I should like Ninefoot to be a calculable risk., until: {flag: guaranteed}}
    description: >-
      He looks as if he had been pressed in one of his own volumes. He expects to live another eleven years
      and four months, and is pacing himself.
    manner: Gives the odds on everything. Has no feelings about fraud except that it spoils the tables.
    wants: [not to pay out, an accurate figure]
    routine:
      - {at: "7:00", in: assurance-hall, doing: ruling a line under somebody,
        wearing: a black coat with eleven years left in it}
      - {at: "15:00", days: sun, in: crescent, doing: taking the exercise that the tables require,
        wearing: "a comforter, for the odds"}
      - {at: "16:00", in: assurance-hall, doing: carrying one,
        wearing: a black coat with eleven years left in it}
      - {at: "22:30", in: assurance-hall, doing: asleep for seven hours exactly, asleep: true,
        wearing: a nightcap of proven value}
    greeting:
      - >-
        Ibbot. You shut the gate, at odds of forty to one, and saved this office nine thousand pounds. I am
        not demonstrative.
      - Still alive. That is within the range.
    unknown: [I have no figures., The sample is too small.]
    actions:
      {verb: show, with: tally-book, suggest: true, when: [{flag: engine-stopped}, {not: {flag: guaranteed}}]}
    topics:
      - about: [tally-book, motion]
        words: [guarantee]
        when: {flag: engine-stopped}
        shown: tally-book
        refuse: I cannot guarantee a hole until I know its size. Show me the Company's tally book.
        say: >-
          Eighteen thousand tons, and no more going. Eight pillars will bear that for two hundred and six
          years. Ninefoot is a better risk than I am. The Court shall have the Mutual's guarantee tonight.
        then: {set: guaranteed}
      - about: [tally-book, motion]
        words: [guarantee]
        say: Nobody insures a town while it is being drunk through a straw. Stop the engine, and come back.
      - about: [policy, assurance, sallow]
        say: >-
          The benefit was assigned, the day it was written, to a client of Mr Dray's. Mr Sallow was a sort of
          glove.
        then: {learn: [dray, lender]}
      - about: [lender, dray]
        say: >-
          Dray knows. Dray is also trustee to the flood orphans, of whom the youngest is thirty-three, and who
          are still costing a surprising amount. He keeps the figures in a tin box. I mention it as a
          statistic.
        then: {learn: [dray, chambers]}
      - about: [sinking, brine, duchess]
        say: >-
          The Company sells nine thousand tons a year from a lease that could yield two. I have often wondered
          where the other seven were standing.
        tells: clue-tonnage
        then: {learn: [brine, pans-gate]}
      - {about: gault, say: She has never insured anything. It is either great faith or good information.}
      - about: stannard
        say: Sir Hilary is worth minus four thousand pounds. He could not lend you a hand.
        tells: stannard-broke
      - words: [an actuary, your work, your job]
        say: I say when people will die. Not which. That would be gossip.
      - words: [my odds, my chances, how long will I]
        say: Forty-one more years, on the tables. On your conduct since Wednesday, a fortnight.
      - words: [will you live, how long will you, eleven years, your death]
        say: Eleven years and four months. I have a subscription that runs out the same week.
      - words: [insure the town, insure us, insure Ninefoot, worth insuring]
        when: {not: {flag: guaranteed}}
        then: {learn: tally-book}
        say: >-
          Stop the engine, and show me the Company's tally book. I can insure a hole, provided that it has
          finished.
      - words: [reward, nine thousand]
        say: Virtue is its own, and the Directors have always found that sufficient.
      - words: ruler
        say: For ruling off. It was my predecessor's. I used it on him.
      - about: [sallow, policy]
        words: [be paid, pay out, claim]
        say: Not a farthing. Clause nine excludes acts of God performed by the policyholder.
    says:
      noted: I shall allow two per cent for that.

  orme:
    name: Sergeant Orme
    stranger: one-armed beadle
    role: beadle of Highstand, in the pay of the Upland Mutual
    aliases: [beadle, sergeant]
    pronouns: he
    faction: mutual
    guard: true
    health: 9
    stats: {Back: 1}
    fights: {role: duellist, damage: 2}
    personality: {openness: -2, conscientiousness: 2, extraversion: 1, agreeableness: -2, neuroticism: 0}
    regards: {ibbot: {trust: 70, debt: 2}, dunnage: {liking: -30}}
    thoughts:
      - {text: "Why has a cucumber frame a rudder?", kind: question, answer: gault-boat}
      - {text: Persons from below will be kept below!, until: {flag: first-sitting}}
    description: >-
      A cocked hat, a brass badge and one sleeve pinned up. He claimed for the arm, and was given the job
      instead.
    manner: Parade-ground. Addresses civilians as a body.
    routine:
      - {at: "6:00", in: crescent, doing: inspecting the gravel, wearing: a cocked hat and a brass badge}
      - {at: "12:00", days: [mon, thu], in: hundred-steps, doing: turning back the damp,
        wearing: a cape against the lower air}
      - {at: "14:00", in: crescent, doing: marching up and down a curve,
        wearing: a cocked hat and a brass badge}
      - {at: "23:00", in: assurance-hall, doing: asleep at attention, asleep: true, wearing: the hat}
    greeting:
      - Orme, beadle! Persons will state their business and keep off the dust!
      - Persons will carry on!
    unknown: [Not in orders!, Persons will enquire within!]
    topics:
      - about: [dray, lender]
        say: >-
          First of the month, attorney leaves chambers with a bag! Proceeds to Mrs Gault's! Returns with bag
          fatter! Charity, presumably!
      - about: [boats, gault]
        say: One cucumber frame, by night, forty men on the ropes! Never saw one with a rudder before!
        tells: clue-rudder
      - words: [your arm, one arm, sleeve]
        say: >-
          Left it at a siege! Claim was refused! Arm found to have been used for other than its stated
          purpose!
      - about: summons
        words: [a pass, my business, court's business, the bearer, go anywhere]
        say: Persons with a summons may proceed! Persons will do so on the edges of their feet!

  dray:
    name: Septimus Dray
    stranger: sleek man in black
    role: the attorney
    aliases: [attorney, lawyer, solicitor]
    pronouns: he
    faction: company
    coins: 50
    health: 5
    usual_bribe: 25
    stubborn: 1
    fights: {courage: timid}
    personality: {openness: 0, conscientiousness: 1, extraversion: -2, agreeableness: -1, neuroticism: 2}
    regards: {gault: {fear: 50, debt: 2}, ibbot: {fear: 40}}
    thoughts:
      - {text: "How much has the Actuary added up?", kind: question, secret: true, until: {flag: case-proved}}
      - text: I must have my fee before anybody asks after the orphans.
        secret: true
        until: {averted: clearance}
    description: He has beautiful hands, and keeps washing them in nothing.
    manner: Qualifies everything. Charges for the pauses.
    wants: [to have acted only on instructions]
    routine:
      - {at: "8:00", in: chambers, doing: tying something up in pink tape,
        wearing: black broadcloth and very good boots}
      - {at: "11:00", days: fri, in: sewers-hall, doing: whispering to a Commissioner,
        wearing: a borrowed wig}
      - {at: "13:00", in: chambers, doing: reading a will with relish,
        wearing: black broadcloth and very good boots}
      - {at: "22:00", in: chambers, doing: asleep without prejudice, asleep: true,
        wearing: "a quilted gown, charged to the orphans"}
    greeting: ["Dray. Good day, without admitting that it is one.", "You again, or so it is alleged."]
    unknown: [I could not possibly advise., "That would depend, and I should have to charge you for on what."]
    actions: {verb: show, with: orphan-book, once: true, suggest: true, text: His hands stop washing.}
    says:
      blackmail-won: I think that we might settle this out of court.
      noted: I neither accept that nor was listening.
    topics:
      - about: [lender, deed, gault, manor, sallow, orphan-book]
        needs: [blackmail, intimidate]
        shown: orphan-book
        refuse: I have a client, or may have. Nothing would induce me, short of being found out in something.
        say: >-
          Mrs Gault. The loan, the Company, the mortgages and the manor, all Mrs Gault. Here is the
          counterpart of the deed. I shall say that you overpowered me, and I should be obliged if you would
          disarrange my neckcloth.
        tells: [clue-client, gault-lent]
        then: {give: counterpart, learn: [gault, deed]}
      - about: motion
        say: A humane measure. The Court declares the town lost, and is spared the expense of waiting.
      - {words: [orphans, boots], say: They are very hard on boots., emotion: afraid}
      - words: [tin boxes, boxes, tin box]
        emotion: wary
        say: Dead matters. There is nothing in them, and particularly not in the one marked ORPHANS.
      - words: [you charge, your fee, fees, represent me, hire you, advice]
        say: >-
          Six and eightpence. That was the answer, and is also the fee for it. I am in any case retained by
          the other side, whichever it is.
      - words: [washing your hands, your hands]
        say: Am I? It is a professional habit. One handles so many other people's affairs.
      - words: [legal, illegal, lawful, fraud, crime]
        say: Every step is perfectly lawful. It is only the staircase that one would not care to defend.
      - about: crake
        say: Mr Crake is sent letters. What he understands by them is between him and the furniture.

  stannard:
    name: Sir Hilary Stannard
    stranger: old gentleman in a horse blanket
    role: lord of the manor, as far as anyone knows
    aliases: [sir hilary, baronet, squire, lord of the manor]
    pronouns: he
    voice: old
    coins: 1
    health: 4
    personality: {openness: 1, conscientiousness: -2, extraversion: 2, agreeableness: 2, neuroticism: -1}
    regards: {gault: {liking: 50, debt: 3}, crabb: {debt: 5}, tench: {debt: 2}}
    thoughts:
      - {text: "Why would she not take the spaniel?", kind: question, answer: gault-dock}
      - {text: I should like to have been of some use to the old place., until: {flag: case-proved}}
    description: A long, sweet, ruined face, like a horse that has been left a library.
    manner: Vague and hospitable. Offers you things that he no longer has.
    wants: [one good hand, to be thought well of]
    routine:
      - {at: "8:00", in: stannard-hall, doing: cheating himself at patience and losing,
        wearing: a horse blanket}
      - {at: "19:00", days: fri, in: drawing-room, doing: losing at piquet,
        wearing: his grandfather's court suit}
      - {at: "23:00", in: stannard-hall, doing: asleep under the spaniel, asleep: true, wearing: the spaniel}
    greeting:
      - Stannard. Do sit down. No, it's gone. Do stand.
      - My dear creature. Sherry? No. Well, it's the thought.
    unknown: [We had a man for that., I expect I knew once.]
    topics:
      - about: lender
        say: I? Lend? Oh, how kind of people. Do let them go on thinking it.
        tells: stannard-broke
        then: {learn: manor}
      - about: [manor, deed, charter, gault, dock]
        needs: [persuade, trust, bribe, deceive]
        price: 2
        refuse: One doesn't discuss a lady's winnings. Not dry. Twopence would get a glass of something.
        say: >-
          I lost the lordship to Mrs Gault at piquet, three years ago. I'd offered the spaniel, but she
          particularly wanted that. It's only the right to Ninefoot if it should ever be mislaid. She keeps
          the deed in her study.
        tells: clue-cards
        then: {learn: [deed, study, gault]}
      - {about: sinking, say: "Is it? I thought I was getting taller."}
      - words: [spaniel, dog]
        say: Marchioness. She's the only thing in the house that isn't Uncle's, and she's the bedclothes too.
      - words: [blanket, horse, furniture, sherry]
        say: >-
          The horse went first, and one felt that he'd have wished me to have it. The rest went a room at a
          time.
      - words: [cards, piquet, patience, gambling]
        say: I've a system. It has never once varied in its results.
