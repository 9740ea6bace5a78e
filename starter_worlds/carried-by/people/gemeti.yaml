people:
  gemeti:
    name: Gemeti
    stranger: pale woman with a boathook
    aliases: [keeper]
    role: keeper of the Gardens' tank
    pronouns: she
    faction: gardens
    in: tank
    health: 8
    fights: {role: brawler}
    personality: [dutiful, anxious]
    defeat: {means: spared, text: She fishes you out with the boathook and apologises.}
    description: She has not seen the sun for six years, and her fingertips are always wrinkled.
    manner: Whispers, because of the echo. Gives every figure exactly.
    greeting: [Gemeti. You've come through the wall. There isn't a form for that., Mind the edge. It's very wet.]
    unknown: [I only get the levels.]
    says:
      introduction: Gemeti, keeper.
      how: Damp. I know. I'm sorry.
      will-not-ask: I couldn't. Not on a say-so. If you had something that showed how it is, out there.
      thanks: Please don't tell anyone.
      noted: I'll put it under Evaporation.
      persuade-lost: They're only figures to me. If I could see one.
      self: I read the level, and write it down, and then it's time to read it again.
    actions:
      - verb: give
        with: cord
        text: She feels along it to the one knot, and gives it back, and goes to look at a carp.
        then: [{set: keeper-yields}, {give: cord}]
      - verb: give
        with: sarn-cup
        text: She gives it back. She could not possibly be the one to fill it.
        then: {give: sarn-cup}
    topics:
      - about: [sarn-cup, spout, sarn, retainer, cord, water]
        words: [fill, leave, permission, leave to fill, may I fill, fill the cup, fill one cup]
        say: >-
          One knot. Is that how it's counted, at the other end? I only ever see it arrive. Fill your cup. Above the
          wheel, quickly. I am going to look at a carp.
        needs: [persuade, intimidate]
        shown: cord
        refuse: >-
          Not a drop. It's all entered. I'm sure that it can't be as bad as people say, out there. You would have to
          show me.
        then: {set: keeper-yields}
      - about: [tank, gardens]
        words: [how much, melons, level]
        say: >-
          Nine years and four months, if it never rained again. The melons take a fortieth. The rest is so as to feel
          easy.
      - about: iltani
        say: >-
          She comes down at night and looks at it. She asks me if it's enough. I say yes, and she goes and takes another
          stream.
      - about: [conduit, fall, valve]
        say: >-
          It used to go on to the Cistern. The first steward had it stopped, and then offered the city the use of the
          hole.
      - about: [last-word, marduna, law, mattock]
        say: I don't follow the law. Every so often the masons come and put in a spout.
      - words: [boathook, carp, sun, alone, how long]
        say: Six years. I talk to the carp. The hook is for when a melon falls in.
      - {words: [your family, have family, lonely], say: "My mother thinks that I'm in accounts. I am, really."}
      - words: [steal, just one cup, one cup, nobody would know]
        say: I'd know. It would be a four-millionth of an inch, and I'd lie awake.
