zones:
  hundred-steps:
    name: the Hundred Steps
    aliases: [steps]
    district: highstand
    outdoors: true
    ambience: ambience.wind
    description: >-
      There are a hundred and four, the town having gone down since they were named. Halfway up, a brass strip
      marks the level of the sea, and above it the moss stops and the handrail is polished. A boot scraper has
      been provided, with a notice.
    brief: Steps, from the damp to the dry.
    details:
      - Your ears notice the height.
      - A laundry basket goes up past you on two thin legs.
      - The smell of eels lets go of your coat at about the sixtieth step.
    scenery:
      brass strip, strip, moss, handrail: >-
        People from the Saucer stop here and breathe, to see what it is like.
    exits: {up: {to: crescent, minutes: 4}}

  crescent:
    name: the Crescent
    aliases: [highstand, parade]
    district: highstand
    outdoors: true
    room: street
    floor: gravel
    ambience: ambience.fields
    description: >-
      Eleven white houses stand in a curve, sixty feet above the sea and never tired of it. There is dust
      here, real dust, which is watered daily to keep it down. A telescope on the railings is pointed at
      Ninefoot, and benches have been set out facing the same way.
    brief: White houses, dry gravel and a view of the Saucer.
    details:
      - Somebody is practising a sonata and getting away with it.
      - A lady goes by with a parasol, which is an umbrella that has never worked.
      - A blackbird sings as if it paid rates.
    scenery:
      white houses, houses, railings, dust: Not a prop among them.
      benches, view: They were fully booked for Saturday night, with rugs.
    exits:
      north: assurance-hall
      east: benevolent-hall
      west: garden
      northeast: stannard-hall
      southwest: chambers

  assurance-hall:
    name: the Assurance Office
    aliases: [upland mutual office, counting room]
    district: highstand
    owner: ibbot
    room: hall
    ambience: ambience.study
    description: >-
      Mahogany, and a hush like the inside of a hat. A marble lady with an anchor looks over the heads of the
      claimants. Along one wall, in sixty green volumes, it is written down when everybody is going to die.
    brief: Mahogany, marble and the tables of mortality.
    details:
      - A clerk carries a nought from one desk to another.
      - A page is turned with a paper knife.
      - The fire buckets are insured.
    scenery:
      marble lady, lady, anchor, statue: She is Hope. The anchor is chained to the wall.
      green volumes, volumes, tables, mahogany: >-
        You look yourself up, and wish that you had not given an address in Ninefoot.
      fire buckets, clerks: Both are kept in a row, and neither has ever been used for anything sudden.

  benevolent-hall:
    name: the Benevolent Rooms
    aliases: [soup kitchen, benevolent, rooms]
    district: highstand
    owner: gault
    floor: wood
    room: hall
    ambience: [ambience.hall, ambience.fire]
    description: >-
      The Ladies' Flood Relief meets here round a soup copper. Blankets are stacked to the ceiling, and camp
      beds stand ready in rows, each with a label tied to its foot. It is all very clean, and has the look of
      a table laid for guests who have not been told.
    brief: Soup, blankets and rows of labelled beds.
    details:
      - The soup turns over in its sleep.
      - A lady counts spoons in a whisper.
      - A label twirls on its string.
    scenery:
      soup copper, copper, soup: It is good soup. That is the unsettling part.
      blankets: Grey, and stacked by street.
      ladies, spoons: Nine hundred and four spoons. They have been told that it is for a picnic.

  garden:
    name: Mrs Gault's garden
    aliases: [garden, ararat, gault house]
    district: highstand
    outdoors: true
    floor: gravel
    ambience: ambience.fields
    description: >-
      The house is called Ararat. Its garden has no pond, no fountain and no bird bath, and the gravel is
      raked so that it will not look like ripples. A yew hedge hides the kitchen door. At the bottom stands an
      orangery, with its glass whitewashed on the inside.
    brief: Raked gravel, a yew hedge and a blind orangery.
    details:
      - A thrush looks everywhere for a drink.
      - The scent of lilies leaks from somewhere.
      - A curtain upstairs is let fall.
    scenery:
      yew hedge, hedge, yew: Thick enough to stand in, and somebody with small boots often does.
      kitchen door: Northwest, behind the hedge. It is never locked, because of the soup.
      gravel, house, curtain: Two deep ruts have been raked over, leading to the orangery.
      glass, whitewash: It is a lot of trouble to take to keep the sun off oranges.
    exits: {north: drawing-room, west: {to: orangery, door: orangery-door}, northwest: scullery}

  drawing-room:
    name: the drawing room
    aliases: [parlour, mrs gault's drawing room, gault's drawing room]
    district: highstand
    owner: gault
    floor: carpet
    ambience: [ambience.room, ambience.fire]
    description: >-
      Grey silk, a good fire, and chairs that are kind to the back. Every picture is of a mountain. The window
      that would look down on Ninefoot has a bookcase in front of it, and on the mantelpiece, among the
      Dresden, is one child's wooden clog.
    brief: Grey silk, mountains and one small clog.
    details:
      - The fire is built up before it can ask.
      - A barometer is tapped by a passing servant.
      - There is a bowl of violets on every table.
    scenery:
      pictures, mountains, picture: The Alps, the Andes and a place in Wales.
      bookcase, window: Sermons, chosen for thickness.
      chairs, fire, silk: All exactly as they should be.
      barometer: It says Fair. There are thumb marks on the needle.
      violets: A bowl on every table, and not a drop of water in any of them. They are changed hourly.
    exits: {north: {to: study, door: study-door}}

  scullery:
    name: the scullery
    aliases: [kitchen, kitchen door]
    district: highstand
    owner: gault
    room: small
    private: {warning: Callers go to the front., ignored_by: [tibby, sprake], unless: {wearing: maid-dress}}
    ambience: ambience.fire
    description: >-
      A stone sink, a row of bells, and a hill of soup bones. The back stairs go up behind the boot cupboard,
      for the use of people whom nobody looks at.
    brief: The sink, the bells and the back stairs.
    details:
      - A bell trembles on its spring and decides not to.
      - The tap has been tied up in a cloth so that it cannot be heard.
      - Somebody has hidden half a bun.
    scenery:
      cook: You can hear her on the landing, breathing.
      sink, tap, bones: >-
        The mistress cannot abide a drip. It is the only thing that she has ever dismissed anyone for.
      bells, row of bells: STUDY is the one worn bright, and it rings at three in the morning.
      back stairs, stairs, boot cupboard, cupboard: >-
        They come out in the study. A person in a cap and apron could go up them all day.
      bun: Half of one, behind the bells. The other half went to the lock-up.
    exits:
      up:
        to: study
        when: {any: [{wearing: maid-dress}, {flag: tibby-helps}]}
        otherwise: >-
          The cook is on the landing, and would know you for no servant. You would need a cap and apron, or a
          friend in the house.

  study:
    name: the study
    aliases: [back stairs]
    district: highstand
    owner: gault
    floor: carpet
    room: small
    private:
      warning: You have mistaken the door. I am sure of it.
      ignored_by: tibby
      unless: {wearing: maid-dress}
    ambience: ambience.study
    description: >-
      This window has no bookcase. A chair is drawn up to it, and the carpet in front of the chair is worn
      through, and all Ninefoot lies below like something in a basin. On the desk are a bottle of violet ink
      and thirty-two years of tide tables.
    brief: A desk, and a chair at the window.
    details:
      - From here you can hear the chapel bell, very small.
      - A candle has been burnt to the socket.
      - The tide tables fall open by themselves at one page.
    scenery:
      window, chair, carpet: She can see every chimney. She would know if one did not smoke.
      desk, violet ink, ink, drawers: The top drawer is shallower inside than out.
      tide tables, tables, page: Every spring tide is ticked off, like a debt that has not been called in yet.

  orangery:
    name: the orangery
    aliases: [hothouse, greenhouse, glasshouse]
    district: highstand
    owner: gault
    is: secret
    ambience: ambience.room
    description: >-
      Lilies down one side, violets down the other, and not an orange anywhere. Between them on a wheeled
      cradle stands forty-four feet of white lifeboat, with her oars in and her lamps trimmed.
    brief: Lilies, violets and a lifeboat.
    details:
      - The hot pipes knock.
      - Pollen has settled on the thwarts.
      - It is like breathing through a warm flannel.
    scenery:
      lilies, violets, pipes: A cartwheel's worth of the lilies has been cut lately.
      cradle, oars, lamps, thwarts: >-
        The wheels are greased. She could be at the foot of the steps in ten minutes.

  stannard-hall:
    name: Stannard Hall
    aliases: [manor, manor house]
    district: highstand
    floor: wood
    room: hall
    ambience: ambience.hall
    description: >-
      The Stannards have been lords of the manor of Ninefoot for five hundred years, and have got it down to
      one room. It contains a card table, a suit of armour with a ticket on it, and the nails where the
      ancestors were.
    brief: One room, a card table and some nails.
    details:
      - A slate comes off somewhere in the east wing.
      - The armour settles with a noise like cutlery.
      - A spaniel of great age looks to see if you are the bailiff.
    scenery:
      card table, table, cards: >-
        Laid out for piquet. The score on the slate is in two hands, and the violet one is winning.
      suit of armour, armour, ticket: Uncle has lent on it but declines to carry it down the steps.
      nails, ancestors: Nineteen nails. He still says good night to them.

  chambers:
    name: Dray's chambers
    aliases: [chambers, attorney's office, lawyer's office]
    district: highstand
    owner: dray
    floor: carpet
    room: small
    ambience: ambience.study
    description: >-
      Black tin boxes go up to the ceiling, each with a family's name on it and a family's trouble inside. The
      client's chair is an inch lower than the attorney's. A sandglass on the desk starts when you open the
      door.
    brief: Tin boxes and a sandglass.
    details:
      - The sand runs at six and eightpence.
      - Pink tape lies about like something that has been operated on.
      - A box marked ORPHANS sounds hollow when the door shuts.
    scenery:
      pink tape, tape: He buys it by the mile.
      desk, chair: It has a wider neck than most.
