# The middle act. The mate learns of the second mark, shuts the player up and silences the bell.
facts:
  pinto-told:
    text: Doctor Pinto told the mate about the round robin.
    question: Who told the mate?
    clues: [clue-bark, clue-helpful, clue-went-aft]
    secrecy: secret

  clue-bark:
    text: The surgeon has a new bottle of Jesuit's bark from the mate's own stores.
    weight: 10

  clue-helpful:
    text: The mate says that somebody has been helpful for the price of a little medicine.
    weight: 10

  clue-went-aft:
    text: The surgeon went aft just before the quartermaster was taken.
    weight: 10

  clue-reading:
    text: The mate reads the captain even her own log.
    weight: 10

  clue-hulks:
    text: The frigate has been fitted with benches and chains for prisoners.
    weight: 10

  no-twelve:
    text: The frigate's orders are to hang the twelve along with the sixty.
    weight: 10

events:
  taken:
    when: [{flag: {name: marks, at_least: 2}}, {at: waist}]
    then:
      - tell:
          text: >-
            A pipe goes, out of its hour, and the hands troop below to be issued soap. You have just noticed how
            empty the deck is when a bread bag comes down over your head. You are carried aft like washing.
            Somebody says that two marks is two too many, and that you may come out on Friday. They search
            everything but the cuff.
          sound: scuffle
      - {set: taken}
      - {move: {what: player, to: lazarette}}
      - {learn: [informer, clapper]}
      - {journal: {title: Taken, note: The mate knew how many marks there were. Somebody told him.}}

  at-large:
    when: [{flag: taken}, {at: gun-deck}]
    then:
      - say:
          who: griet
          text: >-
            So. White as a miller. In front of the messes he dare not touch you again. But Skerritt has had
            the clapper out of the bell, and no bell, no council. And who told them? Ask the cook who went
            aft.
      - {offer_job: a-tongue}

  seaworthy:
    when: [{flag: clapper-hung}, {flag: sounded}]
    then:
      tell:
        text: >-
          The bell has a tongue and the ship has a door. Four marks will carry the council. With fewer it will
          come to steel, unless the captain could be brought to hear what she signed.
        sound: stinger.discovery

  cudjoe-thinks-ahead:
    when: [{flag: scuttle-open}, {with: cudjoe}, {not: {flag: gut-known}}]
    then: {offer_job: a-door}

bounties:
  a-tongue:
    name: A tongue for the bell
    giver: griet
    when: {flag: taken}
    briefing: >-
      Find who talked, and he will know where the clapper went. Then hang it. I cannot mutiny by whistling.
    objective: Hang the clapper in the bell.
    stages:
      - objective: Find out who told the mate.
        at: sickbay
        done: {any: [{believes: pinto-told}, {flag: pinto-owned}]}
        lead: Ask Zabette who went aft, and look at the surgeon's medicine chest.
      - {objective: Ask Doctor Pinto about the informer., at: sickbay, done: {flag: pinto-owned}}
      - objective: Get the clapper from the wreck, south beyond the turtle crawl.
        at: wreck
        done: {any: [{has: clapper}, {flag: clapper-hung}]}
        lead: The boy who guards it has not eaten. Nan Eubanks sells turtle.
    done: {flag: clapper-hung}
    report: false
    then: {regard: {who: griet, trust: 10}}

  a-door:
    name: The back door
    giver: cudjoe
    when: {flag: taken}
    briefing: >-
      Say the council votes. The frigate has the gap under her guns. Nobody will vote to drown, so find them
      another way out. The turtle woman would know. She has no use for money. Take her Zabette's hen, and take
      the lead line from the forecastle.
    objective: Sound a second channel through the reef.
    stages:
      - objective: Ask Zabette for the hen, and take the lead line from the forecastle.
        done: {any: [{all: [{has: hen}, {has: lead}]}, {flag: gut-known}]}
      - {objective: Give the hen to Nan Eubanks., at: crawl, done: {flag: gut-known}}
      - {objective: "Sound the Gut, beyond the wreck, with the lead line.", at: gut, done: {flag: sounded}}
    done: {flag: sounded}
    report: false
    on_accept: {learn: [way-out, nan, crawl, hen, lead]}

zones:
  lazarette:
    name: the lazarette
    aliases: [bread room]
    floor: wood
    light: dim
    room: small
    ambience: ambience.cellar
    description: >-
      Four feet high, under the great cabin, and white with flour. The hatch overhead has a chest standing on
      it. Voices come down between the planks. Bread casks fill one end, and low in the forward bulkhead is a
      scuttle, nailed shut.
    brief: Flour, bread casks and the scuttle.
    details:
      - The rudder grinds beside your ear.
      - A weevil crosses your knee, going somewhere.
      - Eleven steps go by overhead, and eleven come back.
    scenery:
      flour, bread bag, bag, weevil, bulkhead: The bag is stencilled KETTERIDGE, PRIVATE STORES.
    actions:
      - verb: [listen, eavesdrop]
        instead: true
        once: true
        suggest: true
        text: >-
          Ketteridge is reading the captain her own log, in a bedside voice. Afterwards, by the door, he tells
          Skerritt that people can be so helpful, and all for the price of a little medicine.
        then: [{believe: clue-helpful}, {believe: clue-reading}]
      - verb: [shout, call, scream, yell, cry]
        text: Rats, ma'am, says the mate overhead. I shall have something put down.
    exits:
      north:
        to: magazine
        one_way: true
        minutes: 5
        when: {flag: scuttle-open}
        otherwise: The scuttle is nailed shut. Something among the casks might draw the nails.

