# Each prize is a roll. A poor one still gets it, or allows another try, and the price is paid in noise.
things:
  tins:
    name: pyramid of tins
    aliases: [tins, pyramid, tin, dog food, cans, display]
    in: co-op
    is: scenery
    description: Two hundred tins. They could be moved one at a time, by someone with steady hands.
    actions:
      verb: [move, unstack, take, shift, lift, clear, push]
      instead: true
      once: true
      suggest: true
      check: finesse
      minutes: 40
      sound: take.metal
      text: Tin by tin, onto your spread coat. Behind the hatch are two bags of oats.
      then: {gain: {thing: oats, count: 2}}
      cost: &clink {text: The last of it slips and rings., then: {count: {name: racket, by: 2}}}
      miss:
        text: One tin gets away and rolls the whole length of the shop.
        then: {count: {name: racket, by: 3}}

  hoist:
    name: bale
    aliases: [hoist, chain hoist, bale of felt]
    in: mill
    is: scenery
    description: It could be lowered. The chain has not been oiled since autumn.
    actions:
      - verb: &lower [lower, pull, take, use, cut, release]
        instead: true
        suggest: true
        when: [{flag: hoist-greased}, {not: {flag: bale-down}}]
        minutes: 20
        sound: drop.cloth
        text: It comes down like a cloud. Four good pieces have escaped the moth.
        then: &bale {gain: {thing: felt, count: 4}, set: bale-down}
      - verb: *lower
        instead: true
        suggest: true
        when: {not: {flag: bale-down}}
        otherwise: The rest is moth.
        check: force
        minutes: 20
        sound: chains
        text: You take the weight link by link. Four good pieces have escaped the moth.
        then: *bale
        cost: *clink
        miss: {text: The chain runs a yard and screams., then: {count: {name: racket, by: 3}}}

  float:
    name: milk float
    aliases: [float, bottles, battery, deck, crates]
    in: substation
    is: scenery
    description: >-
      The battery is under the deck, and the deck is under three hundred empty bottles. It could be unloaded.
    actions:
      verb: [unload, open, search, move, lift, clear, take]
      instead: true
      once: true
      suggest: true
      check: finesse
      minutes: 45
      sound: take.glass
      text: You stand the bottles in the snow in rows, and lift out the battery.
      then: {gain: {thing: battery, count: 1}}
      cost: *clink
      miss: {text: A crate goes over., then: {count: {name: racket, by: 3}}}

  rabbit:
    name: knitted rabbit
    aliases: [rabbit, toy]
    in: surgery
    hidden: {behind: toy box, found: He is underneath the tambourine. It takes you five minutes.}
    description: Someone has sewn him two hearing aids.

  bandstand:
    in: park
    is: scenery
    description: A decoy set here would draw the Audience from every road in Scarth.
    actions:
      verb: [set, wind, put, place, use, start]
      instead: true
      when: {has: decoy}
      otherwise: It wants a decoy, made at the school bench from a clock, a saucepan and wire.
      sound: machine.lever
      text: >-
        You wind it, and run a thread from the catch to the school roof. Kezia can pull it when the time
        comes.
      then: [{gain: {thing: decoy, count: -1}}, {set: decoy-set}]

  organ:
    aliases: [blower, pedal, pedals]
    in: chapel
    is: scenery
    description: >-
      The blower is electric. With power, and a hymn book on the bottom pedal, it would hold one note for
      days.
    actions:
      - verb: [play, start, connect, power, use, put, wire]
        text: You clip on the leads and lay a hymn book on the bottom pedal. The dust stands up off the pews.
        instead: true
        when: [{has: leads}, {has: power-pack}]
        otherwise: >-
          The keys go down with a small wooden cluck. The blower needs a power pack, and jump leads from the
          boat.
        suggest: true
        sound: machine.start
        then: {set: note-held}

  shotgun:
    aliases: [gun]
    in: mapp
    price: 5
    weapon: {damage: 6, kind: gun}
    description: It is very cheap. Think about why.

  boat-wire:
    name: inspection lamp
    aliases: [lamp]
    in: mapp
    price: 8
    salvage: {wire: 1}
    description: The bulb has gone, but it could be taken apart for wire.

  whisky:
    name: bottle of whisky
    aliases: [whisky, bottle]
    in: chapel
    price: 16
    hidden: {behind: pews, found: It is in the temperance society's locker.}
    consume: {heal: 2, drink: true}
    description: Worth a good many matches on the boat.
