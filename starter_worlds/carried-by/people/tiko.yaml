people:
  tiko:
    name: Tiko
    stranger: hoarse young man with a tray
    role: a fig seller, who starts the chants
    aliases: [fig seller, seller]
    pronouns: he
    merchant: true
    coins: 6
    personality: [outgoing, careless]
    description: Nine thousand people believe that their opinions are their own.
    manner: Patter, with a rhyme always nearly arriving.
    routine: {at: "5:00", in: steps, doing: selling figs along the third tier}
    greeting:
      - "Figs, figs! It's the garden tool! I've nothing that rhymes with you."
      - "Mattock, haddock, paddock. It'll come."
    unknown: Can't be sung.
    says:
      introduction: Tiko, figs and feelings.
      how: Hoarse, of course.
      thanks: Thanks, planks, cisterns and tanks.
      noted: I can use that.
      again: Chorus! {fact}
      self: I sell figs, and whatever they're all about to think.
    topics:
      - words: [who carried, the eleven, eleven names]
        say: >-
          That's what I want to know! Eleven of them, and not a name on any tablet. They're on a shelf, under the
          carriers' mess.
      - words: [crowd want, crowd like, they want, they like]
        say: >-
          Mercy, a salute, and a person going on with something broken. They're thirsty, you see. It makes them
          tender.
      - words: [where niches, find the niches, where shelf, find the shelf]
        say: Back through the gate to the yard, west into the mess, and down. Mind your head and your manners.
      - words: [figs come from, get the figs, grow]
        say: >-
          The Gardens. I know, I know. Everything wet comes from the Gardens, it's only a question of how far it's
          fallen.
      - words: [which arm, what arm, her arm, which side]
        say: The right. The sword arm, as was. Right, fight, plight. It writes itself, and I wish it wouldn't.
      - about: [crowd]
        words: [chant]
        needs: [bribe, persuade]
        price: 4
        refuse: Five tiers, and you win them one at a time. For four coppers I could start you a chant.
        say: Dig, dig, dig. It's not my best, but they can remember it. That's a tier for you.
        again: They're singing it now. Listen.
        then: {count: cups}
      - about: [marduna, last-word]
        say: She used to wave. Hasn't had that arm above her ear since winter.
        tells: clue-left
      - {about: iltani, say: She's asked my price for a hush. I've said I'm thinking.}
      - about: law
        words: [win them, five tiers, pouring, salute, win the crowd, crowd like, get the crowd]
        say: >-
          Spare the loser, salute after, go on bleeding. A tier for each. Get all five, and they'll pour their own
          water out before they see you lose.
      - {about: [mattock, sarn], say: "Sarn, barn, darn. It's not a tragic name, is it? But they do like a tool."}
      - about: retainer
        say: Sold out by its own spade! They're livid. It's the best thing that could have happened to you.
      - about: [gudo, sefa, lilu, kesh, doorpost, hail]
        words: odds
        say: The Doorpost's slow, the twins are two, and Hail's a long way off. That's not a song, that's just true.
      - about: [figs]
        say: Two coppers a string. Wettest thing on the tiers. Eat them in a fight, it looks insolent.
      - about: [gardens, tank]
        words: [melon, hush]
        say: A slice of melon buys about four hours of quiet. Don't dawdle, or they'll have the top tier off you.
      - {about: [niches, obeth, margin], say: They won't have me down there. I once rhymed somebody's brother.}
      - {about: [hanno, yeva, dunya, nanaya], say: No tune in that one. Lovely person. No tune.}
      - about: [water, steps]
        words: [a cup, everyone cup, why cup, cups for]
        say: >-
          One cup each, to last the day. They drum them when they like you. And if they ever like you enough, they
          pour them out, and that's the verdict washed away.
      - words: [sing, sing me, the song, your song, so far, verses]
        say: >-
          Oh, Last Word, Last Word, the best that's been heard, was carried by, tum tum, and tum. You see the
          difficulty.
      - words: [hoarse, your voice, throat]
        say: Nine thousand people don't think of things by themselves, you know.
      - words: [think of me, like me, my reputation, saying about me]
        say: They think you'll be killed, but nicely. That's a start. It's nobody that they can't abide.
      - words: [allowed down, not allowed, why banned]
        say: I once rhymed somebody's brother, at the jar. It was a very good rhyme. That made it worse.
      - words: [free fig, give me a fig, on credit]
        say: Free, fee, flea. No. But two coppers is nearly free, if you say it quickly.
      - words: [who will win, your money on, my chances, can i win]
        say: The sword. It's always the sword. But I've never had so many people ask how you spell Sarn.
      - {words: [rhyme, rhymes, mattock rhyme], say: "Haddock's the nearest, and nobody here has ever seen one."}
      - words: [your family, have family, where from, your past]
        say: Born on the fourth tier, during a long cause. I've come down in the world by one.
      - words: [favourite, who's best, the champion]
        say: Last Word, sixty years running. They don't love it. It's more like the weather.
      - words: [see my fight, saw my fight, watch my fight, how did i do]
        say: >-
          I see them all, backwards, while I'm making change. I go by the faces. Give them a salute after and I can
          work with it.
      - words: [Question and Answer, the twins, two sisters]
        say: >-
          Sefa and Lilu, two for the price! One only asks and the other replies. They eat in the carriers'
          mess, if you want a look before they have one at you.
