people:
  nan:
    name: Nan Eubanks
    stranger: old woman in a sailcloth smock
    role: the turtler
    aliases: [turtler]
    pronouns: she
    voice: old
    merchant: true
    coins: 15
    description: Marooned here in the old King's time. She has turned down four rescues.
    manner: Out of practice. Leaves out whatever words she can.
    routine: {at: "6:00", in: crawl, doing: scraping a shell}
    greeting: ["Eubanks. Got rum, got turtle. Don't stay.", Again.]
    unknown: Not on this island.
    actions:
      verb: give
      with: hen
      suggest: true
      text: >-
        She holds it a long time. Eggs, she says. Then, South. Past the wreck, west. Split palm over the
        sternpost. Turtles' road. Never put a line down it.
      then: {set: gut-known, learn: [gut, wreck, mangroves]}
    is: protected
    says:
      again: Said. {fact}
      by-the-way: Eubanks.
      thanks: Hm.
      how: Alive.
      farewell: Good.
      praise: Sun's got you.
      insult: Had a parrot said that. Ate it.
      self: Catch turtle. Eat turtle.
      tenure: Thirty-one years.
      home: There.
      noted: Hm.
      no-more: All.
      no-news: Busy week. Five people.
      will-not-ask: No.
      personal: Had a husband. He had the boat.
      sympathy: Don't.
      comfort: Know.
    topics:
      - about: [way-out, gut]
        words: [reef]
        when: {flag: gut-known}
        say: Past the wreck, west. Split palm over the sternpost. Take a line.
      - {words: [how deep, deep, depth], say: Over my head. Take a line.}
      - {words: [how long, years], say: Thirty-one years. Stopped notching.}
      - {words: [fat one, fat, rowed], say: Key round his neck. Cried. Asked me was it all right.}
      - words: [thin one, thin, pointed]
        say: Shaved. Little sword. Wiped it on my sea grapes.
        tells: clue-seen
      - {words: [other one, dragged], say: "Shirt. Dead. North, under the cairn."}
      - {words: [marooned, rescue, rescues, leave, come with], say: Four ships offered. All full of people.}
      - words: [turtles, shell, shells, pen, stake]
        say: Gap in the pen's been there years. They like to know it's there.
      - about: [way-out, gut, hen]
        words: [reef, gap, eggs, egg]
        say: Is one. Not for dollars. Thirty-one years of turtle. Bring something that lays.
        then: {learn: [way-out, hen]}
      - about: cairn-point
        words: [seen anyone, lamp, night, signal]
        say: Thin one. Nights, with a lamp. King's ship winks back.
        tells: clue-lamp
      - about: [wreck, kegs, mangroves, clapper, lacey]
        say: South. Fat one's been stacking kegs. Boy there now, in a hat. Starving. Won't ask. Steak'd do it.
      - {about: rum, say: "Four dollars. Off the wreck. Makes friends, I'm told."}
      - {about: turtle-steak, say: Two dollars. Tastes of turtle.}
      - {about: skerritt, say: Fat one.}
      - {about: [baptiste, sight], say: "Came ashore once, years back. Looked at everything. Liked her."}
      - {about: [robin, mutiny, bell, informer], say: Had one of those. Lost. Here since.}
      - about: [roe, mound]
        words: [what did they bury, bury, buried]
        say: Three came Tuesday. Fat one rowed, thin one pointed, other one got dragged. Up the point.
        tells: clue-seen
        more: [Past midnight. No moon., Dug with an oar. Not deep., Didn't interfere. Had a pot on.]
      - about: [pardon-talk, ketteridge]
        say: Thin one comes nights with a lamp. Talks to a King's ship. Been out there a week.
        tells: clue-lamp
        more: [Seen pardons. Come with rope., North by east. Sits there.]
      - {about: [water, breaker], say: West of the beach. Free. Wipe your feet.}
      - words: [end up, how did you come, get here, why here, alone]
        say: Rang a bell. Had two marks. Bottle and a pistol. Still got the pistol.
      - {words: [lonely, company, miss people], say: Tried it. Went off.}
      - {words: [husband, married, family, children], say: Voted with the others.}
      - words: [chicken, where get a hen, get one, something that lays, find a hen]
        say: Hen. Your ship's got one. Hear it, mornings. Torture.
      - {words: [get the rum, rum from], say: Wreck. Forty dozen. Two left.}
      - {words: [medicine, bark, herbs, fever], say: Water. Shade. Then dig.}
      - {words: [dangerous, snakes, sharks, safe], say: Wasn't. Till Tuesday.}
      - {words: [hide here, stay here, hide on the island], say: "Seventy? One spring, one bush. No."}
      - {words: [built the cairn, who built], say: Me. First year. For waving from. Got over it.}
      - {words: [treasure, gold], say: Dug it all. Nothing. Passed the eighties.}
      - {words: [spade, shovel], say: Hands. It's not deep.}
      - words: [tell the crew, testify, witness, come aboard]
        say: Told you. You tell them. Used up my words.
      - {words: [how old, your age], say: Was thirty.}
      - {words: [parrot], say: Talked.}
      - {words: [making, scraping], say: Roof.}
      - {words: [some turtle, eat, food, hungry, steaks], say: Two dollars. Tastes of turtle.}
      - {words: [what do you need, what do you want], say: Egg.}
      - {words: [afraid, scared], say: Of Thursdays. Ships come Thursdays.}
      - {about: [cudjoe, griet, zabette, ismail, pinto, col, pet], say: Don't know names. Know shapes.}
      - {words: [do you live, your home, your hut], say: There. Roof's turtle.}
      - {words: [why a hen, why hen, why eggs], say: Eggs. With shells that break.}
