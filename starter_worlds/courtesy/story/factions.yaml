factions:
  unsaid:
    name: the Unsaid
    about: Nine hundred people whose voices Lull holds. They want every account closed.
    leader: roon
    territory: baths
    relations: {lull: -70}
    goals: [{text: Wire the baths into every exchange in the city.}]
  lull:
    name: Lull Receivables
    aliases: [lull, company, tower, lull tower]
    about: Buys debts, and rings about them.
    known: true
    leader: dunmore
    territory: [lobby, callfloor, control, gallery, office, vault]
    resources: 15
    goals: [{text: Sell the Courtesy voice before anyone reads the contract., secret: true}]
