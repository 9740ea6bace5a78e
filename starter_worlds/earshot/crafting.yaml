# There are three coils of wire and the recipes want four, so the player has to choose a plan.
recipes:
  shoeing: {makes: overshoes, from: {felt: 1, twine: 1}, takes: 15 minutes}
  cooking: {makes: porridge, from: {oats: 1, firewood: 1}, with: range, takes: 40 minutes}
  bandaging: {makes: dressing, from: {rag: 2}, takes: 5 minutes}
  arming: {makes: pike, from: {pole: 1, wire: 1}, with: bench}
  luring: {makes: decoy, from: {clock: 1, pan: 1, wire: 1}, with: bench}
  sewing: {makes: slippers, from: {felt: 4, twine: 2}, with: bench, takes: 3 hours}
  wiring:
    makes: power-pack
    from: {battery: 1, wire: 2}
    with: bench
    takes: 2 hours
    when: {believes: low-note}
  sledging:
    makes: sledge
    from: {tray: 1, sheet: 1}
    with: bench
    takes: 20 minutes

things:
  # Materials.
  felt:
    name: piece of felt
    plural: pieces of felt
    aliases: [felt]
    in: hall
    price: 2
    description: Thick as a slice of bread. With twine it makes overshoes.
    actions: &first-steps {verb: take, once: true, suggest: true}

  twine:
    name: hank of twine
    plural: hanks of twine
    aliases: [twine, string]
    in: hall
    price: 1
    description: Unpicked from the gym's climbing net.
    actions: *first-steps

  wire:
    name: coil of wire
    plural: coils of wire
    aliases: [wire]
    in: workshop
    price: 6
    description: Copper. There is never enough.
    actions: *first-steps

  rag: {price: 1, description: Boiled. Two make a dressing.}

  firewood:
    name: bundle of firewood
    plural: bundles of firewood
    aliases: [firewood, wood, fuel]
    in: kitchen
    price: 1
    description: It was a desk. One bundle cooks one meal.
    actions: *first-steps

  oats:
    name: bag of oats
    plural: bags of oats
    aliases: [oats]
    in: mapp
    count: 2
    price: 5
    weight: 2
    description: One meal for thirty-one, if it is cooked on the school range.
    actions:
      - verb: [cook, boil]
        text: Gethin lights the range and you stir, with a spoon in a sock. It makes one pot of porridge.
        instead: true
        when: [{at: kitchen}, {has: oats}, {has: firewood}]
        otherwise: >-
          Porridge is made in the school kitchen, with a bag of oats and a bundle of firewood in hand.
        minutes: 40
        sound: fire.ignite
        then: [{gain: {thing: oats, count: -1}}, {gain: {thing: firewood, count: -1}},
          {gain: {thing: porridge, count: 1}}]

  pole:
    name: window pole
    in: dormitory
    price: 2
    description: Seven feet of ash. With wire it makes a pike.

  pan:
    name: saucepan
    aliases: [pan]
    in: kitchen
    price: 2
    description: The loudest thing in the school.
    actions: *first-steps

  clock:
    name: alarm clock
    aliases: [clock]
    in: surgery
    price: 4
    description: Wind-up, with two bells. Somebody has stuffed it with cotton wool.
    actions: *first-steps

  battery:
    name: milk-float battery
    aliases: [battery]
    price: 12
    weight: 8
    description: >-
      It has held its charge. It is like carrying a gravestone. With two coils of wire it makes a power pack.
    actions:
      verb: [use, combine, connect, attach, join]
      instead: true
      text: It wants two coils of wire and the woodwork bench. With those, you could make a power pack.

  # What they make.
  overshoes:
    name: overshoes
    number: many
    plural: pairs of overshoes
    aliases: [shoes, felt shoes, pair of overshoes]
    wear: feet
    is: [cloth, quiet]
    description: Worn, they will take you over broken glass like a cat.
    actions: {verb: equip, suggest: true, once: true}

  porridge:
    name: pot of porridge
    plural: pots of porridge
    aliases: [porridge, meal]
    consume: {heal: 6, text: It was meant for thirty-one. You feel stronger.}
    description: Give it to Gethin Pryce, and the school lasts longer.
    actions:
      verb: serve
      when: [{with: pryce}, {has: porridge}]
      suggest: true
      text: You hand Gethin the pot.
      then: [{gain: {thing: porridge, count: -1}}, {gain: {thing: porridge, count: 1, who: pryce}}]

  dressing: {aliases: [bandage], consume: {heal: 4, applied: true, text: You bind it tight.}, description: For one wound.}

  pike:
    weapon: {damage: 3, reach: true}
    durability: 8
    description: A pole with a wire crook, for putting someone down at a distance.

  decoy:
    aliases: [lure]
    description: A clock wired inside a saucepan. It should be set in the bandstand, where it will carry.
    actions:
      verb: [set, wind, put, place, use, start]
      instead: true
      when: {at: park}
      otherwise: Not here. It belongs in the bandstand, in Jubilee Park.
      suggest: true
      sound: machine.lever
      text: You wind it, and set it in the bandstand with a long thread on the catch, for when the time comes.
      then: [{gain: {thing: decoy, count: -1}}, {set: decoy-set}]

  slippers:
    name: sack of slippers
    plural: sacks of slippers
    aliases: [slippers]
    description: Thirty-one pairs, from size nine down to a thing like a mouse's sleeping bag.

  power-pack:
    name: power pack
    aliases: [pack]
    weight: 8
    description: It would run the chapel organ's blower for about two days.

  # What can be taken apart.
  chair:
    name: infant's chair
    aliases: [chair]
    in: dormitory
    count: 2
    price: 2
    salvage: {firewood: 1}
    description: It could be taken apart for firewood.
    actions:
      verb: break
      minutes: 10
      text: You do it under a mattress, a joint at a time.
      then: [{gain: {thing: chair, count: -1}}, {gain: {thing: firewood, count: 1}}]
      when: {has: chair}
      otherwise: Pick it up first, or it will clatter.

  sheet:
    in: dormitory
    price: 4
    salvage: {rag: 4}
    description: With the tea tray it makes a sledge. It could also be taken apart for rags.
    count: 3

  net:
    name: tennis net
    aliases: [net]
    in: park
    price: 4
    salvage: {twine: 3}
    description: Stiff with frost. It could be taken apart for twine.
    actions: *first-steps

  amplifier:
    name: loop amplifier
    aliases: [amp]
    in: chapel
    price: 8
    salvage: {wire: 1}
    description: For hearing aids in the back pews. It could be taken apart for wire.
    actions: *first-steps

  tray:
    name: tea tray
    aliases: [tray]
    in: kitchen
    price: 2
    is: metal
    description: Big enough for thirty mugs, or one person. With a sheet to haul it by, it makes a sledge.

  sledge:
    description: A tea tray on a plaited sheet. On snow it makes no more noise than a yawn.
