# A detective story. The case is in mystery.yaml, the lies are in people/ and the clocks are in story.yaml.
# The experiment that proves the hour, and what it costs, is in experiment.yaml.
title: The Blue Minute
order: 2
premise: >-
  A man fell dead across the lever that feeds every lamp in town, so nine thousand people know where they were
  when it happened. Only one of them will not say.
opening: >-
  At twenty to ten last night every gas flame in Stannow sank to a blue bead, stayed so for a minute, and rose
  again.


  It rose because a stoker had broken into the governor house and dragged the Borough Gas Examiner off the
  lever. Edmund Loame had been struck once, from behind. No murder was ever better timed: the whole town
  looked at the clock.


  You are the coroner's officer. The inquest is on Thursday at eleven, and the police already have a man.
voice: >-
  Sober and close, like a deposition written by someone who cannot sleep. A northern gas town in November
  1886. Give the hour, the distance and the price. Notice hands. Pity shows only in what is counted. Never
  hint at who is lying.
banned: [elementary, the game is afoot, pea-souper, little did, the plot thickens]
music: dark
money: [shilling, shillings]
health_name: Constitution
calendar: {time: "16:30", weekday: Tuesday}
weather: [fog, fog, cloud, rain]
stats:
  - {name: Weight, for: force, about: doors and difficult men}
  - {name: Touch, for: finesse, about: locks and quiet feet}
  - {name: Method, for: wits, about: seeing what is there}
  - {name: Address, for: charm, about: being told things}
phrases:
  - {verb: attempt, manner: accuse, pattern: "accuse|charge|denounce <target:person> [of|for|with <words>]"}
  - verb: attempt
    manner: accuse
    pattern: accuse <target:person> of [the] murder|murdering|killing [loame|edmund]
  - {verb: bribe, pattern: give|pay|tip <target:person> <money>}

player:
  name: Orrell
  stranger: coroner's officer
  description: A black ulster, a pencil on a string, and boots that have been resoled at the county's expense.
  in: governor-house
  stats: {Weight: 0, Touch: 0, Method: 1, Address: 0}
  coins: 12
  knows_of: [loame, minute, ferrar, bulmer, inquest]

archetypes:
  copyist:
    name: Deposition clerk
    about: Twelve years of taking down evidence. You can hear a sentence that has been rehearsed.
    stats: {Method: 1, Address: 1}
    rolls: {persuade: 1}

  turnkey:
    name: Prison officer
    about: You have walked six people to the shed, and have doubts about the fourth.
    stats: {Weight: 2}
    health: 2
    rolls: {intimidate: 1}

  bailiff:
    name: Bailiff's runner
    about: You know how to be in a house by the time that its owner gets home.
    stats: {Touch: 2}
    gear: skeleton-keys

law: {name: the borough police, jail: lock-up}

channels:
  feed:
    name: the Evening Argus
    in: [parade, station-yard]
    style: A provincial newspaper, long-winded and sure of the verdict.
    never: Criticise the Gas Company, which advertises.
    closings:
      - Further particulars will appear in our late edition.
      - The Argus is one halfpenny at all stands.
  board:
    name: police notice board
    in: [parade]
    style: Official, with the reward in figures.
    notices:
      - INQUEST on Edmund Loame, Thursday at eleven, over the Corn Exchange. Witnesses will attend sober.
      - The Gas Company offers 5 pounds for information confirming the guilt of the person in custody.
      - Persons who saw the lamps go blue need not call at the station to say so. Enough have.

storyteller: {stock: false}
bounties_from: [crimes]

topics:
  loame:
    name: Edmund Loame
    aliases: [loame, edmund, examiner, gas examiner, victim, dead man, murder, killing]
  minute: {name: the Blue Minute, aliases: [twenty to ten, alibi, last night, monday night, that night]}
  earlier:
    name: the hour of half past eight
    aliases: [half past eight, half eight, earlier, before nine, time of death]
  inquest: {name: the inquest, aliases: [verdict, jury, thursday, case]}
  infants: {name: the eleven children, aliases: [children, infants, babies, deaths, bronchitis]}
  water-gas: {name: water gas, aliases: [gas, new gas, new process, poison, carbonic oxide]}
  sugar: {name: loaf sugar, aliases: [sugar, sugarloaf, sugar loaf, syrup]}
  lecture: {name: the lecture, aliases: [lantern lecture]}
  hospital: {name: the children's hospital, aliases: [hospital]}
