people:
  jennet:
    name: Jennet Marrable
    role: keeper of the sea gate
    aliases: [aunt, my aunt, keeper, old woman, aunt jennet]
    pronouns: she
    voice: old
    in: sump
    is: protected
    personality: {openness: 0, conscientiousness: 2, extraversion: 0, agreeableness: -1, neuroticism: -2}
    regards:
      player: {liking: 60, trust: 60}
      dorcas: {liking: 80}
      sallow: {liking: -70}
      harker: {liking: 10}
    thoughts:
      - {text: "Where have my eleven inches gone?", kind: question, answer: brine-sinks}
      - {text: I will see Saturday's tide go out again., until: {flag: tide-held}}
    description: Small, weathered and entirely unrepentant. She has the chin.
    manner: Tart, practical and never surprised. Expresses love as instructions.
    wants: [her gate shut, dry socks]
    greeting:
      - text: >-
          You took your time. Did you bring the socks? Never mind, give me your arm. He's put my pawl in his
          boat, Kit, in that shed on the wall. Get it back on my windlass and wind her down.
        when: [{at: sump}, {not: {flag: gate-shut}}]
      - text: You took your time. I heard her go down, and you rushed the last ten. Give me your arm.
        when: [{at: sump}, {flag: gate-shut}]
      - {text: Don't stand there looking pleased. There's a tide coming., when: {not: {at: sump}}}
      - {text: Stand up straight. Something in this town should., when: {not: {at: sump}}}
    unknown:
      - I have been down a hole. Ask someone who hasn't.
      - If it doesn't go up and down twice a day, I've not studied it.
    says:
      thanks: Don't be wet.
      farewell: Shut the door.
      how: Dead, I'm told. It's very restful.
      praise: That will do.
    topics:
      - about: [sump, sump-hatch]
        words: [locked, kidnapped, shut up, imprisoned, who did this, what happened]
        say: >-
          Cobb Harker, with a sack, on the Reeve's orders. I'd noticed my pawl going by on a handcart, and I
          said so. They want that gate open on Saturday, and I was in the way of it.
        then: {learn: [harker, sallow, pawl]}
      - about: dunnage
        words: [police, law, arrest]
        say: Amos would ask the Reeve's permission. Get the water seen to first, and then he'll be brave.
      - about: assurance
        words: [motive, own town]
        say: He's bought two hundred houses and not mended one. You only do that if they're worth more wet.
        then: {learn: assurance}
      - about: [tide, elbow, crack]
        when: [{flag: gate-shut}, {not: {flag: tide-held}}]
        say: Saturday, ten past eleven. The gate will do. It's the Elbow that I'd not lean a ladder on.
      - about: [pawl, sea-gate, boats]
        when: {not: {flag: gate-shut}}
        say: >-
          In the boat, in the shed, east along the wall. Harker drinks from eight till midnight. Do I have to
          draw it?
      - about: [sinking, pym]
        say: >-
          An inch in ten years, we used to go. Now it's eleven in two. Miss Pym measured it and has not been
          seen since, which I call confirmation. She'll keep till the tide's been.
        then: {learn: [pym, rudd, bankers-camp, elbow]}
      - about: [lender, sallow]
        when: {flag: gate-shut}
        say: >-
          Aubrey Sallow couldn't plot a bean row. Somebody lent him the money and the idea. The Assurance will
          want to know who. That's Ibbot, in Highstand, when the Court gives you leave to go up.
        then: {learn: [lender, ibbot, assurance-hall]}
      - about: [sallow, funeral, wreath]
        say: >-
          I hear it was a lovely wreath. He's bought two hundred houses that are worth more wet than dry, and
          I shall be giving it back to him.
      - about: boats
        say: >-
          I said trust nobody who owns a boat. I didn't say there was only the one. Ask Joss Wherry what he's
          been building.
        then: {learn: [wherry, boatyard]}
      - about: gault
        say: >-
          She sent me a shawl last winter, with a note asking if I never thought of retiring. I've used it on
          the chains.
      - about: harker
        say: >-
          He brought my dinner every day and cut it up. I'm almost sorry about the thumb. He thinks he has a
          seat in that boat, so ask him about it, and get him to count them.
      - about: high-mark
        say: >-
          The keeper was drunk and the gate was up. Nineteen people. I took the key off him in the morning,
          and nobody has asked for it back.
      - {about: letter, say: I always carry a stamp. You never know.}
    actions:
      - verb: talk
        once: true
        suggest: true
        when: {not: {flag: jennet-free}}
        text: >-
          She climbs the ladder ahead of you, criticising it, and sets off for the Dry Sock in her wet
          stockings.
        then:
          - {set: jennet-free}
          - {believe: jennet-held}
          - {learn: [pawl, boat-shed]}
          - {move: {what: jennet, to: inn}}
          - {believe: jennet-lives}
          - {believe: {fact: jennet-lives, who: dunnage}}
          - {believe: {fact: jennet-lives, who: bunce}}
          - {believe: {fact: jennet-lives, who: tench}}
          - {spread: {fact: jennet-lives, in: market}}
      - verb: give
        with: socks
        suggest: true
        text: >-
          She looks at them for some time. Then she says that they are the wrong grey, and has to blow her
          nose.
        then: {set: socks-given}
      - verb: [hug, embrace, kiss]
        text: She stands it for about as long as she would a wasp, and then pats you twice, hard.

  thole:
    name: Ezra Thole
    stranger: wet man with a grease pot
    role: keeper of the pump mill
    aliases: [miller, pumpman]
    pronouns: he
    voice: old
    personality: {openness: 0, conscientiousness: 1, extraversion: 2, agreeableness: 2, neuroticism: -1}
    regards: {jennet: {liking: 50}, gudrun: {debt: 2}}
    thoughts:
      - {text: "What became of our Patty?", kind: question, until: {flag: gault-relents}}
      - {text: I'll find that knock if it kills me., until: {flag: jennet-free}}
    description: Wool in both ears and water running off his hat. He watches your mouth when you speak.
    manner: Deaf, loud and cheerful. Loves the mill as other men love a difficult wife.
    routine:
      - {at: "5:00", in: mill, doing: greasing something that is moving,
        wearing: a streaming hat and a muffler}
      - {at: "9:00", days: sun, in: churchyard, doing: standing by a small tomb with his hat off,
        wearing: a dry muffler}
      - {at: "12:00", in: sea-wall, doing: eating bread and glaring at the sea,
        wearing: a streaming hat and a muffler}
      - {at: "13:00", in: mill, doing: listening to the shaft through a stick,
        wearing: a streaming hat and a muffler}
      - {at: "23:00", in: mill, doing: asleep in the din, asleep: true, wearing: his hat}
    greeting: [Thole! Pumps! You'll have to speak up!, You again! Mind the wheel!]
    unknown: ["Half past, I should think!", "No, thank you, I've had one!"]
    says: {thanks: So do I!, farewell: Come in!}
    topics:
      - about: [jennet, sump, mill]
        when: {flag: jennet-free}
        say: The knock's stopped! I don't know what I did, but I shall do it again!
      - about: [jennet, harker, sump, letter]
        words: [sacks]
        say: >-
          Harker's been bringing a dinner here every day! I never get it! And he's left all them sacks in my
          corner!
        tells: clue-dinner
      - about: mill
        words: [knock, knocking, noise]
        say: She's developed a knock! Since Saturday! I can feel it in my feet, and I can't find it anywhere!
      - {about: [tide, sea-gate, pawl], say: I can lift a foot a day! A spring tide's nine! You do the sum!}
      - about: [patty, high-mark, clog]
        words: [davy, sister, brother]
        say: >-
          Our Patty had him by the foot, on the loft ladder. The clog came off. She walked up them steps next
          morning with it in her hand, and I never saw her after. She was a great one for violets.
        emotion: hushed
        tells: clue-sister
        then: {learn: [patty, thole-cottage]}
      - about: gault
        say: >-
          Never met her! She crosses the road! Sends me a muffler every Christmas, though, and it always fits!
      - about: sinking
        say: I've had to put two more buckets on! Either the sea's going up or I'm going down!

  harker:
    name: Cobb Harker
    stranger: big man with paint on his hands
    role: the Reeve's odd-job man
    aliases: [thug]
    pronouns: he
    health: 9
    stats: {Back: 1}
    coins: 12
    fights: {role: brawler, courage: timid}
    defeat:
      means: spared
      in: sea-wall
      text: You wake on the sea wall, where you have been put out like a cat.
    personality: {openness: -1, conscientiousness: -2, extraversion: -2, agreeableness: -1, neuroticism: 0}
    regards: {sallow: {trust: 40}, jennet: {fear: 40, liking: 20}, dorcas: {debt: 1}}
    thoughts:
      - {text: "Which of the seats is mine?", kind: question, until: {flag: harker-turned}}
      - {text: I want paying before Saturday., until: {flag: gate-shut}}
    description: >-
      Built like a bollard, with about as much conversation. Something has recently bitten his thumb.
    manner: Surly and slow. Has been promised a seat in something and is beginning to count the seats.
    wants: [a seat, to be thanked for once]
    routine:
      - {at: "0:00", in: boat-shed, doing: snoring under a tarpaulin, asleep: true, wearing: a tarpaulin}
      - {at: "7:00", in: boat-shed, doing: painting a boat blue, wearing: a jersey stiff with blue paint}
      - {at: "12:00", in: mill, doing: holding a covered plate and waiting for you to go,
        wearing: a jersey stiff with blue paint}
      - {at: "13:00", in: boat-shed, doing: painting a boat blue, wearing: a jersey stiff with blue paint}
      - {at: "15:00", days: sun, in: last-word, doing: losing at skittles, wearing: a new spotted neckcloth}
      - {at: "20:00", in: inn, doing: drinking steadily, wearing: a new spotted neckcloth}
    greeting: [Harker. Push off., "What."]
    unknown: [Dunno., "Who's asking?"]
    topics:
      - {about: jennet, when: {flag: jennet-free}, say: Tell her I've still got her plate.}
      - {about: [jennet, funeral], say: "She's dead. And if she wasn't, she'd want to learn not to bite."}
      - about: [boats, boat-shed, pawl]
        words: [seat, seats]
        needs: [persuade, deceive, bribe, intimidate]
        price: 12
        shown: policy
        refuse: Hurdles. I'm to have a seat in them. He's promised.
        say: >-
          One seat. I painted it myself, and I never thought. Your bronze thing's under the stern. Padlock's
          only hung on, I never could work it.
        then: [{set: harker-turned}, {unlock: shed-door}, {calm: harker}, {learn: boat-shed}]
      - about: [sallow, lender]
        say: Pays in new notes. Uncle changes them for me. She laughed, first time, and wouldn't say why.
        then: {learn: crabb}
