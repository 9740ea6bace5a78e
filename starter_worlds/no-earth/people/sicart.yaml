people:
  sicart:
    name: Sicart
    stranger: young knight with an axe
    aliases: [champion, knight]
    role: champion of Lasseran, and Guiot's elder brother
    faction: lasseran
    pronouns: he
    voice: young
    health: 12
    fights: {role: duellist, courage: steady}
    defeat: {means: spared, text: He puts up the axe. God has found for Lasseran., then: {clear: duel}}
    personality: [harsh, anxious]
    description: Twenty. They asked for a son, and he was the one who had a cough that week.
    manner: Insolent, and close to tears.
    routine:
      - {at: "6:00", in: lists, doing: hitting the quintain}
      - {at: "21:00", in: camp, doing: walking the horse lines}
    greeting: [Sicart of Lasseran. Have you come to challenge me or to count something?, Well?]
    unknown: [Ask someone who can read.]
    says:
      introduction: Sicart of Lasseran.
      how: Ready.
      thanks: Keep it.
      noted: What of it?
      sympathy: Say that again and I'll. Just don't say it again.
      again: Are you deaf? {fact}
      self: I'm the other son.
    topics:
      - about: [guiot, debts]
        say: >-
          It was to have been me. I watched from the road, and I stayed when the rest rode off. The old man carried him
          away himself, toward the bells.
        tells: cut-down
      - about: [ermessen, ransom-tally]
        say: She will not say what she wants to anybody that she owes. She has not spoken to the miller in three years.
      - about: lists
        words: [duel, fight, challenge, rules, god]
        say: Say that you challenge me. If I yield, my mother lifts her hand. If you do, you may crawl off and try sums.
      - about: [odon, marshals-sword]
        say: He's an old man. I thought that he'd be bigger. I have been practising for somebody bigger.
      - about: [count, coffin]
        say: He sent me a pony, the year after. I didn't know what to do with it. I've still got it.
      - {about: [azalais, amends], say: "Orrac, kneel? I'd like to see it. I would. I don't know what I'd do after."}
      - about: [lasseran, camp]
        words: [father, litter, riders]
        say: My father said that he could get more sons. He looked at me when he said it, as an example.
      - about: sicarts-axe
        words: [quintain, cough, practice]
        say: I had a cough. It was gone by the Friday. So I hit this.
      - {about: [raimon, peyrona, guiraud], say: Money people. They all smell of cloves.}
      - {about: [bones, tomb], say: "If you know where he is, tell her, not me. I'd only break something."}
      - words: [miss him, miss your brother, love him]
        say: He was a nuisance. He followed me about. What sort of question is that?
      - {words: [old are you, your age], say: Twenty. He's still eleven. It gets further every year.}
      - words: [attack tonight, you attack, take the marshal, storm]
        say: >-
          If she lifts a finger. Or if she doesn't, and it gets to Tuesday night. I can't hold them and I don't want
          to.
      - words: [don't want to fight, no quarrel, make peace]
        say: Then find her something better. Go on. I've been trying for six years.
      - {words: [guiot like, brother like], say: He could whistle through a grass. He never would show me how.}
      - words: [your fault, blame yourself, guilty]
        say: I know it isn't my fault. Everybody's always said so. Straight away, before I'd asked.
    actions:
      verb: challenge
      when: [{at: lists}, {not: {flag: blood-paid}}]
      otherwise: That is done in the lists, and only while the blood is owing.
      text: He has the axe in his hand before you have finished the form of words.
      then: [{set: duel}, {attacks: sicart}]
