people:
  mott:
    name: Sheriff Mott
    role: the sheriff
    aliases: [sheriff, adaline]
    pronouns: she
    voice: old
    personality: [dutiful, calm]
    description: >-
      It went over the wire last fall that she was on her last legs. She has not been able to stand since.
    manner: Short sentences, each one checked for whether it could do harm if it came true.
    routine: {at: "5:00", in: front-street, doing: sitting in a wheeled chair with a shotgun across it}
    greeting: [There you are. The short one. Good., "Still you?"]
    unknown:
      - I don't know it, so I won't say it.
      - I could guess, but you know what that leads to.
      - Nobody's told me, and I've been careful not to ask.
    wants: [Voight brought in breathing]
    says:
      self: Sheriff nineteen years. I do it sitting down now.
      tenure: I came out in sixty-two, when a lie just lay there.
      thanks: Don't spread it around.
      how: No worse. Don't repeat that, either.
      farewell: Come back the same size.
      accept: Good. Raise your hand. That'll do.
      no-advice: Ask first, shoot badly, and get everything in writing.
      noted: I'll keep that to myself. So should you.
      will-not-ask: No. The county's given you a mule and a pistol, and it's feeling the strain.
      home: Over the jail. I've not seen the upstairs since October.
      hope: Don't say it too loud. But I'd like that.
      comfort: That's kindly meant. So was the other thing.
      undertaking: I'll not hold you to it. I'll just sit here expecting it.
      sympathy: I've had worse said of me. It just didn't stick.
    topics:
      - about: [affidavit, obituary]
        words: [sign, swear, alive, dead]
        say: >-
          That dog never bit a dead man, nor anyone but you. Give it here. Now show that to Birdie. The mule
          won't carry a corpse, but the wire might.
        when: [{flag: petitioned}, {flag: bitten}]
        then: {set: sworn-mott}
      - about: [affidavit, obituary]
        words: [sign, swear, alive, dead, proof]
        say: >-
          I can about make you out, Lou, but I want to, and that's no evidence. Senator only ever bit one
          person. Get him out from under there with some of Mrs Ott's bacon, at the hotel.
        when: [{flag: reported}, {not: {flag: bitten}}]
        then: {set: mott-asked, learn: hotel}
      - words: [shotgun, borrow, weapon, better gun, posse]
        say: >-
          The shotgun stays. It's all that keeps this chair from rolling. There's a carbine for sale in
          Candor, if you must.
      - words: [three lies, other lies, other two, which lies]
        say: >-
          Tall, in Caliche. Never misses, in Dos Hermanas. Can't bleed, in Candor. Show each town different,
          in public.
      - words: [prove, short, height, convince, see different]
        say: >-
          Szabo will measure you, at the coffin shop. Take his ticket to the Gazette. This town believes
          print.
      - words: [pay, paid, reward, mileage, wages, money, advance, expenses, bounty]
        say: You were the only county employee who could stand up. It's a bit a mile, and they'll dispute it.
      - words: [dangerous, armed, is he dangerous, violent, has he a gun]
        say: He never owned a gun. He's got ten fingers and a battery. Bring him back breathing.
      - words: [who wired, who sent, cure, walk again, october]
        say: My brother, to our aunt. I've had it denied twice, but people like a sad story.
      - about: [story, deputy]
        words:
          [big fellow, take him down, wearing my name, impostor, tall man, tall fellow, tall one, other me,
           double, down a peg, weaken, beat him]
        say: >-
          Three lies, a town to each. Here it's that you're tall. Get a town to see different and he loses
          that much. But scared people answer questions, so ask first.
        more:
          - He's what two hundred people think you are, with boots on.
          - He gets it off you. There's only so much Petrasek to go round.
      - about: voight
        say: Quiet man. Went east with a handcart. Ask Birdie at the wire office, and ask in every town after.
        more:
          - He left Sunday night, with the company's batteries.
          - His wife died in April. He's not been loud about it.
          - He boarded at the hotel week nights. His house is in Dos Hermanas.
          - I never had him in for so much as spitting.
      - about: [judge, inez]
        say: >-
          Harbin shut Dos Hermanas for the cholera, with Voight's wife inside. It was lawful. I held the rope
          line myself.
        more:
          - Harbin was county judge thirty years. He's at Szabo's now.
          - Voight wired for leave to go in to her, and was told no.
          - I didn't like him. I never caught him wrong, which is part of why.
      - about: wire
        words: [cut wire, cut line]
        say: It goes thirty miles while you find your stirrup. There's one low place, in the arroyo.
        then: {learn: arroyo}
        more: [Cutting it's a territorial offence. I can't see the arroyo from here.]
      - words: [legs, chair, wheeled chair, wheelchair, stand up, crippled, lame]
        say: Somebody wired that I was on my last legs. He meant it kindly. That was October.
        more: [It doesn't hurt. They're just somebody else's opinion now.]
      - about: quarantine
        words: [rope, guilty, regret, blame yourself]
        say: Nineteen died inside the rope and none outside. I go over that sum most nights.
        more:
          - He stood at the rope three nights. I'd have had to shoot him, and he was too polite to make me.
      - about: warrant
        words: [arrest, serve]
        say: Show it to him and he's served. He's the kind that will come, once it's on paper.
      - about: prints
        words: [awnings, footprints, this morning, did you see him]
        say: He came through at five. Touched his hat to me. I could see the hotel through it.
      - about: mule
        words: [ride, horse]
        say: She won't follow those prints while the paper says that they're yours. Get it corrected.
      - about: senator
        words: [dog tax, dogs]
        say: He's never paid and he never will. It's all in your roll, in the tax shed.
      - about: pistol
        words: [bullets, ammunition]
        say: It throws a yard left. That may be the best thing that you've got.
      - about: [birdie, wire-office]
        say: Birdie Kwan. She sat next to him six years. North side, under the wire.
      - about: [loomis, gazette]
        say: Loomis would print his own hanging if he had it first. But he'll run a correction.
      - {about: [szabo, coffin-shop], say: The one man here who never believed anything. West end.}
      - about: [ott, hotel]
        words: [breakfast, eggs]
        say: Mrs Ott served the eggs. She's taken it personally.
      - about: [remedios, plaza, callados]
        say: >-
          Two hours east. His wife's mother is there. She won't tell you anything she didn't see, so it's
          quick.
      - about: [company-street, salt, station-yard, eight-yard]
        words: [water, stations]
        say: >-
          Candor's the last town. Then salt, and three dead stations. Don't try it without water and the right
          number.
      - about: front-street
        words: [curtains, townsfolk, hiding, everybody, everyone, empty]
        say: Two hundred people, all being careful. It used to be a friendly place.
      - about: obituary
        words: [sign, swear, alive, dead]
        say: I saw him bite, and I'll sign to it. Get the form from Loomis.
        when: [{flag: bitten}, {not: {flag: petitioned}}]
      - words: [look like, describe, description, recognise, know him when, recognize]
        say: Forty, stooped, blue to the wrists from the batteries. He'll apologise. That's how you'll know.
      - {words: [gang, many men, alone, accomplice], say: Just him and a handcart. And everybody who listens.}
      - words: [refuse, resist, fight, come quietly, won't come]
        say: Then be patient with him. The warrant says living, and so do I.
      - words:
          [far, next town, direction, road, which way, how long ride, get there, map, fastest way, way east]
        say: East. An hour to the lineman, two to Dos Hermanas, four to Candor.
      - words: [mule move, mule go, stir]
        say: She reads the Gazette, same as everybody. Get measured at Szabo's, and show Loomis the ticket.
      - {words: [shadow, thinner, fading], say: "What he gets, he gets off you. I'd not dawdle."}
      - words: [deadline, hurry, much time]
        say: Two days, I'd judge, before there's more of him than you.
      - words:
          [why me, why pick, why choose, chose me, somebody else, someone else, nobody else, real deputy,
           not qualified, not lawman, wrong man]
        say: >-
          I had two deputies. One was said to have gone to Oregon, and did. The other heard that he was a
          coward. That left you.
        more: [You've been bitten four hundred times and gone back next day. That's most of the work.]
      - words: [go yourself, come with, come along, ride with, join me]
        say: I'd need pushing, and it's eighty miles. You'll go quicker lonesome.
      - words: [solider, solid, is he real, real, ghost, touch him]
        say: >-
          At five this morning you could read a sign through him. Give him three towns and he'll cast the
          shadow and you won't.
      - words: [be shot, shoot him, kill him, fight him, hurt him]
        say: >-
          Voight you bring in breathing. The tall one you can shoot, but he never misses and can't bleed. I'd
          have that changed first.
      - about: voight
        words: [kill voight, shoot voight, dead or alive, hang, will happen, trial, sentence]
        say: >-
          Breathing, Lou. There's no law yet against what he did, and no judge to say so. I expect they'll
          find twenty years somewhere.
      - words: [fail, too late, if i lose, goes wrong, if i don't]
        say: >-
          Then there'll be a fine tall deputy in this county, and I'll have a feeling that I've forgotten
          somebody.
      - words: [say no, quit, resign, turn down, don't want]
        say: You can. He'll go on being you regardless, and he's better at it.
      - about: judge
        words: [judge die, judge died, judge killed, words kill, how kill, murder, happened sunday]
        say: >-
          It went out at ten past seven, HARBIN DEAD. By quarter past, two hundred people had said what a
          pity. That's all it takes.
        more: ["He heard it himself, through the hotel window. That finished it."]
      - words: [witness, witnesses, evidence, proof, sure it was]
        say: Every operator has a fist, like a face. Birdie knew his. And he signed it.
      - words: [family, married, your husband, your children, kids, brother, aunt]
        say: >-
          One brother, who writes too freely. I was asked once, by a surveyor. I said I'd think, and he took
          it for no.
      - words: [badge, star, tin star, uniform, oath, sworn in]
        say: There was one star. It went east at five this morning, on him. You've got the warrant.
      - words: [supplies, need to take, should i bring, equipment, provisions, gear, food]
        say: >-
          Mule, pistol, warrant. Get water in Candor. Anything more and you'd look prepared, and that gets
          talked about.
      - words: [should i start, begin, go first, do first, first step, plan]
        say: >-
          Birdie first, north side, while she's still scared of you. Then Szabo's post. Then the Gazette. Then
          east.
      - words: [i'm scared, i am scared, afraid, frightened, nervous, can't do this]
        say: Good. He isn't. That's one way I can tell you apart.
      - {words: [luck, wish me], say: I'll wish it. I won't say it.}
      - words: [talking about me, about me, against me, picking on]
        say: You're who's coming for him. I think he'd rather be chased by a story. It's easier to steer.
      - words: [wire that, send word, send message, own rumour, own rumor, own story, spread, telegram]
        say: Tried it Monday. VOIGHT IN CUSTODY. Nobody'd believe it of us.
      - words: [collect, my job, old job, who will collect]
        say: It'll keep. The dogs have been told that it's a holiday.
      - words: [jail, cell, prisoners, lock up]
        say: Behind me. One cell, and the stove wood's in it. I'll have it cleared when I see you coming.
      - words: [push you, push chair, help you, anything for you]
        say: I'm where I want to be. Turn me a little out of the wind, if you're passing.
      - words: [where live, voight live, his house, his home, his room]
        say: >-
          Week nights at the hotel. Sundays at Dos Hermanas, behind a blue door. He's not been through it
          since April.
      - words: [handcart, cart, batteries, battery, what take]
        say: Twelve glass jars, on a handcart, at a walk. Anybody with legs could have caught him.
      - words: [poster, posters, wanted, notice]
        say: I keep them vague. We had one up for a desperate man, and he got so.
      - words: [when leave, when left, head start, how long ago]
        say: Sunday night. He has a day and a half on you, and he's pushing a cart.
      - words: [come true, how work, magic, curse, why happen]
        say: >-
          I don't ask why it rains either. It has to come by wire, and enough have to believe it. It quits
          when they see different.
      - words: [happened before, first time, killed before]
        say: By accident, plenty. He's the first that took aim.
      - about: voight
        words: [voight friends, friends]
        say: Birdie, and the lineman. Everybody liked him. Nobody went round, after.
      - words: [who made wire, who built, who strung]
        say: The Overland, in seventy-five. Isom Pike set the poles. You'll meet him on the road.
      - about: ott
        words: [clear mrs ott, clear her, open her kitchen, open the kitchen]
        say: >-
          I never charged her. She shut that kitchen herself. Bring in Voight and I'll put it in writing that
          it wasn't the eggs.
    actions:
      - verb: give
        instead: true
        text: She signs it against the wheel of her chair, and hands it back. Show that to Birdie, she says.
        with: affidavit
        when: [{flag: bitten}, {not: {flag: sworn-mott}}]
        then: {set: sworn-mott}
      - verb: give
        instead: true
        text: It has to go round three towns, so you keep hold of it. Showing it will do.
        with: affidavit
        when: {not: {flag: alive}}
      - {verb: show, with: affidavit, suggest: true, when: {not: {flag: sworn-mott}}}
