bounties:
  four-marks:
    name: Four of five
    giver: cudjoe
    when: {read: robin}
    briefing: >-
      I did not see that paper. But if I had, I would go round the messes and ask each speaker what they lack.
      Griet at the guns, Zabette in the galley, the doctor, Ismail aloft. And me.
    objective: Win four speakers, show each the round robin, and ring the bell.
    stages:
      - objective: Do a speaker a service, then show them the round robin.
        done: {flag: marks}
        lead: Each speaker has work for you. Talk to them.
      - {objective: Get a second mark., done: {flag: {name: marks, at_least: 2}}}
      - {objective: Go on deck and see how the bell is watched., at: waist, done: {flag: taken}}
      - objective: Get out of the lazarette.
        done: {flag: scuttle-open}
        lead: Search the bread casks, and force the scuttle.
      - objective: Ask Griet about the clapper, and Cudjoe about a way out.
        done: {any: [{flag: pinto-owned}, {flag: gut-known}]}
        lead: Zabette saw who went aft.
      - objective: Hang the clapper, and sound a second channel.
        done: [{flag: clapper-hung}, {flag: sounded}]
        lead: Both lie south of the turtle crawl. Nan Eubanks would tell a great deal for a hen.
      - objective: Get four marks on the round robin.
        done: {flag: {name: marks, at_least: 4}}
        lead: >-
          Proof about the pardon, and a bottle from the cay, will bring a speaker whom you have disappointed.
      - {objective: Ring the bell., at: waist, done: {flag: carried}}
    done: {flag: carried}
    report: false

  how-he-died:
    name: Sober, in a calm
    giver: cudjoe
    kind: investigate
    target: murdered
    when: {not: {believes: murdered}}
    briefing: >-
      Ennis Roe did not fall. Find me how he died. Ask below, and go and look at that island. Then I will hear
      anything you have to say.
    objective: Find out how Roe died, and tell Cudjoe.
    conclusion: I passed that man the salt this morning. Now show me your paper.

  sweet-water:
    name: Sweet water
    giver: pinto
    kind: retrieve
    target: breaker
    briefing: >-
      There is a full breaker at the spring, and I am not allowed a boat. You are. Five gallons,
      quartermaster. It is nine lives, or perhaps seven.
    stages:
      - objective: Fetch the breaker from the spring.
        at: spring
        done: {any: [{has: breaker}, {has: {thing: breaker, who: pinto}}]}
    conclusion: Listen to them. That is the only music I have cared for in years.
    on_accept: {learn: [spring, breaker]}
    when: {not: {has: {thing: breaker, who: pinto}}}

  twelfth-topman:
    name: The twelfth topman
    giver: ismail
    briefing: >-
      Col Devaney is in irons for sleeping on watch. He has never slept in his life. Get him out. Skerritt has
      the key, and the pin is rusty.
    objective: Get Col out of the bilboes, and tell Ismail.
    stages: [{objective: Get Col out of the bilboes., at: cable-tier, done: {flag: col-free}}]
    done: {flag: col-free}
    conclusion: Twelve. Now I have a voice.
    on_accept: {learn: [col, skerritt]}
    when: {not: {flag: col-free}}

  owed-to-the-guns:
    name: Owed to the guns
    giver: griet
    kind: retrieve
    target: share
    briefing: >-
      Roe died owing my mess ninety moidores, and he had them on him. Find him. The cook will cry about a
      widow. Let her cry.
    stages:
      - objective: Find Roe. Something was dragged up the beach.
        at: cairn-point
        done: {believes: clue-wound}
    fails: {has: {thing: share, who: zabette}}
    conclusion: Eighty-nine, ninety. So. A quartermaster who can count.
    reward: 5
    on_accept: {learn: cairn-point}
    when: {not: {any: [{has: {thing: share, who: griet}}, {has: {thing: share, who: zabette}}]}}
    fallout: {failed: {say: To Kinsale. My money is going to Kinsale.}}

  widows-portion:
    name: For Kinsale
    giver: zabette
    kind: retrieve
    target: share
    briefing: >-
      If you find Ennis, cher, bring me his belt. I know a priest who can get it to his wife. Griet will say
      it is hers. Griet has no children.
    stages:
      - objective: Find Roe. Something was dragged up the beach.
        at: cairn-point
        done: {believes: clue-wound}
    fails: {has: {thing: share, who: griet}}
    conclusion: It goes in the flour until we raise land. You'll do, cher.
    on_accept: {learn: cairn-point}
    when: {not: {any: [{has: {thing: share, who: griet}}, {has: {thing: share, who: zabette}}]}}
    fallout: {failed: {say: Four children. I hope the guns enjoy it.}}

events:
  the-sick-drink:
    when: {has: {thing: breaker, who: pinto}}
    then:
      - {tell: The dipper goes from cot to cot.}
      - {regard: {who: pinto, trust: 35, why: You brought the sick their water.}}

  col-is-missed-no-more:
    when: {flag: col-free}
    then: {regard: {who: ismail, trust: 35, why: You freed Col.}}

  cudjoe-is-told:
    when: {any: [{flag: cudjoe-told}, {completed: how-he-died}]}
    then:
      - {tell: "For the first time today, Cudjoe's hands are still."}
      - {set: cudjoe-told}
      - {regard: {who: cudjoe, trust: 35, why: You found out how Ennis died.}}

  the-guns-are-paid:
    when: [{has: {thing: share, who: griet}}, {not: {flag: share-spent}}]
    then: {set: share-spent, regard: {who: griet, trust: 35, why: You paid the guns.}}
  the-widow-is-remembered:
    when: [{has: {thing: share, who: zabette}}, {not: {flag: share-spent}}]
    then: {set: share-spent, regard: {who: zabette, trust: 35, why: You remembered the widow.}}

  col-stands:
    when: [{flag: col-free}, {with: col}]
    then:
      say: {who: col, text: "Oh, my feet, there they are. Ask me about Tuesday now, I'll tell you the lot."}
