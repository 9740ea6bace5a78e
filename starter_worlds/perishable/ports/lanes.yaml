# The tug is not a place of its own. Each lane is her cabin at the halfway point, four hours from either port.
zones:
  ice-lane:
    name: the Harriet lane
    aliases: [ice lane]
    floor: metal
    room: small
    ambience: ambience.ship.space
    description: >-
      Four hours out, engine off. The cabin is a bunk, a kettle and a chair worn to your shape. The rings pass
      underneath, close enough to show as separate snowballs, each with a shadow.
    brief: Coasting over the rings, between Weighbridge and Cold Harriet.
    details:
      - Grit whispers along the hull.
      - A spoon that you lost in March drifts out of the vent.
      - The tug turns end for end, and sighs.
    scenery:
      cabin, tug, engine, hull, vent: Five months you sat here with your back to them, playing patience.
      bunk, bed, chair: Both have taken your shape, and would fit nobody else.
      controls, stick, instruments: >-
        A stick, a throttle and a clock. Name the port, or say to carry on, and she does the rest.
      chart, charts, map: >-
        Weighbridge, Cold Harriet, Allotment, Clinker and round again, eight hours to each. You are half way
        along a leg.
      net, cargo net: It trails astern on forty metres of wire, and takes about twelve loads.
    exits: {sunward: {to: berth, minutes: 4 hours}, rimward: {to: harriet, minutes: 4 hours}}
    actions:
      - verb: brew
        instead: true
        text: The kettle takes eleven minutes, and the tea tastes of the tank. There is enough for two.

  long-way:
    name: the night side
    aliases: [long way, shadow]
    floor: metal
    room: small
    light: dim
    ambience: ambience.ship.space
    description: >-
      The lane to Allotment runs through the planet's shadow. Lightning walks about below, in storms the size
      of countries. Off to one side a beacon is blinking on a hull with no other lights.
    brief: In the shadow, between Cold Harriet and Allotment. The wreck blinks.
    details:
      - The hull ticks as it cools.
      - The radio picks up the lightning, like frying.
      - You put on your other jersey.
    scenery:
      cabin, tug, engine, window, bunk, chair: With the lamp out you can see your breath.
      lightning, storms, planet: Nobody has been down. There is nothing to stand on and nothing to sell.
      controls, stick, instruments: >-
        A stick, a throttle and a clock. Name the port, or say to carry on, and she does the rest.
      chart, charts, map: >-
        Weighbridge, Cold Harriet, Allotment, Clinker and round again, eight hours to each. You are half way
        along a leg.
      net, cargo net: It trails astern on forty metres of wire, and takes about twelve loads.
      stars: With the sun out of the way there are a great many. One of the dim ones is New Tamar.
    exits:
      trailing: {to: harriet, minutes: 4 hours}
      spinward: {to: allotment, minutes: 4 hours}
      in: {to: wreck, minutes: 30}
    actions:
      - verb: [hail, signal]
        instead: true
        text: >-
          You flash your lamp at the wreck. After a while a torch answers, KEEP OFF, and then, WHO IS THAT.
      - verb: brew
        instead: true
        text: You make tea by the light of the lightning. It is held more than it is drunk.

  green-lane:
    name: the Clinker lane
    aliases: [green lane]
    floor: metal
    room: small
    ambience: ambience.ship.space
    description: >-
      Falling sunward, with the blind half down. A Line barge is on the same road, a kilometre long and nearly
      empty. You overtake it for most of an hour.
    brief: Passing the barge, between Allotment and Clinker.
    details:
      - The cabin smells of basil, or remembers it.
      - Sunlight crosses the bunk.
      - The barge's one window has a face in it, and then a hand.
    scenery:
      cabin, tug, engine, window, bunk, chair, blind: Warm, for once. You dry your socks on the blind.
      controls, stick, instruments: >-
        A stick, a throttle and a clock. Name the port, or say to carry on, and she does the rest.
      chart, charts, map: >-
        Weighbridge, Cold Harriet, Allotment, Clinker and round again, eight hours to each. You are half way
        along a leg.
      net, cargo net: It trails astern on forty metres of wire, and takes about twelve loads.
    exits: {rimward: {to: allotment, minutes: 4 hours}, sunward: {to: clinker, minutes: 4 hours}}
    actions:
      - verb: brew
        instead: true
        text: The sun has half boiled the kettle already. You make tea, and put a leaf of something in it.

  slag-lane:
    name: the Cinder lane
    aliases: [slag lane]
    floor: metal
    room: small
    ambience: ambience.ship.space
    description: >-
      Clinker throws its slag this way, and you steer between lumps of black glass. At the halfway buoy,
      haulers have wired on a boot for each of their dead.
    brief: Black glass and the buoy, between Clinker and Weighbridge.
    details:
      - A cinder rings off the bow.
      - The buoy gives its number.
      - Weighbridge shows as a grain of rice.
    scenery:
      cabin, tug, engine, window, bunk, chair: You sit forward on this leg, and keep a hand on the stick.
      slag, glass, cinders, lumps: What is left of a moon when the pumps have been taken out.
      controls, stick, instruments: >-
        A stick, a throttle and a clock. Name the port, or say to carry on, and she does the rest.
      chart, charts, map: >-
        Weighbridge, Cold Harriet, Allotment, Clinker and round again, eight hours to each. You are half way
        along a leg.
      net, cargo net: It trails astern on forty metres of wire, and takes about twelve loads.
    exits: {trailing: {to: clinker, minutes: 4 hours}, spinward: {to: berth, minutes: 4 hours}}
    actions:
      - verb: brew
        instead: true
        text: You make tea with one hand, and keep the other on the stick.

