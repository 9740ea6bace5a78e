# Things about the street that a visitor will reach for.
things:
  flat-bed:
    name: bed
    aliases: [beds, bunk, bedroom]
    in: flat
    is: scenery
    description: Two mattresses behind a curtain. Neither is a Dozewell.
    actions:
      - verb: [sleep, lie, rest, use, enter]
        refuse: She looks at you until you remember about four o'clock.

  flat-rice-cooker:
    name: rice cooker
    aliases: [cooker, rice]
    in: flat
    is: scenery
    description: There is a portion in it for you. There always is, whatever else there isn't.
    actions:
      - verb: [take, consume, open, use]
        instead: true
        text: You eat it standing up. She watches every grain go in.

  flat-window:
    name: window
    aliases: [rain, view]
    in: flat
    is: scenery
    description: The Lull tower fills it. Only the top floor is lit like somewhere that people are wanted.
    actions:
      - verb: open
        instead: true
        text: It gives an inch, and lets in forty other people's phones. You shut it.

  gantry-sock:
    name: sock
    aliases: [socks]
    in: gantry
    is: scenery
    description: Wool, child's, darned. It takes the edge off her.
    actions:
      - verb: [take, pull, remove]
        instead: true
        text: You lift it. Is this a good time, says your mother, very clearly. You put it back.

  gantry-drone:
    name: drone
    aliases: [drones]
    in: gantry
    is: scenery
    description: A delivery drone has roosted under the boom. Its battery hatch hangs open.
    actions:
      - verb: [take, catch, search, open]
        instead: true
        text: Dace has had everything out of it but the final demands.

  gantry-containers:
    name: containers
    aliases: [doors, door, neighbours]
    in: gantry
    is: scenery
    description: Your neighbours. They stopped saying good morning to her in June.
    actions:
      - verb: [knock, open]
        instead: true
        text: Someone inside holds very still. On this street only one kind of person knocks.

  gantry-stairs:
    name: stairs
    aliases: [steps, ladder]
    in: gantry
    is: scenery
    description: Two hundred iron steps, down one leg of the crane to the market.
    actions:
      - verb: [take, use, descend, climb, follow]
        instead: true
        text: The smell of frying comes up to meet you.
        minutes: 5
        then: {move: {what: player, to: market}}

  laundry-drums:
    name: drums
    aliases: [drum, machines]
    in: laundry
    is: scenery
    description: Six portholes, with a grey arm waving in each.
    actions:
      - verb: [open, search, use, enter]
        instead: true
        text: They are locked until the cycle ends. An empty sleeve slaps the glass.

  laundry-jar:
    name: jar
    aliases: [antacids, pockets]
    in: laundry
    is: scenery
    description: What was in the pockets. Antacids, mostly, and one very small tooth.
    actions:
      - verb: [take, search, open]
        instead: true
        text: You take an antacid. It seems to be what people do before going in.

  laundry-iron:
    name: iron
    in: laundry
    is: scenery
    description: It came with him on the boat. It was his luggage.
    actions:
      - {verb: [take, use], refuse: "He moves it an inch away from you, as one might a child."}

  laundry-rail-of-uniforms:
    name: rail of uniforms
    aliases: [rail, uniforms, uniform, sleeves, sleeve]
    in: laundry
    is: scenery
    description: Green for cleaners, grey for security, all counted. Ask, and he may miscount.
    actions:
      - verb: [take, steal, search, pull]
        refuse: >-
          Each is clipped to the rail and counted. Ask Ilunga about uniforms, and he will lose one for you.

  market-tank-of-knees:
    name: tank of knees
    aliases: [tank, knees, knee]
    in: market
    is: scenery
    description: Repossessed. One of them still flexes at six, when its owner used to run.
    actions:
      - {verb: [tap, knock, touch], instead: true, text: One of them kicks.}
      - {verb: [take, steal, open], refuse: "Ruzha says that you have two already, and that she can check."}

  market-steps:
    name: steps
    aliases: [stairs]
    in: market
    is: scenery
    description: Tiled, and worn in the middle. They go down to the old baths.
    actions:
      - verb: [take, use, descend, follow]
        instead: true
        text: The noise of the market closes over your head.
        minutes: 4
        then: {move: {what: player, to: baths}}

  market-duckboards:
    name: duckboards
    aliases: [boards]
    in: market
    is: scenery
    description: They lead east to the ferry stage, and float when they have to.
    actions:
      - verb: [take, use, follow, cross]
        instead: true
        text: They duck under you one at a time.
        minutes: 3
        then: {move: {what: player, to: stage}}

  clinic-pan:
    name: pan
    aliases: [egg, ear, pot]
    in: clinic
    is: scenery
    description: Two pale things go round in it, about the same size.
    actions:
      - verb: [take, consume, search, taste]
        refuse: It is an even chance, and she has not had her supper.

  clinic-fridge:
    name: fridge
    aliases: [shelf]
    in: clinic
    is: scenery
    description: It has a shelf marked LUNCH and a shelf marked NOT LUNCH.
    actions:
      - verb: [open, search]
        instead: true
        text: Something on the lower shelf turns toward the light. You close the door.

  clinic-cheekbones:
    name: cheekbones
    aliases: [cheekbone, dish]
    in: clinic
    is: scenery
    description: Forgettable, in three sizes.
    actions:
      - verb: [take, touch, steal]
        instead: true
        text: >-
          You hold one to your face. In the steriliser lid, somebody's cousin looks back. She takes it from
          you with tongs.

  clinic-chair:
    name: chair
    aliases: [dentist's chair]
    in: clinic
    is: scenery
    description: The armrests have been gripped down to the metal.
    actions:
      - {verb: [sit, use, lie], instead: true, text: It tips you back until you are reading the prices.}

  plaza-cars:
    name: cars
    aliases: [car]
    in: plaza
    is: scenery
    description: Long and silent, with nobody in front.
    actions:
      - {verb: [take, steal, enter, open, drive], refuse: It looks at your credit and winds up its window.}

  plaza-tower:
    name: tower
    aliases: [building]
    in: plaza
    is: scenery
    description: >-
      A window cleaner's cradle hangs from the roof, very small. The lobby is north, and staff go east.
    actions:
      - verb: enter
        instead: true
        text: The doors breathe toast at you.
        minutes: 2
        then: {move: {what: player, to: lobby}}
      - verb: climb
        refuse: Sixty-one floors of wet glass. There is a lift, for those in the right clothes.

  plaza-camera:
    name: camera
    aliases: [cameras]
    in: plaza
    is: scenery
    description: It knows faces that have been reported. It has no opinion of a uniform.
    actions:
      - {verb: [wave, greet], instead: true, text: It nods. You have been filed under friendly.}
      - {verb: [break, attack, cover], refuse: "It is twenty feet up, and watched by another."}

  dock-heater:
    name: heater
    in: dock
    is: scenery
    description: One bar, on a timer.
    actions:
      - verb: [warm, use, touch]
        instead: true
        text: You hold out your hands. Gil moves his knees to let you have some.

  dock-piano:
    name: piano
    in: dock
    is: scenery
    description: An upright, with a tag. The stool is still wound down for a child.
    actions:
      - {verb: [play, use, open], instead: true, text: You press one key. The tag prints a fee.}

  dock-forklift:
    name: forklift
    in: dock
    is: scenery
    description: It drives itself, and has a dent at the height of a man's knees.
    actions:
      - verb: [drive, ride, use, enter, take]
        refuse: It goes round you without slowing. It has done this before.

  dock-ramp:
    name: ramp
    in: dock
    is: scenery
    description: It goes up west to the plaza. A yellow line across the top is as far as Gil's legs go.
    actions:
      - verb: [take, use, follow, climb, ascend]
        instead: true
        text: You step over the yellow line.
        minutes: 3
        then: {move: {what: player, to: plaza}}

  basement-mops:
    name: mops
    aliases: [mop]
    in: basement
    is: scenery
    description: Numbered, like the people who use them.
    actions:
      - verb: [take, use, carry]
        instead: true
        text: You push one up the corridor and back, until you have the walk. It is chained to the wall.

  basement-bucket:
    name: bucket
    in: basement
    is: scenery
    description: The water in it is faintly pink.
    actions:
      - verb: [take, empty, kick]
        refuse: It is Marisol's, and she has only just got it to the right grey.

  basement-chute:
    name: chute
    aliases: [rubbish chute]
    in: basement
    is: scenery
    description: A steel flap, scratched bright by glass.
    actions:
      - verb: [open, search, listen]
        instead: true
        text: You lift the flap. A long way up, something is falling and saying I know.
      - {verb: [climb, enter], refuse: It is a foot wide and lined with splinters.}

  basement-cupboard-door:
    name: cupboard door
    in: basement
    is: scenery
    description: West, and it shuts. There is no camera behind it.
    actions:
      - verb: [open, enter, use]
        instead: true
        text: It smells of lemon, or of the word.
        minutes: 1
        then: {move: {what: player, to: cupboard}}

  cupboard-door:
    name: door
    in: cupboard
    is: scenery
    description: Plywood, with a hook.
    actions:
      - verb: [close, lock]
        instead: true
        text: You drop the hook. For the first time today, nobody knows where you are.
      - {verb: open, instead: true, text: You lift the hook. The basement is east.}

  cupboard-bleach:
    name: bleach
    in: cupboard
    is: scenery
    description: Lemon, according to the label.
    actions:
      - {verb: [take, use, consume], refuse: "It is counted by the capful, and Marisol would be charged."}

  cupboard-tap:
    name: tap
    aliases: [sink]
    in: cupboard
    is: scenery
    description: It drips into a tin, and the tin is for tea.
    actions:
      - verb: [use, turn, open, consume, wash]
        instead: true
        text: You drink from your hand. It is the only thing in the building that is not metered.

  callfloor-racks:
    name: racks
    aliases: [rack, aisle]
    in: callfloor
    is: scenery
    description: Copies. They wear out in a month, and are struck again from the original.
    actions:
      - verb: [unplug, pull, break, open, attack, cut]
        instead: true
        text: >-
          You ease one glass out. It says, now where were we, and the next one along takes up the sentence.
          You put it back.

  callfloor-tea:
    name: tea
    aliases: [cold tea, urn]
    in: callfloor
    is: scenery
    description: There is a skin on it.
    actions:
      - {verb: [consume, take], instead: true, text: "It is cold, and somebody has been crying near it."}

  stairwell-paper-cup:
    name: paper cup
    aliases: [cup]
    in: stairwell
    is: scenery
    description: The smokers did that.
    actions:
      - {verb: [take, remove], refuse: It is the only thing between you and the security room.}

  stairwell-door-to-sixty-one:
    name: door to sixty-one
    aliases: [door]
    in: stairwell
    is: scenery
    description: Steel on this side and walnut on the other. The saleroom is east, behind it.
    actions:
      - verb: [open, enter, use, push]
        instead: true
        text: It opens on warm air and money.
        minutes: 1
        then: {move: {what: player, to: gallery}}

  gallery-drinks:
    name: drinks
    aliases: [drink, champagne, tray, canapes]
    in: gallery
    is: scenery
    description: Everything on the trays is either very small or not quite dead.
    actions:
      - verb: [take, consume, taste]
        instead: true
        text: It is the first thing that Lull has ever given you. It is slightly flat.

  control-radio:
    name: radio
    in: control
    is: scenery
    description: It clears its throat now and then, and thinks better of it.
    actions:
      - verb: [use, listen, take, call]
        instead: true
        text: Dock, all quiet, says Gil, before anyone has asked.

  laundry-counter:
    name: counter
    aliases: [bell]
    in: laundry
    is: scenery
    description: Scrubbed white, with a bell that has been stuffed with a sock.
    actions:
      - verb: [ring, press, strike, use]
        instead: true
        text: It goes tup. Ilunga, who is four feet away, looks up politely.
