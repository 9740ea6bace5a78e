people:
  sefa:
    name: Sefa
    role: carrier of Question
    pronouns: she
    faction: margin
    is: outlaw
    health: 6
    fights: {role: duellist, moves: [lunge, strike], backs: lilu}
    defeat:
      means: spared
      in: bone-room
      text: You come up the ramp by the heels. The cause may be heard again when you can stand.
      then: [{calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}, {clear: sitting}]
    description: The elder twin by an hour, with a scarred lip. She sits on the side nearer the door.
    manner: Only asks.
    routine: {at: "5:00", in: mess, doing: picking the stones out of her sister's lentils}
    greeting: ["You're the one with the spade?", "Back for more?"]
    unknown: Why ask me?
    says:
      how: How do I look?
      thanks: For what?
      noted: Is that so?
      again: Didn't I ask you that already?
      self: Who's asking?
      undertaking: Can I hold you to that?
    topics:
      - words: [really twins, are you twins, older, elder]
        say: Can't you tell? Who do you think came out first, to see if it was safe?
      - words: [what is question, your knife, hooked knife, your weapon]
        say: What would you call a thing with a hook on the end that gets things out of people?
      - about: [law, lilu, question]
        words: [sister, twin]
        say: If it comes to it, you'll hit me and not her, won't you?
      - about: [marduna, last-word]
        say: Have you seen her wave lately? Why do you suppose that is?
        tells: clue-left
      - {about: [mattock, sarn, retainer, gardens], say: "Does it matter who's right? Did anybody tell you it would?"}
      - {about: hurts, words: [scar, lip, lunge], say: "Who do you think it was meant for?"}
      - {about: [gudo, kesh, obeth, yeva, margin], say: "Where else would we find friends?"}
      - about: [crowd, water, mess]
        words: [why, questions, talk like]
        say: If I said a thing outright, wouldn't it be held against me?
      - words: [how long have you, years, nineteen]
        say: Would you believe six years? Do I look as though it were less?
      - words: [tips, advice, beat you, weakness, nervous]
        say: If I lunged, would you have the sense to step aside?
      - words: [where from, your village, your home, your past]
        say: Have you heard of Two Figs? No? Why would you have, now?
      - {words: [stones, lentils, picking], say: "Would you want her to break a tooth? And would you tell her?"}
      - {words: [go easy, let me win, throw the fight], say: "Would you, with her behind you?"}
      - {words: [the door, sit by, sit there], say: "Which way would trouble come from?"}
      - words: [protect her, protect your sister, get in the way, look after]
        say: Does she know? Then why are you saying it so loudly?
      - {words: [killed anyone, ever killed], say: "Do you ask everybody that, at meals?"}
      - words: [you next, are you next, fight you, my opponent]
        say: Didn't you read the list? Who comes after the Doorpost?
      - {words: [not to hurt her, won't hurt her, spare her], say: "Would you swear to that? On the mattock?"}
      - {words: [I promise, I swear, my word], say: "And if I believed you, would that be very stupid?"}
      - words: [how do you fight, you and your sister fight, she and her sister fight, fight together, your
          style]
        say: >-
          If one of us lunged, and you were busy watching her, where do you suppose the other would have got
          to?
