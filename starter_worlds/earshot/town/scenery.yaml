things:
  drive-gate:
    name: gate
    aliases: [scarf, railings]
    in: drive
    is: scenery
    description: Tied with a reef knot, by a Brownie.
    actions:
      - verb: [untie, close, open, take]
        refuse: It has a shriek in it that you can feel from here.

  road-audience:
    name: audience
    aliases: [crowd, people]
    in: road
    is: scenery
    description: Three hundred, and all wincing in time. You cannot hear what at.
    actions:
      - verb: [listen, watch, count]
        instead: true
        text: They flinch together, every four seconds, toward the garden.
        then: {believe: clue-facing}

  high-street-glass:
    name: glass
    aliases: [windows, snow, pavement]
    in: high-street
    is: scenery
    description: In boots it is like walking on cymbals.
    actions:
      - verb: [take, sweep, clear, break]
        refuse: There is a quarter of a mile of it, and every piece has a note.

  high-street-audience:
    name: audience
    aliases: [crowd, people, faces]
    in: high-street
    is: scenery
    description: Coats over nightclothes. The fever keeps them warm, and the snow melts in their hair.
    actions:
      - verb: [talk, ask]
        instead: true
        text: You get as far as drawing breath. Three faces turn to the sound of it.
      - verb: [touch, wake, search, attack, push]
        refuse: There are seventy of them, and the nearest could reach you without moving her feet.
      - verb: count
        instead: true
        text: Sixty-eight. You have tested the hearing of at least nine.
      - verb: distract
        refuse: >-
          Anything that turned seventy heads would leave them listening. Better that they think of nothing.

  co-op-shelves:
    name: shelves
    aliases: [ticket, aisles]
    in: co-op
    is: scenery
    description: Birthday cards and oven cleaner.
    actions:
      - verb: search
        instead: true
        text: You find a card for a nephew who is four, and put it back.

  co-op-freezer:
    name: freezer
    in: co-op
    is: scenery
    description: The lid is down, and should stay down.
    actions:
      - verb: [open, search]
        refuse: It has been off for forty days, and the seal would go like a kiss.

  co-op-hatch:
    name: hatch
    aliases: [stockroom, sacks]
    in: co-op
    is: scenery
    description: Oats. The tins would have to be moved first.
    actions:
      - verb: [open, enter, take, reach, climb]
        refuse: Whatever is to be had through there is had by moving the tins.

  co-op-till:
    name: till
    aliases: [checkout, cash register]
    in: co-op
    is: scenery
    description: It has a bell in it.
    actions:
      - verb: [open, use, search]
        refuse: It has a bell in it, and money buys nothing now.

  surgery-magazines:
    name: magazines
    in: surgery
    is: scenery
    description: Ten Ways to Make Yourself Heard.
    actions:
      - verb: [read, take]
        instead: true
        text: You learn what was going to be worn this winter.

  surgery-chart:
    name: chart
    aliases: [walls, pulses, green line]
    in: surgery
    is: scenery
    description: None of them has died. None has slept, either, except for one line marked in green.
    actions:
      - verb: read
        instead: true
        text: >-
          Two hundred pulses, all at a hundred and ten. The green one drops to sixty for two nights, and is
          marked GOT UP.

  surgery-generator:
    name: generator
    in: surgery
    is: scenery
    description: Out in the yard, and dry. It had a very low voice.
    actions:
      - verb: [start, use, fill]
        refuse: There is not a spoonful of petrol in Scarth.

  park-swings:
    name: swings
    aliases: [bar, roundabout]
    in: park
    is: scenery
    description: Whoever did it got as far as the roundabout.
    actions:
      - verb: [use, swing, push, unwind, ride]
        refuse: You know exactly what noise it would make. So does everyone who was ever six.
      - verb: sit
        refuse: The chains are only waiting.

  chapel-pipe:
    name: pipe
    aliases: [longest pipe, ceiling, hole]
    in: chapel
    is: scenery
    description: Thirty-two feet. It is less a note than a kind of weather.
    actions:
      - verb: [blow, climb, tap, touch]
        instead: true
        text: It is as wide as a chimney, and takes no notice of you.

  substation-transformer:
    name: transformer
    aliases: [ground]
    in: substation
    is: scenery
    description: Fifty cycles. A low G, a little sharp.
    actions:
      - verb: [listen, touch]
        instead: true
        text: >-
          It goes in through the soles of your feet. You yawn, and see that all nine are lying as close to it
          as they can.
        then: {believe: clue-substation}

  substation-sleepers:
    name: sleepers
    aliases: [nine, audience]
    in: substation
    is: scenery
    description: Their foreheads are cool. It would be worth searching here for a while.
    actions:
      - verb: [wake, shake, talk, touch]
        instead: true
        text: >-
          One of them says, five more minutes, quite distinctly. It is the first thing that any of them has
          said.
        then: {believe: clue-substation}

  mill-fluff:
    name: fluff
    aliases: [floor, wool, moth]
    in: mill
    is: scenery
    description: Forty years of it. The quietest floor in Scarth.
    actions:
      - verb: [take, gather, collect]
        refuse: It comes apart in your hand. You want the made felt, in the bale.

  mill-machines:
    name: machines
    aliases: [looms, race]
    in: mill
    is: scenery
    description: They beat wool with wooden hammers, and could be heard in the next valley.
    actions:
      - verb: [start, use]
        refuse: It would be the last thing that anyone did in Scarth.

  viaduct-plates:
    name: plates
    aliases: [footway, arches, railings]
    in: viaduct
    is: scenery
    description: One careful adult could do it. Sixty-two small boots could not.
    actions:
      - verb: [cross, walk, climb]
        refuse: >-
          You could, alone. They would not let you come back, and nobody at the school would hear the stair
          creak.

  viaduct-tent:
    name: tent
    aliases: [cross, soldiers, army, chairs]
    in: viaduct
    is: scenery
    description: They will not come over. They have put out a row of little chairs.
    actions:
      - verb: [wave, signal, sign, talk, call]
        instead: true
        text: A soldier holds up a board. It says WALK ACROSS AND WE WILL HAVE YOU. He turns it over. SORRY.

  lock-gates:
    name: gates
    aliases: [barbed wire]
    in: lock
    is: scenery
    description: It is rusted through, and no use for anything but looking unwelcoming.
    actions:
      - verb: [take, cut, open, climb]
        refuse: Carol Stroud lays the boathook across it, and waits.

  boat-cartons:
    name: cartons
    aliases: [grille, padlock]
    in: boat
    is: scenery
    description: So that is where the Co-op went.
    actions:
      - verb: [open, unlock, force, search, take, steal]
        refuse: Four people stop playing cards. Denny does the selling.

  boat-kettle:
    name: kettle
    aliases: [stove, tea]
    in: boat
    is: scenery
    description: It has a whistle, and they let it.
    actions:
      - verb: [use, boil, drink, consume]
        instead: true
        text: Somebody hands you half a mug, and watches you drink it.

  boat-card-players:
    name: card players
    aliases: [players, cards, crew]
    in: boat
    is: scenery
    description: Four of them, who have been playing the same rubber since November.
    actions:
      - verb: [talk, ask, greet, play, join]
        instead: true
        text: They tell you to ask Carol. None of them will look at your lanyard.
