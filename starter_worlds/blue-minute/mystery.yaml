# Four questions. Each is answered by `enough` of its clues, and the clues come from different sources.
facts:
  dead-early:
    text: Loame was dead by half past eight, and the Blue Minute was arranged to happen without anyone there.
    question: When did Loame really die?
    about: [loame, earlier]
    clues: [sugar-prop, log-stops, no-answer, slow-sag]
    enough: 3
    secrecy: secret

  sugar-prop:
    text: A sugarloaf was stood under the governor lever where the drip would melt it.
    about: sugar
    evidence: sugar-paper

  log-stops:
    text: Loame wrote a reading every quarter of an hour, and the last was at a quarter past eight.
    about: loame
    evidence: notebook
  no-answer:
    text: Loame did not answer when his supper was brought at nine, and the door was bolted.
    about: loame

  slow-sag:
    text: The pressure began to sink at half past eight and went on sinking for seventy minutes.
    about: minute
    evidence: chart

  ansty-there:
    text: Dr Ansty was at the canal door of the governor house at half past eight.
    question: Who was with him?
    about: [ansty, earlier]
    clues: [never-came, canal-fare, seen-on-towpath, key-and-sugar]
    enough: 3
    secrecy: secret

  never-came:
    text: Dr Ansty never came to the confinement in Tenter Court on Monday.
    about: [ansty, earlier]
    denies: at-confinement
  canal-fare:
    text: A cab set Dr Ansty down at the canal bridge at ten past eight with a heavy parcel.
    about: [ansty, earlier]
  seen-on-towpath: {text: A man who smelt of carbolic left the canal door at twenty to nine., about: earlier}

  key-and-sugar:
    text: The key of the canal door was in Dr Ansty's dispensary, where a sugarloaf is missing.
    about: ansty
    evidence: canal-key

  ansty-motive:
    text: Dr Ansty passed eleven gas poisonings as bronchitis to save his shares, and Loame had found him out.
    question: Why was he killed?
    about: [ansty, infants]
    clues: [pink-children, same-hand, his-shares, loame-warned, knew-at-once]
    enough: 4
  pink-children:
    text: The children who died in Tenter Court had no cough, and were as pink as roses.
    about: infants

  same-hand:
    text: Dr Ansty certified all eleven children, and struck out the word gas on the first.
    about: infants
    evidence: counterfoils

  his-shares:
    text: Dr Ansty holds four hundred Gas Company shares in his dead wife's name.
    about: ansty
    evidence: share-book

  loame-warned:
    text: Loame had given a friend until Monday night to correct eleven certificates.
    about: loame
    evidence: letter-book

  idris-clear:
    text: Idris Prothero spent Monday evening in the Loames' parlour, learning to read.
    question: Where was Idris Prothero?
    about: idris
    clues: [dated-copy, widow-teaches, boots-on-mat]

  dated-copy:
    text: A copybook in the Loames' parlour has Prothero's name in it and Monday's date.
    about: idris
    evidence: copybook
  widow-teaches: {text: Mrs Loame had a pupil on Monday from eight until ten., about: [idris, constance]}
  boots-on-mat: {text: Prothero's clogs stood on the Loames' back step all Monday evening., about: idris}

  at-confinement:
    text: Dr Ansty was at a confinement in Tenter Court from eight until nine.
    about: [ansty, earlier]
    truth: false
  gate-watched: {text: Nobody passed the works gate on Monday evening., about: cobbold, truth: false}

  gate-unwatched:
    text: Cobbold left the works gate unwatched from eight until after nine.
    about: cobbold
    denies: gate-watched
    evidence: slate

  tench-at-chess:
    text: Mr Tench played chess at the Athenaeum all Monday evening.
    about: tench
    truth: false
  tench-absent: {text: Mr Tench was not at the Athenaeum on Monday., about: tench, denies: tench-at-chess}

  tench-pawned:
    text: Mr Tench took the 7.50 train on Monday to pawn his wife's silver where he is not known.
    about: tench
    secrecy: secret
    known_by: tench
    shames: tench
    evidence: pawn-ticket
    denies: tench-at-chess
    confession: Forty pieces, with her mother's crest. I was in the train until eleven. Must it be read out?

  who-loame-was:
    text: Loame tested the gas for the borough, and could not be got to round a figure.
    about: loame
    secrecy: common

  all-saw-it:
    text: Every lamp in Stannow went blue at twenty to ten on Monday.
    about: minute
    secrecy: common
  inquest-day: {text: The jury sits on Thursday at eleven., about: inquest, secrecy: common}

  idris-threat:
    text: Idris Prothero was heard to say in August that Loame would be sorry.
    about: idris
    secrecy: common
  good-doctor: {text: Dr Ansty has never sent a bill to Tenter Court., about: ansty, secrecy: common}

  bad-winter:
    text: Eleven children have died in Tenter Court since last winter.
    about: [infants, tenter-court]
    secrecy: common

  new-gas:
    text: The Company changed to water gas a year ago, which is cheaper and has hardly any smell.
    about: water-gas
    secrecy: common

  who-buys-loaves:
    text: Nobody buys sugar by the loaf now but confectioners and people who make up medicines.
    about: [sugar, sugar-paper]
    secrecy: common
  knew-at-once:
    text: Dr Ansty treated the Oddy baby for gas before anyone had told him what was wrong.
    about: [ansty, infants]

  the-pestle:
    text: The wound was made by the brass pestle in Dr Ansty's dispensary.
    about: loame
    secrecy: secret

  sugden-knew:
    text: Alderman Sugden had the gas cut off from his own house after he read Loame's warning.
    about: [sugden, water-gas]
    secrecy: secret
