factions:
  school:
    name: St Brede's
    aliases: [st bredes]
    about: Twenty-seven deaf children, three staff and you.
    known: true
    leader: baptiste
    standing: 20
    territory: [hall, kitchen, workshop, dormitory]

events:
  slippers-handed-over:
    when: [{completed: seventh}, {has: {thing: slippers, who: baptiste}}, {flag: decoy-set}, {with: baptiste}]
    then: [{tell: "She counts them twice, and stamps for attention."}, {set: walked-out}]
