people:
  osk:
    name: Bettany Osk
    stranger: woman with a ladle and a ledger
    role: secretary of the Mutual
    aliases: [secretary, cook]
    pronouns: she
    faction: mutual
    merchant: true
    coins: 400
    personality: [kind, outgoing]
    description: She hauled for thirty years, until her bones would no longer take the turn.
    manner: Gives orders as if they were recipes.
    routine: [{at: "0:00", in: exchange, doing: ladling with one hand and adding with the other}]
    greeting:
      - I heard. Any of us would have signed for it. Sit down and ask me about trade.
      - Still flying. Good.
    unknown: [Nobody's brought that in., That's not on the menu.]
    topics:
      - words: [fifth, fifth mug, clean mug, your business]
        say: It's nobody dead. Somebody who went out and didn't altogether come back. Eat your soup.
      - words: [radio, bulletin]
        say: >-
          Ring Service tells you when a port's run short. Drop what you're doing, take them that, and charge
          what you like.
      - words: [haggle, discount]
        say: Just say you want to haggle. Once a day at each dock, before any money moves.
      - words: [lend, loan, borrow, collection, credit, whip round]
        say: >-
          The Mutual doesn't lend. Do us a job, carry the post, and you can petition for a collection. That's
          a gift, and you'll never hear the end of it.
      - words: [mugs, overdue, turned]
        say: Four are out past their time, and we turn them back when they dock. The fifth is my business.
      - words: [backwards, wrong way]
        say: >-
          Go backwards and you're carrying everything to where they make it. Do it for an errand, never for a
          living.
      - about: soup
        words: [urn, recipe, cooking]
        say: Beans, water, yesterday's. Three marks the flask. It would wake the dead, or near enough.
      - about: [first-cargo, berth-key, nell, weil, tally]
        words: [confess, margaret]
        say: >-
          I towed the first lot, and I took the Line's money. I had time to open one berth, and I picked the
          smallest. I'll say so to anyone now.
        when: {flag: osk-told}
      - about: [first-cargo, berth-key, nell, weil]
        words: [margaret, towed, you drove]
        say: >-
          Whoever towed that lot has to live with it. If anyone down the pit has a word for her, let them send
          it. Till then I've soup on.
      - words: [bones, hauled, retire, your tug, past, stop flying, give up, how long hauled]
        say: Thirty years in the chair. I gave it up six years ago. I tell people it was my bones.
      - about: [mailbag, aput]
        words: letters
        say: >-
          Sunniva's the ice boss on Harriet. She pays forty for the post, and that's the longest conversation
          you'll have.
      - about: [runs, bond, ice-block, crate, pump]
        words: [money, marks, earn, prices, cargo run]
        say: >-
          Go rimward to Cold Harriet and spend every mark on ice. Sell it at Allotment and fill up with
          greens. Sell those at Clinker and take pumps back round to Harriet. Haggle first, and mind the
          radio.
        again: Ice to Allotment, greens to Clinker, pumps to Harriet. Three good laps would do it.
        more:
          - The net takes twelve. Ice is about ten a block, and you'll double it.
          - Each load you sell knocks the price down, so look out for anyone offering a bounty.
          - It's eight hours a leg and thirty-two the lap. Sleep in the lanes.
      - about: [sleepers, sale]
        words: [save, options]
        say: >-
          You can buy them in, or find a port that wants them, or make the Line own up. Whichever it is, the
          vet has to pass them first. She's in the bonded store.
        then: {learn: brandt}
      - about: [line, verhoeven, tamar]
        say: >-
          Third refused cargo in six years. And who bids at the auction? The Line. If he offers you a new tug,
          don't. It never handles right.
        tells: clue-pattern
        more:
          - Nobody buys a ticket to a nickel pit, so they sell tickets to somewhere else.
          - Proving it is another thing. There's an old surveyor on Harriet who says he can.
      - about: [mutual, exchange]
        words: members
        say: Forty tugs. We fix no prices and win no strikes, but nobody's buried without a boot on the buoy.
      - about: [tally, drawing]
        say: If that is meant for me, give it here.
        when: {has: tally}
      - about: mirren
        say: She thanked me for the soup. I wish she wouldn't.
      - about: [quaye, rao, brandt]
        words: customs
        say: Honest, all three, and it's never been the least use. Bring them something on paper.
      - about: [wreck, ketch]
        say: Off the night side. If you're calling, keep a crate of greens back for the poor soul.
      - about: [harriet, allotment, clinker]
        say: >-
          Harriet's cold and cheap, Allotment's dry and polite, Clinker's rich and toothless. Eight hours
          between each.
      - words: [what should I do, advice, suggest]
        say: Keep going round, and never with an empty net. Do what the vet tells you on the way.
      - words: [husband, married, your family, have family]
        say: I had a tug. It was much the same, long silences and something always wanting doing.
      - words: [ledger, adding, accounts]
        say: Who owes for soup. It's the history of the rings, if you know how to read it.
      - words: [join, membership, dues]
        say: You are one. That's your mug. You're five months behind, and I've not mentioned it.
      - words: [other work, other jobs, passengers, smuggle, smuggling, gamble, quicker]
        say: >-
          There's no quick way. There's ice, greens and pumps, and folk at each dock who want a thing badly
          enough to pay over. Ask them.
      - words: [steal them, break them out, run away, tow them away]
        say: To where? There's four ports and you can see them all from here.
      - words: [how long trip, how far, how many hours]
        say: Eight hours a leg and thirty-two the lap. Sleep in the lanes.
      - words: [dangerous, risky, pirates]
        say: Only the boredom. Mind the cinders off Clinker, and the man on the wreck has a flare pistol.
      - words: [sells best, sell here]
        say: >-
          Nothing, here. Weighbridge has enough of everything, that's what the tax is for. Sell where they're
          short.
    says:
      how: On my feet, which is the trouble with them.
      thanks: Bring the flask back.
      farewell: Rimward, and don't dawdle.
      self: I'm secretary of the Mutual. That's soup, accounts and funerals.
      praise: It's only beans.
      insult: You've been alone five months, so I'll let that cool.
      accept: Good. Keep it dry.
      no-more: That's the bottom of the pan.
    actions:
      - verb: give
        text: >-
          She reads the back of it, and sits down on the floor behind the hatch. Then she rolls her sleeve,
          and goes into the urn to the shoulder.
        with: tally
        once: true
        suggest: true
        then: [{say: {who: osk, text: "I towed them,
          and I signed. I had the key ten minutes and I could carry one. I've been stirring it ever since.
          Take it, and take what they paid me. It's never been out of the tin."}}, {give: berth-key},
          {coins: 400}, {set: osk-told}, {believe: osk-drove}]
