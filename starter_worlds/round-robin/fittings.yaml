# Things that answer when they are tried.
things:
  leg-irons:
    name: pair of leg irons
    aliases: [leg irons, pair of irons, new irons, irons]
    is: metal
    description: Birmingham work, still in its grease. Any speaker would know what sixty of them mean.

  jolly-boat:
    aliases: [boat, oars]
    in: waist
    is: scenery
    description: >-
      There is beach sand under her thwarts, and a stain that has been scrubbed. She will take you west to the
      beach.
    actions:
      - verb: [row, take, board, enter, use, ride, launch]
        instead: true
        minutes: 10
        sound: splash
        text: You pull for the shore.
        then: {move: {what: player, to: beach}}
      - verb: [get, climb, sit]
        instead: true
        minutes: 10
        sound: splash
        text: You drop into her and pull for the shore.
        then: {move: {what: player, to: beach}}

  beached-boat:
    name: boat
    aliases: [jolly boat, oars]
    in: beach
    is: scenery
    description: Ten minutes' pull to the waist.
    actions:
      verb: [row, take, board, enter, use, ride, launch]
      instead: true
      minutes: 10
      sound: splash
      text: You pull for the brig.
      then: {move: {what: player, to: waist}}

  furrow:
    aliases: [tracks, footprints, prints, trail, drag marks]
    in: beach
    is: scenery
    description: Someone was dragged north to the point. Two pairs of shoes came back.
    actions:
      verb: [follow, track, trace]
      instead: true
      minutes: 5
      text: It goes round nothing. They were tired.
      then: {move: {what: player, to: cairn-point}}

  path:
    aliases: [track]
    in: beach
    is: scenery
    description: It goes west to the spring.
    actions:
      verb: [follow, take, use]
      instead: true
      minutes: 5
      text: The shade is like a hand on your neck.
      then: {move: {what: player, to: spring}}

  copper:
    aliases: [stew, food, pot, dinner]
    in: galley
    is: scenery
    description: Turtle, pepper and ship's bread.
    actions:
      verb: [consume, taste, stir, smell, take]
      instead: true
      text: She lets you have one spoonful, and watches it arrive. Your ears ring.

  mainmast:
    aliases: [mast, rigging]
    in: waist
    is: scenery
    description: A nail marks each prize. Someone has begun pulling them out.
    actions:
      verb: climb
      instead: true
      text: There is nobody up this one. Ismail keeps the foretop, and you go up to it from the forecastle.

  harpsichord:
    in: hold
    is: scenery
    description: It was on its way to a bishop's niece. There are shepherds inside the lid.
    actions:
      verb: [play, use]
      instead: true
      text: Three keys in five still speak.

  dice:
    aliases: [dice game, game, coconut shell]
    number: many
    in: gun-deck
    is: scenery
    description: They are playing for land in Carolina, which none of them has seen.
    actions:
      verb: [play, roll, join, gamble]
      instead: true
      text: A hand closes over the shell. The Articles forbid gaming, and you are the quartermaster now.

  cord:
    name: tarred cord
    in: quarterdeck
    is: scenery
    description: There is a knot at every pace, and two before the step. It is polished by one hand.
    actions:
      - {verb: examine, once: true, suggest: true, then: {believe: clue-cord}}
      - verb: [follow, pull, touch]
        instead: true
        text: It would bring you from the cabin door to the compass with your eyes shut, knot by knot.
        then: {believe: clue-cord}

  dud:
    name: sanded cartridge
    aliases: [dud, sand cartridge]
    is: cloth
    description: >-
      A six-pound charge, of which five and a half are Tamarind Cay. Any speaker would see the point.
