facts:
  sold:
    text: The pardon covers only twelve. The other sixty are to be handed over and hanged.
    question: What is wrong with the pardon?
    clues: [clue-irons, clue-sand, clue-lamp, clue-hulks]
    evidence: terms
    secrecy: secret
    known_by: ketteridge

  clue-irons: {text: Sixty pairs of new leg irons are hidden in the hold., found_in: hold, weight: 10}

  clue-sand:
    text: The cartridges have been filled with sand.
    known_by: griet
    about: cartridges
    weight: 10

  clue-lamp: {text: Someone signals to a ship at night from Cairn Point., known_by: [ismail, nan], weight: 10}

  murdered:
    text: Mr Ketteridge killed Ennis Roe.
    question: How did Roe die?
    clues: [clue-wound, clue-seen, clue-scrubbed, clue-sword]
    secrecy: secret
    known_by: ketteridge

  clue-wound: {text: "Roe lies buried on the point, stabbed with a three-cornered blade.", weight: 10}
  clue-seen: {text: The mate was seen with Roe's body on Tuesday night., weight: 10}
  clue-scrubbed: {text: The mate had blood to get out of the deck on Wednesday., weight: 10}
  clue-sword: {text: The mate wears the only three-cornered blade aboard., weight: 10}

  blind:
    text: Captain Baptiste is blind, and knows of the pardon only what the mate read to her.
    question: What is the matter with the captain?
    clues: [clue-cord, clue-drops, clue-steps, clue-reading]
    secrecy: secret
    known_by: [baptiste, ketteridge, pet, pinto]

  clue-cord: {text: A knotted cord leads from the captain's door to the compass., weight: 10}
  clue-drops: {text: The surgeon treats the captain's eyes every day., evidence: daybook, weight: 10}
  clue-steps: {text: The child counts the captain's steps for her., weight: 10}

fronts:
  frigate:
    name: The King's frigate
    known: true
    impulse: to cork the gap in the reef
    stakes:
      question: What becomes of the sixty?
      answers:
        - text: They are tried in batches of ten.
          when: {any: [{doomed: frigate}, {doomed: suspicion}, {flag: informed}]}
        - text: They go out through the Gut on the last of the flood.
          when: {any: [{flag: carried}, {flag: read-aloud}, {flag: deck-won}]}
        - You are not there to see.
    portents:
      - after: 3 hours
        sign:
          text: Sail ho, from the foretop. One white chip on the northern sky, in no hurry.
          sound: bell.ship
        then:
          announce: >-
            Deck there! She is a frigate, thirty-two guns! She is towing four boats! Deck there, what does she
            want with four boats, to carry one piece of paper? She has her ports open!
      - after: 10 hours
        sign:
          text: A gun, far off. The frigate has anchored outside the reef to wait for daylight.
          sound: shot.cannon
      - {after: 9 hours}

  suspicion:
    name: The mate's pocket book
    impulse: to find out who is going round the messes
    cast: [ketteridge, skerritt]
    when: {flag: marks}
    averted: {defeated: ketteridge}
    hastens:
      - {when: {flag: {name: marks, at_least: 2}}, by: 3}
      - {when: {flag: {name: marks, at_least: 3}}, by: 3}
    portents:
      - {after: 3 hours, sign: Word comes along the deck that Mr Ketteridge is asking who has had ink.}
      - after: 5 hours
        sign: >-
          The mate has broached the captain's brandy for any mess that has nothing to hide. Those who have not
          signed will be harder to bring now.
        then:
          - {regard: {who: griet, trust: -10}}
          - {regard: {who: zabette, trust: -10}}
          - {regard: {who: ismail, trust: -10}}
      - after: 5 hours
        sign: >-
          Skerritt has been told to put a bottle of water and a pistol in the jolly boat. You have a few
          hours.
      - {after: 4 hours}

events:
  letter-handed-back:
    repeat: true
    when: {has: {thing: terms, who: baptiste}}
    then:
      tell: She holds it a moment and gives it back. You would have to show her what it says.
      give: terms

  blood-in-the-mess:
    when:
      - {not: {flag: rung}}
      - any: [{dead: cudjoe}, {dead: griet}, {dead: pinto}, {dead: ismail}, {dead: zabette}, {dead: baptiste}]
    then: {tell: The Articles are short on the subject of killing a shipmate., end: marooned}

  steel:
    when: {flag: rung}
    then:
      - {move: {what: ketteridge, to: waist}}
      - {move: {what: skerritt, to: waist}}
      - {say: {who: ketteridge, text: "I make that short of four. Which makes it mutiny, I think."}}
      - {attacks: ketteridge}
      - {attacks: skerritt}
      - if:
          when: {flag: cudjoe-signed}
          then: [{move: {what: cudjoe, to: waist}}, {attacks: {who: cudjoe, against: skerritt}}]
      - if:
          when: {flag: griet-signed}
          then: [{move: {what: griet, to: waist}}, {attacks: {who: griet, against: skerritt}}]
      - if:
          when: {flag: ismail-signed}
          then: [{move: {what: ismail, to: waist}}, {attacks: {who: ismail, against: ketteridge}}]
      - if:
          when: {flag: zabette-signed}
          then: [{move: {what: zabette, to: waist}}, {attacks: {who: zabette, against: skerritt}}]
      - {if: {when: {flag: pinto-signed}, then: {heal: 6}}}

  deck-won: {when: [{flag: rung}, {defeated: ketteridge}], then: {set: deck-won}}
  caught:
    when: [{did: {verb: give, target: ketteridge, with: robin}}, {not: {flag: {name: marks, at_least: 2}}}]
    then: {end: marooned}

  handed-back:
    repeat: true
    when:
      any:
        - {has: {thing: robin, who: cudjoe}}
        - {has: {thing: robin, who: griet}}
        - {has: {thing: robin, who: pinto}}
        - {has: {thing: robin, who: ismail}}
        - {has: {thing: robin, who: zabette}}
        - {has: {thing: robin, who: baptiste}}
    then: {tell: "It is pushed back at you. Keep hold of it, and ask for a mark.", give: robin}

  enough:
    when: {flag: {name: marks, at_least: 4}}
    then: {tell: {text: Four marks. That is a council carried., sound: stinger.discovery}}
