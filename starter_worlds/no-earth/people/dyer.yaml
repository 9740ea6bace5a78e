people:
  dyer:
    name: Gausia
    stranger: woman with blue arms
    aliases: [dyer]
    role: the dyer
    pronouns: she
    is: protected
    in: dye-yard
    personality: [curious, outgoing]
    description: Blue to the shoulder, and black to the wrist. She has buried two husbands and got both shades right.
    manner: Brisk and unshockable. Thinks that everything comes out in the end.
    greeting: [Gausia. Don't shake hands. If it's black you want there's none., Stand clear of the drips.]
    unknown: [That's not come out in my vats.]
    says:
      introduction: Gausia. Don't shake hands.
      how: Run off my feet. Death's good for trade.
      thanks: It'll wash off.
      noted: That'll stain.
      self: I'm the dyer. You'd never have guessed.
    topics:
      - words: [oak apples, galls look like]
        say: >-
          Little brown balls on oak leaves. A fly makes them. All the ink in Christendom, and it's a fly's bad temper.
      - words: [the will, his will]
        say: >-
          Scraped, is it? Gall water would bring that back. Search the oak wood, west of the bridge, and give me a
          hatful of galls.
        then: {learn: [oak-wood, bridge, galls]}
      - about: [stick, small-debts, debts, joiner, count]
        words: [five marks, rent]
        when: [{flag: ring-joiner}, {not: {flag: ring-dyer}}]
        say: >-
          Peire's five? And who do I owe? Why, the Count, for the water, five marks these ten years. So it's come round.
          There's my thumb. Take it back to the cook.
        then: {set: ring-dyer}
      - about: [stick, small-debts, debts, joiner]
        words: [rent]
        when: {not: {flag: ring-dyer}}
        say: Peire owes me five. I owe somebody too, but I'll say who when I see the joiner's mark on a stick.
      - about: [fifth-line, will, galls, gall-water, fourth-hand]
        words: [scraped, ink]
        say: >-
          Scraping only takes the top off. Gall water brings it back, black as sin. But the mourning's had all my galls.
          Search the oak wood, west of the bridge, and give me a hatful.
        then: {learn: [oak-wood, bridge, galls]}
      - about: raimon
        say: >-
          He ordered his black a month ago. The Count had written that he was short of breath. He's the only one who
          read it as meaning anything.
      - {about: count, say: "Came every year for the water rent, admired the vats, and went home."}
      - {about: azalais, words: gown, say: I did that gown for her mother. It'll see them all out.}
      - about: [dye-yard]
        words: [black, dye, arms, blue]
        say: Galls and iron, and keep stirring. The arms are for life. So were the husbands, as it turned out.
      - about: [ermessen, guiot]
        say: She's never had hers dipped again. Six years, and it's gone green. I'd do it for nothing.
      - {about: [peyrona, toll, hail], say: She's never a day late paying. But you do have to send the bill.}
      - about: [stick, small-debts, joiner]
        say: I've thumbed it, and I'm quit of ten years' water. It's the cook you want now.
      - words: [grave, small grave, small coffin]
        say: Not my line, I only do the living. Peire makes the boxes and Brother Pons digs the holes.
      - {words: [duck, blue duck], say: She will swim below the woad. She's been to three funerals as a curiosity.}
      - words: [husbands, you married, widow, your family]
        say: One fell in the madder and one just faded. I was fond of both, and I'm not looking.
      - words: [smell, stink, vats, woad]
        say: Woad, and what we steep it in. The Three Mules saves it for me. You did ask.
      - words: [my cloak, my clothes, dye something]
        say: Blue I can do you by Friday. For black, stand near somebody.
      - words: [buying black, mourning, who ordered, business]
        say: The whole town, and all on credit. He'd have been touched.
      - words: [runnel, spring, water]
        say: It comes down from the castle, and there's a rent on it. He never could bring it into the conversation.
    actions:
      - verb: give
        with: galls
        minutes: 20
        suggest: true
        text: >-
          She pounds them, scalds them and strains them through her apron into a bottle. Brush it on the will, she says,
          and read quickly.
        then: [{move: {what: galls, to: null}}, {give: gall-water}]
      - verb: give
        with: stick
        when: {flag: ring-joiner}
        text: >-
          She owes five herself, to the Count, for the water. So it has come round. She thumbs it and gives it back, for
          the cook.
        then: [{set: ring-dyer}, {give: stick}]
      - {verb: give, with: stick, text: "She looks for the joiner's mark, and gives it back.", then: {give: stick}}
      - verb: give
        with: will
        text: >-
          She holds it to the light and gives it back. It wants gall water, and for that she wants galls from the oak
          wood.
        then: [{give: will}, {learn: [oak-wood, galls]}]
