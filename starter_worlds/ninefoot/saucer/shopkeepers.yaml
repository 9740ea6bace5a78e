people:
  quince:
    name: Osbert Quince
    stranger: yellow little man
    role: the apothecary
    aliases: [apothecary, doctor, chemist]
    pronouns: he
    merchant: true
    buys: [physic]
    coins: 15
    health: 4
    personality: {openness: 2, conscientiousness: 0, extraversion: 1, agreeableness: 0, neuroticism: 2}
    regards: {sallow: {fear: 30, debt: 1}, gault: {liking: 40}}
    thoughts:
      - {text: "Why is everyone's left leg longer?", kind: question, answer: brine-sinks}
      - text: I must get that certificate back before anybody reads it.
        secret: true
        until: {flag: sallow-caught}
    description: >-
      He has had everything that he sells a cure for, and shakes gently, which is useful for mixing.
    manner: Eager and morbid. Regards health as a want of observation.
    routine:
      - {at: "8:00", in: apothecary, doing: taking his own pulse,
        wearing: two waistcoats and a chest protector}
      - {at: "10:00", days: tue, in: drawing-room, doing: delivering sleeping drops,
        wearing: a respirator of his own design}
      - {at: "12:00", in: apothecary, doing: rolling pills downhill,
        wearing: two waistcoats and a chest protector}
      - {at: "22:00", in: apothecary, doing: asleep in three nightcaps, asleep: true,
        wearing: three nightcaps}
    greeting: ["Quince. Put out your tongue. Oh, how interesting.", You look better. That's often a sign.]
    unknown: ["Is it catching?", I have nothing for that.]
    topics:
      - words: [wound, wounds, injury, hurt, heal, health]
        say: Hold still. This will sting, and then it will smell.
        then: {treat: true, heal: 3}
        again: Rest, a plaster, and avoid being hit. I sell the plaster.
      - about: [jennet, funeral]
        needs: [persuade, intimidate, bribe]
        lie: Drowning. A very clear case. I certified it myself.
        say: >-
          I certified her through the lid. The Reeve said that she was not at her best. I did think that it
          was odd, a corpse with corners.
        tells: quince-signed
      - about: gault
        say: >-
          Forty drops a night and she doesn't close an eye. She asks me the height of the tide as other ladies
          ask if it's serious.
      - {about: sinking, say: Everyone's left leg is getting longer. I am writing a paper.}
      - words: [yellow, your colour, your skin]
        say: Partly liver and partly research.
      - words: [shake, shaking, tremble, your pulse]
        say: >-
          Tertian on the left side and quartan on the right. Every twelfth day I am perfectly still, and it is
          terrifying.
      - words: ague
        say: It comes off the marsh. First you are cold, then you are hot, and then you are from here.
      - words: [leeches, leech]
        say: Volunteers, all of them. They have gone off lately. Something in the water is too salt for them.
      - words: pike
        say: Taken in the chapel, in the great flood, from the third pew. It had a hymn book in it.
      - words: [tongue, wrong with me]
        say: Pink, moist and even. I have only seen it in books.
      - words: [poison, sleeping draught, laudanum, drug]
        say: Everything here is, if you persevere. I do not sell it for that. People would only do it badly.
      - about: harker
        words: thumb
        say: >-
          A human bite, on Saturday night. Small, elderly, and with great conviction. He said that it was an
          eel.
      - about: sallow
        say: He has been asking what is good for seasickness. For a friend, who is going nowhere.
      - about: pym
        say: A beautiful case of eye strain. I had hoped to follow it to the end.
      - about: tide
        say: I am laying in for chills. It is an ill tide, as they say, and I do hope so.
    says:
      noted:
        - And how long have you been thinking that?
        - Interesting. Does it hurt when you say it?
      how: Sinking, thank you. I have hopes of a new rash.

  mudd:
    name: Thirza Mudd
    stranger: woman with a pencil in her hair
    role: editor of the Ninefoot Bailer
    aliases: [editor, printer]
    pronouns: she
    coins: 30
    personality: {openness: 2, conscientiousness: 1, extraversion: 2, agreeableness: -1, neuroticism: 0}
    regards: {bunce: {liking: -20}, crake: {trust: -50}, crabb: {debt: 2}}
    thoughts:
      - {text: "Whose money bought two hundred houses?", kind: question, answer: gault-lent}
      - {text: I want to take that headline off the shelf and melt it., until: {averted: clearance}}
    description: >-
      Thin, quick and black to the wrists. She reads upside down and backwards, and people the same way.
    manner: Talks in headlines and asks two questions for each one she answers.
    wants: [one real story before the town goes under]
    routine:
      - {at: "7:00", in: printshop, doing: setting type at a run, wearing: a paper hat and inky sleeves}
      - {at: "11:00", days: [tue, thu], in: sewers-hall, doing: taking down what the Court would have said,
        wearing: a bonnet with a pencil through it}
      - {at: "13:00", in: printshop, doing: cutting an obituary to fit, wearing: a paper hat and inky sleeves}
      - {at: "23:00", in: printshop, doing: asleep on the back numbers, asleep: true,
        wearing: last week's edition}
    greeting:
      - Mudd, the Bailer. Marrable Heir Arrives, Looks Damp. Anything to add?
      - Well? Who, where, and how deep?
    unknown: ["First I've heard. Can I quote you?", Editor Baffled.]
    topics:
      - about: [jennet, funeral]
        say: >-
          The Reeve handed in the notice on Friday, to be sure of the space. Woman To Drown. I should have
          smelt it, but I had a cold.
      - about: [lender, sallow, wreath]
        words: [lilies]
        say: >-
          Forty Pound Man Buys Town. With whose money? Try Dray, who carried it, or Uncle, who changed it. And
          ask yourself who has lilies in March.
        then: {learn: [dray, crabb, sprake, lender]}
      - about: gault
        say: >-
          Came from nowhere, married salt, buried him, took up soup. I've been through the files. Before she
          was twenty she doesn't seem to have happened.
      - about: high-mark
        say: >-
          Thirty-two years ago. Nineteen drowned, the youngest a Thole. We ran it on page two, page one being
          wet.
        then: {learn: thole}
      - about: [digging, crake]
        say: >-
          Slodgers Undermine Wall. Crake paid for that as an advertisement. I'd give a lot to run the
          correction.
      - words: [headline, shelf]
        say: >-
          My father set it, for the last edition. I dust it. I'd like to need the letters for something else.
      - about: [policy, brick, letter]
        words: [a story, scoop, print the truth, print it, publish, expose]
        say: >-
          Bring me who, why and a paper with a name on, and I'll run it till the type wears flat. Without the
          paper it's Reeve Sues Editor.
      - words: [buy a paper, newspaper, a copy, the Bailer, latest edition]
        say: It's cried in the market for nothing, and sold to wrap eels. I've no illusions about which pays.
      - words: obituary
        say: >-
          Mine. Gatekeeper Keeps Appointment. It's the best thing I ever wrote, and I had a whole day's
          warning, which I should have asked about.
      - words: [back numbers, archives, files, old papers]
        say: >-
          I sleep on them. Ask me. The great flood, Mrs Gault, the Reeve's houses. I've got it all by heart,
          and some of it by hip.
      - about: pym
        say: >-
          Surveyor Vanishes. She'd promised me figures for Tuesday. Try the wash-house. Bet Suddaby's been
          buying two pies.
      - about: bunce
        say: Chairman Agrees. I keep that one standing too.
      - words: [pay for stories, pay me, reward]
        say: >-
          In pence, for results. When the gate's shut there's a motion I want stopped, and you look like an
          obstacle.
      - about: sinking
        say: >-
          Town Lower. I've run it every quarter for two years, and nobody will tell me why. It began when the
          salt works did, but so did my tooth.
      - words: [what papers, which papers, papers do I need, court sit, when is the vote, where do I start]
        say: >-
          Reader Asks Sensible Question. They'll hear nothing till Saturday's tide is by, and then it's Monday
          on, nine till six. You'll want Miss Pym's figures for why we're sinking, and a paper with a name on
          it for who. Wall first.
    says:
      noted:
        - Stranger Makes Claim. Can you spell it?
        - Go on. No, that's a paragraph. Have you a column?
      self: I write it, set it, print it and apologise for it.
