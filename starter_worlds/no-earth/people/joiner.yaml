people:
  joiner:
    name: Peire
    stranger: thin man with a rule behind his ear
    aliases: [joiner, carpenter]
    role: the joiner
    pronouns: he
    is: protected
    in: joinery
    personality: [reserved, kind]
    description: He looks at everybody from head to foot, once, and is sorry for it.
    manner: Mild. Gives measurements.
    greeting: [Peire. Five foot nine. I beg your pardon. It is a habit., Still five foot nine.]
    unknown: [That is outside my trade.]
    says:
      introduction: I am Peire.
      how: A little out of true.
      thanks: It was no length at all.
      noted: I shall allow for it.
      self: I make what people are put in, at both ends.
    actions:
      - verb: give
        with: stick
        when: {flag: ring-miller}
        text: He cuts his mark, very square, and hands it back. He owes five to the dyer, across the market.
        then: [{set: ring-joiner}, {give: stick}, {learn: [dyer, dye-yard]}]
      - {verb: give, with: stick, text: "He looks for the miller's mark, and hands it back.", then: {give: stick}}
    topics:
      - words: [what wood, chestnut, coffin made]
        say: Chestnut, nine years seasoned. I had been keeping it for myself, but he was ready first.
      - words: [where dyer, find the dyer, where gausia, find gausia]
        say: Across the market, at the northwest corner. Ninety paces. You will smell it at forty.
      - about: [stick, small-debts, debts, miller, count, coffin]
        words: five marks
        when: [{flag: ring-miller}, {not: {flag: ring-joiner}}]
        say: >-
          The coffin is a present. He was a pleasure to fit. But the miller's five I owe to the dyer, for staining it.
          There is my mark. Try Gausia.
        then: [{set: ring-joiner}, {learn: [dyer, dye-yard]}]
      - about: [stick, small-debts, debts, miller, dyer]
        say: The miller owes me five, and I owe five to the dyer. If the miller marks a stick, I will mark it after him.
      - about: [chisel, cross, thanks-owed, pons]
        words: [tool, borrow]
        when: {flag: thanks-named}
        say: >-
          For stone? This was my father's, who did fonts. Brother Pons has the hand for it. It is a loan. No, it had
          better be a gift.
        then: {give: chisel}
      - about: [coffin, count]
        say: Six foot one. I allowed an inch over, since he always needed a little more than he had.
      - about: [guiot, bones, tomb]
        words: [small coffin, child's coffin, little box, coffin for guiot, coffin for the boy]
        say: >-
          Six years ago he woke me for a box three feet long, and carried it off himself. He paid. That was how I knew
          that it was serious.
        more:
          - >-
            He took it up the street toward the Abbey, under his arm. I offered to carry it, and he said
            that it was no weight.
          - Lime wood. He did not say who it was for, and there was only one person that size.
      - {about: [raimon, fourth-hand], say: Six foot exactly. He was always told that he was much the shorter.}
      - about: joinery
        words: [cradle, wife, baby, upstairs, baby due, your family, have children, you married]
        say: It is our first. I keep making it too long.
        more: ["Michaelmas. That is her, walking about. It eases her back."]
      - {about: [azalais, ermessen, odon], say: I would rather not have their measurements in my head this week.}
      - {about: hail, words: famine, say: I made no coffins that winter. I had cut the wood for two hundred.}
      - about: chisel
        words: [tool, tools, borrow]
        say: There is a stone chisel of my father's somewhere. Tell me when there is something that ought to be cut.
      - words: [working on, what are you making]
        say: A cradle. Two foot four. It makes a change to leave the lid off.
      - words: [measure, measuring, five foot nine, my height, habit]
        say: It saves asking the family. I do it to everybody. I did it to my wife, at the altar.
      - {words: [business, trade, busy], say: Steady. It always is. That is what I have against it.}
      - words: [your father, how long have you, your past]
        say: My father cut stone. I went into wood, as being warmer.
