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
      comfort: Do you think so? I'll think so too, so.
      undertaking: Will you, God bless you, I'll stay here.
      sympathy: Ah it's not so bad, it's only terrible.
      warning: I'll be as quiet as anything, I will, I'll start now.
      personal: Seventeen and never been anywhere but everywhere.
    topics:
      - words: [what did roe say, roe say, last words]
        when: {flag: col-free}
        say: >-
          He said it's twelve, isn't it, it's only twelve, and he said it quite sadly, like a man finding a
          hole in his sock.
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
      - words: [suspect, who did it, who do you trust]
        say: I'd tell you in a minute with my legs out, and if they're out ask me about Roe.
      - words: [eyebrow, ankles, hurt, hit, your face]
        say: That was for saying I was awake, and the ankles is just the ankles.
      - words:
          [asleep, sleep, why irons, locked up, why are you here, what did you do, in irons for, arrest,
           arrested]
        say: Sleeping on watch, it says, and I've not slept since Cork, ask anyone, it's a complaint of mine.
      - {words: [hungry, food, water, thirsty], say: Skerritt brings it and then he gets upset and eats it.}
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
      - words: [thursday, not friday]
        say: Thursday, thank God, that's a whole day, you could do anything in a day.
      - words: [friday, tomorrow]
        say: The mate says I'm to go aboard the King's ship first, on account of being ready.
      - words: [who put you, who locked, who did this]
        say: >-
          Skerritt did the pin and the mate did the looking on, and Skerritt said sorry and the mate said not
          at all.
      - {words: [how old, your age], say: "Seventeen, or I was on Tuesday."}
      - {words: [where from, cork, ireland], say: "Cork, or a field near it, you'd not know the field."}
      - words: [goat]
        say: >-
          The cook gave me a dollar for her and I was counting it and we'd sailed, and the goat's dead now and
          I'm a pirate.
      - words: [family, mother, parents, sisters]
        say: Mam and five sisters, and they'll be wondering what I got for the goat.
      - {words: [afraid, scared, frightened], say: "Of the mate, and hanging, and the crab a bit."}
      - words: [visited, visitors, anyone come, been to see]
        say: >-
          Only Skerritt with the dinner and the mate to count his boxes, and Ismail knocks on the deck twice
          at night, that's him saying goodnight.
      - words: [believe you, know you weren't]
        say: Do you, oh, say it again, no don't, I'll cry and I've no hand free.
      - words: [can you walk, stand up, your feet, your legs]
        say: I'll walk to China if they're out, it's only the first bit I'd fall over.
      - {words: [crab], say: "I call him Mr Ketteridge, he goes sideways."}
      - words: [stay hidden, keep quiet, lie low, stay here]
        say: I'll put my feet back in the loops and look miserable, I've the knack of it.
      - words: [why kill, why did he, tell the ship what]
        when: {flag: col-free}
        say: >-
          Roe said, twelve, and the mate said keep your voice down, and Roe said twelve again, and I don't
          know twelve what.
      - words: [where were you, standing, your post]
        say: Up the main shrouds looking for a breeze, right over the quarterdeck, I wish I'd been anywhere.
      - {words: [ismail sent, sent me], say: "Did he, he never, did he say my name or the number?"}
      - words: [what do you need, what do you want, can I help, need anything]
        say: My feet, if you're going that way.
      - words: [what did roe say, roe say, if I free you, will you talk, if I get you out]
        say: I will, I'll tell you the lot, only not with these on, for he comes down to listen.
      - words: [get those off, get them off, take them off, get the irons off]
        say: >-
          Skerritt has the key and he'd lose it for four dollars, or the pin's half rust if you've a good leg.
      - words: [how long have you been here, been down here, since when]
        say: >-
          Since two on Wednesday morning, I've it scratched on the beam, I'd have done it neater if I'd known
          I'd be stopping.
      - {about: pet, say: "She came down once and told me what I looked like, I could have done without it."}
      - about: water
        say: They're worse off than me, I hear them through the planks, and I've the bilge to look at.
      - {words: [mate dangerous, dangerous], say: "He's very nice, that's what I'd watch for."}
      - words: [soot, lamp soot]
        say: >-
          Somebody's stood a lamp there, on the side we can't see. You'd only do that for somebody out at sea,
          wouldn't you?
