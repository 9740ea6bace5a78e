people:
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
      - words: [who gudo, who is gudo]
        say: Ox driver. Carries the Doorpost. He's in the mess, with a cold. He winds up, you shove.
      - words: [why they fight, why do they fight, why carriers]
        say: Came with a suit, lost it, and there was nothing to go home to. It's lentils, Ishme. It's mostly lentils.
      - words: [train marduna, teach marduna, taught her]
        say: Fifteen years ago. Came in with a hoe. I told her once, and I never had to tell her again.
      - words: [rest between, rest first, between fights, between bouts]
        say: Long as you like. The gong waits. Your well doesn't.
      - words: [open mean, an opening, wide open]
        say: >-
          Answer the blow right and they're stood there with nothing ready. That's open. Hit then, and it counts for
          more.
      - words: [i get hurt, get wounded, get injured]
        say: You will. Yeva's south, and she's free. Or stay hurt and go on, and the tiers will love you for it.
      - words: [never fought, not a fighter, no experience, first time]
        say: Good. Nothing to unlearn. You've hit things that didn't move, and now they will.
      - words: [beat hail, beat kesh, beat the sling]
        say: When he aims, take cover. Column's there for it. Then flank him. Close up he's a bundle of sticks.
      - words: [where sleep, where rest, a bed, where eat]
        say: Lentils west, slab south. Sleep where you drop, we'll rake round you.
      - words: [how salute, do i salute, saluting]
        say: >-
          Straight after you win, while they're looking. Tool down, empty hand up. Just say salute and your arm will
          know.
      - {words: [you fight last word, ever fight, you face], say: No. That's why I'm here to be asked.}
      - words: [what purse, the purse, how much purse, stand me]
        say: Ten coppers, from the club, if all four come back up breathing. Cheaper than four jars.
      - words: [who ishme, why ishme, call me ishme, know my name, not my name, isn't ishme]
        say: >-
          You are. Ishme of Sarn, it's on the list, in the margin, very small. Nobody else in this town's going to say
          it, so I get it in when I can.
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
        words: [twins, beat the twins, sisters]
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
        words: [jars, club, names, what jars, the club, burial club]
        say: A copper a month, and you get a jar with your name on. Go down under the mess and read a few.
        more: ["They burn us, and it's a jar apiece. Potter's behind. That's why I want them subdued."]
      - about: [valve, conduit, sluice, tank]
        say: West off the ramp. There's a draught there that smells like rain. Smith'll have a bar.
      - about: [gong, floor, ramp, column, sump]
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
      - words: [which four, four of yours, who are the four, my opponents, who do i fight]
        say: >-
          Gudo with the Doorpost. Sefa and Lilu, that's the knives. Kesh there, with the sling. They eat at my table,
          Ishme.
      - {words: [raking, rake, the sand], say: So the next one doesn't see where the last one fell.}
      - words: [you carry, your weapon, did you carry, flail]
        say: A flail called Notwithstanding. Lovely action. Had the ear off me itself.
      - {words: [you stop, you retire, give it up, quit], say: Ran out of things to hold it with.}
      - words: [spar, practise with you, fight you, try me]
        say: Trunk doesn't bleed and I'm short of it. Hit the trunk.
      - words: [armour, jerkin, shield, protection]
        say: Smith has a jerkin for eight. It's the best eight you'll spend. No shields, they count as a witness.
      - words: [nerve, special moves, tricks, undercut, shore up]
        say: Nerve's what you spend on anything clever. You've three goes in you, and it comes back with sitting down.
      - words: [surrender, give up, yield, run away]
        say: You can yield the first three and go again. Yield to the sword and your village is a melon bed.
      - words: [my chances, can i win, any good, think of me]
        say: Three of them, yes, if you listen. The fourth, ask me when you've a name.
      - words: [who best, the best, strongest, toughest]
        say: Marduna. Then nobody. Then Sefa, if she'd ever look after herself.
      - {words: [your stick, that stick, stick for], say: Pointing. Mostly at ribs.}
      - {words: [owe you, pay you, cost, your fee], say: Come back up the ramp. That's the fee.}
      - {words: [ready, am i ready], say: "No. Nobody is. North, down the ramp, hit the gong."}
      - words: [your family, have family, you married, your wife, have children]
        say: Forty-odd, and they keep getting killed.
      - words: [how long have you, your past, run the yard]
        say: Nine years carrying, twelve shouting. I came about a ditch.
      - words: [you care, why help, helping me]
        say: I do the lettering on the jars, Ishme. Mine's a bad hand for it.
      - {words: [where from, were you born], say: Tell Ada. You'll have had its melons.}
      - words: [block, parry, guard]
        say: Say defend. Haft across you, chin down. It won't win anything, but you'll be there for the next bit.
