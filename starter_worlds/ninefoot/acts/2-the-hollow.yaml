# Sunday and Monday. What is Ninefoot standing on? The proof is got, and is sold by the one honest clerk.
bounties:
  why-sinking: &why-sinking
    name: Eleven inches
    giver: jennet
    main: true
    when:
      - {flag: tide-held}
      - {flag: jennet-free}
      - {not: {all: [{flag: first-sitting}, {flag: engine-stopped}]}}
    briefing: >-
      The Lady Day tide is five inches more than that one, and I've only the one headstone. Something is
      letting this town down, Kit, and I don't mean morally. Miss Pym was measuring it when she went down the
      wash-house drain. Find her, find what it is, and have it stopped.
    objective: Find out why the town is sinking, and stop it.
    stages:
      - objective: Follow the surveyor down the wash-house drain.
        at: five-ways
        done: {any: [{visited: old-market}, {at: five-ways}]}
      - objective: Follow the chalk arrows, and talk to Miss Pym.
        at: old-sock
        done: {flag: pym-met}
        lead: The chalk arrows in the drains are Miss Pym's.
      - objective: Get Miss Pym's spirit level out of pawn at Uncle's.
        at: pawnshop
        wait_until: "8:00"
        done: {any: [{has: level}, {flag: pym-ready}]}
        lead: Uncle gives credit, and there is a short way to her shop east of Five Ways.
      - {objective: Give Miss Pym her level., at: old-sock, done: {flag: pym-ready}}
      - objective: Go west from Five Ways, and down beside the pipe.
        at: gallery
        done: {any: [{at: gallery}, {flag: measured}]}
      - {objective: Measure the pillars under the pipe gallery., at: hollow, done: {flag: measured}}
      - objective: Find another way out of the Hollow.
        at: hollow
        done: {flag: raft-launched}
        lead: A door will float.
      - {objective: Cross the lake and climb out., at: lost-cellar, done: {at: lost-cellar}}
      - objective: Lodge the level book in the clerk's tray at the Dike Office.
        at: dike-office
        done: {flag: figures-lodged}
      - objective: Address the Commissioners in Sewers Hall. They sit from Monday, nine till six.
        at: sewers-hall
        wait_until: "9:00"
        done: {flag: first-sitting}
      - objective: Get into the salt works, beyond Sweet Mere, and stop the engine yourself.
        at: engine-house
        done: {flag: engine-stopped}
        lead: There is a ladder at the end of the pipe gallery, and the engineer has a conscience.
    done: [{flag: first-sitting}, {flag: engine-stopped}]
    conclusion: >-
      Salt. We've been sold by the spoonful. And Wystan Fitch, that I taught to swim. Have a peppermint, and
      then I've a list for you.
    reward: 10
    on_accept: {learn: [sinking, pym, wash-house]}

  why-sinking-for-dorcas:
    <<: *why-sinking
    giver: dorcas
    when:
      - {flag: tide-held}
      - {dead: jennet}
      - {not: {all: [{flag: first-sitting}, {flag: engine-stopped}]}}
    briefing: >-
      We'll not get through another like that, and we're still going down. Miss Pym knew why, and she went
      down the wash-house drain. Find her, love, and whatever it is, have it stopped.
    conclusion: Salt. And me putting it on everything.

facts:
  pillars-failing:
    text: Eight pillars of salt are holding up Ninefoot, and Miss Pym's level book proves it.
    about: [hollow, level-book]
    secrecy: private
    weight: 40

  fitch-sold:
    text: Wystan Fitch took Miss Pym's figures to Crake, to keep the roof on his mother's house.
    about: [fitch, level-book]
    shames: fitch
    secrecy: secret
    known_by: [fitch, crake]
    confession: He had the ladder up against her slates. I'm sorry. I'm so sorry.
    weight: 50

