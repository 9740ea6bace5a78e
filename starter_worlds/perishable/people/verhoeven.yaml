people:
  verhoeven:
    name: Lucan Verhoeven
    stranger: man with a piece of chalk
    role: the Line's factor
    aliases: [factor]
    pronouns: he
    faction: line
    personality: [calm, harsh]
    description: He wears a fur hat for the cold, and wipes each little window before he looks in.
    wants: [your waybill]
    manner: Reasonable. Speaks of people by the tonne.
    routine: [{at: "0:00", in: bond-store, doing: numbering the berths}]
    greeting:
      - Skipper. A wretched mix-up. Give me the waybill and I'll give you a new tug.
      - The offer stands.
    unknown: [Head office would know., That is not my side of the business.]
    topics:
      - words: [new tug, offer, the deal, what colour]
        say: >-
          Twice the net and half the hours, with a bath. You hand me the waybill, and that is the end of your
          part in it. There is no undoing it, of course.
      - words: [conscience, guilty, sleep at night, ashamed, wrong, slavery, monster]
        say: They will be fed, warm and needed. How many at your canteen can say all three?
      - about: [berth-key, plate]
        words: locked
        say: >-
          A safety feature. The key is at head office, eleven months away, or in my other coat, depending on
          who buys.
      - about: [plant, tank]
        words: cold
        say: It is guaranteed until the sale. Nobody could have foreseen that anyone would want them longer.
      - about: [sleepers, waybill, bond, sale]
        words: [want with them, happen to them]
        say: >-
          Twenty years in our nickel pits, with meals. They did want a fresh start. Give me the waybill and
          it's off your mind.
        more:
          - It is only the cost of waking them, with interest.
          - Nobody else will bid. Nobody else has anywhere to put them.
      - about: tamar
        words: [knew, tickets, poster]
        say: We sold in good faith. The survey ship was lost, you know. On no account go near it.
        then: {learn: wreck}
      - about: [wreck, survey-log, ketch, hob]
        say: Mr Marchetti was unwell, and the ship is unsafe. I initial a great many things.
      - about: [first-cargo, pit, osk]
        say: Very settled. And the skippers did nicely. One of them went into catering.
      - about: line
        say: We move people to where they are wanted. Where they wanted is a separate department.
      - about: [mirren, brandt, quaye, rao]
        say: Well-meaning. It is a great expense to us, the amount of that there is out here.
      - words: [chalk, numbers, lots, families, split families, separate]
        say: Ten to a lot, mixed for weight. Families pine, you know, if they are kept together. They compare.
      - words: [what should I do, advice, suggest]
        say: Give me the waybill, and have a bath.
      - words: [fur hat, your hat]
        say: Rabbit. One is in and out of cold stores all day, in my line.
      - words: [your family, have family, your children]
        say: >-
          Two girls, at school in the inner system. It is astonishing what it costs. One does it all for them.
      - words: [refund, money back, compensation]
        say: The ticket is for carriage, and they have been carried. I do not think that anyone disputes it.
      - words: [fraud, liar, swindle, expose you, sue you]
        say: >-
          That is a word for a magistrate, and she will want it on paper. I should be surprised if there were
          any.
      - words: [who do you work for, your employer]
        say: The Farthing Line. I have never met it, but it has been very good to me.
      - words: [pay you, buy them from you]
        say: They are not mine to sell until Thursday week. After that, I am afraid, they are not for sale.
      - words: [mix-up, mistake, misunderstanding, went wrong]
        say: >-
          A colony was expected, and has not occurred. It is nobody's fault. We have looked into it ourselves.
      - words: [why want the waybill, need the waybill, waybill for]
        say: >-
          Whoever holds the waybill may object. It is a burden, objecting, and I should like to relieve you of
          it.
      - words: [factor, your job]
        say: A factor is the Line, where the Line cannot conveniently be. I receive, I number and I bid.
      - words: [no deal, never give, not for sale, keep the waybill, keep your tug]
        say: Naturally. People like to refuse once. The offer is open until the hammer.
      - words: [catch, strings, trick]
        say: There is none for you. That is the beauty of it. The catch has all been put in one place.
      - words: [they worth, will you bid, their price, how much fetch]
        say: Some six marks a head, with one bidder. They come to a good deal more as nickel.
      - words: [owns the Line, shareholders, your boss, your superior, head office]
        say: >-
          Head office is eleven months away, and belongs to a great many widows. One writes, and by the time
          they answer it has been dealt with.
      - words: [never built, no colony, colony exist, build the colony]
        say: New Tamar is at an early stage. I would not say that it does not exist. It has a letterhead.
      - words: [happens in the pit, nickel pits, conditions, the mine]
        say: >-
          Ten hours on and fourteen off, at a steady warmth. There is no weather. Many farmers find that a
          relief.
      - words: [send them home, send them back, let them go, release them, free them]
        say: Back is five months and four thousand a head. If you have that about you, I shall be delighted.
      - words: [the children, kids]
        say: The children are not sent down until they are twelve. Until then they are charged for board.
      - words: [wiping, windows, teeth]
        say: One likes to see the teeth. It saves disappointment on both sides.
      - words: [time to think, think about it, consider]
        say: Take all ten days. It is the one thing here that I am not paying for.
      - words: [stop you, get away with, beat you, fight you]
        say: Do try. The second skipper tried, and has the nickel run now, and a very nice bath.
      - words: [worked for the Line, how long factor, where are you from]
        say: Twenty-two years. I began in Lost Luggage, and saw the possibilities.
      - words: [your book, notebook, catalogue]
        say: Weight, age and trade. We have a dentist this time, which will be a saving.
      - words: [pay the bond, lend, loan]
        say: The Line pay the bond? Then they would be free, skipper. I don't think that you have followed.
      - words: [the tow, towing fee, my fee, my wages, pays me, owe me]
        say: >-
          Towage is payable on delivery, and you have not delivered. There was nobody to deliver to. I do feel
          for you.
      - words: [these are people, human beings, can't sell]
        say: People, certainly. We should hardly want them otherwise.
      - words: [legal, lawful, allowed, the law]
        say: Entirely. We took great pains over that. We helped with the drafting.
      - words: [done this before, happened before, first time, how many times]
        say: There have been two earlier disappointments. We have been very unlucky with colonies.
      - words: [have to do, need from me, want from me, where do I sign]
        say: >-
          Only give me the waybill. It weighs four grams. People tell me that they feel the difference at
          once.
      - words: [money instead, cash instead, better offer, more money]
        say: Cash looks so like a bribe. A tug is simply a tug.
      - words: [if I pay, raise the money, get the money]
        say: Then they are yours, berths and all, and I wish you joy of getting them open.
      - about: vote-talk
        words: [Allotment takes, Allotment take]
        say: Allotment cannot water the people it has. I follow the level of their lake with great sympathy.
      - about: pilar
        words: [which lot, Mirren's sister]
        say: The elder Miss Dacosta is in a different lot from her sister, naturally.
      - words: [just one, one of them, spare one]
        say: We do not break lots. It leaves an odd number, and they notice.
      - words: [get paid, their wages, after twenty years]
        say: >-
          They are credited daily, and debited for meals and air. After twenty years we go over the figures
          together.
      - words: [threat, threatening]
        say: Good heavens, no. I have only to wait.
      - words: [who is buying, buyer, who will buy, who bids]
        say: The Line expects to bid. One does not like to see them left on the shelf.
      - words: nickel
        say: >-
          Nine thousand tonnes a year, and we could sell twice that. It is only ever hands that we are short
          of.
    actions:
      verb: give
      with: waybill
      text: He folds it in three and asks what colour you would like.
      then: {set: signed-over}
    says:
      how: A little chilled. One suffers for the stock.
      farewell: Think about colours.
      self: I am the Line's factor. Things arrive, and I find them a use.
      insult: People do say that, and then they look at the tug.
      thanks: Not at all. It is all accounted for.
      no-more: I believe that is the whole of our position.
      noted: I shall make a note of that. I make a great many.
      personal: I am a very ordinary man. It is all that the post requires.
      warning: That is thoughtful. We are insured.
      decline: Naturally. People like to refuse once.
      undertaking: I am sure that you mean to.
