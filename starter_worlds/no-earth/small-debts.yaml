# The first day's work. Four tradespeople owe one another in a ring, and one stick carried round it pays them all.
topics:
  small-debts: {name: the small debts, aliases: [small debts, small folk, tradesmen, five marks, ring]}

things:
  treasury-key:
    name: treasury key
    aliases: [key]
    is: metal
    description: It smells of onion.
  stick:
    name: hazel stick
    aliases: [stick, hazel, cook's tally]
    is: wood
    description:
      - Five notches, for five marks. Whoever is owed by the last to mark it may take it as paid.
      - {text: The miller has marked it., when: {flag: ring-miller}}
      - {text: So has the joiner., when: {flag: ring-joiner}}
      - {text: "So has the dyer, with a blue thumb.", when: {flag: ring-dyer}}

bounties:
  the-ring:
    name: Five marks
    giver: sibilla
    report: false
    briefing: >-
      The mill's through the market and east of the bridge. If he won't have the stick, ask who he owes, and go on until
      you find somebody who will.
    on_accept: [{give: stick}, {set: ring-begun}, {learn: [miller, mill, bridge]}]
    stages:
      - {objective: "Show the hazel stick to the miller, east of the bridge.", at: mill, done: {flag: ring-miller}}
      - {objective: "Show the stick to the joiner, off the market.", at: joinery, done: {flag: ring-joiner}}
      - {objective: "Show the stick to the dyer, off the market.", at: dye-yard, done: {flag: ring-dyer}}
    objective: Bring the stick back to the cook.
    done: {flag: small-paid}

people:
  sibilla:
    name: Na Sibilla
    stranger: cook with a key round her neck
    aliases: [cook, sibilla]
    role: the castle cook
    faction: household
    pronouns: she
    in: kitchen
    personality: [outgoing, dutiful]
    description: She has fed forty men since Easter on what other cooks throw at dogs, and has lost flesh doing it.
    manner: Scolds while she feeds. Measures everything in dinners.
    greeting: [Sibilla. If you've come for the key you've come about my five marks., Mind the cat. It's not ours.]
    unknown: [I'm in here from Prime to Compline. Nobody tells me., That never came through my kitchen.]
    says:
      introduction: Sibilla, and mind the oven.
      how: Hot.
      thanks: Thank me with a ham.
      noted: Well, it won't make soup.
      farewell: Shut the door, the heat's not paid for.
      accept: Off you go, then, while it's light.
      self: I'm the cook. It's more of a title, lately.
    topics:
      - about: [stick, small-debts, debts, count, treasury-key, treasury]
        when: [{flag: ring-dyer}, {not: {flag: small-paid}}]
        say: >-
          Round the whole town and back to him? Then nobody owes anybody, and I've been cross since Sunday for nothing.
          Here's your key.
        then: [{set: small-paid}, {give: treasury-key}, {move: {what: stick, to: null}}]
      - about: [small-debts, debts, count, treasury-key, treasury, treasury-door, stick, feast]
        words: pay you
        when: {not: {flag: small-paid}}
        say: >-
          Five marks, for the feast, and the key stays on my neck till then. Not from your purse, the Custom says it
          must be his. I owe five to the miller. Show him this stick.
        then: [{give: stick}, {set: ring-begun}, {learn: [miller, mill, bridge]}]
        more:
          - The mill's through the market and east of the bridge.
          - Because if I let it go I'm the only one in Orrac who isn't owed anything, and who'd talk to me?
          - An executor's own money is no good. Ask Brunissen, she'll give you the article.
      - about: [small-debts, debts, treasury-key, stick]
        say: We're quits. I don't like it. I'd nothing else to think about at night.
      - about: [flour, loaf, thanks-owed]
        words: bake
        when: {flag: thanks-named}
        say: Bring me flour from that same corn and I'll bake it. The shepherds kept the seed.
      - about: [raimon, fourth-hand]
        say: He used to eat down here, when the hall forgot to lay for him. Never complained. Counted the spoons for me.
      - about: count
        words: [die, death]
        say: It was his heart, on the stairs, on Sunday. He was carrying his own dinner down to somebody.
      - about: azalais
        say: She leaves half of everything, and says that we are not hungry. I know whose plate it's meant for.
      - {about: [guiot, ermessen], say: He liked the skin off the milk. I'd saved it that morning.}
      - {about: [miller, joiner, dyer], say: "Honest, all three, and none of them has seen a coin since Lent."}
      - about: hail
        words: famine
        say: We ate the seed, and then the dogs' meal. Then one morning there were mules all down the pass.
      - about: [feast, kitchen]
        words: [food, hungry, eat, onion, oven, cook]
        say: There's an onion. The feast is for after, and I've counted it.
      - {about: [peyrona, guiraud, odon, brunissen], say: Great folk. They all take mustard.}
    actions:
      - verb: give
        with: flour
        minutes: 60
        suggest: true
        text: >-
          She sniffs it, and has her sleeves up before you can explain. It is an hour's work, and comes out the colour
          of a fox.
        then: [{move: {what: flour, to: null}}, {give: loaf}, {set: baked}]
      - verb: give
        with: stick
        when: {flag: ring-dyer}
        text: >-
          She counts the marks on it. It has been round the whole town and come back to him, so nobody owes anybody. She
          pulls the treasury key off over her head.
        then: [{set: small-paid}, {give: treasury-key}]
      - {verb: give, with: stick, text: She gives it back. It has not been round yet., then: {give: stick}}
      - {verb: give, with: barley, text: "She gives it back. She is a cook, not a millstone.", then: {give: barley}}

  miller:
    name: Arnaut
    stranger: floury man with one hand cupped to his ear
    aliases: [miller]
    role: the miller
    pronouns: he
    in: mill
    personality: [outgoing, careless]
    description: White to the eyelashes. He has not heard a quiet word in thirty years and does not believe in them.
    manner: Shouts, amiably.
    greeting: ["Arnaut! Speak up! Is it grinding or grief?", Back again! Mind the belt!]
    unknown: [Never heard it! But then I wouldn't!]
    says:
      introduction: Arnaut!
      how: Dusty!
      thanks: What? Oh! Not at all!
      noted: Is it! Well!
      self: Miller! Like my father! He was deaf too!
    topics:
      - about: [stick, small-debts, debts, sibilla, count]
        words: five marks
        when: [{flag: ring-begun}, {not: {flag: ring-miller}}]
        say: >-
          The cook's five? I'll take the Count's word for it if Peire will! I owe the joiner five for that wheel!
          There's my mark, take it to him!
        then: [{set: ring-miller}, {learn: [joiner, joinery]}]
      - about: [stick, small-debts, debts, sibilla]
        say: It's the cook that owes me, five marks! And I owe the joiner! It all starts in her kitchen!
      - about: [hail, raimon, fourth-hand, fifth-line]
        words: [sacks, famine]
        say: >-
          Six hundred sacks I ground! And four hundred marks buys three hundred, that year! I said so at the time, but
          people think I'm just shouting!
        tells: twice-the-corn
        more:
          - The second lot came a day after, by the pass! Red stuff!
          - The sacks are in the windows! Have a look!
          - Who paid? Ask at the hospice, they write everything down!
      - about: [barley, flour, loaf, thanks-owed]
        words: grind
        say: Bring me a sheaf and I'll grind it! The shepherds have the old red sort!
      - {about: count, say: Stood in the market nine days with a scoop! Lovely man! Couldn't add!}
      - {about: [joiner, dyer, mill], words: wheel, say: Peire made the wheel! Best in the hills! I can't look at him!}
      - about: [ermessen, ransom-tally]
        say: >-
          Three years she's not said good day! She owes me for a bushel! I'd let her off, but she won't come near
          enough!
      - about: [guiot, azalais, odon]
        say: I stopped the wheel that day! Only time! It was horrible, you could hear everything!
      - {about: [toll, peyrona], say: Wool goes over that bridge all day! Ask Tibaut what it pays!}
      - {words: [business, trade, busy], say: Slack! Nobody'll bring corn till there's a lord to complain to!}
    actions:
      - verb: give
        with: barley
        minutes: 20
        suggest: true
        text: He rubs an ear of it in his palm, and tips the rest in the hopper. For once he says nothing.
        then: [{move: {what: barley, to: null}}, {give: flour}, {set: ground}]
      - verb: give
        with: stick
        text: He bites his mark into it and hands it back. He owes five to the joiner, he roars, off the market.
        then: [{set: ring-miller}, {give: stick}, {learn: [joiner, joinery]}]

  joiner:
    name: Peire
    stranger: thin man with a rule behind his ear
    aliases: [joiner, carpenter]
    role: the joiner
    pronouns: he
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
        say: >-
          Six years ago he woke me for a box three feet long, and carried it off himself. He paid. That was how I knew
          that it was serious.
      - {about: [raimon, fourth-hand], say: Six foot exactly. He was always told that he was much the shorter.}
      - {about: joinery, words: [cradle, wife, baby, upstairs], say: It is our first. I keep making it too long.}
      - {about: [azalais, ermessen, odon], say: I would rather not have their measurements in my head this week.}
      - {about: hail, words: famine, say: I made no coffins that winter. I had cut the wood for two hundred.}
      - about: chisel
        words: [tool, tools, borrow]
        say: There is a stone chisel of my father's somewhere. Tell me when there is something that ought to be cut.

  dyer:
    name: Gausia
    stranger: woman with blue arms
    aliases: [dyer]
    role: the dyer
    pronouns: she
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
        words: [rent, water]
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
      - about: dye-yard
        words: [black, dye, arms, blue, husbands]
        say: Galls and iron, and keep stirring. The arms are for life. So were the husbands, as it turned out.
      - about: [ermessen, guiot]
        say: She's never had hers dipped again. Six years, and it's gone green. I'd do it for nothing.
      - {about: [peyrona, toll, hail], say: She's never a day late paying. But you do have to send the bill.}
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
