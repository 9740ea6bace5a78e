zones:
  great-drain:
    name: the Great Drain
    aliases: [drain, drains, sewer, iron stair]
    district: under
    light: dim
    room: cave
    floor: water
    danger: 1
    ambience: ambience.sewer
    description: >-
      The finest building in Ninefoot, and the Court of Sewers dines in it once a year. A brick vault runs
      north with a footway at the side, lit in stripes from the street gratings. Somebody has chalked a small
      neat arrow on the wall, with a figure beside it.
    brief: A brick vault, lit in stripes.
    details:
      - Boots cross a grating overhead.
      - A raft of suds goes by with a button on it.
      - Your cough is passed up the tunnel and discussed.
    scenery:
      chalk arrow, arrow, figure, wall, chalk: >-
        It points north, and says MINUS 7 IN. H.P. It is only a few days old.
      vault, bricks, footway, gratings: Herringbone. They did not expect anyone to see it, and did it anyway.
      suds, button: Somebody's best, on its way to Holland.
    exits: {north: {to: five-ways, minutes: 4}}

  five-ways:
    name: Five Ways
    aliases: [junction, fiveways]
    district: under
    light: dim
    room: cave
    floor: water
    danger: 2
    ambience: ambience.sewer
    description: >-
      Five drains meet under the market and argue. A shaft of grey light comes down past the tip of the plumb
      bob. The western tunnel is newer than the rest, and a stair goes down where no stair should be, with a
      door knocker lying on the top step.
    brief: Five tunnels, and a stair going down.
    details:
      - The water goes round once and chooses the wrong way.
      - An eel head drops from the market and is fielded by something.
      - The price of samphire comes down the shaft like the voice of God.
    scenery:
      western tunnel, tunnel, tunnels, drains: Machine brick, two years old. It is on nobody's plan.
      stair, step: The chalk arrow points down, and has acquired an exclamation mark.
      shaft, light, plumb bob: From here you can see what it is pointing at.
    exits:
      east: {to: run, minutes: 8}
      down:
        to: old-market
        when: [{flag: tide-held}, {not: {flag: gault-found}}]
        otherwise: The stair goes down into black water. The big tides keep it full.
      west:
        to: gallery
        minutes: 8
        when: {flag: tide-held}
        otherwise: The new tunnel is full to the crown, and will be until Saturday's tide has gone by.

  run:
    name: the Run
    aliases: [smugglers' cellar, cellar]
    district: under
    is: secret
    owner: crabb
    light: dark
    room: cave
    danger: 1
    ambience: ambience.cellar
    description: >-
      A dry side passage, shelved from end to end. Kegs stand in a row, labelled VINEGAR in French. Steps go
      up to the back of a clock.
    brief: Kegs, shelves and the back of a clock.
    details:
      - It smells wonderfully of not vinegar.
      - A board creaks overhead and a parrot mentions Friday.
      - Somebody has swept.
    scenery:
      shelves, steps: The Excise has been down twice, and both times went home singing.

  old-market:
    name: Old Ninefoot
    aliases: [old town, old street, buried street]
    district: under
    light: dim
    room: cave
    ambience: ambience.cave
    description: >-
      After the High Mark flood they did not dig the mud out. They moved upstairs, and called that the street.
      Here is the one before, with its shop fronts and its kerb, roofed over by the underside of the present.
      Somebody keeps the street lamp lit.
    brief: The street under the street.
    details:
      - A cart goes over the sky.
      - A shop bell rings by itself as the ground shifts.
      - Roots hang down from somebody's window box.
    scenery:
      shop fronts, shops, kerb, roots: A draper's, with a sale on.
      street lamp, lamp: Trimmed this morning. It burns eel oil, and you would know.
      draper's, drapers, shop window: EVERYTHING MUST GO, says the card, and it did.
      sky, underside, roof: >-
        Joists, drains and the bottoms of cobbles. You can see where the market has been patched.
    exits:
      west: old-sock
      south: thole-cottage
      up:
        to: five-ways
        when: {not: {flag: gault-found}}
        otherwise: Where the stair was, there is a waterfall.

  old-sock:
    name: the Wet Sock
    aliases: [old inn, old taproom]
    district: under
    light: dim
    floor: wood
    ambience: [ambience.cellar, ambience.fire]
    description: >-
      The ground floor of the Dry Sock, left behind like a boot. One customer declined to move. He has the
      settle by the fire, a bed on the bar, and thirty-two years of what has dropped through the gratings,
      sorted into pewter mugs.
    brief: The taproom under the taproom.
    details:
      - Dominoes click on the other side of the ceiling.
      - A crumb of pie comes down between the boards and is put by.
      - The fire draws beautifully up Dorcas's chimney.
    scenery:
      settle, bar, bed, fire: He says it has never been so easy to get served.
    actions:
      verb: [shout, call, yell, scream]
      when: [{flag: gault-coming}, {not: {flag: gault-out}}]
      text: They are all singing up there. You will have to knock on the ceiling, or break it.

  thole-cottage:
    name: the drowned cottage
    aliases: [thole cottage, old cottage]
    district: under
    light: dark
    room: small
    floor: mud
    ambience: ambience.cellar
    description: >-
      One room, with dried mud to the height of the table and the table still laid. A ladder goes up to a loft
      hatch. Three children have been measured against the door frame, and the lowest set of notches stops
      early.
    brief: A table laid under the mud.
    details: [It is very quiet., The mud has cracked into plates., A spoon stands up in a bowl.]
    scenery:
      door frame, notches, frame: EZRA. PATTY. DAVY.
      table, mud: >-
        Five places. There is something small under the crust, at the foot of the ladder.
      ladder, loft hatch, hatch: >-
        The fourth rung is broken. It would have been a long reach down, even for a grown girl.
      spoon, bowl, places: Porridge, for five. It was a quarter past six.

  gallery:
    name: the pipe gallery
    aliases: [gallery, pipe tunnel]
    district: under
    light: dim
    room: cave
    danger: 2
    ambience: [ambience.cave, ambience.machinery]
    description: >-
      A new tunnel, a mile long, with the Company's lamps along it and an iron pipe as thick as a cow. The
      pipe comes from the west, where there is a ladder. At this end, directly under the town, it turns and
      goes down through the floor.
    brief: The Company's pipe, and where it goes.
    details:
      - A joint weeps and has grown a white icicle.
      - The lamps shake in turn.
      - Grit sifts from the roof.
    scenery:
      lamps, ladder, floor, roof: There is room to squeeze down beside the pipe, for anyone with a light.
    exits:
      down: {to: hollow, minutes: 6, when: {not: {flag: measured}}, otherwise: The roof has come down there.}
    actions:
      - verb: climb
        instead: true
        minutes: 10
        sound: climb
        text: You walk the length of the pipe and climb the ladder, toward the smell of hot oil.
        then: {move: {what: player, to: engine-house}}

  hollow:
    name: the Hollow
    aliases: [cavern, cave]
    district: under
    is: secret
    light: dark
    room: cave
    floor: sand
    ambience: ambience.cave
    description: >-
      Your light goes out and out and does not arrive. This was solid rock salt, and Ninefoot stood on it. Now
      it is a lake under a roof, with a few pillars left, pink and glittering and sucked as thin as barley
      sugar. It is the most beautiful thing you have ever seen, and you walk on tiptoe.
    brief: The hole that Ninefoot stands on.
    details:
      - Something lets go, far off, and the splash takes a long time.
      - The pillars tick.
      - A brick falls out of the dark. It has wallpaper on it.
    scenery:
      lake, roof, brick: The pipe stands in the lake like a straw.
    exits:
      up: {to: gallery, minutes: 6, when: {not: {flag: measured}}, otherwise: The roof is on it. Try north.}
      north:
        to: lost-cellar
        minutes: 15
        one_way: true
        when: {flag: raft-launched}
        otherwise: That way is all lake. You would need something that floats.
    actions:
      - verb: [shout, sing, yell]
        text: You draw breath, look at the pillars, and let it out again through your nose.
      - {verb: swim, text: You would float like a cork and come out like a ham. Something wooden would do.}
