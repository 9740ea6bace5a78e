people:
  quaye:
    name: Ansel Quaye
    stranger: officer with inky cuffs
    role: the Collector of Customs
    aliases: [collector, officer]
    pronouns: he
    guard: true
    personality: [dutiful, anxious]
    description: He has read all nineteen volumes since Sunday, looking for a way out.
    manner: Cites the paragraph, and hates it.
    routine: [{at: "0:00", in: office, spot: behind the counter, doing: reading the tariff again}]
    greeting:
      - Skipper. I have tried them as Returned Empties and as Diplomatic Mail. I am sorry.
      - No change, I'm afraid.
    unknown: [It is not in the tariff., "I have looked, and there is no heading for that."]
    topics:
      - words: [delay, postpone, extension, more time, stop auction, cancel]
        say: >-
          Paragraph four allows a delay if the auctioneer is dead. I am the auctioneer. I have thought about
          it.
      - words: [legal, illegal, law, slavery, allowed, livestock, tariff]
        say: >-
          They are Livestock, Other, until landed. It was drafted for a circus, and nobody has had the paper
          to amend it.
      - words: [instalments, part payment, cheaper, reduce, waive, credit]
        say: One payment, in full. I tried reading the comma as a decimal point, and the magistrate saw.
      - about: mirren
        words: [screwdriver, berth fail, inspection]
        say: >-
          Berths do fail, at the hinge, if one is unlucky with a screwdriver. I needed one of them able to
          speak. It very nearly killed her, and I dare not try a second.
      - about: [first-cargo, berth-key]
        words: [register, before]
        say: >-
          The first cargo came in at a hundred and ninety and was sold at one fewer. Skippers carried a key in
          those days. That one was never handed in.
        tells: clue-register
      - about: [clean-bill, brandt]
        words: fit
        say: >-
          Dr Brandt must pass them fit, and I must stamp it. After that the bond, the vote and the court are
          all open to you.
      - about: [vote-talk, allotment]
        say: >-
          Any port may claim them by a vote of its people. Ask Tamsin Achterberg, the clerk on Allotment. She
          will want water first.
        then: {learn: [achterberg, drought]}
      - about: sale
        words: [deadline, how long]
        say: >-
          It is lawful, I am sorry to say. Day eleven, at eight. I shall read the catalogue as slowly as I
          can.
      - about: [bond, sleepers, waybill, till]
        words: [options, release]
        say: >-
          Pay the bond here, twelve hundred. Or under paragraph nine any port may claim them by a vote. Or
          prove fraud to the magistrate. Each needs a clean bill from the vet, in the bonded store.
        then: {learn: [achterberg, drought, brandt, vote-talk]}
        more:
          - The bond is quickest, if you are rich. The vote is kindest.
          - Only the court would do anything for those already in the pit.
      - about: [tamar, line, verhoeven]
        say: This is the third time. The same stamp, and the same bidder.
        tells: clue-pattern
      - about: rao
        say: She has been reading over my shoulder since Sunday. Bring her proof and you will see something.
      - about: office
        words: [ink, cuffs, empties, diplomatic]
        say: Returned Empties failed on their being full. Diplomatic Mail needed an ambassador.
      - words: [what should I do, advice, suggest]
        say: Satisfy the vet. Then the bond, the vote or the court, whichever you can reach.
      - words: [your family, have family, married]
        say: A mother, who thinks that I am in tin. I have not written since Sunday.
      - words: [look the other way, bend the rules, forge, lose the paperwork]
        say: >-
          Then the sale is void, and is held again, by somebody from the Line. It is volume six. I did hope.
      - words: [bid myself, can I bid, buy them]
        say: Bidders must show premises to keep them in. There is only one such hole.
    says:
      how: I have not been to bed since volume nine.
      thanks: Please don't. I have done nothing, in triplicate.
      farewell: Safe passage. Anything to declare, declare it.
      self: Collector of Customs, nineteen years. I came out to count tin.
      bribe-lost: I should have to charge duty on it.
    actions:
      - verb: give
        text: He reads it, breathes on the stamp, and brings it down with both hands.
        with: clean-bill
        once: true
        suggest: true
        then: [{set: cleared}, {say: {who: quaye, text: "Cleared. Now pay me twelve hundred,
          or get Allotment's vote, or bring the magistrate a sworn survey log. I do not mind which. I mind
          very much that it is by Thursday."}}, {learn: [vote-talk, survey-log, achterberg]}]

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
      - words: [egg, slippers]
        say: One a week, from my own pocket. It is how I know that it is Monday.
      - words: [what should I do, advice, suggest]
        say: The court does not advise. If it did, it would say to satisfy the vet and then visit the wreck.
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
