people:
  fitch:
    name: Wystan Fitch
    stranger: inky young man
    role: clerk at the Dike Office
    aliases: [clerk, wystan, fitch, mr fitch]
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
        when: {flag: sallow-caught}
        say: >-
          He hadn't the price of those boots. It came in on the first of the month, from Mr Dray's. I take him
          his post at the lock-up. He has me read it to him in the passive.
        then: {learn: [dray, lender]}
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
        more: She's the Court's surveyor. Nine days ago, it was. I'd put by a pencil for her.
      - about: [charter, manor]
        say: >-
          For as long as they can find it. And if they can't, it goes back to the lord of the manor. That's
          over the page. Nobody turns over.
        tells: clue-charter
        then: {learn: [stannard, manor]}
      - about: [pym, sinking]
        words: [figures, measurements, readings, report, survey]
        say: >-
          That we've gone down eleven inches in two years, and all along one line, and it isn't Slodgers. I
          only saw the top sheet. It was beautifully ruled.
      - about: pym
        words: [in love, love her, sweet on, fond of, fancy]
        say: I have a high regard for her accuracy. Is it warm in here? It's never been warm in here.
      - about: pym
        words: [disappear, disappeared, vanish, last see, last seen]
        say: >-
          Nine days ago. Mr Crake's men asked me where she pitched her tent, and I thought that they wanted
          something measured.
      - words: [copying, same page]
        say: It's only the one page. I keep getting to the sum at the bottom and having to begin again.
      - words: [nervous, troubling, frightened, scared, worried, upset, the matter, head in your hands]
        say: >-
          Nothing. It's only that I know something, and Mother's on the ground floor, and it's Saturday on —
          nothing. If anyone had proof of their own, I could agree with it.
      - about: widow
        words: [your mother, your family]
        then: {learn: [widow, fitch-house]}
        say: Number Nine, Wringers' Row. She won't go upstairs. There isn't one, but she wouldn't.
      - about: crake
        words: [owe, debt, debts, rent, arrears]
        say: >-
          Mr Crake's the bailiff. We're three quarters behind. He's very patient. He comes and is patient at
          the window.
      - about: [strongroom, dike-office]
        words: [unguarded, office empty, guarded, break in, get in, get inside]
        when: [{not: {with: sallow}}, {not: {flag: gate-shut}}]
        say: >-
          It's behind the iron door. He dines at the Dry Sock from seven till ten, and I leave at six, and I'm
          not telling you that. I'm just saying my day.
      - about: office-key
        words: [the key, your key]
        when: [{not: {flag: gate-shut}}, {not: {flag: tomb-empty}}]
        say: >-
          I can't. Not on a feeling. If you'd looked in the tomb, or her log, and then asked me about the
          Reeve, I might be clumsy.
      - words: [testify, witness, give evidence, speak up, come forward]
        say: >-
          Stand up? In front of — they'd have Mother's door off by dinner. Paper's braver than I am. Get the
          paper.
      - words: [carpet, pictures, packing]
        say: >-
          It's all going to the hurdle store. I did the labels. I asked what hurdles wanted with a carpet, and
          he looked at me sadly.
      - about: pawl
        words: [new pawl, ordered, on order, replacement]
        when: {not: {flag: gate-shut}}
        say: All the letters go through me. There hasn't been one. I've looked behind the desk, in case.
      - words: [protect you, keep you safe, trust me, on your side]
        say: It isn't me, you see. I'd quite like to be hit, it would be a change. It's her roof.
      - words: [proof, prove, evidence]
        when: {not: {flag: gate-shut}}
        say: >-
          Her log's at the gatehouse. And the tomb's not — the mortar's not set. Either would do. Then ask me
          about the Reeve, somewhere he isn't.
      - about: tray
        say: Papers for the Court go in there, and I take them across. The snail's not official.
      - words: [did you see, have you seen, are you hiding]
        when: {not: {flag: gate-shut}}
        say: I don't see things, I copy them. It's worse. It goes in through the arm.
      - about: jennet
        words: [where is my aunt, where my aunt is, is she alive]
        when: [{not: {flag: jennet-free}}, {not: {with: sallow}}]
        say: >-
          There's a receipt. It says lodging. It says under. I've said too — do you like mills? I often think
          people should look at mills.
      - words: [bought the houses, houses, buying]
        when: {not: {with: sallow}}
        say: >-
          Two hundred and six. I did the conveyances. He never went to look at one, he only asked how low they
          were.
      - words: [chapel, pray, praying]
        say: It's the only place where you can put your head in your hands and nobody asks why.
      - about: office-key
        words: [else has a key, other key, spare key]
        say: There's only mine. He doesn't like to carry it. It spoils the hang of the coat, and the evidence.
      - about: widow
        words: [mother know, told your mother]
        say: She thinks it's my stomach. It is, as well.
      - words: [calm down, a friend, relax, breathe]
        say: I am calm. This is what it's like.
      - about: harker
        say: >-
          He comes in for thirty shillings and can't sign for it. I do his cross for him. I've copied it
          twice.
      - about: tide
        when: {not: {flag: tide-held}}
        say: >-
          Eleven feet two inches, at ten past eleven. I ruled the line under it. Mother's window sill is at
          three.
      - about: dunnage
        words: police
        say: He'd take it straight to the Reeve. He wouldn't mean any harm. He'd wipe his feet.
    says:
      noted:
        - Oh. Oh dear. I wish you hadn't — no, thank you.
        - I'll make a note. No, I'd better not.
      will-not-ask: I would. I'd like to be somebody who would.
      comfort: That's very — nobody's said that. Could you not say it so loudly?
      how: Quite well. I was only sick once.
      self: I copy things. Somebody writes a thing, and then there are two, and one's my fault.
      tenure: Seven years in June. I came for a fortnight, to do the tide tables.
      no-more: That's all. That's more than all.
