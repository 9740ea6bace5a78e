things:
  case:
    name: instrument case
    aliases: [case]
    in: wreck
    is: [fixed, container]
    open: false
    lock: {key: case-key, difficulty: 2}
    description: Bolted to the deck. The label says THEODOLITE, ONE, and the shipkeeper has the key.

  case-key:
    name: tin opener
    aliases: [opener, case key]
    description: Worn thin. Ketch has filed the other end to fit the instrument case.

  survey-log:
    name: survey log
    aliases: [log, recorder]
    in: wreck
    hidden: {behind: lockers, found: "He was paid to destroy it, and kept it as a pension."}
    description: An orange brick with a small screen.
    text: >-
      NEW TAMAR. No air, no water, no prospect of either. H. Marchetti. Received and initialled, L. Verhoeven.
      It is dated two years before the first ticket was sold.

  wreck-tins:
    name: tins
    aliases: [tin, peaches]
    in: wreck
    is: scenery
    description: A thousand and ninety empties, stacked by date.
    actions:
      - verb: [eat, consume, take, open]
        refuse: In heavy syrup. Ketch cannot watch.

  wreck-console:
    name: console
    aliases: [beacon]
    in: wreck
    is: scenery
    description: >-
      Everything works. There is a slot where the log was, and a trail in the dust toward the lockers.
    actions:
      - verb: [use, start, search]
        instead: true
        text: It wishes the survey team good morning, and reports that the log is not fitted.
      - verb: [fly, launch, steer]
        refuse: Everything lights up but the engine. The Line took the starting handle.

  wreck-hammock:
    name: hammock
    aliases: [bridge]
    in: wreck
    is: scenery
    description: Someone has lived here for three years, and kept it nice.
    actions:
      - verb: [use, climb, enter]
        instead: true
        text: It folds you up like a letter. Ketch tells you, twice, that that is his side.

zones:
  wreck:
    name: the Due Diligence
    aliases: [wreck, survey ship]
    floor: metal
    light: dim
    ambience: ambience.ship.space
    description: >-
      There is nothing wrong with her. She has air, and a hammock slung across the bridge. Her log has been
      pulled from the console, and the sample lockers are shut with Farthing Line tape.
    brief: A sound ship, kept dark.
    details:
      - The beacon lights the bridge, and takes it back.
      - An empty tin turns over in the air.
      - The hammock swings by itself.
    scenery:
      lockers, sample lockers, tape, jars: >-
        Forty jars, labelled ATMOSPHERE, with nothing in them. There is room behind them for something else.
      flare pistol, pistol: He cleans it daily, for something to do.
      crossword: Half done in a surveyor's capitals. Nine across has been stared at until the paper is thin.
