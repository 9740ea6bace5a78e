people:
  miller:
    name: Arnaut
    stranger: floury man with one hand cupped to his ear
    aliases: [miller]
    role: the miller
    pronouns: he
    is: protected
    in: mill
    personality: [outgoing, careless]
    description: White to the eyelashes. He has not heard a quiet word in thirty years and does not believe in them.
    manner: Shouts, amiably.
    greeting: ["Arnaut! Speak up! Is it grinding or grief?", Back again! Mind the belt!]
    unknown: [Never heard it! But then I wouldn't!]
    says:
      introduction: Arnaut!
      how: Dusty!
      thanks: What? Oh! Not at all!
      noted: Is it! Well!
      self: Miller! Like my father! He was deaf too!
    topics:
      - words: [pay the joiner, pay him yourself, why not pay]
        say: With what? Nobody's seen a coin since Lent! We're all rich, it's just that it's all on its way!
      - words: [where joiner, find the joiner, where peire, find peire]
        say: Back over to the market, and it's the southeast corner! Follow the shavings!
      - words: [stand for, stencil, stencilled, letter r, cross of toulouse]
        say: >-
          An R! And the cross of Toulouse! I can only think of one R who's been to Toulouse, and he's never given
          anybody anything! Has he?
        then: {learn: raimon}
      - words: [who paid, other three hundred, other half, second lot, who sent]
        say: >-
          Not him! He'd not the credit! They came by the pass, so ask at the hospice, above the oak wood! They write
          everything down!
        then: {learn: [hospice, oak-wood]}
      - about: [stick, small-debts, debts, sibilla, count]
        words: [five marks, sent me]
        when: [{flag: ring-begun}, {not: {flag: ring-miller}}]
        say: >-
          The cook's five? I'll take the Count's word for it if Peire will! I owe the joiner five for that wheel!
          There's my mark, take it to him!
        then: [{set: ring-miller}, {learn: [joiner, joinery]}]
      - about: [stick, small-debts, debts, sibilla]
        words: [you owe, who owe]
        say: It's the cook that owes me, five marks! And I owe the joiner! It all starts in her kitchen!
      - about: [hail, raimon, fourth-hand, fifth-line]
        words: [sacks, famine]
        say: >-
          Six hundred sacks I ground! And four hundred marks buys three hundred, that year! I said so at the time, but
          people think I'm just shouting!
        tells: twice-the-corn
        more:
          - The second lot came a day after, by the pass! Red stuff!
          - The sacks are in the windows! Have a look!
          - Who paid? Ask at the hospice, they write everything down!
      - about: [barley, flour, loaf, thanks-owed]
        words: grind
        say: Bring me a sheaf and I'll grind it! The shepherds have the old red sort!
      - {about: count, say: Stood in the market nine days with a scoop! Lovely man! Couldn't add!}
      - {about: [joiner, dyer, mill], words: wheel, say: Peire made the wheel! Best in the hills! I can't look at him!}
      - about: [ermessen, ransom-tally]
        say: >-
          Three years she's not said good day! She owes me for a bushel! I'd let her off, but she won't come near
          enough!
      - about: [guiot, azalais, odon]
        say: I stopped the wheel that day! Only time! It was horrible, you could hear everything!
      - {about: [toll, peyrona], say: Wool goes over that bridge all day! Ask Tibaut what it pays!}
      - {words: [business, trade, busy], say: Slack! Nobody'll bring corn till there's a lord to complain to!}
      - words: [shouting, shout, loud, deaf, lower your voice]
        say: Who is? Oh! It's the stones! Thirty years! This is my indoor voice!
      - words: [mill work, stones, hopper, belt]
        say: Water turns the wheel, wheel turns the stone, and I take a sixteenth! A sixteenth of nothing, this week!
      - words: [you married, your wife, your family, have family, have children]
        say: Twenty-six years! Never a cross word! That I know of!
      - {words: [your father, how long have you, your past], say: Born in the loft! They didn't know for an hour!}
      - words: [count owe you, he owe you]
        say: Him? Never! He owed the cook, and she owes me! It's the same thing with a walk in it!
    actions:
      - verb: give
        with: barley
        minutes: 20
        suggest: true
        text: He rubs an ear of it in his palm, and tips the rest in the hopper. For once he says nothing.
        then: [{move: {what: barley, to: null}}, {give: flour}, {set: ground}]
      - verb: give
        with: stick
        text: He bites his mark into it and hands it back. He owes five to the joiner, he roars, off the market.
        then: [{set: ring-miller}, {give: stick}, {learn: [joiner, joinery]}]
