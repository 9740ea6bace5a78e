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
      - words: [husband, married, children]
        say: I was asked once, in swarming season. I said I'd think about it when things were quieter.
      - words: [woke, wake, awake, berth fail, your berth, remember]
        say: >-
          A click, and then that poor man from Customs with a screwdriver behind his back, saying it must have
          failed. I've not pressed him.
      - words: [acres, home, from where, where are you from, leave, earth, farm, grow, your farm, your land]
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
      - about: bees
        words: [flask, honey, holding, beekeeper]
        say: >-
          Six queens and their attendants, asleep like the rest. Does anyone out here grow fruit? I should
          like to be introduced.
        then: {learn: achterberg}
        more:
          - They keep as long as we do, and complain less.
          - Give them a warm morning and something in flower, and they'd be at work by ten.
      - about: sale
        words: [how long, deadline, days, thursday, sold]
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
      - words: [hat, wedding, dressed, blanket]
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
