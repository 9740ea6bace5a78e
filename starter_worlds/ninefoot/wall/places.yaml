zones:
  sea-wall:
    name: the sea wall
    aliases: [wall, dike]
    outdoors: true
    floor: gravel
    ambience: [ambience.sea, ambience.wind]
    description: >-
      Twelve feet of clay and stubbornness, with a path along the top. On one hand lies the town, and on the
      other, noticeably higher, the sea. Wheel ruts run east from the gatehouse, cut deep by something small
      and very heavy.
    details:
      - A gull hangs in the wind beside you, going nowhere.
      - The sea slaps the wall, like a man trying a horse he means to buy.
      - Sea lavender rattles along the path.
      - Far out, a bell buoy rings twice and thinks better of it.
    scenery:
      wheel ruts, ruts, tracks, path: >-
        A handcart, loaded going east and empty coming back. They end at the boat shed.
      sea, water, waves: Grey, patient, and a little further up than when you last looked.
      gull, gulls: It is flying as hard as it can, and keeping you company.
      town, roofs, ninefoot: >-
        From here you look down its chimneys. It seems a great deal to leave in the care of some clay.
      bell buoy, buoy: >-
        It marks the channel, and on a spring tide can be seen from the market, above the roofs.
    exits:
      north: gatehouse
      west: {to: mill, minutes: 4}
      east: {to: boat-shed, door: shed-door, minutes: 4}
      down: hard
      northwest:
        to: elbow
        minutes: 6
        when: {flag: gate-shut}
        otherwise: With the gate up, the tide is running across the path there like a mill race.
    district: wall-district
    brief: Town on one hand, sea on the other, and the sea is higher.
    actions:
      - verb: [swim, dive, jump]
        text: There is no need to go to it. It is coming to you.
      - verb: skim
        text: A pebble goes in with a plop. You have raised the level, and feel that people are looking.

  gatehouse:
    name: the gatehouse
    floor: wood
    ambience: [ambience.sea, ambience.room]
    description:
      - >-
        Your aunt's kingdom: one bed, one kettle, and a windlass as tall as a horse. Through a slot in the
        floor you can see the sea gate,
      - text: hanging half open on its chains, with the tide going in and out underneath like a lodger.
        when: {not: {flag: gate-shut}}
      - {text: "down in its groove, with the sea piled up behind it.", when: {flag: gate-shut}}
    details:
      - The chains creak and take up the strain again.
      - Water gulps under the floor.
      - It still smells of peppermint in here.
    scenery:
      crack, plaster:
        - {text: "A hair of a thing, over the bed.", when: {not: {flag: gate-shut}}}
        - text: >-
            You can get a thumb in it. She has dated it in pencil as it grew, and all the dates are in the
            last two years.
          when: {flag: gate-shut}
      bed, blanket, pillow: Made, with corners you could cut yourself on.
      chains, groove: Greased last week, and well.
      gatepost, mark: >-
        A line is cut in it for the top of the spring tide. You would need the gate down to see how they
        compare.
      slot, channel: A yard below your boots the North Sea is going into town.
    district: wall-district
    brief: One bed, one kettle and eleven tons of gate.
    actions:
      - verb: brew
        refuse: >-
          You get as far as the tea caddy. There is a note in it, in her hand, which says I KNOW HOW MUCH
          THERE IS.

  mill:
    name: the pump mill
    aliases: [mill, windmill]
    floor: wood
    ambience: ambience.mill
    description:
      - >-
        The whole tower walks on the spot. A scoop wheel lifts the town's water a bucket at a time and throws
        it at the sea, and the noise is such that Tholes are born shouting. Empty sacks are heaped in one
        corner.
      - text: Under the din there is a knocking, three and a pause, that does not keep time with the wheel.
        when: {not: {any: [{flag: jennet-free}, {dead: jennet}]}}
    details:
      - The great shaft groans round.
      - A cog the size of a table goes by with a sandwich on it.
      - Spray drifts in and settles on everything.
    scenery:
      drain, outfall, grating: >-
        It comes up from somewhere under the floor and goes out toward Barge Stairs. A folded letter would
        just pass.
      grease pot, pot, grease: Goose, with a spoon in it. You hope that the spoon is for the mill.
      corner: It is full of sacks.
    exits: {down: {to: sump, door: sump-hatch}}
    district: wall-district
    brief: The scoop wheel goes round, and the tower shakes with it.
    actions:
      - verb: listen
        instead: true
        when: {not: {any: [{flag: jennet-free}, {dead: jennet}]}}
        text: Three knocks and a pause, three and a pause. It is coming from under the sacks.
      - verb: [knock, stamp, tap, bang, shout]
        when: {not: {flag: jennet-free}}
        text: >-
          The knocking stops. Then it comes again from under the sacks, much faster, like someone who has been
          kept waiting at a counter.

  sump:
    name: the sump
    light: dark
    room: cave
    floor: water
    ambience: ambience.cellar
    description: >-
      A brick bottle under the mill, where all the water in Ninefoot waits its turn. A ledge runs round it,
      about as wide as a hymn book. Four days have been scratched on the wall, and then, underneath, the
      tides.
    details:
      - Overhead the wheel goes round like a headache.
      - Drips fall from a long way up.
      - The water lifts a little, and does not go back down.
    scenery:
      ledge, bricks, water: The water has been over the ledge once already.
      scratches, wall, days, tides: She has worked Saturday out to the inch, from memory.
    district: wall-district
    brief: The brick bottle under the mill.
    is: secret

  boat-shed:
    name: the boat shed
    aliases: [shed, boathouse]
    floor: wood
    light: dim
    ambience: [ambience.harbour, ambience.room]
    description: >-
      According to the sign, this is a store for hurdles. It contains thirty feet of new boat, with six
      paintings and a dinner service stowed amidships, sitting on trestles with its bow to the doors.
    details:
      - Shavings blow along the floor and collect against your boots.
      - The smell of fresh paint gets into your teeth.
      - A tarpaulin lifts and slaps.
    scenery:
      trestles, doors: No slipway. Whoever built her expects the water to come and fetch her.
      sign: HURDLES. NO NEED TO LOOK.
      tarpaulin: Somebody sleeps under it, and has drawn a small picture of himself in a boat.
    district: wall-district
    brief: Thirty feet of hurdles, painted blue.

  hard:
    name: the Hard
    aliases: [foreshore, beach, shore]
    district: wall-district
    outdoors: true
    floor: sand
    ambience: ambience.sea
    description: >-
      A tongue of shingle on the wrong side of the wall, named by someone comparing it with the rest. The tide
      post stands here, painted in feet. Along the wrack line lies whatever the sea has finished with.
    brief: Shingle, wrack and the tide post.
    details:
      - A crab goes by sideways with the air of a witness.
      - The mud ticks and pops as it drains.
      - A wave comes further than the others and feels your boot.
    scenery:
      tide post, post: >-
        It is driven down to the rock, and the wall is not. A ring of old tar shows where the top of the wall
        used to come, eleven inches above where it does.
      sea, waves, wall: From this side the wall looks much too small.
      wrack line, wrack, seaweed, shingle, mud: Weed, corks, and one boot, which is always the left.
      boot, left boot: A left. Somewhere there is a country where they all come ashore right.

  elbow:
    name: the Widow's Elbow
    aliases: [elbow, bend, breach]
    district: wall-district
    outdoors: true
    floor: mud
    ambience: [ambience.sea, ambience.wind]
    description:
      - >-
        The wall turns a corner here and takes the weather on the point of it. Marker stakes run along the
        top.
      - text: >-
          For thirty feet they dip like a slack clothes line, and at the bottom of the dip a crack is weeping
          into the town.
        when: {not: {flag: wall-mended}}
      - text: A piece the size of a chapel has slid off the landward side.
        when: [{flag: elbow-slipped}, {not: {flag: wall-mended}}]
      - text: >-
          The dip has been made good with willow and blue clay, and people walk out on purpose to stamp on it.
        when: [{flag: wall-mended}, {not: {flag: tide-night}}]
      - text: At the foot of the bank a boil of brown water is standing up out of the ground, breast high.
        when: [{flag: tide-night}, {not: {flag: boil-stopped}}]
      - {text: Behind it stands a neat round well of pillowcases., when: {flag: boil-stopped}}
    brief: The corner of the wall, where the sea leans hardest.
    details:
      - A clod lets go, rolls down the bank and lies there.
      - The wind finds the crack and plays a note on it.
      - Spray comes over in handfuls.
    scenery:
      sea, spray, wall: It has found the place, and keeps coming back to it like a tongue to a tooth.
      marker stakes, stakes, dip: Each has a date on it in Miss Pym's neat paint. They stop nine days ago.
      spade marks, marks, bank, clay: >-
        Somebody has been digging here, a very little, with a town spade. It would not trouble a mole. It
        looks meant to be found.
      footprints, prints, boot marks: >-
        Two sets, in town boots. One is very large, and the other has stood about a good deal. They go to the
        crack.
    exits: {south: bankers-camp, west: {to: beacon, minutes: 4}}
    actions:
      - verb: dig
        refuse: There is a young man in the lock-up for less.

  bankers-camp:
    name: the Bankers' camp
    aliases: [camp, bankers camp, huts]
    district: wall-district
    outdoors: true
    floor: mud
    ambience: [ambience.fire, ambience.wind]
    description: >-
      In Ninefoot a banker is someone who builds banks, and is respected accordingly. Forty of them live here
      in turf huts behind the wall. Their spades stand in a rack, each as bright as a knife, and a cauldron of
      tea has been on since Michaelmas.
    brief: Turf huts, spades and stewed tea.
    details:
      - Somebody is frying bacon on a shovel.
      - A barrow goes by on a plank with a man running after it.
      - Forty pairs of boots steam in a row.
    scenery:
      bacon, shovel: It is turned with a trowel, and is the best thing that you have ever smelt.
      barrow, barrows, plank: >-
        Two hundredweight a time, up a plank as wide as a boot. They say that the trick is not to be able to
        stop.

  beacon:
    name: the beacon
    aliases: [wall end, light]
    district: wall-district
    outdoors: true
    floor: grass
    danger: 1
    ambience: [ambience.wind, ambience.marsh]
    description: >-
      The wall gives up here and lets the marsh take over. An iron basket on a pole is meant to be lit if the
      sea gets in, so that the upland may know not to send the post. A canvas tent has been pitched beside it
      and, more recently, slashed.
    brief: An iron basket on a pole, and a slashed tent.
    details:
      - The tent flap cracks like a whip.
      - Curlews go over complaining.
      - From the west comes a slow thud, eleven to the minute, more in the feet than the ears.
    scenery:
      marsh, curlews, sea: Reeds to the edge of the world, and one tall chimney.
      tent, canvas, flap: >-
        H. PYM, SURVEYOR TO THE COURT. Whoever cut it went in at the front. Someone smaller went out at the
        back, in stockings.
      jackdaws, jackdaw, nest: They have furnished the basket with pencil stubs and one of Miss Pym's garters.
      shoes: Side by side at the tent door, exactly parallel.
    exits: {south: {to: dead-mere, minutes: 8}}
