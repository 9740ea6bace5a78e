# A court story. Three debts must be paid, and each can be paid in several ways: see peyrona, guiraud and ermessen in people/.
# A payment sets one of the flags silver-paid, road-paid and blood-paid. A shabby one also counts a `stain`.
# Before them come the small debts (small-debts.yaml), and after them a fourth that nobody expects (fourth-hand.yaml).
title: No Earth for a Debtor
order: 8
premise: >-
  In Orrac the dead may not be buried while they owe, and no heir may rule until the dead are buried. The Count has
  died owing silver, a pilgrimage and a life. You are his executor.
opening: |-
  Count Centule died on Sunday, and named you to close his accounts. On Monday six men lifted him. They had gone four paces when three people stepped out of the crowd, and each laid a hand on the coffin.

  The six set him down. That is the Custom: no earth for a debtor. If one hand is still there at sunset on Wednesday he goes in the ditch, and his daughter, who is thirteen, is nobody's daughter.

  There were nine marks in the treasury, and you have them. It is August.
voice: >-
  A chronicle kept by someone who was there. A Pyrenean county in 1240. Plain declarative sentences, joined by and.
  Say who stood, who sat and who uncovered first. Feelings are not reported, only what was done and what it cost.
banned: [prithee, forsooth, thou, web of intrigue, game of thrones, pawn in]
music: folk
money: [mark, marks]
health_name: Blood
calendar: {time: "9:00", weekday: Monday}
weather: [clear, clear, clear, wind, cloud]
stats:
  - {name: Arm, for: force, about: the sword and the spade}
  - {name: Sleight, for: finesse, about: what is not seen done}
  - {name: Reckoning, for: wits, about: "sums, law and lies"}
  - {name: Bearing, for: charm, about: being heard in a hall}

phrases:
  - {verb: attempt, manner: challenge, pattern: "challenge|duel <target:person> [to <words>]"}
  - {verb: attempt, manner: forgive, pattern: "forgive|remit|cancel <target:thing>"}
  - {verb: attempt, manner: bury, pattern: "bury him|count|the_count|centule|count_centule"}
  - {verb: attempt, manner: mourn, pattern: "pay [my] [last] respects [to him|count|the_count]"}
  - {verb: attempt, manner: gather, pattern: "gather|pick|collect [some] [oak] galls"}
  - {verb: attempt, manner: bury, pattern: "lay him|count|the_count to rest"}

player:
  name: the executor
  stranger: Count's executor
  description: >-
    Nobody's kin, which is why he chose you. You have a good name, and have never had anything else to look after.
  in: hall
  stats: {Arm: 0, Sleight: 0, Reckoning: 1, Bearing: 0}
  coins: 9
  knows_of: [count, custom, debts, guiot, azalais, brunissen, odon, ermessen, peyrona, guiraud, treasury, kitchen]

# Each begins with a different favour to call in.
archetypes:
  steward:
    name: Steward
    about: You kept his table for twenty years. His daughter owes you a favour, concerning a broken window.
    stats: {Reckoning: 1, Bearing: 1}
    known_by: {azalais: {debt: 1, liking: 20}}
  knight:
    name: Landless knight
    about: You carried his banner. The Marshal owes you his life, and dislikes it.
    stats: {Arm: 2}
    health: 3
    gear: [sword, hauberk]
    known_by: {odon: {debt: 1, trust: 20}}
  go-between:
    name: Go-between
    about: You carried the letters that he did not sign. The drapers' clerk owes you for one that was never delivered.
    stats: {Sleight: 2, Bearing: 1}
    known_by: {jaufre: {debt: 1}}

topics:
  count: {name: Count Centule, aliases: [count, centule, dead man, her father, your father, old count]}
  custom: {name: the Custom, aliases: [law, burial, funeral, ditch, wednesday]}
  debts: {name: the debts, aliases: [debt, owed, owe, claim, terms, price, payment, creditors]}
  silver: {name: the debt of silver, aliases: [silver, loan, four hundred marks]}
  road: {name: the pilgrimage, aliases: [vow, compostela, leagues, saint james]}
  guiot: {name: Guiot, aliases: [hostage, hanging, hanged boy, son, boy, blood debt]}
  toll: {name: the bridge toll, aliases: [toll, tolls, arrears]}
  amends: {name: the halter, aliases: [amends, kneeling, kneel, apology, penance]}
  favours: {name: favours, aliases: [favour, influence, petition, honour]}

channels:
  feed:
    name: the Count's herald
    in: [bailey, market]
    style: A proclamation, beginning Hear, with every title given in full.
    never: Say that the Count is dead. Until he is buried he is indisposed.
    closings: [So it is cried and so let it be remembered., Let those who heard it tell those who did not.]
  board:
    name: porch board
    in: [church]
    style: A clerk's French and few words.
    notices:
      - {text: "Pray for Count Centule, who is detained. The crypt is closed for damp.", when: {not: {flag: borne}}}
      - Shells will not be given for journeys intended. Vows may be inspected by friends of the house.
      - Found in the alms box, a tally for twopence. The donor is asked to come and explain.

storyteller: {without: [runaway, corner], spare: [azalais, ermessen, peyrona, guiraud, odon, raimon]}
bounties_from: [crimes]
defeat: spared
