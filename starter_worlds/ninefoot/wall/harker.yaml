people:
  harker:
    name: Cobb Harker
    stranger: big man with paint on his hands
    role: the Reeve's odd-job man
    aliases: [thug]
    pronouns: he
    health: 9
    stats: {Back: 1}
    coins: 12
    fights: {role: brawler, courage: timid}
    defeat:
      means: spared
      in: sea-wall
      text: You wake on the sea wall, where you have been put out like a cat.
    personality: {openness: -1, conscientiousness: -2, extraversion: -2, agreeableness: -1, neuroticism: 0}
    regards: {sallow: {trust: 40}, jennet: {fear: 40, liking: 20}, dorcas: {debt: 1}}
    thoughts:
      - {text: "Which of the seats is mine?", kind: question, until: {flag: harker-turned}}
      - {text: I want paying before Saturday., until: {flag: gate-shut}}
    description: >-
      Built like a bollard, with about as much conversation. Something has recently bitten his thumb.
    manner: Surly and slow. Has been promised a seat in something and is beginning to count the seats.
    wants: [a seat, to be thanked for once]
    routine:
      - {at: "0:00", in: boat-shed, doing: snoring under a tarpaulin, asleep: true, wearing: a tarpaulin}
      - {at: "7:00", in: boat-shed, doing: painting a boat blue, wearing: a jersey stiff with blue paint}
      - {at: "12:00", in: mill, doing: holding a covered plate and waiting for you to go,
        wearing: a jersey stiff with blue paint}
      - {at: "13:00", in: boat-shed, doing: painting a boat blue, wearing: a jersey stiff with blue paint}
      - {at: "15:00", days: sun, in: last-word, doing: losing at skittles, wearing: a new spotted neckcloth}
      - {at: "20:00", in: inn, doing: drinking steadily, wearing: a new spotted neckcloth}
    greeting: [Harker. Push off., "What."]
    unknown: [Dunno., "Who's asking?"]
    topics:
      - {about: jennet, when: {flag: jennet-free}, say: Tell her I've still got her plate.}
      - {about: [jennet, funeral], say: "She's dead. And if she wasn't, she'd want to learn not to bite."}
      - about: [boats, boat-shed, pawl]
        words: [seat, seats]
        needs: [persuade, deceive, bribe, intimidate]
        price: 12
        shown: policy
        refuse: Hurdles. I'm to have a seat in them. He's promised.
        say: >-
          One seat. I painted it myself, and I never thought. Your bronze thing's under the stern. Padlock's
          only hung on, I never could work it.
        then: [{set: harker-turned}, {unlock: shed-door}, {calm: harker}, {learn: boat-shed}]
      - about: [sallow, lender]
        say: Pays in new notes. Uncle changes them for me. She laughed, first time, and wouldn't say why.
        then: {learn: crabb}
      - words: [thumb, bitten, bit you, bandage]
        say: Eel. Little old grey one. Had a lot to say.
      - words: [paint, your hands, painting]
        say: Hurdles. Two coats, and a line round the waterline. Round the middle.
      - words: [dinner, dinners, plate, covered plate]
        when: {not: {flag: jennet-free}}
        say: It's for a friend. She don't like fat. He. He don't.
      - about: jennet
        words: [where is she, where is my aunt, kidnapped, locked, holding her, what have you done,
          let her go]
        when: {not: {flag: jennet-free}}
        say: >-
          She's in the churchyard, it says so on the stone. And she's got a blanket. You keep away from that
          mill.
      - about: jennet
        words: [kidnapped, locked, sump, sack]
        when: {flag: jennet-free}
        say: >-
          I was told till Sunday. I asked what about Saturday's tide, down there, and he said it had been
          thought of. I'd have let her up. I was working round to it.
      - about: boats
        words: [one seat, only one, count the seats, count them, leave you, left behind, you to drown,
          lying to you, betray, using you, no seat]
        when: [{visited: boat-shed}, {not: {flag: harker-turned}}]
        then: [{set: harker-turned}, {unlock: shed-door}, {calm: harker}]
        say: >-
          There's his. And then there's — no, that's the dinner service. One. I give it two coats. Your bronze
          thing's under the stern, and I hope he swims like he pays.
      - about: sallow
        words: [leave you, left behind, you to drown, lying to you, betray, using you]
        when: {not: {visited: boat-shed}}
        say: >-
          He's promised. You've not even seen them hurdles. You go and count the seats, and then come and tell
          me.
      - about: sallow
        words: [paying you, pay you, your wages, how much]
        say: Thirty shillings and a seat. I've had the shillings.
      - about: sallow
        words: [why work, work for him, loyal]
        say: He said good morning to me once. Nobody else has wanted anything done.
      - words: [buy you a drink, a drink, drinking, gin]
        say: I buy my own. Eight o'clock, at the Sock. It's the only thing I get to decide.
      - about: shed-key
        words: [the key, your key]
        say: Haven't got one. He keeps it in his strongroom. I go in by the loose plank.
      - words: [hang, hanged, prison, gaol, arrest, testify, confess, witness]
        say: >-
          I only carried things. It's all wrote down, he pins it to his papers. You get that, and leave me
          out.
      - about: [brick, tomb]
        words: [in the coffin, bricks]
        say: Nine stone. I weighed them out. I thought she'd like it right.
      - words: [handcart, cart, ruts]
        say: Hurdle fittings. Heavy one. Shaped like a comma.
      - words: swim
        say: Won't need to. Will I?
      - words: [your family, have family, mother, wife]
        say: Had a mum. She said I'd come to a wet end.
      - about: cosh
        say: It's for caulking. And for people who ask what I'm caulking.
      - about: tide
        say: I'm to be at the shed by ten with my things in a handkerchief. Small one, he said.
      - about: jennet
        words: [hurt her, harm her, hit her]
        say: Never laid a finger. She laid a tooth.
      - words: [why did you, why do it, how could you]
        say: Thirty shillings. And he asked nice. Nobody said it'd be her, till I'd the sack open.
      - words: [sorry, ashamed, regret, feel bad]
        say: Been off my beer. Might be that.
      - about: sallow
        words: [who told you, whose orders, who ordered, put you up]
        say: >-
          Nobody told me. It was just mentioned that it'd be a good thing if it was done, and then there was
          thirty shillings on the desk.
      - words: [building, built]
        say: Don't build. Wherry builds. I do the blue.
      - about: dorcas
        say: She gives me the burnt end. Don't know what I've done. Well, I do.
      - words: [help me wind, wind the gate, help with the gate, shut the gate]
        when: {not: {flag: gate-shut}}
        say: No. Put my back out getting that thing off. It goes on easier. Two hundred turns, she says.
    says:
      noted:
        - So?
        - Didn't ask.
      will-not-ask: Not paid to.
      denial: Never. Prove it. Who said?
      self: Odd jobs. Some odder than others.
      no-more: That's it. That's all I got told.
      peace: Nor me. It's just what I'm for.
      bargain: Or {price} might loosen it.
