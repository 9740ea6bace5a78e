# Fixed things that answer to being handled.
things:
  sea-lavender:
    name: sea lavender
    aliases: [lavender, clay]
    in: sea-wall
    is: scenery
    description: The lavender holds the clay, and the clay holds the sea. Nobody picks it.
    actions:
      - verb: [pick, take, pull, gather, dig]
        refuse: For all you know, that is the sprig that is doing it.
      - verb: smell
        instead: true
        text: It smells of nothing. It has enough to do.

  aunts-kettle:
    name: kettle
    aliases: tea
    in: gatehouse
    is: scenery
    description: Full. She would never have filled it and then gone out to drown.
    actions:
      - verb: [boil, brew, use, light, heat, fill]
        refuse: >-
          You get as far as the caddy. There is a note in it, in her hand, which says I KNOW HOW MUCH THERE
          IS.

  scoop-wheel:
    name: scoop wheel
    aliases: [wheel, shaft, buckets]
    in: mill
    is: scenery
    description: Forty buckets, and it is losing.
    actions:
      - verb: [stop, jam, brake, block, turn, climb, ride]
        refuse: It is all that is keeping the market a market. It would also take your arm to Holland.

  reeves-goods:
    name: paintings
    aliases: [pictures, dinner service, service, plates, plate]
    in: boat-shed
    is: scenery
    number: many
    description: Five Sallows and a horse. The plates are packed in council minutes.
    actions:
      - verb: take
        refuse: Nobody would give you anything for a Sallow, and the plates are a set.

  boat-seat:
    name: seat
    aliases: [seats, thwart]
    in: boat-shed
    is: scenery
    description: >-
      One, with a cushion. You look for the other from several directions. Somebody ought to tell Harker that
      there is only one seat.
    actions:
      - verb: [count, sit]
        instead: true
        text: >-
          One. You make it the same going the other way. Somebody ought to tell Harker that there is only one
          seat.

  bankers-tea:
    name: cauldron
    aliases: tea
    in: bankers-camp
    is: scenery
    description: A spoon would stand in it, briefly.
    actions:
      - verb: [taste, pour]
        instead: true
        text: Somebody cuts you a cup. Your teeth feel as if they had been tarred, and you could build a bank.

  bankers-spades:
    name: spades
    aliases: rack
    in: bankers-camp
    is: scenery
    number: many
    description: They have names. The big one is Mother.
    actions:
      - verb: [take, use]
        refuse: Forty men stop chewing. You were only admiring it.

  turf-huts:
    name: turf huts
    aliases: [huts, hut, boots]
    in: bankers-camp
    is: scenery
    number: many
    description: Built in an afternoon, and the only level floors in the parish.
    actions:
      - verb: [search, open, knock]
        instead: true
        text: >-
          You put your head in. Six Bankers are asleep in a space for four, laid in courses, with the joints
          broken.

  shore-crab:
    name: crab
    in: hard
    is: scenery
    description: It has seen nothing, and was somewhere else at the time.
    actions:
      - verb: [catch, take, grab, touch, poke]
        refuse: It shows you both hands, and backs under a stone to wait for its attorney.

  mill-knocking:
    name: knocking
    aliases: [knock, floor]
    in: mill
    is: scenery
    description:
      - text: Three and a pause. It comes from under the sacks.
        when: {not: {any: [{flag: jennet-free}, {dead: jennet}]}}
      - {text: It has stopped., when: {any: [{flag: jennet-free}, {dead: jennet}]}}
    actions:
      - verb: listen
        when: [{not: {flag: jennet-free}}, {not: {dead: jennet}}]
        instead: true
        text: Three and a pause, three and a pause. It is coming from under the sacks.
