things:
  oilskin:
    name: oilskin coat
    aliases: [oilskin]
    in: tench
    price: 8
    wear: body
    armour: 1
    durability: 14
    mend_with: rag
    weight: 2
    is: cloth
    relic_name: The Second Skin
    description: Stiff enough to stop a cudgel or to attend chapel without you.

  souwester:
    name: sou'wester
    aliases: [hat, souwester]
    in: tench
    price: 3
    wear: head
    is: cloth
    description: It delivers the rain to the small of the back.

  boathook:
    name: hurdle hook
    aliases: [boathook, boat hook]
    in: tench
    price: 9
    weapon: {damage: 3, reach: true}
    durability: 16
    weight: 2
    is: wood
    relic_name: The Long Answer
    description: Eight feet of ash with a brass beak. For fending off hurdles.

  cork-jacket:
    name: cork jacket
    in: tench
    price: 6
    wear: body
    is: cloth
    salvage: {rag: 2}
    description: In a plain wrapper.

  shop-faggot:
    name: shop faggot
    aliases: [faggot, faggots]
    in: tench
    price: 3
    stock: 4
    good: willow
    is: [wood, flammable]
    description: A thin one, tied with ribbon. The Bankers would not thank you for it.

  level:
    name: spirit level
    aliases: [level, brass level]
    price: 12
    is: metal
    belonged_to: pym
    recognised: That is Miss Pym's. She talks to it.
    description: Brass and mahogany. The bubble has not been in the middle since it came to Ninefoot.
    actions: {verb: buy, once: true, suggest: true}

  sabre:
    name: Excise hanger
    aliases: [sword, hanger, cutlass]
    in: crabb
    price: 18
    weapon: {damage: 3, kind: blade}
    durability: 20
    used: 8
    weight: 2
    is: metal
    relic_name: Duty Paid
    description: Pawned by an Exciseman on his way home singing.

  clock-door:
    name: clock case
    aliases: [secret door]
    hidden:
      behind: long-case clock
      found: >-
        The whole clock swings out from the wall. Uncle, without looking up, says that it is a penny to use
        the stairs.
    description: A door, with a pendulum painted on it.

  brandy:
    name: flask of vinegar
    aliases: [brandy, flask]
    in: run
    price: 10
    is: glass
    description: Very old, very pale vinegar.
    consume: {heal: 4, drink: true, text: Vive la France.}

  model:
    name: model of a dock
    aliases: [model, little town, dock model]
    in: salt-store
    is: scenery
    description: >-
      PORT GAULT. It takes you a moment to know the shape. The mooring post in the middle is the chapel tower.
      On the hill above are three hundred tiny new cottages, each with a tiny upstairs.
    actions: {verb: examine, once: true, suggest: true, then: {believe: clue-model, learn: [dock, gault]}}

  tar-kettle:
    name: tar kettle
    aliases: [tar, kettle, brazier]
    in: ropewalk
    is: [scenery, fire]
    hazard: {damage: 2, inflicts: burning}
    description: It blinks slowly at you.

  bilge-hatch:
    name: open hatch
    aliases: [hatch, bilge]
    in: hulk
    is: scenery
    hazard: 2
    description: Eight feet down, and then whatever that is.

  affidavit:
    name: sworn affidavit
    aliases: [affidavit]
    is: [paper, flammable]
    description: Sealed with the Company's seal.
    text: >-
      I, Silas Crake, make oath that Ninefoot is undermined by Slodgers beyond repair and ought to be given
      up. (Mr Crake: sign where I have put the cross, and do not improve it. S. Dray.)

  sling:
    name: sling
    in: caper
    equipped: true
    weapon: {damage: 1, kind: bow}
    description: Cut from a seized corset.

  eel-sling:
    name: eelskin sling
    in: sim
    equipped: true
    durability: 14
    weapon: {damage: 2, kind: bow}
    description: It can be used lying down.

  table-leg:
    name: table leg
    in: mutton
    equipped: true
    durability: 6
    weapon: 2
    is: wood
    description: The rest of the table is paid off.

  cash-box:
    name: bailiff's cash box
    aliases: [cash box]
    in: hulk
    is: [container, metal]
    lock: {difficulty: 0}
    open: false
    description: It has been seized so often that it has no owner but Crake.
    actions:
      verb: [kick, smash, drop]
      instead: true
      suggest: true
      when: [{flag: first-sitting}, {not: {open: cash-box}}, {not: {has: level-book}}]
      check: force
      sound: break.metal
      text: It goes down the hill of bedsteads end over end, and arrives open.
      cost: {text: So does your boot., then: {harm: {amount: 1, fatal: false}}}
      miss: {text: It has been kicked by experts.}
      then: {unlock: {thing: cash-box, open: true}}

  takings: {name: bag of pennies, in: cash-box, coins: 25, description: Wringers' Row's rent.}
