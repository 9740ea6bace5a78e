# Scenery that answers when it is tried.
things:
  phone:
    aliases: [telephone, receiver]
    in: flat
    is: scenery
    description: Property of Lull. It has no buttons.
    actions:
      - verb: [use, answer, call, take, listen, ring]
        instead: true
        text: You are number four thousand and six in the queue, says your mother, and I'm so proud of you.
      - verb: [break, attack, unplug, cut]
        instead: true
        text: The dent from last time has been added to your account.

  ramp:
    in: plaza
    is: scenery
    description: It goes down east to the loading dock, and is not heated.
    actions:
      verb: [take, use, follow, descend, enter]
      instead: true
      minutes: 3
      text: The warm stone ends at a painted line.
      then: {move: {what: player, to: dock}}

  pallets:
    aliases: [pallet, tags, tag, cots]
    number: many
    in: dock
    is: scenery
    description: >-
      Cots, mostly. It has been a bad quarter. One pallet is tagged with your street, and could be searched.

  turnstile:
    aliases: [gate, barrier]
    in: dock
    is: scenery
    description: Green or grey, and it turns. The basement is north, beyond it.
    actions:
      - verb: [use, enter, push, pass, search]
        instead: true
        when: {any: [{wearing: overalls}, {wearing: greys}, {swayed: gil}]}
        otherwise: It wants a staff uniform, worn.
        text: It wishes you a good shift.
        then: {move: {what: player, to: basement}}
      - {verb: [jump, climb], instead: true, text: It goes up to the ceiling. They have met people before.}

  ladder:
    in: stairwell
    is: scenery
    description: Nine rungs and a hatch.
    actions:
      verb: [climb, take, use]
      instead: true
      text: The wind takes the hatch out of your hand.
      then: {move: {what: player, to: roof}}

  service-lift:
    aliases: [lift, elevator]
    in: basement
    is: scenery
    description: Quilted inside, to protect the furniture.
    actions:
      - verb: [ride, take, call, use, enter, get]
        instead: true
        when: {any: [{not: {heat: 30}}, {wearing: greys}, {flag: lifts-freed}]}
        otherwise: >-
          The lift knows your face, and is sorry. It would take security greys, or a new face from the clinic.
        minutes: 5
        sound: door.close.sliding
        text: It plays you her hold music all the way up.
        then: {move: {what: player, to: callfloor}}

  glass-lift:
    aliases: [lift, elevator]
    in: lobby
    is: scenery
    description: It opens for silver coats. A small plate says that guests are weighed in both directions.
    actions:
      - verb: [ride, take, call, use, enter, get]
        instead: true
        when:
          - {any: [{wearing: coat}, {wearing: greys}]}
          - {any: [{not: {heat: 30}}, {wearing: greys}, {flag: lifts-freed}]}
        otherwise: The lift takes a silver coat or security greys, and no face with thirty heat on it.
        minutes: 5
        sound: door.close.sliding
        text: It plays you her hold music all the way up.
        then: {move: {what: player, to: gallery}}

  posts:
    name: listening posts
    aliases: [posts, post, lot, headphones]
    number: many
    in: gallery
    is: scenery
    description: Lot 1. Female, 58. Trusted on first hearing by 81 per cent. One previous owner.
    actions:
      verb: [listen, use, play, press]
      instead: true
      text: You look tired, says your mother. Press two for firmer.
