# The middle of the case. Mr Ferrar has the Blue Minute done again to prove the hour, and it puts out a jet in
# Tenter Court. Then a magistrate has to be brought to sign.
zones:
  number-four:
    name: Number Four
    aliases: [oddy's house, oddys' house]
    floor: stone
    room: small
    light: dim
    ambience: ambience.room
    description:
      - One room, very tidy. A gas bracket is fixed over the cot, where it will do most good.
      - text: >-
          The tap is open and the jet is hissing, unlit. Mrs Oddy has been got to the door. The baby is still
          in the cot, as pink as a rose.
        when: {not: {flag: carried-out}}
    brief: A cot under a gas bracket.
    details:
      - Glass crunches on the flags.
      - Your head has begun to ache.
      - A text on the wall says THOU GOD SEEST ME.
    scenery:
      cot, blanket, text, flags: It was Albert's.
      mrs oddy, mother, mam: Grey, and being sick, which is a good sign.

things:
  loaf:
    name: fourteen-pound loaf
    aliases: [loaf, sugarloaf, sugar loaf]
    description: A cone in blue paper, as high as your knee. It is to go under the governor lever.
    actions:
      - verb: [use, put, drop, stand, prop, wedge]
        instead: true
        text: >-
          You stand it under the lever, where the drip falls, and a sack of coke is laid on top for the dead
          man. You all watch it for seventy minutes. Then it slumps, and every flame in Stannow goes blue for
          the second time. You have the sack off in ten seconds. It was a beautiful demonstration.
        when: [{at: governor-house}, {not: {flag: shown-how}}]
        otherwise: It is for the lever in the governor house.
        suggest: true
        minutes: 70
        sound: machine.lever
        then: {set: shown-how, move: {what: loaf}}
      - {verb: [consume, taste], instead: true, text: It would be like eating a bollard.}

  gas-tap:
    name: gas tap
    aliases: [tap, bracket, jet, gas bracket, gas]
    in: number-four
    is: scenery
    description: Brass, with the Company's compliments.
    actions:
      - verb: [turn, close, use, douse, stop, push]
        instead: true
        text: You turn it off. In the quiet you can hear that somebody very small is still breathing.
        when: {not: {flag: tap-off}}
        otherwise: It is off.
        suggest: true
        then: {set: tap-off}
      - {verb: burn, instead: true, text: Not for anything.}

  baby:
    name: baby
    aliases: [infant, oddy baby]
    in: number-four
    is: scenery
    description: Seven months. She looks wonderfully well.
    actions:
      - verb: [take, pull, carry, rescue, wake, shake, heal, help, save]
        instead: true
        text: >-
          You carry her out to the pump. Dr Ansty is already running into the Court. He does not look in her
          throat or listen to her chest. He shouts for air, and breathes into her mouth for a quarter of an
          hour, until she roars.
        when: [{flag: tap-off}, {not: {flag: carried-out}}]
        otherwise: The room tilts as you stoop. Turn off the gas tap first, or there will be two to carry.
        suggest: true
        minutes: 15
        then: {set: carried-out, move: {what: player, to: tenter-court}}

  minute-book:
    name: directors' minute book
    aliases: [minute book, minutes]
    is: paper
    description: Red calf, with a lock that Mr Tench has left undone.
    text: >-
      February. Mr Loame's letter on the new gas was laid on the table. Resolved, that it lie there. Resolved,
      that the supply to the Chairman's house be cut off, at his request, on account of his grandchildren.
    actions:
      - {verb: read, once: true, suggest: true, then: {believe: sugden-knew, learn: [sugden, holder-house]}}

  magistrates-order:
    name: magistrate's order
    aliases: [order, arrest warrant]
    is: paper
    description: The signature has gone through the paper.
    text: To take the body of Maurice Ansty, physician. J. Sugden, Justice of the Peace.

fronts:
  number-four-gas:
    name: The gas at number four
    when: {flag: shown-how}
    known: true
    impulse: to fill the room
    averted: {flag: carried-out}
    portents:
      - {after: 100 minutes, sign: "Down by the works a child is still shouting, and getting hoarse."}
      - {after: 80 minutes, sign: The shouting from Tenter Court has stopped.}
      - {after: 1 hour}

events:
  the-jet-goes-out:
    when: {flag: shown-how}
    then:
      - {learn: [tenter-court, winnie]}
      - appointment:
          who: winnie
          in: tenter-court
          lasts: 3 hours
          doing: beating on the door of number four
      - tell:
          text: >-
            Somebody is screaming at the works gate. It is the supper girl. Their light went out when yours
            went blue, she says, and it has come on again without a flame, and Mam and the baby are asleep in
            there. Number four, Tenter Court.
          sound: stinger.portent

  the-doctor-knew:
    when: {flag: carried-out}
    then:
      - {move: {what: baby}}
      - {believe: knew-at-once}
      - {learn: [ansty, garrity, infants]}
      - appointment:
          who: ansty
          in: tenter-court
          lasts: 4 hours
          doing: walking a baby up and down in the cold
      - {regard: {who: garrity, trust: 20, why: You went into number four.}}
      - {tell: Nobody had told him that it was gas. Mr Ferrar should hear how his experiment has turned out.}
      - {appointment: {who: ferrar, in: coroners-room, lasts: 3 hours, doing: sitting with his hat still on}}

  the-doctor-goes-up:
    when: {flag: warranted}
    then:
      - {move: {what: ansty, to: field}}
      - {move: {what: doctors-note, to: surgery}}
      - tell: >-
          A maid has been listening at the door, and her sister is the doctor's patient. You had better try
          the surgery at once.

  idris-walks:
    when: {flag: released}
    then:
      - {move: {what: idris, to: tavern}}
      - {learn: mortuary}
      - tell: >-
          Prothero has to turn sideways to get out of the cell. He takes the newspaper with him. The stair
          down to the dead-house is open to you now.

endings:
  twelfth-ribbon:
    title: The Twelfth Ribbon
    when: {doomed: number-four-gas}
    text: >-
      It is put down as bronchitis. Mr Ferrar resigns that week, giving his age as the reason, and the inquest
      on Edmund Loame is taken by a man from Leeds, who is home in time for lunch. You keep the blue paper.
