bounties:
  find-jennet:
    name: Living or otherwise
    giver: dorcas
    kind: locate
    target: jennet
    when: {not: {flag: jennet-free}}
    briefing: >-
      I laid out her mother and I'd have laid out her, but they had the lid nailed down before I'd got my
      apron off. I want to know where Jennet Marrable is. Living or otherwise. There's twenty pence in it, and
      a bed.
    objective: Find Jennet Marrable, and tell Dorcas Pell at the Dry Sock.
    stages:
      - objective: Look into the tomb in the churchyard.
        at: churchyard
        done: {any: [{flag: tomb-empty}, {believes: jennet-held}]}
        lead: The sexton left the mortar soft.
      - objective: Search the pump mill.
        at: mill
        done: {any: [{visited: sump}, {flag: jennet-free}]}
        lead: A pump mill has no use for sacks.
    done: {flag: jennet-free}
    conclusion: >-
      In the sump. All that time, and me sending up mutton to the man who paid for the wreath. Here's your
      twenty pence. Don't thank me, I've something in my eye.
    reward: 20
    on_accept: {learn: [funeral, lumb, churchyard]}

  shut-the-gate:
    name: Two hundred and twelve clanks
    giver: jennet
    when: [{flag: jennet-free}, {not: {flag: gate-shut}}, {not: {at: sump}}]
    briefing: >-
      My pawl is in the Reeve's boat. Break the door, pick the lock or talk sense into Harker, I don't care
      which. Then put it back and wind my gate down.
    objective: Put the pawl in the windlass and wind the gate down.
    stages:
      - objective: Get the pawl from the boat shed.
        at: boat-shed
        done: {any: [{has: pawl}, {flag: pawl-fitted}]}
        lead: Harker leaves the shed at eight. Nettle sells hooks, and Gudrun a crowbar.
      - {objective: Fit the pawl to the windlass., at: gatehouse, done: {flag: pawl-fitted}}
      - {objective: Wind the gate down., at: gatehouse, done: {flag: gate-shut}}
    done: {flag: gate-shut}
    conclusion: I counted two hundred and eleven, but I was eating. Now sit down, because there's worse.
    reward: 5

  find-pym:
    name: The level woman
    giver: rudd
    kind: locate
    target: pym
    when: [{flag: tide-held}, {not: {visited: old-sock}}]
    briefing: >-
      Miss Pym was measuring us, and she didn't like the answer, and now her tent's in ribbons. She was last
      seen going into the wash-house in Wringers' Row. Find her. The lads have had a whip-round.
    conclusion: Under the pub. Nine days. I've had Bankers do that, but never sober.
    informants: [suddaby, nettle]
    reward: 10
    on_accept: {learn: [pym, wash-house, beacon]}

  mend-wall:
    name: The Widow's Elbow
    giver: rudd
    when: [{flag: gate-shut}, {not: {flag: wall-mended}}]
    briefing: >-
      The lads have had a whip-round for whoever gets that crack shut. Fifteen pence, and some of it's
      buttons. Willow from the osier holt or a boat from wherever, I'm not proud.
    objective: See the Elbow mended.
    done: {flag: wall-mended}
    conclusion: That might hold. I'd shake your hand, but you'd never get it clean.
    reward: 15
    on_accept: {learn: [holt, cutlack, mattress, elbow]}
    then: {standing: {with: court, by: 20}}

  escort-pym:
    name: A witness in stockings
    giver: pym
    kind: escort
    target: pym
    to: sewers-hall
    when: [{flag: figures-lodged}, {not: {flag: first-sitting}}]
    briefing: >-
      I ought to be at the Court with my figures, and I should prefer not to meet Mr Crake's men alone. It
      is eleven hundred and six yards to Sewers Hall. Would you walk them with me?
    conclusion: Eleven hundred and nine. I am so sorry. I shall stay here, where there are witnesses.
    reward: 8
    front: clearance
    then: [{dismiss: pym}, {move: {what: pym, to: sewers-hall}}]

  pyms-level:
    name: One careful owner
    giver: pym
    kind: retrieve
    target: level
    when: [{flag: pym-met}, {not: {flag: pym-ready}}]
    briefing: >-
      They took my father's spirit level. I keep reaching for it. I expect that it is at the pawnshop on Coal
      Staithe.
    conclusion: Oh, there you are. There you are. Excuse us a moment.
    informants: [caper, nettle]
    reward: 16
    on_accept: {learn: [pawnshop, crabb]}
    then: {regard: {who: pym, liking: 30, trust: 30, why: You brought back her father's level.}}

  catch-sallow:
    name: The passive voice
    giver: dunnage
    kind: capture
    target: sallow
    when: {flag: sallow-fled}
    briefing: >-
      I have a warrant for the Reeve, on a charge of burying a person who was not using it. He is believed to
      be in the bailiffs' hulk, beyond the boatyard. I would go myself, but I am needed here. He is to be in a
      condition to be tried.
    stages:
      objective: Look for the Reeve in the bailiffs' hulk.
      at: hulk
      done: {any: [{with: sallow}, {visited: hulk}]}
    objective: Subdue the Reeve in the hulk, or frighten him into giving himself up.
    done: {any: [{subdued: sallow}, {surrendered: sallow}, {captured: sallow}, {swayed: sallow}]}
    conclusion: He has been collected. I have used the notebook. It was everything I had hoped.
    informants: [fitch, crake]
    reward: 15
    on_accept: {learn: hulk}
    then: [{set: sallow-caught}, {calm: sallow}, {move: {what: sallow, to: lock-up}}]

  who-lent:
    name: A sort of glove
    giver: ibbot
    kind: investigate
    target: gault-lent
    when: [{flag: first-sitting}, {not: {believes: gault-lent}}]
    briefing: >-
      Mr Sallow had forty pounds a year and spent six thousand. I should like to know whose. Ask the man
      himself, or his attorney, or whoever changed his notes, or whoever grew that wreath. I put your chances
      at one in five.
    objective: Find out who lent the Reeve his money.
    conclusion: >-
      Mrs Gault. I had her at nine hundred to one. I shall have to sit down, and it is not my time for it. The
      Court will want her deed.
    reward: 25
    rival: {who: mudd, after: 8 days}
    on_accept: {learn: [lender, dray, crabb, sprake, chambers]}
    then: [{standing: {with: mutual, by: 30}}, {learn: [deed, study]}]

  lay-the-case:
    name: Any other water
    giver: mudd
    when: [{flag: gate-shut}, {not: {averted: clearance}}]
    briefing: >-
      Town To Be Abandoned, Nobody Asked. There's a motion before the Court, and it'll pass unless somebody
      stands at that rail and says why we're sinking and who's doing it, with papers. Be that somebody. I've
      left a space on page one.
    objective: Defeat the motion to abandon the town. It will keep until Saturday's tide has been held.
    done: {averted: clearance}
    conclusion: Town Not Abandoned. It's the dullest headline I ever set, and I've cried all over it.
    reward: 15
    on_accept: {learn: [motion, sinking, lender, sewers-hall]}

  stop-affidavit:
    name: Sworn and running
    giver: mudd
    kind: intercept
    target: affidavit
    to: sewers-hall
    after: 8 hours
    when: [{flag: notices-served}, {not: {averted: clearance}}]
    briefing: >-
      Crake has sworn that the Slodgers did it, and Dab Hurrell is to run the paper round to the Court. He's
      generally on Coal Staithe. If it never arrived, I'd be too busy to report it.
    conclusion: Do not improve it. Oh, that's going in a frame.
    reward: 8
    front: clearance
    on_accept: [{move: {what: affidavit, to: hurrell}}, {learn: [hurrell, staithe]}]
    betray:
      to: crake
      reward: 14
      say: >-
        That is the Court's property. I am in a position to make it worth your while to mislay your principles
        instead.

  hold-number-nine:
    name: Thou shalt not be moved
    giver: fitch
    kind: defend
    target: fitch-house
    against: [mutton, caper]
    after: 1 hour
    when: [{flag: first-sitting}, {not: {averted: clearance}}]
    briefing: >-
      They're coming for Mother's armchair, and she'll be in it. Number Nine, Wringers' Row, in an hour. I'd
      stand in the door myself, only they'd just use me to open it.
    conclusion: >-
      She says you've been very good and have broken a plate. That's the most she's ever said for anyone.
      And she's stood up, so here's the copy.
    reward: 6
    front: clearance
    on_accept: {learn: [fitch-house, widow, mutton, caper]}
    then: {give: fair-copy}
    fallout: {failed: {say: They took the bricks as well.}}

  blanket-run:
    name: A blanket for Mrs Fitch
    giver: gault
    kind: deliver
    target: blanket
    to: widow
    when: [{flag: gate-shut}, {not: {believes: gault-lent}}]
    briefing: >-
      Would you take this to old Mrs Fitch, at Number Nine, Wringers' Row? She will sleep on the ground floor.
      I would go myself, but she does talk so about the old days.
    conclusion: Thank you. Did she say anything? No, never mind.
    reward: 4
    on_accept: {learn: [widow, fitch-house]}

  stop-engine:
    name: Eleven to the minute
    giver: yaxley
    kind: sabotage
    target: duchess
    when: [{flag: tide-held}, {not: {flag: engine-stopped}}]
    briefing: >-
      That engine's killed my mere and it's killing your town, and only one of those is a pity. Stop it. Over
      the fence, or in a smock, or by sweet talk to the Cornishman. Keep clear of the Captain, or else hit him
      properly.
    objective: Stop the Company's engine.
    stages:
      objective: Get into the engine house.
      at: engine-house
      done: {any: [{visited: engine-house}, {flag: engine-stopped}]}
      lead: The coal heap is nearly as high as the fence, and Bet Suddaby washes the smocks.
    done: {flag: engine-stopped}
    conclusion: Hark at that. Nothing. I'd forgotten how it went.
    reward: 15
    on_accept: {learn: [duchess, pans-gate, trevail, strake]}
    then: {standing: {with: slodgers, by: 40}}

  the-bishop:
    name: The Bishop
    giver: yaxley
    kind: hunt
    target: bishop
    when: {flag: gate-shut}
    briefing: >-
      The salt's driven the Bishop up into the old decoy, and he's had forty traps and a dog. He's an eel. I'd
      not go in your good coat.
    conclusion: I knew him sixty years. He'll smoke lovely.
    reward: 12
    on_accept: {learn: [decoy, eel-sets]}
    then: [{standing: {with: slodgers, by: 25}}, {supply: {good: eels, amount: 20}}]

  free-sim:
    name: In possession of being a Slodger
    giver: tibby
    when: [{flag: gate-shut}, {not: {flag: sim-free}}]
    briefing: >-
      I shouldn't ask, so I'll be quick. My brother Sim's in the lock-up for digging the wall, and he never.
      Find who did and tell the constable, or get round him. I know where things are kept at Mrs Gault's.
    objective: Get Constable Dunnage to let Sim Yaxley go.
    done: {flag: sim-free}
    conclusion: Bless you. Now ask me about the study, and look as if it was about the weather.
    reward: 3
    on_accept: {learn: [sim, dunnage, digging, lock-up]}
    then: [{standing: {with: slodgers, by: 20}}, {learn: study}]
