fronts:
  auction:
    name: The sale
    impulse: to put the voice out of reach
    known: true
    cast: dunmore
    opposed_by: [perpetua, roon]
    averted: {has: master}
    portents:
      - after: 90 minutes
        sign:
          text: Half past eight. A searchlight comes on above the tower and writes LOT 1 on the cloud.
          sound: machine.start
      - after: 90 minutes
        sign:
          text: Ten o'clock. Aircraft are settling on the tower like flies on a cake.
          sound: far.traffic
        then:
          announce: >-
            Lull is proud to say that a member of the family is going abroad. From tomorrow your calls will
            come from a firm young man. Please have your answers ready for him.
      - after: 3 hours
        sign: {text: One o'clock. Every speaker in earshot reads out the opening bid., sound: machine.radio}
      - after: 2 hours
        sign: {text: Three o'clock. On the roof an engine starts to warm., sound: machine.start}
      - {after: 1 hour}

  audit:
    name: The audit
    impulse: to find out where the thief is loved
    when: {heat: 20}
    known: true
    cast: sool
    averted: {any: [{flag: sool-turned}, {dead: sool}, {flag: sool-lured}]}
    hastens: {when: {heat: 60}, by: 3}
    stakes:
      - question: Does the Auditor close his file?
        answers:
          - {text: "He does, on Anneke Dunmore.", when: {flag: sool-turned}}
          - {text: He does., when: {doomed: audit}}
          - He keeps a drawing of your shoes.
    portents:
      - after: 90 minutes
        sign:
          text: A speaker asks if anyone recognises a pair of shoes. They are yours.
          sound: machine.radio
      - after: 2 hours
        sign: {text: Word comes that a dry man has been at the laundry with a notebook., sound: far.siren}
      - {after: 150 minutes}
