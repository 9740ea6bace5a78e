people:
  ilunga:
    name: Désiré Ilunga
    stranger: man with scalded forearms
    role: the laundryman
    aliases: [laundryman, desire]
    pronouns: he
    merchant: true
    buys: cloth
    coins: 30
    personality: [kind, reserved]
    description: He reads your collar before your face.
    manner: Formal and gentle. Knows people only by their stains.
    routine: [{at: "0:00", in: laundry, doing: pressing a grey sleeve}]
    greeting:
      - Perpetua's child. She called my ferry the night I landed. Ask me about uniforms.
      - Still unmarked. Good.
    unknown: That has not come through the wash.
    regards: {player: {trust: 30, liking: 45}}
    says:
      again: As I said. {fact}
      by-the-way: I am {self}.
      thanks: Bring them back clean.
      how: Damp, thank you.
      farewell: Cold water for blood.
      praise: You are kind. You also have egg on you.
      insult: That will come out.
      self: I wash the tower. Four hundred uniforms a night.
      tenure: Fourteen years. I was a magistrate, where there is now a lake.
      home: Behind the third drum. It is warm.
      no-news: The director's cuffs are bitten. Something is wrong up there.
      will-not-ask: I cannot leave the drums.
      no-more: That is all that was in the pockets.
      accept: You are good. Carry it flat.
      sympathy: Thank you. It was a long time ago, and it has mostly come out.
      noted: I shall bear it in mind.
    topics:
      - words: [guards, security, dangerous, caught]
        say: The dock guard is kind and the sergeant is not unkind. It is the Auditor whom I would not meet.
      - words: [magistrate, lake, country]
        say: It was a small jurisdiction. One can still see the top of the courthouse in August.
      - words: [favour, debt to, rail, you owe her, owe my mother]
        say: >-
          I was on the wrong side of the ferry rail. She said, over the loudspeaker, that the gentleman at the
          stern would catch cold. I came in.
      - words: [change, changing, wear, put on, where change]
        say: >-
          Where there are no eyes. Your own kitchen, the mop cupboard, the fire stairs. One who sees you
          change is never fooled.
      - {words: [forearms, arms, scald, burns], say: The drums do not wait for one to be ready.}
      - words: [pay, cost, price, how much, owe you, do I owe]
        say: For Perpetua's child there is no ticket.
      - words: [stains, collar, wash, drums, iron, pressing]
        say: Everyone confesses to a shirt. You have slept badly and eaten standing.
      - about: perpetua
        say: >-
          On the night I landed she talked me in off the ferry rail, by loudspeaker. I owe her everything
          since. Ask me for overalls.
        more:
          - She was the first person here who spoke to me as though I were expected.
          - She was never gentle, you understand. She was accurate, and it felt the same.
      - about: greys
        words: [grey uniform]
        say: >-
          They are counted, so I cannot. One set has not come back from the basement lockers since its owner
          was put on leave.
      - about: [coat, ruzha]
        say: >-
          Silver is dry clean only. Ruzha Beng has one in the market, at thirty scrip. Do not ask whose it
          was.
        then: {learn: ruzha}
      - about: [gil, parcel]
        words: [guard's name]
        say: The dock guard. A gentle man, with gravy. His legs stop at the edge of the property.
      - {about: lull, say: I know it from the inside of its collars. Everyone there sweats at the same hour.}
      - about: [master, courtesy, sale]
        say: She rings me on Tuesdays. I know what it is, and still I stand up.
      - about: [vault, voicelock, alarm]
        say: >-
          The greys who guard it come back smelling of frost. For how it opens, ask Dace, or Marisol in the
          basement.
      - about: [forty-four, dummy]
        say: >-
          The engineer's shirts come back wet through, as from a hothouse. There is no such floor on the lift.
        tells: clue-warm-floor
      - about: dunmore
        say: >-
          Silver, always, and slept in. There is couch fluff in the pockets, and a ribbon mark where she keeps
          a key.
      - {about: marisol, say: "Nineteen years, one pair of overalls. I have replaced every part of them."}
      - {about: bekele, say: "Tea, on the left cuff, once an hour."}
      - {about: dace, say: "I leave a towel on the warm pipe, and do not notice who takes it."}
      - about: [discharge, roon]
        say: >-
          I owe for the drums. Mr Roon believes that it can all be ended with a sentence. I passed many, and
          doubt it.
      - about: heat-talk
        say: What is done in a uniform stays in the uniform. Take it off unseen, and it was somebody else.
      - {about: toy, say: Hand wash. It has been cried on by two people.}
      - about: [uniforms, plan-talk, overalls]
        words: [overalls, sent me]
        say: >-
          Take these. Green opens the dock and the floors up to thirty. Silver is for the bidders' floor, and
          Ruzha sells it. Grey gets you into the vault, and hangs in the tower basement. Change alone, and
          talk little.
        again: Green below, silver above, grey for the vault. Change alone.
        then: {give: overalls, learn: [ruzha, dock, basement]}
        more:
          - The doors read the thread. The people read nothing at all.
          - If you are spoken to, look tired. It is never questioned.
      - {about: sool, say: "The Auditor sends six shirts a week, and has never sweated in one."}
      - {about: halloran, say: Salt on both cuffs. That is a man who wipes his eyes at work.}
      - words: [leave the property, his legs, can't he leave, can't he walk, walk this far]
        say: >-
          His legs are leased from Lull, and Lull has drawn a line round them. One step past the ramp and he
          sits down.
        more: ["He has a small daughter. She comes as far as the line, on Sundays."]
      - words: [whose sleeve, sleeve]
        say: Sergeant Bekele's. She likes a crease that she could arrest someone with.
      - words: [business, busy, customers, trade]
        say: I have one customer, who is also my landlord and my creditor. It is very steady.
      - words: [jar, pockets, antacids]
        say: Antacids, chiefly, and letters of resignation. I return the antacids.
        more: [Never a key or a pass. The cloth is the pass.]
      - words: [where from, homeland, judge, come from]
        say: >-
          A river town, which is now the floor of a reservoir. I was its magistrate. I upheld the order
          myself.
        more:
          - It was perfectly drafted. I have not trusted good drafting since.
          - I miss the robe. It was a pig to iron, and somebody else did it.
      - words: [family, wife, married, children, sons]
        say: A wife and two sons, who took the earlier boat. I am told that it was a very calm night.
      - words: [jump, kill yourself, suicide, stern, talked you]
        say: >-
          I had been told about the earlier boat. I do not think that I had decided anything. I had only
          climbed over.
        more:
          - >-
            She did not plead. She said that I would catch cold. It had not occurred to me that I might have a
            cold in front of me.
      - words: [trouble, risk for you, find out, blame you, counted]
        say: I shall say that the drum ate them. It has form.
      - {words: [fit, size, too big], say: "They fit nobody. If they fitted, you would be noticed."}
      - words: [talks to me, spoken to, stopped, questioned, what do I say]
        say: >-
          Say that you were told to. Do not say by whom. In nine years I have not heard of anyone who asked.
      - words: [rank, colours, order of rank]
        say: Silver first, then grey, then green. They go round in that order and come out of the same water.
      - words: [wash my, my jacket, clean my]
        say: Leave it with me on a quieter night. I should like to know what colour it is.
      - words: [like it here, enjoy, happy]
        say: Things come to me guilty and leave innocent. In my former work it was the other way about.
      - words: [my plan, chances, will it work, good idea]
        say: As a magistrate I should give you seven years. As a laundryman I think that it may well work.
      - words: [pass, badge, id, keycard]
        say: There are none. The doors read the thread, so the uniform is all the papers that you need.
      - words: [cart, van, delivery, brings the laundry, basket]
        say: It goes by a chute and a drone, and is weighed at both ends. You would be sent back as a stain.
      - words: [lend, loan, spare scrip]
        say: >-
          I do not lend. I have seen what it does to friendships, and to legs. But I pay ten for a parcel
          carried.
      - words: [ring you, call you, your debt, you owe, in debt]
        say: On Tuesdays, about the drums. I know what she is, and still I stand up to answer.
      - words: [bring them back, return them, give them back, keep them]
        say: When you have done. If there is blood, do not rub it.
      - words: [cleaners do, act like, behave, pretend, blend in]
        say: They go along the wall, and look at what is on the floor. You will find that it comes naturally.
      - words: [afraid, scared, worried]
        say: I was, once, for a whole crossing. I seem to have used it up.
      - {words: [weapon, gun, knife], say: I have an iron. I would ask you not to.}
      - words: [battery, batteries]
        say: The child on the rail has them. I do not enquire into the chain of title.
      - words: [come with, join me]
        say: Four hundred uniforms by six. If they were late, somebody might look at who was in them.
      - words: [sleep, where live, tired]
        say: Behind the third drum, in the rinse. It is twenty minutes, and very like a sea.
      - words: [advice, tips, suggest]
        say: >-
          Be dull. In thirty years on the bench I never convicted a dull man. I could not keep my mind on him.
      - {words: [I'm tobi, my name is], say: "I know. Collar fifteen, and you chew the left cuff."}
      - words: [in the parcel, what's in it]
        say: One shirt, white, extra starch. He likes to feel that something is holding him up.
      - words: [why helping, why help me, why are you doing]
        say: Because your mother once told me that I would catch cold, and I have not caught one since.
      - words: [been in the tower, been inside, ever been]
        say: Only as a smell of soap. I am on every floor.
      - {words: [trust you], say: I have kept four hundred people's pockets to myself for fourteen years.}
      - {about: kasprzak, say: Her aprons come in a sealed bag. She is a good doctor. It is all her own work.}
      - about: [duro, ferries, last-stop]
        say: >-
          The number six, east of the market. The old deckhand had a boathook behind his back the whole time.
          I have always thought it tactful.
      - {about: oduya, say: "I have had one shirt of his, express. There was a continent on it."}
      - {words: [hard work, difficult, tiring, long hours], say: "It is heavy, but nobody appeals."}
      - words: [notice, one missing, be missed]
        say: Green is never missed. Neither, I am afraid, are the people in it.
      - words: [grey get, grey for, grey do, grey open]
        say: Every lift, the security room and the vault. But greys know one another, so do not stop to chat.
