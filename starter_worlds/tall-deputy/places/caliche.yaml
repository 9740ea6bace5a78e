# Caliche: the first lie, and where the dead are brought.
zones:
  front-street:
    name: Front Street
    aliases: [caliche, street]
    outdoors: true
    floor: dirt
    ambience: ambience.desert
    description:
      - >-
        Caliche is one street wide. A line of boot prints goes down the middle of it and out to the east, four
        feet from heel to heel. Your mule stands at the rail and will not look at them. A yellow dog lies
        under the boardwalk.
      - text: Curtains move as you pass. They are all looking at a place above your head.
        when: {not: {flag: doubt-tall}}
      - text: The flag is at half mast, or a little under. People walk round you without knowing why.
        when: [{flag: reported}, {not: {flag: alive}}]
    brief: One street, and the prints going east.
    details:
      - The wire hums, though there is no wind.
      - The yellow dog thinks about your ankles.
      - Dust stands up at the end of the street and lies down again.
    scenery:
      shadow, my shadow: Thin, and a little late. You can read the ground through it.
      rail, hitching rail, trough: Chewed through nearly, by a mule with time to think.
      flag, flagpole: Thirty-eight stars. Somebody miscounted aloud once, and for a week it had forty.
      dust, sky, wind, sun: Very high and dry, with one wire ruled across it.
      jail, jailhouse: One cell, full of stove wood. Your shed is behind it, to the northwest.
      badge, star, my badge: There is a pinhole in your vest where it was last night.
    exits:
      north: wire-office
      south: gazette
      west: coffin-shop
      southwest: hotel
      northwest: tax-office
      east:
        to: wire-road
        minutes: 1 hour
        when: [{flag: doubt-tall}, {any: [{not: {flag: reported}}, {flag: alive}]}]
        otherwise: >-
          The mule will not stir. She carries nobody who is said to be seven feet tall, or dead, and she takes
          the Gazette's word for both.
    actions:
      - verb: [shout, announce, yell]
        instead: true
        text: >-
          You tell the street that you are five foot four. A voice behind a curtain says that he is modest,
          too.
      - verb: [shoot, fire]
        refuse: Every shot that you fire in this town will have hit something by dinner time.

  wire-office:
    name: the wire office
    aliases: [telegraph office, office]
    floor: wood
    ambience: ambience.study
    description: >-
      A counter, a brass sounder and a shelf where the battery jars stood. Voight's stool has been pushed in
      square. A woman's photograph was tacked over the desk, and has left a clean place.
    brief: The sounder, and an empty shelf.
    details:
      - The sounder clicks twice, like someone clearing his throat.
      - A fly walks across the rate card.
      - The clock is set to a city that nobody here has seen.
    scenery:
      shelf, jars, battery: Twelve blue rings. He took enough battery to reach every station at once.
      photograph, picture, clean place: He sat facing it for six years.
      pad, traffic: The day's traffic is mostly prices, and people asking after each other very carefully.
      clock: It keeps Chicago time, for the convenience of Chicago.
      rate card, card, rates: Ten words for two bits. NO SPECULATION, by order.
      lamp, hanging lamp: It hangs at six and a half feet, and is still swinging a little.
      cotton, cotton wool: Best surgical. She changes it at noon, when it is full.
      calendar: April. He has crossed off the days up to the nineteenth.
    exits:
      up:
        to: current
        door: circuit
        when: [{flag: wired}, {not: {flag: alive}}]
        otherwise: You weigh too much now to go as a message.

  gazette:
    name: the Gazette
    aliases: [newspaper office, print shop]
    floor: wood
    ambience: ambience.room
    description: >-
      A hand press and a case of type. This morning's edition hangs on a line to dry. The editor has run short
      of the letter L.
    brief: Ink, and wet newsprint.
    details:
      - Ink drips on the floor.
      - The sheets lift together when the door opens.
      - A piece of type cracks under your boot.
    scenery:
      letter l: He has been making do with the figure one, which gives the news a priced look.
      paper hat: Folded from last Thursday. Over one ear it says ALARMING.
      back issues, files, old papers, archive: >-
        In April, VILLAGE SEALED, and then nineteen names in small type. Somebody has cut out the eleventh,
        very neatly.
      line, drying line: Six sheets, and your name on all of them.

  coffin-shop:
    name: the coffin shop
    aliases: [undertaker's, shop]
    floor: wood
    light: dim
    ambience: ambience.room
    description:
      - Pine boards stand round the walls. By the door is a measuring post, notched in inches.
      - text: >-
          The judge lies on trestles with his napkin still tucked in. Next to him is a short, narrow coffin
          with nobody in it.
        when: {not: {flag: reported}}
      - {text: "Your coffin stands open on its trestles, next to the judge's.", when: {flag: reported}}
    brief: Pine, the judge and the measuring post.
    details: [A shaving uncurls on the floor., It is the only cool room in town., Sap runs down a new lid.]
    scenery:
      trestles: Two pair, worn to a polish.
      plane, shavings, tools: The shavings come off in one piece, the whole length of a man.
    actions:
      - verb: measure
        instead: true
        text: Szabo points with his rule. He does it at the measuring post, or not at all.
      - verb: [pray, mourn, pay, kneel]
        instead: true
        text: You take off your hat. The judge gives the impression of allowing it.

  hotel:
    name: the Drovers' Hotel
    aliases: [hotel, dining room]
    floor: wood
    ambience: ambience.room
    description: >-
      Six tables, and a rope round the one by the window. The judge's breakfast is still on it. A register
      lies open under a bell, and stairs go up to rooms that nobody has been recommended.
    brief: Six tables, one roped off.
    details:
      - A fly circles the eggs and thinks better of it.
      - The coffee pot ticks on the stove.
      - The cloth stirs by the open window.

  tax-office:
    name: the tax shed
    aliases: [shed, dog pound, pound, my office, tax office]
    floor: dirt
    room: small
    ambience: ambience.room
    description: >-
      Your own office, behind the jail. It has a cot, a catching pole and the county dog roll. Somebody has
      been sitting at your desk, and has had to take out the drawer to get his knees under.
    brief: A cot, a desk and the dog roll.
    details:
      - Brass tags clink on their nail.
      - It smells of everyone you ever arrested.
      - The roof ticks in the sun.
    scenery:
      cot, bed, blanket: Five foot six. It always seemed roomy.
      jail: Its back wall is your front one. It is the nearest that you have come to law enforcement.

things:
  edition:
    name: morning edition
    aliases: [edition, paper, newspaper, sheets, newsprint, headline, second edition, gazette copy, copy]
    in: gazette
    is: scenery
    description: It is a good likeness of nobody.
    text: >-
      DEPUTY PETRASEK STANDS SEVEN FEET. NEVER MISSES. CANNOT BLEED. Below the fold, Judge Harbin, with an
      engraving of an egg.
    actions:
      - verb: [take, buy]
        instead: true
        text: It is wet. Loomis says that you are welcome to read it where it hangs.
      - verb: [break, burn]
        instead: true
        text: There are two hundred more in the town already. It wants correcting, and not destroying.

  short-coffin:
    name: short coffin
    aliases: [coffin, lid, small coffin, empty coffin, narrow coffin]
    in: coffin-shop
    is: scenery
    description: Five foot five inside. It was ordered by wire on Monday, and paid for.
    actions:
      - verb: [climb, lie, try, enter, sit]
        instead: true
        text: You need not. You can see from here that it is a beautiful fit.
      - {verb: [open, search], instead: true, text: "Shavings, and a small pillow."}
      - verb: [get, hide]
        instead: true
        text: You need not. You can see from here that it is a beautiful fit.
      - {verb: [lift, pull], instead: true, text: "Shavings, and a small pillow."}

  remains:
    name: body on the trestles
    aliases: [body, corpse, judge, pockets, judge's pockets, judge's body]
    in: coffin-shop
    is: scenery
    description: Judge Harbin, without a mark on him. He looks like a man who has been interrupted.
    actions:
      - verb: search
        instead: true
        text: A gavel, a toothpick and a rubber stamp that says DENIED, worn nearly smooth.
      - verb: [wake, shake, touch]
        instead: true
        text: He is cool, and gives the impression of listening. He does not answer the living.

  register:
    name: hotel register
    aliases: [register, guest book]
    in: hotel
    is: scenery
    description: One guest since Sunday.
    text: >-
      L. Petrasek, in your own hand, but an inch high. He had number four, and slept with his feet out of the
      window.
    actions:
      - verb: [sign, write]
        instead: true
        text: You are in it already, an inch high. You add a ditto mark.

  desk-bell:
    name: bell
    in: hotel
    is: scenery
    description: Brass, and worn by the judge's palm.
    actions:
      - verb: [ring, push, use]
        instead: true
        text: Mrs Ott, who is four feet away, says that she will be with you directly.
        sound: bell.small

  dog-roll:
    name: dog roll
    aliases: [roll, ledger]
    in: tax-office
    is: scenery
    description: Every dog in the Basin, with remarks.
    text: >-
      No. 41, Senator. Yellow, no owner, under the boardwalk. Bites the collector and nobody else. Will come
      out for bacon. No. 58, Mrs Voight, Dos Hermanas. Refused to pay, threw a skillet.
    actions: [{verb: read, once: true, suggest: true, then: {believe: true-skillet, learn: hotel}}]

  senator:
    name: yellow dog
    aliases: [dog, senator, hound, cur]
    in: front-street
    is: scenery
    description: >-
      Senator, number 41 on the roll. He has bitten you every week for five years, and has never troubled
      anybody else.
    actions:
      - verb: [feed, lure, give, call, use]
        instead: true
        text: >-
          He comes out for the bacon, and stops with it in his mouth. He looks straight at you, as nobody has
          all day. Then he lays it down, walks round behind, and bites you in the usual place. The sheriff has
          seen it.
        with: bacon
        when: [{flag: reported}, {not: {flag: bitten}}]
        suggest: true
        sound: hit.fist
        then: {set: bitten}
      - verb: [feed, lure, call]
        instead: true
        text: >-
          He stays where he is. He comes out for bacon, which they have at the hotel, and only when he has
          something to settle.
      - verb: [pat, touch, kick, take, pull]
        instead: true
        text: He backs further under the boardwalk and shows you the tooth that he keeps for you.
      - {verb: [talk, greet, whistle], instead: true, text: He knows your voice. His lip goes up on one side.}

  bacon:
    name: rasher of bacon
    aliases: [bacon, rasher]
    in: hotel
    description: The judge's. It has been to an inquest.
    actions:
      - verb: consume
        instead: true
        text: >-
          The dead have no appetite. But Mrs Ott wraps it in a napkin for the dog, since the sheriff wants it.
        when: [{flag: mott-asked}, {not: {has: bacon}}]
        then: {give: bacon}
      - verb: [take, steal, consume]
        instead: true
        text: Mrs Ott puts a cover over it. It is evidence, she says, until the sheriff tells her otherwise.
        when: {not: {flag: mott-asked}}
      - verb: consume
        instead: true
        text: The dead have no appetite, and it is spoken for.
        when: {not: {flag: bitten}}
      - verb: [drop, give, show, put, use, throw, wave]
        instead: true
        text: >-
          Senator comes out for it, and stops with it in his mouth. He lays it down, walks round behind you,
          and bites you in the usual place. The sheriff has seen it.
        when: [{at: front-street}, {flag: reported}, {not: {flag: bitten}}]
        then: {set: bitten}

  eggs:
    name: eggs
    number: many
    aliases: [breakfast, egg, fork]
    in: hotel
    is: scenery
    description: Two eggs, one broached. The fork is still standing in it.
    actions:
      - verb: [consume, taste, take, smell]
        instead: true
        text: >-
          Two days cold, and there is nothing whatever the matter with them. Mrs Ott watches you hopefully.

  sounder:
    name: sounder
    aliases: [telegraph key, telegram, telegraph, message]
    in: wire-office
    is: scenery
    description: A brass arm in a wooden hood, with a tobacco tin wedged behind to make it louder.
    actions:
      - verb: [use, press, tap, send, listen]
        instead: true
        text: >-
          You know just enough code to be dangerous, and Birdie moves it out of your reach. She will tell you
          what is on it.
