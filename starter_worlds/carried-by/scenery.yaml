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
        refuse: Iltani pushes the dish an inch toward you. You think of the goats, and find that you can't.
  linen:
    name: wet linen
    aliases: [linen, drips]
    in: awning
    is: scenery
    description: You know the smell. It is your stream.
    actions:
      - verb: [squeeze, wring, consume, take, lick]
        refuse: It has been through the Gardens' meter, and is theirs now. It tastes of starch.
      - {verb: touch, text: "It is cold, and it wets your hand. You find that you have put the hand in your mouth."}
  suitors:
    name: villagers
    aliases: [villages, suitors, camps, people]
    in: gate
    is: scenery
    description: Some have been here so long that there is nothing to go back and water.
    actions:
      - verb: talk
        text: >-
          An old man asks what number you are, and who you have got. When you show him, he gives you a date, out of
          pity.
        instead: true
  counsel:
    name: named weapons
    aliases: [weapons, axe, maces, swords]
    in: armoury
    is: scenery
    description: Forty counsel, at their ease. Their bowls hold more water than Sarn has drawn this week.
    actions:
      - {verb: [take, steal], refuse: That would be kidnapping.}
      - {verb: talk, text: You put Sarn's case to a mace. It hears you out., instead: true}
  fee-bowls:
    name: bowls of water
    aliases: [bowls]
    in: armoury
    is: scenery
    description: Clear to the bottom, and changed daily.
    actions:
      - verb: [consume, take]
        refuse: The fan stops. It is death to drink a fee, and you are wanted for the afternoon.
