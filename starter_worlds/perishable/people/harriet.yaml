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
    says:
      how: Cold.
      thanks: Mm.
      farewell: Mind the chute.
      self: I cut it. I sell it. Twenty-two years.
      praise: Price is the same.
      insult: Price has gone up.
      no-more: That's it.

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
      - words: [believe, drink, told anyone]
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
    says:
      how: Oh, well. You know. Damp.
      thanks: No, no. Well. Nobody's said that for a while.
      farewell: You'll come back? People say so.
      self: Nineteen years a surveyor for the Line. Now I hold the other end of the saw.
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
