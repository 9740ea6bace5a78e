people:
  lilu:
    name: Lilu
    role: carrier of Answer
    pronouns: she
    faction: margin
    is: outlaw
    health: 4
    fights: {role: brawler, backs: sefa}
    defeat:
      means: spared
      in: bone-room
      text: You come up the ramp by the heels. The cause may be heard again when you can stand.
      then: [{calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}, {clear: sitting}]
    description: She has never been cut, and thinks that it is skill.
    manner: Only states.
    routine: {at: "5:00", in: mess, doing: eating}
    greeting: [It's a mattock. We're second., You again.]
    unknown: No idea.
    says:
      how: Undefeated.
      thanks: Yes.
      noted: I knew that.
      self: I carry Answer. I am the quick one.
    topics:
      - words: [protect you, protects you, looks after you, saves you]
        say: She does not. She is clumsy, and keeps being where the knife is.
      - words: [what is answer, your knife, straight knife, your weapon]
        say: It is straight and short. It comes after Question. That is the whole method.
      - {about: [law, sefa, answer], words: [sister, twin], say: She worries. We have won nineteen.}
      - {about: [marduna, last-word], say: She is the best. We are next.}
      - {about: [mattock, sarn, retainer, gardens], say: It is a farm tool. You will lose. It is nothing personal.}
      - {about: hurts, words: [cut, scar, lucky], say: I have never been touched. Sefa keeps getting in the way.}
      - {about: [gudo, kesh, obeth, yeva, margin], say: A friend. I could beat them.}
      - {about: [crowd, water, mess, lentils], say: They like us. There are never any stones in my lentils.}
      - words: [how long have you, years, tips, advice, nervous, afraid]
        say: Six years. I have never been nervous. There is no way to beat us.
      - words: [two against one, unfair, both of you, fair]
        say: We are one counsel. It is in the tablets. You may bring a twin.
      - words: [where from, your village, your home, your past]
        say: Two Figs. It is gone. I do not remember it and Sefa does.
      - words: [do instead, retire, after this, your plans]
        say: I shall carry Last Word. Sefa goes quiet when I say so. It is envy.
      - {words: [go easy, let me win, throw the fight], say: No.}
      - {words: [only answer, never ask, talk like], say: Sefa does the asking. There is no need for two.}
      - {words: [killed anyone, ever killed], say: Not yet. They keep being subdued by Sefa first.}
