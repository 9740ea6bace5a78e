things:
  mattock:
    in: player
    equipped: true
    weapon: {damage: 3, kind: blunt}
    durability: 40
    relic_name: Sweetwater
    is: metal
    description: Your grandfather's, and the haft his father's. It has been through ninety feet of Sarn.
    aliases: [sweetwater]

  jerkin:
    name: ox-hide jerkin
    aliases: [armour]
    in: dunya
    price: 8
    wear: body
    armour: 1
    durability: 20
    description: Sold to protect the weapon's means of transport.

  figs:
    name: string of figs
    plural: strings of figs
    aliases: [figs]
    in: tiko
    price: 2
    stock: 4
    consume: 4
    description: They can be eaten with one hand, in a hurry.

  trunk:
    name: palm trunk
    aliases: [practice trunk, post, hourglass]
    in: yard
    is: scenery
    description: An hour at it, with Obeth shouting, would teach you something.
    actions:
      verb: [strike, attack, swing, practise, practice, train, use]
      instead: true
      when: {not: {flag: drilled}}
      otherwise: It has taught you all that it knows.
      suggest: true
      minutes: 1 hour
      sound: hit.blunt
      text: >-
        Obeth has you stop the blade a finger short, two hundred times. You learn to breathe when it hurts.
      then: {set: drilled, teach: shore-up}

  bench:
    in: yard
    is: scenery
    description: The end nearest the ramp is the least worn.
    actions: {verb: [sit, rest], instead: true, text: "You sit at the far end, like everybody before you."}

  nest:
    name: swallow's nest
    aliases: [nest, spout]
    in: gate
    is: scenery
    description: The nest is several generations deep.
    actions:
      - {verb: search, instead: true, text: Empty. There has been no mud to mend it with.}
      - {verb: [consume, use], instead: true, text: "You stand under it with your mouth open. So has everybody, once."}

  water-seller:
    name: water seller
    aliases: [jar, water, cup of water, drink]
    in: market
    is: scenery
    description: He sits on the lid. The jar has been empty since the new moon, but it is a good pitch.
    actions:
      verb: [talk, buy, consume]
      instead: true
      text: He raps the jar with his heel, and it rings. There are figs to be had on the tiers.

  lentils:
    aliases: [food, bread]
    number: many
    in: mess
    is: scenery
    description: Cooked in as little water as can be done.
    actions: {verb: [consume, take], instead: true, text: Somebody moves up for you. They are mostly grit.}

  slab:
    in: bone-room
    is: scenery
    description: Use it to be mended. It takes six hours, and the well at Sarn does not wait.
    actions:
      - verb: [use, lie, rest]
        instead: true
        when: {injured: player}
        suggest: true
        minutes: 6 hours
        text: Yeva gives you the strap to bite. Later there is honey, and linen, and a ceiling.
        then: {treat: player, heal: 20}
      - verb: [use, lie, rest]
        instead: true
        minutes: 2 hours
        text: Nothing is broken. Yeva rubs you with vinegar and lets you lie.
        then: {heal: 20}

  column:
    name: fallen column
    in: floor
    is: [scenery, cover]
    description: Pocked by slingstones on one side only.
    actions:
      - verb: climb
        text: >-
          You stand on it, and see how much of the floor a sling could reach. It is all of it but the part behind the
          column.

  sump:
    name: open sump
    aliases: [pit, drain]
    in: floor
    is: fixed
    hazard: {damage: 3, inflicts: dazed}
    description: Eight feet deep. It is lawful to shove anyone into it.
    actions:
      - verb: search
        instead: true
        text: Eight feet down are a sandal, some teeth and the last damp patch in the Cistern.
      - {verb: [climb, jump], refuse: You may be put there soon enough.}

  shelf:
    in: niches
    is: scenery
    description: >-
      Eleven jars. The twelfth is empty and already says MARDUNA, in letters that lean as if made left-handed.
    actions: {verb: examine, once: true, suggest: true, then: {believe: clue-jar, set: names-read}}

  sling:
    name: rope sling
    aliases: [rope]
    in: sluice
    is: scenery
    description: It is hung at the height for resting a right arm, and is black with use.
    actions: {verb: examine, once: true, suggest: true, then: {believe: clue-sling}}

  last-word:
    name: Last Word
    aliases: [sword]
    in: marduna
    equipped: true
    weapon: {damage: 3, kind: blade}
    description: A plain leaf of black bronze. It has worn out eleven people.

  doorpost:
    name: The Doorpost
    aliases: [doorpost]
    in: gudo
    equipped: true
    weapon: 2
    description: It was one.
  question:
    name: Question
    in: sefa
    equipped: true
    weapon: {damage: 1, kind: blade}
    description: A hooked knife.
  answer:
    name: Answer
    in: lilu
    equipped: true
    weapon: {damage: 1, kind: blade}
    description: A straight knife.
  hail:
    name: Hail
    in: kesh
    equipped: true
    weapon: {damage: 2, kind: bow}
    description: A sling of women's hair.

  purse:
    name: steward's purse
    aliases: [purse, bribe]
    in: awning
    is: fixed
    description: >-
      Four hundred coppers and the deed of a house with a tap. To take it is to withdraw Sarn's suit.
    actions:
      - verb: take
        instead: true
        when: {flag: purse-touched}
        text: It is heavier than the mattock.
        then: {set: settled}
      - verb: take
        instead: true
        when: {flag: offered}
        otherwise: Iltani lays one finger on it. Ask her about it first, so that you know what it costs.
        text: >-
          Your hand is over it, and Iltani has stopped adding. It is not yours yet. Take it now, and the suit is
          withdrawn for good.
        then: [{set: purse-touched}, {later: {after: 10 minutes, then: {clear: purse-touched}}}]
