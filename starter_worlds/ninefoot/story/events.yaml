events:
  harker-gives-warning:
    when:
      - {at: boat-shed}
      - {with: harker}
      - {not: {any: [{flag: harker-turned}, {flag: gate-shut}, {hiding: true}]}}
      - {between: {from: "7:00", to: "20:00"}}
    then:
      - {learn: harker}
      - say:
          who: harker
          emotion: wary
          text: These are hurdles, and I've a seat in them. You've till I've wiped this brush.
      - {later: {after: 5 minutes, then: {set: brush-wiped}}}

  harker-defends-the-shed:
    when:
      - {at: boat-shed}
      - {with: harker}
      - {not: {flag: harker-turned}}
      - {not: {flag: gate-shut}}
      - {not: {hiding: true}}
      - {any: [{all: [{flag: brush-wiped}, {between: {from: "7:00", to: "20:00"}}]}, {has: pawl}]}
    then:
      - {learn: harker}
      - {say: {who: harker, text: These are hurdles. And you never saw them., emotion: angry}}
      - {attacks: harker}

  postage-is-owed:
    when: [{did: {verb: talk, target: nettle}}, {visited: market}, {not: {companion: nettle}}]
    then: {if: {when: {not: {did: {verb: give, target: nettle}}}, then: {owe: {to: nettle, coins: 1}}}}

  jennet-is-heard-in-the-dark:
    when: [{at: sump}, {not: {flag: jennet-free}}, {not: {dead: jennet}}, {not: {in_sight: jennet}}]
    then:
      tell: >-
        “Kit,” says the dark, “you have come down a hole without a light. There is a candle in the chapel. I
        am not climbing that ladder by feel, and I can wait.”

  postage-is-paid:
    when: {did: {verb: give, target: nettle}}
    then:
      - {say: {who: nettle, text: Received with thanks. You're the first that ever has.}}
      - {regard: {who: nettle, trust: 25, liking: 25, why: You paid for the postage.}}

  thole-finds-his-knock:
    when: [{flag: jennet-free}, {at: mill}, {with: thole}, {not: {flag: gate-shut}}]
    then:
      say:
        who: thole
        text: Jennet Marrable's just come up out of my floor! I went to her funeral! And the knock's stopped!

  the-reeve-meets-the-deceased:
    when: [{at: inn}, {with: jennet}, {with: sallow}, {not: {flag: sallow-fled}}]
    then:
      - {learn: sallow}
      - {say: {who: jennet, text: "Good evening, Aubrey. Thank you for the lilies.", emotion: cold}}
      - tell: >-
          The Reeve looks at her for as long as it takes to run through the alternatives. Then he sits down at
          his usual table, because his legs have, and the whole room watches him unfold his napkin.
      - {say: {who: sallow, text: There appears to have been a resurrection., emotion: afraid}}

  jennet-wants-her-gate:
    when: [{with: jennet}, {at: inn}, {not: {flag: gate-shut}}]
    then: {offer_job: shut-the-gate}

  jennet-drowns:
    when: [{any: [{flag: last-day}, {from_day: 5}]}, {not: {flag: jennet-free}}]
    then:
      - {kill: jennet}
      - {tell: "Out at the pump mill, a knock that Ezra Thole has been hunting all week stops by itself."}

  the-pipe-is-seen: {when: {at: gallery}, then: {believe: clue-pipe}}
  the-hollow-is-seen:
    when: [{at: hollow}, {in_sight: pillars}]
    then: [{believe: brine-sinks}, {experience: {amount: 2, why: you have seen the Hollow}}]
  the-lifeboat-is-seen: {when: {at: orangery}, then: {believe: gault-boat}}

  the-cause-is-known:
    when: [{believes: brine-sinks}, {not: {flag: engine-stopped}}]
    then:
      - {learn: [company, duchess, engine-house, pans-gate, yaxley, slodge]}
      - journal:
          title: Eleven inches
          note: The Company's engine in the marsh is sucking the salt from under the town.

  the-board-is-read: {when: {at: pans-gate}, then: {learn: company}}

  a-smock-is-a-pass:
    when: [{at: pans-gate}, {wearing: smock}]
    then:
      - {unlock: works-gate}
      - {tell: The gateman sees a smock and lifts the bar without troubling about the rest of you.}

  strake-repels-boarders:
    when:
      - {with: strake}
      - {any: [{at: engine-house}, {at: tally-office}]}
      - {between: {from: "6:00", to: "22:00"}}
      - {not: {any: [{wearing: smock}, {hiding: true}, {flag: works-leave}, {defeated: strake}]}}
    then:
      - {learn: strake}
      - {say: {who: strake, text: Boarders! That's ninepence and a broken head!, emotion: angry}}
      - {attacks: strake}

  tolliver-regrets:
    when:
      - {with: tolliver}
      - {has: deed}
      - {between: {from: "6:00", to: "23:30"}}
      - {not: {swayed: tolliver}}
      - {not: {any: [{wearing: maid-dress}, {hiding: true}, {averted: clearance}, {flag: gault-relents}]}}
    then:
      - {learn: tolliver}
      - {say: {who: tolliver, text: I believe that is Madam's. If you would kindly put up your hands.}}
      - {attacks: tolliver}

  tolliver-stands-aside:
    when: [{with: tolliver}, {has: deed}, {swayed: tolliver}, {not: {flag: gault-relents}}]
    then:
      - {calm: tolliver}
      - say:
          who: tolliver
          text: If it will let Madam sleep, then I was hit a good deal at one time and did not see you.

  trevail-draws-the-fire:
    when:
      - {at: engine-house}
      - {with: trevail}
      - {swayed: {who: trevail, by: persuade}}
      - {believes: brine-sinks}
      - {not: {flag: engine-stopped}}
    then:
      - say:
          who: trevail
          emotion: sad
          text: >-
            No, don't say any more. I knew which way that pipe went, and I dusted it. Stand clear, my
            handsome, and I'll draw her fire myself. She'll take it better from me.
      - {set: trevail-turned}
      - {set: engine-stopped}

  the-engine-stops:
    when: {flag: engine-stopped}
    then:
      - later:
          after: 5 minutes
          then:
            tell:
              text: >-
                The thud has stopped. It had been in the ground so long that everyone in the district puts
                down what they are holding, and wonders what the noise was.
              sound: stinger.victory
      - {reopen: salted}
      - {experience: {amount: 4, why: the engine is stopped}}
      - {chronicle: {text: You stopped the Duchess., weight: 80, theme: resistance}}
      - announce:
          on: chat
          gist: The Company's engine has stopped.
          text:
            - I slept nine hours.
            - My teeth have stopped buzzing.
            - I miss it, in a way. I used to knead to it.

  trevail-grieves:
    when:
      - {flag: engine-stopped}
      - {with: trevail}
      - {not: {flag: trevail-turned}}
      - {not: {flag: gault-relents}}
    then:
      - say:
          who: trevail
          text: Oh, my lady. What have they done to you? You might have asked me. You might have only asked.
          emotion: sad
      - {regard: {who: trevail, liking: -50, why: You lamed the Duchess.}}

  sim-goes-home:
    when: {flag: sim-free}
    then:
      - {relations: {of: court, with: slodgers, by: 30}}
      - {hush: slodgers-dig}
      - later:
          after: 4 hours
          then: {if: {when: {not: {companion: sim}}, then: {move: {what: sim, to: slodge}}}}

  a-word-from-the-bailiff:
    when: [{believes: brine-sinks}, {flag: notices-served}, {not: {averted: clearance}}]
    then:
      errand:
        who: nettle
        to: warn
        say: >-
          Crake's been asking what time you go to bed. That's free, because if he gets you I lose a customer.
        after: 1 hour

  the-bailer-on-the-tide:
    when: [{flag: cellars-wet}, {not: {flag: gate-shut}}]
    then:
      announce:
        on: feed
        lasts: 1 day
        text: >-
          NO CAUSE FOR ALARM, says the Dike Reeve, of the water now in the cellars. A part for the sea gate
          has been written for. Readers are reminded that it is bad for trade to be seen on a roof. Eels,
          twopence.

  notice-of-motion:
    when: {flag: notices-served}
    then:
      - announce:
          on: board
          text: >-
            NOTICE. Moved, that Ninefoot be given up as past saving. Objectors to address the Commissioners at
            Sewers Hall, with papers.
          then: {learn: [motion, sewers-hall]}
      - announce:
          on: document
          in: attic
          name: note on the pillow
          text: >-
            You have done splendidly and must be worn out. Do go home now, and let older heads see to the
            rest. Air this bed before you use it. A Well-Wisher. (The ink is violet.)

encounters:
  rat-council:
    who: rats
    in: [great-drain, five-ways, run]
    text: The footway ahead gets up and turns out to be rats.

  pipe-watch:
    who: pipeman
    in: gallery
    text: A man gets up off the pipe and says that you have not seen it.

  loose-dog:
    who: mastiff
    in: [dead-mere, beacon]
    text: Something white comes over the salt crust, trailing a yard of chain.

  toll:
    who: footpad
    in: [towpath, ropewalk]
    when: {during: night}
    text: A woman steps out of the dark and begins to swing a stocking.
