people:
  pons:
    name: Brother Pons
    stranger: monk with mortar on his habit
    aliases: [monk, sexton]
    role: the Abbey's sexton
    faction: abbey
    pronouns: he
    is: protected
    personality: [kind, anxious]
    description: A big man who tries to take up less room.
    manner: Cannot lie, and so is always just leaving.
    routine:
      - {at: "5:00", in: church, doing: sweeping the same flagstone}
      - {at: "18:00", in: crypt, doing: lighting a candle}
    greeting:
      - Brother Pons. Is it certain that he will be buried in his own tomb? There are other nice places.
      - I was just going.
    unknown: [I only dig.]
    says:
      introduction: Brother Pons. I was just going.
      how: I am not sleeping. It is nothing. It is something.
      thanks: Oh, please don't.
      noted: Oh dear.
      will-not-ask: I would, but I should be asked if I had.
      again: I should not have said it once. {fact}
      self: I dig, and sweep, and am told things.
    actions:
      - verb: give
        with: chisel
        minutes: 45
        suggest: true
        sound: craft
        text: >-
          He tries the edge on his thumb, and goes out, and is back within the hour with dust in his eyebrows. AND
          RAIMON. It fitted the space exactly.
        then: {set: carved}
    topics:
      - {words: [where crypt, find the crypt, way down], say: Under me. The stair is just here. I could move.}
      - words: [who is buried, buried in the crypt, eight counts, whose tombs]
        say: Eight counts. Eight. That is the number of counts.
      - words: [help me open, open the tomb, lift the lid]
        say: Not on a guess. If you knew, I could not stop you. I should be sweeping.
      - about: [cross, chisel, thanks-owed, raimon, fourth-hand]
        words: [carve, cut, name]
        when: [{flag: thanks-named}, {not: {flag: carved}}]
        say: >-
          A name, and a true one, where everybody can see? Oh, I should like that. Give me a chisel. The joiner has his
          father's.
      - about: [muniments, quittance]
        words: [let me in, permission]
        say: >-
          I may not let you in. Friends of the house may petition. I may say that I sweep with my back to that door, and
          that a person could sneak.
      - about: [tomb, guiot, count, crypt]
        say: >-
          I have had that lid off once. I was told to say that it was for the damp. It was for the damp, I was told to
          say.
        tells: lid-moved
        then: {learn: [tomb, crypt]}
        more:
          - Six years ago, in the night. It was a very sudden damp.
          - It is downstairs, the ninth along. I cannot stop people going downstairs.
      - about: [road, guiraud]
        say: >-
          I was to have gone for him. I had the hat. Then there was the window instead. It will be written down in the
          muniment room.
        then: {learn: muniments}
      - words: [ill, troubling, wrong, matter, secret, worried, nervous, anxious, upset]
        say: >-
          It is the tomb. There is nothing the matter with it. It is only that it will be opened on Wednesday, with
          everybody looking.
        then: {learn: tomb}
      - words: [candle, candles, wax, come here often, count come, count visit]
        say: One a night, for six years. He brought it himself. I have kept it up since Sunday, out of the altar ends.
      - about: church
        words: [window, shells, sweeping, flagstone, mortar]
        say: >-
          I was a mason before I was called. I set that window. It is very beautiful, and I go round by the other aisle.
      - about: [ermessen, bones]
        say: She asked me once, at the door. I said that I was just going. I have never been so ashamed.
      - about: [azalais, odon, sicart]
        say: They each know a piece. If they were ever to talk to each other I could eat again.
      - about: [debts, custom, coffin]
        say: I have the earth ready, in a bucket. It is only a handful, for a crypt, but it has to be earth.
      - about: [raimon, hail]
        say: I cut the words on the market cross. The Count told me to leave room underneath. He did not say for what.
      - {words: [why sweeping, same flagstone], say: It is over the crypt stair. I like to be on top of it.}
      - words: [who told you, keep quiet, swore, sworn, who made you, promised]
        say: The Count. He did not order it. He said please, and he had no skin on his hands.
      - words: [can't you tell, cannot tell, why not tell, tell me the secret]
        say: >-
          I promised, and he is not here to let me off. But I never promised that his daughter would not, or the
          Marshal, or his own account roll.
      - words: [become a monk, became a monk, your past, vocation]
        say: I dropped a hod from the tower at Tarbes, and it missed everybody. It seemed rude not to.
      - words: [like the abbot, think of the abbot, trust the abbot]
        say: He is very clever, and it makes him so unhappy. I take him a hot brick.
      - {words: [your family, have family], say: "A sister, who says that I have a face like an open door."}
