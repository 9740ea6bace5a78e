facts:
  # What everyone believes. Each is denied by a conclusion further down.
  doctor-lives:
    text: "Doctor Reuss makes his rounds at eight, morning and evening, as he always has."
    about: [doctor, rounds]
    truth: false
    secrecy: common
  gone-home:
    text: Nine patients have been cured since February and have gone home.
    about: [discharges, ilka]
    truth: false
    secrecy: common
  dead-miners:
    text: "The Whisperers are miners who drowned in the lake, and it is death to listen to them."
    about: [whisperers, gate]
    truth: false
    secrecy: common
  light-kills: {text: One hour of daylight would undo the whole cure., about: daylight, truth: false, secrecy: common}
  no-echo:
    text: "The mine used to have a famous echo, but nobody has noticed it lately."
    about: voice
    secrecy: common
  never-dare: {text: The Salt Office has threatened to cap the shaft before., about: capping, secrecy: common}
  # And what the player is given to believe.
  ilka-waits: {text: "Ilka is in the long gallery, and too changed to bear being looked at.", about: ilka, truth: false}

  only-repeats:
    text: The Doctor is dead. What speaks in the dark has no body, and can only repeat what it has heard.
    question: What is it that makes the rounds?
    about: [doctor, voice]
    denies: [doctor-lives, ilka-waits]
    clues: [nothing-new, no-tracks, practising, salted]
    enough: 3
  nothing-new: {text: The Doctor has not said one new sentence since February., about: doctor, evidence: shorthand}
  no-tracks: {text: Nobody has walked out of the Doctor's study for months., about: doctor, found_in: passage}
  practising: {text: Something in the dome practises voices when it believes itself alone., about: voice}
  salted: {text: The Doctor's body is in his study., about: doctor, evidence: spectacles}

  they-live:
    text: The Whisperers are the discharged patients, alive, with their voices taken from them.
    question: Where did the cured go?
    about: [whisperers, discharges]
    denies: [gone-home, dead-miners]
    clues: [none-went-up, trunks-here, napkin-folded, they-cough]
    enough: 3
  none-went-up: {text: Nobody has gone up in the cage since February., about: discharges}
  trunks-here: {text: The cured left their boots and their passports behind., about: discharges, evidence: passports}
  napkin-folded:
    text: Whatever eats the bread that is let down the chute folds the napkin afterwards.
    about: whisperers
    evidence: napkin
  they-cough: {text: The Whisperers cough., about: whisperers}

  last-words:
    text: Asked "What shall I tell them?" in the dark at Rounds, the voice must give the Doctor's last answer.
    question: What would make the patients leave?
    about: [doctor, rounds]
    clues: [same-answer, he-knew, she-asked, kept-back]
    enough: 4
  same-answer: {text: The same question always gets the same answer from the Doctor., about: rounds}
  he-knew: {text: The Doctor had resolved to send everyone up., about: doctor, evidence: casebook}
  she-asked:
    text: "Ilka asked the dying Doctor what she should tell the others, and he answered aloud."
    about: [ilka, doctor]
  kept-back: {text: There is one answer that the voice begins and will not finish., about: voice}
