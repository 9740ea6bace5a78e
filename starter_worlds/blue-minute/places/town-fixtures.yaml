# What can be handled off the Parade, though the case does not turn on it.
things:
  grocers-cat:
    name: cat
    in: grocers
    is: scenery
    description: Asleep in the lentils, which are sold by weight.
    actions: [{verb: [pat, stroke, touch], instead: true, text: It sinks a little further in.}]

  grocers-hams:
    name: hams
    aliases: [ham, butter, cubes, cube]
    number: many
    in: grocers
    is: scenery
    description: All best quality, and there is a second quality under the counter.
    actions:
      - verb: [take, buy, consume]
        refuse: Mr Pybus would have to open an account for the county, and he has heard how it pays.

  lock-up-newspaper:
    name: newspaper
    aliases: [argus]
    in: lock-up
    is: scenery
    description: His own name is across the top in inch type. He has been using it as a plate, upside down.
    actions:
      - verb: [take, pull]
        instead: true
        text: >-
          You turn it the right way up for him. He thanks you a moment late, having had to look at your face
          to know why.

  lock-up-keys:
    name: keys
    aliases: [hook]
    number: many
    in: lock-up
    is: scenery
    description: Three, for one cell. The others are for the look of the thing.
    actions:
      - {verb: [take, steal, use], refuse: "The sergeant moves them to the next hook, without rancour."}

  lock-up-bars:
    name: bars
    aliases: [cage, cell door]
    in: lock-up
    is: scenery
    description: Seven feet by five, and he is six feet two.
    actions:
      - verb: [open, unlock, break]
        refuse: It opens when the sergeant is satisfied, and he is satisfied already.

  surgery-bag:
    name: bag
    aliases: [doctor's bag]
    in: surgery
    is: scenery
    description: Black, and mended with surgical silk.
    actions:
      - verb: [open, search, take]
        refuse: >-
          A doctor's bag is not opened on a coroner's warrant. It is the one thing that he does not offer to
          show you.

  parlour-blinds:
    name: blinds
    aliases: [blind]
    in: parlour
    is: scenery
    description: Down since Monday night, all to exactly the same height.
    actions: [{verb: [open, pull, lift], refuse: Not until after the funeral.}]

  parlour-pie:
    name: pie
    in: parlour
    is: scenery
    description: The ninth. They are lined up in the passage in order of arrival.
    actions:
      - verb: [take, consume]
        refuse: It was left for the widow, who would be only too glad, and you cannot.

  parlour-canary:
    name: canary
    aliases: [bird, cage]
    in: parlour
    is: scenery
    description: The fourth this year. He used to take them with him to Tenter Court.
    actions:
      - {verb: [feed, touch, pat], instead: true, text: "It takes one seed, and looks past you for him."}

  station-yard-mare:
    name: mare
    aliases: [horse, duchess]
    in: station-yard
    is: scenery
    description: She has a new nosebag, and new shoes all round.
    actions:
      - verb: [pat, stroke, feed, touch]
        instead: true
        text: She leans on you without waking. Her breath smells of the best oats.

  station-yard-train:
    name: train
    aliases: [booking office, ticket]
    in: station-yard
    is: scenery
    description: The 7.50 goes to Leeds. There is nothing back until five past eleven.
    actions: [{verb: [take, buy, ride, board, catch], refuse: "The case is here, and so is everybody in it."}]
