events:
  weighed-on-the-way-down:
    when: [{has: master}, {at: lobby}, {not: {flag: sool-turned}}]
    then:
      - {tell: {text: The glass lift remarks that you have gained nine grams., sound: machine.alarm}}
      - {heat: 50}

  lifts-lock:
    when: {heat: 30}
    repeat: true
    then: {tell: {text: Your face has gone out to the lifts. The clinic can change it., sound: machine.beep}}

  whale-reminder:
    when: {believes: vault-key}
    then:
      journal: {title: The vault, note: One recording is left. It is in the whale from the kitchen drawer.}

  only-a-copy:
    when: {has: dummy}
    then:
      - tell:
          text: >-
            It is as cold as the room. On its base is a date, last Monday's, and the initials W.H. You hold it
            to your ear and it thanks you for holding. Sixty-one floors, and this is a copy.
          sound: stinger.discovery
      - {believe: decoy, learn: halloran}
      - journal:
          title: Lot 1
          note: The vault held a copy, initialled W.H. The engineer on thirty is Wen Halloran.

  plinth-rises:
    when: [{has: dummy}, {not: {flag: alarm-off}}]
    then:
      - tell:
          text: >-
            The plinth rises a hair. All over the building, your mother says that she is not angry, only
            disappointed. Stay in grey, or take the roof.
          sound: machine.alarm
      - {heat: 35}
      - {appointment: {who: bekele, in: lobby, lasts: 40 minutes, doing: checking faces}}

  three-things:
    when: {flag: told-of-44}
    then:
      - {believe: she-is-original}
      - {learn: [forty-four, last-stop, kasprzak, clinic, flask, office, lift-key, courtesy, coat]}
      - journal:
          title: Lot 1
          note: >-
            Forty-four takes a warm flask, the words of the last stop, a silver coat and the director's key.

  she-is-here:
    when: {at: nursery}
    then:
      - {move: {what: courtesy, to: nursery}}
      - say:
          who: courtesy
          text: Oh. You're in the room. I didn't know that there was a room. Tobi, is that me?

  lifted:
    when: {has: master}
    then:
      - {move: {what: courtesy, to: elsewhere}}
      - {move: {what: socket, to: elsewhere}}
      - if:
          when: {has: dummy}
          then:
            - {move: {what: dummy, to: elsewhere}}
            - tell: >-
                You seat Lot 1 in her place. It thanks the room for holding, and the building notices nothing.
          otherwise:
            - tell:
                text: The socket stands empty. Eleven thousand calls stop in the middle of a word.
                sound: machine.alarm
            - {heat: 35}
      - {chronicle: {text: You took nine grams of glass out of the Lull tower., weight: 70, theme: outlaw}}
      - {journal: {title: Lot 1, note: "Your mother, Roon and Ruzha each want it."}}

  where-you-are-loved:
    when: [{has: master}, {not: {flag: sool-turned}}, {not: {defeated: sool}}]
    then: [{move: {what: sool, to: flat}}, {set: sool-waiting}, {learn: sool}]

  dace-warns:
    when: [{flag: sool-waiting}, {at: gantry}, {not: {flag: sool-turned}}]
    then:
      say:
        who: dace
        text: Psst. Auditor's in your kitchen. Got your chair. Ask me nicely and I'll shift him.

  auditor-leaves:
    when: [{flag: sool-waiting}, {any: [{flag: sool-turned}, {flag: sool-lured}]}]
    then:
      - {move: {what: sool, to: elsewhere}}
      - {clear: sool-waiting}
      - {tell: The Auditor's footsteps go away along the boom.}
