bounties:
  suit:
    name: Sarn against the Gardens
    giver: nanaya
    briefing: >-
      Three fights to get that thing a name, and then the sword. Show it to the clerk. Then see the man in the
      yard, he looks as if he has been hit by everything. Then go down and ring their gong.
    objective: Answer Last Word.
    stages:
      - {objective: Show the mattock to the registrar., at: registry, done: {flag: entered}}
      - {objective: Learn what you can in the yard., at: yard, done: {any: [{flag: drilled}, {visited: ramp}]}}
      - {objective: "Ring the gong, and beat the Doorpost.", at: floor, done: {flag: won-1}}
      - {objective: Take the mattock to the smith., at: forge, done: {flag: wedged}}
      - {objective: See how you stand on the tiers., at: steps, done: {any: [{visited: steps}, {flag: won-2}]}}
      - {objective: Beat Question and Answer., at: floor, done: {flag: won-2}}
      - {objective: "Beat Hail, mended or not.", at: floor, done: {flag: won-3}}
      - {objective: Show Sweetwater to the steward., at: awning, done: {flag: summoned}}
      - {objective: Ask the registrar about the retainer., at: registry, done: {flag: outbid-known}}
      - {objective: Ask your grandmother about the retainer., at: gate, done: {flag: cup-lent}}
      - objective: Ask the smith for a bar to turn the valve.
        at: forge
        done: {any: [{has: bar}, {flag: valve-open}]}
      - {objective: Turn the valve in the sluice room., at: sluice, done: {flag: valve-open}}
      - objective: Go down the conduit and dig through to the water.
        at: conduit
        done: {flag: dug-through}
        lead: Listen at the fall before you dig.
      - objective: Get the keeper's leave, and fill the cup.
        at: tank
        done: {flag: cup-filled}
        lead: Your grandmother's cord would say more to the keeper than you can.
      - {objective: Show the cup to your grandmother., at: gate, done: {flag: vouched}}
      - {objective: Pour the cup into Sweetwater's bowl., at: armoury, done: {flag: redeemed}}
      - objective: Look for a weakness in Last Word's carrier.
        at: sluice
        done: {any: [{believes: clue-sling}, {believes: bad-shoulder}, {flag: called-4}]}
        lead: The registrar, the smith and the bonesetter have each noticed something.
      - objective: Be mended on the slab, unless you mean to go on hurt.
        at: bone-room
        done: {any: [{did: {verb: use, target: slab}}, {not: {injured: player}}, {flag: called-4}]}
      - {objective: Ring for Last Word., at: floor, done: {flag: called-4}}
    done: {defeated: marduna}
    report: false

  short-of-jars:
    name: Short of jars
    giver: obeth
    when: {not: {flag: won-3}}
    briefing: >-
      You've four of mine to get through, Ishme. Subdue them. Send all four back up that ramp alive and the
      club will stand you a purse.
    objective: Win three bouts and kill nobody.
    done: {flag: won-3}
    fails: {any: [{dead: gudo}, {dead: sefa}, {dead: lilu}, {dead: kesh}]}
    conclusion: Four down, four at supper. That's carrying.
    reward: 10
    fallout: {failed: {say: You'll do the lettering yourself.}}

  eleven-names:
    name: Eleven names
    giver: tiko
    briefing: >-
      I've a song about Last Word and nothing to put in the verses. Who carried it? They're on a shelf under
      the carriers' mess, and I'm not allowed down.
    objective: Read the shelf in the niches, and tell Tiko.
    stages:
      - {objective: Look at the shelf in the niches., at: niches, done: {flag: names-read}}
    done: {flag: names-read}
    conclusion: One was called Pud? Oh, they'll weep. That's a tier for you.
    on_accept: {learn: niches}
    then: {count: cups}

  the-other-hand:
    name: The other hand
    giver: dunya
    kind: investigate
    target: bad-shoulder
    briefing: >-
      Last Word keeps coming back nicked on the wrong edge. Something is the matter with what carries it. Find
      out what, and I'll put an edge on your poor friend.
    objective: Find out what ails Marduna, and tell Dunya.
    conclusion: A shoulder. And they blame the bronze. Give it here.
    reward: 4
    then: {wear_out: {thing: mattock, uses: -40}, renown: {thing: mattock, deed: was edged by Dunya}}