things:
  theodolite:
    name: platinum theodolite
    aliases: [theodolite]
    in: case
    is: metal
    description: Lawful salvage, and the loveliest thing in the rings. Pia Lazar, on Clinker, wants it.

  ice-lane-kettle:
    name: kettle
    aliases: [tea]
    in: ice-lane
    is: scenery
    description: Wired to the bulkhead. It is the only part of the tug that you bought new.
    actions:
      - verb: [boil, use, equip, make, brew, fill, consume, drink]
        instead: true
        text: It takes eleven minutes and tastes of the tank. You feel better than the facts allow.

  ice-lane-rings:
    name: rings
    aliases: [snowballs, shadow, window]
    in: ice-lane
    is: scenery
    description: Snowballs to the horizon, all too dirty to sell, or someone would have.
    actions:
      - verb: [take, catch, mine, collect]
        instead: true
        text: You net one. It is gravel with a frosting, and you let it go.

  long-way-kettle:
    name: kettle
    aliases: [tea]
    in: long-way
    is: scenery
    description: It is the warmest thing for nine thousand kilometres.
    actions:
      - verb: [boil, use, equip, make, brew, fill, consume, drink]
        instead: true
        text: You hold the mug more than you drink it.

  long-way-beacon:
    name: beacon
    aliases: [hull, ship, blinking light]
    in: long-way
    is: scenery
    description: >-
      The survey ship Due Diligence. The Line has posted her as dangerous to approach. You could go in.
    actions:
      - verb: [hail, call, signal, wave]
        instead: true
        text: You flash your lamp. After a while a torch answers, KEEP OFF, and then, WHO IS THAT.

  green-lane-kettle:
    name: kettle
    aliases: [tea]
    in: green-lane
    is: scenery
    description: On this leg it is half boiled by the sun.
    actions:
      - verb: [boil, use, equip, make, brew, fill, consume, drink]
        instead: true
        text: You put a leaf of something in it, and feel like a person of means.

  green-lane-barge:
    name: barge
    aliases: [face, hand]
    in: green-lane
    is: scenery
    description: Three crates a day. Any more would spoil the price.
    actions:
      - verb: [wave, hail, call, signal, talk]
        instead: true
        text: The hand waves until you are out of sight. It is the event of his month.
      - verb: [board, enter, rob]
        refuse: It has no door on this side, and nothing in it.

  slag-lane-kettle:
    name: kettle
    aliases: [tea]
    in: slag-lane
    is: scenery
    description: It hums when a cinder goes by.
    actions:
      - verb: [boil, use, equip, make, brew, fill, consume, drink]
        instead: true
        text: You drink it with your eyes on the road.

  slag-lane-buoy:
    name: buoy
    aliases: [boots, boot]
    in: slag-lane
    is: scenery
    description: Thirty-one boots. It is usual to dip your lamp, and you do.
    actions:
      - verb: [take, steal]
        refuse: No hauler would eat with you again, and they are all left feet.
      - verb: [salute, pray, dip, signal]
        instead: true
        text: You dip the lamp twice. The buoy gives its number.

  ice-lane-cards:
    name: cards
    aliases: [patience]
    in: ice-lane
    is: scenery
    description: The pack is short of a seven. You found that out in the fourth month.
    actions:
      - verb: [play, deal, shuffle, use, take]
        instead: true
        text: You lay out a hand on your knee. It comes out as far as the missing seven.

  ice-lane-spoon:
    name: spoon
    in: ice-lane
    is: scenery
    description: Lost in March. It has been all round the ventilation, and looks well on it.
    actions:
      - verb: [take, catch]
        instead: true
        text: You have it for a moment. Then the vent breathes in.

  long-way-jersey:
    name: jersey
    in: long-way
    is: scenery
    description: Your other one. It is the same as the first, with the holes in different places.
    actions:
      - verb: [equip, wear, use, take]
        instead: true
        text: It goes on over the first. You can still bend your arms, a little.
