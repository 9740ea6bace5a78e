fronts:
  ditch:
    name: Sunset on Wednesday
    known: true
    impulse: to make Raimon count by default
    cast: raimon
    opposed_by: brunissen
    averted: {flag: buried}
    stakes:
      - question: Do the shepherds stay free?
        answers:
          - {text: The shepherds are counted at Martinmas with the sheep., when: {flag: valley-sold}}
          - {text: The shepherds owe nothing and are insufferable., when: {flag: corn-forgiven}}
          - The corn tally hangs where it hung, for the next lord to find.
    portents:
      - after: 9 hours
        sign: {text: The abbey bell tolls once. That is the first sunset., sound: bell.great}
        then:
          announce: >-
            Hear. The high and excellent Lord Raimon, brother to the Count, gives notice that he will dine all comers at
            the Three Mules until Wednesday, and that he will remember who came, and on which day they began.
      - after: 24 hours
        sign: {text: The bell tolls twice. Six of the garrison have gone to dine at the Three Mules., sound: bell.great}
        then: {faction: {which: household, resources: -1}}
      - after: 24 hours
  feud:
    name: Lasseran's patience
    impulse: to take the life that it is owed
    cast: sicart
    opposed_by: azalais
    averted: {any: [{flag: blood-paid}, {truce: {of: household, with: lasseran}}]}
    delays: {when: {flag: ransom-forgiven}, by: 4}
    stakes:
      - question: Does the Marshal live?
        answers:
          - {text: Odon is hanged., when: {any: [{flag: odon-given}, {doomed: feud}]}}
          - {text: Odon is dead., when: {dead: odon}}
          - Odon lives, and has to ask for his dog back.
    portents:
      - after: 6 hours
        sign: {text: Twenty more riders have come in to the Lasseran tents., in: [bailey, lists, tower, solar, market]}
      - after: 20 hours
        sign: {text: Somebody has thrown a noose over the castle wall. It is a small one., in: [bailey, hall, tower]}
      - after: 16 hours
        sign:
          text: >-
            There is shouting on the tower, and then none. Lasseran has taken the Marshal in the night. It was not
            given, so it pays nothing.
          sound: stinger.portent
        then:
          - {move: {what: odon, to: null}}
          - {move: {what: marshals-sword, to: null}}
          - {relations: {of: household, with: lasseran, by: -40}}

