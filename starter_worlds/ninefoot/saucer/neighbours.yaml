people:
  gudrun:
    name: Gudrun Okes
    stranger: woman in a leather apron
    role: the smith
    aliases: [smith, blacksmith]
    pronouns: she
    merchant: true
    mends: true
    buys: [metal]
    coins: 20
    health: 9
    stats: {Back: 2}
    personality: {openness: 0, conscientiousness: 2, extraversion: -2, agreeableness: 0, neuroticism: -2}
    regards: {jennet: {trust: 70}, nettle: {liking: 50}, sallow: {trust: -30}}
    thoughts:
      - text: What does a cucumber frame want with five barrels of nails?
        kind: question
        answer: gault-boat
      - {text: I want my pawl back where I fitted it., until: {flag: pawl-fitted}}
    description: No eyebrows to speak of. She looks at you as if working out where you would bend.
    manner: Few words, all of them load-bearing.
    routine:
      - {at: "6:00", in: forge, doing: drawing out a pump rod, wearing: a scorched leather apron}
      - {at: "14:00", days: sun, in: hard, doing: throwing stones at the sea, wearing: a clean neckerchief}
      - {at: "20:00", in: inn, doing: drinking with her back to the wall, wearing: a clean neckerchief}
      - {at: "22:30", in: forge, doing: asleep in a hammock, asleep: true, wearing: a shirt with spark holes}
    greeting: ["Okes. Buying, or drying?", Back again. Mind the cat.]
    unknown: [Not iron. Couldn't say., No idea.]
    says:
      thanks: Mm.
      farewell: Door.
      how: Hot.
      noted:
        - Mm.
        - Huh.
      will-not-ask: No. Iron's hot.
      self: Smith. Pump rods, mostly.
      tenure: Always.
      no-more: Said it.
    topics:
      - about: [pawl, sea-gate]
        say: >-
          Worn, he says. I cast that pawl. It'll outlast the sea. Nobody's ordered a new one, and it's too
          heavy to have gone far.
        more: Three stone. Two men, or one and a handcart. Look for ruts.
      - about: [boats, gault]
        when: {flag: gate-shut}
        say: >-
          His was the second lot of nails. First lot was five barrels, and went up the Hundred Steps. For a
          cucumber frame.
        tells: clue-first-lot
        then: {learn: crescent}
      - about: [boats, sallow, boat-shed]
        words: [nails, use them for, they for]
        say: Two barrels of copper nails to the hurdle store on the sea wall. You don't nail hurdles.
        tells: clue-nails
        then: {learn: [boat-shed, sallow]}
      - about: [jennet, harker]
        say: >-
          Harker bought a bolt off me, Saturday. Trapdoor size. Only one trapdoor in town, and it's at the
          mill.
        tells: clue-bolt
        then: {learn: [mill, harker]}
      - about: [duchess, trevail]
        say: >-
          Lovely thing. One cotter holds the whole beam. Pull it, or hit her with a crowbar. Or ask Trevail.
          He's got a conscience. Keeps it oiled.
      - about: pawl
        words: [new pawl, another pawl, make one, make a pawl, cast one, replacement, spare, how long would]
        when: {not: {flag: gate-shut}}
        say: Mould, melt, cool, file. Three weeks, if I had the bronze. You've three days. Find the old one.
      - words: [are you making, working on, pump rod, rods]
        say: Pump rod. Used to make one a month. One a week, now. Water's winning.
      - words: eyebrows
        say: Had some. They were in the way.
      - words: cat
        say: Clinker. Not mine. Never asked whose I am.
      - about: shed-door
        words: [padlock, open a lock, break in, cut a key, cut me, make a key]
        say: Can't cut a key without the lock. Crowbar's sixpence. Fits everything.
      - words: [borrow, lend, for free]
        say: Don't lend. Lent a hammer once. Had to go to the wedding to get it back.
      - words: [weapon, weapons, sword, knife]
        say: No call. Crowbar's got two ends. Either does.
      - about: jennet
        words: [know her, know my aunt, knew her, friend]
        say: Came in Fridays. Stood there. Neither of us said anything. Best talk I had all week.
      - words: bolt
        when: {not: {flag: jennet-free}}
        tells: clue-bolt
        then: {learn: [mill, harker]}
        say: >-
          Nine inch. Harker, Saturday. Wanted it for the outside of a trapdoor. Only trapdoor's at the mill.
      - words: hammock
        say: Floor floods. Hammock doesn't.
      - words: [help me, your help, come with me, join me]
        say: Bring it broken, I'll mend it. That's my help.
      - about: nettle
        say: Sleeps behind the coal. I don't know that.
      - about: sinking
        say: Anvil was level. Now it's on a wedge. Third wedge.
      - about: tide
        say: Gate down, we're wet. Gate up, fire's out. It's not been out since Father.
      - words: [married, husband, sweetheart, your family]
        say: No. Cornishman comes for rivets. Doesn't need that many rivets.
      - about: dorcas
        say: Talks. Good pie.
      - about: rudd
        say: Wears out spades. Only honest way to lose one.
      - words: cucumber frame
        say: Five barrels of nails. Big cucumbers.
      - about: lantern
        words: [lantern, lamp, a light]
        say: Fivepence. Stays lit. Went down the canal once, still lit. Frightened a bargeman.
      - about: crowbar
        say: Sixpence. Yard long. Never met a door it didn't like.
      - words: [warm in here, hot in here, so warm, so hot]
        say: It's the fire.
      - about: stick
        words: [fix my, mend my, repair my]
        say: Not broken. Hit something first.
      - about: sea-gate
        words: [by hand, lift the gate, force the gate, another way]
        when: {not: {flag: gate-shut}}
        say: Eleven tons, and wants to go up. No.

  suddaby:
    name: Bet Suddaby
    stranger: red-armed woman
    role: the laundress
    aliases: [laundress, washerwoman]
    pronouns: she
    merchant: true
    buys: [cloth]
    shops_for: pie
    coins: 10
    personality: {openness: 1, conscientiousness: -2, extraversion: 2, agreeableness: 1, neuroticism: 0}
    regards: {pym: {liking: 40}, dunnage: {liking: 60}, stannard: {liking: 20}}
    thoughts:
      - {text: "What has got into the wells?", kind: question, answer: brine-sinks}
      - {text: I want one good lather before I die., until: {flag: engine-stopped}}
    description: Boiled to the elbow. She knows everyone in the district from the inside out.
    manner: Cheerful and indiscreet. Judges all character by its linen.
    wants: [soft water, something to tell]
    routine:
      - {at: "5:00", in: wash-house, doing: beating a shirt as if it were still occupied,
        wearing: pattens and a wet apron}
      - {at: "14:00", days: mon, in: scullery, doing: counting pillowcases and listening,
        wearing: a customer's silk spencer}
      - {at: "17:00", in: wash-house, doing: feeding the mangle, wearing: pattens and a wet apron}
      - {at: "21:00", in: inn, doing: telling the room something in confidence,
        wearing: a customer's silk spencer}
      - {at: "23:30", in: wash-house, doing: asleep in a hamper, asleep: true, wearing: somebody's nightshirt}
    greeting:
      - Bet Suddaby. That collar's been two days on a barge, and near turnips.
      - Here's trouble, and in the same shirt.
    unknown: [That's never come out in the wash., "No, and I'd have heard."]
    topics:
      - about: [sinking, brine]
        words: [water, soap, well, wells, pump]
        when: {flag: gate-shut}
        say: >-
          Every well in the Row's gone salt, and not sea salt neither, it's pink. Two years come Easter. Same
          week the Company lit that engine, for I'd their first smocks in.
        tells: clue-wells
        then: {learn: [brine, duchess]}
      - about: pym
        say: >-
          Came through here in her stockings with Crake's men behind, and went down my drain like a bit of
          soap. I put a pie down the grating Tuesdays. Somebody sends up the dish.
        then: {learn: [great-drain, crake]}
      - about: gault
        say: >-
          Violet ink on every cuff, and her pillow wet at every spring tide. I don't say anything. I just
          wring it.
      - about: [smock, maid-dress]
        words: [disguise]
        say: >-
          Nobody's ever looked at the face on top of a smock, nor under a cap. I couldn't possibly lend you
          one. I could lose one, for fourpence.
      - about: sallow
        words: gossip
        say: >-
          Blue paint on every shirt since Christmas, and he's had his name sewn in his drawers. You only do
          that if you think you might be washed up.
      - words: [whose shirt, that shirt, beating]
        say: Mr Dray's. It's not dirty, specially. I just like to.
      - words: [lather, soap]
        when: {not: {flag: gate-shut}}
        say: >-
          Two years I've not had a bubble. It's like washing in soup. Get that gate seen to and I'll tell you
          what I think, I can't hear myself for the drain.
      - about: great-drain
        words: [stairs, stair, down there, drain]
        say: >-
          The Great Drain, and the old town under that. It's full while the gate's open. Take a light, and
          don't be civil to the rats.
      - about: harker
        say: Green slime to the knee, every day since Sunday, and gravy on top. Now where's there both?
      - about: jennet
        say: >-
          Did her own. I never held it against her. But they never sent for a shroud, dear, and I do all the
          shrouds.
      - words: [wash my, my coat, my shirt, my collar]
        say: Leave it Monday, have it Friday, if there's a Friday. I'd know all about you, mind.
      - about: dunnage
        words: [sweet on, married, husband]
        say: >-
          I've buried one and mislaid one. Amos Dunnage has the best-kept neckbands in Ninefoot, and he's
          never once asked himself why.
      - about: stannard
        say: There's more darn than baronet. If he's got money, it's not been near his shirts.
      - about: loan-note
        words: [violet ink, violet, ink]
        then: {learn: gault}
        say: >-
          There's only the one uses violet, and it's the devil to shift. Mrs Gault. But she's a saint, so
          it'll be for saintly things.
      - words: mangle
        say: Two fingers and a surplice. The curate got out in time.
      - about: fitch
        say: Ink to the elbow and tears on the cuff. And he's carrying a pencil about that isn't his.
      - about: crake
        say: Never two shirts with the same initials. Think about that.
    says:
      noted:
        - No! Well, it won't go any further than the mangle.
        - I thought as much, from the cuffs.
      self: I take in washing, and I can't help what comes with it.

  widow:
    name: Keturah Fitch
    stranger: very small old woman
    role: the clerk's mother
    is: protected
    aliases: [widow, mrs fitch, widow fitch, mother]
    pronouns: she
    voice: old
    health: 3
    personality: {openness: -2, conscientiousness: 1, extraversion: 0, agreeableness: 1, neuroticism: -2}
    regards: {fitch: {liking: 90, trust: 40}, crake: {liking: -60}, gault: {debt: 2}}
    thoughts:
      - {text: "Where have I seen that way with a blanket?", kind: question, answer: gault-patty}
      - {text: I shall stay in my own front room., until: {averted: clearance}}
    description: >-
      She sits four bricks above the floor with a poker across her knees, like a queen of somewhere small.
    manner: Placid and immovable. Has outlived three floods and two opinions.
    wants: [to die in her own front room, but not yet]
    routine:
      - {at: "7:00", in: fitch-house, doing: knitting something long, wearing: three shawls}
      - {at: "9:00", days: sun, in: chapel, doing: singing a bar behind, wearing: her funeral jet}
      - {at: "11:00", in: fitch-house, doing: watching the plates, wearing: three shawls}
      - {at: "22:00", in: fitch-house, doing: asleep with the poker, asleep: true,
        wearing: a nightcap tied with tape}
    greeting: ["I'm Mrs Fitch, and if it's about moving, I'm not.", "Come in, dear. Walk uphill."]
    unknown: [Wystan would know. He worries., "That'll be since my time, dear."]
    topics:
      - about: [cushion, fair-copy, level-book]
        words: [Wystan's copy, copy, figures, stand up, get up, sitting on]
        when: [{flag: first-sitting}, {not: {completed: hold-number-nine}}]
        say: >-
          It's in my cushion, dear, and there it stops while there's a bailiff in the Row. Tell Wystan you'll
          see them off. Or Mr Crake has the real one, in his cash box.
      - about: [gault, patty, blanket]
        when: {flag: gate-shut}
        say: >-
          She tucks a blanket in like the Tholes did, with a twist. Patty Thole did it so, that went off after
          the flood. I said so once, and I've had my soup by messenger ever since.
        tells: clue-tuck
        then: {learn: [patty, thole]}
      - about: [crake, sallow, motion]
        say: >-
          They've offered me a nice bed up the hill. I said I've got a nice bed. It's just been upstairs and
          down a few times.
      - about: [sinking, tide, high-mark]
        say: We always went down an inch in ten years, and you could plan for it. This is just rushing.
      - {about: fitch, say: He's a good boy. He's been sick every morning since harvest and won't say why.}
      - words: [knitting, knit]
        say: It was a sock. But I didn't like to stop, with things as they are, and now it may be a ladder.
      - words: poker
        say: It's for Mr Crake, dear. He's had it once.
      - words: [bricks, your chair, armchair]
        say: One every quarter day. Wystan lifts and I think light thoughts.
      - words: [won't move, you move, moving, leave, upstairs, evacuate, not safe]
        say: >-
          I came into this room a bride, and I've had it three times from the sea. I'll not give it to a man
          with a piece of chalk.
      - words: [husband, Mr Fitch, married]
        say: He went out to look at the High Mark flood. He always would look at things.
      - about: high-mark
        words: [how many floods, floods]
        say: Three. The first was the wettest, but the last had the most people in it.
      - about: jennet
        say: >-
          She comes on Thursdays and tells me I'm a fool. I'd know if she'd gone. I'd have had a feeling of
          being right.
      - words: tea
        say: In the pot, dear. Drink from the west side of the cup.
      - words: [owns this house, landlord, rent]
        say: Mr Sallow's put a plate on it. I polish it. It doesn't make it his.
      - words: [plate, plates, china]
        say: The twelfth went in January, all by itself. They're all heading the same way, toward the marsh.
      - about: pym
        say: >-
          She came to measure my floor, and Wystan walked into the dresser. I've started a second sock, in
          case.
      - about: dorcas
        say: She brings me a pie on Fridays and looks at my damp. We've each our pleasures.
      - about: [pawl, sea-gate]
        say: I don't go as far as the gate, dear. It generally comes to me.
    says:
      noted:
        - That's nice, dear.
        - Well, it'll all be the same at low water.
      self: I sit here, dear. It's more of a job than it was.
