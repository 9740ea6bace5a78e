things:
  overalls:
    name: green overalls
    aliases: [overalls, green, cleaner's uniform]
    number: many
    wear: body
    is: [cloth, quiet]
    disguise: {looks: a cleaner}
    description: The badge says TEMPORARY. They are good for the dock, the basement and floor thirty.

  lockers:
    aliases: [locker, grey locker]
    number: many
    in: basement
    is: scenery
    description: Green doors, and one grey one that has been left on the latch. It could be searched.
    actions:
      - {verb: search, once: true, suggest: true}
      - verb: open
        instead: true
        text: The grey one swings out. There is a uniform in it.
        when: {not: {flag: locker-open}}
        otherwise: The rest hold sandwiches.
        then: {reveal: greys, set: locker-open}

  greys:
    name: security greys
    aliases: [greys, grey, grey uniform, security uniform]
    number: many
    in: basement
    hidden: {behind: lockers, found: The grey locker belongs to someone on unpaid leave.}
    wear: body
    armour: 1
    is: cloth
    disguise: {as: lull, looks: a Lull guard}
    actions:
      - {verb: take, once: true, suggest: true}
      - {verb: equip, suggest: true, when: [{at: [cupboard, stairwell]}, {not: {wearing: greys}}]}
    description: >-
      They are good for every lift and the vault, but real guards look twice at a colleague whom they do not
      know.

  panel:
    name: alarm panel
    aliases: [panel]
    in: control
    is: fixed
    description: One switch is marked PLINTH, and has a seal on it. It could be disabled.
    actions:
      - verb: [disable, hack, flip, switch, cut, press, use, deactivate]
        instead: true
        when: [{not: {with: bekele}}, {not: {flag: alarm-off}}]
        suggest: true
        sound: machine.beep
        text: You lift the seal whole, throw the switch and stick the seal back.
        then: {set: alarm-off}
      - verb: [disable, hack, flip, switch, cut, press, use, deactivate]
        instead: true
        when: {not: {flag: alarm-off}}
        otherwise: The plinth is already off.
        check: wits
        difficulty: 1
        sound: machine.keys
        text: You stoop to tie a lace, and do it by feel.
        then: {set: alarm-off}
        cost: {text: A camera has your profile., then: {heat: 15}}
        miss: {text: The panel chirps and takes your picture. She goes for tea on the hour., then: {heat: 20}}

  vault-door:
    name: vault door
    aliases: [grille]
    is: metal
    lock: {difficulty: null}
    description: No handle and no keypad. There is a small grille at the height of a short woman's mouth.
    actions:
      - {verb: examine, then: {believe: clue-print}}
      - verb: [knock, hack]
        text: Good evening, says the door, in your mother's voice, and waits to hear it back.
        then: {believe: clue-greeting}

  master:
    name: Perpetua's voice
    aliases: [voice, mother's voice, master, original, cartridge]
    is: glass
    description: Nine grams of cloudy glass. Held to the ear, it sounds like someone about to speak.
    actions:
      verb: listen
      text: It is humming the tune that she hums against your shoulder.

  contract:
    name: licence contract
    aliases: [contract, licence]
    in: office
    is: paper
    description: Your mother's signature is on every page, getting smaller.
    text: >-
      Clause 40. Any statement made to a customer by the Original shall bind the Company. In the margin, in
      the director's hand, is written, If it ever says PAID IN FULL we are finished. Sell abroad. Keep from
      Sool.

  cradle:
    name: window cradle
    aliases: [cradle]
    in: roof
    is: scenery
    description: A plank with a motor. It only goes down, and the wind would land it on the Gantry.
    actions:
      verb: [ride, climb, lower, board, use, enter, get, take]
      instead: true
      suggest: true
      minutes: 10
      sound: machine.start
      text: Sixty-one floors go by, each with your reflection in it. The wind does the rest.
      then: {move: {what: player, to: gantry}}
