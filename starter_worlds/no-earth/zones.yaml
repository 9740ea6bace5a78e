zones:
  # The castle
  hall:
    name: the great hall
    aliases: [hall]
    room: hall
    ambience: ambience.court
    brief: The coffin, four paces from where it started.
    description:
      - >-
        The coffin stands on trestles, four paces from the dais and twenty from the door. Pale squares on the walls show
        where the tapestries were sold. The high seat has a cord tied across it.
      - {text: Juniper is being burnt in a pan., when: {from_day: 2}}
    details:
      - A fly walks along the lid and is watched.
      - The six bearers shift their feet.
      - A hound whines under the trestles.
    scenery:
      walls, squares, tapestries: The Labours of Hercules went for barley, one at a time.
      juniper, pan, smoke: It is doing what it can.
      door, doors, doorway: Twenty paces off, and standing open. It has never looked so far.
      crowd, mourners, onlookers: Most of Orrac, along the walls, in new black. Nobody likes to be the first to go home.
      floor, flagstones, rushes: Somebody has chalked where he started from, so that the four paces shall not be lost.
      stool: Three legs and a cushion. It has been to eleven of these.
      breviary, book of hours: Open at the Office of the Dead, with a straw to keep the place.
    actions:
      - verb: bury
        when: [{flag: {name: hands-lifted, at_least: 3}}, {flag: small-paid}, {not: {flag: fourth-hand}}]
        then: {set: fourth-hand}
      - verb: bury
        when: {flag: thanked}
        otherwise: The bearers look at the lid, and do not stoop. Somebody is still owed.
        sound: bell.great
        then: {set: borne}
      - {verb: [pray, kneel], text: You ask that he be forgiven his debts. The Abbot coughs.}
      - verb: [mourn, weep, grieve, bow]
        text: You uncover, and stand a moment. He would have asked if you had eaten.
      - {verb: smell, text: "Beeswax, wet dye and a great many people. So far that is all."}
    exits: {south: bailey, up: solar, east: {to: treasury, door: treasury-door}, west: kitchen}
  solar:
    name: the solar
    aliases: [chamber, bedchamber]
    floor: wood
    ambience: ambience.room
    brief: His bed, and her mourning gown.
    description: >-
      His bed is stripped. A woman's mourning gown hangs on the press, with a foot of hem pinned up. From the window one
      can see the whole county, and it does not take long.
    details: [Swifts scream past the window., A pin drops from the hem., The boards creak where he used to pace.]
    scenery:
      bed, boards: The ropes are hardly stretched. He did not use it much.
      window, county, view: A bridge, an abbey and a hill of sheep. In the meadow are the tents of Lasseran.
      signature, pen, slate, paper: >-
        Azalais, by the grace of God. She has the first word perfectly and keeps blotting God.
      swifts, pin, pins: They come and go as they please, and owe nobody.
  treasury:
    name: the treasury
    room: small
    ambience: ambience.cellar
    brief: A chequered table with nothing on it.
    description: >-
      Walls nine feet thick, and a chequered table for counting on. Hazel tallies hang from the rafters in bundles. Nearly
      all are the short half, which is the half that the debtor keeps.
    details:
      - The tallies clack together in the draught.
      - A mouse crosses the table from pence to pounds.
      - The hinge of the money chest creaks.
    scenery:
      mouse, counters: It is the only thing here that has put on weight.
      table, chequered table: Black and white squares, for pence, shillings and pounds. Only the pence end is worn.
      walls: Nine feet thick. Nothing has ever got in.
  bailey:
    name: the bailey
    aliases: [courtyard, yard, castle]
    outdoors: true
    floor: dirt
    ambience: ambience.fields
    brief: The well, and forty men in the shade.
    description: >-
      The garrison sits along the shady wall, sharpening things. There is a well, and a funeral feast laid out under
      cloths.
    details: [A whetstone rasps., Wasps hum about the feast., The well chain rattles down.]
    scenery:
      whetstone, swords, shade: Everything in the castle that can take an edge has one, including the spades.
      wall, wasps' nest: There is shade for thirty-eight. They take turns.
      keep, castle walls: Small, square and mortgaged. It looks best from the ditch.
    exits: {west: mews, up: tower, south: {to: market, minutes: 5}, east: lists}
    actions:
      - {verb: [sharpen, whet], text: "A soldier does it for you, glad of something new."}
  mews:
    name: the mews
    light: dim
    room: small
    floor: sand
    ambience: ambience.room
    brief: Twelve perches.
    description: >-
      Twelve perches, and all the hawks sold but one, and that one flown. A stool has been put where nobody could see it
      from the door.
    details: [A feather turns in the light., A hawk's bell tinkles on its nail., Mice rustle without fear.]
    scenery:
      perches, perch, feather, bell: Two names are cut in the lowest, by children, with the same knife. AZALAIS. GUIOT.
      nail, mice, sand, names, door: The door was left open on Sunday, like every other.
  tower:
    name: the gate tower
    aliases: [tower, battlements]
    outdoors: true
    ambience: ambience.wind
    brief: The beam, over the road.
    description: >-
      A beam runs out from the battlements over the road, where an army below could see it. Under it, inside the wall,
      somebody built a step.
    details: [The banner cracks at half staff., The wind hums in the beam., Thyme has seeded in the wall.]
    scenery:
      beam, road, battlements: The rope was cut, not untied. The end is still there.
      wall: He was not tall enough.
      view, county, meadow: >-
        The bridge, the Abbey, the tents. And the place in the road from which one would have the best view of this.
      banner, flag: A ram on a bridge, at half staff.
      thyme: It has seeded in the wall. Somebody waters it.
  lists:
    name: the lists
    aliases: [meadow, tiltyard]
    outdoors: true
    floor: grass
    ambience: ambience.fields
    brief: Four ropes and trodden grass.
    description: >-
      Four ropes make a square on the grass, between the castle and the tents. Questions are put to God here. A quintain
      leans in one corner.
    details: [Grasshoppers rasp., The quintain creaks round., A horse whinnies among the tents.]
    scenery:
      ropes, square, grass: Whoever yields is wrong, and may then go home.
      quintain, tents, castle: It has been hit very often in exactly the same place.
      horses, horse, grasshoppers: Lasseran's horses are better fed than Lasseran.
    exits: {east: camp}
  camp:
    name: the Lasseran tents
    aliases: [camp, tents]
    outdoors: true
    floor: grass
    ambience: [ambience.fields, ambience.fire]
    brief: Patched tents and an empty litter.
    description: >-
      Sixty riders, in tents that are more patch than tent. They have brought a horse litter all the way from Lasseran,
      made up with clean sheets. It is five feet long.
    details: [A pot bubbles with very little in it., Harness jingles., Nobody sings.]
    scenery:
      litter, sheets: She has brought it to every assize for six years.
      patches, pot, harness: The ransom has eaten them. They have kept the horses and the swords.

  # The town
  market:
    name: the market
    aliases: [town, square]
    outdoors: true
    room: street
    ambience: ambience.market
    brief: Arcades, and nobody giving credit.
    description: >-
      Stone arcades, and a measure for corn cut into the foot of the cross. No contract is good until there is a lord to
      enforce it, so everyone is paying cash and holding on to the goods until the last moment.
    details: [A coin is rung on a stone., Hammers knock in the coopers' lane., Two women are laying odds on the ditch.]
    scenery:
      coopers, lane, coin: Nobody will part with so much as an onion on a promise.
      arcades: Stone, and low enough to make a horseman civil.
      cheeses: Ewe's, and under a cloth. The man on the bridge has more than he wants.
    exits: {west: cloth-hall, east: church, southwest: inn, south: bridge, southeast: joinery, northwest: dye-yard}
  cloth-hall:
    name: the Cloth Hall
    aliases: [guildhall, drapers' hall]
    room: hall
    floor: wood
    ambience: ambience.mill
    brief: Woolsacks, and Hercules.
    description: >-
      Woolsacks to the roof, and a beam scale that could weigh an ox. The Labours of Hercules hang round the walls, a
      little too big for them.
    details: [Fulling hammers thud beyond the wall., Counters click on a board., Lint turns in the light.]
    scenery:
      woolsacks, sacks, wool, scale: Each came over the Count's bridge. None has the toll-keeper's red mark.
      hercules, labours, tapestries, walls: The stables of Augeas have been folded under to fit.
      counting board, counters, strongroom, hammers, lint: >-
        The strongroom has three locks, and has never needed one of them.
  inn:
    name: the Three Mules
    aliases: [inn, tavern]
    floor: wood
    ambience: ambience.tavern
    brief: One long table, and one man paying.
    description: >-
      Lord Raimon has taken the whole house and keeps open table. An iron coffer stands by his chair with the lid up, so
      that it can be seen to be full.
    details:
      - Dice rattle.
      - Somebody drinks to the late Count and looks to see how it is taken.
      - The spit squeaks round.
    scenery:
      table, dice, spit, men, guests: Some of the guests were at the castle table last week.
      chair: The best in the house. He has brought his own cushion.
      axes, guards, money: >-
        They are paid weekly, in advance, and look as though they missed having something to complain of.
  bridge:
    name: the Count's bridge
    aliases: [bridge]
    outdoors: true
    ambience: ambience.river
    brief: One arch, and the ditch beyond.
    description: >-
      One arch over green water, with a toll hut at the near end. On the far bank is the ditch, where they put dead
      mules and debtors.
    details:
      - The river knocks stones together.
      - Kites whistle over the ditch.
      - A mule train clops across without stopping.
    scenery:
      ditch, bank, kites: Somebody has been along and scythed the nettles, out of respect.
      mules, mule train, nettles: The mules go over with wool and come back with less than it was worth.
      arch: One span, and no parapet to speak of.
    exits: {south: {to: fold, minutes: 30}, east: {to: mill, minutes: 5}, west: {to: oak-wood, minutes: 15}}
  fold:
    name: the high fold
    aliases: [fold, pasture, sheepfold, hill]
    outdoors: true
    floor: grass
    ambience: ambience.wind
    brief: Stone pens, and one dead pine.
    description: >-
      Stone pens, and one dead pine. The heads of three hundred hearths have come in for the shearing, and have stayed
      to hear who owns them.
    details: [Sheep bells clank on every side., Shears snip and stop., A dog barks at the pine.]
    scenery:
      pens, sheep, shears, dog: The sheep are marked with the Drapers' blue before they are born.
      heads, hearths, people: They do not uncover. It is the only privilege that they have.
      dead pine, pine, tree: Something small and fierce has been roosting in it. It would bear searching.
      barley, strips, terraces, stooks: Short, bearded and reddish. It is not like any other barley in these hills.
    actions:
      - verb: [whistle, call, shout]
        text: Eleven dogs look round. Something in the dead pine answers, thinly, and a small bell shakes.

  # The Abbey
  church:
    name: the abbey church
    aliases: [church]
    room: hall
    ambience: ambience.chapel
    brief: Cold stone and one new window.
    description: >-
      Low, old and cold, except for one new window, which throws a blue pilgrim across the floor. Scallop shells are
      nailed up by the font.
    details:
      - The monks drone through the office.
      - A bell rope taps the wall.
      - The blue pilgrim moves a little toward the west.
    scenery:
      window, pilgrim, floor: Saint James. It must have cost sixty marks, and the Abbey has not had a legacy in years.
      flagstone, broom: The flagstone is over the crypt stair. It is the cleanest thing in the county.
      muniment door, door: >-
        The Abbey admits its friends. One may become a friend by doing it a service, or by a gift, or go in quietly.
      altar: Plain stone, with the candle ends picked out of their sockets.
      monks: Ten, behind a screen, a little flat.
      font: He was christened in it, and the fee is in the muniments, outstanding.
    exits: {down: crypt, north: muniments}
    actions:
      - verb: [pray, kneel]
        text: It is cool, and nobody asks you for anything for as long as it takes to say an Ave.
  muniments:
    name: the muniment room
    aliases: [muniments, archive, scriptorium]
    room: small
    floor: wood
    ambience: ambience.study
    brief: Pigeonholes, full of promises.
    description: >-
      Every promise made to God in Orrac is here, in a pigeonhole, with the date. There is a desk for adding the
      interest.
    details: [Parchment crackles in the heat., A seal taps against the shelf., Someone's sandals slap by the door.]
    scenery:
      pigeonholes, promises, parchment, shelf: Most were made in childbed or in boats.
      desk: Ink, pumice and a very worn knife for scraping out.
      ink, pumice, knife, seals: >-
        The Abbey scrapes its parchment and uses it again. It is said that oak gall will bring the old words back.
  crypt:
    name: the crypt
    light: dim
    room: cave
    ambience: ambience.cellar
    brief: Eight counts, and a place for the ninth.
    description: >-
      Eight counts lie in a row with their feet on their dogs. The ninth tomb has been ready for years. Before it is a
      hill of candle wax, with two hollows in the dust.
    details: [Water drips behind the second count., The chant comes down through the floor., The one candle gutters.]
    scenery:
      eight counts, counts, dogs: All quit and clear. Two of them only just.
      effigy: They have given him a purse, and carved it full.
      mortar: Grey all round, but for a yard at the head, where it is six years whiter.
      inscriptions, inscription, epitaphs: QUIT AND CLEAR, eight times. On the ninth there is only the ruled line.
    actions:
      - verb: bury
        when: {flag: borne}
        otherwise: He is still in the great hall.
        suggest: true
        sound: bell.great
        text: >-
          Brother Pons holds out a shovel with a little earth on it, and you take a handful, and that is all that it
          comes to.
        then: {set: buried}
  kitchen:
    name: the castle kitchen
    aliases: [kitchen]
    room: room
    ambience: ambience.fire
    brief: One oven and a great many hooks.
    description: >-
      There are hooks for forty hams, and one onion. The oven is kept hot with the furniture. Every pot that is left has
      a chalk mark on it to say whose it will be.
    details: [A chair leg settles in the oven., The cat looks into a pot and out again., Water drips in the stone sink.]
    scenery:
      hooks, hams: Forty, in rows, polished. She will not have it said that they were not ready.
  joinery:
    name: the joiner's shop
    aliases: [joinery, workshop, joiner's]
    floor: wood
    room: small
    ambience: ambience.room
    brief: Shavings and a cradle.
    description: >-
      Shavings lie ankle deep round a bench. There is a cradle half made, and against the wall a gap six feet long where
      the good chestnut was. The tools hang in order of size.
    details: [A plane hisses and stops., The glue pot ticks., Somebody upstairs is walking heavily to and fro.]
    scenery:
      bench, shavings, glue pot, plane: He sweeps on Saturdays, and sells the sweepings to the baker.
      cradle: It is wanted by Michaelmas, and he has no wood for the rockers.
      gap, chestnut, wall: He had been seasoning that chestnut for himself.
  dye-yard:
    name: the dye yard
    aliases: [dyer's, dyeworks]
    outdoors: true
    ambience: ambience.river
    brief: Vats and wet black cloth.
    description: >-
      Six vats stand along a runnel that comes from the castle spring. Black cloth drips from every line. The whole town
      has wanted mourning at once, and the gall tub is scraped clean.
    details: [The wet cloth slaps., A paddle knocks round a vat., A blue duck goes by on the runnel.]
    scenery:
      paddle: Woad, madder, weld and three of black. The smell has kept off two sieges.
      runnel, spring: It is the Count's water. There is a rent on it, in principle.
      gall tub, tub: Oak galls make black, and ink. There is not one left.
  mill:
    name: the mill
    aliases: [watermill]
    floor: wood
    ambience: ambience.mill
    brief: A new wheel and old sacks.
    description: >-
      A new wheel turns a very old pair of stones. Flour has softened every edge. The windows are stopped with old
      sacks, hundreds of them, all of one make, and they might repay a search.
    details: [The hopper clacks., The floor hums under your feet., A sparrow leaves with something.]
    scenery:
      stones, millstones, hopper, sparrow: >-
        They ground day and night for nine days in the year of the hail, and have had little to boast of since.
  oak-wood:
    name: the oak wood
    aliases: [wood, woods, forest]
    outdoors: true
    floor: dirt
    ambience: ambience.forest
    brief: Oaks, and the mule road going up.
    description: >-
      The mule road climbs toward the pass through stunted oaks. Every trunk is scarred on the north side, to the same
      height, by one afternoon's hail. Pigs are at work under the leaves.
    details: [A jay screams., A pig considers you and goes on., Something small and hard drops through the leaves.]
    scenery:
      scars, trunks, trunk: The stones were as big as eggs. It lasted as long as a Miserere, and there was no harvest.
      mule road, jay: The road goes up to the hospice, and from there down to Toulouse. The pigs go nowhere.
      oaks, oak, trees, leaves, branches: >-
        Stunted, and all leaning one way. The leaves are knobbed with the little brown galls that dyers use.
    exits: {up: {to: hospice, minutes: 45}}
    actions:
      - verb: gather
        when: [{not: {flag: galls-gathered}}, {not: {has: galls}}]
        otherwise: One hatful is all that the hat is good for.
        then: [{set: galls-gathered}, {reveal: galls}, {give: galls}]
        text: You turn up the leaves. Every other one has a gall on it, like a wooden pea.
  hospice:
    name: the hospice on the pass
    aliases: [hospice, pass]
    room: small
    ambience: ambience.wind
    brief: A hearth, a bell and the guest book.
    description: >-
      One room, with a hearth at one end and mules at the other. A bell is rung in fog. Whoever crosses is fed and
      written down. By the door a child's wooden horse hangs on a nail.
    details: [The wind leans on the door., A mule shifts its feet., The soup turns over.]
    scenery:
      hearth, soup, bell, mules, door: The soup has been going since the First Crusade, with additions.
      wooden horse, horse, nail, toy: >-
        It has CENTULE cut on one side, and on the other, smaller and more neatly, AND RAIMON.
