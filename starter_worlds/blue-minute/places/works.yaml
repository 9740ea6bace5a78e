# The gasworks, and the streets in its shadow.
zones:
  governor-house:
    name: the governor house
    aliases: [scene, crime scene]
    room: small
    ambience: ambience.machinery
    brief: The iron bell rides in its tank, and the drip keeps time.
    description: >-
      A brick room as warm as a bakehouse. All the town's gas passes under one iron bell, which floats in a
      tank and is balanced by a lever at the height of your knee. A pipe drips beside it. Across the floor, in
      November, runs a line of ants.
    details:
      - The main hums on one low note.
      - A drop gathers on the pipe, and falls.
      - Your sole comes off the bricks with a small kiss.
    scenery:
      iron bell, bell, tank, governor, main: >-
        Press the lever and the bell shuts off the town. It would take about the weight of a man.
      floor, bricks, blood: There is very little blood, and it had dried before anyone trod in it.
      ledge, lamp, flame: He stood here for years with his watch out, and has worn the brick pale.
      inner door, bolt, broken door, splinters: >-
        The door from the retort house was bolted on this side. The stoker took it off its hinges with a rake.
      hinges, hinge, keyhole: >-
        The canal door's hinges are bright with oil, and it is a finer oil than the Company buys.
      chalk outline, outline, wound: >-
        Only the sergeant's chalk, along the lever. Loame and his wound have been taken to the mortuary.
      crack: Just wide enough for an ant. They have had since Monday to pass the word.
      ceiling, walls, window, vent: >-
        Brick all round, and a vent the size of a hymn book. There are two doors, and no other way.
      cups, cup: >-
        Two, on the ledge, both poured and neither drunk. The sergeant has put it down to absence of mind.
      gauge: A glass tube of red water. It stands at two inches and a tenth, as he would have wished.
    exits: {north: retort-house, east: {to: towpath, door: canal-door, minutes: 8}}

  retort-house:
    name: the retort house
    room: hall
    ambience: [ambience.forge, ambience.machinery]
    brief: Forty red mouths, and men feeding them.
    description: >-
      Forty iron retorts in a wall of fire, and men stripped to the waist who feed them with a scoop twelve
      feet long. One shovel hangs on its nail with a cap on it.
    details:
      - A retort lid bangs and the flame roars out.
      - Quenched coke hisses in a barrow.
      - The men stop talking as you pass.
    scenery:
      retorts, retort, fire, wall, coke, barrow: Half are cold. The new plant needs less coal and fewer hands.
      men, scoop, stokers: Three to a scoop. Their foreman is the one with the rake.
      bricks: The water-gas plant stands behind a hoarding. It is run by one boy, and makes no smell at all.
      cap, nail: Scorched, and of the largest size. Somebody has brushed it.
      rake: Nine feet of iron, with a splinter of door still in its teeth.
      new plant, plant, hoarding: >-
        The water-gas plant stands behind a hoarding. It is run by one boy, and makes no smell at all.
    exits: {north: works-gate}

  works-gate:
    name: the works gate
    aliases: [gate, gasworks, works, lodge]
    outdoors: true
    room: street
    ambience: ambience.street
    brief: The gate, the lodge, and the gasholder over all.
    description: >-
      Spiked gates, and a lodge the size of a wardrobe. Behind them the gasholder stands against the sky,
      sinking a little as the town lights up.
    details:
      - A coke cart rumbles over the weighbridge.
      - The gasholder groans in its frame.
      - A woman holds a coughing child up to the fumes for its health.
    scenery:
      gates, spikes, weighbridge, cart: >-
        The only way in from the street. Nobody could pass a man who was in the lodge.
      stool, lodge window: >-
        The stove in the lodge has a kettle on it, burnt through. Someone left it for a good hour.
      gasholder, holder: Half a million cubic feet. The houses to the southeast never get the sun.
      supper can, can: Blue enamel, with E. L. scratched on the lid. It has been licked clean.
      woman, coughing child, fumes: It is thought to be good for the chest. That was the old gas.
      kettle, stove: Burnt through. Someone left it on the lodge stove for a good hour.
      wall, walls: Twelve feet, topped with broken bottles. None is missing.
    exits: {north: {to: parade, minutes: 5}, east: counting-house, west: tavern, southeast: tenter-court}

  counting-house:
    name: the counting house
    aliases: [company office, manager's office]
    floor: wood
    ambience: ambience.office
    brief: Mahogany, and the pen that never stops.
    description: >-
      Mahogany and six burners, all lit. In a glass case a clockwork pen draws the pressure of the main on a
      paper drum. The manager's desk has been cleared of everything but a blotter.
    details:
      - The drum ticks round.
      - A burner whistles and is turned down.
      - There is a pale oblong on the wall where a barometer hung.
    scenery:
      glass case, case, pen, drum: A fresh chart goes on every midnight. The old ones are kept beside it.
      desk, blotter, drawer: >-
        The same subtraction has been blotted nine times. Something is tucked under one corner.
      burners, burner, mahogany, wall: The Company does not pay for its own.
      certificate, frame: The new gas is passed as wholesome. M. Ansty, Medical Officer.
      oblong: A barometer hung there, until it was worth more than the weather.

  tavern:
    name: the Lime Sieve
    aliases: [pub, tavern, inn, public house, bar]
    floor: wood
    ambience: [ambience.tavern, ambience.fire]
    brief: Sawdust, settles and the Society's box.
    description: >-
      A stoker sweats two gallons a shift and puts it back here. The settles are black from their shoulders.
      On the counter is a collecting box, and the Society's banner is rolled up above it.
    details:
      - A penny drops into the box.
      - Somebody starts a hymn in Welsh and gives it up.
      - The fire is all Company coke.
    scenery:
      settles, settle, sawdust, counter, fire: Scrubbed daily, to no effect.
      banner: Two hands clasped over a flame. EIGHT HOURS, it says, when it is unrolled.
      chalk, beer engine, hymn: She has never rubbed out a score, though she has been known to lose one.
      stairs: Under them is one sugarloaf, with a year's dust on it.

  tenter-court:
    name: Tenter Court
    aliases: [court, slum]
    outdoors: true
    room: street
    ambience: ambience.street
    brief: Twenty doors round one pump.
    description:
      - >-
        Twenty houses round a pump. The Company laid on gas here free, last year, and was thanked in the
        newspaper. Every window is pasted up against the cold. Eleven of the doors have a bit of white ribbon
        on the latch.
      - text: At number four the curtain is drawn, and there is no light behind it.
        when: [{flag: shown-how}, {not: {flag: aired}}]
    details:
      - A new baby cries behind number nine.
      - The pump handle knocks in the wind.
      - A skipping rope lies where it was dropped.
    scenery:
      pipes, pipe, paper, cots: >-
        Through the paper you can see gas pipe, jointed with rag and soap. The cots are under it, for the
        warmth.
      sheets, number nine, step: Mrs Garrity has been washing since Monday. It was a boy.
      ribbon, ribbons, latch, houses: >-
        White is for a child. The oldest has gone grey, and the newest is three weeks old.
      skipping rope: Nobody has liked to pick it up, or to say whose it was.
    exits:
      south: towpath
      east:
        to: number-four
        when: {flag: aired}
        otherwise: >-
          Number four is shut, and pasted round with paper against the cold. If you had to get in, it would be
          by breaking the window.

  towpath:
    name: the towpath
    aliases: [canal, canal bridge]
    outdoors: true
    floor: gravel
    ambience: ambience.river
    brief: One lamp, black water and the back of the works.
    description: >-
      Cinders, between the canal and the back wall of the works. There is one lamp. Steps go up to a bridge
      where a cab could wait without being seen from anywhere.
    details:
      - Water slaps under the bridge.
      - Tar opens on the canal in slow colours.
      - A barge horse coughs a long way off.
    scenery:
      cinders, footprints, wall: Rained on since Monday. They have nothing to say.
      lamp, post: >-
        Number 212, the last on the lamplighter's round. He is here from six until nine, evening and morning.
      steps, bridge, water, tar: Seven minutes from here to the Athenaeum, at a trot.
      barge, barge horse, horse, parapet: >-
        Somebody has been ill over the parapet, and has tried to wipe it with a good handkerchief.
      hinges: Oiled from this side, by somebody who wiped up afterwards.

things:
  glaze:
    name: glaze
    aliases: [puddle, stickiness]
    in: governor-house
    is: scenery
    description: Clear and hard at the edges, like the top of a bun.
    actions:
      - verb: [taste, touch, smell, consume]
        instead: true
        text: It is sugar. There must have been pounds of it.
        then: {learn: sugar}

  safe:
    name: safe
    aliases: [strongbox]
    in: counting-house
    is: scenery
    description: Green, with a brass wreath. The directors' papers are in it, and Mr Tench has the key.
    actions:
      - verb: [open, unlock, search, pry]
        instead: true
        text: It is a good safe. Mr Tench would open it, if he had nothing left to hide from you.

  court-window:
    name: window
    aliases: [windows, curtain, pane]
    in: tenter-court
    is: scenery
    description: Pasted up with the Argus, three sheets thick.
    actions:
      - verb: [break, open, attack, kick, pry, push]
        instead: true
        text: >-
          You put your elbow through it, and reach round to the latch. The air that comes out is warm and has
          no smell at all. You climb in.
        when: [{flag: shown-how}, {not: {flag: aired}}]
        otherwise: It is all that they have between them and November.
        suggest: true
        sound: break.glass
        then: {set: aired, move: {what: player, to: number-four}}

  court-door:
    name: door
    aliases: [doors]
    in: tenter-court
    is: scenery
    description: Twenty, all one colour, and each with paper pasted round the frame.
    actions:
      - verb: [open, knock, break, kick, push, attack]
        instead: true
        text: It is bolted, and sealed all round with paste. The window would be quicker.
        when: [{flag: shown-how}, {not: {flag: aired}}]
      - verb: [open, knock]
        instead: true
        text: A woman looks out, sees the county's ulster, and says that they have nobody dead today.

  pump:
    name: pump
    aliases: [handle, water]
    in: tenter-court
    is: scenery
    description: The doctor had the water tested twice. It is excellent.
    actions:
      - verb: [consume, use, pull, taste]
        instead: true
        text: It is cold enough to hurt, and there is nothing wrong with it.
