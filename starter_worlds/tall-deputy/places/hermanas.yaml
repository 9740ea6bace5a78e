# The wire road, and Dos Hermanas: the second lie.
zones:
  wire-road:
    name: the wire road
    aliases: [road]
    outdoors: true
    floor: gravel
    ambience: ambience.wind
    description: >-
      Poles go off to either edge of the world. No bird will sit on this wire. Under it the greasewood grows
      in rows of dots and dashes, and the long prints go by without a break in stride.
    brief: Poles, and the prints going on.
    details:
      - Something passes overhead in the wire, going your way, much faster.
      - The mule sighs.
      - Your shadow takes a moment to catch up.
    scenery:
      greasewood, dots, dashes, bushes, rows: You spell out a row. It says ARRIVED SAFE, and has seeded.
      birds, bird: They sit on the ground in a row, exactly under where they would have sat.
      shadow: The wire's is blacker than it should be. Yours is the other way.
      climbing irons, irons: Two steel spurs, worn bright.
    exits: {east: {to: plaza, minutes: 1 hour}}

  plaza:
    name: Dos Hermanas
    aliases: [plaza, village]
    outdoors: true
    floor: dirt
    ambience: ambience.desert
    description:
      - >-
        Mud walls round a dry fountain, and two cottonwoods that give the place its name. A green bottle has
        been stood on the fountain's rim.
      - {text: Nine doors have black rags nailed to them., when: {not: {flag: doubt-aim}}}
      - {text: One blue door has a chain across it.}
    brief: Two cottonwoods and a dry fountain.
    details:
      - A shutter closes, very gently.
      - Cotton drifts down and stays where it lands.
      - A goat watches from a roof.
    scenery:
      pebble, string: River stone, sucked smooth. The Callados all carry one.
      goat, roof: It looks like a goat that has been put somewhere by public opinion.
      walls, wall, mud walls: >-
        Two feet thick. They kept out Apaches and the heat, and were no use against this.
      bell, church bell: It hangs in a frame a long way off, where nobody could possibly hit it.
      notice, county's notice: >-
        CLOSED BY ORDER, CHOLERA. HARBIN, J. The signature is shakier than you remember it.
    exits:
      north: cantina
      south: camposanto
      northeast: {to: inez-house, door: blue-door}
      west:
        to: wire-road
        minutes: 1 hour
        when: {any: [{not: {flag: reported}}, {flag: alive}]}
        otherwise: The dead get as far as the last house. They travel by the wire in the cantina.
      east:
        to: arroyo
        minutes: 1 hour
        when: {any: [{not: {flag: reported}}, {flag: alive}]}
        otherwise: The dead get as far as the last house. They travel by the wire in the cantina.

  cantina:
    name: the cantina
    aliases: [bar, saloon]
    floor: dirt
    light: dim
    ambience: ambience.tavern
    description:
      - A plank on two barrels. The sounder is kept in a birdcage, with a shawl to put over it.
      - text: Nine bullet holes are coming slowly into the back wall, like damp.
        when: {not: {flag: doubt-aim}}
      - {text: Nine holes in the back wall are healing over., when: {flag: doubt-aim}}
    brief: A plank and a birdcage.
    details:
      - A little plaster trickles from one of the holes.
      - Someone turns a card face down.
      - The shawl twitches with the clicking.
    scenery:
      glass, rag: It is the only glass. Customers take turns.
      plank, barrels, barrel, counter: One barrel has a pale patch, where a woman used to slap down her cards.
    exits:
      up:
        to: current
        door: cage-circuit
        when: [{flag: wired}, {not: {flag: alive}}]
        otherwise: You weigh too much now to go as a message.

  camposanto:
    name: the camposanto
    aliases: [graveyard, cemetery]
    outdoors: true
    floor: gravel
    ambience: ambience.graveyard
    description: >-
      Paper flowers on iron crosses. Nine new graves have sunk in a row, with no spoil beside them. Apart from
      these is a headstone that somebody keeps very clean.
    brief: Nine open graves and one clean stone.
    details:
      - The paper flowers rattle.
      - One of the graves settles another inch.
      - A lizard does its exercises on a cross.
    scenery:
      graves, grave: Nobody dug them. They are each the right length.
      crosses, cross, names: Eighteen of them have the same month on.
      spoil, earth: There is none. The ground has simply agreed.
    actions:
      - {verb: dig, instead: true, text: There are nine holes too many here already.}
      - verb: [pray, kneel, mourn]
        text: You keep it short, and are careful to ask for nothing in particular.

  arroyo:
    name: the arroyo
    aliases: [wash]
    outdoors: true
    floor: sand
    ambience: ambience.wind
    description: >-
      The road drops into a dry wash, and the wire comes down with it on one short cedar pole. Everything that
      is said to Candor passes here, within a man's reach. There are the ashes of a small fire.
    brief: A dry wash, and the wire hanging low.
    details:
      - Sand ticks down the bank.
      - Your teeth ache when you stand under the wire.
      - A raven walks round the pole instead of flying.
    scenery:
      cups, cup, rings: Two rings in the sand, side by side, on the sheltered side of the fire.
      raven, bird: It has flown over that wire once, and has not been the same raven.
      sand, bank, tracks, cart tracks: >-
        Two narrow wheels go up the east bank, with a place where he had to try three times.
    exits: {east: {to: company-street, minutes: 1 hour}}

  inez-house:
    name: Inez's house
    aliases: [her house, voight's house, inez's kitchen]
    floor: dirt
    room: small
    light: dim
    ambience: ambience.room
    description: >-
      One room, limed by the county. The bed has been burnt, but not the ironing, which is half done. A
      skillet hangs under a dent in the wall of the same shape. There is a shelf of preserves, and a flour
      crock with its lid on crooked.
    brief: The ironing, half done.
    details:
      - Lime sifts from the roof.
      - A collar slides off the pile.
      - It still smells faintly of something scorched.
    scenery:
      ironing, collar, collars, shirts, iron, pile: >-
        His collars. Every one is scorched in the same place, by a woman looking out of the window.
      bed, lime, roof, window: A black oblong on the floor. From it she could see the rope across the road.
      shelf, preserves: Labelled HOT, HOTTER and ANSEL NO.
      flour crock, crock, lid, flour: There are finger marks on the lid. It would bear searching.

