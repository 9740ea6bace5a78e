# No zone here has `noise`. The walls are two feet thick.
zones:
  hall:
    name: the school hall
    aliases: [hall, school, home]
    floor: carpet
    room: hall
    ambience: ambience.room
    description: >-
      Mattresses cover the floor and the windows. You have chalked a ring round every board that creaks, and
      the children step over them without looking, arguing hard with both hands. The oat bin stands open on
      the platform.
    brief: Mattresses, chalk rings, and a great deal of silent argument.
    details:
      - A stomach growls. Its owner has no idea.
      - Two girls are having a row, and one wins it by shutting her eyes.
      - Snow slides off the roof. Only you look up.
    scenery:
      register: Thirty-one names, and forty days of ticks.
      stairs, staircase, stair: >-
        Nineteen, of which the fourth, ninth and tenth are chalked. They go up to the dormitory.
      walls, wall: >-
        Two feet of millstone grit. They were built to keep the school from the town, and work in both
        directions.
      lanyard, zips, jumpers: COUNTY AUDIOLOGY, VISITOR, and a photograph of somebody who had had lunch.
    exits: {west: kitchen, east: workshop, up: dormitory, south: {to: drive, minutes: 5}}

  kitchen:
    name: the school kitchen
    aliases: [kitchen]
    ambience: ambience.fire
    description: >-
      Every ladle wears a sock. The larder door has been taken off and burnt, there being nothing to keep
      behind it. The range is lit once a day. A cat sits as far as it can get from the garden door.
    brief: The range, and ladles in socks.
    details:
      - The flue ticks.
      - A tap drips onto a folded cloth.
      - The cat opens its mouth and thinks better of it.
    scenery:
      table: Gethin has wiped a hollow in it.
      flue, chimney: It ticks as it cools. You have tried everything, and have had to let it.
      keyhole, hinge, tape: >-
        Stuffed with wool. You tease out a little, and see a brick wall and one black sprout.
    exits:
      west:
        to: garden
        when: {flag: heard-it}
        otherwise: You sealed the garden door yourself, for its hinge. It would take a good reason to open it.

  workshop:
    name: the woodwork room
    aliases: [workshop]
    floor: wood
    room: small
    ambience: ambience.room
    description: >-
      The saws and hammers are locked away, and everything is done with a needle or a screw. Patterns are
      pinned over the bench, drawn on the backs of old reports.
    brief: The bench and the patterns.
    details:
      - A shaving uncurls.
      - Thread goes through felt with a sound like breath.
      - The glue pot has frozen.
    scenery:
      shavings, offcuts: Swept into a heap, and graded. Nothing here is rubbish until he says so.

  dormitory:
    name: the dormitory
    floor: wood
    ambience: ambience.wind
    description: >-
      Bare bedsteads, and a skylight with a ladder to it. From the top you can see all Scarth. The Audience
      stand about the streets with snow on their shoulders, and beyond the mill the viaduct goes away to the
      hills.
    brief: Bedsteads, and the town through the skylight.
    details:
      - A bedspring lets go of a long-held note.
      - Far off a slate falls, and every head in the street turns.
      - Wind feels along the gutter.
    scenery:
      lamps: Each bed has a lamp that flashes for the fire drill.
      town, scarth, streets, audience: About two thousand. They were further from the gate last week.
      viaduct, hills, mill, smoke: There is smoke in the hills, in a row, as an army would have it.
      garden, garden wall: >-
        You can see three of its walls, with the Audience packed along the outside like fur. The corner behind
        the cold frame is hidden.
      snow, roofs: >-
        It has made the town look like a card. Nothing has melted from any chimney but one, down at the lock.
      park, bandstand: >-
        A clean white square, east of the gate. Beyond it, by the substation, some dark shapes seem to be
        lying down.

  garden:
    name: the walled garden
    aliases: [garden]
    outdoors: true
    floor: snow
    noise: racket
    ambience: ambience.wind
    description:
      - >-
        Four brick walls, a cold frame, and a row of sprouts that nobody dared pick. A ladder has been let
        down from outside.
      - text: In the middle stands a young man, bent double, with both hands clamped round something.
        when: {not: {flag: lewis-asleep}}
    brief: Brick walls, sprouts and the ladder.
    details:
      - Something brushes along the far side of the wall, all the way round.
      - A sprout falls off, with a thud.
      - There is not one bird track in the snow.
    scenery:
      walls, wall, bricks: Nine feet high. Fingertips show along the top, here and there.
      cold frame, frame: Every pane is whole, and you keep well away from it.

