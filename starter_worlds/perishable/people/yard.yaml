people:
  lazar:
    name: Pia Lazar
    stranger: small woman with a cutting torch
    role: the shipbreaker
    aliases: [breaker]
    pronouns: she
    merchant: true
    coins: 300
    personality: [curious, careless]
    description: She looks at your tug the way a butcher looks at a pet.
    manner: Soft and appraising. Knows everyone's business from their rubbish.
    routine: [{at: "0:00", in: breakers, doing: taking the name off a ship}]
    greeting:
      - Forbearance. Nineteen tonnes of good copper. Not yet? No.
      - Not yet?
    unknown: [It hasn't come through the yard., Bring it in and I'll tell you what it was.]
    topics:
      - words: [my tug, forbearance, copper, sell tug]
        say: Not while she's warm, dear. And you'd have nothing to tow them with.
      - about: [first-cargo, osk]
        words: [nameplates, margaret]
        say: >-
          Margaret's Idea towed the first cargo. Her skipper brought her in next day, sound as a bell, and
          asked to watch. Then she bought an urn.
        tells: clue-nameplate
      - about: sets
        say: Yours now. Tell them the vests go on with the label at the back.
        when: {flag: sets-traded}
      - about: [sets, sleepers, tamar, line, sale]
        words: waking sets
        say: >-
          The Line sold me their waking sets before they sailed. You'd need those at a colony. You wouldn't at
          an auction, the pit has its own.
        tells: clue-sets
        more:
          - Nine marks the hundredweight, still in the wrappers.
          - Verhoeven signed for it. That was a month before they sailed.
      - about: [wreck, theodolite, ketch, survey-log]
        say: >-
          I was never asked to break her. She's on the night side, past Allotment, with a theodolite aboard
          that I think about. I shan't melt it. I only want it near me.
        then: {learn: wreck}
      - about: [berth-key, plate]
        words: [locked, cut]
        say: I could cut a berth open, but not so you'd want what was in it. Ask Weil, at the pit head.
      - about: [rivet-gun, hard-suit]
        say: For the wreck? A cabbage would be cheaper, and he'd go down faster.
      - about: [sow, zofia, weil, verhoeven]
        say: >-
          I only know people by what they throw out. Weil has never thrown out anything. Verhoeven sends me
          files.
      - about: [breakers, clinker]
        words: [torch, rack, clock]
        say: Two hundred and twelve ships. I take the name off first, so that it isn't anybody.
      - words: [what should I do, advice, suggest]
        say: Fetch me my theodolite, dear, and take a cabbage with you.
      - words: [buy the sets, sell the sets, pay for the sets, how much sets]
        say: >-
          Not for money, dear. I have money, it comes in down the backs of seats. I want the theodolite off
          the Due Diligence.
      - words: [why theodolite, why do you want]
        say: Everything that comes here is bent. I should like to have one thing that's true.
      - words: [files, paperwork]
        say: Verhoeven's files come already burnt. I get a little silver out of the ash.
      - words: [what ship is that, this ship, working on, taking the name]
        say: A milk boat. Fifty years, and never late. I'm telling her that it's a refit.
      - words: [how long been here, worked here, have family, your family, married]
        say: >-
          I came in with a liner, dear, aged four, in Lost Property. The old breaker hadn't the heart to sort
          me.
      - words: undertaker
        say: My torch. He's very quiet and he gets round to everybody.
    says:
      how: Some wear. Good for years.
      thanks: No charge. How odd that feels.
      farewell: Look after that copper for me.
      self: I'm the last person a ship meets. I try to be nice about it.
      personal: I'm mostly salvage myself.
      noted: I'll put that on the rack.
      no-more: That's stripped to the frames, dear.
    actions:
      - verb: give
        text: >-
          She wipes her hands, and then wipes them again. The waking sets are in your net before you have
          turned round, and there is a hundred and fifty marks tucked in the bale.
        with: theodolite
        once: true
        suggest: true
        then: {give: sets, set: sets-traded, coins: 150}

  weil:
    name: Teodor Weil
    stranger: grey man behind the grating
    role: the pit's lamp man, and Lot 9
    aliases: [lamp man, lampman]
    pronouns: he
    is: protected
    personality: [kind, reserved]
    description: Forty, and looks sixty. He has a long upper lip, and the remains of a good suit.
    manner: Courteous and slow. Was a schoolmaster, and still waits for quiet.
    wants: [news of his daughter]
    routine: [{at: "0:00", in: pit, spot: at the bars, doing: cleaning lamps}]
    greeting:
      - Good day. You smell of outside. You'll be the one with the new nails.
      - I am still at this address.
    unknown: [We don't get the papers., I am six years behind on that.]
    says:
      how: Fourteen years to go. It was twenty, so one is getting on.
      thanks: It is pleasant to be of use above ground.
      farewell: Mind the stair. I'm told it goes up.
      self: I was to have been the schoolmaster at New Tamar. I do the lamps.
      personal: I was a schoolmaster, with a daughter. I try to keep it in the present tense.
      noted: Thank you. I shall pass it down.
      comfort: You are good to say so. I used to say it to the new ones.
      undertaking: I shall not count on it. I shall merely think of nothing else.
      no-more: That is the end of the lesson, I am afraid.
    topics:
      - about: [nell, drawing, spoon]
        words: [daughter, girl, child]
        say: Head pollinator. I have told everyone on the shift, and then the other shift.
        when: {completed: row-two}
      - about: [berth-key, plate]
        words: [locked, open berth]
        say: Bettany Osk has it, if anyone has. Give her my tally.
        when: {completed: row-two}
      - about: [berth-key, plate]
        words: [locked, open berth]
        say: >-
          One was used before our sale, and not by the Line. I believe I know by whom. But if my daughter is
          dead I shall never say that name, and if she is alive I shall bless it.
        then: {set: weil-asked}
      - about: [nell, spoon]
        words: [daughter, girl, child, look like]
        say: >-
          Eleanor. Nell. She was three, and had my lip, poor thing. I used to do a duck for her. Try
          Allotment, where there are other children.
      - words: [wife, mother]
        say: She died the year before. It is why I was reading posters.
      - words: [nails, tallies, slate, years, debt]
        say: A nail for each of us. They had me put up yours last month, before you had docked.
      - about: [first-cargo, pit, sale]
        say: >-
          A hundred and ninety of us. We were woken in the cage, going down, and someone asked if this was the
          way to the river.
        more:
          - We are charged for the air, so the debt goes down rather slowly.
          - Eleven have died. Their years were shared out among the rest.
      - about: [sleepers, mirren, bond, vote-talk]
        say: Get them out by any door, and don't stop to be fair to us.
      - about: [line, tamar, verhoeven]
        say: >-
          They had our boots ready, in our sizes. One does not have that by accident. They have done it twice
          now.
        tells: clue-pattern
      - about: [osk, tally]
        words: [skipper, driver]
        say: >-
          I heard the skipper through the lid, when we docked. She was crying. I have had time to decide what
          I think of that.
      - about: [sow, zofia, lazar, sets]
        say: They are kind, upstairs. Miss Kell reads to us. We have got as far as Lemur.
      - words: [escape, get out, free, grating, bars, rescue]
        say: >-
          The grating has no hinge. Only the magistrate could open it, and she would need the Line proved a
          liar.
      - words: [what should I do, advice, suggest]
        say: Find out whether my daughter is alive. I am afraid that everything else I know is behind that.
      - words: [like down there, life down, conditions, your work]
        say: >-
          Warm, and one is never lost. We dig for ten hours, and then I hold a class for whoever can still sit
          up.
      - words: [teach, taught, schoolmaster, school]
        say: Geography. I had prepared a whole term on New Tamar.
      - words: [bring you anything, need anything, get you anything]
        say: >-
          You are kind. It would be put on the slate. News is the only thing that they have not found a price
          for.
      - words: [singing, song, river and a cow]
        say: >-
          That is the Line's own song, from the advertisement. We began it as a joke, and now it is simply our
          song.
      - words: [what do you eat, food, meals, hungry]
        say: Yeast, in slices. It adds four days to the debt each week, so the ambitious go without.
      - words: [strike, rebel, fight back, refuse to work]
        say: >-
          We did strike, the second year. They turned the air down a quarter, and apologised for the
          inconvenience.
      - words: [make the spoon, made the spoon]
        say: >-
          From a drill bit, with another drill bit. I kept to the size that she was. I had no other
          measurements.
      - words: [your suit, good suit]
        say: We were told to arrive in our best. I have tried to go on arriving.
      - words: second cargo
        say: >-
          They came three years after us. We stood at the bottom of the shaft to meet them, and nobody could
          think what to say.
