people:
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
      convinced: I have been told things before. I shall consider whether I believe this one.
    topics:
      - words: [if i forgive, forgive the ransom, break the tally, cancel the ransom]
        when: {not: {flag: ransom-forgiven}}
        say: I do not sell him for four hundred marks. If you break it, you break it for nothing. Then we might speak.
      - words: [take me, me instead, my life, myself]
        say: >-
          You would give me your glove, then, and come to Lasseran for seven years. I would take it. It would not be
          what I came for.
      - words:
          [azalais knelt, azalais kneel, daughter kneel, daughter knelt, girl kneel, who should kneel,
           who must kneel]
        when: {flag: true-price}
        say: She would do. But she must not be sent. I shall know if she has been sent.
      - about: [tomb, crypt]
        words: [know where, found him, own tomb, count's tomb, he lies, found your son]
        when: [{believes: in-his-tomb}, {not: {flag: boy-returned}}]
        say: >-
          In his own. He gave him his own. No, do not tell me any more, I have been told things before. Bring him to
          me, and let me feel the weight.
        more: ["The monks will not stop you. I would go myself, but I cannot take my hand away."]
        emotion: sad
      - words: [whose life, what happened, who was, how old, why hanged]
        say: >-
          Guiot. He was eleven. My husband gave him as surety for a truce, and broke it, and said that he had the hammer
          to make more. They hanged him from the gate.
        then: {learn: [guiot, tower]}
      - about: [debts, guiot]
        when: {flag: blood-paid}
        say: I have taken my hand away. Do not ask me for more than that.
      - about: [debts, guiot, count, amends]
        words: [want, lift your hand, what would it take, true price, really want, truly want]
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
        words: [want, lift your hand, what would it take, take your hand, settle, owe you, he owe]
        say: >-
          A life. The Marshal tied the knot, so give me his sword, or else your own glove. Or challenge Sicart in the
          lists and let God say. I have nothing else to tell anyone who holds a tally over my house.
        then: {learn: [guiot, sicart, lists, ransom-tally]}
        more:
          - >-
            Your lord lent the ransom for my husband. The stick is in his treasury. While it is whole I am your
            debtor, and I will ask you for nothing.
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
        words: [buried, body, grave, where buried, where grave, where body, guiot buried, son buried]
        say: I have asked at every assize where he was put. Do not speak of it unless you know.
      - {about: [raimon, fourth-hand], say: He has offered to pay me. He asked how much.}
      - {about: [peyrona, guiraud, brunissen], words: [the others, other two], say: They go home at night.}
      - about: [coffin, custom]
        words: [mercy, forgive]
        say: Let him lie in the ditch. Then there will be two of them that nobody can visit.
      - {about: marshals-sword, say: If you bring it I shall use it. I do not say that I shall be better for it.}
      - words: [money, pay, marks, gold, compensation]
        say: What do they fetch, at eleven? You are the one who does sums.
      - words: [how long, standing, sit, rest, eat]
        say: Since he was lifted. I have stood longer. I stood from dawn until three, once, in that road.
      - words: [revenge, hate, justice, won't help, change nothing, solve nothing]
        say: I know that it will not bring him back. People tell me so as though I might have overlooked it.
      - words: [son like, guiot like, remember about, describe]
        say: >-
          He bit his nails. He wanted a hawk, and was afraid of them. He would be seventeen, and I do not know how
          tall.
      - {words: [guiot have wanted, he have wanted, son have wanted], say: To come home. Do not use him to argue with.}
      - words: [why hostage, why give, let him go, surety]
        say: They asked for a son, and the elder had a cough. I packed for him. I put in things for the winter.
      - words: [other children, other sons, another son, more children, your family]
        say: Sicart. He is in the lists, hitting something.
      - words: [break the truce, broke the truce, why truce]
        say: There was a mill that he wanted, and the morning was fine.
      - words: [blame your husband, blame, fault, forgive your husband]
        say: I did. I sat by him for two years while he died, and did not pass him anything. He is paid.
      - words: [how far, where lasseran, your home, get here, journey, rode]
        say: Two nights, over the ridge. I have had the horses kept shod for six years.
      - words: [staying, you sleep, your tent]
        say: In the meadow, past the lists. I go at eleven, and leave my sleeve.
      - words: [some water, bring you, a chair, fetch you, get you anything, are you tired]
        say: Nothing from this house. But it was civil.
      - words: [attack, siege, take the castle, your riders, your men]
        say: I have not told them to. I have not told them not to. They knew him too.
      - words: [gave the order, who ordered, whose order, who hanged, who killed]
        say: >-
          The one in the box gave the order, and the Marshal carried it out. Both were within their rights. I have had
          it explained.
      - words: [see it happen, were you there, you watch, saw it]
        say: >-
          From the road. I thought that if he could see me he would not be frightened. I do not know if it was that or
          worse.
      - {words: [when was this, how long ago, what year], say: "Six years ago, on the ninth of July, at three."}
      - words: [count sorry, he was sorry, regretted, he grieved, remorse]
        say: Then he might have said so. I was at every assize. He looked at his hands.
      - words: [why now, why wait, why today]
        say: While he lived he was my lord, and I owed him money. Now he is only a man who wants something.
      - words: [find him, find your son, bring him home, look for him]
        say: Others have said so. Do not say it again until you have mud on you.
      - words: [spare odon, spare the marshal, only obeying, following orders, not his fault]
        say: I know. It is what I can reach.
      - words: [why your hand, hand on the coffin, palm]
        say: Because he hanged my son, and it is the only thing that I have ever been able to stop him doing.
      - {words: [heartless, cruel, monster, innocent, child suffer], say: Yes. She is thirteen. He was eleven.}
      - words: [no other way, another way, anything else, alternative]
        when: {not: {flag: ransom-forgiven}}
        say: There may be. I do not discuss it with a creditor, and you are one while that tally is whole.
      - {words: [husband alive, husband dead, where husband], say: He died in his bed. I was there to see that he did.}
      - words: [candle, candles, candle crypt]
        say: A candle. Every night? For whom? No. Do not guess at me. Go and find out.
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
      - {verb: give, with: corn-tally, refuse: She did not come for sheep.}
