people:
  oduya:
    name: Casimir Oduya
    stranger: bidder with his shoes off
    role: the buyer for a chain of prisons
    aliases: [buyer]
    pronouns: he
    coins: 60
    personality: [careless, outgoing]
    description: Four time zones drunk.
    manner: Expansive and homesick.
    routine: [{at: "0:00", in: gallery, spot: at a listening post, doing: playing Lot 1 again}]
    greeting:
      - She told me to get some rest. I nearly wept. I'm going to forty million.
      - My friend! Outbid me, I beg you.
    unknown: I have people who know that.
    says:
      again: I said this? I said this. {fact}
      by-the-way: Casimir!
      thanks: For what? Have another.
      how: It is Tuesday where I live, and I am asleep.
      farewell: Don't leave me with these people.
      insult: My wife says so.
      praise: You are my only friend.
      self: I buy things for prisons. Spoons, chiefly.
      tenure: I landed at five. Or I shall.
      home: A small town. You wouldn't know it. There is a tree.
      will-not-ask: I can't find my shoes.
      no-more: That is all I was told, and I lost the folder.
    topics:
      - words: [the real one, a fake, a copy, original]
        say: >-
          The one in the vault is for looking at. Mine is loaded on the roof at four, in a heated box. Where
          it is now, they do not tell me. Somewhere warm.
      - words: [shoes, feet]
        say: Under something. They were hurting, and she said to make myself at home.
      - words: [prison, prisons, men, lights out, good night]
        say: Ninety thousand beds. At ten she will say, that's enough now. We expect to save a third on gas.
      - words: [forty million, bid, outbid, money, lend]
        say: It isn't mine, you know. If it were mine I'd go home.
      - words: [small town, home town, wife, homesick, mother]
        say: My mother had a voice like a gate. I would give forty million for that, too.
      - {words: [drink, drunk], say: I started over Greenland.}
      - about: [dummy, forty-four]
        say: >-
          The one in the vault is for looking at. Mine is loaded on the roof at four, in a heated box. Like a
          pie.
      - about: [contract, office]
        say: She keeps it in the office, east. Any silver coat can walk in. I went in to be sick.
      - {about: [lull, sool, bekele], say: Charming people. One of them wrote down my socks.}
      - about: [voicelock, alarm]
        say: She held a telephone up to it, and they wished each other good evening. So civil.
        tells: clue-greeting
      - {about: [coat, uniforms], say: They gave it to me in the car. I look like a baked fish.}
      - {about: courtesy, say: She asked if I had eaten. Nobody asks a buyer.}
      - about: [vault, plan-talk]
        words: [toast, speech, distraction, distract, hear you, say a few words]
        needs: [persuade, deceive]
        refuse: A speech? I could. I would need to be encouraged.
        say: A toast! Everyone, look at me. No, keep looking. I was born in a small town.
        then: {set: toast}
      - about: [sale, discharge, dunmore]
        say: Cheap, you know. And one condition, that she's never played live to anyone in this city. Now why?
        tells: clue-export
        more:
          - If she speaks one word here, live, I forfeit everything. It is in red.
          - I asked why. She touched my elbow.
      - about: [master, perpetua]
        say: Ninety thousand men, and she'll say good night to every one. Is that so bad?
      - words: [why want, why buy, why buying]
        say: >-
          Ninety thousand men, and none of them sleeps. She says lie down, and one lies down. I nearly did it
          here.
      - words: [who else, other bidders, rivals]
        say: An airline, two churches and a government. The government keeps crying.
      - words: [that's my mother, she's my mother, don't buy, let her go]
        say: Your mother? Oh, my friend. You lucky, lucky person. If I don't, you know, it is the government.
      - words: [where from, your country]
        say: Eleven hours that way. A small town. There is a tree, and everyone is from it.
      - {words: [your coat], say: "I would, but I am not certain what I have on underneath."}
      - words: [what will you pay, how high, your limit]
        say: Forty million. After that I must telephone a man in a bath.
      - words: [your wife, family, children]
        say: Three children. I have a photograph, but it came with the folder.
