zones:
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
      lamps, lamp, green lamps: >-
        Green is asleep and amber is thawing. There is a third colour, which the vet will not discuss.
      man in a tie, tie: He has tied it himself, for the first time, and got it nearly right.
      needle, dial, thermometer: It stands a little above two degrees, and leans the wrong way.
      sixth row, row six: The rack furthest from the plant. The frost on its lids has a wet look.
      empty berth, hinge: >-
        Lot 114. There is a dent in the pillow, the shape of a hat, and a screwdriver mark on the hinge.
      top rack, children: Nineteen short berths. One has a knitted rabbit pressed against the glass.
      stethoscope: It has frozen to the curve of a lid.
      sheepskin: It was a patient.
      fur hat, notebook: >-
        Rabbit, with flaps. He keeps his book of lots in the crown, where the ink stays runny.

things:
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
      - verb: [search, open, taste]
        instead: true
        text: Grey brine, with pipes coiled in it. You keep your hand in for about a second.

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
      - verb: listen
        instead: true
        text: Two beats and a knock, like somebody going upstairs with a trunk.
      - verb: [kick, hit, stop]
        refuse: Two hundred and five people are on the other end of it.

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
      - verb: [take, steal]
        refuse: Verhoeven has a whole box of chalk, and would be glad to see you take an interest.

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

  bond-store-ladder:
    name: ladder
    aliases: [stepladder]
    in: bond-store
    is: scenery
    description: The vet's. Its top rungs are wrapped in sacking, so that her hands come away again.
    actions:
      - verb: [climb, use]
        instead: true
        text: Three rungs up you see the knitted rabbit in the top rack, and you come down.

  bond-store-container:
    name: container
    aliases: [box, doors, racks]
    in: bond-store
    is: scenery
    description: Forty metres of white steel. You know the outside of it very well.
    actions:
      - verb: [enter, search]
        instead: true
        text: You walk down between the racks and back. It takes longer than forty metres should.
      - verb: [close, shut]
        refuse: The vet has wedged the doors open with a case of gin, and wants them so.
      - verb: [take, tow, move, steal]
        refuse: >-
          It is under Customs seal, and plugged into the wall. Unplugged, it would keep cold for an hour.
