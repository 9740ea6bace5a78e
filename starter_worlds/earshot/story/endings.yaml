endings:
  asleep:
    title: Bottom C
    won: true
    when: {flag: note-held}
    text:
      - >-
        It comes up through the ground. At the school they feel it in the floor, and for once they know about
        a sound before you can tell them. All down High Street, the Audience kneel, and lie over on their
        sides.
      - >-
        The children spend two days going round with blankets. On the third morning a woman by the post box
        sits up and asks why she is wearing two scarves. Gethin Pryce drops every pan that he owns, one after
        another, on purpose.
      - >-
        In the spring you test your own hearing, and file the chart with the children's. Miss Baptiste says
        that your alphabet is coming on.

  in-twos:
    title: In Twos
    won: true
    when: {flag: walked-out}
    text:
      - >-
        The clock goes off in the bandstand like the end of the world, and the roads empty toward it. You lead
        them down through the town in twos, holding a rope. On the viaduct Tam begins to hum, and you carry
        him the rest of the way with his face in your jumper.
      - >-
        A soldier asks how you kept twenty-seven children quiet for six weeks. Miss Baptiste tells him, at
        length. You interpret about half.
      - text: >-
          You tell the army doctor about the low note. He writes it down. You will never be sure that he
          passed it on.
        when: {believes: low-note}

  one-bunk:
    title: One Bunk
    when: {flag: took-the-bunk}
    text: >-
      They cast off at dusk. It is good to talk. Four miles down the cut, in the still air, you hear a spoon
      fall on a stone floor somewhere up the hill, and nobody there knows that it has.

  full-house:
    title: Full House
    when: {any: [{doomed: gathering}, {flag: {name: carried, at_least: 7}}]}
    text: >-
      The railings go a little before dawn, and then the doors. The children sleep through it. You stand in
      the drive with a saucepan and a ladle, and beat it, and walk backwards down the hill for as long as you
      can.

  empty-bin:
    title: The Bottom of the Bin
    when: {doomed: hunger}
    text: >-
      It is one of the six-year-olds, in her sleep, from the cramp. She has never heard herself cry and does
      not know how big it is. You get to her in four seconds. Outside, the snow begins to creak.
