zones:
  drove:
    name: the Long Drove
    aliases: [drove, marsh road, marsh, causeway]
    district: fen
    outdoors: true
    floor: mud
    danger: 1
    ambience: ambience.marsh
    description: >-
      A road laid on bundles of sticks, which quakes for ten yards ahead of you. Reeds stand on both sides
      higher than a hat. At the fork there is a finger post, and somebody has hung a dead eel on the arm that
      points to the salt works.
    brief: A quaking road between reeds.
    details:
      - A bittern booms like a man blowing over a jug.
      - The reeds pass a remark along.
      - Your footprints fill and go out one by one.
    scenery:
      finger post, post, fork: >-
        West to the osiers and the Pans. South, it says, NOTHING, which is how the Slodgers like it.
      reeds, road, sticks: Green on the south side. On the west they have gone the colour of a biscuit.
    exits: {west: {to: holt, minutes: 5}, south: {to: slodge, minutes: 6}}

  holt:
    name: the osier holt
    aliases: [holt, osiers, willows]
    district: fen
    outdoors: true
    floor: grass
    ambience: ambience.forest
    description: >-
      Pollard willows stand in rows with their fists up. The rods are cut, bound in faggots and stacked by a
      chopping block, and every yard of the sea wall has some inside it. Nobody has come to buy since the town
      began saying what it says about Slodgers.
    brief: Willows, and stacks of faggots.
    details:
      - The rods rattle together like fencers.
      - A wren goes through the stack without touching the sides.
      - Peeled bark lies about in long wet ribbons.
    scenery:
      willows, pollards, rods, bark: The row nearest the Pans has died standing.
      stacks, stack, chopping block, block: Enough to mend any wall, if anyone were on speaking terms.
    exits: {west: {to: dead-mere, minutes: 5}}

  slodge:
    name: Slodge
    aliases: [village, slodger village]
    district: fen
    outdoors: true
    floor: wood
    ambience: [ambience.marsh, ambience.fire]
    description: >-
      Twenty reed huts on legs, round a smokehouse. The Slodgers have never built a wall, holding that water
      goes away by itself if it is not provoked. A punt is tied to every ladder. They say that a punt is not a
      boat but a kind of shoe.
    brief: Huts on legs, punts and eel smoke.
    details:
      - A child goes past on stilts with a baby.
      - Smoke leaks from the smokehouse at every seam.
      - Everyone has stopped talking in a friendly sort of way.
    scenery:
      huts, legs, ladders: When the water rises they go up a rung.
    exits: {south: {to: eel-sets, minutes: 4}}

  eel-sets:
    name: the eel sets
    aliases: [sets, weir, traps]
    district: fen
    outdoors: true
    floor: water
    danger: 1
    ambience: ambience.river
    description: >-
      Wattle fences funnel the stream into a row of wicker traps, as they have since before the charter. The
      traps have been bitten through from the outside. A plank walk goes on westward into the alders.
    brief: Wattle fences and ruined traps.
    details:
      - Something long turns over under the duckweed.
      - A trap bobs up empty.
      - Midges stand in the air in a column.
    scenery:
      wicker traps, traps, wattle, fences: The hole in this one would admit a bolster.
      stream, duckweed, plank walk, alders: >-
        The last sweet water in the marsh, and everything that can swim has moved into it.
    exits: {west: {to: decoy, minutes: 3}}

  decoy:
    name: the old decoy
    aliases: [decoy, pond]
    district: fen
    outdoors: true
    light: dim
    floor: water
    ambience: ambience.marsh
    description: >-
      A black pond with four netted tunnels curving off it, built for deceiving ducks. There are no ducks.
      There is a ring of feathers, a hut with its roof in, and a row of old stakes sharpened by the weather.
    brief: A black pond with no ducks on it.
    details:
      - A feather goes slowly round.
      - The nets drip.
      - A bubble the size of a plate comes up and takes its time.
    scenery:
      black pond, pond, feathers, water: Knee deep at the edge. Nobody has reported on the middle.
      netted tunnels, nets, tunnels, hut, roof: >-
        The decoyman left in a hurry, and his things are still under the thatch.

  dead-mere:
    name: Sweet Mere
    aliases: [mere, dead mere, lake]
    district: fen
    outdoors: true
    floor: sand
    danger: 2
    ambience: ambience.wind
    description: >-
      It was called that until two years ago. Now it has a white rim like a dirty glass, and the reeds round
      it snap when you touch them. A wooden flume comes in from the west on trestles, dribbling something hot.
      Fish lie along the shore, perfectly preserved.
    brief: A dead lake with a white rim.
    details:
      - Nothing sings.
      - The crust breaks under you like the top of a pie.
      - The thud comes through the ground, eleven to the minute.
    scenery:
      white rim, rim, crust, reeds, water: >-
        Bitter salt, the kind that is left when the good has been boiled off.
    exits:
      west:
        to: pans-gate
        minutes: 4
        when: {flag: tide-held}
        otherwise: The works causeway is under the springs, and will be until Saturday's tide has gone by.
    actions:
      - verb: [taste, swim, wade]
        text: One drop on the tongue is enough. It is salt with all the good nature boiled out.

  pans-gate:
    name: the Company gate
    aliases: [company gate]
    district: pans
    outdoors: true
    floor: gravel
    ambience: [ambience.wind, ambience.machinery]
    description: >-
      A tarred fence ten feet high, with a gateway and a painted board. Men in white smocks go in and out
      unchallenged, all looking alike, like ghosts on piecework. A coal heap has been tipped against the
      fence, nearly to the top.
    brief: The tarred fence, the gateway and the coal heap.
    details:
      - A whistle blows and nobody is pleased.
      - Smuts settle on your sleeve.
      - A chain drags somewhere with a dog on the end of it.
    scenery:
      painted board, board, gateway: >-
        UPLAND SALT COMPANY. NO SLODGERS, NO SURVEYORS. The proprietor's name is not given.
      coal heap, heap, coal, smocks: The heap would get you most of the way over the fence.
    exits: {west: {to: pan-house, door: works-gate}}

  pan-house:
    name: the pan house
    aliases: [pans, salt pans]
    district: pans
    room: hall
    owner: strake
    private:
      warning: No strangers in the works. Out.
      ignored_by: trevail
      unless: {any: [{wearing: smock}, {flag: works-leave}]}
    ambience: [ambience.forge, ambience.machinery]
    description: >-
      Six iron pans, each the size of a tennis court, simmer in a fog you could lean on. Figures rake the salt
      to the sides and heap it in tubs. You can see about four feet, and so can everyone else.
    light: dim
    brief: Boiling brine and white fog.
    details:
      - A rake comes out of the fog, and goes back.
      - Salt grows on your eyebrows.
      - Somebody coughs in a way that has taken years.
    scenery:
      fog, steam, figures, rakes, tubs: A person could stand behind the tubs all day and be taken for a tub.
    exits: {north: engine-house, south: tally-office}

  tally-office:
    name: the tally office
    aliases: [captain's office, works office]
    district: pans
    owner: strake
    floor: wood
    room: small
    private: {warning: "Who sent for you?", unless: {wearing: smock}}
    ambience: ambience.study
    description: >-
      Captain Strake keeps it like a cabin, with a cot, a speaking trumpet and a list of fines. A chart of
      Ninefoot is pinned over the desk. Somebody has drawn soundings on it, in fathoms, all down the High
      Street.
    brief: A cot, a desk and a chart with soundings.
    details:
      - The inkwell shivers eleven times a minute.
      - The list of fines lifts in the draught and has another under it.
      - There is salt in the sugar.
    scenery:
      chart, soundings, desk: Plumb Market is marked GOOD HOLDING GROUND.
      list of fines, fines, cot, speaking trumpet, trumpet: >-
        Whistling, a penny. Scalding, twopence. Falling in, the price of the batch.

  engine-house:
    name: the engine house
    aliases: [engine room]
    district: pans
    floor: metal
    room: hall
    ambience: ambience.machinery
    description:
      - >-
        Three storeys of whitewashed brick, built round one tenant. Brass gleams, the firebox glows, and an
        iron ladder goes down the shaft beside the pump rod.
      - text: >-
          Overhead the Duchess bows, pauses, and draws up ninety gallons of whatever Ninefoot is standing on.
        when: {not: {flag: engine-stopped}}
      - text: The Duchess has stopped halfway through a curtsey, and you can hear a lark.
        when: {flag: engine-stopped}
    brief: Brass, whitewash and the Duchess.
    details:
      - A drop of oil gathers and is wiped before it can fall.
      - There is a geranium on the cylinder.
      - Warm iron ticks.
    scenery:
      iron ladder, ladder, shaft, pump rod, rod: It goes down to where the pipe comes in from the east.
      brass, whitewash: Somebody loves this place.
      geranium: >-
        Scarlet, in a pot stood on a doily. It trembles eleven times a minute and seems to thrive on it.
    exits: {down: {to: gallery, minutes: 10}}
