people:
  dunmore:
    name: Anneke Dunmore
    stranger: woman with earplugs on a chain
    role: the director of Lull
    aliases: [director]
    pronouns: she
    faction: lull
    personality: [outgoing, harsh]
    description: She has had the tiredness removed from her face, and it has gone to her hands.
    manner: Warm, fluent, first names. Believes that she made debt kinder.
    wants: [a quick sale]
    routine: [{at: "0:00", in: gallery, doing: touching bidders on the elbow}]
    greeting: ["So glad you could come. Have you heard her do bereavement?", "Still with us? Lovely."]
    unknown: Let me have someone get back to you.
    says:
      again: As I think I shared. {fact}
      by-the-way: Anneke. Please.
      thanks: No, thank you.
      how: Never better. Is it warm in here?
      farewell: We'll be in touch.
      insult: I hear that.
      praise: It's the team, really.
      self: I help people to finish what they started.
      tenure: I began on the doors, with a bar. I never forget it.
      will-not-ask: I'd love to, and no.
      no-wares: Forty lots, and one that matters. Do take a catalogue.
      no-more: I think that covers it.
      personal: Oh, I'm very dull. I'm all work.
    topics:
      - about: [dummy, forty-four]
        when: {believes: decoy}
        say: >-
          One never shows the real jewels. The buyer gets the original at four, on the roof. Who did you say
          that you were with?
      - words: [afterwards, happen to the voice, going abroad, buyer]
        say: She'll have a wonderful new life, somewhere that nobody here can ring.
      - {words: [earplugs, chain, sleep, tired, hands], say: One can have too much of a lovely thing.}
      - {words: [bereavement, sample], say: Post three. She leaves a little gap for you to cry in.}
      - words: [bid, price, how much, reserve]
        say: It opens at nine million. Mr Oduya has been very enthusiastic.
      - words: [give it back, stole, cruel, wrong, ashamed]
        say: It was all explained at the time. She initialled every page.
      - about: lull
        say: Two hundred thousand relationships. I think of it as a family where everyone keeps in touch.
      - about: [contract, office, lift-key]
        say: My office is always open, to clients. There's nothing in it.
      - {about: oduya, say: Casimir's in hospitality. Very long stays.}
      - {about: sool, say: Prewitt is so thorough. I try not to burden him with documents.}
      - {about: halloran, say: Wen's a treasure. We have his lungs.}
      - about: [alarm, heat-talk, bekele, plan-talk]
        say: You're perfectly safe. Everything here is weighed.
      - {about: [roon, unsaid], say: We gave every one of them a free box. Nobody writes about that.}
      - {about: [forty-four, dummy], say: "There isn't a forty-four. It's unlucky, in some of our markets."}
      - about: [master, perpetua, courtesy]
        say: Before her we sent men with bars. Nobody has lost a finger in nine years.
      - about: sale
        say: Four o'clock. We simply feel that she's ready to travel.
        more:
          - Why now? One likes to leave a party while it's still going well.
          - Overseas, yes. That's rather a condition.
      - about: [voicelock, vault]
        say: It has the only key in the city that can't be copied. We collected the copies.
        tells: clue-seized
      - {about: discharge, say: "Who have you been talking to? It's boilerplate. Have a drink."}
      - words: [perpetua's child, she's my mother, that's my mother, her son, her daughter, the liver]
        say: Then you're our success story. Look at your colour. I do hope that you're here as a guest.
      - words: [else for sale, other lots, catalogue]
        say: A cantor, a boy who does birds, and some mixed tenors. Stocking fillers, really.
      - words: [cancel the sale, stop the sale, call it off, postpone]
        say: I hear that, and I want to honour it. Four o'clock.
      - words: [who buys, what kind of people, bidders]
        say: Airlines, hospices, governments. Anyone who has to say no to a great many people.
      - words: [bars, bar, on the doors, started]
        say: >-
          I was nineteen, and good at it. I broke a man's hand in front of his canary. I thought, there must
          be a nicer way.
      - words: [your mother, family, children, married]
        say: My mother rang every Sunday to ask what I was doing with my life. One builds on what one knows.
      - words: [you owe, your debt, ring you]
        say: Everyone here has an account. It keeps us humble. Mine is very nearly manageable.
      - words: [is she alive, does she feel, conscious, awake]
        say: It's a very sophisticated product. We discourage staff from naming it.
