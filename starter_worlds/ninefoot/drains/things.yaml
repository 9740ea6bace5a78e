things:
  level-book:
    name: level book
    aliases: [field book, figures]
    in: pym
    is: paper
    weight: 0
    description: Four hundred readings and no blots.
    text: >-
      Plumb Market, minus 11¼ in. Wringers' Row, minus 10. The Elbow, minus 11. Highstand, nil. A trough,
      narrow and straight, pointing at the Company's engine. Ground does not do this unless something is being
      taken out.
    actions:
      - verb: [lodge, file, submit]
        once: true
        suggest: true
        when: [{flag: measured}, {has: level-book}, {not: {flag: figures-lodged}}, {at: dike-office}]
        text: It lies in the clerk's tray, looking like the end of the matter.
        then: {set: figures-lodged}
      - {verb: take, suggest: true, when: [{flag: first-sitting}, {not: {has: level-book}}]}

  bullseye:
    name: surveyor's lamp
    aliases: [lamp]
    lit: true
    weight: 0
    description: The wick is trimmed to three sixteenths.

  clog:
    name: child's clog
    aliases: [clog, shoe]
    in: thole-cottage
    is: wood
    weight: 0
    hidden:
      behind: mud
      found: At the foot of the ladder, under an inch of crust, is a clog that would fit in your palm.
    description: A right. D.T. is burnt into the heel.
    actions: {verb: take, then: {learn: patty}}

  salt-lump:
    name: lump of rock salt
    aliases: [rock salt, lump]
    in: hollow
    description: Pink, and licked smooth on one side. On the other is a piece of somebody's cellar floor.
    actions: {verb: [take, examine], then: {believe: brine-sinks}}

  eel-lamp:
    name: eel-oil lamp
    aliases: [lamp]
    in: grig
    price: 2
    lit: false
    description: It gives a good light, and nobody will ever follow you closely.

  ring:
    name: wedding ring
    aliases: [ring]
    in: five-ways
    price: 16
    weight: 0
    is: metal
    hidden: {behind: stair, found: Something winks in the angle of the stair.}
    description: Engraved TILL WATER DO US PART. It has been down here too long to be anybody's.
