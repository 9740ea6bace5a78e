# Fixtures that answer to more than a look.
things:
  lost-glove:
    name: dropped glove
    aliases: [glove]
    in: shaft-foot
    is: scenery
    description: A lady's, with the fingers still a little curled. It has been there since the spring before last.
    actions:
      - verb: [take, pull, equip]
        refuse: It has become part of the floor. One finger snaps off, like barley sugar.
  pony:
    name: pit pony
    aliases: [pony, mare, ears, flannel]
    in: stable
    is: scenery
    description: Blind for eleven years. She used to come when the Doctor called, and since February she screams.
    actions:
      - verb: [pat, stroke, pet, touch, feed, talk]
        text: She finds your sleeve and holds it in her lips. She has learned to trust only what she can smell.
        instead: true
      - verb: [ride, climb, lead, take, untie]
        refuse: She plants her feet. She will go nowhere for anybody but Osip, and not for him while it calls her.
      - verb: [harness, hitch, saddle, yoke]
        refuse: She will take the collar from nobody but Osip. He is the one to ask about the pony.
  ribbon:
    name: hair ribbon
    aliases: [ribbon, knot]
    in: gallery
    is: scenery
    description: Green. It is Ilka's, and has eight months of salt on it.
    actions:
      - verb: [take, untie, pull]
        refuse: The knot has turned to stone. She tied it at the place where she stopped trusting her ears.
  sleepers:
    name: invalids
    aliases: [patients, people, sleepers]
    in: ward
    is: scenery
    description: They lie with their hair brushed, in case he should come early.
    actions:
      - verb: [talk, wake]
        text: The nearest says that she is much better, thank you. It goes down the row, bed by bed, in the same words.
        instead: true
