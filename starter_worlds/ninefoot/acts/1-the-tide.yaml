# Wednesday to Saturday night. Will there be a town on Sunday? The gate is shut, and is not enough.
bounties:
  an-inch: &an-inch
    name: An inch to spare
    giver: jennet
    main: true
    when: [{flag: gate-shut}, {flag: jennet-free}, {not: {at: sump}}, {not: {flag: wall-mended}}]
    briefing: >-
      If the gate's gone down eleven inches then so has the wall, and the wall doesn't bend. It'll have opened
      at the Widow's Elbow. Go and see Annis Rudd, and do as she says, and do it before Saturday.
    objective: Mend the crack at the Widow's Elbow.
    stages:
      - objective: See Annis Rudd at the Bankers' camp.
        at: bankers-camp
        done: {any: [{flag: rudd-heard}, {flag: slodgers-coming}]}
      - objective: Find out who really dug at the Widow's Elbow.
        at: elbow
        done: {any: [{believes: crake-dug}, {flag: sim-free}, {flag: slodgers-coming}]}
        lead: Whoever it was left something in the crack, and Noll Gotobed was up that night.
      - objective: Get Constable Dunnage to let Sim Yaxley out of the lock-up.
        at: lock-up
        done: {any: [{flag: sim-free}, {flag: slodgers-coming}]}
        lead: The constable is in the market at ten, in Commissioners' Street at noon, and home by five.
      - objective: Ask Mother Yaxley, at Slodge, for the Slodgers' help.
        at: slodge
        done: {flag: slodgers-coming}
        lead: The Long Drove goes out to the marsh from Wringers' Row.
      - objective: Get two willow mattresses at the osier holt.
        at: holt
        done: {any: [{flag: wall-mended}, {carries: {thing: mattress, count: 2}}]}
        lead: Two faggots and a ball of twine make one. Or ask Annis Rudd about the Reeve's boat.
      - {objective: Mend the crack at the Widow's Elbow., at: elbow, done: {flag: wall-mended}}
    done: {flag: wall-mended}
    conclusion: Slodgers on the wall. I'd have paid to see Bunce's face. That's the easy part done.
    reward: 5
    on_accept: {learn: [rudd, bankers-camp, elbow]}

  an-inch-for-dorcas:
    <<: *an-inch
    giver: dorcas
    when: [{flag: gate-shut}, {dead: jennet}, {not: {flag: wall-mended}}]
    briefing: She always said the Elbow would go first. Annis Rudd's out there now. Go and help her, love.
    conclusion: She'd have said it was crooked. Sit down a minute.

  saturday: &saturday
    name: Ten past eleven
    giver: jennet
    main: true
    when: [{flag: wall-mended}, {flag: jennet-free}, {not: {at: sump}}, {not: {flag: tide-held}}]
    briefing: >-
      New clay never holds the first night. I want you ready by six on Saturday, and fed. Till then, make
      yourself useful. The constable's lost a Reeve, Mother Yaxley's got an eel, and Thirza Mudd always wants
      something. There's a bed upstairs when you run out.
    objective: Hold the wall until the tide turns.
    stages:
      - objective: Be ready at six on Saturday evening. Until then, find work in town, or sleep in the attic.
        at: attic
        wait_until: "18:10"
        done: {flag: tide-night}
        lead: Dunnage, Mudd and Mother Yaxley all have work. Or go up to the attic and sleep until Saturday.
      - {objective: Light the beacon to call the Slodgers., at: beacon, done: {flag: beacon-lit}}
      - {objective: Ring the chapel bell to turn out the town., at: chapel, done: {flag: town-roused}}
      - objective: Find half a ton of something to hold the gate down. Try the churchyard.
        at: churchyard
        done: {flag: stone-fetched}
      - {objective: Lay the headstone on the sea gate., at: gatehouse, done: {flag: gate-weighted}}
      - {objective: Stop the boil at the Widow's Elbow., at: elbow, done: {flag: boil-stopped}}
      - objective: Wait until eleven at night. The tide turns then, and you are wanted at the Elbow.
        at: elbow
        wait_until: "23:00"
        done: {flag: tide-held}
    done: {flag: tide-held}
    conclusion: I never thought I'd get the good of that stone. You did properly. Don't let it spread.
    reward: 10

  saturday-for-dorcas:
    <<: *saturday
    giver: dorcas
    when: [{flag: wall-mended}, {dead: jennet}, {not: {flag: tide-held}}]
    briefing: There'll be no keeper on the wall on Saturday night, unless it's you. Be ready by six.
    conclusion: She kept it out after all, then. Her and her stone.

things:
  beacon-basket:
    name: iron basket
    aliases: [basket, pole, beacon, brazier, fire, furze, tinder box]
    in: beacon
    is: scenery
    description:
      - text: It is full of tarred furze, with a tinder box chained below. Jackdaws have it on a long lease.
        when: {not: {flag: beacon-lit}}
      - {text: Burnt out. The jackdaws are consulting somebody., when: {flag: beacon-lit}}
    actions:
      verb: [kindle, light, burn, ignite, fire, set]
      instead: true
      once: true
      suggest: true
      when: {flag: tide-night}
      otherwise: It is for the night that the sea comes, and can only be lit once.
      minutes: 5
      sound: fire.ignite
      text: >-
        The fourth spark takes, and the wind pulls the flame out sideways like a flag. For a while the marsh
        is only black. Then there is one small light in it, and then thirty, coming on at the pace of a punt.
      then: {set: beacon-lit}

  headstone:
    name: Jennet's headstone
    aliases: [headstone, gravestone, tombstone, stone]
    in: churchyard
    is: scenery
    description: Half a ton of granite, at the Reeve's expense. He seems to have wanted to be sure.
    actions:
      - verb: [lay, put, lower, drop, push, tip, place, lift, weigh]
        instead: true
        once: true
        suggest: true
        when: [{flag: stone-fetched}, {at: gatehouse}, {not: {flag: gate-weighted}}]
        minutes: 15
        sound: push
        text: >-
          The gate is jumping in its groove like a lid on a pan. You walk the stone to the slot, corner by
          corner, and let it go. Everything stops. It has landed face up, and SHE KEPT IT OUT is just clear of
          the water.
        then: {set: gate-weighted}
      - verb: [haul, take, lift, carry, fetch, drag, move, pull]
        instead: true
        once: true
        suggest: true
        when: [{flag: town-roused}, {not: {flag: stone-fetched}}]
        otherwise: It would take a dozen people, and a better reason.
        minutes: 10
        sound: push
        text: >-
          Twelve people get it on to the bier, two of them Commissioners. Lumb walks in front from habit. It
          goes off toward the gatehouse at a run, the only funeral that he has ever taken in that direction.
        then: {set: stone-fetched, move: {what: headstone, to: gatehouse}}

  boil:
    name: the boil
    aliases: [leak, fountain, gush, sandbags]
    is: scenery
    description: >-
      The sea has gone under the wall and is coming up behind it, as thick as a barrel and brown with the
      wall's insides. It cannot be corked. It has to be stopped with a ring of sacks, and made to stand in its
      own weight.
    actions:
      verb: [stop, plug, fill, mend, fix, block, ring, sandbag, pile, stack, help, dam]
      instead: true
      once: true
      suggest: true
      when: [{flag: beacon-lit}, {flag: town-roused}]
      otherwise: >-
        It would take every hand in the parish. The beacon would bring the Slodgers, and the chapel bell the
        town.
      check: force
      minutes: 10
      sound: dig
      text: >-
        You go in to the waist, and the sacks come down to you from hand to hand, Slodger, grocer, Slodger,
        curate. When the sacks run out they send down Mrs Gault's blankets. The water climbs inside the ring,
        thinks, and runs clear.
      cost:
        text: One of the sacks was somebody's flat irons.
        then: {harm: {amount: 1, fatal: false}}
      miss: {text: It takes the first course of sacks from under you. You are fished out and handed another.}
      then: {set: boil-stopped, move: {what: boil}}

events:
  the-gate-is-shut:
    when: {flag: gate-shut}
    then:
      - tell:
          text: >-
            Then you see the mark. There is a line cut in the gatepost for the top of the spring tide, and the
            gate was built to stand a foot above it. It stands an inch. The gate has not shrunk, and the sea
            has not grown. Ninefoot is going down much faster than it should, and along the wall to the
            north-west you can hear water that has found some other way in.
          sound: stinger.discovery
      - {learn: [sinking, lender, elbow, rudd, bankers-camp]}
      - {experience: {amount: 3, why: the gate is shut}}
      - {chronicle: {text: You wound the sea gate down with your own arms., weight: 80, theme: protector}}
      - journal:
          title: Saturday's tide
          note: >-
            The gate is shut, but the wall has cracked at the Widow's Elbow and will not stand Saturday night.
            Annis Rudd is at the Bankers' camp. The marsh road is open.
      - if:
          when: {flag: jennet-free}
          then: {tell: Your aunt will want to hear of it. She is at the Dry Sock.}
          otherwise:
            if:
              when: {not: {dead: jennet}}
              then:
                tell: >-
                  Nor does it tell you where your aunt is detained, and wherever it is, Saturday's tide will
                  be looking for it too.
      - later:
          after: 2 hours
          then:
            if:
              when: {not: {dead: sallow}}
              then:
                - {set: sallow-fled}
                - {move: {what: sallow, to: hulk}}
                - announce:
                    on: feed
                    text: >-
                      REEVE ABSENT. Mr Aubrey Sallow was seen leaving the Dike Office at some speed, in sea
                      boots, toward the Staithes. The constable has a warrant and would be glad of somebody to
                      go with it. The Bailer regrets its recent obituary of Miss Marrable.

  jennet-fears-for-the-elbow:
    when: [{with: jennet}, {at: inn}, {flag: gate-shut}, {not: {flag: wall-mended}}]
    then: {offer_job: an-inch}

  jennet-gives-orders-for-saturday:
    when: [{with: jennet}, {at: inn}, {flag: wall-mended}, {not: {flag: tide-held}}]
    then: {offer_job: saturday}

  rudd-explains:
    when: [{with: rudd}, {flag: gate-shut}, {not: {flag: slodgers-coming}}]
    then:
      - {learn: [rudd, sim, yaxley, slodge, lock-up, dunnage, digging, mattress, holt]}
      - say:
          who: rudd
          text: >-
            I'm Rudd, and I don't sleep, so listen. That crack wants two willow mattresses, sunk from the sea
            side, out of punts. Only Slodgers have punts. And they'll not come, because their Sim's in the
            lock-up for digging it, which he never. Find me who did.
      - {set: rudd-heard}
      - journal:
          title: Saturday's tide
          note: >-
            The Elbow needs two willow mattresses and the Slodgers' punts. Mother Yaxley will not send them
            while Sim Yaxley is in the lock-up for digging the wall.

  the-constable-has-doubts:
    when: [{believes: crake-dug}, {not: {flag: sim-free}}]
    then: {appointment: {who: dunnage, in: lock-up, lasts: 3 hours, doing: reading over the charge unhappily}}

  the-spade-comes-home:
    when:
      - {not: {flag: sim-free}}
      - {not: {dead: dunnage}}
      - any: [{has: {thing: town-spade, who: mutton}}, {has: {thing: town-spade, who: caper}}]
    then:
      later:
        after: 1 hour
        then:
          - {set: sim-free}
          - tell: >-
              Word goes round that the constable has met one of the bailiff's men carrying a spade with the
              sea wall still on it, and has thought for some time, and let the Slodger go.

  caper-takes-it-personally:
    when: {flag: sim-free}
    then:
      - {regard: {who: caper, liking: -40, why: You got him docked a week over that spade.}}
      - errand:
          who: caper
          to: avenge
          after: 14 hours
          say: A week's money he's stopped me, over that spade. It wasn't even me that left it. Hold still.

  the-slodgers-are-coming:
    when: {flag: slodgers-coming}
    then:
      - {learn: [holt, cutlack, mattress]}
      - {appointment: {who: yaxley, in: elbow, at: "14:00", lasts: 3 hours, doing: telling Bankers how}}
      - journal:
          title: Saturday's tide
          note: The Slodgers will bring their punts. The mattresses are to be had at the osier holt.

  rudd-is-handed-the-willow:
    when: [{flag: slodgers-coming}, {carries: {thing: mattress, count: 2, who: rudd}}]
    then: {set: wall-mended}

  the-wall-is-mended:
    when: {flag: wall-mended}
    then:
      - {experience: {amount: 3, why: the wall is mended}}
      - {district: {name: wall-district, morale: 25}}
      - {chronicle: {text: You saw the Widow's Elbow made good., weight: 70, theme: protector}}
      - {tell: The Bankers do not cheer. New clay is new clay until it has had a tide on it.}
      - journal:
          title: Saturday's tide
          note: The Elbow is mended. Everyone will be wanted at six on Saturday evening.

  the-constable-calls:
    when: [{flag: sim-free}, {flag: sallow-fled}, {between: {from: "8:00", to: "17:00"}}]
    then:
      if:
        when: {job: {bounty: catch-sallow, is: unheard}}
        then:
          errand:
            who: dunnage
            to: warn
            say: I have proceeded here on foot, you having been right once already.
            then: {offer_job: catch-sallow}

  the-editor-calls:
    when: [{flag: wall-mended}, {flag: notices-served}, {from_day: 3}, {during: morning}]
    then:
      if:
        when: {job: {bounty: stop-affidavit, is: unheard}}
        then:
          errand:
            who: mudd
            to: warn
            say: Mudd, the Bailer. Wall Mended, Court Gives It Away Regardless. Have you heard?
            then: {offer_job: stop-affidavit}

  the-night-of-the-tide:
    when: [{flag: wall-mended}, {portent: {front: spring-tide, is: dusk}}]
    interrupt: true
    then:
      - {set: tide-night}
      - {move: {what: boil, to: elbow}}
      - {learn: [beacon, chapel, churchyard, gatehouse]}
      - {appointment: {who: rudd, in: elbow, lasts: 6 hours, doing: shouting for sacks}}
      - {appointment: {who: noll, in: elbow, lasts: 6 hours, doing: being used as a buttress}}
      - {appointment: {who: gault, in: elbow, lasts: 6 hours, doing: handing out blankets and not looking}}
      - {appointment: {who: lumb, in: churchyard, lasts: 3 hours, doing: doubling the moorings}}
      - tell:
          text: >-
            A Banker comes running with no hat. The willow is holding, he says, so the sea has gone under it,
            and there is a boil behind the Elbow as thick as a barrel. And the gate is lifting. Annis Rudd
            says to light the beacon, ring the chapel bell, and find half a ton of something to sit on that
            gate. High water is at ten past eleven.
          sound: stinger.portent
      - journal:
          title: Saturday's tide
          note: >-
            Before eleven: light the beacon, ring the chapel bell, weight the gate with something from the
            churchyard, and stop the boil at the Elbow.

  two-hours-left:
    when:
      - {flag: tide-night}
      - {between: {from: "21:00", to: "23:00"}}
      - {not: {averted: spring-tide}}
    interrupt: true
    then: {tell: "Spray is coming over the wall in sheets. There are two hours left, if that."}

  the-tide-turns:
    when: [{flag: gate-weighted}, {flag: boil-stopped}, {between: {from: "23:00", to: "6:00"}}]
    interrupt: true
    then:
      - {set: tide-held}
      - {clear: cellars-wet}
      - {clear: streets-wet}
      - tell:
          text: >-
            The sea comes up the last inch with the whole weight of the moon behind it, and stands there. Nine
            hundred people listen to it not getting in. Then a straw that was going one way goes the other.
            Everyone cheers but a lady in grey, who has sat down on the wet clay and is saying, quite softly,
            “Now they will never leave.”
          sound: stinger.victory
      - {experience: {amount: 4, why: the tide has turned}}
      - {chronicle: {text: You held the wall on the Saturday night., weight: 85, theme: protector}}
      - {journal: {title: Saturday's tide, note: It came within a straw., closed: true}}
      - journal:
          title: Eleven inches
          note: >-
            The next springs are higher, and the town is still going down. With the tide taking off, the deep
            drains and the road to the salt works are open. Ask at the Dry Sock.
