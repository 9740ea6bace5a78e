people:
  haigh:
    name: Reuben Haigh
    stranger: foreman with a rake
    aliases: [foreman]
    role: the foreman stoker, who found the body
    faction: society
    pronouns: he
    routine: {at: "6:00", in: retort-house, doing: drawing coke with a long rake}
    personality: [reserved, dutiful]
    description: Scorched all down one side, like toast. His right hand is bandaged from the door.
    manner: Shouts, from habit, quite gentle things.
    wants: [his mate back on the scoop]
    greeting: [Haigh. It was me that found him. Stand back from that lid., Stand back.]
    unknown:
      - Can't hear that in here.
      - You'd want somebody with a collar for that.
      - I see what's in front of the fire, and not much else.
    says:
      self: Twelve hours on, twelve off, and twenty-four every other Sunday.
      tenure: Since I was eleven. I'm thought old, for a stoker. I'm forty.
      thanks: Aye.
      how: Warm.
      farewell: Mind the coke.
      noted: Happen so.
      no-advice: Ask at the gate. There's a lass takes his supper.
    topics:
      - words: [two cups, second cup, other cup, second one, cup for, expecting]
        say: >-
          He didn't say who. But he'd not have fetched a cup for Tench, nor for one of us. It was somebody he
          was fond of, and they never came by me.
      - words: [where was prothero, where was idris, prothero that night, prothero on monday]
        say: Not here. He has Mondays off, and never says what for. His shovel stood there all night.
      - about: [loame, minute, body]
        words: [found, broke, what you saw]
        say: >-
          Lamps went, and I took the door off with this rake. He was along the lever, and his front was all
          wet and sticky. Stiff in the jaw already. I've thought about that.
      - about: earlier
        words:
          [hear, heard, voices, where were you, go in, went in, visitor, visitors, came through,
           anybody evening]
        say: >-
          We were all drawing, in sight of each other. Nobody came through here after eight. I did think I
          heard him talking, friendly like, and then not.
      - about: idris
        words: [shovel, cap, nail, mate, ink, mondays]
        say: >-
          That's his shovel, and it stops there till he's back. He has Mondays off. He never says what for,
          and he comes in Tuesday with ink on him.
      - about: [water-gas, infants]
        words: [new plant, cold retorts, turned off]
        say: >-
          Steam over hot coke. Forty men's work done by a lad. Old gas, you could smell a leak across the
          street. This you can't.
      - about: [canal-door, canal-key, towpath]
        say: Never seen it open. You get to the towpath round by Tenter Court.
      - about: [tench, company, sugden]
        say: Tench shouts, but he's not eaten a dinner in weeks. The Alderman we don't see.
      - {about: [society, harbottle, tavern], say: "Bess keeps the box, at the Lime Sieve. We're all in."}
      - {about: ansty, say: "He came at ten, and said, Still warm. Well, anything's warm in there."}
      - about: [cobbold, winnie, pask]
        say: Sam likes his Mondays. Old Pask sleeps on our bricks, daytimes. The lass sees everything.
      - {about: [sugar, lever, ants, loaf], say: We've never had ants. There's nothing for them.}
      - about: retort-house
        words: [retorts, scoop, men, hot, heat]
        say: Two hundredweight to a scoop. You get used to it, or you get carried out.
      - words: [who did it, suspect, murderer, prothero did, guilty]
        say: Not Idris. If he'd hit a man with a shovel you'd not be looking for a little dent.
      - words: [door locked, locked, bolted, bolt]
        say: Bolted on his side, and he never bolted it. So whoever it was went out by the canal.
      - words: [enemies, hate, grudge]
        say: We cursed him over the new plant. But he always said good night, by name.
      - words: [your hand, bandage, bandaged]
        say: Bolt plate came away and took the skin with it. I didn't feel it till I'd put him down.
      - words: [sticky, wet, smell, smelt]
        say: Like a toffee apple, all down his waistcoat. Smelt like one, and all.
      - words: [stiff, jaw, rigor]
        say: >-
          I've laid out two mates. It takes an hour or more for the jaw to go, even in the warm. He'd had a
          minute, they tell me.
      - words: [whose voice, voice, were they saying, talking, recognise]
        say: >-
          I got no words. Just his, going on patient, and another, low. You'd have said two old fellows on a
          bench.
      - words: [touch, touched, move him, moved]
        say: >-
          I lifted him off and laid him flat. His eyes were shut already. I'd have done it, but somebody had.
      - words: [weapon, anyone else room, anybody inside, empty]
        say: Nobody and nothing. Just him, and the drip, and that canal door shut.
      - words: [rake, break in, how long take]
        say: >-
          It's for drawing coke. It had that door off in a minute, and that's your Blue Minute. It'd have been
          less if I'd not knocked first.
      - words: [sent for, fetch doctor, call police]
        say: I sent a lad for each. Doctor came straight off his platform.
      - words: [married, your wife, your family, your children]
        say: Wife and five. I see them alternate Sundays. They seem nice.
      - words: [last see, alive, saw him last]
        say: Ten past seven, going through. Good evening, Mr Haigh. He'd two cups hooked on his finger.
      - words: [supper, brings]
        say: Little Winnie Oddy, at nine. She'll be at the gate. She keeps coming.
      - {words: [talk men, other men, stokers say], say: "They'll tell you what I have, with more swearing."}
      - words: [shift, shift start, your hours]
        say: Six till six. I was on Monday, and I've not been home.
      - {words: [cold, body cold, body warm], say: "Warm. But so's a spanner, in there."}
    actions: [{verb: accuse, text: Twenty men had him in sight until he broke down the door.}]
