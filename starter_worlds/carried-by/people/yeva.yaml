people:
  yeva:
    name: Yeva
    stranger: small woman with huge thumbs
    role: the bonesetter
    aliases: [bonesetter, doctor]
    pronouns: she
    faction: margin
    personality: [calm, reserved]
    description: She looks at how you stand and knows what you fell off when you were ten.
    manner: Soft, and warns you just after it hurts.
    routine: {at: "5:00", in: bone-room, doing: boiling linen in vinegar}
    greeting: [You favour the left knee. That will be the least of it., Show me.]
    unknown: I only know what is under the skin.
    says:
      introduction: Yeva.
      how: My thumbs ache. It means a busy day.
      thanks: That will hurt tomorrow.
      noted: Mm. Breathe out.
      again: Lie still and listen. {fact}
      self: I put carriers back together, in roughly the same order.
    topics:
      - words: [fight wounded, fight hurt, fight injured]
        say: They will love you for it, and it will cost you the strength of the arm. I am only the one who sews.
      - words: [arm hurts, leg hurts, it hurts, i'm hurt, i am hurt, in pain]
        say: Yes, I heard it from the yard. On the slab with you.
      - words: [long will it take, long does it take, how many hours]
        say: Two hours for bruises, and six for a break. I cannot hurry a bone, and I have been asked by experts.
      - about: [hurts, slab, law]
        words: [heal, mend, treat, patch, bandage]
        say: >-
          Lie on the slab. Two hours for bruises, six for a break. The Margin pays me. It is only time that you spend.
      - about: [marduna, last-word]
        needs: [persuade, trust]
        refuse: What I feel through my thumbs stays there.
        say: I send her poppy. There is nothing left in that shoulder to set.
        tells: clue-poppy
      - about: [gudo, sefa, lilu, kesh]
        say: I have had that one in pieces twice. Please bring them back in as few as you can.
      - {about: obeth, say: "I have set everything that he has, and kept some of what he hasn't."}
      - about: crowd
        words: go on hurt
        say: They love a wound. They do not have to dress it. It will win you a tier, and cost you the arm's strength.
      - about: [margin, niches]
        words: [cost, price, pay]
        say: Nothing. The club pays me by the year, so I have no reason to like you ill.
      - about: [bone-room]
        words: [honey, vinegar]
        say: Honey, vinegar and time. The poppy is spoken for. And it was a wall that you fell off.
      - {about: [retainer, mattock], say: "Your right hand keeps closing. It will, for a while. They all do it."}
      - about: [sarn, water, gardens, iltani]
        say: I can tell from your skin how long you have been dry. Your grandmother has been giving you hers.
      - words: [lost anyone, anyone die, ever lost, died]
        say: Forty-four. They are downstairs, past the lentils. I could tell you what I did wrong with each.
      - words: [my knee, how know, fell off, favour]
        say: You lead with the right on a step. A wall, when you were ten, and you did not tell anybody.
      - {words: [thumbs, your hands], say: They were ordinary when I began.}
      - words: [you learn, how long have you, your past, become a bonesetter]
        say: On donkeys. People are easier. They can be told that it will not hurt.
      - words: [poppy, for the pain, painkiller]
        say: There is one jar, and it is spoken for. You will have the strap.
      - {words: [strap, bitten], say: For your teeth. That dent is Obeth.}
      - words: [how is gudo, gudo all right, he all right, will he live, will she live]
        say: A night's sleep and a headache. I have seen worse from a sneeze.
      - words: [am i hurt, look at me, examine me, check me]
        say: Stand still. Anything that is broken I would have heard from the door. If you feel low, lie on the slab.
      - words: [your family, have family, you married, have children]
        say: I had a husband. I could never stop feeling how he was put together.
      - {words: [where from, were you born], say: A place with a great many donkeys.}
      - {words: [on the slab, your patient], say: "Nobody, if you can see the gutter. It is never for long."}
      - words: [twins, tips, fighting the twins]
        say: >-
          Most of what I sew after the twins is from the hooked one. Step aside when she lunges, and save me the
          thread.
