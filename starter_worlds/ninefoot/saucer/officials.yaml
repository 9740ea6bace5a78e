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
        say: A slip on the wall, at night. It was felt kinder that she should not be viewed.
        tells: jennet-drowned
        emotion: sad
      - about: [pawl, sea-gate, tide]
        say: >-
          The part was found to be worn. A replacement has been written for. There is no cause for anyone to
          move.
      - about: [boats, boat-shed]
        say: A boat? In my position? That building contains hurdles.
        emotion: wary
      - {about: letter, say: The post is very irregular. I should put it out of your mind., emotion: wary}

  fitch:
    name: Wystan Fitch
    stranger: inky young man
    role: clerk at the Dike Office
    aliases: [clerk, wystan]
    pronouns: he
    voice: young
    faction: court
    health: 4
    personality: {openness: 1, conscientiousness: 2, extraversion: -1, agreeableness: 1, neuroticism: 2}
    regards: {widow: {liking: 90}, sallow: {fear: 60}, pym: {liking: 70}, crake: {fear: 70, debt: 3}}
    thoughts:
      - {text: "Where has Miss Pym gone?", kind: question, until: {visited: old-sock}}
      - text: I must keep Mother's roof on, whatever I have to copy.
        secret: true
        until: {averted: clearance}
    description: >-
      Cuffs too short, nails bitten flat. He looks as though he has not slept since he last did a sum.
    manner: Anxious and exact. Starts sentences that he cannot afford to finish.
    wants: [not to be asked, to be asked]
    routine:
      - {at: "8:00", in: dike-office, doing: copying the same page again, wearing: paper cuffs}
      - {at: "12:00", days: sun, in: fitch-house, doing: being given too much dinner,
        wearing: his father's coat}
      - {at: "18:00", in: chapel, doing: sitting at the back with his head in his hands, wearing: paper cuffs}
      - {at: "21:00", in: inn, doing: not drinking a small beer, wearing: his father's coat}
      - {at: "23:30", in: fitch-house, doing: asleep on the dresser, asleep: true, wearing: his day shirt}
    greeting: [Fitch. I'm only the clerk. I only copy things., Oh. It's you. Has anything — no. Good.]
    unknown: [That wouldn't come across my desk., "I don't know. Truly, that one I don't."]
    topics:
      - about: [level-book, crake, pym, widow]
        when: [{flag: first-sitting}, {not: {flag: case-proved}}]
        say: >-
          It's in his cash box, in the hulk. The copy's under Mother, and she won't get up while there are
          bailiffs in the Row. Please don't tell Miss Pym. She knows, doesn't she?
        emotion: sad
      - about: [sallow, lender]
        when: {flag: gate-shut}
        say: >-
          He hadn't the price of those boots. It came in on the first of the month, from Mr Dray's, and he
          went white every time. He's gone to the bailiffs' hulk, if anyone — I never said.
        then: {learn: [dray, hulk, lender]}
      - about: [sallow, assurance, strongroom, pawl, letter, jennet]
        when: [{not: {with: sallow}}, {not: {flag: gate-shut}}, {any: [{flag: tomb-empty}, {read: logbook}]}]
        say: >-
          My mother lives on the ground floor. He's got a paper in the strongroom, and I copied it, and I
          can't stop seeing it. Take the key. I dropped it. I'm always dropping things.
        emotion: afraid
        then: {give: office-key, learn: [strongroom, assurance]}
      - about: [sallow, assurance, strongroom, pawl, jennet]
        when: {with: sallow}
        say: I couldn't say. Not here. I'm often at chapel in the evening.
        emotion: hushed
      - about: [sallow, assurance, strongroom, pawl, jennet]
        when: {not: {flag: gate-shut}}
        say: >-
          You've no proof that anything's wrong. If you had, if you'd looked in the — or read her log — but
          you haven't.
        emotion: afraid
      - about: [pym, sinking]
        say: >-
          She let me hold the staff once. She handed in her figures, and the Reeve put them in the stove, and
          then she — her tent's at the beacon. I've been to look. Twice.
        then: {learn: [pym, beacon]}
      - about: [charter, manor]
        say: >-
          For as long as they can find it. And if they can't, it goes back to the lord of the manor. That's
          over the page. Nobody turns over.
        tells: clue-charter
        then: {learn: [stannard, manor]}

  dunnage:
    name: Amos Dunnage
    stranger: constable in waders
    role: the constable
    aliases: [constable, policeman]
    pronouns: he
    faction: court
    guard: true
    health: 9
    stats: {Back: 1}
    coins: 5
    personality: {openness: -2, conscientiousness: 2, extraversion: 0, agreeableness: 1, neuroticism: 1}
    regards: {sim: {liking: 40}, crake: {trust: 30}, suddaby: {fear: 20}}
    thoughts:
      - {text: "Have I got the right party?", kind: question, until: {flag: sim-free}}
      - {text: I should like to arrest somebody who did it., until: {flag: sallow-caught}}
    description: >-
      A large, slow, worried man, who squelches. He has a notebook and is saving it for something important.
    manner: Speaks as if giving evidence. Would much rather that it had not happened.
    wants: [a quiet life, to have arrested the right person for once]
    routine:
      - {at: "7:00", in: lock-up, doing: sharing his breakfast with the cells,
        wearing: waders and a glazed hat}
      - {at: "10:00", in: market, doing: proceeding, wearing: waders and a glazed hat}
      - {at: "12:00", in: sewer-street, doing: keeping an eye on the portico,
        wearing: waders and a glazed hat}
      - {at: "15:00", days: [mon, fri], in: staithe, doing: not noticing some kegs,
        wearing: his tunic with both buttons}
      - {at: "17:00", in: lock-up, doing: emptying his waders, wearing: darned socks}
      - {at: "23:00", in: lock-up, doing: asleep across the doorway, asleep: true,
        wearing: a blanket marked EVIDENCE}
    greeting:
      - Dunnage, constable. I must ask if you are passing through, and advise it.
      - Evening all, or as the case may be.
    unknown: [I have no note of that., That is outside my depth.]
    actions:
      verb: talk
      once: true
      suggest: true
      when: [{flag: gate-shut}, {believes: crake-dug}, {not: {flag: sim-free}}]
      text: >-
        You go on to tell him who dug the wall. He gets out the notebook, looks at it, and finds that it is
        not quite important enough. But he tells Sim Yaxley that he may stop holding the door.
      then: {set: sim-free}
    topics:
      - about: sim
        when: {flag: sim-free}
        say: The prisoner has been returned to the wild. I miss him. He did the bucket.
      - about: [sim, digging, town-spade, crake]
        when: [{believes: crake-dug}, {not: {flag: sim-free}}]
        say: >-
          Mr Crake's own men? With a spade? Then I have been holding the wrong party, and he has been holding
          the door. He may go.
        then: {set: sim-free}
      - about: sim
        needs: [persuade, bribe, deceive]
        price: 10
        refuse: >-
          He was found near the wall in possession of being a Slodger. I would need to be persuaded, or else
          shown who did dig it.
        say: I am going to look at this wall for some time. If the door should happen to swing.
        then: {set: sim-free}
      - about: [digging, sinking]
        say: Acting on information from Mr Crake I formed the view that it is Slodgers.
        tells: slodgers-dig
        then: {learn: [crake, sim]}
      - about: [jennet, funeral]
        when: {not: {flag: jennet-free}}
        say: >-
          I was informed that she was drowned by a gentleman. Informed by a gentleman. I did not view the
          party.
      - {about: sallow, say: "He is by way of being my superior, which makes it awkward to think anything."}

  bunce:
    name: Hosea Bunce
    stranger: stout man in a chain
    role: Chairman of the Court of Sewers
    aliases: [chairman, alderman]
    is: protected
    pronouns: he
    voice: old
    faction: court
    coins: 20
    stubborn: 1
    personality: {openness: -2, conscientiousness: 2, extraversion: 1, agreeableness: 1, neuroticism: 1}
    regards: {gault: {trust: 70, debt: 2}, jennet: {fear: 40}, dray: {trust: 40}}
    thoughts:
      - {text: "Why are we going down faster than was resolved?", kind: question, until: {flag: case-proved}}
      - {text: I will not be the last name on the board of Chairmen., until: {averted: clearance}}
    description: >-
      His chain of office has a plug on the end, which was a joke in 1610. He has an honest, harassed face,
      like a sheep doing accounts.
    manner: Procedural and windy. Not a bad man, but agrees with whoever brought papers.
    wants: [to have it in writing, not to be the Chairman who lost the town]
    routine:
      - {at: "7:00", in: sewers-hall, spot: in the chair, doing: calling for order in a quiet room,
        wearing: his chain of office}
      - {at: "9:00", days: sun, in: chapel, doing: sitting under the highest mark, attention: busy,
        wearing: a robe trimmed with otter}
      - {at: "11:00", in: sewers-hall, spot: in the chair, doing: moving that something lie on the table,
        wearing: his chain of office}
      - {at: "23:00", in: sewers-hall, doing: asleep under the minutes, asleep: true,
        wearing: "his chain, over a nightshirt"}
    greeting:
      - Bunce, Chairman. Are you a deputation? You need three to be a deputation.
      - The Court recognises you. It was the chin.
    unknown: [That is not on the agenda., I should want notice of that question.]
    topics:
      - about: [motion, gault, lender]
        when: {flag: case-proved}
        say: >-
          Struck out, and the clerk has been told to press hard. I always had my doubts. I am having them
          entered retrospectively.
      - about: [motion, lender, gault, deed]
        when: {flag: gate-shut}
        say: >-
          There is a motion to abandon the town as past saving. To stop it you must show why we sink, and who
          gains, and that we are worth keeping, with a paper for each. Address the Commissioners, and they
          will tell you which you have not got. We cannot act on what is merely obvious.
        then: {learn: [motion, sinking, lender]}
      - about: [sinking, digging]
        say: >-
          The Court is advised that it is Slodgers, burrowing. We had a surveyor who thought otherwise, but
          she has not been attending.
        tells: slodgers-dig
        then: {learn: pym}
      - about: [charter, manor]
        say: >-
          Ours for as long as we can find it, failing which it reverts to the lord of the manor. A form of
          words. Sir Hilary would not know what to do with it.
        tells: clue-charter
        then: {learn: [stannard, manor]}
      - about: [sea-gate, pawl, tide, sallow]
        when: {not: {flag: gate-shut}}
        say: The Reeve has it in hand. A subcommittee will report on Saturday's tide a week on Tuesday.
      - {about: jennet, say: A great servant of the Court. She once called me a bung.}
