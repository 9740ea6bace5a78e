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
      mooring, bollard: Worn bright, lately by Mirren Dacosta's sitting on it.
      rings, planet, window, sun: >-
        Cold Harriet is the bright speck rimward. Clinker is the red one, trailing. Allotment is round the
        back.
      loader, parcel: It has been taking that parcel somewhere since you docked.
      frost: Five months' worth, coming off in the warm.
    exits:
      north: office
      east: exchange
      west: bond-store
      rimward: {to: ice-lane, minutes: 4 hours}
      trailing: {to: slag-lane, minutes: 4 hours}

  bond-store:
    name: the bonded store
    aliases: [store, warehouse]
    district: weighbridge
    floor: metal
    room: hall
    light: dim
    ambience: ambience.machinery
    description: >-
      Your container stands open between a pallet of seized gin and a church organ. The berths inside are
      racked six high, each with a small window and a green lamp, and someone has been chalking lot numbers on
      them. At the end of row four the cold plant labours over its brine tank.
    brief: Green lamps, row four, the cold plant and its brine tank.
    details:
      - The compressors stop, and start again before you have quite breathed.
      - A sleeper's heart beats, its one for the minute.
      - Cold rolls out across the floor.
    scenery:
      container, box, doors, racks: Forty metres of white steel. You know the outside of it very well.
      lamps, lamp, green lamps: >-
        Green is asleep and amber is thawing. There is a third colour, which the vet will not discuss.
      man in a tie, tie: He has tied it himself, for the first time, and got it nearly right.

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
      spider plant: Imported without papers, and on remand.
      egg: Her one luxury. It has come further than you have.
      stamp, ink: There are two stamps, and REFUSED is the more worn.
      slippers: Tartan. She sits in them, and has sentenced in them.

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

  tank:
    name: brine tank
    aliases: [tank, brine]
    in: bond-store
    is: scenery
    description: It cools the berths while the plant rests. It takes two blocks of ice.
    actions:
      - verb: [fill, pack, load, cool, use, put]
        text: You walk the blocks up a plank and let them in. The needle thinks, and turns back.
        instead: true
        suggest: true
        once: true
        when: {carries: {thing: ice-block, count: 2}}
        otherwise: The tank takes two blocks of ice. They sell it on Cold Harriet.
        minutes: 20
        sound: splash
        then: {gain: {thing: ice-block, count: -2}, set: tank-packed}

  plant:
    name: cold plant
    aliases: [plant, compressors, compressor, old pumps]
    in: bond-store
    is: scenery
    description: The Line's cheapest, built to last one voyage and ten days. It takes two pumps.
    actions:
      - verb: [repair, mend, fix, use]
        text: It is running sweetly, and is best let alone.
        instead: true
        when: {flag: pumps-fitted}
      - verb: [repair, mend, fix, fit, install, replace, use, put]
        text: >-
          The old pumps come away in flakes, and the new ones take hold. Where the old ones were, there is a
          maker's plate that nobody was meant to read.
        instead: true
        suggest: true
        when: [{at: bond-store}, {not: {flag: pumps-fitted}}, {carries: {thing: pump, count: 2}}]
        otherwise: The cold plant needs two new pumps. They cast them on Clinker.
        minutes: 1 hour
        sound: repair
        then: {gain: {thing: pump, count: -2}, set: pumps-fitted, move: {what: plate, to: bond-store}}

  plate:
    name: maker's plate
    aliases: [plate]
    is: [fixed, metal]
    description: Four rivets and three lines of small print.
    text: BERTHS LOCK ON SAILING. OPEN ONLY WITH FARTHING LINE KEY. FORCING A BERTH WILL SPOIL THE CONTENTS.
    actions:
      - verb: read
        once: true
        suggest: true
        then: {believe: berths-locked, learn: berth-key}

  row-four:
    name: berth in row four
    aliases: [row four, berth, lock, lid]
    in: bond-store
    is: scenery
    description: Pilar Dacosta's berth. There is a small square keyhole under the lid.
    actions:
      - verb: [unlock, open, use, turn]
        text: A quarter turn. All down the rack you hear the other locks go, like knitting.
        instead: true
        suggest: true
        once: true
        when: {has: berth-key}
        otherwise: There is a small square hole under the lid, and you have nothing that fits it.
        sound: lock.turn
        then: {set: berth-unlocked}
      - verb: [break, force, smash]
        refuse: It would be the end of her. You put your hands in your pockets.

  pilar:
    name: Pilar Dacosta
    aliases: [sister, sleeper, mirren's sister]
    in: bond-store
    is: scenery
    description: She has Mirren's chin, and has gone to sleep with her handbag on.
    actions:
      - verb: [wake, revive, thaw, rouse]
        text: >-
          The needle, the vest, and forty minutes. Then Pilar Dacosta drinks the soup, looks at the gin and
          the church organ, and says that it is not like the poster. Then she climbs back in for a proper nap.
        instead: true
        suggest: true
        once: true
        when: [{flag: berth-unlocked}, {has: sets}, {has: soup}]
        otherwise: Waking takes an unlocked berth, the waking sets, and a flask of soup from the canteen.
        minutes: 40
        sound: stinger.discovery
        then: {gain: {thing: soup, count: -1}, set: sister-woken}
      - verb: [talk, wake]
        text: She has had a long journey, and says so, without opening her eyes.
        instead: true
        when: {flag: sister-woken}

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

  bond-store-sleepers:
    name: sleepers
    aliases: [berths, windows, people]
    in: bond-store
    is: scenery
    description: They were told to wear something nice for the arrival. One man has a tie on.
    actions:
      - verb: [wake, open, unlock, free, thaw]
        refuse: Not all at once, and not here. The vet would begin with one, in row four.
      - verb: [talk, knock, tap, touch]
        instead: true
        text: The glass takes the warmth out of your knuckle. Nobody stirs.
      - verb: count
        instead: true
        text: Two hundred and five, and one empty. You had hoped that it would come out smaller.

  bond-store-lot-numbers:
    name: lot numbers
    aliases: [chalk, numbers]
    in: bond-store
    is: scenery
    description: Families have been split to make the lots come even.
    actions:
      - verb: [wipe, rub, erase, clean, remove]
        instead: true
        text: You take out a dozen with your sleeve. Verhoeven has them in a book.

  bond-store-gin:
    name: gin
    aliases: [pallet]
    in: bond-store
    is: scenery
    description: Seized nine years ago, and a little less of it at each stocktaking.
    actions:
      - verb: [drink, consume, take, open, steal]
        refuse: The top bottles are water. Customs has been here before you.

  bond-store-church-organ:
    name: church organ
    aliases: [organ]
    in: bond-store
    is: scenery
    description: Ordered for the cathedral at New Tamar. It came with the first cargo.
    actions:
      - verb: [play, use]
        instead: true
        text: It breathes out a little dust, in C.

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
