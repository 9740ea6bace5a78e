people:
  trevail:
    name: Jago Trevail
    stranger: oily man with a feather duster
    role: the Salt Company's engineer
    aliases: [engineer]
    pronouns: he
    faction: company
    health: 6
    personality: {openness: 2, conscientiousness: 2, extraversion: 0, agreeableness: 2, neuroticism: 1}
    regards: {strake: {liking: -30, fear: 20}, gudrun: {liking: 60, debt: 1}}
    thoughts:
      - {text: "Why does the pipe go east?", kind: question, until: {flag: trevail-turned}}
      - {text: I want to see her put to some honest work., until: {flag: engine-stopped}}
    description: >-
      A Cornishman a long way from a hill. He has one hand on the engine at all times, as if taking her in to
      dinner.
    manner: Soft, proud and Methodist. Speaks of the engine as a lady of rank.
    wants: [to do no harm, to keep her running sweetly]
    routine:
      - {at: "5:00", in: engine-house, doing: dusting the Duchess, wearing: white ducks without a spot}
      - {at: "9:00", days: sun, in: chapel, doing: singing the bass as it ought to go, wearing: chapel black}
      - {at: "12:00", in: engine-house, doing: oiling a bearing with his eyes shut,
        wearing: white ducks without a spot}
      - {at: "19:00", days: [tue, thu, sat], in: last-word, doing: drinking water and looking homesick,
        wearing: chapel black}
      - {at: "22:00", in: engine-house, doing: asleep against the warm side, asleep: true,
        wearing: a guernsey}
    greeting:
      - Trevail. And this is the Duchess. You needn't bow, she does that.
      - Back again, my handsome? Mind her rod.
    unknown: [That's above ground. I don't follow it., Can't say as I know.]
    topics:
      - about: [duchess, sinking, brine]
        when: {flag: engine-stopped}
        say: She's resting. I'm told there's a town wants pumping dry, and I believe she'd like that better.
      - about: [duchess, sinking, brine, level-book, salt-lump, tally-book]
        words: [stop the engine, stop her, turn it off, shut it down, shut her down]
        when: {believes: brine-sinks}
        needs: [persuade]
        shown: [level-book, salt-lump, tally-book]
        refuse: Captain says she draws from under the marsh. You'd have to persuade me different, or show me.
        say: >-
          Under the town. Under the chapel. I've been down a mine when the pillars went. God forgive me, and
          her, she didn't know. I'll draw the fire, and I'll take the valve home in my pocket.
        emotion: sad
        then: [{set: engine-stopped}, {set: trevail-turned}]
      - about: [duchess, sinking, brine, gallery]
        words: [pipe]
        say: >-
          Ninety gallons a stroke, eleven strokes a minute. I did wonder at a mile of pipe, and all of it
          going east, when the lease goes west.
        tells: clue-east
      - about: strake
        say: >-
          He was never a captain of anything that floated. He's in here from two till six, and he don't care
          for visitors.
      - words: [where are you from, Cornwall, Cornish, Cornishman, homesick, your home]
        say: Redruth, my handsome. I go up the coal heap Sundays, to remember what it is to look down.
      - about: duchess
        words: [engine work, how does she, how does it, steam]
        say: >-
          Steam goes in, and she thinks better of it, and the air pushes her down. It's all done by relenting.
      - about: duchess
        words: [called the Duchess, her name]
        say: She eats a barge a week, does one thing, and has never been thanked nor asked to hurry.
      - about: duchess
        words: [turn it off, turn her off, stop her, shut it down, shut her down]
        when: [{not: {flag: engine-stopped}}, {not: {believes: brine-sinks}}]
        say: >-
          Stop her, for a stranger's say-so? You find out what harm she does, and show me. I'd not be deaf to
          it.
      - about: lender
        words: [who owns, owner, proprietor]
        say: >-
          Never seen. But there came a note once to ask was the fly-wheel fenced, in case of children. In
          violet.
      - about: tally-book
        then: {learn: tally-office}
        say: >-
          In the Captain's office, south of the pans. He's in here from two till six. I say that as a matter
          of general interest.
      - words: [without her, your job, out of work]
        say: There's always somewhere wants pumping dry. I'd like it to be somewhere that was glad.
      - words: geranium
        say: She likes a bit of colour. It's the only thing for a mile that isn't salt.
      - words: [ladder, shaft]
        say: >-
          Down to the pipe, and along under the marsh. I've never been to the end. I think I didn't want to.
    says:
      will-not-ask: Not for asking, my handsome. You'd have to persuade me that it's right, or show me.
      persuade-won: I'm listening, God help me.
      noted: Well, now. I'll take that to the Lord, and the Duchess.

  strake:
    name: Captain Strake
    stranger: huge man with a salt rake
    role: overseer of the salt works
    aliases: [captain, overseer, mungo]
    pronouns: he
    faction: company
    is: outlaw
    health: 16
    stats: {Back: 1}
    coins: 35
    stubborn: 2
    abilities: scald
    fights:
      role: duellist
      courage: bold
      backs: [trevail, mastiff]
      phases:
        - at: 11
          role: brute
          say: That's a shilling for striking an officer.
          text: He takes off his coat. It stands up by itself.
        - at: 5
          moves: [drive, heavy, hurl]
          damage: 1
          say: All hands! All hands!
          text: No hands come. They are watching from the fog, and one of them is taking bets.
    defeat:
      means: robbed
      in: dead-mere
      text: You come down the flume with the rest of the waste, fined everything you had.
    personality: {openness: -2, conscientiousness: 1, extraversion: 2, agreeableness: -2, neuroticism: 1}
    regards: {yaxley: {liking: -60}, trevail: {trust: 40}, dray: {debt: 2}}
    thoughts:
      - {text: "Which admiral is it that writes in violet?", kind: question, answer: gault-lent}
      - {text: Twenty thousand tons by Lady Day!, until: {flag: engine-stopped}}
    description: Twenty years of brine have cured him like a ham. He crackles when he moves.
    manner: Bellows in nautical terms, none of them right. Fines people.
    wants: [tonnage, to be harbour master of something]
    routine:
      - {at: "6:00", in: pan-house, doing: fining somebody for coughing,
        wearing: "a brass-bound coat, white at the seams"}
      - {at: "10:00", days: [tue, fri], in: salt-store, doing: moving tiny ships about,
        wearing: a telescope under his arm}
      - {at: "14:00", in: engine-house, doing: standing over the engine with a watch,
        wearing: "a brass-bound coat, white at the seams"}
      - {at: "18:00", in: tally-office, doing: trying on a harbour master's hat,
        wearing: "a brass-bound coat, white at the seams"}
      - {at: "22:00", in: tally-office, doing: asleep in his cot, asleep: true,
        wearing: a harbour master's hat}
    greeting: [Strake! Captain to you! Belay whatever that is!, Avast. Twopence.]
    unknown: [Not on my chart!, That's a penny for asking.]
    topics:
      - about: [dock, model]
        needs: [deceive, persuade, intimidate]
        refuse: What dock? Threepence!
        say: Forty acres of deep water, dug for nothing! And who's to be harbour master? I've got the hat!
        tells: clue-hat
      - about: [sinking, brine, duchess]
        say: >-
          She draws from the marsh, and any man who says different is a Slodger! She stops when the owner says
          so!
      - {about: lender, say: Never seen the owner. Orders come in violet ink. I assume an admiral.}
      - words: [your ship, at sea, a captain, navy, sailed]
        say: Twenty years before the mast! It was on a barge, and the mast was behind me! Penny for doubting!
      - words: [fines, fine, rake]
        say: Discipline! I took four pounds last week off men who earn three!
      - about: tally-book
        say: >-
          Ship's papers! Under lock and key in my office, south of the pans, and you'll never find it!
          Twopence!

  mastiff:
    name: the Company's mastiff
    aliases: [dog, mastiff]
    pronouns: it
    health: 5
    fights: {role: beast, damage: 2}
    description: White with salt, and permanently thirsty, which has soured it.
    defeat: {means: spared, in: holt, text: It drags you as far as the holt and loses interest.}
