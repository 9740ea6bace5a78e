people:
  jaufre:
    name: Jaufre
    stranger: clerk with a counting board
    aliases: [clerk]
    role: clerk to the Drapers
    faction: drapers
    pronouns: he
    voice: young
    in: cloth-hall
    usual_bribe: 3
    personality: [anxious, outgoing]
    description: A shepherd's son, indoors. He still counts in scores.
    manner: Quick, and ashamed of his accent.
    greeting:
      - Jaufre. The Provost is at the coffin. I am only to say that we are sorry for your loss and ours.
      - Executor.
    unknown: [That is kept in the other book.]
    says:
      introduction: Jaufre, clerk.
      how: Two score and well. I mean, well.
      thanks: Don't say where you had it.
      noted: I'll carry that over.
      self: I cast the Provost's accounts, and try not to think what they're of.
    topics:
      - about: [toll, debts, silver, count]
        needs: [persuade, bribe]
        price: 3
        refuse: I am sworn to the guild.
        say: >-
          There is a bag in the strongroom marked Bridge. She adds to it every quarter. Go and read the post at the toll
          hut, and then ask her.
        tells: set-aside
        then: {learn: [toll, bridge]}
      - {about: [corn-tally, mengarda], say: My mother is the ninth notch from the top.}
      - about: [peyrona, drapers]
        say: She has never told a lie. She just sits there with it, and waits to be asked.
      - about: cloth-hall
        words: [tapestries, hercules, wool, sacks, red mark, strongroom]
        say: Hercules came to us for barley. And no, the sacks have no toll mark. I am not to have noticed.
      - about: [raimon, fourth-hand, hail]
        say: >-
          His account at Toulouse starts the spring after the hail, with nothing. Before that he had a manor. He sold it
          that autumn.
        tells: sold-his-fief
      - about: [ransom-tally, ermessen]
        say: If that comes to us, they are sold up by Christmas. I have been told to rule the page.
      - about: fold
        words: [mother, shepherd, accent, home]
        say: Twelve years indoors, and I still look up when a bell goes, to see which ewe.
      - about: [azalais, guiraud, odon, guiot]
        say: We have no account in that name. I am sorry. That is how we say that it is sad.
      - {about: glove, say: You would have the stool next to mine. It is the one in the draught.}
      - words: [counting, counting board, counters, scores]
        say: Fleeces. I do it in scores and then turn it into town numbers when she's looking.
      - words: [the books, ledger, other book, see accounts]
        say: I'd be turned off. But I could be asked about the toll, by somebody persuasive.
      - words: [like it here, your job, happy]
        say: It's dry. I'd never been dry before. I thought there'd be more to it.
