fronts:
  spring-tide:
    name: The spring tide
    impulse: to come in
    # It has no cast, so that no missed roll can move the moon.
    averted: [{flag: gate-weighted}, {flag: boil-stopped}]
    stakes:
      - question: Does Jennet Marrable come out of it alive?
        answers:
          - {text: She does not. The tomb is used after all., when: {dead: jennet}}
          - {text: "She does, and has a good deal to say about it.", when: {flag: jennet-free}}
          - Nobody ever finds out.
    portents:
      - name: cellars
        after: 19 hours
        then: {set: cellars-wet}
        sign:
          text: >-
            The chapel bell gives three slow strokes. All over town, people stop, listen, and start carrying
            things upstairs.
          sound: bell.great
      - name: streets
        after: 24 hours
        then:
          - {set: streets-wet}
          - {weather: {kind: rain, for: 20 hours}}
          - {district: {name: saucer, morale: -20}}
        sign:
          text: >-
            Six strokes from the chapel. The drains have begun to run the wrong way, and they smell of the
            sea.
          sound: bell.great
      - name: prayers
        after: 24 hours
        then: [{set: last-day}, {weather: {kind: storm, for: 14 hours}}]
        sign:
          text: >-
            Nine strokes. The wind has gone round to the north-east and is leaning on the tide. It will be
            tonight.
          sound: thunder
      - name: dusk
        after: 7 hours
        sign: The light goes, and the tide has begun to make. You can hear it from anywhere in town.
      - {after: 5 hours}

  subsidence:
    name: The sinking
    impulse: to let the wall down from underneath
    when: {flag: gate-shut}
    known: true
    cast: [strake, trevail]
    opposed_by: [rudd, yaxley]
    concerns: [duchess]
    averted: {flag: engine-stopped}
    delays:
      - {when: [{flag: drove-sunk}, {not: {scarce: {good: willow, in: town-market}}}], by: 4}
    stakes:
      - question: Does the Widow's Elbow hold?
        answers:
          - {text: It does not., when: {doomed: subsidence}}
          - {text: "It does, with a dinner service inside it.", when: {flag: boat-sunk}}
          - {text: "It does, on willow.", when: {flag: wall-mended}}
          - Nobody stays to see.
      - question: What becomes of the Duchess?
        answers:
          - text: Trevail moves her to the pump mill, where she and Ezra Thole shout at each other all day.
            when: {flag: trevail-turned}
          - {text: Jackdaws nest in her., when: {flag: engine-stopped}}
          - She goes on curtseying.
    portents:
      - name: drove
        after: 2 days
        sign:
          text: >-
            Word goes round that forty yards of the Long Drove have sunk, with a cart on them. You can get by
            on foot, but no willow is coming in for the wall.
          sound: stinger.portent
        then:
          - {set: drove-sunk}
          - {disrupt: {at: drove-carts, goods: willow}}
          - {supply: {good: willow, amount: -28, in: town-market}}
      - name: eels
        after: 2 days
        delays: {when: {destroyed: flume}, by: 4, hint: Break the Company's flume at Sweet Mere.}
        sign:
          text: >-
            There are no eels on the stalls. The salt has reached the last sweet stream, and people are
            standing about with empty dishes.
          in: [market, inn, slodge, eel-sets]
        then:
          - {disrupt: {at: marsh-market, goods: eels, by: 90, name: salted}}
          - {supply: {good: eels, amount: -35, in: town-market}}
          - {supply: {good: eels, amount: -50, in: marsh-market}}
      - name: slip
        after: 3 days
        sign:
          text: >-
            The ground gives one small shrug, and every door in Ninefoot swings open. A piece of the Widow's
            Elbow has slid into the town.
          sound: far.stones
        then:
          - {set: elbow-slipped}
          - {tick: {front: clearance, by: 2}}
          - {district: {name: saucer, morale: -20}}
      - name: last-springs
        after: 3 days
        sign:
          text: The tides are making again, the biggest of the year. Annis Rudd has sent the married men home.
          sound: thunder
        then: {weather: {kind: storm, for: 1 day}}
      - {after: 2 days}

  clearance:
    name: The motion to abandon
    impulse: to get everyone out for their own good
    when: {flag: gate-shut}
    known: true
    cast: [crake, dray]
    opposed_by: [mudd, fitch]
    concerns: [bunce]
    averted: {flag: case-proved}
    delays:
      - {when: {flag: sim-free}, by: 2, hint: Get Sim Yaxley out of the lock-up.}
      - {when: [{flag: notices-served}, {rumoured: brine-sinks}], by: 3}
    hastens: {when: {heat: 60}}
    stakes:
      - question: Does Mrs Fitch keep her front room?
        answers:
          - {text: "She is carried out in the armchair, bricks and all.", when: {doomed: clearance}}
          - {text: "She does, and has it raised another brick.", when: {averted: clearance}}
          - It is not left to her.
      - question: What becomes of the Reeve?
        answers:
          - {text: He is buried with very little ceremony and no wreath., when: {dead: sallow}}
          - {text: Seven years are felt to have been given to him., when: {flag: sallow-caught}}
          - He is next heard of in the Midlands, selling umbrellas.
    portents:
      - name: notices
        after: 1 day
        sign:
          text: >-
            Crake's men have been along the doors with chalk. The Reeve's houses have fallen to his creditor,
            and the Court of Sewers has a motion before it to abandon the town.
          in: [market, wringers-row, sewer-street, inn, sewers-hall]
          sound: stinger.portent
        then: [{set: notices-served}, {district: {name: saucer, morale: -10}}]
      - name: wages
        after: 4 days
        sign:
          text: >-
            The Court has stopped the Bankers' wages, as there is no sense in mending a wall that may be given
            up. Half the spades are gone from the rack.
          in: [bankers-camp, elbow, market, sewers-hall]
        then: [{tick: {front: subsidence, by: 2}}, {district: {name: wall-district, morale: -25}}]
      - name: carts
        after: 4 days
        sign:
          text: >-
            The first families are going up the Hundred Steps with their bedding. The Court has fixed a day
            for the vote.
          sound: bell.great
        then: {district: {name: saucer, commerce: -25, safety: -20, for_good: true}}
      - {after: 4 days}

  eel-riot:
    name: Unrest over {about}
    pressure: riot
    impulse: to have its dinner
    portents:
      - after: 4 hours
        sign: >-
          The queue for {about} has been told that there are none, and has not gone home. In Ninefoot this is
          the first stage of revolution.
      - after: 1 day
        sign: >-
          A woman has gone up a stall ladder with a pie dish and is asking who has had the {about}. Several
          people have said hear, hear. Tench is putting up his shutters.
      - after: 1 day
        sign: >-
          There has been a riot. It lasted forty minutes and wiped its feet, but the stalls are off their
          stilts and the plumb bob is in the canal.

  hue-and-cry:
    name: The hue and cry
    pressure: manhunt
    impulse: to use the notebook
    portents:
      - after: 4 hours
        sign: >-
          Talk stops as you pass. The constable has been going from door to door with a description, most of
          which is chin.
      - after: 1 day
        sign: >-
          The Bailer has your likeness on page one. It is the block that they use for lost cattle, but people
          are looking from it to you.
      - after: 1 day
        sign: There is a sum of money under your likeness now, and Nettle has been seen copying it down.