bounties:
  three-hands:
    name: Three hands
    giver: brunissen
    briefing: >-
      Three hands are on him, and each must be lifted by its owner. Ask them about the debt. But the small go first, and
      the cook holds the treasury key. How you pay will be remembered. I shall see to it.
    stages:
      - objective: Settle with the cook, in the kitchen, and get the treasury key.
        done: {flag: small-paid}
        lead: The cook's hazel stick goes to the miller, the joiner, the dyer and back.
      - objective: Settle with Dame Peyrona, Abbot Guiraud and Lady Ermessen.
        done: [{flag: silver-paid}, {flag: road-paid}, {flag: blood-paid}]
        lead: Brunissen knows a good way to pay each debt, if she is asked about it.
      - {objective: Lift the coffin., done: {flag: fourth-hand}, at: hall}
      - objective: Find what Lord Raimon is owed and pay it.
        done: {flag: thanked}
        lead: Ask Brunissen about the fourth hand.
      - {objective: Lift the coffin again., done: {flag: borne}, at: hall}
      - {objective: Bury him in the crypt., done: {flag: buried}, at: crypt}
    done: {flag: buried}
    conclusion: It is heard and it is remembered.
    report: false
    on_accept: {learn: [sibilla, kitchen]}
  the-merlin:
    name: The last hawk
    giver: azalais
    briefing: >-
      Our merlin got out on Sunday when nobody shut anything. She went over the bridge. It is not a matter of state, but
      we should be in your debt.
    kind: retrieve
    target: merlin
    informants: [tibaut, mengarda]
    conclusion: Oh, you stupid, stupid bird. We owe you a favour. I do. Call it in when you like.
    on_accept: {learn: [bridge, fold]}
  the-candle:
    name: Two thousand candles
    giver: pons
    briefing: >-
      There is something that I may not tell, and it ought to be known before Wednesday. If you were to find it out, I
      should not have told. His daughter and his Marshal each have a piece.
    kind: investigate
    target: in-his-tomb
    objective: Find out what Brother Pons may not tell, and go back to him.
    conclusion: Thanks be to God. The lid turns from the left corner. His mother should have him.
    on_accept: {learn: [guiot, tomb]}
  my-mother:
    name: The ninth notch
    giver: jaufre
    briefing: >-
      If the Provost gets the corn tally I shall have to write my own mother into the stock book. See that it is
      forgiven, and I am your man in the guild.
    objective: Forgive the corn tally before Mengarda at the high fold, and tell Jaufre.
    done: {flag: corn-forgiven}
    fails: {flag: valley-sold}
    conclusion: I will speak for you at the guild table. And ask the Provost about the bridge toll. I never said so.
    on_accept: {learn: [fold, mengarda, corn-tally]}
    then: [{believe: set-aside}, {learn: toll}]
  amends-made:
    name: In the singular
    giver: brunissen
    when: [{any: [{flag: true-price}, {flag: boy-returned}]}, {not: {flag: blood-paid}}]
    briefing: So Lasseran has named a better price than blood. It is in two parts, and neither can be bought.
    stages:
      - objective: Find where Guiot lies, and take him up.
        done: {flag: tomb-opened}
        lead: The Abbey's sexton knows more than he may say.
      - objective: Ask Azalais about the halter, and win her to it.
        done: {flag: heir-willing}
        at: solar
        lead: She would refuse nothing to whoever found her merlin, or showed her the casket.
    objective: Give the casket to Lady Ermessen.
    done: {flag: reconciled}
    fails: [{flag: blood-paid}, {not: {flag: reconciled}}]
    conclusion: That was never done before. It is the Custom now.
    report: false
  plain-word:
    name: A plain word
    giver: odon
    briefing: >-
      Lady Ermessen will not tell me what she truly wants, and I would like to know before I hang for something else.
      Get it from her.
    objective: Learn Lady Ermessen's true price, and tell Odon. She will not speak while her house owes the ransom.
    done: {flag: true-price}
    fails: {flag: lasseran-sold}
    conclusion: Only that. Then I am released, I think. He carried the boy to the Abbey, in his own mantle.
    then: {believe: cut-down}

