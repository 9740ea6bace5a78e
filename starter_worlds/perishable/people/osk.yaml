people:
  osk:
    name: Bettany Osk
    stranger: woman with a ladle and a ledger
    role: secretary of the Mutual
    aliases: [secretary, cook]
    pronouns: she
    is: protected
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
        words: [money, marks, earn, prices, cargo run, make twelve hundred marks]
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
      - words: [would have signed, any of us, my fault, blame me]
        say: >-
          Sealed box, good rate, five months' work. Nobody looks inside. It's what you do after they open it
          that you have to keep.
      - words: [how much carry, net hold, capacity, how many loads, bigger net, upgrade]
        say: >-
          The net takes twelve loads, and there's no bigger. Thirteen and she won't stop where you tell her.
      - words: [Harriet need pumps, why pumps]
        say: There's grit in Harriet's ice, and it eats a pump a day. Clinker hopes they never find a filter.
      - words: [bounty, bounties]
        say: >-
          A bounty's somebody wanting a thing badly enough to pay over. Willa on Allotment has one out for
          ice. Say yes to her before you sell to Jun.
      - words: [can I do it in ten days, enough time, my chances]
        say: >-
          Thirty-two hours the lap, so there's seven laps in ten days, and three good ones would do it. It's
          the errands that eat the rest.
      - words: [initials, initials on the mug]
        say: A lot of people have initials. Eat your soup.
      - words: [happened before, the others, other cargoes, first time]
        say: >-
          Twice before, six years back and three. Both lots were knocked down to the Line, and both are in the
          pit under Clinker.
      - words: [other haulers help, other skippers, members help, ask the haulers]
        say: >-
          They've all got a tug to pay for. But carry the post for us, then petition the Mutual, and the hat
          will go round.
      - words: [sell my tug, tug worth, mortgage]
        say: Only the breaker would have her, and then what would you tow them with?
      - words: [miss flying, miss hauling, fly again]
        say: Four in the morning, on the night side, with the kettle on. I miss that. I don't miss arriving.
      - words: [buoy, boot, boots, funerals, burial]
        say: >-
          There's a buoy in the Cinder lane. When a hauler dies we wire a boot to it. Dip your lamp going by.
      - words: [coffee, beer, menu, cup of tea, whisky]
        say: There's soup. Three marks the flask. There was coffee once, and it made people want things.
      - words: [where can I sleep, a bed, a room, lodging]
        say: You've a bunk in the tug, and eight hours to every leg. Nobody ever paid for a bed out here.
      - words: [rimward, spinward, sunward, trailing, directions]
        say: >-
          Rimward's out, sunward's in, spinward's with the traffic and trailing's against it. Just name the
          port, and the tug knows.
      - words: [in my place, in my shoes, if you were me]
        say: >-
          I'd go round until the engine dropped out, and I'd not let go of that waybill. I've given it some
          thought.
      - about: waybill
        say: >-
          Keep that in your boot. Whoever holds it speaks for them, and Verhoeven will offer you the moon for
          it.
      - words: [crying, upset, guilty, look sad, hiding something]
        say: Onions.
      - about: hob
        words: old surveyor
        say: >-
          Hob Marchetti, in the bunkhouse on Harriet. He says he's stood on New Tamar. Let him get to the end,
          nobody does.
      - words: [only have a hundred, starting money, buy first]
        say: >-
          A hundred marks is eight or ten blocks on Harriet. Spend the lot. Money in your pocket isn't going
          anywhere.
      - words: [fuel, refuel, running costs]
        say: She runs on sunlight and mooring's free. All a trip costs is the hours.
      - words: petition
        say: >-
          Carry the post first, so that I've something to tell the members. Then say that you petition the
          Mutual for a collection.
      - words: [your name mean, grow up, were you born, where are you from]
        say: I was born in the Harriet lane, about half way. Mother didn't like to turn back with a full net.
      - words: [talking to the salt, that man, those skippers]
        say: Just in from the long haul. Give him a week and he'll move on to people.
      - words: [best route, which route, go first]
        say: >-
          Harriet, Allotment, Clinker, home. Ice, greens, pumps. Start rimward, with an empty net and a full
          purse.
      - words: [buy here, should I buy]
        say: Here? Soup. Your first cargo's ice, and that's at Cold Harriet.
      - words: [profit per, much profit, much can I make, per lap]
        say: >-
          You'll about double your money each leg, until the net's full. After that it's a few hundred a lap,
          and more with the bounties.
      - words: [where is Cold Harriet, get to Harriet, way to Harriet]
        say: Cold Harriet's the ice moon, eight hours rimward. Nine cutters, a saw, and cheap ice.
      - words: [runs Allotment, in charge Allotment]
        say: They all do, it takes hours. But Tamsin Achterberg's the clerk, and has the jar.
      - about: drought
        words: [Allotment dry, Allotment need ice]
        say: >-
          Allotment split a seam in the spring and the lake went out through it. They'll pay double for ice
          and apologise for haggling.
      - words: [Clinker want greens, Clinker need greens, why greens]
        say: Nothing grows on Clinker, and their teeth are coming out. I've seen a man there kiss a leek.
      - words: [prices change, price drop, prices move, price fall]
        say: >-
          All the time. Each load you sell knocks the price down, and each one you buy puts it up. The radio
          tells you the big jumps.
      - words: [go in the store, won't you go, visit the store, leave the soup]
        say: It's cold in there, and I've a chest.
      - words: [kitchen, wash dishes, washing up, work for you]
        say: I pay a flask a day for washing up. You'd have the bond in a year and a bit.
      - words: [run the canteen, how long cook, worked here]
        say: Six years. The last secretary went on the buoy, and I happened to have an urn.
      - words: who painted
        say: I did. I got tired of saying it.
      - words: [if I fail, can't raise, too late, don't make it]
        say: >-
          Then they go down the pit, and you go on hauling, and you'll find that you can. That's the worst of
          it.
      - words: [strike, boycott, protest]
        say: We struck once. It was eight hours before anyone could tell, and by then we'd arrived.
      - words: [bank, moneylender]
        say: There was a bank. It lent a man a tug, and he turned out to be able to leave in it.
      - words: [post pay, paid for the post]
        say: Forty marks, from Sunniva Aput on Harriet, when you put the bag in her hand.
      - words: [how many tugs, how many haulers, how many members]
        say: Forty, and you're one. Four are overdue.
      - words: my mug
        say: I turned yours back when you docked, and gave it a wash. It had a spider.
      - words: [who died, they dead]
        say: Nobody, yet. Overdue's not dead. When it's dead they get a boot on the buoy.
      - words: [think I can, can it be done, possible, hopeless]
        say: It can be done. I've done the sum often enough, nights.
      - words: [leave my cargo, store my, leave goods]
        say: Leave it in the net. Nobody steals a tonne of ice, there's nowhere to be seen not having it.
      - words: [trust Verhoeven, believe Verhoeven, his offer]
        say: Every word Verhoeven says is true, and you'll wish you'd been lied to. Keep hold of that waybill.
    says:
      how: On my feet, which is the trouble with them.
      thanks: Bring the flask back.
      farewell: Rimward, and don't dawdle.
      self: I'm secretary of the Mutual. That's soup, accounts and funerals.
      praise: It's only beans.
      insult: You've been alone five months, so I'll let that cool.
      accept: Good. Keep it dry.
      no-more: That's the bottom of the pan.
      personal: Thirty years in a tug and six behind a hatch. The rest is soup.
      content: It's warm, and people come back. Mostly they come back.
      comfort: Don't be kind to me, I've a pan on.
      undertaking: Don't tell me. Tell me after.
      decline: It'll keep. It's only people's letters.
      noted: I'll put it in the book.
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