things:
  planks:
    aliases: [voices, hatch, chest, deckhead]
    number: many
    in: lazarette
    is: scenery
    description: The hatch will not lift. With an ear to the seam you could listen.
    actions:
      - verb: listen
        instead: true
        text: >-
          Ketteridge is reading the captain her own log, in a bedside voice. Afterwards, by the door, he tells
          Skerritt that people can be so helpful, and all for the price of a little medicine.
        then: [{believe: clue-helpful}, {believe: clue-reading}]
      - verb: [push, open, lift, force, break, knock]
        instead: true
        text: It is the captain's sea chest, with Skerritt on it. Try the scuttle.
      - verb: [kick, attack]
        instead: true
        text: Somebody large says ow, and then, was that a rat, was it? Try the scuttle.

  casks:
    name: bread casks
    aliases: [casks, cask, barrels, bread]
    number: many
    in: lazarette
    is: scenery
    description: One has been opened and headed up again, badly. The cooper never puts his tools away.
    actions:
      - {verb: search, once: true, suggest: true}
      - verb: [consume, taste]
        instead: true
        text: You knock the weevils out of a biscuit and suck a corner. It is Ketteridge's private bread.

  driver:
    name: cooper's iron
    aliases: [iron, tool, bar, crowbar]
    in: lazarette
    hidden: {behind: casks, found: "The cooper has been missing it since Nassau, and blaming the French."}
    is: [metal, lever]
    description: A foot long, with a claw at one end.
    actions:
      verb: take
      once: true
      suggest: true

  scuttle:
    aliases: [nails, nail]
    in: lazarette
    is: scenery
    description: Two feet square, for passing powder. Six nails. A cutlass would only snap.
    actions:
      - verb: [use, cut, attack]
        with: cutlass
        instead: true
        text: The blade bends and the nail does not. It wants a claw. Search the casks.
      - verb: [force, open, pry, break, unlock, use, pull, remove, kick]
        instead: true
        when: [{has: driver}, {not: {flag: scuttle-open}}]
        otherwise: >-
          It wants a claw to draw the nails, and then it is north on hands and knees. Search the casks.
        suggest: true
        minutes: 20
        sound: break.wood
        text: >-
          You draw the nails one at a time, each when the rudder groans. Beyond, to the north, is felt and
          horn light.
        then: {set: scuttle-open}

  medicine-chest:
    aliases: [chest, medicines, medicine, bottles, bark]
    in: sickbay
    is: scenery
    description:
      - Twenty bottles, and a ring of dust in each.
      - text: Behind them is a full one, of Jesuit's bark, labelled in the mate's beautiful hand.
        when: {flag: taken}
    actions:
      - verb: examine
        when: [{flag: taken}, {not: {believes: clue-bark}}]
        suggest: true
        then: {believe: clue-bark}
      - verb: [search, open]
        instead: true
        when: {flag: taken}
        otherwise: He has been out of everything since May.
        text: Behind the empties is a full bottle of Jesuit's bark, labelled in the mate's beautiful hand.
        then: {believe: clue-bark}

  clapper:
    name: clapper
    aliases: [tongue]
    is: metal
    description: Four pounds of iron, bright on one side from nineteen years of being agreed with.
    actions:
      verb: [hang, put, fit, attach, use, fix, replace]
      instead: true
      when: [{at: waist}, {has: clapper}]
      otherwise: It belongs in the bell, in the waist.
      suggest: true
      minutes: 5
      sound: repair
      text: You mouse the hook with twine and steady it with your palm. Aft, a pencil stops moving.
      then: [{set: clapper-hung}, {move: {what: clapper, to: spent}}]

  hen:
    aliases: [chicken, bird, fowl]
    description: Brown, stout and incurious. She has been in three engagements.
    actions:
      - {verb: [consume, kill, cook], instead: true, text: She looks at you. She is worth more as a diplomat.}
      - {verb: [pet, stroke, touch], text: She makes a noise like a small door.}

  lead:
    name: lead line
    aliases: [lead, line, sounding line]
    in: forecastle
    description: >-
      Seven pounds of lead on twenty fathoms, marked in leather and rag. The brig draws eleven feet.
    actions:
      verb: [swing, heave, throw, cast, use, lower, sound]
      instead: true
      when: [{at: gut}, {has: lead}, {not: {flag: sounded}}]
      otherwise: There is nothing here whose depth you do not know.
      suggest: true
      minutes: 30
      sound: splash
      text: >-
        You wade and swim it from end to end, heaving as you go. Three fathoms. Two and a half. At the elbow,
        thirteen feet, and sand on the tallow. She will go through on the flood with two feet to spare.
      then: {set: sounded}
