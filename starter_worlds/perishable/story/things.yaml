things:
  spoon:
    name: nickel spoon
    aliases: [spoon]
    is: metal
    description: Beaten out of a drill bit, over six years. It is the size for a child of three.

  drawing:
    name: Nell's drawing
    aliases: [drawing, picture]
    is: paper
    description: In pollen, on a seed packet. It shows a man under the ground, in a hat, waving.

  tally:
    name: pit tally
    aliases: [tally, token]
    is: metal
    description: A brass disc stamped LOT 9. It is for Bettany Osk, in the canteen on Weighbridge.
    text: On the back, with a nail, he has put SHE IS ALIVE AND CAN DRAW.

  berth-key:
    name: berth key
    aliases: [key, master key]
    is: metal
    description: A plain square key that smells of onions. It has spent six years at the bottom of the urn.

  sets:
    name: waking sets
    number: many
    aliases: [sets, waking set]
    description: Two hundred and six, baled. Each is a needle, a warm vest and a card that says WELCOME HOME.

  clean-bill:
    name: clean bill
    aliases: [certificate, bill of health, bill]
    is: paper
    description: It wants Ansel Quaye's stamp, in the Customs office.
    text: >-
      Sound in wind and limb, and fit to be landed. O. Brandt. She has struck out HEAD OF and written PEOPLE.

  mirren-hat:
    name: wedding hat
    aliases: [hat, cherries]
    in: mirren
    wear: head
    equipped: true
    description: Navy straw, with wax cherries. Five months of lying on it have given it a rakish side.

  mirren-flask:
    name: cold flask
    in: mirren
    is: fixed
    wear: belt
    equipped: true
    description: Steel, furred with frost, and labelled in a round hand, LIVE BEES, DO NOT DRINK.
    actions:
      - verb: [open, drink, consume, shake]
        refuse: Mirren moves it to her other side. They would think it was April, she says.

  mirren-blanket:
    name: foil blanket
    aliases: [blanket]
    in: mirren
    wear: body
    equipped: true
    description: Customs issue, and meant for ice. She wears it like a stole.
