# The gate is salted shut, and only sweet water will free it.
topics:
  sweet-water: {name: sweet water, aliases: [fresh water, hot water, water, hinges]}

zones:
  pump-room:
    name: the pump room
    aliases: [pumps]
    light: dark
    room: cave
    floor: water
    ambience: ambience.sewer
    brief: A dead pump and a hundred drips.
    description: >-
      A beam pump has died here with its elbow in the air. The roof drips in a hundred places, and by lamplight every
      drip is like every other. A notice says that one of them is sweet, and that the old hands found it by ear.
    details: [Drip. Drip drip., Something cold goes down your collar., The drips fall into step and out again.]
    scenery:
      notice, sign: ONE SWEET DRIP. THE REST WILL PICKLE YOU. LAMPS OUT AND LISTEN.
      roof: Hung with white straws, each with a drop on the end.
    actions:
      - verb: listen
        when: {not: {lit: lantern}}
        suggest: true
        once: true
        sound: splash
        text: >-
          Brine falls dead, like a finger on a table. But off to the left one drip in the hundred rings, a clear F
          sharp. You walk to it with your tongue out, and it tastes of rain. You could fill a jug here.
        then: {set: drip-heard}
      - verb: [answer, shout, sing]
        when: {not: {lit: lantern}}
        otherwise: With the lamp burning there is nobody to answer.
        text: You speak into the dark, and the dripping stops to listen.
        then: {count: answered}

things:
  jug:
    name: stone jug
    aliases: [jug]
    description: [The cook's. It holds a gallon., {text: It is full of sweet water., when: {flag: jug-filled}}]
    actions:
      - verb: [fill, use]
        when: [{at: pump-room}, {flag: drip-heard}, {not: {flag: jug-filled}}]
        otherwise: It wants the one sweet drip in the pump room, and that is found by listening in the dark.
        suggest: true
        minutes: 15
        sound: splash
        text: It takes a quarter of an hour, and rises through a whole octave as it fills.
        then: {set: jug-filled}
        instead: true
  kettle:
    name: steaming kettle
    aliases: [kettle]
    is: metal
    description: Wrapped in three towels to keep it hot as far as the gate.
    actions:
      - verb: [pour, use, empty]
        when: [{at: stair}, {not: {flag: gate-thawed}}]
        otherwise: It is for the hinges of the gate on the wet stair.
        suggest: true
        sound: splash
        text: >-
          The salt screams, and runs, and there is black iron under it. Beyond the bars several people breathe in the
          steam.
        then: {set: gate-thawed}
        instead: true
  taper:
    name: Easter taper
    aliases: [taper, wax taper]
    description: A yard of real beeswax. She kissed it goodbye.

bounties:
  one-sweet-drip:
    name: One sweet drip
    giver: paraska
    when: {any: [{visited: stair}, {flag: engine-drawn}]}
    report: false
    briefing: >-
      And I've no sweet water! It's in the pump room, north of the gallery, in the dark! Fill my jug, and you can have a
      hot kettle and anything else I've got!
    on_accept: [{give: jug}, {learn: pump-room}]
    stages:
      - objective: Put out your lantern in the pump room, and listen for the sweet drip.
        at: pump-room
        done: {flag: drip-heard}
      - {objective: Fill the jug., at: pump-room, done: {flag: jug-filled}}
    objective: Give the jug to Paraska.
    done: {flag: kettle-boiled}
