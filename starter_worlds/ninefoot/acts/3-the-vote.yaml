# Tuesday and after. Who wants the town drowned? The kindest woman in it, who then has to be saved.
bounties:
  three-things: &three-things
    name: Three things
    giver: jennet
    main: true
    when: [{flag: first-sitting}, {flag: engine-stopped}, {flag: jennet-free}, {not: {flag: gault-out}}]
    briefing: >-
      Three things, and then you can sit down. Find who is behind Aubrey Sallow, and serve that summons on
      them. Get Miss Pym's figures back. And get Erasmus Ibbot of the Upland Mutual to say that we're worth
      insuring, because that Court would believe an actuary about its own feet. Then go and win the vote.
    objective: Claim peg eleven at the Dry Sock.
    conclusion: Not like that, they'll never dry. There. That's the way a Marrable hangs them.
    stages:
      - objective: Get the Company's tally book from its office. The Actuary will want figures.
        at: tally-office
        done: {any: [{has: tally-book}, {flag: guaranteed}]}
      - objective: Show the tally book to the Actuary, in Highstand.
        at: assurance-hall
        done: {flag: guaranteed}
        lead: The Upland Mutual can also be petitioned for a guarantee, by someone with influence.
      - objective: Find out who lent the Reeve his money.
        at: chambers
        done: {believes: gault-lent}
        lead: Attorneys keep things in tin boxes.
      - objective: Get Mrs Gault's deed from her study, or its counterpart from Dray.
        at: chambers
        done: {any: [{has: deed}, {has: counterpart}, {flag: case-proved}]}
        lead: Dray can be blackmailed, and Mrs Gault's maid owes you a brother.
      - objective: Serve the summons on Mrs Gault. She is at home from four.
        at: drawing-room
        wait_until: "16:00"
        done: {flag: gault-offer}
      - objective: Get the level book from Crake's cash box in the hulk, or Fitch's copy.
        at: hulk
        done: {any: [{has: level-book}, {has: fair-copy}, {flag: case-proved}]}
        lead: Show Crake his spade or his affidavit, pay him, or kick the box. Fitch has a job for you.
      - objective: Get the Reeve's evidence. He is in the hulk, and his policy is in the strongroom.
        at: hulk
        done: {flag: reeve-told}
      - objective: Address the Commissioners, two days after their last sitting.
        at: sewers-hall
        wait_until: "9:00"
        done: {flag: case-proved}
      - objective: Find Mrs Gault. She has gone down to Old Ninefoot.
        at: thole-cottage
        done: {flag: gault-found}
      - objective: Get Mrs Gault off that ladder.
        at: thole-cottage
        done: {flag: gault-coming}
        lead: She could be carried, or persuaded. Or there is something of her brother's under the mud.
      - {objective: Break out through the ceiling of the Wet Sock., at: old-sock, done: {flag: gault-out}}
      - {objective: Go back to the Dry Sock., at: inn, done: {at: inn}}
    done: {flag: pegged}
    report: false
    on_accept: {learn: [lender, ibbot, motion, tally-book]}

  three-things-for-dorcas:
    <<: *three-things
    giver: dorcas
    when: [{flag: first-sitting}, {flag: engine-stopped}, {dead: jennet}, {not: {flag: gault-out}}]
    briefing: >-
      She'd have made you a list, so I have. Who's behind the Reeve, and serve them that summons. Miss Pym's
      figures. And a good word from Erasmus Ibbot, the Actuary. Then go and win that vote.
    conclusion: That's her peg, love, and she'd not have let anyone else near it.

