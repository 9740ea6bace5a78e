people:
  nanaya:
    name: Nanaya
    role: your grandmother
    aliases: [grandmother, grandma, gran]
    pronouns: she
    voice: old
    is: protected
    regards: {player: {trust: 60, liking: 60}}
    description: >-
      She walked the forty miles behind you, carrying the lunch. She has a cord with a knot for each hand of
      water left.
    manner: Unimpressed by cities. Shows love as criticism.
    routine: {at: "5:00", in: gate, doing: telling over a knotted cord}
    greeting: [Stand up straight. You are holding counsel., "Are you eating?"]
    unknown: We don't have that in Sarn.
    says:
      how: Dry. Stand up straight.
      thanks: Thank me by winning.
      noted: So you say.
      again: You never listened. {fact}
      accept: Then why are you still here?
      farewell: Keep your elbows in.
      will-not-ask: At my age?
      sorry: Be sorry afterwards.
      praise: Have you had a knock on the head?
      comfort: Don't soothe me, I taught you how.
      undertaking: I know you will. Go on.
    actions:
      - verb: give
        with: sarn-cup
        when: {flag: cup-filled}
        text: >-
          She wets her lip. Iron, thyme and a dead ewe. That is Sarn's, and she will swear to it. She hands it back, for
          the bowl in the Hall of Counsel.
        then: [{set: vouched}, {give: sarn-cup}]
      - {verb: give, with: sarn-cup, text: "She looks into it, and at you, and gives it back.", then: {give: sarn-cup}}
    topics:
      - about: sarn-cup
        words: [taste, swear]
        when: {flag: cup-filled}
        say: >-
          Iron, thyme, and that dead ewe of Pashur's. That's ours. I'll go and swear it to the man with the fan. No, you
          carry it. Both hands.
        then: {set: vouched}
        again: I've sworn. Go and pour it in the bowl.
      - about: [retainer, mattock, water, sarn-cup, cord]
        when: [{flag: summoned}, {flag: outbid-known}]
        say: >-
          Hired! I knew it would get above itself. Take my cup. Our stream goes under this town, I can smell it at that
          old valve. And take the cord. Yes, one knot. I lied. You fight badly when you're hurried.
        then: [{set: cup-lent}, {give: sarn-cup}, {give: cord}, {learn: [valve, sluice, bar]}]
        again: The valve is by the ramp. Get a bar from the smith.
      - about: [retainer, mattock]
        when: {flag: summoned}
        say: Where is it? You had one thing to hold. Go and ask that clerk what can be done, and then tell me.
      - about: sarn
        say: Sixty people and the goats. They will give the goats the last of it, the fools, and then start walking.
        more:
          - Three days, I said, and I say it again.
          - There's nowhere to walk to. They'll do it for something to do.
      - about: mattock
        words: [dug, grandfather]
        say: Your grandfather dug the well with it. He called it many things, but none that they would enter.
      - about: [law, crowd]
        say: >-
          The clerk is north and the fighters are west. And don't kill anyone. They all have somebody outside this gate.
      - about: [last-word, marduna]
        say: It took the river from my mother's village. It was carried by a nice-looking boy.
      - words: [cord, knots, knot]
        say: A knot for each hand of water left. I undo one every morning. Don't make me count them aloud.
      - {about: [gardens, iltani], words: melons, say: I had a melon once. It was mostly water. Now I know whose.}
      - {about: purse, say: "Take it if you like. I shall not say a word, ever again."}
      - about: [hurts, yeva]
        words: hurt
        say: Is it hanging off? Then it can wait. There's a woman south of the yard.
      - about: water
        words: [lunch, food, hungry, eat]
        say: You had it at the second milestone. There are lentils with the fighters, and figs up the steps.
      - {about: [hanno, obeth, dunya, tiko], say: "Town people. Be civil, and count your fingers."}
      - about: gate
        words: [camp, villages, waiting]
        say: That lot have been here two years. They've had a wedding. I am not unpacking.
      - words: [why me, mother, father, parents, family]
        say: >-
          Your mother went down the shaft for a bucket and your father for your mother. You are what was left, and you
          have the shoulders.
      - {about: [gudo, sefa, lilu, kesh], say: Somebody's child. Knock them down nicely.}
      - about: [gong, floor]
        words: [start, begin, first]
        say: Clerk first, north. Then the yard, west, and down the ramp, and hit the gong. I could do it myself.

  hanno:
    name: Hanno Sefer
    stranger: clerk with clay to his elbows
    role: the registrar of causes
    aliases: [registrar, clerk]
    pronouns: he
    voice: old
    personality: [dutiful, conventional]
    description: He has not looked a person in the face for thirty years, and is not being rude.
    manner: Addresses the weapon and never its carrier.
    actions:
      - {verb: show, with: mattock, suggest: true, when: {not: {flag: entered}}}
      - verb: give
        with: mattock
        text: He bows to it, enters it, and has it handed back to its conveyance.
        then: [{set: entered}, {give: mattock}]
    routine: {at: "5:00", in: registry, doing: smoothing a tablet}
    greeting:
      - "Good morning, mattock. You may have yourself put down there."
      - The mattock again. It is looking well.
    unknown: That is not before the court.
    says:
      introduction: The mattock is addressed by Hanno Sefer.
      how: The registry is in good order.
      thanks: Counsel is most courteous.
      noted: So it is entered.
      again: It is already entered. {fact}
      farewell: The mattock may be taken away.
      will-not-ask: There is no such procedure.
    topics:
      - about: [retainer, mattock, law, water]
        words: get it back
        when: [{flag: summoned}, {not: {flag: redeemed}}]
        say: >-
          I appear to be addressing nobody. Were anybody there, I should say that the older water prevails. One cup of
          Sarn's stream, unmetered, sworn to by an elder and poured in counsel's bowl. The elder may have a cup.
        then: [{set: outbid-known}, {learn: armoury}]
        more:
          - >-
            Unmetered means taken before the Gardens' wheel. I could not say where that is. I believe that it is
            underneath us.
          - The elder of Sarn is at the gate. She has been in twice to complain.
      - about: [law, mattock]
        say: >-
          A name comes of felling people. Once the mattock has won three causes I shall enter it, and it may answer Last
          Word. It has only to strike the gong.
        more:
          - The Doorpost, then Question and Answer, then Hail.
          - There is no fee. The court is maintained by the sale of cups.
      - about: crowd
        say: Should all five tiers pour for the loser, the verdict is void. I mention it for completeness.
      - about: [last-word, marduna]
        say: Last Word has asked for three adjournments this year, and has lately taken to pleading from the left.
        tells: clue-left
      - {about: sarn, say: The dam is lawful until it loses.}
      - about: [doorpost, gudo]
        words: [doorpost]
        say: A junior counsel, of cedar. It has one argument, and takes some time to raise it.
      - {words: [lose, losing, lost], say: The first three causes may be heard again. Last Word is heard once.}
      - about: retainer
        say: A named weapon may be retained by any party, for a bowl of water. The mattock need not concern itself yet.
      - about: [gardens, iltani]
        say: The Gardens have been party to thirty-one suits, and have always been found to be right.
      - about: [gong, floor]
        words: [when, next, list]
        say: The court sits whenever the gong is struck. West, through the yard, and down the ramp.
      - about: [question, answer, hail, sefa, lilu, kesh]
        say: Question and Answer appear together, second. Hail is third, and argues from a distance.
      - about: registry
        words: [margin, tablets, carried by, people, look at me, my name]
        say: >-
          People lie. It was found that bronze does not. The margin is for the thumb, and I have never needed to read
          it.
      - about: purse
        words: [settle, appeal, withdraw]
        say: A suit may be withdrawn for money. There is no appeal, except from the tiers.
      - about: hurts
        words: [kill, killing, death, die]
        say: Damage to carriers is not before the court. It is thought showy.
      - {about: water, say: "Water is the matter of all suits, and cannot be served in the registry."}
      - {about: [obeth, yeva, dunya, tiko, nanaya, ubar], say: I do not think that I know that weapon.}

  obeth:
    name: Obeth
    stranger: one-eared man with a stick
    role: master of the yard
    aliases: [trainer, master]
    pronouns: he
    faction: margin
    personality: [harsh, dutiful]
    description: He carried for nine years and can still count to seven on his fingers.
    manner: Barks. Asks your name, and uses it.
    routine: {at: "5:00", in: yard, doing: raking the sand}
    greeting:
      - "Not the tool. You. What are you called? Ishme. Good. In here you're Ishme."
      - Ishme. Still in one piece.
    unknown: Won't keep you alive. Next.
    says:
      introduction: Obeth.
      how: Seven fingers, all well.
      thanks: Thank me at supper, Ishme.
      noted: Right.
      again: Ears, Ishme. You've got two. {fact}
      farewell: Come back up the ramp.
      accept: Good, Ishme.
    topics:
      - about: law
        say: >-
          Everybody shows you the blow before it comes. Answer it and they're open. Then hit. And subdue them, Ishme,
          we're short of jars.
        more:
          - Watch what they do, then answer it by name. Shove, defend, sidestep, take cover.
          - Lose one of the first three and you can go again. Lose to the sword and that's that.
      - about: [gudo, doorpost]
        words: [doorpost]
        say: Winds up like a man throwing a calf. Defend, or shove him. There's a sump, use it.
      - about: [sefa, lilu, question, answer]
        say: Two of them, so put one down fast. When Sefa lunges, sidestep. They'll mark you whatever you do.
      - {about: [kesh, hail], say: "When he aims, take cover. Then flank him. Close up he's a bundle of sticks."}
      - about: [marduna, last-word]
        say: Best I ever taught. Guards, lunges, and when she's hurt she stops being careful. Go in mended.
        more:
          - Everybody's got a weak side. Ask the clerk, the smith and the bonesetter what they've noticed.
          - She waits in the sluice room, off the ramp. Go and look at her. Don't start anything.
      - about: [crowd, hurts]
        say: >-
          Spare them, salute after, and they'll drum for you. Go on with something broken and they'll love you. I went
          on a lot.
      - about: trunk
        words: [teach, train, training, practice, practise]
        say: Palm trunk, Ishme. Strike it for an hour and I'll tell you what you're doing wrong.
      - {words: [scars, scar, ear, fingers], say: The ear was a boundary ditch. The fingers were a cistern. Won both.}
      - about: retainer
        say: Did it to me with a flail. Seven years together, and it never wrote. See the clerk, there's a way round.
      - {about: mattock, say: Heavy and honest. It's you I'm worried about.}
      - about: [margin, niches]
        words: [jars, club, names]
        say: A copper a month, and you get a jar with your name on. Go down under the mess and read a few.
      - about: [valve, conduit, sluice, tank]
        say: West off the ramp. There's a draught there that smells like rain. Smith'll have a bar.
      - about: [gong, floor, ramp, column, sump]
        words: [ready, start, where]
        say: North, down the ramp, hit the gong. Column's for hiding behind. Sump's for putting people in.
      - words: [subdue, spare, mercy, kill]
        say: Say subdue and mean it. Flat of the blade. They go down just the same, and they get up again.
      - words: [shove, defend, sidestep, dodge, cover, flank]
        say: Wind-up, shove. Lunge, sidestep. Aim, take cover. Never the same answer twice running, they're not stupid.
      - {about: [sarn, gardens, iltani, purse], say: "Everybody's got a village, Ishme. Mine's a very nice melon bed."}
      - {about: [yeva, dunya, tiko, hanno, nanaya], say: "Knows the job. Listen, and say your name when you go in."}
      - {about: [water, mess], say: One cup at supper. Suck a pebble. Not one of Kesh's.}

  yeva:
    name: Yeva
    stranger: small woman with huge thumbs
    role: the bonesetter
    aliases: [bonesetter, doctor]
    pronouns: she
    faction: margin
    personality: [calm, reserved]
    description: She looks at how you stand and knows what you fell off when you were ten.
    manner: Soft, and warns you just after it hurts.
    routine: {at: "5:00", in: bone-room, doing: boiling linen in vinegar}
    greeting: [You favour the left knee. That will be the least of it., Show me.]
    unknown: I only know what is under the skin.
    says:
      introduction: Yeva.
      how: My thumbs ache. It means a busy day.
      thanks: That will hurt tomorrow.
      noted: Mm. Breathe out.
      again: Lie still and listen. {fact}
    topics:
      - about: [hurts, slab, law]
        words: [heal, mend, treat, patch, bandage]
        say: >-
          Lie on the slab. Two hours for bruises, six for a break. The Margin pays me. It is only time that you spend.
      - about: [marduna, last-word]
        needs: [persuade, trust]
        refuse: What I feel through my thumbs stays there.
        say: I send her poppy. There is nothing left in that shoulder to set.
        tells: clue-poppy
      - about: [gudo, sefa, lilu, kesh]
        say: I have had that one in pieces twice. Please bring them back in as few as you can.
      - {about: obeth, say: "I have set everything that he has, and kept some of what he hasn't."}
      - about: crowd
        words: go on hurt
        say: They love a wound. They do not have to dress it. It will win you a tier, and cost you the arm's strength.
      - about: [margin, niches]
        words: [cost, price, pay]
        say: Nothing. The club pays me by the year, so I have no reason to like you ill.
      - about: bone-room
        words: [poppy, thumbs, honey, vinegar, knee]
        say: Honey, vinegar and time. The poppy is spoken for. And it was a wall that you fell off.
      - {about: [retainer, mattock], say: "Your right hand keeps closing. It will, for a while. They all do it."}
      - about: [sarn, water, gardens, iltani]
        say: I can tell from your skin how long you have been dry. Your grandmother has been giving you hers.

  dunya:
    name: Dunya
    stranger: woman with no eyebrows
    role: the smith
    aliases: [smith]
    pronouns: she
    merchant: true
    mends: true
    coins: 20
    description: She has been physician to the great, all of whom were bronze.
    manner: Tender to metal and offhand with flesh.
    routine: {at: "5:00", in: forge, doing: peening the edge of an axe}
    greeting: ["Oh, the poor thing. Who has been hitting rocks with you?", Bring it to the light.]
    unknown: Ask someone who works in meat.
    says:
      introduction: Dunya. Not you, I was talking to it.
      how: Scorched.
      thanks: It wasn't for you.
      noted: Hm. Hold this.
      again: I'll hammer it in. {fact}
    actions:
      - verb: give
        with: mattock
        text: She turns it over, murmuring, and gives it back as if you did not deserve it.
        then: {give: mattock}
    topics:
      - about: [bar, valve, retainer, conduit]
        words: [lever, pry, tool]
        when: {flag: summoned}
        say: >-
          They put it on a cushion? It'll go green. Here, take Mitigation. It's been wanting to get back at them, and it
          will turn any valve that was ever cast.
        then: {give: bar}
      - words: [sharpen, edge]
        say: An edge is not for sale. Find out what ails Last Word's carrier, and your friend shall have one.
      - about: [mattock, law]
        say: >-
          A name is not given, it is noticed. Win with the same one three times and everybody finds that they know it.
      - about: [last-word, marduna]
        say: I rewound its grip at new year. The other way round. She paid me not to wonder why.
        tells: clue-grip
      - {about: [bar, valve], say: I lend nothing to somebody who has a perfectly good mattock.}
      - about: [jerkin, hurts]
        words: [armour, protection]
        say: Eight coppers. It stops a little of everything, and keeps the blood off the haft.
      - about: [doorpost, question, answer, hail]
        say: I've had them all on this anvil. No malice in any of them. It's the company they keep.
      - about: [forge, water]
        words: [eyebrows, sand, basket, quench, wedge, repair, mend]
        say: I quench in sand and they come out sullen. The eyebrows went into a very fine axe.
      - about: [gardens, iltani, sarn]
        say: Good payers. They send it in wrapped in wet linen, and I wring that out afterwards.
      - about: [obeth, yeva, hanno, tiko, crowd, gudo, sefa, lilu, kesh]
        say: Which one is that? What does it carry?

  tiko:
    name: Tiko
    stranger: hoarse young man with a tray
    role: a fig seller, who starts the chants
    aliases: [fig seller, seller]
    pronouns: he
    merchant: true
    coins: 6
    personality: [outgoing, careless]
    description: Nine thousand people believe that their opinions are their own.
    manner: Patter, with a rhyme always nearly arriving.
    routine: {at: "5:00", in: steps, doing: selling figs along the third tier}
    greeting:
      - "Figs, figs! It's the garden tool! I've nothing that rhymes with you."
      - "Mattock, haddock, paddock. It'll come."
    unknown: Can't be sung.
    says:
      introduction: Tiko, figs and feelings.
      how: Hoarse, of course.
      thanks: Thanks, planks, cisterns and tanks.
      noted: I can use that.
      again: Chorus! {fact}
    topics:
      - about: crowd
        words: [chant, song]
        needs: [bribe, persuade]
        price: 4
        refuse: Five tiers, and you win them one at a time. For four coppers I could start you a chant.
        say: Dig, dig, dig. It's not my best, but they can remember it. That's a tier for you.
        again: They're singing it now. Listen.
        then: {count: cups}
      - about: [marduna, last-word]
        say: She used to wave. Hasn't had that arm above her ear since winter.
        tells: clue-left
      - {about: iltani, say: She's asked my price for a hush. I've said I'm thinking.}
      - about: law
        words: [win them, five tiers, pouring, salute]
        say: >-
          Spare the loser, salute after, go on bleeding. A tier for each. Get all five, and they'll pour their own water
          out before they see you lose.
      - {about: [mattock, sarn], say: "Sarn, barn, darn. It's not a tragic name, is it? But they do like a tool."}
      - about: retainer
        say: Sold out by its own spade! They're livid. It's the best thing that could have happened to you.
      - about: [gudo, sefa, lilu, kesh, doorpost, hail]
        words: odds
        say: The Doorpost's slow, the twins are two, and Hail's a long way off. That's not a song, that's just true.
      - about: [figs, water, steps]
        say: Two coppers a string. Wettest thing on the tiers. Eat them in a fight, it looks insolent.
      - about: [gardens, tank]
        words: [melon, hush]
        say: A slice of melon buys about four hours of quiet. Don't dawdle, or they'll have the top tier off you.
      - {about: [niches, obeth, margin], say: They won't have me down there. I once rhymed somebody's brother.}
      - {about: [hanno, yeva, dunya, nanaya], say: No tune in that one. Lovely person. No tune.}

  iltani:
    name: Iltani
    stranger: woman with wet hair
    role: steward of the Upper Gardens
    aliases: [steward]
    pronouns: she
    faction: gardens
    stubborn: 2
    personality: [calm, conventional]
    description: She was born in a village that lost. She got out, and thinks that everyone should.
    manner: Reasonable, and truly sorry.
    actions:
      - {verb: show, with: mattock, suggest: true, when: [{flag: won-3}, {not: {flag: summoned}}]}
      - verb: give
        with: mattock
        text: She does not touch it, and waits until you have picked it up again. It need only be shown.
        then: {give: mattock}
    routine: {at: "5:00", in: awning, doing: adding up melons}
    greeting:
      - Come in out of the sun. You are from Sarn. I was from somewhere.
      - Have you thought about the purse?
    unknown: That is not in my accounts.
    says:
      introduction: I am Iltani.
      how: Cool, thank you. I never get used to it.
      thanks: Do not. It makes it harder.
      noted: I expect that you are right.
      again: The offer stands. {fact}
      persuade-lost: I said all that myself, once, and better.
      will-not-ask: I wish that I could.
    topics:
      - about: retainer
        words: [give it back, cheat, unfair]
        when: {flag: summoned}
        say: It is perfectly lawful. I would rather take a tool from you than have you carried up that ramp.
      - {about: mattock, say: My father had one like it.}
      - about: [purse, sarn, law]
        say: >-
          The stream feeds sixty there and four thousand here. Take the purse and the suit is withdrawn. You would keep
          all your fingers.
        then: {set: offered}
        more:
          - Four hundred coppers, and a house. It has a tap.
          - The others would have to make their own arrangements. People do. I did.
      - {about: [marduna, last-word], say: The sword is in excellent health. We have a new carrier in training.}
      - about: [tank, gemeti]
        words: [nine years, enough]
        when: {believes: tank-full}
        say: You have seen it. I was eight, and we drank what the donkey had stood in. You tell me how much is enough.
        emotion: sad
      - about: [water, gardens]
        words: [share, melons, compromise, open the dam]
        say: We have barely enough ourselves. If I open one dam I must open thirty-two, and then who would have any?
      - words: [born, your village, where from, father, childhood]
        say: Little Mercy. There is nothing there now. My father carried for it, with a hoe.
      - about: [crowd, tiko]
        words: [hush, melon]
        say: I give them fruit. If it makes them quiet, it is because their mouths are full.
      - {about: awning, words: [hair, wet, linen], say: I wash it twice a day. I know what it looks like.}
      - {about: nanaya, say: There is a room for her in the house. On the ground floor.}
      - {about: [hanno, obeth, gudo, sefa, lilu, kesh, margin], say: We subscribe to their jars.}

  # The other side of each bout. They are outlaws only so that fighting them is no crime.
  gudo:
    name: Gudo
    role: carrier of the Doorpost
    pronouns: he
    faction: margin
    is: outlaw
    health: 11
    fights: {role: brute, moves: [heavy, strike], courage: bold}
    defeat: &carried-off
      means: spared
      in: bone-room
      text: You come up the ramp by the heels. The cause may be heard again when you can stand.
      then: [{calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}, {clear: sitting}]
    description: A huge ox driver with a cold, who came for one suit and stayed for the lentils.
    manner: Slow and considerate.
    routine: {at: "5:00", in: mess, doing: warming his hands on a bowl}
    greeting: [You're my morning. I go high and from the right. Everyone knows., No hard feelings.]
    unknown: I just lift it.
    says:
      how: Bit bunged up.
      thanks: That's all right.
      noted: Fancy.
      sorry: Don't be. It was a good one.
    topics:
      - {about: [law, doorpost], say: "It's a boundary ditch today, I think. They don't always tell me."}
      - {words: [cold, hands], say: Forty days without a cloud and I've a cold. I'll try not to sneeze on you.}
      - {about: [mattock, sarn, retainer], say: "It looks a nice one. I hope you get your water. After me, I mean."}
      - about: [marduna, last-word]
        say: She used to eat with us. She's stopped. I think it's the spoon, she can't lift it.
        tells: clue-left
      - about: [sefa, lilu, kesh, obeth, yeva]
        say: Good sort. Broke my nose once, and came round after with an onion.
      - about: [lentils, mess, water]
        words: [ox, oxen, home]
        say: I had two oxen. I lost them in a suit and thought, well, I'm here now.
      - {about: [crowd, hurts, gardens], words: [kill, spare], say: "If it's all the same, I'd like to be subdued."}

  sefa:
    name: Sefa
    role: carrier of Question
    pronouns: she
    faction: margin
    is: outlaw
    health: 6
    fights: {role: duellist, moves: [lunge, strike], backs: lilu}
    defeat: *carried-off
    description: The elder twin by an hour, with a scarred lip. She sits on the side nearer the door.
    manner: Only asks.
    routine: {at: "5:00", in: mess, doing: picking the stones out of her sister's lentils}
    greeting: ["You're the one with the spade?", "Back for more?"]
    unknown: Why ask me?
    says:
      how: How do I look?
      thanks: For what?
      noted: Is that so?
      again: Didn't I ask you that already?
    topics:
      - about: [law, lilu, question]
        words: [sister, twin]
        say: If it comes to it, you'll hit me and not her, won't you?
      - about: [marduna, last-word]
        say: Have you seen her wave lately? Why do you suppose that is?
        tells: clue-left
      - {about: [mattock, sarn, retainer, gardens], say: "Does it matter who's right? Did anybody tell you it would?"}
      - {about: hurts, words: [scar, lip, lunge], say: "Who do you think it was meant for?"}
      - {about: [gudo, kesh, obeth, yeva, margin], say: "Where else would we find friends?"}
      - about: [crowd, water, mess]
        words: [why, questions, talk like]
        say: If I said a thing outright, wouldn't it be held against me?

  lilu:
    name: Lilu
    role: carrier of Answer
    pronouns: she
    faction: margin
    is: outlaw
    health: 4
    fights: {role: brawler, backs: sefa}
    defeat: *carried-off
    description: She has never been cut, and thinks that it is skill.
    manner: Only states.
    routine: {at: "5:00", in: mess, doing: eating}
    greeting: [It's a mattock. We're second., You again.]
    unknown: No idea.
    says:
      how: Undefeated.
      thanks: Yes.
      noted: I knew that.
    topics:
      - {about: [law, sefa, answer], words: [sister, twin], say: She worries. We have won nineteen.}
      - {about: [marduna, last-word], say: She is the best. We are next.}
      - {about: [mattock, sarn, retainer, gardens], say: It is a farm tool. You will lose. It is nothing personal.}
      - {about: hurts, words: [cut, scar, lucky], say: I have never been touched. Sefa keeps getting in the way.}
      - {about: [gudo, kesh, obeth, yeva, margin], say: A friend. I could beat them.}
      - {about: [crowd, water, mess, lentils], say: They like us. There are never any stones in my lentils.}

  kesh:
    name: Kesh
    role: carrier of Hail
    pronouns: he
    faction: margin
    is: outlaw
    health: 9
    fights: {role: shooter, courage: bold}
    defeat: *carried-off
    description: A goatherd. He is looking at a spot between your eyebrows, from habit.
    manner: Homesick. Gives distances.
    routine: {at: "5:00", in: yard, doing: sorting pebbles by weight}
    greeting: ["Sarn. That's two days from my hills. Is it green at all?", Four paces.]
    unknown: Out of my range.
    says:
      introduction: Kesh.
      how: Ninety miles from well.
      thanks: It's no distance.
      noted: That's about the length of it.
    topics:
      - {about: [law, hail], say: Eleven more causes and I can buy my goats back. I'm sorry that you are one.}
      - {about: [doorpost, gudo], words: [doorpost], say: Stay three paces off him. Obeth there knows the rest.}
      - about: [sarn, water]
        words: [goats, hills, home, green]
        say: Forty-one goats, and I knew them all at three hundred paces. The Gardens had our spring four years ago.
      - about: [marduna, last-word]
        say: Her reach was five feet two. This year it's four feet nine, and on the other side.
        tells: clue-left
      - words: [sling, pebbles, stones, hair]
        say: My wife's hair, and my sisters'. It's all that I have of them within ninety miles.
      - about: [mattock, retainer]
        say: Three feet of reach. I shall be at sixty. I'd use the column, if I were you.
      - {about: [sefa, lilu, obeth, yeva, margin], say: "As near as I've got to anybody, here."}
      - {about: [gardens, iltani, crowd], say: A hundred and ten paces to that awning. I've often thought about it.}

  marduna:
    name: Marduna
    role: carrier of Last Word
    aliases: [champion]
    pronouns: she
    faction: gardens
    is: outlaw
    health: 16
    fights:
      role: duellist
      courage: fearless
      phases:
        at: 7
        role: brute
        say: There. Now it's a hearing.
        text: She takes the sword in both hands and stops defending herself.
    defeat: {means: spared, text: The point rests in the hollow of your throat., then: {set: lost-suit}}
    description: Fourteen years undefeated, and she can walk through the market without a head turning.
    manner: Level, and very tired. Says we of herself and the sword.
    routine: {at: "5:00", in: sluice, doing: sitting with her eyes shut}
    greeting: ["You are not meant to be in here. Sit, if you like.", Not long now.]
    unknown: We have no view.
    says:
      how: We are as we were.
      thanks: Do not. We may have to kill you.
      noted: It makes no difference.
      again: We have said. {fact}
      persuade-lost: We have heard better, from people who are in jars.
      will-not-ask: We do not lose on purpose. It is all that we have.
    topics:
      - about: [sarn, law]
        say: We have dried up thirty-one villages. I used to go and look at them afterwards.
        more:
          - It is always the doors. They take the doors with them.
          - We do not choose the causes. That used to be a comfort.
      - {about: last-word, say: "It is a good length, and nothing more. Do not tell them."}
      - about: [hurts, sling]
        words: [shoulder, arm]
        say: If you have noticed something, use it. I should think less of you otherwise.
      - about: [valve, conduit, tank, water, bar]
        say: We sit here because of the draught. It is wet. Somebody with a bar might wonder why. We should be asleep.
      - about: [retainer, mattock]
        say: They are afraid of a mattock. We have not been so cheered in years. Get it back.
      - {about: [iltani, gardens, purse], say: "She has a boy in training. He is very good. He is kind to us, already."}
      - about: [niches, shelf]
        words: [jar, jars, die, retire]
        say: Twelfth along. We did the lettering ourselves, to be sure of the spelling.
      - about: [crowd, tiko]
        words: [your name, famous]
        say: Fourteen years, and they would know the sword anywhere.
      - {about: [obeth, yeva, dunya, gudo, sefa, lilu, kesh], say: Tell them that we asked after them. No. Say I did.}
      - {about: nanaya, say: "Was it her mother's village? That was the ninth carrier. He had nice hair."}
      - about: sluice
        words: [poppy, tired, why fight, stop, yield, give up]
        say: If we stop, it was all for melons.
