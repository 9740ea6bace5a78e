# What can be handled at the works and round it, though the case does not turn on it.
things:
  governor-house-pencil:
    name: pencil
    in: governor-house
    is: scenery
    description: Sharpened at both ends, so as to lose no time.
    actions:
      - {verb: take, refuse: "You have your own, on a string. His had better stay where he put it down."}

  governor-house-pipe:
    name: pipe
    aliases: [drip, drop]
    in: governor-house
    is: scenery
    description: Warm water, a drop a second. It lands just under the end of the lever.
    actions:
      - verb: [turn, use, stop, close, douse]
        refuse: >-
          It has dripped for years, and there is no tap. Anyone who had stood here talking to him would know
          it.

  retort-house-shovel:
    name: shovel
    in: retort-house
    is: scenery
    description: Prothero's. Monday was his night off.
    actions:
      - verb: [take, pull]
        refuse: Twenty men stop work and look at you. It stays on its nail until he is back.
      - verb: [search, compare]
        instead: true
        text: Coal dust, undisturbed, and an edge like an axe. It has hit nothing but coal.

  counting-house-rusty-key:
    name: rusty key
    aliases: [nail, company's key]
    in: counting-house
    is: scenery
    description: The Company's key of the canal door. It has rusted to its nail.
    actions:
      - verb: [take, pull, steal, use]
        refuse: Key and nail are one piece of rust. Whoever opened that door did not do it with this.

  tavern-collecting-box:
    name: collecting box
    aliases: [box]
    in: tavern
    is: scenery
    description: FOR BRO. PROTHERO. It is nearly all farthings.
    actions:
      - verb: [put, give, pay, use]
        refuse: Mrs Harbottle covers the slot. She will not have it said that the coroner's man was on a side.

  tavern-drinkers:
    name: drinkers
    aliases: [stokers, customers]
    number: many
    in: tavern
    is: scenery
    description: They drink like men putting out a fire.
    actions:
      - verb: [talk, greet]
        instead: true
        text: They look at Mrs Harbottle, who does the talking to the county.

  towpath-handkerchief:
    name: handkerchief
    in: towpath
    is: scenery
    description: Good linen, trodden into the cinders. The corner with the initials has been torn off.
    actions: [{verb: take, refuse: It would tell a jury only that a gentleman was ill.}]
