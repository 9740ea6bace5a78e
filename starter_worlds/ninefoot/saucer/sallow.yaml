people:
  sallow:
    name: Aubrey Sallow
    stranger: gentleman in new sea boots
    role: the Dike Reeve
    aliases: [reeve, dike reeve, gentleman]
    pronouns: he
    faction: court
    coins: 25
    health: 5
    fights: {courage: timid}
    personality: {openness: 0, conscientiousness: -2, extraversion: 1, agreeableness: -1, neuroticism: 2}
    regards: {dray: {fear: 60, debt: 5}, jennet: {fear: 70}, harker: {debt: 1, liking: -20}}
    thoughts:
      - {text: "By whom, exactly, is one being paid?", kind: question, answer: gault-lent}
      - {text: It is hoped to be afloat by Saturday., secret: true, until: {flag: gate-shut}}
    description: Pink, soft-spoken and beautifully shaved. There is a fleck of blue paint behind his ear.
    manner: Smooth, sorrowful and reasonable. Speaks in the passive voice whenever anything has been done.
    wants: [calm, for visitors to go home]
    routine:
      - {at: "9:00", in: dike-office, doing: wrapping an inkstand in newspaper, wearing: new sea boots}
      - {at: "9:00", days: sun, in: chapel, doing: reading the lesson about Noah,
        wearing: "a black armband, on the wrong arm"}
      - {at: "13:00", in: market, doing: reassuring people, wearing: new sea boots}
      - {at: "15:00", in: dike-office, doing: going through a list, wearing: new sea boots}
      - {at: "19:00", in: inn, doing: dining alone on mutton, wearing: "a black armband, on the wrong arm"}
      - {at: "22:00", in: dike-office, doing: asleep on a camp bed, asleep: true,
        wearing: a nightshirt and sea boots}
    greeting:
      - {text: Ah. It had been hoped that I would not be found., when: {flag: sallow-fled}}
      - text: >-
          Aubrey Sallow, Dike Reeve. Your aunt is greatly missed. I believe there's a barge back this evening.
        when: {not: {flag: sallow-fled}}
      - {text: "Still here? How loyal.", when: {not: {flag: sallow-fled}}}
    unknown: [That would be a matter for the committee., I'm afraid I have not been made aware of it.]
    says:
      intimidate-won: Violence is not felt to be necessary.
      blackmail-won: It seems that an arrangement has been arrived at.
      noted:
        - That has been noted, and will be laid before somebody.
        - Your feelings are understood.
      will-not-ask: It is regretted that that cannot be entertained.
      denial: It is not thought that you can have meant that.
      disbelief: One is sorry to be doubted. It will be borne.
      insult: Allowance will be made for grief.
      self: The wall is overseen by me. It is largely a matter of not interfering with it.
      tenure: The post has been held for three years. It has felt like a calling, away.
      no-more: Nothing further is known.
    actions:
      verb: talk
      once: true
      suggest: true
      when: [{flag: first-sitting}, {not: {flag: sallow-caught}}, {believes: gault-lent}]
      text: >-
        You mention the name of Gault, and it is all given up at once. He was only to keep a tenth. He
        would like it noted that the note was volunteered.
      then: {give: loan-note}
    topics:
      - about: lender
        when: {flag: sallow-caught}
        say: &note >-
          I was approached. I was never told by whom. It all came through Dray, the attorney, with little
          notes. Here, have it. Do you know, I was only to keep a tenth?
        tells: clue-note
        then: &noted {give: loan-note, learn: [dray, chambers]}
      - about: lender
        when: {any: [{flag: gate-shut}, {read: policy}]}
        needs: [intimidate, blackmail, persuade]
        shown: policy
        refuse: Certain economies were made. I really cannot be drawn.
        say: *note
        tells: clue-note
        then: *noted
      - about: [policy, assurance]
        when: {read: policy}
        say: A prudent man provides. I think you'll find that nothing has been done by me personally.
        emotion: cold
      - about: jennet
        when: {flag: jennet-free}
        say: It is a great joy that she has been found. Mistakes were evidently buried.
        emotion: afraid
      - about: [jennet, funeral]
        words: [how did she die, accident]
        say: A slip on the wall, at night. It was felt kinder that she should not be viewed.
        tells: jennet-drowned
        emotion: sad
        more:
          - She was found by my man Harker, and the lid was put on out of respect.
          - No, it was not witnessed. It was inferred.
      - about: [pawl, sea-gate, tide]
        say: >-
          The part was found to be worn. A replacement has been written for. There is no cause for anyone to
          move.
        more: The new pawl is expected by any barge, and there will be no flood that has not been allowed for.
      - about: [boats, boat-shed]
        say: A boat? In my position? That building contains hurdles.
        emotion: wary
      - about: letter
        words: [dated Monday, wrote to me, she wrote]
        say: The post is very irregular. I should put it out of your mind.
        emotion: wary
      - about: jennet
        words: [back from the dead, care to explain, explain yourself, she's alive, is alive]
        when: {flag: jennet-free}
        say: >-
          A resemblance had been noticed. I had been hoping that it was the mutton. An inquiry will of course
          be held, on Monday.
      - about: [jennet, sump]
        words: [locked, kidnapped, imprisoned, sump, murderer, tried to kill, shut her up, you did this]
        say: >-
          If any lady has been lodged anywhere, it will have been done by a subordinate. I understand that
          meals were provided. I understand nothing, that is to say.
      - about: brick
        words: [bricks, empty coffin, coffin is empty, tomb is empty]
        emotion: afraid
        say: Bricks. How distressing. People are known to be greatly changed by the water.
      - about: wreath
        words: [lilies, thursday]
        emotion: wary
        say: >-
          Florists require notice. She was not young, and the wall was slippery, and it was thought best to be
          on the safe side.
      - words: boots
        say: They were prescribed. For the ankles.
      - words: [packing, packed, pictures, paintings, carpet, inkstand, moving out]
        say: >-
          A few things are being sent to be cleaned. It is usual in the spring, with the best things, all at
          once.
      - words: [houses, buying, bought, property, freeholder, afford]
        emotion: wary
        say: A little property has been acquired. Somebody must show confidence in the town.
        more: Repairs are being held over until it is seen what is left. To repair, that is.
      - words: [paint, your ear]
        say: Blue? It will have been brushed against. The sky has been very low.
      - about: [strongroom, office-key, shed-key]
        words: [the key, keys]
        say: >-
          The strongroom contains the charter and some air. Keys are not given out. Mr Fitch has one, and has
          been spoken to about dropping it.
      - about: harker
        say: Odd jobs are done by him. If any has been odder than was intended, I was not present.
      - words: list
        say: Things to be remembered on Saturday. It is devotional.
      - words: [me to leave, go home, barge back, rid of me]
        say: Only your health is being thought of. The town is so lowering at weekends.
      - about: tide
        words: [town safe, in danger, evacuate, evacuation, warn people, drown]
        when: {not: {flag: gate-shut}}
        say: >-
          The bell would be rung in good time. That has been insisted on, in writing. Not that there is
          anything to ring it for.
      - words: [Dike Reeve do, your duties, your job]
        say: It is seen to that the wall is there. It was there in October.
      - about: pym
        words: figures
        emotion: wary
        say: Miss Pym had been overworking. Her figures were received, and were found to give a good heat.
      - about: jennet
        words: [quarrel, argue, argued, argument]
        say: Views were exchanged. Hers was that I was a slug in a collar.
      - words: committee
        say: It consists of myself and two vacancies.
      - words: [wife, married, your family, children]
        say: Mrs Sallow has been sent to her sister's, on a hill. It had long been promised.
      - about: dunnage
        words: [arrested, arrest, hang, prison, gaol, confess, admit]
        say: >-
          The constable is answerable to the Reeve. It would be a very awkward conversation, and I should have
          to refuse myself.
      - about: funeral
        words: [nailed, nailed shut, closed coffin, see the body]
        say: It was felt that she would have wished to be remembered dry.
      - about: fitch
        say: A good copyist. It is only wished that he would not read things.
      - about: sinking
        say: Some settlement is natural in an old town. It is being got used to.
      - about: pawl
        words: [old pawl, where is the pawl, see the pawl, stole, stolen, took the pawl]
        when: {not: {flag: gate-shut}}
        emotion: wary
        say: >-
          The old one has been put somewhere safe, where it can be kept level. It cannot be viewed. So little
          can, this week.
      - about: assurance
        words: [insured, insure]
        when: {not: {read: policy}}
        emotion: wary
        say: >-
          One is covered against the ordinary things. Fire, for instance, which has never been managed here.
      - words: [her job, her post, new keeper, keep the gate myself]
        say: Applications will be considered on Monday. It is not expected that the duties will be heavy.
      - words: [seem sad, very sad, upset, grieving, armband]
        say: It is being felt inwardly. An armband has been put on.
      - words: [know what you did, know everything, your plan, your scheme, up to, won't get away, expose you]
        emotion: afraid
        say: >-
          Then more is known by you than by me. I should want to see it on paper, and the paper is locked up.
          Would be.
      - about: lender
        words: [who gave you, who lent, whose money]
        when: [{not: {flag: gate-shut}}, {not: {read: policy}}]
        say: An aunt was had. You are not the only one.
      - about: tide
        words: [will you do, will you be, your plans]
        say: A quiet evening is planned. I may take the air, along the wall, with a few things.
      - about: funeral
        words: [where is her body, her body, her remains, aunt's body, see her]
        say: >-
          In the churchyard, under a good deal of granite. It is earnestly hoped that she will not be
          disturbed.
      - about: gault
        say: A wonderful woman. We have hardly been introduced.
      - about: dorcas
        say: The mutton has been very stringy since Sunday. It is put down to grief.
      - words: [are you hiding, your secret, not telling]
        say: Nothing is being hidden. Some things have been put where they will not upset people.
      - about: tide
        words: [will the town flood, going to flood, will it flood]
        when: {not: {flag: gate-shut}}
        say: It has not flooded yet, and that is felt to be very encouraging.
