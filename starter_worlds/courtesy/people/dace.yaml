people:
  dace:
    name: Dace
    stranger: child in a bin-bag cape
    role: a lookout
    pronouns: they
    voice: child
    personality: [outgoing, curious]
    description: About ten. Born owing, and unimpressed by it.
    manner: Fast, in fragments, like someone paying by the second.
    routine: [{at: "0:00", in: gantry, spot: on the rail, doing: counting drones}]
    greeting:
      - You're the Voice's kid. Going up the tower? You've got the walk. Need batteries, ask.
      - Not caught yet. Nice.
    unknown: Not on my channel.
    regards: {player: {trust: 30, liking: 45}}
    says:
      again: Said already. {fact}
      by-the-way: Dace.
      thanks: Owe me.
      how: Wet. Solvent. You?
      farewell: Walk boring.
      praise: I know.
      insult: Heard worse off a kettle.
      self: Lookout. Bailiff comes, I whistle, everyone's furniture goes next door.
      tenure: Born here. Container nine. Came with a bill.
      home: Warm pipe behind the laundry.
      personal: Ten. Probably.
      will-not-ask: Can't. On shift.
      no-more: That's the lot.
      no-news: Aircraft due at ten. Rich ones.
      comfort: Not bothered. Ta, though.
      warning: Always am.
      noted: Logged.
      sympathy: Don't. It's wet enough.
    topics:
      - about: sool
        words: [shift him, shoes, distract, get rid]
        when: [{flag: sool-waiting}, {not: {flag: sool-turned}}]
        say: >-
          He only looks at shoes. Give us yours. I'll run them past the door and down to the fish dock. Go on.
          Socks is fine.
        then: {set: sool-lured}
        again: He's halfway to Gasworks.
      - about: toy
        words: [battery, batteries, cell, flat]
        when: {has: toy}
        say: >-
          Give it here. Drone cell, barely stolen. There. Squeeze it. That's your mum, that is. Doors like
          your mum.
        then: {set: whale-live}
        again: It's good for a hundred squeezes.
      - words: [where did you get, stolen, steal, net]
        say: Fell off a drone. Drone fell off the sky. I may have had a net.
      - {words: [doing there, in my kitchen, in the kitchen], say: Sitting. It's his whole method.}
      - words: [auditor look, who is the auditor, who's the auditor, the auditor]
        say: Dry man, notebook. Lull's. Finds out where you live and gets there first.
      - words: [guards, security, dangerous]
        say: Three that matter. Dock's soft, thirty's sharp, lobby's the Auditor.
      - words: [drones, drone, counting, count]
        say: Nineteen out, eighteen back. Other one's under the boom, being parts.
        more: ["Lull's. They bring the letters. Fewer drones, fewer letters. It's a public service."]
      - words: [come with, join me, come along]
        say: And who watches the crane? Four thousand people, one whistle.
      - words: [parents, mum and dad, school, born owing]
        say: Collected. Not dead, just working it off somewhere. I get a card.
        more:
          - Salt works, up the coast. Card's got a picture of salt.
          - School's per day. I do the sums up here for nothing.
      - words: [socks, speakers]
        say: Socks was my idea. She still gets through, but she sounds like she's in bed.
      - {words: [walk], say: Like you've already said sorry. Everyone who goes up has it.}
      - {about: toy, words: [battery, batteries, cell], say: Got cells. Bring us the thing it goes in.}
      - {about: flask, say: "That wants a big one. Ferry size. Roon's got them all, down the baths."}
      - about: lull
        say: >-
          Sixty-one floors. In's the dock, in green. Out's the window cradle, off the roof. Wind swings it
          right over here.
        more: [Front door's for silver coats. Auditor stands in it. Don't.]
      - about: [perpetua, master]
        say: She used to shout at me in the real one. I was one. Don't remember. People say it was lovely.
      - {about: [uniforms, ilunga], say: "Ilunga, next door. Leaves towels about. Thinks I don't know."}
      - {about: alarm, say: "Floor thirty, security room. Sergeant's got a tea habit."}
      - {about: sale, say: Four o'clock. Silver coats only. I've counted eleven cars.}
      - about: [forty-four, dummy]
        say: Count the windows. Rain dries on one floor before the rest. Forty-four. Hot as a dog.
        tells: clue-warm-floor
      - {about: ruzha, say: "Market. Buys anything. Offered me six for my spleen, as a future."}
      - {about: kasprzak, say: "Ambulance, west of the market. Does faces. Doesn't do lollies."}
      - {about: [roon, unsaid], say: Down the baths. Quietest party in town.}
      - {about: courtesy, say: Rings me Sundays. I'm forty thousand down. She asks if I've got a coat.}
      - {about: marisol, say: Cleaner. Basement. She's my source. Don't say I said source.}
      - {about: discharge, say: Everyone's got one. Mine's older than me.}
      - about: [ferries, duro, last-stop]
        words: [ferry running]
        say: Number six, east of the market. Old boy in a hat. Never charges me.
      - about: [heat-talk, sool]
        say: >-
          Get seen, get reported, that's heat. Thirty and the lifts won't have you. Then the Auditor starts
          working out where you live. Doc Kasprzak wipes it.
        then: {learn: [kasprzak, clinic, sool]}
        more:
          - Twenty scrip, new face. West of the market.
          - Or do it in a uniform. Then it's the uniform's problem.
      - about: [plan-talk, cradle]
        say: In's easy. Out's the window cradle, off the roof. Wind swings it right over here.
        more:
          - Plank with a motor. For the windows. Only goes down.
          - Ten minutes, roof to here. Shut your eyes round about forty.
      - about: [voicelock, vault]
        say: Cleaner told me the big door says good evening to itself. Same voice both sides. Your mum's.
        tells: clue-greeting
        more: [Any recording would do it. Only they took them all. Nearly all., Marisol's seen it. Basement.]
      - words: [doors like, what do you mean doors]
        when: {flag: whale-live}
        say: >-
          Big door, top floor. Says good evening, wants it said back. In your mum's voice. You're holding
          some.
        tells: clue-greeting
      - words: [cape, bin bag, cold, freezing, soaked, get that cape, nice cape]
        say: Heavy duty. Drawstring. Warmer than it looks, and it looks like a bin.
      - words: [boy or a girl, how old, your age]
        say: Ten. Rest's not on the form. They can't bill what they can't tick.
      - words: [where sleep, where live, your bed]
        say: Warm pipe behind the laundry. There's a towel turns up. Magic.
      - words: [hungry, eaten, noodles]
        say: Always. Ruzha does noodles, three scrip. Just saying where they are.
      - words: [how do you know, who told you, your channel, source]
        say: People talk over your head when it's this low down. I just leave it there.
      - words: [owe you, pay you, how much for, in return]
        say: One favour, size to follow. I don't do interest. Seen where it goes.
      - words: [been inside, ever been in, been in the tower]
        say: Lobby, once. Went in with a pram. Got as far as the kettle.
      - words: [cradle safe, cradle dangerous, heights, fall]
        say: Cleaner's used it eleven years. Different cleaners.
      - words: [whistle, lookout, signal]
        say: Two fingers. One long's bailiffs, two short's rain. Can't lend it, it's my face.
      - {words: [fly a drone, use a drone, send a drone], say: Don't fly them. Land them. Different trade.}
      - words: [kid in debt, child in debt, your debt, born in debt, came with a bill]
        say: Delivery, forceps, one night's cot. Forty thousand now. I've not even been anywhere.
      - words: [grow up, when you're older, future, dream]
        say: Bailiff. Worst one ever. Always the wrong door.
      - words: [friends, other kids, lonely, alone]
        say: Pigeons. Ilunga, but he doesn't know. You, if you don't get caught.
      - {words: [careful, get down, rail, fall off], say: Never fell yet. They'd only charge for the splash.}
      - words: [rich ones, aircraft, cars, bidders]
        say: Buyers. Silver coats, dry feet. Come for your mum.
      - words: [keep an eye, look after, watch my mum, watch her]
        say: Do anyway. Anyone goes in your door, you'll hear it from me first.
      - words: [make money, earn, need money, need scrip, cash]
        say: >-
          Ilunga's got a parcel wants carrying. Old boy on the ferry's lost a plate. Screen in the market's
          got the rest.
      - words: [tips, advice, any ideas]
        say: Green on before the plaza. Carry something. Look at the floor like it's your fault.
      - words: [going up, going in, tonight's the night, rob]
        say: Knew it. Overalls first, Ilunga, next door. Then down, market, north, dock.
      - words: [bailiffs, bailiff]
        say: Come in threes, Tuesdays. One knocks, one lists, one says sorry. Watch the sorry one.
      - words: [guards armed, guns, weapons]
        say: No guns. Holes are bad for resale. Sergeant's got hands, though.
      - words: [kyle, throat box, her box]
        say: Everyone knows Kyle. Half the crane's Kyle. Did a wedding last week where he was both of them.
      - words: [who lives, neighbours, people here]
        say: >-
          Cleaners, porters, people between jobs and people between organs. Four thousand. I know all the
          coughs.
      - words: [seen anything, what's new]
        say: Eleven cars, one ice lorry, one heated box. Auditor's had his shoes done.
      - {words: [roof], say: "Aerials and a cradle. And stars, supposedly."}
      - {words: [afraid, scared, worried], say: "Of what? They've already got me on the books."}
      - words: [here's some scrip, here's five, your reward]
        say: Put it away. They can smell it on me. Get us noodles some time.
      - {words: [name, real name, why dace], say: "It's a fish. Small, quick, not worth catching."}
      - {words: [fog, rain, weather], say: Good for it. Cameras get drips on.}
      - words: [get caught, catch me, arrested]
        say: Peach room in the basement. Door's open, meter's running. Just walk out, it's cheaper.
      - {words: [how high, long way down], say: Ninety feet. Four seconds for a sandwich. I've timed it.}
      - {words: [mum know, parents know, allowed up here], say: Everybody knows. It's where I'm kept.}
      - {about: bekele, say: "Sergeant, thirty. Doesn't blink. Tea on the hour, though."}
      - about: gil
        say: Dock. Legs on hire. Gave me half a pie once and looked the other way while he did it.
      - about: halloran
        say: Engineer, thirty. Comes and stands under your window sometimes. Never knocks.
      - {about: dunmore, say: "Boss. Top floor. Light's on all night, so she's either working or scared."}
      - {about: oduya, say: Came at five. Got out of the car on the wrong side. Richest one.}
      - words: [past the dock, through the dock, past the turnstile]
        say: Wear green. That's it. That's the crime.
      - words: [come down, ever leave, always up here]
        say: For noodles. And once for a funeral, but it was mostly noodles.
      - words: [distract the guards, distraction, diversion]
        say: Not from here. Anyone comes on my crane, though, I'll lead them a dance.
      - words: [want anything, need anything, what do you want]
        say: Shoes. Not urgent. Feet keep changing their mind.
      - {words: [trust you], say: "Course not. But I'm on your side, which is better."}
