# Fixed things that answer to being handled.
things:
  stray-turnip:
    name: loose turnip
    aliases: [turnip, eddy]
    in: barge-stairs
    is: scenery
    description: >-
      It has been going round since you arrived, and is the only thing here that seems to have a plan.
    actions:
      - verb: [take, fish, catch]
        refuse: You have had two days of turnips. You let it go round.

  plumb-bob:
    name: plumb bob
    aliases: [bob, gibbet, chain]
    in: market
    is: scenery
    description: >-
      It hangs a hand's breadth west of the brass stud that it was hung over, toward the marsh. Most of that
      is since the year before last.
    actions:
      - verb: [push, swing, pull, touch, spin, turn]
        instead: true
        text: It swings, and the whole market stops to watch. It settles on the same bad news.
      - verb: take
        refuse: It is chained on. The town likes to know.

  market-dog:
    name: wet dog
    aliases: dog
    in: market
    is: scenery
    description: Wet to the elbow, and on business.
    actions:
      - verb: [pet, stroke, pat, feed, touch]
        instead: true
        text: >-
          It accepts this as it would a handbill, shakes itself over your boots, and goes on to its next
          appointment.

  aunts-chair:
    name: chair by the hearth
    aliases: [chair, tipped chair, table]
    in: inn
    is: scenery
    description: >-
      Your aunt's. It faces the window, so that she can keep an eye on the sea while she is off duty.
    actions:
      - verb: [sit, straighten, move, take, put, turn, pull]
        when: {not: {flag: jennet-free}}
        refuse: Your hand is on the back of it when the room goes quiet. You leave it tipped.
      - verb: [sit, straighten, move, take, put, turn, pull]
        refuse: It is spoken for again, and she has ears like a bat.

  dominoes:
    name: dominoes
    aliases: corner
    in: inn
    is: scenery
    number: many
    description: The double six has been missing since the flood, and is played from memory.
    actions:
      - verb: play
        instead: true
        text: >-
          You are dealt in, and lose to a man who lays the double six twice. It is not thought polite to
          mention it.

  drip-bucket:
    name: bucket
    aliases: [drip, roof]
    in: chapel
    is: scenery
    description: Half full. The sexton would say half empty.
    actions:
      - verb: [empty, tip, pour, take, move]
        instead: true
        text: >-
          It goes out of the door. The drip starts again a tone lower, and the water comes in under the door.

  davys-tomb:
    name: small tomb
    aliases: [little tomb, violets]
    in: churchyard
    is: scenery
    description: >-
      DAVY THOLE, AGED FIVE, IN THE HIGH MARK FLOOD. Somebody leaves violets on it, and they are not in
      season.
    actions:
      - verb: [take, open, push, pry, dig]
        refuse: Not this one.
      - verb: smell
        instead: true
        text: Hothouse violets, with hardly any scent. They have been tied with a name tape, left blank.

  office-stove:
    name: stove
    aliases: ashes
    in: dike-office
    is: scenery
    description: Too heavy to pack, evidently. It has been burning a good deal of paper.
    actions:
      - verb: [open, search, rake, poke]
        instead: true
        text: >-
          In the ash is one corner of a ruled sheet, in very sharp pencil. It says “eleven and a quarter
          inches, which cannot be”, and then it is brown.

  office-carpet:
    name: carpet
    aliases: label
    in: dike-office
    is: scenery
    description: The label says BOAT SHED, THIS WAY UP. It clinks a little, for a carpet.
    actions:
      - verb: [unroll, roll, unwrap, untie, lift, move, open]
        once: true
        then: {reveal: spoons}
        instead: true
        text: It is a good carpet, and has never been walked on by a ratepayer.
      - verb: take
        refuse: It is twelve feet long, and you would be remarked on.

  forge-cat:
    name: cat
    aliases: clinker
    in: forge
    is: scenery
    description: It is not asleep. It is merely unavailable.
    actions:
      - verb: [pet, stroke, pat, touch, scratch, feed]
        instead: true
        text: It is like stroking a warm flat iron. One eye opens, notes you, and closes the account.
      - verb: [take, lift]
        refuse: It becomes, without moving, about four stone heavier.

  forge-bellows:
    name: bellows
    in: forge
    is: scenery
    description: Ox hide, patched with more ox hide.
    actions:
      - verb: [pump, work, use, push, pull, squeeze, blow]
        instead: true
        text: >-
          The fire stands up white. For as long as you keep pumping, you are the driest you have been since
          Monday.

  boat-nails:
    name: copper nails
    aliases: [nails, barrel]
    in: forge
    is: scenery
    number: many
    description: Boat nails. The barrel is chalked A.S., 2ND LOT.
    actions:
      - verb: take
        refuse: They have been counted, by somebody with forearms. It is the chalk that is interesting.

  attic-oars:
    name: oars
    aliases: nails
    in: attic
    is: scenery
    number: many
    description: No boat, naturally. One can own oars.
    actions:
      - verb: [take, row, lift]
        refuse: Dorcas would know by the sound. They are ornamental until further notice.

  attic-skylight:
    name: skylight
    aliases: window
    in: attic
    is: scenery
    description: It opens outward, and has been kept oiled.
    actions:
      - verb: [open, climb, push]
        instead: true
        text: >-
          It goes up without a sound. On the slates outside are a ring bolt, a cushion and a tin of biscuits.

  old-nuisance:
    name: Old Nuisance
    aliases: bell
    in: bell-loft
    is: scenery
    description: Cast with the words I TOLD YOU.
    actions:
      - verb: [ring, hit, push, pull, knock]
        instead: true
        text: >-
          A knuckle is enough. It says so, softly, for about a minute. It is rung in earnest from the rope
          below.

  row-pump:
    name: pump
    aliases: [sack, spout, water, crystals]
    in: wringers-row
    is: scenery
    description: Under the sack the spout has a beard of white crystals. You try one. Salt.
    actions:
      - verb: [pump, work, use, taste, push]
        instead: true
        text: It coughs up a cupful. It is salter than the sea, and faintly pink.
      - verb: [take, lift, remove, uncover, pull, open]
        refuse: >-
          You lift the sack. The spout has a beard of white crystals, and you put the sack back, as one would
          for anybody.

  row-props:
    name: timber props
    aliases: [props, prop, timber]
    in: wringers-row
    is: scenery
    number: many
    description: The older props have grown moss. Most of them have not had time.
    actions:
      - verb: [push, pull, kick, move, take, lean, shake]
        refuse: Eleven windows open, and eleven people ask you quietly not to.

  row-plates:
    name: brass plates
    aliases: [plate, brass plate]
    in: wringers-row
    is: scenery
    number: many
    description: A. SALLOW, FREEHOLDER. The screws are only half in, as if he meant to have them back.
    actions:
      - verb: [unscrew, remove, pry, turn]
        instead: true
        text: >-
          It comes off in your fingers. On the back it says LOT 114, TOTAL LOSS, and the date is Sunday's. You
          hang it up again.

  great-mangle:
    name: mangle
    in: wash-house
    is: scenery
    description: It has had two fingers and a curate's surplice.
    actions:
      - verb: [turn, use, work, wind, crank]
        instead: true
        text: It takes in a Commissioner's nightshirt, and you feel that you have had a say in government.

  silver-spade:
    name: silver spade
    in: sewers-hall
    is: scenery
    description: It has cut the first sod of eleven schemes and the second sod of none.
    actions:
      - verb: take
        refuse: It would take a resolution, and a ladder.

  printing-press:
    name: press
    aliases: [joists, type, case]
    in: printshop
    is: scenery
    description: She is short of the letter W, which in this town is a hardship.
    actions:
      - verb: [work, use, pull, print, push]
        instead: true
        text: >-
          You pull the bar, and are the author of a notice that high vvater on VVednesday vvill be as usual.

  leech-jar:
    name: leeches
    aliases: [leech, jar, jars]
    in: apothecary
    is: scenery
    number: many
    description: They regard you as a prospect.
    actions:
      - verb: [take, touch, open, feed]
        refuse: >-
          You put a finger near the glass, and they all come round to that side. You find that you are feeling
          better.
