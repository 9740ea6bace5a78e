zones:
  berth:
    name: Weighbridge
    aliases: [station, berth nineteen]
    district: weighbridge
    floor: metal
    room: hall
    ambience: ambience.station
    description: >-
      Berth Nineteen, on the station where everything round this planet is weighed and taxed. Your tug
      Forbearance fills the window, and behind her the rings go by like a road. A yellow line on the deck
      divides passengers from freight.
    brief: Berth Nineteen. The tug, the window, the yellow line.
    details:
      - The mooring creaks as the station turns into the sun.
      - A loader goes past with one parcel.
      - Frost slides off the tug in a single sheet.
    scenery:
      net, cargo net, hold: It takes about twelve loads. Whatever you buy is slung in it for you.
      rings, planet, window, sun: >-
        Cold Harriet is the bright speck rimward. Clinker is the red one, trailing. Allotment is round the
        back.
      cabin, controls, fuel, fuel gauge: >-
        Through the tug's port you can see the bunk and the kettle. She runs on sunlight, and the needle says
        full.
      container, box: It has been winched into the bonded store, to the west. The tug looks bare.
      rivets: Four hundred and twelve on this side, and a hole.
    exits:
      north: office
      east: exchange
      west: bond-store
      rimward: {to: ice-lane, minutes: 4 hours}
      trailing: {to: slag-lane, minutes: 4 hours}
    actions:
      - verb: [undock, launch, depart]
        refuse: "Say where to, and she will go: Cold Harriet is rimward, and Clinker is trailing."

  office:
    name: the Customs office
    aliases: [customs, office, court]
    district: weighbridge
    floor: carpet
    ambience: ambience.office
    description: >-
      One counter does for tax, and with a cloth over it for justice. The tariff runs to nineteen volumes. A
      brass till takes bonds and fees.
    brief: The counter, the tariff and the till.
    details:
      - A stamp comes down in the back room.
      - The spider plant leans toward a sun that moves every four minutes.
      - The ticket machine calls a number that nobody holds.
    scenery:
      counter, cloth: The cloth is green, and has a ring from a mug. When it is on, this is a court.
      slippers: Tartan. She sits in them, and has sentenced in them.
      cuffs, inky cuffs: Blue to the second button. He has been following the lines with his wrist.
      back room: A door marked DEPUTY, and behind it a stamp going like a slow clock.

  exchange:
    name: the Mutual canteen
    aliases: [canteen, exchange, mutual canteen]
    district: weighbridge
    floor: metal
    ambience: [ambience.tavern, ambience.station]
    description: >-
      Haulers eat here with their backs to the window. Every member has a mug on a hook, and the mugs of the
      overdue are turned to the wall. The run is painted over the hatch, for beginners.
    brief: Soup, mugs, and the run painted over the hatch.
    details:
      - Someone just in from five months alone is talking to the salt.
      - The urn ticks.
      - A skipper does a sum on the table and wipes it off with her sleeve.
    scenery:
      window: Nobody looks out of it. They have seen it.
      table, tables, salt, sum: Every table is grey with rubbed-out arithmetic.
      ledger, ladle: She has been known to confuse them, and the books still balanced.

