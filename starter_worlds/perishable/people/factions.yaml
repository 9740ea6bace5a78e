factions:
  line:
    name: the Farthing Line
    aliases: [line, farthing]
    about: Runs the barges, sells the tickets, and buys labour at auction.
    leader: verhoeven
    resources: 12
    relations: {mutual: -40}
    goals: [{text: Keep the barges half empty., news: The Line has laid up another barge.}]

  mutual:
    name: the Haulers' Mutual
    aliases: [mutual, haulers]
    about: Forty tugs, a canteen and a burial fund.
    known: true
    leader: osk
    standing: 10
    territory: exchange
    petitions:
      - for: [a collection, whip-round]
        cost: 2
        say: The mug has been round. Don't count it here.
        then: {coins: 120}
