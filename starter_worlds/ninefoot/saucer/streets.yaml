zones:
  wringers-row:
    name: Wringers' Row
    aliases: [row, lane]
    district: saucer
    outdoors: true
    room: street
    ambience: ambience.street
    description:
      - >-
        The houses lean together across the lane like women with news, and are kept apart by timber props.
        Washing goes over on lines. Every door has the same new brass plate, and the pump on the corner has a
        sack over its head.
      - text: Half the doors have been chalked with a cross, and there is furniture standing in the road.
        when: {flag: notices-served}
    brief: Leaning houses, props and washing.
    details:
      - A prop creaks, and everyone in the lane stops talking until it has finished.
      - A marble rolls out of one front door and in at another.
      - A sheet slaps you wetly and apologises to nobody.
    scenery:
      washing, lines, sheets: It has been out since October.
      corner: Under the sack the spout has a beard of white crystals. You try one. Salt.
      marble: It knows the way. It has been going west along the Row since Tuesday.
      houses, doors, crosses, furniture: >-
        They have been getting closer for years. At the top, two families share a window box.
    exits:
      west: wash-house
      south: fitch-house
      southwest:
        to: drove
        minutes: 8
        when: {flag: gate-shut}
        otherwise: While the sea gate hangs open, the marsh road is under three feet of tide.
    actions:
      - verb: knock
        text: A voice says that if it is about the furniture, there is none, and they are sitting on it.

  wash-house:
    name: the wash-house
    aliases: [laundry, washhouse]
    district: saucer
    ambience: [ambience.fire, ambience.cellar]
    description: >-
      Steam, coppers and a mangle like an instrument of state. All Highstand sends its linen down to be
      washed, and so does the Salt Company, and it hangs on the racks in order of rank. The suds go away down
      an iron stair in the floor.
    brief: Steam, coppers and other people's linen.
    details:
      - A copper boils over and is sworn at.
      - The mangle takes a sheet in, thinks, and gives it back flat.
      - The soap will not lather and lies on the water like porridge.
    scenery:
      coppers, copper, steam, suds, soap: Each has a white crust round the rim that was never there before.
      racks, linen, laundry marks: >-
        Sir Hilary's shirts are mostly darn. Mrs Gault's cuffs have violet ink on them.
      iron stair, stair: It goes down to the Great Drain, and has a handrail for the first six feet.
      hamper, hampers: Highstand's, with a crest. It has a Bet-shaped hollow in it.
    exits:
      down:
        to: great-drain
        when: {flag: gate-shut}
        otherwise: The drain is full to the top step, and will be until somebody shuts the sea gate.
    actions:
      - verb: [wash, scrub, rinse]
        text: You try. The soap lies down on the water and dies, and you come out slightly salted.

  fitch-house:
    name: Number Nine
    aliases: [mrs fitch's house, widow's house, number 9, cottage]
    district: saucer
    owner: widow
    floor: wood
    room: small
    ambience: ambience.room
    description: >-
      A ground floor, in a town where that is a confession. The dresser stands on bricks, the armchair stands
      on more bricks, and the floor slopes so that the tea in a cup is deeper on the west side.
    brief: One room, on bricks.
    details:
      - The china shifts along the dresser by the width of a hair.
      - A sampler on the wall hangs straight and makes everything else look drunk.
      - Something drips into a saucepan kept for the purpose.
    scenery:
      dresser, china, cup, tea: Eleven plates. The twelfth walked off the end in January.
      armchair, chair, bricks: >-
        She has it raised a brick every quarter day, and can now see out of the fanlight.
      sampler, saucepan, floor: The sampler says THOU SHALT NOT BE MOVED.

  sewer-street:
    name: Commissioners' Street
    aliases: [commissioners street, street, high street]
    district: saucer
    outdoors: true
    room: street
    ambience: ambience.street
    description: >-
      The good end of town, by about fourteen inches. Sewers Hall has a portico, the lock-up has a queue in
      wet weather, and the printer and the apothecary face each other like a complaint and its cure. At the
      far end a flight of steps goes up out of it all.
    brief: Sewers Hall, the lock-up, the printer and the apothecary.
    details:
      - A boy goes by with a bundle of newspapers on his head, for the dryness.
      - The portico drops a little mortar.
      - Two Commissioners pass and bow from the same height as last year.
    scenery:
      portico, columns, mortar: Four columns, of which three reach the roof.
      flight of steps, steps, queue: The steps go to Highstand. The queue is for a dry bench.
    exits:
      north: sewers-hall
      west: printshop
      east: apothecary
      south: lock-up
      up:
        to: hundred-steps
        minutes: 5
        when: {flag: first-sitting}
        otherwise: >-
          Highstand has put a chain across the steps, in case of visitors with furniture. Nobody from below
          goes up without a paper from the Court of Sewers.

  sewers-hall:
    name: Sewers Hall
    aliases: [hall, courtroom, town hall]
    district: saucer
    floor: wood
    room: hall
    ambience: ambience.hall
    description: >-
      The Court of Sewers has governed Ninefoot since before the word meant anything rude. Twelve chairs stand
      behind a green table, under a silver spade. Anyone may address the Court from the brass rail, and the
      floor there is worn into a hollow by people giving up.
    brief: The green table, the silver spade and the brass rail.
    details:
      - A Commissioner wakes and seconds something.
      - >-
        A pencil rolls the length of the table, westward, and is caught by a man who sits there for the
        purpose.
      - The minutes are being dried in front of the stove.
    scenery:
      spade: It has cut the first sod of eleven schemes and the second sod of none.
      hollow, floor: It has a little water in it.
      minutes, stove: Item four has been Any Other Water since 1688.
      green table, table, chairs, pencil: Baize, worn through in twelve places by foreheads.

  printshop:
    name: the printshop
    aliases: [printer's, print shop, newspaper office, bailer office]
    district: saucer
    owner: mudd
    floor: wood
    ambience: ambience.study
    description: >-
      Home of the Ninefoot Bailer, four pages weekly, three of them tides. The press is bolted to the ceiling
      joists as well as the floor. One headline, in the largest type she owns, is kept permanently set up on a
      shelf.
    brief: Ink, damp paper and the press.
    details:
      - Wet sheets stir on their strings.
      - A letter drops out of the case and is never seen again.
      - It smells of lampblack and cold tea.
    scenery:
      sheets: She is short of the letter W, which in this town is a hardship.
      headline, shelf: Backwards, it says WELL, THAT'S THAT.
      back numbers, files, archives: >-
        Sixty years of them, made up as a bed. The top one says MISS MARRABLE: A TRIBUTE, and was set on
        Friday.

  apothecary:
    name: Quince's
    aliases: [apothecary's, quinces, chemist's, surgery]
    district: saucer
    owner: quince
    floor: wood
    room: small
    ambience: ambience.study
    description: >-
      Two hundred little drawers, of which a hundred and ninety are for the ague. A stuffed pike hangs over
      the counter. The leeches are local and come in by themselves.
    brief: Drawers, jars and the stuffed pike.
    details:
      - The leeches have climbed to the top of their jar. It means rain.
      - A drawer slides open on the slope and is shut in passing.
      - It smells of camphor and wet dog.
    scenery:
      drawers, counter, drawer: AGUE, AGUE (QUARTAN), AGUE (SPITEFUL), STRING.
      stuffed pike, pike: Taken in the chapel, in the High Mark flood.

  lock-up:
    name: the lock-up
    aliases: [lockup, gaol, jail, cells]
    district: saucer
    room: small
    light: dim
    ambience: ambience.cellar
    description: >-
      One bench, one bucket, and a barred door that has not met its frame since the building settled.
      Prisoners are asked to hold it shut. The wall is covered with the names of people who came in to be out
      of the rain.
    brief: A bench, a bucket and a door on its honour.
    details:
      - The door swings open a little and is ashamed.
      - Straw rustles with something that is not serving a sentence.
      - The constable's supper is keeping warm on the lamp.
    scenery:
      bench, bucket: The bench is the driest in town. There have been crimes committed for it.
      barred door, bars, door, frame: Three inches out of true, and all in two years.
      names, wall: J. MARRABLE is here twice, both times for contempt of the Court of Sewers.
      supper, lamp: A herring under a saucer, divided down the middle with a ruler. Half is the prisoner's.
      straw: Changed on Fridays, for other straw.
    actions:
      - verb: [write, carve, sign, scratch]
        text: You add a small K under your aunt's two. It seems best to book.
