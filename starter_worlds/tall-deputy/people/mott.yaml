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
    unknown: I don't know it, so I won't say it.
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
      - words: [pay, paid, reward, mileage, wages]
        say: You were the only county employee who could stand up. It's a bit a mile, and they'll dispute it.
      - words: [dangerous, armed]
        say: He never owned a gun. He's got ten fingers and a battery. Bring him back breathing.
      - words: [who wired, who sent, cure, walk again, october]
        say: My brother, to our aunt. I've had it denied twice, but people like a sad story.
      - about: [story, deputy]
        words: [big fellow, take him down, wearing my name, impostor]
        say: >-
          Three lies, a town to each. Here it's that you're tall. Get a town to see different and he loses
          that much. But scared people answer questions, so ask first.
      - about: voight
        say: Quiet man. Went east with a handcart. Ask Birdie at the wire office, and ask in every town after.
        more:
          - He left Sunday night, with the company's batteries.
          - His wife died in April. He's not been loud about it.
      - about: [judge, inez]
        say: >-
          Harbin shut Dos Hermanas for the cholera, with Voight's wife inside. It was lawful. I held the rope
          line myself.
        more:
          - Harbin was county judge thirty years. He's at Szabo's now.
          - Voight wired for leave to go in to her, and was told no.
      - about: wire
        say: It goes thirty miles while you find your stirrup. There's one low place, in the arroyo.
        then: {learn: arroyo}
      - words: [legs, chair, wheeled chair, wheelchair]
        say: Somebody wired that I was on my last legs. He meant it kindly. That was October.
      - about: quarantine
        words: rope
        say: Nineteen died inside the rope and none outside. I go over that sum most nights.
      - about: warrant
        words: [arrest, serve]
        say: Show it to him and he's served. He's the kind that will come, once it's on paper.
      - about: prints
        words: awnings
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
        words: [curtains, scared, afraid]
        say: Two hundred people, all being careful. It used to be a friendly place.
      - about: obituary
        words: [sign, swear, alive, dead]
        say: I saw him bite, and I'll sign to it. Get the form from Loomis.
        when: [{flag: bitten}, {not: {flag: petitioned}}]
      - words: [look like, describe, description, recognise]
        say: Forty, stooped, blue to the wrists from the batteries. He'll apologise. That's how you'll know.
      - {words: [gang, many men, alone, accomplice], say: Just him and a handcart. And everybody who listens.}
      - words: [refuse, resist, fight]
        say: Then be patient with him. The warrant says living, and so do I.
      - words: [far, next town, direction, road]
        say: East. An hour to the lineman, two to Dos Hermanas, four to Candor.
      - words: [mule move, mule go, stir]
        say: She reads the Gazette, same as everybody. Get measured at Szabo's, and show Loomis the ticket.
      - {words: [shadow, thinner, fading], say: "What he gets, he gets off you. I'd not dawdle."}
      - words: [deadline, hurry, much time]
        say: Two days, I'd judge, before there's more of him than you.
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
