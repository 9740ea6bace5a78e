# A trading game. Four ports lie on a ring, each short of what the one before it makes (economy.yaml), and the
# radio gives notice of every change in price (story/feed.yaml).
title: Perishable Goods
order: 5
premise: >-
  The cargo is two hundred and six sleeping emigrants, the colony that ordered them does not exist, and the
  warehouse charges by the day. You have a tug, a hundred marks and ten days.
opening: >-
  The waybill said PERISHABLE, KEEP COLD, and you towed it for five months without looking inside. At
  Weighbridge the consignee refused delivery, so Customs opened the doors.
  Two hundred and six people, asleep, with tickets to a colony that nobody has built.
  Unclaimed freight is auctioned after ten days. The rule makes no exception for freight that breathes. One
  berth failed during the inspection, and the woman who was in it has been sitting on your mooring ever since.
voice: >-
  Patient and plain, like a good ship's log. Working people a long way apart, round a ringed planet. Give
  weights, hours and prices, and let feeling show through them. No aliens, no faster-than-light, no wonder
  that has not been paid for.
banned: [the void, vast expanse, hyperspace, a testament to]
music: synth
money: [mark, marks]
health_name: Condition
calendar: {time: "8:00", weekday: Monday}
stats:
  - {name: Haul, for: force, about: moving mass}
  - {name: Helm, for: finesse, about: close work}
  - {name: Reckoning, for: wits, about: orbits and small print}
  - {name: Dealing, for: charm, about: getting a price}
law: {name: Customs}
defeat: robbed
relics: false
storyteller: {from_day: 3, without: [runaway, go-between], spare: [mirren, ketch, verhoeven, rao]}
pronounce: {Verhoeven: Ver-hoo-ven, Quaye: Kway, Achterberg: Ak-ter-berg}

player:
  name: Ines Calloway
  stranger: tug skipper
  description: >-
    Owner and whole crew of the tug Forbearance. What you buy goes in her net, which takes about twelve loads.
  in: berth
  coins: 100
  can_carry: 125
  knows_of: [sleepers, bond-store, office, exchange, harriet, allotment, clinker, berth, ice-lane, long-way,
    green-lane, slag-lane, first-cargo]

topics:
  sleepers:
    name: the sleepers
    aliases: [cargo, emigrants, passengers, colonists]
  bond:
    name: the landing bond
    aliases: [bond, fee]
  tamar: {name: New Tamar, aliases: [colony, tamar, survey]}
  runs:
    name: the trade run
    aliases: [trade, trading, routes, route, profit]
  drought:
    name: the leak
    aliases: [drought, thirst]
  bees: {name: bees, aliases: [bee, hive, queen]}
  sale:
    name: the auction
    aliases: [sale, bidding]
  vote-talk:
    name: the vote
    aliases: [paragraph nine, voting]
  first-cargo:
    name: the first cargo
    aliases: [earlier cargoes, other cargoes, last cargo]

phrases:
  - {verb: go, pattern: "dock with|at <target>"}
  - {verb: go, pattern: "land|moor at|on <target>"}
  - {verb: attempt, manner: signal, pattern: "hail|signal|call|radio [the] wreck|diligence|due_diligence"}
  - {verb: attempt, manner: undock, pattern: "take|cast|lift off"}
  - {verb: attempt, manner: brew, pattern: "make|pour mirren|her|us|myself [a|some] [cup|pot|mug] [of] tea"}
  - {verb: attempt, manner: fill, pattern: "put|load|drop|tip [the|two] [blocks of] ice in|into <target>"}
