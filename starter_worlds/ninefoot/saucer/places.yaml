zones:
  barge-stairs:
    name: Barge Stairs
    aliases: [landing, canal]
    outdoors: true
    ambience: ambience.river
    description: >-
      The canal runs along the top of a bank here, so that you climb down from the water to get to the town.
      Chimneys smoke at about the level of your boots. A white line has been painted on the side of the toll
      hut, well above the door.
    details:
      - The barge nudges the bank like a cow at a gate.
      - A heron stands on the toll hut, waiting for the town to fill.
      - Somewhere below, a pump knocks and sighs.
      - A turnip has got loose and is going round and round in an eddy.
    scenery:
      steps, stair: Forty-one of them. There were thirty-eight when you were small.
      white line, line, mark, paint: >-
        Lettered neatly along it: SPRING TIDE. Underneath, in chalk, someone has added SATURDAY.
      toll hut, hut, door: Shut. The tariff board allows a reduction for anyone leaving.
      canal, water, bank: Brown, brim-full and higher than the rooftops. It is best not thought about.
      chimneys, roofs, town, smoke: Three hundred roofs in a saucer, with the sea wall for a rim.
      heron, bird: It has the look of a creditor.
      tariff board, tariff: >-
        Foot passengers, a halfpenny. Turnips, by the score. Persons leaving, no charge, and good luck to
        them.
    exits:
      down: market
      east:
        to: towpath
        minutes: 3
        when: {visited: market}
        otherwise: Your aunt said at once, and the town is down the stairs.
    district: saucer
    brief: The canal, the toll hut, and the town lying below them like a dropped plate.
    actions:
      verb: [swim, dive]
      text: You put a foot in. It comes out a different colour, and you think again.

  market:
    name: Plumb Market
    aliases: [market, square]
    outdoors: true
    room: street
    ambience: ambience.market
    description:
      - >-
        The lowest spot in Ninefoot, and proud of it. The stalls stand on stilts around a brass plumb bob as
        big as a pear, which hangs from a gibbet to show which way the town is sinking.
      - text: Every cellar hatch is open and has a chain of people handing up jam.
        when: [{flag: cellars-wet}, {not: {flag: streets-wet}}]
      - text: The cobbles are under four inches of water, and planks have been laid from door to door.
        when: {flag: streets-wet}
    details:
      - Someone is calling the price of eels, without hope.
      - A dog goes by with its trousers wet to the elbow.
      - Two old men are disagreeing about a flood that neither was born for.
      - The plumb bob turns a little on its chain, and turns back.
    scenery:
      jam, jars: Damson, mostly. It has been up and down these ladders more often than it has been eaten.
      eels, eel, samphire, tallow: They look as if they know something.
      stalls, stilts, stall: Eels, samphire, eels, tallow and eels. Each stall has a ladder.
      cobbles, planks, hatches: Green in the joints. They have not been properly dry since they were laid.
      two old men, old men: >-
        One says that it came up to here. The other says that it came up to there, and that here was not
        built.
      stall ladders, ladders: Customers go up one at a time, and haggle from the third rung.
    exits:
      west: inn
      north: dike-office
      east: forge
      south: chapel
      northeast: {to: sea-wall, minutes: 6}
      southwest: wringers-row
      northwest: sewer-street
    district: saucer
    brief: Stalls on stilts, and the plumb bob pointing at the future.

  inn:
    name: the Dry Sock
    aliases: [inn, tavern, pub, taproom]
    floor: wood
    ambience: [ambience.tavern, ambience.fire]
    description:
      - >-
        The taproom is upstairs, like everything in Ninefoot that anyone cares about. Stockings hang in rows
        over a peat fire, each with a numbered peg.
      - text: One chair by the hearth has been tipped forward against its table.
        when: {not: {flag: jennet-free}}
      - {text: The chair by the hearth is back on its four legs., when: {flag: jennet-free}}
    details:
      - A stocking drips on the hearth and hisses.
      - Somebody laughs, remembers, and turns it into a cough.
      - The window has steamed up, and a child has drawn a fish on it.
      - Dominoes click in the corner.
    scenery:
      window, fish: The fish is smiling.
      bar, shelf, saucer: >-
        Scrubbed white. On the shelf behind it stands half a glass of gin with a saucer on top.
    exits: {up: attic}
    district: saucer
    brief: Peat smoke, wet wool and rows of stockings.
    owner: dorcas

  chapel:
    name: the Chapel of the High Mark
    aliases: [chapel, church]
    room: hall
    ambience: ambience.chapel
    description: >-
      Whitewash, and pews chained to the floor. Every flood since the founding is cut into the north pillar
      with its date, and the congregation sits by them: the best families under the highest marks.
    details:
      - A drip falls from the roof into a bucket, slightly flat.
      - Light off the canal wobbles on the ceiling.
      - A pew chain clinks as the building settles.
    scenery:
      whitewash, ceiling, walls: Renewed every spring, from the bottom up, as far as is necessary.
      north pillar, pillar, marks, floods, dates: >-
        The top mark is from the year before your aunt took the gate. There is nothing after it.
      floor, flagstones: Laid to drain toward the font.
      pews, pew, chains: They float otherwise. It happened during a wedding.
      altar, altar table, card: >-
        It stands on a platform with a painter tied to one leg. A card says TAKE ONE IF IN DARKNESS.
      font: It fills by itself, from below. Infants are done at high water.
    exits: {south: churchyard, up: bell-loft}
    district: saucer
    brief: Whitewash, chained pews and the pillar of floods.
    actions:
      - verb: pray
        text: >-
          You ask for what everybody here asks for. The drip goes on hitting the bucket, but it seems to be
          thinking.
      - {verb: sing, text: You try Eternal Father. The building has heard it.}

  churchyard:
    name: the churchyard
    aliases: [graveyard, cemetery]
    outdoors: true
    floor: grass
    ambience: ambience.marsh
    description: >-
      The dead of Ninefoot are kept above ground, in brick boxes, with a slab on top to discourage travel. The
      newest tomb has a granite headstone, and a wreath the size of a cartwheel.
    details:
      - Frogs are going in the ditch like a roomful of clerks.
      - The wind turns over one leaf of the wreath and puts it back.
      - Water wells up in your last footprint.
    scenery:
      brick boxes, boxes, graves: >-
        Pells, Tholes and Lumbs, mostly, each with an iron ring for mooring.
      frogs, ditch: They stop when you look, and take it up again from the same item.
      iron rings, rings, moorings: >-
        One to a tomb, with ten fathom of chain. The new one has been shackled rather carelessly.
    district: saucer
    brief: Brick tombs at their moorings, and a wreath like a cartwheel.
    actions:
      - verb: [pray, mourn, kneel, weep, grieve]
        refuse: >-
          You take off your hat and try to feel it. But the letter is dated Monday, and you put your hat on
          again.

  dike-office:
    name: the Dike Office
    aliases: [office]
    floor: wood
    ambience: ambience.room
    description: >-
      A counter, a stove, and two centuries of tide tables. Pale oblongs on the wall show where the pictures
      hung until lately, and the good carpet has been rolled up and labelled.
    details:
      - The clock ticks as though it were being charged for it.
      - A pen scratches, stops, and crosses something out.
      - There is a smell of sealing wax and packing straw.
    scenery:
      tide tables, tables, counter: >-
        Saturday, 23:10: eleven feet two inches. Someone has underlined it with a ruler.
      pale oblongs, oblongs, wall, pictures: Six pictures, all gone in the same week, to judge by the dust.
      clock: It shows the time and the state of the tide, and has a ticket on it saying LEAVE.
      inkstand, newspaper, straw, packing: >-
        Presented by a grateful town to a previous Reeve. It is half wrapped for a journey.
      camp bed: He has taken to sleeping at the office, two hundred yards nearer the shed.
    exits: {north: {to: strongroom, door: strongroom-door, minutes: 1}}
    district: saucer
    brief: Tide tables, bare walls and a smell of packing.
    owner: sallow

  strongroom:
    name: the strongroom
    room: small
    light: dim
    ambience: ambience.room
    description: >-
      A brick cupboard with ambitions. The shelves have been cleared of everything but the town charter, which
      nobody would want, and a row of hooks.
    scenery:
      shelves, shelf: Clean oblongs in the dust, where the town plate stood.
      hooks, hook: They are labelled GATE, MILL, SUMP and SHED.
    details:
      - The air has been in here since the last audit.
      - A silverfish crosses the shelf with nothing to read.
      - Through the door the clock sounds further off than it is.
    district: saucer
    brief: A brick cupboard, nearly cleared.
    owner: sallow
    private: {ignored_by: fitch, warning: The public is not admitted to the cupboard.}

  forge:
    name: Okes's Forge
    aliases: [forge, smithy]
    floor: dirt
    ambience: ambience.forge
    description: >-
      The one dry place in town, and people drop in just to stand in it. Pump rods lean in the corners. A
      barrel by the anvil is full of new copper nails, far more than any roof would need.
    details:
      - The bellows let out a long breath.
      - Hot iron ticks as it cools.
      - A cat lies on the coal, getting no blacker.
    scenery:
      hammock: Slung over the quenching trough, in case of either emergency.
      anvil, coal, rods, pump rods: All as worn and bright as spoons.
    district: saucer
    brief: Heat, iron and the cat.
    owner: gudrun
    actions:
      - verb: [dry, warm]
        text: You stand and steam with two other people who have not come to buy anything either.

  attic:
    name: the attic
    aliases: [bedroom, my room, loft]
    district: saucer
    floor: wood
    room: small
    ambience: ambience.room
    description: >-
      The best room at the Dry Sock, being the highest. There is a box bed, a skylight, and a pair of oars on
      two nails which Dorcas says are ornamental.
    brief: A box bed under a skylight.
    details:
      - The chimney breast is warm to lean on.
      - Somebody downstairs loses at dominoes.
      - A gull walks across the skylight, showing you its feet.
    scenery:
      box bed, bed, blankets: Three blankets and a hot brick. You could sleep until morning.
      hot brick: Wrapped in flannel. It is the only brick in Ninefoot that is exactly what it claims to be.

  bell-loft:
    name: the bell loft
    aliases: [belfry, tower, chapel roof]
    district: saucer
    floor: wood
    ambience: ambience.wind
    description: >-
      From the louvres you can see the whole arrangement. The sea is north, the Staithes east along the canal,
      and Highstand sits on its hill with its skirts gathered up. Far out in the western marsh one tall
      chimney is smoking. The bell is called Old Nuisance.
    brief: The bell, and the whole town under it.
    details:
      - The bell hums to itself when the wind gets under it.
      - A pigeon moves along to make room.
      - Every roof ridge in town dips a little toward the west.
    scenery:
      louvres, view, roofs, town: >-
        The streets sag in a line, as if someone had lain on the town. The line runs from the market straight
        toward that chimney.
      tall chimney, chimney, smoke, marsh: >-
        The Salt Company's. It has not stopped smoking for two years, Sundays included.
      hill, sea, canal: All where you left them, so far.
      pigeon, pigeons: Stone deaf, like its father.
