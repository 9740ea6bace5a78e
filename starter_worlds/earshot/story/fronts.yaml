fronts:
  # Each pot of porridge sets this back a whole portent, and the third stops it.
  hunger:
    name: The empty bin
    impulse: to make someone small cry out
    known: true
    opposed_by: [pryce, baptiste]
    averted: {flag: {name: meals, at_least: 3}}
    portents:
      - after: 5 hours
        sign: Your hands have begun to shake. It will be hot water for tea again.
        then: {harm: 1}
      - after: 12 hours
        sign: You catch yourself chewing your lanyard.
        then: {harm: 1}
      - after: 13 hours
        sign:
          text: The little ones have stopped arguing. They lie and look at the ceiling.
          in: [hall, kitchen]
      - {after: 12 hours}

  # Noise fills this clock far faster than time does.
  gathering:
    name: The gathering
    impulse: to make the noise stop
    known: true
    opposed_by: kezia
    portents:
      - after: 5 hours
        sign: {text: There are tracks in the snow on the hill. They all point one way., sound: creature.moan}
        then:
          if:
            when: {flag: silenced}
            then:
              announce: >-
                They've gone off the garden wall, but they've not gone home. Every clink brings a few more up
                the hill. Whatever you're doing down there, do it less.
            otherwise:
              announce: >-
                Forty more on the hill since I last looked. The vicar's got as far as the bus stop. Whatever
                you're doing down there, do it less. And they're still all facing the garden wall.
      - after: 9 hours
        sign: {text: A long way off you hear the school railings take a weight., sound: far.creak}
        then:
          announce: >-
            They're at the railings, three deep. The front ones have their faces through. I know some of them.
            One's my dentist. Don't tell the little ones.
      - after: 24 hours
        sign: {text: The wind drops. It has never been so quiet or carried so far., sound: stinger.portent}
      - {after: 20 hours}
    delays: {when: {flag: silenced}, by: 4}

events:
  a-meal:
    when: {has: {thing: porridge, who: pryce}}
    repeat: true
    then:
      - {tell: {text: "He carries it through, and you hear twenty-seven wooden spoons.", sound: consume.eat}}
      - {gain: {thing: porridge, count: -1, who: pryce}}
      - {count: meals}
      - {delay: {front: hunger, by: 6}}
