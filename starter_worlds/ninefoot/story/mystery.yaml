facts:
  jennet-held:
    text: Jennet Marrable was never drowned. She was shut up under the pump mill.
    question: Where is Aunt Jennet?
    about: jennet
    clues: [clue-drain, clue-bricks, clue-bolt, clue-dinner]
    secrecy: secret
    known_by: [harker, sallow, jennet]
    weight: 70

  jennet-drowned:
    text: Jennet Marrable fell off the sea wall and drowned.
    about: [jennet, funeral]
    truth: false
    denies: jennet-held
    known_by: [bunce, dunnage, tench]
    told_by: sallow
    weight: 10

  jennet-lives:
    text: Jennet Marrable is alive, and is at the Dry Sock finding fault.
    about: funeral
    denies: jennet-drowned
    garbled: Jennet Marrable has risen from the dead and wants a word about the wreath.
    weight: 70

  clue-drain:
    text: Jennet's letter came floating out of the pump mill drain.
    about: letter
    known_by: nettle
    weight: 10

  clue-bricks: {text: Jennet's coffin is full of bricks from the pump mill., about: tomb, weight: 50}

  clue-bolt:
    text: Harker bought a bolt for the mill trapdoor on the day that Jennet vanished.
    about: harker
    known_by: gudrun
    weight: 10

  clue-dinner:
    text: Harker carries a dinner to the mill every day.
    about: harker
    known_by: thole
    weight: 10

  quince-signed:
    text: Quince certified Jennet's death without seeing a body.
    about: quince
    shames: quince
    secrecy: secret
    known_by: quince

  sallow-plot:
    text: The Reeve meant to let the sea in and collect the assurance.
    question: Why does the Reeve want the gate open?
    about: sallow
    clues: [clue-wreath, clue-nails, clue-houses]
    enough: 3
    evidence: policy
    shames: sallow
    secrecy: secret
    known_by: [sallow, fitch]
    confession: A certain amount of water was anticipated.
    weight: 80

  clue-wreath:
    text: The Reeve ordered Jennet's wreath two days before she drowned.
    about: wreath
    known_by: lumb
    weight: 10

  clue-nails:
    text: The Reeve has been buying boat nails by the barrel.
    about: sallow
    known_by: gudrun
    weight: 10

  clue-houses:
    text: The Reeve has bought two hundred houses on forty pounds a year.
    about: sallow
    known_by: dorcas
    weight: 10

  brine-sinks:
    text: The Salt Company is pumping away the salt bed that Ninefoot stands on.
    question: Why is the town sinking so fast?
    about: [sinking, brine]
    clues: [clue-levels, clue-pipe, clue-wells, clue-tonnage, clue-egg, clue-east]
    enough: 3
    evidence: [salt-lump, tally-book]
    secrecy: secret
    known_by: [strake, gault]
    shames: strake
    garbled: The Salt Company has dug through to Australia.
    weight: 80

  slodgers-dig:
    text: The Slodgers have been digging under the sea wall.
    about: [digging, sinking]
    truth: false
    denies: [brine-sinks, crake-dug]
    known_by: [bunce, dunnage, tench]
    told_by: crake
    going_round: true
    garbled: The Slodgers have trained eels to eat the sea wall.
    weight: 30

  crake-dug:
    text: Crake's men dug at the sea wall so that the Slodgers would be blamed.
    about: [digging, crake]
    shames: crake
    secrecy: secret
    known_by: [crake, mutton, caper, noll]
    evidence: town-spade
    weight: 60

  slodgers-innocent:
    text: No Slodger has ever put a spade to the sea wall.
    about: digging
    denies: slodgers-dig
    known_by: [yaxley, sim, tibby, cutlack, rudd, pym, jennet, mudd, nettle]
    weight: 10

  clue-levels:
    text: The town has sunk along a straight line that points at the Company's engine.
    about: sinking
    known_by: pym
    evidence: level-book
    weight: 10

  clue-pipe:
    text: The Company has run a pipe under the town and down into the ground.
    about: brine
    found_in: gallery
    known_by: grig
    weight: 10

  clue-wells:
    text: The wells turned salt in the week that the Company lit its engine.
    about: brine
    known_by: suddaby
    secrecy: private
    weight: 10

  clue-tonnage:
    text: The Company sells four times the salt that its lease could yield.
    about: brine
    known_by: ibbot
    weight: 10

  clue-egg:
    text: The Company's engine sucks from the direction of the town.
    about: duchess
    known_by: yaxley
    weight: 10

  clue-east:
    text: The engine's pipe runs a mile east, though the Company's lease lies west.
    about: duchess
    known_by: trevail
    weight: 10

  gault-lent:
    text: Mrs Gault lent the Reeve his money, and owns the Salt Company.
    question: Who lent the Reeve his money?
    about: [lender, gault]
    clues: [clue-note, clue-lilies, clue-soup, clue-beds, clue-client]
    enough: 3
    evidence: [deed, counterpart]
    secrecy: secret
    known_by: [gault, dray]
    garbled: Mrs Gault has been putting something in the soup.
    weight: 90

  stannard-lent:
    text: Sir Hilary Stannard lent the Reeve his money.
    about: [lender, stannard]
    truth: false
    denies: [gault-lent, stannard-broke]
    known_by: [dorcas, tench]
    told_by: gault
    weight: 10

  stannard-broke:
    text: Sir Hilary has not a penny to lend anyone.
    about: stannard
    known_by: [stannard, crabb, ibbot]
    weight: 10

  clue-note:
    text: The Reeve had his orders in violet ink from someone who worried about his flannels.
    about: lender
    evidence: loan-note
    weight: 10

  clue-lilies:
    text: Mrs Gault had the lilies cut for Jennet's wreath three days before the drowning.
    about: wreath
    known_by: sprake
    weight: 10

  clue-soup:
    text: The Reeve's banknotes came from the Benevolent Fund.
    about: lender
    known_by: crabb
    secrecy: private
    weight: 10

  clue-beds:
    text: Mrs Gault labelled a bed for everyone in Ninefoot but Jennet a month before the gate failed.
    about: gault
    found_in: benevolent-hall
    weight: 10

  clue-client:
    text: Dray's nameless client is Mrs Gault.
    about: lender
    known_by: dray
    secrecy: secret
    weight: 10

  dray-orphans:
    text: Dray has been living on the flood orphans' fund.
    about: dray
    shames: dray
    secrecy: secret
    known_by: dray
    evidence: orphan-book
    confession: They were all doing so well without it.
    weight: 60

  gault-dock:
    text: If Ninefoot is lost, the land falls to Mrs Gault, who means to make it a dock.
    question: Who gains if Ninefoot drowns?
    about: [dock, manor]
    clues: [clue-charter, clue-cards, clue-model, clue-hat]
    secrecy: secret
    known_by: [gault, dray]
    weight: 70

  clue-charter:
    text: If the town is lost or given up, its land goes back to the lord of the manor.
    about: charter
    evidence: charter
    known_by: [fitch, bunce]
    secrecy: private
    weight: 10

  clue-cards:
    text: Sir Hilary lost the lordship of the manor to Mrs Gault at piquet.
    about: manor
    known_by: stannard
    secrecy: private
    weight: 10

  clue-model:
    text: The Company has a model of Ninefoot as a dock called Port Gault.
    about: dock
    found_in: salt-store
    weight: 10

  clue-hat:
    text: Captain Strake has been promised a dock to be harbour master of.
    about: dock
    known_by: strake
    secrecy: secret
    weight: 10

  gault-boat:
    text: Mrs Gault keeps a lifeboat in her orangery.
    question: Who else owns a boat?
    about: boats
    clues: [clue-lifeboat, clue-first-lot, clue-oars, clue-rudder]
    secrecy: secret
    known_by: [gault, wherry]
    shames: gault
    weight: 60

  clue-lifeboat:
    text: Wherry built Mrs Gault a cucumber frame that rights itself.
    about: boats
    known_by: wherry
    secrecy: private
    weight: 10

  clue-first-lot:
    text: Five barrels of boat nails went up to Highstand.
    about: gault
    known_by: gudrun
    secrecy: private
    weight: 10

  clue-oars:
    text: Twelve oars were delivered to Mrs Gault after dark.
    about: gault
    known_by: tench
    secrecy: private
    weight: 10

  clue-rudder:
    text: The thing in Mrs Gault's orangery has a rudder and an anchor.
    about: boats
    known_by: [orme, tibby]
    weight: 10

  gault-patty:
    text: Mrs Gault was born Patty Thole, and lost her brother Davy in the High Mark flood.
    question: What became of Patty Thole?
    about: patty
    clues: [clue-sister, clue-violets, clue-tuck, clue-grig, clue-sleep]
    enough: 3
    secrecy: secret
    known_by: gault
    weight: 50

  clue-sister:
    text: Patty Thole lost hold of her brother in the flood and left town next day with his clog.
    about: patty
    known_by: thole
    secrecy: private
    weight: 10

  clue-violets:
    text: Mrs Gault's carriage brings violets to Davy Thole's tomb every year.
    about: patty
    known_by: lumb
    secrecy: private
    weight: 10

  clue-tuck:
    text: Mrs Gault tucks in a blanket the way the Tholes did.
    about: patty
    known_by: widow
    secrecy: private
    weight: 10

  clue-grig:
    text: A lady in grey silk visits the Tholes' drowned cottage once a year.
    about: patty
    known_by: grig
    weight: 10

  clue-sleep:
    text: Mrs Gault calls out to someone named Davy in her sleep.
    about: patty
    known_by: tibby
    secrecy: private
    weight: 10

  crabb-runs:
    text: Uncle runs French brandy through the drains.
    about: crabb
    shames: crabb
    secrecy: secret
    known_by: crabb
    found_in: run
    weight: 40
