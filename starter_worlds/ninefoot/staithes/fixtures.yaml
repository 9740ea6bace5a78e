# Fixed things that answer to being handled.
things:
  pawned-parrot:
    name: parrot
    aliases: bird
    in: pawnshop
    is: scenery
    description: Ticket 406. It has been here so long that it does the valuations.
    actions:
      - verb: [talk, pet, feed, stroke]
        instead: true
        text: It looks you over with one eye and then the other. “Ninepence,” it says.
      - verb: take
        refuse: It has been stolen before, and comes back with the spoons.

  silent-landlord:
    name: landlord
    aliases: barman
    in: last-word
    is: scenery
    description: He is wiping a pot. It is thought that he had a remark once, and that it was not taken up.
    actions:
      - verb: talk
        instead: true
        text: He hears you out, and considers it, and wipes the pot.

  seized-cradle:
    name: cradle
    aliases: cudgels
    in: hulk
    is: scenery
    description: Lot ninety. It is full of cudgels, and somebody has tucked them in.
    actions:
      - verb: [rock, push, touch]
        instead: true
        text: It goes on for some time after you have stopped. Nobody in the hulk looks at it.
