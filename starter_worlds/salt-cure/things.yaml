things:
  letter:
    name: Ilka's last letter
    aliases: [letter]
    in: player
    is: paper
    description: Pencil, dated the ninth of February. You have it by heart, and can read it in any light or none.
    text: |-
      Come and fetch me, and bring a lantern. With it lit you will see what is here. With it out, stand still and listen, and you will hear what is here. I am afraid you will need both.
      If I speak to you in the dark, do not answer. I have answered twice.
  lantern:
    name: lantern
    aliases: [lamp, my lantern]
    in: player
    lit: false
    is: metal
    description: Tin and horn, with a slide. You can light it, or put it out, with one thumb.
    actions:
      - verb: shutter
        when:
          - {lit: lantern}
          - any:
              - {all: [{at: dome}, {not: {believes: practising}}]}
              - {all: [{at: stair}, {not: {believes: they-cough}}]}
              - {all: [{at: pump-room}, {not: {flag: drip-heard}}]}
              - {all: [{at: crossing}, {not: {flag: way-heard}}]}
              - {all: [{at: dome}, {flag: box-mended}, {not: {flag: lured}}]}
              - {all: [{at: ward}, {flag: rounds}, {not: {flag: released}}]}
        suggest: true
        text: The dark comes up to your face.
        sound: light.off
        then: {snuff: lantern}
  fork:
    name: tuning fork
    aliases: [fork]
    in: player
    is: metal
    description: A, at Vienna pitch. You strike it when you need something to be true.
    actions:
      - verb: [ring, strike, knock, use]
        when: [{at: crossing}, {not: {lit: lantern}}, {not: {flag: way-heard}}]
        suggest: true
        sound: bell.small
        text: >-
          The note goes into all seven mouths, and six of them sing it back, eager and a shade flat. The seventh, low on
          the west, swallows it. Nothing lives in that one. You put your hand on its edge and keep it there.
        then: {set: way-heard}
      - verb: [ring, strike, knock]
        when: {not: {lit: lantern}}
        text: The note dies. Then it comes again out of the dark, a shade flat, and slides up until it is right.
        sound: bell.small
      - {verb: [ring, strike, knock], text: One clean note and no more., sound: bell.small}
  wires:
    name: voicing wires
    aliases: [wires, picks]
    is: [metal, lockpick]
    description: A lock is only a small and stupid organ.
  wrench: {name: bell wrench, aliases: [wrench], is: [metal, lever], weapon: 2, description: Two feet of iron.}
  question:
    name: Ilka's question
    aliases: [question, words]
    description: What shall I tell them? You have it exactly, with her drop on the last word. You could recite it.
    actions:
      verb: [recite, speak, repeat]
      when: [{at: ward}, {flag: rounds}, {not: {lit: lantern}}, {not: {flag: released}}]
      otherwise: >-
        Not yet. It must be asked in the ward, at Rounds, with your lantern out. The ward bell will bring Rounds on.
      suggest: true
      then: {set: released}

  cage:
    name: cage's cord
    aliases: [cage, lift, signal, cord]
    in: shaft-foot
    is: [scenery, metal]
    description:
      - The cage holds six. Pull the cord and it will take you up, and it will not be sent down for you again.
      - text: The chain hangs slack. There is no engine on the other end of it now.
        when: [{flag: engine-drawn}, {not: {flag: cage-ready}}]
    actions:
      - verb: [pull, ring, ride, climb]
        when: [{flag: ilka-found}, {flag: released}, {flag: cage-ready}]
        sound: chains
        suggest: true
        text: Osip counts thirty-nine, and counts again. Then he clicks his tongue, and the whim begins to groan.
        then: [{set: all-went-up}, {set: went-up}]
      - verb: [pull, ring, ride, climb]
        when: [{flag: cord-touched}, {not: {flag: engine-drawn}}]
        sound: chains
        text: Far up, a bell answers.
        then: {set: went-early}
      - verb: [pull, ring, ride, climb]
        when: [{flag: cage-ready}, {any: [{flag: released}, {flag: ilka-found}]}]
        suggest: true
        text: Osip clicks his tongue, and behind the stable the whim begins to groan.
        sound: chains
        then: {set: went-up}
      - verb: [pull, ring, ride, climb]
        when: {not: {flag: engine-drawn}}
        otherwise: >-
          Far up, a bell rings in an empty engine house. Only the pony can wind the cage now, and Osip will not ask it
          of her for you alone.
        text: Your hand is on the cord. Pull it again, and you go up for good, with whoever is beside you.
        then: {set: cord-touched}
  tube:
    name: speaking tube
    aliases: [tube]
    in: shaft-foot
    is: scenery
    description: A brass mouth. The Salt Office speaks down it, and keeps a cork in the other end.
    actions:
      - verb: [talk, shout, use, blow, knock, answer]
        when: [{flag: engine-drawn}, {not: {flag: top-warned}}]
        text: >-
          A cork is drawn, far up. "The workings are unoccupied," says a clerk. "Any person maintaining otherwise will
          read out the register of inmates, in full." The cork goes back.
        instead: true
      - verb: [talk, shout, use, blow, knock, answer]
        text: You call up it. After some time a clerk's voice says that the Office is closed to the public.
        instead: true
      - {verb: listen, text: "Rain, and a pen, and somebody eating an apple. You could listen for ever."}
  trunk:
    name: green trunk
    aliases: [trunk, trunks, strap, cord, ilka's trunk]
    in: box-room
    is: scenery
    description: Your own knot. Whoever sent her home did not think that she would need her clothes.
    actions: {verb: [open, search], instead: true, text: "Her travelling dress, her winter coat and her return ticket."}
  passports:
    name: bundle of passports
    aliases: [passports, passport]
    in: box-room
    is: paper
    description: Tied with bandage, on top of the green trunk.
    text: >-
      Nine passports, without which nobody could get as far as the next village. The third is Ilka's. None has been
      stamped.
    actions: {verb: read, then: {learn: discharges}}
  piano:
    name: cottage piano
    aliases: [piano, keys, strings]
    in: day-room
    is: [scenery, wood]
    description: It came down in pieces. Ilka's Schubert is still on the desk, and every string is rusted flat.
    actions:
      - verb: [tune, fix]
        once: true
        minutes: 30
        text: "You get two octaves true. One by one the basket chairs turn away from Como."
        then: [{set: tuned}, {heal: 2}]
      - {verb: play, text: You play eight bars. The ninth comes softly from the passage.}
  night-lamp:
    name: night lamp
    aliases: [night light]
    in: ward
    lit: true
    is: scenery
    description: A wick in a saucer. The Sister takes it away for Rounds.
  ward-bell:
    name: ward bell
    aliases: [bell]
    in: ward
    is: [fixed, metal]
    description: Ring it at any hour and the Doctor comes. He is wonderful in that way.
    actions:
      - verb: [ring, pull]
        when: [{believes: last-words}, {not: {flag: released}}]
        suggest: true
        sound: bell.small
        then: {set: rounds}
      - {verb: [ring, pull], sound: bell.small, then: {set: rounds}}
  shorthand:
    name: shorthand book
    aliases: [shorthand, notebook, transcript]
    in: zeisl
    is: paper
    description: Written in the dark, very straight.
    text: >-
      Every word of Rounds for two years, each sentence numbered when it first occurs. The numbers climb to 1,406 on the
      eighth of February. From there to last night there are only old numbers.
  gate-key:
    name: gate key
    aliases: [iron key]
    in: cell
    is: metal
    hidden: {behind: pillow, found: "Under the pillow is an iron key, wrapped in a page of the burial service."}
    description: Wet, however often it is dried.
  gate:
    name: iron gate
    aliases: [gate, bars]
    is: metal
    lock: {key: gate-key, difficulty: null}
    description:
      - The cured are told to go through it and wait for the Doctor. It is locked behind them against the Whisperers.
      - text: >-
          The Sister has blessed the hinges with brine so often that they are two white fists. Hot sweet water would
          melt them, and the cook has a kettle.
        when: {not: {flag: gate-thawed}}
    actions:
      - verb: [knock, shake, rattle]
        text: The medals chink. On the other side, after a moment, somebody knocks back, politely.
  study-key: {name: study key, aliases: [brass key], in: gavril, is: metal, description: Warm from being held.}
  study-door:
    name: study door
    is: wood
    lock: {key: study-key, difficulty: 0}
    description: A card says that the Doctor is not to be disturbed. The orderly has the key.
    actions: {verb: knock, text: "\"Presently,\" says a tired voice, or said.", sound: door.knock}
  body:
    name: body
    aliases: [corpse, man, doctor's body]
    in: study
    is: scenery
    description: >-
      A small man, who had the disease himself. His mouth is open, and it is the one place where no salt has grown.
    actions:
      - verb: search
        text: A watch with both its hands, and a handkerchief that he would not have wanted seen.
        instead: true
      - {verb: [touch, shake, wake, talk], text: "He rings faintly, like a good glass.", instead: true}
      - verb: [close, cover, bury, lift, carry]
        refuse: He and the chair and the desk are all one piece now. He has been better buried than most.
  spectacles:
    name: pair of spectacles
    aliases: [spectacles, glasses]
    in: study
    is: glass
    description: Everyone in the ward would know them.
    text: >-
      The rim is engraved TO DR REUSS FROM HIS GRATEFUL PATIENTS. You have to break them out of the salt of his face.
  casebook:
    name: casebook
    aliases: [journal, diary, case book]
    in: study
    is: paper
    description: Open under his hand.
    text: >-
      Feb. 8. Nobody has improved. Nobody was ever going to. Last night I heard myself in the ward while I lay here, and I
      was so much more comforting than I am. I shall send them all up, if I can make myself heard. Miss Varady is sitting
      with me.
  napkin:
    name: folded napkin
    aliases: [napkin]
    in: paraska
    is: cloth
    description: >-
      It came up the chute in the empty basket, folded into a bishop's mitre. You know one person who does that. There
      are pin pricks along the hem, which could be read.
    text: >-
      It is folded into a bishop's mitre, as your mother taught you both. Pricked along the hem with a pin is the word
      PLEASE.
  bread:
    name: loaf
    aliases: [bread]
    in: paraska
    price: 1
    stock: 5
    description: Unsalted.
    consume: {heal: 2, text: It tastes of fields.}
  brandy:
    name: glass of plum brandy
    aliases: [brandy, drink]
    in: paraska
    price: 2
    stock: 3
    description: For the puddings.
    consume: {heal: 4, drink: true, text: Your hands come back to you.}
  chute:
    name: salt chute
    aliases: [chute, basket, rope, mouth]
    in: kitchen
    is: scenery
    description: >-
      A basket hangs in it on a rope. It is just wider than your shoulders, and you could climb down if you knew that it
      was not the dead who were waiting.
    actions:
      - verb: [climb, crawl, jump]
        when: {believes: they-live}
        otherwise: Something is whispering at the bottom. Until you know what, your legs will not do it.
        text: The salt takes the skin off both elbows.
        sound: climb
        then: [{harm: 2}, {move: {what: player, to: refuge}}]
      - verb: [shout, talk]
        instead: true
        text: The whispering stops. Then, very faintly, something tugs the rope twice.
      - {verb: listen, text: "Whispers, a long way down, taking turns. It sounds like a committee."}
      - {verb: pull, text: "The basket comes up empty, and swept clean of crumbs."}
  basket-rope:
    name: basket rope
    aliases: [rope, chute, basket]
    in: refuge
    is: scenery
    description: It goes up to the kitchen. None of them has the breath to climb it, but you have.
    actions:
      verb: climb
      suggest: true
      sound: climb
      text: You come up among the loaves.
      then: {move: {what: player, to: kitchen}}
  shawl:
    name: shawl
    in: study
    is: cloth
    wear: shoulders
    description: Your mother's, and then Ilka's. It crackles, and keeps the shape of his shoulders.
  pebble:
    name: river pebble
    aliases: [pebble]
    description: It tastes of daylight. With this in your cheek you would have to think before you spoke.
    actions:
      - verb: [use, consume, suck]
        text: You tuck it in your cheek, and feel less inclined to reply to things.
        then: {heal: 1}
        instead: true
