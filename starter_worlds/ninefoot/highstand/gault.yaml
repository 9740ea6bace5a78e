people:
  gault:
    name: Patience Gault
    stranger: upright lady in grey
    role: president of the Ladies' Flood Relief
    aliases: [mrs gault, lady]
    is: protected
    pronouns: she
    coins: 60
    health: 5
    stubborn: 2
    personality: {openness: 1, conscientiousness: 2, extraversion: -2, agreeableness: 2, neuroticism: 1}
    regards: {thole: {liking: 80, debt: 5}, jennet: {liking: 30, fear: 20}, sallow: {trust: -40}}
    thoughts:
      - {text: "Could I have held on?", kind: question, secret: true, until: {flag: gault-relents}}
      - {text: Nobody must ever sleep below the sea again., secret: true, until: {flag: gault-relents}}
    fights: {courage: fearless}
    description: >-
      Fifty, upright, and tired about the eyes. She remembers the name of every child in the Saucer and which
      floor it sleeps on.
    manner: Low-voiced, attentive and truly kind. Never argues, only waits for you to be sensible.
    wants: [for everyone to be safe]
    spares: soup
    routine:
      - {at: "7:00", in: benevolent-hall, doing: tasting the soup, wearing: grey silk and a holland apron}
      - {at: "10:00", days: [thu, sat], in: market, doing: ladling soup and asking after people's chests,
        wearing: a grey cloak and galoshes}
      - {at: "13:00", in: benevolent-hall, doing: counting blankets, wearing: grey silk and a holland apron}
      - {at: "16:00", in: drawing-room, doing: sewing name tapes, wearing: grey silk and a holland apron}
      - {at: "23:00", in: study, doing: sitting at the window in the dark, wearing: a grey wrapper}
    greeting:
      - You are Kit Marrable, and you have had no dinner. I am Mrs Gault. Which floor are they putting you on?
      - You look tired. I do wish you would all let yourselves be looked after.
    unknown: [I am afraid I only know about blankets., You must ask one of the gentlemen.]
    says:
      insult: I expect you are cold.
      intimidate-lost: My dear, I have been frightened by experts. It was water.
      persuade-won: You put it very nicely, dear. I wish that it were a matter of putting.
      farewell: Do sleep upstairs.
      noted: I am sure you think so, dear. Are those stockings dry?
      will-not-ask: I am afraid not. Is there anything warm that I could give you instead?
      self: I see that people have blankets. It is not enough, but it can be counted.
      no-more: I think that is all that would do you any good.
    actions:
      - verb: show
        with: summons
        suggest: true
        when: [{believes: gault-lent}, {not: {flag: gault-offer}}]
      - verb: [give, serve]
        with: summons
        when: [{believes: gault-lent}, {not: {flag: gault-offer}}]
        text: She writes her own name in the blank, in violet.
        then: &confesses
          - say:
              who: gault
              text: >-
                Yes. They will not leave while there is a town, so there must not be one. I have a boat and a
                list. There is a paper at the Benevolent Rooms, if you care to be sensible.
          - {set: gault-offer}
          - {move: {what: undertaking, to: benevolent-hall}}
      - verb: [talk, accuse, confront]
        when: [{believes: gault-lent}, {flag: first-sitting}, {not: {flag: gault-offer}}]
        text: She looks at your face, and puts down the teapot, and says that she will take that as served.
        then: *confesses
      - verb: give
        with: clog
        when: [{flag: gault-found}, {not: {flag: gault-relents}}]
        text: It is still laced. She looks at that for a long time. It was only that the shoe came off.
        then: {set: gault-relents}
      - verb: give
        with: clog
        when: &ready-to-relent
          - {believes: gault-patty}
          - {believes: gault-lent}
          - {not: {flag: case-proved}}
          - {not: {flag: gault-relents}}
        text: She turns it over, and finds the letters on the heel with her thumb.
        then:
          - say:
              who: gault
              emotion: sad
              text: &relenting >-
                That is the right. I have only ever had the left. I had him by the foot, you see, and I
                thought, if nobody lived there, nobody would ever have to hold on. And I have been pulling the
                floor from under nine hundred people. The engine shall not run again. I cannot unbuy Mr Dray's
                Commissioners, but you shall have the deed, and may do as you like with me.
          - {set: gault-relents}
          - {set: engine-stopped}
          - {set: gault-offer}
          - {give: deed}
          - chronicle: {text: You brought Patty Thole her brother's other clog., weight: 90, theme: protector}
      - verb: give
        with: clog
        instead: true
        when: [{not: {flag: gault-found}}, {not: {flag: gault-relents}}, {not: {all: *ready-to-relent}}]
        text: >-
          She puts both hands behind her, like a child offered something hot. She will not have it from anyone
          who does not know who she was, and what she has been paying for. You keep it.
      - verb: persuade
        when: [{believes: gault-lent}, {not: {flag: case-proved}}, {not: {flag: gault-relents}}]
        text: >-
          It will not be done by argument. She has had every one of them with herself, at night. It would take
          the Court, or something out of the drowned cottage.
      - verb: [lift, carry, take, pick, grab, drag, pull, rescue, help]
        instead: true
        suggest: true
        when: [{flag: gault-found}, {not: {flag: gault-coming}}]
        check: force
        text: She weighs no more than a wet coat. She says that this is not at all sensible.
        miss: {text: "She has hold of the ladder, and has been practising for thirty-two years."}
        then: {set: gault-moved}
      - {verb: persuade, when: [{flag: gault-found}, {swayed: gault}], then: {set: gault-moved}}
    topics:
      - about: [clog, patty]
        when: [{flag: gault-found}, {has: clog}, {not: {flag: gault-relents}}]
        emotion: sad
        say: >-
          That is the right. It is still laced. I always thought that I had let go of him, and all the time it
          was only that the shoe came off. I should like to go and tell Ezra.
        then:
          - {set: gault-relents}
          - {move: {what: clog, to: gault}}
          - chronicle: {text: You brought Patty Thole her brother's other clog., weight: 90, theme: protector}
      - about: [patty, thole, high-mark, thole-cottage]
        words: [come, leave, water, ladder, davy, take my hand, ezra is waiting]
        when: [{flag: gault-found}, {not: {flag: gault-coming}}]
        needs: persuade
        refuse: I have only ever had the left clog. The other is here somewhere, in the mud. Do go up, dear.
        say: You will not go without me? Then you will drown, and I cannot have that. How very unfair.
        then: {set: gault-moved}
      - about: [patty, clog, thole, motion, lender]
        when: {flag: gault-relents}
        say: I thought that I would go down on Sunday. Does he still shout?
        emotion: warm
      - about: [clog, patty]
        when: [{has: clog}, {believes: gault-patty}, {believes: gault-lent}, {not: {flag: case-proved}}]
        emotion: sad
        say: *relenting
        then:
          - {set: gault-relents}
          - {set: engine-stopped}
          - {set: gault-offer}
          - {move: {what: clog, to: gault}}
          - {give: deed}
          - chronicle: {text: You brought Patty Thole her brother's other clog., weight: 90, theme: protector}
      - about: clog
        when: {has: clog}
        say: >-
          Where did you — no. You do not know what that is, or what I am, and I will not be shown it by
          someone who does not. Put it away.
        emotion: cold
      - about: patty
        when: {believes: gault-patty}
        say: >-
          That person had one thing to hold on to, and was left with a shoe. The other is still down there. I
          do not discuss her.
        emotion: cold
        then: {learn: [thole-cottage, clog]}
      - about: [patty, thole, high-mark]
        say: I believe it was very dreadful. I was not living here at the time.
        emotion: wary
      - about: [lender, summons, dock, deed, motion, sallow, sinking, brine]
        when: {believes: gault-lent}
        say: >-
          Yes. They will not leave while there is a town, so there must not be one. Everyone would have been
          taken off, I have a boat and a list. The dock is to pay for the new houses. Mr Sallow's trapdoor was
          his own idea, and I was ashamed. They would listen to a Marrable. There is a paper at the Benevolent
          Rooms, if you care to be sensible.
        tells: [gault-dock, gault-boat]
        then: [{set: gault-offer}, {move: {what: undertaking, to: benevolent-hall}}, {learn: undertaking}]
      - about: [lender, sallow]
        say: Poor Mr Sallow. I am told that Sir Hilary has been very foolish with money.
        tells: stannard-lent
      - about: soup
        words: [soup, hungry, dinner]
        say: Of course. Drink it while it is hot.
        again: One can a day, or people come to rely on it.
        then: {give: soup}
      - about: beds
        say: One likes to be ready. I have always been a little ahead with things.
        emotion: wary
      - {about: boats, say: I have never cared for the water., emotion: wary}
      - about: jennet
        say: >-
          A remarkable woman. She has kept them feeling safe for thirty-one years, and I do not think that she
          has ever considered the harm.
      - about: [tide, sinking, sea-gate, motion]
        say: >-
          It will come in, you know. This year or another. It is only a question of whether there are beds
          ready.
      - words: [which floor, what floor, upstairs, ground floor]
        say: >-
          Four hundred and twelve people sleep on a ground floor in this town. Ninety are under seven.
          Somebody ought to know it.
      - words: [name tapes, sewing, tapes]
        say: >-
          One for every child. If they were all brought somewhere in the night, in a hurry, they would want to
          know which bed was theirs.
      - words: [charity, why do you help, so kind, Flood Relief, good works]
        say: It is not kindness. I cannot sit still when it rains, and one may as well be carrying something.
      - words: [husband, Mr Gault, married, widow]
        say: Mr Gault was in salt. He was a dry man, and lived on a hill, and I was very grateful to him.
      - words: [born, grow up, childhood, where are you from, maiden name, your family]
        when: {not: {flag: gault-relents}}
        emotion: wary
        say: Oh, quite low down. One does not keep up with it.
      - words: [can't sleep, you sleep, nightmares, drops, tired]
        say: I rest. There are two tides a night, some nights, and I like to see them out.
      - about: loan-note
        words: [violet ink, violet, violets, ink]
        emotion: wary
        say: A great many people use it, I believe. It was a little boy's favourite colour.
      - about: wreath
        words: lilies
        say: >-
          I am always asked for flowers. I had understood that she would be kept somewhere comfortable. In
          people's thoughts.
      - about: orangery
        words: [cucumber frame, lifeboat]
        when: {not: {believes: gault-lent}}
        emotion: wary
        say: Cucumbers. They need a great deal of room, if all of them are to be got in.
      - words: [have children, your children, any children]
        say: No. I did not think that I was to be trusted with one.
      - words: [people will die, people would drown, will drown, could have died, killed, murderer]
        when: {believes: gault-lent}
        say: >-
          Nineteen did, with nobody arranging it. I have gone over the list every night for two years. There
          is a place in the boat for each of them.
        more: I know that a list is not the same. I do know that.
      - words: [ask them, their choice, their homes, no right, let them choose, let them decide]
        when: {believes: gault-lent}
        say: >-
          I did ask. For nine years I offered every family a cottage on the hill, and they thanked me and put
          the soup on the top shelf. Two went. One came back.
      - words: davy
        when: [{not: {flag: gault-found}}, {not: {flag: gault-relents}}]
        emotion: cold
        say: >-
          I do not know where you had that name. Please do not say it in that voice, as if it were anybody's.
      - words: [your money, your fortune, so rich, afford]
        when: {not: {believes: gault-lent}}
        say: Mr Gault left me comfortable. I have been trying to get rid of it ever since.
      - about: pym
        say: >-
          Such a clever girl. I did ask that she should only be discouraged. I mean, I am sure that somebody
          did.
      - about: [fitch, widow, crake]
        say: >-
          Poor Mrs Fitch. I have a bed for her by the stove. I am afraid that nothing but a bailiff would get
          her into it.
      - about: [duchess, brine]
        words: salt works
        when: {not: {believes: gault-lent}}
        emotion: wary
        say: I believe it gives a great deal of employment. And it is very gradual.
      - about: nettle
        say: >-
          She sleeps behind coal, eleven feet below the sea. I have tried four times. She sold the nightgown.
      - words: [mantelpiece, wooden clog, D T]
        when: {not: {flag: gault-relents}}
        emotion: cold
        say: It is a piece of peasant work. Please do not touch it, it has just been dusted.
      - about: undertaking
        words: [the paper, sign]
        say: >-
          It only says that you will advise them to go quietly. There would be a cottage for your aunt, with a
          view of nothing but fields.
      - words: [save the town, help the town, help us]
        say: I think of nothing else, dear. It is only that you mean the houses, and I mean the people.
      - words: [seem sad, look sad, unhappy, look tired]
        say: It is only the time of the moon. It is always some time of the moon.
      - about: high-mark
        words: [been in a flood, ever been, seen a flood]
        when: {not: {flag: gault-relents}}
        emotion: wary
        say: One has read about them. I believe it is the noise that people do not expect. It is very quiet.
      - about: [yaxley, sim]
        words: slodgers
        say: They at least sleep above it. I was sorry that they had to be — that they have been talked about.
