# A survival game. There is not enough of anything (crafting.yaml), and every sound that the player makes in
# the town is counted (story/noise.yaml).
title: Earshot
order: 6
premise: >-
  The sick stand still in the snow and go toward any sound. The school for the deaf has lasted forty days, and
  you are the only one in it who can hear what noise it makes.
opening: >-
  You came to Scarth to test the children's hearing, for one afternoon. That was forty days ago.
  The fever leaves people standing where it finished with them, eyes shut, heads on one side. They do nothing
  until they hear something. The children call them the Audience.
  Thirty-one people live in this school without a word spoken, and none of them knows that a stair creaks or a
  spoon rings. So you tell them. Your name here is a finger laid behind the ear. This morning the head has
  something to show you, and it is the bottom of the oat bin.
voice: >-
  Hushed and exact. A Pennine mill town under snow. Notice every sound and what made it. The people of the
  school speak in sign, which is quick, blunt and whole; never treat it as a lack. The sick are neighbours,
  never monsters. No gore.
banned: [zombie, undead, horde, shambling, deafening silence, a testament to]
music: dark
money: [match, matches]
health_name: Strength
calendar: {time: "7:30", weekday: Sunday}
weather: [snow, cloud, snow, fog]
stats:
  - {name: Shoulder, for: force, about: lifting and holding off}
  - {name: Hush, for: finesse, about: doing it without a sound}
  - {name: Ear, for: wits, about: noticing and making do}
  - {name: Heart, for: charm, about: keeping people with you}
defeat:
  means: spared
  in: hall
  text: You go limp and silent, and they lose you. Kezia drags you home on a sledge, and they follow some way.
  then: {tick: {front: gathering, by: 3}}
relics: false
bounties_from: []
storyteller: {stock: false}

player:
  name: Robin Achebe
  stranger: visitor in a lanyard
  description: A county audiologist in three jumpers. You have taped down your zips.
  in: hall
  coins: 6
  can_carry: 20
  knows_of: [baptiste, pryce, whitlock, kitchen, workshop, audience, co-op]

channels:
  feed:
    name: Kezia's roof report
    by: kezia
    style: A fifteen-year-old's count of who has moved where, in sign.
    never: Admit to being frightened.
    closings: [That's all. My hands are cold.]
  board:
    name: blackboard
    in: hall
    style: Chalked by a teacher.
    closings: Walk. Do not run.
    notices:
      - THINGS THAT MAKE A NOISE. Doors. Spoons. Sneezing. Velcro. Laughing (sorry). Ask Ears if unsure.
      - THINGS THAT DO NOT. Snow falling. The sun. Thinking. Going red. Hair. Please stop asking about hair.
      - text: TODAY'S DINNER. Under it somebody has drawn a question mark, and given it legs.
        when: {not: {flag: meals}}
  chat: {name: hands across the room, style: Quick and blunt.}

topics:
  audience:
    name: the Audience
    aliases: [sick, infected, listeners]
  noise-talk:
    name: noise
    aliases: [quiet, sounds]
  food: {name: food, aliases: [supplies, larder, hunger, rations]}
  leaving: {name: the way out, aliases: [leaving, escape, plan, evacuation, cordon]}
  hum:
    name: the hum
    aliases: [low note]
  making: {name: making things, aliases: [crafting, recipes, tools, materials]}
  cure:
    name: the cure
    aliases: [treatment, recovery]
  fever:
    name: the fever
    aliases: [illness, disease, outbreak]
  whistle-talk:
    name: the whistle
    aliases: [whine, high note]
  pupils:
    name: the children
    aliases: [kids, pupils]

phrases:
  - {verb: wait, pattern: "freeze [and hold my breath]"}
  - {verb: attempt, manner: overhear, pattern: "put|press my ear to|against <target>"}
  - {verb: attempt, manner: salvage, pattern: "unpick|unravel|strip <target:carried>"}
  - {verb: attempt, manner: load, pattern: "put|load|lift|roll <target> on|onto [the] sledge"}
  - {verb: attempt, manner: lay, pattern: "lay|put|leave <target> [down] by|beside|near [the] transformer"}
