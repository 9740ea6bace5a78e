# The turn. Once the player knows too much, the voice has the engine stopped, and the cage must be wound from below.
topics:
  engine: {name: the engine, aliases: [winding engine, steam engine, brake]}
  answering: {name: the three answers, aliases: [three answers, answering, third answer, three times]}

zones:
  whim-house:
    name: the whim house
    aliases: [whim chamber]
    light: dim
    room: hall
    floor: dirt
    ambience: ambience.cellar
    brief: The great drum and its round track.
    description: >-
      A round chamber, almost filled by a wooden drum on an upright axle. A track has been worn about it, knee deep, by
      three centuries of ponies. The old rope still runs from it to the shaft.
    details:
      - The drum creaks as if about to remember something.
      - Salt patters from the rope.
      - A rat goes once round the track.
    scenery:
      axle, rat: The salt has kept it all as sound as the day that the engine came.
      track: Knee deep, and perfectly round. They never knew that they were not getting anywhere.
      rope: As thick as your arm, and greased last week.
    exits: {down: crossing}
  crossing:
    name: the Seven Mouths
    aliases: [crossing, old workings, workings]
    light: dark
    room: cave
    floor: gravel
    ambience: ambience.cave
    brief: Seven openings all alike.
    description: >-
      Seven passages leave here, all the same size, and the lamp has nothing to choose between them. Six have had people
      go into them. On the roof somebody has drawn, in candle smoke, a snuffed lamp and a thing like a tuning fork.
    details:
      - Seven draughts try your face in turn.
      - A pebble rolls a long way down something.
      - Your breath comes back from the wrong side.
    scenery:
      passages, mouths, openings, passage: Alike as organ pipes. You would know them apart at once if they were sounded.
      drawing, roof, smoke: Put out the light and strike a note. It is perfectly clear, to a tuner.
    actions:
      - verb: listen
        when: {not: {lit: lantern}}
        text: >-
          "This way," says Osip, from six directions. Words are no use here. It wants a plain note, such as a tuning
          fork's.
      - verb: [answer, shout, sing]
        when: {not: {lit: lantern}}
        otherwise: With the lamp burning there is nobody to answer.
        text: Six passages take it from you, tenderly.
        then: {count: answered}
    exits:
      west:
        to: plank
        when: {flag: way-heard}
        otherwise: You try one, and it brings you back. Put out the lantern and strike your tuning fork.
  plank:
    name: the plank
    aliases: [pit, old shaft]
    light: dark
    room: cave
    floor: wood
    ambience: [ambience.cave, ambience.wind]
    brief: One plank over nothing.
    description: >-
      The floor stops. A plank goes on, a good way to the left of where you would have put your foot. On the far side
      hangs a curtain of old felt coats, with a thread of yellow under it.
    details: [Cold air stands up out of the floor., Grit goes over an edge and is not heard of again., The plank ticks.]
    scenery:
      edge, hole, drop, floor: You drop a crumb of salt in, and are still waiting.
      curtain, coats, felt, thread: Forty miners' coats, sewn together. Sound goes into them and stays.
    actions:
      - verb: listen
        when: {not: {lit: lantern}}
        text: >-
          "Straight on," says your mother. "It's quite safe, darling. Straight on." It can only have got that from Ilka,
          talking in her sleep.
    exits:
      west:
        to: shrine
        when: {lit: lantern}
        otherwise: Your foot goes out, and there is nothing under it. Ears have brought you this far. This wants a lamp.
  shrine:
    name: the lamp room
    aliases: [shrine]
    light: dim
    room: small
    floor: carpet
    ambience: ambience.room
    brief: Felt walls and one flame.
    description: >-
      It is hung all round with felt, and is the first place below where your voice has simply stopped when you did.
      Three hundred miners' lamps stand on shelves. One burns, before a small black saint.
    details: [The flame stands perfectly still., Nothing repeats., You can hear your own eyelids.]
    scenery:
      lamps, shelves, flame: Each has a number. He polishes them in order, and then begins again.
      saint, felt, walls, barbara: >-
        Saint Barbara, in coal, with a finger to her lips. She is down to her last inch of candle.
    actions:
      - verb: [pray, rest]
        minutes: 10
        text: You say it aloud, for the pleasure of not hearing it again.
        then: {heal: 4}
        instead: true

