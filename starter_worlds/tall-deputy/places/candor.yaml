# Candor, with the third lie, and the salt beyond it.
zones:
  company-street:
    name: Candor
    aliases: [camp, company street]
    outdoors: true
    floor: gravel
    ambience: ambience.street
    description: >-
      Forty borax company cabins, all alike and all white with dust. The ore wagons stand with their tongues
      down. At the end of the street the ground stops having any colour.
    brief: White cabins at the edge of the salt.
    details:
      - A man goes by, white to the eyelashes.
      - The shift whistle blows, and nobody hurries.
      - Your lips taste of soap.
    scenery:
      dust, ground: They are numbered, or men would go home to the wrong one.
      borax: >-
        Borax gets into everything. The men of Candor are the cleanest in the territory, and die at forty.
      pit, mine, shaft: >-
        A white hole with a ladder in it, behind the cabins. Nobody would hide there who had a choice.
      whistle: It is the company's, and so is the time that it tells.
    exits:
      north: store
      south: infirmary
      west:
        to: arroyo
        minutes: 1 hour
        when: {any: [{not: {flag: reported}}, {flag: alive}]}
        otherwise: The dead get as far as the last cabin. They travel by the wire in the store.
      east:
        to: salt
        minutes: 30
        when: {any: [{not: {flag: reported}}, {flag: alive}]}
        otherwise: The salt is where you died. It will not have you back until that is retracted.

  store:
    name: the company store
    aliases: [store]
    floor: wood
    ambience: ambience.room
    description: >-
      Tinned peaches to the ceiling, and a scale with a thumb-shaped shine on it. The sounder sits by the
      till, where the whole camp can hear it on pay day.
    brief: Peaches and a crooked scale.
    details: [A tin swells in the heat and clicks., The flypaper turns., Dust sifts under the door.]
    scenery:
      tins: Everything belongs to the company, including what you owe.
      counter, shelves, garters, account book: >-
        Every name in Candor, and after each a sum that gets bigger while you look.
      sounder: Polished daily. It is the only thing in Candor that is given away.
      flypaper: Even these have been counted.
    exits:
      up:
        to: current
        door: till-circuit
        when: [{flag: wired}, {not: {flag: alive}}]
        otherwise: You weigh too much now to go as a message.

  infirmary:
    name: the infirmary
    aliases: [hospital]
    floor: wood
    ambience: ambience.room
    description: >-
      Six iron beds, and the whole day shift looking in at the window. A lancet lies in an enamel basin, in
      the sun.
    brief: Six beds and a basin.
    details:
      - Somebody coughs up something white.
      - The faces at the window change places.
      - Carbolic stings your eyes.
    scenery:
      basin: Scrubbed until the enamel has gone.
      window, shift, faces, miners: Whatever they see here, all Candor will know by supper.
      carbolic, apron: Boiled daily. Mrs Aho does not take anybody's word that a thing is clean.
    actions:
      verb: bleed
      when: {not: {flag: doubt-blood}}
      otherwise: Nobody here needs convincing.
      text: You borrow the lancet, and bleed a good deal more than you meant to. The window is delighted.
      then: {set: doubt-blood, harm: 1}

  salt:
    name: the salt
    aliases: [salt flat, flat]
    outdoors: true
    floor: snow
    ambience: ambience.wind
    description: >-
      White and level, like a page. Dead poles stagger out across it along three abandoned lines, each for
      thirty miles. Nobody could follow two.
    brief: Salt, and three lines of dead poles.
    details:
      - A town hangs upside down over the horizon.
      - The crust rings under the mule.
      - You hear your own name, some way ahead.
    scenery:
      poles, lines: They ran to Stations Seven, Eight and Nine. The salt takes no prints.
      horizon, town, mirage: It is Caliche, as it was described in the prospectus.
      pistols, holsters, holster, price tag: Nickel plate. The tag says eleven dollars, or one mule.
    exits:
      southeast:
        to: eight-yard
        minutes: 90
        when: [{believes: at-eight}, {flag: watered}]
        otherwise: >-
          You need the boy's water bag, and you need to know which station the messages come from. People
          along the road have dealt with Voight.
      east:
        to: station-yard
        minutes: 2 hours
        when: [{believes: at-nine}, {flag: alive}]
        otherwise: >-
          Nothing that you know yet puts Voight at the end of that line, and it is too far to go on a guess.

  station-yard:
    name: Station Nine
    aliases: [station, yard]
    outdoors: true
    floor: snow
    ambience: ambience.desert
    description: >-
      A tin hut at the bottom of the old sea. Every wire in the Basin comes in here to be grounded, and they
      go down into the salt like the roots of a tooth. Blue light shows under the door.
    brief: The hut where the wires end.
    details:
      - All the wires draw breath together.
      - Salt creeps up the tin while you watch.
      - The mule has stopped a good way back.
    scenery:
      wires, roots: Warm.
      tin, light, blue light: Someone inside is sending, slowly, like a man practising.
    exits:
      north:
        to: key-room
        door: nine-door
        when: {any: [{flag: shrunk}, {defeated: deputy}]}
        otherwise: >-
          The Tall Deputy is in the way. Shoot it out with him, or, if all three towns have stopped believing
          in him, show him the retraction.

  key-room:
    name: the key room
    aliases: [inside, tin hut, hut]
    floor: metal
    light: dim
    room: small
    ambience: ambience.lab
    description: >-
      Twelve battery jars glow on the floor. A photograph is propped by the telegraph key. There are two
      chairs, and the dust on the second has begun to take the print of someone sitting.
    brief: Blue jars and two chairs.
    details: [The second chair creaks., Bubbles climb in the jars., There is a smell of ironing.]
    scenery:
      jars, battery: Enough for one long message.
      photograph: A plain woman, blurred. She would not keep still.
      chairs, chair, dust: You would not care to sit there.
      broth, pan, stove, collar: Chicken. He has skimmed it twice.

  eight-yard:
    name: Station Eight
    aliases: [eight]
    outdoors: true
    floor: snow
    ambience: ambience.wind
    description: >-
      A tin relay hut, sunk to the sills. Somebody inside is sending, without a pause or a mistake. Cart
      tracks come up to the door, and a broom has been used on whatever they did next.
    brief: The relay hut, clicking.
    details:
      - The clicking comes round to the same place again.
      - Salt hisses along the tin.
      - The mule will come no nearer.
    exits: {north: {to: relay, door: relay-door}}
    scenery:
      cart tracks, tracks, broom, marks: Deep coming, and swept going. He was always tidy.
      sills, tin, poles, wire: One wire comes from Candor. A newer one goes off low across the salt.
    actions:
      - verb: [shout, knock]
        instead: true
        text: You call on him to come out. The sending does not even stumble.

  relay:
    name: the relay hut
    aliases: [hut]
    floor: metal
    room: small
    light: dim
    ambience: ambience.machinery
    description: >-
      There is nobody here. The works of an eight-day clock are screwed to the table, drawing a loop of
      punched tape under the key. A thread runs from the clockwork to a second reel. On the stool is an
      envelope with your name on it.
    brief: A clock, sending.
    details: [The tape comes round again., The spring lets out a notch., The thread trembles.]
    scenery:
      table, stool, key: The key goes up and down with nobody's hand on it. The stool has been pushed in.

