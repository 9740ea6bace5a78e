things:
  floor-plan:
    name: floor plan
    aliases: [plan, map, orders, list]
    in: player
    is: paper
    description: Drawn on the back of a final demand, with a list of orders in the corner for you to read.
    text: >-
      Dock, basement, 30 (calls, security), stairs, 61 (sale, VAULT), roof. Then, in her square capitals: 1.
      OVERALLS FROM ILUNGA. 2. FIND OUT WHAT OPENS THE VAULT. 3. THERE WILL BE AN ALARM. 4. HOME BY FOUR.
    actions:
      verb: read
      once: true
      then: {learn: [ilunga, uniforms, voicelock, alarm, vault, dock]}

  drawer:
    in: flat
    is: scenery
    description:
      - text: String, fuses, and what she hid from the bailiffs. It would bear searching.
        when: {not: {has: toy}}
      - {text: String and fuses., when: {has: toy}}
    actions:
      - {verb: search, once: true, suggest: true}
      - verb: [open, pull]
        instead: true
        text: It sticks and then gives. Your whale is at the back in a tea towel.
        when: [{not: {flag: drawer-open}}, {not: {has: toy}}]
        otherwise: String and fuses.
        then: {reveal: toy, set: drawer-open}
    aliases: [kitchen drawer]

  toy:
    name: plush whale
    aliases: [whale, toy, recording, recorder, Mr Fathom]
    in: flat
    hidden: {behind: drawer, found: "At the back, in a tea towel, is the whale that you had in hospital."}
    is: cloth
    description: Bald with handling. There is a ten-second recorder inside, which plays when it is squeezed.
    actions:
      - verb: [squeeze, play, press, hug, use, hold]
        when: [{at: gallery}, {not: {flag: vault-open}}, {flag: whale-live}]
        suggest: true
        sound: door.open.sliding
        text: >-
          Good evening, my heart, says the whale. I'm just outside. The vault door says good evening, and
          opens.
        then: {set: vault-open, unlock: vault-door, learn: vault}
      - verb: take
        once: true
        suggest: true
        text: It is lighter than you remember, and still smells of the ward. The battery is twenty years old.
      - verb: [squeeze, play, press, hug, use, hold]
        sound: machine.radio
        text: Good evening, my heart, says your mother, twenty years younger. I'm just outside.
        when: {flag: whale-live}
        otherwise: >-
          It groans, very low, like a real one. The battery is flat. Dace on the Gantry strips drones for
          them.

  coat:
    name: silver coat
    aliases: [coat, silver, invitation]
    in: ruzha
    price: 30
    wear: body
    is: cloth
    disguise: {looks: a bidder in silver}
    description: >-
      It sheds rain and questions. It is good for the lobby lift, the sixty-first floor and the director's
      office.

  stunner:
    name: cattle wand
    aliases: [wand, stunner]
    in: ruzha
    price: 25
    weapon: {damage: 3, kind: energy, inflicts: dazed}
    description: There have been no cattle here for forty years, and it is well worn.

  noodles:
    name: tub of noodles
    plural: tubs of noodles
    aliases: [noodles, food]
    in: ruzha
    price: 3
    stock: 4
    consume: {heal: 2, text: "Salt, heat, and something that was near a prawn."}
    description: Pull the tab and it boils itself.

  patch:
    name: clot patch
    in: kasprzak
    price: 8
    stock: 3
    consume: {heal: 5, applied: true, text: "It bites, and the pain is deferred."}
    description: Slap it on and use it once.

  face-press:
    name: face press
    aliases: [press]
    in: clinic
    is: fixed
    description: A padded clamp with a coin slot. It moves everything two millimetres, which clears your heat.
    actions:
      verb: [use, operate]
      instead: true
      when: [{coins: 20}, {heat: 1}]
      otherwise: It takes twenty scrip, and is no use until someone is looking for the face that you have.
      suggest: true
      minutes: 30
      sound: machine.start
      text: It is like being remembered wrongly, with needles. The cameras have never seen you before.
      then: {coins: -20, pardon: true, delay: {front: audit, by: 6}}

  transmitter:
    name: pirate transmitter
    aliases: [transmitter]
    in: baths
    is: fixed
    description: Ferry batteries and a church amplifier. It has a socket the size of a thumb.
    actions:
      verb: [play, use, put, start, broadcast]
      with: master
      instead: true
      when: {believes: clause-forty}
      otherwise: It would need your mother's voice, and you would need to know what to make it say. Ask Roon.
      sound: machine.radio
      text: You type three words and seat the glass. It begins to glow.
      then: {set: jubilee}
