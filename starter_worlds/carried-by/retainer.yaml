# The turn. Once the mattock has a name it is a person, and the Gardens hire it. Only Sarn's own water can outbid them.
topics:
  retainer: {name: the retainer, aliases: [retained, retain, fee, outbid, hired, ushers]}
  water: {name: water, aliases: [thirst, thirsty, drink, drought, rain]}

zones:
  conduit:
    name: the conduit
    aliases: [tunnel, culvert]
    light: dim
    room: cave
    floor: sand
    ambience: ambience.cave
    brief: Good brickwork and a fall of earth.
    description: >-
      It is a relief to be underground. The brickwork is six hundred years old and better than yours. After two hundred
      paces it is stopped by a fall of earth, which has spade marks on it, and did not fall.
    details:
      - Light comes down a shaft as thin as a cord.
      - A white cricket walks over your foot.
      - The air smells of wet stone.
    scenery:
      brickwork, bricks, shaft, cricket: Every hundredth brick has a thumbprint. They were not allowed names either.
      spade marks, marks: Somebody stopped the city's water on purpose, about sixty years ago, and was paid by the day.
    actions:
      - verb: listen
        once: true
        suggest: true
        text: >-
          You lay your ear to the earth, and move along, and lay it again. Low on the left it ticks. There is water
          behind that, and not an arm's length off.
        then: {set: seep-heard}
      - verb: dig
        when: [{flag: seep-heard}, {not: {flag: dug-through}}]
        otherwise: One hole is enough, if it is in the right place. Listen first.
        minutes: 60
        sound: break.stone
        text: For an hour you do what you are good at, and nobody watches. Then the bar goes through.
        then: [{set: dug-through}, {heal: 4}]
    exits:
      north:
        to: tank
        when: {flag: dug-through}
        otherwise: The fall of earth is in the way. Listen for the thin place and then dig.
  tank:
    name: the Gardens' tank
    aliases: [tank, reservoir]
    light: dim
    room: hall
    floor: water
    ambience: ambience.river
    brief: Pillars standing in black water.
    description: >-
      Pillars go away in rows, up to their necks in water. There is more than you have ever seen, and it is not doing
      anything. Thirty-two spouts come through the wall, each with a village's name over it, and below them stands a
      meter.
    details:
      - A carp turns over.
      - Ripples of light walk on the vault.
      - The newest spout runs with a sound that you know.
    scenery:
      pillars, vault, carp, lake: It would last Sarn nine hundred years. The carp have been put in to keep it moving.
      meter, wheel, gauge: >-
        A wheel with cups on it. What has been over the wheel is the Gardens'. What has not is still a stream.
      spouts, names: Tell Ada, Two Figs, Little Mercy. Your grandmother's mother came from the ninth.
    actions: [{verb: [swim, dive, jump, wash], text: "You put in one foot. It seems indecent, and you take it out."}]

