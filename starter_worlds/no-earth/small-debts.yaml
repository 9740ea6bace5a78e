# The first day's work. Four tradespeople owe one another in a ring, and one stick carried round it pays them all.
topics:
  small-debts: {name: the small debts, aliases: [small debts, small folk, tradesmen, five marks, ring]}

things:
  treasury-key:
    name: treasury key
    aliases: [key]
    is: metal
    description: It smells of onion.
  stick:
    name: hazel stick
    aliases: [stick, hazel, cook's tally]
    is: wood
    description:
      - Five notches, for five marks. Whoever is owed by the last to mark it may take it as paid.
      - {text: The miller has marked it., when: {flag: ring-miller}}
      - {text: So has the joiner., when: {flag: ring-joiner}}
      - {text: "So has the dyer, with a blue thumb.", when: {flag: ring-dyer}}

bounties:
  the-ring:
    name: Five marks
    giver: sibilla
    report: false
    briefing: >-
      The mill's through the market and east of the bridge. If he won't have the stick, ask who he owes, and go on until
      you find somebody who will.
    on_accept: [{give: stick}, {set: ring-begun}, {learn: [miller, mill, bridge]}]
    stages:
      - {objective: "Show the hazel stick to the miller, east of the bridge.", at: mill, done: {flag: ring-miller}}
      - {objective: "Show the stick to the joiner, off the market.", at: joinery, done: {flag: ring-joiner}}
      - {objective: "Show the stick to the dyer, off the market.", at: dye-yard, done: {flag: ring-dyer}}
    objective: Bring the stick back to the cook.
    done: {flag: small-paid}
