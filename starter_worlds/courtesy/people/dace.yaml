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
      - words: [where did you get, stolen, steal]
        say: Fell off a drone. Drone fell off the sky. I may have had a net.
      - {words: [doing there, in my kitchen, in the kitchen], say: Sitting. It's his whole method.}
      - words: [auditor look, who is the auditor]
        say: Dry man, notebook. Lull's. Finds out where you live and gets there first.
      - words: [guards, security, dangerous]
        say: Three that matter. Dock's soft, thirty's sharp, lobby's the Auditor.
      - words: [drones, drone, counting, count]
        say: Nineteen out, eighteen back. Other one's under the boom, being parts.
      - words: [come with, join me, come along]
        say: And who watches the crane? Four thousand people, one whistle.
      - words: [parents, mum and dad, school, born owing]
        say: Collected. Not dead, just working it off somewhere. I get a card.
      - words: [socks, speakers, cape]
        say: Socks was my idea. She still gets through, but she sounds like she's in bed.
      - {words: [walk], say: Like you've already said sorry. Everyone who goes up has it.}
      - {about: toy, words: [battery, batteries, cell], say: Got cells. Bring us the thing it goes in.}
      - {about: flask, say: "That wants a big one. Ferry size. Roon's got them all, down the baths."}
      - about: lull
        say: >-
          Sixty-one floors. In's the dock, in green. Out's the window cradle, off the roof. Wind swings it
          right over here.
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
      - about: [voicelock, vault]
        say: Cleaner told me the big door says good evening to itself. Same voice both sides. Your mum's.
        tells: clue-greeting
        more: [Any recording would do it. Only they took them all. Nearly all., Marisol's seen it. Basement.]
