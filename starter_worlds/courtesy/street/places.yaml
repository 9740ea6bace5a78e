zones:
  flat:
    name: the kitchen
    aliases: [home, flat]
    room: small
    floor: carpet
    ambience: [ambience.room, ambience.rain]
    description: >-
      One table, two chairs, and clean patches on the wall where things were collected. The phone is bolted
      down and cannot be switched off. Through the window, the Lull tower stands in the rain.
    brief: The table, the phone, the tower in the window.
    details:
      - Next door's phone rings. Through the wall, your mother asks them how they have been sleeping.
      - The rice cooker clicks over to warm.
      - Rain ticks in the window frame.
    scenery:
      wall, patches, clean patches: A clock, a mirror, and her twenty-year plate from the ferry company.
      table, chairs, chair: Exempt from seizure. The law leaves you somewhere to sit and be rung.
      final demand, bill, tea towel: One liver, fitted. The interest passed the principal in the second year.
      tower, lull tower: >-
        Sixty-one floors, and rain sliding off all of them. A third of the way down is a band where it dries.
      box, throat box, plastic box: >-
        Beige, the size of a bar of soap, with DOZEWELL across it. She polishes it, and hates herself.
      jacket, wet jacket, my jacket: It has not been dry since the autumn.
      tin: It says BISCUITS. It held twenty scrip, which are now in your pocket.
      door, front door: >-
        Cut in the container wall with a torch. The bailiffs have a key, so she does not lock it.
      fridge, cupboard, sink, kettle: >-
        A cold tap and a square of cleaner floor. The fridge went in the second year.
    exits: {out: gantry}
    actions:
      - {verb: [eat, cook], instead: true, text: You eat the rice standing up. She watches every grain go in.}
      - {verb: sit, text: You sit. She looks at where the clock used to be.}
      - {verb: [sleep, nap], text: She looks at you until you remember about four o'clock.}

  gantry:
    name: the Gantry
    aliases: [walkway, street]
    outdoors: true
    floor: metal
    room: street
    ambience: [ambience.city, ambience.rain]
    description: >-
      A container crane that four thousand people live on. The walkway runs along the boom, between doors cut
      in the containers. There is a speaker on every post, and someone has tied a sock over each.
    brief: Wet grating, container doors, speakers in socks.
    details:
      - Forty phones ring together, a little out of step.
      - A delivery drone shelters under the boom with the pigeons.
      - The whole street sways an inch and comes back.
    scenery:
      rail, walkway, harbour, water: >-
        Ninety feet down, the number six ferry is crossing with its lights on and no sound.
      cape, bin bag: Heavy duty, with a drawstring. It is the best coat on the boom.
      tower, lull tower: >-
        North, over the market, with its head in the cloud. A speck hangs from the roof on two threads.
      crane, boom, grating: >-
        The last thing that it lifted was your kitchen. Ninety feet of wet air show through the grating.
      pigeons, pigeon: They have learned to roost on the warm drones.
      speaker, speakers, post: It is a fine to cut the wire. Nobody has priced the sock yet.
      drop, ground, market: Ninety feet of rain, and at the bottom the lights of the market, wobbling.
    exits: {down: {to: market, minutes: 5}, east: laundry}
    actions:
      - {verb: [jump, leap, dive], refuse: Ninety feet. She did not give up a voice for that.}
      - verb: listen
        instead: true
        text: Forty phones, and your mother on all of them, a little out of step with herself.

  laundry:
    name: Ilunga's laundry
    aliases: [laundry, launderette]
    ambience: ambience.machinery
    is: noisy
    description: >-
      Every uniform in the tower comes here to have the day taken out of it. They go round on a rail overhead,
      shoulder to shoulder, in order of rank. Six drums turn behind the counter.
    brief: Steam, drums, and the tower's staff going round with nobody in them.
    details:
      - A row of empty sleeves brushes your hair.
      - A drum stops, and something with a buckle falls.
      - The steam smells of other people's soap.
    scenery:
      steam, soap: It smells of four hundred people's Thursday.

  market:
    name: Undertow Market
    aliases: [market, undertow]
    outdoors: true
    floor: water
    room: street
    ambience: [ambience.market, ambience.rain]
    description: >-
      Stalls under the flyover, ankle deep at high tide. They sell what the bailiffs dropped, and a tank of
      knees is lit like an aquarium. Steps go down to the old baths, and duckboards east to the ferry. North,
      the pavement turns dry and belongs to Lull.
    brief: Stalls in the shallows, under the flyover.
    details:
      - Two strangers haggle in exactly the same cheerful voice.
      - A lorry goes over, and the puddles shiver.
      - A man is trying on an eye.
    scenery:
      stalls, stall: Everything is on trestles. The tide has first refusal.
      trestle, wrist: The wrist is a left, hardly used. The number is nearly off.
      flyover, lorry, lorries: Six lanes of other people going somewhere. It drips.
      puddles, tide, water: Warm, and ankle deep. A price tag floats by.
      pavement: It turns dry at a brass line, and after that it is Lull's.
      crowd, shoppers, strangers, people: >-
        They walk with their elbows in. Half of them have the same cheerful voice.
      man, eye: He has the blue one in, and is looking at his wife with it. She is not sure.
      phones, waders: Three phones in a row on the trestle, face down, like a card trick.
    exits:
      north: {to: plaza, minutes: 5}
      west: clinic
      down: {to: baths, minutes: 4}
      east: {to: stage, minutes: 3}

  clinic:
    name: Kasprzak's clinic
    aliases: [clinic, surgery]
    room: small
    ambience: ambience.lab
    description: >-
      A dentist's chair in the back of a parked ambulance. The price list is on the ceiling, where the patient
      can read it. Spare cheekbones soak in a dish.
    brief: The chair, the dish, the prices overhead.
    details:
      - The steriliser pings.
      - A monitor follows the heartbeat of someone who has left.
      - The ambulance settles on its bricks.
    scenery:
      price list, prices, ceiling: NEW FACE 20. OLD FACE BACK 200. Ask the doctor about heat.
      ambulance, bricks: It stands on four piles of bricks. The siren has been wired to the doorbell.
      monitor, heartbeat: Ninety a minute and climbing. The lead goes out under the door.
      steriliser: It has a setting for instruments and a setting for toast.
      apron: Blue and white stripes, mostly.
    actions:
      - {verb: [drive, start], refuse: It has been on bricks for six years.}

  baths:
    name: the Corporation Baths
    aliases: [baths, pool]
    room: hall
    light: dim
    ambience: ambience.cave
    description: >-
      A drained pool, where people who have lost their voices come to be quiet together. They sit on the tiles
      with their throat boxes off and talk with their hands. A pirate transmitter stands in the deep end,
      wired into the city's phones.
    brief: Moving hands, and the transmitter in the deep end.
    details:
      - Thirty people laugh without a sound.
      - A drip falls the whole height of the roof.
      - Someone's box comes on by accident and recommends a mattress.
    scenery:
      pool, tiles, deep end: Each of them has written on a tile the last thing that they said.
      people, hands: A teacher, an auctioneer, a boy who could do birds.
      diving board, board: It has the best sight lines, which is what acoustics are here.
      batteries, amplifier, wires: Twelve ferry batteries, charged by bicycle. It took them two years.
      throat boxes, boxes: Switched off and laid in a row along the edge, like shoes outside a temple.
    actions:
      - verb: [swim, dive]
        text: It has been dry for thirty years. A woman signs that you are welcome to try.
      - verb: [sing, shout]
        text: The echo is magnificent. Thirty people watch your throat as the hungry watch a plate.

  plaza:
    name: Reassurance Plaza
    aliases: [plaza, square]
    outdoors: true
    room: street
    ambience: [ambience.city, ambience.rain]
    description: >-
      An acre of heated granite, with benches that tip after five minutes. Cars leave bidders at the lobby
      doors. Round to the east, a ramp takes everyone else down to the loading dock.
    brief: Warm stone. The lobby is north, the loading dock east.
    details:
      - A camera turns to follow your walk, and files it.
      - The rain dries as it lands.
      - A bench tips out a sleeper.
    scenery:
      benches, bench: Designed by someone who has thought hard about tired people.
      lobby doors, doors: They open for anyone. It is the lift inside that is particular.
      granite, stone: Heated to the temperature of a lap. The rain dries as it lands.
      sleeper: He gets up, walks to the next bench, and has five minutes more.
      bidders, bidder: They step out in silver coats, and nobody asks them anything.
    exits: {north: lobby, east: {to: dock, minutes: 3}}
    actions:
      verb: sit
      text: It is warm and just the right shape. Then it tips you out.
