people:
  gault:
    name: Patience Gault
    stranger: upright lady in grey
    role: president of the Ladies' Flood Relief
    aliases: [mrs gault, lady]
    is: protected
    pronouns: she
    coins: 60
    health: 5
    stubborn: 2
    personality: {openness: 1, conscientiousness: 2, extraversion: -2, agreeableness: 2, neuroticism: 1}
    regards: {thole: {liking: 80, debt: 5}, jennet: {liking: 30, fear: 20}, sallow: {trust: -40}}
    thoughts:
      - {text: "Could I have held on?", kind: question, secret: true, until: {flag: gault-relents}}
      - {text: Nobody must ever sleep below the sea again., secret: true, until: {flag: gault-relents}}
    fights: {courage: fearless}
    description: >-
      Fifty, upright, and tired about the eyes. She remembers the name of every child in the Saucer and which
      floor it sleeps on.
    manner: Low-voiced, attentive and truly kind. Never argues, only waits for you to be sensible.
    wants: [for everyone to be safe]
    spares: soup
    routine:
      - {at: "7:00", in: benevolent-hall, doing: tasting the soup, wearing: grey silk and a holland apron}
      - {at: "10:00", days: [thu, sat], in: market, doing: ladling soup and asking after people's chests,
        wearing: a grey cloak and galoshes}
      - {at: "13:00", in: benevolent-hall, doing: counting blankets, wearing: grey silk and a holland apron}
      - {at: "16:00", in: drawing-room, doing: sewing name tapes, wearing: grey silk and a holland apron}
      - {at: "23:00", in: study, doing: sitting at the window in the dark, wearing: a grey wrapper}
    greeting:
      - You are Kit Marrable, and you have had no dinner. I am Mrs Gault. Which floor are they putting you on?
      - You look tired. I do wish you would all let yourselves be looked after.
    unknown: [I am afraid I only know about blankets., You must ask one of the gentlemen.]
    says:
      insult: I expect you are cold.
      intimidate-lost: My dear, I have been frightened by experts. It was water.
      farewell: Do sleep upstairs.
    actions:
      - verb: show
        with: summons
        suggest: true
        when: [{believes: gault-lent}, {not: {flag: gault-offer}}]
      - verb: [give, serve]
        with: summons
        when: [{believes: gault-lent}, {not: {flag: gault-offer}}]
        text: She writes her own name in the blank, in violet.
        then: &confesses
          - say:
              who: gault
              text: >-
                Yes. They will not leave while there is a town, so there must not be one. I have a boat and a
                list. There is a paper at the Benevolent Rooms, if you care to be sensible.
          - {set: gault-offer}
          - {move: {what: undertaking, to: benevolent-hall}}
      - verb: [talk, accuse, confront]
        when: [{believes: gault-lent}, {flag: first-sitting}, {not: {flag: gault-offer}}]
        text: She looks at your face, and puts down the teapot, and says that she will take that as served.
        then: *confesses
      - verb: give
        with: clog
        when: [{flag: gault-found}, {not: {flag: gault-relents}}]
        text: It is still laced. She looks at that for a long time. It was only that the shoe came off.
        then: {set: gault-relents}
      - verb: [lift, carry, take, pick, grab, drag, pull, rescue, help]
        instead: true
        suggest: true
        when: [{flag: gault-found}, {not: {flag: gault-coming}}]
        check: force
        text: She weighs no more than a wet coat. She says that this is not at all sensible.
        miss: {text: "She has hold of the ladder, and has been practising for thirty-two years."}
        then: {set: gault-moved}
      - {verb: persuade, when: [{flag: gault-found}, {swayed: gault}], then: {set: gault-moved}}
    topics:
      - about: [clog, patty]
        when: [{flag: gault-found}, {has: clog}, {not: {flag: gault-relents}}]
        emotion: sad
        say: >-
          That is the right. It is still laced. I always thought that I had let go of him, and all the time it
          was only that the shoe came off. I should like to go and tell Ezra.
        then:
          - {set: gault-relents}
          - {move: {what: clog, to: gault}}
          - chronicle: {text: You brought Patty Thole her brother's other clog., weight: 90, theme: protector}
      - about: [patty, thole, high-mark, thole-cottage]
        words: [come, leave, water, ladder, davy]
        when: [{flag: gault-found}, {not: {flag: gault-coming}}]
        needs: persuade
        refuse: I have only ever had the left clog. The other is here somewhere, in the mud. Do go up, dear.
        say: You will not go without me? Then you will drown, and I cannot have that. How very unfair.
        then: {set: gault-moved}
      - about: [patty, clog, thole, motion, lender]
        when: {flag: gault-relents}
        say: I thought that I would go down on Sunday. Does he still shout?
        emotion: warm
      - about: [clog, patty]
        when: [{has: clog}, {believes: gault-patty}, {believes: gault-lent}, {not: {flag: case-proved}}]
        emotion: sad
        say: >-
          That is the right. I have only ever had the left. I had him by the foot, you see, and I thought, if
          nobody lived there, nobody would ever have to hold on. And I have been pulling the floor from under
          nine hundred people. The engine shall not run again. I cannot unbuy Mr Dray's Commissioners, but
          you shall have the deed, and may do as you like with me.
        then:
          - {set: gault-relents}
          - {set: engine-stopped}
          - {set: gault-offer}
          - {move: {what: clog, to: gault}}
          - {give: deed}
          - chronicle: {text: You brought Patty Thole her brother's other clog., weight: 90, theme: protector}
      - about: clog
        when: {has: clog}
        say: >-
          Where did you — no. You do not know what that is, or what I am, and I will not be shown it by
          someone who does not. Put it away.
        emotion: cold
      - about: patty
        when: {believes: gault-patty}
        say: >-
          That person had one thing to hold on to, and was left with a shoe. The other is still down there. I
          do not discuss her.
        emotion: cold
        then: {learn: [thole-cottage, clog]}
      - about: [patty, thole, high-mark]
        say: I believe it was very dreadful. I was not living here at the time.
        emotion: wary
      - about: [lender, summons, dock, deed, motion, sallow, sinking, brine]
        when: {believes: gault-lent}
        say: >-
          Yes. They will not leave while there is a town, so there must not be one. Everyone would have been
          taken off, I have a boat and a list. The dock is to pay for the new houses. Mr Sallow's trapdoor was
          his own idea, and I was ashamed. They would listen to a Marrable. There is a paper at the Benevolent
          Rooms, if you care to be sensible.
        tells: [gault-dock, gault-boat]
        then: [{set: gault-offer}, {move: {what: undertaking, to: benevolent-hall}}, {learn: undertaking}]
      - about: [lender, sallow]
        say: Poor Mr Sallow. I am told that Sir Hilary has been very foolish with money.
        tells: stannard-lent
      - about: soup
        words: [soup, hungry, dinner]
        say: Of course. Drink it while it is hot.
        again: One can a day, or people come to rely on it.
        then: {give: soup}
      - about: beds
        say: One likes to be ready. I have always been a little ahead with things.
        emotion: wary
      - {about: boats, say: I have never cared for the water., emotion: wary}
      - about: jennet
        say: >-
          A remarkable woman. She has kept them feeling safe for thirty-one years, and I do not think that she
          has ever considered the harm.
      - about: [tide, sinking, sea-gate, motion]
        say: >-
          It will come in, you know. This year or another. It is only a question of whether there are beds
          ready.

  tibby:
    name: Tibby Yaxley
    stranger: housemaid with muddy ankles
    role: Mrs Gault's housemaid
    aliases: [maid, housemaid]
    pronouns: she
    voice: young
    faction: slodgers
    health: 4
    personality: {openness: 2, conscientiousness: 1, extraversion: 1, agreeableness: 2, neuroticism: 0}
    regards: {sim: {liking: 90}, gault: {liking: 30, debt: 1}}
    thoughts:
      - {text: "Who is Davy?", kind: question, answer: gault-patty}
      - {text: I want Sim out of that lock-up., until: {flag: sim-free}}
    description: A Slodger in a starched cap, who still walks as if the floor might not be there.
    manner: Demure for the first half of each sentence.
    wants: [her brother out of the lock-up]
    routine:
      - {at: "6:00", in: scullery, doing: scraping soup bones, wearing: a starched cap and apron}
      - {at: "8:00", days: [thu, fri], in: lock-up, doing: passing a bun through the bars, wearing: a shawl}
      - {at: "10:00", in: garden, spot: behind the hedge, doing: shaking a duster for longer than it needs,
        wearing: a starched cap and apron}
      - {at: "14:00", days: sun, in: slodge, doing: sitting with her boots off, wearing: an eelskin shawl}
      - {at: "19:00", in: scullery, doing: watching the bells, wearing: a starched cap and apron}
      - {at: "23:00", in: scullery, doing: asleep in the boot cupboard, asleep: true,
        wearing: "her cap, to keep its shape"}
    greeting:
      - Tibby, if you please, and if you don't it's still Tibby.
      - Good day to you, and keep your voice down.
    unknown: ["I'm sure I couldn't say, and I have tried the keyhole."]
    topics:
      - about: [deed, study, lender]
        when: {flag: sim-free}
        say: &stairs >-
          It's not my place, but it's in the top drawer of the desk, under the false bottom. Go up the back
          stairs from the scullery. I'll keep Cook talking, and the mistress is never there before eleven at
          night.
        then: &helps {set: tibby-helps, learn: [deed, study, scullery]}
      - about: [deed, study]
        needs: [persuade, bribe, trust]
        price: 8
        refuse: I couldn't think of it, not while my brother Sim's in the lock-up for nothing.
        say: *stairs
        then: *helps
      - about: [gault, patty]
        say: >-
          She's the best mistress I ever had, and she screams in her sleep. Hold on, she says. Hold on, Davy.
        tells: clue-sleep
        then: {learn: patty}
      - about: sim
        say: >-
          He's a sweet boy and he never dug anything in his life, it's too like work. Get him out and I'd do
          you any turn you liked.
        then: {learn: [sim, lock-up]}
      - {about: boats, say: "I'm not to dust the orangery, nor the anchor.", tells: clue-rudder}

  sprake:
    name: Ninian Sprake
    stranger: gardener with a dry watering can
    role: Mrs Gault's gardener
    aliases: [gardener]
    pronouns: he
    voice: old
    personality: {openness: -1, conscientiousness: 2, extraversion: -2, agreeableness: -2, neuroticism: 1}
    regards: {gault: {liking: -20, trust: 40}, tolliver: {debt: 1}}
    thoughts:
      - {text: "Where did my orange trees go?", kind: question, until: {flag: gault-out}}
      - {text: I will have a pond., until: {flag: gault-relents}}
    description: Brown, bent and bitter. He is allowed to water only after dark, when she cannot hear it.
    manner: Cares for nothing but plants, and will betray any secret in the course of a grievance.
    wants: [a pond]
    routine:
      - {at: "6:00", in: garden, doing: raking the ripples out of the gravel, wearing: a baize apron}
      - {at: "12:00", days: [tue, sat], in: orangery, doing: pollinating with a feather, secret: true,
        wearing: "felt slippers, for the lilies"}
      - {at: "14:00", in: garden, doing: clipping the yew as if it had spoken, wearing: a baize apron}
      - {at: "22:00", in: scullery, doing: asleep among the boots, asleep: true, wearing: a potato sack}
    greeting: [Sprake. You're on the gravel., You're on it again.]
    unknown: ["Does it grow? Then no.", Couldn't tell you.]
    topics:
      - about: [wreath, funeral, jennet, gault, lender, sallow]
        words: [lilies]
        say: >-
          Sixty of my lilies, for the Reeve to put his name on. Cut them Wednesday, she says, they'll be
          wanted for Miss Marrable. And the woman not so much as damp till Saturday.
        tells: clue-lilies
      - about: [boats, orangery]
        say: >-
          I'd eleven orange trees in there. Ask me where they went. Ask me what needs forty-four feet and
          never flowers.
      - about: patty
        words: [violets]
        say: >-
          Violets all year round. And one bunch goes down the hill every winter and I never get the vase back.

  tolliver:
    name: Tolliver
    stranger: butler with a broken nose
    role: Mrs Gault's butler
    aliases: [butler]
    pronouns: he
    health: 10
    stats: {Back: 2}
    stubborn: 2
    abilities: straight-left
    fights: {role: duellist, damage: 2, courage: bold, backs: gault}
    defeat:
      means: spared
      in: crescent
      text: You come round on a bench in the Crescent. Your hat has been brushed.
    personality: {openness: -1, conscientiousness: 2, extraversion: -1, agreeableness: 1, neuroticism: -2}
    regards: {gault: {liking: 90, trust: 80, debt: 5}, dray: {liking: -40}}
    thoughts:
      - {text: "Where does Madam go, once a year, that ruins her shoes?", kind: question, answer: gault-patty}
      - {text: I should like Madam to have one night's sleep., until: {flag: gault-relents}}
    description: >-
      He went forty rounds with the Bristol Chicken, and now carries a tray as though it might counter.
    manner: Perfectly correct, through what is left of his nose.
    routine:
      - at: "6:00"
        in: drawing-room
        spot: by the study door
        doing: winding the barometer's hand back to Fair
        wearing: a green baize apron
      - {at: "13:00", days: [wed, sun], in: last-word, doing: refereeing something,
        wearing: shirtsleeves and a belcher}
      - {at: "16:00", in: drawing-room, spot: by the study door, doing: standing like a wardrobe,
        wearing: a tail coat let out at the shoulders}
      - {at: "23:30", in: drawing-room, doing: asleep on a hard chair, asleep: true,
        wearing: his waistcoat undone by one button}
    greeting: [Tolliver. If you would care to drip just here., You are expected. It was not said by whom.]
    unknown: [I could not take it upon myself., I was hit a good deal at one time.]
    topics:
      - about: gault
        say: >-
          Madam found me in a ditch and asked if I could polish. I should be sorry to have to lay anyone out
          on her carpet.
      - {about: [study, deed], say: The study is not shown. I have the key and a long reach.}
