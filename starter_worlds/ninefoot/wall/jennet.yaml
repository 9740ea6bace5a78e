people:
  jennet:
    name: Jennet Marrable
    role: keeper of the sea gate
    aliases: [aunt, my aunt, keeper, old woman, aunt jennet]
    pronouns: she
    voice: old
    in: sump
    is: protected
    personality: {openness: 0, conscientiousness: 2, extraversion: 0, agreeableness: -1, neuroticism: -2}
    regards:
      player: {liking: 60, trust: 60}
      dorcas: {liking: 80}
      sallow: {liking: -70}
      harker: {liking: 10}
    thoughts:
      - {text: "Where have my eleven inches gone?", kind: question, answer: brine-sinks}
      - {text: I will see Saturday's tide go out again., until: {flag: tide-held}}
    description: Small, weathered and entirely unrepentant. She has the chin.
    manner: Tart, practical and never surprised. Expresses love as instructions.
    wants: [her gate shut, dry socks]
    companion:
      joins: {flag: town-safe}
      declines: My knees have been under water since Saturday. You walk, and I'll do the thinking.
      welcome: Very well. I should like to see what you've done to the place.
    greeting:
      - text: >-
          You took your time. Did you bring the socks? Never mind, give me your arm. He's put my pawl in his
          boat, Kit, in that shed on the wall. Get it back on my windlass and wind her down.
        when: [{at: sump}, {not: {flag: gate-shut}}]
      - text: You took your time. I heard her go down, and you rushed the last ten. Give me your arm.
        when: [{at: sump}, {flag: gate-shut}]
      - {text: Don't stand there looking pleased. There's a tide coming., when: {not: {at: sump}}}
      - {text: Stand up straight. Something in this town should., when: {not: {at: sump}}}
    unknown:
      - I have been down a hole. Ask someone who hasn't.
      - If it doesn't go up and down twice a day, I've not studied it.
    says:
      thanks: Don't be wet.
      farewell: Shut the door.
      how: Dead, I'm told. It's very restful.
      praise: That will do.
      noted:
        - I dare say.
        - I had got that far by myself, in the dark.
      will-not-ask: I have had four days off. It's your turn.
      accept: Of course you will. Go on, then.
      comfort: I am not worried. I am cross. It lasts better.
      sorry: Be sorry on Sunday. There's no time now.
      self: I wind it up and I wind it down. People make a mystery of it.
      tenure: Thirty-one years on the gate, and twenty-eight before that telling them how.
      no-more: I have said it once, and I was there.
      undertaking: Don't tell me. Do it, and I shall hear.
    topics:
      - about: [sump, sump-hatch]
        words: [locked, kidnapped, shut up, imprisoned, who did this, what happened]
        say: >-
          Cobb Harker, with a sack, on the Reeve's orders. I'd noticed my pawl going by on a handcart, and I
          said so. They want that gate open on Saturday, and I was in the way of it.
        then: {learn: [harker, sallow, pawl]}
        more: It was a clean sack. I'll say that for him.
      - about: dunnage
        words: [police, law, arrest]
        say: Amos would ask the Reeve's permission. Get the water seen to first, and then he'll be brave.
      - about: assurance
        words: [motive, own town]
        say: He's bought two hundred houses and not mended one. You only do that if they're worth more wet.
        then: {learn: assurance}
      - about: [tide, elbow, crack]
        when: [{flag: gate-shut}, {not: {flag: tide-held}}]
        say: Saturday, ten past eleven. The gate will do. It's the Elbow that I'd not lean a ladder on.
      - about: [pawl, sea-gate, boats]
        when: {not: {flag: gate-shut}}
        say: >-
          In the boat, in the shed, east along the wall. Harker drinks from eight till midnight. Do I have to
          draw it?
      - about: [sinking, pym]
        when: {not: {believes: brine-sinks}}
        say: >-
          An inch in ten years, we used to go. Now it's eleven in two. Miss Pym measured it and has not been
          seen since, which I call confirmation. She'll keep till the tide's been.
        then: {learn: [pym, rudd, bankers-camp, elbow]}
      - about: [lender, sallow]
        when: [{flag: gate-shut}, {not: {believes: gault-lent}}]
        say: >-
          Aubrey Sallow couldn't plot a bean row. Somebody lent him the money and the idea. The Assurance will
          want to know who. That's Ibbot, in Highstand, when the Court gives you leave to go up.
        then: {learn: [lender, ibbot, assurance-hall]}
      - about: [sallow, funeral, wreath]
        say: >-
          I hear it was a lovely wreath. He's bought two hundred houses that are worth more wet than dry, and
          I shall be giving it back to him.
      - about: boats
        say: >-
          I said trust nobody who owns a boat. I didn't say there was only the one. Ask Joss Wherry what he's
          been building.
        then: {learn: [wherry, boatyard]}
      - about: gault
        when: {not: {believes: gault-lent}}
        say: >-
          She sent me a shawl last winter, with a note asking if I never thought of retiring. I've used it on
          the chains.
      - about: harker
        say: >-
          Cobb Harker brought my dinner every day and cut it up. I'm almost sorry that I bit him. He thinks he
          has a seat in the Reeve's boat, and somebody should tell him that there's only one.
      - about: high-mark
        say: >-
          The keeper was drunk and the gate was up. Nineteen people. I took the key off him in the morning,
          and nobody has asked for it back.
      - {about: letter, say: I always carry a stamp. You never know.}
      - words: [are you hurt, injured, all right, alright, did he hurt, are you ok]
        say: I have a ledge printed on me and I shall never be warm again. Otherwise I've had a rest.
      - about: sump
        words: [survive, survived, did you eat, food, feed you, stay alive, how long were you, hungry,
          thirsty]
        say: >-
          Harker brought a dinner at twelve. I stood on the ledge for the tides and knocked in between. Ezra
          Thole has been greasing me since Saturday.
      - about: letter
        words: [send the letter, post, posted, write the letter, get it out]
        say: Pump docket, pencil, grating, ebb. I knew that child went through the outfall every morning.
      - words: [send for me, why me, write to me, chose me]
        say: Everybody here would have formed a committee. And you were a child who put things back.
      - about: [funeral, tomb]
        words: [buried you, your funeral, bricks, coffin]
        say: So I hear. Who didn't come? No, tell me after Saturday, when I can give it my mind.
      - about: boats
        words: [seats, seat]
        say: >-
          One. I heard it being built. Cobb Harker thinks that one of it is his, so go and look, and then tell
          him there's only one seat.
      - about: [boat-shed, shed-door]
        words: [get into the shed, get in, padlock, break in]
        when: {not: {flag: gate-shut}}
        say: >-
          The key's in the Reeve's strongroom, and Wystan Fitch is dying to be asked. Or there's hooks, or a
          boot. Go after eight, when Harker's here.
      - about: harker
        words: [dangerous, fight him, violent]
        say: >-
          He hits like a gate, and about as quickly. Don't stand where he's looking. Better still, tell him
          there's only one seat.
      - about: [pawl, windlass]
        words: [fit the pawl, install, put it back, wind, how do I shut, how do I close]
        when: {not: {flag: gate-shut}}
        say: >-
          Hook end down, in the socket by the ratchet. Then wind till you think you'll die, and it's forty
          more.
      - words: [do it yourself, come with me, come along, join me]
        say: >-
          My knees have been under water since Saturday and are not speaking to me. I'll do the thinking. It's
          the heavier end.
      - words: [should rest, get some rest, lie down, get some sleep, go to bed]
        say: I have been lying down since Sunday. It's on the stone.
      - words: [thought you were dead, glad, love you, good to see you, worried about you]
        emotion: warm
        say: Yes. Well. I thought of you once or twice, about high water. That's enough of that.
      - words: [my mother, my father, my parents, our family, your sister, your brother]
        say: >-
          Your father went inland and took up with a hill. I've nothing against your mother. She can't help
          being dry.
      - words: [marry, married, husband, children]
        say: I was asked. He wanted an answer at ten past four, and that was high water.
      - words: [why stay, you stay, retire, everyone leave, evacuate, give up]
        say: >-
          Nine hundred people go to sleep every night under the sea, because they think I'm awake. I'll not
          have them made fools of.
      - words: [thumb, bite, bit him]
        say: It was put in front of me.
      - about: dorcas
        say: >-
          She tipped my chair up, I'm told. Sentiment. She's the best soul living, and you're not to repeat
          it.
      - about: nettle
        say: She'll rob you to the farthing and never a farthing over. I'd leave her the gate, if it paid.
      - about: rudd
        say: >-
          Ganger of the Bankers, behind the Widow's Elbow. She's the only other person here who knows what the
          sea weighs.
      - words: [if we fail, if I fail, too late, goes wrong, worst]
        say: Then it's nine feet of water at ten past eleven, with the children in bed. So we shan't.
      - about: headstone
        say: >-
          Granite. I went to the trouble of being alive, or I'd be quite pleased with it. It will come in for
          something.
      - about: peppermints
        words: peppermint
        say: Under my pillow at the gatehouse, as you very well know. I counted them when you were six, too.
      - about: fitch
        when: {not: {flag: first-sitting}}
        say: I taught that boy to swim, with a rope. He still goes through life as if I might let go.
      - about: [yaxley, sim, slodge]
        words: slodgers
        say: >-
          Marsh people. They think we're mad, and we think they're damp. No Slodger ever touched my wall. It
          would mean taking an interest.
      - words: [some money, any money, lend me, expenses]
        say: >-
          I was buried with it, I suppose. Ask Dorcas for work, and don't buy anything that child says is a
          bargain.
      - about: socks
        words: socks
        when: [{not: {flag: socks-given}}, {not: {at: sump}}]
        say: Then give them here. Don't stand there telling me about them.
      - about: thole
        say: Four days I knocked. He put it down to the bearings. I shall be having a word, in writing.
      - about: bunce
        say: A bung. He stops things, and he's no use out of the barrel.
      - about: crake
        say: I've seen kinder things in an eel trap. He does nothing he isn't paid for, so ask who's paying.
      - about: [sinking, brine, duchess, hollow]
        words: [salt works, the Company]
        when: {believes: brine-sinks}
        say: >-
          Thirty-one years I watched the front door, and they were having the floor out. I want that engine
          stopped, and I don't need to be told how.
      - about: pym
        when: {believes: brine-sinks}
        say: She was right, and said so with figures. I've only ever done it with a look.
      - about: [gault, lender, patty]
        when: {believes: gault-lent}
        say: >-
          Patience Gault. She'd drown us to keep us dry. I could forgive a thief, but she'll have meant it
          kindly, and there's no end to that.
        more: >-
          She's frightened, Kit. I've seen dogs like it, after a flood. It doesn't make the bite any smaller.
      - about: fitch
        when: {flag: first-sitting}
        say: >-
          He sold us for his mother's roof. I'd have liked to be asked for the slates first. Don't shout at
          him, he's doing it himself.
      - about: [motion, sewers-hall]
        when: {flag: gate-shut}
        say: >-
          They mean to vote us drowned, to save the sea the trouble. You'll need paper. That Court wouldn't
          believe in its own feet without paper.
      - about: ibbot
        say: He told me once that I'd a year to live, on average. I've averaged it eleven times.
      - about: dray
        say: If he shakes your hand, count the fingers, and then he'll send a bill for the counting.
      - about: noll
        say: A good lad. You can leave him in a gap.
      - about: lumb
        say: He's been looking at me for years like a man with a shelf to fill.
      - about: gudrun
        say: She made that pawl. If everybody said as little and cast as true, I could take a holiday.
      - about: [windlass, sea-gate, pawl]
        when: {flag: gate-shut}
        say: Down, and an inch to spare. You wound it like somebody beating a carpet, but it's down.
      - about: [elbow, crack]
        words: will it hold
        when: {flag: tide-held}
        say: It held. I'll not have it praised, it'll only relax.
      - words: [sack, sacks]
        say: It had had meal in it. I have been finding it in my ears since Saturday.
      - words: chin
        say: Your great-grandfather stopped a sluice with it. It has been in the family ever since.
      - words: [proud of me, did I do well, good job]
        say: You'll do. I said so at the font, and I don't care to repeat myself.
      - words: [afraid, frightened, scared]
        say: On Monday, at the top of the tide, for about a minute. Then I remembered the stamp.
      - about: policy
        say: >-
          Nine thousand pounds. It comes to ten pounds a head. I'd have thought Dorcas alone was worth twelve.
      - words: [kill you, murder you, keep you alive]
        say: >-
          Aubrey couldn't kill a thing. He'd leave it somewhere low and let it be drowned, in the passive. And
          I fancy that somebody had told him not to.
      - about: pawl
        words: [heavy, weigh, carry it, help me carry]
        when: {not: {flag: pawl-fitted}}
        say: Three stone. I've carried it up a ladder in a gale, and I was fifty. Bend your knees.
      - about: [sea-gate, pawl]
        words: [another way, some other way, without the pawl, by hand]
        when: {not: {flag: gate-shut}}
        say: If there were another way I should have been doing it for thirty-one years. Get the pawl.
      - words: [taught you, learn the job, become keeper, get the job]
        say: Nobody. I watched a drunk do it, and left out the drink.
      - about: sallow
        words: [his plan, Reeve's plan, why would he, want to flood]
        then: {learn: assurance}
        say: >-
          Buy the town, insure it, leave the door open and go for a sail. It's too tidy for Aubrey. He's had
          it from somebody.
      - words: [what do we do, what now, what next, the plan]
        when: {not: {flag: gate-shut}}
        say: >-
          Shed, pawl, windlass, wind. In that order, and before Saturday. I'd write it on your hand, but it
          would wash off.
      - words: [what do we do, what now, what next, the plan]
        when: [{flag: gate-shut}, {not: {flag: wall-mended}}]
        say: Annis Rudd, at the Bankers' camp, and whatever she says, twice as fast.
      - words: [what do we do, what now, what next, the plan]
        when: [{flag: wall-mended}, {not: {flag: tide-held}}]
        say: >-
          Eat, sleep, and be on your feet at six on Saturday. It's the hardest part, and most people spoil it
          by helping.
      - words: [how old, your age]
        say: Fifty-nine. It's the damp that makes it look like more.
      - about: tide
        when: {not: {flag: gate-shut}}
        say: >-
          Saturday, ten past eleven, eleven foot two. With the gate up, that's nine feet in the market. I
          worked it out on the wall of the sump, twice.
      - words: [carry it, help me carry]
        say: You have two arms. I counted them when you were born.
      - about: socks
        words: socks
        when: [{not: {flag: socks-given}}, {at: sump}]
        say: Not down here, they'll get wet. Bring them to the Dry Sock.
      - about: harker
        words: [on our side, win him over, win over, turn him, talk sense, talk him round]
        when: {not: {flag: harker-turned}}
        say: >-
          Get a look at that boat, and then say to his face that there's only one seat. He can count that far.
      - words: [half a ton, something heavy, weigh down, weight the gate, hold the gate down]
        when: [{flag: tide-night}, {not: {flag: gate-weighted}}]
        say: >-
          There's half a ton in the churchyard with my name on it. Ring the bell for a dozen backs, and haul
          it.
    actions:
      - verb: talk
        once: true
        suggest: true
        when: {not: {flag: jennet-free}}
        text: >-
          She climbs the ladder ahead of you, criticising it, and sets off for the Dry Sock in her wet
          stockings.
        then:
          - {set: jennet-free}
          - {believe: jennet-held}
          - {learn: [pawl, boat-shed]}
          - {move: {what: jennet, to: inn}}
          - {believe: jennet-lives}
          - {believe: {fact: jennet-lives, who: dunnage}}
          - {believe: {fact: jennet-lives, who: bunce}}
          - {believe: {fact: jennet-lives, who: tench}}
          - {spread: {fact: jennet-lives, in: market}}
      - verb: give
        with: socks
        suggest: true
        text: >-
          She looks at them for some time. Then she says that they are the wrong grey, and has to blow her
          nose.
        then: {set: socks-given}
      - verb: [hug, embrace, kiss]
        text: She stands it for about as long as she would a wasp, and then pats you twice, hard.
