things:
  sian:
    name: Sian Pryce
    aliases: [woman, pocket, pockets, coat, car keys, scarves]
    in: drive
    is: scenery
    description: In two scarves and your good coat. She breathes about twice a minute.
    actions:
      - verb: [search, take, steal, pick, reach]
        text: >-
          Two fingers, between one breath and the next. You close your fist on the keys before they can meet.
        instead: true
        once: true
        suggest: true
        when: {flag: keys-known}
        otherwise: You have no reason yet to go so near her.
        check: finesse
        minutes: 5
        sound: take.metal
        then: {set: keys-taken, give: fob}
        cost: {text: They chink once., then: {count: {name: racket, by: 2}}}
        miss: {text: "Her head comes round, and you stand on one leg until it goes back.",
          then: {count: racket}}
      - verb: [talk, ask, greet, wake, touch, shake]
        text: Her face turns to you, eyes shut, and she takes one step. You do not do it again.
        instead: true
        then: {count: racket}

  fob:
    name: car key
    aliases: [fob]
    is: metal
    description: With a tape over the button that goes beep. Your car is on Cemetery Road, west of the gate.

  car:
    name: county car
    aliases: [car, hatchback, boot, car door]
    in: road
    is: scenery
    description: >-
      A white hatchback with an alarm, and a vicar leaning on it. Your test case is on the back seat.
    actions:
      - verb: [open, unlock, search, use, enter]
        text: >-
          You do it with the blade of the key, a millimetre at a time. In your test case are the sound meter,
          its cells dead of the cold, and your big tuning fork.
        instead: true
        suggest: true
        when: [{flag: keys-taken}, {not: {flag: car-opened}}]
        otherwise: >-
          The alarm is armed, and only the key will do. Once it is open, there is nothing else that you want.
        minutes: 10
        sound: lock.turn
        then: [{set: car-opened}, {give: meter}, {give: fork}]
      - verb: [drive, start, break, force, smash]
        refuse: You would get forty yards, with all Scarth on the bonnet.

  meter:
    name: sound meter
    aliases: [meter, needle]
    description: It hears everything, and has no opinion. It takes two cells.
    actions:
      - verb: [use, on, read, check]
        text: >-
          It reads eighty-five decibels, at a pitch for bats and children. You hear nothing at all. You tap
          it, and then you understand, and sit down on the platform. You have not tested yourself for eleven
          years. The needle leans toward the kitchen, and the garden beyond it.
        instead: true
        once: true
        suggest: true
        when: [{at: hall}, {has: cells}]
        sound: stinger.discovery
        then: [{set: heard-it}, {believe: clue-meter}, {believe: drawn}, {learn: [garden, whistle-talk]}]
      - verb: [use, on, read, check]
        text: The needle lies down, and stays there.
        instead: true
        when: {flag: silenced}
      - verb: [use, on, read, check]
        text: The needle leans toward the walled garden, behind the school kitchen.
        instead: true
        when: {flag: heard-it}
      - verb: [use, on, read, check]
        text: The needle stirs, uphill. The place to try it is the school hall.
        instead: true
        when: {has: cells}
        otherwise: Its cells are dead. They may have some on the coal boat.

  cells:
    name: pair of cells
    aliases: [cells, batteries]
    in: mapp
    price: 3
    description: The right size for the sound meter.
    actions:
      - verb: [put, fit, insert, load, use]
        text: They fit. The meter is ready to use.
        instead: true
        when: {has: meter}
        otherwise: They are for the meter in your car.

  fork:
    name: tuning fork
    aliases: [fork]
    is: metal
    description: Your lowest. Struck on the knee and held to the bone, it is felt more than heard.
    actions:
      - verb: [use, strike, ring, sound, hold]
        text: >-
          You strike it on your knee and set the stem behind his ear, and again, and again. At the ninth time
          he sighs, and folds up among the sprouts. A green plastic box rolls out of his hands.
        instead: true
        suggest: true
        when: [{at: garden}, {believes: low-note}, {not: {flag: lewis-asleep}}]
        minutes: 15
        sound: stinger.discovery
        then: &lulled {set: lewis-asleep, move: {what: scarer, to: garden}}
      - verb: [use, strike, ring, sound, hold]
        text: >-
          It purrs up your arm. You would want to be sure what a low note does to them, before trying it on
          one.
        instead: true
        when: {not: {believes: low-note}}
      - verb: [use, strike, ring, sound, hold]
        text: It purrs up your arm. It would do for one of them, and not for a town.
        instead: true

  lewis:
    name: young man
    aliases: [Lewis, man, lad, son, hands, fingers, fists, grip, jersey]
    in: garden
    is: scenery
    description:
      - Nineteen or so, in a boatman's jersey. The fever caught up with him here, twelve days ago.
      - text: >-
          His hands are locked round something of green plastic, and a corner of a solar cell shows between
          the fingers. He would have to be asleep to let go.
        when: {not: {flag: lewis-asleep}}
      - text: He lies curled among the sprouts. His hands are open, with the shape of the box printed in them.
        when: {flag: lewis-asleep}
    actions:
      - verb: [use, hold, touch, lull]
        text: >-
          You strike it on your knee and set the stem behind his ear, and again, and again. At the ninth time
          he sighs, and folds up among the sprouts. A green plastic box rolls out of his hands.
        with: fork
        instead: true
        when: [{believes: low-note}, {not: {flag: lewis-asleep}}]
        minutes: 15
        sound: stinger.discovery
        then: *lulled
      - verb: [load, put, lift, take, move, carry, drag]
        text: You roll him on and tuck the sheet round him. He weighs no more than a wet coat.
        instead: true
        suggest: true
        when: [{flag: lewis-asleep}, {has: sledge}]
        otherwise: He cannot be moved until he is asleep, and then only on a sledge.
        minutes: 10
        then: [{set: lewis-loaded}, {gain: {thing: sledge, count: -1}}, {give: patient},
          {move: {what: lewis, to: elsewhere}}]
      - verb: [pry, prise, unclench, loosen, open, pull, force, snatch]
        instead: true
        when: {not: {flag: lewis-asleep}}
        text: His grip is like a root, and his face starts to come round. You stop. Only sleep will open it.
      - verb: [talk, ask, wake, search, open, pull, force, pry, shake]
        refuse: Awake, he would take your hand off. Asleep, he is best left so.

  patient:
    name: Lewis Stroud
    aliases: [young man, sledge]
    description: Asleep on a tea tray, and following you about. He is for the substation, east of the park.
    actions:
      - verb: [lay, put, drop, leave, unload, use]
        text: >-
          You tip him in among the others, on his side, with his back to the warm. One of them puts an arm
          over him.
        instead: true
        suggest: true
        when: {at: substation}
        otherwise: Not here. He will stay asleep only by the transformer, at the substation.
        minutes: 10
        sound: drop.cloth
        then: [{set: lewis-laid}, {move: {what: patient, to: elsewhere}}]

  scarer:
    name: cat scarer
    aliases: [scarer, box, green box, label, device]
    description: >-
      A green box with a solar cell, for keeping cats off lawns. The label says STROUD, 4 LOCK COTTAGES.
    actions:
      - verb: [silence, off, stop, break, smash, open, disable, use]
        text: >-
          You prise out the wire. Nothing changes, for you. Beyond the wall there is a long rustle, as three
          hundred people lower their shoulders.
        instead: true
        once: true
        suggest: true
        sound: machine.stop
        then: {set: silenced}

  rope:
    name: tow rope
    aliases: [rope]
    description: Thirty yards, with room on it for twenty-seven mittens.

  leads:
    name: jump leads
    number: many
    aliases: [leads, cables]
    description: Red and black. They would join a power pack to the organ's blower.

zones:
  elsewhere:
    is: offstage
