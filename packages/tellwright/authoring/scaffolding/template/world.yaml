# A whole world, small enough to read. Change anything. Lines that start with # are notes.
# Indent with spaces, and put quotes around text that holds a colon.
#
#   tellwright play . --watch    plays it, and reloads each time that you save
#   tellwright world check .     finds mistakes, and a way to each ending

title: Untitled
premise: The harbour light is out, and a boat is still at sea.
opening: >-
  You reach the end of the coast road at dusk. There should be a light on the point, and there is not.
calendar: {time: "18:30"}

player:
  in: jetty
  coins: 3

# Places. The word before each colon is an id, by which the rest of the world refers to it.
zones:
  jetty:
    description: Wet planks run out over black water. An upturned dinghy lies across the end.
    outdoors: true
    ambience: ambience.harbour
    floor: wood
    scenery:  # Things to look at, under "name, other name".
      dinghy, boat: Nobody has sailed it in years. There is room to hide something under it.
    exits:  # The way back is implied.
      north: cottage
      east: {to: tower, door: tower-door}
  cottage:
    description: One room, one chair, and a stove that has been kept in for somebody.
    ambience: ambience.fire
  tower:
    description: Sixty steps end in a room made of windows. The great lamp stands cold in the middle.
    ambience: ambience.wind

things:
  tower-door:
    description: Oak, and thick with old paint.
    lock: iron-key
  iron-key:
    in: jetty
    description: It is as long as your hand.
    hidden: dinghy  # Found by searching there.
  oil-flask:
    in: cottage
    description: Nearly full.
  great-lamp:
    in: tower
    is: fixed
    description: Brass and glass, taller than you are. The reservoir is dry.
    actions:  # What happens when the player tries something.
      - verb: [light, fill]
        when: {has: oil-flask}
        otherwise: There is no oil in it.
        text: You fill the reservoir and strike the flint. The beam swings out across the water.
        then: {set: lamp-lit}  # A flag is any word of your own.
        suggest: true
      - verb: [break, kick]
        refuse: It is the only lamp on this coast.

people:
  maren:
    name: Maren
    stranger: old woman with a bandaged foot  # Until the player learns her name.
    pronouns: she
    in: cottage
    description: She has turned her chair to face the window.
    greeting: I'm Maren. My son is out there, and I can't manage the stairs. Will you light the lamp?
    topics:
      - about: [iron-key, tower-door, tower]
        say: The key is under the dinghy on the jetty.
      - about: [great-lamp, oil-flask]
        say: It will want oil. Take the flask.
      - words: [foot, bandage, hurt]  # Players ask about whatever they are shown.
        say: I missed the last stair on Sunday.
      - words: [son, boat]
        say: Davit went out for herring at noon.
        more:  # For "why?", "go on" and other follow-ups.
          - He went because the rent is due.
          - He knows the rocks by day. Nobody knows them by night.

endings:
  safe-home:
    title: Safe Home
    won: true
    when: {flag: lamp-lit}
    text: Far out, a small sail turns toward the light.
