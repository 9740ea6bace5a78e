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
        words: [register, happened before]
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
        words: [deadline, how long have I, how long until]
        say: >-
          It is lawful, I am sorry to say. Day eleven, at eight. I shall read the catalogue as slowly as I
          can.
      - about: [bond, sleepers, waybill, till]
        words: release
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
      - words: [open the container, opened the container, open the doors]
        say: Refused freight must be inspected. I was expecting yoghurt.
      - words: [refused delivery, who refused, consignee]
        say: >-
          Nobody refused it. There was nobody there to. The regulations treat that as a refusal, and I had to
          use the stamp.
      - words: [what is a clean bill, bill of health, get a clean bill]
        say: >-
          A clean bill is the vet's word that they are fit to land. Dr Brandt writes it, in the bonded store,
          and you give it to me to stamp.
      - words: [bond for, why a bond, why so much, bond back]
        say: >-
          The bond is surety that they will not become a charge on the port. It was set for elephants. It is
          not returned.
      - words: [storage, charges, owe anything, warehouse fees]
        say: >-
          You owe nothing. Storage runs by the day, but it is charged to the goods. They will be told when
          they wake.
      - words: [in trouble, arrest me, liable, my fault]
        say: >-
          You carried a sealed box with correct papers. So did I, in a sense. We are both entirely in order.
      - words: [gets the money, proceeds, who profits]
        say: The proceeds go to the shipper, less costs. The shipper is the Line. So, as a rule, is the buyer.
      - words: [take the container, tow them, move the container, steal them]
        say: >-
          It is under seal until landed or sold. And off my mains the plant would stop in an hour, so please
          do not be brave.
      - words: [Mirren leave, take Mirren, Mirren travel, sample]
        say: >-
          I have entered Miss Dacosta as a trade sample. Samples may be carried to any port, to be shown to
          interested parties.
      - words: [station take, stay here, live here, asylum, refugees]
        say: Weighbridge has no people, in law, only staff. So it cannot vote, and it has air for ninety.
      - words: [superior, your boss, in charge, higher authority, government]
        say: >-
          The Commissioners of Customs, eleven months off. I have written. I expect a printed card in two
          years.
      - words: [resign, quit, refuse to sell, conscience]
        say: Then my deputy would hold the sale, and he reads very fast.
      - words: [loophole, my options, way out, another way, exception]
        say: >-
          Three, and I have had the binding off looking for a fourth. The bond, a port's vote, or fraud proved
          to the magistrate.
      - words: [counts as fraud, prove fraud, fraud]
        say: >-
          Fraud is their knowing beforehand that there was no colony. Being wrong is only commerce. The
          magistrate will tell you what paper she needs.
      - words: [duty, tax, taxes, declare, contraband]
        say: >-
          Ice, greens and pumps go free of duty. It is the only page of the tariff that anybody has thanked me
          for.
      - words: [arrest Verhoeven, arrest him, arrest the factor]
        say: For what? I have been through his papers twice. They are the most beautiful that I ever saw.
      - words: [back room, deputy]
        say: My deputy is in the back room, stamping. I do not ask what.
      - words: [tired, exhausted, get some sleep, been to bed]
        say: I shut my eyes and see the index. I shall sleep on Friday week, one way or the other.
      - words: [circus, elephants]
        say: >-
          A circus was stranded here sixty years ago, and a heading was needed that would cover both the seals
          and the acrobats.
      - words: [nineteen volumes, reading, found anything]
        say: I am on volume fourteen for the second time. There is a hopeful passage about eels.
      - words: [whose side, on my side, do you care, feel about]
        say: Customs has no side. I have been sick twice, in my own time.
      - words: [tin, worked here, where are you from]
        say: Nineteen years. I came out to count tin, and there has never been any.
      - words: [save them, help them, free them]
        say: >-
          There are three ways. Pay the bond of twelve hundred, or have a port vote to take them, or prove
          fraud to the magistrate. Each needs the vet's clean bill first.
      - words: [auction held, where is the auction, where is the sale]
        say: In the bonded store, so that the goods need not be moved. I stand on the gin.
      - words: [pay half, deposit, pay some, down payment]
        say: One payment, in full. I have asked the till, and it has only the one key.
      - words: [else bidding, who is bidding, other bidders, who will buy]
        say: Only the Line. Bidders must show premises to keep them in, and there is only one such hole.
      - words: [on purpose, break her berth, deliberately, did you wake]
        say: I was holding a screwdriver, and thinking about something else, very hard, for twenty minutes.
      - words: [a form, forms, application, paperwork]
        say: >-
          There is a form for everything but this. You may have one for importing a piano, if it would be a
          comfort.
      - words: [marry one, adopt, as crew, hire them]
        say: I tried that in volume three. Livestock cannot be married, adopted or signed on.
      - words: [after I pay, once they're landed, happens after, where will they go]
        say: >-
          They step over the yellow line, and are people, and Customs has no further interest. I shall have,
          privately.
      - words: [how do I pay, where do I pay, cheque, cash]
        say: >-
          In marks, at the brass till, all twelve hundred together. I must have stamped the vet's clean bill
          first.
      - words: [let them go, just release]
        say: If I open that door without paper they are smuggled goods, and forfeit. To the shipper.
      - words: [woman with the egg, woman in slippers]
        say: That is Iphigenia Rao, the magistrate. It is best to wait until she has the top off.
      - words: [other port, which port, any port]
        say: Harriet has nine bunks and Clinker has no food. It would have to be Allotment.
      - words: [last time, previous]
        say: >-
          Last time, and the time before, the Line bid and I brought down the hammer. They are in the pit
          under Clinker.
    says:
      how: I have not been to bed since volume nine.
      thanks: Please don't. I have done nothing, in triplicate.
      farewell: Safe passage. Anything to declare, declare it.
      self: Collector of Customs, nineteen years. I came out to count tin.
      bribe-lost: I should have to charge duty on it.
      noted: I shall enter it under Remarks.
      personal: There is very little, outside office hours.
      comfort: That is kind. I have no heading for it.
      undertaking: I shall keep the stamp inked.
      no-more: That is the end of the paragraph.
    actions:
      - verb: give
        text: He reads it, breathes on the stamp, and brings it down with both hands.
        with: clean-bill
        once: true
        suggest: true
        then: [{set: cleared}, {say: {who: quaye, text: "Cleared. Now pay me twelve hundred,
          or get Allotment's vote, or bring the magistrate a sworn survey log. I do not mind which. I mind
          very much that it is by Thursday."}}, {learn: [vote-talk, survey-log, achterberg]}]
