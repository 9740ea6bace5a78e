things:
  robin:
    name: round robin
    aliases: [robin, paper, ring, petition, note, cuff]
    in: player
    is: paper
    description:
      - A ring drawn round a saucer, so that no name comes first. Four marks of five will carry a council.
      - {text: Nobody has signed., when: {not: {flag: marks}}}
      - {text: Cudjoe has drawn a knot., when: {flag: cudjoe-signed}}
      - {text: Griet has printed her thumb in powder., when: {flag: griet-signed}}
      - {text: Pinto has signed with all five of his names., when: {flag: pinto-signed}}
      - {text: Ismail has written from right to left., when: {flag: ismail-signed}}
      - {text: Zabette has made a cross., when: {flag: zabette-signed}}
    text: >-
      Inside an empty ring, Roe has written THE PARDON IS NOT WHAT WE WERE TOLD. Get four speakers of five,
      then ring the bell. Cudjoe, Griet, Pinto, Ismail, Zabette. None will sign for a person who has done
      nothing for them. Keep it from Ketteridge.
    actions:
      - {verb: read, once: true, suggest: true, then: {learn: mutiny, offer_job: four-marks}}
      - verb: [sign, write, mark]
        instead: true
        text: The quartermaster carries it and does not sign. It wants the speakers' marks.
      - {verb: [burn, tear, destroy], refuse: It is all that is left of his handwriting.}

  coat:
    name: Roe's coat
    aliases: [coat, pockets, coat pockets, lining]
    in: player
    wear: body
    equipped: true
    armour: 1
    is: cloth
    description: Blue broadcloth, and quite dry. He had taken it off and folded it before he went on deck.
    actions:
      - verb: search
        instead: true
        text: The auctioneer has had the pockets out. He missed only the cuff, where the round robin was.
      - verb: [check, feel, empty]
        instead: true
        text: The auctioneer has had the pockets out. He missed only the cuff, where the round robin was.

  cutlass:
    in: player
    equipped: true
    weapon: {damage: 2, kind: blade}
    is: metal
    description: Ground so often that it is nearly straight.

  bell:
    name: ship's bell
    aliases: [bell, lanyard]
    in: waist
    is: [fixed, metal]
    description:
      - >-
        Whoever rings it out of hours calls a council, and cannot uncall it. Four marks will carry one. With
        two or three it will come to blows.
      - {text: The clapper has been unhooked., when: [{flag: taken}, {not: {flag: clapper-hung}}]}
    actions:
      - verb: [ring, strike]
        when: [{flag: {name: marks, at_least: 4}}, {not: {flag: rung}}, {flag: clapper-hung}, {flag: sounded}]
        suggest: true
        sound: bell.ship
        text: They come up out of every hatch, and the sick are carried.
        then: {set: carried}
      - verb: [ring, strike]
        when: [{flag: {name: marks, at_least: 2}}, {not: {flag: rung}}, {flag: clapper-hung}, {flag: sounded}]
        sound: bell.ship
        text: Half the ship comes to your side of the deck. The other half stays where it is, to see.
        then: {set: rung}
      - verb: [ring, strike]
        when: [{flag: taken}, {not: {flag: clapper-hung}}]
        text: It swings, and says nothing. The clapper is gone, and by the Articles no other noise will do.
      - verb: [ring, strike]
        when: [{flag: taken}, {not: {flag: sounded}}]
        text: Cudjoe lays his hand flat on the bronze. Not until you can show them a way out, he says. Ask me.
      - verb: [ring, strike]
        text: >-
          You take hold of the lanyard and count who would come. Get two marks at the very least, and four to
          do it without blood.
      - verb: [fix, repair, mend]
        instead: true
        when: {has: clapper}
        otherwise: There is nothing the matter with it that a clapper would not mend.
        text: You hook the clapper in, and mouse the hook with twine.
        then: [{set: clapper-hung}, {move: {what: clapper, to: spent}}]

  daybook:
    name: surgeon's daybook
    aliases: [daybook, book]
    in: sickbay
    is: [fixed, paper]
    description: In Latin, where it matters.
    text: >-
      Nine with fever. Drew a tooth. Belladonna for H.B., both eyes, as every day since Christmas. No longer
      any use.

  crates:
    aliases: [crate, candles]
    number: many
    in: hold
    is: scenery
    description: They are very heavy for candles, and one lid is loose.
    actions:
      verb: [open, search, lift, pry, force, unlock]
      instead: true
      sound: chains
      text: Leg irons, new, packed in straw. You count them twice. Sixty pairs. You put one inside your coat.
      then: {believe: clue-irons, give: leg-irons}
      suggest: true
      when: {not: {believes: clue-irons}}
      otherwise: There are still sixty pairs.

  cartridges:
    aliases: [cartridge, powder, seam]
    number: many
    in: magazine
    is: scenery
    description: >-
      Flannel bags, neatly sewn. You pick open a seam. The top inch is powder, and the rest is beach.
    actions:
      - {verb: examine, once: true, suggest: true, then: {believe: clue-sand}}
      - verb: [cut, open, search, slit, tear, weigh, check, taste]
        instead: true
        text: An inch of powder runs out over your hand and then a pound of beach. The next is the same.
        then: {believe: clue-sand}
      - verb: take
        instead: true
        when: {not: {flag: cartridge-taken}}
        otherwise: One is proof enough.
        text: It is too heavy by half. You put it inside your coat.
        then: {set: cartridge-taken, give: dud, believe: clue-sand}
      - verb: [light, burn, fire]
        refuse: One inch in each is still powder, and there are four hundred of them.

  bilboes:
    aliases: [irons, shackles, shackle, pin, lock, leg irons, chains]
    number: many
    in: cable-tier
    is: [fixed, metal]
    description: An iron bar with two loops, closed by a pin. Skerritt has the key, but the pin is old.
    actions:
      - verb: [unlock, open]
        instead: true
        with: irons-key
        once: true
        suggest: true
        when: {not: {flag: col-free}}
        sound: chains
        text: The loops slide off the bar.
        then: {set: col-free}
      - verb: [break, force, unlock, open, pick, pull, remove, hit, attack, kick, pry]
        instead: true
        when: [{flag: pin-bent}, {not: {flag: col-free}}]
        suggest: true
        minutes: 5
        sound: break.metal
        text: The pin shears.
        then: {set: col-free}
      - verb: [break, force, unlock, open, pick, pull, remove, hit, attack, kick, pry]
        instead: true
        when: {not: {flag: col-free}}
        otherwise: They are open already.
        suggest: true
        check: force
        minutes: 10
        sound: break.metal
        text: The pin shears.
        then: {set: col-free}
        cost: {text: They will have heard that aft., then: {tick: {front: suspicion, by: 1}}}
        miss: {text: The pin bends nearly double. One more heave will do it., then: {set: pin-bent}}
      - verb: take
        refuse: They are bolted to the deck. Break the pin, or get the key from Skerritt.

  berth-door:
    name: louvred door
    aliases: [door]
    is: wood
    lock: {key: berth-key, difficulty: 1}
    description: The only lock aft. Whoever empties the mate's slops must have a key.

  berth-key:
    name: brass key
    in: pet
    is: metal
    description: It fits the mate's door.

  irons-key:
    name: iron key
    in: skerritt
    is: metal
    description: It fits the bilboes.

  breaker:
    name: water breaker
    aliases: [breaker, keg, water, fresh water]
    in: spring
    is: wood
    weight: 4
    actions:
      verb: consume
      instead: true
      text: You take one mouthful. The rest is spoken for.
    description: >-
      Five gallons, sweet and cold. A watering party filled it and was called back aboard by the mate.

  mound:
    aliases: [grave, body, corpse, roe's body, wound]
    in: cairn-point
    is: scenery
    description:
      - About six feet long.
      - text: You do not need to see it again. One hole, three-cornered, from very close.
        when: {believes: clue-wound}
    actions:
      verb: [dig, search, open]
      instead: true
      when: {not: {believes: clue-wound}}
      otherwise: Let him lie.
      suggest: true
      minutes: 15
      sound: dig
      text: >-
        Ennis Roe is a foot down, in his shirt. There is one small three-cornered hole under his ribs. His
        share is still tied round his waist, so it was not for that. You take it, and cover him again.
      then: {believe: clue-wound, give: share}

  share:
    name: Roe's share
    aliases: [share, money belt, belt, gold, moidores, Roe's belt, Roe's money, money]
    description: >-
      Ninety moidores in a canvas belt. Griet says that it is the guns', and Zabette that it is his wife's.
    actions:
      - verb: [split, divide, halve]
        instead: true
        text: Griet would take half as an insult, and Zabette as a theft. It must go whole.
      - {verb: count, instead: true, text: Ninety. He had not spent one.}

  terms:
    name: sealed letter
    aliases: [document, letter, governor's letter]
    in: berth
    is: paper
    hidden: {behind: bunk, found: The new stitches in the mattress give way.}
    description: The Governor's seal. The captain's signature runs off the line and across the text.
    text: >-
      His Majesty's grace is extended to TWELVE persons, to be named by Mr Ketteridge, upon their delivering
      the vessel and the remaining SIXTY in irons for trial. Agreed, H. Baptiste.
    actions:
      verb: read
      once: true
      then: {tick: {front: suspicion, by: 1}}

  smallsword:
    in: ketteridge
    equipped: true
    weapon: {damage: 2, kind: blade}
    description: A gentleman's weapon, three-cornered, and the only one aboard.
    actions:
      verb: examine
      once: true
      then: {believe: clue-sword}

  rum:
    name: bottle of rum
    plural: bottles of rum
    aliases: [rum]
    in: nan
    price: 4
    stock: 2
    consume: {heal: 2, drink: true}
    description: Off a wreck. Any speaker would take it kindly, once.

  turtle-steak:
    name: turtle steak
    in: nan
    price: 2
    stock: 4
    consume: 3
    description: Smoked over buttonwood.
