# Fixed things that answer to being handled.
things:
  hung-eel:
    name: dead eel
    aliases: eel
    in: drove
    is: scenery
    description: It is stiff with salt, and nobody salted it. It has been hung there as a letter of complaint.
    actions:
      - verb: [take, pull]
        refuse: It is a public notice.

  slodge-punts:
    name: punts
    aliases: punt
    in: slodge
    is: scenery
    number: many
    description: Twelve feet long, pointed at both ends, and a shoe.
    actions:
      - verb: [take, board, row, pole, ride, use, untie]
        refuse: >-
          You put one foot in. The punt goes away with it. A child brings you both back, and nobody laughs
          until you have turned round.

  smokehouse:
    name: smokehouse
    aliases: smoke
    in: slodge
    is: scenery
    description: Racks for four thousand eels, and about sixty on them.
    actions:
      - verb: [open, search]
        instead: true
        text: You last two breaths, and come out good for the winter.

  spare-stilts:
    name: stilts
    in: slodge
    is: scenery
    number: many
    description: Ash poles, with a cow's shin for the step. The smallest pair has a rattle tied on.
    actions:
      - verb: [use, climb, take]
        instead: true
        text: >-
          For a moment you can see all the way to the salt works. Then you can see a good deal of Slodge,
          close to.

  pickled-fish:
    name: fish
    aliases: shore
    in: dead-mere
    is: scenery
    number: many
    description: Roach, tench and a look of surprise.
    actions:
      - verb: take
        refuse: It would be like eating a roof tile, and it is somebody's evidence.
