people:
  gudo:
    name: Gudo
    role: carrier of the Doorpost
    pronouns: he
    faction: margin
    is: outlaw  # Only so that fighting a carrier is no crime.
    health: 11
    fights: {role: brute, moves: [heavy, strike], courage: bold}
    defeat:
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
      - words: [who are the twins, who twins]
        say: Sefa and Lilu, along the bench. Sefa's the one who asks and Lilu's the one who tells you.
      - {words: [go home, go back, leave here, retire], say: There's a man in my house. He's very nice about it.}
      - words: [twins, fighting the twins, beat the twins, tips twins, the knives]
        say: >-
          Step aside when Sefa lunges. And if you go for Lilu, Sefa will get in the way, she always does. It's a shame
          to use it.
      - {about: [law], say: "It's a boundary ditch today, I think. They don't always tell me."}
      - {words: [cold, hands], say: Forty days without a cloud and I've a cold. I'll try not to sneeze on you.}
      - {about: [mattock, sarn, retainer], say: "It looks a nice one. I hope you get your water. After me, I mean."}
      - about: [marduna, last-word]
        say: She used to eat with us. She's stopped. I think it's the spoon, she can't lift it.
        tells: clue-left
      - about: [sefa, lilu, kesh, obeth, yeva]
        say: Good sort. Broke my nose once, and came round after with an onion.
      - about: [water]
        words:
          [ox, oxen, home, become a carrier, became a carrier, why carrier, your past, how long have you, why stay,
           you stay]
        say: I had two oxen. I lost them in a suit and thought, well, I'm here now.
      - {about: [crowd, hurts, gardens], words: [kill, spare], say: "If it's all the same, I'd like to be subdued."}
      - {words: [nervous, afraid, scared, ready], say: Only of sneezing. It brings it down early.}
      - {words: [sit, join, eat with], say: "Budge up, Lilu. There. You can have my crust."}
      - words: [tips, advice, beat you, weakness, beat the doorpost]
        say: When I wind up, give me a shove. I go over like a cow. I don't know why more people don't.
      - about: doorpost
        words: [how heavy, really a doorpost]
        say: It was on a granary. About the weight of a calf. You can still see where the latch went.
      - {about: [lentils, mess], words: [lentils good], say: "They're not good, but they're every day."}
      - words: [your head, hard feelings, feeling better]
        say: It's cleared my nose, if anything. Don't give it a thought.
      - words: [fighting for, who hired, who pays, your client]
        say: Whoever's had the Doorpost that morning. They tie a label on.
      - words: [ever won, you won, your record, many fights]
        say: Thirty-one and thirty. It depends if they've been told about the shoving.
      - words: [your family, have family, you married, your wife, have children]
        say: Just the oxen. Plum and Other Plum.
      - {words: [killed anyone, ever killed, killed anybody], say: "No! Oh, no. I come down slow, so they can move."}
      - words: [my opponent, first opponent, fighting you, fight you]
        say: That's right. Whenever you ring. Don't hurry, I've only just got this warm.
      - {words: [like fighting, enjoy it, like it here], say: I like the bit after.}
      - words: [where from, were you born, your village]
        say: Down the plain. It was called Ox Ford, when there was a ford.
      - words: [don't want to hurt, hate to hurt, go easy]
        say: That's kind. Just say subdue, and aim for the top, it's thickest.
      - {words: [if you lose, you lose], say: Then it's lentils. If I win it's lentils with an onion.}
