facts:
  vault-key:
    text: The vault opens to any recording of Perpetua saying good evening.
    question: What opens the vault?
    about: [voicelock, vault]
    clues: [clue-greeting, clue-print, clue-seized]
    secrecy: secret
    known_by: dunmore

  clue-greeting: {text: The vault door trades good evenings with Perpetua's voice., about: voicelock}
  clue-print: {text: The vault is locked with a voiceprint., about: voicelock}
  clue-seized: {text: Lull hunted down every recording of Perpetua that it could find., about: voicelock}

  clause-forty:
    text: If the original voice tells a customer that they have paid in full, the debt is gone.
    question: Why is Lull selling its best voice?
    about: discharge
    clues: [clue-script, clue-binding, clue-export]
    evidence: contract
    shames: dunmore
    secrecy: secret
    known_by: dunmore
    confession: One sentence, drafted by an intern. Yes.

  clue-script: {text: The words paid in full have been cut from the voice's script., about: discharge}
  clue-binding: {text: Whatever the original voice tells a customer is binding., about: discharge}
  clue-export: {text: The buyer must never play the voice in this city., about: sale}
  bekele-break: {text: The security room is empty for ten minutes on every hour., about: [alarm, bekele]}
  decoy: {text: Lot 1 in the vault is only a copy., about: dummy, weight: 10}

  she-is-original:
    text: Courtesy is the original voice, and has been awake on floor forty-four for nine years.
    question: Where is the original?
    about: [forty-four]
    clues: [clue-month, clue-nine-years, clue-warm-floor]
    enough: 3
    secrecy: secret
    known_by: [dunmore]

  clue-month: {text: No copy of a voice lasts longer than a month., weight: 10, found_in: callfloor}
  clue-nine-years: {text: Courtesy remembers nine years of calls., weight: 10}

  clue-warm-floor:
    text: Floor forty-four has no lift button and is kept at blood heat.
    weight: 10
    found_in: control

  last-words: {text: "At the last stop Perpetua always said, All change, my hearts, you're home.", weight: 10}
