people:
  ferrar:
    name: Mr Ferrar
    aliases: [coroner]
    role: the coroner
    pronouns: he
    voice: old
    personality: [dutiful, reserved]
    description: >-
      A solicitor of seventy, in two scarves. He has held four thousand inquests and remembers the names.
    manner: Quiet and exact. Puts a question where another man would give an opinion.
    wants: [a verdict that he can sleep on]
    routine:
      - {at: "8:00", in: coroners-room, doing: reading depositions with a ruler}
      - {at: "16:00", in: governor-house, doing: watching the ants}
      - {at: "19:30", in: coroners-room, doing: warming his hands}
    greeting:
      - There you are. Mind where you tread, it is sticky.
      - Well? What do you know that you did not?
    unknown: [I only know what is sworn to., That is what I keep you for.]
    says:
      self: >-
        I am paid thirty shillings a body to ask what happened. It is surprising how seldom anyone else has.
      tenure: Forty-four years. My first was a boy in a lime pit, called Joseph Hirst.
      thanks: Not at all.
      how: Cold. It is my usual finding.
      farewell: Write it down while it is fresh.
      accept: Thank you. I shall be here, or in my room.
      noted: Is that evidence, or only true?
      no-advice: What do you know, and who else says so?
      home: Over my chambers, with a housekeeper who thinks that I am a conveyancer.
      undertaking: I shall not minute that. But I heard it.
    topics:
      - about: [baby, number-four, winnie, loaf]
        words: [experiment, what happened, rescue, number four, my fault, baby]
        say: >-
          I ordered it, and I shall put that in the record. So that is what Loame was measuring. Now, the
          sergeant will not give up the body while he has a prisoner. Find where Prothero was, and get him
          out. Then take the shape of that wound.
        when: {flag: carried-out}
        then: {set: debriefed, learn: [idris, lock-up, parlour]}
        emotion: sad
      - about: [earlier, sugar, minute, loame, chart]
        words: [report, found, melted]
        say: >-
          So he was dead by half past eight. No jury will believe it until it has been done. Ask Pybus the
          grocer for a sugarloaf, on my account, and put it under the lever.
        when: [{believes: dead-early}, {not: {flag: authorised}}]
        then: {set: authorised, learn: [pybus, grocers]}
      - about: [canal-door, canal-key]
        words: [keys, key, keys to this room, locked, bolted]
        say: >-
          The inner door was bolted on this side, so whoever it was left by the canal. There are two keys. Ask
          the manager who has the other.
      - words: [suspect, who did it, who killed, murderer, theory]
        say: I suspect anyone who was glad to be seen at twenty to ten. Who was seen best?
        more: [I do not know who was seen best. I should ask where the largest audience was.]
      - words: [grave opened, letter, saturday, whose grave]
        say: He did not say whose. He asked whether the fee was less for a small one.
      - about: [body, cast, wax, pestle]
        words: [weapon, wound, blow, struck, hit, cause of death]
        say: >-
          Something round, the doctor says, and says no more. Get wax from Pybus and take the shape. Then try
          it on everything in Stannow.
      - words: [stoker, who found, broke in]
        say: The foreman, Haigh. He is next door, in the retort house.
      - {words: [fee, pay, expenses, five shillings], say: "Five shillings, and you may sleep on the sofa."}
      - about: [loame, minute]
        words: [where were you, where he was, where she was]
        when: {believes: dead-early}
        say: >-
          Then every alibi in Stannow is for the wrong hour. Go round again, and ask them about half past
          eight.
        then: {learn: earlier}
      - about: minute
        words: [where were you, where he was, where she was]
        say: >-
          I was in my bath. So we all have an answer, and it was handed to us. Does that not strike you as
          generous?
      - about: loame
        say: >-
          He wrote to me on Saturday, asking how one has a grave opened. See his widow, at the Loames'
          parlour. And Dr Ansty has the body.
        then: {learn: [constance, parlour, ansty]}
        more:
          - He was fifty, and had been Examiner for eleven years. Nobody ever got him to round a figure.
          - I took it for a point of law, and meant to answer on Wednesday.
      - about: [sugar, sugar-paper, ants]
        say: >-
          How long does a sugarloaf last under a drip? And what was lying on the lever meanwhile? Mr Tench
          keeps a chart of the pressure, in the counting house.
        then: {learn: [tench, counting-house]}
      - about: [earlier, notebook]
        say: >-
          A man who never missed a reading missed five. Who saw him after that? Somebody took him his supper.
      - about: ansty
        when: {believes: ansty-there}
        say: >-
          He saw my wife out. If you are sure, and have the weapon, ask Alderman Sugden for an order. If you
          can tell me why he did it, there are eleven other verdicts to mend.
        emotion: sad
      - about: inquest
        words: [how long got, deadline, much time, if i fail]
        say: >-
          Thursday at eleven. Failing better, they will send Prothero to the assizes. Clear him and you may
          sign an open verdict, in my room.
        more: [That gives you tonight and tomorrow., "An open verdict hangs nobody, and it stops nobody."]
      - about: idris
        words: [arrested, prisoner]
        say: He will not say where he was. A guilty man would have thought of somewhere.
      - about: ansty
        say: >-
          He has given evidence before me for twenty years, and never used a long word. Ask him what you would
          ask anyone.
      - about: [sugden, magistrates-order, holder-house]
        words: [magistrate, arrest]
        say: >-
          I may sit on the dead, but it takes a magistrate to arrest the living. Ours is chairman of the Gas
          Company. He will need a reason of his own.
      - about: [tench, company, counting-house]
        say: A frightened man. Find out what of. It is not always murder.
      - {about: bulmer, say: "He is thorough, up to the point at which he has an answer."}
      - {about: [constance, parlour], say: "She will tell you the truth, unless she has promised not to."}
      - about: [water-gas, infants, tenter-court]
        say: Eleven, and not one came before me. They had certificates. Who wrote them?
      - about: [lever, governor-house]
        words: [governor, bell, drip, pipe]
        say: A weight on that lever shuts off the town. What would keep a weight off it, for a while?
      - {about: warrant, say: It lets you ask. It does not oblige them to answer.}
      - about: [cobbold, winnie, works-gate, pask]
        words: witnesses
        say: Ask the people whom the sergeant did not think worth a statement.
      - words: [want me, instructions, orders, begin, start]
        say: The hour first, then the weapon, then the hand. Your warrant has it on the back.
      - words: [enemies, motive, why kill, grudge]
        say: >-
          Forty men out of work, and a Company that he was about to embarrass. It is too many. I should look
          for a friend.
      - words: [stolen, robbed, robbery, missing]
        say: Nothing. Something was left, rather. Have you searched under the lever?
      - words: [he married, his wife, his family, loame married]
        say: A wife, and no children. She is at the Loames' parlour, off the Parade.
      - words: [doubt, why doubt, fake, faked, false time, why sure]
        say: >-
          In forty-four years I have never been given the minute. I am lucky to get the day. When a thing is
          handed to me, I ask who is holding the other end.
      - words: [three things, look for, clues, evidence]
        say: >-
          Something on this floor, something in his notebook, and somebody who knocked. Mr Tench's chart would
          do for a fourth.
      - words: [sticky, floor, glaze, tread]
        say: It is not blood. Blood I know. Look under the lever, I cannot get down so far.
      - words: [shop open, still open, shop close, shut]
        say: >-
          Pybus has never been known to shut while there was a footstep in the street. Southeast, off the
          Parade.
      - words: [seen best, benefits, who gains, best alibi]
        say: Ask who had an audience at twenty to ten, and whether he was surprised to have it.
      - {words: [scarves, scarf], say: One was my wife's. The other is for the cold.}
      - words: [you married, your wife, your family]
        say: She died in the spring of eighty. Natural causes. I looked into it.
      - words: [know him, knew him, know him well]
        say: >-
          He gave evidence before me twice, and corrected my note both times. I liked him very much,
          afterwards.
      - words: [carbonic oxide, parts in, figures mean]
        say: >-
          It is what kills people who go to sleep beside a charcoal stove. He was counting it. I should like
          to know why.
      - words: [accident, suicide, fell, slipped, killed himself]
        say: Behind the ear, and then he lay down tidily along a lever? I have known determined men, but no.
      - words: [joseph hirst, hirst, first case, lime pit]
        say: >-
          He was eleven. They told me that he had been playing, and I wrote it down. He had been sent in after
          a bucket.
      - words: [experiment, risk, is it safe]
        when: {not: {flag: shown-how}}
        say: Ten seconds of blue. I cannot think whom it could hurt.
      - words: [doing here, why here, his job, examiner do]
        say: >-
          He tested the gas every quarter of an hour, from seven until ten, for ninety pounds a year. Anybody
          could know where to find him.
      - words: [footprints, fingerprints, tracks]
        say: >-
          Twenty stokers and the sergeant have been through. The ants are the only witnesses who have kept
          their places.
      - words: [come with, join me]
        say: I am seventy, and I must hear it on Thursday as though it were new.
      - words: [where sleep, lodging, your room]
        say: My room is over the Corn Exchange, north off the Parade. You have the sofa.
      - words: [lamps blue, go blue, went blue]
        say: >-
          His weight came on the lever, and the town was starved of gas. The question is when it came on, and
          not when he did.
    actions: {verb: accuse, text: He is pleased that you have considered it.}
