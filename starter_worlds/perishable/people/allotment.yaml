people:
  jun:
    name: Jun Okafor
    stranger: young man with green thumbnails
    role: Allotment's weighman
    aliases: [weighman]
    pronouns: he
    merchant: true
    coins: 550
    personality: [outgoing, kind]
    description: His lips are cracked. He gives a third of his ration to a tomato.
    manner: Eager, and embarrassed to be so thirsty.
    routine: [{at: "0:00", in: allotment, spot: at the scales, doing: packing kale}]
    greeting:
      - Is that ice? Sorry. Good morning. Is it, though?
      - Forbearance! We saw your lamp.
    unknown: [I've never been off the drum., "Sorry. I only really know weights."]
    topics:
      - words: [somewhere sleep, where sleep, bed, stay the night]
        say: >-
          There's the benches in the meeting house, people often do. But most skippers just sleep in the lane.
      - words: [in charge, leader, runs this, boss]
        say: Nobody, on principle. But it's Tamsin Achterberg, in the meeting house, past the terraces.
        then: {learn: [achterberg, meeting]}
      - words: [tomato, ration, lips]
        say: She's called Beatrice. It's two litres a day each, and she's only little.
      - words: [scales, weigh, lavatory]
        say: Whatever you drank here, we'd like back. It's nothing personal.
      - words: [better price, discount, cheaper]
        say: You could haggle. I'm told I'm very bad at it.
      - about: [runs, crate, ice-block, clinker]
        say: Sell me ice and take greens on to Clinker. They cry, some of them, when the lid comes off.
      - about: drought
        words: [lake, water, gauge, seam]
        say: A seam went in spring. We've patched it, but the lake's out there now, going round the planet.
      - about: [sleepers, vote-talk, sale, achterberg, mirren]
        say: That would be for the Meeting. Ask Tamsin Achterberg, up past the terraces. I'd vote white.
        then: {learn: [achterberg, meeting]}
      - about: bees
        say: I've seen a picture. Is it true they do it for nothing?
      - about: [nell, spoon, weil]
        words: [girl, daughter, child]
        say: There's Nell, on the terraces. She's nine. Mother weighed her in as soup.
        then: {learn: nell}
      - about: willa
        say: She pays better than I do, for ten blocks. I'm not supposed to say.
      - about: pump
        say: We've no money for pumps, only a need. Tamsin would take them as a gift.
      - about: [line, tamar, verhoeven]
        say: Their barge takes three crates a day. The rest we compost, in sight of Clinker.
      - about: [wreck, ketch]
        say: Half way to Harriet. He flashes us on his torch. It's always the word CABBAGE.
      - about: [allotment, terraces]
        words: [how many live, population]
        say: Three hundred and nineteen of us, and it's all uphill, and you end where you began.
      - words: [what should I do, advice, suggest]
        say: Fill the net with greens and go on to Clinker. Keep one crate back, there's always someone.
      - words: [thumbnails, thumbs]
        say: It's the pinching out. It doesn't come off, and there's nothing to try with.
      - words: [what do you grow, crops]
        say: Kale, beans, basil and pears. And Beatrice, but she's not for sale.
      - words: Beatrice
        say: My tomato. She has one fruit coming, and there's a list.
      - words: [like some water, have a drink, you thirsty]
        say: Oh, I couldn't. Could I? No. Sell it to me as ice, and then it's everybody's.
      - words: [gravity, spin, upside down, overhead, fall off]
        say: >-
          We spin, and everything stays on the outside. You get used to the neighbours being overhead. You
          learn to wear a hat.
      - about: meeting
        words: what is the Meeting
        say: >-
          The Meeting's all of us, sitting down. Tamsin Achterberg is clerk. It's north, through the terraces.
      - words: [greens keep, wilt, spoil, go off]
        say: They're packed damp. They'll keep as long as you need, if you don't open them to smell.
      - words: [born here, have family, your family, your mother, married]
        say: >-
          Born just up there, by the rhubarb. Mother had the scales before me. She still corrects them, from
          bed.
      - words: ducks
        say: We try not to get fond of the ducks, just now.
      - words: [room for, take them in, live here, settlers]
        say: >-
          There's sixty houses empty, past the terraces. It's only water we haven't room for. Tamsin
          Achterberg would have to put it to the Meeting.
      - words: [woman in waders, waders]
        say: That's Willa Sandoval. She keeps the lake. Be gentle, she'll tell you how it slept.
      - words: [get a drink, glass of water, have some water]
        say: You can have some of mine. No, do. I was only going to look at it.
      - words: [cracked, your lips]
        say: It's two litres a day each, and I go shares with a tomato.
      - words: [how old, who built, founded]
        say: Ninety years. Tamsin's grandmother brought the first soil out in her turn-ups.
    says:
      how: Thirsty. Sorry. Very well, thank you.
      thanks: No, thank you! Do use the lavatory before you go.
      farewell: Come back wet!
      self: I weigh what comes and goes. My mother did it, when more came.
      personal: There's only me and Mother and Beatrice.
      content: Oh, it's the best place there is. It's only that it's dying.
      noted: Really? Gosh. Sorry.

  willa:
    name: Willa Sandoval
    stranger: dusty woman in waders
    role: keeper of the lake
    aliases: [lakekeeper, keeper]
    pronouns: she
    personality: [dutiful, anxious]
    description: She still puts the waders on every morning.
    manner: Speaks of the lake as of a sick sister.
    routine: [{at: "0:00", in: allotment, doing: tapping the gauge}]
    greeting: [She's down another finger. You'll be the tug., She had a quiet night.]
    unknown: [I only know the lake., You'd want Jun for that. He gets the talk.]
    topics:
      - words: [white bean, black bean]
        say: >-
          It's how we vote. A bean in the jar, white for yes. Tamsin counts them, and then we have them for
          supper.
      - words: [ducks, fish, boat]
        say: We had carp. They're in the baths of various families, being brave.
      - words: [where leak, seam, fix, mend, patch, cause]
        say: >-
          Under the north shore, a seam as long as your arm. It's patched now. But she'd gone out through it
          in one night, and there's no rain here but what we buy.
      - about: [drought, ice-block]
        words: [lake, water, gauge]
        say: She's up to the second step. I got my feet wet this morning, and stood there.
        when: {completed: fill-the-lake}
      - about: drought
        words: [lake, water, gauge, wrong with the lake]
        say: >-
          A seam went in the spring, and nine parts of her went out into the dark. Ten blocks would bring her
          off the bottom.
        more:
          - She was eleven metres deep. I have it written down.
          - If she goes under the last mark, the pear trees go next.
      - about: [ice-block, jun, runs]
        say: Sell to Jun and it goes on the beans. Give it to me and it goes in her, and the bounty's better.
      - about: [sleepers, vote-talk, sale, allotment, mirren]
        say: >-
          That's four hundred litres a day. Fill her, and I'll drop a white bean. Tamsin Achterberg takes the
          vote, in the meeting house.
        then: {learn: achterberg}
      - about: [achterberg, pump]
        words: in charge
        say: Tamsin shut off her own tap first. She'll want pumps, once there's something to lift.
      - about: [nell, spoon, weil, bees]
        words: [girl, daughter]
        say: Nell's up a pear tree, on the terraces, being a bee. She's nobody's, so she's everybody's.
        then: {learn: nell}
      - about: [line, tamar]
        say: They put a river on that poster. I thought that was wicked, even before.
      - words: waders
        say: If I leave them off, that's saying something, isn't it?
      - words: [what should I do, advice, suggest]
        say: Bring ice. Whatever else you do, bring ice.
      - words: [your family, have family, married]
        say: >-
          My mother kept her before me, and is in her, as she asked to be. Was. She's going round the planet
          now.
      - words: [swim, swimming]
        say: I taught the whole drum. There's children now who've only done it on a bench.
      - words: [who is she, who's down, finger, quiet night]
        say: The lake. I know, people tell me. But you can't sit up with a thing every night and call it it.
      - words: [water left, runs dry, run out, how long last]
        when: {not: {completed: fill-the-lake}}
        say: >-
          A tenth of her, and a finger less each day. In under a week we'll be choosing between the pears and
          the beans.
      - words: [fewer, at a time, all at once, only have, keep two]
        when: {not: {completed: fill-the-lake}}
        say: Bring them as you can, and I'll keep count. Keep back what you need. I pay when it comes to ten.
      - words: [in advance, up front]
        say: The Meeting voted it for ice delivered. I'd have to call them all back, and they're tired.
      - words: [whose fault, blame, sabotage]
        say: >-
          Ninety years and one rivet. They had a Meeting to say that it wasn't my fault. I was asleep, you
          see.
      - words: [top stream, stream]
        when: {not: {completed: fill-the-lake}}
        say: It ran from the pear trees down to the north shore. You can still see where. We step over it.
    says:
      how: I'm as she is.
      thanks: It's her you should thank, for holding on.
      farewell: Go gently past the gauge.
      self: I keep the lake. I used to need a boat for it.
      personal: There's not much of me that isn't lake.
      comfort: People said that in the spring. But thank you.
      undertaking: I'll tell her.
