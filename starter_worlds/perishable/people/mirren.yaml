people:
  mirren:
    name: Mirren Dacosta
    stranger: woman in a wedding hat
    role: a beekeeper, and Lot 114
    aliases: [beekeeper]
    pronouns: she
    voice: old
    in: berth
    personality: [curious, calm]
    description: >-
      Sixty, in a foil blanket and the hat that she was told to arrive in. She keeps one hand on a cold flask.
    manner: Unhurried and observant. Asks what things cost. Does not plead.
    wants: [somewhere with blossom]
    companion:
      welcome: Customs has me down as a sample. Samples may travel.
      fights: false
      quiet: true
      banter:
        - {about: ice-lane, say: "So this is what I was behind. You might have dusted."}
        - {about: long-way, say: "I'll just look at the kettle for this part, if it's all the same."}
        - about: terraces
          say: Paintbrushes. Oh, the poor dears. And that's a Comice, and nobody to visit it.
        - {about: harriet, say: "I've only just been got out of somewhere like this."}
        - {about: clinker, say: "Don't let them see the hat. It has cherries on it."}
        - {about: wreck, say: "He's kept it very nicely. That's what's so dreadful."}
        - about: meeting
          say: Pear wood. They waited sixty years for that bench. I could get on with these people.
        - {when: {read: plate}, say: "Contents. Well, it's better than units."}
        - {about: pit, say: "So this is New Tamar. I did wonder where they'd put it."}
        - about: slag-lane
          say: We tell the bees, at home, when someone dies. I suppose a boot is the same.
        - when: {flag: sister-woken}
          say: She'll complain now for a week. I can't tell you how I've missed it.
    greeting:
      - You're the driver. Mirren Dacosta. No, don't apologise, it was a very smooth five months.
      - I've been counting. It passes the time.
    unknown: [I've been asleep. You'd better ask somebody who was up., That wasn't in the brochure.]
    topics:
      - about: survey-log
        say: >-
          Two years before. And he initialled it. I'd thought that they might have been muddled, you know. I'd
          been making allowances.
      - words: [sister, pilar, family, row four, relatives]
        say: Pilar's awake, and has already found fault with the soup. I never was so glad of anything.
        when: {flag: sister-woken}
      - about: [row-four, pilar]
        words: [sister, pilar, family, row four, relatives]
        say: >-
          Pilar. She's two years older and it was her idea. She's in row four, and afraid of the dark, so I'm
          glad she's missing it.
      - words: [husband, married, your children, you have children]
        say: I was asked once, in swarming season. I said I'd think about it when things were quieter.
      - words: [woke, wake, awake, berth fail, your berth, remember]
        say: >-
          A click, and then that poor man from Customs with a screwdriver behind his back, saying it must have
          failed. I've not pressed him.
      - words: [acres, home, where are you from, why leave, earth, farm, grow, your farm, your land]
        say: >-
          Eleven acres of clover, by a reservoir. Then the reservoir went, and then the clover. One reads
          posters differently after that.
        more:
          - Clover, and forty hives. I took eleven hundredweight of honey off it in a good year.
      - words: [lot, sample, 114]
        say: I'm down as Lot 114, opened. I believe it takes something off the price.
      - words: [reward, pay me, in it for me]
        say: Honey, eventually. It's all I've ever paid anyone in.
      - about: [tamar, line]
        words: [ticket, agent, brochure, poster]
        say: >-
          I sold eleven acres for that ticket. I asked the agent what flowered there, and he looked at his
          shoes. They'd stopped printing return fares that same spring.
        tells: clue-ticket
        more:
          - It was four thousand, with a cow included. I'd named the cow.
          - The agent was a nice boy. I don't think they'd told him, but I think he'd guessed.
      - about: [bees, mirren-flask]
        words: [flask, honey, holding, beekeeper]
        say: >-
          Six queens and their attendants, asleep like the rest. Does anyone out here grow fruit? I should
          like to be introduced.
        then: {learn: achterberg}
        more:
          - They keep as long as we do, and complain less.
          - Give them a warm morning and something in flower, and they'd be at work by ten.
      - about: sale
        words: [how long have we, how long until, how much time, deadline, days, thursday, sold]
        say: >-
          Eight in the morning, Thursday week. Twenty years apiece, the man with the chalk says. I'd be
          eighty.
      - about: [runs, bond]
        words: [cost, money, afford, marks]
        say: >-
          Twelve hundred, the man said. The woman in the canteen says that it can be done, if you go round the
          right way.
        then: {learn: [osk, runs]}
      - about: [sleepers, waybill]
        words: [others, on board, who else]
        say: >-
          Farmers, mostly, and a dentist. We had a week together at the depot. We'd got as far as arguing
          about where to put the school.
      - about: verhoeven
        words: man with the chalk
        say: He wiped my window and looked at my teeth. I was awake by then, so I showed him them properly.
      - about: osk
        say: She brought me soup and couldn't look at me. I've known dogs like that, when there's been a pie.
      - about: [quaye, rao]
        words: customs
        say: They're both very sorry. I've never been sold by nicer people.
      - about: brandt
        say: >-
          She looked in my ears and gave me a lump of sugar. She's in the bonded store, and worried about the
          cold.
      - about: [berth-key, plate, plant]
        words: locked
        say: They told us the click was for our comfort.
      - about: [vote-talk, allotment, achterberg]
        words: blossom
        say: >-
          Pear trees and no bees, and here am I with bees and no trees. You'd better take me along when you
          ask.
      - about: [weil, nell, pit]
        say: Six years, and he made a spoon. I don't think I'd have been so good.
      - about: mirren-hat
        words: [hat, wedding, dressed]
        say: >-
          They said to arrive in our best. I've worn it to three weddings, none of them mine, and now an
          inspection.
      - words: [what should I do, advice, suggest]
        say: >-
          Ask in the canteen how money's made, and see the vet in the bonded store. And I'd like to come, if
          there's a seat.
      - words: [how old, your age]
        say: Sixty. I don't count the five months, as I had no use of them.
      - words: [you scared, you afraid, frightened, you worried]
        say: I find I'm chiefly embarrassed. I told everyone I'd write.
      - words: [you angry, blame me, my fault]
        say: At you? You might as well be cross with the wheelbarrow.
      - words: [dream, feel like, what was it like]
        say: No dreams. They said count down from ten, and at seven there was a man from Customs.
      - words: [you hungry, you eaten, you cold, tea]
        say: I've had soup twice. I'd not say no to tea, if that kettle's more than an ornament.
      - words: counting
        say: Rivets. There are four hundred and twelve on this side of your boat, and a hole for one more.
      - words: cow
        say: Buttercup. It's not original, but then nor was she.
      - words: [if we fail, if I fail, can't raise]
        say: Then I'll go back in with Pilar, and you'll have the bees. They want keeping cold.
      - words: [when you're free, when this is over, afterwards]
        say: Find a south wall and put six boxes against it. Then I thought I might sit down.
      - words: [appeal, complain, lawyer]
        say: There's a magistrate in the Customs office. She looked as if she'd like to be asked.
      - words: [refuse delivery, refused]
        say: There was nobody to sign for us. It's hard to sign, when you haven't been built.
      - words: [buy them, buyer, bidder, going to buy]
        say: >-
          The Farthing Line is expected to bid. They sold us the tickets, so they know what they're getting.
        more:
          - There's a nickel pit on Clinker. I gather it isn't on any poster.
      - words: [how many of you, how many people, how many sleepers]
        say: Two hundred and six, counting me. Mr Quaye isn't sure whether to.
      - words: [any children, there children, kids, babies]
        say: Nineteen little ones. They were put to bed first, and told that there'd be a cow in the morning.
      - words: [didn't know inside, didn't know people, had no idea, never looked, should have looked]
        say: It said KEEP COLD and you kept us cold. I never looked in a parcel that wasn't mine, either.
      - words: [miss home, homesick, regret]
        say: I miss the noise of the lime tree in July. But that had stopped before I left.
      - words: [go back home, send you home, return fare, return ticket, turn back]
        say: There's no fare back, and the eleven acres are a gravel works. It's forwards or nothing.
      - words: [wake the others, wake them, wake everyone, wake your sister, wake Pilar, let them out]
        say: >-
          Not the way I was woken, the vet says. It seems that I was very lucky, and had thought it was only
          draughty.
      - words: [walk away, run away, escape, hide you, smuggle, aren't you free, you a prisoner]
        say: >-
          I'm let out as a sample. If I'm not back on the shelf for the sale they knock it off Pilar, in
          years.
      - about: berth-yellow-line
        words: [yellow line, painted line, yellow, cross the line]
        say: >-
          Passengers that side, freight this. I put a foot over when nobody's looking. It feels much the same.
        then: {learn: bond}
      - words: [who can help, anyone help, any friends, allies]
        say: >-
          Mrs Osk in the canteen for money, the vet for us, and Mr Quaye at Customs for the rules. They all
          want to. That's what's so tiring.
      - words: [woman in the canteen, canteen woman]
        say: Bettany Osk. She has the ladle, through there to the east, and every skipper does as she says.
      - about: soup
        words: [get you soup, want soup, something to eat]
        say: I've had soup twice, thank you. It's what people do here instead of saying anything.
      - words: [where will you sleep, you tired, need rest, lie down]
        say: I've had five months. I don't expect to need any more until the spring.
      - words: [need anything, get you anything, bring you anything]
        say: Somewhere with blossom. Failing that, the other half of this blanket.
      - about: mirren-blanket
        words: [jacket, my coat, jersey, warm enough, foil]
        say: I'm warm enough in the foil, thank you. I feel like something left over from Sunday.
      - words: [sell the bees, sell your bees, bees worth, sell the queens]
        say: They aren't for sale. I've lately come to feel strongly about that sort of thing.
      - words: [see the bees, look inside the flask, show me the bees]
        say: Better not lift the lid. They'd think it was April, and I should have to explain.
      - words: [bees survive, bees alive, bees die, bees keep]
        say: >-
          They keep, so long as they're cold. I put my ear to the flask now and then, and hear nothing, which
          is right.
      - words: [beekeeping, stung, sting, keep bees]
        say: Move slowly, and never stand in their doorway. I've found that it does for Customs too.
      - words: [you have any money, your savings, can you pay, anything to sell]
        say: It all went on the ticket. I have a hatpin and a voucher for a cow.
      - words: [trust me, rely on me]
        say: >-
          You're the only person out here who has ever taken me anywhere. And you came back to the mooring,
          when you might have gone round.
      - words: [your skills, you good at, be useful, can you fly, can you fight]
        say: >-
          I can keep still, and count, and tell when a thing is about to swarm. And a town may vote more
          kindly on somebody it has met.
      - words: dentist
        say: >-
          Mr Abara, in row nine. He'd been told that he would be the only one for a billion kilometres, and
          that part was true.
      - words: [depot, the journey, voyage, how was the trip]
        say: >-
          A week in a shed with tea urns, and then a form, and then a lid. We had a sing-song on the last
          night.
      - words: reservoir
        say: It went down a yard a year, and a drowned church came up out of it. People drove out to look.
      - words: [what did the poster say, poster show, promised, expecting]
        say: >-
          A river, a cow and a white gate. ROOM TO BREATHE, it said. I understand that was the least accurate
          part.
      - words: [scam, swindle, cheated, tricked, suspect, fraud]
        say: >-
          I thought the cow was a little too clean. But you don't like to say, when your sister's so pleased.
      - about: berth-tug
        words: [your boat, what boat, my tug, my ship]
        say: >-
          Your Forbearance. I've been looking at her since breakfast. She's like a kettle that has been told
          it's a horse.
      - about: berth
        words: [this station, like it here]
        say: It's very like a railway station, except that nobody's being met.
      - words: [your parents, your mother, your father, brother]
        say: All in the churchyard, and I told the bees each time. There's only Pilar now.
      - words: [your berth failed, why did it fail, only one awake]
        say: Mine was nearest the door. I've never been chosen for anything on merit.
      - words: [twenty years, slaves, slavery, happen to you]
        say: Twenty years in a nickel pit, to pay for being woken. I did offer to go back to sleep.
      - words: [your plan, a plan, where do we start, where next, where first]
        say: >-
          The canteen, to learn the trade, and the vet, to learn the worst. After that I believe it's all ice.
      - words: [can we make it, enough time, our chances, think we'll]
        say: >-
          Mrs Osk says three laps, and we've time for seven. I've got a swarm out of a chimney on worse odds.
      - words: cherries
        say: They're wax. I've had a wasp try them, so they're good ones.
      - words: [the view, the rings, the planet, been in space, first time]
        say: I'd never been higher than a hayloft. It's very fine. I keep looking for somewhere that it stops.
      - words: [enjoying, bored, pass the time, play cards, patience]
        say: I'm never bored. I used to watch a hole in a box all afternoon. But your pack's short of a seven.
      - about: aput
        say: Mrs Aput said four words to me, and I understand that's a fuss.
      - about: hob
        say: He told the truth once and it didn't take. I'd like to get him dry.
      - about: ketch
        say: Three years on peaches. Somebody ought to have gone and asked.
      - about: [willa, drought]
        say: I've watched a water go. You tap the gauge because it's the only thing left that answers.
      - words: [how long sitting, how long waiting, how long awake, been here long]
        say: Since the inspection. It's a good bollard. I've sat on worse at agricultural shows.
      - words: [want me to do, need me to do, how can I help]
        say: >-
          Get us over that yellow line before Thursday week. It takes twelve hundred marks, or a town that
          wants us, or a judge. Mrs Osk in the canteen would know where to begin.
      - words: [why should I, why help]
        say: >-
          There's no reason at all. I've been trying to think of one for you. You have a boat, and you've seen
          us, that's all it comes to.
      - words: [what is the Farthing Line, who is the Farthing Line, the company, shipping company]
        say: >-
          The Farthing Line sold us the tickets. They had a shop in the market square, with a model of the
          colony, and real moss.
      - words: [what is New Tamar, where is New Tamar, where were you going, destination]
        say: >-
          New Tamar's where we were going. A new colony, with a river. It turns out that they'd got as far as
          the name.
      - words: [kind of bees, sort of bees, breed]
        say: Old brown ones. They're not showy, but they'll go out in drizzle.
      - words: [sister know, Pilar know, they know, tell them]
        say: >-
          None of them knows. They all think that they're nearly there. I go and look at them sometimes, for
          the rest.
      - words: [anyone come with you, who came with you, travelling alone]
        say: >-
          My sister Pilar, who's in row four, and six queen bees. I've had more conversation out of the bees.
      - words: [did you do before, for a living, your job, your trade]
        say: I kept bees, forty hives of them, and did the flowers at the church.
      - words: [emigrate, why go, why did you come, sign up]
        say: The reservoir dried, and the clover with it. Then Pilar came home with a poster under her arm.
      - words: [how much was the ticket, ticket cost, ticket price, pay for the ticket]
        say: Four thousand, with a cow included. It was the whole farm, and the piano.
      - words: [still have the ticket, see your ticket, contract, small print]
        say: >-
          They took the tickets off us at the lid. There was small print, but they'd put it over the picture
          of the river.
      - words: [write to, write home, send a message, anyone back home]
        say: >-
          There's a neighbour who has my cat. It's five months for a letter, so she could be sorry by
          Christmas.
      - words: [favourite flower, favourite, flowers]
        say: Lime, for the honey. But I've a weakness for dandelion. It comes when there's nothing else.
      - words: [make honey, honey here]
        say: Not on rivets. Find me something in flower and I'll show you.
      - words: [his offer, new tug, take the offer, sell you out]
        say: A new tug's a great thing, I'm sure. I'd only ask you not to tell me the colour.
      - words: [comfortable, settled in, feel sick]
        say: Perfectly. It's the first time that I've travelled sitting up.
      - words: [flown before, ever flown, like flying]
        say: Only the once, and I slept through it.
      - words: [story, joke, sing]
        say: >-
          A swarm once settled on our vicar, in the middle of a burial. He kept quite still and finished the
          service. It's the only time I ever thought there might be something in it.
      - words: [if we win, when we win, future, look forward]
        say: Find a south wall and put six boxes against it. Then I thought I might sit down.
      - words: [earn, raise the money, make money]
        say: >-
          Buying cheap and selling dear, I'm told, and a great deal of sitting. Bettany Osk in the canteen has
          it painted on the wall.
      - words: [what happened, what's going on, explain, the situation]
        say: >-
          We bought tickets to a colony, and there isn't one. So nobody signed for us, and we're lost
          property. On Thursday week we're auctioned, unless somebody does something.
      - words: [those people, these people, who are they]
        say: >-
          Emigrants, like me. Farmers, mostly, in their best clothes. They're through there in the bonded
          store.
      - words: [being sold, why auction, why sell]
        say: Because nobody's claimed us. It's the same with umbrellas.
      - words: [illegal, legal, allowed, against the law]
        say: >-
          It's quite legal. Mr Quaye at Customs showed me the page, and then had to go and stand in the
          corridor.
      - words: [only have, hundred marks, can't afford, broke]
        say: >-
          It's more than I have. They say that a hundred marks of ice is two hundred by the time you've
          carried it somewhere.
      - words: [how long asleep, long were you, long did you sleep]
        say: Five months. I'd been meaning to have a lie-in for forty years.
      - words: [opened the container, who opened, found you]
        say: Mr Quaye, from Customs. He'd brought a clipboard, and a spoon in case it was yoghurt.
      - words: [get the bees, bring bees, bring the bees, why bees]
        say: >-
          They're my own, from the best six hives. The poster had an orchard on it, and I thought, nobody's
          considered that.
      - words: [Pilar do, sister do, Pilar's job]
        say: Pilar was thirty years in the post office, telling people that they'd tied it wrong.
      - words: [get on with, close to your sister, love your sister, miss your sister]
        say: We've not agreed since she was four. I can't think what I'd do without her.
    says:
      how: Cold in the middle, like a bad pie. It's wearing off.
      thanks: Don't thank me. I'm cargo.
      sorry: You drove very nicely. It's the only part that was as advertised.
      farewell: Mind how you go. I'm told there's no down.
      self: I kept bees for forty years, and then I read a poster.
      praise: It's the hat.
      insult: I've been stung by experts.
      accept: Thank you. I shan't go on about it.
      comfort: That's kind. It's what I say to the bees, before I take the lid off.
      undertaking: I'll hold you to it very lightly.
      noted: Well. One lives and learns, apparently.
      no-more: That's all I have. I did sleep through most of it.
      content: It's very like a railway station, except that nobody's being met.
      personal: There's not much to me but bees and a sister. Ask about either.
      warning: I'll bear it in mind. I'm insured, I believe, as goods.
      hope: That's the spirit. It's how I came to buy the ticket, but that's the spirit.
      sympathy: Yes. Have a bit of the blanket.
      decline: No, well. I'll be on this bollard, if you think of anything.
