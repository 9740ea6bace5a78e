zones:
  towpath:
    name: the towpath
    district: staithes
    outdoors: true
    floor: gravel
    danger: 1
    ambience: ambience.river
    description: >-
      A cinder path along the top of the canal bank, level with the bedroom windows. People below have learned
      to dress lying down. Tow ropes have worn grooves in the corner of the bridge, and under the arch it is
      dark enough for business.
    brief: Cinders, a bridge and other people's bedrooms.
    details:
      - A tow horse goes by with nobody in charge of it.
      - A curtain is drawn at the level of your knee.
      - Rings spread on the canal where something has changed its mind.
    scenery:
      bridge, arch, grooves: Chalked under the arch is CRAKE IS A, and then the writer was interrupted.
      windows, bedroom windows, curtain: You look away, but not before being nodded to.
      canal, cinders, bank: A white crust of spilt salt runs all along the edge.
      horse, tow horse: It has done this stretch for nineteen years, and the barge was sold in the autumn.
    exits: {east: {to: staithe, minutes: 4}}

  staithe:
    name: Coal Staithe
    aliases: [staithe, wharf, quay, staithes]
    district: staithes
    outdoors: true
    floor: wood
    room: street
    ambience: ambience.harbour
    description: >-
      Everything that Ninefoot cannot catch comes ashore here. Barges lie three deep under the crane, and do
      not count as boats, since they belong to foreigners. Coal goes off in the Salt Company's carts and salt
      comes back, a white hill for every black one.
    brief: Barges, the crane, and hills of coal and salt.
    details:
      - The crane swings a piano over your head and thinks about it.
      - A carter calls his horse something tender, and the crane something else.
      - Salt blows along the planks like fine snow.
    scenery:
      crane: >-
        Worked by two men in a wheel, who have walked to Moscow and back without leaving the wharf.
      barges, barge: The Perseverance, the Industry and the Two Sisters, who are not speaking.
      coal, salt, carts, hills: It is a great deal of salt. It must have left a gap somewhere.
      piano: For Highstand. It has been up there since ten, while they settle who is to tip.
    exits:
      north: chandlery
      south: pawnshop
      east: ropewalk
      northeast: last-word
      southeast:
        to: salt-store
        when: {flag: gate-shut}
        otherwise: The doors have been sandbagged until somebody shuts the sea gate.

  chandlery:
    name: Tench's chandlery
    aliases: [chandlery, chandler's, shop]
    district: staithes
    owner: tench
    floor: wood
    ambience: ambience.room
    description: >-
      A ship's chandler in a town with no ships, and thriving. Oilskins hang from the beams like a mutiny
      dealt with. Under the counter, in plain wrappers, he keeps the cork jackets.
    brief: Tar, twine and hanging oilskins.
    details:
      - The oilskins turn slowly to look at you.
      - A customer asks for something for a friend who is thinking of floating.
      - It smells of tar and discretion.
    scenery:
      beams, twine, tar: Everything has a ticket, including the beam.
      counter, wrappers: The wrappers are printed IMPROVING BOOKS.
      oilskins, hanging oilskins: They hang in order of size, with their arms a little out.

  pawnshop:
    name: Uncle's
    aliases: [pawnshop, uncles, pawn shop, pawnbroker's]
    district: staithes
    owner: crabb
    floor: wood
    light: dim
    room: small
    ambience: ambience.study
    description: >-
      Three brass balls outside, and inside the contents of every ground floor in Ninefoot. People pawn their
      things before a big tide for the sake of the shelf. A long-case clock stands against the back wall, not
      going, in a draught.
    brief: Shelves of other people's downstairs.
    details:
      - Eleven clocks disagree quietly.
      - A pawned parrot says that it will be back on Friday.
      - A cold draught comes from nowhere and smells of drains.
    scenery:
      draught: It comes from behind the long-case clock.
      shelves, pledges, tickets, brass balls: Flat irons, fiddles, a set of teeth and most of the town plate.
      long-case clock, clock, back wall: No works, and the floor in front of it is scraped in a curve.
    exits:
      down:
        to: run
        door: clock-door
        when: {flag: gate-shut}
        otherwise: The steps go down into black water. It will not drop until the sea gate is shut.

  last-word:
    name: the Last Word
    aliases: [alehouse, beer shop, bargemen's pub]
    district: staithes
    floor: wood
    light: dim
    ambience: ambience.tavern
    description: >-
      The sign shows a woman with no head, and the landlord is a man with no conversation. Bargemen drink
      here, and bailiffs, at opposite ends. The high-backed settles are excellent for not being seen behind.
    brief: Settles, sawdust, bargemen and bailiffs.
    details:
      - A song starts at one end and is put down at the other.
      - Somebody wins at cards and is sorry.
      - The sawdust is yesterday's furniture.
    scenery:
      settles, settle, sawdust: You could hide behind one and hear every word.
      sign, bargemen: None of them has anything to add.

  salt-store:
    name: the salt store
    aliases: [warehouse, store]
    district: staithes
    owner: strake
    private: {warning: Company premises. Out., unless: {disguised: {as: company}}}
    light: dim
    room: hall
    floor: sand
    ambience: ambience.hall
    description: >-
      Salt to the rafters, in a drift that squeaks. At the back, where no customer would go, someone has laid
      out a model on a trestle, with little cranes and a sheet of looking-glass for the water.
    brief: A drift of salt, and a model on a trestle.
    details:
      - The drift slips with a long hiss.
      - Your lips taste of it.
      - A mouse has died here and will last for ever.
    scenery:
      drift, salt, rafters: Enough to pickle the county.
      trestle, cranes, looking-glass: Very nicely made. There is a tiny man with a tiny ledger.
      mouse: It looks as though it might go on at any moment.

  ropewalk:
    name: the ropewalk
    district: staithes
    floor: dirt
    room: hall
    light: dim
    danger: 1
    ambience: ambience.mill
    description: >-
      A shed a quarter of a mile long and nine feet wide, in which men spend their lives walking backwards.
      Hemp dust hangs in the slats of light. Halfway down, a kettle of tar mutters over a brazier.
    brief: A quarter mile of shed, and hot tar.
    details:
      - The strands twist and tick beside you.
      - A ropemaker recedes into the distance with a civil nod.
      - You sneeze and it comes back later.
    scenery:
      strands, hemp, dust, slats, ropemakers: They say it is restful, always seeing where you have been.
    exits: {east: {to: boatyard, minutes: 4}}

  boatyard:
    name: Wherry's yard
    aliases: [boatyard, yard, wherrys yard]
    district: staithes
    owner: wherry
    outdoors: true
    floor: dirt
    ambience: ambience.harbour
    description: >-
      The board over the gate says HURDLES, COFFINS, TROUGHS. Everything in the yard is nevertheless pointed
      at one end. Two sets of moulds lean against the steam box, one for something thirty feet long and one
      for something a good deal bigger.
    brief: Shavings, a steam box and troughs with keels.
    details:
      - The steam box leaks a thin whistle.
      - An adze knocks somewhere like a slow clock.
      - A coffin on the stocks has rowlocks.
    scenery:
      board, gate, troughs, coffins, hurdles: The troughs are clinker built.
      steam box, shavings, adze: For bending planks to the shape of a hurdle.
      moulds, mould: The small set is chalked A.S. The large is chalked CUCUMBER FRAME, HIGHSTAND, 44 FT.
    exits: {north: hulk}

  hulk:
    name: the hulk
    aliases: [distraint, bailiffs' hulk, old lighter]
    district: staithes
    owner: crake
    floor: wood
    light: dim
    ambience: ambience.ship
    description: >-
      A coal lighter that sank at her moorings and found it made no difference. The bailiffs keep here what
      they have taken, and live among it. There are nineteen armchairs, a hill of bedsteads, and an open hatch
      with the bilge winking at the bottom.
    brief: Seized furniture in a sunk lighter.
    details:
      - A seized clock strikes somebody else's dinner time.
      - The hull groans and settles an inch.
      - There is a cradle full of cudgels.
    scenery:
      lighter, hull: She has been aground so long that she pays rates.
      armchairs, bedsteads, furniture: >-
        Each has a label with a name, a sum, and the words BY ORDER OF THE MORTGAGEE.
