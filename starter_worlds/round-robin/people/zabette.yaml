people:
  zabette:
    name: Zabette Lorrain
    role: the cook, and speaker for the idlers
    aliases: [cook]
    pronouns: she
    faction: messes
    health: 10
    personality: [kind, outgoing]
    description: >-
      Forearms scarred to the elbow by other people's dinners. She knows whom each of you would want told.
    manner: Calls everyone cher, and gives orders as if they were second helpings.
    routine: {at: "6:00", in: galley, doing: skimming the copper}
    greeting: ["Oh, cher, not in that coat. I thought it was him.", "Sit. No, there, where I can reach you."]
    unknown: That never came through my galley.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: zabette, at_least: 30}}, {not: {flag: zabette-signed}}]
    says:
      again: Second helping, then. {fact}
      thanks: Thank me by finishing it.
      how: Hot, cher.
      farewell: Mind your head.
      praise: You want something. Sit.
      insult: That is hunger talking.
      self: Seventy-two dinners a day, and I know who leaves what.
      tenure: Twelve years. Before that a Martinique kitchen, until I seasoned the master.
      noted: Mm-hm.
      no-more: That is the bottom of the pot.
      no-news: Twelve for dinner on Friday. Think about that.
      will-not-ask: And who watches the copper?
      personal: Seventy-one children, cher, and all of them armed.
      sympathy: I know, cher. Pass me that ladle.
      comfort: You are a good child. You are in my light.
      undertaking: I will keep a plate for you, then.
      accept: Good child. Cover him after.
      warning: I have a cleaver and forty gallons boiling, cher.
      sorry: It is nothing. It was only the coat.
    topics:
      - words: [found roe, found him, found ennis, found his body, stabbed, he's dead, murdered]
        when: {believes: clue-wound}
        say: >-
          In the sand, like a turtle's egg. Did you cover him? Then I will turn his spoon round. Give me a
          moment, cher, it is the pepper.
      - about: [informer, clapper]
        words: [went aft, who went, bag, lazarette]
        when: {flag: taken}
        say: >-
          Only the doctor went aft, cher, and it was not his hour for the captain. He came back holding his
          coat shut. Look in his medicine chest, and be gentle.
        tells: clue-went-aft
      - about: [hen, nan, way-out]
        when: {flag: taken}
        say: >-
          For the turtle woman? Better her than the King's officer. Here. Under the arm, so, and talk to her
          in the boat.
        then: {give: hen}
        again: You have had my only hen.
      - about: share
        words: [found, gold, roe's belt, roe's share]
        when: {has: share}
        say: That is his belt. I sewed it. Give it to me, cher, before you go past the guns.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: Not in my galley. I wore those. Take them out.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: zabette, at_least: 30}}]
        say: That is my saucer he drew round. Give it here.
        again: I made my cross, cher. Eat something.
        then: {set: zabette-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: And I have been fattening a hen for those people.
        then: {regard: {who: zabette, trust: 20}}
      - words: [grabbed, attacked, took me, kidnapped]
        say: Skerritt asked me for a clean bread bag, cher, and I gave it to him. Ask me who went aft.
      - {words: [hen's name, hen called], say: The child calls her Admiral. I try not to call her anything.}
      - words: [suspect, who did it, murdered, who do you trust]
        say: Who eats well this week? Only the mate.
      - words: [sail away, run, afraid, hang, hanged]
        say: They do not hang the cook, cher. They sell her. I would sooner sail.
      - words: [split, half, divide]
        say: Half will not keep four children, and Griet will hate you just the same.
      - words:
          [widow, kinsale, priest, his wife, his children, children's names, roe married, how old are his]
        say: >-
          Honora. She thinks that he is in the coal trade. There is a priest at Havana who asks no questions
          and keeps only a tenth.
        more:
          - >-
            Mary, Ennis, Brigid and the baby. The baby is six now. He has never seen it, so it stayed the
            baby.
          - Father Ruiz. He has carried for eleven of our dead, and I have had eleven letters back.
      - words: [cooking, food, eat, hungry, dinner, stew, taste, a bite, a spoonful]
        say: >-
          Turtle and pepper. Taste the copper if you must. For something to carry, the old woman ashore sells
          steaks.
      - {words: [spoon, spoons, turned], say: Ennis's. I turn it back when I know where he is.}
      - {words: [arms, scars, burns], say: That one is Christmas. That one is a hurricane.}
      - words: [idlers]
        say: Cooper, carpenter, sailmaker and me. We are called that because we work all day.
      - about: jolly-boat
        words: [sandy, took the boat]
        say: >-
          Skerritt had blisters on Wednesday, and the mate had wet stockings. Nobody had leave. Go north from
          the beach.
        then: {learn: cairn-point}
      - {about: hen, say: "She is for the King's officer, cher, unless I hear of somebody who deserves her."}
      - {about: griet, say: "She has a heart. She keeps it in the magazine, away from sparks."}
      - {about: [cudjoe, bell], say: He has not finished a plate since Tuesday.}
      - about: [pinto, water, breaker]
        say: >-
          He gives them his own ration. A man like that will do anything, cher. It is not always a compliment.
      - {about: ismail, say: "No pork, no rum, no stairs. I send it up in a bucket."}
      - about: [col, bilboes, irons-key]
        say: Down in the cable tier, through the hold. Skerritt eats his dinner for him, and has the key.
      - {about: skerritt, say: He has gone off his food. Him.}
      - {about: pet, say: She takes two plates in and says where everything is on one of them.}
      - {about: nan, say: "Thirty years of turtle, that woman. She would give her soul for an egg."}
      - about: [robin, mutiny]
        say: First I see how you treat the dead, cher. Then I know how you will treat me.
        words: [sign, mark, signature]
      - about: [roe, share]
        say: >-
          A wife in Kinsale and four small ones. And the jolly boat came back sandy on Wednesday. Try the
          point.
        then: {learn: cairn-point}
        more:
          - He did not touch his supper on Tuesday. He borrowed my saucer.
          - The point is north along the beach. Take something to dig with, or your hands.
      - about: [baptiste, sight]
        say: She wants her meat cut up now, and always at the same side of the plate.
      - about: [pardon-talk, ketteridge]
        words: [twelve dinners, only twelve]
        say: He told me to cook for twelve on Friday. He said that the rest would be dining with the King.
        more:
          - Which twelve, he did not say. I was not to trouble about my own plate.
          - I have cooked for the King's people, cher. They do not have sixty to dinner.
      - words: [close to roe, know roe well, like roe, miss him, your friend]
        say: >-
          Six years he dried while I washed. He counted the spoons after, but he did it so that I would not
          see.
      - words: [saucer, ink]
        say: >-
          To draw round, he said. I thought that it was for a pie. It came back with ink on, and he kissed my
          hand.
      - words: [why the widow, deserve, griet's money, griet lent]
        say: >-
          Griet's twelve will drink it in a week. In Kinsale it is shoes until they are grown. That is all my
          arithmetic.
      - {words: [my spoon, which spoon], say: "Ninth from the end, cher. You bite it."}
      - words: [clucking, cluck, chicken]
        say: My last hen. The mate wants her for the King's officer. She does not know.
      - words: [some water, drink of water, thirsty]
        say: >-
          What I have is green, and I boil it. The good is ashore, at the spring, and the doctor needs it
          more.
      - {words: [rum, brandy, grog], say: Locked aft. The turtle woman has some off a wreck.}
      - words: [slave, enslaved, wore those, martinique, were you sold]
        say: >-
          From nine years old, cher. I was valued at the same as a mule, and I have always wanted to meet that
          mule.
      - words: [seasoned, the master, your master]
        say: >-
          Manchineel, in a court-bouillon. He had two helpings. It is the only compliment that he ever paid
          me.
      - words: [gossip, rumours, heard anything, noticed anything]
        say: >-
          Skerritt is off his food, the captain wants her meat cut up, and the mate has ordered dinner for
          twelve. Make your own soup.
      - words: [roe say, last words, last saw, last time you saw]
        say: He said, Zabette, if a thing is too good, what do you do? I said, smell it.
      - words: [poison, drug his, put something in]
        say: I did that once, and I have not been able to enjoy fish since. Do it by the bell, cher.
      - {words: [knife, cleaver], say: My knives do not go visiting.}
      - words: [cher mean, call me cher, why cher]
        say: It means that I have seventy-one names to remember and a pot on.
      - words: [will you do, after the pardon, your plans, retire]
        say: A cookshop, with a door that I lock from the inside.
      - words: [food to col, feed col, feed devaney, his dinner]
        say: >-
          I send it every day, and Skerritt brings back the plate with his own thumb in it. Get the boy out,
          and I will feed him myself.
      - words: [your husband, have a husband, are you married, your children, your family]
        say: One, at Saint-Pierre, for a summer. They sold him to a man who wanted a pair.
      - words: [food is left, provisions, stores, supplies]
        say: Bread for three weeks and pepper for ever. The mate said not to trouble about more.
      - words: [priest trusted, trust the priest]
        say: He keeps a tenth and tells you so. That is as near as I have come to a saint.
      - {about: dud, say: "I have known grocers do that, cher. Never to someone they expected to see again."}
      - words: [what do you need, what do you lack, what do you want]
        say: To see Ennis's belt go to his wife. And an onion.
      - words: [speak for, your mess]
        say: The idlers, cher. Cooper, carpenter, sailmaker, and whoever else is too busy to be a sailor.
      - words: [see on tuesday, anything on tuesday, tuesday night, that night]
        say: >-
          I was banking the fire. I heard the jolly boat go, with the oars muffled. Nobody muffles oars to
          look for a man.
      - words: [like it at sea, like it here, happy, become a pirate]
        say: It is the first kitchen where I could be voted out. I never have been.
      - {words: [favourite], say: Whoever is thinnest. Today it is you.}
      - {words: [trust the mate, trust ketteridge], say: He wipes the spoon before he uses it. Three years.}
      - {words: [trust the captain], say: "She has never once sent a plate back, and I have given her cause."}
      - {words: [we fail, goes wrong, a trap], say: Then I have washed seventy-two plates for nothing.}
      - words: [advice, tips, suggest]
        say: Eat first. Nobody ever signed anything for a person whose stomach was talking.
      - words: [call a council, help me, on my side, stand with me]
        say: Bring me his belt, cher, and I will come to the bell with the ladle in my hand.
      - about: way-out
        say: >-
          I only know the way to the bread room. Ask Cudjoe, or that old woman ashore. She has had time to
          look.
      - about: lacey
        when: {visited: wreck}
        say: Thirteen, and nothing since Tuesday? And they call us the criminals. Take him a steak.
      - words: [why does griet, griet want]
        say: Her mess lent it to him, cher. She is in the right. It is what I cannot stand about her.
      - words: [where is kinsale]
        say: In Ireland, at the bottom. He drew it for me in flour. It seemed to be mostly rain.
      - {words: [like your cooking, good cook, complain], say: They complain all through the second helping.}
      - words: [who comes through, who passes, who goes by]
        say: Everybody, cher, sooner or later, with a plate. I know this ship by what it leaves.
