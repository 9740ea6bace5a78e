things:
  hall-mattresses:
    name: mattresses
    aliases: [mattress, floor]
    in: hall
    is: scenery
    description: They keep in the warmth, and the coughs. Yours is third from the door.
    actions:
      - verb: [take, move, lift, pull]
        refuse: Somebody lives on it, and has arranged her things.
      - verb: search
        instead: true
        text: A hair slide, a diary, and half a cream cracker that is being kept for best. You put them back.

  hall-windows:
    name: windows
    aliases: window
    in: hall
    is: scenery
    description: Stopped with mattresses. Through a gap you can see a slice of white drive, and the gate.
    actions:
      - verb: [open, break]
        refuse: The sashes have weights in them that go down like a lift.

  hall-platform:
    name: platform
    aliases: stage
    in: hall
    is: scenery
    description: For prize days. It booms, so it is out of bounds to everything but the oat bin.
    actions:
      - verb: [climb, stand]
        instead: true
        text: >-
          You go up by the end that is solid. From here you can see that everyone has stopped talking to watch
          you.

  kitchen-ladles:
    name: ladles
    aliases: [ladle, socks, sock, spoons]
    in: kitchen
    is: scenery
    description: You did the kitchen on the second day. It took eleven hours.
    actions:
      - verb: [take, use, remove]
        refuse: Each is hung so as not to touch the next. It is like taking a card from a house.

  kitchen-birthday-candles:
    name: birthday candles
    aliases: [candles, cochineal]
    in: kitchen
    is: scenery
    description: Eleven pink and a blue, and an inch of red in a bottle.
    actions:
      - verb: [take, light, eat, consume, drink]
        refuse: They are being kept. Somebody is going to be seven on Friday.

  kitchen-knives:
    name: knives
    aliases: knife
    in: kitchen
    is: scenery
    description: Rolled in a blanket, at the bottom of the flour bin.
    actions:
      - verb: [take, search, use]
        refuse: Gethin shakes his head. He knows everyone that you might use it on.

  workshop-needle:
    name: needle
    aliases: [needles, thread, screws]
    in: workshop
    is: scenery
    description: He can put in a screw so slowly that the wood does not notice.
    actions:
      - verb: [take, use]
        refuse: Mr Whitaker has counted them. They are here when you want to make something.

  workshop-glue-pot:
    name: glue pot
    aliases: glue
    in: workshop
    is: scenery
    description: Hoof glue, frozen. There are spoon marks in it.
    actions:
      - verb: [take, eat, consume, use]
        refuse: Mr Whitaker moves it a little nearer to himself.

  dormitory-bedsteads:
    name: bedsteads
    aliases: [beds, bed, bedsprings]
    in: dormitory
    is: scenery
    description: >-
      Twenty-seven, stripped to the springs. Each has a name on it, and a photograph of a dog or a mother.
    actions:
      - verb: [take, move, jump, lie, sit]
        refuse: It would be like sitting on a harp.
      - verb: search
        instead: true
        text: Football cards, a brace, and a letter home that has got as far as Dear Mum it is snowing.
