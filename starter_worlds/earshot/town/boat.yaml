people:
  stroud:
    name: Carol Stroud
    stranger: woman with a boathook
    role: skipper of the coal boat
    aliases: [skipper]
    pronouns: she
    faction: lock-folk
    personality: [harsh, calm]
    description: She was a dinner lady. She has kept six alive out of seven.
    manner: Speaks aloud, flatly. Has done the arithmetic.
    routine: [{at: "0:00", in: lock, spot: on the gate, doing: breaking ice}]
    greeting:
      - You can talk here. Go on, it comes back.
      - Still with the kiddies, then.
    unknown: ["Don't know, don't need to.", Ask Denny. He'll tell you whether he knows or not.]
    topics:
      - about: [scarer, lewis]
        words: label
        say: >-
          That's my writing. It was for next door's cat. My Lewis took it up the hill, to draw them off the
          bank. You've seen him, then. Is he standing up?
        when: [{flag: silenced}, {not: {flag: stroud-told}}]
        then: {set: stroud-told}
      - about: scarer
        say: Posy's screaming in there. Whatever that is, turn it off, and then talk to me.
        when: [{has: scarer}, {not: {flag: silenced}}]
      - about: [lewis, patient, scarer, whistle-talk]
        words: [son, your boy]
        say: >-
          Lewis. He'd three days' warning, and he wanted to be some use. I said the cemetery. I never said the
          school. I never said not the school.
        when: {flag: stroud-told}
      - about: [whistle-talk, posy]
        words: ladder
        say: There's no whistle. She's eight, she hears things. They went off the bank by themselves.
      - about: [lewis, spare-bunk]
        words: [son, seventh, your boy]
        say: My Lewis went out twelve days ago and didn't come back. That's all there is to that.
      - about: [rope, leads]
        say: They're the boat's. I don't lend to people I owe nothing.
        when: {not: {flag: stroud-told}}
      - about: [leaving, boat, school, hall, pupils]
        words: take children
        say: >-
          There's one bunk, for someone who can hear a shush. If you want it, claim it and we'll cast off.
          You'd not be coming back.
        more:
          - Twenty-seven that can't tell when they're crying? We'd not get past the first bridge.
          - I've done the sum every night. It doesn't come out any different.
      - about: [food, oats, mapp, cells]
        words: share
        say: I fed that town for twenty years and look at them. Denny does the selling, aboard.
      - about: [audience, fever, noise-talk]
        say: We had five hundred on that bank, and ice coming for them to walk on. Then we didn't.
      - about: [hum, cure, substation, organ, nunn]
        say: I've seen them lying by that transformer. I don't let myself think about it.
      - about: [lock, lock-folk]
        words: [weir, talk, boathook]
        say: Weir's louder than we are, that's all. If it freezes, we're done.
      - about: [baptiste, pryce, lomax]
        say: She looked at me as if I'd served it cold. I expect she was right.
      - words: [what should I do, advice]
        say: Take the bunk. You won't, but that's my advice.
    says:
      how: Alive. Six of us are, and the little one.
      thanks: Don't.
      farewell: Mind the gate, it's iced.
      self: Dinner lady. It's the same job. You count heads and you say no.
      insult: I've had worse from infants.

  mapp:
    name: Denny Mapp
    stranger: man in a Co-op tie
    role: the Co-op's old manager
    aliases: [manager, trader]
    pronouns: he
    faction: lock-folk
    merchant: true
    coins: 24
    personality: [anxious, outgoing]
    description: He still wears the keys, each one wrapped in plaster.
    manner: Cannot stop talking, now that he can.
    routine: [{at: "0:00", in: boat, doing: counting cartons}]
    greeting:
      - Matches only, no credit, lovely to hear a new voice, say anything, say a number.
      - Hello, hello, hello.
    unknown: ["We don't stock it, sorry, sorry.", "No call for it, you're the third today, no you're not."]
    topics:
      - about: [food, oats, co-op, tins]
        say: >-
          There's two bags behind the dog food, I built that display myself, it won a prize, don't breathe on
          it. Or I've some here, for matches.
      - about: [cells, meter]
        words: batteries
        say: Last pair, three matches, they were for the radio but it only says stay indoors.
      - about: [wire, making, boat-wire]
        say: The lamp's got a good long lead, buy it and take it apart, no refunds.
      - about: whisky
        words: [matches, credit, free, afford, buy from me]
        say: >-
          Matches only, but I buy as well, anything to drink especially, they do say there's a bottle in the
          chapel.
      - about: shotgun
        say: It works, that's what's wrong with it.
      - about: cashier
        words: jodie
        say: Jodie, is she still on the till? I never told her she could go. I think about that.
      - about: [stroud, lewis, spare-bunk]
        words: son
        say: >-
          We don't mention it, he went off with the ladder and something in a carrier bag, I've mentioned it,
          don't say I did.
      - about: [whistle-talk, scarer, posy]
        say: Posy's my niece, she will go on about a whistle, we've all been told there isn't one.
      - about: [rope, leads]
        say: Not stock, those are Carol's, I can't even price them.
      - about: [audience, fever, noise-talk, hum, cure]
        say: Nine days I was in that stockroom not saying anything, nine days, me, I'm still catching up.
      - about: [school, pupils, baptiste]
        words: [share, charity]
        say: I did say we might spare a carton, I said it quite quietly, by the weir.
      - about: [leaving, boat, lock-folk]
        words: [cartons, keys, grille]
        say: We go when Carol says, she's been going to say for twelve days, she keeps looking up the hill.
      - words: [what should I do, advice]
        say: Buy something, or just stay and chat, no obligation.
    says:
      how: Marvellous, terrible, how are you, say it slowly.
      thanks: Thank you, call again, please do, I mean it.
      farewell: Going? So soon? Mind the step, mind everything.
      self: Manager, Scarth Co-operative, eleven years, area finalist twice.

  posy:
    name: Posy Mapp
    stranger: girl in earmuffs
    role: Denny Mapp's niece
    aliases: [girl, niece, child]
    pronouns: she
    voice: child
    faction: lock-folk
    personality: [curious, anxious]
    description: Eight. She wears the earmuffs indoors, with a sock in each.
    manner: Cross, from twelve nights of not being believed.
    routine: [{at: "0:00", in: boat, spot: under the table, doing: colouring hard}]
    greeting:
      - Can you hear it? No. You're old.
      - {text: It's still going., when: {not: {flag: silenced}}}
      - {text: It's stopped! Was that you?, when: {flag: silenced}}
    unknown: [Nobody tells me anything., I'm not supposed to be listening.]
    says:
      how: I've got a headache in my teeth.
      thanks: It's all right.
      farewell: Bye. Tell them I'm not making it up.
      self: I was only staying with Uncle Denny for half term.
    topics:
      - about: [whistle-talk, scarer, noise-talk]
        words: [hear what, earmuffs]
        say: I slept for a whole day. I told them it was real.
        when: {flag: silenced}
      - about: [whistle-talk, scarer, noise-talk]
        words: [hear what, hear it, earmuffs, what noise]
        say: >-
          The whistle. It goes eee, and stops, and goes eee. It's up the hill, where the deaf school is, and
          all the grown-ups say there isn't one.
        tells: clue-posy
        then: {learn: whistle-talk}
        more:
          - It started the night Lewis went.
          - It's like the one Mrs Stroud had on her lawn, for cats.
      - about: [lewis, spare-bunk, stroud]
        say: >-
          Lewis was teaching me rummy. Then he stopped going to sleep, and then he went out. Mrs Stroud makes
          his bed and then unmakes it.
      - about: [audience, fever, hum, cure]
        say: >-
          They can hear it too. That's why they all went up there. I'd go and break it myself, if I was let.
      - about: [mapp, lock-folk, boat]
        words: [uncle, parents, mum]
        say: Uncle Denny talks in his sleep. It's the same as in the day.
      - about: [school, pupils, tam, kezia]
        say: Is it true they can talk with their mouths full? Will you show me a rude one?
      - about: [food, oats]
        say: There's loads. I'm not to say. There's peaches.
      - words: [colouring, drawing, picture]
        say: It's the whistle. I've used up all the yellow.
      - about: [leaving, viaduct]
        say: I get sick on the boat even when it's tied up.
      - words: [what should I do, advice]
        say: Get something that can hear better than you.

factions:
  lock-folk:
    name: the Boat
    aliases: [boat people]
    about: Six hearing adults and a child behind the weir, with most of the town's food.
    leader: stroud
    territory: [lock, boat]
    relations: {school: -20}
    petitions:
      - for: [oats, food]
        cost: 2
        say: One bag. Don't tell me their names.
        then: {gain: {thing: oats, count: 1}}
