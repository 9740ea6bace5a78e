people:
  sugden:
    name: Alderman Sugden
    stranger: large old man with a candle
    aliases: [alderman, chairman, magistrate]
    role: chairman of the Gas Company, and the borough's magistrate
    faction: company
    pronouns: he
    voice: old
    stubborn: 3
    in: holder-house
    personality: [harsh, calm]
    description: He began as a barrow boy, and still sits as though somebody might want the chair.
    manner: Broad, slow and reasonable. Has never been contradicted indoors.
    wants: [ten per cent, a baronetcy]
    greeting: ["Sugden. You've five minutes, and you've had one on the stairs.", "Well?"]
    unknown: I've people who know that for me.
    says:
      self: I lit this town. Before me they went to bed.
      tenure: I wheeled coke at eight years old, for the man who had this house.
      thanks: It's cost you nothing yet.
      how: Solvent.
      farewell: The maid will show you.
      noted: Is that a fact. I've a drawer full.
      no-advice: Go home. That's free.
      will-not-ask: I will not.
    topics:
      - about: [minute-book, ansty, magistrates-order]
        words: [minutes, order, warrant, arrest, sign]
        say: >-
          Tench gave you that. Well. I relied on the Medical Officer, didn't I? I was deceived, same as
          everybody. Give me the pen.
        when: [{flag: refused}, {believes: sugden-knew}]
        then: {set: warranted, give: magistrates-order}
      - about: [ansty, magistrates-order, cast, pestle, minute-book]
        words: [order, warrant, arrest, sign, order to arrest, arrest ansty]
        say: >-
          A bit of wax and a cabman. If the doctor's a liar then his certificate for my gas is a lie, and I'll
          not sign that. Go and ask Tench if I ever changed my mind. He's kept my minutes twenty years.
        when: [{believes: the-pestle}, {believes: ansty-there}]
        then: {set: refused, learn: [tench, counting-house]}
      - about: magistrates-order
        words: [order, warrant, arrest, sign, order to arrest, arrest ansty]
        say: Bring me a weapon, and three that put a man at the door. Then I'll tell you no properly.
      - {words: [candle, candles, gasolier, tape, own house], say: It's my eyes. I find gas trying.}
      - words: [grandchildren, child, upstairs, family]
        say: Three. They've a nursery facing south. Leave them out of it.
      - about: [ansty, hospital, field]
        say: Best man in Stannow. I'm selling him the field behind this house, when he has the money.
      - {about: loame, say: "He wrote me a lot of letters. I like a man who's thorough, in moderation."}
      - about: [minute, earlier]
        words: where were you
        say: Dining with the Lord Lieutenant, from seven. I was speaking on Progress when it went.
      - about: [water-gas, infants, tenter-court, baby]
        say: I gave that Court its gas for nothing. It's been passed wholesome. Have you a medical degree?
      - {about: [idris, society], say: Eight hours! I'd have been ashamed.}
      - {about: tench, say: He'll do as he's told. He can't afford not to.}
      - about: [company, share-book]
        words: [shares, dividend]
        say: Ten per cent for nineteen years. There's widows depend on it.
      - about: [inquest, ferrar, bulmer]
        say: Ferrar's getting past it. I hear he's been playing with my lever.
      - about: holder-house
        words: [model, view]
        say: Nine thousand pounds, and you can't smell the works from any room.
      - {words: [who did it, suspect, murderer, enemies], say: The Welshman. It's been decided.}
    actions:
      - {verb: accuse, text: He was at a dinner for the Lord Lieutenant. He has never needed to hit anybody.}
      - {verb: show, with: minute-book, suggest: true, when: [{flag: refused}, {not: {flag: warranted}}]}
