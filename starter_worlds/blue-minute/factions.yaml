titles:
  fair-dealer:
    name: Friend to the Society
    when: {completed: clear-idris}
    among: society
    trust: 25
    greeting: There's a seat by the fire for you, any night.

factions:
  company:
    name: the Gas Company
    aliases: [company, directors]
    about: Lights the town, pays ten per cent, and would like this over by Thursday.
    known: true
    leader: tench
    territory: [works-gate, counting-house, governor-house]
    resources: 9
    relations: {society: -55}
    goals:
      - id: tidy
        text: Put the works in order before the jury views it.
        turns: 2
        news: The Gas Company has ordered six buckets of limewash.
    petitions: [{for: [chart, records], cost: 2, say: Take it. It is only a line., then: {give: chart}}]

  society:
    name: the Stokers' Society
    aliases: [society, union, stokers]
    about: Ninety men, a burial fund and a banner. Their secretary is in the cells.
    leader: harbottle
    territory: [retort-house, tavern, tenter-court]
    resources: 3
    goals:
      - id: counsel
        text: Raise five guineas for a barrister.
        turns: 3
        cost: 1
        news: The Stokers' Society has pawned its banner.
    petitions:
      - for: [witness, witnesses]
        cost: 2
        say: Cobbold was in the Lime Sieve from eight until gone nine. Ten men will swear it.
        then: {believe: gate-unwatched}
