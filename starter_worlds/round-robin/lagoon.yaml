# The south end of the cay, where the clapper, the powder and the second channel are.
zones:
  mangroves:
    name: the mangroves
    aliases: [swamp]
    outdoors: true
    floor: water
    light: dim
    ambience: ambience.marsh
    description: >-
      Roots stand in black water like the legs of a crowd. Somebody has blazed a way south with a cutlass, and
      fallen down twice. A keel has been dragged through here, heavy, more than once.
    brief: Roots, blazes and mosquitoes.
    details: [The mosquitoes find you., Oysters click on the roots., A heron leaves without hurrying.]
    scenery:
      roots, water, mosquitoes: Everything here is either biting or being bitten.
      blazes, keel, mud, marks: >-
        The cuts are at the height of a big man's shoulder. There is spilt powder in the mud.
      heron: It has moved ten feet and resumed.
      oysters: They grow on the roots, so that here it is true that they grow on trees.
    exits: {south: {to: wreck, minutes: 5}}

  wreck:
    name: the wreck
    aliases: [wreck of the Constancia, Constancia]
    outdoors: true
    floor: sand
    ambience: ambience.sea
    description: >-
      The ribs of a Spanish wine ship stand out of the sand. Under a tarpaulin inside them are twenty kegs
      with the brig's mark on them. A very small Union flag flies from an oar. To the west, the scrub comes
      down to the lagoon.
    brief: Ribs, kegs and a small flag.
    details: [Sand hisses through the ribs., The flag wraps itself round the oar., Somebody's stomach growls.]
    scenery:
      ribs, timbers, sand, scrub, lagoon: >-
        She was the Constancia. She was looking for the back door too, and missed it by forty yards.
      flag, oar, tarpaulin: It has been made shipshape by somebody with a great deal of time.
      dirk: Eight inches long, with A PRESENT FROM LUDLOW on the blade.
    exits:
      west:
        to: gut
        minutes: 5
        when: {flag: gut-known}
        otherwise: >-
          It is all one wall of scrub and surf. If there is a way, the old woman at the turtle crawl knows it.

  gut:
    name: the Gut
    aliases: [turtle gut, gut]
    outdoors: true
    floor: water
    ambience: ambience.sea
    description: >-
      With the split palm over the wreck's sternpost, the reef comes apart. A lane of darker water runs out
      through the surf, with an elbow in it. Turtles are using it in both directions. The frigate cannot be
      seen from here, nor this from her.
    brief: A dark lane through the surf.
    details:
      - A turtle goes out to sea like a man going to work.
      - The surf falls on both hands.
      - The current plucks at your knees.
    scenery:
      split palm, palm, sternpost: Keep the one over the other, and do not look at anything else.
      turtles, surf, reef, coral: They know to the inch. But they draw less than a brig.
    actions:
      verb: [measure, swim, wade, plumb, sound]
      when: [{has: lead}, {not: {flag: sounded}}]
      otherwise: >-
        It must be sounded once, with the lead line from the forecastle. The messes will want it in feet.
      minutes: 30
      sound: splash
      text: >-
        You wade and swim it from end to end, heaving the lead. At the elbow there is thirteen feet, over
        sand. She will go through on the flood with two feet to spare.
      then: {set: sounded}

  spent:
    is: offstage

things:
  lane:
    name: lane of dark water
    aliases: [lane, channel, water, elbow, depth, passage]
    in: gut
    is: scenery
    description: It looks deep enough. So did the place where the Constancia is. It wants sounding.
    actions:
      verb: [sound, measure, swim, check]
      instead: true
      when: [{has: lead}, {not: {flag: sounded}}]
      otherwise: >-
        It must be sounded once, with the lead line from the forecastle. The messes will want it in feet.
      minutes: 30
      sound: splash
      text: >-
        You wade and swim it from end to end, heaving the lead. At the elbow there is thirteen feet, over
        sand. She will go through on the flood with two feet to spare.
      then: {set: sounded}

  kegs:
    aliases: [keg, powder, gunpowder]
    number: many
    in: wreck
    is: scenery
    description: The brig's own powder, dry and whole. Griet would give a good deal to hear of it.
    actions:
      - verb: [take, search, open]
        instead: true
        text: It is all powder, and a boat's work to shift. Tell the gunner.
      - {verb: [burn, light], instead: true, text: "You will want it tomorrow, and the boy is sitting on it."}

events:
  lacey-pays:
    when: [{flag: lacey-fed}, {flag: pinto-owned}, {with: lacey}, {not: {flag: clapper-got}}]
    then:
      - say:
          who: lacey
          text: >-
            I'm ordered to guard the powder. Nobody said a word about this. Take it. And I say, don't be one
            of the twelve. I copied the order. They're only to be hanged last.
      - {give: clapper, set: clapper-got, believe: no-twelve}
