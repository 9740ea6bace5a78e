things:
  # What there is to pay with. Each can be spent only once.
  will:
    name: the Count's will
    aliases: [will, testament]
    in: player
    is: paper
    description: Four lines. He dictated a fifth and had it scraped off.
    text: |-
      Ask each of the three about the debt, and do not take the first price.
      I leave you my seal, two tallies in the treasury, and your own glove. Whatever you give is given.
      I never collected what I was owed, and have been better served for it. Brunissen will explain. Keep the child from my brother.
    actions:
      - {verb: read, then: {learn: [raimon, favours, corn-tally, ransom-tally, fifth-line]}}
      - verb: [use, wash, wet, brush]
        instead: true
        with: gall-water
        when: {has: gall-water}
        otherwise: The scraped line would need gall water from the dyer.
        then: {set: line-raised}
  glove:
    name: glove
    aliases: [my glove, gage]
    in: player
    is: cloth
    description: >-
      Your right. Give it to a creditor and you give yourself with it, for seven years. Any of the three would take it.
  seal:
    name: seal of Orrac
    aliases: [seal]
    in: player
    is: metal
    description: A ram on a bridge. Whoever holds it is guardian of the heir.
    actions: [{verb: [use, stamp], text: You have nothing to seal that anybody would take., instead: true}]
  corn-tally:
    name: corn tally
    aliases: [shepherds' tally, shepherds' debt, corn debt, seed corn, long tally]
    in: treasury
    is: wood
    description: >-
      As long as a crook, and notched from end to end. Its holder can give it away, or forgive it before those who owe.
    text: >-
      Three hundred hearths, for seed corn in the year of the hail, four hundred marks. In default, their bodies and
      their children's.
    actions:
      - {verb: read, then: {learn: [mengarda, fold]}}
      - verb: [forgive, break, burn]
        when: {with: mengarda}
        otherwise: A debt is forgiven to the debtor's face. Take it to Mengarda at the high fold.
        suggest: true
        text: You break it across your knee. It is a small noise, and it is a long time before anybody makes another.
        sound: break.wood
        then: [{move: {what: corn-tally, to: null}}, {set: corn-forgiven}]
  ransom-tally:
    name: ransom tally
    aliases: [lasseran tally, ransom, black tally]
    in: treasury
    is: wood
    description: Black with handling. Its holder can give it away, or forgive it before those who owe.
    text: Lasseran, for the ransom of its late lord, four hundred marks. In default, the house and land.
    actions:
      verb: [forgive, break, burn]
      when: {with: ermessen}
      otherwise: A debt is forgiven to the debtor's face. Take it to Lady Ermessen.
      suggest: true
      text: You break it, and lay the pieces where she can reach them.
      sound: break.wood
      then: [{move: {what: ransom-tally, to: null}}, {set: ransom-forgiven}]
  marshals-sword:
    name: Odon's sword
    aliases: [marshal's sword]
    in: odon
    is: metal
    weapon: {damage: 3, kind: blade}
    description: Give it to Lady Ermessen, and she has the man who goes with it.
  bones:
    name: small casket
    aliases: [casket, bones, guiot's bones]
    is: wood
    description: Wrapped in the Count's own state mantle, which was thought to have been sold.
    actions:
      - verb: [open, search]
        text: >-
          You turn back a fold of the mantle. It is Guiot, and there is a child's knife in with him. You cover him
          again.
        instead: true

  coffin:
    name: coffin
    aliases: [bier, body, corpse, lid, count's body, dead count]
    in: hall
    is: [scenery, wood]
    description:
      - Chestnut, and very well made. A creditor who must sleep leaves a sleeve pinned to it.
      - {text: The Drapers' claim is on the foot., when: {not: {flag: silver-paid}}}
      - {text: The Abbey's is on the breast., when: {not: {flag: road-paid}}}
      - {text: Lasseran's is over the throat., when: {not: {flag: blood-paid}}}
      - text: Lord Raimon's hand lies where the right hand would be.
        when: [{flag: fourth-hand}, {not: {flag: thanked}}]
    actions:
      - verb: bury
        when: [{flag: borne}, {at: crypt}]
        suggest: true
        sound: bell.great
        text: >-
          Brother Pons holds out a shovel with a little earth on it, and you take a handful, and that is all that it
          comes to.
        then: {set: buried}
      - verb: [lift, bury, carry]
        when: [{flag: {name: hands-lifted, at_least: 3}}, {flag: small-paid}, {not: {flag: fourth-hand}}]
        suggest: true
        then: {set: fourth-hand}
      - verb: [lift, bury, carry]
        when: {flag: thanked}
        otherwise: The bearers look at the lid, and do not stoop. Somebody is still owed.
        suggest: true
        sound: bell.great
        then: {set: borne}
      - {verb: open, instead: true, text: It is August.}
      - {verb: [touch, knock], text: You take your hand back quickly. In this room it means something.}
      - {verb: smell, text: "Chestnut and beeswax. It is a well made box, and is being tested."}
  roll:
    name: account roll
    aliases: [roll, accounts]
    in: treasury
    is: paper
    description: Eleven years, sewn end to end.
    text: >-
      Under Bridge, from the Drapers, a blank, every year since the hail. Under Alms, one candle for the crypt, nightly,
      for six years. When the tapestries were gone he sold his horse, and the candle went on.
    actions: {verb: read, then: {learn: [toll, bridge, crypt]}}
  post:
    name: notched post
    aliases: [post, notches]
    in: bridge
    is: [fixed, wood]
    description: The doorpost of the toll hut, whittled nearly through. The notches can be read.
    text: >-
      A notch for every ten woolsacks let over on the Drapers' word. There are nine hundred, and at the bottom is their
      mark, owning it.
    actions: {verb: read, then: {learn: toll}}
  quittance:
    name: abbot's receipt
    aliases: [receipt, quittance]
    in: muniments
    is: paper
    description: It has been put in the wrong pigeonhole, a long way back.
    text: >-
      Of the Count, sixty marks, to send a man to Compostela in his stead. On the back, in the same hand, a glazier's
      estimate.
  tomb:
    name: ninth tomb
    aliases: [tomb, count's tomb, lid, grave]
    in: crypt
    is: scenery
    description: His effigy, younger. The mortar under the lid is of two colours.
    actions:
      - {verb: [open, push, pry], instead: true, when: {flag: tomb-opened}, text: It is empty now and ready for him.}
      - verb: [open, push, pry]
        instead: true
        when: {believes: in-his-tomb}
        otherwise: A count's tomb is not opened on a guess. Ask those who knew where he went at night.
        suggest: true
        text: The lid turns on one corner. He had left himself very little room.
        sound: push
        then: [{set: tomb-opened}, {give: bones}]
  merlin:
    name: merlin
    aliases: [hawk, bird, falcon]
    in: fold
    hidden: {behind: pine, found: "A merlin hangs by her jesses from the lowest branch, alive and furious."}
    description: She weighs as much as a letter, and has drawn blood already.
  sword:
    name: arming sword
    aliases: [sword]
    is: metal
    weapon: {damage: 3, kind: blade}
    description: The one thing that he ever gave you outright.
  hauberk: {name: hauberk, aliases: [mail], is: metal, armour: 1, description: Mended with wire.}
  boar-spear:
    name: boar spear
    aliases: [spear]
    in: mews
    weapon: {damage: 2, kind: blade, reach: true}
    description: Too old to sell.
  sicarts-axe:
    name: horseman's axe
    aliases: [axe]
    in: sicart
    equipped: true
    weapon: {damage: 2, kind: blade}
    description: Bright from use.
  cheese:
    name: ewe's cheese
    aliases: [cheese, food]
    in: tibaut
    price: 1
    stock: 4
    description: Taken in lieu.
    consume: {heal: 4, text: It tastes of thyme and smoke.}
  treasury-door:
    name: treasury door
    is: wood
    lock: {key: treasury-key, difficulty: null}
    description: Oak and iron, to keep nothing in. The cook has the key, in pledge for the funeral feast.
    actions: [{verb: knock, text: It sounds as empty as it is.}]
