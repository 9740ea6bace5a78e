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
        - about: five-ways
          say: Five ways, and four of them are wrong by varying amounts.
        - about: hollow
          say: I should like to say that it is beautiful. I should like to say it from farther off.
        - about: market
          say: It has gone another eighth. Nobody has even moved the eels.
        - about: fitch
          when: {not: {flag: first-sitting}}
          say: Good day, Mr Fitch. You have ink on your — yes. It suits you.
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
        words: [did you find, found out, discover, discovered, your findings]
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
      - words: [shoes, stockings, barefoot, feet]
        say: In the tent, side by side. There was time for the shoes or the readings.
      - words: [how long down here, how long have you, been hiding, hiding]
        say: >-
          Nine days and five hours when I last wound my watch. I have surveyed the room eleven times. It is a
          comfort to be right about something.
      - words: [eating, eat, food, pie]
        say: >-
          A pie comes down the grating on Tuesdays. I divide it into sevenths, which is not easy with a pie.
      - about: crake
        words: [after you, chasing, hunted, want you]
        say: >-
          Because my line points at somebody. They might have burned the figures and left it there, but I had
          been heard to say that I could do them again.
      - about: level
        words: [what is a spirit level, what's a spirit level, does it do, why do you need]
        say: A telescope with a bubble. It tells you what is truly flat, whatever the Court has resolved.
      - words: [your father, your family]
        say: He levelled the canal. Forty miles, and out by an inch, and he never got over the inch.
      - words: [come back up, come up, go home, go back, come out]
        say: With the measurement, yes. Without it I am only a woman with no shoes who has a feeling.
      - about: hollow
        words: [dangerous, safe, collapse, collapses, cave in]
        say: It might stand for a year or until Thursday. I dislike a range of that size more than I can say.
      - about: grig
        say: He has been a perfect host. He has not asked me one question, including who I am.
      - about: sallow
        say: He read the first page, said that it would be looked into, and opened the stove.
      - words: [arrows, chalk]
        say: Mine. Every twenty yards. I thought that if I were found dead, it should at least be easy.
      - words: [spectacles, glasses, tripod]
        say: >-
          They met Mr Caper's elbow. Then Mr Caper met the tripod. I regret the tripod, it was true to a
          minute of arc.
      - about: lender
        words: [who owns, owner, behind it]
        say: >-
          I do not know. It is somebody who can read a level, for the pipe is laid exactly where I should have
          laid it, if I were wicked.
      - about: jennet
        say: Her tide log is the only honest set of figures in the town. I have read it for pleasure.
      - about: duchess
        say: Ninety gallons a stroke. I have been lying here converting it into inches of Ninefoot.
      - about: [motion, sewers-hall]
        say: >-
          They propose to abandon the town without knowing how far down it is. It is the slovenliness that I
          mind.
      - about: gault
        say: >-
          She asked for a copy of my levels, two years ago, and understood them. I was so pleased at the time.
      - about: [crabb, pawnshop]
        say: >-
          On Coal Staithe. There is a way from Five Ways, eastward, that comes up behind her clock. I was not
          meant to have surveyed it.
      - about: pillars
        words: pillars
        say: Rock salt, left standing by accident. One would want forty. I am afraid to say how many I expect.
      - words: [looking for you, worried about you, searching for you, missed]
        say: Are they? How very kind. How many, roughly?
      - about: level
        words: [do you need, can I do, how can I help]
        when: {not: {flag: pym-ready}}
        say: My level. It is at the pawnshop on Coal Staithe, and without it I am merely somebody in a hole.
      - about: crake
        words: who sent
        say: >-
          Mr Crake, who was sent by Mr Dray, who was sent. I have three points on the line, and should like a
          fourth.
      - words: [be saved, save the town, any hope, too late]
        say: >-
          If what is being taken is no longer taken, what is left may do. I have never been so vague in my
          life.
    says:
      noted:
        - I shall put that down as unconfirmed.
        - To what tolerance?
      will-not-ask: I am afraid that is outside my limits.
      self: I find out how high things are. It is not usually resented.
      how: Nine days damp, and down three pounds. Three and a quarter.
      no-more: Anything further would be extrapolation.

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
      - words: [live down here, down here, why stay, never left, come up]
        say: I'd a pint on. Then they put a floor over, and it seemed rude to knock.
      - words: [you eat, food, live on]
        say: What comes down. Market days it's very good. I had most of a wedding once.
      - words: [tankard, pint, drinking, beer]
        say: Same one. I've got it down to about there. You don't want to rush the last inch.
      - words: [lonely, alone, company]
        say: I hear all the talk through the boards, and I never have to stand a round.
      - about: old-sock
        words: [this pub, pub called]
        say: The Sock. They've put Dry on the new one, which I call boasting.
      - words: [get out, way out, way up, exit]
        say: Back the way you came, by Five Ways. Or there's the ceiling, but that's Dorcas's.
      - about: rats
        words: rats
        say: They've their side and I've mine. Show them a light and walk as if you paid rates.
      - words: [lamp, street lamp]
        say: Somebody might be coming home.
    says:
      noted: That'll be upstairs. It'll pass.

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
