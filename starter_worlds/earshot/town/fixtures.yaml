things:
  drive-post-box:
    name: post box
    aliases: [postbox, letter box]
    in: drive
    is: scenery
    description: Next collection, Monday.
    actions:
      - verb: [open, search, use]
        refuse: It is full of letters to people who could do nothing, and the flap clangs.

  drive-snow:
    name: snow
    aliases: snowball
    in: drive
    is: scenery
    description: New snow is quiet. Old snow creaks. You have become a judge of it.
    actions:
      - verb: [take, make, throw]
        refuse: It squeaks as you pack it, and the woman's head begins to come round. You let it fall.
      - verb: [eat, consume]
        instead: true
        text: It gives your mouth something to do.

  high-street-shops:
    name: shops
    aliases: [shop fronts, butcher's, butcher, bookmaker's, wool shop]
    in: high-street
    is: scenery
    description: A butcher, a bookmaker and two for wool. All were emptied in the first week.
    actions:
      - verb: [search, enter, open]
        refuse: >-
          Each has a bell on a spring over the door, and nothing behind it. Only the Co-op and the surgery are
          worth the risk.

  high-street-wristwatch:
    name: wristwatch
    aliases: watch
    in: high-street
    is: scenery
    description: The man next to it has his head on its owner's sleeve.
    actions:
      - verb: [take, steal, stop]
        refuse: Two people are listening to it very closely indeed.

  co-op-birthday-cards:
    name: birthday cards
    aliases: [cards, oven cleaner]
    in: co-op
    is: scenery
    description: Nobody panicked enough to want them.
    actions:
      - verb: [take, read, open]
        refuse: Some of them play a tune, and there is no telling which.

  co-op-baskets:
    name: baskets
    aliases: [basket, trolleys, trolley]
    in: co-op
    is: scenery
    description: Wire, and nested.
    actions:
      - verb: [take, use, push]
        refuse: It would be like pulling a drawer out of a thunderstorm.

  co-op-back-door:
    name: back door
    aliases: fire door
    in: co-op
    is: scenery
    description: It has a bar across it, and a notice that it is alarmed.
    actions:
      - verb: [open, push, force]
        refuse: You believe the notice. The only way to the stockroom is by moving the tins.

  surgery-fish-tank:
    name: fish tank
    aliases: [fish, goldfish, ice]
    in: surgery
    is: scenery
    description: The goldfish is in the middle of the ice, and may yet be all right.
    actions:
      - verb: [break, open, take, thaw]
        refuse: The doctor has him under observation.

  surgery-tambourine:
    name: tambourine
    aliases: rattles
    in: surgery
    is: scenery
    description: Twelve pairs of jingles, in a town like this.
    actions:
      - verb: [take, shake, play, use]
        refuse: You would sooner pick up a wasps' nest.

  surgery-medicine-cabinet:
    name: medicine cabinet
    aliases: [cabinet, medicine, medicines, drugs]
    in: surgery
    is: scenery
    description: The door has been taken off. There are corn plasters.
    actions:
      - verb: [search, open, take]
        instead: true
        text: Corn plasters, and a leaflet on getting a good night's rest.

  park-pond:
    name: pond
    aliases: ice
    in: park
    is: scenery
    description: The ducks left on the first night, being the loudest.
    actions:
      - verb: [walk, cross, stand, skate, break]
        refuse: It groans with nobody on it.

  chapel-marrow:
    name: marrow
    aliases: [marrows, harvest]
    in: chapel
    is: scenery
    description: The last of the harvest festival. It has a text cut in it, eaten as far as THE EARTH IS THE.
    actions:
      - verb: [take, eat, consume]
        refuse: It is all that Mr Nunn has, and he would certainly offer it.

  road-wall:
    name: wall
    aliases: [bricks, ladder]
    in: road
    is: scenery
    description: The school's. There are two ends of a ladder hooked over the top.
    actions:
      - verb: [climb, take, pull]
        refuse: The foot of it is three deep in people, all listening.

  road-vicar:
    name: vicar
    in: road
    is: scenery
    description: In pyjamas and a stole. He has the look of a man waiting for the second verse.
    actions:
      - verb: [move, push, touch, wake, talk]
        refuse: He is leaning on a car with an alarm. You leave him as he is.
