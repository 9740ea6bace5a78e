people:
  winnie:
    name: Winnie Oddy
    stranger: girl with a supper can
    aliases: [girl, child, little girl, lass]
    role: an errand girl from Tenter Court
    pronouns: she
    voice: child
    health: 3
    personality: [outgoing, curious]
    description: Nine, with a white ribbon sewn to her sleeve. She has been told not to bother the police.
    manner: Literal. Answers exactly what is asked, and nobody has asked.
    routine:
      - {at: "7:00", in: parade, doing: waiting for an errand}
      - {at: "16:00", in: works-gate, doing: kicking the gatepost}
      - {at: "21:00", in: tenter-court, doing: sitting on a step}
    greeting:
      - I'm Winnie Oddy. I took Mr Loame his suppers. I don't know who to take it to now.
      - I'm still here.
    unknown: [Nobody's told me that., I don't know that. I could find out for a halfpenny.]
    wants: [somebody to take the supper to]
    says:
      self: I do errands. A halfpenny, or a penny if it's wet.
      tenure: I've always been here. I'm nine.
      thanks: That's a halfpenny.
      how: I've a chilblain.
      farewell: Goodbye, sir or madam.
      noted: Oh.
      sympathy: It's all right. We've got another one.
      no-advice: You could ask me who wasn't where. Nobody has.
      comfort: I'm not frightened. I'm only standing here.
      home: Number four, Tenter Court. We've got gas.
    topics:
      - about: [baby, number-four]
        words: [mam, mother, help, happening]
        say: The door's stuck with paper! Break the window! You're big!
        when: [{flag: shown-how}, {not: {flag: carried-out}}]
        emotion: afraid
      - about: [baby, number-four]
        words: [mam, mother]
        say: She's yelling. Mam says it's the best noise she ever heard, and will somebody stop it.
        when: {flag: carried-out}
      - words: [fault, your fault, wasn't your fault, blame, ate]
        say: Truly? It was mutton. I've felt it there ever since.
      - words: [supper, can, errand]
        say: >-
          It's Mr Loame's. I fetch it from Mrs Loame and take it to him at nine. On Monday he didn't answer.
      - words: [bolted, knock, dripping, hear, voices]
        say: It's never bolted. There wasn't any talking. Only drip, drip, and a smell like toffee.
      - words: [albert, ribbon, brother, sleeve]
        say: >-
          It's for our Albert. He was two. It was the night the pump froze, and Mam had stopped up all the
          cracks so he'd be warm, and he didn't wake up.
      - {words: [clogs, boots, step], say: "Size twelve, with a burn on the toe. Every Monday."}
      - about: [loame, minute, earlier]
        words: [where were you, got there, what happened]
        say: >-
          I took it at nine and knocked and knocked. It was bolted, and he always says Enter, Miss Oddy. I
          could hear it dripping. I ate the supper. Is that why?
        tells: no-answer
        then: {learn: earlier}
        more: [It was nine because the clock did it., I didn't see anybody. I only heard the drip.]
      - about: [idris, constance]
        say: >-
          His clogs were on Mrs Loame's back step when I fetched the can, and still there when I took it home.
          She won't have clogs in.
        tells: boots-on-mat
      - about: cobbold
        say: He wasn't in his box. He's never in his box Mondays. He's in the Lime Sieve.
        tells: gate-unwatched
        words: [lodge, box, gatekeeper]
      - about: infants
        say: Our Albert was the seventh. He wasn't poorly. He looked ever so well, after.
        tells: pink-children
      - {about: ansty, say: He gives you barley sugar. He cried at our Albert more than Dad did.}
      - about: [tench, sugden, company]
        say: Mr Tench went to the station with a box. He didn't want it carrying.
      - about: [pask, towpath, canal-door]
        say: Mr Pask's blind, but it's a secret. You get to the towpath through our Court.
      - about: [garrity, tenter-court]
        words: [home, live]
        say: We're number four. Mrs Garrity does the babies, both ways.
      - {about: water-gas, say: "We got it free. It doesn't smell, so it's clean."}
      - {about: [sugar, sugar-paper], say: I've seen them at Pybus's. I'd like to lick one.}
      - {about: [bulmer, ferrar, inquest], say: "The sergeant said, Run along. So I did."}
      - about: [harbottle, leverett, imrie, haigh, pybus]
        say: I've done errands for them. They all say, Don't dawdle.
      - words: [who did it, suspect, murderer, enemies]
        say: Somebody he let in. He didn't let just anybody in. You had to be Entered.
      - words: [seem, worried, last see, nice, kind]
        say: He was sad on Sunday. He gave me a penny and it wasn't wet.
      - {words: [how old, your age], say: Nine and a quarter. Albert would be three.}
      - words: [parents, father, dad, your mother, your mam, sisters, sister, family]
        say: >-
          Dad was one of the forty, so he's gone to look for work in Hull. There's Mam and me and the baby.
          There was Albert.
      - {words: [school, lessons], say: It's twopence a week. I went for a bit. I can do capes and bays.}
      - {words: [hungry, cold, shoes], say: Not since the mutton. I don't think I will be again.}
      - words: [wasn't where, who wasn't]
        say: >-
          Mr Cobbold wasn't in his box. And Mr Prothero wasn't where he won't say. Ask me about them one at a
          time.
      - words: [tell anyone, told anyone, tell police, why not tell]
        say: >-
          I tried to tell the sergeant. He asked where I was at twenty to ten, and I was in bed, so that was
          all.
      - words: [keyhole, light under, peep, look inside]
        say: There was light under the door. It was steady. Nobody's feet went across it.
      - words: [know nine, sure nine, what time]
        say: The town clock did it while I was knocking. I counted, in case he was waiting for it to finish.
      - words: [run errand, show way, take me, help me]
        say: I would, but I have to be here at nine. In case it's a mistake.
      - words: [parcel, stranger, see anyone, see anybody]
        say: Not by the gate. I'd have asked to carry it.
    actions: {verb: accuse, text: She is nine. She holds out her wrists.}
