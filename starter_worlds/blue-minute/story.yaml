fronts:
  committal:
    name: The case against Prothero
    known: true
    impulse: to have it over with
    opposed_by: harbottle
    averted: {flag: ansty-charged}
    stakes:
      - question: Does Idris Prothero go free?
        answers:
          - {text: Prothero is sent for trial., when: {doomed: committal}}
          - Prothero goes back to the retorts, and reads the minutes aloud with his finger under the words.
    portents:
      - after: 16 hours
        sign: >-
          Wednesday's Argus is being cried in the streets. It has a drawing of Prothero, with the forehead
          lowered.
        then:
          announce: >-
            THE BLUE MINUTE. We understand that the prisoner continues to refuse any account of himself. Of
            nine thousand inhabitants he alone is unable to remember where he was, and our readers will draw
            their conclusions.
      - after: 12 hours
        sign:
          text: A constable goes by with twelve summonses. The jury is called for eleven tomorrow.
          sound: bell.small
      - {after: 870 minutes}

  limewash:
    name: The Company puts its house in order
    impulse: to leave the jury nothing to look at
    cast: tench
    opposed_by: constance
    averted: {any: [{believes: tench-pawned}, {flag: ansty-charged}]}
    stakes:
      - question: Is the gas made safe?
        answers:
          - text: The water-gas plant is shut by Christmas.
            when: [{flag: ansty-charged}, {believes: ansty-motive}]
          - The Company pays ten per cent again. There is a hard frost in January.
    portents:
      - after: 5 hours
        sign:
          text: A boy is carrying buckets of limewash in at the works, on the manager's order.
          in: [works-gate, retort-house, parade]
      - after: 14 hours
        sign:
          text: Paper ash is coming down from the counting house chimney.
          in: [works-gate, counting-house, tenter-court]
        then: {if: {when: {not: {has: chart}}, then: {move: {what: chart, to: null}}}}
      - after: 10 hours
        sign:
          text: The Company has pensioned off its lamplighter, and found him a bed forty miles away.
          in: [parade, towpath, tavern]
        then: {move: {what: pask, to: null}}

bounties:
  the-hour:
    name: The hour of death
    giver: ferrar
    briefing: >-
      Everybody is so sure when he died that I should like it looked at. Search this room, read his notebook,
      and ask at the works gate. Bring me three things that agree.
    objective: Establish when Loame died, and tell Mr Ferrar.
    kind: investigate
    target: dead-early
    conclusion: >-
      Laid on the lever, with a sugarloaf to hold him up until it melted. So somebody wanted to be seen at
      twenty to ten. But no jury will believe it until it has been done.
    reward: 5
    then: {learn: [earlier, ansty, surgery], offer_job: the-hand}

  the-hand:
    name: By whose hand
    giver: ferrar
    when: {believes: dead-early}
    briefing: >-
      Get a sugarloaf from Pybus, on the Parade, and stand it under that lever. Then we shall want the weapon,
      and the hand.
    stages:
      - {objective: Tell Mr Ferrar about the hour of death., done: {flag: authorised}}
      - objective: Ask Pybus the grocer for a sugarloaf.
        at: grocers
        done: {any: [{has: loaf}, {flag: shown-how}]}
      - {objective: Put the loaf under the governor lever., at: governor-house, done: {flag: shown-how}}
      - objective: Get into number four, Tenter Court, and bring out the baby.
        at: tenter-court
        done: {flag: carried-out}
        lead: Break the window, turn off the tap, and take the baby.
      - {objective: Tell Mr Ferrar what happened at number four., at: coroners-room, done: {flag: debriefed}}
      - objective: Find where Prothero was on Monday.
        at: parlour
        done: {believes: idris-clear}
        lead: Ask Winnie Oddy about him, and look in the Loames' piano stool.
      - objective: Show Prothero his copybook.
        at: lock-up
        done: {flag: idris-consents}
        lead: It is in the Loames' piano stool.
      - {objective: Ask the sergeant to release Prothero., at: lock-up, done: {flag: released}}
      - {objective: Take a cast of the wound., at: mortuary, done: {has: cast}, lead: Pybus has wax.}
      - objective: Find the weapon that fits the cast.
        done: {believes: the-pestle}
        lead: Who grinds things? The dispensary is behind the surgery, and open when the doctor is out.
      - objective: Find who was at the governor house at half past eight.
        done: {believes: ansty-there}
        lead: The cabman, the midwife and the lamplighter were all out that night.
      - objective: Ask Alderman Sugden for an order to arrest the doctor.
        at: holder-house
        done: {flag: refused}
      - objective: Break Mr Tench's alibi, and ask him about the Alderman.
        at: counting-house
        done: {believes: sugden-knew}
        lead: Miss Imrie knows that he was not at chess, and there is something under his blotter.
      - {objective: Show the Alderman his own minute book., at: holder-house, done: {flag: warranted}}
      - {objective: Look for the doctor at his surgery., at: surgery, done: {flag: field-known}}
      - objective: Accuse Dr Ansty to his face. Learn why he did it first, if you want the whole truth.
        at: field
        done: {flag: ansty-charged}
    done: {flag: ansty-charged}
    report: false

  clear-idris:
    name: A fool's Monday
    giver: harbottle
    briefing: >-
      Idris never did it, and he'll hang before he says where he was. Find out for him. There's six shillings
      in the box, and I don't care if it's a woman.
    objective: Find where Prothero was on Monday, and tell Bess Harbottle.
    kind: investigate
    target: idris-clear
    conclusion: >-
      His letters? We've all known for years. He holds the rule book upside down. Oh, the great soft article.
    reward: 6
    on_accept: {learn: [idris, lock-up]}

  eleven:
    name: White ribbons
    giver: garrity
    briefing: >-
      Mr Loame was going to tell me what took the children. Tuesday, he said, when he'd given somebody a
      chance. I've nothing to pay you with, but I'd like to know before the next frost.
    objective: Learn what Loame knew about the children, and tell Nora Garrity.
    kind: investigate
    target: ansty-motive
    conclusion: >-
      He sat up with them. He sat up with the mothers, and he knew. I'll have every window in the Court broken
      tonight.
    on_accept: {learn: infants}
    then: [{set: windows-broken}, {believe: never-came}]

  the-manager:
    name: A discrepancy
    giver: imrie
    briefing: >-
      Mr Tench is telling people that he was here on Monday, and I do so want to know why. I have two
      shillings.
    objective: Find where Mr Tench really was, and tell Miss Imrie.
    kind: investigate
    target: tench-pawned
    conclusion: Forks. Oh, the poor man. It's much nicer in books, isn't it? They never have wives.
    reward: 2
    on_accept: [{learn: [tench, counting-house]}, {believe: tench-absent}]