things:
  road-mule:
    name: mule
    in: wire-road
    is: scenery
    description: She is keeping to the side of the road away from the prints.
    actions:
      - verb: [ride, mount, pat, feed]
        instead: true
        text: She is willing. Dos Hermanas is east, and Caliche west.
      - verb: [get, climb, sit]
        instead: true
        text: She is willing. Dos Hermanas is east, and Caliche west.

  rags:
    name: black rags
    number: many
    aliases: [rags, doors, shutters, shutter]
    in: plaza
    is: scenery
    description: Nine shots, they say, and nine men. One rag was put up for each.
    actions:
      - verb: [knock, open, take, pull]
        instead: true
        text: A woman's voice says that he is resting, and asks whether you have not done enough.

  plaza-mule:
    name: mule
    in: plaza
    is: scenery
    description: She has found the only shade.
    actions:
      - verb: [ride, mount, pat, feed]
        instead: true
        text: She will go when you do. Candor is east, by the arroyo.
      - verb: [get, climb, sit]
        instead: true
        text: She will go when you do. Candor is east, by the arroyo.

  blue-door:
    name: blue door
    aliases: [chain, padlock]
    lock: {key: house-key, difficulty: null}
    description: Inez Voight's. The county's notice is still on it, and her mother has the key.
  house-key: {name: house key, in: remedios, is: metal, description: Warm from an apron pocket.}

  skillet:
    name: skillet
    aliases: [pan, dent, wall]
    in: inez-house
    is: scenery
    description: >-
      Nine pounds of iron. The dent is at the height of a stooping man's head, and a foot wide of it.
    actions:
      - verb: [take, throw, touch, pull]
        instead: true
        text: It takes both hands. She did it with one, and she meant to miss.
        then: {believe: true-skillet}

  chiles:
    name: jar of chiles
    aliases: [chiles, chile, chilies, chillies, peppers, chili]
    in: inez-house
    is: glass
    description: The label says ANSEL NO.
    actions:
      - verb: [consume, taste, open, use]
        instead: true
        text: >-
          You eat one. For a moment nothing happens, and you think that you must be dead after all. Then you
          are on your knees with your head in a dry fountain, and water is running out of your whole face.
        when: [{at: plaza}, {not: {flag: wept}}]
        otherwise: >-
          They are not for pleasure. Eat one only in the plaza, where Remedios can see, and only once.
        suggest: true
        sound: consume.eat
        then: {set: wept}

  last-note:
    name: Inez's note
    aliases: [note, her note, letter]
    in: inez-house
    is: paper
    hidden: {behind: crock, found: "In the flour, where the county would not burn it, is a telegraph form."}
    description: A telegraph form, filled out and never handed in.
    text: >-
      ANSEL DO NOT COME YOU WILL ONLY CATCH IT AND FUSS. I ASKED THE JUDGE TO SAY NO. DO NOT MAKE A SAINT OF
      ME. I COULD NOT KEEP IT UP.
    actions: [{verb: read, once: true, suggest: true, then: {believe: she-asked}}]

  arroyo-mule:
    name: mule
    in: arroyo
    is: scenery
    description: She is standing well clear of the wire.
    actions:
      - {verb: [ride, mount, pat, feed], instead: true, text: She is ready. Candor is east.}
      - {verb: [get, climb, sit], instead: true, text: She is ready. Candor is east.}

  fountain:
    name: fountain
    aliases: [rim]
    in: plaza
    is: scenery
    description: Somebody said in June that it was failing.
    actions:
      - verb: [consume, use, search, fill]
        instead: true
        text: There is a lizard in it, and a ring where the water was.
