people:
  pym:
    name: Hepzibah Pym
    stranger: muddy woman in spectacles
    role: Surveyor to the Court of Sewers
    aliases: [surveyor, miss pym, level woman]
    is: protected
    pronouns: she
    faction: court
    health: 6
    stats: {Head: 2}
    personality: {openness: 2, conscientiousness: 2, extraversion: -1, agreeableness: 0, neuroticism: 1}
    regards: {fitch: {trust: 60, liking: 30}, caper: {liking: -60}, suddaby: {debt: 2}, grig: {debt: 1}}
    thoughts:
      - {text: "How much is left under the market?", kind: question, until: {flag: measured}}
      - {text: I will have my figures read into the minutes., until: {flag: case-proved}}
    description: >-
      Thirty, shoeless, and mended at the spectacles with thread. Being hunted has not upset her nearly so
      much as being rounded up to the nearest foot.
    manner: Precise to the quarter inch. Corrects her own figures in the middle of a scream.
    wants: [to be believed, her level back]
    companion:
      welcome: Very well. I take a pace of twenty-seven inches, if you would match it.
      farewell: I find that I have been out in my estimate of you.
      approves: [help, persuade]
      objects: [killing, deceive, bribe]
      banter:
        - {about: gallery, say: Twenty-two inches bore. I wish that I did not admire it.}
        - {about: lost-cellar, say: It is perfectly level. That is the first thing in Ninefoot that has been.}
        - {about: duchess, say: So that is where my eleven inches went.}
    routine:
      - {at: "6:00", in: old-sock, doing: checking a column of figures for the ninth time, secret: true,
        wearing: a muddy habit and no shoes}
      - {at: "23:30", in: old-sock, doing: asleep exactly parallel to the bar, asleep: true, secret: true,
        wearing: Grig's other coat}
    greeting:
      - Pym. Surveyor. If you are from Mr Crake, I have a tripod. You're not? Then would you hold this end?
      - You are a quarter of an inch lower than when we last spoke.
    unknown: [I haven't measured it., I should only be estimating.]
    actions:
      {verb: give, with: level, once: true, suggest: true, text: She breathes on the brass.}
    topics:
      - about: [sinking, brine, level-book]
        again: Eleven and a quarter. It may be eleven and three eighths by now.
        say: >-
          Eleven and a quarter inches in two years, in a trough, and the trough runs dead straight from the
          market to the Company's chimney. Something has been laid west of Five Ways, and I mean to measure
          what is under it.
        tells: clue-levels
        then: {learn: [gallery, brine, duchess]}
      - about: [hollow, gallery]
        say: >-
          I dropped a stone down beside that pipe and counted three. I have been trying ever since to make it
          two.
      - about: [crake, caper, level]
        say: >-
          They took my level. It was my father's. I expect that it has been pawned by someone who thinks it is
          a telescope.
        then: {learn: pawnshop}
      - about: digging
        say: >-
          To lower the wall so far by digging would take four hundred Slodgers nineteen years. There are
          sixty-one.
      - {about: fitch, when: {flag: first-sitting}, say: I was out by the whole length of him., emotion: sad}
      - {about: fitch, say: He holds a staff very nearly upright. I have often thought of it., emotion: warm}

  grig:
    name: Ptolemy Grig
    stranger: pale old man with a tankard
    role: the last inhabitant of Old Ninefoot
    aliases: [tosher, hermit]
    pronouns: he
    voice: old
    merchant: true
    coins: 22
    personality: {openness: -2, conscientiousness: 0, extraversion: 0, agreeableness: 2, neuroticism: -2}
    regards: {dorcas: {liking: 40, debt: 4}, pym: {liking: 50}}
    thoughts:
      - {text: "Where has my cellar got to?", kind: question, until: {visited: lost-cellar}}
      - text: I should like the thumping to stop, so that I can finish my drink.
        until: {flag: engine-stopped}
    description: >-
      White as celery. He had not finished his drink when the town moved upstairs, and did not see why he
      should be rushed.
    manner: A comfortable regular. Thinks of the upper town as a passing fashion.
    routine:
      - {at: "6:00", in: old-market, doing: trimming the street lamp,
        wearing: the fashion of thirty-two years ago}
      - {at: "8:00", days: [thu, sat], in: five-ways, doing: doing his shopping under the market grating,
        wearing: a hat that came down a grating}
      - {at: "10:00", in: old-sock, spot: on the settle, doing: making a pint last,
        wearing: the fashion of thirty-two years ago}
      - {at: "23:30", in: old-sock, doing: asleep on the bar, asleep: true, wearing: a bar towel}
    greeting: ["Grig. You'll be from upstairs. Is that still going on?", "Usual?"]
    unknown: [That'll be an upstairs thing., It's not come down yet.]
    topics:
      - about: [lost-cellar, hollow]
        when: {visited: lost-cellar}
        say: So that's where it went. You didn't happen to turn the tap off?
      - about: [patty, gault, high-mark, thole, thole-cottage]
        say: >-
          Patty Thole comes down once a year, in grey silk, and stands outside the old house. Never goes in.
          They call her Mrs Gault upstairs, I believe. The little lad's other clog is in there yet.
        tells: clue-grig
        then: {learn: [patty, thole-cottage, clog]}
      - about: [sinking, brine, gallery]
        say: >-
          Men came through with a pipe, two years back. Never bought a drink. It's been thump, thump ever
          since, and my cellar's gone. I don't mean flooded. I opened the door and it had gone.
        tells: clue-pipe
        then: {learn: gallery}
      - {about: pym, say: Nice to have a lodger. She's told me how far down I am.}
      - {about: dorcas, say: I've had her crumbs thirty-two years. She's going heavier on the pepper.}

  rats:
    name: drain rats
    aliases: [rats, rat]
    number: many
    pronouns: they
    is: vermin
    health: 4
    fights: {role: beast, damage: 1, courage: timid}
    description: Sleek, civic and about forty.
    defeat: {means: spared, in: wash-house, text: Bet Suddaby gets you out with the copper stick.}

  pipeman:
    name: the Company's pipeman
    aliases: [pipeman, watchman]
    pronouns: he
    faction: company
    is: outlaw
    health: 6
    coins: 4
    fights: {role: brawler, damage: 2}
    description: He is paid to see that nobody finds out what he is guarding. He has not found out himself.
    defeat:
      means: robbed
      in: great-drain
      text: You wake on the footway, some way downstream of your money.
