zones:
  drive:
    name: the school gate
    aliases: [gate, drive]
    <<: &street {outdoors: true, floor: snow, noise: racket, ambience: ambience.wind}
    actions: &shout
      verb: [shout, scream, yell, sing, whistle, clap]
      text: It goes a very long way.
      then: {count: {name: racket, by: 5}}
    description: >-
      The gate is tied open with a scarf so that it cannot swing. From here on, everything that you do can be
      heard. A woman stands by the post box with her head on one side. Down the hill, High Street glitters.
    brief: The tied gate, and the woman by the post box.
    details:
      - Snow lands on your hood, grain by grain.
      - Your pulse is the loudest thing for a mile.
      - A crow walks by. They have stopped calling.
    scenery:
      sign: It says SLOW, DEAF CHILDREN. Someone years ago scratched out the comma.
      crow: It has worked out the rules, like everyone else.
      hill, tracks: It drops straight to High Street. The only tracks are yours, and Gethin's to the post box.
    exits: {down: {to: high-street, minutes: 15}, east: {to: park, minutes: 20}, west: {to: road,
      minutes: 10}}

  high-street:
    name: High Street
    <<: *street
    actions: *shout
    floor: gravel
    room: street
    danger: 3
    description: >-
      Every window went on the first night, and the glass lies under a skin of snow. Sixty or seventy of the
      Audience stand along the pavement as if for a parade. The Co-op is west and the surgery east.
    brief: Glass under snow, and the Audience along the pavement.
    details:
      - An icicle drops. Seventy faces swing to it.
      - Someone's wristwatch is still going.
      - You pass close enough to smell wet wool.
    scenery:
      icicles, gutters: A yard long, all down the south side. Each is an announcement waiting to be made.
    exits: {west: co-op, east: surgery, south: {to: lock, minutes: 20}, southwest: {to: mill, minutes: 20}}

  co-op:
    name: the Co-op
    aliases: [coop, shop, store]
    noise: racket
    actions: *shout
    light: dim
    ambience: ambience.room
    description: >-
      Stripped to the shelves, except for a pyramid of dog-food tins that nobody dared touch. It stands hard
      against the stockroom hatch. Through the hatch you can see sacks.
    brief: Bare shelves, and tins against the hatch.
    details: [A price ticket turns on its thread., Something thaws in a dead freezer., A tin settles.]
    scenery:
      badge: JODIE, HAPPY TO HELP. There is a gold star on it, for five years.

  surgery:
    name: the surgery
    aliases: [doctor's, doctors]
    noise: racket
    actions: *shout
    floor: carpet
    ambience: ambience.room
    description: >-
      The waiting room, with the magazines still in order. A chart runs right round the walls in felt pen,
      forty days of pulses. There is a toy box under the hatch.
    brief: Magazines, the chart, the toy box.
    details:
      - A pen squeaks and is stilled.
      - The fish tank has frozen solid.
      - A page lifts in the draught.
    scenery:
      toy box, box: Mostly rattles. It could be searched, carefully.
      reception desk, desk, hatch, bell: PLEASE RING FOR ATTENTION. The bell has been bandaged.
      pen, felt pen: Black for the standing, and green for one. She wets the tip so that it will not squeak.

  park:
    name: Jubilee Park
    aliases: [park]
    <<: *street
    actions: *shout
    danger: 2
    description: >-
      One white sheet, without a footprint. The swings have been wound round their bar by somebody careful.
      The bandstand is in the middle, built to throw a cornet across the whole valley.
    brief: Clean snow round the bandstand.
    details:
      - A branch lets down its load.
      - The pond creaks.
      - Your own breath comes back from the bandstand roof.
    scenery:
      snow, footprints: Yours are the only ones, and you feel that you should apologise.
      trees, branch: Limes, loaded to the last twig. You do not walk under them.
      tennis court, court: The lines are under the snow. Nobody took the net in.
    exits: {south: {to: chapel, minutes: 10}, east: {to: substation, minutes: 15}}

  chapel:
    name: Zion Chapel
    aliases: [chapel, zion, church]
    noise: racket
    actions: *shout
    floor: wood
    room: hall
    ambience: ambience.chapel
    description: >-
      Built for a thousand weavers, with pews like egg boxes. The organ takes up the whole end wall. Its
      longest pipe goes up through a hole cut in the ceiling.
    brief: Pews, and the organ.
    details:
      - The wind finds a pipe and almost plays it.
      - Plaster ticks down.
      - The room makes a swallow last four seconds.
    scenery:
      pews: Boxed in, with lockers under the seats. They could be searched.
      hymn board, hymn book, hymn slips: It still has the harvest numbers.
      console, keys, swell box: >-
        Three keyboards, worn yellow. He has a marrow and a blanket behind the shutters.
      pulpit: Mahogany, with a sounding board, and best kept away from.
    exits: {west: {to: surgery, minutes: 10}}

  substation:
    name: the substation
    <<: *street
    actions: *shout
    ambience: [ambience.wind, ambience.machinery]
    description: >-
      One transformer is still fed from the reservoir, and hums. Nine of the Audience lie round it on the bare
      ground, curled up, with their hands under their cheeks. A milk float is plugged in at the fence.
    brief: The hum, the sleepers, the milk float.
    details:
      - One of them turns over.
      - The hum gets into your fillings.
      - Somebody snores. You had forgotten snoring.
    scenery:
      fence, cable: DANGER OF DEATH, it says, over the only people in Scarth who are getting better.

  mill:
    name: Garrow's felt mill
    aliases: [mill, felt mill]
    noise: racket
    actions: *shout
    floor: wood
    room: hall
    light: dim
    ambience: ambience.cellar
    description: >-
      They made the insides of pianos here. The last bale hangs from a chain hoist over the loading floor, out
      of reach. Fluff lies on the machines like more snow.
    brief: Fluff, machines and the hoist.
    details: [A link of the chain shifts., The race runs under the ice., A moth gets up from the wool.]
    scenery:
      chain: Rusted in every link. Ishbel Garrow would have something for it.
    exits: {west: {to: viaduct, minutes: 25}}

  viaduct:
    name: the viaduct
    <<: *street
    actions: *shout
    danger: 2
    description: >-
      Nineteen arches, and a footway of loose iron plates. Several hundred of the Audience have collected at
      the town end, where the wind sings in the railings. On the far side is a tent with a red cross.
    brief: Iron plates, the crowd at the railings, the far tent.
    details:
      - A plate clanks as it cools.
      - Someone at the tent is watching you through glasses.
      - The railings change key.
    scenery:
      audience, crowd: They would go to something louder.

  lock:
    name: Scarth Lock
    aliases: [lock, canal]
    outdoors: true
    floor: snow
    ambience: ambience.river
    description: >-
      The weir roars here, and covers everything. You could drop a tray. Seven people have lived behind the
      noise since the start, on a coal boat, with barbed wire across the gates.
    brief: The weir, the gates and the coal boat.
    details:
      - You cough, for the luxury of it.
      - Ice knocks along the hull.
      - Somebody aboard is whistling.
    scenery:
      weir, water, ice: The Audience stand along the far bank, enthralled, and now and then one goes in.
      audience, bank: There used to be hundreds more along there. Something has drawn them off up the hill.
      boathook: She has not had to use it since the first week, and has not put it down.
      cottages, lock cottages: >-
        Four, with their doors open. The end one has a very neat lawn, and a small hole in it where something
        was staked.
    exits: {in: boat}
    actions:
      - verb: [shout, scream, yell, sing, whistle, clap]
        text: You let go with everything that you have. The weir takes it away, and you feel years younger.

  boat:
    name: the coal boat
    aliases: [boat, narrowboat]
    floor: wood
    room: small
    ambience: [ambience.fire, ambience.river]
    description: >-
      Warm, and full of voices. Cartons are stacked to the roof behind a padlocked grille. There are seven
      bunks and a drawer for the child, and one bunk has no blanket on it.
    brief: Warmth, cartons, one spare bunk.
    details:
      - A kettle is allowed to boil.
      - Cards slap on a table.
      - Somebody says your name aloud, and you jump.

  road:
    name: Cemetery Road
    aliases: [road, bus stop]
    outdoors: true
    floor: snow
    noise: racket
    ambience: ambience.wind
    actions: *shout
    description: >-
      It runs along the outside of the school's garden wall. Your car is where you left it for the afternoon,
      by the bus stop. The Audience are thick here, and every one of them is facing the bricks.
    brief: Your car, the bus stop, and the Audience facing the wall.
    details:
      - One of them takes a step, and meets the wall, and stays there.
      - A parking ticket flaps under your wiper.
      - Someone's slipper has frozen to the road.
    scenery:
      bus stop, timetable: Hourly, except Sundays.
      parking ticket, ticket: Issued on the first afternoon. It will have doubled by now.
      cemetery, graves, graveyard: Further along, and quite empty. Nobody has had any reason to go there.

things:
  spare-bunk:
    name: spare bunk
    aliases: [bunk]
    in: boat
    is: scenery
    description: It was Carol Stroud's son's. To claim it would be to leave the school for good.
    actions: {verb: [claim, take, lie], instead: true, text: It is so warm., then: {set: took-the-bunk}}
