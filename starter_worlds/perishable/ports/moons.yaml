zones:
  harriet:
    name: Cold Harriet
    aliases: [harriet, ice moon, ice dock]
    district: ice-moon
    floor: snow
    room: cave
    ambience: [ambience.cave, ambience.machinery]
    description: >-
      A moon nine kilometres long, and shorter every year. The dock is a hole in it, lit blue through the
      walls. Blocks come down a chute in foil jackets, past a heap of scrap.
    brief: Blue walls, the chute, the scrap heap.
    details:
      - The moon cracks somewhere, like a knuckle.
      - A saw starts up, and you hear it through your feet.
      - Your breath falls as snow, slowly.
    scenery:
      eyebrows: White with frost. They do most of her talking.
    exits:
      down: bunkhouse
      sunward: {to: ice-lane, minutes: 4 hours}
      spinward: {to: long-way, minutes: 4 hours}

  bunkhouse:
    name: the cutters' bunkhouse
    aliases: [bunkhouse]
    district: ice-moon
    floor: carpet
    room: small
    ambience: ambience.room
    description: >-
      The stove melts it a little deeper each year, so there are forty rungs down to the door. Bunks are cut
      in the walls. Over one of them hangs a photograph of a brown plain.
    brief: The stove, the bunks, the photograph.
    details:
      - Meltwater runs into a kettle placed for it.
      - A cutter turns over and says a figure.
      - Socks steam.
    scenery:
      bunks, rungs, door: Lined with foil. A restless sleeper gets a bigger room.
      socks, glove: Nothing here has been dry since it arrived.
      jacket, badge: >-
        Survey issue, with eleven pockets. The place where the badge was has not faded with the rest.
      meltwater: It drips from the roof into the kettle. They are drinking the ceiling.

  allotment:
    name: Allotment
    aliases: [drum]
    district: drum
    floor: wood
    room: hall
    ambience: ambience.station
    description: >-
      The dock of a farm two kilometres round, rolled up like a rug. It smells of wet earth, though less than
      it did. A glass gauge by the weighing scales shows the level of the lake.
    brief: Crates, scales and the lake gauge.
    details:
      - A moth has come to see your lamp.
      - Someone wrings a cloth into a jar and caps it.
      - Overhead, very small, a woman is hoeing.
    scenery:
      earth, soil, farm: Made by hand, out of slag and ninety years of dinners.
      moth: It has a ration too.
      kale, basil: Packed damp, which is the dearest part.
      tomato, Beatrice: >-
        One plant in a boot, under the scales, with one green fruit. It looks better than Jun does.
      boat: It lies on its side a long way from the water, with the oars shipped neatly.
      waders: Chest high, and dusty all the way up.
    exits:
      north: terraces
      trailing: {to: long-way, minutes: 4 hours}
      sunward: {to: green-lane, minutes: 4 hours}

  terraces:
    name: the bean terraces
    aliases: [terraces, orchard]
    district: drum
    floor: dirt
    room: open
    ambience: ambience.fields
    description: >-
      Beans go up both sides of the sky and meet. Children on ladders are pollinating the pear trees with
      paintbrushes. Past them lies a whole quarter gone to dust, with its cottages shut.
    brief: Beans overhead, and the dry quarter.
    details:
      - A pear drops, in a curve.
      - The sun tube flickers, and everyone looks up.
      - A child counts blossoms aloud and loses her place.
    scenery:
      sky, sun tube: A kilometre of lamp, with more beans on the far side of it.
    exits: {north: meeting}

  meeting:
    name: the meeting house
    aliases: [meeting]
    district: drum
    floor: wood
    ambience: ambience.chapel
    description: >-
      The only room round this planet made of wood, all of it grown here. Benches face inward. They vote with
      beans, in a jar, white for yes.
    brief: Pear-wood benches and the voting jar.
    details:
      - The boards tick in the dry air.
      - Light moves along a bench.
      - Someone has left their knitting to keep a place.
    scenery:
      benches, wood, boards, bench: Each plank has the name of the tree.
      knitting: It has kept that place since the spring, and is counted toward the quorum.

