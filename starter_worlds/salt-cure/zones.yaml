# In a dark zone, `description` and `scenery` need a lamp, and the `listen` action needs it out.
# `details` are sounds and touches, so that they are true either way.
zones:
  shaft-foot:
    name: the shaft foot
    aliases: [shaft, landing]
    light: dim
    room: cave
    ambience: ambience.cave
    brief: The cage, and a grey coin of sky.
    description: >-
      A chain goes up into a darkness with one grey point in it, which is the sky. Everything that has stood here long,
      the bench, the rails, a dropped glove, has grown a white fur of salt. A painted board gives the rules.
    details:
      - The chain ticks as it cools.
      - One drop of real rain arrives, after a long fall, and taps on the roof of the cage.
      - Your lips have begun to taste of the place.
    scenery:
      painted board, board, rules: >-
        Patients will not ask the date. Lamps are put out for Rounds. When the Doctor speaks to you, answer.
      rails: They run out of the gallery and stop at the cage, as white as two ropes of dough.
      rock, walls, wall: Grey, and faintly clear, like dirty ice. It ticks about once a breath.
      sky, point, shaft: You can cover it with a grain of salt held at arm's length.
    exits: {east: gallery, north: stable}
    actions:
      - verb: [shout, sing, call]
        text: It goes up the shaft and does not come back. Osip shakes his head. It is saving that for later.
  stable:
    name: the stable
    light: dim
    floor: dirt
    room: small
    ambience: ambience.cellar
    brief: Straw, and the pony facing the wall.
    description: >-
      The one place below that smells alive. A pit pony stands in the straw with her head in the corner, and somebody has
      tied up her ears in flannel. Her harness bells have been stuffed with wax.
    details: [The pony breathes out slowly., Straw rustles and settles., A hoof scrapes once and is still.]
    scenery:
      harness, collar, traces: Oiled every week, for a pony who has not worked in nine years.
    exits: {north: whim-house}
  gallery:
    name: the long gallery
    aliases: [gallery, tunnel]
    light: dark
    room: cave
    floor: gravel
    ambience: ambience.cave
    brief: The long rope, and the walls glittering away.
    description: >-
      The flame goes into the walls and is handed back from a great way in. The gallery is straight, and perfectly empty,
      with nowhere in it that a child could hide. A rope runs along one side for those who walk it without a light.
    details:
      - Your footsteps stop, and then your footsteps stop.
      - The rock ticks, like a stove going cold.
      - Something like a held breath moves along the roof.
    scenery:
      rope, handrail: Polished by hands. There is a knot at every tenth pace, and a hair ribbon tied to one of them.
      walls, wall, salt, roof: Grey glass, yards deep. Your lamp seems to be carried along inside it by somebody else.
      flame, light: It is the only thing here that is not sure of itself.
    actions:
      - verb: listen
        when: &unlit {not: {lit: lantern}}
        text: >-
          She says it again, at your shoulder. "Don't light it. I look so dreadful." It is just what she said when you
          visited at Christmas, with the same small cough after light.
      - &answer
        verb: [answer, shout, sing]
        when: *unlit
        otherwise: With the lamp burning there is nobody to answer.
        text: You speak into the dark, and it is listened to as nothing you have said has ever been.
        then: {count: answered}
      - verb: [call, hum, whistle]
        when: {lit: lantern}
        text: It goes away down the gallery, and is kept. Nothing will come while the lamp is lit.
    exits: {east: {to: day-room, minutes: 4}, south: box-room, north: pump-room}
  box-room:
    name: the box room
    aliases: [luggage room]
    light: dark
    room: small
    ambience: ambience.cellar
    brief: Trunks, in two stacks.
    description: >-
      The patients' trunks are stacked to the roof. Nine have been set apart and chalked CURED, and on each stands a pair
      of outdoor boots. The nearest is the green one that you corded yourself.
    details:
      - A strap creaks.
      - "There is a smell of camphor, and of other people's summers."
      - Salt sifts down with a sound like a long hush.
    scenery:
      stacks, roof, labels, camphor: Lemberg, Trieste, Odessa. Every label has a return half.
    actions:
      - verb: listen
        when: *unlit
        text: "Forty people arrive, one after another, and each says that it is only until the spring."
      - *answer

  day-room:
    name: the day room
    aliases: [salon, dayroom]
    light: dim
    room: hall
    floor: carpet
    ambience: ambience.hall
    brief: Basket chairs, facing painted windows.
    description: >-
      A drawing room has been quarried here, cornice and all, with three windows painted on the rock and a view of Lake
      Como in each. Basket chairs face the view. A single shaded candle shows a clock with no hour hand.
    details:
      - Wicker creaks.
      - "Somebody coughs, and the cough is passed politely round the room."
      - A card is laid down with a click.
    scenery:
      cards, patience, card table: The pips have been pricked with a pin. She cheats by touch as well.
      numbers, column, pencil: Everybody here has one thing to hold.
      cornice: Egg and dart, cut in salt. The eggs have run.
      basket chairs, chairs, chair: Twenty, each with the shape of somebody in it.
    exits: {north: ward, south: kitchen, east: passage, northeast: chapel}
  ward:
    name: the ward
    aliases: [dormitory, beds]
    light: dark
    room: hall
    ambience: ambience.room
    brief: Two rows of beds, and the aisle kept clear.
    description: >-
      Forty iron beds, nine of them stripped. The aisle between is kept clear for the Doctor, and a chair is set for him
      at each pillow. Over the door hangs the bell that is rung for Rounds.
    details:
      - "Thirty people breathe, each with a different catch."
      - A bedspring rings faintly.
      - A spoon clinks in a glass.
    scenery:
      chairs, chair, aisle: There is an even bloom of salt on every seat.
      blanket, tent, shirt, jacket: What each of them owns would go in a hat.
      iron beds, bed, beds, pillow, stripped beds: >-
        Thirty made and nine stripped, and one spare. The fourth on the left was Ilka's.
    actions:
      - verb: recite
        when: [{flag: rounds}, *unlit, {believes: last-words}, {not: {flag: released}}]
        otherwise: >-
          It must be asked at Rounds, in the ward, with your lantern out, by someone who knows what the answer will be.
        then: {set: released}
      - {verb: ring, sound: bell.small, text: You find the bell by touch., then: {set: rounds}}
      - verb: listen
        when: [{flag: rounds}, *unlit]
        text: >-
          The voice goes from bed to bed, warm and tired. Between the beds it makes no sound at all, and takes no time.
      - verb: answer
        when: [{flag: rounds}, *unlit]
        text: "You say that you are quite well. \"Again,\" says the Doctor, \"a little louder.\""
        then: {count: answered}
    exits: {west: cell}
  cell:
    name: the Sister's cell
    aliases: [cell, linen room]
    light: dim
    room: small
    ambience: ambience.room
    brief: A plank bed among the linen.
    description: >-
      A plank bed among shelves of linen. On the wall are nine paper flowers, one for each cure. The pillow has been
      slept on so little that it still has its creases, and it does not lie flat.
    details:
      - A rosary clicks against the bed frame.
      - The starched sheets tick as they dry.
      - The ward's breathing comes through the wall.
    scenery:
      pillow, plank bed, bed, rosary: There is something hard beneath it, if you cared to search.
      burial service, page, prayer book: It is open at the part about the trumpet.
      linen, shelves, sheets, wall: >-
        Sheets for forty, and shrouds for forty. The shrouds have been moved to the top shelf, with some pride.
  kitchen:
    name: the kitchen
    room: room
    ambience: ambience.fire
    brief: The range, and more candles than are allowed.
    description: >-
      After so much dusk it is like being shouted at. The cook keeps eleven candles burning and a range roaring, and has
      never put out any of them for anybody. Loaves stand in rows. In the floor is the mouth of an old salt chute.
    details: [A pot lid chatters., Fat spits on the range., The candles all lean toward the chute and recover.]
    scenery:
      loaves, rows: Thirty for the ward, and nine set apart under a cloth.
      water butt, butt, kettle, pot lid: >-
        The butt is dry. It used to be filled from the pump room, by people who did not mind the dark.
      range, pot, fire: Red hot, and roaring like a weir. It is the first honest noise since the shaft.
  chapel:
    name: the chapel
    light: dim
    room: hall
    ambience: ambience.chapel
    brief: Salt saints, losing their faces.
    description: >-
      The miners carved it, altar, saints and chandelier, and the breath of the congregation has been melting it ever
      since. Saint Kinga has no face left. Along the wall runs a much older carving, of men with their fingers to their lips.
    details:
      - A drop falls from the chandelier and rings.
      - An amen seems to be still going on somewhere.
      - The sanctuary lamp flutters.
    scenery:
      carving, men, wall, frieze: They are walling up a passage. Each has a lamp, and a stone in his mouth.
      saints, saint kinga: Smooth as sucked sweets.
      altar: One block, with a cloth carved on it. The hem has been kissed away.
      chandelier: Two hundred drops of clear salt, each with a real one hanging from it.
      lamp, sanctuary lamp: Father Kolb fills it before he eats.
    actions: {verb: pray, text: "You do it silently, and are steadier.", then: {heal: 2}, minutes: 10}
  passage:
    name: the Doctor's passage
    aliases: [passage, corridor]
    light: dark
    room: small
    floor: sand
    ambience: ambience.cave
    brief: Trays, outside a door.
    description: >-
      Salt falls here as fine as flour, and lies on the floor, where it would be worth searching for tracks. Outside the
      study door is a row of supper trays. The furthest are only white shapes.
    details:
      - The salt squeaks underfoot.
      - "Behind the door a page turns, and turns, and turns."
      - A draught sighs from the south.
    scenery:
      floor, tracks, salt, footprints: >-
        One large pair of feet brings the trays, and goes away again. The rest is under months of fall.
    actions:
      - verb: listen
        when: *unlit
        text: "A pen scratches behind the door. It is the same line each time, with the same blot."
      - *answer
    exits: {east: {to: study, door: study-door}, south: dome}
  study:
    name: the study
    aliases: [doctor's study]
    light: dark
    room: small
    floor: carpet
    ambience: ambience.study
    brief: The desk, and the man at it.
    description: >-
      He is at his desk, with his cheek on his arm. The salt has kept him, and then gone on keeping him, so that he
      sparkles. Somebody tucked a shawl round him at the last, and you know the shawl.
    details:
      - The chair creaks under no change of weight.
      - The air is dry enough to hurt.
      - Paper rustles as you breathe.
    scenery:
      desk, chair, pen, paper: >-
        The ink dried in the pen. There is no lamp oil left in the room, and every candle is burnt to the socket.
      candles, sockets, shelves, books: He read until the last of the light, and it was a railway guide.
    actions:
      - verb: listen
        when: *unlit
        text: "\"Come in, come in,\" says the Doctor, from the ceiling. \"And how are we?\""
      - *answer
  dome:
    name: the dome
    aliases: [whispering dome]
    light: dark
    room: cave
    ambience: ambience.cave
    brief: No walls, as far as the lamp can tell.
    description: >-
      The lamp finds no walls and no roof. There is a railing, and a placard from the days when visitors were brought to
      hear the echo. With the light burning it is the only place you have ever been that has none whatever.
    details:
      - Your pulse knocks in your ears.
      - "A drip falls, a long way off, and is not repeated."
      - The silence has the feel of someone waiting for you to leave.
    scenery:
      placard, sign: >-
        THE CELEBRATED ECHO REPEATS ELEVEN SYLLABLES. Eleven has been altered to thirty, and then to a dash. Visitors
        will kindly put out their lamps and listen.
      roof, walls: There must be some.
    actions:
      - verb: listen
        when: *unlit
        once: true
        suggest: true
        text: >-
          After a time it forgets you. "And how are we," it says, high up, and again lower, and then as Ilka, and then as a
          child. Then comes the scrape of a boot, eleven times, until it is exactly yours.
        sound: far.voice
        then: {believe: practising}
      - *answer
      - {verb: clap, text: "One clap, and nothing comes back. It has plenty of those."}
    exits: {down: stair}
  stair:
    name: the wet stair
    aliases: [stair, stairs, steps]
    light: dark
    room: cave
    ambience: ambience.sewer
    brief: Ninety steps, and the gate.
    description: >-
      Ninety steps go down to an iron gate, hung on this side with holy medals. Whatever is beyond it draws back from
      your lamp, as anything would that had been months without one. A spoon has been worn to a stub on the hinge.
    details: [Brine trickles down the steps., The medals chink together., Below you something says sss and stops.]
    scenery:
      steps, brine: Ninety, hollowed and running wet. Nine pairs of slippers have been down them, and none up.
      hinge: Somebody has scraped a groove in it as deep as a fingernail. It is eight months' work.
    actions:
      - verb: listen
        when: *unlit
        once: true
        suggest: true
        text: >-
          They creep back to the bars, and whisper, all together, so that there are no words. It is very horrible. Then one
          of them coughs, and another pats it on the back.
        then: {believe: they-cough}
      - *answer
    exits:
      down:
        to: lake
        door: gate
        when: {flag: gate-thawed}
        otherwise: >-
          The hinges are solid with salt, and no child could get through the gap. Hot sweet water would melt them. The
          cook has a kettle.

  lake:
    name: the lake
    aliases: [shore]
    light: dark
    room: cave
    floor: gravel
    ambience: ambience.cave
    brief: Brine, too heavy to ripple.
    description: >-
      Brine so heavy that it does not ripple. Nothing can sink in it, and so the miners who drowned here are still on the
      surface, far out, like a few white logs. They have never troubled anyone. Bare footprints lead east.
    details:
      - The shore crackles as it dries.
      - A slipper slaps softly and is hushed.
      - From the south comes a murmur like a full theatre.
    scenery:
      brine, water, surface: It would hold you up for ever.
      miners, logs: Quite quiet.
      footprints, prints, slipper: Nine sizes. They keep well away from the south.
    actions:
      - verb: listen
        when: *unlit
        text: >-
          "This way," say nine clear voices, to the south. To the east somebody whispers, "It can't whisper. Come to the
          whisper."
      - {verb: swim, text: "The lake refuses you, and you climb out stiff with salt."}
      - *answer
    exits:
      east: refuge
      south: throat
      up:
        to: stair
        door: gate
        when: {flag: gate-thawed}
        otherwise: The hinges are solid with salt. They must be melted from the other side.
  refuge:
    name: the old magazine
    aliases: [magazine, refuge, camp]
    light: dim
    room: small
    ambience: ambience.cellar
    brief: Nine nightshirts under a thread of light.
    description: >-
      A thread of kitchen light comes down the chute, and nine people in nightshirts take turns to sit in it. They have
      made beds of powder kegs. The date is scratched on the wall, and it is correct.
    details:
      - A whisper goes round and comes back.
      - "Far overhead, a pot lid chatters."
      - Someone coughs without any voice in it.
    scenery:
      beds, kegs, nightshirts, people: The beds are made every morning. They are strict about it.
      date, wall, thread, light: They count the loaves.
  throat:
    name: the throat
    aliases: [crack]
    light: dark
    room: cave
    ambience: [ambience.cave, ambience.wind]
    brief: The broken wall, and the folds beyond it.
    description: >-
      An old wall has been broken through, to improve the ventilation. Beyond it the passage narrows between two wet folds
      of rock, which are still trembling. There is nothing here. You have never been so sure of anything.
    details: [The air goes in for a long time., "The air comes out, and hums.", Your teeth buzz.]
    scenery:
      old wall, wall, stones: The Doctor's initials are on the surveyor's mark.
      folds, rock, passage: Only salt, worn by the draught into a shape that you have seen in a book on singing.
    actions:
      - verb: listen
        when: *unlit
        once: true
        suggest: true
        text: >-
          Everything ever said below is going on here at once. Near the bottom you find Ilka, asking, "What shall I tell
          them?" The Doctor draws breath. And it stops, and goes back, like a tongue avoiding a tooth.
        then: [{believe: kept-back}, {harm: 1}]
      - *answer
