people:
  cudjoe:
    name: Cudjoe Ames
    role: the boatswain, and speaker for the forecastle
    aliases: [boatswain, bosun]
    pronouns: he
    faction: messes
    health: 12
    personality: [dutiful, calm]
    description: >-
      He came out of this ship's hold one step behind the captain, and has stayed one step behind her since.
    manner: Slow. Says a thing once, and is splicing while he says it.
    routine: {at: "6:00", in: waist, doing: splicing a rope that does not need it}
    greeting: [Quartermaster. That coat is long in the arm for you. Look to the cuff., Quartermaster.]
    unknown: I have not seen that, so I will not say.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: cudjoe, at_least: 30}}, {not: {flag: cudjoe-signed}}]
    says:
      again: I say a thing once. {fact}
      thanks: It is the ship's.
      how: Dry.
      farewell: Quartermaster.
      praise: Save it for the council.
      insult: I have been called things by experts in that hold.
      self: I keep her rigging up and her people from killing each other.
      tenure: Nineteen years. I came aboard as cargo.
      noted: I hear it.
      no-more: That is the end of that rope.
      no-news: Tomorrow is the news.
      will-not-ask: I stay by the bell.
      home: Forward, by the bitts.
      personal: I had a name and a river. Now I have a ship.
      sympathy: He would have entered that in the book.
      comfort: We will see.
      undertaking: I will hold the end of that.
      warning: I have been careful for nineteen years.
      accept: Then go softly.
      sorry: It is past.
    topics:
      - words: [killed, murdered, stabbed, murderer]
        when: [{not: {believes: clue-seen}}, {not: {believes: murdered}}]
        say: >-
          I have thought it. Thinking will not do for a council. Bring me someone who saw, and something that
          I can look at.
      - words: [killed, murdered, stabbed, murderer, how roe died]
        when: [{believes: clue-seen}, {not: {believes: murdered}}]
        say: One frightened voice is half a rope. Find me the body, or the blood, and I will haul on it.
      - about: [roe, ketteridge, robin, mutiny]
        words: [killed, murdered, stabbed, how roe died, killer, murderer]
        when: [{believes: murdered}, {not: {flag: cudjoe-told}}]
        say: >-
          The mate. With that little sword. I passed that man the salt this morning. Now show me your paper.
        then: {set: cudjoe-told}
      - about: [way-out, gut, lead]
        words: [thirteen feet]
        when: {flag: sounded}
        say: Thirteen feet. I would take her through twelve.
      - about: [way-out, lead, nan, hen]
        words: [reef, gap]
        when: {flag: taken}
        say: >-
          The frigate has the gap. If there is another door, the turtle woman knows it. Take her Zabette's
          hen, and the lead line from the forecastle to prove it.
        then: {learn: [way-out, nan, crawl, hen, lead], offer_job: a-door}
      - about: [informer, clapper, bell]
        words: [bag, kidnapped, lazarette]
        when: [{flag: taken}, {not: {flag: clapper-hung}}]
        say: >-
          They sent us below for soap, and when I came up the bell was dumb. I saw nothing. The cook sees who
          passes her door.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: >-
          I know what they weigh. I can tell you without touching them. Put it away before the young ones see.
      - about: sight
        when: {believes: blind}
        say: >-
          Blind. And I thought that she had stopped liking my face. Whatever you do, do it so that she can
          stand up after.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: cudjoe, at_least: 30}}]
        say: Nineteen years, and I never went against her. Give me the pen before I think.
        again: My knot is on it.
        then: {set: cudjoe-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: Sixty in irons. In this ship. She would burn it first. She cannot have read that.
        then: {regard: {who: cudjoe, trust: 20}}
      - words: [sail away, run, weigh anchor, leave now]
        say: On whose order? Only the captain or a council can move her, and the captain has signed.
      - words: [roe like, good man]
        say: >-
          He counted everything twice and was sorry if it came out in his favour. I sat next to him for six
          years.
      - words: [suspect, who did it, who do you trust, who can I trust]
        say: Forward of the mainmast, everybody. That was on Monday.
      - {words: [afraid, hang, hanged], say: I have been sold once. I did not care for it.}
      - words: [lack, what do you need, what do you want]
        say: To know how Ennis died. Ask below, and go and look at that island.
      - words: [watch, who had the watch]
        say: >-
          Col Devaney had it, and the mate had the deck. Devaney is in the cable tier now, forward of the
          hold.
      - words: [swim, fell, fall, drowned, overboard, rail]
        say: The rail is chest high and the sea was like a plate. He did not fall.
      - {words: [rope, splice, splicing], say: It gives my hands somewhere to be.}
      - words: [real name, farm, your name]
        say: Mine would not help me. In Jamaica it is written in a book, with a price.
      - words: [slaver, cargo, adze, nineteen years]
        say: She got one hand free, and found the cooper asleep. I was chained next to her, so I went too.
      - words: [speakers, messes, who first]
        say: >-
          Griet at the guns, the doctor aft of her, Zabette in the galley, Ismail in the foretop. Each lacks
          something.
      - words: [cuff, elected, why me, duties]
        say: You can read and you owe nobody. He sewed something in that cuff on Monday. I did not ask.
      - {words: [earrings, earring], say: They think that a hole in the ear will close by morning.}
      - about: [bell, clapper]
        say: Any hand may ring it. Four marks, and it is a council. Fewer, and it is a fight.
      - about: way-out
        words: [reef, gap]
        say: One gap, eighty yards. We came in by it because we were invited.
      - about: [jolly-boat, beach]
        words: [island, get ashore, go ashore]
        say: Take the boat. It came back sandy on Wednesday, and nobody had leave.
      - about: [col, bilboes, irons-key]
        say: >-
          A good boy. He is in the cable tier for sleeping on watch, or so the mate says. Skerritt has the
          key, and will lose it for four dollars.
      - {about: skerritt, say: He does what the last person said.}
      - {about: [griet, share, cartridges], say: Pay her and she is yours for life. It is restful.}
      - {about: [zabette, hen], say: "She has buried more of us than the doctor, and fed them first."}
      - about: [pinto, water, breaker]
        say: He would sell his soul for those nine, and think that he had overcharged. They need the spring.
      - {about: ismail, say: Go forward and up. He will have seen you coming since breakfast.}
      - {about: pet, say: The captain took her off a wreck. Lately it is hard to say who is carrying whom.}
      - about: [nan, lead]
        say: An old woman south of the beach. She has watched that reef for thirty years.
      - about: [crates, hold]
        words: [ringbolts]
        say: The mate shipped some crates at Nassau. I do not go in the hold.
      - about: [robin, mutiny]
        say: Put that away. I will look at it when I know how Ennis died.
        words: [sign, mark, signature]
      - about: [roe, coat]
        say: >-
          He could not swim, so he never once leaned on a rail. And young Devaney had the watch, and is in
          irons.
        then: {learn: col}
        more:
          - He was quiet all Tuesday. He asked me what I would do if the captain were wrong.
          - They called it at two in the morning, man overboard. Nobody had heard a splash.
          - Enemies? He kept the accounts. But none who would waste his coat.
      - about: [baptiste, sight]
        say: She has not looked me in the face since Christmas. She looks at my ear.
        more:
          - She keeps her cabin, aft. The child is always with her.
          - She would not sell us. I would believe that the sea was dry first.
      - about: pardon-talk
        say: Mr Ketteridge read it out to us. All hands, free and clear. It sounded well.
        more:
          - I cannot read, so I trust it as far as I trust the reader.
          - The frigate comes in at dawn. We are to be on deck, without arms, in clean shirts.
          - Nobody forward has seen the paper itself. It is kept aft.
      - about: ketteridge
        say: The best navigator I have sailed with. He has never learned one of our names.
        more:
          - He is on the quarterdeck, with his little book.
          - He came out of the Navy, and has never altogether come out.
      - words: [why devaney, why col, why in irons, locked up, what did he do]
        say: For sleeping on watch, the mate says. That boy does not sleep in his hammock.
        more: ["He was put below within the hour, and nobody has been let speak to him."]
      - about: share
        words: [belt, roe's belt, money belt]
        say: >-
          Ninety moidores, and he never took it off. If he went down with it, he went fast. If he did not,
          somebody has been very honest.
      - words: [who wrote, whose writing, handwriting]
        say: That is Ennis's hand. I cannot read it, but I know how it leans.
      - words: [quartermaster do, my job, my duties, being quartermaster]
        say: You speak for us to her, and you share out. In a chase she is God. At anchor you are, a little.
        more: [And you may take the boat. Today nobody else may.]
      - words: [drunk, sober, drinking]
        say: He had one tot a year, on his wife's birthday. That is in November.
      - {words: [kill himself, suicide, jumped], say: "With the accounts not made up? No."}
      - words: [search for, look for the body, searched, find the body]
        say: The mate had a lantern held over the side for as long as it takes to say so.
      - words: [raised the alarm, who called, who found, who reported]
        say: The mate called it. In a speaking voice.
      - words: [keep it from, shouldn't ketteridge, tell ketteridge, tell the mate, hide it from]
        say: Ennis wrote that, and Ennis is dead. I would take it as advice.
        more: ["The mate made this pardon. He has the keys, the swivels and the captain's ear."]
      - words: [want the pardon, take the pardon, believe the pardon, trust the pardon]
        say: >-
          I would like to be let alone on a piece of ground. I have not known a King to give that to a man of
          my colour.
      - words: [who can read, else can read, can you read]
        say: You, the doctor and the mate. The captain, when she cared to. It was four, with Ennis.
      - words: [what's a mess, what is a mess, a speaker]
        say: Twelve who eat from one kid. They choose one to talk, and vote as that one votes.
      - words: [seventy-two, how big, how many are we, how many aboard, how many crew]
        say: Seventy-two. Sixty forward in five messes, and twelve aft.
      - words: [fight the frigate, fight them, fight back, beat her]
        say: Fourteen guns to thirty-two, at anchor. It would not be a fight. It would be a noise.
      - words: [where from, your river, africa, born, homeland]
        say: >-
          A river with a red bank. I was ten days walking from it to the sea, and I did not think to ask its
          name.
      - words: [family, wife, children, married]
        say: A wife, sold at Antigua. I ask at every port. It is why I like a ship.
      - words: [tapp, william tapp, practising]
        say: >-
          We have called him Gallows Billy for nine years. He has to be told twice now when it is his watch.
      - words: [why don't you go in the hold, afraid of the hold]
        say: I was eleven weeks in it. I know where everything is.
      - words: [love the captain, love her, in love]
        say: I was chained to her left ankle. There is not a word for it, and I have not needed one.
      - words: [talk to the captain, ask the captain, go to her, tell the captain]
        say: I have stood at that door four times. The mate comes out and says that she is resting.
      - words: [can I trust you, on my side, are you with me, help me]
        say: I am on the ship's side. Show me that it is the same one.
      - words: [how long have we, how much time, when does, deadline]
        say: Until dawn. Less, if the mate sees you going round.
      - words: [roe sleep, his hammock, his things, his chest, his shirt, auction, clothes]
        say: All sold. Tapp has the shirt. The mate went through the hammock first, to save us the trouble.
      - words: [do first, where start, where do I begin, what now]
        say: >-
          The doctor's want is plainest: water, from the spring. And while you are ashore, look at the sand.
      - {words: [treasure, buried gold, loot], say: There is a harpsichord.}
      - words: [no arms, unarmed, clean shirts, weapons]
        say: So as not to alarm the King's men, the mate says. I had not heard that they were nervous.
      - {words: [will you do, after the pardon, your plans, retire], say: I have not thought past the shirt.}
      - {words: [shovel, spade, dig], say: It is sand. You have hands.}
      - words: [be captain, new captain, replace her, take over]
        say: Whoever rings that bell and wins it has the ship. Think whether you want her.
      - words: [afterguard, officers]
        say: They sleep aft and hold the keys. This week they do not look at us at meals.
      - words: [miss him, sorry about roe, sorry about ennis, your friend]
        say: I keep turning to tell him the fathoms.
      - words: [enemies, who would want, motive]
        say: He kept the accounts, so everybody, on share day. None who would waste his coat.
      - words: [ring the bell now, ring it now, just ring]
        say: With no marks? They would come up, look at you, and put you on a sandbank.
      - words: [where is the captain, see the captain]
        say: Aft, past the mate, in the great cabin. Nobody has forbidden it. It has only become unusual.
      - about: dud
        say: So we could not change our minds if we had any. Somebody has thought a long way ahead.
      - words: [what is a round robin, what's a round robin]
        say: >-
          Names in a ring, so that none is first and none can be hanged for it. Ennis drew that one and got no
          further.
      - words: [wrong with the pardon, a trap, a trick, not what we were told]
        when: {not: {believes: sold}}
        say: >-
          Ennis thought so, and he was never out by a dollar. I do not know what he saw. Whatever is aboard
          that should not be, it will be low down.
      - words: [roe find out, roe know, roe discover, roe found]
        say: >-
          Something that he could not say in a ship with thin walls. It was after he had been aft on Monday.
      - words: [we fail, we lose, goes wrong, don't get]
        say: For you, a sandbank, a bottle and a pistol. For the rest of us, whatever comes at dawn.
      - words: [loyal to the mate, mate's men, on his side, against us]
        say: The twelve aft. Skerritt, because he was told to be. The rest have been promised something.
      - words: [get col out, free col, free devaney, get him out, release]
        say: Four dollars to Skerritt, or a boot to the pin. I have not said either.
      - {words: [where is the spring, the spring], say: "West of the beach, under the only tree."}
      - {words: [griet want, griet need, griet lack], say: Her money. Ennis owed her mess ninety moidores.}
      - words: [zabette want, zabette need, cook want]
        say: To do right by his widow. It will be the same money that Griet wants.
      - {words: [ismail want, ismail need], say: "His twelfth topman, out of irons."}
      - words: [doctor want, doctor need, pinto want]
        say: Water. He is the only one who will not make you guess.
      - words: [trust the mate, trust ketteridge]
        say: With the ship, on any coast. I would not leave him my dinner.
      - {words: [trust the captain, trust baptiste], say: With everything. That is what I am afraid of.}
      - words: [become a pirate, why pirate, like the sea, like it here]
        say: I was asked nothing on the way out. This is the first place where anybody counted my hand.
      - {words: [god, pray, religion], say: I have met several. None of them was looking.}
      - words: [advice, tips, suggest]
        say: Do a thing for each before you ask a thing of any. And do not carry that paper aft.
      - words: [look to the cuff, the cuff]
        say: He sewed something in there on Monday, with his back to us. You have it. Read it.
      - words: [think happened, what happened that, your guess, your theory]
        say: I think that a careful man found something out, and went to be fair to somebody about it.
      - words: [why kill, why would anyone, kill him]
        say: He could read, and he had been aft. I can put those side by side. I cannot yet splice them.
      - words: [known the captain, meet the captain, how did you meet]
        say: Nineteen years and eleven weeks. The eleven weeks were in the hold.
      - words: [devaney a liar, believe devaney, believe col, trust col]
        say: He has not the breath to spare for lying. It all goes on the truth, and some over.
      - {words: [mate have friends, mate's friends], say: "He has Skerritt, as a man has a stick."}
      - words: [who is griet, who's griet]
        say: The gunner. Down the hatch, and speak to her right side. She speaks for the guns.
      - words: [who is zabette, who's zabette]
        say: The cook, forward on the gun deck. She speaks for the idlers, and to everybody.
      - words: [who is ismail, who's ismail]
        say: He keeps the foretop, and speaks for the topmen. Go forward and up.
      - words: [who is pinto, who's pinto, who is the doctor]
        say: Our surgeon, aft on the gun deck. He speaks for the sick, and says that he was forced.
      - about: lacey
        when: {visited: wreck}
        say: A King's boy, sitting on our powder. Feed him. He did not choose it either.
      - words: [paper mean, what is this paper, the paper say]
        say: >-
          It means that Ennis meant to break a captain, by the Articles, and wanted four of us behind him
          first.
      - words: [get them to sign, make them sign, win them, convince them, persuade them]
        say: >-
          Find what each one lacks, and fetch it. Then show the paper. Talk will not do it, they have all been
          talked to.
      - words: [lives on the island, anyone live, who lives]
        say: One old woman, south of the beach, with some turtles. She has watched that reef for thirty years.
      - words: [men think, crew think, think of me]
        say: That you can read and do not make a noise about it. They are waiting to see about the rest.
      - words: [captain like, about the captain herself]
        say: She never shouted, and never once was not heard. That was until Christmas.
      - {words: [who has the keys, the keys], say: Skerritt has the irons. The mate has everything else.}
      - words: [how many marks, how many signatures, how many speakers]
        say: Four of the five, and it is done without blood. Two, and you may try it the other way.
