bounties:
  breakfast:
    name: Breakfast
    giver: baptiste
    briefing: >-
      There are oats in the Co-op, and you are the only one who can tell if you are being quiet. Take that
      felt and twine and make overshoes first. Will you go?
    objective: Give Gethin Pryce a pot of porridge.
    stages:
      - objective: Take the felt and twine, make overshoes, and wear them.
        done: {any: [{wearing: overshoes}, {visited: high-street}]}
      - {objective: Get oats from the Co-op., at: co-op, done: {any: [{has: oats}, {flag: meals}]}}
      - objective: Take some firewood and make porridge in the school kitchen.
        at: kitchen
        done: {any: [{has: porridge}, {flag: meals}]}
    done: {flag: meals}
    report: false
    reward: 3
    then: {tell: "Miss Baptiste will want a word in the hall, about what comes after breakfast."}

  crocodile:
    name: In twos
    giver: baptiste
    when: {completed: missed}
    briefing: >-
      And then we are leaving, over the viaduct. I need slippers for every child, a decoy in the bandstand,
      and a rope for them to hold. That woman has a rope. Mr Whitaker will tell you the rest. Yes?
    objective: Give Miss Baptiste the slippers.
    stages:
      - objective: Show the cat scarer to Carol Stroud at the lock, and earn her tow rope.
        done: {completed: seventh}
      - objective: Get four pieces of felt from the mill.
        at: mill
        done:
          any:
            - {flag: bale-down}
            - &sewn {any: [{has: slippers}, {has: {thing: slippers, who: baptiste}}]}
      - objective: Take the tennis net in the park apart for twine.
        at: park
        done: {any: [{carries: {thing: twine, count: 2}}, *sewn]}
      - objective: Fetch the alarm clock from the surgery.
        at: surgery
        done: {any: [{has: clock}, {has: decoy}, {flag: decoy-set}]}
      - objective: Make the slippers and the decoy in the woodwork room. The saucepan is in the kitchen.
        at: workshop
        done: [*sewn, {any: [{has: decoy}, {flag: decoy-set}]}]
      - {objective: Set the decoy in the park., at: park, done: {flag: decoy-set}}
      - {objective: Go back to the school hall., at: hall, done: {at: hall}}
    done: {flag: walked-out}
    report: false
    on_accept: {learn: [leaving, making, mill, park, surgery, viaduct]}

  lost-rabbit:
    name: An outpatient
    giver: tam
    kind: retrieve
    target: rabbit
    briefing: Rabbit's at the doctor's, in the box. He's been waiting and waiting. Can you get him?
    conclusion: He says it was boring. You can have my matches. I'm not allowed them.
    reward: 4
    on_accept: {learn: [surgery, hum]}

  green-line:
    name: The green line
    giver: lomax
    kind: investigate
    target: low-note
    briefing: >-
      One of them got better. One. You know about sound. Ask anyone who has seen them lie down, and tell me
      what it was.
    objective: Find out what makes the Audience sleep.
    conclusion: >-
      A lullaby. Oh, the poor things. A tuning fork might do for one, for an hour or two. The chapel organ
      would reach the whole valley, if you could make a power pack for it.
    reward: 6
    on_accept: {learn: [hum, chapel]}

  missed:
    name: Something you have missed
    giver: baptiste
    when: {flag: meals}
    briefing: >-
      We have been perfect for twelve days, and every morning they are nearer. So we are making a noise, and
      you have missed it. There is a meter in your car. The keys are in your coat, and Gethin has put your
      coat on his wife. Will you find it?
    objective: Go back to Miss Baptiste.
    stages:
      - objective: Get your car keys from Sian Pryce's pocket, at the school gate.
        at: drive
        done: {flag: keys-taken}
      - objective: Open your car, on Cemetery Road.
        at: road
        done: {flag: car-opened}
      - objective: Buy cells for the meter from Denny Mapp, on the coal boat.
        at: boat
        done: {any: [{has: cells}, {flag: heard-it}]}
        lead: Denny Mapp sells cells for matches, and buys whisky. Tam and the doctor both pay for help.
      - objective: Use the sound meter in the school hall.
        at: hall
        done: {flag: heard-it}
      - objective: Follow the needle into the walled garden, behind the kitchen.
        at: garden
        done: {visited: garden}
      - objective: Find out what makes the Audience lie down. Ask Tam, Kezia and the doctor.
        done: {believes: low-note}
        lead: Tam, Kezia, the doctor and the organist have each seen one of the Audience asleep.
      - objective: Use the tuning fork on the young man in the garden.
        at: garden
        done: {flag: lewis-asleep}
      - objective: Silence the cat scarer, and take it with you.
        done: [{flag: silenced}, {any: [{has: scarer}, {flag: stroud-told}]}]
    done: {flag: silenced}
    conclusion: >-
      So you are going deaf. Welcome. We shall start you on the alphabet. Now read me that label. Stroud. Take
      it down to the lock and show it to her, and do not be polite.
    reward: 4
    on_accept: {set: keys-known, learn: [road, sian, lock, boat, mapp]}
    then: {learn: stroud}

  seventh:
    name: The seventh bunk
    giver: stroud
    when: {flag: stroud-told}
    briefing: >-
      If he's lying down, he'll freeze. Get him to the substation, where they stay asleep. I can't do it, I'd
      call out. Then you can have my tow rope and my jump leads, and you'll get nobody out of this town
      without one or the other. Will you?
    objective: Go back to Carol Stroud at the lock.
    stages:
      - objective: Make a sledge in the woodwork room, from the kitchen's tea tray and a dormitory sheet.
        done: {any: [{has: sledge}, {flag: lewis-loaded}]}
        lead: >-
          The tea tray is in the kitchen and the sheet in the dormitory. The bench is in the woodwork room.
      - objective: Load Lewis onto the sledge, in the walled garden.
        at: garden
        done: {flag: lewis-loaded}
      - objective: Haul him to the substation, beyond the park, and lay him by the transformer.
        at: substation
        done: {flag: lewis-laid}
    done: {flag: lewis-laid}
    conclusion: >-
      On his side? He's always slept on his side. The rope's for walking them over the viaduct, and your head
      teacher knows about that. The leads are for old Nunn and his organ. I'd not have done it for you.
    on_accept: {learn: [substation, sledge]}
    then: [{give: rope}, {give: leads}, {learn: [nunn, chapel, viaduct]}]

  lullaby:
    name: Bottom C
    giver: nunn
    when: {believes: low-note}
    briefing: >-
      A battery from the milk float and two coils of wire, made up at a proper bench, and jump leads from the
      boat. And nobody will sleep while anything shrill is going. I should be honoured to play it, even if it
      is only the one note.
    objective: Start the chapel organ with the power pack.
    stages:
      - objective: Unload the battery from the milk float.
        at: substation
        done: {any: [{has: battery}, {has: power-pack}]}
      - objective: Make a power pack in the woodwork room. The chapel's amplifier has the second coil of wire.
        at: workshop
        done: {has: power-pack}
      - objective: >-
          Earn Carol Stroud's jump leads, once you have found what is drawing the Audience to the school.
        done: {has: leads}
        lead: Miss Baptiste wants a noise found. What makes it belongs to Carol Stroud.
    done: {flag: note-held}
    report: false