things:
  candor-mule:
    name: mule
    in: company-street
    is: scenery
    description: She has seen the salt, and is thinking it over.
    actions:
      - {verb: [ride, mount, pat, feed], instead: true, text: She will try it if you will. The salt is east.}
      - {verb: [get, climb, sit], instead: true, text: She will try it if you will. The salt is east.}

  salt-mule:
    name: mule
    in: salt
    is: scenery
    description: She has her eyes shut against the glare.
    actions:
      - {verb: [ride, mount, pat, feed], instead: true, text: She wants to know which line of poles.}
      - {verb: [get, climb, sit], instead: true, text: She wants to know which line of poles.}

  relay-door:
    name: hut door
    aliases: [door, padlock]
    is: metal
    lock: {key: line-key, difficulty: null}
    description: >-
      An Overland padlock, on the outside, which is odd if he is in. Linemen keep a key somewhere near.
    actions: [{verb: knock, instead: true, text: The sending does not even stumble.}]

  line-key:
    name: lineman's key
    aliases: [key]
    in: eight-yard
    is: metal
    hidden: {found: "Under a glass insulator by the step, where every lineman leaves it, is a key."}
    description: Stamped O. W. and 8.

  tape:
    name: punched tape
    aliases: [tape, loop]
    in: relay
    is: scenery
    description: Six words, over and over.
    text: SEVEN FEET NEVER MISSES CANNOT BLEED. It has been round so often that the holes are worn oval.
    actions:
      - verb: [take, pull, cut, break]
        instead: true
        text: It is under the pawl. You would have to stop the clockwork.

  envelope:
    name: envelope
    aliases: [letter]
    in: relay
    is: scenery
    description: Blue thumbprints.
    text: >-
      Lou. If you have got this far you are better than I took you for. While this runs he will go on growing,
      so I know that you will stop it. I am sorry. I am told that it does not hurt. A. V.
    actions:
      - {verb: read, once: true, suggest: true, then: {set: read-envelope}}
      - {verb: [open, search, take], instead: true, text: "It is not sealed. There is one sheet in it, to read."}

  relay-thread:
    name: thread
    aliases: [second reel, reel, second tape]
    in: relay
    is: scenery
    description: The second reel is short, and will run when the first one stops. It begins with your name.
    actions:
      verb: [cut, break, pull, take, untie, remove]
      refuse: >-
        It is holding the second reel back as much as anything. Part it, and both will run. He has left you
        nothing to do but stop the clockwork.

  clockwork:
    name: clockwork
    aliases: [clock, works, machine, spring, pawl, sender]
    in: relay
    is: scenery
    description: >-
      One finger on the flywheel would stop it. Until somebody does, the story goes out again every minute.
    actions:
      - verb: [stop, break, use, attack, shoot, jam, touch, pull, push, close]
        instead: true
        text: >-
          You put a finger on the flywheel. The quiet is lovely. Then the thread draws tight, and the second
          reel runs, and you have just enough code to follow it. DEPUTY PETRASEK DIED ON THE SALT TODAY. BODY
          RETURNED TO CALICHE.
        when: [{flag: read-envelope}, {not: {flag: reported}}]
        otherwise: >-
          There is a thread tied to it, and an envelope with your name on. You would rather read first.
        suggest: true
        sound: machine.stop
        then: {set: reported, move: {what: player, to: pine-box}}

  nine-mule:
    name: mule
    in: station-yard
    is: scenery
    description: A speck, a good way back, facing home.

  nine-door:
    name: tin door
    aliases: [door, bolt]
    is: metal
    lock: {difficulty: null}
    description: Bolted from inside. There is a gap under it that would take a sheet of paper.
    actions:
      - verb: [knock, use, put, unlock, open, push]
        instead: true
        text: >-
          You knock, and slide the judge's order under the door. It is a long time being read, for nine words.
          The bolt goes back.
        when: [{flag: ordered}, {not: {flag: admitted}}, {any: [{flag: shrunk}, {defeated: deputy}]}]
        suggest: true
        sound: door.knock
        then: {set: admitted, unlock: nine-door}
      - verb: knock
        instead: true
        text: >-
          Voight calls out that he is sorry, but he asked the county for one thing in April, and he will open
          when the judge has answered it properly. And there is the Tall Deputy to be settled first.
        when: {not: {flag: admitted}}
