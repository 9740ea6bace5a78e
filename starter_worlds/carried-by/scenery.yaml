# Fixtures that answer to more than a look.
things:
  melon:
    name: melon
    aliases: [dish, wasp]
    in: awning
    is: scenery
    description: One bite is gone.
    actions:
      - verb: [take, consume]
        instead: true
        when: {flag: settled}
        otherwise: Iltani pushes the dish an inch toward you. You think of the goats, and find that you can't.
  linen:
    name: wet linen
    aliases: [linen, drips]
    in: awning
    is: scenery
    description: You know the smell. It is your stream.
    actions:
      - verb: [squeeze, wring, consume, take, lick]
        instead: true
        when: {flag: settled}
        otherwise: It has been through the Gardens' meter, and is theirs now. It tastes of starch.
