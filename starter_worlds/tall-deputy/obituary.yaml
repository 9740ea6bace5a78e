# The middle of the story. Stopping the clockwork at Station Eight reports the player dead. The dead travel by
# wire, and it takes a witness in each town to get an obituary retracted.
zones:
  pine-box:
    name: a pine box
    aliases: [box]
    floor: wood
    room: small
    light: dim
    ambience: ambience.cellar
    description: >-
      You are lying down. It is dark, except for a line of light all round, and it smells of new pine. The lid
      is two inches from your nose. It is a beautiful fit.
    brief: Pine, on all sides.
    details:
      - Somebody outside is sorting nails.
      - You notice that you have not been breathing.
      - A man nearby clears his throat judicially.
    exits:
      out:
        to: coffin-shop
        one_way: true
        when: {flag: risen}
        otherwise: The lid is on. It is not nailed yet.
    scenery:
      pillow, pine, light, sides: Szabo has not skimped.
    actions:
      - {verb: [shout, knock, sit, stand, kick], instead: true, text: "Szabo says to push, it is not nailed."}

  current:
    name: the Singing
    aliases: [singing, current]
    floor: metal
    ambience: ambience.lab
    description: >-
      You are ten words long, and very fast. Everything ever said in the Basin is in here, still going, and it
      all leans one way, like weed in a ditch. There are three bright places where you could come out.
    brief: Talk, on all sides, going by.
    details: [The price of borax passes through you., Somebody's mother is no worse., It is raining in 1879.]
    scenery:
      talk, messages, words, voices, weed: >-
        Prices, births and apologies. All of it drains away east, past Eight, and goes into the ground.
      bright places, places, sounders: The wire office, the cantina and the company store.
    actions:
      - verb: [listen, follow]
        instead: true
        text: >-
          Under all the rest is one slow hand, practising a name. It is not at Eight. It is at the very
          bottom, where the wires go into the ground.
        once: true
        suggest: true
        then: {believe: clue-drain}

things:
  box-lid:
    name: lid
    aliases: [coffin lid, coffin]
    in: pine-box
    is: scenery
    description: It has not been nailed yet.
    actions:
      - verb: [push, open, pull, knock, kick, break]
        instead: true
        text: It slides off and claps on the floor. Szabo looks round, and then at his rule. You climb out.
        suggest: true
        sound: container.open
        then: {set: risen, move: {what: player, to: coffin-shop}}

  circuit:
    name: open circuit
    open: true
    hidden: {searchable: false}
    description: A gap between two brass points, about your size.

  cage-circuit:
    name: birdcage wire
    open: true
    hidden: {searchable: false}
    description: It goes up through the roof, and so can you.

  till-circuit:
    name: till wire
    open: true
    hidden: {searchable: false}
    description: It goes up behind the peaches, and so can you.

  affidavit:
    aliases: [form, statement]
    is: paper
    description: Three ruled lines, one for each town.
    text: >-
      We, the undersigned, have seen Lou Petrasek since the death, and found no truth in it. There is a line
      each for Sheriff Mott, Remedios Archuleta and Signe Aho.
    actions:
      - verb: [drop, burn, break]
        instead: true
        text: It is all that stands between you and the hymn, and you keep hold of it.
        when: {not: {flag: alive}}

  bill:
    name: company bill
    aliases: [bill, account, invoice]
    in: dace
    is: paper
    description: Made out to your estate. It is long.
    text: >-
      To dying on company salt, 4 bits. To use of shade, 2. To water not drunk, 3. To one dog, which followed
      the remains, tax on same, 1.
    actions:
      - verb: read
        text: >-
          You get as far as the dog tax. Something knocks in your neck, and again, and goes on knocking. Mrs
          Aho has you by the wrist and is counting.
        when: [{at: infirmary}, {not: {flag: pulse}}]
        suggest: true
        then: {set: pulse}

  retraction:
    aliases: [clipping, correction]
    is: paper
    description: Page four, under the egg prices.
    text: >-
      The Gazette regrets that Lou Petrasek is alive. Three persons have sworn to it. The deceased is five
      foot four.

  order:
    name: judge's order
    aliases: [order, pass]
    is: paper
    description: Written on a napkin.
    text: TO A. VOIGHT. ONE HOUR. GRANTED. LATE. SORRY. HARBIN.
    actions:
      - verb: [put, use, push, slide]
        instead: true
        text: You slide it under the door. It is a long time being read, for nine words. The bolt goes back.
        when: [{at: station-yard}, {not: {flag: admitted}}, {any: [{flag: shrunk}, {defeated: deputy}]}]
        then: {set: admitted, unlock: nine-door}

fronts:
  burying:
    name: Your funeral
    when: {flag: reported}
    known: true
    impulse: to have the report borne out
    averted: {flag: alive}
    portents:
      - after: 40 minutes
        sign:
          text: >-
            Somebody has begun digging, behind the coffin shop in Caliche. You can hear it wherever you are.
          sound: break.stone
      - after: 1 hour
        sign: >-
          A long shadow goes by on the wall, with its hat off. He has come in for the funeral, and people are
          telling him how sorry they are.
      - after: 5 hours
        sign: They are trying over the hymn. You find that your hands keep folding themselves.
      - {after: 7 hours}

bounties:
  appeal:
    name: An appeal from the dead
    giver: judge
    when: {flag: risen}
    briefing: Get that obituary retracted before they bury you. Loomis printed it, so begin at the Gazette.
    objective: Have your obituary retracted.
    stages:
      - {objective: Ask the judge how to appeal., at: coffin-shop, done: {flag: advised}}
      - {objective: Ask Loomis about the obituary., at: gazette, done: {flag: petitioned}}
      - objective: Get Sheriff Mott to sign the affidavit.
        at: front-street
        done: {flag: sworn-mott}
        lead: The yellow dog knows you. He comes out for the hotel's bacon.
      - {objective: Show Birdie the affidavit., at: wire-office, done: {flag: wired}}
      - objective: Get Remedios to sign the affidavit.
        at: plaza
        done: {flag: sworn-remedios}
        lead: Fetch the chiles from Inez's house, and eat one in the plaza.
      - objective: Get Nurse Aho to sign the affidavit.
        at: infirmary
        done: {flag: sworn-aho}
        lead: Ask Dace for your bill, and read it in the infirmary.
      - {objective: Take the affidavit back to Loomis., at: gazette, done: {flag: alive}}
    done: {flag: alive}
    report: false

events:
  reported-dead:
    when: {flag: reported}
    then:
      - {move: {what: remains}}
      - {move: {what: judge, to: coffin-shop}}
      - {learn: [obituary, hotel, tax-office]}
      - announce: >-
          PETRASEK DIED ON THE SALT. REMAINS AT CALICHE. BURIAL AS SOON AS THE GROUND CAN BE GOT OPEN. THE
          TALL ONE WILL CARRY ON THE DUTIES. NO FLOWERS. REPEAT TO ALL PERSONS.

  the-judge-sits-up:
    when: {flag: risen}
    then:
      - say:
          who: judge
          text: >-
            Petrasek. So he has got you too. Don't stand there gaping, the dead may speak to the dead. You are
            only reported, and a report can be appealed. Ask me how.
      - {offer_job: appeal}

  on-the-wire:
    when: {flag: wired}
    then:
      - {reveal: circuit}
      - {reveal: cage-circuit}
      - {reveal: till-circuit}
      - {learn: [current, cantina, store]}
  three-names:
    when: [{flag: sworn-mott}, {flag: sworn-remedios}, {flag: sworn-aho}]
    then: [{set: sworn}, {tell: That is three names. Loomis can run it now.}]

  alive-again:
    when: {flag: alive}
    then:
      - tell:
          text: >-
            The press comes down. Your weight arrives all at once, with a thirst and two sore calves. Out in
            the street the mule begins to bray.
          sound: stinger.discovery
      - {heal: 10}
  ordered: {when: {has: order}, then: {set: ordered}}
