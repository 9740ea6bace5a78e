people:
  # The other side of each bout. They are outlaws only so that fighting them is no crime.
  gudo:
    name: Gudo
    role: carrier of the Doorpost
    pronouns: he
    faction: margin
    is: outlaw
    health: 11
    fights: {role: brute, moves: [heavy, strike], courage: bold}
    defeat: &carried-off
      means: spared
      in: bone-room
      text: You come up the ramp by the heels. The cause may be heard again when you can stand.
      then: [{calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}, {clear: sitting}]
    description: A huge ox driver with a cold, who came for one suit and stayed for the lentils.
    manner: Slow and considerate.
    routine: {at: "5:00", in: mess, doing: warming his hands on a bowl}
    greeting: [You're my morning. I go high and from the right. Everyone knows., No hard feelings.]
    unknown: I just lift it.
    says:
      how: Bit bunged up.
      thanks: That's all right.
      noted: Fancy.
      sorry: Don't be. It was a good one.
      self: I carry the Doorpost. It's not skilled.
    topics:
      - {about: [law, doorpost], say: "It's a boundary ditch today, I think. They don't always tell me."}
      - {words: [cold, hands], say: Forty days without a cloud and I've a cold. I'll try not to sneeze on you.}
      - {about: [mattock, sarn, retainer], say: "It looks a nice one. I hope you get your water. After me, I mean."}
      - about: [marduna, last-word]
        say: She used to eat with us. She's stopped. I think it's the spoon, she can't lift it.
        tells: clue-left
      - about: [sefa, lilu, kesh, obeth, yeva]
        say: Good sort. Broke my nose once, and came round after with an onion.
      - about: [lentils, mess, water]
        words: [ox, oxen, home]
        say: I had two oxen. I lost them in a suit and thought, well, I'm here now.
      - {about: [crowd, hurts, gardens], words: [kill, spare], say: "If it's all the same, I'd like to be subdued."}
      - {words: [nervous, afraid, scared, ready], say: Only of sneezing. It brings it down early.}
      - {words: [sit, join, eat with], say: "Budge up, Lilu. There. You can have my crust."}
      - words: [tips, advice, beat you, weakness]
        say: When I wind up, give me a shove. I go over like a cow. I don't know why more people don't.

  sefa:
    name: Sefa
    role: carrier of Question
    pronouns: she
    faction: margin
    is: outlaw
    health: 6
    fights: {role: duellist, moves: [lunge, strike], backs: lilu}
    defeat: *carried-off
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
    topics:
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
      - {words: [how long, years, nineteen], say: "Would you believe six years? Do I look as though it were less?"}
      - words: [tips, advice, beat you, weakness, nervous]
        say: If I lunged, would you have the sense to step aside?

  lilu:
    name: Lilu
    role: carrier of Answer
    pronouns: she
    faction: margin
    is: outlaw
    health: 4
    fights: {role: brawler, backs: sefa}
    defeat: *carried-off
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
      - {about: [law, sefa, answer], words: [sister, twin], say: She worries. We have won nineteen.}
      - {about: [marduna, last-word], say: She is the best. We are next.}
      - {about: [mattock, sarn, retainer, gardens], say: It is a farm tool. You will lose. It is nothing personal.}
      - {about: hurts, words: [cut, scar, lucky], say: I have never been touched. Sefa keeps getting in the way.}
      - {about: [gudo, kesh, obeth, yeva, margin], say: A friend. I could beat them.}
      - {about: [crowd, water, mess, lentils], say: They like us. There are never any stones in my lentils.}
      - words: [how long, years, tips, advice, nervous, afraid]
        say: Six years. I have never been nervous. There is no way to beat us.

  kesh:
    name: Kesh
    role: carrier of Hail
    pronouns: he
    faction: margin
    is: outlaw
    health: 9
    fights: {role: shooter, courage: bold}
    defeat: *carried-off
    description: A goatherd. He is looking at a spot between your eyebrows, from habit.
    manner: Homesick. Gives distances.
    routine: {at: "5:00", in: yard, doing: sorting pebbles by weight}
    greeting: ["Sarn. That's two days from my hills. Is it green at all?", Four paces.]
    unknown: Out of my range.
    says:
      introduction: Kesh.
      how: Ninety miles from well.
      thanks: It's no distance.
      noted: That's about the length of it.
      self: A goatherd, at a distance of ninety miles from any goat.
    topics:
      - {about: [law, hail], say: Eleven more causes and I can buy my goats back. I'm sorry that you are one.}
      - {about: [doorpost, gudo], words: [doorpost], say: Stay three paces off him. Obeth there knows the rest.}
      - about: [sarn, water]
        words: [goats, hills, home, green]
        say: Forty-one goats, and I knew them all at three hundred paces. The Gardens had our spring four years ago.
      - about: [marduna, last-word]
        say: Her reach was five feet two. This year it's four feet nine, and on the other side.
        tells: clue-left
      - words: [sling, pebbles, stones, hair]
        say: My wife's hair, and my sisters'. It's all that I have of them within ninety miles.
      - about: [mattock, retainer]
        say: Three feet of reach. I shall be at sixty. I'd use the column, if I were you.
      - {about: [sefa, lilu, obeth, yeva, margin], say: "As near as I've got to anybody, here."}
      - {about: [gardens, iltani, crowd], say: A hundred and ten paces to that awning. I've often thought about it.}
      - words: [train, teach, tips, advice]
        say: That's Obeth, six paces to your left. I only know how to be far away.
      - words: [why fight, why carry]
        say: It pays two goats a cause, and I'd sold everything else that could be thrown.

  marduna:
    name: Marduna
    role: carrier of Last Word
    aliases: [champion]
    pronouns: she
    faction: gardens
    is: outlaw
    health: 16
    fights:
      role: duellist
      courage: fearless
      phases:
        at: 7
        role: brute
        say: There. Now it's a hearing.
        text: She takes the sword in both hands and stops defending herself.
    defeat: {means: spared, text: The point rests in the hollow of your throat., then: {set: lost-suit}}
    description: Fourteen years undefeated, and she can walk through the market without a head turning.
    manner: Level, and very tired. Says we of herself and the sword.
    routine: {at: "5:00", in: sluice, doing: sitting with her eyes shut}
    greeting: ["You are not meant to be in here. Sit, if you like.", Not long now.]
    unknown: We have no view.
    says:
      how: We are as we were.
      thanks: Do not. We may have to kill you.
      noted: It makes no difference.
      again: We have said. {fact}
      persuade-lost: We have heard better, from people who are in jars.
      will-not-ask: We do not lose on purpose. It is all that we have.
      self: We are Last Word. I am the part that gets tired.
    topics:
      - about: [sarn, law]
        say: We have dried up thirty-one villages. I used to go and look at them afterwards.
        more:
          - It is always the doors. They take the doors with them.
          - We do not choose the causes. That used to be a comfort.
      - {about: last-word, say: "It is a good length, and nothing more. Do not tell them."}
      - about: [hurts, sling]
        words: [shoulder, arm]
        say: If you have noticed something, use it. I should think less of you otherwise.
      - about: [valve, conduit, tank, water, bar]
        say: We sit here because of the draught. It is wet. Somebody with a bar might wonder why. We should be asleep.
      - about: [retainer, mattock]
        say: They are afraid of a mattock. We have not been so cheered in years. Get it back.
      - {about: [iltani, gardens, purse], say: "She has a boy in training. He is very good. He is kind to us, already."}
      - about: [niches, shelf]
        words: [jar, jars, die, retire]
        say: Twelfth along. We did the lettering ourselves, to be sure of the spelling.
      - about: [crowd, tiko]
        words: [your name, famous]
        say: Fourteen years, and they would know the sword anywhere.
      - {about: [obeth, yeva, dunya, gudo, sefa, lilu, kesh], say: Tell them that we asked after them. No. Say I did.}
      - {about: nanaya, say: "Was it her mother's village? That was the ninth carrier. He had nice hair."}
      - about: sluice
        words: [poppy, tired, why fight, stop, yield, give up]
        say: If we stop, it was all for melons.
      - words: [let me win, throw, lose on purpose, help me]
        say: No. But we shall not be sorry, if you are good enough.
