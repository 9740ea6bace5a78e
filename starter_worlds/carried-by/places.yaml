zones:
  gate:
    name: the Suitors' Gate
    aliases: [gate]
    outdoors: true
    floor: stone
    ambience: ambience.city
    description: >-
      A slot in a wall forty feet thick. Villages are camped along it, each round its one weapon, waiting to
      be heard. A bronze spout over the arch has a swallow's nest in it.
    brief: The wall, and the villages waiting.
    details:
      - A whole hamlet is oiling one spear.
      - The ground shakes slightly. Somebody inside has won.
      - A child licks the shady side of the wall.
    scenery:
      spear, hamlet, weapon, weapons: It is called Unless, and has been waiting since the winter before last.
      knotted cord, knots: She keeps her thumb over the end of it.
      wall, arch, slot: Forty feet thick, to keep out people who want a drink.
      sky, sun: White, and the same as yesterday. Nobody here looks at it any more.
    exits: {north: registry, east: market, west: yard}
    actions:
      - {verb: climb, refuse: "It is sixty feet high, and there is a gate in it."}

  registry:
    name: the registry
    floor: stone
    ambience: ambience.hall
    description: >-
      Clay tablets go up into the dark, six hundred years of them. The names of the weapons are cut a thumb
      deep. The margins are where the clerks hold them, and have worn smooth.
    brief: Shelves of verdicts.
    details:
      - A stylus ticks.
      - A boy carries in the day's wet clay under guard.
      - Somewhere high up, a verdict cracks.
    scenery:
      desk, table, counter: A slab at the height of a weapon's comfort. There is nowhere to sit.
      stylus: A cut reed. It has never been used to write a person.
      thumbprint, thumbprints: Thousands, one to a margin. Some are very small.
    exits: {north: armoury}

  armoury:
    name: the Hall of Counsel
    aliases: [hall, armoury]
    floor: carpet
    ambience: ambience.chapel
    description: >-
      The named weapons lie on cushions, and a slave goes round fanning them. Each has its bowl of clean
      water, changed daily. Last Word has an alcove to itself.
    brief: Weapons on cushions.
    details:
      - The fan creaks.
      - A widow is whispering her case to an axe.
      - Yesterday's water is poured down a drain.
    scenery:
      drain: >-
        Forty bowls a day go down it. The stone round it is green, and is the only garden in Ennuk that is not the
        Gardens'.
      fan, cushions: Ostrich and blue wool. The Gardens give them.
      alcove, cushion, mat, Last Word's alcove: >-
        Last Word is out with its carrier. Its cushion is dented, and its carrier's mat lies on the floor beneath.

  market:
    name: the Cup Market
    aliases: [market]
    outdoors: true
    floor: dirt
    ambience: ambience.market
    description: >-
      Stalls of unglazed cups, and little lead swords for children. The water seller sits on his jar. Odds are
      chalked on the side of a dry trough.
    brief: Cups, toys and chalked odds.
    details:
      - Two children fight, each announcing the name of her stick.
      - A cup breaks, and everyone looks to see if it was full.
      - Dust turns in the sun.
    scenery:
      odds: Farm implement, unnamed, ninety to one.
      dust: One is being Last Word. The other has to be the village, and is crying.
      trough: Dry, with a lizard in it. The odds are chalked on the side.
    exits: {north: steps, east: forge}
    actions:
      verb: [bet, wager, gamble]
      text: Nobody will take it. A carrier is not a person, and cannot be owed money.

  forge:
    name: the forge
    aliases: [smithy]
    floor: dirt
    ambience: ambience.forge
    description: >-
      A pit of charcoal and a goatskin bellows. There being no water, the smith quenches in sand. Broken
      counsel lie in a basket, waiting to be melted into somebody new.
    brief: Charcoal, sand and broken bronze.
    details:
      - The bellows gasp.
      - A green flame stands on the crucible.
      - Hot sand squeaks.
    scenery:
      charcoal, pit, sand, crucible: Too hot to look at for long.
      flame, tongs: Everything here has been something else.
      anvil: A block of black stone, with a folded cloth on it for the patient's head.
      axe: It is called Heretofore, and is resting.

  steps:
    name: the tiers
    aliases: [stands, seats]
    outdoors: true
    floor: stone
    ambience: ambience.crowd
    description:
      - >-
        Five rings of steps, each marked with an old waterline. Nine thousand people sit with a cup between
        their feet. They love mercy, a salute, and anyone who goes on hurt.
      - {text: Nobody knows you., when: {not: {flag: cups}}}
      - text: The lowest tier has taken you up.
        when: [{flag: cups}, {not: {flag: {name: cups, at_least: 3}}}]
      - text: Three tiers or more drum their cups as you pass.
        when: [{flag: {name: cups, at_least: 3}}, {not: {flag: {name: cups, at_least: 5}}}]
      - {text: All five tiers are yours., when: {flag: {name: cups, at_least: 5}}}
    brief: Five tiers, nine thousand cups.
    details:
      - A man shades his cup with his hat, and burns.
      - A groan goes round the ring like a stirred pot.
      - Someone is explaining a thrust that was made before he was born.
    scenery:
      people: They have come to see somebody else want water.
      tray, hat, steps: The top tier is cheapest, and has the best view of the empty sky.
      fight, bout, cause: >-
        Two billhooks are arguing about a drain. From up here one hardly notices that there is anybody under them.
      waterline, waterlines, rings: Five, one above another, as white as tide marks. The lowest is over your head.
      cups, cup: Unglazed, and each about a third full. Nobody looks at anybody else's.
    exits: {up: awning}
    actions:
      - verb: [salute, bow, wave]
        text: Up here you are nobody, since you are not under anything. It is done on the floor, after a win.
      - verb: [sit, watch]
        text: >-
          Somebody shifts a cup for you. Two billhooks are arguing about a drain, and you see that the one who moves
          second wins.

  awning:
    name: the Gardens' awning
    aliases: [awning, box]
    floor: carpet
    ambience: ambience.room
    description: >-
      Wet linen hangs on all sides, and the air is as cool as a cellar. Half a melon has been left on a dish.
    brief: Wet linen and half a melon.
    details:
      - The linen drips on the carpet.
      - The noise below seems a long way off.
      - A wasp walks over the melon.
    scenery:
      carpet, accounts, tablets: Melons out, coppers in. There is a column headed Villages, which only goes down.

  yard:
    name: the carriers' yard
    aliases: [yard]
    outdoors: true
    floor: sand
    ambience: ambience.desert
    description: >-
      A square of sand, with a palm trunk in the middle that has been hacked to the shape of an hourglass.
      Along one wall is a bench, polished by people waiting their turn.
    brief: Sand, a bench and the practice trunk.
    details:
      - Someone is being quietly sick.
      - A rake goes over the same patch.
      - Chips of palm fibre blow about.
    scenery:
      sand, wall: It is raked after every lesson, so that nobody need see where they fell.
      stick, chips: The pebbles are in nine heaps, from Warning to Verdict.
    exits: {north: ramp, west: mess, south: bone-room}
    actions:
      - verb: [warm, stretch, exercise]
        text: You swing your arms. Obeth says that the trunk is over there, and is not getting any younger.

  mess:
    name: the carriers' mess
    aliases: [mess]
    floor: dirt
    ambience: ambience.tavern
    description: >-
      One long table, where people who will meet this afternoon pass each other the lentils. It is bad manners
      here to mention a weapon.
    brief: Lentils and one long table.
    details:
      - Somebody cuts up somebody else's bread for them.
      - A laugh stops at a cracked rib.
      - A bowl is cleared away unused.
    scenery:
      carriers, people, benches: They sit with whoever they are to meet, so as to know which side is sore.
    exits: {down: niches}

  niches:
    name: the niches
    aliases: [crypt]
    floor: stone
    light: dim
    ambience: ambience.cave
    description: >-
      An old overflow tunnel, lined with jars. Each holds a carrier, and each has a name on it in lamp black.
      Last Word's people have a shelf to themselves.
    brief: Jars with names on.
    details:
      - The lamp leans toward the Cistern.
      - Someone has left half an onion.
      - It is almost damp.
    scenery:
      tunnel: It is the only place in Ennuk where they are written down.
    actions: [{verb: [pray, bow, kneel], text: You read a few of them aloud. It is all that is ever done here.}]

  bone-room:
    name: the bone room
    aliases: [infirmary, bonesetter's]
    floor: stone
    ambience: ambience.room
    description: >-
      A slab with a gutter round it, and splints in order of size. Whoever lies on the slab is put together
      again, at the price of some hours.
    brief: The slab and the splints.
    details:
      - It smells of honey and vinegar.
      - A strap hangs from the slab, much bitten.
      - Flies wait on the lintel.
    scenery:
      vinegar, linen, flies, lintel: Honey for what is open and vinegar for what is not.
      strap: Ox hide, with the teeth of everybody whom you will meet.
      gutter: It leads to a jar. Nothing wet is thrown away.

  ramp:
    name: the ramp
    floor: stone
    light: dim
    room: cave
    ambience: ambience.cellar
    description: >-
      The old inlet, sloping down to a square of white light. Carriers have scratched advice on the wall at
      about the height of a bowed head.
    brief: The way down to the floor.
    details:
      - Grit sifts from the roof in time with the stamping.
      - Your mouth has dried.
      - A drag mark goes up past your feet.
    scenery:
      advice, wall, scratches: >-
        HE WINDS UP, SHOVE. SHE LUNGES, SIDESTEP. HE AIMS, TAKE COVER. NEVER THE SAME TWICE. SUBDUE, THEY LIKE IT.
      drag mark, mark, grit, roof: Two heels, going up. There is no such mark going down.
      inlet: Smooth as a throat. It carried the whole city's water, once.
    exits: {north: floor, west: sluice}
    actions:
      - {verb: [scratch, write, carve], text: "You find a space, and cannot think of any advice. You put SARN."}

  sluice:
    name: the sluice room
    aliases: [sluice]
    floor: stone
    light: dim
    ambience: ambience.cave
    description: >-
      A cell beside the ramp, where the great valve was. The champion's carrier waits here, so as not to be
      seen waiting. A sling of rope hangs from the valve stem.
    brief: The dead valve, and a rope sling.
    details:
      - Air moves in the pipe like breath.
      - There is a smell of poppy.
      - Green flakes fall from the valve.
    scenery:
      cup, poppy: A brown ring in the bottom, and a smell like a sickroom. It is a larger cup than it was in the winter.
      mat: Too short to lie on, and worn only on the left.
      flakes: Green, from the valve.
    exits:
      down:
        to: conduit
        when: {flag: valve-open}
        otherwise: The valve is in the way. It would take a stout bar to turn it.

  floor:
    name: the Cistern floor
    aliases: [floor, arena, cistern, white light, light]
    outdoors: true
    floor: sand
    ambience: ambience.arena
    description: >-
      Cracked mud, sixty paces across, with faces going up on every side. A fallen column lies near the open
      sump. The gong hangs by the ramp, and whoever strikes it is asking for the next cause to be heard.
    brief: Mud, the column, the sump and the gong.
    details:
      - The heat comes up through your sandals.
      - Nine thousand people shift on stone.
      - A kite circles, inside the rim.
    scenery:
      mud: The cracks are wide enough to take a toe.
      tiers, rim: The crier has a parasol, and a list, and has never been known to look at the blood.
      faces, crowd, people, spectators: Nine thousand, in five rings, each with a cup. They are looking at the mattock.
      kite: It comes to all the hearings.
      shadow: It is keeping close.
      judge, judges: There is none. It is generally clear.
    actions:
      # One salute for each bout won.
      - verb: [salute, bow, wave]
        when: {flag: applause}
        otherwise: They will look at you when you have just won something.
        suggest: true
        check: charm
        difficulty: -2
        sound: crowd.cheer
        text: You ground the mattock, and lift your empty hand instead. Another tier begins to drum.
        then: {clear: applause, count: cups}
        cost: {text: It takes them a moment.}
        miss: {text: You salute the wrong side. The moment passes., then: {clear: applause}}
