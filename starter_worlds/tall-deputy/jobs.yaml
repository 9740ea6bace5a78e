bounties:
  manhunt:
    name: The body of Ansel Voight
    giver: mott
    briefing: >-
      Voight went east. Ask after him in every town until you know where he's holed up, and show him the
      warrant. And that thing he's made of you gets solider with every town that believes it. I'd take it down
      some, before you meet.
    objective: Show Voight the warrant, or first tell him what Inez was really like.
    stages:
      - objective: Ask about Voight at the wire office.
        at: wire-office
        done: {any: [{believes: clue-miles}, {visited: wire-road}]}
      - objective: Get yourself measured at the coffin shop.
        at: coffin-shop
        done: {any: [{has: ticket}, {flag: doubt-tall}]}
      - {objective: Show the ticket at the Gazette., at: gazette, done: {flag: doubt-tall}}
      - objective: Ask about Voight on the wire road.
        at: wire-road
        done: {any: [{believes: clue-padlock}, {visited: plaza}]}
      - objective: Ask about Voight in the cantina.
        at: cantina
        done: {any: [{believes: clue-water}, {visited: arroyo}]}
      - objective: Answer the story in Dos Hermanas.
        at: plaza
        done: {any: [{flag: doubt-aim}, {visited: arroyo}]}
      - {objective: Reach Candor., at: company-street, done: {visited: company-street}}
      - objective: Answer the story at the infirmary.
        at: infirmary
        done: {any: [{flag: doubt-blood}, {visited: salt}]}
      - objective: Learn which station the messages come from.
        at: store
        done: {believes: at-eight}
        lead: >-
          The operator, the lineman, the cantina keeper and the storekeeper all dealt with him. Any three will
          do.
      - {objective: Get past the boy on the salt., at: salt, done: {flag: watered}}
      - objective: Get into the hut at Station Eight.
        at: eight-yard
        done: {visited: relay}
        lead: Linemen leave a key near the door. Search for it.
      - {objective: Stop the sending., at: relay, done: {flag: reported}}
      - {objective: Have your obituary retracted. A dead deputy can serve no warrant., done: {flag: alive}}
      - objective: Find what Inez left in her house, and show it to the judge.
        done: {has: order}
        lead: Search the flour crock in Inez's house.
      - objective: Learn where Voight really is.
        done: {believes: at-nine}
        lead: Ask the judge, the lineman or the boy on the salt about Voight again.
      - {objective: Cross the salt to Station Nine., at: station-yard, done: {visited: station-yard}}
      - objective: Settle with the Tall Deputy.
        at: station-yard
        done: {any: [{flag: shrunk}, {defeated: deputy}]}
      - {objective: Knock at Voight's door., at: station-yard, done: {flag: admitted}}
    done: {flag: served}
    report: false

  correction:
    name: A correction
    giver: loomis
    when: {not: {flag: doubt-tall}}
    briefing: >-
      Editor Uneasy. I've made something, haven't I? Bring me your height on paper from Szabo, and I'll run it
      on the front.
    objective: Show Loomis the undertaker's ticket.
    stages:
      - {objective: Get measured at the coffin shop., at: coffin-shop, done: {has: ticket}}
      - {objective: Show Loomis the ticket., at: gazette, done: {flag: doubt-tall}}
    done: {flag: doubt-tall}
    conclusion: Deputy Short. Here's your fee as a contributor.
    reward: 3

  nine-men:
    name: Nine men lying down
    giver: remedios
    when: {not: {flag: doubt-aim}}
    briefing: I have seen how you carry that pistol. Shoot at the bottle, and do your best.
    objective: Shoot at the bottle in the plaza.
    done: {flag: doubt-aim}
    conclusion: I saw that. I shall be able to tell everyone.
    reward: 4

  outrun:
    name: Ahead of the news
    giver: isom
    when: [{not: {flag: wire-cut}}, {not: {flag: candor-heard}}]
    briefing: >-
      Candor gets the story about noon. If the wire was to come down in the arroyo before then, they never
      would. I'd be slow finding the break.
    objective: Cut the wire in the arroyo before noon.
    stages: [{objective: Cut the wire in the arroyo before noon., at: arroyo, done: {flag: wire-cut}}]
    done: {flag: wire-cut}
    fails: {flag: candor-heard}
    on_accept: {give: nippers, learn: arroyo}
    report: false
    then: {standing: {with: callados, by: 20}}

  thumb:
    name: A drop of proof
    giver: aho
    when: [{flag: candor-heard}, {not: {flag: doubt-blood}}]
    briefing: >-
      Two boys have shot each other to see if it is catching, this not bleeding. Take the lancet. Let them
      watch.
    objective: Use the lancet while the shift is watching.
    done: {flag: doubt-blood}
    conclusion: Very red. Good. Hold it up, so.
    then: {heal: 10}

  as-she-was:
    name: As she was
    giver: remedios
    when: {flag: sworn-remedios}
    briefing: >-
      They are making my daughter into a plaster thing. Find three people or papers that remember her as she
      was, and take that to him.
    objective: Learn what Inez was really like. Ask in the cantina, the camposanto and the hotel.
    kind: investigate
    target: real-inez
    report: false