things:
  whim:
    name: horse whim
    aliases: [whim, drum, gin, socket, square hole, hole]
    in: whim-house
    is: [scenery, wood]
    description:
      - It wound the cage before there was an engine, and a pony could work it still.
      - {text: There is a square hole where the king pin should be., when: {not: {flag: pin-fitted}}}
    actions:
      - verb: [fix, repair, use]
        when: [{has: king-pin}, {not: {flag: pin-fitted}}]
        otherwise: It wants its king pin and then a pony.
        then: {set: pin-fitted}
        instead: true
      - verb: [push, turn, pull]
        refuse: It is a pony's work. You move it about as far as a minute hand.
  king-pin:
    name: king pin
    aliases: [pin, iron pin]
    in: hryts
    is: metal
    description: A foot of square iron with a century of wax on one end. It fits the whim.
    actions:
      - verb: [fit, insert, use]
        when: {at: whim-house}
        otherwise: It belongs in the whim behind the stable.
        suggest: true
        then: {set: pin-fitted}
        instead: true
  register:
    name: register of inmates
    aliases: [register, ward book, list]
    in: walburga
    is: paper
    description: >-
      Thirty-nine names in a convent hand, nine of them with a flower beside. It could be read up the speaking tube.
    text: Orlowska, Zeisl, Dobrai, Tessaro, Varady, and so on down to Feliks, no surname, aged four on admission.
    actions:
      - verb: [read, recite, use]
        when: [{at: shaft-foot}, {flag: engine-drawn}, {not: {flag: top-warned}}]
        suggest: true
        text: >-
          You read it up the tube. At the ninth name the clerk says that he has heard nothing like this from below
          before. At Feliks he stops eating his apple. "The engine has been sold," he says. "But I could leave the brake
          off. I could be careless with some planks."
        then: {set: top-warned}
        instead: true
  trunk-key:
    name: little gilt key
    aliases: [gilt key, trunk key]
    in: orlowska
    is: metal
    description: It has been worn next to the skin for four years.
  crested-trunk:
    name: crested trunk
    aliases: [countess's trunk, crest, black trunk]
    in: box-room
    is: [fixed, container]
    open: false
    lock: {key: trunk-key, difficulty: null}
    description: Black, with a coronet. It is corded for posting and addressed to a bride, and has never been sent.
  musical-box:
    name: musical box
    aliases: [music box, box]
    in: crested-trunk
    is: wood
    description:
      - Geneva work. It plays twelve airs, and runs all night on one winding. None has ever been heard below.
      - text: The comb is furred with salt and three teeth are flat. You could tune it.
        when: {not: {flag: box-mended}}
    actions:
      - verb: [tune, fix, repair, clean]
        when: {not: {flag: box-mended}}
        otherwise: It is in perfect tune.
        suggest: true
        minutes: 20
        text: >-
          You do it under your coat, with your thumb on the comb, so that not a note gets out. It is the best work that
          you have ever done.
        then: {set: box-mended}
      - verb: [wind, play, use, open]
        when: [{flag: box-mended}, {at: dome}, {not: {lit: lantern}}, {flag: engine-drawn}]
        otherwise: >-
          It will only be new once. It must be tuned, and played in the dome with your lantern out, when the pony is
          wanted.
        suggest: true
        sound: stinger.discovery
        text: >-
          You set it on the railing and let go the catch. A waltz begins, very small. And from the ward, the gallery and
          the stable you feel it coming, like water to a drain, until the whole dark is bent over one little box, trying
          the first bar.
        then: [{set: lured}, {move: {what: musical-box, to: null}}]
        instead: true

bounties:
  by-hand:
    name: The old way up
    giver: osip
    when: {flag: engine-drawn}
    report: false
    briefing: >-
      There's the old whim behind the stable, and there's the pony. But it wants its pin, and the brake off at the top,
      and she won't walk while that thing's calling her. Three jobs. Ask me about any.
    on_accept: {learn: [whim, whim-house, king-pin, hryts, crossing, register]}
    stages:
      - objective: Find the lampman, below the whim house, and ask for the king pin.
        done: {any: [{visited: shrine}, {flag: pin-fitted}]}
        lead: At the Seven Mouths, put out the lantern and strike the tuning fork. Light it again for the plank.
      - objective: Give the lampman the cook's Easter taper.
        done: {flag: saint-lit}
        lead: The cook will give anything for a jug of sweet water.
      - {objective: Fit the king pin in the whim., at: whim-house, done: {flag: pin-fitted}}
      - objective: Get the register from Sister Walburga, and read it at the speaking tube.
        done: {flag: top-warned}
        lead: The Sister would give it up if she were shown the Doctor's spectacles.
      - objective: Find something that the voice has never heard. Ask the Countess about music.
        done: {any: [{has: musical-box}, {flag: lured}]}
        lead: The Countess has a key, and a trunk in the box room. She would have to be shown the Doctor's spectacles.
      - objective: Tune the musical box, and play it in the dome with your lantern out.
        at: dome
        done: {flag: lured}
    objective: Ask Osip about the pony.
    done: {flag: cage-ready}

events:
  engine-drawn:
    when: {any: [{believes: only-repeats}, {believes: they-live}, {believes: last-words}]}
    then:
      - {set: engine-drawn}
      - {learn: engine}
      - tell:
          text: >-
            It knows that you know. A long way off, at the shaft foot, Osip's voice calls up the speaking tube, very
            hearty, as he did on the day that the mine closed. "All out below! Draw your fire!" And a throb that you had
            taken for your own heart slows down, and stops. That was the winding engine. You had better see Osip.
          sound: stinger.portent
  pin-fitted:
    when: {flag: pin-fitted}
    then:
      - {move: {what: king-pin, to: null}}
      - tell:
          text: The pin drops home, and the whole drum shifts on its axle like a sleeper spoken to.
          sound: far.creak
  only-the-pony:
    when: [{flag: pin-fitted}, {flag: top-warned}, {flag: lured}]
    then: {tell: "The pin is in, the brake is off and the dark is busy. It remains to ask Osip about the pony."}