zones:
  lost-cellar:
    name: the island
    aliases: [lost cellar, grig's cellar]
    district: under
    light: dim
    room: cave
    ambience: ambience.cave
    description: >-
      A whole brick cellar has come down through the roof and is standing in the lake, the right way up, with
      its barrels still on their stillage. The steps go up as they always did, and then there is a long piece
      of root, and then a line of firelight round a hatch.
    brief: A cellar on an island.
    details:
      - A tap drips beer into the brine.
      - Somebody overhead clears his throat and turns a page.
      - The lake laps at the coal hole.
    scenery:
      barrels, stillage, tap, beer: Thirty-two years in the wood. It has gone past being beer and is resting.
      steps, root, hatch, firelight: It would bear a careful person, going up.
      lake, bricks, roof: It has been a very gentle sort of disaster. Not a jar is broken.
    exits: {up: {to: old-sock, minutes: 10, one_way: true}}

things:
  pillars:
    name: salt pillars
    aliases: [pillars, pillar, salt, measurements, readings]
    number: many
    in: hollow
    is: scenery
    description:
      - text: You count nine. There are stumps of about forty. The Court would want them measured.
        when: {not: {flag: measured}}
      - {text: Eight., when: {flag: measured}}
    actions:
      verb: [measure, survey, count, level, take]
      instead: true
      once: true
      suggest: true
      when: {flag: pym-ready}
      otherwise: It would take a surveyor, and a surveyor's level.
      minutes: 40
      sound: far.stones
      text: >-
        You hold the end of the tape, nine times, and the figures go into the book. The ninth pillar is as
        thick as a bedpost. As you take the tape off it, it says tick, and lies down, and forty yards of roof
        come after it with a noise that you feel in your socks. When the dust thins there is no way back up,
        and somebody's cellar door is floating in toward you across the lake.
      then:
        - {set: measured}
        - {believe: brine-sinks}
        - {believe: pillars-failing}
        - {move: {what: raft, to: hollow}}
        - {say: {who: pym, text: Eight. I shall have to alter it., emotion: afraid}}

  raft:
    name: cellar door
    aliases: [door, raft]
    is: scenery
    description: Oak, and floating very high in the brine. It says MIND YOUR HEAD. You could launch it.
    actions:
      verb: [launch, paddle, board, ride, row, push, climb, take, sail, sit, stand]
      instead: true
      once: true
      suggest: true
      sound: splash
      text: >-
        It bears. You reflect that you now own a boat. Far out to the north, where the door came from, there
        is a thread of firelight in the roof.
      then: {set: raft-launched, learn: lost-cellar}

  tray:
    name: clerk's tray
    aliases: [tray, in tray]
    in: dike-office
    is: scenery
    description: PAPERS FOR THE COURT, TO BE LODGED WITH THE CLERK BEFOREHAND. It has a snail in it.
    actions:
      verb: [put, lodge, leave, file]
      with: level-book
      instead: true
      once: true
      when: {flag: measured}
      otherwise: The book is not closed. Miss Pym would never forgive you.
      text: It lies there looking like the end of the matter. There is a receipt, in a shaky hand.
      then: {set: figures-lodged}

  summons:
    name: the Court's summons
    aliases: [summons]
    is: paper
    weight: 0
    description: It has the Court's seal, which shows a plug.
    text: >-
      To the proprietor of the Upland Salt Company, whoever that may be. You are to attend and be asked about
      it. The bearer may go anywhere, including up.

events:
  jennet-wants-to-know:
    when: [{with: jennet}, {at: inn}, {flag: tide-held}, {not: {flag: first-sitting}}]
    then: {offer_job: why-sinking}

  pym-states-her-needs:
    when: [{with: pym}, {at: old-sock}]
    then:
      - {learn: [pym, level, pawnshop, crabb, gallery]}
      - say:
          who: pym
          text: >-
            Hepzibah Pym, and no, I was awake. I have four hundred readings, and they prove nothing until I
            have measured what is underneath. For that I need my level, which the bailiffs have pawned at
            Uncle's. Bring it, and I will show you what you are standing on. That is Mr Grig. He lives here.
      - {set: pym-met}
      - {move: {what: level, to: crabb}}
      - {journal: {title: Eleven inches, note: "Miss Pym needs her spirit level, which is at Uncle's."}}

  pym-has-her-level:
    when: [{flag: pym-met}, {has: {thing: level, who: pym}}]
    then:
      - {set: pym-ready}
      - say:
          who: pym
          text: West from Five Ways, and down beside the pipe. You carry the book and the lamp. I may scream.
      - {give: level-book}
      - {give: bullseye}
      - {believe: clue-levels}
      - {recruit: pym}
      - {learn: [gallery, brine]}

  out-through-the-cellar:
    when: [{flag: raft-launched}, {at: lost-cellar}]
    then:
      - {if: {when: {not: {has: level-book}}, then: {give: level-book}}}
      - {experience: {amount: 3, why: you got out of the Hollow}}
      - {learn: [dike-office, fitch, sewers-hall, motion]}
      - say:
          who: pym
          text: >-
            Papers must be lodged with the clerk before the Court will hear them. That is Mr Fitch, at the
            Dike Office. I would trust him to a sixteenth.
      - journal:
          title: Eleven inches
          note: >-
            The town stands on eight pillars of salt. The level book must be lodged at the Dike Office, and
            the Court addressed on Monday or after.

  the-clerk-is-handed-the-book:
    when: [{flag: measured}, {has: {thing: level-book, who: fitch}}, {not: {flag: figures-sold}}]
    then:
      - {say: {who: fitch, text: "To me? Oh. I wish you hadn't — yes. It'll be quite safe.", emotion: afraid}}
      - {set: figures-lodged}

  fitch-goes-to-the-hulk:
    when: {flag: figures-lodged}
    then:
      - {move: {what: level-book}}
      - {believe: {fact: pillars-failing, who: fitch}}
      - errand: {who: fitch, to: betray, whom: crake, fact: pillars-failing, after: 30 minutes}
      - later:
          after: 3 hours
          then:
            - {set: figures-sold}
            - {move: {what: level-book, to: cash-box}}
            - {appointment: {who: dray, in: sewers-hall, at: "9:00", lasts: 45 minutes, doing: yawning}}

  the-court-has-sat:
    when: {flag: first-sitting}
    then:
      - {give: summons}
      - {believe: fitch-sold}
      - {spread: {fact: brine-sinks, in: market}}
      - {learn: [hulk, crake, crescent, engine-house, duchess, lender]}
      - {regard: {who: pym, whom: fitch, trust: -90}}
      - {feel: {who: fitch, emotion: sad, strength: 90}}
      - {appointment: {who: fitch, in: sewer-street, lasts: 3 hours, doing: being sick behind a column}}
      - {later: {after: 39 hours, then: {set: vote-due}}}
      - journal:
          title: Eleven inches
          note: >-
            Fitch sold the level book to Crake, and the Court will do nothing about the engine. It will hear
            you once more, from the day after next. Its summons will get you up the Hundred Steps.

  fitch-owns-up:
    when: [{flag: first-sitting}, {with: fitch}, {not: {flag: case-proved}}]
    then:
      - say:
          who: fitch
          emotion: sad
          text: >-
            He said he'd have Mother's roof off. So I took it to the hulk, and he put it in his cash box, and
            he's having the roof off anyway. I did make a copy. I can't help it. It's in her cushion,
            and she won't part with it till somebody's seen the bailiffs off.
      - {offer_job: hold-number-nine}

  hurrell-saw-you:
    when: [{flag: engine-stopped}, {not: {flag: gault-relents}}]
    then:
      errand:
        who: hurrell
        to: bargain
        coins: 6
        after: 1 hour
        say: Know who stopped engine. Captain doesn't. Sixpence, or he does. Can't stop long.
        then:
          later:
            after: 1 hour
            then:
              if:
                when: {not: {flag: hurrell-paid}}
                then:
                  - {learn: strake}
                  - {errand: {who: hurrell, to: betray, whom: strake}}
                  - errand:
                      who: strake
                      to: avenge
                      after: 12 hours
                      say: Hurrell has peached! You scuttled my engine! That is four thousand pounds, or you!

  hurrell-is-squared:
    when: [{flag: engine-stopped}, {did: {verb: give, target: hurrell}}]
    then: {set: hurrell-paid}
