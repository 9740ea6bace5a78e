people:
  dunya:
    name: Dunya
    stranger: woman with no eyebrows
    role: the smith
    aliases: [smith]
    pronouns: she
    merchant: true
    mends: true
    coins: 20
    description: She has been physician to the great, all of whom were bronze.
    manner: Tender to metal and offhand with flesh.
    routine: {at: "5:00", in: forge, doing: peening the edge of an axe}
    greeting: ["Oh, the poor thing. Who has been hitting rocks with you?", Bring it to the light.]
    unknown: Ask someone who works in meat.
    says:
      introduction: Dunya. Not you, I was talking to it.
      how: Scorched.
      thanks: It wasn't for you.
      noted: Hm. Hold this.
      again: I'll hammer it in. {fact}
      self: I'm the smith. I see to the ones that matter.
    actions:
      - verb: give
        with: mattock
        text: She turns it over, murmuring, and gives it back as if you did not deserve it.
        then: {give: mattock}
    topics:
      - about: [bar, valve, retainer, conduit]
        words: [lever, pry, tool]
        when: {flag: summoned}
        say: >-
          They put it on a cushion? It'll go green. Here, take Mitigation. It's been wanting to get back at them, and it
          will turn any valve that was ever cast.
        then: {give: bar}
      - words: [sharpen, edge]
        say: An edge is not for sale. Find out what ails Last Word's carrier, and your friend shall have one.
      - about: [mattock, law]
        say: >-
          A name is not given, it is noticed. Win with the same one three times and everybody finds that they know it.
      - about: [last-word, marduna]
        say: I rewound its grip at new year. The other way round. She paid me not to wonder why.
        tells: clue-grip
      - {about: [bar, valve], say: I lend nothing to somebody who has a perfectly good mattock.}
      - about: [jerkin, hurts]
        words: [armour, protection]
        say: Eight coppers. It stops a little of everything, and keeps the blood off the haft.
      - about: [doorpost, question, answer, hail]
        say: I've had them all on this anvil. No malice in any of them. It's the company they keep.
      - about: [forge, water]
        words: [eyebrows, sand, basket, quench, wedge, repair, mend]
        say: I quench in sand and they come out sullen. The eyebrows went into a very fine axe.
      - about: [gardens, iltani, sarn]
        say: Good payers. They send it in wrapped in wet linen, and I wring that out afterwards.
      - about: [obeth, yeva, hanno, tiko, crowd, gudo, sefa, lilu, kesh]
        say: Which one is that? What does it carry?
      - words: [improve, upgrade, better weapon, new weapon, stronger]
        say: >-
          Change it now, and it will never get its name. Win with it. If it's an edge you want, find out what ails Last
          Word's carrier.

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
      - about: crowd
        words: [chant, song]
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
        words: [win them, five tiers, pouring, salute]
        say: >-
          Spare the loser, salute after, go on bleeding. A tier for each. Get all five, and they'll pour their own water
          out before they see you lose.
      - {about: [mattock, sarn], say: "Sarn, barn, darn. It's not a tragic name, is it? But they do like a tool."}
      - about: retainer
        say: Sold out by its own spade! They're livid. It's the best thing that could have happened to you.
      - about: [gudo, sefa, lilu, kesh, doorpost, hail]
        words: odds
        say: The Doorpost's slow, the twins are two, and Hail's a long way off. That's not a song, that's just true.
      - about: [figs, water, steps]
        say: Two coppers a string. Wettest thing on the tiers. Eat them in a fight, it looks insolent.
      - about: [gardens, tank]
        words: [melon, hush]
        say: A slice of melon buys about four hours of quiet. Don't dawdle, or they'll have the top tier off you.
      - {about: [niches, obeth, margin], say: They won't have me down there. I once rhymed somebody's brother.}
      - {about: [hanno, yeva, dunya, nanaya], say: No tune in that one. Lovely person. No tune.}

  iltani:
    name: Iltani
    stranger: woman with wet hair
    role: steward of the Upper Gardens
    aliases: [steward]
    pronouns: she
    faction: gardens
    stubborn: 2
    personality: [calm, conventional]
    description: She was born in a village that lost. She got out, and thinks that everyone should.
    manner: Reasonable, and truly sorry.
    actions:
      - {verb: show, with: mattock, suggest: true, when: [{flag: won-3}, {not: {flag: summoned}}]}
      - verb: give
        with: mattock
        text: She does not touch it, and waits until you have picked it up again. It need only be shown.
        then: {give: mattock}
    routine: {at: "5:00", in: awning, doing: adding up melons}
    greeting:
      - Come in out of the sun. You are from Sarn. I was from somewhere.
      - Have you thought about the purse?
    unknown: That is not in my accounts.
    says:
      introduction: I am Iltani.
      how: Cool, thank you. I never get used to it.
      thanks: Do not. It makes it harder.
      noted: I expect that you are right.
      again: The offer stands. {fact}
      persuade-lost: I said all that myself, once, and better.
      will-not-ask: I wish that I could.
      self: I keep the Gardens' accounts. Somebody would.
    topics:
      - about: retainer
        words: [give it back, cheat, unfair]
        when: {flag: summoned}
        say: It is perfectly lawful. I would rather take a tool from you than have you carried up that ramp.
      - {about: mattock, say: My father had one like it.}
      - about: [purse, sarn, law]
        say: >-
          The stream feeds sixty there and four thousand here. Take the purse and the suit is withdrawn. You would keep
          all your fingers.
        then: {set: offered}
        more:
          - Four hundred coppers, and a house. It has a tap.
          - The others would have to make their own arrangements. People do. I did.
      - {about: [marduna, last-word], say: The sword is in excellent health. We have a new carrier in training.}
      - about: [tank, gemeti]
        words: [nine years, enough]
        when: {believes: tank-full}
        say: You have seen it. I was eight, and we drank what the donkey had stood in. You tell me how much is enough.
        emotion: sad
      - about: [water, gardens]
        words: [share, melons, compromise, open the dam]
        say: We have barely enough ourselves. If I open one dam I must open thirty-two, and then who would have any?
      - words: [born, your village, where from, father, childhood]
        say: Little Mercy. There is nothing there now. My father carried for it, with a hoe.
      - about: [crowd, tiko]
        words: [hush, melon]
        say: I give them fruit. If it makes them quiet, it is because their mouths are full.
      - {about: awning, words: [hair, wet, linen], say: I wash it twice a day. I know what it looks like.}
      - {about: nanaya, say: There is a room for her in the house. On the ground floor.}
      - {about: [hanno, obeth, gudo, sefa, lilu, kesh, margin], say: We subscribe to their jars.}
