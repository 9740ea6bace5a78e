people:
  idris:
    name: Idris Prothero
    stranger: big man in the cell
    aliases: [prisoner]
    role: secretary of the Stokers' Society
    faction: society
    pronouns: he
    in: lock-up
    personality: [dutiful, reserved]
    description: No eyebrows, like all stokers. There is ink on his second finger, and he keeps it folded in.
    manner: A chapel orator, Welsh, brought down to single sentences.
    wants: [to keep the men's respect]
    greeting:
      - >-
        Prothero. I did not kill him, and I will not say where I was. There, you have had it quicker than the
        sergeant.
      - You again. Is it raining out?
    unknown:
      - You do not hear much in here.
      - I have no statement on that.
      - Ask me something that a stoker would know.
    says:
      self: I put coal in a hole. And I speak for ninety men who do the same.
      tenure: From Dowlais, in the bad year. I walked.
      thanks: For what, man?
      how: It is the first time I have been cool since I was twelve.
      farewell: Shut the door. No, they will do that.
      noted: Well, well.
      intimidate-won: I have been shouted at by furnaces. But I will say this much.
      no-advice: Go to Tenter Court, and leave me be.
      comfort: It is good of you. It is a new thing, to be on this end of it.
    topics:
      - words: [ink, finger, read, write, letters, lessons, newspaper]
        say: I do not see that my hands are evidence.
        when: {not: {flag: idris-consents}}
      - words: [ink, finger, read, write, letters, lessons, newspaper]
        say: I can do as far as R. She says that I press too hard.
      - {words: [threat, august], say: I meant his conscience. I am chapel. We say it to everybody.}
      - words: [hang, protecting, woman, trust me]
        say: >-
          There are things that a man can be and still be followed, and a murderer is nearly one of them.
          Bring me proof of where I was, and I will not deny it.
      - {words: [raining, outside, weather], say: I only ask. There is no window.}
      - about: [minute, earlier]
        words: [where were you, where he was, where she was]
        shown: copybook
        lie: Walking. No, I do not recall where.
        say: >-
          Six years I have been their secretary, and got the minutes by heart so they should think I was
          reading. I would sooner hang. I thought I would. Go on, then. Tell the sergeant that I will swear to
          it.
        tells: [dated-copy, widow-teaches]
        emotion: sad
        then: {set: idris-consents}
      - about: loame
        say: >-
          I said he would be sorry, and he was. He came to tell me so. He said the new gas did worse than put
          men out of work, and to ask in Tenter Court.
        then: {learn: [tenter-court, water-gas]}
      - {about: constance, say: "I hardly know the lady. Is she eating?", emotion: wary}
      - about: [water-gas, infants, tenter-court]
        say: Forty men's bread, I thought, and that was all I thought. He had been counting something else.
      - about: [society, harbottle, haigh]
        words: [men, eight hours]
        say: Tell them that the subscription is still due.
      - {about: [tench, company, sugden], say: Tench is only the whistle. It is Sugden that has the steam.}
      - {about: ansty, say: "He came to see me, and could not look at me. I thought it was delicacy."}
      - about: [bulmer, lock-up, inquest, ferrar]
        say: >-
          The sergeant gives me half his toast. He is quite sure that I shall hang, and it makes him gentle.
      - {about: [winnie, cobbold], say: That child notices boots.}
      - {about: [sugar, canal-door, lever], say: I never was in that room. Stokers are not.}
      - words: [who did it, suspect, murderer, did you kill, guilty, want him dead]
        say: Not I. Ask who had most to lose by his arithmetic. It was not us, we had lost it already.
      - words: [believe you, help you, on your side, get you out]
        say: >-
          Then you are the second, and the first is a sergeant's wife. Do not go turning things over on my
          account.
      - words: [treating, treat you, fed, need anything]
        say: Toast twice a day, and a blanket. I have lodged worse and paid for it.
      - words: [lawyer, solicitor, barrister, defence]
        say: The men are collecting. I have told them that it is not a proper use of the box.
      - words: [family, married, your wife, your mother, wales, dowlais]
        say: A mother in Dowlais. She writes every month. I keep them all, very clean.
      - words: [ashamed, secret, hiding, why not say, why silent, why won't you say, why refuse]
        say: Ninety men think that I am a certain kind of man. I would like one of us to go on thinking so.
      - {words: [eyebrows], say: They go the first week. It saves looking surprised.}
      - words: [shovel, your cap]
        say: On its nail since Sunday. Ask Haigh. I would not put a good shovel to such a use.
      - words: [afraid, scared, frightened]
        say: About four in the morning. Then the works hooter goes, and I think, I am late, and it passes.
      - words: [last see, saw him last]
        say: A fortnight back, at the gate. He raised his hat. I have been sorry that I did not.
    actions:
      - {verb: show, with: copybook, suggest: true, when: {not: {flag: idris-consents}}}
      - {verb: accuse, text: He has been accused already. He waits politely to see whether there is more.}
