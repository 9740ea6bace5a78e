people:
  mengarda:
    name: Mengarda
    stranger: weathered woman with shears
    aliases: [headwoman, shepherdess]
    role: headwoman of the shepherds
    faction: valley
    pronouns: she
    in: fold
    personality: [reserved, dutiful]
    description: She wears the short half of the corn tally down her back, like a second spine.
    manner: Slow, level and nobody's servant. Never says thank you.
    wants: [for the valley to stay free]
    greeting: [Mengarda. You will have come about the stick., You have the climb in your face.]
    unknown: [That is town business.]
    says:
      introduction: Mengarda.
      how: Free, so far.
      thanks: We do not use that word.
      noted: That may be.
      again: I said it once. {fact}
      will-not-ask: We are not yours to send.
      self: I speak for the hearths, when it cannot be avoided.
    topics:
      - about: [barley, thanks-owed, raimon, hail, loaf, fourth-hand]
        words: [sheaf, seed, corn, grain]
        when: {flag: thanks-named}
        say: >-
          The brother? Then we have been not thanking the wrong man. It is the same seed, we never let it die. Take a
          sheaf to the miller. And tell him that Mengarda says. You know what. Tell him that I said it.
        then: {give: barley}
        again: You have had the sheaf. It goes to the miller.
      - words: [if i forgive, would your people, each walk, one league]
        when: {not: {flag: corn-forgiven}}
        say: >-
          I do not bargain with a stick at my back. Break it or keep it. Ask me afterwards, and see what free people
          say.
      - {about: [road, debts, count], when: {flag: walked}, say: It was a pleasant evening for it.}
      - about: [road, debts, count, favours]
        when: {flag: corn-forgiven}
        say: >-
          Three hundred leagues? There are three hundred of us, and it is a league to the Abbey. Tell the priest to
          stand at his door and count.
        then: [{set: walked}, {set: road-paid}]
      - about: [corn-tally, debts, count]
        say: We cannot pay it. He knew that when he cut it. He said that it was only so that we need not be grateful.
        more:
          - If it is sold, we go with it, and our children.
          - You could break it. I do not ask. I only say that it is hazel.
      - {about: road, say: People who owe do not do favours. It would be taken for interest.}
      - about: [toll, peyrona]
        say: >-
          They take the toll out of our price, a penny a sack. Eight hundred sacks a year, and I never saw it paid at
          the bridge.
        tells: post-notched
      - {about: merlin, say: In the pine. None of us will touch a lord's bird.}
      - about: [hail, barley]
        say: >-
          It took the crop in a quarter of an hour. Then corn came. Half of it was a red sort that we had never seen,
          and it liked the ground.
      - {about: jaufre, words: son, say: Ninth notch. He went indoors. His mother tells people that he is at sea.}
      - about: [fold, valley]
        words: [sheep, shearing, hats, uncover, hearths]
        say: We keep our hats on before any lord. It is not much, but it is every day.
      - {about: [azalais, raimon], say: One lord is like another from up here. It is the stick that we watch.}
      - {about: [ermessen, guiot, odon], say: "We would not do that to a lamb, with the ewe looking."}
      - {about: [guiraud, abbey], say: He has had our pasture measured. He says that it is from curiosity.}
    actions:
      verb: give
      with: corn-tally
      text: She fits it to her own half and puts both in the fire.
      then: [{move: {what: corn-tally, to: null}}, {set: corn-forgiven}]

  pons:
    name: Brother Pons
    stranger: monk with mortar on his habit
    aliases: [monk, sexton]
    role: the Abbey's sexton
    faction: abbey
    pronouns: he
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
      - words: [ill, troubling, wrong, matter, secret, worried]
        say: >-
          It is the tomb. There is nothing the matter with it. It is only that it will be opened on Wednesday, with
          everybody looking.
        then: {learn: tomb}
      - words: [candle, candles, wax]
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
