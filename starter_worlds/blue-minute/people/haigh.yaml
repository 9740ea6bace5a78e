people:
  haigh:
    name: Reuben Haigh
    stranger: foreman with a rake
    aliases: [foreman]
    role: the foreman stoker, who found the body
    faction: society
    pronouns: he
    in: retort-house
    personality: [reserved, dutiful]
    description: Scorched all down one side, like toast. His right hand is bandaged from the door.
    manner: Shouts, from habit, quite gentle things.
    wants: [his mate back on the scoop]
    greeting: [Haigh. It was me that found him. Stand back from that lid., Stand back.]
    unknown: Can't hear that in here.
    says:
      self: Twelve hours on, twelve off, and twenty-four every other Sunday.
      tenure: Since I was eleven. I'm thought old, for a stoker. I'm forty.
      thanks: Aye.
      how: Warm.
      farewell: Mind the coke.
      noted: Happen so.
      no-advice: Ask at the gate. There's a lass takes his supper.
    topics:
      - about: [loame, minute, body]
        words: [found, broke, hand, bandage]
        say: >-
          Lamps went, and I took the door off with this rake. He was along the lever, and his front was all
          wet and sticky. Stiff in the jaw already. I've thought about that.
      - about: earlier
        words: [hear, heard, voices, where were you]
        say: >-
          We were all drawing, in sight of each other. Nobody came through here after eight. I did think I
          heard him talking, friendly like, and then not.
      - about: idris
        words: [shovel, cap, nail, mate]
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
        words: [retorts, scoop, men, work]
        say: Two hundredweight to a scoop. You get used to it, or you get carried out.
      - words: [who did it, suspect, murderer, prothero did, guilty]
        say: Not Idris. If he'd hit a man with a shovel you'd not be looking for a little dent.
      - words: [door locked, locked, bolted, bolt]
        say: Bolted on his side, and he never bolted it. So whoever it was went out by the canal.
      - words: [enemies, hate, liked, grudge]
        say: We cursed him over the new plant. But he always said good night, by name.
    actions: [{verb: accuse, text: Twenty men had him in sight until he broke down the door.}]