things:
  commissioners:
    name: the Commissioners
    aliases: [court, rail, brass rail, commissioner, bench]
    number: many
    in: sewers-hall
    is: scenery
    description: >-
      Eleven of them and the Chairman, of whom seven are awake. Anyone may address them, and will be told what
      paper is lacking.
    actions:
      - verb: &address [address, accuse, testify, present, plead, speak]
        when:
          - {not: {flag: case-proved}}
          - {flag: first-sitting}
          - {flag: guaranteed}
          - {believes: gault-lent}
          - &deed {any: [{has: deed}, {has: counterpart}]}
          - {flag: gault-offer}
          - &figures {any: [{has: level-book}, {has: fair-copy}]}
          - &reeve {flag: reeve-told}
          - {flag: vote-due}
          - &sitting {between: {from: "9:00", to: "18:00"}}
        suggest: true
        minutes: 40
        sound: crowd.cheer
        text: >-
          The hall is so full that it has gone down an inch. You give them the pillars, and Mr Dray objects.
          You give them the Reeve, and he objects less. You give them the Mutual's guarantee, and four
          Commissioners who have been dining with him move their chairs. Then you put the deed on the green
          table, and it slides by itself down the slope to the Chairman. He reads it twice. A Commissioner who
          has not spoken since the old king says, “But she sent us soup.” The motion is lost by twelve to
          none.
        then:
          - {set: case-proved}
          - {spread: {fact: gault-lent, in: market}}
          - {hush: stannard-lent}
          - {believe: {fact: gault-lent, who: dorcas}}
          - {standing: {with: court, by: 40}}
          - {standing: {with: company, by: -40}}
          - {experience: {amount: 5, why: the Court has heard you}}
      - verb: *address
        when: [{not: {flag: first-sitting}}, {flag: figures-sold}, {from_day: 6}, *sitting]
        suggest: true
        minutes: 40
        sound: stinger.portent
        text: >-
          You tell them about the eight pillars, and for a moment all twelve are awake. The Chairman calls for
          the figures. The clerk's tray is sent for, and contains a snail. Wystan Fitch, the colour of lard,
          has sent word that nothing was lodged, and the note is in the bailiff's chalk. Mr Dray wonders
          whether you have been sleeping well. The Court cannot stop an engine on hearsay. It will hear you
          once more, the day after tomorrow, and as you go the Chairman slips you a summons with the name left
          blank, and looks at the ceiling.
        then: {set: first-sitting}
      - {verb: *address, when: {flag: case-proved}, text: They pass a vote of thanks. It is the fourth.}
      - verb: *address
        when: {not: {flag: tide-held}}
        text: You mention Saturday's tide. It is referred to a subcommittee, which will report on Tuesday.
      - verb: *address
        when: {not: {flag: figures-lodged}}
        text: >-
          The Chairman asks why the town is sinking, and whether the figures have been lodged with the clerk.
          Their surveyor had some, before she stopped attending.
      - verb: *address
        when: {not: {flag: first-sitting}}
        text: Your paper is lying with the clerk. They will take it on Monday or after, between nine and six.
      - verb: *address
        when: {not: {believes: gault-lent}}
        text: >-
          The Chairman asks whose name is to go on the summons, and you find that you need to know who lent
          the Reeve his money. They might know in Highstand.
      - verb: *address
        when: {not: *deed}
        text: >-
          You name Mrs Gault, and there is a noise like a trodden goose. They will want a paper with her name
          on it. She keeps one in her study, and her attorney has another.
      - verb: *address
        when: {not: {flag: gault-offer}}
        text: A lady cannot be accused behind her back, except socially. The summons must be served on her.
      - verb: *address
        when: {not: *figures}
        text: The Chairman asks for the figures. Crake has them in the hulk, and Fitch copies everything.
      - verb: *address
        when: {not: *reeve}
        text: >-
          Nothing ties her to the open gate but the Reeve. They want him in the lock-up, or his orders, or his
          policy from the strongroom.
      - verb: *address
        when: {not: {flag: guaranteed}}
        text: >-
          It is all very shocking, but is the town worth keeping? They would like to hear so from the Actuary
          of the Upland Mutual.
      - verb: *address
        text: Your papers are in order. The vote is two days after your first hearing, between nine and six.
      - verb: [shake, prod, poke]
        instead: true
        text: One of them says “Seconded”, and something about a culvert is carried.

  fair-copy:
    name: fair copy of the figures
    aliases: [fair copy, copy]
    is: paper
    weight: 0
    description: Every reading of Miss Pym's, in Fitch's best hand. It is warm, and has been sat on.

  cushion:
    name: Mrs Fitch's cushion
    aliases: [cushion]
    in: fitch-house
    is: scenery
    description:
      - Horsehair, and worn to an exact cast of its owner.
      - text: It crackles. She will not give up what is in it until somebody has seen the bailiffs off.
        when: &sat-on [{flag: first-sitting}, {not: {completed: hold-number-nine}}]
    actions:
      verb: [search, take, lift, move, pull, open]
      instead: true
      when: *sat-on
      otherwise: There is a knitting needle under it, and the Bailer for the year of her wedding.
      text: >-
        Wystan's copy is sewn into it, and Mrs Fitch has not lent out her scissors since Crake first called.
        See the bailiffs off for her son, and she will unpick it herself.

  gault-lamp:
    name: carriage lamp
    is: scenery
    lit: true
    description: She has hung it on the nail where the Tholes always hung theirs.

  boards:
    name: ceiling boards
    aliases: [ceiling, boards, floorboards, roof]
    number: many
    in: old-sock
    is: scenery
    description: The underside of Dorcas's floor. It is the only side that she has never scrubbed.
    actions:
      verb: [break, smash, hit, knock, push, pry, open, climb, attack, force]
      instead: true
      once: true
      suggest: true
      when: {flag: gault-coming}
      otherwise: A little flour comes down. Grig asks if you would mind, as there are people living up there.
      minutes: 20
      sound: break.wood
      text: >-
        You stand on the bar with the water at your knees and beat three and a pause, until a poker comes
        through from the other side. Grig goes up first, with his pint. Then Mrs Gault. Then the bar floats
        out from under you, and you go down in the black with a mouthful of Old Ninefoot, and something takes
        you by the wrist. She is fifty, and lying on her face on a taproom floor, and you hear her shoulder
        go. She holds on.
      then:
        - {set: gault-out}
        - {follows: {who: gault, stop: true}}
        - {move: {what: gault, to: inn}}
        - {move: {what: grig, to: inn}}
        - {move: {what: player, to: inn}}

