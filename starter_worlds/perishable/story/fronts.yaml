fronts:
  auction:
    name: The auction
    impulse: to turn passengers into labour
    known: true
    cast: verhoeven
    opposed_by: [mirren, osk]
    averted: {any: [{flag: bond-paid}, {flag: voted-in}, {flag: suit-filed}]}
    portents:
      - after: 3 days
        sign:
          text: The radio reads out the auction catalogue. It takes nineteen minutes.
          sound: machine.radio
      - after: 3 days
        sign:
          text: A Line ore carrier crosses the rings toward Weighbridge. She has been fitted with shelves.
      - after: 3 days
        sign: {text: The radio gives notice that the sale is at eight tomorrow morning., sound: machine.radio}
      - {after: 1 day}

  thirst:
    name: The drought on Allotment
    impulse: to brown the only green place
    opposed_by: [willa, achterberg]
    averted: {completed: fill-the-lake}
    stakes:
      - question: Do the pear trees live?
        answers:
          - {text: They are cut for benches., when: {doomed: thirst}}
          - {text: "They do, on your ice.", when: {averted: thirst}}
          - It is too soon to say.
    portents:
      - after: 2 days
        sign:
          text: The ducks have been eaten. There was no longer anywhere to put them.
          in: [allotment, terraces]
      - after: 2 days
        sign: {text: The radio says that Allotment is letting a second quarter go., sound: machine.radio}
        then: {disrupt: {at: allotment-market, goods: greens, by: 50, lasts: 2 days, name: wilt}}
      - after: 2 days
        sign: {text: "Seen from space, Allotment has changed colour."}
        then: {disrupt: {at: allotment-market, goods: greens, by: 90, lasts: 3 days, name: dust}}

  warming:
    name: The cold plant
    impulse: to last exactly as long as it was paid to
    opposed_by: brandt
    averted: [{flag: tank-packed}, {flag: pumps-fitted}]
    stakes:
      - question: Do they all wake whole?
        answers:
          - {text: Row six is short of some fingers and toes., when: {doomed: warming}}
          - {text: Every finger and toe., when: {averted: warming}}
          - Nobody has counted yet.
    portents:
      - after: 14 hours
        sign:
          text: The radio warns Weighbridge of a wet floor in the bonded store. Nothing there should be wet.
          sound: machine.radio
      - after: 2 days
        sign: {text: The lamps of row six have gone from green to amber., in: bond-store}
      - after: 2 days
        sign:
          text: The radio corrects the auction catalogue. Row six is now offered as seconds.
          sound: machine.radio
