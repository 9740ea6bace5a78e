people:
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
      - words: [come to, add up, the total, the sum, how much owed, how much do they owe, many sacks]
        tells: post-notched
        then: {learn: toll}
        say: >-
          Nine hundred notches, ten sacks a notch, a penny a sack. Nine thousand pence, and I'm told that's more than he
          had off them. It's all on the post.
      - words: [much is the toll, toll cost, pay the toll, pay to cross]
        say: A penny a sack, and you're not a sack. Go over and welcome.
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
        words: [whittling, knife, notches, carving, whittle, cutting]
        say: One notch, ten sacks. Read it, it's all there. I'll need a new post by spring, or the roof's coming in.
      - about: cheese
        say: People feel bad, going over for nothing, and leave a cheese. A mark each, if you want one. I've no change.
      - about: [mill, oak-wood, hospice, fold, miller]
        words: [shepherds, which way]
        say: >-
          Mill's east along the bank. Oak wood's west, and the hospice above it. Straight on for the fold, and take it
          slowly.
      - about: [ermessen, sicart, odon]
        say: Sixty horse, Sunday night, and an empty litter. I didn't like to mention the toll.
      - {about: [azalais, mengarda], say: I've known her since she was carried over. She'll do.}
      - about: [road, guiraud]
        say: He came as far as here with a staff, most springs. Then he'd see somebody he knew.
      - words: [collect, why not ask]
        say: He never told me to start again. I did bring it up once, and he asked after my chest.
      - words: [know the count, like the count, what was he like]
        say: He'd stop and lean here, evenings. Always gave me a penny to cross his own bridge. Borrowed it first, mind.
      - words: [built the bridge, old is the bridge, who built]
        say: The third Count, or the Devil. They were both about at the time, and neither was paid.
      - {words: [hut, live here, your house], say: Me and the swallows. They've the money box and I've the rest.}
      - words: [crossed today, who crossed, seen anyone, seen anything, travellers]
        say: Nine mules and a friar. And Sunday a hawk, and one of Lord Raimon's boys, three times, with notes.
      - words: [you paid, your wages, pays you]
        say: I'm to keep a tenth of the toll. It's mounting up nicely, on the post.
      - {words: [fish, river, trout], say: "Trout, under the arch. They're the Count's, so nobody's ever been stopped."}
      - words: [wife, you married, your family, have family]
        say: She went over in the spring of the second war. The bridge, I mean. She's in Tarbes.
      - words: [how long have you, thirty years, your past]
        say: Thirty years. I was put here for a week, while they found somebody who could count.
      - {about: valley, say: "Straight on over, and up to the high fold. Half an hour, and take it slowly."}
      - words: [nobody pay, no one pay, why free]
        say: He let the wool off, the year of the hail, and after that it seemed hard on everybody else.
      - words: [road go, road lead, where does it go]
        say: South's the high fold, east's the mill, west's the oak wood and the pass. And back's the way you came.
