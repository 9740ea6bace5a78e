zones:
  stairwell:
    name: the fire stairs
    aliases: [stairs, stairwell]
    room: cave
    ambience: ambience.wind
    description: >-
      Bare concrete, and a camera with a paper cup over it. This is the last place to change. A sign on the
      door to sixty-one says SILVER OR GREY BEYOND THIS POINT. A ladder leads north to the roof.
    brief: Concrete, a blind camera, and privacy.
    details:
      - The building leans on the wind and groans.
      - A door shuts twenty floors down.
      - Applause comes faintly through the wall.
    scenery:
      concrete, stairs: Thirty-one flights. Someone has pencilled NEARLY on every landing.
      sign: >-
        SILVER OR GREY BEYOND THIS POINT. Anyone in green will be warned once. Someone quiet might sneak in.
      camera: It has been looking at the inside of a cup for three years.
    exits: {east: gallery, north: roof}

  gallery:
    name: the saleroom
    aliases: [gallery, sixty-one, "61", auction room]
    floor: carpet
    room: hall
    ambience: ambience.crowd
    private:
      unless: {any: [{wearing: coat}, {wearing: greys}]}
      warning: This floor is for guests. Leave now.
    description: >-
      Floor sixty-one, above the rain. Bidders in silver drift between listening posts, trying voices like
      cheese. Your mother is Lot 1. The vault is in the north wall, and the director's office is east.
    brief: Silver coats, listening posts, the vault door.
    details:
      - Someone samples a child's giggle and makes a note.
      - A tray of something still moving goes by.
      - The cloud below lights up orange.
    scenery:
      bidders: None of them is using the voice that they were born with.
      catalogue, lots, voices: >-
        Lot 2, a cantor. Lot 3, a boy who does birds. Lots 4 to 40, assorted, sold by weight.
      window, windows, view, cloud: >-
        The top of the rain, lit orange from below. You had not known that it had a top.
      shoes: Oduya's are under a listening post, a long way apart.
    exits:
      north:
        to: vault
        door: vault-door
        when: {any: [{wearing: greys}, {flag: toast}]}
        otherwise: >-
          Fifty people would watch you walk in. It takes security greys, or someone to draw every eye.
      east: office
      west: stairwell
    actions:
      - verb: bid
        text: The bidding opens at nine million. You have the paddle half raised before you do the sum.

  office:
    name: the director's office
    aliases: [office]
    floor: carpet
    room: small
    ambience: ambience.office
    owner: dunmore
    private: {unless: {wearing: coat}, warning: Clients only. Not staff.}
    description: >-
      The only room in the building with no speaker. There is a desk of real wood, and a couch with a blanket
      on it. Behind the fish tank is a private lift, with a keyhole and one button, pointing down.
    brief: A wooden desk, a couch and a private lift.
    details: [Your ears ring with the quiet., A fish turns round in the wall., The blanket is still warm.]
    scenery:
      desk, wood: A pair of earplugs lies in a dish.
      fish tank, fish, tank, earplugs, dish: One grey carp. She chose it because it has nothing to say.
    exits:
      down:
        to: landing
        minutes: 3
        when: [{has: lift-key}, {wearing: coat}, {flag: told-of-44}]
        otherwise: >-
          The lift wants the director's key, and silver thread on whoever turns it. And you would want to know
          what is down there. The engineer on thirty would.

  vault:
    name: the vault
    room: small
    floor: metal
    ambience: ambience.servers
    description: >-
      Cold as a dairy. Nine hundred voices stand in racks, each a thumb of cloudy glass. In the middle is a
      plinth with a hairline round its top, like the pan of a scale.
    brief: Cold racks, and the plinth.
    details: [Your breath hangs., One of the glasses is humming., Frost ticks on the racks.]
    scenery:
      racks, voices, glasses, frost: >-
        Welded in, and labelled by what they are good for. SOOTHING. URGENT. BIRDS.
      plinth, scale, hairline, pan: It will notice the loss of nine grams, unless the alarm is off downstairs.
      labels, label: ROON, E., CONSOLING is on the second shelf. It is the one that hums.
    actions:
      verb: [free, rescue]
      text: They are welded in. Nine hundred would take a week and a lorry.

  roof:
    name: the roof
    outdoors: true
    floor: gravel
    ambience: ambience.wind
    description: >-
      Stars, which you had taken for an advertisement. Aerials lean in the wind. The window cleaner's cradle
      hangs over the edge, and a long way down and to the west is the Gantry.
    brief: Aerials, stars and the cradle.
    details:
      - A buyer's aircraft ticks as it cools.
      - The wind plays one note on the aerials.
      - The cloud opens on the harbour, and shuts.
    scenery:
      stars, aerials, edge, aircraft, cloud: Nothing up here is asking you for anything.
    exits: {down: {to: gantry, minutes: 10, one_way: true}}
    actions:
      verb: jump
      text: You look over. The cradle would get you there nearly as fast and in better order.
