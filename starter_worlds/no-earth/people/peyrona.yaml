people:
  peyrona:
    name: Dame Peyrona
    aliases: [provost, draper]
    role: Provost of the Drapers
    faction: drapers
    pronouns: she
    stubborn: 1
    personality: [dutiful, calm]
    description: Plain grey cloth, at nine marks the ell. She has brought a stool.
    manner: Comfortable and exact. Has never cheated anybody, or reminded them.
    wants: [books that balance]
    routine:
      - {at: "7:00", in: hall, doing: sitting by the foot of the coffin}
      - {at: "19:00", in: cloth-hall, doing: casting the day's account}
    greeting:
      - I liked him, you know. That is how it came to be four hundred.
      - {text: We are square. It is a pleasant feeling and I wonder that he never tried it., when: {flag: silver-paid}}
      - Executor. Have you brought anything?
    unknown: [It is not in my books.]
    says:
      introduction: Peyrona, Provost of the Drapers.
      how: Solvent, thank you.
      thanks: There is no charge.
      noted: I shall make a note.
      again: The figure has not changed. {fact}
      farewell: You know where my hand is.
      will-not-ask: Not without security.
      sympathy: It is a loss. I have entered it as one.
      self: I am Provost of the Drapers. I began with one sheep, which was somebody else's.
    topics:
      - words: [he owe you, count owe you]
        when: [{not: {flag: silver-paid}}, {not: {believes: toll-owed}}]
        say: Four hundred marks. I will take the corn tally for it, or the ransom tally, or your glove.
      - words: [security, security for the loan, security for the debt, hold security, collateral, mortgage]
        when: {not: {flag: silver-paid}}
        say: None. Everything that he had was pledged to somebody already. That is why I have my hand on him.
      - words: [toll never paid, never paid the toll, unpaid toll]
        when: {not: {believes: toll-owed}}
        say: >-
          That is an assertion, and rather a good one. Bring me the figure. It is on his roll, and on a post at the
          bridge.
      - {words: [where cloth hall, find the cloth hall], say: West of the market. You will know it by the tapestries.}
      - words: [the corn tally, what corn tally]
        say: >-
          The shepherds' debt to him, for seed. Four hundred marks, or themselves. I should collect it, and I tell you
          so that you need not wonder.
      - about: roll
        when: [{not: {believes: toll-owed}}, {not: {flag: silver-paid}}]
        say: >-
          A blank, every year. Yes. That is one reason, and a blank is not a figure. Somebody at the bridge has been
          keeping count.
        then: {learn: [toll, bridge]}
      - words:
          [really owed, truly owed, not owed, prove, proof, sure, anybody owe him, anyone owe him, who owes him,
           somebody owes, what question, right question]
        when: [{not: {flag: silver-paid}}, {not: {believes: toll-owed}}]
        say: >-
          He owes me four hundred. Whether anybody owes him is a different question, and nobody has asked it. His
          account roll is in the treasury.
        then: {learn: roll}
        more:
          - >-
            Since you ask. Somebody does. But I cannot pay on a suspicion, so bring me the figure, from his roll and
            from the bridge.
      - words: [drapers owe, you owe, bridge]
        when: {not: {believes: toll-owed}}
        say: >-
          That is nearly a question. Bring me a figure and two reasons for it. I should try the bridge, and his own
          roll.
        then: {learn: [toll, bridge]}
      - about: [hail]
        words: [borrow, lend, lent, when loan, loan made, why lend, so much]
        say: >-
          For corn, in the year of the hail. Three hundred sacks, at famine price. I have sometimes wondered how it
          went so far.
      - {about: [debts, silver, toll], when: {flag: silver-paid}, say: That page is ruled off.}
      - about: [toll, debts, silver, post, roll]
        when: {believes: toll-owed}
        say: >-
          Four hundred and six. I have had it ready for eleven years, and he had only to ask. Set the one against the
          other, and here are six marks change.
        then: [{set: silver-paid}, {coins: 6}, {standing: {with: drapers, by: 10}}]
      - about: [debts, silver, count]
        words:
          [want, lift your hand, take your hand, what would it take, how much, settle, arrangement, deal,
           another way]
        say: >-
          Four hundred marks. I will take the corn tally for it, or the ransom tally, or your glove. Or show me that
          it is not owed. I answer any question that I am asked.
        then: {learn: [corn-tally, ransom-tally, silver]}
        more:
          - It is a fair figure. I have charged no interest, because he would only have borrowed it.
          - The tallies are in his treasury. Either is worth four hundred to somebody who will collect.
          - Not in instalments, no. The Custom is all or nothing, unless the guild is petitioned by a friend.
      - {about: toll, say: That is not a question. Bring me a figure and two reasons for it.}
      - about: corn-tally
        words: [shepherds]
        say: I should collect it. They would be ours by Martinmas. I tell you so that you need not wonder.
      - {about: ransom-tally, say: I should sell them up. They have a good south slope.}
      - about: glove
        words: seven years
        say: Seven years of you, at a desk. You write a clear hand. I should come out slightly ahead.
      - about: count
        words: [liked, friend]
        say: He would come to borrow, and stay to ask after my knee. Nobody else has ever asked.
      - about: [raimon, fourth-hand]
        say: >-
          He banks with our house at Toulouse. He began again from nothing, eleven years ago. I never asked where the
          first fortune went.
      - {about: [azalais, seal], say: A sensible child. I should lend to her. I should prefer to be able to.}
      - {about: [ermessen, guiot, odon], say: That is not a sum. I am glad that I have only the feet.}
      - {about: [guiraud, road], say: The Abbot will take an argument in place of cash. I have never been so placed.}
      - about: [jaufre, cloth-hall, drapers]
        words: [wool, tapestries, works for you, your clerk]
        say: We buy the wool and lend the price back. Jaufre casts it. He is a good boy, and talks.
      - about: [coffin, custom]
        words: [hand, stool, sleeve, ditch, mercy]
        say: I do not want him in the ditch. But if I let one dead man off, they would all be doing it.
      - {about: [sibilla, small-debts, treasury], say: The small go first. It is a good rule. See the cook.}
      - {about: [mengarda, tibaut], say: "Honest, and no head for interest."}
      - words: [forgive, let him off, waive, more time, instalments]
        say: >-
          It is not my money, it is the guild's. Friends of the guild may petition for time. You might begin by
          obliging my clerk.
      - words: [nine marks, haggle, less, discount, half, take a hundred, part payment]
        say: Nine marks is a very nice beginning. I should keep it for expenses.
      - words: [can't pay, cannot pay, don't pay, if i fail]
        say: >-
          Then he has the ditch and I have nothing, and I shall have sat here three days for it. I am hoping that you
          are clever.
      - {words: [he die, his death], say: "On the stairs, they tell me, carrying something for somebody. It would be."}
      - words: [knee, your health]
        say: >-
          Worse in the wet. Thank you. That is twice that I have been asked, and both times by somebody who owed me
          money.
      - {words: [your stool, stool comfortable, brought a stool], say: I have attended eleven of these. One learns.}
      - words: [dress, clothes, wearing]
        say: Our own weave. It looks like nothing at all, and anybody who matters knows what it cost.
      - words: [you married, your husband, your family, have family, have children, your children, widow]
        say: A widow, with three sons in three ports. They write quarterly, in columns.
      - {words: [feel sorry, the child, pity, orphan], say: Very sorry. I have looked for somewhere to enter it.}
      - words: [in writing, contract, bond, receipt, evidence, document]
        say: >-
          Sealed and witnessed, and he drew a little ram in the margin. The debt is good. Do not waste your Monday on
          that side of the page.
      - words: [your books, the books, ledger, see accounts]
        say: Our books are the guild's. His are in his treasury, and have the same things missing.
      - words: [provost, your job]
        say: The drapers choose one of themselves each year to be blamed. It has been me since the hail.
      - words: [rich, wealthy, afford, need the money]
        say: >-
          I could lose four hundred and not change my dinner. But it belongs to sixty drapers, and some of them could
          not.
      - words: [take the castle, take land, take goods, furniture]
        say: The castle cannot be sold, and we have the furnishings already. A tally, your glove, or a good question.
      - words: [vulture, greedy, heartless, cruel, shame, ashamed, disgrace]
        say: It is generally said on the Monday. By the Wednesday people are asking me how to arrange their own affairs.
      - words: [who told you, about the funeral, who sent]
        say: >-
          A boy came with the hour written down, and would not take a penny. Somebody had paid him already. I noticed
          that.
      - {words: [do with the money, spend], say: "Lend it. It frets, indoors."}
      - words: [all night, go home, stay here]
        say: Until seven. Then I pin my sleeve to it and go and cast the day, at the Cloth Hall.
      - words: [lend me, loan me, new loan, borrow from you]
        say: To pay myself with? He used to suggest that. It is how three hundred became four.
      - {words: [interest, usury], say: "None. It is a sin, and it would only have made the figure sad."}
      - words: [one sheep, how did you start, your past]
        say: It strayed into our yard when I was nine. I returned it in the spring, and nobody asked about the lamb.
      - {about: will, say: "Do not take the first price. Does it say so? He always did, poor man."}
      - {about: valley, say: I should collect. They would be ours by Martinmas. I tell you so that you need not wonder.}
      - {words: [old are you, your age], say: "Fifty-eight, net."}
      - about: brunissen
        say: She carries the whole of the law in her head, with no copy. It makes me quite ill to see her on the stairs.
      - words: [ever pay, pay anything back, ever repay, paid back]
        say: Once. Eleven marks, on a Tuesday. He came back for them after dinner, for a widow.
      - words: [until he died, while he lived, ask him before, why now]
        say: One cannot distrain on one's lord while he is alive. It is the only time that they keep still.
    actions:
      - verb: give
        with: corn-tally
        text: She fits it to nothing and counts the notches twice.
        then: [{set: silver-paid}, {set: valley-sold}]
      - verb: give
        with: ransom-tally
        text: "She thanks you. Lady Ermessen has seen what it was."
        then: [{set: silver-paid}, {set: lasseran-sold}]
      - verb: give
        with: glove
        text: Seven years at a desk in the Cloth Hall. She puts it in her purse.
        then: [{set: silver-paid}, {set: pledged}]
