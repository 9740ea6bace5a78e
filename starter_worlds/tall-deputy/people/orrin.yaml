people:
  orrin:
    name: Orrin Tubb
    stranger: boy with two new pistols
    role: a mule boy, who means to be famous
    aliases: [boy, kid]
    pronouns: he
    is: outlaw
    health: 6
    fights: {role: shooter, courage: timid}
    defeat:
      means: spared
      in: infirmary
      text: He is sick beside you, and then runs for the nurse.
      then: {set: faced}
    personality: [outgoing, anxious]
    description: >-
      Sixteen. The price tag is still on one holster. He heard of you from a teamster, and has not slept
      since.
    manner: Has rehearsed, and loses his place.
    routine: {at: "5:00", in: salt, doing: standing in the way with the sun in his own eyes}
    greeting:
      - >-
        I'm waiting on Deputy Petrasek. I aim to be the man that shot him. You can't prove you're him, and
        nobody crosses till he comes.
      - I'm still waiting on him.
    unknown: [I only know about mules., That's not in the book I read., "I don't know. Ought I to?"]
    says:
      self: I'm the Candor Kid. Or the Borax Kid. I haven't settled.
      wants: I want to be the man that shot Deputy Petrasek. If you're him, prove it. Show me a paper.
      tenure: I've been a gunman since Monday.
      thanks: Yes sir. I mean, it's nothing to me.
      how: Fine. Is it always this bright?
      farewell: This isn't over. Is it?
      noted: I didn't rehearse for that.
      no-advice: If you've got a paper that says who you are, I guess I'd have to look.
    topics:
      - about: [voight, station-yard, obituary]
        words: [cart, dead]
        say: >-
          They said you died! I felt awful, I'd wanted to do it. Listen, that cart never stopped at Eight. It
          went on east with all the jars in. I saw the sun on them.
        when: {flag: reported}
        tells: clue-jars
      - words:
          [i am petrasek, deputy petrasek, prove, proof, i'm him, it's me, let pass, let through, move,
           step aside]
        say: Anybody could say that. Have you got it on paper? A warrant, or something?
        when: {not: {flag: watered}}
      - words: [go home, fight, draw, mother, shoot me, duel]
        say: I can't go home. I told everybody. Ma's kept my supper twice.
      - about: water-bag
        words: [thirsty, buy water, share water, some water, give water, drink]
        say: It's the only one in Candor. It's for after, when I ride off.
      - words: [mule, sold]
        say: Her name was Pearl. Mr Dace gave me eleven dollars, and then I gave it back for these.
      - about: pistol
        words: [pistols, guns, holster, tag, loaded, put down, drop guns, lower]
        say: They're loaded. One is. I've been saving the other.
      - words: [why, famous, how old, age, teamster, why fight, why shoot, why kill, against me]
        say: I'm sixteen. If you're not something by then, in Candor, they put you down the pit.
      - about: [warrant, ticket]
        say: >-
          That's you? But I sold my mule. I can't be the man that shot you, it'd be like shooting the
          postmistress.
        then: {set: faced}
      - about: [story, deputy]
        say: Something went by at sunup, and I drew on it, and it said they say I missed.
      - about: voight
        say: Little man with a cart? I helped him push. He said that I'd have liked his wife.
      - about: [eight-yard, station-yard, salt]
        words: [poles, lines, stations]
        say: Eight's southeast, and Nine's dead east. Seven fell down. I wouldn't go unless I was sure.
      - {about: inez, words: wife, say: He said she'd have boxed my ears. He said it like it was a treat.}
      - {about: [dace, aho, company-street], say: Don't tell them I'm here. Mrs Aho would come and get me.}
      - {about: [judge, wire], say: I only know what comes over at the store. I believe about all of it.}
      - words: [look like, tall, expect]
        say: Seven feet, with a white hat. No offence, but you're blocking my view of where he'll be.
      - words: [ever shot, ever killed, shot anyone, can you shoot, practice, practise]
        say: A can. It was close to, but it was moving. I'd kicked it.
      - words: [dog tax, tax collector, dogcatcher, collector]
        say: He never. He's killed nine men. If you're him and that's your line, I'd want to see it on paper.
      - words: [my deputy, join me, come with, work for me, partner]
        say: Is there a badge? No. No, I've got to stay here, I've told everybody.
      - words: [father, pa, family, parents]
        say: Down the pit since he was sixteen. He's thirty-six. He sits up to sleep.
      - words: [sun, eyes, squint, other side]
        say: I know it. The book says to have it behind you, but then I'd be facing the wrong way for him.
      - {words: [scared, afraid, nervous, shaking], say: That's the heat. It takes some people in the knees.}
      - words: [book, rehearse, dime novel]
        say: >-
          Deadeye Dan, or, The Terror of the Pecos. The last pages are gone, but I expect that he's all right.
      - words: [pit, mine, borax]
        say: It's white and it's hot and you come up coughing. I'd sooner be shot by somebody.
    actions: {verb: show, with: warrant, suggest: true, when: {not: {flag: faced}}}
