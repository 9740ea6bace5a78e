things:
  gong:
    in: floor
    is: [fixed, metal]
    description: >-
      Four causes stand on the list. The Doorpost, then Question and Answer, then Hail, and then Last Word.
    # The first that fits is used, so the bouts come in order. `sitting` is set while one is being fought.
    actions:
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        when: [{flag: summoned}, {not: {flag: redeemed}}]
        text: Sarn has no counsel, says the crier. Sweetwater is retained by the other side. The registrar can explain.
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        when: {not: {flag: entered}}
        text: The crier looks down his list and shakes his head. The mattock must be shown to the registrar first.
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        when: [{flag: won-1}, {not: {flag: wedged}}]
        text: The head of the mattock rattles. Counsel is not fit to plead until the smith has seen it.
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        when: [{flag: won-3}, {not: {flag: summoned}}]
        text: The Gardens have not been summoned. You must show Sweetwater to their steward, above the tiers.
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        suggest: true
        sound: gong
        when: [{flag: entered}, {not: {flag: sitting}}, {not: {flag: won-1}}]
        text: >-
          THE DOORPOST, chants the crier, AGAINST A MATTOCK. He will wind up before he swings. Defend or shove, and then
          subdue him.
        then: [{set: sitting}, {set: called-1}, {move: {what: gudo, to: floor}}, {attacks: gudo}]
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        suggest: true
        sound: gong
        when: [{flag: wedged}, {not: {flag: sitting}}, {flag: won-1}, {not: {flag: won-2}}]
        text: QUESTION AND ANSWER, AGAINST THE MATTOCK. They come down the ramp in step, and part.
        then:
          - {set: sitting}
          - {set: called-2}
          - {move: {what: sefa, to: floor}}
          - {move: {what: lilu, to: floor}}
          - {attacks: sefa}
          - {attacks: lilu}
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        suggest: true
        sound: gong
        when: [{not: {flag: sitting}}, {flag: won-2}, {not: {flag: won-3}}]
        text: HAIL, AGAINST THE MATTOCK OF SARN. He stops a long way off. You note where the column is.
        then: [{set: sitting}, {set: called-3}, {move: {what: kesh, to: floor}}, {attacks: kesh}]
      - verb: [ring, strike, attack, bang, beat]
        instead: true
        suggest: true
        sound: gong
        when: [{flag: redeemed}, {not: {flag: sitting}}]
        otherwise: The court is sitting already.
        text: LAST WORD, FOR THE GARDENS. SWEETWATER, FOR SARN. This one cannot be heard twice.
        then: [{set: sitting}, {set: called-4}, {move: {what: marduna, to: floor}}, {attacks: marduna}]

