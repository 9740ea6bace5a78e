zones:
  waist:
    name: the waist
    aliases: [main deck, deck, on deck, topside, ship, aboard]
    outdoors: true
    floor: wood
    ambience: ambience.ship
    description: >-
      The pitch is soft in the seams already. Hands sit along the rail in the shade of the mainmast, cutting
      the earrings out of one another's ears so as to look honest. The jolly boat knocks against the side.
    brief: The mainmast, the bell and the open hatch.
    details:
      - A man says "William Tapp, cooper" over and over, trying to believe it.
      - Roe's shirt goes by on somebody else.
      - The brig swings to her cable, and all the shadows move.
    scenery:
      rail, side: The rail is chest high. Nobody falls over it in a calm.
      earrings, ears: The gold goes into their shoes.
      pitch, seams: It takes the print of a heel, and gives it up slowly.
      sea, water, lagoon: >-
        Flat, and clear to the bottom. You could see a dropped spoon. You could certainly see a man.
      island, cay, shore: >-
        A mile of white sand and one green tree. There is a cairn at the north end and smoke at the south.
      hands, crew, sailors, men, tapp: >-
        They have been at their faces with sand and a wet rag. They look like seventy boys outside a
        headmaster's door.
      stain, thwarts: >-
        In the bottom of the jolly boat, about the size of a hat. It has been scrubbed until it shows.
      shirt: Roe's, on a bigger man. It has a darn that Zabette did.
      shade: It is four feet wide, and there is a waiting list.
    exits: {north: forecastle, south: quarterdeck, down: gun-deck, west: {to: beach, minutes: 10}}
    actions:
      - {verb: [swim, dive, jump], text: You swim no better than Roe did. There is a boat.}
      - verb: [shout, announce, speech]
        text: >-
          A few heads turn. Aboard this ship a thing is said at the bell, with marks behind it, or it is only
          noise.

  forecastle:
    name: the forecastle
    aliases: [focsle, bow, bows]
    outdoors: true
    floor: wood
    ambience: ambience.ship
    description: >-
      Washing hangs from the forestay, and the shrouds go up to the foretop. The anchor cable leads down
      through water so clear that you can see the fluke bedded in the sand, and beyond the figurehead is the
      one gap in the reef.
    brief: Washing, the cable and the gap in the reef.
    details:
      - A ray passes under the ship like a dropped cloak.
      - The cable creaks and lets fall a row of drops.
      - Surf stands up on the reef and lies down again.
    scenery:
      cable, anchor, fluke, sand: >-
        Two strokes of an axe would part it, if anyone had the right to give the order.
      figurehead: A woman in black, with her hand out.
      reef, gap, surf: Eighty yards wide. One frigate could cork it.
      water, ray: Five fathoms, like looking through gin. The ray has its shadow under it.
    exits: {up: {to: foretop, minutes: 4}}
    actions:
      - verb: climb
        minutes: 4
        text: You go up the weather side.
        then: {move: {what: player, to: foretop}}
      - verb: [cut, weigh]
        text: She would be on the reef in ten minutes, with seventy-one people asking why.

  foretop:
    name: the foretop
    aliases: [top, masthead, aloft]
    outdoors: true
    floor: wood
    ambience: ambience.wind
    description: >-
      A platform the size of a door, sixty feet up. The topmen have scratched an arrow on it that points to
      Mecca, and correct it whenever the ship swings. You can see the whole cay, to the cairn on its northern
      point.
    brief: A small platform in a great deal of air.
    details:
      - A frigatebird hangs level with your face.
      - The deck below is no bigger than a shoe.
      - The shrouds hum one low note.
    scenery:
      arrow, platform, shrouds: It has been corrected so often that it is nearly a star.
      point, cairn: The sand beside the cairn is darker than the rest.
      horizon, frigate, sail, sea: >-
        North by east there is a nick in the edge of the world, which does not move like a cloud.
      cay, island, reef, lagoon: >-
        Shaped like a dropped glove. At the south end are mangroves, and the ribs of a wreck.
      deck, brig, ship: >-
        From here it is a diagram. Sixty people forward, twelve aft, and two swivels pointing from the one to
        the other.
      mangroves, wreck, flag: >-
        At the south end, ribs in the sand, and a speck of red and blue that has no business there.
      frigatebird, bird: It lives by making other birds drop what they have caught. The topmen call it cousin.
    actions:
      - {verb: [jump, dive, leap], refuse: "Ismail takes hold of your belt, without looking round."}

  quarterdeck:
    name: the quarterdeck
    aliases: [aft]
    outdoors: true
    floor: wood
    ambience: ambience.ship
    description: >-
      An awning keeps the sun off the wheel. Both swivel guns have been unshipped from the taffrail and
      mounted again at the head of the ladder, facing forward. A tarred cord runs at hip height from the cabin
      door to the compass.
    brief: The wheel, the awning and two swivels facing the crew.
    details:
      - The wheel moves a spoke by itself.
      - Somebody has holystoned one patch of deck quite white.
      - The awning fills and slackens.
    scenery:
      swivel guns, swivels, guns, taffrail: Loaded with nails. They cover the waist exactly.
      compass, binnacle: The glass has been taken off, so that a finger could rest on the card.
      awning: Cut from a Frenchman's topsail. The shade ends exactly where the crew begins.
      patch, white patch, planks: >-
        Six feet by three, holystoned white on Wednesday. It is still dark in the seams.
      wheel: Lashed amidships, with a bow.
      cabin door: South, and not locked. The cord ends at its handle.
    exits: {south: cabin, east: {to: berth, door: berth-door}}
    actions:
      verb: [fire, spike, unload, steer]
      text: Skerritt moves between you and it. He looks sorry to be so large.

  cabin:
    name: the great cabin
    aliases: [cabin, captain's cabin]
    floor: carpet
    light: dim
    ambience: ambience.study
    description: >-
      The stern windows are hung with a Spanish altar cloth. Every chair is screwed to the deck, and
      everything on the table stands in its own ring of putty. A cooper's adze hangs over the cot.
    brief: Red gloom, and nothing out of its place.
    details:
      - Light off the water trembles on the beams.
      - The rudder groans under your feet.
      - There is dust on the candle.
    scenery:
      chair, chairs, table, putty: Cup, pistol, inkwell. You could find any of them in the dark.
      spectacles, glasses: >-
        The spectacles are so dark that nobody could read through them. They have not been wiped in months.
      cot: Made up tight, with a knotted line from its head to the door.
      candle: There is dust on the wick. Nobody in here has needed it since Christmas.

  berth:
    name: the mate's berth
    aliases: [berth, mate's cabin]
    floor: wood
    room: small
    ambience: ambience.room
    description: >-
      Six feet by five, and as neat as a sum. A new wig waits on a peg. Over the bunk is pinned a child's
      drawing of a house.
    brief: A bunk, a wig and a drawing of a house.
    details:
      - Boots cross the deck overhead, and stop, and go on.
      - It smells of hair powder.
      - A watch ticks somewhere in the bedding.
    scenery:
      wig, peg: Bought in Nassau in March, before anybody had heard of a pardon.
      drawing, house: FOR PAPA WHEN HE IS DONE AT SEA. The paper is ten years old.
      bunk, bedding, watch: One corner of the mattress has been restitched.
