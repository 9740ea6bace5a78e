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
      tables, mess tables: Five tables, twelve hands to each.
      hands, men: They find something to do with their eyes. All of them have seen the coat.
    exits: {north: galley, south: sickbay, down: hold}
    actions:
      - {verb: [fire, load], text: "Griet removes your hand from it, as she would a crab."}
      - verb: [listen, eavesdrop]
        instead: true
        text: >-
          Forty acres, someone is saying, and a stream. Someone else asks how you tell when a cow is finished.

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
      hearth, ashes, bricks: Three hundred bricks, and the only fire that the Articles allow.
      saucer, saucers: One has ink round the rim. It is just the size of the ring on Roe's paper.
      flour, sacks, feathers: >-
        Something brown is sitting behind it, being quiet on purpose. Zabette could be asked about the hen.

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
      men, cots: Yellow to the eyes. They vote too, if anyone carries them up.
      rag, lips, fly: The rag has been wrung so often that it is mostly hole.
      screen, sailcloth: >-
        One thickness of number four canvas. Everything said on the gun deck comes through it.
      certificate: >-
        Framed, over the saws. It states that the bearer is here against his will, and has eight endorsements.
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
      straw: The straw is English, and this year's.
      indigo: It has burst, and dyed everything that lives down here.
      bilge: Black, and about as old as the ship.
    exits: {north: cable-tier, south: magazine}
    actions:
      - {verb: [smell, sniff], text: "Cocoa, bilge, and under them fresh oil on iron."}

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
    scenery:
      crab: It has the run of the place, and comes by about every hour.
      scratches, beam, beams: Two days are scratched there, and a third has been begun in good time.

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
      felt, racks: Nothing in here can make a spark.
      buckets, sand, grit: Two buckets stand under the scuttle to the lazarette. They have had sand in them.
      lamp, pane, horn: The flame is in a closet of its own, outside, and looks in like a relation.
