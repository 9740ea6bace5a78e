people:
  # Lasseran and the town
  sicart:
    name: Sicart
    stranger: young knight with an axe
    aliases: [champion, knight]
    role: champion of Lasseran, and Guiot's elder brother
    faction: lasseran
    pronouns: he
    voice: young
    health: 12
    fights: {role: duellist, courage: steady}
    defeat: {means: spared, text: He puts up the axe. God has found for Lasseran., then: {clear: duel}}
    personality: [harsh, anxious]
    description: Twenty. They asked for a son, and he was the one who had a cough that week.
    manner: Insolent, and close to tears.
    routine:
      - {at: "6:00", in: lists, doing: hitting the quintain}
      - {at: "21:00", in: camp, doing: walking the horse lines}
    greeting: [Sicart of Lasseran. Have you come to challenge me or to count something?, Well?]
    unknown: [Ask someone who can read.]
    says:
      introduction: Sicart of Lasseran.
      how: Ready.
      thanks: Keep it.
      noted: What of it?
      sympathy: Say that again and I'll. Just don't say it again.
      again: Are you deaf? {fact}
      self: I'm the other son.
    topics:
      - about: [guiot, debts]
        say: >-
          It was to have been me. I watched from the road, and I stayed when the rest rode off. The old man carried him
          away himself, toward the bells.
        tells: cut-down
      - about: [ermessen, ransom-tally]
        say: She will not say what she wants to anybody that she owes. She has not spoken to the miller in three years.
      - about: lists
        words: [duel, fight, challenge, rules, god]
        say: Say that you challenge me. If I yield, my mother lifts her hand. If you do, you may crawl off and try sums.
      - about: [odon, marshals-sword]
        say: He's an old man. I thought that he'd be bigger. I have been practising for somebody bigger.
      - about: [count, coffin]
        say: He sent me a pony, the year after. I didn't know what to do with it. I've still got it.
      - {about: [azalais, amends], say: "Orrac, kneel? I'd like to see it. I would. I don't know what I'd do after."}
      - about: [lasseran, camp]
        words: [father, litter, riders]
        say: My father said that he could get more sons. He looked at me when he said it, as an example.
      - about: sicarts-axe
        words: [quintain, cough, practice]
        say: I had a cough. It was gone by the Friday. So I hit this.
      - {about: [raimon, peyrona, guiraud], say: Money people. They all smell of cloves.}
      - {about: [bones, tomb], say: "If you know where he is, tell her, not me. I'd only break something."}
    actions:
      verb: challenge
      when: [{at: lists}, {not: {flag: blood-paid}}]
      otherwise: That is done in the lists, and only while the blood is owing.
      text: He has the axe in his hand before you have finished the form of words.
      then: [{set: duel}, {attacks: sicart}]

  raimon:
    name: Lord Raimon
    stranger: handsome man in new mourning
    aliases: [uncle]
    role: the Count's younger brother
    pronouns: he
    in: inn
    coins: 40
    personality: [outgoing, calm]
    description: His mourning fits perfectly, and cannot have been made in less than a month.
    manner: Generous and sensible. Everything that he says is true.
    greeting:
      - Raimon. Sit and eat. I have never owed a penny and I am told that it has made me unlovable.
      - Is it Wednesday yet?
    unknown: [I have been away.]
    says:
      introduction: Raimon. The brother.
      how: Very well. I generally am. It is held against me.
      thanks: For what? No, I should like to know. For what, exactly?
      noted: That may well be so.
      sympathy: You are the first to suppose that I have lost anything.
      again: I do not vary. {fact}
      will-not-ask: I think not.
      persuade-lost: That was well put, and I am unmoved.
      comfort: I am not in need of it. But go on.
      warning: I have allowed for that.
      undertaking: I shall be here.
      self: I am the younger brother. It is a profession like another.
    topics:
      - about: [fourth-hand, debts, hail, thanks-owed, count, loaf]
        when: {flag: thanked}
        say: I have been paid. It is an odd sensation. I keep feeling for it, like a drawn tooth.
      - about: [fourth-hand, debts, hail, thanks-owed, count, fifth-line]
        words: [corn, thank]
        when: [{believes: his-corn}, {flag: fourth-hand}]
        say: >-
          So you can count sacks. I stood in that doorway until morning, thinking that he would send up for me. No, do
          not you say it. You did not eat any. Ask Brunissen how it is done.
        emotion: sad
      - about: [fourth-hand, debts, count]
        words: [want, owed]
        when: {flag: fourth-hand}
        say: >-
          It is not money. If I had to ask for it, it would be worth nothing. Give me the seal instead, and I shall have
          something, at any rate.
        more:
          - He knew what it was. He had eleven years.
          - I will give you no hints. You have his will. I am told that it is shorter than it was.
      - about: [debts, seal, custom, azalais]
        say: >-
          Give me the seal, and I will have all three hands off by supper. The child will be well treated. I should
          govern better than he did, you know. Anyone would.
        more:
          - The seal makes me her guardian. She would have a convent or a husband, whichever she preferred.
          - If nobody pays, I have the county on Wednesday for nothing. You will notice that I am offering to pay.
      - about: count
        say: He fed them for one winter and beggared the county for twenty. They will put up a cross to him.
      - {about: [guiot, ermessen], say: I should have hanged the boy too. But I should have got something for it.}
      - {about: [hail, cross], words: corn, say: I was abroad. I understand that my brother was magnificent.}
      - about: [will, fifth-line]
        say: Keep the child from my brother. Yes, I have heard. Was there nothing else about me? No. There would not be.
      - about: inn
        words: [coffer, money, rich, toulouse, dinner, guests]
        say: >-
          Woad, chiefly. I began at thirty with a borrowed mule. These people are eating it, and I know what that is
          worth.
      - words: [mourning, clothes, month]
        say: He wrote that the stairs had grown longer. I ordered it that day. Somebody in the family has to look ahead.
      - {about: [nurse, hospice], say: "Is she alive? She would be. Do not let her tell you about the horse."}
      - {about: [peyrona, guiraud, odon, brunissen], say: Quite in the right. I have always found it a lonely place.}
      - about: [mengarda, corn-tally, toll]
        say: I should collect it. People do not love you for letting them off. Well. They loved him.
      - words: [want county, why want, ambition, rule, throne]
        say: I do not, particularly. I want to see it done properly, by somebody, once.
      - words: [love, hate, jealous, quarrel, fond]
        say: Everybody loved him. I do not see why I should be thought to have had more resistance.
      - words: [lend, loan, borrow, give money, help]
        say: I never lend. I have seen what it does to a family. I will buy, if you care to sell the seal.
      - {words: [are you brother, younger], say: By fourteen months. It has been decisive.}
      - words: [told creditors, tipped, your doing, arranged]
        say: I had them told the hour. They had a right to know it. I did not invent the debts.
    actions:
      - {verb: give, with: seal, text: He wipes his fingers first., then: {end: regency}}
      - verb: give
        with: loaf
        when: [{flag: carved}, {flag: cried}]
        suggest: true
        sound: stinger.discovery
        text: >-
          He turns it over, and knows the colour. He has heard the herald, and has been out twice to look at the cross.
          He needs both hands to break it, and so he takes the one off the lid. It wants salt, he says, and eats it all.
        then: [{move: {what: loaf, to: null}}, {set: thanked}, {tell: The fourth hand is lifted. Lift the coffin.}]
      - verb: give
        with: loaf
        text: >-
          He looks at it, and hands it back. Bread by itself is only bread. The cross must be cut, and the writ cried.
        then: {give: loaf}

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

  tibaut:
    name: Tibaut
    stranger: old man with a whittling knife
    aliases: [toll-keeper, keeper]
    role: keeper of the bridge
    faction: household
    pronouns: he
    voice: old
    in: bridge
    merchant: true
    personality: [outgoing, kind]
    description: He has kept the toll for thirty years and would not know a mark if he saw one.
    manner: Rambling, and accurate.
    greeting: [Tibaut. Go over and welcome. Everybody does., Still on this side?]
    unknown: [That never came over the bridge.]
    says:
      introduction: Tibaut, I am.
      how: Oh, going over, going over.
      thanks: No charge. There never is.
      noted: Well, that's one more thing.
      self: I keep the bridge. Well, it keeps itself. I keep it company.
    topics:
      - about: [toll, debts, silver, peyrona, count]
        say: >-
          Year of the hail, he said, Let the wool over, Tibaut, they can pay when things are better. He never said when
          that was. I've kept it on the post.
        tells: post-notched
        then: {learn: toll}
      - {about: guiot, say: They say that he was put in the ditch. I see all that goes in the ditch. He was not.}
      - about: merlin
        say: Went over on Sunday with her straps on and made for the dead pine at the high fold.
        then: {learn: fold}
      - about: [hail, raimon, fourth-hand]
        words: [mules, corn]
        say: >-
          Two trains came over. Thirty score sacks in all, and the Count had only ordered fifteen. The second lot had
          come by the pass. Nobody with it.
        tells: twice-the-corn
      - about: [custom, bridge]
        words: [ditch, nettles]
        say: Four debtors in my time, and a bishop's mule. I did the nettles myself. I'd not like him to be stung.
      - about: post
        words: [whittling, knife, notches]
        say: One notch, ten sacks. Read it, it's all there. I'll need a new post by spring, or the roof's coming in.
      - {about: cheese, say: "People feel bad, going over for nothing, and leave a cheese."}
      - about: [mill, oak-wood, hospice, fold, miller]
        say: >-
          Mill's east along the bank. Oak wood's west, and the hospice above it. Straight on for the fold, and take it
          slowly.
      - about: [ermessen, sicart, odon]
        say: Sixty horse, Sunday night, and an empty litter. I didn't like to mention the toll.
      - {about: [azalais, mengarda], say: I've known her since she was carried over. She'll do.}
      - about: [road, guiraud]
        say: He came as far as here with a staff, most springs. Then he'd see somebody he knew.
