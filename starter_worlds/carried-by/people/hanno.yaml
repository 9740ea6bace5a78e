people:
  hanno:
    name: Hanno Sefer
    stranger: clerk with clay to his elbows
    role: the registrar of causes
    aliases: [registrar, clerk]
    pronouns: he
    voice: old
    personality: [dutiful, conventional]
    description: He has not looked a person in the face for thirty years, and is not being rude.
    manner: Addresses the weapon and never its carrier.
    actions:
      - {verb: show, with: mattock, suggest: true, when: {not: {flag: entered}}}
      - verb: give
        with: mattock
        text: He bows to it, enters it, and has it handed back to its conveyance.
        then: [{set: entered}, {give: mattock}]
    routine: {at: "5:00", in: registry, doing: smoothing a tablet}
    greeting:
      - "Good morning, mattock. You may have yourself put down there."
      - The mattock again. It is looking well.
    unknown: That is not before the court.
    says:
      introduction: The mattock is addressed by Hanno Sefer.
      how: The registry is in good order.
      thanks: Counsel is most courteous.
      noted: So it is entered.
      again: It is already entered. {fact}
      farewell: The mattock may be taken away.
      will-not-ask: There is no such procedure.
      self: The registrar enters causes. He has no other qualities.
      sorry: The mattock has nothing to apologise for. It cannot help who carries it.
    topics:
      - words: [carrier hurt, carrier injured, why the left]
        say: It is not for the registry to notice. The smith and the bonesetter are less particular.
      - words: [never lost, never loses, always wins, so good]
        say: It has always had the better argument, by about four inches.
      - words: [bout take, bout last, how long does]
        say: The record is two days, between a pair of shields. They have not been admitted since.
      - words: [carries last word, holds last word, wields last word]
        say: I should have to look at the thumb. Marduna, it may be. It has lately been the left thumb.
        tells: clue-left
      - words: [where go, where now, what next, what now]
        say: The mattock may care to be exercised in the yard, west of the gate. The gong is at the bottom of the ramp.
      - words: [how many fights, how many causes, how many bouts]
        say: >-
          Four. The Doorpost, then Question and Answer, then Hail, and then, if the mattock has been noticed, Last
          Word.
      - words: [grandmother help, help me fight, two of us, an ally, a second]
        say: One cause, one counsel. Question and Answer count as one, being no use apart.
      - words: [rules of a bout, the rules, what is allowed, cheating, fair]
        say: >-
          The gong is struck. Counsel confer until one of them is on the ground. Anything on the floor may be used,
          including the hole.
      - words: [different weapon, another weapon, change weapon, borrow a weapon]
        say: >-
          Then that would be a different suit, beginning again, and the mattock would have come a long way for
          nothing.
      - words: [choose the name, pick the name, what name, who names]
        say: The name is not chosen. After the third cause the crier opens his mouth, and it is found to be there.
      - words: [speak for sarn, speak myself, plead myself, let me speak, tell my story]
        say: I heard a sort of noise just then. Should the mattock have anything to add, it may do so on the floor.
      - about: marduna
        words: [who carries, its carrier, her name, carried by whom]
        say: >-
          There is a thumb. It has been the same thumb for fourteen years, and lately it has been the left. I believe
          that it waits in the sluice room.
        tells: clue-left
      - about: [retainer, mattock, law, water]
        words: get it back
        when: [{flag: summoned}, {not: {flag: redeemed}}]
        say: >-
          I appear to be addressing nobody. Were anybody there, I should say that the older water prevails. One cup of
          Sarn's stream, unmetered, sworn to by an elder and poured in counsel's bowl. The elder may have a cup.
        then: [{set: outbid-known}, {learn: armoury}]
        more:
          - >-
            Unmetered means taken before the Gardens' wheel. I could not say where that is. I believe that it is
            underneath us.
          - The elder of Sarn is at the gate. She has been in twice to complain.
      - about: [law, mattock]
        say: >-
          A name comes of felling people. Once the mattock has won three causes I shall enter it, and it may answer Last
          Word. It has only to strike the gong.
        more:
          - The Doorpost, then Question and Answer, then Hail.
          - There is no fee. The court is maintained by the sale of cups.
      - about: crowd
        say: Should all five tiers pour for the loser, the verdict is void. I mention it for completeness.
      - about: [last-word]
        say: Last Word has asked for three adjournments this year, and has lately taken to pleading from the left.
        tells: clue-left
        more:
          - >-
            From the left, yes. It used to plead from the right. One would think that something were wrong with the
            conveyance, if one thought about conveyances.
          - An adjournment is a day's rest. The bronze has never needed one before.
      - {about: sarn, say: The dam is lawful until it loses.}
      - about: [doorpost, gudo]
        words: [doorpost]
        say: A junior counsel, of cedar. It has one argument, and takes some time to raise it.
      - {words: [lose, losing, lost], say: The first three causes may be heard again. Last Word is heard once.}
      - about: retainer
        say: A named weapon may be retained by any party, for a bowl of water. The mattock need not concern itself yet.
      - about: [gardens, iltani]
        say: The Gardens have been party to thirty-one suits, and have always been found to be right.
      - about: [gong, floor]
        words: [when, next, list]
        say: The court sits whenever the gong is struck. West, through the yard, and down the ramp.
      - about: [question, answer, hail, sefa, lilu, kesh]
        say: Question and Answer appear together, second. Hail is third, and argues from a distance.
      - about: registry
        words: [margin, tablets, carried by, people, look at me, my name]
        say: >-
          People lie. It was found that bronze does not. The margin is for the thumb, and I have never needed to read
          it.
      - about: purse
        words: [settle, appeal, withdraw]
        say: A suit may be withdrawn for money. There is no appeal, except from the tiers.
      - about: hurts
        words: [kill, killing, death, die]
        say: Damage to carriers is not before the court. It is thought showy.
      - {about: water, say: "Water is the matter of all suits, and cannot be served in the registry."}
      - {about: [obeth, yeva, dunya, tiko, nanaya, ubar], say: I do not think that I know that weapon.}
      - words: [bring case, bring suit, sue, register, enter, sign up, complaint]
        say: If the mattock would have itself shown to me, I shall enter it.
      - words: [talking to, talk to me, why address]
        say: I am addressing the party. I am aware that there is something underneath it.
      - words: [stupid, unfair, mad, absurd, justice]
        say: It has been objected to. The objection was heard in the usual way, and lost.
      - words: [who judge, the judge, who decides, jury]
        say: There has been no need of one since the second year. It is generally clear.
      - words: [beaten the gardens, ever won, ever beaten, anyone won, ever lost]
        say: Not in sixty years. A flail from Tell Ada was thought to be making an impression, until it was dropped.
      - words: [hurry, three days, no time, urgent, quickly, today]
        say: The court can hear all four before dark. It is the carriers who cause delay, by needing to be sewn.
      - words: [writing, smoothing, this tablet]
        say: The mattock's own. I have left it a good deal of room, out of politeness.
      - words: [how long have you, worked here, your past, thirty years]
        say: Thirty years. I entered the Doorpost when it was still attached to a house.
      - {words: [your family, have family, you married, your wife, have children], say: I have a very good stylus.}
      - words: [that door, through there, behind you, north]
        say: The Hall of Counsel, where the named repose. The mattock may look in, if it is quiet.
      - words: [clay, wet clay, guard]
        say: From the Gardens, by the basket, under guard. A clerk was once found sucking a verdict.
      - {words: [bribe you, pay you, a gift], say: "The mattock is young, and I did not hear that."}
      - {words: [your name, who are you], say: It is in a margin somewhere.}
      - {words: [where from, were you born], say: "I was found in the registry, and nobody brought a suit."}
      - words: [mattock breaks, it breaks, gets broken]
        say: Then it has rested its case. The smith is east of the market, and has brought several round.
      - {words: [time limit, deadline, court close], say: The court has no limit. I understand that the well has.}
