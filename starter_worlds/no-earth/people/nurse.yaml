people:
  nurse:
    name: Mother Alamanda
    stranger: very old woman with a ladle
    aliases: [nurse, hospitaller, alamanda]
    role: keeper of the hospice, and once nurse to both brothers
    pronouns: she
    voice: old
    in: hospice
    personality: [kind, calm]
    description: She came up here to be out of the way, and everybody in two countries goes through her kitchen.
    manner: Speaks of lords as of small boys.
    greeting: [Alamanda. Soup first. Nobody says anything sensible before soup., You've come up again. You'll wear out.]
    unknown: [That'll have been since my time.]
    says:
      introduction: Alamanda, dear.
      how: Ninety, dear.
      thanks: There. That wasn't hard, was it?
      noted: I dare say, dear.
      self: I keep the soup going, dear. Before that I had the two boys, which was much the same.
    topics:
      - about: [raimon, hail, fourth-hand, fifth-line, guest-book]
        words: [mules, corn]
        say: >-
          He had one manor, and he sold it that autumn. He stood in that door all night with no horse. I said, Go down
          with them. He said, No, let Centule send for me.
        tells: sold-his-fief
      - about: [count, debts]
        words: [brothers, boys, nurse]
        say: Centule gave away his toys, and everybody kissed him. Half of them were Raimon's.
      - about: thanks-owed
        say: Two words, dear, and I never could get either of them to say them, or to ask for them.
      - about: hospice
        words: [soup, food, bed, fog, bell]
        say: It's free, and you're written in the book. Read it if you like. People do, when there's fog.
      - {words: [wooden horse, toy], say: They had it between them. Raimon did the mending.}
      - about: azalais
        say: She has her father's heart and her uncle's head. It's to be hoped that it's that way round.
      - about: [guiot, ermessen, odon]
        say: I heard. Centule came up here afterwards and sat where you are, and wouldn't have soup.
      - {about: [road, guiraud], say: "He got as far as this, once. Then he lent somebody his boots."}
