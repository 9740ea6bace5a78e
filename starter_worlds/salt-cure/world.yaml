# A ghost story. Every dark zone has one thing to see by lamplight and another to hear without it: see zones.yaml.
# What people wrongly believe is in beliefs.yaml, and the thing in the dark is made of events in story.yaml.
title: The Salt Cure
order: 9
premise: >-
  A sanatorium six hundred feet down a salt mine, where the lamps are put out for the Doctor's rounds. You have come
  to take your sister home.
opening: |-
  Ilka went down for her lungs two winters ago, and wrote every week that Doctor Reuss was a saint. In February she wrote once more, and then not at all.

  It is now October. The cage has been sinking for so long that you have stopped hearing the chain, and have begun to hear the rock, which ticks. You tune pianos, and cannot help noticing that when the cage strikes bottom the echo comes back a little before it should have finished, and then again, more carefully, as if to get it right.
voice: >-
  Hushed and unhurried, in long sentences that end sooner than the breath does. Galicia, 1851. Give sound before sight,
  and in darkness give nothing that an eye would be needed for. Never describe the thing, and never call it a ghost.
banned: [eldritch, unspeakable, nameless dread, blood ran cold, shiver down, inky blackness]
music: dark
money: [candle end, candle ends]
health_name: Nerve
calendar: {time: "19:30", weekday: Friday}
weather: [clear]
pace: calm
stats:
  - {name: Sinew, for: force, about: gates and ropes}
  - {name: Fingertips, for: finesse, about: finding your way without eyes}
  - {name: Ear, for: wits, about: telling one sound from another}
  - {name: Breath, for: charm, about: being believed}

phrases:
  - {verb: attempt, manner: answer, pattern: "answer|reply|respond [to] [her|him|it|voice|the_voice]"}
  - {verb: attempt, manner: recite, pattern: "say|ask|whisper|shout what shall i tell them"}
  - {verb: attempt, manner: recite, pattern: "what shall i tell them"}
  - {verb: attempt, manner: answer, pattern: "is that you [ilka]"}
  - {verb: attempt, manner: answer, pattern: "ilka is that you"}

player:
  name: Varady
  stranger: visitor from above
  description: You still smell of rain. People down here lean toward you without knowing that they do.
  in: shaft-foot
  stats: {Sinew: 0, Fingertips: 0, Ear: 1, Breath: 0}
  coins: 8
  knows_of: [ilka, doctor, rounds, cage]

archetypes:
  concert:
    name: Concert tuner
    about: You can hear a quarter of a comma across a ballroom, and wish that you could stop.
    stats: {Ear: 1, Breath: 1}
  organ:
    name: Organ builder's hand
    about: Years inside unlit instruments, finding the fault by touch.
    stats: {Fingertips: 2}
    gear: wires
  belfry:
    name: Bell hanger
    about: You came to pianos late, from heavier things. Little frightens you at a height, or a depth.
    stats: {Sinew: 2}
    health: 3
    gear: wrench

topics:
  doctor: {name: Doctor Reuss, aliases: [doctor, reuss, the doctor]}
  rounds: {name: Rounds, aliases: [round, the rounds]}
  voice: {name: the voice, aliases: [echo, voices, thing in the dark]}
  whisperers: {name: the Whisperers, aliases: [whispers, whispering, dead miners]}
  discharges: {name: the discharges, aliases: [discharge, cured, cure, going home]}
  daylight: {name: daylight, aliases: [light, sun, darkness, dark, surface, leaving]}
  capping: {name: the capping of the shaft, aliases: [capping, salt office, masons, sunday]}

channels:
  feed:
    name: the speaking tube
    thing: tube
    style: A clerk six hundred feet up, reading out a regulation to a hole.
    never: Show any curiosity about what is below.
    closings: [The Salt Office does not require a reply., This notice has now been read the statutory once.]
  chat: {name: talk between the beds, in: [ward, day-room], style: "Invalids' small talk, with pauses for breath."}

storyteller: {stock: false}
bounties_from: [crimes]

factions:
  patients:
    name: the Patients' Committee
    aliases: [committee, patients]
    about: Thirty invalids who have given up the sun, and cannot afford to have been wrong.
    leader: orlowska
    territory: [ward, day-room, chapel]
    relations: {below: -40}
    goals:
      - id: testimonial
        text: Present the Doctor with a testimonial.
        news: The Patients' Committee has embroidered the Doctor a pair of slippers.
    petitions:
      - for: [study, audience]
        cost: 2
        say: "You may leave a card on his desk. Do not wake him."
        then: {unlock: study-door}
  below:
    name: the Lower Ward
    about: Nine people on the wrong side of a gate, with no voices.
    leader: tessaro
    territory: [refuge, lake]
    resources: 1
    goals:
      - {id: hinge, text: Wear through the gate's hinge with a spoon., turns: 9, cost: 0, secret: true}