things:
  radio:
    name: belt radio
    aliases: [radio]
    in: player
    description: It gets Ring Service and nothing else. Prices move when it speaks, so it pays to listen.
    actions:
      - verb: [tune, use, listen]
        text: Hiss, and the time signal. It will speak up when there is news.
        instead: true
        sound: machine.radio
      - verb: [call, signal, hail]
        text: Nobody answers. It only receives.
        instead: true

  waybill:
    in: player
    is: paper
    description: Whoever holds it speaks for the cargo.
    text: >-
      206 units, perishable. Shipper, the Farthing Line. Consignee, the Colony of New Tamar. Stamped across it
      in red is REFUSED, NO SUCH ADDRESS. LANDING BOND 1,200 MARKS, OR AUCTION AT 0800 ON DAY ELEVEN.
    actions: {verb: read, once: true, then: {learn: [tamar, bond, line]}}

  till:
    name: landing bond
    aliases: [till, brass till, bond]
    in: office
    is: scenery
    description: The till has a key for it. Twelve hundred marks, paid here, makes them passengers.
    actions:
      - verb: [pay, post, settle]
        text: Quaye counts it twice, and then goes to find more ink.
        instead: true
        when: [{flag: cleared}, {coins: 1200}]
        otherwise: It takes twelve hundred marks in one payment, and the vet's clean bill, given to Quaye.
        suggest: true
        sound: coins.many
        then: {coins: -1200, set: bond-paid}
      - verb: [open, search, steal, rob]
        refuse: It opens for money going in. Quaye moves a volume of the tariff on to the lid, apologetically.

  berth-tug:
    name: tug
    aliases: [forbearance, ship, boat, engine]
    in: berth
    is: scenery
    description: >-
      An engine, a cabin and a cargo net. Name a port and she will go there, eight hours to the next one
      round.
    actions:
      - verb: [board, enter, get, fly, launch, start, use, climb]
        refuse: >-
          She is fuelled and ready. Say where to: Cold Harriet is rimward, and Clinker is trailing.
      - verb: [repair, refuel, fill]
        refuse: She wants nothing. She runs on the sun and on not being hurried.

  berth-yellow-line:
    name: yellow line
    aliases: [deck]
    in: berth
    is: scenery
    description: Twelve hundred marks wide, at present.
    actions:
      - verb: [cross, step, jump]
        instead: true
        text: You step over and back. It is no trouble, if you are a passenger.

  office-tariff:
    name: tariff
    aliases: [volumes, books]
    in: office
    is: scenery
    description: People come under Livestock, Other, until they are landed.
    actions:
      - verb: [read, search, open]
        instead: true
        text: >-
          Volume twelve falls open at three slips of paper. A bond of 1,200 lands them. So does the vote of
          any port. So does proof of fraud. Each needs a clean bill from the vet first.

  office-ticket-machine:
    name: ticket machine
    aliases: [machine]
    in: office
    is: scenery
    description: It is calling number four.
    actions:
      - verb: [use, take, pull, press]
        instead: true
        text: You are number nine hundred and twelve. There is nobody else waiting.

  exchange-mugs:
    name: mugs
    aliases: [mug, hooks]
    in: exchange
    is: scenery
    description: >-
      Yours has been turned back round, and washed. Five face the wall, and one of those has no dust on it.
    actions:
      - verb: [turn, take, search]
        instead: true
        text: The clean one is marked B.O. You put it back as it was.
        then: {believe: clue-mug}

  exchange-urn:
    name: urn
    in: exchange
    is: scenery
    description: Forty litres, and never quite emptied. Something clinks in the bottom when it is stirred.
    actions:
      - verb: [search, open, reach]
        refuse: Bettany's ladle comes down across your wrist, not hard.
      - verb: stir
        instead: true
        text: Beans, beans, and something that clinks. Bettany takes the ladle back rather quickly.

  exchange-painted-run:
    name: painted run
    aliases: [run, hatch, painting]
    in: exchange
    is: scenery
    description: >-
      ICE from Harriet to Allotment. GREENS from Allotment to Clinker. PUMPS from Clinker to Harriet. NEVER
      BACKWARDS.
    actions:
      - verb: read
        instead: true
        text: >-
          ICE from Harriet to Allotment. GREENS from Allotment to Clinker. PUMPS from Clinker to Harriet.
          NEVER BACKWARDS.

  exchange-skippers:
    name: skippers
    aliases: [haulers, skipper, diners]
    in: exchange
    is: scenery
    description: Six of them, at six tables.
    actions:
      - verb: [talk, ask, greet]
        instead: true
        text: They nod, and look to Bettany. After five months alone it takes a week to get the knack again.

  berth-mooring:
    name: mooring
    aliases: [bollard]
    in: berth
    is: scenery
    description: Worn bright, lately by Mirren Dacosta's sitting on it.
    actions:
      - verb: [untie, unmoor, release, cut]
        refuse: It lets go by itself once you name a port. Cold Harriet is rimward, and Clinker is trailing.

  berth-frost:
    name: frost
    in: berth
    is: scenery
    description: Five months' worth, coming off in the warm.
    actions:
      - verb: [scrape, wipe, touch]
        instead: true
        text: A sheet of it comes away, with the name of your tug on it backwards.

  berth-loader:
    name: loader
    aliases: [parcel]
    in: berth
    is: scenery
    description: It has been taking that parcel somewhere since you docked.
    actions:
      - verb: [talk, ask, greet]
        instead: true
        text: It is a machine, and says MIND THE LOADER.
      - verb: [take, open, steal]
        refuse: The loader backs away with it. It is the only parcel that it has.

  office-spider-plant:
    name: spider plant
    in: office
    is: scenery
    description: Imported without papers, and on remand.
    actions:
      - verb: [water, feed]
        instead: true
        text: It gets the end of a cold tea. The magistrate notes that the prisoner has had a visitor.

  office-egg:
    name: egg
    in: office
    is: scenery
    description: Her one luxury. It has come further than you have.
    actions:
      - verb: [take, steal, eat, consume]
        refuse: It would be contempt of court, and of about a week's pay.

  office-stamp:
    name: stamp
    aliases: [ink]
    in: office
    is: scenery
    description: There are two stamps, and REFUSED is the more worn.
    actions:
      - verb: [take, steal, use]
        refuse: >-
          Quaye has it on a chain. It would be no good without his initials, he says. He has thought about it.
