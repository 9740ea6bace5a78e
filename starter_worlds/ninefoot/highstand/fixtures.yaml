# Fixed things that answer to being handled.
things:
  boot-scraper:
    name: boot scraper
    aliases: [scraper, notice]
    in: hundred-steps
    is: scenery
    description: PERSONS FROM BELOW ARE REQUESTED NOT TO DRIP.
    actions:
      - verb: [use, scrape, wipe, clean]
        instead: true
        text: About a pound of Ninefoot comes off. It is the most that has ever got this far.

  view-telescope:
    name: telescope
    in: crescent
    is: scenery
    description: A penny a look, but the slot is jammed with a button. It is trained on Plumb Market.
    actions:
      - verb: [use, peer, turn]
        instead: true
        text: >-
          There is the Dry Sock, and Dorcas shaking a cloth. From here you can see how little it would take.

  left-clog:
    name: small clog
    aliases: [left clog, mantelpiece, dresden]
    in: drawing-room
    is: scenery
    description: >-
      A left. It has been in water for a long time and polished for much longer. D.T. is burnt into the heel.
    actions:
      - verb: [take, touch, lift]
        refuse: There is a worn place on the mantel where a hand rests beside it. You find that you cannot.

  old-spaniel:
    name: spaniel
    aliases: dog
    in: stannard-hall
    is: scenery
    description: The spaniel is entailed.
    actions:
      - verb: [pet, stroke, pat, feed]
        instead: true
        text: She thumps her tail once, on credit.

  fee-glass:
    name: sandglass
    aliases: sand
    in: chambers
    is: scenery
    description: It has a wider neck than most.
    actions:
      - verb: [turn, stop, tip, take]
        instead: true
        text: >-
          You lay it on its side. It is the first time that anyone has had anything free here, and the room
          feels colder.
