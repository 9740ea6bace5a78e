people:
  szabo:
    name: Imre Szabo
    stranger: man with a folding rule
    role: the undertaker
    thoughts: {text: I want my measurement in the newspaper., until: {flag: doubt-tall}}
    aliases: [undertaker, coffin maker]
    pronouns: he
    voice: old
    personality: [reserved, dutiful]
    description: He has little English and so has never believed anything that came over the wire.
    manner: Few words, mostly numbers.
    routine: {at: "5:00", in: coffin-shop, doing: planing a lid}
    greeting: ["They say seven feet. I say, stand by the post.", Not yet. Go away.]
    unknown: [This I have not measured., I do not have the English for that., Ask somebody who talks.]
    wants: [to be right to the quarter inch]
    says:
      self: I measure, I cut, I close. Forty-one years.
      tenure: From Szeged. There was a flood. A real one.
      thanks: Yes.
      how: Five foot seven. Before, eight.
      farewell: Until later. With everybody it is until later.
      noted: Maybe.
      no-advice: Stand by the post. Take ticket to the newspaper.
      home: In the back. It is a bed, but I made it, so it has corners.
      who: "{It}. I know the size only."
    topics:
      - about: [obituary, affidavit]
        words: [dead, alive, sign, bury, how did i get]
        say: >-
          The mule brought you. I said, this one is not dead, look, the colour. They said, it is in the paper.
          I dig slow. Talk to the judge.
        when: {flag: reported}
      - about: short-coffin
        words:
          [who for, ordered, small coffin, little coffin, empty coffin, paid for, for me, is it mine, cancel]
        say: Ordered Monday, by wire, no name. Five foot five inside. I do not guess. But I look at you.
        more: ["Is paid. If you do not use it, I keep it. It does not spoil."]
      - words: [measure, measure me, height, how tall]
        say: Stand by the post. Heels together. Then ticket, then newspaper.
        when: {not: {has: ticket}}
      - {about: ticket, say: "Is sworn. Show to Loomis, at the Gazette.", when: {has: ticket}}
      - words: [dawn, went through, tomorrow]
        say: He wanted to know how tall he is. He did not know. He has only been told.
      - {words: [cost, charge, how much, price], say: Measuring is free. I get it back.}
      - about: [story, deputy]
        words: [tall man, long one, scared of him]
        say: >-
          Stand by the post. He came at dawn, the long one. I put the rule on him and it went through. By
          tomorrow, I think, it will not.
        more:
          - Afraid, no. Nobody so long has wood enough.
          - He said, They say I am seven feet. Always, they say.
      - about: [judge, remains]
        words: [killed judge, cause of death, wound, autopsy, poison]
        say: >-
          Five foot nine, nothing wrong with him. He heard it through the window, and he was a man who
          respected a report.
        more: ["Heart good, liver good. I have buried worse who were still arguing."]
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
      - about: post
        words: [measure, measure me, height, again]
        when: {has: ticket}
        say: Five four. It is the same as before. Come back in thirty years, it will be five three.
      - words: [flood, szeged, hungary, old country, accent]
        say: >-
          The Tisza came in the night. Six thousand houses, and after, three hundred. Nobody said it first. It
          only came.
        more: [I think of it with some fondness.]
      - words: [your wife, have a wife, married, family, children, son, daughter]
        say: Erzsébet. Five foot two. It was the best work I did, and the river took that also.
      - words: [making, planing, lid, working on]
        say: For the judge. Three times I have made it. It does not want to lie flat, it is like him.
      - {words: [napkin, egg], say: "I pulled. He holds. So, it stays."}
      - words: [rule, folding rule, borrow rule, tools, plane]
        say: >-
          Boxwood, from Vienna. It is the only thing in this town that says the same every day. I do not lend.
      - words: [taller, make me tall, add inch, lie for me, cheat, round up]
        say: No. Not a quarter inch. For this they come to me.
      - {words: [going to die, will i die, am i dying, my chances], say: "Yes. When, I have not measured."}
      - words: [build chair, wheeled chair, sheriff's chair, wheelchair]
        say: From ends of other people's. She knows. She says that it is good to have company.
      - words: [how many buried, how many coffins, customers]
        say: Here, three hundred twelve. No complaint.
      - words: [like your work, enjoy, sad work, morbid, undertaking]
        say: Everybody else, they tell you what you are. I only find out.
      - words: [notches, slide, accurate]
        say: Every inch, to seven feet. The top ones I cut for symmetry. I did not expect to use.
