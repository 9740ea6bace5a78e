things:
  warrant:
    name: coroner's warrant
    aliases: [warrant, instructions]
    in: player
    is: paper
    description: A printed form, with a note on the back in Mr Ferrar's small hand.
    text: >-
      Search the place. Read what he wrote. Ask everyone about the Blue Minute, and believe nobody until a
      second person agrees. When a witness lies, show them the thing that proves it. People keep hours, so ask
      where they are to be found. When you know the time, the weapon and the hand, get a magistrate's order,
      and accuse. (/leads shows how the case stands.)

  skeleton-keys:
    name: skeleton keys
    aliases: [picks, lockpicks]
    is: [metal, lockpick]
    description: Never handed in, because never asked for.

  lever:
    name: governor lever
    aliases: [lever, blue thing, something blue]
    in: governor-house
    is: [scenery, metal]
    description: >-
      He was found lying along it. Something blue is wedged beneath the end, where a search would reach it.
    actions:
      - verb: [use, prop, wedge, put]
        instead: true
        text: >-
          You stand the loaf under it, and a sack of coke is laid on top for the dead man. You all watch for
          seventy minutes. Then it slumps, and every flame in Stannow goes blue for the second time. You have
          the sack off in ten seconds.
        with: loaf
        when: {not: {flag: shown-how}}
        minutes: 70
        sound: machine.lever
        then: {set: shown-how, move: {what: loaf}}
      - verb: [push, pull]
        text: >-
          It gives at once, and the lamp overhead turns blue. No man could lie on this for a second without
          the town knowing.
        sound: machine.lever
      - verb: [lie, sit, lean]
        instead: true
        text: >-
          You put a knee on it, and the lamp turns blue at once. He cannot have lain here a second without the
          town knowing, unless it was propped.

  ants:
    name: line of ants
    aliases: [ants, ant]
    in: governor-house
    is: scenery
    description: They go to a glaze on the bricks under the lever, and come away slowly.
    actions:
      - verb: [follow, watch]
        instead: true
        text: >-
          They come from a crack by the canal door, and go to a glaze under the lever. It is sugar, and there
          is something blue in it that a search would reach.
        then: {learn: sugar}
      - verb: [taste, touch, smell]
        text: The glaze is sugar. There must have been pounds of it.
        then: {learn: sugar}

  sugar-paper:
    name: cone of blue paper
    aliases: [blue paper, paper, cone, wrapper]
    in: governor-house
    is: paper
    hidden:
      found: Under the lever is a tall cone of blue paper, sodden and quite empty, with a dent in its tip.
    description: The wrapper of a fourteen-pound sugarloaf. Full, it would just have held the lever up.
    text: >-
      FINEST DOUBLE REFINED, 14 LB. The tip is dented to the shape of the lever, and the drip has run through
      it from top to bottom.
    actions: {verb: read, then: {learn: sugar}}

  notebook:
    name: Loame's notebook
    aliases: [notebook, log, readings]
    in: governor-house
    is: paper
    description: Ruled by hand. It was on the ledge, with the pencil in it.
    text: >-
      Monday. 7.30, carbonic oxide 29 parts in 100. 7.45, 29. 8.00, 30. 8.15, 30.

      Every other night this year has a line for each quarter of an hour until ten. Monday has no more.
    actions: {verb: read, then: {learn: [earlier, water-gas]}}

  canal-door:
    name: canal door
    aliases: [iron door, back door]
    is: metal
    lock: {key: canal-key, difficulty: 1}
    description: Said not to have been opened for years. The hinges have been oiled.
    actions: [{verb: knock, instead: true, text: It rings like a pan. Nobody is on the other side.}]

  chart:
    name: Monday's pressure chart
    aliases: [chart, pressure chart, record]
    in: counting-house
    is: paper
    description: >-
      A paper ring, with one red line on it. The line jogs at half past eight, and would repay reading.
    text: >-
      The line runs level until half past eight. There it jogs, and begins to sink, too slowly for an eye to
      notice in a flame. At twenty to ten it drops off the paper.
    actions: {verb: read, then: {learn: earlier}}

  share-book:
    name: share register
    aliases: [register, share book, shares]
    in: counting-house
    is: [paper, fixed]
    description: Green morocco, on a chain. By law anyone may read it.
    text: >-
      The largest holder is Mrs Adelaide Ansty, with four hundred. She has been dead six years. Her dividends
      are signed for by her husband.

  pawn-ticket:
    name: pawn ticket
    aliases: [ticket]
    in: counting-house
    is: paper
    hidden: {behind: blotter, found: Under the blotter is a pawn ticket.}
    description: Pink pasteboard, from a shop in Leeds.
    text: Mr Smith. One canteen of silver, crested, nine pounds. Monday, 8.45 in the evening.

  slate:
    name: tavern slate
    aliases: [slate, score]
    in: tavern
    description: The week's drinking, by name and hour. Mrs Harbottle will lend it.
    text: Monday. Cobbold, rum, eight o'clock. Cobbold, rum. Cobbold, rum, ten past nine.

  stout:
    name: bottle of stout
    aliases: [stout, beer, drink]
    in: harbottle
    price: 1
    stock: 6
    description: Black as the canal.
    consume: {heal: 1, drink: true, text: It takes the tar off your tongue.}

  supper:
    name: plate of tripe
    aliases: [tripe, food]
    in: harbottle
    price: 1
    stock: 4
    description: With vinegar.
    consume: {heal: 3, text: You had forgotten to eat since yesterday.}

  body:
    name: Loame's body
    aliases: [body, corpse, wound, head, skull]
    in: mortuary
    is: fixed
    description: >-
      A small, neat man of fifty. One round dent behind the ear, too smooth for a shovel. Wax would take the
      shape of it. He had turned his back on his visitor, and afterwards somebody closed his eyes and folded
      his spectacles.
    actions:
      - verb: [touch, measure, cast, mould, use, press, compare]
        instead: true
        text: >-
          You warm the wax in your hands and press it behind his ear, as gently as you can. It comes away with
          a shallow cup in it, perfectly round, with one small ridge.
        with: wax
        when: {not: {has: cast}}
        suggest: true
        then: {give: cast}
      - {verb: search, text: The front of his waistcoat is stiff with sugar., then: {learn: sugar}}

  bureau:
    aliases: [desk, pigeonholes, bills]
    in: surgery
    is: scenery
    description: Stuffed with bills that he has not sent. It would repay a search, at an hour when he is out.
    actions:
      - verb: [search, open]
        instead: true
        when: {with: ansty}
        text: Not with the doctor in the room. His hours are on the card.
      - {verb: open, instead: true, once: true, then: {reveal: counterfoils}}

  counterfoils:
    name: book of counterfoils
    aliases: [counterfoils, certificates, death certificates]
    in: surgery
    is: paper
    hidden:
      behind: bureau
      when: {not: {with: ansty}}
      found: Behind the unsent bills is a book of death certificates. It falls open by itself.
    description: The stubs of a year's death certificates.
    text: >-
      Eleven from Tenter Court, none over four years old, all bronchitis, all M. Ansty. On the first, in
      January, a word of three letters has been struck out so hard that it can be read from the back. It is
      gas.
    actions: {verb: read, then: {learn: infants}}

  canal-key:
    name: labelled key
    aliases: [key, canal key, iron key, label]
    in: dispensary
    is: metal
    hidden:
      behind: overcoat
      found: In the pocket of the overcoat is an iron key with a label, and a crust of sugar.
    description: Iron, freshly oiled, with a label on a string.
    text: GOVERNOR HOUSE, CANAL SIDE. For the Medical Officer, in case of accident.

  piano:
    aliases: [piano stool, stool]
    in: parlour
    is: scenery
    description: The lid of the stool does not quite close.
    actions:
      - {verb: open, instead: true, once: true, then: {reveal: copybook}}
      - {verb: play, text: "One note, in that house, is enough."}

  copybook:
    name: child's copybook
    aliases: [copybook, copy book]
    in: parlour
    is: paper
    hidden: {behind: piano, found: Under the music in the piano stool is a copybook with black thumbmarks.}
    description: A penny copybook. The pen has gone through in places.
    text: >-
      Idris Prothero, forty times, improving. The cat is on the mat. The men ask for eight hours. It is dated
      Monday in a lady's hand, eight to ten, with a blot where the light failed.

  letter-book:
    name: Loame's letter book
    aliases: [letter book, letters, letter]
    in: constance
    is: paper
    description: He kept a copy of everything.
    text: >-
      My dear old friend, I have the figures now, and so have you. Eleven certificates. Correct them yourself
      and I will say that you came to me first. I shall be at the governor until ten on Monday. After that I
      must post it.
    actions: {verb: read, then: {learn: infants}}

  waybill:
    name: farrier's receipt
    aliases: [receipt]
    in: station-yard
    is: paper
    hidden: {behind: cab, found: Down the side of the driver's cushion is a farrier's receipt.}
    description: From the farrier, dated Tuesday.
    text: Four shoes and a nosebag, and arrears since Easter. Paid with a five-pound note, endorsed M. A.

  open-verdict:
    name: form of open verdict
    aliases: [form, open verdict]
    in: coroners-room
    is: [paper, fixed]
    description: It lacks only your name. To sign it is to close the case.
    text: Wilful murder, by some person or persons unknown.
    actions:
      verb: sign
      when: {believes: idris-clear}
      otherwise: The jury will not say unknown while Prothero cannot account for himself.
      text: You sign, and blot it.
      sound: write
      then: {end: persons-unknown}
