bounties:
  land-them:
    name: Two hundred and six
    giver: mirren
    briefing: >-
      I've no claim on you. But they'll be sold on Thursday week, and you have a boat. The woman in the
      canteen knows how money is made here. Will you try?
    objective: Pay the bond of 1,200 marks at Customs, win Allotment's vote, or take the Line to court.
    stages:
      - objective: Ask Bettany Osk in the canteen about trade.
        at: exchange
        done: {any: [{did: {verb: talk, target: osk}}, {visited: harriet}]}
      - objective: Talk to the vet in the bonded store.
        at: bond-store
        done: {any: [{did: {verb: talk, target: brandt}}, {visited: harriet}]}
      - objective: Fly to Cold Harriet and buy ice.
        at: harriet
        done: {any: [{has: ice-block}, {visited: allotment}]}
      - objective: Take the ice to Allotment, where it is dear.
        at: allotment
        done: {visited: allotment}
      - objective: Sell the ice, buy greens, and take them to Clinker.
        at: clinker
        done: {visited: clinker}
      - objective: Buy pumps, and fly home to Weighbridge by the Cinder lane.
        at: slag-lane
        done: {visited: slag-lane}
      - objective: Do what the vet in the bonded store needs, and trade as you go.
        done: {any: [{has: clean-bill}, {flag: cleared}]}
        lead: Dr Brandt, in the bonded store, must pass the sleepers fit before anyone can have them.
      - objective: Give the clean bill to Ansel Quaye at Customs.
        at: office
        done: {flag: cleared}
    done: {any: [{flag: bond-paid}, {flag: voted-in}, {flag: suit-filed}]}
    report: false
    on_accept: {learn: [osk, runs, bond, tamar, brandt]}

  post:
    name: The Harriet post
    giver: osk
    kind: deliver
    target: mailbag
    to: aput
    briefing: >-
      If you're going to Cold Harriet, take the post. Sunniva Aput pays on the nail, and that's four more
      blocks of ice.
    report: false
    reward: 40

  fill-the-lake:
    name: Ten tonnes of lake
    giver: willa
    kind: supply
    target: ice-block
    count: 10
    briefing: >-
      The Meeting has voted a bounty. Give me ten blocks of ice, all together or as you can, and it's three
      hundred marks. It would see the beans through.
    conclusion: Listen. That's the top stream running. I'd forgotten that it made a noise.
    reward: 300
    objective: Give Willa Sandoval ten blocks of ice.

  wedding:
    name: A wedding breakfast
    giver: zofia
    kind: supply
    target: crate
    count: 4
    briefing: >-
      I'm marrying in three days and I have never seen a salad. Give me four crates of greens, and Father will
      pay two hundred and think it was his idea.
    conclusion: It's cold. Nobody said that it would be cold. I'm going to carry this one up the aisle.
    within: 3 days
    reward: 200
    objective: Give Zofia Kell four crates of greens.

  dry-quarter:
    name: The dry quarter
    giver: achterberg
    kind: supply
    target: pump
    count: 10
    when: {completed: fill-the-lake}
    briefing: >-
      Sixty houses stand empty for want of ten pumps. We cannot pay what they cost. If you give them, it will
      be remembered at the vote.
    conclusion: >-
      They are priming them now. Bring your passenger, when Customs has cleared the rest, and ask me for the
      vote.
    reward: 60
    objective: Give Tamsin Achterberg ten pumps.

  say-it:
    name: What Hob saw
    giver: hob
    briefing: >-
      I've told people, and they buy me a drink. I've begun to wonder myself. Show me the survey log, from the
      wreck, and I'll swear to it. You can have my severance. I never could spend it. Will you?
    objective: Show Hob Marchetti the survey log.
    conclusion: >-
      So I did see it. Thank you. Take it to the magistrate, and take this, it's been like sleeping on a
      stone.
    reward: 180
    stages:
      - objective: Find the survey log on the wreck, off the night side.
        at: wreck
        done: {has: survey-log}
    done: {flag: log-sworn}
    on_accept: {learn: [wreck, survey-log]}

  keep-cold:
    name: Keep cold
    giver: brandt
    briefing: >-
      Nothing leaves this store unless I pass it fit, and the cold plant is dying. It wants two blocks of ice
      to hold it and two new pumps to mend it. You'll pass both if you go round the ring. Will you bring them?
    objective: Tell Dr Brandt what you found.
    stages:
      - objective: Keep back two blocks of ice from Cold Harriet, and two pumps from Clinker.
        done: {any: [{flag: tank-packed}, {flag: pumps-fitted}, {all: [{carries: {thing: ice-block,
          count: 2}}, {carries: {thing: pump, count: 2}}]}]}
      - objective: Pack the brine tank in the bonded store with two blocks of ice.
        done: {flag: tank-packed}
        lead: Ice is sold on Cold Harriet. The brine tank is in the bonded store.
      - objective: Fit two pumps to the cold plant in the bonded store.
        done: {flag: pumps-fitted}
        lead: Pumps are sold on Clinker. The cold plant is in the bonded store.
      - objective: Read the maker's plate that was behind the old pumps.
        at: bond-store
        done: {read: plate}
    done: {read: plate}
    conclusion: >-
      Locked. So you might have paid your twelve hundred, and owned two hundred and five shut boxes. And then
      the Line would have made you an offer. Here's Customs' rate for repairs. Talk to me when you've finished
      swearing.
    reward: 160
    on_accept: {learn: [harriet, clinker]}

  fit-to-wake:
    name: A clean bill
    giver: brandt
    when: {completed: keep-cold}
    briefing: >-
      To pass them fit I must see one woken. That takes the waking sets, which went to the breaker on Clinker,
      and a berth key. Ask at the pit head there. They've been through this. Will you go?
    objective: Go back to Dr Brandt for the clean bill.
    stages:
      - objective: Ask Teodor Weil, at the pit head on Clinker, about the berth key.
        at: pit
        done: {any: [{flag: weil-asked}, {job: {bounty: row-two, is: [accepted, completed]}}]}
      - objective: Get the waking sets from Pia Lazar, in the breaker's yard on Clinker.
        done: {has: sets}
        lead: Pia Lazar will trade them for the theodolite on the wreck. Its keeper wants greens.
      - objective: Do Teodor Weil's errand, and follow it to the berth key.
        done: {any: [{has: berth-key}, {flag: berth-unlocked}]}
        lead: Weil's spoon goes to Nell on Allotment, her drawing to Weil, and his tally to Bettany Osk.
      - objective: Unlock the berth in row four, in the bonded store.
        at: bond-store
        done: {flag: berth-unlocked}
      - objective: Wake Mirren's sister. Have a flask of soup from the canteen ready.
        done: {flag: sister-woken}
    done: {flag: sister-woken}
    conclusion: >-
      Pulse, temper and appetite. I pass the lot on the strength of her. Take this to Quaye, and then find
      them somewhere to go.
    on_accept: {learn: [weil, pit, lazar, breakers, berth-key, sets]}
    then: {give: clean-bill}

  scrap-value:
    name: Scrap value
    giver: lazar
    briefing: >-
      The waking sets aren't for money. There's a platinum theodolite on the Due Diligence, out on the night
      side. Bring me that and they're yours. Take the shipkeeper something green. Is it a trade?
    objective: Give Pia Lazar the theodolite.
    stages:
      - objective: Take a crate of greens to Dov Ketch, on the wreck beyond Allotment.
        done: {any: [{flag: ketch-fed}, {has: theodolite}, {flag: sets-traded}]}
        lead: Greens are sold on Allotment. The wreck lies off the night side.
      - objective: Open the instrument case on the wreck, and take the theodolite.
        at: wreck
        done: {any: [{has: theodolite}, {flag: sets-traded}]}
    done: {flag: sets-traded}
    report: false
    on_accept: {learn: [wreck, ketch, theodolite]}

  row-two:
    name: Row two, berth nine
    giver: weil
    briefing: >-
      I had a daughter in row two. At the sale her berth was empty, so somebody had a key. She'd be nine. If
      she's alive she's where the food is. Take her this spoon, and bring me anything she has touched. Will
      you?
    objective: Give Nell's drawing to Teodor Weil at the pit head.
    stages:
      - objective: Find a girl of nine on Allotment, and give her the spoon.
        at: terraces
        done: {flag: spoon-given}
    done: {has: {thing: drawing, who: weil}}
    conclusion: >-
      She's given me a hat. I never had a hat. The skipper who towed us cried the whole way in, and now they
      say she makes soup. Give her my tally. It's Bettany Osk. Tell her I said thank you.
    on_accept: {give: spoon, learn: [terraces, first-cargo]}
    then: {give: tally, believe: clue-nameplate}

things:
  mailbag:
    aliases: [post, mail, bag]
    is: cloth
    description: Eleven letters and a seed catalogue, for Sunniva Aput on Cold Harriet.
    actions:
      - verb: [open, read]
        text: One letter is addressed only to The Tall One, and will get there. You do the bag up again.
        instead: true

events:
  ketch-does-his-job:
    when: [{any: [{has: survey-log}, {has: theodolite}]}, {with: ketch}, {not: {flag: ketch-fed}},
      {not: {swayed: ketch}}]
    then:
      - {say: {who: ketch, text: I did say. I'm sorry. I did say.}}
      - {attacks: ketch}

  ketch-eats:
    when: {has: {thing: crate, who: ketch}}
    then:
      - tell: >-
          He puts his whole face in the basil, and stays there. Take what you like, he says, indistinctly, and
          holds out a tin opener that fits the instrument case.
      - {set: ketch-fed, give: case-key}
