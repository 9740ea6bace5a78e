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
      - text: Lost, from the sea gate, one pawl. It has not been lost. Enquiries are discouraged. A. Sallow.
        when: {not: {flag: gate-shut}}
      - text: The tomb lately occupied by Miss Marrable is to let. Dry, unused, some bricks. Apply O. Lumb.
        when: {flag: jennet-free}
      - text: Saturday. Every household to have its pillowcases filled with earth and to listen for the bell.
        when: [{flag: wall-mended}, {not: {flag: tide-held}}]
      - text: Found on the Elbow after Saturday, ninety pillowcases, a flat iron and a curate. Apply A. Rudd.
        when: {flag: tide-held}
      - text: The silence is not a fault. Persons unable to sleep for it may apply to Mr Quince.
        when: {flag: engine-stopped}
      - Ratepayers are reminded that fish found in a cellar belong to the Court of Sewers.

  chat:
    name: talk on the doorsteps
    style: Neighbours who understate everything.
    never: Be surprised by water.

  dialogue: {name: a word in your ear, style: Dry and to the point.}
  document: {name: damp papers, style: "Plain, particular and of about 1800."}
