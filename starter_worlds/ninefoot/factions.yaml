factions:
  court:
    name: the Court of Sewers
    aliases: [sewers]
    about: Governs Ninefoot, keeps the wall, and would like it all in writing.
    known: true
    leader: bunce
    territory: [sewers-hall, sewer-street, lock-up, dike-office, bankers-camp]
    relations: {slodgers: -40, mutual: 10}
    goals:
      - id: report
        text: Appoint a subcommittee on the sinking.
        turns: 4
        when: {flag: gate-shut}
        news: The Court of Sewers has appointed a subcommittee to find out where the last one went.
    petitions:
      - for: [adjournment, delay, time]
        cost: 2
        when: {flag: gate-shut}
        say: The motion will lie on the table. It is what the table is for.
        then: {delay: {front: clearance, by: 6}}
      - for: [release, sim, prisoner]
        cost: 2
        when: [{flag: gate-shut}, {not: {flag: sim-free}}]
        say: The Slodger may go. He was beginning to be a precedent.
        then: {set: sim-free, learn: [sim, lock-up]}

  mutual:
    name: the Upland Mutual
    aliases: [mutual]
    about: Insures everything in the county, and dislikes surprises more than it dislikes sin.
    leader: ibbot
    territory: [assurance-hall, crescent, hundred-steps]
    resources: 10
    relations: {company: -30}
    goals:
      - id: audit
        text: Audit the Salt Company.
        turns: 5
        when: {flag: gate-shut}
        news: The Upland Mutual has raised the Salt Company's premium and will not say why.
    petitions:
      - for: [guarantee, insurance, cover]
        cost: 3
        when: {flag: engine-stopped}
        say: On your word, then, and at a shocking premium. The Court shall have our guarantee.
        then: {set: guaranteed}
      - for: [wall, grant, repairs]
        cost: 3
        when: {flag: gate-shut}
        say: A wall is cheaper than a claim. I shall send two hundred tons of clay.
        then: {delay: {front: subsidence, by: 6}}

  company:
    name: the Salt Company
    aliases: [company, upland salt company]
    about: Boils brine in the marsh, keeps the bailiffs in work, and has an owner whom nobody has met.
    leader: strake
    territory: [pans-gate, pan-house, tally-office, engine-house, salt-store, hulk, gallery]
    closed: salt-store
    resources: 8
    relations: {slodgers: -60}
    goals:
      - id: second-shift
        text: Put on a night shift.
        turns: 4
        when: [{flag: gate-shut}, {not: {flag: engine-stopped}}]
        front: subsidence
        news: The Salt Company has put on a night shift.
      - id: buy-votes
        text: Dine the Commissioners.
        turns: 3
        secret: true
        when: {flag: gate-shut}
        front: clearance
    petitions:
      - for: [tour, visit, pass]
        cost: 1
        say: Visitors will keep to the gangway and be fined on leaving.
        then: {set: works-leave, unlock: works-gate}

  slodgers:
    name: the Slodgers
    aliases: [slodgers, marsh folk]
    about: Sixty-one eel catchers on stilts, who get the blame.
    leader: yaxley
    territory: [slodge, holt, eel-sets, drove, decoy]
    standing: -10
    resources: 4
    goals:
      - id: new-sets
        text: Move the eel traps upstream.
        turns: 5
        news: The Slodgers have moved their traps again and are running out of stream.
    petitions:
      - for: [punts, willow, mattresses, wall, help]
        cost: 3
        when: [{flag: gate-shut}, {not: {flag: slodgers-coming}}]
        say: We'll mend your wall. It'll be something to bring up for the next three hundred years.
        then: {set: slodgers-coming}

titles:
  gate-shutter:
    name: the Marrable Who Shut It
    when: {flag: gate-shut}
    among: [town-talk, wall-talk]
    liking: 10
    prices: -10

  bishop-bane:
    name: Dissenter
    when: {completed: the-bishop}
    among: slodgers
    trust: 20
    prices: -20
    greeting: Here's the one that unfrocked the Bishop.

communities:
  town-talk:
    name: the Saucer
    zones: [barge-stairs, market, inn, chapel, churchyard, dike-office, forge, wringers-row, wash-house,
      fitch-house, sewer-street, sewers-hall, printshop, apothecary, lock-up]
    talks_to: {wall-talk: 2 hours, staithe-talk: 4 hours}

  wall-talk: {name: the wall, zones: [sea-wall, gatehouse, mill, boat-shed, hard, elbow, bankers-camp]}
  staithe-talk:
    name: the Staithes
    zones: [towpath, staithe, chandlery, pawnshop, last-word, ropewalk, boatyard, hulk]

  hill-talk:
    name: Highstand
    zones: [crescent, assurance-hall, benevolent-hall, garden, drawing-room, scullery, stannard-hall,
      chambers]
    talks_to: {town-talk: 1 day}

  marsh-talk: {name: the marsh, zones: [holt, slodge, eel-sets], insular: true}

  works-talk:
    name: the works
    zones: [pan-house, tally-office, engine-house]
    talks_to: {staithe-talk: 8 hours}