events:
  reward-posted:
    when: {visited: parade}
    then:
      announce:
        "on": board
        text: >-
          FIVE POUNDS from the Gas Company to any person who saw Idris Prothero on Monday night. Apply at the
          counting house.

  wrong-hour:
    when: {believes: dead-early}
    then:
      - {learn: earlier}
      - tell:
          text: >-
            Two hundred and six statements, and every one of them for the wrong hour. The question is half
            past eight. Mr Ferrar should hear of it.
          sound: stinger.discovery

  a-name:
    when: [{believes: the-pestle}, {believes: ansty-there}]
    then:
      - {learn: [sugden, holder-house]}
      - tell: >-
          You have the hour, the weapon and the hand. To take the Medical Officer you need a magistrate's
          order, and the only magistrate is Alderman Sugden, at Holder House.
  the-coroner-asks: {when: {at: governor-house}, then: {offer_job: the-hour}}
  leave-to-try:
    when: {any: [{completed: the-hour}, {job: {bounty: the-hand, is: [offered, accepted]}}]}
    then: {set: authorised, learn: [pybus, grocers, parade]}

endings:
  twelve-verdicts:
    title: Twelve Verdicts
    won: true
    when: [{flag: ansty-charged}, {believes: ansty-motive}]
    text:
      - >-
        Then you say the children's names, in order. At the fourth he joins in. "The first was a mistake," he
        says. "After that, if I spoke, it had been for nothing. And it would have been such a good hospital."
      - Mr Ferrar sits for nine days and has eleven graves opened. He writes out each new certificate himself.
      - text: >-
          It freezes hard that week. Tenter Court shivers behind its broken windows, and everybody wakes up.
        when: {flag: windows-broken}

  one-verdict:
    title: Without Apparent Motive
    won: true
    when: {flag: ansty-charged}
    text: >-
      He asks if he may wash his hands. He pleads guilty, so that no evidence is heard, and goes to the rope
      without saying why. Tenter Court walks nine miles to stand outside the gaol. In January you are sent
      there about a child, and remark how well she looks.

  persons-unknown:
    title: Persons Unknown
    text: >-
      The copybook is read out, and somebody laughs, and Prothero is discharged. Nobody is ever tried. There
      is a brass plate to Edmund Loame in the new children's hospital, put up by its founder, who is seen to
      touch it as he passes.

  wrong-man:
    title: A Likely Man
    text: >-
      Tench has lied once, and so is not believed about the forks. The pawnbroker cannot swear to a face. On
      the morning itself the doctor attends, as his office requires, and afterwards he takes your pulse, and
      tells you that you must not blame yourself.

  committed:
    title: Twenty to Ten
    when: {doomed: committal}
    text:
      - text: >-
          For want of anybody else, Prothero is taken up again on the morning of the inquest. A copybook, the
          jury thinks, can be dated at any time.
        when: {flag: released}
      - >-
        The jury is out for six minutes. At the assizes Prothero is handed his own statement and asked whether
        it is correct, and he looks at it for about the right length of time, and says that it is.

  second-inquest:
    title: A Second Inquest
    when:
      any:
        - {dead: ferrar}
        - {dead: bulmer}
        - {dead: idris}
        - {dead: ansty}
        - {dead: tench}
        - {dead: constance}
        - {dead: garrity}
        - {dead: leverett}
        - {dead: pask}
        - {dead: pybus}
        - {dead: sugden}
    text: >-
      There is no difficulty about the hour of this one, or the hand. The jury takes both cases in a morning,
      and since you are there already, it is thought tidiest to give you Edmund Loame as well.
