# Albion Parade, and what opens off it.
zones:
  parade:
    name: Albion Parade
    aliases: [parade, town, street, high street]
    outdoors: true
    room: street
    ambience: ambience.city
    brief: Plate glass and lamps, under the town clock.
    description: >-
      The best-lit street in the county, with a lamp every eleven yards. Under the town clock people are still
      showing one another where they stood. A draper has filled his window with blue, and the hill goes up to
      the chairman's house.
    details:
      - The town clock strikes a quarter.
      - A newsboy calls the prisoner's name and gets it wrong.
      - Fog stands round each lamp in a ball.
    scenery:
      town clock, clock: Set by telegraph each morning. It has never been known to be out.
      lamps, lamp, fog: Fishtail burners, with a thin hard flame. They used to smell.
      hill, corn exchange: The higher the house, the further from the works, and the more shares.
      window, draper, glass, people: THE NEW SHADE, two and eleven the yard.
    exits:
      north: coroners-room
      east: athenaeum
      west: lock-up
      northeast: surgery
      northwest: station-yard
      southwest: parlour
      southeast: grocers
      up: {to: holder-house, minutes: 10}

  coroners-room:
    name: the coroner's room
    aliases: [coroner's office, office]
    floor: wood
    ambience: [ambience.study, ambience.fire]
    brief: Twelve chairs, waiting.
    description: >-
      A room over the Corn Exchange, with twelve chairs set out for Thursday and a horsehair sofa where you
      sleep during a case. The Testament is tied to the table with tape.
    details:
      - Coals settle in the grate.
      - Pigeons scrape along the gutter.
      - Chaff sifts up between the boards.
    scenery:
      chairs, chair: Seven of the jury are shareholders. It was not possible to find twelve who were not.
      sofa, grate, coals: You could sleep here, or wait for someone's hour to come round.
      testament, bible, table, tape: Worn through at one corner by people about to lie.
      depositions, ruler, statements: Two hundred and six, all beginning, At twenty to ten I was.

  lock-up:
    name: the lock-up
    aliases: [police station, cells, cell, jail]
    ambience: ambience.cellar
    brief: A high desk, and one cell in use.
    description: >-
      A high desk, a row of capes, and a cell with bars down to the floor. Someone has pushed a newspaper
      through to the prisoner. It lies as it fell.
    details: [Wet capes drip on the flags., Keys clink on their hook., The caged gas jet flutters.]
    scenery:
      desk, capes, jet: The charge is already written out, with a space left for the date of the assizes.
      charge book, toast, bread: One entry since Sunday, very nicely ruled.
    exits:
      down:
        to: mortuary
        when: {flag: released}
        otherwise: >-
          The sergeant has the body under lock until the inquest. He has his man, he says, and while he has,
          there is nothing to look at.

  mortuary:
    name: the dead-house
    aliases: [mortuary, morgue]
    room: small
    light: dim
    ambience: ambience.cellar
    brief: White tiles and the slate table.
    description: >-
      White tiles, a tap and a slate table. What was in his pockets has been laid out on a tray, in order of
      size.
    details: [The tap drips into a zinc pail., Boots cross the ceiling and come back., Your breath shows.]
    scenery:
      tiles, tap, pail, table: Very clean. The doctor stayed behind and did it himself.
      tray, pockets, watch, purse: >-
        A watch, still going, and a purse with nine shillings in it. He was not robbed.
      spectacles, glasses, waistcoat, sheet: >-
        The spectacles were found folded in his breast pocket. He always left them on his forehead.

  athenaeum:
    name: the Athenaeum
    aliases: [library, lecture hall, club]
    room: hall
    floor: carpet
    ambience: ambience.hall
    brief: Benches, a sheet and a chess table.
    description: >-
      Two hundred seats face a platform and a white sheet. A magic lantern stands in the aisle, and there is a
      chess table in the bay. Monday's poster has not been taken down.
    details:
      - A page turns somewhere in the gallery.
      - The hot pipes knock.
      - The sheet stirs when the door opens.
    scenery:
      magic lantern, lantern, sheet, platform, seats, benches: >-
        The last slide is still in it. It shows a healthy lung.
      chess table, chess, chessmen, bay: There is a week's dust on the men.
      slides, slide, gallery, books, journals: >-
        Forty slides, mostly drains. There is a gap in the German journals.

  surgery:
    name: the surgery
    aliases: [doctor's house, consulting room]
    floor: carpet
    ambience: ambience.study
    brief: A worn couch and a jar of barley sugar.
    description: >-
      A shabby, friendly room, with a couch worn to the shape of the town. Children's drawings are pinned over
      the bureau. A card gives the doctor's hours. He burns oil here, and has had the gas bracket capped.
    details:
      - A clock ticks under a glass dome.
      - The oil lamp purrs.
      - Carbolic catches at the back of your throat.
    scenery:
      card, hours: >-
        AT HOME 8 TO 10 AND 2 TO 7. Mornings, Tenter Court. Evenings, the Athenaeum. The door is never locked.
      gas bracket, bracket, oil lamp, lamp: Soldered shut. The solder has had about ten months to dull.
      basin, towel, bandages: The towel is wet through. He has been washing on and off since Monday.
      plans, plan, elevation: >-
        Forty cots, all facing south. A field at the top of the hill has been coloured in.
      drawings: The drawings are all of a man with a bag. In several he has wings.
      couch: Horsehair, with a hollow that fits everybody.
      clock: Under a dome. It is the only one in Stannow that nobody has mentioned.
    exits:
      east:
        to: dispensary
        when: {not: {with: ansty}}
        otherwise: >-
          The doctor moves, kindly, between you and the door. There are poisons, he says. His hours are on the
          card.

  dispensary:
    name: the dispensary
    room: small
    floor: wood
    ambience: ambience.room
    brief: Bottles, scales and a shelf of blue cones.
    description: >-
      Bottles to the ceiling, and a copper for boiling cough syrup. Sugarloaves in blue paper stand along a
      shelf. An overcoat hangs behind the door, where nobody would hang a coat that he meant to wear.
    details:
      - A mouse rustles behind the jars.
      - The pans of the scales tremble.
      - Everything is faintly sticky.
    scenery:
      sugarloaves, loaves, shelf, cones: Five loaves, and six clean rings in the dust.
      overcoat, coat, pocket: Cinders in the hem. One pocket hangs lower than the other.
      bottles, jars, copper, scales, mortar, poisons: All in order, and all dusty but the pestle.

  station-yard:
    name: the station yard
    aliases: [station, cab rank, rank]
    outdoors: true
    ambience: ambience.city
    brief: The cab rank and the timetable.
    description: >-
      One four-wheeler stands at the rank, with a grey mare asleep in the shafts. A timetable is pasted beside
      the booking office.
    details:
      - An engine whistles in the cutting.
      - The mare shifts her feet.
      - Milk churns ring on the platform.
    scenery:
      cab, four-wheeler, seat: Stannow's only cab. There is a shred of blue paper caught in the seat.
      shafts: She has a new nosebag, and new shoes all round.
      timetable: The 7.50 goes to Leeds. There is nothing back until five past eleven.
      churns, engine, nosebag, shoes, cushion: >-
        The mare's things are all new. The cushion is not, and has a paper stuck down the side.

  parlour:
    name: the Loames' parlour
    aliases: [parlour, loame's house, widow's house]
    floor: carpet
    ambience: [ambience.room, ambience.fire]
    brief: Drawn blinds, and two chairs at the table.
    description: >-
      The blinds are down. Two chairs are drawn up on the same side of the table, and one has a newspaper
      spread on it to save the plush. There is a piano, shut, and a shelf of his books.
    details:
      - A canary scrapes its beak on the bars.
      - The kettle mutters in the next room.
      - Someone leaves a pie on the step and goes away.
    scenery:
      chairs, chair, newspaper, table, plush: >-
        Coal dust on the newspaper. Whoever sits there is large, and comes often.
      shelf, books: Tables of logarithms, read to pieces.
      papers, envelopes, kettle: Eleven years of quarter hours, in order. She has got as far as last spring.

  grocers:
    name: the grocer's shop
    aliases: [grocery, shop, grocers, pybus's shop]
    floor: wood
    ambience: ambience.room
    description: >-
      Hams overhead, and a counter with a brass rule let into it. Sugar is sold in cubes now, but two old
      loaves stand on the top shelf in their blue paper. The order book hangs on a string.
    brief: Hams, and the order book.
    details:
      - The bacon slicer is wiped and covered.
      - A cat turns round in the lentils.
      - The shop bell goes on trembling.
    scenery:
      counter, rule, lentils, slicer: >-
        Everything is best quality, and there is a second quality under the counter.

  holder-house:
    name: Holder House
    aliases: [chairman's house, alderman's house, sugden's house]
    floor: carpet
    ambience: [ambience.study, ambience.fire]
    description: >-
      The chairman's library, with the works laid out below the window like a toy. A model gasholder in silver
      stands on the desk. There is a gasolier of twelve lights, and he is reading by a candle.
    brief: A silver gasholder and one candle.
    details:
      - Overhead, a child is being read to.
      - The candle is trimmed by a maid.
      - The works glow in the window.
    exits:
      north:
        to: field
        minutes: 5
        when: {flag: field-known}
        otherwise: >-
          It is only a wet field, and you have no reason yet to go there. The doctor would be at his surgery.
    scenery:
      gasolier, lights, candle: The taps are tied up with tape. The tape is dusty.
      model, silver gasholder, desk: From the grateful shareholders. The top lifts off, and it holds cigars.
      window, works, books, library: >-
        From here Tenter Court is hidden by the holder. The architect took some trouble.

  field:
    name: the hospital field
    aliases: [field]
    outdoors: true
    floor: grass
    ambience: ambience.wind
    description: >-
      Two acres of wet grass above the smoke. A building has been laid out on it in pegs and string, with gaps
      left for the doors. All the lamps of Stannow are below you.
    brief: Pegs, string and the lamps below.
    details: [The string hums., A sheep walks through the operating theatre., The air is perfectly good.]
    scenery:
      pegs, string, building, doors, wards: Each peg has a label. The string has been renewed several times.
      grass, sheep, lamps, town, smoke: From here you could cover Tenter Court with a thumb.

things:
  wax:
    name: cake of beeswax
    aliases: [wax, beeswax]
    in: grocers
    description: Soft enough to take a thumbprint.
    actions:
      - verb: [buy, take]
        instead: true
        text: Mr Pybus will not charge for it, and would as soon not have it back.
        when: [{flag: debriefed}, {not: {has: wax}}]
        then: {give: wax}
      - verb: [buy, take, steal]
        instead: true
        text: Mr Pybus moves it an inch further off. It is dear stuff, and he would want Mr Ferrar's word.
        when: {not: {flag: debriefed}}
      - verb: [use, press, put]
        instead: true
        text: >-
          You warm it and press it behind his ear, as gently as you can. It comes away with a shallow cup in
          it, perfectly round, with one small ridge.
        when: [{at: mortuary}, {not: {has: cast}}]
        otherwise: It is for the wound in the dead-house.
        then: {give: cast}

  cast:
    name: cast of the wound
    aliases: [cast, impression, mould]
    description: >-
      A shallow cup, two inches across, with a ridge where the weapon had a nick. It wants trying against
      anything round and heavy.
    actions:
      - verb: [use, compare, fit, match, try, put]
        instead: true
        text: The cast goes on to the pestle like the top on to an egg. The ridge finds the nick.
        when: {at: dispensary}
        otherwise: >-
          Nothing here is of that shape. It was something round, smooth and heavy, such as a person grinds
          with.
        then: {believe: the-pestle}

  lecture-poster:
    name: poster
    aliases: [bill, slip]
    in: athenaeum
    is: scenery
    description: A slip of paper has been pasted over part of it.
    text: >-
      FRESH AIR AND THE POOR, by Dr M. Ansty. Monday at nine. A slip with the hour on it is pasted over the
      word eight.
    actions: [{verb: read, then: {learn: lecture}}]

  doctors-note:
    name: note on the couch
    aliases: [note, doctor's note]
    is: [paper, fixed]
    description: On a prescription form.
    text: >-
      Mrs Garrity has the list of who is to be seen. The Oddy baby to be kept in a draught. If the coroner's
      officer calls, I have gone up to look at my field, behind the chairman's.
    actions: [{verb: read, once: true, suggest: true, then: {set: field-known, learn: field}}]

  pestle:
    name: brass pestle
    aliases: [pestle]
    in: dispensary
    is: scenery
    description: >-
      Four pounds of brass, with a nick in the round end. It has been polished, and nothing else here has.
    actions:
      - verb: [compare, fit, match, try, use, measure, take]
        instead: true
        text: You hold the cast to it. It goes on like the top on to an egg, and the ridge finds the nick.
        when: {has: cast}
        otherwise: A clean pestle proves nothing. You would need the shape of the wound, taken in wax.
        suggest: true
        then: {believe: the-pestle}

  order-book:
    name: order book
    aliases: [book]
    in: grocers
    is: scenery
    description: Greasy at the corner.
    text: >-
      Loaf sugar, since midsummer. The Lime Sieve, one, for punch. Mrs Tench, one, not paid. Dr Ansty, six,
      for syrups.
    actions:
      - verb: [search, open]
        instead: true
        text: Loaf sugar, since midsummer. The Lime Sieve, one. Mrs Tench, one, not paid. Dr Ansty, six.

  shelf-loaves:
    name: old loaves
    number: many
    aliases: [loaves, sugarloaves, top shelf, sugarloaf, loaf]
    in: grocers
    is: scenery
    description: Fourteen pounds each, and as hard as a kerb. Mr Pybus would have to get the steps.
    actions:
      - verb: [buy, take]
        instead: true
        text: Mr Pybus gets the steps, and puts it down to the coroner. He tells you to carry it like a baby.
        when: [{flag: authorised}, {not: {flag: shown-how}}, {not: {has: loaf}}]
        otherwise: They are spoken for, Mr Pybus says, unless Mr Ferrar should have a use for one.
        then: {give: loaf}

  argus:
    name: Evening Argus
    aliases: [newspaper, newsboy, paper]
    in: parade
    is: scenery
    description: The boy holds it so that you can read the top half for nothing.
    text: STOKER HELD. The Company's shares, which fell a point on Monday night, have recovered.
    actions:
      - verb: [buy, take]
        instead: true
        text: He lets the county have a look for nothing. STOKER HELD, it says, and the shares have recovered.

  barley-sugar:
    name: jar of barley sugar
    aliases: [barley sugar, jar, sweets]
    in: surgery
    is: scenery
    description: For good children, and he has never met another kind.
    actions:
      - verb: [take, consume, taste]
        instead: true
        text: He boils it himself. It tastes just like the floor of the governor house smelt.