things:
  sweetwater-at-ease:
    name: Sweetwater's bowl
    aliases: [bowl, sweetwater, mattock, retainer bowl]
    is: fixed
    description: >-
      Your mattock lies behind it on a blue cushion. Somebody has washed it. It looks like a cousin who has married
      well.
    actions:
      - verb: [take, equip]
        instead: true
        when: {flag: redeemed}
        otherwise: >-
          The fan comes gently down between you. Counsel is engaged, until somebody puts a better fee in that bowl.
      - verb: fill
        when: {flag: vouched}
        otherwise: It must be Sarn's own water, in your grandmother's cup, and she must have sworn to it.
        then: {set: redeemed}
      - verb: [pour, put, empty]
        with: sarn-cup
        instead: true
        when: {flag: vouched}
        otherwise: It must be Sarn's own water, in your grandmother's cup, and she must have sworn to it.
        then: {set: redeemed}
  cord:
    name: Nanaya's cord
    aliases: [cord]
    description: Goat hair. There is one knot left on it, and there have been three for as long as she has let you see.
  sarn-cup:
    name: Nanaya's cup
    aliases: [cup, my cup, grandmother's cup, water, Sarn's water]
    description:
      - Sarn clay. It has a dent for her thumb.
      - {text: It is full. You have never carried anything so heavy., when: {flag: cup-filled}}
    actions:
      - verb: [pour, empty, use]
        when: [{at: armoury}, {flag: vouched}]
        otherwise: >-
          It is for Sweetwater's bowl, when it has been filled at Sarn's spout and your grandmother has sworn to it.
        suggest: true
        then: {set: redeemed}
        instead: true
      - verb: fill
        when: [{at: tank}, {flag: keeper-yields}, {not: {flag: cup-filled}}]
        otherwise: It must be filled once, at Sarn's spout in the Gardens' tank, and with the keeper's leave.
        suggest: true
        sound: splash
        text: You hold it under the spout, above the wheel. It takes no time at all. That is what makes you angry.
        then: {set: cup-filled}
      - verb: consume
        instead: true
        when: {flag: redeemed}
        otherwise: Your whole body votes for it. You are outvoted by sixty people and the goats.
  bar:
    name: bronze bar
    aliases: [bar, mitigation, crowbar]
    is: [metal, lever]
    weapon: 2
    description: It was a spear called Mitigation, until it met Last Word. Dunya thinks that it would like to be useful.
  valve:
    name: great valve
    aliases: [valve, stem, pipe]
    in: sluice
    is: [scenery, metal]
    description:
      - A bronze plate as tall as you are, across the mouth of the old conduit. The air that gets round it is damp.
      - {text: It stands open., when: {flag: valve-open}}
    actions:
      - verb: [turn, open, pry, push, pull, use]
        when: [{has: bar}, {not: {flag: valve-open}}]
        otherwise: It is past hands. It wants a stout bar from the smith and wants it only once.
        suggest: true
        sound: machine.lever
        text: >-
          It will not move, and then somebody leans on the bar beside you, left-handed. It goes round with a groan. When
          you look she is sitting down again with her eyes shut.
        then: [{set: valve-open}, {believe: clue-left}]
        instead: true
  fall:
    name: fall of earth
    aliases: [fall, earth, blockage]
    in: conduit
    is: scenery
    description: Twenty feet thick in most places. A digger would listen for where it is not.
    actions:
      - verb: [dig, pry, break, clear]
        when: [{flag: seep-heard}, {not: {flag: dug-through}}]
        otherwise: One hole is enough, if it is in the right place. Listen first.
        suggest: true
        minutes: 60
        sound: break.stone
        text: >-
          For an hour you do what you are good at, and nobody watches. Then the bar goes through, and a cold breath
          comes out.
        then: [{set: dug-through}, {heal: 4}]
      - verb: listen
        instead: true
        text: Low on the left it ticks. There is water behind that, and not an arm's length off.
        then: {set: seep-heard}
  spout:
    name: Sarn's spout
    aliases: [spout, newest spout]
    in: tank
    is: scenery
    description: The mortar is still pale. It is as thick as your wrist, and they have spelled it wrong.
    actions:
      - verb: consume
        text: You drink until your ribs hurt. It tastes of iron and thyme and being six.
        then: {heal: 6}
        instead: true
      - verb: [break, block, push]
        refuse: That would be a wrong, and then Sarn would be the defendant.

facts:
  tank-full: {text: The Gardens have nine years of water lying idle under the hill., about: [tank, water], weight: 40}

events:
  tank-seen: {when: {at: tank}, then: {believe: tank-full}}
  keeper-beaten: {when: {defeated: gemeti}, then: {set: keeper-yields}}
  redeemed:
    when: {flag: redeemed}
    then:
      - {move: {what: sweetwater-at-ease, to: null}}
      - {move: {what: sarn-cup, to: null}}
      - {give: mattock}
      - tell:
          text: >-
            The Gardens' water goes down the drain, and Sarn's goes in the bowl, and barely covers the bottom. The fan
            stops. Counsel has accepted a prior engagement. The haft is cold from so much fanning, and then it is not.
            Wield it, and ring for Last Word when you are ready.
          sound: stinger.discovery
  bar-lent:
    when: [{flag: cup-lent}, {with: dunya}, {not: {has: bar}}, {not: {flag: valve-open}}]
    then:
      - {give: bar}
      - say:
          who: dunya
          text: >-
            Empty-handed. I heard. Take Mitigation, it will turn any valve that was ever cast. Bring it back, it frets.

bounties:
  nine-years:
    name: Nine years
    giver: tiko
    when: {flag: summoned}
    briefing: >-
      They say that the Gardens are as dry as we are. If anybody ever saw different, I could get a chorus out of it.
    objective: See what the Gardens keep under the hill, and tell Tiko.
    done: {believes: tank-full}
    conclusion: Nine years? With carp in it? Carp, harp, sharp. Oh, that's a tier for you.
    then: {count: cups}
