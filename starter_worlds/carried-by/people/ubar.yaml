people:
  ubar:
    name: Ubar
    stranger: stooped man with a fan
    aliases: [slave, fanner]
    role: fanner to the counsel
    pronouns: he
    voice: old
    in: armoury
    is: protected
    personality: [calm, curious]
    description: One arm is twice the size of the other. He is the best lawyer in Ennuk, from overhearing.
    manner: Murmurs, in time with the fan.
    greeting: [Ubar. Softly. The maces are resting., Counsel are as you see them.]
    unknown: [It has not come up in chambers.]
    says:
      introduction: Ubar.
      how: Cool on one side.
      thanks: I did not say anything.
      noted: It is arguable.
      self: I keep the counsel cool.
      occupied: Fanning. It is not as restful as it looks from in front.
    actions:
      - verb: give
        with: sarn-cup
        text: He does not dare. He gives it back, and points with the fan at the bowl.
        then: {give: sarn-cup}
    topics:
      - about: [retainer, mattock, sweetwater-at-ease, sarn-cup]
        when: {flag: summoned}
        say: >-
          A fee is water in the bowl. The older water prevails. Your friend was wetted at Sarn before the steward was
          born, so bring one cup of the same, and have it sworn to.
        then: {set: outbid-known}
      - {about: [retainer, mattock], say: "Enjoy its company. Once they have names, they get offers."}
      - about: [last-word, marduna]
        say: Its carrier sleeps on that mat. Since winter she has lain only on her left side.
        tells: clue-left
      - about: [water, armoury]
        words: [bowls, drain, waste]
        say: Forty bowls a day, down the drain. I have never touched one. I stand very close to the drain.
      - about: [law, crowd]
        say: The tiers can pour out a verdict. It is bad law, and the only justice that I have seen.
      - {about: [doorpost, hail, question, answer], say: "Juniors. They sleep out, with their carriers."}
      - {about: [hanno, iltani, gardens, sarn], say: I see only the bronze side of people.}
      - {words: [fan, free, how long, why], say: Thirty years. They do not feel the heat. But it has never been proved.}
      - words: [a slave, you slave, owns you, your freedom]
        say: I belong to the third mace from the left. It has been a good master.
      - words: [need water, weapons drink, why bowls]
        say: They do not drink it. That is how one knows that it is a fee.
      - words: [widow]
        say: >-
          She has a case against a neighbour, and cannot afford the axe. She comes to tell it the facts, in case it
          should take an interest.
      - words: [oldest, first weapon, most famous]
        say: The spade at the end, from the first suit. It has not pleaded for five hundred years, but it is consulted.
      - {words: [touch one, hold one, borrow one, pick up], say: You would need an introduction.}
      - {words: [your arm, big arm], say: "I did ask to change sides, once. It was adjourned."}