things:
  oat-bin:
    aliases: [bin, maker's name]
    in: hall
    is: scenery
    description: You can read the maker's name on the bottom.
    actions:
      - verb: [search, open, take]
        instead: true
        text: You run a finger round the seam and get three oats. You can read the maker's name on the bottom.
      - {verb: read, instead: true, text: "HOLROYD & SONS, HALIFAX. It has not been seen since 1951."}

  range:
    aliases: [stove, oven, cooker, fire, firebox]
    in: kitchen
    is: scenery
    description: >-
      Black iron, as long as a hearse, with felt round the oven door. A bag of oats and a bundle of firewood
      would make porridge on it.
    actions:
      - verb: [light, on, use, stoke, put, fill, load, cook]
        text: Gethin lights the range and you stir, with a spoon in a sock. It makes one pot of porridge.
        instead: true
        when: [{has: oats}, {has: firewood}]
        otherwise: It is lit only to cook on. Pick up firewood and oats, and make porridge.
        minutes: 40
        sound: fire.ignite
        then: [{gain: {thing: oats, count: -1}}, {gain: {thing: firewood, count: -1}},
          {gain: {thing: porridge, count: 1}}]

  bench:
    aliases: [workbench]
    in: workshop
    is: scenery
    description: Padded with carpet. Most things are made here.
    actions:
      - verb: use
        instead: true
        text: >-
          You clear a space. Say what to make: a pike, a decoy, a sledge, slippers or a power pack. /recipes
          lists what each takes.
      - verb: search
        instead: true
        text: Pencil stubs, a brass hinge, and thirty years of initials.

  list:
    name: Miss Baptiste's list
    aliases: [list]
    in: player
    is: paper
    description: In red, from habit.
    text: >-
      1. Take the felt and twine, and MAKE OVERSHOES. High Street is all glass. 2. Oats, from the Co-op. 3.
      Force nothing, break nothing. If they turn their heads, come home and let it settle. 4. Come home
      anyway.

  hall-piano:
    name: piano
    in: hall
    is: scenery
    description: You took the strings out first of all.
    actions:
      - verb: [play, use, open]
        instead: true
        text: The keys go down on nothing. Tam puts his cheek to the leg, in case.

  hall-chalk-rings:
    name: chalk rings
    aliases: [rings, chalk, boards]
    in: hall
    is: scenery
    description: A hundred and twelve. You found them on your knees, the first night.
    actions:
      - verb: [step, stand, jump]
        refuse: Twenty-seven children are watching to see if you will.

  hall-children:
    name: children
    aliases: [girls, kids]
    in: hall
    is: scenery
    description: >-
      Twenty-seven of them. They are the noisiest people you ever met, and they have learned this for you.
    actions:
      - verb: [talk, ask, greet, sign, wave, comfort, help]
        instead: true
        text: >-
          Six of them answer at once. They want to know if it is dinner, and whether thinking makes a noise.
      - verb: count
        instead: true
        text: Twenty-seven, with Kezia upstairs. You do it again anyway.

  kitchen-tap:
    name: tap
    aliases: [cloth, sink, water]
    in: kitchen
    is: scenery
    description: It still runs, from the reservoir. Water is the one thing that there is plenty of.
    actions:
      - verb: [drink, consume]
        instead: true
        text: It is so cold that it feels like a meal.
      - verb: ["off", close, turn]
        instead: true
        text: It is as far off as it goes. The cloth is there to catch the drip.
      - verb: ["on", use, wash]
        instead: true
        text: You run it down the side of the sink, a thread at a time.

  kitchen-cat:
    name: cat
    aliases: [Biscuit]
    in: kitchen
    is: scenery
    description: Biscuit. His ears are flat, and turned away from the garden door.
    actions:
      - verb: [stroke, pet, pat, touch, feed, talk, take]
        instead: true
        text: He allows it, without purring. He flinches, every few seconds, at nothing that you can hear.
        then: {believe: clue-cat}
      - verb: call
        instead: true
        text: He looks at you, and back at the door.

  kitchen-larder:
    name: larder
    aliases: [shelves, cupboards, pantry]
    in: kitchen
    is: scenery
    description: Cochineal and birthday candles.
    actions:
      - verb: [search, open]
        instead: true
        text: You look again. It is still cochineal and birthday candles.

  kitchen-garden-door:
    name: garden door
    in: kitchen
    is: scenery
    description: Sealed with a blanket and tape, on account of its hinge. It is on the west side.
    actions:
      - verb: [open, unseal]
        instead: true
        text: A drop of candle grease quiets the hinge. The garden is to the west.
        when: {flag: heard-it}
        otherwise: It screams like a gull. It would take a good reason to open it.
      - verb: [listen, overhear]
        instead: true
        text: >-
          You hear the wind, and a long way behind it a shuffling, all round the wall. Nothing else. The cat
          is staring at you as if you were mad.
      - verb: knock
        refuse: You are the one who wrote DO NOT KNOCK on it.

  garden-sprouts:
    name: sprouts
    aliases: [vegetables]
    in: garden
    is: scenery
    description: Frozen as hard as marbles, and black right through.
    actions:
      - verb: [take, pick, eat, consume]
        refuse: They snap like pistol shots, and they are rotten.

  garden-ladder:
    name: ladder
    in: garden
    is: scenery
    description: A boat's ladder, tarred. Somebody came in by it, and meant to go out again.
    actions:
      - verb: [climb, take, use]
        refuse: There are three hundred people on the other side of that wall.

  workshop-saws:
    name: saws
    aliases: [hammers, tools, cupboard]
    in: workshop
    is: scenery
    description: Confiscated, by you.
    actions:
      - verb: [take, use, open, unlock]
        refuse: One stroke of a saw would be heard in the next parish.

  workshop-patterns:
    name: patterns
    aliases: [reports]
    in: workshop
    is: scenery
    description: Overshoes, slippers, sledge, pike, decoy, power pack. /recipes lists what each takes.
    actions:
      - verb: read
        instead: true
        text: >-
          Overshoes are felt and twine. Slippers, four felt and two twine. A decoy, a clock, a saucepan and
          wire. A sledge, a tray and a sheet. A power pack, a big battery and two wire. On the back, someone
          could try harder.

  dormitory-skylight:
    name: skylight
    aliases: [ladder, roof]
    in: dormitory
    is: scenery
    description: Kezia has worn the snow off the sill with her elbows.
    actions:
      - verb: [climb, open, use]
        instead: true
        text: >-
          Kezia moves over an inch. From here the Audience look like pins in a map, and they are thickest
          round the garden wall.
        then: {believe: clue-facing}

  dormitory-binoculars:
    name: binoculars
    in: dormitory
    is: scenery
    description: From the bird-watching club, of which she was never a member.
    actions:
      - verb: [take, use, borrow]
        refuse: Kezia tells you, with one hand, to get your own.
