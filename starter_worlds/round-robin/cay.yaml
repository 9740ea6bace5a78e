zones:
  beach:
    name: the beach
    aliases: [shore, ashore, land]
    outdoors: true
    floor: sand
    ambience: ambience.sea
    description: >-
      White sand, too hot to stand still on. From here the brig looks like something that a child could pick
      up. A path goes in under the sea grapes, and a furrow, such as two heels would leave, runs north above
      the tide line. To the south there is smoke.
    brief: The boat, the path and a furrow in the sand.
    details:
      - The ground seems to roll under you.
      - Ghost crabs scatter and stop.
      - A voice carries from the brig, very small and clear.
    scenery:
      smoke: It comes from the turtler's hut, south along the sand.
      crabs, ghost crabs: They stop when you look, like the messes.
      sand, tide line: Nothing has touched it since Tuesday but the furrow.
      brig, ship: She sits on her own reflection with her guns plugged and her washing out.
    actions:
      - verb: [swim, wade, bathe]
        text: You go in to the knees. It is as warm as blood, and so clear that it could not have hidden Roe.
      - verb: dig
        text: >-
          You get down to wet sand and a crab. Whatever was dragged here was dragged further, to the north.
    exits:
      west: {to: spring, minutes: 5}
      north: {to: cairn-point, minutes: 5}
      south: {to: crawl, minutes: 5}

  spring:
    name: the spring
    outdoors: true
    floor: grass
    ambience: ambience.forest
    description: >-
      Water comes out from under a tamarind tree, as thick as a wrist, and fills a basin in the rock. Crews
      have been cutting their ships' names in the bark for a century.
    brief: Cold water under a tamarind.
    details:
      - A dove drinks without taking its eye off you.
      - Pods rattle overhead.
      - Your shirt begins to dry stiff.
    scenery:
      bark, names: You know what became of six of these ships. None of it was good.
      dove, doves: Grey and pink, and not afraid of anything, there being only Nan.
    actions:
      - {verb: [drink, wash, bathe], text: You had forgotten that water has no taste.}
      - {verb: [carve, cut, write], text: You begin a W. It seems like tempting something.}

  crawl:
    name: the turtle crawl
    aliases: [crawl, hut, smoke, turtler's hut]
    outdoors: true
    floor: sand
    ambience: ambience.sea
    description: >-
      A pen of stakes in the shallows, where green turtles go round and round. The hut beside it is roofed
      with the shells of the ones before. South, the beach ends in mangroves.
    brief: Turtles in a pen, and a hut of shells.
    details: [A turtle comes up and sighs., Smoke lies flat along the beach., Little fish pick at the stakes.]
    scenery:
      shells, roof: They overlap like slates.
      hut, smoke: One stool, one pot, and thirty-one years of notches that stop at about the ninth.
      notches: They go along the doorpost in fives, and stop at about the ninth year.
      fire, pot: Buttonwood, smouldering under a rack of steaks.
      smock: Cut from a topsail. It still has the reef points.
    exits: {south: {to: mangroves, minutes: 5}}

  cairn-point:
    name: Cairn Point
    aliases: [point]
    outdoors: true
    floor: gravel
    ambience: ambience.wind
    description: >-
      Coral rubble, and open sea on three sides. The top stone of the cairn is black with lamp soot. At its
      foot is a mound of sand that the land crabs will not leave alone.
    brief: The cairn, and the mound beside it.
    details:
      - The horizon is empty, and you keep looking at it.
      - A crab backs away with a thread of blue wool.
      - Spray dries on your lips.
    scenery:
      sea, horizon: North by east, if you look a little to one side of it, there is a sail.
      wool, thread: Blue, and hand knitted. Roe's wife sent him stockings.
    actions:
      - verb: dig
        when: {not: {believes: clue-wound}}
        otherwise: Let him lie.
        minutes: 15
        sound: dig
        text: >-
          Ennis Roe is a foot down in the mound, with a three-cornered hole under his ribs. You take the share
          from his waist, and cover him again.
        then: {believe: clue-wound, give: share}
      - {verb: [pray, mourn], text: You say what you can remember of it. The crabs wait until you have done.}
