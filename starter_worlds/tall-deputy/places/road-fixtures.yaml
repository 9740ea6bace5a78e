# What can be handled between Caliche and the salt, though the story does not turn on it.
things:
  wire-road-prints:
    name: prints
    aliases: [tracks, boot prints, footprints]
    number: many
    in: wire-road
    is: scenery
    description: They are deeper than they were in town. He is putting on weight.
    actions:
      - verb: [follow, track]
        instead: true
        text: They go east to Dos Hermanas, and do not once step aside for a rock.

  wire-road-wire:
    name: wire
    aliases: [line]
    in: wire-road
    is: scenery
    description: One iron thread, out of reach.
    actions:
      - verb: [cut, break, shoot, attack, pull]
        refuse: It is twenty feet up, and Overland's man is watching. It hangs low in the arroyo.
      - {verb: listen, instead: true, text: "Your name goes by, and a little after it, your height."}

  wire-road-dinner:
    name: dinner
    aliases: [dinner pail, beans]
    in: wire-road
    is: scenery
    description: Cold beans, in a lard pail.
    actions:
      - {verb: [take, consume, steal], refuse: "He has counted them, and it is nine miles to the next."}

  plaza-cottonwoods:
    name: cottonwoods
    aliases: [cottonwood, trees, tree, shade]
    number: many
    in: plaza
    is: scenery
    description: The sisters were planted the same day, and lean apart.
    actions:
      - verb: climb
        instead: true
        text: From the first fork you can see into nine yards, and in each a man's washing has been taken in.
      - {verb: sit, instead: true, text: "You share it with the mule, on her terms."}

  cantina-birdcage:
    name: birdcage
    aliases: [cage, sounder]
    in: cantina
    is: scenery
    description: The sounder sits on the perch. Somebody has given it a piece of cuttlebone.
    actions:
      - verb: [open, listen, use]
        instead: true
        text: It is going over your height again. Chuy's lips move.

  cantina-shawl:
    name: shawl
    in: cantina
    is: scenery
    description: Covering it does no good, but it feels like doing something.
    actions:
      - verb: [take, lift, pull, remove]
        instead: true
        text: You lift a corner. The clicking gets louder, like anything that has been noticed.

  cantina-cards:
    name: cards
    aliases: [card, deck]
    number: many
    in: cantina
    is: scenery
    description: A monte deck. The ace of cups is curved, from living in a sleeve.
    actions:
      - verb: [play, take, shuffle]
        instead: true
        text: Chuy deals you one hand, and tells you what is in his.

  cantina-holes:
    name: holes
    aliases: [hole, bullet holes, wall, plaster]
    number: many
    in: cantina
    is: scenery
    description: Yesterday they were stains. You can get a fingertip in now.
    actions:
      - verb: [touch, put, poke, search]
        instead: true
        text: It is warm at the bottom. There is no bullet yet.

  camposanto-flowers:
    name: flowers
    aliases: [flower, paper flowers]
    number: many
    in: camposanto
    is: scenery
    description: The sun has taken all the colours but blue.
    actions: [{verb: [take, smell], refuse: "They are somebody's, and they are paper."}]

  camposanto-lizard:
    name: lizard
    in: camposanto
    is: scenery
    description: It has the place to itself, as a rule.
    actions:
      - verb: [catch, take, touch]
        instead: true
        text: It goes down one of the new graves, and comes up looking thoughtful.

  arroyo-pole:
    name: pole
    aliases: [cedar pole, nicks]
    in: arroyo
    is: scenery
    description: Two bright nicks show where he clipped on.
    actions: [{verb: climb, instead: true, text: There is no need. Even you can reach it from here.}]

  company-street-cabins:
    name: cabins
    aliases: [cabin, doors, houses]
    number: many
    in: company-street
    is: scenery
    description: They are numbered, or men would go home to the wrong one.
    actions:
      - verb: [knock, open, enter]
        instead: true
        text: The night shift is asleep in it. When the whistle goes, the day shift will be.

  company-street-wagons:
    name: wagons
    aliases: [wagon, ore wagons]
    number: many
    in: company-street
    is: scenery
    description: The wheels are seven feet high. Somebody has been leaning on top of one.
    actions: [{verb: [search, climb], instead: true, text: Ten tons of something to wash shirts with.}]

  company-street-men:
    name: men
    aliases: [miners, miner, man]
    number: many
    in: company-street
    is: scenery
    description: The men of Candor are the cleanest in the territory, and die at forty.
    actions:
      - verb: [talk, greet]
        instead: true
        text: He starts to answer, coughs, and points you to the store.

  store-scale:
    name: scale
    in: store
    is: scenery
    description: It reads four ounces with nothing on it.
    actions:
      - verb: [use, stand, touch]
        instead: true
        text: You weigh a hundred and thirty-one pounds, of which the company claims two.

  store-till:
    name: till
    in: store
    is: scenery
    description: It has a bell that rings when it shuts, and none for when it opens.
    actions: [{verb: [open, search, steal, take], refuse: "Dace leans on it, without seeming to have moved."}]

  infirmary-beds:
    name: beds
    aliases: [bed]
    number: many
    in: infirmary
    is: scenery
    description: Iron, and made so tight that the last man's shape has been squeezed out.
    actions:
      - verb: [lie, sit, sleep]
        refuse: Mrs Aho asks what is wrong with you, and says that it is not enough.

  infirmary-bandage:
    name: bandage
    aliases: [bandages]
    in: infirmary
    is: scenery
    description: Boiled daily. Mrs Aho does not take anybody's word that a thing is clean.
    actions: [{verb: [take, use], refuse: "If you are hurt, she says, say so, and she will do it properly."}]

  salt-crust:
    name: crust
    aliases: [ground, tracks]
    in: salt
    is: scenery
    description: It takes no prints, not even his.
    actions:
      - verb: [taste, consume, dig, touch, search]
        instead: true
        text: It tastes of a very old sea, and of being listened to.
