# The third act. The original is scenery until it lets go, and only then becomes the thing `master`.
zones:
  landing:
    name: the warm corridor
    aliases: [corridor, landing]
    floor: carpet
    room: small
    ambience: ambience.machinery
    description: >-
      Floor forty-four is as warm as a mouth. Trays of blank glass wait along one wall, and along the other
      are bins of worn-out copies, still muttering. There is a round door to the north. A fire door, east,
      opens from this side only.
    brief: Blank glass, spent glass, and the round door north.
    details:
      - A bin asks whether this is a good time.
      - Condensation runs down the wall.
      - Somewhere ahead, your mother clears her throat.
    scenery:
      trays, blanks, blank glass: A year's stock, to be struck tonight before she is shipped.
      bins, copies, spent glass: Each has worn down to one phrase. Most of them have kept I know.
      round door, fire door, walls: >-
        The round one is padded. The other says ALARMED, and has been wedged with a cup.
    exits: {north: nursery, east: {to: stairwell, minutes: 5, one_way: true}}

  nursery:
    name: the striking room
    aliases: [striking room]
    floor: carpet
    room: small
    light: dim
    ambience: ambience.servers
    description: >-
      A press comes down every few seconds and lifts away another copy. Under it, in a socket lined like a
      jewel case, a thumb of glass is glowing. One thin cable runs from it down through the floor. Somebody
      has put a chair beside it, and a child's night light.
    brief: The press, the socket and the night light.
    details:
      - The press comes down. She says oh, quietly.
      - The night light turns, and fish go round the walls.
      - Your wet jacket begins to steam.
    scenery:
      press, machine: It takes a little off her each time. The gauge says that there is plenty left.
      cable, wire: >-
        It goes to the terminal on thirty. It is not on any plan. He thought that she might like company.
      chair: The seat is worn, and there is salt on both arms.
      night light, fish: He bought it himself. The receipt is underneath, in case anyone should ask.

  elsewhere: {is: offstage}

things:
  socket:
    name: glowing glass
    aliases: [voice, glass, original, socket, thumb of glass]
    in: nursery
    is: scenery
    description: Nine grams, warm as an egg. No clamp holds it. It is holding on.
    actions:
      - verb: [take, remove, pull, lift, steal, put]
        instead: true
        when: [{flag: let-go}, {has: flask}, {flag: flask-warm}]
        otherwise: >-
          It would crack. She has to let go, so tell Courtesy the last stop. And she needs Kasprzak's flask to
          go into, with Roon's battery warming it.
        suggest: true
        sound: take.glass
        text: It comes away like a ripe fruit. You slide it into the flask, and the green lamp goes out.
        then: {give: master}

  dummy:
    name: Lot 1
    aliases: [copy, voice, glass, fake, dummy, decoy]
    in: vault
    is: glass
    description:
      - Nine grams of cloudy glass, lit from below.
      - text: It is dated last Monday and initialled W.H. It would pass in a socket for a month.
        when: {believes: decoy}
    actions:
      - {verb: take, once: true, suggest: true}
      - {verb: listen, instead: true, text: "Thank you for holding, it says. Thank you for holding."}

  flask:
    name: organ flask
    aliases: [flask, thermos]
    is: metal
    description:
      - Steel, with a tartan band. It brought your liver across town.
      - {text: The battery clip is empty., when: {not: {flag: flask-warm}}}
      - {text: "With a ferry battery taped to it, it is as warm as a hand.", when: {flag: flask-warm}}

  couch:
    aliases: [sofa, blanket, cushions, pillow]
    in: office
    is: scenery
    description: >-
      She sleeps here. At home, the phone might ring. Something has slipped down behind the cushions.
    actions:
      verb: search
      once: true
      suggest: true

  lift-key:
    name: lift key
    aliases: [key, director's key]
    in: office
    hidden: {behind: couch, found: It is on a ribbon. She goes down at night to be told to get some sleep.}
    is: metal
    description: Small and silver, and marked 44.
    actions:
      verb: take
      once: true
      suggest: true

  private-lift:
    aliases: [lift, elevator, keyhole, button]
    in: office
    is: scenery
    description: Room for one, in silver.
    actions:
      verb: [ride, take, call, use, enter, get, unlock, open, press]
      instead: true
      when: [{has: lift-key}, {wearing: coat}, {flag: told-of-44}]
      otherwise: >-
        The lift wants the director's key, and silver thread on whoever turns it. And you would want to know
        what is down there. The engineer on thirty would.
      minutes: 3
      sound: door.close.sliding
      text: It is the only lift in the building with no music.
      then: {move: {what: player, to: landing}}
