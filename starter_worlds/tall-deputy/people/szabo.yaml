people:
  szabo:
    name: Imre Szabo
    stranger: man with a folding rule
    role: the undertaker
    aliases: [undertaker]
    pronouns: he
    voice: old
    personality: [reserved, dutiful]
    description: He has little English and so has never believed anything that came over the wire.
    manner: Few words, mostly numbers.
    routine: {at: "5:00", in: coffin-shop, doing: planing a lid}
    greeting: ["They say seven feet. I say, stand by the post.", Not yet. Go away.]
    unknown: This I have not measured.
    wants: [to be right to the quarter inch]
    says:
      self: I measure, I cut, I close. Forty-one years.
      tenure: From Szeged. There was a flood. A real one.
      thanks: Yes.
      how: Five foot seven. Before, eight.
      farewell: Until later. With everybody it is until later.
      noted: Maybe.
      no-advice: Stand by the post. Take ticket to the newspaper.
    topics:
      - about: [obituary, affidavit]
        words: [dead, alive, sign, bury, how did i get]
        say: >-
          The mule brought you. I said, this one is not dead, look, the colour. They said, it is in the paper.
          I dig slow. Talk to the judge.
        when: {flag: reported}
      - about: short-coffin
        words: [who for, ordered]
        say: Ordered Monday, by wire, no name. Five foot five inside. I do not guess. But I look at you.
      - words: [measure, measure me, height, how tall]
        say: Stand by the post. Heels together. Then ticket, then newspaper.
        when: {not: {has: ticket}}
      - {about: ticket, say: "Is sworn. Show to Loomis, at the Gazette.", when: {has: ticket}}
      - words: [dawn, went through, tomorrow]
        say: He wanted to know how tall he is. He did not know. He has only been told.
      - {words: [cost, charge, how much, price], say: Measuring is free. I get it back.}
      - about: [story, deputy, post, ticket]
        words: [measure, measure me, height]
        say: >-
          Stand by the post. He came at dawn, the long one. I put the rule on him and it went through. By
          tomorrow, I think, it will not.
      - about: [judge, remains]
        say: >-
          Five foot nine, nothing wrong with him. He heard it through the window, and he was a man who
          respected a report.
      - about: voight
        say: >-
          Five foot ten, but he stoops to five seven. In April he came for a box and I had to say, the county
          has already burned.
      - {about: [inez, quarantine], say: "Nineteen, in lime, no boxes. I do not like to speak of it."}
      - about: wire
        words: [believe, english]
        say: It goes click. I do not have the English. So I am never anything but what I am.
      - about: [loomis, mott, birdie, ott]
        say: Five eight, five nine sitting, five one, five three. All good people.
      - about: coffin-shop
        words: [boards, pine, wood, business]
        say: Two hundred miles it comes. Business is steady. Since the wire, more sudden.
      - words: [funeral, bury, burial, buried]
        say: The judge, Thursday. He is in no hurry. He keeps like a ham.
      - {words: [direction, east], say: East. Steps of four feet one inch.}
      - {words: [look like, describe, face], say: "Like you, but told by somebody."}
