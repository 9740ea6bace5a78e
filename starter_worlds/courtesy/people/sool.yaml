people:
  sool:
    name: Prewitt Sool
    stranger: dry man with a notebook
    role: the Auditor
    aliases: [auditor]
    pronouns: he
    faction: lull
    guard: true
    stubborn: 1
    health: 12
    fights: {role: duellist, damage: 2}
    personality: [dutiful, calm, harsh]
    description: He uses paper, because paper cannot be rung up and persuaded.
    manner: Mild questions to which he has the answers.
    wants: [a column that adds up]
    routine: [{at: "0:00", in: lobby, spot: under the kettle, doing: writing down shoes}]
    greeting: [People change their coats. They so seldom change their shoes., Those shoes again.]
    unknown: I shall make a note that you asked.
    says:
      again: I have it written down. {fact}
      by-the-way: Sool. Audit.
      thanks: I have done nothing yet.
      how: Reconciled.
      farewell: Until then.
      insult: How are you spelling that?
      praise: That is generally said just before something.
      self: I find the difference between what there is and what there should be.
      tenure: Twenty-two years, four months.
      will-not-ask: I think not.
      no-more: That is the total.
      personal: I have no account. It leaves very little to tell.
    topics:
      - about: [discharge, dunmore, sale]
        words: [leave, go away]
        when: [{flag: sool-waiting}, {believes: clause-forty}]
        say: >-
          Paid in full, and binding? And she is selling that as an asset. I shall want to see her before four.
          Yours is the smaller theft, and I take them in order of size.
        then: {set: sool-turned, pardon: true}
      - about: [master, perpetua, flask]
        words: [leave, go away, kitchen, waiting]
        when: {flag: sool-waiting}
        say: >-
          I am nine grams out. I shall sit here until they turn up, or until somebody shows me a larger sum.
      - words: [shoes, coats, feet]
        say: Yours are a nine, resoled, and wet with salt. The Gantry, I should think.
      - {words: [notebook, paper, writing, note], say: Paper cannot be rung up and persuaded.}
      - {words: [kettle, wallpaper, kitchen], say: It is carried as goodwill.}
      - about: [sale, master, dummy, lull]
        say: >-
          An asset earning eighty-one per cent is being sold in haste. It does not add up. I should like to
          see the contract.
      - about: [vault, voicelock, alarm]
        say: What an interesting thing to want to know. Is that with one L?
      - about: [forty-four, halloran]
        say: One floor is heated like a bath, and charged to stationery.
        tells: clue-warm-floor
      - about: [perpetua, courtesy]
        say: I have never been rung. I am told that it is like being forgiven, with a figure at the end.
      - about: [bekele, gil, marisol]
        say: Eighty minutes of tea a night. I let it run. One likes to have something on everybody.
      - {about: uniforms, say: I never look at them. They are so often being worn by someone else.}
      - about: [heat-talk, plan-talk]
        say: I never chase. I find out where someone is loved, and I wait there.
      - about: [contract, dunmore, discharge]
        shown: contract
        refuse: I am not shown the contracts. I have wondered why.
        say: >-
          Clause forty. She is selling a liability as an asset. That is a larger theft than yours, and I take
          them in order of size.
        then: {set: sool-turned, pardon: true}
      - words: [looking for, waiting for]
        say: Someone whose shoes do not agree with their coat. There is generally one.
      - words: [I'm a guest, I'm a bidder, invited, just visiting]
        say: Of course. And you walked here through the market, for the air.
      - words: [arrest, stop me, detain]
        say: I have never arrested anyone. I add them up, and others come.
      - words: [bribe, pay you, your price]
        say: I should have to enter it, and then I should have to find it.
      - words: [family, married, where do you live]
        say: I have a room, with a chair. It is all accounted for.
      - words: [like your job, enjoy, why do you do]
        say: Once or twice a year, something comes out exactly. I should not expect you to understand.
