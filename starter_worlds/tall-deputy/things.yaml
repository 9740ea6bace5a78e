things:
  warrant:
    in: player
    is: paper
    description: It is good when shown to the man named.
    text: >-
      To Lou Petrasek, special deputy. Bring in the body of Ansel Voight, living if convenient. Mileage at one
      bit.

  pistol:
    name: county pistol
    aliases: [gun, revolver]
    in: player
    equipped: true
    is: metal
    weapon: {damage: 2, kind: gun}
    description: Issued for mad dogs. It throws a yard to the left.

  prints:
    name: boot prints
    aliases: [prints, tracks, footprints]
    number: many
    in: front-street
    is: scenery
    description: Your own boots, down to the split in the left heel, and half again as long.
    actions:
      - {verb: [follow, track], instead: true, text: They go east along the wire road. It is an hour's ride.}
      - verb: [measure, compare, stand]
        instead: true
        text: You stand in one. There is room in front of your toes for a sleeping cat.

  mule:
    aliases: [quorum, saddle, horse]
    in: front-street
    is: scenery
    description: County property, name of Quorum. She goes where you go, at her own rate.
    actions:
      - {verb: [talk, greet], instead: true, text: "She has heard it all, and believes whatever is in print."}
      - verb: [search, open]
        instead: true
        text: The saddlebag holds forty brass dog tags and a mitten with a bite out of it.
      - verb: [pat, stroke, touch, feed]
        instead: true
        text: She smells your sleeve for some time, making sure which one you are.
      - {verb: [ride, mount], instead: true, text: She is ready when you are. The wire road is east.}
      - verb: [get, climb, board, sit, untie, lead]
        instead: true
        text: She is ready when you are. The wire road is east.
      - verb: water
        instead: true
        text: She drinks, and looks at you over the bucket as if you had been shorter than promised.

  street-doors:
    name: doors
    aliases: [door, houses]
    number: many
    in: front-street
    is: scenery
    description: All shut. Behind the nearest, somebody is holding their breath.
    actions:
      verb: [knock, open]
      instead: true
      text: A voice says that nobody is in, and that they have always paid on the dog.

  iron-poles:
    name: poles
    aliases: [pole]
    number: many
    in: wire-road
    is: scenery
    description: Iron, on this stretch. There is nothing to climb by.
    actions:
      verb: climb
      instead: true
      text: You get a yard up the hot iron and come down again. The wire hangs lower in the arroyo.

  ashes:
    aliases: [fire, campfire]
    number: many
    in: arroyo
    is: scenery
    description: He laid out two cups.
    actions:
      verb: [search, poke, sift]
      instead: true
      text: Cold since Monday. Two cups were set down here, and one was poured out untasted.

  post:
    name: measuring post
    in: coffin-shop
    is: fixed
    description: >-
      Anyone who stands against it gets a ticket from Mr Szabo, who has never been out by a quarter inch.
    actions:
      verb: [use, stand, measure, lean]
      once: true
      suggest: true
      sound: write
      text: >-
        Szabo lowers the slide a long way, until it finds your hair. He looks at it twice, and writes you a
        ticket.
      then: {give: ticket}
    aliases: [notches, slide]

  ticket:
    name: undertaker's ticket
    aliases: [measurement, height]
    is: paper
    description: Black-edged.
    text: L. Petrasek. Five feet four inches. Narrow. Sworn to, I. Szabo.
    actions:
      - verb: [print, publish]
        instead: true
        text: Loomis reads it, groans, and reaches for his apron.
        when: [{with: loomis}, {not: {flag: doubt-tall}}]
        then: {set: doubt-tall}

  spike:
    name: message spike
    aliases: [forms, drafts, spike, messages]
    in: wire-office
    is: fixed
    description: Voight's last forms are still on it.
    text: >-
      In April, to Judge Harbin, BEG YOU LIFT QUARANTINE ONE HOUR MY WIFE IS ALONE. The answer, DENIED. Then
      forty drafts, never sent, all beginning INEZ VOIGHT IS.
    actions:
      - {verb: read, once: true, suggest: true, then: {learn: inez}}
      - verb: search
        instead: true
        text: Under the day's traffic are some forms in Voight's own hand. They would bear reading.
      - {verb: [take, steal], refuse: Birdie puts her hand over it. You may read them where they are.}

  headstone:
    aliases: [stone, gravestone, inez's grave, mrs voight's grave, date, hollow]
    in: camposanto
    is: fixed
    description: Someone has been at the second date with a chisel.
    text: INEZ ARCHULETA DE VOIGHT, 1852 to, and then a fresh white hollow.
    actions: {verb: read, once: true, suggest: true, then: {believe: clue-chisel}}

  bottle:
    name: green bottle
    in: plaza
    is: scenery
    description: It is ten paces off. A person who never missed could hardly help hitting it.
    actions:
      - verb: [shoot, attack, fire, aim, miss, break]
        instead: true
        when: [{has: pistol}, {not: {flag: doubt-aim}}]
        otherwise: There is nothing to be proved by it, or nothing to prove it with.
        suggest: true
        sound: shot.gun
        text: >-
          You take careful aim and fire six times. You hit the fountain, a cottonwood and, some way off, a
          bell. The bottle stands there. Behind a shutter a child begins to laugh.
        then: {set: doubt-aim}
      - {verb: [take, consume], refuse: "It is empty, and it was put there to be missed."}

  low-wire:
    name: low wire
    aliases: [wire, line]
    in: arroyo
    is: scenery
    description:
      - {text: "Number eight iron, trembling with talk. It could be cut.", when: {not: {flag: wire-cut}}}
      - text: Both ends lie in the sand and go on twitching.
        when: [{flag: wire-cut}, {not: {flag: reported}}]
      - {text: "Isom Pike has been by, and made a lovely splice.", when: [{flag: wire-cut}, {flag: reported}]}
    actions:
      - verb: [cut, snip, break, pull, shoot, attack]
        instead: true
        text: You have been in there. You could as soon cut a road.
        when: {flag: reported}
      - verb: [cut, snip, break]
        with: nippers
        instead: true
        when: {not: {flag: wire-cut}}
        suggest: true
        sound: break.metal
        text: It parts with a sound like the first half of your name.
        then: {set: wire-cut}
      - verb: [break, cut, pull, shoot, attack]
        instead: true
        when: {not: {flag: wire-cut}}
        otherwise: It is as cut as it will get.
        check: force
        minutes: 30
        sound: break.metal
        text: With no nippers you have to beat it through between two rocks.
        then: {set: wire-cut}
        cost: {text: The end whips back across your cheek., then: {harm: 1}}
        miss: {text: Half an hour with two rocks only makes it shine.}
      - {verb: [listen, touch], instead: true, text: "It says your name, and a number of feet."}

  nippers:
    aliases: [cutters, pliers]
    number: many
    in: isom
    is: metal
    description: Overland issue, with the handles wrapped in rawhide.

  lancet:
    in: infirmary
    is: [fixed, metal]
    description: Sharp and clean. One thumb would do, with the shift watching.
    actions:
      verb: [use, cut, prick, take]
      instead: true
      when: {not: {flag: doubt-blood}}
      otherwise: Once was plenty.
      suggest: true
      sound: hit.blade
      text: >-
        For a bad moment it will not go in. Then it does, much too far, and you bleed on the basin, the floor
        and Mrs Aho, and have to put your head between your knees. The window is delighted.
      then: {set: doubt-blood, harm: 1}

  peaches:
    name: tin of peaches
    plural: tins of peaches
    aliases: [peaches]
    in: dace
    price: 2
    stock: 5
    consume: 4
    description: The syrup is the point.

  carbine:
    aliases: [rifle]
    in: dace
    price: 14
    weapon: {damage: 3, kind: gun}
    description: It shoots where it is pointed.

  mescal:
    name: jar of mescal
    plural: jars of mescal
    aliases: [mescal, drink]
    in: chuy
    price: 1
    stock: 3
    consume: {heal: 2, drink: true}
    description: It tastes of a burnt fence.

  hat:
    name: white hat
    wear: head
    is: cloth
    description: Nobody ever said what size it was, so it would fit. Whoever puts it on will be what they say.

  key:
    name: telegraph key
    in: key-room
    is: [fixed, metal]
    description: >-
      It is wired to every sounder in the Basin. They would not believe Voight. They would believe whatever
      you sent.
    actions:
      verb: [press, use, send, tap]
      when: {believes: for-inez}
      otherwise: You do not know yet what he wants sent. Ask him about the second chair, or his wife.
      suggest: true
      sound: machine.keys
      text: He spells it for you, a letter at a time.
      then: {set: sent}
