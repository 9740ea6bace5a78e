things:
  letter:
    name: Aunt Jennet's letter
    aliases: [letter, note]
    in: player
    is: [paper, flammable]
    description: The back of a pump docket, folded small. It has been wet, and it has been through a grating.
    text: |-
      Monday. Kit, come at once. They have had the pawl off my windlass and the gate will not shut without it.
      Spring tide Saturday. I would see to it myself but am detained.
      Ask Dorcas at the Dry Sock. Trust nobody who owns a boat. Bring socks.
    actions: {verb: read, then: {learn: [pawl, tide, boats, inn, dorcas, gatehouse], warn_of: spring-tide}}

  stick:
    name: blackthorn stick
    aliases: [stick, cane]
    in: player
    equipped: true
    is: wood
    weapon: 2
    description: For dogs, puddles and differences of opinion.
    durability: 30
    price: 3
    relic_name: Second Opinion

  socks:
    name: dry socks
    in: player
    is: cloth
    wear: feet
    description: Grey wool, never worn. In Ninefoot this is practically a dowry.
    price: 2

  barge:
    name: turnip barge
    aliases: [barge, bargeman, turnips]
    in: barge-stairs
    is: scenery
    description: >-
      She goes back with the empties whenever anyone pays. You could sail away on her, and be out of all this.
    actions:
      - verb: [sail, board]
        text: The bargeman asks no questions.
        then: {end: turnips}
      - verb: talk
        instead: true
        text: >-
          The bargeman lifts his hat off his face. Fell off the wall, was what he heard, and he goes back
          whenever you like. He puts the hat on again.

  peat-fire:
    name: peat fire
    aliases: [fire, hearth]
    in: inn
    is: [scenery, fire]
    description: It has been in since the last flood, and is mostly steam.
    actions:
      - verb: [warm, dry, sit, stand]
        instead: true
        text: >-
          You stand at it until your front steams. The back will have to wait its turn, like everyone else's.

  pie:
    name: eel pie
    in: dorcas
    price: 2
    description: One of them is looking out through the crust.
    consume: {heal: 3, text: It is much better than it has any business being.}
    stock: 6
    good: eels
    is: food

  gin:
    name: noggin of gin
    aliases: [gin, drink]
    in: dorcas
    price: 3
    description: Flavoured with samphire, or stored near some.
    consume: {heal: 2, drink: true, text: For a moment you are dry all the way through.}
    stock: 6

  lantern:
    name: storm lantern
    aliases: [lamp]
    in: gudrun
    price: 5
    lit: false
    is: metal
    description: Guaranteed to stay alight in anything that its owner can.

  crowbar:
    name: crowbar
    aliases: [bar]
    in: gudrun
    price: 6
    is: [metal, lever]
    weapon: 3
    description: A yard of Okes iron. It fits every lock in town.
    durability: 25
    weight: 3
    relic_name: The Town Key

  picks:
    name: bent eel hooks
    aliases: [hooks, picks, lockpicks]
    in: nettle
    price: 4
    is: [metal, lockpick]
    description: Bent in a way that would be of no use for eels.
    durability: 12
    relic_name: Nettle's Compliments

  candle:
    name: altar candle
    in: chapel
    lit: false
    description: A card beside it says TAKE ONE IF IN DARKNESS, and seems to mean it literally.

  bell-rope:
    name: bell rope
    aliases: [bell, rope]
    in: chapel
    is: fixed
    description: Three strokes for cellars, six for streets, nine for prayers.
    actions:
      - verb: [ring, pull]
        once: true
        suggest: true
        when: {flag: tide-night}
        minutes: 10
        sound: bell.great
        text: >-
          Three, and six, and nine, and you go on. There is nothing in the code after nine. At about forty the
          doors begin to open, and Ninefoot comes downstairs, against all its instincts, with its pillowcases
          full of earth.
        then: {set: town-roused}
      - verb: [ring, pull]
        text: >-
          One stroke, which is not in the code. Across the town, you imagine, nine hundred people wait for the
          second.
        sound: bell.great

  tomb:
    name: Jennet's tomb
    aliases: [tomb, grave, slab, coffin, mortar, lid]
    in: churchyard
    is: fixed
    description:
      - JENNET MARRABLE, SHE KEPT IT OUT. The mortar is still soft, and the slab would push aside.
      - {text: It is full of bricks., when: {flag: tomb-empty}}
    actions:
      - verb: [push, pry, open, search, dig, slide, lift, move, scrape, remove]
        instead: true
        once: true
        suggest: true
        minutes: 10
        sound: push
        text: >-
          The slab grinds round. The coffin lid comes up without a fight, and there she lies: about nine stone
          of mill brick, green with weed on one face, wrapped in a new sack.
        then:
          - {set: tomb-empty, believe: clue-bricks, learn: [mill, funeral]}
          - {move: {what: brick, to: churchyard}}
      - verb: [push, pry, open, search, dig, slide, lift, move]
        when: {flag: tomb-empty}
        refuse: The bricks are as you left them, and seem to be at peace.

  brick:
    name: mill brick
    aliases: [brick, bricks]
    weight: 2
    weapon: 1
    description: Green on one face. It has had a very nice service read over it.

  strongroom-door:
    name: iron door
    aliases: [strongroom door]
    is: metal
    lock: {key: office-key, difficulty: 1}
    description: The only thing in the building that was not bought from the lowest bidder.

  office-key:
    name: steel key
    aliases: [office key, strongroom key]
    in: fitch
    is: [metal, key]
    description: Warm from a waistcoat pocket.

  policy:
    name: assurance policy
    aliases: [policy, paper, document]
    in: strongroom
    is: [paper, flammable]
    description: Thick cream paper, with an engraving of a lady holding an anchor.
    text: >-
      The Upland Mutual Assurance will pay to AUBREY SALLOW, freeholder of two hundred and six houses in
      Ninefoot,

      the sum of NINE THOUSAND POUNDS in the event of their total loss by the sea before Lady Day.

      Pinned to it: "To C. Harker, for carting one pawl to shed, and lodging one party under mill, 30
      shillings."
    actions: {verb: read, then: {learn: [assurance, sallow, harker, boat-shed, mill]}}

  shed-key:
    name: tarred key
    aliases: [shed key]
    in: strongroom
    is: [metal, key]
    description: The label says SHED.

  wreath:
    name: wreath
    aliases: [card, flowers, lilies]
    in: churchyard
    is: scenery
    description: >-
      Hothouse lilies, in March. The card says With the Deep Regret of the Dike Reeve, and is dated two days
      before she drowned.
    actions:
      - verb: [examine, read]
        then: {believe: clue-wreath}
      - verb: take
        refuse: It is four feet across, and your aunt may want it for something.
      - verb: smell
        instead: true
        text: Sweet, heavy and expensive. It smells of a warm room a long way uphill.

  charter:
    name: town charter
    aliases: [charter]
    in: strongroom
    is: [paper, fixed]
    description: Sheepskin, with a tide mark.
    text: >-
      To the people of Ninefoot, the said land, for as long as they can find it. And overleaf, where nobody
      looks: And if it be lost to the sea a year and a day, or given up by their own Court, then to the lord
      of the manor again, with all water standing thereon.

  loan-note:
    name: violet note
    aliases: [note, loan note]
    in: sallow
    is: [paper, flammable]
    description: A half sheet of good paper, written in violet ink.
    text: >-
      Mr S. is to buy the rest of Wringers' Row this month. The gate is to be open on the 8th. The bell will
      be rung in good time and NOBODY IS TO BE HURT. He is to wear a flannel next the skin.

  peg:
    name: Peg Eleven
    aliases: [peg, pegs, empty peg, stockings]
    in: inn
    is: scenery
    description: >-
      Of all the pegs over the fire, only eleven has no stockings on it. The name under it is Marrable. To
      hang yours there would be to say that you live here.
    actions:
      - &settle
        verb: [hang, put]
        with: socks
        instead: true
        when: {flag: town-safe}
        otherwise: Not yet. It would be tempting the sea.
        text: You take off your wet stockings and hang them up. Nobody says anything, but a chair is moved.
        then:
          - {set: pegged}
          - if:
              when: [{not: {flag: jennet-free}}, {not: {dead: jennet}}]
              then: {tell: Your aunt's chair is still tipped against its table. You have not finished.}
      - {<<: *settle, verb: [claim, hang, put], with: null, suggest: true}
      - verb: take
        refuse: Those are somebody's dry pair. People have been put out of the town for less, in a hamper.

  plaster:
    name: mustard plaster
    aliases: [plaster, bandage]
    in: quince
    price: 3
    stock: 4
    is: physic
    weight: 0
    description: It takes your mind off the wound.
    consume: {heal: 4, applied: true, text: "It burns like a grudge, and then you feel better."}

  cordial:
    name: bottle of ague drops
    plural: bottles of ague drops
    aliases: [drops, cordial]
    in: quince
    price: 5
    stock: 2
    is: [physic, glass]
    description: Poppy, brandy and bark, in ascending order of advertisement.
    consume: {heal: 6, drink: true, text: Everything is going to be perfectly all right., then: {treat: true}}

  smock:
    name: salter's smock
    aliases: [smock]
    in: suddaby
    price: 4
    is: cloth
    wear: body
    disguise: {as: company, looks: a salter in a white smock}
    description: White canvas, with a hood. In this you are anybody.

  maid-dress:
    name: cap and apron
    aliases: [apron, cap, maid's uniform]
    in: suddaby
    price: 4
    is: [cloth, quiet]
    wear: body
    disguise: {looks: somebody's housemaid}
    description: >-
      Highstand pattern. It makes the wearer invisible to anyone with more than three hundred a year.

  rag:
    name: rag
    in: wash-house
    count: 4
    price: 1
    weight: 0
    is: [cloth, flammable]
    description: Formerly a Commissioner's shirt. Bet puts them out for anyone.

  spoons:
    name: christening spoons
    aliases: [spoons]
    in: dike-office
    price: 14
    is: metal
    hidden:
      behind: carpet
      found: Rolled up in the carpet are the town's christening spoons, labelled SUNDRIES.
    description: Twelve apostles, all looking seasick. Uncle would not ask where they came from.

  staff:
    name: constable's staff
    aliases: [truncheon]
    in: dunnage
    equipped: true
    weapon: 2
    is: wood
    description: Marked off in feet, for sounding.
