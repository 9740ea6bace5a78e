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
    unknown: [We don't get asked for it., "I couldn't tell you, but I could order it."]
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
      - about: [sugar, sugar-paper, order-book]
        words: [who buys, customers, bought one, buy one monday, who bought, blue paper]
        say: That's our blue paper. Only three take the loaf now, the Lime Sieve, Mrs Tench and the doctor.
      - about: [minute, earlier]
        words: where were you
        say: Slicing ham. I have the scar. At half past eight I was at my supper, like a Christian.
      - about: [loame, constance]
        say: >-
          He brought his own weights. Four canaries' worth of seed this year, and lately she's had copybooks.
      - about: tench
        words: [owe, credit]
        say: Eleven pounds four. And she's stopped having the plate powder, which tells you something.
      - about: ansty
        words: [doctor order, so many]
        say: Six loaves a quarter, and bread and cheese for himself. A saint, really.
        more:
          - >-
            The last two went round a week on Friday. It's for the children's syrup. He says it's the only
            part that works.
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
      - about: loaf
        words: [sugarloaf, sugarloaves]
        when: {not: {flag: authorised}}
        say: The two up there I couldn't let go without an order from Mr Ferrar.
      - words: [melt, dissolve, how long last]
        say: >-
          In a damp cellar, a winter. Under a tap I'd give it an hour and a bit, though it would hurt me to
          watch.
      - words: [heavy, weigh, how much loaf, price]
        say: Fourteen pounds, at threepence. You could stand on one. My father did, to reach the others.
      - {words: [close, closing, open late, your hours], say: When the street's empty. I go out and look.}
      - {words: [pencils, pencil], say: Left for cash and right for credit. You'll see which is the shorter.}
      - words: [butter, cheese, tea]
        say: That's spoken for, Holder House. I put a thistle on it and they pay a penny more.
      - {words: [cat, lentils], say: "Gladstone. He's in the lentils, and he won't be moved on it."}
      - words: [gossip, rumours, people saying]
        say: I never repeat. But if you were to name a customer, I might think aloud about the account.
      - words: [deliver, delivery, errand boy]
        say: The Oddy child takes the small things. The doctor carries his own, he won't have her lift it.
      - words: [married, your wife, your family]
        say: Mrs Pybus does the books, upstairs. I've not seen her in daylight since stocktaking.
    actions: [{verb: accuse, text: He asks whether there will be anything else.}]
