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
    topics:
      - words: [guards, security, dangerous, caught]
        say: The dock guard is kind and the sergeant is not unkind. It is the Auditor whom I would not meet.
      - words: [magistrate, lake, country]
        say: It was a small jurisdiction. One can still see the top of the courthouse in August.
      - words: [owe, favour, debt to, rail]
        say: >-
          I was on the wrong side of the ferry rail. She said, over the loudspeaker, that the gentleman at the
          stern would catch cold. I came in.
      - words: [change, changing, wear, put on, where change]
        say: >-
          Where there are no eyes. Your own kitchen, the mop cupboard, the fire stairs. One who sees you
          change is never fooled.
      - {words: [forearms, arms, scald, burns], say: The drums do not wait for one to be ready.}
      - {words: [pay, cost, price, how much], say: For Perpetua's child there is no ticket.}
      - words: [stains, collar, wash, drums, iron, pressing]
        say: Everyone confesses to a shirt. You have slept badly and eaten standing.
      - about: perpetua
        say: >-
          On the night I landed she talked me in off the ferry rail, by loudspeaker. I owe her everything
          since. Ask me for overalls.
      - about: greys
        say: >-
          They are counted, so I cannot. One set has not come back from the basement lockers since its owner
          was put on leave.
      - about: [coat, ruzha]
        say: >-
          Silver is dry clean only. Ruzha Beng has one in the market, at thirty scrip. Do not ask whose it
          was.
        then: {learn: ruzha}
      - about: [gil, parcel]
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
