people:
  pinto:
    name: Doctor Pinto
    role: the surgeon, and speaker for the sick
    aliases: [surgeon, doctor]
    pronouns: he
    voice: old
    faction: messes
    personality: [kind, anxious]
    description: >-
      Taken out of a Lisbon packet for one amputation, eight years ago. He keeps a certificate that says he
      was forced.
    manner: Courteous and exhausted. Apologises before bad news.
    routine: {at: "6:00", in: sickbay, doing: wetting a man's lips with a rag}
    greeting: [Forgive me if I do not give you my hand. You would not want it., "Still upright? Good."]
    unknown: I regret that it is outside my practice.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: pinto, at_least: 30}}, {not: {flag: pinto-signed}}]
    says:
      again: Forgive me, I repeat myself. {fact}
      thanks: Please. It is so seldom that it works.
      how: Upright, which here is distinction.
      farewell: Wash, if you find the means.
      praise: You have not seen my figures.
      insult: Very likely.
      self: I take off what cannot be saved, and apologise.
      tenure: Eight years. I was told that it would be an hour.
      noted: I am sorry to hear it.
      no-more: That is the whole history of the case.
      no-news: The Breton is worse.
      will-not-ask: I cannot leave them.
      personal: A wife, in Lisbon. She will have been sensible.
    topics:
      - about: [informer, clapper, medicine-chest]
        words: [bark, told the mate, betrayed]
        when: {believes: pinto-told}
        say: >-
          Yes. One bottle of bark for one number. It is nine lives, quartermaster, and he swore that you would
          only be kept in the dry. Skerritt took the clapper to the wreck, south past the turtle crawl, where
          they hid the powder. There is a hungry boy on guard.
        then: {set: pinto-owned, learn: [wreck, mangroves, crawl, clapper]}
        again: >-
          The wreck, south past the turtle crawl. Take the boy something to eat. I do not ask you to forgive
          it.
        more:
          - He asked only how many had marked it. One hears everything through that screen.
          - The boy is a midshipman. I am told that he has not eaten since Tuesday.
      - about: [informer, clapper, medicine-chest]
        words: [bark, bag]
        when: {flag: taken}
        say: >-
          I? I have been here all day. You have flour in your hair. Please do not lean on the medicine chest.
      - words: [forgive, sorry, why did you]
        when: {flag: pinto-owned}
        say: >-
          I would do it again, that is what is so disagreeable. But I will stand at the bell, if you will have
          me.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: That pattern takes the skin off in two days. I shall need more rag.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: pinto, at_least: 30}}]
        say: Eight years I have been able to say that I signed nothing. Well. Hold it flat, please.
        again: I have signed, God forgive me.
        then: {set: pinto-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: They will carry men with yellow fever to a gallows. On stretchers. I have seen it done.
        then: {regard: {who: pinto, trust: 20}}
      - words: [saved, cure, recover, survive]
        say: With water, seven. With water and bark, perhaps all nine.
      - words: [murdered, murder, suspect, who did it]
        say: I did not see the body. I only say that a nosebleed does not need a bucket.
      - words: [trust, afraid, hang, hanged]
        say: I am afraid of everything, quartermaster. It saves choosing.
      - words: [wrong with, these men, men, patients, nine, yellow, die, catching]
        say: >-
          Yellow fever, and thirst on top of it. The fever I can only watch. The thirst is five gallons away,
          at the spring.
      - words: [allowed, boat, forbidden]
        say: Mr Ketteridge fears that I would run. To where, he does not say.
      - words: [certificate, forced, lisbon, portuguese, amputation]
        say: >-
          It says that I am here against my will. I have it renewed each year, by people of whom I am very
          fond.
      - words: [heal, hurt, wound, bleeding]
        say: Sit still, eat some turtle and do not be stabbed again. It is all that I have in stock.
      - {words: [belladonna, drops], say: For a patient. It dilates the pupil and the hopes.}
      - about: medicine-chest
        words: [bark]
        say: >-
          Empty since May. With one bottle of Jesuit's bark I could save six of them. I think about it a good
          deal.
      - {about: daybook, say: You may read it. I forget that you can.}
      - {about: spring, say: "West of the beach, under a tamarind. The breaker is filled already."}
      - about: [col, bilboes]
        say: I am not let in to dress his ankles. He is thought to be infectious with something that he saw.
      - {about: [way-out, bell], say: I am no seaman. Cudjoe will know. I ask only that the cots be lashed.}
      - about: [cudjoe, griet, ismail]
        say: I have had my hands inside all of them. They are just the same there.
      - {about: [zabette, hen], say: "She sends broth. She sees everyone who passes, and forgets nothing."}
      - {about: skerritt, say: He comes to me about his dreams. He is rowing in them.}
      - {about: pet, say: "A healthy child, with one shoulder lower than the other."}
      - {about: share, say: He wore it day and night. It gave him a rash.}
      - about: [robin, mutiny]
        say: Forgive me. My voters will be dead by Saturday unless they drink.
        words: [sign, mark, signature]
      - about: [water, breaker]
        say: >-
          A breaker stands full at the spring, west of the beach. The mate says that it is not worth a boat.
        then: {learn: [spring, breaker]}
      - about: [baptiste, sight]
        needs: [trust, persuade]
        refuse: She is my patient. I am sorry.
        say: I put drops in her eyes each morning. It is a kindness to us both to pretend that they help.
        tells: clue-drops
      - about: [roe, ketteridge]
        say: On Wednesday Mr Ketteridge asked me what takes blood out of deal planking. For a nosebleed.
        tells: clue-scrubbed
        more:
          - He had no mark of a nosebleed. I looked, from habit.
          - Cold water and salt, I told him. I have thought about that since.
      - {about: pardon-talk, say: I should like to see Lisbon. I no longer dream in Portuguese.}