facts:
  bad-shoulder:
    text: Marduna's right shoulder is finished, and she cannot guard that side.
    question: Can Last Word be beaten?
    clues: [clue-left, clue-grip, clue-sling, clue-poppy, clue-jar]
    enough: 3
    secrecy: secret
    known_by: [marduna, yeva]
  clue-left: {text: Marduna has stopped using her right arm in public., weight: 10}
  clue-grip: {text: Last Word's grip has been rewound for the other hand., weight: 10}
  clue-sling: {text: Marduna rests her right arm in a sling when she is alone., weight: 10}
  clue-poppy: {text: Marduna takes poppy for her shoulder., weight: 10}
  clue-jar: {text: "Marduna has lettered her own burial jar, left-handed.", weight: 10}

events:
  grandmother-has-a-plan: {when: {at: gate}, then: {offer_job: suit}}

  # The errands between bouts take the player past those who have clues and favours to give.
  entered:
    when: {did: {verb: show, target: hanno, with: mattock}}
    then:
      - set: entered
      - say:
          who: hanno
          text: "One mattock, of Sarn. It will meet the Doorpost. Carried by, thumb here, thank you."
  wedged:
    when: [{flag: won-1}, {with: dunya}]
    then:
      - {set: wedged, heal: 4}
      - tell: >-
          The smith has the mattock out of your hands before you can speak, and drives a new wedge, murmuring.
  summoned:
    when: [{flag: won-3}, {did: {verb: show, target: iltani, with: mattock}}]
    then:
      - {set: summoned, learn: [purse, sluice, retainer, armoury], heal: 20}
      - tell: >-
          She has you sit in the cool until your hands stop shaking. Then she pours a bowl of water, and sets it on the
          carpet, not in front of you. Two ushers lift the mattock out of your hands, with great respect, and carry it
          away on a cushion.
      - {move: {what: mattock, to: null}}
      - {move: {what: sweetwater-at-ease, to: armoury}}
      - say:
          who: iltani
          text: >-
            It has a name now, so it can be hired. We have just retained it, and it cannot plead against us. I am sorry.
            The registrar will tell you that it is quite regular. Do ask me about that purse.

  first-verdict:
    when: [{flag: called-1}, {defeated: gudo}]
    then:
      - {set: won-1, clear: sitting}
      - {set: applause, coins: 6, renown: {thing: mattock, deed: answered the Doorpost}}
      - tell:
          text: "FOR THE MATTOCK. A clerk throws you six coppers. The head has worked loose."
          sound: crowd.cheer
      - if:
          when: {not: {dead: gudo}}
          then: &mercy
            - count: cups
            - tell: You have left the loser breathing. A tier begins to drum its cups.
      - move: {what: gudo, to: bone-room}
  second-verdict:
    when: [{flag: called-2}, {defeated: sefa}, {defeated: lilu}]
    then:
      - {set: won-2, clear: sitting}
      - {set: applause, coins: 8, renown: {thing: mattock, deed: silenced Question and Answer}}
      - tell:
          text: >-
            FOR THE MATTOCK. Only now do you find what the hooked knife did. Yeva could mend it, or you could
            go on as you are and be loved.
          sound: crowd.cheer
      - injure: {injury: {name: opened forearm, hinders: force, scar: a question mark on the forearm}}
      - if: {when: [{not: {dead: sefa}}, {not: {dead: lilu}}], then: *mercy}
      - move: {what: sefa, to: bone-room}
      - move: {what: lilu, to: bone-room}
  third-verdict:
    when: [{flag: called-3}, {defeated: kesh}]
    then:
      - {set: won-3, clear: sitting}
      - {set: applause, coins: 8, renown: {thing: mattock, deed: stood under Hail}}
      - tell:
          text: >-
            FOR SWEETWATER, says the crier, and enters it. It may answer Last Word when you are ready. Go in
            mended, and knowing something.
          sound: crowd.cheer
      - if: {when: {not: {dead: kesh}}, then: *mercy}
      - move: {what: kesh, to: bone-room}
  # Walking out of a bout adjourns it.
  adjourned:
    repeat: true
    when: [{flag: sitting}, {not: {at: floor}}, {not: {flag: called-4}}]
    then: [{clear: sitting}, {calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}]
  defaulted:
    when: [{flag: called-4}, {not: {at: floor}}, {not: {flag: lost-suit}}]
    then: {end: so-entered}

  going-on-hurt:
    when: [{flag: called-3}, {flag: sitting}, {injured: player}]
    then:
      count: cups
      tell: They have seen the blood run down to your wrist. Another tier takes up the drumming.
  three-tiers:
    when: {flag: {name: cups, at_least: 3}}
    then: {tell: Three tiers are with you. In a fight you can now call the cups.}
  five-tiers:
    when: {flag: {name: cups, at_least: 5}}
    then:
      tell:
        text: All five tiers are with you. People are looking thoughtfully at their water.
        sound: stinger.discovery
  the-pouring: {when: [{flag: called-4}, {flag: lost-suit}, {flag: {name: cups, at_least: 5}}], then: {set: poured}}
  the-weak-side:
    when: [{flag: called-4}, {believes: bad-shoulder}]
    then:
      - tell: >-
          You circle to her right, where the arm will not follow. It costs her to turn, and she almost smiles.
      - harm: {who: marduna, amount: 5}
  first-list:
    when: {at: gate}
    then:
      announce:
        "on": board
        text: >-
          For hearing, when struck for. A mattock against the Doorpost. The same against Question and Answer. The same
          against Hail. Last Word, if reached.

fronts:
  well:
    name: The well at Sarn
    known: true
    impulse: to go dry
    stakes:
      question: Is there still a Sarn?
      answers:
        - text: There is.
          when: {any: [{defeated: marduna}, {flag: poured}]}
        - There is a place where the road widens.
    portents:
      - {after: 1 day, sign: A boy has run in from Sarn. The bucket is coming up half mud.}
      - {after: 1 day, sign: Word from Sarn. They have killed the goats.}
      - after: 14 hours

  hush:
    name: The steward's hush
    impulse: to buy the tiers
    cast: iltani
    when: {flag: won-1}
    averted: {flag: called-4}
    portents:
      - after: 4 hours
        sign: Servants of the Gardens are going along the tiers with slices of melon.
        then:
          announce: >-
            Hear the list. The Upper Gardens, of their kindness, will fill the cup of every person who sits
            quietly tomorrow. The Gardens ask nothing. The Gardens dislike drumming. So it is entered.
      - after: 9 hours
        sign: The top tier has been given an awning. It no longer drums for you.
        then: &bought {if: {when: {flag: cups}, then: {count: {name: cups, by: -1}}}}
      - after: 12 hours
        sign: Another tier has gone quiet, with juice on its chin.
        then: *bought

endings:
  the-margin:
    title: The Margin
    won: true
    when: [{flag: called-4}, {defeated: marduna}, {not: {dead: marduna}}, {flag: {name: cups, at_least: 5}}]
    text:
      - >-
        The crier draws breath to name the winner, and cannot be heard. They are not shouting for the mattock.
        Somebody has told them what you are called, and when you pull her to her feet they ask what she is
        called too.
      - >-
        Hanno Sefer looks up. He has brown eyes. The dam is opened that night, and in the spring you take
        Sweetwater home and dig a latrine with it.
  for-sarn:
    title: Sweetwater, for Sarn
    won: true
    when: [{flag: called-4}, {defeated: marduna}]
    text:
      - >-
        The dam is opened by sunset. Sweetwater is given a cushion and a bowl, and eleven villages have
        retained it before you have got your breath. You are shown your mat.
      - {text: Obeth lets you carry the twelfth jar down., when: {dead: marduna}}
  poured:
    title: The Third Pouring
    won: true
    when: {flag: poured}
    text: >-
      You are lying on your back, so you take it for rain. It comes down the steps from tier to tier, nine
      thousand cups, and finds the cracks in the mud. For a minute the Old Cistern holds water. Marduna sits
      down in it and lets go of the sword.
  so-entered:
    title: So It Is Entered
    when: [{flag: called-4}, {flag: lost-suit}, {not: {flag: {name: cups, at_least: 5}}}]
    text: >-
      A few cups are tipped, here and there, and the stone drinks them. Last Word, for the Gardens. Your
      grandmother unpicks her cord, since it is good cord.
  a-house-with-a-tap:
    title: A House with a Tap
    when: {flag: settled}
    text: >-
      It is a good house. Your grandmother will not come in, and lives outside the gate with the rest of Sarn.
      The tap drips, and you have had three men in to look at it.
  dry:
    title: Struck Out
    when: {doomed: well}
    text: The suit is struck from the list, there being no longer a village to bring it.
  in-contempt:
    title: In Contempt
    when: [{not: {flag: called-4}}, {any: [{defeated: marduna}, {flag: lost-suit}]}]
    text: >-
      There was no gong, so it was not a hearing, but only two people hurting each other in a cellar. Ennuk is shocked.
      The suit is struck out, and you are put through the gate, and the mattock is handed after you with an apology.
