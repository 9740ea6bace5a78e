# Built around the fights (bouts.yaml). Each bout teaches one answer, leaves a mark, and brings the player's
# mattock nearer to a name. The flag `cups` counts the crowd's favour.
title: Carried By
order: 10
premise: >-
  In Ennuk, lawsuits over water are fought in an empty cistern, and only weapons have standing in court. Your
  village has sent you with a mattock.
opening: >-
  In the spring the Upper Gardens dammed the stream, and the well at Sarn has dropped a hand a day since.
  There are three days left in it.


  Ennuk has a law for this. People lie, so people may not plead. Weapons plead, on the floor of the Old
  Cistern, and whoever holds them is entered in the margin as "carried by". The Gardens have retained a sword
  called Last Word, which has not lost in sixty years. Only a weapon with a name may answer it.


  Sarn met, and counted its money, and sent you and your grandmother with the mattock that dug the well.
voice: >-
  Hard, bright and formal, like an inscription. A bronze-age city in a drought. Weapons are spoken of as
  persons and fighters as their luggage. Pain is exact. No magic.
banned: [gladiator, bloodlust, roar of the crowd, epic, are you not entertained]
music: dark
money: [copper, coppers]
health_name: Breath
calendar: {time: "7:00"}
weather: [clear]
stats:
  - {name: Arm, for: force, about: striking and shoving}
  - {name: Foot, for: finesse, about: being elsewhere}
  - {name: Measure, for: wits, about: reading a foe}
  - {name: Bearing, for: charm, about: being watched}
resources: [{name: Nerve, most: 3, recovers: 30 minutes}]
relic_names: [Second Opinion, Small Claim, The Remedy]
storyteller: {stock: false}
bounties_from: [crimes]

player:
  name: Ishme of Sarn
  description: A well-digger, wide in the shoulders and pale from working in the shade.
  in: gate
  coins: 8
  health: 12
  abilities: call-the-cups
  knows_of:
    - sarn
    - last-word
    - crowd
    - law
    - mattock
    - nanaya
    - registry
    - yard
    - floor
    - bone-room
    - forge
    - steps
    - obeth
    - yeva
    - marduna
    - awning
    - sluice
    - gudo
    - sefa
    - lilu
    - kesh

archetypes:
  digger:
    name: Digger
    about: Twelve years at the bottom of the shaft. You hit the same place until it gives.
    stats: {Arm: 2, Measure: 1}
    abilities: undercut
    learns: [spoil-heap, shore-up]
  ropehand:
    name: Rope hand
    about: You rode the bucket, and learned to hear a stone coming.
    stats: {Foot: 2, Arm: 1}
    abilities: spoil-heap
    learns: [undercut, shore-up]
  dowser:
    name: Dowser
    about: Half of it is reading the ground. The rest is making a village hold its breath.
    stats: {Bearing: 2, Arm: 1, Measure: 1}
    abilities: shore-up
    learns: [undercut, spoil-heap]
    then: {count: cups}

abilities:
  undercut:
    about: Take the footing from under them.
    roll: force
    damage: 2
    status: exposed
    cost: {nerve: 1}
  spoil-heap:
    name: fling grit
    about: It spoils any move.
    roll: finesse
    spoils: true
    status: dazed
    cost: {nerve: 1}
  shore-up: {name: shore up, about: Brace what is giving way., target: self, heal: 4, cost: {nerve: 1}}
  call-the-cups:
    name: call the cups
    about: Once three tiers are with you, their drumming dazes every foe.
    target: foes
    when: {flag: {name: cups, at_least: 3}}
    spoils: true
    status: dazed
    cooldown: 5
    sound: crowd.cheer
    text: "{Actor} lifts one hand, and thousands of clay cups come down on stone together."

channels:
  feed:
    name: the crier of causes
    in: [gate, steps, market]
    style: A court list, chanted. Weapons are named and people are not.
    closings: [So it is entered., Bring your own cup., The court sits until dark.]
  board:
    name: cause list
    in: [gate, registry]
    style: Pressed into wet clay.
    notices:
      - Counsel are reminded to collect their carriers from the floor. Those left after dark will be put in jars.
      - The spear Unless is put back to the winter. Its village is asked to stop singing.
    closings: [So it is entered.]
  chat: {name: talk on the tiers, style: Connoisseurs who are very thirsty.}

factions:
  gardens:
    name: the Upper Gardens
    aliases: [gardens]
    about: Grow melons on the roof of the desert, and have never broken a law.
    known: true
    leader: iltani
    territory: [awning]
    resources: 12
    relations: {margin: -40}
  margin:
    name: the Margin
    aliases: [carriers]
    about: The carriers' burial club. They keep the only list of their own names.
    known: true
    leader: obeth
    territory: [yard, mess, bone-room, niches]

topics:
  sarn: {name: Sarn, aliases: [village, well, stream, dam, home]}
  crowd: {name: the crowd, aliases: [cups, tiers, favour, audience]}
  law: {name: the law, aliases: [rules, bouts, bout, fight, fighting, court, name, names, advice]}
  hurts: {name: injuries, aliases: [injury, wounds, wound, ribs, healing, treatment]}

phrases:
  - {verb: attempt, manner: bet, pattern: "bet|wager <words>"}
  - {verb: attack, pattern: "take a swing at <target>"}
