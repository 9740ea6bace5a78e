# Fixed things that answer to being handled.
things:
  door-knocker:
    name: door knocker
    aliases: knocker
    in: five-ways
    is: scenery
    description: A brass dolphin, from a door that is now a long way down. It has been polished this week.
    actions:
      - verb: [knock, use, lift, ring]
        instead: true
        text: From far below, a comfortable voice says that it's open.
      - verb: take
        refuse: Somebody is still answering it.

  vinegar-kegs:
    name: kegs
    aliases: keg
    in: run
    is: scenery
    number: many
    description: The Excise has been down twice, and both times went home singing.
    actions:
      - verb: [open, tap, taste, smell]
        instead: true
        text: It is the best vinegar you ever met. You feel that you could forgive anyone.
      - verb: [take, roll]
        refuse: Uncle knows them by name.

  pewter-mugs:
    name: pewter mugs
    aliases: [mugs, findings, double six]
    in: old-sock
    is: scenery
    number: many
    description: Buttons, thimbles, wedding rings, and the double six.
    actions:
      - verb: take
        refuse: They are all being kept for somebody, in case they come down.

  iron-pipe:
    name: iron pipe
    aliases: [pipe, joint, icicle]
    in: gallery
    is: scenery
    description: >-
      Cast on every length is UPLAND SALT CO. The Company's lease stops at the edge of the marsh, most of a
      mile back.
    actions:
      - verb: [break, smash, block, cut, plug, hit, sabotage]
        refuse: >-
          It is two inches thick, and full. It will have to be stopped at the end that has a fire under it.
      - verb: [touch, feel]
        instead: true
        text: It swallows, eleven times a minute. It is warm, and it is going away from the town.
