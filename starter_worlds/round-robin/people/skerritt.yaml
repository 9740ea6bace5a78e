people:
  skerritt:
    name: Hob Skerritt
    role: the master-at-arms
    aliases: [master-at-arms]
    pronouns: he
    faction: afterguard
    health: 7
    usual_bribe: 4
    fights: {role: brute, backs: ketteridge}
    personality: [careless, anxious]
    description: >-
      A big soft man with a key round his neck, who has been promised something and is not sure what.
    manner: Ends every statement by asking if it is right.
    routine: {at: "6:00", in: quarterdeck, doing: leaning on a swivel gun}
    greeting: ["You're allowed aft. Quartermasters are, aren't they?", "All quiet forward, is it?"]
    unknown: I'm not told that, am I?
    says:
      again: I said that, didn't I? {fact}
      thanks: Was that all right?
      how: I'm not sleeping. You do, though, don't you, after?
      farewell: That's it, is it?
      praise: Me?
      insult: That's what Mother said, isn't it?
      self: I lock things. It's a trade, isn't it?
      tenure: Five years, is it?
      noted: Is it?
      no-more: That's all, isn't it?
      no-news: It's all arranged, isn't it?
      will-not-ask: I'd have to ask, wouldn't I?
      sympathy: That's nice, isn't it? Nobody's said that.
      comfort: It will, won't it? Be all right?
      personal: There's only Mother, isn't there?
      accept: Is it? Good.
      warning: Should I be? What of?
    topics:
      - about: lacey
        words: [hanged last, hang the twelve]
        when: {believes: no-twelve}
        say: Last? But I'm number nine. Nine's not hanged, is it? Is it?
        then: {feel: {who: skerritt, emotion: afraid, strength: 80}}
      - about: [informer, clapper, bell]
        words: [bag, lazarette]
        when: {flag: taken}
        say: >-
          I gave you the clean bag, didn't I? I can't say where it went. You'd have to ask who told, and he's
          a medical man, so he wouldn't, would he?
        tells: clue-went-aft
      - words: [rowed, row, blisters, boat]
        say: You get them from leaning, don't you? He was ever so light, after.
      - words: [number nine, list, twelve, promised, pub, public house]
        say: There's a list. I'm to have a public house, aren't I?
      - words: [swivel, swivels, swivel guns]
        say: They're for a salute. You do put nails in, for a salute, don't you?
      - {about: [crates, leg-irons], say: "I oiled them. You do oil candles, don't you?"}
      - about: [cartridges, kegs, wreck]
        words: [sand, powder]
        say: Ten trips. It's for its health, isn't it?
      - {about: [baptiste, sight, pet], say: "She said good morning to the mast. That's manners, isn't it?"}
      - about: [robin, mutiny]
        say: I'm to tell him if I see a paper. That's not one, is it? I've not got my letters.
      - about: [berth, berth-key, berth-door]
        say: The little girl has the other key. I'm not let in, am I?
      - {about: [water, pinto, way-out], say: "There's no call for it, after tomorrow, is there?"}
      - {about: [cudjoe, griet, ismail, zabette], say: "They used to let me sit with them, didn't they?"}
      - about: [col, irons-key, bilboes]
        needs: [bribe, persuade, intimidate, deceive]
        price: 4
        refuse: Mr Ketteridge said nobody. I couldn't lose the key for under four dollars, could I?
        say: It could have come off its string. They do, don't they?
        then: {give: irons-key}
      - about: [pardon-talk, ketteridge]
        say: He says I'm number nine. That's good, isn't it? Out of seventy-two?
      - about: roe
        say: I only rowed. I mean I only heard. Didn't I?
        more:
          - It was dark, wasn't it? You can't be blamed for the dark.
          - Mr Ketteridge said he was only resting. He wasn't, was he?
      - words: [key for, key round, your key, that key]
        say: It's for the boy's irons, isn't it? I'd never lose it. Not for under four dollars.
      - words: [hit col, hit him, his eyebrow, hit the boy, beat him]
        say: He walked into the key, didn't he? I was holding it at the time.
      - words: [sleep, dreams, nightmares, look worried, worried, upset, crying]
        say: I keep rowing, don't I? And it never gets any nearer, and he's looking at me.
      - words: [mother, your mum, family]
        say: >-
          She's at Wapping. She said I'd be hanged or led astray. It's nice to think it's only the one, isn't
          it?
      - words: [bury, buried, the body, grave, dig]
        say: I never. It's all coral up that point anyway, isn't it? You can't get down more than a foot.
      - words: [whose side, which side, join us]
        say: The right one. He said it was. There's not two, is there?
      - words: [using you, betray you, lying to you, trust him, hang you]
        say: He wouldn't. He calls me Skerritt. He doesn't call the others anything, does he?
      - words: [all quiet, quiet forward, nothing to report]
        say: That's good, isn't it? I'll tell him. He likes it quiet.
      - words: [allowed aft, I'm allowed, let me pass]
        say: I thought you were. It's only everybody else, isn't it?
      - words: [turn those, turn them round, point them]
        say: I'd have to be told to, wouldn't I? By the same person.
      - words: [what do you need, what do you want]
        say: Just to be told that it's all right. It's not much, is it?
      - {words: [afraid, scared], say: "Only at night. And it's day, isn't it, mostly?"}
      - {about: nan, say: "She watches, doesn't she? From the bushes. She didn't say anything, did she?"}
      - words: [master-at-arms, your job, what do you lock]
        say: Irons, pistols and the rum. I don't have to know what for, do I? That's the beauty of it.
      - words: [who killed, did you kill, was it you]
        say: I only held the lantern. It wasn't even lit, was it? So that's hardly holding.
      - words: [confess, tell the truth, own up, come clean]
        say: I'd like to. Only who would I ask if I could?
