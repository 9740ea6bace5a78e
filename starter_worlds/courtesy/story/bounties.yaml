bounties:
  three-words:
    name: What they are afraid of
    giver: roon
    kind: investigate
    target: clause-forty
    briefing: >-
      No one sells the goose in a good year. Find out why Lull is parting with your mother's voice, and we
      will pass the hat for you.
    objective: Find out why Lull is selling the voice.
    conclusion: >-
      Three words, and two hundred thousand people go free. It would burn the glass. I will not ask. You know
      where the transmitter is.
    reward: 30
    when: {not: {believes: clause-forty}}

  lost-ticket:
    name: A clean shirt
    giver: ilunga
    kind: deliver
    target: parcel
    to: gil
    when: {has: overalls}
    briefing: >-
      The guard at the loading dock has a clean shirt waiting and cannot walk this far. Take it. A person with
      a parcel has a reason to be anywhere.
    report: false
    reward: 10
    then: {regard: {who: gil, liking: 30, why: You brought his shirt.}}

  paper:
    name: Original paperwork
    giver: ruzha
    kind: retrieve
    target: contract
    briefing: >-
      One contract, on paper, from the director's desk. Bring it here dry and it's sixty.
    conclusion: Oh, that's filthy. I'm going to sell Lull short and buy a dry shop.
    reward: 60
    unprompted: false

  good-news:
    name: A courtesy call
    giver: courtesy
    briefing: >-
      May I ask something that isn't about money? Go and ask your mother about me. I'd like to know what she
      says. I can make the lifts forget you.
    objective: Ask your mother about Courtesy.
    done: {did: {verb: talk, target: perpetua, with: courtesy}}
    report: false
    then:
      - {set: lifts-freed}
      - {tell: "The phone gives half a ring. Thank you, it says. That's fair. The lifts won't know you now."}
    when: {not: {flag: let-go}}

  bring-it-home:
    name: Lot 1
    giver: perpetua
    briefing: >-
      My voice is in that tower and I want it. Get overalls from Ilunga. Take your whale from the drawer. Be
      home by four. Will you do it?
    objective: Bring your mother her voice.
    conclusion: There. Is that what I sound like? I had remembered it taller.
    stages:
      - objective: Search the drawer for your whale.
        at: flat
        done: {any: [{has: toy}, {flag: vault-open}, {visited: basement}]}
      - objective: Ask Dace on the Gantry about a battery for the whale.
        at: gantry
        done: {any: [{flag: whale-live}, {visited: basement}, {visited: gallery}]}
      - objective: Ask Ilunga at the laundry about uniforms.
        at: laundry
        done: {any: [{has: overalls}, {has: coat}, {visited: basement}]}
      - objective: Put on a uniform where nobody can see, and get into the tower.
        at: basement
        done: {any: [{visited: basement}, {visited: gallery}]}
        lead: The loading dock is east of the plaza.
      - objective: Deal with the alarm on floor thirty, or chance it.
        at: control
        done: {any: [{flag: alarm-off}, {visited: gallery}]}
        lead: There are greys in the basement lockers, and the sergeant takes a break on the hour.
      - objective: Open the vault on sixty-one and take Lot 1.
        at: vault
        done: {believes: decoy}
        lead: The whale from the kitchen drawer has her voice in it. Dace or the engineer has a battery.
      - {objective: Ask the engineer on floor thirty about the copy., at: callfloor, done: {flag: told-of-44}}
      - objective: Ask Doctor Kasprzak at the clinic for a flask.
        at: clinic
        done: {any: [{has: flask}, {flag: flask-warm}]}
      - {objective: Ask Roon at the baths about a battery for the flask., at: baths, done: {flag: flask-warm}}
      - objective: Find out what your mother used to say at the last stop.
        at: stage
        done: {believes: last-words}
        lead: Ask the deckhand at the ferry stage, east of the market. Then go aboard and ring the bell.
      - objective: Get a silver coat from Ruzha, for thirty scrip or for the copy.
        at: market
        done: {any: [{has: coat}, {visited: landing}]}
      - objective: Wear silver to the director's office, and find the key to her lift.
        at: office
        done: {any: [{has: lift-key}, {visited: landing}]}
        lead: She sleeps on the couch. Search it.
      - objective: Go down to forty-four, and tell Courtesy the last stop.
        at: nursery
        done: {flag: let-go}
      - {objective: Take the voice from its socket., at: nursery, done: {has: master}}
      - {objective: Get home. The roof is quickest., at: flat, done: {at: flat}}
      - objective: Get the Auditor out of the kitchen.
        done: {any: [{flag: sool-turned}, {flag: sool-lured}, {defeated: sool}]}
        lead: Show him the director's contract, or ask Dace about him.
    done: {flag: voice-home}
    report: false
    on_accept: {learn: [ilunga, uniforms, dock]}

  twenty-years:
    name: Twenty years' service
    giver: duro
    kind: retrieve
    target: plate
    unprompted: false
    briefing: >-
      They took her plate off the wall with the rest. It'll be on a pallet at the tower dock. I'd like it for
      the wheelhouse.
    objective: Search the pallets at the loading dock, and bring Duro the plate.
    conclusion: Over the wheel, where the speaker was. Here, that's out of the fare box.
    reward: 20

things:
  parcel:
    name: laundry parcel
    aliases: [parcel, shirt, clean shirt, package, laundry]
    is: paper
    description: One shirt, for G. Amankwah, loading dock.
