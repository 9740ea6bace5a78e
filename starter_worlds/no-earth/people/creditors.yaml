people:
  # The three creditors. Their `actions` are the things that they will take, and their topics say so.
  peyrona:
    name: Dame Peyrona
    aliases: [provost, draper]
    role: Provost of the Drapers
    faction: drapers
    pronouns: she
    stubborn: 1
    personality: [dutiful, calm]
    description: Plain grey cloth, at nine marks the ell. She has brought a stool.
    manner: Comfortable and exact. Has never cheated anybody, or reminded them.
    wants: [books that balance]
    routine:
      - {at: "7:00", in: hall, doing: sitting by the foot of the coffin}
      - {at: "19:00", in: cloth-hall, doing: casting the day's account}
    greeting:
      - I liked him, you know. That is how it came to be four hundred.
      - {text: We are square. It is a pleasant feeling and I wonder that he never tried it., when: {flag: silver-paid}}
      - Executor. Have you brought anything?
    unknown: [It is not in my books.]
    says:
      introduction: Peyrona, Provost of the Drapers.
      how: Solvent, thank you.
      thanks: There is no charge.
      noted: I shall make a note.
      again: The figure has not changed. {fact}
      farewell: You know where my hand is.
      will-not-ask: Not without security.
      sympathy: It is a loss. I have entered it as one.
      self: I am Provost of the Drapers. I began with one sheep, which was somebody else's.
    topics:
      - words: [really owed, truly owed, not owed, prove, proof, sure]
        when: [{not: {flag: silver-paid}}, {not: {believes: toll-owed}}]
        say: >-
          He owes me four hundred. Whether anybody owes him is a different question, and nobody has asked it. His
          account roll is in the treasury.
        then: {learn: roll}
      - words: [drapers owe, you owe, bridge]
        when: {not: {believes: toll-owed}}
        say: >-
          That is nearly a question. Bring me a figure and two reasons for it. I should try the bridge, and his own
          roll.
        then: {learn: [toll, bridge]}
      - about: hail
        words: [borrow, lend, lent, money for]
        say: >-
          For corn, in the year of the hail. Three hundred sacks, at famine price. I have sometimes wondered how it went
          so far.
      - {about: [debts, silver, toll], when: {flag: silver-paid}, say: That page is ruled off.}
      - about: [toll, debts, silver, post, roll]
        when: {believes: toll-owed}
        say: >-
          Four hundred and six. I have had it ready for eleven years, and he had only to ask. Set the one against the
          other, and here are six marks change.
        then: [{set: silver-paid}, {coins: 6}, {standing: {with: drapers, by: 10}}]
      - about: [debts, silver, count]
        words: want
        say: >-
          Four hundred marks. I will take the corn tally for it, or the ransom tally, or your glove. Or show me that it
          is not owed. I answer any question that I am asked.
        then: {learn: [corn-tally, ransom-tally, silver]}
        more:
          - It is a fair figure. I have charged no interest, because he would only have borrowed it.
          - The tallies are in his treasury. Either is worth four hundred to somebody who will collect.
          - Not in instalments, no. The Custom is all or nothing, unless the guild is petitioned by a friend.
      - {about: toll, say: That is not a question. Bring me a figure and two reasons for it.}
      - about: corn-tally
        say: I should collect it. They would be ours by Martinmas. I tell you so that you need not wonder.
      - {about: ransom-tally, say: I should sell them up. They have a good south slope.}
      - about: glove
        words: seven years
        say: Seven years of you, at a desk. You write a clear hand. I should come out slightly ahead.
      - about: count
        words: [liked, friend]
        say: He would come to borrow, and stay to ask after my knee. Nobody else has ever asked.
      - about: [raimon, fourth-hand]
        say: >-
          He banks with our house at Toulouse. He began again from nothing, eleven years ago. I never asked where the
          first fortune went.
      - {about: [azalais, seal], say: A sensible child. I should lend to her. I should prefer to be able to.}
      - {about: [ermessen, guiot, odon], say: That is not a sum. I am glad that I have only the feet.}
      - {about: [guiraud, road], say: The Abbot will take an argument in place of cash. I have never been so placed.}
      - about: [jaufre, cloth-hall, drapers]
        words: [wool, tapestries]
        say: We buy the wool and lend the price back. Jaufre casts it. He is a good boy, and talks.
      - about: [coffin, custom]
        words: [hand, stool, sleeve, ditch, mercy]
        say: I do not want him in the ditch. But if I let one dead man off, they would all be doing it.
      - {about: [sibilla, small-debts, treasury], say: The small go first. It is a good rule. See the cook.}
      - {about: [mengarda, tibaut, brunissen], say: "Honest, and no head for interest."}
      - words: [forgive, let him off, waive, more time, wait, later, instalments]
        say: >-
          It is not my money, it is the guild's. Friends of the guild may petition for time. You might begin by obliging
          my clerk.
      - words: [nine marks, haggle, less, discount, half]
        say: Nine marks is a very nice beginning. I should keep it for expenses.
    actions:
      - verb: give
        with: corn-tally
        text: She fits it to nothing and counts the notches twice.
        then: [{set: silver-paid}, {set: valley-sold}]
      - verb: give
        with: ransom-tally
        text: "She thanks you. Lady Ermessen has seen what it was."
        then: [{set: silver-paid}, {set: lasseran-sold}]
      - verb: give
        with: glove
        text: Seven years at a desk in the Cloth Hall. She puts it in her purse.
        then: [{set: silver-paid}, {set: pledged}]

  guiraud:
    name: Abbot Guiraud
    aliases: [abbot]
    role: Abbot of Saint Savin
    faction: abbey
    pronouns: he
    voice: old
    stubborn: 1
    personality: [curious, anxious]
    description: A canon lawyer, thin as a pen. He touches the coffin with two fingers, as if it were hot.
    manner: Distinguishes. Is bound by any argument that he cannot answer, and rather enjoys it.
    wants: [a good argument, to finish his church]
    routine:
      - {at: "7:00", in: hall, doing: reading his hours beside the coffin}
      - {at: "18:00", in: church, doing: looking at his window}
    greeting: [I am not the creditor. I merely appear for Him., Peace be with you. Within limits.]
    unknown: [The authorities are silent.]
    says:
      introduction: Guiraud, unworthy abbot.
      how: In one sense, well.
      thanks: Refer it upward.
      noted: I concede the premise.
      again: I repeat my first article. {fact}
      will-not-ask: That is not in my competence.
      farewell: Go in peace, provisionally.
      self: I am Abbot of Saint Savin, and before that I was right about several things at Bologna.
    topics:
      - about: glove
        say: >-
          It is the sign for the thing. Give it, and you walk to Compostela yourself, and then serve six years in our
          choir. I have heard you hum, and do not urge it.
      - words:
          - many people
          - lots of people
          - other people
          - share
          - split
          - divide
          - each walk
          - whose feet
          - someone else
          - instead
        when: {not: {flag: road-paid}}
        say: >-
          Three hundred persons, one league each? I can find nothing against it. But they must walk freely, and the only
          three hundred in Orrac are shepherds who owe him.
        then: {learn: [mengarda, fold]}
      - {about: [debts, road], when: {flag: road-paid}, say: Heaven is satisfied. I have made a note.}
      - about: [road, debts, quittance]
        when: {believes: kept-the-fee}
        needs: [blackmail, intimidate]
        shown: quittance
        refuse: You have been among my pigeonholes. Do you mean to hold it over me? You will have to say so.
        say: In open hall. I see. Then I find that the vow was performed, and may God forgive the two of us.
        then: [{set: road-paid}, {count: stain}, {standing: {with: abbey, by: -30}}]
      - about: [debts, road, count]
        words: want
        say: >-
          Three hundred leagues, on foot. The vow does not say whose feet, nor how many. But it must be done by
          Wednesday. Or I can commute it, for the corn tally or for your glove.
        then: {learn: [road, corn-tally]}
        more:
          - A strong man does ten leagues in a day, so you will see the difficulty.
          - >-
            To commute is to accept something else. The tally would make the shepherds ours, and the glove would make
            you.
          - I say again, it does not say how many feet. I am not allowed to hint.
      - about: [guiot, tomb]
        say: >-
          A hanged person cannot lie in holy ground. Therefore none does. You might ask Brother Pons why he looks so
          ill.
        then: {learn: [pons, crypt]}
        more: ["He was hanged, and so not buried here. If he were buried here, I should have to have noticed."]
      - {about: corn-tally, say: They would be the saint's serfs. It is thought a privilege.}
      - words: [why vow, fever, promise]
        say: >-
          His wife was in childbed. He promised Saint James the walk if either lived. The Saint kept half the bargain,
          which in law is the whole.
      - about: [muniments, abbey]
        words: [permission, entry, let me in]
        say: The muniments are for friends of the house. Do Brother Pons a service and petition us, or make a gift.
      - about: church
        words: [window, glass]
        say: You have seen it? The blue is from Chartres. One need not go into how it was paid for.
      - about: [pons, crypt]
        words: ill
        say: An excellent sexton. He has a secret, and carries it like a full basin.
      - about: [raimon, fourth-hand, thanks-owed]
        say: Ingratitude is a sin, but is it a debt? Aquitaine says no. Brunissen, I fear, says yes.
      - about: [azalais, seal]
        say: >-
          If he lies in the ditch he was never Count, and she is the child of a private person. It is very elegant, and
          I lie awake.
      - {about: [ermessen, odon, peyrona], say: We are colleagues only in the sense that we are touching the same box.}
      - {about: [custom, coffin], words: [hell, soul, heaven], say: His soul is not in question. It is merely detained.}
      - {about: hail, say: "We prayed for corn, and twice as much came as was ordered. I have preached on it."}
      - words: [forgive, let him off, waive, mercy, pardon]
        say: >-
          I forgive him heartily. But it is not owed to me, and the Saint has not been heard from. A friend of the house
          might petition for a dispensation.
      - words: [money, pay, marks, cost]
        say: Money was tried. I would rather not go into it. It must be feet, or the tally, or your glove.
      - {words: [walk myself, i walk, horse, ride], say: "By Wednesday? You would need to be three hundred people."}
      - {words: [reading, book, hours, pray], say: The Office of the Dead. I have to keep stopping short of the end.}
    actions:
      - verb: give
        with: corn-tally
        text: He receives it in a fold of his sleeve.
        then: [{set: road-paid}, {set: valley-sold}]
      - verb: give
        with: glove
        text: "You will walk it yourself, and then six years in a cowl."
        then: [{set: road-paid}, {set: pledged}]
      - verb: give
        with: ransom-tally
        instead: true
        when: {flag: buried}
        otherwise: He puts his hands behind him. The Abbey does not care to collect from men with horses.

  ermessen:
    name: Lady Ermessen
    aliases: [lady of lasseran]
    role: the lady of Lasseran
    faction: lasseran
    pronouns: she
    stubborn: 3
    personality: [harsh, reserved]
    regards: {odon: {liking: -90}}
    description: She rode two nights to be here. Her palm is flat on the lid, and there is a damp mark round it.
    manner: Very quiet. Does not argue, and does not use the Count's name.
    wants: [her son]
    routine:
      - {at: "5:00", in: hall, doing: standing at the head of the coffin}
      - {at: "23:00", in: camp, doing: sitting beside the litter}
    greeting: [Say what you have to., I am still here.]
    unknown: [That is nothing to me.]
    says:
      introduction: I am Ermessen of Lasseran.
      how: Standing.
      thanks: Do not.
      noted: I hear you.
      sympathy: You are six years late. But you are the first.
      again: I will say it as often as you like. {fact}
      will-not-ask: No.
      sorry: It is not yours to say.
      comfort: No. It will not.
      warning: What else can be done to me?
      self: I am his mother. I also hold Lasseran.
    topics:
      - words: [whose life, what happened, who was, how old, why hanged]
        say: >-
          Guiot. He was eleven. My husband gave him as surety for a truce, and broke it, and said that he had the hammer
          to make more. They hanged him from the gate.
        then: {learn: [guiot, tower]}
      - about: [debts, guiot]
        when: {flag: blood-paid}
        say: I have taken my hand away. Do not ask me for more than that.
      - about: [debts, guiot, count, amends]
        words: want
        when: {flag: ransom-forgiven}
        say: >-
          You gave me something and did not name a price, so I will tell you mine. I want him back. I was never told
          where he was put. And I want one of that blood to kneel in a halter and say that it was wrong.
        then: [{set: true-price}, {learn: [amends, guiot]}]
        emotion: sad
        more:
          - There is only one of that blood who is innocent enough for it to cost anything.
          - Ask those who were here that night. The Marshal, the child, the monks. They do not tell me.
      - about: [debts, guiot, count, amends]
        words: want
        say: >-
          A life. The Marshal tied the knot, so give me his sword, or else your own glove. Or challenge Sicart in the
          lists and let God say. I have nothing else to tell anyone who holds a tally over my house.
        then: {learn: [guiot, sicart, lists, ransom-tally]}
        more:
          - >-
            Your lord lent the ransom for my husband. The stick is in his treasury. While it is whole I am your debtor,
            and I will ask you for nothing.
          - Yes, I would hang him. From the same beam.
          - No money. You might have known better than to think it.
      - {about: ransom-tally, say: Collect it or forgive it. I shall not ask.}
      - {about: odon, say: I am told that he was gentle about it.}
      - about: glove
        say: You would live at Lasseran, as he lived here. You would be kindly treated, until somebody broke a promise.
      - about: [sicart, lists]
        words: [duel, fight, challenge]
        say: >-
          He is the one that I have left. He wants to be allowed to die for it. I would rather that you found another
          way.
      - about: [lasseran, camp]
        words: [husband, litter, riders, rebellion]
        say: My husband was taken, and ransomed, and died in his bed. The litter is for bringing my son home.
      - about: azalais
        say: >-
          He wrote to me about her. He said that she cheated at merels. I have nothing against the child but her blood.
      - about: [bones, tomb, crypt]
        words: [buried, body, grave]
        say: I have asked at every assize where he was put. Do not speak of it unless you know.
      - {about: [raimon, fourth-hand], say: He has offered to pay me. He asked how much.}
      - {about: [peyrona, guiraud, brunissen], say: They go home at night.}
      - about: [coffin, custom]
        words: [hand, tired, sleep, mercy, forgive]
        say: Let him lie in the ditch. Then there will be two of them that nobody can visit.
      - {about: marshals-sword, say: If you bring it I shall use it. I do not say that I shall be better for it.}
      - words: [money, pay, marks, gold, compensation]
        say: What do they fetch, at eleven? You are the one who does sums.
      - words: [how long, standing, sit, rest, eat]
        say: Since he was lifted. I have stood longer. I stood from dawn until three, once, in that road.
      - words: [revenge, hate, justice, bring him back]
        say: I know that it will not bring him back. People tell me so as though I might have overlooked it.
    actions:
      - verb: give
        with: ransom-tally
        text: She looks at it for some time. Then she breaks it.
        then: [{move: {what: ransom-tally, to: null}}, {set: ransom-forgiven}]
      - verb: give
        with: bones
        suggest: true
        text: She takes the weight on her hip without thinking.
        then: {set: boy-returned}
      - verb: give
        with: glove
        text: "A hostage for a hostage, on the same terms."
        then: [{set: blood-paid}, {set: pledged}]
      - verb: give
        with: marshals-sword
        text: >-
          She passes it behind her without looking. He goes out with them bareheaded, and it is done from the same beam.
        then:
          - {set: blood-paid}
          - {set: odon-given}
          - {count: stain}
          - {move: {what: odon, to: null}}
          - {standing: {with: household, by: -50}}
      - {verb: give, with: corn-tally, instead: true, when: {flag: buried}, otherwise: She did not come for sheep.}
