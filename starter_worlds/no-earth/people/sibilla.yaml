people:
  sibilla:
    name: Na Sibilla
    stranger: cook with a key round her neck
    aliases: [cook, sibilla]
    role: the castle cook
    faction: household
    pronouns: she
    is: protected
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
      - {words: [who owes you, owes you], say: "He does! Five marks! And I owe the miller, and so it goes on."}
      - words: [like the marshal, think of odon, think of the marshal]
        say: He eats what's put in front of him and says, Understood. I'd hide him in the oven if he'd fit.
      - words: [pay you myself, pay myself, my own purse]
        say: It has to be his money, or it's only charity and he still owes. Ask Brunissen, she'll give you the article.
      - {about: peyrona, say: "Brings her own dinner in a cloth, so as not to be under an obligation."}
      - {about: brunissen, say: "Bread and milk, and remembers every time that it's been burnt."}
      - words: [stick work, stick for, why a stick, notches]
        say: >-
          It's a tally. It says he owes five. Anybody who's owed five can take it for payment and pass it along. Get
          it back to somebody who owes him, and it's nothing at all.
      - words: [in the treasury, inside the treasury]
        say: Sticks. Sticks and a roll of sums. I'd have had them in the oven, but Brunissen looks at me.
      - words: [in the feast, what feast, menu]
        say: >-
          Two sheep, six geese and a cheese like a cartwheel. It's out in the bailey under cloths, and it's what the
          five marks went on.
      - about: [stick, small-debts, debts, count, treasury-key, treasury]
        when: [{flag: ring-dyer}, {not: {flag: small-paid}}]
        say: >-
          Round the whole town and back to him? Then nobody owes anybody, and I've been cross since Sunday for nothing.
          Here's your key.
        then: [{set: small-paid}, {give: treasury-key}, {move: {what: stick, to: null}}]
      - about: [small-debts, debts, count, treasury-key, treasury, treasury-door, stick, feast]
        words: [pay you, how much, nine marks, my own money]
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
        words: [die, death, found the body, who found]
        say: It was his heart, on the stairs, on Sunday. He was carrying his own dinner down to somebody.
      - about: azalais
        say: She leaves half of everything, and says that we are not hungry. I know whose plate it's meant for.
      - {about: [guiot, ermessen], say: He liked the skin off the milk. I'd saved it that morning.}
      - {about: [miller, joiner, dyer], say: "Honest, all three, and none of them has seen a coin since Lent."}
      - about: hail
        words: famine
        say: We ate the seed, and then the dogs' meal. Then one morning there were mules all down the pass.
      - about: [kitchen]
        words: [food, hungry, eat]
        say: There's an onion. The feast is for after, and I've counted it.
      - {about: [peyrona, guiraud, brunissen], say: Great folk. They all take mustard.}
      - about: odon
        words: [odon's dog, his dog, the dog]
        say: >-
          The Marshal brought her down on Sunday with her dish and her blanket, and shook my hand. I've told her it's
          only till Wednesday.
      - {words: [miss him, miss the count, fond of him], say: I keep boiling one egg.}
      - {words: [cooking, for dinner, for supper, smells], say: "Water, at present. I'm thinking of adding to it."}
      - words: [chalk, pots, chalked]
        say: >-
          Everybody he owed has been round and put their mark on something. I'm boiling in the cooper's and straining
          through the priest's.
      - {words: [cat], say: She's the cooper's from Wednesday. She doesn't know. She goes on catching our mouse.}
      - words: [furniture, burn, firewood, oven, chairs]
        say: The woodman wants paying. We've had the stools and the second-best bed, and I'm on to the chairs.
      - {words: [onion], say: "That's for Wednesday. Whichever way it goes, people will want an excuse."}
      - words: [hams, hooks]
        say: Forty, we had. He gave them out at the door, one winter, to anybody who looked at them.
      - {words: [worked here, how long have you, your past], say: Thirty-four years. I came to pluck one goose.}
      - words: [your family, have family, you married, your husband, have children]
        say: I'd a husband who went for salt. I've forty in the bailey to feed, and that's family enough.
      - {words: [last paid, your wages, get paid], say: "Wages! He gave me a very nice look, at Christmas."}
      - words: [feed the soldiers, feed the men, forty men, garrison]
        say: Nettles, rooks and lying. I call it something different each day.
      - words: [like to eat, favourite, his dinner, last meal]
        say: An egg. Whatever I sent up, he'd meet somebody on the stairs. An egg he could finish before he met them.
      - words: [gossip, rumours, heard anything]
        say: >-
          Lord Raimon's black was ready a month early. And the master's hose were always through at the knees, and he
          wasn't a praying man.
      - words: [where miller, find the miller]
        say: Out through the bailey, down the market, and east at the bridge. You'll hear him before the mill.
      - {words: [trust me, promise to pay, pay later, on credit], say: That's just how he used to put it.}
      - words: [are you the cook, you cook here]
        say: I am when there's anything to. And I'm owed five marks for it, since you ask.
      - {words: [old are you, your age], say: Old enough to remember pepper.}
      - {words: [your neck, round your neck], say: "The treasury key. Five marks, and you can have it warm."}
      - words: [were you there, see him die, he died]
        say: I heard the dish go. No, I didn't, that's what was wrong. He'd handed it to the Marshal first.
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
