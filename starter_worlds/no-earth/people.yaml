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

  # The castle
  brunissen:
    name: Brunissen
    aliases: [remembrancer, judge]
    role: the Remembrancer, who has the Custom by heart
    faction: household
    pronouns: she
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
    topics:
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
      - about: [debts, custom, count]
        say: >-
          Silver to Dame Peyrona, a road to the Abbot, blood to Lasseran. Ask each about the debt. Any may be paid three
          ways, quickly, dearly or well.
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
      - {about: [guiraud, pons], say: He would rather lose to a good argument than win without one.}
      - about: [ermessen, odon, sicart]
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

  azalais:
    name: Azalais
    aliases: [heir, daughter, girl, countess]
    role: the Count's daughter and heir
    faction: household
    pronouns: she
    voice: child
    stubborn: 2
    personality: [dutiful, reserved]
    description: Thirteen, and holding her neck as if something were already balanced on it.
    manner: Uses the plural of state, and drops it when she forgets.
    wants: [to do it properly, her merlin]
    routine:
      - {at: "6:00", in: solar, doing: practising her signature}
      - {at: "15:00", in: mews, doing: sitting with her back to the door}
      - {at: "18:00", in: solar, doing: watching the tents}
    greeting: [We thank you for your service to our father. Is it true about the ditch?, We are listening.]
    unknown: [We have not been taught that yet.]
    says:
      introduction: We are Azalais.
      how: We are bearing up. We were sick once, but privately.
      thanks: You are welcome to us.
      noted: We shall consider it.
      sympathy: Thank you. I. We thank you.
      accept: We are obliged.
      again: We have said. {fact}
      farewell: You have our leave.
      persuade-lost: We are not amused. Not yet.
      will-not-ask: We do not think that we are allowed.
      comfort: You cannot know that. But say it again.
      undertaking: We shall hold you to it. Please.
    actions:
      - verb: give
        with: bones
        text: She holds it for a moment, and gives it back very carefully. It should go to his mother.
        then: {give: bones}
    topics:
      - about: [thanks-owed, writ, raimon, hail, fourth-hand]
        words: [thank, sign]
        when: {flag: thanks-named}
        say: >-
          Uncle did? And Father let them cheer? Oh, Father. Give me the pen. There, I have not even blotted God. Take it
          to the herald.
        then: {give: writ}
        again: We have signed it. It is for the herald in the market.
      - about: [amends, ermessen]
        words: [kneel, halter]
        needs: [persuade, trust]
        shown: bones
        refuse: Orrac does not kneel. Everybody has told us so. You would have to persuade us, or be owed something.
        say: >-
          I was seven. I lent him my knife, the day before, and I was cross that he had not given it back. Yes. Find me
          a halter. A real one.
        then: {set: heir-willing}
        emotion: sad
      - about: [count, guiot]
        say: >-
          Father went out every night after I was in bed, and came back with dust on his knees. I thought that all
          fathers did.
        tells: went-nightly
        more:
          - Toward the Abbey. He took a candle.
          - It began when I was seven. The summer that Guiot went away. They told me that he had gone away.
      - about: [raimon, seal]
        say: Our uncle has found us a husband. He is four. Or there is a convent with a nice view.
      - {about: [debts, custom], say: We should like it paid so that we can look at people afterwards.}
      - about: [merlin, mews]
        words: [catch, lure]
        say: >-
          She is called Arrears. Father named her. She likes dead trees, and she has her jesses on, so you need only
          search and take hold. She will bite.
      - about: [tomb, crypt, pons]
        words: [candle, night, knees]
        say: He said that he was going to see a guest. I thought that it was a lady, and was rather pleased.
      - about: [odon, marshals-sword]
        say: He taught us to ride. You are not to give him to anybody. That is not the plural, that is just me.
      - about: [will, fifth-line, fourth-hand]
        say: He cried when he dictated it, and then he made Bertran scrape it out, and then he asked for an egg.
      - {about: solar, words: [gown, mother, dress], say: It was our mother's. She died of us. It is a little long.}
      - words: [afraid, scared, frightened, husband, convent, marry]
        say: We are not afraid. We have only been looking at the convent a good deal, from the window.
      - {about: [brunissen, sibilla, herald], say: "They have all been very kind, and stop talking when we come in."}
      - {about: [peyrona, guiraud, sicart], say: We have been told to be gracious to them. We are saving it up.}
      - about: [hail, mengarda, corn-tally]
        say: We were two. The shepherds send us a lamb every year. We should not like to own them.
      - words: [signature, practising]
        say: There will be a great many things to sign, and we do not want them to look thirteen.

  odon:
    name: Odon
    aliases: [marshal]
    role: the Marshal
    faction: household
    pronouns: he
    voice: old
    health: 12
    personality: [dutiful, reserved]
    description: He has shaved, and given away his dog.
    manner: Reports. Does not excuse.
    wants: [to be of use to the girl]
    routine:
      - {at: "5:00", in: bailey, doing: keeping the men in the shade}
      - {at: "20:00", in: tower, doing: standing under the beam}
    greeting: [I know what she is asking. You need not go round about., Executor.]
    unknown: [I was not told.]
    says:
      introduction: Odon. Marshal.
      how: Fit for duty.
      thanks: Not needed.
      noted: Understood.
      again: As reported. {fact}
      persuade-lost: I gave my word. Bring me his seal and I will take it as his order.
      will-not-ask: I cannot leave the men.
      sympathy: Keep it for her.
      comfort: I am not distressed. I am ready.
      accept: Obliged.
      warning: I know.
    actions:
      - verb: give
        with: seal
        text: He kisses the ram, and hands it back. It has only to be shown.
        then: {give: seal}
    topics:
      - about: [guiot, count, seal]
        words: [that night, oath]
        say: >-
          That is his order, then. The father rode off without turning his head. So it had been for nothing. My lord cut
          the boy down himself and carried him toward the Abbey, and would not be helped.
        needs: [persuade, trust]
        shown: seal
        refuse: I swore not to speak of that night. Persuade me that he would release me, or show me his seal.
        tells: cut-down
      - about: [debts, ermessen, marshals-sword]
        say: >-
          He gave the order and I could have been slow. Take my sword. Give it to her if you find nothing better. I
          would ask you to look.
        then: {give: marshals-sword}
        more:
          - The truce was broken at dawn. The terms said noon. My lord waited until three.
          - I do not want to die. I mention it for completeness.
      - about: sicart
        say: He lifts his elbow before the heavy stroke. Defend then. There is a boar spear in the mews.
      - about: tower
        words: [knot, hang, rope, step, guilty]
        say: I tied it. I built the step. He asked if he might keep his shoes on, and I said that he might.
      - about: [household, bailey, lasseran, camp]
        words: [men, attack, siege, riders]
        say: >-
          Forty of ours, unpaid. Sixty of theirs, unfed. If it comes to it they will try for me, on the second night. I
          shall not call out.
      - {about: azalais, say: She will be good at it. I should have liked to see that.}
      - about: [raimon, fourth-hand]
        say: He was the better soldier and the better steward. The men would have died for the other one.
      - about: [lists, boar-spear]
        words: [duel, challenge, fight]
        say: Say the word to Sicart in the lists. If you win, the blood is paid. Nobody will be glad.
      - {words: [dog, shaved], say: The cook has her. It seemed best to have things in order.}
      - about: hail
        say: I met the mules at the bridge. There were two trains, a day apart. I was told to report one.
      - {about: [brunissen, peyrona, guiraud, custom], say: Civil matter. Ask the Remembrancer.}
      - {about: [merlin, sibilla, feast], say: "Below my notice, officially. I have had two men out looking into it."}

  # Lasseran, the town and the hill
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

  mengarda:
    name: Mengarda
    stranger: weathered woman with shears
    aliases: [headwoman, shepherdess]
    role: who speaks for the shepherds
    faction: valley
    pronouns: she
    in: fold
    personality: [reserved, dutiful]
    description: She wears the short half of the corn tally down her back, like a second spine.
    manner: Slow, level and nobody's servant. Never says thank you.
    wants: [for the valley to stay free]
    greeting: [Mengarda. You will have come about the stick., You have the climb in your face.]
    unknown: [That is town business.]
    says:
      introduction: Mengarda.
      how: Free, so far.
      thanks: We do not use that word.
      noted: That may be.
      again: I said it once. {fact}
      will-not-ask: We are not yours to send.
    topics:
      - about: [barley, thanks-owed, raimon, hail, loaf, fourth-hand]
        words: [sheaf, seed, corn, grain]
        when: {flag: thanks-named}
        say: >-
          The brother? Then we have been not thanking the wrong man. It is the same seed, we never let it die. Take a
          sheaf to the miller. And tell him that Mengarda says. You know what. Tell him that I said it.
        then: {give: barley}
        again: You have had the sheaf. It goes to the miller.
      - words: [if i forgive, would your people, each walk, one league]
        when: {not: {flag: corn-forgiven}}
        say: >-
          I do not bargain with a stick at my back. Break it or keep it. Ask me afterwards, and see what free people
          say.
      - {about: [road, debts, count], when: {flag: walked}, say: It was a pleasant evening for it.}
      - about: [road, debts, count, favours]
        when: {flag: corn-forgiven}
        say: >-
          Three hundred leagues? There are three hundred of us, and it is a league to the Abbey. Tell the priest to
          stand at his door and count.
        then: [{set: walked}, {set: road-paid}]
      - about: [corn-tally, debts, count]
        say: We cannot pay it. He knew that when he cut it. He said that it was only so that we need not be grateful.
        more:
          - If it is sold, we go with it, and our children.
          - You could break it. I do not ask. I only say that it is hazel.
      - {about: road, say: People who owe do not do favours. It would be taken for interest.}
      - about: [toll, peyrona]
        say: >-
          They take the toll out of our price, a penny a sack. Eight hundred sacks a year, and I never saw it paid at
          the bridge.
        tells: post-notched
      - {about: merlin, say: In the pine. None of us will touch a lord's bird.}
      - about: [hail, barley]
        say: >-
          It took the crop in a quarter of an hour. Then corn came. Half of it was a red sort that we had never seen,
          and it liked the ground.
      - {about: jaufre, words: son, say: Ninth notch. He went indoors. His mother tells people that he is at sea.}
      - about: [fold, valley]
        words: [sheep, shearing, hats, uncover, hearths]
        say: We keep our hats on before any lord. It is not much, but it is every day.
      - {about: [azalais, raimon], say: One lord is like another from up here. It is the stick that we watch.}
      - {about: [ermessen, guiot, odon], say: "We would not do that to a lamb, with the ewe looking."}
      - {about: [guiraud, abbey], say: He has had our pasture measured. He says that it is from curiosity.}
    actions:
      verb: give
      with: corn-tally
      text: She fits it to her own half and puts both in the fire.
      then: [{move: {what: corn-tally, to: null}}, {set: corn-forgiven}]

  pons:
    name: Brother Pons
    stranger: monk with mortar on his habit
    aliases: [monk, sexton]
    role: the Abbey's sexton
    faction: abbey
    pronouns: he
    personality: [kind, anxious]
    description: A big man who tries to take up less room.
    manner: Cannot lie, and so is always just leaving.
    routine:
      - {at: "5:00", in: church, doing: sweeping the same flagstone}
      - {at: "18:00", in: crypt, doing: lighting a candle}
    greeting:
      - Brother Pons. Is it certain that he will be buried in his own tomb? There are other nice places.
      - I was just going.
    unknown: [I only dig.]
    says:
      introduction: Brother Pons. I was just going.
      how: I am not sleeping. It is nothing. It is something.
      thanks: Oh, please don't.
      noted: Oh dear.
      will-not-ask: I would, but I should be asked if I had.
      again: I should not have said it once. {fact}
    actions:
      - verb: give
        with: chisel
        minutes: 45
        suggest: true
        sound: craft
        text: >-
          He tries the edge on his thumb, and goes out, and is back within the hour with dust in his eyebrows. AND
          RAIMON. It fitted the space exactly.
        then: {set: carved}
    topics:
      - about: [cross, chisel, thanks-owed, raimon, fourth-hand]
        words: [carve, cut, name]
        when: [{flag: thanks-named}, {not: {flag: carved}}]
        say: >-
          A name, and a true one, where everybody can see? Oh, I should like that. Give me a chisel. The joiner has his
          father's.
      - about: [muniments, quittance]
        words: [let me in, permission]
        say: >-
          I may not let you in. Friends of the house may petition. I may say that I sweep with my back to that door, and
          that a person could sneak.
      - about: [tomb, guiot, count, crypt]
        say: >-
          I have had that lid off once. I was told to say that it was for the damp. It was for the damp, I was told to
          say.
        tells: lid-moved
        then: {learn: [tomb, crypt]}
        more:
          - Six years ago, in the night. It was a very sudden damp.
          - It is downstairs, the ninth along. I cannot stop people going downstairs.
      - about: [road, guiraud]
        say: >-
          I was to have gone for him. I had the hat. Then there was the window instead. It will be written down in the
          muniment room.
        then: {learn: muniments}
      - words: [ill, troubling, wrong, matter, secret, worried]
        say: >-
          It is the tomb. There is nothing the matter with it. It is only that it will be opened on Wednesday, with
          everybody looking.
        then: {learn: tomb}
      - words: [candle, candles, wax]
        say: One a night, for six years. He brought it himself. I have kept it up since Sunday, out of the altar ends.
      - about: church
        words: [window, shells, sweeping, flagstone, mortar]
        say: >-
          I was a mason before I was called. I set that window. It is very beautiful, and I go round by the other aisle.
      - about: [ermessen, bones]
        say: She asked me once, at the door. I said that I was just going. I have never been so ashamed.
      - about: [azalais, odon, sicart]
        say: They each know a piece. If they were ever to talk to each other I could eat again.
      - about: [debts, custom, coffin]
        say: I have the earth ready, in a bucket. It is only a handful, for a crypt, but it has to be earth.
      - about: [raimon, hail]
        say: I cut the words on the market cross. The Count told me to leave room underneath. He did not say for what.
