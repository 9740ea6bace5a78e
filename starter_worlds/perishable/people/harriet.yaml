people:
  aput:
    name: Sunniva Aput
    stranger: woman with frost in her eyebrows
    role: the ice boss
    aliases: [boss]
    pronouns: she
    faction: mutual
    merchant: true
    coins: 550
    personality: [reserved, calm]
    description: Seven fingers, and she counts in sevens.
    manner: As few words as will do.
    routine: [{at: "0:00", in: harriet, spot: by the chute, doing: sounding blocks with a mallet}]
    greeting: [Ice is cheap. Pumps I'll buy., Back.]
    unknown: [No idea., Not ice. Don't know.]
    topics:
      - about: ketch
        words: [man in the wreck, who is the man]
        say: Ketch. Line pays him to sit there. Three years. Harmless, if fed.
      - words: [fingers, hand, sevens]
        say: Chute. Two, then one. Slow learner.
      - words: [mallet, sounding, chute, saw]
        say: Good block rings. Bad block has a rock in it.
      - words: [better price, discount, cheaper]
        say: Haggle, then. Once.
      - words: [in charge, boss]
        say: Me.
      - words: [shorter, run out, moon]
        say: Sixty years left. Then we're a dock.
      - about: pump
        words: [scrap, heap, grit]
        say: Grit eats one a day. Bring pumps from Clinker. I pay double.
      - about: [long-way, wreck, ketch]
        words: night side
        say: Dark. Four hours. One wreck, one man in it. Wants greens.
        then: {learn: wreck}
      - about: [runs, ice-block, drought, allotment]
        say: Buy all you can lift. Allotment's dry. Spinward, eight hours. Their lake woman pays best.
      - about: [sleepers, tamar, sale, vote-talk]
        say: Can't feed them. Hob's been to Tamar. Downstairs.
        then: {learn: [hob, bunkhouse]}
      - about: [hob, bunkhouse]
        say: Talks. Bad cutter. Not a liar.
      - about: [line, verhoeven]
        say: Sends a barge a kilometre long. Takes three blocks.
      - about: [osk, mailbag, mutual]
        words: letters
        say: Writes every week. I read them. Good of her.
      - about: crate
        words: greens
        say: Had one. Froze.
      - about: [harriet, mirren]
        say: Ice. Hole. Us. Visitors should keep their hats on.
      - words: [what should I do, advice, suggest]
        say: Buy ice. Go to Allotment.
      - words: [your family, have family, married, lonely]
        say: Brother. Other end of the saw.
      - words: [eyebrows, frost, you cold]
        say: Keeps the sweat out.
      - words: [how many work, crew, cutters]
        say: Nine. Eight and Hob.
      - words: [why cheap, so cheap]
        say: Standing on it.
      - words: [how many blocks, how many can I, fit in my net]
        say: Twelve to a net. Tonne each.
      - words: [melt, foil, jackets]
        say: Foil keeps the sun off. Won't melt. Not in ten days.
      - words: [credit, pay later, loan, donate, for free, charity]
        say: No. Gave credit once. He's on the buoy.
      - words: tall one
        say: Brother. Isn't tall. Was, next to her.
      - words: [brother, brother's name]
        say: Nils. Half a kilometre down. Tugs the saw on my birthday.
      - words: [called Harriet, who was Harriet, named]
        say: Finder's wife. She'd left.
      - words: [talk much, so quiet, few words, chatty]
        say: Mouth open, heat goes out.
      - words: [dangerous, accidents, safe here]
        say: Three fingers in twenty-two years. Fair.
      - words: [cracking, noise, crack]
        say: Moon. Does that. Worry when it stops.
      - words: [scrap pump, old pumps, spare pump, have a pump]
        say: Worn through. All of them. New ones, Clinker.
      - words: [anything to eat, what do you eat, hungry]
        say: Biscuit. Ours. Soup's at Weighbridge.
      - words: [were you born, where are you from, worked here]
        say: Born here. That bit's been sold.
      - about: waybill
        say: Perishable. Aren't we all.
      - words: [ice clean, quality, good ice, drinkable]
        say: Clean. Bit of grit. Older than the sun, nearly.
      - words: [how do you cut, cutting]
        say: Long saw. Two ends.
      - words: [who loads, loading, load it]
        say: Chute does. Pay, and it's in your net.
      - words: ice come from
        say: Look down.
      - words: [how far, how long Allotment]
        say: Allotment, eight hours. Weighbridge, eight. Everything's eight.
      - words: [live here, stay here, take them in, room for]
        say: Nine bunks. Nine cutters. No.
      - about: mirren-hat
        say: Good hat.
      - words: [much for twelve, full load, price per block]
        say: About ten a block. Climbs as you buy. Haggle first.
    says:
      how: Cold.
      thanks: Mm.
      farewell: Mind the chute.
      self: I cut it. I sell it. Twenty-two years.
      praise: Price is the same.
      insult: Price has gone up.
      no-more: That's it.
      content: Quiet. Was.
      personal: Ice, mostly.
      noted: Mm.
      comfort: Wasn't worried.
      undertaking: See.

  hob:
    name: Hob Marchetti
    stranger: old man in a surveyor's jacket
    role: an old surveyor of the Line
    aliases: [surveyor]
    pronouns: he
    voice: old
    personality: [anxious, outgoing]
    description: The badge has been unpicked from his jacket, leaving a darker badge.
    manner: Circles a thing three times before he says it.
    wants: [to be believed]
    routine: [{at: "0:00", in: bunkhouse, spot: by the stove, doing: drying one glove}]
    greeting:
      - You're the one that towed them. I hoped you wouldn't come, and I've been listening for you.
      - I haven't moved.
    unknown: [I only measured things., "I might have known once. I doubt most things now."]
    topics:
      - words: [severance, sacked, fired, quit, why leave]
        say: >-
          A hundred and eighty marks and a letter about my nerves. That was the week after I asked about the
          poster.
      - words: [nobody believe, anyone believe, drink, told anyone]
        say: >-
          I told the Line, and then a bishop, and then anyone. It's the third telling that makes you sound
          mad.
      - about: [tamar, line, sleepers]
        words: [photograph, poster, lichen]
        say: >-
          I stood on it. You could not keep a lichen there. I wrote that down and handed it in, and two years
          later I saw the poster, with my own photograph painted green.
        tells: clue-survey
        more:
          - No air, no water. Nine days we looked, in case it was behind something.
          - That was eight years ago. The first ship sailed two years after.
      - about: verhoeven
        say: >-
          I put it into his hand. He said, very thorough, and initialled it, and asked if it photographed
          well.
      - about: [wreck, survey-log, ketch, long-way]
        say: >-
          They parked her on the night side with the log aboard, and a man to mind it. Ketch. He's not bad,
          he's only been alone. He'd sell his feet for something fresh.
        then: {learn: [wreck, ketch]}
      - about: rao
        words: [testify, swear, witness, court]
        say: >-
          I'd swear to the log, if I saw it. I couldn't swear to my memory. I've taken it out so often that
          it's worn.
      - about: [theodolite, lazar]
        say: Platinum, so as not to shrink. It's never told a lie, and look where it's ended up.
      - about: [aput, harriet, bunkhouse]
        words: stove
        say: Sunniva took me on without a word. I mean that exactly.
      - about: [mirren, sale, first-cargo, pit]
        say: They went because of my picture. I took such trouble over the light.
      - words: [glove, jacket, badge]
        say: >-
          They asked for the badge back. I lost the other glove on New Tamar, so there is something there, if
          anyone says there isn't.
      - words: [what should I do, advice, suggest]
        say: Go to the wreck and look for the log. Take him something fresh.
      - words: [hope I wouldn't, hoped, listening for me, expecting me]
        say: >-
          Because you'd ask, and I'd have to tell it again. And because if you didn't come, nobody was going
          to.
      - words: [what did you see, what you saw, what did you find, like there]
        say: >-
          Stones. No air, no water, and stones. I put that in the log, and I put it more politely than it
          deserved.
      - words: [in the log, log say, log prove, log look like]
        say: >-
          It's an orange brick. It says no air and no water, and it has Verhoeven's initials and the date. The
          date's the thing.
      - words: [who else, the crew, other witnesses, your team]
        say: >-
          Four of us. Two were promoted a long way off, and one has a boot on the buoy. I was the one who
          asked.
      - words: [get it yourself, go yourself, fetch it]
        say: >-
          I've no boat. No, that isn't it. Suppose I got there, and opened it, and it said there was a river?
      - words: [copy, notes, other proof]
        say: They had my notebooks with the badge. There's the photograph, but it might be any stones.
      - words: [get aboard, get in, board her, find the wreck]
        say: >-
          Fly for Allotment, and stop half way, on the night side. Go in at the beacon. Have a cabbage where
          he can see it.
      - words: [have family, your family, married, wife, children]
        say: A daughter, inward. She asked me not to bring it up at her wedding, and I brought it up.
      - words: bishop
        say: He was very nice. He'd already ordered the organ.
      - words: [where is New Tamar, how far Tamar]
        say: >-
          Two months further out. You can see it from the chute, if you know which bit of the dark to be sorry
          about.
      - words: [afraid of the Line, scared, threatened]
        say: They've never threatened me. They tell people to be kind to me. It's much more effective.
      - words: [cutting ice, like your job, the saw]
        say: I can't cut straight. Nineteen years of straight lines, and I can't. I think it's nerves.
      - words: I believe you
        say: Do you? Just like that? I'd prepared some more. I don't know what to do with my hands.
    says:
      how: Oh, well. You know. Damp.
      thanks: No, no. Well. Nobody's said that for a while.
      farewell: You'll come back? People say so.
      self: Nineteen years a surveyor for the Line. Now I hold the other end of the saw.
      personal: Oh, there's nothing. There's the one thing, and you've heard it.
      noted: Is that so? I'd write it down, but, well.
      undertaking: People do say that. You said it differently, though.
      no-more: That's all of it. It sounds less, out loud.
    actions:
      - verb: show
        text: >-
          He reads his own name, and then reads it again with his finger. He signs the casing, and two cutters
          are woken to witness it.
        with: survey-log
        once: true
        suggest: true
        then: {set: log-sworn}
      - verb: give
        text: >-
          He reads his own name, and then reads it again with his finger. He signs the casing, and two cutters
          are woken to witness it.
        with: survey-log
        instead: true
        once: true
        then: {set: log-sworn}
