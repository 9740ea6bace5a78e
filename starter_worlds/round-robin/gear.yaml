# Things about the ship and the cay that a hand will reach for.
things:
  waist-rope:
    name: rope
    aliases: [splice]
    in: waist
    is: scenery
    description: Cudjoe has put three splices in a sound rope since Tuesday.
    actions:
      - {verb: [take, pull, cut], refuse: "He has the other end, and needs it more than you do."}

  waist-hatch:
    name: hatch
    aliases: [ladder, hatchway]
    in: waist
    is: scenery
    description: It lets down to the gun deck, and lets up a smell of pepper.
    actions:
      - verb: [enter, use, take, descend, open, climb]
        instead: true
        text: You go down backwards, out of the glare.
        minutes: 1
        then: {move: {what: player, to: gun-deck}}

  forecastle-washing:
    name: washing
    aliases: [forestay, shirts, shirt]
    in: forecastle
    is: scenery
    description: Sixty clean shirts, for meeting the King in.
    actions:
      - verb: [take, wear, steal]
        refuse: Yours is the one with the ink on it. It will not be dry before Friday.

  forecastle-shrouds:
    name: shrouds
    aliases: [ratlines, foremast, rigging]
    in: forecastle
    is: scenery
    description: Sixty feet of tarred ladder. Ismail is at the top of it.
    actions:
      - verb: [climb, use, ascend]
        instead: true
        text: You go up the weather side.
        minutes: 4
        then: {move: {what: player, to: foretop}}

  quarterdeck-pocket-book:
    name: pocket book
    aliases: [notebook, list]
    in: quarterdeck
    is: scenery
    description: He tilts it away. Two columns, and one is five times as long as the other.
    actions:
      - verb: [take, steal, snatch]
        refuse: It goes into his breast, and his hand comes out resting on his sword.

  quarterdeck-ladder:
    name: ladder
    in: quarterdeck
    is: scenery
    description: Five steps down to the waist, between the two swivels.
    actions:
      - verb: [use, take, descend, climb]
        instead: true
        text: You feel the nails in your back the whole way.
        minutes: 1
        then: {move: {what: player, to: waist}}

  cabin-altar-cloth:
    name: altar cloth
    aliases: [windows, window, cloth, curtains, curtain]
    in: cabin
    is: scenery
    description: She used to keep the windows open in a gale.
    actions:
      - verb: [open, pull, draw, remove, lift]
        instead: true
        text: >-
          You lift a corner, and the sun falls full in her face. She does not blink. Put it back, says the
          child.

  cabin-adze:
    name: adze
    in: cabin
    is: scenery
    description: She took the ship with it, nineteen years ago.
    actions:
      - verb: [take, steal, touch]
        refuse: Leave that, she says, before your hand is halfway. She heard the coat.

  cabin-chart:
    name: chart
    aliases: [map]
    in: cabin
    is: scenery
    description: The Windward Passage, upside down.
    actions:
      - verb: [turn, take, move, straighten]
        instead: true
        text: You ease it round. Her hands lift, and settle again, and she says nothing about it.

  cabin-pistol:
    name: pistol
    aliases: [cup, inkwell]
    in: cabin
    is: scenery
    description: Each stands in its own ring of putty. The ink has dried to a scab.
    actions:
      - verb: [take, steal, move]
        refuse: The child makes a noise like a kettle. Nothing on that table is ever moved.

  gun-deck-hammocks:
    name: hammocks
    aliases: [hammock, Roe's hammock]
    in: gun-deck
    is: scenery
    description: Sixty, lashed up along the side, and one bare pair of hooks.
    actions:
      - verb: [search, open]
        instead: true
        text: Roe's has been slit from end to end, by someone who did not think of the cuff.

  gun-deck-ports:
    name: ports
    aliases: [port, gunport]
    in: gun-deck
    is: scenery
    description: Shut, but for one, which lets in a bar of sun.
    actions:
      - verb: open
        instead: true
        text: You lift one. There is the beach, and a line in the sand going north.

  gun-deck-round-shot:
    name: round shot
    aliases: [shot, rust, cannonball]
    in: gun-deck
    is: scenery
    description: Chipped, greased and stacked, for a ship that is giving up tomorrow.
    actions:
      - verb: [take, lift, steal]
        instead: true
        text: Six pounds. Griet holds out her hand for it without looking up.

  gun-deck-guns:
    name: guns
    aliases: [six-pounders, muzzles, cannon, plugs]
    in: gun-deck
    is: scenery
    description: Each is named for a woman who would not wait.
    actions:
      - verb: [unplug, open, fire, load, use]
        refuse: Griet removes your hand from it, as she would a crab.

  galley-spoons:
    name: spoons
    aliases: [spoon]
    in: galley
    is: scenery
    description: The turned one has E.R. on the handle.
    actions:
      - verb: [take, turn, touch]
        refuse: Not until she knows where he is, says Zabette, with her back to you.

  sickbay-cask:
    name: cask
    aliases: [dipper]
    in: sickbay
    is: scenery
    description: Things are living in it.
    actions:
      - verb: [consume, taste]
        refuse: You get it as far as your nose. This is what he is wetting their lips with.
      - verb: [empty, pour, tip]
        refuse: It is bad, and it is all that they have until somebody goes to the spring.

  hold-cocoa:
    name: cocoa
    aliases: [plunder, cargo, sacks]
    in: hold
    is: scenery
    description: None of it can be explained to a magistrate.
    actions:
      - verb: [take, consume, taste]
        instead: true
        text: You chew a bean. It is as bitter as you were told that crime would be.

  hold-rat:
    name: rat
    aliases: [rats]
    in: hold
    is: scenery
    description: Blue to the shoulders, from the indigo.
    actions:
      - verb: [catch, take, attack, chase]
        instead: true
        text: It goes behind the crates, and something in them clinks.

  hold-ringbolts:
    name: ringbolts
    aliases: [ribs, bolts]
    in: hold
    is: scenery
    description: Nineteen years of rust, and somebody has oiled them.
    actions:
      - verb: [pull, touch, turn, use]
        instead: true
        text: It turns without a sound, and leaves new oil on your fingers.

  magazine-scuttle:
    name: scuttle
    in: magazine
    is: scenery
    description: Two feet square, and nailed from the other side. It leads to the lazarette.
    actions:
      - verb: [open, enter, push, force]
        instead: true
        text: It is for passing powder out of the bread room, and does not go the other way.

  cable-tier-cable:
    name: cable
    aliases: [coil, rope, well]
    in: cable-tier
    is: scenery
    description: A hundred fathoms, as thick as a leg, and never dry.
    actions:
      - verb: [climb, search, enter]
        instead: true
        text: You get over the top tier and find mud, a plate licked clean, and Col's knees.

  beach-sea-grapes:
    name: sea grapes
    aliases: [grapes]
    in: beach
    is: scenery
    description: Round leaves like plates. One has had something narrow wiped on it.
    actions:
      - verb: [consume, take, pick, taste]
        instead: true
        text: They are mostly stone, and dry your mouth.

  crawl-turtles:
    name: turtles
    aliases: [turtle, pen, stakes]
    in: crawl
    is: scenery
    description: One stake is missing. They go past the gap every time.
    actions:
      - verb: [free, release, open, rescue]
        instead: true
        text: You pull up a second stake. They go past that too.

  spring-tamarind:
    name: tamarind
    aliases: [tree, pods, pod]
    in: spring
    is: scenery
    description: It is the only shade on the cay, and hung with brown pods.
    actions:
      - {verb: [consume, take, pick, taste], instead: true, text: So sour that your ears move.}
      - verb: climb
        instead: true
        text: From the first fork you can see the brig, and beyond the reef a nick in the horizon.

  spring-basin:
    name: basin
    aliases: [rock, pool, spring water]
    in: spring
    is: scenery
    description: So cold that it hurts your teeth.
    actions:
      - {verb: [consume, taste, use], instead: true, text: You had forgotten that water has no taste.}

  cairn-point-cairn:
    name: cairn
    aliases: [stone, soot, rubble, lamp]
    in: cairn-point
    is: scenery
    description: A lamp has stood here several nights, on the side that the brig cannot see.
    actions:
      - verb: [search, open, lift, move]
        instead: true
        text: Under the top stone are a candle end and a tinderbox, wrapped in a clean handkerchief marked K.
      - {verb: [break, push, topple], refuse: It is the only headstone that he has.}

  cairn-point-crabs:
    name: crabs
    aliases: [crab, land crabs]
    in: cairn-point
    is: scenery
    description: There are a great many, and more coming.
    actions:
      - verb: [chase, shoo, kick, attack, scare]
        instead: true
        text: They give you a yard, and wait. They have been at this since Wednesday.
