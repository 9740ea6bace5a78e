people:
  col:
    name: Col Devaney
    actions:
      verb: [free, release, rescue, untie]
      instead: true
      when: {not: {flag: col-free}}
      text: He shows you the bilboes. They must be broken, or unlocked with Skerritt's key.
    role: a topman
    aliases: [prisoner]
    pronouns: he
    faction: messes
    personality: [anxious, outgoing]
    companion:
      joins: {flag: col-free}
      declines: I would, only for the ironmongery.
      welcome: I will, I'll be no use but I will.
      banter:
        - {about: cairn-point, say: I'll stop back here if it's the same to you.}
        - {about: ketteridge, say: Don't let him put his arm round you.}
        - {about: lazarette, say: Out of the rope and into the bread. My mother said I'd travel.}
        - {about: gut, say: "I can't swim either. Does anybody? It seems a gap in the trade."}
    description: Seventeen, with a split eyebrow and ankles rubbed raw.
    manner: Talks in one breath.
    routine: {at: "6:00", in: cable-tier, doing: sitting in the coil with his knees up}
    greeting: ["Is it Friday? Don't say it's Friday.", You came back.]
    unknown: I've been in a rope since Tuesday.
    says:
      again: Like I was saying. {fact}
      thanks: Ah, stop.
      how: I can't feel my feet but they were never much.
      farewell: You'll come back, won't you?
      praise: Tell Ismail that.
      insult: That's fair.
      self: Fore topgallant, starboard side, out at the end where it's thin.
      tenure: Two years, I only went aboard to sell a goat.
      noted: Is that so, God.
      no-more: And that's all, I swear.
      no-news: There's a crab comes by.
    topics:
      - words: [testify, witness, swear, tell the crew, front of the crew, council]
        when: {flag: col-free}
        say: >-
          I will if the bell's rung and there's somebody big in front of me. Tell Cudjoe first, he'll believe
          it from you.
      - words: [body, buried, after that, took him]
        when: {flag: col-free}
        say: >-
          Skerritt got him in the jolly boat and they pulled for the point, and the mate held his own hat on.
        then: {learn: cairn-point}
      - {about: bilboes, when: {flag: col-free}, say: "Leave them there, I never want to see a loop again."}
      - about: [roe, ketteridge]
        words: [watch, see, saw, night]
        when: {flag: col-free}
        say: >-
          Roe said he'd tell the ship, and the mate said quite right, and put an arm round him, and Roe sat
          down. There was no splash at all.
        tells: clue-seen
        more:
          - It was the little sword, it went in and out like a needle.
          - Then he saw me up in the shrouds and he said, that man's asleep.
      - words: [suspect, who did it, trust]
        say: I'd tell you in a minute with my legs out, and if they're out ask me about Roe.
      - words: [eyebrow, ankles, hurt, hit]
        say: That was for saying I was awake, and the ankles is just the ankles.
      - words: [friday, asleep, sleep, why irons, crab]
        say: Sleeping on watch, it says, and I've not slept since Cork, ask anyone, it's a complaint of mine.
      - {words: [hungry, food, water], say: Skerritt brings it and then he gets upset and eats it.}
      - about: [irons-key, skerritt]
        words: [key]
        say: >-
          Skerritt has it round his neck on the quarterdeck and he'd sell it for four dollars, or the pin's
          half rust if you've a good leg.
      - about: ismail
        say: He'll be counting us and getting eleven, it'll be killing him. He's up the foretop.
      - about: [crates, leg-irons, hold]
        say: The mate comes down and counts those crates, and they clink, and I never knew a candle clink.
      - {about: [baptiste, sight], say: She went by me on Sunday and said good evening Cudjoe.}
      - about: [cudjoe, griet, zabette, pinto]
        say: Would you tell them I wasn't asleep, I'd hate them to think it.
      - about: [informer, clapper, way-out]
        say: I only know what comes through the planks and it's mostly fish. Try the cook, or Cudjoe.
      - about: [roe, ketteridge, bilboes, robin, mutiny]
        words: [watch, see, saw, night]
        say: >-
          Get these off me and I'll tell you anything. While they're on I was asleep, I saw nothing, I'm a
          shocking sleeper.
      - about: pardon-talk
        say: He told me I needn't be let out, as it would save doing me twice. What's that mean?
