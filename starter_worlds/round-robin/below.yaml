zones:
  gun-deck:
    name: the gun deck
    aliases: [gundeck, below]
    floor: wood
    light: dim
    ambience: ambience.ship
    description: >-
      Fourteen six-pounders stand with their muzzles plugged, and the mess tables hang between them. This is
      where the ship makes up her mind. Talk drops as you come down, and then goes on.
    brief: Guns, hammocks and low talk.
    details:
      - Dice rattle in a coconut shell.
      - Someone is teaching someone else the Lord's Prayer, in case it is asked for.
      - A bar of sun from a port crosses the deck.
    scenery:
      guns, six-pounders, muzzles, cannon: Each is named for a woman who would not wait.
      tables, mess tables, hammocks: Five tables, twelve hands to each.
      round shot, shot, rust: Chipped, greased and stacked, for a ship that is giving up tomorrow.
      hands, men, ports, port: They find something to do with their eyes. All of them have seen the coat.
    exits: {north: galley, south: sickbay, down: hold}
    actions:
      verb: [fire, load]
      text: Griet removes your hand from it, as she would a crab.

  galley:
    name: the galley
    floor: stone
    ambience: ambience.fire
    description: >-
      A brick hearth in a wooden ship, and a copper big enough to bathe in. Spoons hang in a row, one for each
      of the company. One has been turned to the wall.
    brief: The hearth, the copper and the spoons.
    details:
      - Pepper catches in your throat.
      - Something clucks behind the flour.
      - The copper lifts its lid and sets it down.
    scenery:
      spoons, spoon: The turned one has E.R. on the handle.
      hearth, ashes, bricks, flour, saucer, saucers: One saucer has ink round the rim.

  sickbay:
    name: the sickbay
    aliases: [sick bay, surgery]
    floor: wood
    light: dim
    ambience: ambience.room
    description: >-
      Nine men lie in cots behind a sailcloth screen, with their lips split. The water cask has been green for
      a week. The surgeon's daybook hangs on a string, over his medicine chest.
    brief: Nine cots and an empty dipper.
    details:
      - Someone asks for water in Breton.
      - The cots all swing together.
      - A fly walks round the rim of the dipper.
    scenery:
      men, cots, screen: Yellow to the eyes. They vote too, if anyone carries them up.
      cask, dipper: Things are living in it.
      rag, lips, certificate, fly: The rag has been wrung so often that it is mostly hole.
    actions:
      verb: [help, nurse, heal, comfort]
      text: You turn a pillow. The man calls you Maman and asks for water.

  hold:
    name: the hold
    floor: wood
    light: dim
    ambience: ambience.cellar
    description: >-
      Cocoa, indigo and a harpsichord, the unsold ends of a good year. Along the ribs are the ringbolts from
      her first trade, which the captain would never have drawn. Some crates marked CANDLES came aboard at
      Nassau.
    brief: Plunder, ringbolts and some new crates.
    details:
      - The harpsichord sounds faintly when she rolls.
      - Bilge water slides across and slides back.
      - A rat goes by, blue to the shoulders.
    scenery:
      cocoa, indigo, plunder: None of it can be explained to a magistrate.
      ringbolts, ribs: Nineteen years of rust, and somebody has oiled them.
      straw, rat, bilge: The straw is English, and this year's.
    exits: {north: cable-tier, south: magazine}

  cable-tier:
    name: the cable tier
    aliases: [tier, brig cell]
    floor: wood
    light: dim
    room: small
    ambience: ambience.cellar
    description: >-
      The spare cable lies coiled to the beams, stinking of every harbour that it has been dropped in. The
      well in the middle of the coil serves for a prison.
    brief: Wet rope, and a hole in the middle of it.
    details:
      - A small crab lets itself down the coil.
      - The sea talks on the other side of the planks.
      - Mud drips.
    scenery: {"cable, coil, rope, well, beams": Two days are scratched on the nearest beam.}

  magazine:
    name: the magazine
    aliases: [powder room]
    floor: carpet
    light: dim
    room: small
    ambience: ambience.room
    description: >-
      Felt underfoot, and a lamp that shines in through a pane of horn. The cartridges lie in racks like
      loaves.
    brief: Felt, horn light and racks of cartridges.
    details:
      - You find that you are breathing through your mouth.
      - Something gritty has been trodden into the felt.
      - The light behind the horn leans and recovers.
    scenery:
      felt, lamp, pane, horn, racks: Nothing in here can make a spark.
      scuttle, buckets, sand, grit: >-
        Two buckets stand under the scuttle to the lazarette. They have had sand in them.
