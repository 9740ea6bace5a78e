people:
  ismail:
    name: Ismail Serang
    role: the serang of the foretop, and speaker for the topmen
    aliases: [serang, lookout]
    pronouns: he
    faction: messes
    health: 9
    personality: [reserved, curious]
    description: A Sylhet man, grey and light as a gull. He comes down for meals and battles.
    manner: Reports what he sees, with bearing and distance, and leaves you to feel about it.
    routine: {at: "6:00", in: foretop, doing: watching the northern horizon}
    greeting: [You climb like a clerk now. It has only been a morning., Mind the arrow.]
    unknown: It cannot be seen from here.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: ismail, at_least: 30}}, {not: {flag: ismail-signed}}]
    says:
      again: No change. {fact}
      thanks: It was there to be seen.
      how: Wind east.
      farewell: Feet first.
      praise: It is only height.
      insult: It does not carry up here.
      self: I look, and I say what there is.
      tenure: Forty years aloft. Six in this ship.
      home: Here.
      noted: I will keep it in sight.
      no-more: Nothing else in sight.
      no-news: One sail, north by east.
      will-not-ask: Somebody must look.
      personal: Two daughters in Sylhet. East by north, ten thousand miles.
      sympathy: It is a long way off now.
      comfort: I will report it when I see it.
      undertaking: I shall be watching. I can hardly help it.
      accept: Down, down again, and forward.
      warning: I have one hand for myself. Always.
    topics:
      - about: [informer, clapper]
        words: [bag, lazarette]
        when: {flag: taken}
        say: >-
          A bald head went aft from the sickbay, and came back with a bottle. Then a sack went aft, with your
          shoes on. Then Skerritt rowed south.
        tells: clue-went-aft
      - about: [col, bilboes]
        when: {flag: col-free}
        say: I saw him come up into the sun. Twelve. Show me your paper.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: I saw the crates swayed in. Four men to a box of candles.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: ismail, at_least: 30}}]
        say: A circle. Good. For once I shall not be the one who writes backwards.
        again: When you ring, we will come down the backstays.
        then: {set: ismail-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: I do not think that any of the twelve is called Ismail.
        then: {regard: {who: ismail, trust: 20}}
      - words: [arrive, arrives, dawn, when will she, when does she, how long until, how long have we]
        say: She will anchor off the gap tonight. She will not try it before daylight.
      - words: [suspect, who did it, who do you trust]
        say: I do not trust or suspect. The mate's hat goes ashore at night, and I report the hat.
      - words: [sail away, run, fight, outrun]
        say: She is faster than we are, and has eighteen more guns. It would want a start and a dark night.
      - words: [arrow, mecca, pray, muslim, religion, god]
        say: It is right five times a day. The ship does the rest.
      - words: [light, glow, lamp, signal, cairn, signalling, who signals]
        say: Behind the cairn, three nights, after the middle watch. The jolly boat was away each time.
        tells: clue-lamp
      - words:
          [horizon, sail, ship, how far, distance, sign of the frigate, what can you see, what do you see]
        say: Topsails, north by east. She has been just under the edge for a week, like a cat under a cloth.
      - {words: [topmen, twelve], say: Eleven Christians and myself. They are good boys. They fall so seldom.}
      - about: [way-out, gut]
        words: [reef, gap, past the frigate, get the ship out, another channel]
        say: >-
          At the south end the turtles go into the surf and are not broken. I cannot see how. The old woman
          has watched longer.
        then: {learn: nan}
      - about: [wreck, kegs, lacey, mangroves]
        words: [see the wreck]
        say: South end, past the mangroves. Since Monday it has had a very small flag.
      - {about: nan, say: "One smoke, south of the beach. She waves on Sundays, or it may be flies."}
      - about: [skerritt, irons-key]
        say: Quarterdeck. The key is round his neck, and he has a price, about four dollars.
      - {about: [cudjoe, bell], say: From above he is a man going round in a small circle.}
      - {about: [griet, zabette, pinto, share], say: They are under the deck. I take them on trust.}
      - {about: [water, breaker, spring], say: "Under the one green tree, west of the beach."}
      - {about: pet, say: She looks up. She is the only one who does.}
      - about: [robin, mutiny]
        say: I speak for twelve, and I sign for those who look after them. Col Devaney is one.
        words: [sign, mark, signature]
      - about: [pardon-talk, ketteridge]
        say: Three nights, a glow behind the cairn. Each time, north by east, four leagues, a light answers.
        tells: clue-lamp
        then: {learn: cairn-point}
        more:
          - A ship that brings good news does not wait below the horizon.
          - Who holds the lamp I cannot see. He wears a hat, at night.
      - about: [roe, col]
        say: I was asleep. Col was not. He is in the cable tier, forward of the hold, for having been awake.
        more:
          - There was no splash. I wake for a flying fish.
          - Go down to the gun deck, down again, and forward.
      - about: [baptiste, sight]
        say: From above you see that she walks the same eleven steps. The child's lips move at each one.
        tells: clue-steps
      - words: [how many men, she carry, her guns, marines]
        say: Thirty-two ports. Two hundred men, by the washing. Forty of the shirts are red.
      - words: [spyglass, telescope, glass]
        say: The mate has the glass. I have never found that it added anything.
      - words: [stay up here, come down, live up here]
        say: On deck people tell you things. Up here you can see whether they are so.
      - words: [daughters, your family, wife, children]
        say: Amina and Rahima. They were so high, and so high. By dead reckoning they are now married.
      - words: [sylhet, where from, india, bengal, how did you get here]
        say: A Company ship to London, where they paid us off in the snow. Then any ship that was going south.
      - words: [weather, wind, storm]
        say: East and steady. No moon before three. It would be a good night for leaving.
      - words: [tide, flood, ebb, high water]
        say: High water a little after midnight. By dawn it is ebbing, and we are in a dish.
      - words: [serang]
        say: >-
          A boatswain of lascars. The purser took it for my name, and I had not the English to be anyone else.
      - words: [what do you need, what do you lack, what do you want]
        say: My twelfth man. He is in the cable tier, in irons.
      - words: [why didn't you tell, report it, tell anyone]
        say: I reported it to the officer of the watch. He was the one with the lamp.
      - {words: [after the pardon, if pardoned, will you do, your plans], say: East by north.}
      - words: [falling, fall off, heights, afraid, scared, afraid of falling]
        say: Everyone falls once. I am saving it.
      - words: [towing, four boats]
        say: Four boats will hold sixty, sitting close. One would do for a paper.
      - words: [on the island, see ashore, the cay]
        say: >-
          A cairn, north. A green tree, west. One smoke, south, and past it a wreck with a flag that was not
          there on Sunday.
      - {about: dud, say: "Two buckets, ten trips. I had wondered what he wanted with a beach."}
      - words: [who was in the boat, in the jolly boat, who rowed]
        say: Two going out with a bundle. Two coming back without. One hat.
      - words: [is that the frigate, is that her, that sail]
        say: That is her. Thirty-two guns, and nothing to do all week.
      - words: [trust the captain]
        say: I have steered by her for six years. Lately she does not answer signals.
      - words: [trust the mate, trust ketteridge]
        say: He is always where he says that he is. It is the only thing that I have been able to check.
      - {words: [ever sleep, do you sleep, where sleep], say: "Here, with a turn of rope. One eye at a time."}
      - {words: [speak for, your mess], say: "The topmen. Twelve, when they are all let out."}
      - {words: [we fail, goes wrong, a trap], say: Then I shall be hanged from a lower place than this.}
      - words: [advice, tips, suggest]
        say: Look at what people carry, and which way. Never mind what they say.
      - words: [see on tuesday, anything on tuesday, tuesday night]
        say: >-
          I was asleep until the boat. It went to the point with three and came back with two. Col saw the
          rest.
      - words: [col matter, care about col, why col]
        say: I taught him the ropes by name. He thanked each one.
      - words: [been at sea, how long at sea, sailor]
        say: Forty years. I have been ashore for about five months of it, and did not see the attraction.
      - words: [goes ashore, ashore at night]
        say: The jolly boat, after the middle watch. One rows like a cow. The other wears a hat.
      - words: [free col, get col out, get him out, release]
        say: Skerritt has the key, at about four dollars. Or the pin is rust, and you have feet.
      - words: [miss home, homesick, go home]
        say: It is under the horizon, like the frigate. I know that it is there.
      - words: [follow you, topmen follow, topmen vote]
        say: They go out on a yard in the dark because I say that it is there. They will vote.
