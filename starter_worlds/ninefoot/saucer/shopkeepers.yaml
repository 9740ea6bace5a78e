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
