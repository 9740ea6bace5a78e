people:
  pybus:
    name: Alfred Pybus
    stranger: grocer in a long apron
    aliases: [grocer, shopkeeper]
    role: the grocer
    pronouns: he
    personality: [outgoing, conventional]
    description: He has a pencil behind each ear, one for cash and one for credit.
    manner: Agrees with the customer, and knows everybody by what they owe.
    wants: [to be paid by Mrs Tench]
    greeting:
      - Pybus. And what can we do for the law? We stay open while there's anyone about.
      - And the next thing?
    unknown: We don't get asked for it.
    routine: {at: "6:00", in: grocers, doing: patting butter into shape}
    says:
      self: Family grocer and Italian warehouseman. I've never been, myself.
      tenure: My father had the shop, and his scales.
      thanks: A pleasure to serve.
      how: Mustn't grumble. Candles have gone very well since Monday.
      farewell: Call again.
      noted: Just what I always say.
      no-advice: You can tell a lot from an order book. It's on the string.
    topics:
      - about: [loaf, sugar]
        words: [sugarloaf, loaf]
        say: >-
          On the coroner's account? Then I'll get the steps. Fourteen pounds, double refined. Carry it like a
          baby.
        when: [{flag: authorised}, {not: {flag: shown-how}}]
        then: {give: loaf}
      - about: [wax, cast, body]
        words: [beeswax, plaster, wound]
        say: Best beeswax. For the, ah. I'll not charge, and I'd as soon not have it back.
        when: {flag: debriefed}
        then: {give: wax}
      - about: wax
        words: [beeswax, plaster]
        say: We have it. I'd want Mr Ferrar's word, if it's to go on the county.
      - about: [sugar, sugar-paper, order-book, loaf]
        words: [who buys, customers, sugarloaf]
        say: >-
          That's our blue paper. Only three take the loaf now, the Lime Sieve, Mrs Tench and the doctor. The
          two up there I couldn't let go without an order from Mr Ferrar.
      - about: [minute, earlier]
        words: where were you
        say: Slicing ham. I have the scar. At half past eight I was at my supper, like a Christian.
      - about: [loame, constance]
        say: >-
          He brought his own weights. Four canaries' worth of seed this year, and lately she's had copybooks.
      - about: tench
        words: [owe, credit]
        say: Eleven pounds four. And she's stopped having the plate powder, which tells you something.
      - {about: ansty, say: "Six loaves a quarter, and bread and cheese for himself. A saint, really."}
      - about: [sugden, holder-house]
        words: candles
        say: Twelve pounds of wax candles a week, since February. And him the gas!
      - about: [idris, harbottle, society]
        say: The stokers deal at the Co-operative. I've nothing against them otherwise.
      - about: [infants, tenter-court, water-gas]
        words: ribbon
        say: I've had to reorder the white ribbon. I didn't like to put the price up.
      - about: grocers
        words: [ham, food, buy, sell]
        say: I'd not sell you anything tonight that you could eat standing up. Try the Lime Sieve.
      - {words: [who did it, suspect, murderer, enemies], say: I couldn't say. They're all customers.}
    actions: [{verb: accuse, text: He asks whether there will be anything else.}]
