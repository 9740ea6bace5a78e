storyteller:
  stock: false
  at_once: 2
  spare: [jennet, gault, sallow, pym, sim, grig, strake, widow, dray, crake, mutton, caper, harker]

channels:
  feed:
    name: the Ninefoot Bailer
    in: [market, printshop, sewer-street]
    style: A small-town newspaper, cried in the street. A flat headline, then understatement.
    never: Admit that the town is in danger.
    closings: [Eels are steady., High water as usual., The Editor does not enter into correspondence.]

  board:
    name: notice board
    in: [market, staithe, crescent]
    style: Terse and damp.
    closings: [No boats.]
    notices:
      - text: Spring tide, Saturday night. The sea gate is believed to be in hand. By order of the Dike Reeve.
        when: {not: {flag: gate-shut}}
      - text: Anyone who saw Jennet Marrable last week, in any condition, to tell Dorcas Pell at the Dry Sock.
        when: {job: {bounty: find-jennet, is: [unheard, offered, declined]}}
      - text: Hands wanted at the Widow's Elbow, with willow if possible. See Annis Rudd at the Bankers' camp.
        when: [{flag: gate-shut}, {not: {flag: wall-mended}}]
      - text: Do you know why we are sinking? Thirza Mudd at the printshop would like to. No more poems.
        when: [{flag: gate-shut}, {not: {averted: clearance}}]
      - Ratepayers are reminded that fish found in a cellar belong to the Court of Sewers.

  chat:
    name: talk on the doorsteps
    style: Neighbours who understate everything.
    never: Be surprised by water.

  dialogue: {name: a word in your ear, style: Dry and to the point.}
  document: {name: damp papers, style: "Plain, particular and of about 1800."}
