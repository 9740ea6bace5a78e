people:
  brunissen:
    name: Brunissen
    aliases: [remembrancer, judge]
    role: the Remembrancer, who has the Custom by heart
    faction: household
    pronouns: she
    is: protected
    voice: old
    in: hall
    personality: [dutiful, calm]
    description: >-
      Eighty years old, with a white rod. The Custom has never been written down, and she has not yet chosen a pupil.
    manner: Speaks in maxims, and then says what they mean.
    greeting: [Stand where I can hear you. I am the law until Wednesday., Speak.]
    unknown: [The Custom does not say.]
    says:
      introduction: I am Brunissen.
      how: Old, and in session.
      thanks: Keep it. You will need it for somebody.
      noted: It is heard.
      again: I am here to repeat things. {fact}
      accept: It is heard and it is remembered.
      will-not-ask: The law does not run errands.
      farewell: Go. The sun does.
      self: I am the Remembrancer. I have the Custom by heart, and it has had the rest of me.
    topics:
      - {words: [sell the seal, give the seal], say: "There is one buyer, and the child goes with it."}
      - words: [guiot do, who guiot, who was guiot, the hostage]
        say: >-
          Guiot did nothing. That is what a hostage is for. He was Lasseran's son, and was hanged at eleven when his
          father broke the truce.
      - words: [scrape, scraped, scraped line]
        say: He said a true thing, and then thought of who would have to read it. The herald held the knife. Ask him.
      - words: [get a halter, find a halter, need a halter, where halter]
        say: Any mule will lend you one. It is the neck that is scarce. Ask the child, and do not order her.
      - words: [seal for, seal do, use the seal]
        say: >-
          Whoever holds it has the keeping of the child. It pays no debt. It only buys someone who will, and he is at
          the Three Mules.
      - words: [in the treasury, hidden money, money hidden, treasure]
        say: >-
          Two tallies and an account roll. There is a chest, and the cook will tell you how often it has been looked
          in. She has the key.
      - about: [thanks-owed, fourth-hand, raimon, debts, hail]
        words: [thank, pay him]
        when: [{believes: his-corn}, {flag: fourth-hand}]
        say: >-
          Thanks are paid in stone, in bread and in words. His name on the market cross, which Pons can cut with the
          joiner's chisel. A loaf of that same corn, which the shepherds still grow. And the heir's writ, cried by the
          herald.
        then:
          - {set: thanks-named}
          - {learn: [thanks-owed, cross, pons, joiner, joinery, chisel, barley, mengarda, fold, herald, writ]}
        more:
          - The joiner is off the market, and Pons is in the church.
          - Barley from Mengarda, then the miller, then the cook.
          - The child signs, and the herald cries. The loaf goes last, from your hand to his.
      - about: [fourth-hand, raimon, debts, fifth-line]
        when: [{flag: fourth-hand}, {not: {believes: his-corn}}]
        say: >-
          Kin need not name the debt. Kin are supposed to know. Your will had a fifth line, and the dyer can raise what
          has been scraped.
        then: {learn: [dyer, dye-yard]}
      - words: [who are the three, three hands, three people, which three]
        say: >-
          Dame Peyrona at the foot, for silver. The Abbot at the breast, for a pilgrimage. Lady Ermessen at the head,
          for her son. They are all in this room. Ask them.
      - words: brother
        when: {not: {flag: fourth-hand}}
        say: >-
          Raimon, the younger. He is at the Three Mules, waiting for Wednesday. If the Count lies in the ditch, the
          county is his.
        then: {learn: [raimon, inn]}
      - about: [small-debts, sibilla, treasury, treasury-key, treasury-door]
        words: locked
        say: The small go first. The cook has the treasury key, in pledge for the feast. The kitchen is west of here.
        then: {learn: [sibilla, kitchen]}
      - words: [quickly, dearly, three ways]
        say: >-
          Quickly is with a tally, and somebody else suffers. Dearly is with your glove, and you do. Well is when you
          have found out what they really want.
      - about: [debts]
        say: >-
          Silver to Dame Peyrona, a road to the Abbot, blood to Lasseran. Ask each about the debt. Any may be paid
          three ways, quickly, dearly or well.
        then: {learn: [silver, road, guiot]}
        more:
          - Begin with the cook. You can do nothing without the treasury.
          - You have until sunset on Wednesday. The Abbey bell will count for you.
          - If you fail he goes in the ditch, and his brother has the county.
      - about: favours
        say: >-
          A kindness is a loan. Do someone a service and you may call in the favour, and they cannot refuse. Serve a
          house twice, and you may petition it.
      - about: [corn-tally, ransom-tally]
        say: A tally sold is paid once. A tally forgiven is never done being paid. Say it to the debtor's face.
      - about: [silver, toll]
        say: Debt kills debt. Read the account roll in the treasury and see who owed him.
        then: {learn: roll}
      - {about: road, say: Many backs make one journey. But nobody walks for a man who holds their tally.}
      - {about: [guiot, amends], say: Blood asks for blood when it has not been offered anything better.}
      - {about: glove, say: Who gives the glove gives the hand. It is honourable. People are seldom glad of it.}
      - about: [raimon, seal]
        say: >-
          He is at the Three Mules. Give him the seal and he will pay everything. Then he will have paid for everything.
        then: {learn: inn}
      - about: [will, fifth-line]
        words: [explain, executor, why me]
        say: >-
          He chose you because you are nobody's kin. See the cook, then the three, and have him underground by
          Wednesday. The fifth line he did not tell even me.
      - about: azalais
        say: She is Countess from the moment that earth touches him. Until then she is a girl upstairs.
      - {about: [peyrona, jaufre], say: She hides nothing and offers nothing. Find the right question.}
      - {about: [guiraud], say: He would rather lose to a good argument than win without one.}
      - about: [ermessen]
        say: She has named a price that she does not want. Nobody tells the truth to a creditor, and you hold her tally.
      - about: coffin
        words: [hand, sleeve, lift, bearers]
        say: While a hand or a sleeve is on it, it does not move. When all are off, lift it, and we shall see.
      - about: [hail, mengarda]
        say: >-
          Eleven years ago. The corn came and nobody died. It is the one thing that he is remembered for, and he never
          liked to hear it.
      - words: [rod, pupil, remembrancer, how old, written]
        say: >-
          Nine hundred articles, and none written. What is written can be scraped. I shall take a pupil when I meet one
          who listens.
      - words: [die, death]
        say: >-
          On the stairs, on Sunday, of his heart. There is no mystery in how he died. It is how he lived that wants
          clearing up.
      - about: thanks-owed
        say: >-
          Thanks are a debt like any other, and the one most often left to the heirs. Bring me a case, and I will tell
          you how it is paid.
      - words: [fail, too late, run out, how long, deadline, what if i fail, not paid, only two]
        say: >-
          At sunset on Wednesday he goes in the ditch. Then he was never Count, the child is nobody's, and Raimon has
          the county. Nothing happens to you. You will only have been there.
      - words: [pay myself, own money, own purse, my money, nine marks]
        say: >-
          A dead man's debts are paid with a dead man's goods. The nine marks are his, and will buy you a cheese and a
          clerk.
      - words: [sell, castle sell, raise money, borrow]
        say: What could be sold, he sold. The rest belongs to the next Count, and there is none.
      - words: [creditors, who owed]
        say: The Provost, the Abbot and the lady of Lasseran, who are before you. And the cook, who is behind that wall.
      - words: [anyway, by force, at night, secretly, ignore, change the law]
        say: It was tried with the fourth Count. They dug him up, and charged for the digging.
      - words: [start, begin, first, advice, should do]
        say: The cook first, for the key. Then ask each of the three what is owed, and do not take the first price.
      - about: custom
        say: >-
          No earth for a debtor. That is the first article, and the rest explain it. While a creditor's hand is on the
          coffin it stays where it is.
        more:
          - It was made by people who had been owed money by the dead. That is everybody.
          - It cannot be changed. It can be found to have always meant something else, but that takes a century.
      - about: count
        words: [what was he like, good man, like him, know him, knew him]
        say: >-
          I knew him from the font. He could not say no and he could not say give it back. I have buried better rulers
          with less regret.
        more:
          - He borrowed to give, mostly. It is a vice, but it draws a crowd.
          - The roll in the treasury will tell you more of him than I can.
      - words: [so much debt, get into debt, spend it, why borrow, money go]
        say: A famine, two rebellions and a kind heart. The first two could have been borne.
      - words: [made this law, who made, made the custom, custom come from, origin]
        say: The first Count's creditors. They were standing round him, and it occurred to them all together.
      - words: [custom be changed, change the custom, exception, loophole, bend]
        say: It has no holes. It has doors, and you must find whose they are. Ask each of the three what else would do.
      - words: [ever gone in, anyone ever, happened before, last time]
        say: >-
          Four, in my time, and none of them a Count. I could tell you their names, but I am the only one who is
          allowed to.
      - words: [want him buried, whose side, do you care]
        say: The law has no wishes. I have had my black shoes out since Sunday.
      - words: [my powers, my duties, what can i do, am i allowed]
        say: >-
          You may give what was his, forgive what was owed him, and ask anybody anything. It is more than he ever
          used.
      - words: [teach me, be your pupil, learn the custom, apprentice]
        say: Bury this one, and come and see me. You have asked twice now without interrupting.
      - words: [white rod, your rod, staff]
        say: One tap is attend, and two is that is the law. I have never needed three.
      - words: [judge, authority, who appointed, right to decide]
        say: Nobody appointed me. I was in the room when the last one died, and I had been listening.
      - words: [resign, walk away, quit, can i refuse, may i refuse]
        say: >-
          You may. It is done by walking out of that door while everybody watches. No executor has had the legs for
          it.
      - words: [i be paid, my fee, in it for me, reward, my wages]
        say: The executor has the first slice of the ham. There is no ham.
      - words: [smell, stink, heat, august, rot, juniper, cooler]
        say: It is August, and the Custom was made in a cold country. We shall burn juniper tomorrow.
      - words: [your family, have family, your children, have children, you married, your husband, grandchildren]
        say: I had a husband, and remember everything that he said. It was hard on us both.
      - {words: [you tired, your age, old are you, sit down], say: Eighty. I shall sit when he lies down.}
      - words: [easiest, hardest, which first, which debt, what order]
        say: Silver is a matter of reading, the road of counting, and blood of neither. Take them in that order.
      - words: [told the creditors, tipped off, sent for them]
        say: >-
          Three people do not step out together by chance. The Provost's clerk hears things, and so does the man on
          the bridge.
      - words: [where tallies, two tallies, find the tallies]
        say: >-
          In the treasury, east of this hall. One is on the shepherds and one on Lasseran, and each is worth four
          hundred to a hard heart.
      - words: [why small, small go first]
        say: Because the great can wait, and the small have already waited. It is my favourite article.
      - {words: [bribe, bribed, look the other way], say: I should remember it. That is the whole difficulty with me.}
      - about: azalais
        words: [happens to the girl, happen to her, become of, nobody's daughter]
        say: If he has the ditch she has no father, in law, and never had. Her uncle will put her somewhere clean.
      - about: [raimon]
        words: [trust him, trust raimon]
        say: Entirely. He will do just what he says. Listen carefully to what he says.
      - words: [who bearers, six men, six bearers]
        say: Two grooms, a cooper, a carter and the carter's brother. The tall one is on loan.
      - words: [where sleep, lodging, spend the night]
        say: There is a bed upstairs that he is not using. But every hour that you sleep is his.
      - words: [high seat, throne, cord]
        say: The cord is cut when the earth falls. Until then nobody is sitting there, and I take my orders from nobody.
      - words: [remembered, who will remember, reputation]
        say: I shall, and then my pupil. In three hundred years somebody will be told to do as you did, or not to.
      - words: [sunset, how many days, time left]
        say: >-
          Until the sun touches the ridge on Wednesday. The Abbey tolls once tonight and twice tomorrow. You will not
          need the third.
      - words: [maxim, riddles, speak plainly, plain words]
        say: Plainly, then. Pay the cook. Get the key. Read what is in the treasury. Then ask the three, and ask twice.
      - words: [witness, write the will, made the will]
        say: >-
          On Saturday night, to Bertran the herald, with myself behind the door. He knew, I think. He had begun taking
          the stairs one at a time.
      - about: valley
        say: >-
          Three hundred hearths at the high fold, over the bridge. They owe him for corn, and it is all that stands
          between them and being grateful.
      - words: [where from, were you born]
        say: Over the gate, in the reign before last. I have not been anywhere. It has all come here.
      - about: odon
        say: >-
          The Marshal, in the bailey. He obeyed an order six years ago, and has been waiting ever since for somebody
          to mind.
      - {about: sicart, say: "The son who was not sent. He is in the lists, and would like you to hit him."}
      - {about: pons, say: "The sexton. He knows one thing, and it is wearing him out."}
      - {about: abbey, say: "East of the market. It has the only holy ground in Orrac, and knows it."}
      - words: [debts be split, pay part, instalments, pay half]
        say: A hand is on or it is off. There is no article for fingers.
      - words: [cook refuses, cook won't, cook will not]
        say: She will not refuse. She wants to be asked, and she wants it to be a nuisance.
      - words: [tapestries, pale squares, hercules]
        say: Sold to the Drapers, a Labour at a time. He kept the Hydra until last. He said that he felt for it.
