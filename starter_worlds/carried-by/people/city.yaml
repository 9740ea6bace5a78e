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
      self: I'm your grandmother. Have they hit you already?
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
      - words: [do now, should do, next, plan, advice]
        when: {not: {flag: entered}}
        say: Show that thing to the clerk, north. See the man in the yard, west. Then go down and ring their gong.
      - words: [lose, fail, die, killed]
        say: Then I carry you home, and there's no home, so it will be a long walk. Don't.
      - {words: [break dam, knock down, dig through, by force], say: Two Figs tried that. They were sued by the dam.}
      - {words: [how long, days left, time left], say: "Three days, I said. Don't stand there using them."}
      - words: [afraid, scared, nervous, can't fight, never fought]
        say: You've hit rock for twelve years. These are softer, and they fall over when they're done.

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
      self: The registrar enters causes. He has no other qualities.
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
      - words: [bring case, bring suit, sue, register, enter, sign up, complaint]
        say: If the mattock would have itself shown to me, I shall enter it.
      - words: [talking to, talk to me, why address]
        say: I am addressing the party. I am aware that there is something underneath it.
      - words: [stupid, unfair, mad, absurd, justice]
        say: It has been objected to. The objection was heard in the usual way, and lost.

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
      self: I run the yard. I carried nine years, and this is what's left over.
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
      - words: [tips, first fight, how fight, how win]
        say: >-
          Doorpost first. He winds up, you shove. Then subdue him while he's open. Then salute. That's the whole trade.
      - {words: [afraid, scared, nervous], say: "Good. Be sick now, there's a corner for it."}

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
      self: I put carriers back together, in roughly the same order.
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
