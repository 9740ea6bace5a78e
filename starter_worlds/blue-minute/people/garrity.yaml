people:
  garrity:
    name: Nora Garrity
    stranger: small woman with her sleeves pinned up
    aliases: [midwife, mrs garrity]
    role: the midwife, who also lays out
    faction: society
    pronouns: she
    voice: old
    personality: [kind, reserved]
    description: She brought most of the Court into the world, and has washed eleven of them for leaving it.
    manner: Mayo Irish, soft and sidelong. Loyal to whoever has been good to the Court.
    wants: [no more white ribbons]
    routine:
      - {at: "6:00", in: tenter-court, doing: wringing out sheets at the pump}
      - {at: "21:00", in: tavern, doing: making a glass of stout last}
    greeting: ["Nora Garrity. Is it a coming or a going?", God save you.]
    unknown: ["I wouldn't know, and I'd not be told."]
    says:
      self: I bring them in and I see them out. It's the same basin.
      tenure: From Belmullet, the year of the hunger. I was carried.
      thanks: Ah, go on.
      how: I'm as you see me.
      farewell: God go with you.
      noted: Is that the way of it?
      accept: God spare you, so.
      no-advice: Find what was written down about them. There's always a paper.
    topics:
      - words: [it was the gas, gas killed, gas poisoned, killed by the gas]
        when: {flag: carried-out}
        say: >-
          I saw the colour of that child, and I saw the air bring her back. I believe you, God help me. But
          it's a paper they'll want, and not a midwife.
      - words: [it was the gas, gas killed, gas poisoned, killed by the gas]
        say: >-
          Don't say that in the Court unless you can show it. There's eleven mothers here left the jet on for
          kindness.
      - about: [baby, number-four]
        say: The window, for the love of God! Number four!
        when: [{flag: shown-how}, {not: {flag: carried-out}}]
        emotion: afraid
      - about: [baby, number-four]
        say: >-
          The same colour as the others, and he knew what to do for it. I'm trying not to think what that
          means. Find me a paper, and I'll think it.
        when: {flag: carried-out}
      - words: [number nine, breech, confinement, new baby]
        say: A boy, feet first, at ten to nine. They're calling him Maurice.
      - words: [ribbons, ribbon, names]
        say: >-
          One on the latch for each child that's died. Mary Ann, Thomas, the two Kellys. I can give you them
          all, but not standing up.
      - words: [frost, windows, paper, pipes, pink]
        say: >-
          They paste up every crack, and leave the jet low for the warmth. And in the night the pressure
          drops, and comes back.
      - words: [pump, water, sheets, damp]
        say: It's not the water and it's not the damp. We'd damp in Mayo, and it never made anyone rosy.
      - about: [earlier, ansty, minute]
        words: [where were you, where he was, where she was]
        shown: [counterfoils, share-book, letter-book]
        needs: [persuade, trust]
        lie: >-
          I was at number nine with a breech, and if the doctor says he was there then he was. I'd say the
          same whatever paper you showed me.
        say: >-
          So he knew. I sent for him three times on Monday and he never came. I turned that child myself. And
          next day he asked would I remember it differently.
        tells: never-came
        emotion: angry
      - about: [infants, water-gas, loame]
        say: >-
          Bronchitis, and not a cough among them. Pink as roses, every one, and always the morning after a
          hard frost, with the windows shut. I told Mr Loame that.
        tells: pink-children
        more:
          - The first was in January, and the last three weeks ago.
          - The doctor signed for them all. He'd let nobody else.
      - about: [idris, society, harbottle]
        say: He carried four of the coffins. One at a time, under his arm.
      - {about: winnie, say: She found Albert. She's been very exact ever since.}
      - about: [tench, company, sugden]
        say: They gave us the gas for nothing, and a man came from the paper.
      - {about: constance, say: "She came down with him once, and held the birdcage."}
      - about: [towpath, pask, leverett, canal-door]
        say: Down the end there. The cab never came in here on Monday, I'll say that much. It wouldn't fit.
      - about: [inquest, ferrar, bulmer]
        say: An inquest, for the one. Isn't it well to be a man with a collar.
      - about: [tenter-court, hospital]
        say: Twenty houses and a hundred and thirty souls. He's to build us a hospital, you know.
      - words: [who did it, suspect, murderer, enemies]
        say: Somebody that didn't want Tuesday to come. That's when he was to tell me.
      - words: [gas safe, safe, dangerous, leak]
        say: The doctor says it is. I've had mine turned off since Easter, and I couldn't tell you why.
      - words: [when die, children die, first one, how many]
        say: Eleven. The first in January and the last three weeks ago, and each on a frosty night.
      - {words: [report, tell police, speak up], say: "To who? It's the doctor you'd report it to."}
      - {words: [first child, who first], say: "Mary Ann Tighe, the ninth of January. She'd two teeth."}
      - words: [have children, your children, your husband, married]
        say: Seven, and four in America. It's the same as the others, only they write.
      - words: [who lives, oddys, oddy]
        say: The Oddys are at four. Herself, Winnie and the baby, and he's away looking for work.
      - words: [open windows, fresh air]
        say: With coal at a shilling? You'd want to be rich to afford air.
    actions: {verb: accuse, text: The child at number nine is her alibi. You can hear it from here.}