events:
  jennet-has-a-list:
    when: [{with: jennet}, {at: inn}, {flag: first-sitting}, {flag: engine-stopped}, {not: {flag: gault-out}}]
    then: {offer_job: three-things}

  the-reeve-is-on-record:
    when: {any: [{flag: sallow-caught}, {has: loan-note}, {has: policy}]}
    then: {set: reeve-told}

  the-reeve-leaves-a-statement:
    when: [{dead: sallow}, {flag: first-sitting}, {not: {flag: reeve-told}}]
    then:
      - {set: reeve-told}
      - {journal: {title: The vote, note: "A confession has been found in the late Reeve's sea boot."}}

  an-invitation-to-tea:
    when: [{believes: gault-lent}, {flag: first-sitting}, {not: {flag: gault-offer}}]
    then:
      - {learn: [gault, garden, drawing-room]}
      - {appointment: {who: gault, in: drawing-room, lasts: 4 hours, doing: pouring out for two}}
      - errand:
          who: tolliver
          to: warn
          after: 10 minutes
          say: Madam understands that you have something for her, and is at home. There will be muffins.
      - journal:
          title: The vote
          note: >-
            It is Mrs Gault. The Court will want her deed, the summons served on her, Miss Pym's figures, the
            Reeve's evidence and the Mutual's guarantee.

  the-town-comes-to-hear:
    when: {flag: vote-due}
    then:
      - {journal: {title: The vote, note: "The Court will hear you now, any day between nine and six."}}
      - {appointment: {who: mudd, in: sewers-hall, at: "9:00", lasts: 4 hours, doing: licking her pencil}}
      - {appointment: {who: dray, in: sewers-hall, at: "9:00", lasts: 2 hours, doing: counting heads}}
      - {appointment: {who: rudd, in: sewers-hall, at: "9:00", lasts: 4 hours, doing: leaning on a spade}}

  gault-goes-down:
    when: {flag: case-proved}
    then:
      - {move: {what: gault, to: thole-cottage}}
      - {move: {what: gault-lamp, to: thole-cottage}}
      - {learn: [thole-cottage, old-market]}
      - tell:
          text: >-
            Under the cheering somebody touches your sleeve. It is Mrs Gault's butler, with no hat. Madam set
            out to answer the summons, he says, and went past the door. She was seen going down the wash-house
            stair. And with the engine stopped the water is coming back into Old Ninefoot, and he cannot get
            his shoulders through the grating.
          sound: stinger.portent
      - {journal: {title: The vote, note: The motion was lost., closed: true}}
      - {journal: {title: Mrs Gault, note: She has gone down to the drowned cottage in Old Ninefoot.}}

  gault-is-found:
    when: [{flag: case-proved}, {at: thole-cottage}]
    then:
      - {set: gault-found}
      - tell:
          text: >-
            She is sitting on the loft ladder, just above the broken rung, with her shoes in the water. Behind
            you, a long way back, the stair to Five Ways goes with a sound like a dropped tray.
          sound: far.stones
      - {believe: gault-patty}
      - say:
          who: gault
          emotion: sad
          text: >-
            You should not have come, you will get your feet wet. This is where I was. He was just there. I
            thought that I would stay this time.

  gault-is-coming:
    when: [{flag: gault-found}, {any: [{flag: gault-moved}, {flag: gault-relents}]}]
    then:
      - {set: gault-coming}
      - {follows: gault}
      - tell: >-
          She takes your arm. There is no stair now, but the ceiling of the Wet Sock is only boards, and has
          Dorcas on top of it.
      - {journal: {title: Mrs Gault, note: The stair has gone. The Wet Sock is right under the Dry one.}}

  the-town-is-safe:
    when: [{flag: gault-out}, {flag: engine-stopped}]
    then:
      - {set: town-safe}
      - {chronicle: {text: You went down after Patience Gault., weight: 85, theme: protector}}
      - {journal: {title: Mrs Gault, note: She held on., closed: true}}
      - {journal: {title: Eleven inches, note: The ground is still., closed: true}}
      - tell:
          text: >-
            Outside, Joss Wherry has run the lifeboat down the Hundred Steps to the rescue, and she is afloat
            in nine inches of market. The gate is shut, the ground is still, and the town is not to be given
            up. It comes to you that your feet have been wet since the barge. There is an empty peg over the
            fire, whenever you have finished.
          sound: stinger.victory
