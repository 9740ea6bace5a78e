facts:
  line-knew:
    text: The Farthing Line sold tickets to New Tamar knowing that nobody could live there.
    question: Did the Line know that there was no colony?
    about: [tamar, line]
    clues: [clue-ticket, clue-survey, clue-sets, clue-pattern]
    enough: 3
    evidence: survey-log
    shames: verhoeven
    secrecy: secret
    known_by: verhoeven
    confession: Nobody will buy a ticket to a nickel pit. We tried that first.
  clue-ticket: {text: The Line stopped printing return fares when it began to sell New Tamar., about: tamar}
  clue-survey: {text: New Tamar was surveyed as airless before any ticket was sold., about: tamar}
  clue-sets: {text: The Line scrapped the sleepers' waking sets before they sailed., about: sleepers}
  clue-pattern:
    text: The Line has bought two refused cargoes of sleepers at auction before.
    about: line
  berths-locked:
    text: Every berth is locked from inside, and opens only to a key that the Line holds.
    about: berth-key
  osk-drove:
    text: Bettany Osk towed the first cargo, and took one child out of it before the sale.
    question: Who has opened a berth without the Line's leave?
    about: first-cargo
    clues: [clue-urn, clue-nameplate, clue-mug, clue-register]
  clue-urn:
    text: Nell came to Allotment six years ago in a soup urn.
    about: nell
  clue-nameplate:
    text: The first cargo's tug was called Margaret's Idea, and her skipper left flying for cooking.
    about: first-cargo
  clue-mug:
    text: One of the turned mugs in the canteen is marked B.O., and its owner is not overdue.
    found_in: exchange
  clue-register:
    text: The first cargo was one short at the sale, and its skipper never handed in her key.
    about: first-cargo