things:
  rivet-gun:
    name: rivet gun
    in: lazar
    price: 50
    weapon: {damage: 3, kind: gun}
    description: The safety catch has been sold separately.

  hard-suit:
    name: breaker's suit
    aliases: [suit]
    in: lazar
    price: 40
    wear: body
    armour: 1
    description: Plated at the knees and over the heart.

  soup:
    name: flask of soup
    plural: flasks of soup
    aliases: [soup, food]
    in: osk
    price: 3
    stock: 5
    consume:
      heal: 3
      drink: true
      text: It tastes of having been made by someone else. That is the main thing.
    description: Bean.

  harriet-walls:
    name: walls
    aliases: [hole, moon, dock]
    in: harriet
    is: scenery
    description: Four billion years old. It goes mostly into lettuce.
    actions:
      - verb: [lick, taste, touch, cut, mine]
        instead: true
        text: It takes a little skin as payment. Sunniva looks at you until you stop.

  harriet-chute:
    name: chute
    aliases: [foil, jackets]
    in: harriet
    is: scenery
    description: A block every four minutes, at the speed of a cow.
    actions:
      - verb: [climb, ride, slide]
        refuse: That is how Sunniva came to count in sevens.

  harriet-scrap-heap:
    name: scrap heap
    aliases: [heap, scrap]
    in: harriet
    is: scenery
    description: Pumps, once. The grit eats one a day. They will always pay for more.
    actions:
      - verb: [search, take, salvage]
        refuse: It is all old pumps, each worn through at the same place. None would lift a cupful.

  bunkhouse-stove:
    name: stove
    aliases: [kettle]
    in: bunkhouse
    is: scenery
    description: In sixty years they expect it to come out on the other side.
    actions:
      - verb: [use, warm, touch, light, boil]
        instead: true
        text: You stand over it until your face hurts. It is lovely.

  bunkhouse-cutters:
    name: cutters
    aliases: [cutter]
    in: bunkhouse
    is: scenery
    description: Three of them, off shift, in a row like loaves.
    actions:
      - verb: [talk, wake, ask]
        instead: true
        text: One opens an eye, says nine and a half, and shuts it.

  allotment-gauge:
    name: gauge
    aliases: [glass gauge]
    in: allotment
    is: scenery
    description: Last year's mark is a hand above your head.
    actions:
      - verb: [tap, read, knock]
        instead: true
        text: It drops a hair. Willa makes a small noise.

  allotment-lake:
    name: lake
    in: allotment
    is: scenery
    description: Overhead, a long brown dish with a puddle in it, and a boat lying on its side.
    actions:
      - verb: [swim, drink, consume, fish]
        refuse: It would be like helping yourself from a collection plate.

  allotment-scales:
    name: scales
    in: allotment
    is: scenery
    description: Visitors are weighed in and out, and asked to use the lavatory before leaving.
    actions:
      - verb: [use, stand, weigh, climb]
        instead: true
        text: Sixty-one kilos. Jun notes, wistfully, that forty of them are water.

  terraces-beans:
    name: beans
    aliases: [plants]
    in: terraces
    is: scenery
    description: Every plant has a number and a ration.
    actions:
      - verb: [take, pick, eat, consume]
        instead: true
        text: You take one. A child writes it down.

  terraces-children:
    name: children
    aliases: [child]
    in: terraces
    is: scenery
    description: Eleven of them, yellow to the elbows.
    actions:
      - verb: [talk, ask, greet, help]
        instead: true
        text: >-
          They are counting, and must not be put off. They point their brushes at Nell, who does the talking.

  terraces-ladders:
    name: ladders
    aliases: [ladder, paintbrushes]
    in: terraces
    is: scenery
    description: Four hundred blossoms an hour, each. The last bee died here nineteen years ago.
    actions:
      - verb: [climb, use]
        instead: true
        text: You get lighter at every rung, and come down before you stop having a reason to.

  terraces-pear-trees:
    name: pear trees
    aliases: [trees, pears, blossom]
    in: terraces
    is: scenery
    description: The oldest things alive round this planet.
    actions:
      - verb: [take, pick, eat, consume, shake]
        refuse: Each pear has a name on a thread. None is yours.

  terraces-cottages:
    name: cottages
    aliases: [quarter, dust, houses]
    in: terraces
    is: scenery
    description: Sixty houses. They lack only water, and the pumps to lift it.
    actions:
      - verb: [enter, open, search, knock]
        instead: true
        text: Swept, with the beds made and the taps tied up in rag.

  meeting-voting-jar:
    name: voting jar
    aliases: [jar, beans]
    in: meeting
    is: scenery
    description: White for yes. Afterwards they make soup of the result.
    actions:
      - verb: [vote, use, take, put, open]
        refuse: Only those who drink here may vote here. You could ask the clerk for one.

  meeting-bell:
    name: bell
    in: meeting
    is: scenery
    description: A length of pump casing. It calls the Meeting.
    actions:
      - verb: [ring, strike, use]
        refuse: The clerk lays one finger on it, and it stops.

  clinker-ladle:
    name: ladle
    aliases: [metal]
    in: clinker
    is: scenery
    description: Two tonnes, the colour of a peach.
    actions:
      - verb: [touch, take, use]
        refuse: Three people shout at once, and you keep the hand.

  clinker-founders:
    name: founders
    aliases: [gums, men, workers]
    in: clinker
    is: scenery
    description: They earn the best wages in the rings, and would give a day's for a cabbage.
    actions:
      - verb: [talk, ask, greet]
        instead: true
        text: They answer your net, not you. The foreman does the buying.

  harriet-saw:
    name: saw
    aliases: [mallet]
    in: harriet
    is: scenery
    description: The saw is half a kilometre down. The mallet tells her if it has cut true.
    actions:
      - verb: [take, use, borrow]
        refuse: Mine, says Sunniva.

  bunkhouse-photograph:
    name: photograph
    aliases: [plain, photo]
    in: bunkhouse
    is: scenery
    description: Stones to the horizon, under a black noon. It is captioned New Tamar, High Street.
    actions:
      - verb: [take, steal]
        refuse: It is frozen to the wall. Hob says that it proves nothing, it might be any stones.
