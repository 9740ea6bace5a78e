# The second act: what Perpetua said at the last stop is heard only by riding her ferry.
zones:
  stage:
    name: the ferry stage
    aliases: [stage, pier, jetty, ferry stop]
    outdoors: true
    floor: wood
    ambience: [ambience.harbour, ambience.rain]
    description: >-
      A pontoon hung with tyres. The timetable has been sponsored until it cannot be read. The number six lies
      alongside with her gangplank down, and four bolt holes over the wheelhouse where the loudspeaker was.
    brief: Tyres, the timetable and the number six.
    details:
      - The pontoon lifts, thinks, and sets you down.
      - A nurse coming off shift sleeps upright against the shelter.
      - Out on the water a buoy rings for nobody.
    scenery:
      timetable, shelter: >-
        Under the stickers you can make out Undertow, Gasworks, Cold Store and Widows' Stairs.
      pontoon, tyres, water, rope: The harbour is the colour of a switched-off screen.
      bolt holes, holes, loudspeaker, wheelhouse: >-
        The bailiffs took the speaker in case there was any of her left in it.
      passengers: Night people. They have all been rung already.
      nurse: She has her ticket in her teeth, so as not to be woken for it.
      buoy: It has a bell, and a Lull asset number.
    exits:
      east:
        to: ferry
        when: {flag: welcome-aboard}
        otherwise: >-
          The deckhand's arm is across the gangplank. Tell him whose child you are, or ask about the last
          stop.
    actions:
      verb: [board, embark]
      when: {flag: welcome-aboard}
      otherwise: The deckhand's arm is across the gangplank. Ask him about the last stop.
      text: The gangplank bounces as it always did.
      then: {move: {what: player, to: ferry}}

  ferry:
    name: the number six
    aliases: [ferry, boat, aboard, number six ferry, gangplank]
    floor: metal
    ambience: ambience.ship
    description: >-
      Slatted seats, steamed windows, and twenty night workers with their bags on their knees. By the door is
      a stool that nobody sits on. A brass bell hangs over it, to tell the wheelhouse to go.
    brief: The seats, the stool and the bell.
    details:
      - The engine turns over like a sleeper.
      - Someone wipes a hole in the steam and looks at the tower.
      - A flask of tea goes along the row.
    scenery:
      seats, windows, steam, bags, engine: Forty years of coats have polished the slats.
      night workers, workers, passengers, people: >-
        Cleaners, porters, a baker. They look at your forehead and move up.
      stool: Hers. The rung is worn in two places, close together.
    actions:
      verb: sit
      text: They make room. The boat will not go until somebody rings the bell.

things:
  ferry-bell:
    name: brass bell
    aliases: [bell]
    in: ferry
    is: [fixed, metal]
    description: Two strokes to go ahead. You were lifted up to ring it on your fifth birthday.
    actions:
      verb: [ring, strike, pull, use]
      instead: true
      when: {not: {believes: last-words}}
      otherwise: Once round is enough. You have it by heart.
      suggest: true
      minutes: 20
      sound: bell.small
      text: >-
        The ferry goes out into the rain. Gasworks, mutters the baker. Cold Store, say two or three. Nobody
        has called the stops for nine years, so the passengers do it, in her time, with her pauses. As
        Undertow comes round again they all say it, not looking at one another. All change, my hearts. You're
        home.
      then: {believe: last-words}

  plate:
    name: twenty-year plate
    aliases: [plate]
    in: dock
    hidden: {behind: pallets, found: Between two cots is a plate that you have dusted.}
    description: P. ADEYO, FOR TWENTY YEARS OF BEING UNDERSTOOD. The tag values it at two scrip.
