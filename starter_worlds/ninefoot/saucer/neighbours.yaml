people:
  gudrun:
    name: Gudrun Okes
    stranger: woman in a leather apron
    role: the smith
    aliases: [smith, blacksmith]
    pronouns: she
    merchant: true
    mends: true
    buys: [metal]
    coins: 20
    health: 9
    stats: {Back: 2}
    personality: {openness: 0, conscientiousness: 2, extraversion: -2, agreeableness: 0, neuroticism: -2}
    regards: {jennet: {trust: 70}, nettle: {liking: 50}, sallow: {trust: -30}}
    thoughts:
      - text: What does a cucumber frame want with five barrels of nails?
        kind: question
        answer: gault-boat
      - {text: I want my pawl back where I fitted it., until: {flag: pawl-fitted}}
    description: No eyebrows to speak of. She looks at you as if working out where you would bend.
    manner: Few words, all of them load-bearing.
    routine:
      - {at: "6:00", in: forge, doing: drawing out a pump rod, wearing: a scorched leather apron}
      - {at: "14:00", days: sun, in: hard, doing: throwing stones at the sea, wearing: a clean neckerchief}
      - {at: "20:00", in: inn, doing: drinking with her back to the wall, wearing: a clean neckerchief}
      - {at: "22:30", in: forge, doing: asleep in a hammock, asleep: true, wearing: a shirt with spark holes}
    greeting: ["Okes. Buying, or drying?", Back again. Mind the cat.]
    unknown: [Not iron. Couldn't say., No idea.]
    says: {thanks: Mm., farewell: Door., how: Hot.}
    topics:
      - about: [pawl, sea-gate]
        say: >-
          Worn, he says. I cast that pawl. It'll outlast the sea. Nobody's ordered a new one, and it's too
          heavy to have gone far.
      - about: [boats, gault]
        when: {flag: gate-shut}
        say: >-
          His was the second lot of nails. First lot was five barrels, and went up the Hundred Steps. For a
          cucumber frame.
        tells: clue-first-lot
        then: {learn: crescent}
      - about: [boats, sallow, boat-shed]
        words: [nails]
        say: Two barrels of copper nails to the hurdle store on the sea wall. You don't nail hurdles.
        tells: clue-nails
        then: {learn: [boat-shed, sallow]}
      - about: [jennet, harker]
        say: >-
          Harker bought a bolt off me, Saturday. Trapdoor size. Only one trapdoor in town, and it's at the
          mill.
        tells: clue-bolt
        then: {learn: [mill, harker]}
      - about: [duchess, trevail]
        say: >-
          Lovely thing. One cotter holds the whole beam. Pull it, or hit her with a crowbar. Or ask Trevail.
          He's got a conscience. Keeps it oiled.

  suddaby:
    name: Bet Suddaby
    stranger: red-armed woman
    role: the laundress
    aliases: [laundress, washerwoman]
    pronouns: she
    merchant: true
    buys: [cloth]
    shops_for: pie
    coins: 10
    personality: {openness: 1, conscientiousness: -2, extraversion: 2, agreeableness: 1, neuroticism: 0}
    regards: {pym: {liking: 40}, dunnage: {liking: 60}, stannard: {liking: 20}}
    thoughts:
      - {text: "What has got into the wells?", kind: question, answer: brine-sinks}
      - {text: I want one good lather before I die., until: {flag: engine-stopped}}
    description: Boiled to the elbow. She knows everyone in the district from the inside out.
    manner: Cheerful and indiscreet. Judges all character by its linen.
    wants: [soft water, something to tell]
    routine:
      - {at: "5:00", in: wash-house, doing: beating a shirt as if it were still occupied,
        wearing: pattens and a wet apron}
      - {at: "14:00", days: mon, in: scullery, doing: counting pillowcases and listening,
        wearing: a customer's silk spencer}
      - {at: "17:00", in: wash-house, doing: feeding the mangle, wearing: pattens and a wet apron}
      - {at: "21:00", in: inn, doing: telling the room something in confidence,
        wearing: a customer's silk spencer}
      - {at: "23:30", in: wash-house, doing: asleep in a hamper, asleep: true, wearing: somebody's nightshirt}
    greeting:
      - Bet Suddaby. That collar's been two days on a barge, and near turnips.
      - Here's trouble, and in the same shirt.
    unknown: [That's never come out in the wash., "No, and I'd have heard."]
    topics:
      - about: [sinking, brine]
        words: [water, soap, well, wells, pump]
        when: {flag: gate-shut}
        say: >-
          Every well in the Row's gone salt, and not sea salt neither, it's pink. Two years come Easter. Same
          week the Company lit that engine, for I'd their first smocks in.
        tells: clue-wells
        then: {learn: [brine, duchess]}
      - about: pym
        say: >-
          Came through here in her stockings with Crake's men behind, and went down my drain like a bit of
          soap. I put a pie down the grating Tuesdays. Somebody sends up the dish.
        then: {learn: [great-drain, crake]}
      - about: gault
        say: >-
          Violet ink on every cuff, and her pillow wet at every spring tide. I don't say anything. I just
          wring it.
      - about: [smock, maid-dress]
        words: [disguise]
        say: >-
          Nobody's ever looked at the face on top of a smock, nor under a cap. I couldn't possibly lend you
          one. I could lose one, for fourpence.

  widow:
    name: Keturah Fitch
    stranger: very small old woman
    role: the clerk's mother
    is: protected
    aliases: [widow, mrs fitch, widow fitch, mother]
    pronouns: she
    voice: old
    health: 3
    personality: {openness: -2, conscientiousness: 1, extraversion: 0, agreeableness: 1, neuroticism: -2}
    regards: {fitch: {liking: 90, trust: 40}, crake: {liking: -60}, gault: {debt: 2}}
    thoughts:
      - {text: "Where have I seen that way with a blanket?", kind: question, answer: gault-patty}
      - {text: I shall stay in my own front room., until: {averted: clearance}}
    description: >-
      She sits four bricks above the floor with a poker across her knees, like a queen of somewhere small.
    manner: Placid and immovable. Has outlived three floods and two opinions.
    wants: [to die in her own front room, but not yet]
    routine:
      - {at: "7:00", in: fitch-house, doing: knitting something long, wearing: three shawls}
      - {at: "9:00", days: sun, in: chapel, doing: singing a bar behind, wearing: her funeral jet}
      - {at: "11:00", in: fitch-house, doing: watching the plates, wearing: three shawls}
      - {at: "22:00", in: fitch-house, doing: asleep with the poker, asleep: true,
        wearing: a nightcap tied with tape}
    greeting: ["I'm Mrs Fitch, and if it's about moving, I'm not.", "Come in, dear. Walk uphill."]
    unknown: [Wystan would know. He worries., "That'll be since my time, dear."]
    topics:
      - about: [gault, patty, blanket]
        when: {flag: gate-shut}
        say: >-
          She tucks a blanket in like the Tholes did, with a twist. Patty Thole did it so, that went off after
          the flood. I said so once, and I've had my soup by messenger ever since.
        tells: clue-tuck
        then: {learn: [patty, thole]}
      - about: [crake, sallow, motion]
        say: >-
          They've offered me a nice bed up the hill. I said I've got a nice bed. It's just been upstairs and
          down a few times.
      - about: [sinking, tide, high-mark]
        say: We always went down an inch in ten years, and you could plan for it. This is just rushing.
      - {about: fitch, say: He's a good boy. He's been sick every morning since harvest and won't say why.}
