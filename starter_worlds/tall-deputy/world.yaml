# Built around a rumour. One lie about the player belongs to each town (rumour.yaml). While a town believes
# it, people there are too frightened to hold anything back, and the thing at the end of the trail is that
# much stronger. Half way, Voight reports the player dead (obituary.yaml).
title: The Tall Deputy
order: 7
premise: >-
  In the Amargo Basin, what goes over the wire and is believed comes true. You are hunting a telegrapher, and
  he has begun sending word ahead about you.
opening: >-
  Since they strung the wire across the salt, a thing that enough people in the Amargo Basin hear and believe
  has a way of being so. On Sunday the night operator, Ansel Voight, sent word that Judge Harbin was dead. The
  judge was eating breakfast at the time. He got as far as the eggs.


  You collect the county dog tax. You are five foot four. On Monday, there being nobody else, they swore you
  in to fetch Voight back, and on Monday night he tapped the line somewhere and started talking about you.


  This morning somebody has been in Caliche ahead of you, wearing your name. He had to duck for the awnings.
voice: >-
  Spare and level, with long distances in it. A desert territory in 1881. The uncanny is reported like
  weather. Nobody raises their voice or explains a feeling.
banned: [pardner, yeehaw, tumbleweed, eldritch, this town ain't big enough]
music: dark
money: [bit, bits]
health_name: Hide
calendar: {time: "7:00", weekday: Tuesday}
weather: [clear, clear, clear, wind]
stats:
  - {name: Sand, for: force, about: standing your ground}
  - {name: Hand, for: finesse, about: "pistols, poles and pockets"}
  - {name: Eye, for: wits, about: reading sign}
  - {name: Word, for: charm, about: being believed}
storyteller: {stock: false}
bounties_from: [crimes, goals]
defeat: robbed

player:
  name: Lou Petrasek
  description: Five foot four in boots, with a dog bite on each calf. Your shadow seems thinner than it was.
  in: front-street
  coins: 12
  knows_of:
    [voight, deputy, story, judge, wire, mott, wire-office, gazette, coffin-shop, plaza, company-street]

archetypes:
  skinner:
    name: Mule skinner
    about: Before the dogs it was mules. You can outlast anything.
    stats: {Sand: 2, Hand: 1}
    health: 2
    abilities: plain-fact

  tracker:
    name: Stray tracker
    about: You have followed an unlicensed hound for sixty miles over rock.
    stats: {Eye: 2, Hand: 1}
    abilities: plain-fact

  drummer:
    name: Patent-medicine drummer
    about: You quit when the wire came and the stuff began to work.
    stats: {Word: 2, Hand: 1}
    coins: 6
    abilities: plain-fact

abilities:
  plain-fact:
    name: plain fact
    about: Say something small and true. It spoils a move.
    roll: wits
    spoils: true
    damage: 1
    text: "{Actor} mentions what a dog licence costs."

channels:
  feed:
    name: the sounder
    in: [wire-office, cantina, store]
    style: Telegraphese, read off by whoever is nearest.
    never: Use an adjective that would cost extra.
    closings: [No reply is requested., Sender gives no station., Charges collect.]

  board:
    name: poster wall
    in: [front-street, company-street]
    style: A county notice.
    closings: [Do not repeat this.]
    notices:
      - WANTED, Ansel Voight, telegrapher. Stooped, with blue hands. Not thought dangerous. Do not think it.
      - Persons wiring news of the sick will confine themselves to the words NO WORSE. By order of the county.
      - Dog licences are due. One bit. The collector will call, and is not to be set upon.
      - text: Funeral of L. Petrasek, late of this county. No flowers. Dogs will be kept outside.
        when: [{flag: reported}, {not: {flag: alive}}]
  chat: {name: porch talk, style: Careful people who begin with I don't say it's so.}

phrases:
  - {verb: talk, manner: ask, pattern: ask|get|tell <target:person> to measure <words>}
  - {verb: talk, manner: ask, pattern: will|would|can|could you measure <words>}
  - {verb: attempt, manner: ride, pattern: get|climb|hop on|onto <target>}
  - {verb: attempt, manner: bleed, pattern: cut|prick|nick my thumb|finger|hand}
  - {verb: attempt, manner: shoot, pattern: take a shot at <target>}

topics:
  story: {name: the story, aliases: [rumour, rumor, rumours, stories, lies]}
  wire: {name: the wire, aliases: [telegraph, line]}
  inez: {name: Inez Voight, aliases: [inez, wife, his wife]}
  quarantine: {name: the quarantine, aliases: [cholera, rope line, epidemic]}
  obituary: {name: the obituary, aliases: [death notice, my death, funeral, burial]}

factions:
  overland:
    name: the Overland Wire
    aliases: [overland, telegraph company]
    about: Owns the line, and denies that it does anything but carry messages.
    known: true
    leader: birdie
    territory: [wire-office, wire-road, store]
    relations: {callados: -40}

  callados:
    name: the Callados
    aliases: [quiet ones]
    about: Have sworn to repeat nothing that they did not see, and would like the poles down.
    leader: remedios
    territory: [plaza, camposanto]
