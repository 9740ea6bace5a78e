zones:
  breakers:
    name: the breaker's yard
    aliases: [yard, breakers]
    district: foundry
    floor: metal
    ambience: ambience.machinery
    description: >-
      Ships end here, sorted by size of piece. Nameplates cover one wall. Along another runs a rack of
      whatever was too good to melt.
    brief: Nameplates, the rack, and ships in pieces.
    details:
      - A torch bites, and a galley drifts free.
      - A salvaged clock keeps the time of somewhere else.
      - Bolts rattle down a sorter.
    scenery:
      nameplates, wall, names: >-
        Hopeful, Second Wind, Margaret's Idea. The last was a tug, and came in with nothing wrong with her.
      torch, cutting torch: She calls it the undertaker.

  clinker:
    name: Clinker
    aliases: [foundry]
    district: foundry
    floor: metal
    room: hall
    ambience: ambience.forge
    description: >-
      A lump of nickel with a mirror pointed at it. They pour pumps on the dock itself, in beds of black sand.
      The founders have bad gums, and watch your net to see if anything in it is green. A stair goes down to
      the Line's pit.
    brief: Black sand and running metal.
    details:
      - A ladle tips, and every shadow swings.
      - Two men are sharing a radish with a micrometer.
      - Soot settles on your teeth.
    scenery:
      mirror, nickel: Four hundred metres of foil. Nothing will grow within sight of it.
      radish, micrometer: It has come out at nine millimetres each.
      stair, stairs: Iron, and worn only on the side going down.
      veil, wedding rings, rings: >-
        The veil is steel mesh, hemmed with a daisy pattern. The rings hang from it on a wire, all three.
    exits:
      east: breakers
      down: pit
      rimward: {to: green-lane, minutes: 4 hours}
      spinward: {to: slag-lane, minutes: 4 hours}

  pit:
    name: the pit head
    aliases: [pit, mine, nickel pit]
    district: foundry
    floor: metal
    room: cave
    light: dim
    ambience: [ambience.cave, ambience.machinery]
    description: >-
      The stair ends at a grating. Behind it a shaft goes down, with a cage, and a board of brass tallies on
      nails. A slate gives the years that are still owed. The lamp man is allowed as far as the bars.
    brief: The grating, the shaft and the slate.
    details:
      - Warm air comes up the shaft, smelling of four hundred people.
      - Far down, somebody is singing about a river and a cow.
      - The cage rope twitches.
    scenery:
      lamps: He cleans them all, and puts the brightest by for the young ones.
      suit: Grey worsted, with the knees rebuilt in sacking. He has kept the crease.

things:
  breakers-ships:
    name: ships
    aliases: [pieces, galley, bolts, sorter]
    in: breakers
    is: scenery
    description: The large end is by the door. At the far end it is all one grey sand.
    actions:
      - verb: [search, take]
        refuse: Pia names the price of each thing as your hand nears it, until you give up.

  breakers-rack:
    name: rack
    aliases: [wrappers]
    in: breakers
    is: scenery
    description: >-
      The best shelf is labelled WAKING SETS, 206, UNUSED. They were sold for scrap before the voyage began.
    actions:
      - verb: [take, steal, search, buy]
        refuse: The torch goes out behind you. Ask me, says Pia.

  pit-grating:
    name: grating
    aliases: [bars, gate]
    in: pit
    is: scenery
    description: It has no lock. It was cast shut, and the food goes through a slot.
    actions:
      - verb: [open, unlock, force, break, cut, pull]
        refuse: Ten centimetres of nickel. It will take a court order, and then a week.

  pit-shaft:
    name: shaft
    aliases: [cage, rope]
    in: pit
    is: scenery
    description: Nine hundred metres. Two cargoes have gone down it.
    actions:
      - verb: [shout, call, enter, climb]
        instead: true
        text: You call hello through the bars. Some time later a great many people say it back.

  pit-slate:
    name: slate
    in: pit
    is: scenery
    description: FIRST CARGO, 14 YEARS. SECOND CARGO, 17 YEARS. MEALS EXTRA.
    actions:
      - verb: read
        instead: true
        text: FIRST CARGO, 14 YEARS. SECOND CARGO, 17 YEARS. MEALS EXTRA.

  clinker-sand:
    name: sand
    aliases: [beds, moulds, pattern]
    in: clinker
    is: scenery
    description: Each bed has the ghost of a pump in it.
    actions:
      - verb: [touch, dig, take]
        instead: true
        text: It is as fine as flour, and as warm as a cat. A founder rakes out your fingermarks.

  breakers-clock:
    name: clock
    in: breakers
    is: scenery
    description: It is teatime on a ship that is now forks.
    actions:
      - verb: [take, steal, wind]
        refuse: Four marks, says Pia, without turning round, and it will never be anything but teatime.

  pit-tallies:
    name: tallies
    aliases: [nails]
    in: pit
    is: scenery
    description: Three hundred and ninety-four. Somebody has put up two hundred and six new nails.
    actions:
      - verb: [take, steal]
        refuse: They are behind the bars. A man without his tally is not fed.
