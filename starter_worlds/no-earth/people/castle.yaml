people:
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
      self: I am the Remembrancer. I have the Custom by heart, and it has had the rest of me.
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
      - words: [fail, too late, what happens, run out, how long, deadline]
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
      self: We are the heir. It is mostly sitting.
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
      - words: [rule, countess, ready, want to be]
        say: We think that we shall be quite good. We mean to ask for things back.
      - words: [ditch, "true", what happens]
        say: Brunissen says that it is only a hole with a different name. But she did not look at us.
      - {words: [miss, love, remember], say: "He did the voices, when he read. Even the charters."}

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
      self: Marshal of Orrac, thirty-one years.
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
      - words: [died, death, sunday, stairs]
        say: I was two steps behind him. He said, Take the dish. I took the dish.
      - {words: [run, flee, escape, hide], say: Then she would have to ask for somebody else.}
      - words: [help me, come with, advice]
        say: See the cook, then the three. Leave Lasseran till last. She has waited longest and is best at it.
