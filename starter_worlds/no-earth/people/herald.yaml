people:
  herald:
    name: Bertran
    stranger: herald in a darned tabard
    aliases: [herald, crier]
    role: the Count's herald and clerk
    faction: household
    pronouns: he
    is: protected
    in: market
    personality: [outgoing, conventional]
    description: The ram on his tabard has been darned so often that it is mostly sheep.
    manner: Begins with Hear, even in private. Will not say that the Count is dead.
    greeting: [Hear. Bertran the herald greets the executor. The Count is indisposed., Hear. Good day again.]
    unknown: [That has not been given to me to cry.]
    says:
      introduction: Hear. I am Bertran.
      how: Hoarse, and in arrears.
      thanks: It is heard.
      noted: Let it be so known.
      farewell: So it is cried.
      self: Herald, and clerk, and when there were horses I did those.
    topics:
      - about: [fifth-line, will, fourth-hand]
        words: scraped
        say: >-
          I wrote it, and I scraped it, and I swore not to repeat it. I did not swear to scrape hard. The dyer has a way
          with old ink.
        then: {learn: [dyer, dye-yard, fifth-line]}
      - about: [writ, thanks-owed]
        words: [cry, announce, proclaim]
        say: I cry what is signed. Bring me a writ in the heir's own hand, and they will hear it at the fold.
      - about: count
        words: [dead, die, indisposed]
        say: The Count is indisposed. He has been indisposed since Sunday, about the ninth hour, on the stairs.
        more:
          - >-
            A Count is not dead until he is buried. If I cried it sooner there would be no Count, and then who am I
            the herald of?
      - about: [hail, cross]
        words: corn
        say: >-
          I cried it myself. Hear, your lord has brought you corn. He stood behind me, and began to say something, and
          then they cheered.
      - about: raimon
        say: The Lord Raimon, second son. That is the whole of his style. I used to put in a cough, to lengthen it.
      - about: [debts, custom]
        say: Three great hands in the hall, and the cook. Do not forget the cook. She has the treasury key.
      - {about: azalais, say: The high and excellent lady Azalais. I have been practising it in the cellar.}
      - about: [guiot, ermessen, odon]
        say: >-
          I was sent to cry the terms from the tower. I cried them three times, slowly. His father heard me perfectly.
      - about: [market]
        words: [town, shops]
        say: >-
          West the Cloth Hall, east the Abbey, south the bridge. The dyer is northwest, the joiner southeast, and the
          Three Mules where the noise is.
      - about: [peyrona, guiraud, brunissen]
        say: A person of worship, and in the hall. I have no opinions. They get into the voice.
      - words: [news, happening, gossip]
        say: >-
          Hear. Lord Raimon keeps open table at the Three Mules. Lasseran is in the meadow with sixty horse. Onions are
          firm.
      - {words: [tabard, darned, ram], say: Hear. It was my grandfather's. The ram was rampant then.}
      - {words: [pays you, your wages, you paid], say: "Nobody, since Candlemas. But it is owed at a very high rate."}
      - words: [say hear, why hear, always say]
        say: Hear. I did try leaving it off. My wife did not know that I was speaking.
      - words: [announce something, cry something, announcement]
        say: Lost beasts are a penny, and opinions are not taken. Anything of state must be signed by the heir.
      - words: [people think, people say, popular, loved]
        say: Hear. They would do anything for him, short of letting him off.
      - words: [betting, odds, women, wager]
        say: Five to two on the ditch. It was threes, until you were seen to be walking fast.
      - words: [your family, have family, you married, your wife]
        say: A wife and four, all with good carrying voices. We have no neighbours.
      - words: [cash, credit, contract, nobody selling, trade]
        say: >-
          No lord, no court. No court, no bargain. Until Wednesday an onion is held by both parties until the penny
          is.
      - words: [how long have you, your job, your past]
        say: Twenty-two years. I have cried one birth, two wars and eleven hundred postponements.
      - {words: [where dyer, find the dyer], say: "Northwest corner. Follow the runnel, or the duck."}
      - {words: [where joiner, find the joiner], say: "Southeast corner, behind the shavings."}
    actions:
      - verb: [give, show]
        with: writ
        when: {not: {flag: cried}}
        suggest: true
        sound: bell.small
        text: >-
          He reads it, and takes off his cap, and cries it to the four sides of the market. The women stop laying odds.
          Somebody says Raimon? and then a good many people say it.
        then: {set: cried}
