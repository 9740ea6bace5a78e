# `when` on an exit is a machine that checks clothes. `private` is people who do, and can be sneaked past.
zones:
  dock:
    name: the loading dock
    aliases: [dock, service entrance, ramp, staff entrance]
    floor: metal
    ambience: ambience.machinery
    description: >-
      Pallets of repossessed things wait to go in, each with a tag. The staff turnstile reads the thread in a
      uniform and nothing else. A guard's booth has a heater and one chair.
    brief: Tagged pallets, the booth, the staff turnstile.
    details:
      - A forklift goes by with somebody's piano.
      - The turnstile wishes a mop a good shift.
      - Rain runs down the ramp and is charged for drainage.
    scenery:
      booth, chair, blanket: He has made it as much like a front room as the rules allow.
      monitors, monitor: Four views of rain. A drawing is taped over the fifth, which shows the turnstile.
      drawing, picture: A man with very long legs, holding a small hand.
      legs: Grey, with a meter at the hip. The blanket is for the look of the thing.
    exits:
      north:
        to: basement
        when: {any: [{wearing: overalls}, {wearing: greys}, {swayed: gil}]}
        otherwise: >-
          The turnstile wants a staff uniform, worn. Ilunga's laundry has them. Or the guard could be talked
          round.

  basement:
    name: the staff basement
    aliases: [basement, locker room]
    ambience: ambience.cellar
    private: {unless: {any: [{wearing: overalls}, {wearing: greys}]}, ignored_by: [marisol, courtesy]}
    description: >-
      Pipes, mops and a row of lockers. A poster explains that breaks are a kind of loan. The service lift
      goes up to thirty, and there is a mop cupboard to the west with a door that shuts.
    brief: Lockers, mops and the service lift.
    details:
      - Something rattles down the rubbish chute for a long time.
      - The strip light is on a meter.
      - A pipe knocks twice.
    scenery:
      poster: REST NOW, REPAY LATER.
      pipes, pipe: Lagged and numbered. One pair, much thicker than the rest, is warm and goes straight up.
      light, strip light: It is on a meter, and dims when nobody is working.
      bandage: Paper towel and tape. It needs changing.
    exits:
      west: cupboard
      east: holding
      up:
        to: callfloor
        minutes: 5
        when: {any: [{not: {heat: 30}}, {wearing: greys}, {flag: lifts-freed}]}
        otherwise: >-
          The lift knows your face, and is sorry. It would take security greys, or a new face from the clinic.
    actions:
      - verb: [mop, clean, sweep]
        text: You mop a square yard. You can feel yourself becoming harder to see.
      - {verb: [call, summon], text: "The service lift is here already, with its doors open, going up."}

  cupboard:
    name: the mop cupboard
    aliases: [cupboard]
    room: small
    ambience: ambience.room
    description: >-
      The only room below sixty with no camera, and so the place to change your clothes. Someone has made a
      bed of paper towels behind the bleach.
    brief: Bleach, and nobody watching.
    details: [The tap drips., A mop slides slowly down the wall., You can hear yourself swallow.]
    scenery:
      bed, paper towels, towels: Marisol's. It saves her the fare.
      mop: A retired one, kept for company.

  holding:
    name: the Reflection Suite
    aliases: [cell, holding, suite]
    room: small
    floor: carpet
    ambience: ambience.room
    description: >-
      A padded room in a calming peach. The door is not locked, since a meter on the wall bills you by the
      minute and most people run.
    brief: Peach padding and a meter.
    details: [The meter turns over., A speaker plays the sea., The padding slowly lets go of your footprint.]
    scenery:
      padding, wall, door, speaker: Someone has scratched ASK HER ABOUT CLAUSE 40.
      meter: It has a tip button.

  lobby:
    name: the Lull lobby
    aliases: [lobby, reception]
    room: hall
    floor: carpet
    ambience: ambience.hall
    description: >-
      It is got up as a kitchen, forty feet high, with a kettle the size of a car. You know the wallpaper.
      They scanned it when they came for the clock. A glass lift goes straight to sixty-one.
    brief: Your mother's wallpaper, forty feet high, and the glass lift.
    details:
      - The kettle breathes out a smell of toast.
      - Your mother tells a courier to wipe his feet.
      - A man at the payments desk is taking off his watch.
    scenery:
      wallpaper, kitchen, kettle: They have even kept the mark where you threw a spoon.
      desk, payments desk: There is a box of tissues, on a chain.
      lift buttons, buttons, tissues, courier: >-
        The floors are listed in cross stitch. They go from forty-three to forty-five.
    exits:
      up:
        to: gallery
        minutes: 5
        when:
          - {any: [{wearing: coat}, {wearing: greys}]}
          - {any: [{not: {heat: 30}}, {wearing: greys}, {flag: lifts-freed}]}
        otherwise: The lift takes a silver coat or security greys, and no face with thirty heat on it.

  callfloor:
    name: the call floor
    aliases: [thirty, floor thirty, "30"]
    floor: carpet
    ambience: ambience.servers
    private: {unless: {any: [{wearing: overalls}, {wearing: greys}]}, ignored_by: [marisol, courtesy]}
    description: >-
      Floor thirty. There are no desks, only black racks, and from every rack comes a whisper of your mother
      being patient with someone. An engineer's bench stands in the aisle. Security is east, and the stairs go
      up.
    brief: Racks, all whispering.
    details:
      - Eleven thousand calls pause for breath at once.
      - One rack laughs, kindly.
      - Somewhere she is saying a name that she used to call you.
    scenery:
      bench, engineer's bench: Probes, cold tea, and a resignation letter with six different dates on it.
      lamp, green lamp, speaker, cable: >-
        The racks have labels with dates. The terminal has none, and its cable goes up through the ceiling.
      resignation letter, letter: Dear Ms Dunmore, I can no longer. That is as far as any draft has got.
      probes: Fine as hairs, in a roll of felt. He keeps them very clean.
    exits: {east: control, up: {to: stairwell, minutes: 5}}
    actions:
      verb: listen
      text: >-
        Is this a good time, she says. Is this a good time. I know, my heart. I know. When could you manage
        it?

  control:
    name: the security room
    aliases: [security, control room]
    room: small
    ambience: ambience.lab
    private: {unless: {wearing: greys}, warning: Grey only in here. Out.}
    description: >-
      A wall of screens shows the building to one chair. The alarm panel is under the desk, where a knee can
      reach it. A rota hangs by the door.
    brief: Screens, and the alarm panel.
    details:
      - You go by on a screen, four minutes ago.
      - A radio clears its throat.
      - One screen shows your own street.
    scenery:
      screens, screen: Faces get a red box. Uniforms get none.
      rota: BEKELE, nights. Ten minutes' break on every hour. ONE person is enough for this post.
      thermostat, gauges, eye drops: >-
        Every floor is kept at nineteen degrees, but for one, unnumbered, at thirty-seven.
      chair, desk: One chair, worn to one shape. The panel is by its left knee.
