things:
  sea-gate:
    name: the sea gate
    aliases: [gate, sluice]
    in: gatehouse
    is: scenery
    description: >-
      Eleven tons of oak. It is counterweighted to rise, and has to be wound down against the water.
    actions:
      - &wind
        verb: [wind, turn, close, lower, crank, shut, pull, push]
        instead: true
        once: true
        when: [{flag: pawl-fitted}, {not: {flag: gate-shut}}]
        otherwise: >-
          The windlass turns, and turns straight back. Without its pawl nothing will hold the gate down.
        minutes: 20
        sound: machine.lever
        text: >-
          Clank, says the pawl, and clank, two hundred and twelve times. The gate goes down into the channel
          and finds its groove. For the first time since you came, the floor is quiet.
        then: {set: gate-shut}
      - verb: weigh
        once: true
        when: [{flag: stone-fetched}, {not: {flag: gate-weighted}}]
        otherwise: It would take half a ton of something.
        minutes: 15
        text: You tip the headstone into the slot, and the gate stops jumping. SHE KEPT IT OUT, it says.
        then: {set: gate-weighted}

  windlass:
    name: windlass
    aliases: [winch, crank, handle, ratchet, socket]
    in: gatehouse
    is: scenery
    description:
      - Oak and iron, and polished by thirty-one years of one pair of hands.
      - text: Beside the ratchet is a bright empty socket where the pawl should be.
        when: {not: {flag: pawl-fitted}}
    actions:
      - &fit
        verb: [fit, put, fix, attach, install, insert, replace]
        with: pawl
        instead: true
        once: true
        sound: repair
        text: It drops into its socket like a dog into its basket.
        then: {move: {what: pawl}, set: pawl-fitted}
      - {<<: *wind, suggest: true}
      - verb: [jam, wedge, block]
        when: {not: {flag: pawl-fitted}}
        refuse: >-
          It has eleven tons on the other end. Somebody has already tried a broom, and the bits are in the
          rafters. It wants its pawl.

  logbook:
    name: gate log
    aliases: [log, book, logbook]
    in: gatehouse
    is: [paper, flammable]
    description: Thirty-one years of tides, in a hand like a fence.
    text: >-
      Thurs. HW 9 ft 1. Reeve called. Asked what would happen if the pawl broke. Told him. He asked me to go
      slower.

      Fri. HW 8 ft 6. Hammering again from the hurdle store. Hurdles do not need caulking.

      Sat. HW 8 ft. Harker outside with a handcart and a sack. Have put the kettle on, and shall have a word.
    actions: {verb: read, then: {learn: [harker, sallow, boat-shed, pawl]}}

  peppermints:
    name: peppermints
    in: gatehouse
    hidden: {behind: bed, found: "They are under the pillow, where they have been since you were six."}
    description: Strong enough to make a sexton swear.
    consume: {heal: 2, text: Your ears clear.}

  sacks:
    name: sacks
    aliases: [heap, sack]
    number: many
    in: mill
    is: scenery
    description: A pump mill has no use for sacks. These are new.
    actions:
      - verb: search
        once: true
        suggest: true
        when:
          - {not: {in_sight: sump-hatch}}
          - {any: [{flag: tomb-empty}, {believes: clue-dinner}, {believes: clue-drain}]}
      - verb: [move, lift, push, pull]
        instead: true
        once: true
        text: They come away in an armful.
        then: {reveal: sump-hatch}
      - verb: take
        refuse: >-
          They are empty, and you have no use for them. It is what they are lying on that wants looking at.

  sump-hatch:
    name: trapdoor
    aliases: [hatch]
    hidden:
      behind: sacks
      found: >-
        Under the sacks is an iron ring, and a new bolt on the outside. The knocking stops, and a voice says,
        “About time.”
    description: Oak, with a grating in it about the size of a letter folded small.

  shed-door:
    name: shed door
    aliases: [padlock]
    lock: {key: shed-key}
    description: >-
      A very good padlock on a very ordinary plank. It could be picked, or kicked in, or somebody might be got
      to part with a key.
    actions:
      - verb: [kick, shoulder, charge]
        when:
          - {not: {visited: boat-shed}}
          - {not: {flag: harker-turned}}
          - {not: {flag: shed-kicked}}
          - {any: [{flag: jennet-free}, {read: logbook}, {read: policy}]}
        check: force
        suggest: true
        sound: break.wood
        text: The padlock holds splendidly. The plank comes off in your hands, padlock and all.
        cost: {text: You will feel that knee tomorrow., then: {harm: {amount: 1, fatal: false}}}
        miss: {text: The door booms like a drum and stays where it is.}
        then: {unlock: shed-door, set: shed-kicked}
      - verb: knock
        instead: true
        when: [{at: {place: boat-shed, who: harker}}, {not: {at: boat-shed}}, {between: {from: "7:00", to:
          "20:00"}}]
        sound: door.knock
        text: A brush stops. A large voice says that there's nobody here, only hurdles, and the brush goes on.

  boat:
    name: new boat
    aliases: [boat, providence, stern, hull, ballast, bilge]
    in: boat-shed
    is: scenery
    description:
      - text: >-
          Her name is Providence. She has one seat, and sits oddly low at the stern for a boat on trestles.
        when: {not: {flag: boat-sunk}}
      - text: Only her name shows, and a little blue paint. She has never been so useful.
        when: {flag: boat-sunk}
    actions:
      - verb: search
        once: true
        suggest: true
        when: {at: boat-shed}
      - verb: [launch, sail, row, push, take]
        when: {not: {flag: boat-sunk}}
        refuse: She weighs four tons, and there is no slipway. She is waiting for the sea to call for her.
      - verb: [climb, board]
        when: {not: {flag: boat-sunk}}
        instead: true
        text: >-
          You get a leg over the side. She dips by the stern, where something heavy has been stowed. It would
          repay a search.
      - verb: [break, smash, burn, sink, wreck, sabotage]
        when: {not: {flag: boat-sunk}}
        refuse: It is tempting. But thirty feet of good oak may come in useful, in a town with so many holes.

  pawl:
    name: bronze pawl
    aliases: [pawl]
    in: boat-shed
    is: metal
    hidden: {behind: boat, found: He has been using it as ballast.}
    description: Three stone of bronze in the shape of a comma. Without it, the sentence runs on.
    actions:
      - <<: *fit
        with: null
        when: {at: gatehouse, has: pawl}
        suggest: true
        otherwise: It belongs on the windlass in the gatehouse.
    weight: 5

  cosh:
    name: caulking mallet
    aliases: [mallet]
    in: harker
    equipped: true
    is: wood
    durability: 10
    weapon: 2
    description: It has been used for more than caulking.

  crack:
    name: the crack
    aliases: [crack, hole, slip]
    in: elbow
    is: scenery
    description:
      - text: >-
          Wide enough for an arm, and wet at the bottom. It would take two willow mattresses, or something
          thirty feet long. Annis Rudd would know.
        when: {not: {flag: wall-mended}}
      - {text: A long scar of fresh clay., when: {flag: wall-mended}}
    actions:
      - verb: &mend [mend, repair, fix, fill, plug]
        instead: true
        when: [{flag: slodgers-coming}, {carries: {thing: mattress, count: 2}}, {not: {flag: wall-mended}}]
        otherwise: It would take two willow mattresses, and the Slodgers to sink them. Annis Rudd would know.
        suggest: true
        minutes: 90
        sound: dig
        text: >-
          Eleven punts come round the point in line. The Slodgers float the mattresses over the place and
          stand on them until they sink, and by the time the second is pegged there are forty Bankers behind
          you with barrows, saying that it is being done wrong.
        then: [{gain: {thing: mattress, count: -2}}, {set: wall-mended}]
      - {verb: search, once: true, suggest: true, when: [{flag: rudd-heard}, {not: {flag: sim-free}}]}
      - verb: [reach, feel, touch, probe, grope]
        when: {not: {flag: wall-mended}}
        once: true
        then: {reveal: town-spade}
        instead: true
        text: >-
          You go in to the shoulder. It is very cold, and it is pulling. Your fingers close on the handle of a
          spade.

  town-spade:
    name: new spade
    aliases: [spade, town spade]
    in: elbow
    is: metal
    weapon: 2
    weight: 2
    durability: 12
    hidden: {behind: crack, found: "Down in the crack is a spade, hardly used."}
    belonged_to: crake
    known_to: mutton
    description: A label is tied to the handle. DISTRAINED, S. CRAKE.
    actions: {verb: [take, examine], once: true, suggest: true, then: {believe: crake-dug}}

  pym-note:
    name: page from a field book
    aliases: [page]
    in: beacon
    is: paper
    hidden: {behind: tent, found: One page has been pushed down inside the tent pole.}
    description: Pencil, very sharp.
    text: >-
      Subsidence greatest along a line from Plumb Market to the Company's engine. Not Slodgers. Must see what
      is underneath. Access by wash-house stair. Two men coming along wall, 5 ft 2 and 6 ft 5.
    actions: {verb: read, then: {learn: [pym, wash-house, great-drain]}}

  driftwood:
    name: driftwood stave
    aliases: [driftwood, stave]
    in: hard
    count: 3
    price: 1
    is: [wood, flammable]
    description: Part of something that was not in Ninefoot and so was allowed to be a boat.

  torch:
    name: tarred torch
    aliases: [torch]
    lit: false
    price: 2
    is: wood
    description: A stave and a rag. It gives as much smoke as light.

  mattress:
    name: willow mattress
    plural: willow mattresses
    aliases: [mattress, mattresses, fascine]
    weight: 3
    price: 6
    is: wood
    description: Not for sleeping on, though Bankers do. Sunk in clay, it will hold up a wall for a century.
