people:
  tench:
    name: Horace Tench
    stranger: stout man with no watch on his chain
    aliases: [manager]
    role: manager of the gasworks
    faction: company
    pronouns: he
    personality: [anxious, harsh]
    description: A good coat, turned. He keeps feeling for a watch that is not there.
    manner: Blusters in the language of the annual report, and runs down suddenly.
    wants: [to keep his place]
    routine:
      - {at: "8:00", in: counting-house, doing: adding a column for the third time}
      - {at: "20:00", in: station-yard, doing: studying the timetable}
      - {at: "22:00", in: counting-house, asleep: true}
    greeting:
      - Tench, manager. The Company regrets the interruption of supply.
      - I have told you all that is material.
    unknown:
      - That is a question for the directors.
      - I should require notice of that question.
      - The Company has no information.
    says:
      self: I am responsible to the directors for everything, and am consulted about nothing.
      tenure: Twenty years in March. There was to have been a clock.
      thanks: The Company is always happy.
      how: Perfectly sound. Who says otherwise?
      farewell: Use the mat.
      noted: That will be looked into.
      no-advice: Consult the chart, and then, if you would, go away.
    topics:
      - about: [sugden, minute-book, safe]
        words: [minutes, directors, changed mind]
        say: >-
          He told you to ask me? As a joke, I suppose. You know about the forks, so I have nothing left to
          keep up. Here is the minute book. Read February.
        when: [{flag: refused}, {believes: tench-pawned}]
        then: {give: minute-book}
      - about: [sugden, minute-book, safe]
        words: [minutes, directors, changed mind]
        say: >-
          The Chairman has my entire confidence, and I have a position to keep up. While I have that, the safe
          stays shut.
      - about: pawn-ticket
        words: [forks, silver, leeds, pawn]
        say: Forty pieces, with her mother's crest. She thinks that they are being replated.
        when: {believes: tench-pawned}
      - words: [play against, opponent, who won, played, chess, confirm, vouch, playing against]
        say: A, a gentleman. I did not catch the name. It was a draw.
      - words: [dangerous, parts, safe, wholesome, oxide]
        say: >-
          Thirty parts is within the, there is no statutory figure. One would not breathe it. One is not meant
          to breathe it.
      - words: [watch, chain, barometer, column, subtraction, money, debts, adding, sums, desk empty]
        say: It is being cleaned. They are both being cleaned.
      - words: [decimal, shut down, wring, quarrel]
        say: He meant to write to the Board of Trade on Tuesday. He said he was waiting only for a friend.
      - words: [limewash, ash, burning, buckets]
        say: Routine. We always do it in November. We are beginning this year.
      - about: [minute, earlier]
        words: [where were you, where he was, where she was]
        when: {believes: tench-absent}
        shown: pawn-ticket
        needs: [intimidate, persuade]
        refuse: Then I was elsewhere. I decline to say more.
        say: >-
          I was in Leeds, pawning my wife's forks. I borrowed to buy shares, and then had to sell the shares.
          You may laugh.
        tells: tench-pawned
      - about: [minute, earlier]
        words: [where were you, where he was, where she was]
        say: At the Athenaeum, playing chess. The whole evening. Anyone will tell you.
        tells: tench-at-chess
        then: {learn: athenaeum}
      - about: loame
        say: >-
          He would have shut us down over a decimal. I may have said I could wring his neck. It is an
          expression.
        emotion: angry
      - about: [water-gas, infants]
        say: The process has been passed as wholesome by the Medical Officer. We have it framed.
      - about: chart
        words: [see chart, pressure, sag, jog]
        say: >-
          A sag of that kind is not possible. The lever is either up or down, unless something under it were
          getting smaller.
        tells: slow-sag
      - about: [canal-door, canal-key]
        say: >-
          Mine has not left its nail. The other went to the Medical Officer after the explosion of
          seventy-nine.
      - about: share-book
        words: shareholders
        say: It is open to inspection. I wish that it were not. I am no longer in it.
      - about: ansty
        say: Our Medical Officer takes a very close interest in the dividend. On behalf of the sick.
      - about: [idris, society, haigh]
        words: forty men
        say: An agitator. Though I will say that he never sent me anything in writing.
      - {about: [cobbold, pask, winnie], say: "An old and valued servant, at nine shillings."}
      - about: [sugar, lever, loaf, governor-house]
        say: No foodstuffs are permitted in the governor house. There is a notice.
      - about: [baby, tenter-court]
        say: The fittings are the tenant's responsibility. Is it, did it live?
      - {about: [inquest, ferrar, bulmer, constance], say: "The Company is sending a wreath, and counsel."}
      - about: [company, counting-house]
        words: dividend
        say: Ten per cent. It has to be ten per cent. You have no idea.
      - words: [who did it, suspect, murderer, enemies]
        say: The Company is satisfied with the police. The Company has offered five pounds.
      - words: [worried, last saw, see him last, he seem]
        say: At six on Monday. He said good evening as if it were a finding.
      - words: [nervous, hiding, sweating, frightened, afraid, you seem]
        say: It is the burners. Six is a great many. I have nothing to hide, I have hardly anything at all.
      - words: [adelaide, mrs ansty, ansty husband, largest holder]
        say: The late Mrs Ansty. The doctor signs for her, every quarter day, at one minute past nine.
      - {words: [directors, board], say: "Alderman Sugden, and four gentlemen who agree with him."}
      - words: [married, your wife, mrs tench, your family]
        say: Mrs Tench was a Miss Fairfax. She has been very brave about it.
      - words: [sack, sacked, dismiss, turn off men]
        say: It was an economy. I read out the names myself. I had been at some of the christenings.
      - words: [pen, drum, clockwork, how chart work]
        say: >-
          The main lifts a float, and the float lifts the pen. It cannot be got to say anything else. We have
          asked.
      - words: [work for you, employed, replace, successor]
        say: He was the borough's servant and not ours. I believe that the next will be the Alderman's nephew.
      - {words: [did you kill, you murder], say: "I? I could not dismiss the office cat."}
      - words: [your box, the box, carrying]
        when: {not: {believes: tench-pawned}}
        say: Papers. Metal papers. It is of no consequence.
      - {words: [hinges, oiled], say: Nothing has been oiled on my authority since June.}
      - words: [trouble, bankrupt, finances]
        say: The Company has never been sounder. It is only the people in it.
    actions:
      - verb: accuse
        when: {flag: tench-warned}
        text: You say the words. He sits down on the floor.
        then: {end: wrong-man}
      - verb: accuse
        when: {believes: tench-absent}
        otherwise: You have nothing against him yet but his manner.
        text: >-
          He had a motive and he has lied, and a jury might take that. Accuse him again and it cannot be
          withdrawn.
        then: {set: tench-warned}
