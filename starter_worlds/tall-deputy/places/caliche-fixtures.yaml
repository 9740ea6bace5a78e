# What can be handled in Caliche, though the story does not turn on it.
things:
  front-street-shotgun:
    name: shotgun
    aliases: [sheriff's shotgun]
    in: front-street
    is: scenery
    description: Tied to the chair with a bootlace, and wedged against the wheel.
    actions:
      - verb: [take, steal, use, pull]
        refuse: It is the brake. The sheriff would be in the wire office before you had it cocked.

  front-street-wheeled-chair:
    name: wheeled chair
    aliases: [wheelchair, chair]
    in: front-street
    is: scenery
    description: Szabo built it out of offcuts. It has brass handles, three to a side.
    actions:
      - verb: [push, pull, move, turn]
        instead: true
        text: >-
          You turn her a few degrees out of the wind. She says that will do, and not to make a habit of it.

  front-street-boardwalk:
    name: boardwalk
    in: front-street
    is: scenery
    description: The county put it up when there was talk of a railroad. There was not enough talk.
    actions:
      - verb: search
        instead: true
        text: Two yellow eyes, and a piece of the trousers that you wore in March.

  front-street-awnings:
    name: awnings
    aliases: [awning, felt, smear]
    in: front-street
    is: scenery
    description: There is a smear of white felt on an awning, seven feet up.
    actions:
      - verb: [take, touch, climb]
        instead: true
        text: You jump for it twice. Behind the curtains, somebody is puzzled.

  front-street-curtains:
    name: curtains
    aliases: [windows, people, townsfolk]
    number: many
    in: front-street
    is: scenery
    description: An eye to each, and every eye aimed too high.
    actions:
      - verb: [wave, talk, greet, knock, shout]
        instead: true
        text: The curtains nod politely to a spot twenty inches over your hat.

  front-street-overhead-wire:
    name: overhead wire
    aliases: [poles, pole]
    in: front-street
    is: scenery
    description: It comes in from the west, calls at the wire office, and goes on east with more to say.
    actions:
      - verb: [cut, break, climb, shoot, attack]
        refuse: Not in front of the sheriff. Out in the arroyo it hangs low enough to reach.
      - {verb: listen, instead: true, text: "It is a thin, pleased sound, like a neighbour with bad news."}

  wire-office-counter:
    name: counter
    in: wire-office
    is: scenery
    description: Worn pale by the elbows of people deciding how to put it.
    actions: [{verb: search, instead: true, text: "Blank forms, a cot, and a pound of cotton wool."}]

  wire-office-stool:
    name: stool
    in: wire-office
    is: scenery
    description: Pushed in square, by a man who did not expect to be back.
    actions:
      - verb: sit
        instead: true
        text: From here he had the key, the photograph and, through the window, the judge's table.

  wire-office-desk:
    name: desk
    aliases: [drawer]
    in: wire-office
    is: scenery
    description: He left it tidy.
    actions:
      - verb: [search, open]
        instead: true
        text: A cup, washed. A pencil. A calendar that has not been turned since April.

  gazette-press:
    name: press
    aliases: [hand press]
    in: gazette
    is: scenery
    description: It came round the Horn, and has printed four true things.
    actions:
      - verb: [use, pull, push, print]
        refuse: >-
          Loomis gets between you and the bar. He will print anything, he says, but it must be sworn to first.

  gazette-type:
    name: type
    aliases: [case]
    in: gazette
    is: scenery
    description: Every box is full but one. The exclamation marks are worn nearly to periods.
    actions:
      - verb: [take, search]
        instead: true
        text: You find an L, under the case. Loomis is almost tearful.

  gazette-ink:
    name: ink
    aliases: [apron]
    in: gazette
    is: scenery
    description: Lampblack and linseed. It is on everything that he has ever been sorry for.
    actions:
      - verb: [take, touch, use]
        instead: true
        text: It is on your cuff now, and will be when you are buried.

  coffin-shop-napkin:
    name: napkin
    in: coffin-shop
    is: scenery
    description: There is egg on it.
    actions: [{verb: [take, pull], refuse: "He has it tucked in very firmly, for a man in his position."}]

  coffin-shop-folding-rule:
    name: folding rule
    aliases: [rule]
    in: coffin-shop
    is: scenery
    description: Boxwood and brass. It has never heard of you.
    actions: [{verb: [take, use, steal], refuse: "Szabo folds it, and puts it inside his shirt."}]

  coffin-shop-boards:
    name: boards
    aliases: [board, pine, planks]
    number: many
    in: coffin-shop
    is: scenery
    description: Freighted two hundred miles. The dead are the only people here who live in wood.
    actions: [{verb: take, refuse: Each has a name pencilled on the end. Szabo likes to be ahead.}]

  hotel-stairs:
    name: stairs
    aliases: [upstairs, rooms, room four, number four, staircase]
    number: many
    in: hotel
    is: scenery
    description: They go up to six rooms. The ceiling over them has a fresh dent.
    actions:
      - verb: [climb, go, enter, use, search]
        refuse: >-
          Mrs Ott gets to the bottom step first. She has not done the rooms, and there is nothing in four but
          a long dent.

  hotel-coffee-pot:
    name: coffee pot
    aliases: [coffee, cup of coffee, cup]
    in: hotel
    is: scenery
    description: Blue enamel. She has not put it down since Sunday.
    actions:
      - verb: [take, consume, pour, buy, order]
        refuse: Not a drop, says Mrs Ott, until she has been cleared.

  hotel-stove:
    name: stove
    aliases: [range, kitchen]
    in: hotel
    is: scenery
    description: Blacked twice daily. She would welcome an inspection.
    actions:
      - verb: [search, enter, go, open]
        instead: true
        text: You inspect it. She asks whether she might have that in writing.

  hotel-window:
    name: window
    aliases: [sash]
    in: hotel
    is: scenery
    description: It gives on the wire office. With the sash up you can hear every click.
    actions:
      - verb: [close, open, push]
        refuse: It is to stay just as it was, Mrs Ott says, so that people can see it was the window.

  hotel-rope:
    name: rope
    aliases: [clothes line]
    in: hotel
    is: scenery
    description: A clothes line, with one peg still on it.
    actions:
      - verb: [step, climb, cross, untie, take, cut]
        instead: true
        text: You step over it. Mrs Ott watches like a woman whose child is reciting.

  hotel-table:
    name: table
    aliases: [tables, plate, cloth]
    in: hotel
    is: scenery
    description: Laid for one. The chair is pushed back about as far as a surprised man would push it.
    actions:
      - verb: search
        instead: true
        text: Under the plate is a half-bit, for Mrs Ott. He had never left one before April.
      - {verb: sit, instead: true, text: You take one of the other five. Nothing is brought.}

  tax-office-catching-pole:
    name: catching pole
    aliases: [pole, loop]
    in: tax-office
    is: scenery
    description: It has been bitten down to four feet.
    actions:
      - verb: [take, use]
        refuse: It is for dogs. The warrant is for Voight, and nothing that you own is for the other one.

  tax-office-desk:
    name: desk
    aliases: [drawer, accounts]
    in: tax-office
    is: scenery
    description: He has done your accounts. They balance, for the first time.
    actions:
      - verb: [search, open]
        instead: true
        text: >-
          Your spare socks, stretched to a yard. Under them is the dog roll's second volume, which is all
          bites.

  tax-office-tags:
    name: tags
    aliases: [brass tags, nail]
    number: many
    in: tax-office
    is: scenery
    description: Next year's, numbered to ninety. You are an optimist.
    actions: [{verb: take, refuse: There are forty in the saddlebag already.}]
