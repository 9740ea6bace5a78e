people:
  stroud:
    name: Carol Stroud
    stranger: woman with a boathook
    role: skipper of the coal boat
    aliases: [skipper]
    pronouns: she
    faction: lock-folk
    personality: [harsh, calm]
    description: She was a dinner lady. She has kept seven alive out of eight.
    manner: Speaks aloud, flatly. Has done the arithmetic.
    routine: [{at: "0:00", in: lock, spot: on the gate, doing: breaking ice}]
    greeting:
      - You can talk here. Go on, it comes back.
      - Still with the kiddies, then.
    unknown: ["Don't know, don't need to.", Ask Denny. He'll tell you whether he knows or not.]
    topics:
      - words: [what transformer, which transformer, where transformer, the transformer, where substation]
        then: {learn: substation}
        say: >-
          At the substation. Up to the school gate, through Jubilee Park and out the east side. It's the one
          thing in town still humming, and they lie round it like pups.
      - words: [move him, carry him, get him there, shift him, lift him, sledge]
        when: {flag: stroud-told}
        say: >-
          Not on your back, you'd drop him. Drag him. A big tray and a sheet would do, and your school's got
          both, and a bench to put them together.
      - words: [he's asleep, lewis is asleep, he's alive, lewis is alive, can be cured, cure him, get better]
        when: {flag: stroud-told}
        say: Don't say cured. Say asleep. I can manage asleep.
      - words: [why can't you, come with, do it yourself, see him]
        when: {flag: stroud-told}
        say: I'd see his face and I'd say his name, and that'd be the both of us.
      - words: [your fault, did you send, did you know, blame, how could you]
        when: {flag: stroud-told}
        say: >-
          I handed him the box. I knew what was up that hill. You can't say anything I've not had at four in
          the morning.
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
        words: [take children, room for, take us]
        say: >-
          There's one bunk, for someone who can hear a shush. If you want it, claim it and we'll cast off.
          You'd not be coming back.
        more:
          - Twenty-seven that can't tell when they're crying? We'd not get past the first bridge.
          - I've done the sum every night. It doesn't come out any different.
      - about: [food, oats, mapp, cells]
        words: [share, spare food, some food, give us food, get the food, all the food]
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
      - words: [breaking ice, breaking the ice, the ice]
        say: >-
          If it freezes across, they can walk to us. If the weir freezes, they'll know to. So I break it,
          every two hours.
      - words: [why don't you leave, why stay, still here, why not go, cast off, waiting for]
        say: Engine wants looking at. That's what I've told them. There's nothing wrong with the engine.
      - words: [canal go, where would you go, downstream]
        say: Four miles to the army's boom, and eleven bridges, every one like the inside of a drum.
      - words: [who else, crew, how many, on the boat]
        say: >-
          Me, Denny, his Posy, and four who play cards. I didn't pick them. They were who was near the weir.
      - words: [starve, starving, selfish, heartless, ashamed, let them die]
        say: >-
          I know what they weigh. I know what each size of child needs, to the ounce, I've a certificate.
          Don't you tell me what I'm doing.
      - words: [killed, kill, hurt anyone]
        say: >-
          I put Mr Dyson in the cut with this, the first week. He climbed out. I was that glad, I pushed him
          in again.
      - words: [barbed wire, the wire]
        say: It's not for them. They don't read hints. It was for people like you.
      - words: [husband, married, your family, have family]
        say: He went off with a woman from the gas board. Best thing he ever did, she lived in Hull.
      - words: [good to talk, nice to talk, my voice, strange to talk]
        say: You're shouting. Everyone does, the first time. Then they cry, and then they ask for food.
      - words: [help us, need your help, can you help, work together]
        say: I've seven. I can keep seven. Show me it's my business and I'll think again.
      - words: [dinner lady, dinners, your job]
        say: Twenty years at the juniors. Half that bank's had my custard.
    says:
      how: Alive. Six of us are, and the little one.
      thanks: Don't.
      farewell: Mind the gate, it's iced.
      self: Dinner lady. It's the same job. You count heads and you say no.
      insult: I've had worse from infants.
      sorry: Sorry's no use to me. But I heard it.
      comfort: Don't be kind. I've the ice to do.
      accept: Go on, then. Keep his feet covered.
      noted: Is it.
      no-more: I've said.
      praise: I'm not. Ask anyone up that hill.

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
      - words: [no matches, not enough matches, more matches, earn matches, cheaper, discount]
        say: >-
          Can't budge, it's on the ticket, but the doctor pays for errands, and I buy, I'd buy whisky, I'd buy
          most things for the chat.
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
        words: grille
        say: We go when Carol says, she's been going to say for twelve days, she keeps looking up the hill.
      - words: [what should I do, advice]
        say: Buy something, or just stay and chat, no obligation.
      - words: [tie, uniform]
        say: Standards, you have to, if I take it off I'm just a man with a lot of soup.
      - words: [keys, plaster]
        say: They jingled, you see, nine days I held them in my mouth, then I found the first aid box.
      - words: [cartons, peaches, tins of, what's behind]
        say: >-
          Soup, peaches, rice pudding, not for sale, Carol's counted them, I only sell what fell down the
          back.
      - words: [steal, stole, stolen, looted, thief]
        say: Transferred, it's a transfer between branches, I've done the paperwork, this is a branch.
      - words: [radio, news]
        say: It says stay indoors and keep quiet, and it says it ever so loud, we had to drown it.
      - words: [your family, have family, wife, married, sister]
        say: Just my sister, Posy's mum, she's in Tenerife, she'll be thinking we've not rung.
      - words: [ammunition, cartridges, shells]
        say: It's loaded, that's all you'll need, nobody's ever going to get to a second go.
      - words: [prize, display, area finalist]
        say: Best Pet Aisle, North West, no glue, people think there's glue, it's all balance.
      - words: [medicine, bandages, torch, candles, blankets]
        say: Went the first night, with the toilet rolls, I've only what you see.
      - words: [say a number, seven, three, five, twelve, forty two]
        say: Oh, lovely, that's a lovely one, thank you, I've not had that one for weeks.
      - words: [stockroom, nine days, how did you escape]
        say: Behind the oats, with a box of wafers, you can't eat a wafer quietly, I sucked them.
    says:
      how: Marvellous, terrible, how are you, say it slowly.
      thanks: Thank you, call again, please do, I mean it.
      farewell: Going? So soon? Mind the step, mind everything.
      self: Manager, Scarth Co-operative, eleven years, area finalist twice.
      noted: Is it, is it really, go on, say some more.
      no-more: That's all, I could say it again, shall I say it again?
      comfort: That's kind, that's very kind, I shall go over it later.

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
      comfort: That's what they all say, and then it goes eee.
      noted: I knew that. I hear everything.
      no-more: That's all. I'm colouring.
    topics:
      - words: [come to the school, come with]
        say: Nearer to it? No thank you.
      - words: [your mum, your mother, your parents, your dad]
        say: She's in Tenerife. She's bringing me a donkey with a hat on.
      - about: [whistle-talk, scarer, noise-talk]
        words: [hear what, earmuffs]
        say: I slept for a whole day. I told them it was real.
        when: {flag: silenced}
      - about: [whistle-talk, scarer, noise-talk]
        words: [hear what, hear it, earmuffs, what noise, can't hear, hear anything]
        say: >-
          The whistle. It goes eee, and stops, and goes eee. It's up the hill, where the deaf school is, and
          all the grown-ups say there isn't one.
        tells: clue-posy
        then: {learn: whistle-talk}
        more:
          - It started the night Lewis went.
          - It's like the one Mrs Stroud had on her lawn, for cats.
          - It goes right through the socks.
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
      - words: [believe you, not making it up, it's real]
        say: Say it to Mrs Stroud. Say it loud. She goes all white and does the ice.
      - words: [how old, your age]
        say: Eight and three quarters. That's why I can hear it. It wears off, like milk teeth.
      - words: [when did it start, how long, since when]
        say: Twelve nights. It started the night Lewis went. Nobody likes it when I say that.
      - words: [socks, does it hurt, headache]
        say: It's like biting foil, but in your ears. The socks don't work. I just like people to see.
      - words: [rummy, cards, play, game]
        say: I only know up to where you pick up. He was going to do putting down on the Wednesday.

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
