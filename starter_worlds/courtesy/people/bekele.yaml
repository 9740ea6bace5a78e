people:
  bekele:
    name: Yusra Bekele
    stranger: sergeant in grey
    role: the night sergeant
    aliases: [sergeant, guard]
    pronouns: she
    faction: lull
    guard: true
    health: 10
    fights: brawler
    personality: [dutiful, reserved]
    description: She has not blinked since her eyes were upgraded, and carries drops.
    manner: Radio procedure, even face to face.
    routine:
      - {at: "20:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "20:12", in: control, doing: watching forty screens}
      - {at: "21:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "21:12", in: control, doing: watching forty screens}
      - {at: "22:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "22:12", in: control, doing: watching forty screens}
      - {at: "23:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "23:12", in: control, doing: watching forty screens}
      - {at: "0:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "0:12", in: control, doing: watching forty screens}
      - {at: "1:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "1:12", in: control, doing: watching forty screens}
      - {at: "2:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "2:12", in: control, doing: watching forty screens}
      - {at: "3:00", in: callfloor, doing: putting in eye drops over a tea}
      - {at: "3:12", in: control, doing: watching forty screens}
    greeting: [Bekele. State post and purpose., Go ahead.]
    unknown: Negative on that.
    says:
      again: Say again. {fact}
      by-the-way: Bekele, night sergeant.
      thanks: Received.
      how: Operational.
      farewell: Out.
      insult: Logged.
      praise: Keep the channel clear.
      self: Forty screens, one chair.
      tenure: Eleven years. Harbour police before, till it was bought.
      will-not-ask: Negative.
      no-more: Nothing further.
      no-news: All floors quiet. I don't like it.
      personal: Not on this channel.
      noted: Copy.
    topics:
      - {words: [eyes, blink, drops], say: Upgrade. Lids were extra.}
      - words: [tea, break, rota, hour]
        say: Ten minutes, on the hour. It's in my contract. I fought for it.
      - words: [post, purpose, new here, reporting, relief, orders]
        say: Then you're on sixty-one. Stairs, top door, stand by the vault and don't eat anything.
      - words: [works order, maintenance]
        say: Blue form. Or tell me something that I can believe, or thirty scrip for the tea fund.
      - {words: [screens, radio], say: Thirty-nine show something. One's just warm.}
      - about: [vault, voicelock]
        say: Director opens it. Greys go in. Nobody else, unless the whole room's looking the other way.
      - {about: [sale, oduya, master, dummy], say: "Fifty guests, one lot that matters, wheels up at four."}
      - about: forty-four
        say: Not on my board. It shows on the thermostat at thirty-seven. I've been told that it doesn't.
        tells: clue-warm-floor
      - {about: [dunmore, lull, discharge], say: They pay on time. They take it back on time.}
      - {about: [halloran, courtesy], say: He talks to the terminal. It talks back. Not a security matter.}
      - {about: [gil, marisol], say: Dock's asleep and the cleaner's a spy. Best team I've had.}
      - about: [uniforms, plan-talk]
        say: Green to thirty. Silver on sixty-one. Grey throughout. You should know that.
      - {about: perpetua, say: Don't know the party. Know the voice. I stand up when it rings.}
      - about: alarm
        needs: [deceive, bribe]
        price: 30
        refuse: Alarm stays on without a works order.
        say: Copy, maintenance. Plinth is off. I never logged it.
        then: {set: alarm-off}
      - about: [heat-talk, sool]
        say: Lifts lock at thirty. After that it's the Auditor's, and I feel sorry for them.
      - words: [cover your break, relieve you, take over, cover for you]
        say: Negative. No cover on this post. I asked for six years. Room stands empty, and that's in writing.
      - words: [suspicious, intruder, unusual, anything to report]
        say: One warm floor, one weeping engineer, one of you. Normal night.
      - {words: [armed, gun, weapon], say: Hands. They were upgraded too.}
      - words: [like working, like this job, police, why work]
        say: Used to find lost children. Now I find lost revenue. Hours are better.
      - {words: [I'm the cleaner, here to clean, bins], say: Copy. Bins and out. Not my room.}
      - {words: [family, married, children], say: One cat. Doesn't blink either.}
