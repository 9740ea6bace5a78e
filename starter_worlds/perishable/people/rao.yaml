people:
  rao:
    name: Iphigenia Rao
    stranger: magistrate in slippers
    role: the circuit magistrate
    aliases: [magistrate, judge]
    pronouns: she
    voice: old
    stubborn: 2
    personality: [dutiful, reserved]
    description: The only law for nine hundred million kilometres. She is eating an egg.
    manner: Exact, and very quiet when angry.
    routine: [{at: "0:00", in: office, spot: at the far end, doing: peeling an egg}]
    greeting:
      - I know what you want, and I cannot do it on feeling.
      - Have you brought me paper?
    unknown: [That is not before me., I have heard no evidence on the point.]
    topics:
      - words: [where log, find log, who has log]
        say: >-
          It was aboard the Due Diligence, off the night side. The Line tells me that it was lost. The
          surveyor, Hob Marchetti, is on Cold Harriet and tells everyone otherwise.
        then: {learn: [wreck, hob, survey-log]}
      - words: [security, costs, five hundred, 500]
        say: >-
          It is held against the Line's costs, should you lose. I did not make the rule. I have been reading
          about the man who did.
      - words: [delay, postpone, injunction, stop auction, legal, law, justice]
        say: >-
          It is perfectly legal. That is what I have against it. I can stay a sale for fraud, and for nothing
          else.
      - about: [hob, wreck, ketch]
        words: [witness, swear, sworn]
        say: A log is a brick until somebody swears to it. Show it to Mr Marchetti, on Cold Harriet.
        then: {learn: hob}
      - about: [sleepers, tamar, line, bond, survey-log, sale]
        words: [evidence, proof, fraud, sue, court]
        say: >-
          If the Line knew that there was no colony, they are not freight but evidence. Bring me the survey
          log from the wreck on the night side, sworn to by its surveyor, and five hundred marks' security.
          Customs must have cleared them first.
        then: {learn: [survey-log, hob, wreck]}
        again: The log from the wreck, Hob Marchetti's oath, the vet's clean bill, and five hundred marks.
        more:
          - It is the date that matters. I must see that they knew before they sold.
          - If it is proved, I can reopen the two earlier sales as well.
      - about: [first-cargo, pit, weil]
        say: I signed both sales. Give me grounds, and I shall unsign them.
      - about: verhoeven
        say: He sends me a ham every year. I have them all, as exhibits.
      - about: [quaye, mirren]
        say: I understand that a berth failed. I was looking at my egg.
      - about: [brandt, clean-bill, vote-talk]
        say: That is for Mr Quaye. It is the only part of this that he will enjoy.
      - words: egg
        say: One egg a week, from my own pocket. It is how I know that it is Monday.
      - words: [what should I do, advice, suggest]
        say: The court does not advise. If it did, it would say to satisfy the vet and then visit the wreck.
      - words: [kind of paper, what paper, what documents, need from me]
        say: >-
          The survey log of New Tamar, from the wreck on the night side, sworn to by Hob Marchetti. With that,
          a stamped clean bill and five hundred marks, I can sit.
      - words: [aren't they people, they are people]
        say: >-
          They will be people the moment that they are landed. Until then I may no more hear them than I may
          hear a cheese.
      - words: [appeal, higher court, overrule]
        say: >-
          An appeal lies to the inner system, and takes two years. You would win, and they would have eighteen
          to go.
      - words: [Mirren testify, Mirren witness, her testimony, her word]
        say: Freight cannot be sworn. And she knows only that she was lied to, not that they knew it.
      - about: waybill
        words: waybill proof
        say: >-
          The waybill proves that there is no such address. I need to see that they knew it when they sold the
          tickets.
      - words: [five hundred back, money back, refunded]
        say: Win, and you have it back, with the Line's compliments. I shall insist on the compliments.
      - words: [trial, hearing, would I win]
        say: A morning. I have had the judgment written for six years, with a gap for the evidence.
      - words: [lawyer, advocate, solicitor, counsel]
        say: There is one lawyer in the rings, and the Line retains him to stay at home. You will do.
      - words: [warrant, subpoena, search the wreck, salvage]
        say: >-
          The Line has sworn that the ship is lost. One needs no warrant to take a thing from a place that
          does not exist.
      - words: [why sign, signed the sales, regret, guilty]
        say: >-
          The papers were in order. I read them four times, and then I signed, and I have not enjoyed an egg
          since.
      - words: [have family, your family, married, children]
        say: I had a husband, who found the circuit quiet. He writes at New Year, and I file it.
      - words: [ham, hams, bribe]
        say: >-
          Six hams, from Mr Verhoeven, each labelled and dated. The evidence cupboard is the envy of the
          station.
      - words: [green cloth, cloth]
        say: When the cloth is on, this is a court. When it is off I may have opinions, and so I keep it near.
      - words: [change the law, bad law, unjust, make an exception]
        say: >-
          If I bend it for you on Monday, Mr Verhoeven will bring me something to bend on Tuesday. He has more
          things than you.
      - words: [spider plant, remand]
        say: It came in without papers. I adjourn the case whenever it flowers.
      - words: [on feeling, whose side, do you care, your opinion]
        say: I have a great deal of feeling. It is not admissible.
      - words: [rights, human beings, citizens]
        say: >-
          Livestock has a right to water and to not being overcrowded. I have checked, and the Line has been
          scrupulous.
      - words: [don't have five hundred, can't afford, waive]
        say: Then haul for it. I may not lend it to you. I have looked that up, and so has Mr Quaye.
      - words: [where is the wreck, find the wreck]
        say: >-
          Off the night side, half way from Cold Harriet to Allotment. It has a beacon, which is unusual in a
          thing that is lost.
      - words: [if I win, punished, prison]
        say: >-
          The Line must build what it sold, and the pit is opened. Mr Verhoeven will have his hams returned,
          one at a time.
      - words: [worth it, best way, why court]
        say: >-
          The bond or the vote would save two hundred and six. Only a judgment reaches the four hundred
          already in the pit.
      - words: [statement, affidavit, oath]
        say: >-
          Show Mr Marchetti the log, and let him sign it before two witnesses. Ice cutters will do, if awake.
      - words: slippers
        say: >-
          Nobody sees the feet of the law. I have been sitting for thirty years, and intend to be comfortable.
    actions:
      - verb: show
        text: She reads it through, and puts the green cloth on the counter.
        with: survey-log
        when: [{flag: cleared}, {flag: log-sworn}, {coins: 500}]
        otherwise: >-
          She reads it, and goes white. But a suit needs Hob Marchetti to have seen it and sworn, the vet's
          clean bill stamped, and five hundred marks' security.
        suggest: true
        then: {coins: -500, set: suit-filed}
      - verb: give
        text: She reads it through, and puts the green cloth on the counter.
        with: survey-log
        instead: true
        when: [{flag: cleared}, {flag: log-sworn}, {coins: 500}]
        otherwise: >-
          She reads it, and goes white. But a suit needs Hob Marchetti to have seen it and sworn, the vet's
          clean bill stamped, and five hundred marks' security.
        then: {coins: -500, set: suit-filed}
    says:
      how: I am as the law requires.
      thanks: The court does not accept thanks.
      farewell: You may stand down.
      self: I have been the circuit magistrate for thirty years. The circuit is this counter.
      insult: That is four marks. I shall remit it, once.
      noted: That is hearsay, but I have heard it.
      personal: The bench has no private life. It has an egg.
      no-more: I have ruled on that.
      depends: I can, if you bring me proof of fraud. Ask me what evidence I need.
      undertaking: The court will believe it when it is filed.
