people:
  deputy:
    name: the Tall Deputy
    aliases: [tall man, tall one, double, legend, deputy]
    role: what people say you are
    pronouns: he
    is: outlaw
    health: 16
    fights: {role: shooter, moves: [aim, strike], courage: fearless, damage: 2}
    defeat: {means: spared, text: He steps over you., then: {end: hearsay}}
    description:
      - Your face, as described by somebody who had it from somebody else, under a white hat.
      - {text: He is seven feet tall., when: {not: {flag: doubt-tall}}}
      - {text: His gun hand is perfectly still., when: {not: {flag: doubt-aim}}}
      - {text: "There are holes in his shirt, and daylight in the holes.", when: {not: {flag: doubt-blood}}}
    manner: Speaks of himself as hearsay, beginning with They say.
    routine: {at: "5:00", in: station-yard, doing: standing before the door, secret: true}
    greeting: [They say I always get there first., They say there's only room for one of us.]
    unknown: They don't say.
    says:
      self: They say I'm the law east of Caliche.
      tenure: They say I came from Texas. Some say Monday.
      thanks: They say I don't need thanking.
      how: They say I never tire.
      farewell: They say I'm never far.
      noted: That's not what they say.
      no-advice: They say you shoot it out with me. Some say there's a piece in the paper.
    topics:
      - about: [retraction, ticket, obituary]
        words: [not real, nobody believes, i am petrasek]
        say: >-
          They say. They say. They don't seem to be saying anything. Is that what it's like? You just stand
          there, and you're it anyway?
        when: [{flag: doubted}, {flag: alive}]
        then: {set: outfaced}
      - about: [retraction, ticket, obituary, warrant]
        words: [not real, nobody believes, i am petrasek]
        say: >-
          That's one town's opinion. They still say I never miss, or that I don't bleed. While one town says
          it, I stand here.
      - {words: [step aside, move, let pass], say: They say nobody gets past me.}
      - words: [hat, want, afraid, lonely, real]
        say: They never said what I want. I've listened and listened.
      - about: [story, deputy]
        say: They say I'm tall, and never miss, and don't bleed. What do they say about you?
      - {about: voight, say: They say I'm hunting him. Nobody ever said I catch him. So I wait here.}
      - about: inez
        say: They say she was an angel. I've seen her, in there, starting. We have a good deal in common.
      - {about: [judge, wire, mott], say: They say I was sorry to hear it.}
    actions:
      - {verb: attack, suggest: true, once: true}
      - {verb: show, with: retraction, suggest: true, once: true}
