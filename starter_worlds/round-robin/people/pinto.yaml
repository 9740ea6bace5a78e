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
      sympathy: You are kind. I shall try not to get used to it.
      comfort: That is what I tell them.
      undertaking: I shall not tell them until I see it. Hope is thirsty work.
      accept: Thank you. Do not run with it.
      sorry: Please. That is my line.
    topics:
      - about: [informer, clapper, medicine-chest]
        words: [bark, told the mate, betrayed, did you tell, tell Ketteridge, was it you]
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
      - words: [saved, cure, recover, survive, will they live, going to die, chances]
        say: With water, seven. With water and bark, perhaps all nine.
      - words: [murdered, murder, suspect, who did it, roe die, how he died, who killed]
        say: I did not see the body. I only say that a nosebleed does not need a bucket.
      - words: [afraid, hang, hanged, who do you trust]
        say: I am afraid of everything, quartermaster. It saves choosing.
      - words:
          [these men, patients, nine, yellow, how many sick, who is sick, will they die, what do they have,
           what have they got, what illness, how bad]
        say: >-
          Yellow fever, and thirst on top of it. The fever I can only watch. The thirst is five gallons away,
          at the spring.
      - words:
          [allowed, boat, forbidden, fetch it yourself, go yourself, mate allow, won't allow, stopping you]
        say: Mr Ketteridge fears that I would run. To where, he does not say.
      - words:
          [certificate, forced, lisbon, portuguese, amputation, end up here, how did you come, kidnapped,
           pressed]
        say: >-
          It says that I am here against my will. I have it renewed each year, by people of whom I am very
          fond.
      - words: [heal, hurt, bleeding, bandages, bandage, patch me]
        say: Sit still, eat some turtle and do not be stabbed again. It is all that I have in stock.
      - {words: [belladonna, drops], say: For a patient. It dilates the pupil and the hopes.}
      - about: medicine-chest
        words: [bark]
        say: >-
          Empty since May. With one bottle of Jesuit's bark I could save six of them. I think about it a good
          deal.
      - {about: daybook, words: [your book], say: You may read it. I forget that you can.}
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
      - words: [contagious, catching, catch it, infectious]
        say: Not from them, I think. It comes from marshes, or sin. I have had both and am still here.
      - words: [water green, cask, gone bad, foul]
        say: >-
          It was filled at Nassau, in March. We have lain a week within sight of a spring. I have mentioned
          it.
      - words: [what's a breaker, what is a breaker]
        say: A small cask, for a boat. I thought that it was a wave, my first year.
      - words: [belladonna for, initials, whose eyes]
        say: A patient. I use initials so as to be discreet, in a ship with one H and one B.
      - words: [griet or the widow, who should get, who should have, roe's money]
        say: >-
          The widow has the better claim and Griet the better aim. Whichever you disappoint may yet be reached
          with proof, and a bottle.
      - words: [roe ill, roe sick, roe's health]
        say: >-
          Sound as a bell. He came on Monday to ask how long a man takes to hang. For a friend, he said. For
          sixty friends.
      - words: [you sleep, last sleep, look tired, exhausted, rest]
        say: On Sunday, I believe. I was standing up, and it was not noticed.
      - words: [who has bark, get bark, find bark, more bark]
        when: {not: {flag: taken}}
        say: >-
          The mate has a bottle among his private stores. I have asked. He said that he would think what I
          might do for it.
      - words: [breton, maman]
        say: Yann. He is nineteen, and thinks that I am his mother. I have stopped correcting him.
      - words: [can they vote, your voters, speak for the sick]
        say: Whoever is in a cot is in my mess. It is the only constituency that I am always trying to lose.
      - words: [three-cornered, triangular, what weapon, kind of blade]
        say: A smallsword. It is a gentleman's wound, very neat outside. I should look at who wears one.
      - words: [examine the body, look at the body, autopsy, examine a body]
        say: I may not go ashore. Look under the ribs, and tell me the shape.
      - words: [your wife, miss your, family, married, children]
        say: Leonor. I said that I would be back for supper. I think about that supper a good deal.
      - words: [your hand, shake]
        say: You have not seen where it has been, and I should like to keep it so.
      - words: [are you a pirate, one of us]
        say: I have a certificate to the contrary. I have also a share and a quarter.
      - words: [poison, laudanum, opium, sleeping draught]
        say: I have been out of everything since May. I could not kill a man now except by operating.
      - words: [full name, five names, first name]
        say: Baltasar Inácio Teles de Pinto e Sá. It is more than I have left of anything else.
      - words: [after the pardon, will you do, your plans]
        say: Lisbon, and a practice among people who have been hurt by accident.
      - about: dud
        say: It is the first cartridge that I have been able to approve of. I take it that it is bad news.
      - {words: [how long have they, how long do they], say: "Without water, Saturday. The Breton, tonight."}
      - words: [else I can do, more I can do, what do you need, what do you lack, what do you want]
        say: Water, and after that bark. After that I should like to sit down.
      - words: [trust the mate, trust ketteridge]
        say: He has things that I need. It is not at all the same, but it takes up the same room.
      - {words: [trust the captain], say: Entirely. I only wish that she had more to go on.}
      - {words: [speak for, your mess], say: The sick. I am elected by people with a temperature.}
      - words: [we fail, goes wrong, a trap]
        say: I shall show them my certificate. I have often imagined their faces.
      - words: [god, pray, religion]
        say: >-
          My grandmother lit candles on Fridays, in a cupboard. I go to Mass, when there is one, and think of
          the cupboard.
      - {words: [advice, tips, suggest], say: "Wear a hat, and do not let anyone put an arm round you."}
      - words: [boil it, boil the water, sea water]
        say: Zabette boils it. It is then hot, and green. They need it sweet, and a great deal.
      - words: [have a nosebleed, really a nosebleed]
        say: He had not. I have been eight years among liars, and noses are the one thing that they cannot do.
      - words: [where is roe, where roe is]
        say: Not in the sea, I think. They come up on the second day, in this heat. Forgive me.
      - {about: nan, say: Thirty-one years of turtle and fresh air. She is a reproach to my profession.}
      - words: [how heavy, carry it, weigh]
        say: Fifty pounds, with the wood. It will seem less when you see them hear it.
      - words: [back me, support me, on my side, stand with me]
        say: Water first. Afterwards I shall be too grateful to be prudent.
      - words: [did you tell, tell Ketteridge, tell the mate, was it you]
        when: [{flag: taken}, {not: {believes: pinto-told}}]
        emotion: afraid
        say: I? Forgive me, what a question. Ask anybody where I was. No, do not ask the cook, she is so busy.