events:
  # What each way of paying does to those who were not asked.
  valley-sold:
    when: {flag: valley-sold}
    then:
      - {count: stain}
      - {standing: {with: valley, by: -80}}
      - {chronicle: {text: You sold three hundred hearths to bury one man., weight: 70}}
  lasseran-sold:
    when: {flag: lasseran-sold}
    then: [{count: stain}, {standing: {with: lasseran, by: -50}}, {tick: {front: feud, by: 3}}]
  corn-forgiven:
    when: {flag: corn-forgiven}
    then:
      - standing: {with: valley, by: 60}
      - standing: {with: drapers, by: -10}
      - regard: {who: mengarda, debt: 2, why: You broke the corn tally.}
      - learn: [road, mengarda]
      - say:
          who: mengarda
          text: "Now you have put us under an obligation. What else did he owe? I heard something of a pilgrimage."
  ransom-forgiven:
    when: {flag: ransom-forgiven}
    then:
      - standing: {with: lasseran, by: 35}
      - regard: {who: ermessen, debt: 1, why: You forgave the ransom.}
      - say: {who: ermessen, text: That does not pay for him. But you may ask me again about my son.}

  silver-lifted:
    when: {flag: silver-paid}
    then: [{tell: {text: The Drapers' hand is lifted from the coffin., sound: coins.many}}, {count: hands-lifted}]
  road-lifted:
    when: {flag: road-paid}
    then:
      - if:
          when: {flag: walked}
          then:
            tell: >-
              They put down their shears and go, in file, with the dogs. The Abbot counts them in at his door, and
              cannot fault it.
      - tell: {text: The Abbey's hand is lifted from the coffin., sound: bell.small}
      - count: hands-lifted
  trial-by-battle:
    when: [{flag: duel}, {defeated: sicart}]
    then: [{set: blood-paid}, {set: by-battle}]
  kneeling:
    when: [{flag: boy-returned}, {flag: heir-willing}, {with: ermessen}, {not: {flag: blood-paid}}]
    then:
      - tell: >-
          The heir of Orrac comes barefoot, with a mule's halter on her neck, and kneels, and says that it was wrong. She says
          it in the singular. Lady Ermessen needs a hand to take the halter off her, and has only the one free.
      - set: blood-paid
      - set: reconciled
      - relations: {of: household, with: lasseran, by: 90}
  only-half:
    when: [{flag: boy-returned}, {not: {flag: heir-willing}}]
    then:
      - {learn: amends}
      - {say: {who: ermessen, text: That is half. Now let his daughter come in a halter and say that it was wrong.}}
  blood-lifted:
    when: {flag: blood-paid}
    then: [{tell: {text: Lasseran's hand is lifted from the coffin., sound: stinger.discovery}}, {count: hands-lifted}]
  all-lifted:
    when: [{flag: {name: hands-lifted, at_least: 3}}, {flag: small-paid}]
    then: {tell: No hand is on him. It remains to go to the great hall and lift the coffin.}
  cook-unpaid:
    when: [{flag: {name: hands-lifted, at_least: 3}}, {not: {flag: small-paid}}]
    then:
      - {tell: "The three great hands are off him. But the cook has not been paid, and the bearers eat at her table."}
      - {learn: [sibilla, kitchen]}
  grain-of-doubt:
    when: [{believes: his-corn}, {flag: fourth-hand}]
    then: [{learn: thanks-owed}, {tell: So it is not money. Brunissen will know how a debt of thanks is paid.}]

endings:
  paid-in-kind:
    title: Paid by Others
    won: true
    when: [{flag: buried}, {flag: stain}]
    text:
      - He was buried, and Azalais sat in the high seat, and the executor was thanked in the usual words.
      - {text: "That autumn the shepherds were numbered, and uncovered their heads.", when: {flag: valley-sold}}
      - {text: "Lasseran was sold up, and its sixty riders took to the passes.", when: {flag: lasseran-sold}}
      - {text: The Countess asked once where Odon was and did not ask again., when: {flag: odon-given}}
      - >-
        When the executor came to die there was a great crowd at the funeral, and it was not there to mourn. It stood
        with its hands ready.
  surety:
    title: The Glove
    won: true
    when: [{flag: buried}, {flag: pledged}]
    text: >-
      He was buried, and Azalais sat in the high seat, and the executor was not there to see it, having been sent for. The
      seven years were served to the day. On the morning after, a woman of twenty was waiting in the road with two horses
      and a right-hand glove, and said that Orrac owed, and would like to know how much.
  quit-and-clear:
    title: Quit and Clear
    won: true
    when: {flag: buried}
    text:
      - He was buried, and nobody was the poorer for it, which could not be said of anything else that he did.
      - text: A litter went home to Lasseran at a walk, and the Countess went beside it as far as the bridge.
        when: {flag: reconciled}
      - {text: "Lasseran accepted the judgement of God, and did not speak to Him again.", when: {flag: by-battle}}
      - >-
        Lord Raimon stayed to put the accounts in order, which took the rest of his life. He was seen to cross the
        market oftener than his business required.
      - >-
        Azalais ruled for fifty-one years and was never out of debt. She said that it was the only way she knew of being
        sure that people would come to the funeral.
  regency:
    title: A Solvent Lord
    text: >-
      Lord Raimon paid in one afternoon. He mended the roads and collected the toll, and the corn, and the ransom, and the
      county was never so well kept. Azalais took the veil at fourteen. She wrote to the executor every Easter, correctly.
  the-ditch:
    title: No Earth
    when: {doomed: ditch}
    text: >-
      At sunset the six men carried him over the bridge and tipped the trestle. Raimon was cried Count. In the morning it was
      found that many people had come by in the night, each with a hatful of soil, and nobody could be got to say who.
