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
  # Only the player can make porridge, so oats that are handed to the cook come back.
  oats-handed-back:
    when: {has: {thing: oats, who: pryce}}
    repeat: true
    then:
      - say:
          who: pryce
          text: No, you do it, I'd clatter. Take the firewood and make porridge, and I'll dish it.
      - {gain: {thing: oats, count: -1, who: pryce}}
      - {gain: {thing: oats, count: 1}}
      - if:
          when: {has: {thing: oats, who: pryce}}
          then: [{gain: {thing: oats, count: -1, who: pryce}}, {gain: {thing: oats, count: 1}}]

  slippers-handed-over:
    when: [{completed: seventh}, {has: {thing: slippers, who: baptiste}}, {flag: decoy-set}, {with: baptiste}]
    then: [{tell: "She counts them twice, and stamps for attention."}, {set: walked-out}]
