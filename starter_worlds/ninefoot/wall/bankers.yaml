people:
  rudd:
    name: Annis Rudd
    stranger: tall woman in clay breeches
    role: ganger of the Bankers, who mend the wall
    aliases: [ganger, foreman, forewoman]
    pronouns: she
    faction: court
    health: 10
    stats: {Back: 2}
    coins: 25
    personality: {openness: 0, conscientiousness: 2, extraversion: 0, agreeableness: -2, neuroticism: 1}
    regards: {noll: {liking: 70}, bunce: {trust: -40}, yaxley: {trust: 30, debt: 2}}
    thoughts:
      - {text: "What is letting my wall down?", kind: question, answer: brine-sinks}
      - {text: I want the Elbow shut before Saturday., until: {flag: wall-mended}}
    description: >-
      Six feet tall and the same colour as the wall. She carries a spade as other people carry an opinion.
    manner: Blunt and tired. Measures everything in barrows.
    wants: [willow, wages for her gang, one dry night]
    routine:
      - {at: "5:00", in: bankers-camp, doing: counting spades, wearing: clay breeches}
      - {at: "11:00", days: fri, in: sewers-hall, doing: asking for wages in a carrying voice,
        wearing: "the same breeches, scraped"}
      - {at: "13:00", in: elbow, doing: looking into the crack as if it had answered back,
        wearing: clay breeches}
      - {at: "15:00", in: bankers-camp, doing: scraping her boots with a trowel, wearing: clay breeches}
      - {at: "23:00", in: bankers-camp, doing: asleep in a barrow, asleep: true, wearing: her boots}
    greeting:
      - Rudd. If you've come to look, it's a penny. If you've come to help, you're the first.
      - Still up, is it? I don't like to turn round.
    unknown: [Can't put that in a barrow., Ask somebody clean.]
    topics:
      - about: [tide, elbow, boil, sea-gate]
        when: [{flag: tide-night}, {not: {flag: tide-held}}]
        say: Beacon! Bell! Something heavy on that gate, out of the churchyard! Then come back and get wet!
      - about: [elbow, crack]
        when: {flag: wall-mended}
        say: That'll hold, if what's under it does. I can't puddle a hole I can't see.
      - about: [boat, boats]
        when: [{flag: slodgers-coming}, {visited: boat-shed}, {not: {flag: wall-mended}}]
        needs: [persuade, bribe]
        price: 15
        shown: policy
        refuse: Thirty foot, is she? So's my hole. But she's the Reeve's, and I'd want talking into it.
        say: >-
          Thirty foot of new oak, and paid for by drowning us. Noll! Get the rollers. Leave the dinner service
          in, it'll bind.
        then: [{set: wall-mended}, {set: boat-sunk}, {move: {what: boat, to: elbow}}]
      - about: [elbow, crack, mattress, faggot]
        words: [wall, willow]
        say: >-
          It wants two willow mattresses sunk in it. Two faggots and a ball of twine to each. Cutlack has
          both, out at the holt. Failing that, anything thirty foot long and boat-shaped. Either way it
          takes Slodgers to sink it, and they want Sim Yaxley out of the lock-up first.
        then: {learn: [cutlack, holt, mattress]}
      - about: [sinking, digging]
        say: >-
          Slodgers my foot. That wall's not being dug, it's being let down from underneath, like a hem. Miss
          Pym knew why.
        then: {learn: pym}
      - about: pym
        say: >-
          Her tent's at the beacon, cut to ribbons. Her stockings were seen going into the wash-house, with
          her in them.
        then: {learn: [beacon, wash-house]}
      - {about: noll, say: Twopence a day and he's yours. Point him carefully.}
      - about: sim
        when: {flag: sim-free}
        say: Out, is he? Then get down to Slodge and ask his gran, before she thinks of something else.
      - about: sim
        words: [innocent, so sure]
        when: {not: {flag: sim-free}}
        say: >-
          I've seen Sim Yaxley wait for an apple to fall. Besides, it was cut with a town spade. Look in the
          crack, and ask Noll what he saw.
      - about: [sim, crake]
        words: [accused, who said, blamed, framed, arrested]
        say: >-
          Crake, the bailiff. Swore to it before anybody had asked him. I'd like to know how he came to be so
          early.
      - about: digging
        words: [who did it, who dug, suspect, witness, witnesses, anyone see, anybody see]
        when: {not: {flag: sim-free}}
        then: {learn: noll}
        say: >-
          Somebody who'd never held a spade, and I think they dropped it. Search the crack. And Noll was up
          with his duck that night, only nobody's waited for him to finish.
      - about: mattress
        words: [what is a mattress, what is a willow mattress, fascine]
        say: >-
          Willow rods, laid crossways and tied, big as a barn door. You sink it, the silt gets in, and in a
          year it's geography.
      - about: mattress
        words: [cost, price]
        say: >-
          Threepence apiece in stuff, if you make them. Cutlack'll do the pair for twelve. Or there's dead
          willow for nothing, and your hands.
      - words: [sandbags, sacks, stones, rubble, just clay]
        say: Tipped ninety barrows in on Monday. It said thank you. Nothing stays without willow under it.
      - words: [punts, punt]
        say: It's to be laid from the wet side. You can stand on the sea yourself, if you've the knack.
      - about: [boat, boats]
        words: [Reeve's boat, sink the boat, his boat, sink a boat]
        when: {not: {flag: slodgers-coming}}
        say: >-
          She'd fit, and I'd enjoy it. It still takes Slodgers to put her there. Get them, and then talk me
          into it.
      - about: tide
        words: [how long have we, much time, deadline]
        when: {not: {flag: tide-held}}
        say: Saturday, ten past eleven. Say Saturday dinner, for the clay to know it's there.
      - words: [wall breaks, wall fails, wall goes, if it breaks, gives way, collapses]
        say: >-
          Thirty foot becomes three hundred while you're turning round. Market in four minutes. I've paced it.
      - words: [you sleep, don't sleep, tired]
        say: I shut my eyes and I hear it trickle. I get more rest watching.
      - words: [wages, last paid, get paid, unpaid]
        say: Candlemas. I go to the Court on Fridays and ask, and they minute it.
      - words: [how many men, your men, your gang, lads, crew]
        say: Forty, and Noll. Call it forty-six.
      - words: [tea, cauldron]
        say: Help yourself. Don't stir it, there's things in there have settled.
      - words: [a spade, your spade, spades, shovel]
        say: Lend a spade? I'd sooner lend a leg. They're all somebody's.
      - words: [called the Widow's Elbow, which widow]
        say: It sticks out, it's sharp, and it's had three husbands.
      - about: jennet
        words: [aunt sent me, Jennet sent me]
        say: I heard she was up. I never thought the sea'd have the nerve.
      - about: sallow
        say: Came out twice in three years. Asked which side was the sea.
      - about: [yaxley, slodge]
        words: [slodgers, win her over]
        then: {learn: [yaxley, slodge]}
        say: >-
          Down the Long Drove from Wringers' Row. Get Sim out first, don't say please, and don't call it a
          boat.
      - words: [become ganger, ganger]
        say: Last one went in the footings, and I was holding his spade.
      - words: [will it hold, going to hold, be enough]
        when: {not: {flag: wall-mended}}
        say: As it is? It'd not hold a grudge.
      - words: [will it hold, going to hold, be enough]
        when: {flag: wall-mended}
        say: The willow will. It's the sea going under that I think about. Be here Saturday at six.
      - about: [crake, mutton, caper]
        say: Bailiffs. Never put anything anywhere in their lives, only took it away.
      - about: bunce
        say: He's sorry. He's always very sorry. You can't puddle with it.
      - about: gault
        say: Sends blankets. Never once sent a barrow.
      - about: motion
        say: They can vote what they like. I'll be on the wall.
      - about: [duchess, brine]
        words: salt works
        say: I feel it in the spade, eleven to the minute. Never thought to ask what it was lifting.
      - about: dunnage
        say: He'd let Sim go tomorrow if somebody gave him a reason with a handle on it.
      - about: [cutlack, holt]
        then: {learn: [holt, cutlack]}
        say: >-
          Down the Long Drove and west at the post. Best willow on the coast. Don't talk while she's counting,
          and she's always counting.
      - words: [need me to do, can I do, what do you need, how can I help]
        when: {not: {flag: slodgers-coming}}
        say: >-
          Find who dug it. Tell the constable. Get Sim out. Ask his gran for punts. Fetch two mattresses. I'd
          do it myself, but I'm holding this up by looking at it.
      - words: [need me to do, can I do, what do you need, how can I help]
        when: [{flag: slodgers-coming}, {not: {flag: wall-mended}}]
        say: Two mattresses from the holt, to the crack. Then stand back and be told it's wrong.
      - about: [crack, elbow]
        words: [start, started, caused, cause, begin]
        say: >-
          Ground went down and the wall didn't care to follow. I've been watching it come since Christmas. The
          digging's only somebody scribbling on it.
      - about: [crack, elbow]
        words: [how wide, how big, how bad, how deep]
        when: {not: {flag: wall-mended}}
        say: Thirty foot long and an arm wide. It was a hand on Monday.
      - words: [your men fix, men mend]
        say: From the dry side? It's like darning a sock with the foot in, and the foot's the North Sea.
      - about: yaxley
        words: [won't the Slodgers, won't they help, refuse]
        say: We locked up their lad and called them moles in the newspaper. I'd not come either.
      - words: [from here, born here, your family, married]
        say: Born in that hut. Married once, to a man who wanted to move. I expect he has.
      - words: [you pay, pay me, in it for me, reward]
        say: Fifteen pence, out of the lads' own pockets. And you get to go on having a town.
    says:
      noted:
        - That's as may be. It's not clay.
        - Right. Mind the plank.
      will-not-ask: I've forty men and one wall. No.
      accept: Good. Don't be clean about it.
      self: I put mud where the sea's been. It's not a thing you finish.
      tenure: Carried tea at seven, barrowed at twelve. Ganger since the last one went in the footings.
      how: Upright. It's the breeches.
      no-more: That's the load.

  noll:
    name: Noll Gotobed
    stranger: enormous young man
    role: a Banker, and the strongest man in the parish
    aliases: [banker, little noll]
    pronouns: he
    voice: young
    faction: court
    health: 12
    stats: {Back: 2}
    fights: {role: brute, damage: 2, courage: bold}
    personality: {openness: 0, conscientiousness: 1, extraversion: -1, agreeableness: 2, neuroticism: -2}
    regards: {rudd: {trust: 90, debt: 1}, sim: {liking: 40}}
    thoughts:
      - {text: "Why is Sim locked up, when it was Mutton?", kind: question, until: {flag: sim-free}}
      - {text: I want Admiral to have a pond that doesn't sting., until: {flag: engine-stopped}}
    description: >-
      He was called Little Noll to tell him from his father, and it is too late now. There is a duckling in
      his pocket.
    manner: Gentle and literal. Thinks for a good while and then says something short.
    wants: [for nobody to be upset]
    companion:
      wage: 2
      welcome: I'll come. I have to tell the duck.
      farewell: I don't think you're nice. I've been thinking it since a while back.
      approves: [help, donate, persuade]
      objects: [killing, theft, blackmail, intimidate]
      banter:
        - about: lock-up
          when: {not: {flag: sim-free}}
          say: Hello, Sim. We've come to say it was Mutton.
        - about: elbow
          when: {flag: wall-mended}
          say: That's a nice bit of wall. I'd like to have that for my own.
        - about: dead-mere
          say: Don't look, Admiral.
        - about: slodge
          say: They've all got long legs here. I feel ordinary. It's nice.
        - about: market
          say: I'm not to lean on the stalls. There was a meeting.
        - about: inn
          say: I have to stand over a beam. Mrs Pell chalks where.
        - about: sewers-hall
          say: That spade's never been used. That's sad, for a spade.
        - about: great-drain
          say: I fit, if I breathe out. Tell me when I can stop.
        - about: holt
          say: Those ones are dead. Somebody should tell them, they're still standing up.
        - about: crescent
          say: The ground's gone all hard and pale. Is it ill?
        - about: duchess
          say: That's what goes thump. She looks tired.
    routine:
      - {at: "6:00", in: bankers-camp, doing: carrying a barrow instead of wheeling it,
        wearing: two smocks sewn together}
      - {at: "19:00", days: sat, in: inn, doing: holding a pint like an egg,
        wearing: "a collar, with the duck in it"}
      - {at: "22:30", in: bankers-camp, doing: asleep with his feet outside the hut, asleep: true,
        wearing: a rick cloth}
    greeting: [I'm Noll. This is Admiral. He's a duck., Hello again. Admiral says hello.]
    unknown: [I'll think about it. No., Annis does the knowing.]
    topics:
      - words: [duck, duckling, admiral]
        say: He came from Sweet Mere. His family got pickled.
        then: {learn: dead-mere}
        more: He eats what I eat, but less.
      - about: [digging, crake, elbow]
        say: >-
          I saw two men dig the wall at night. They held the spade wrong. One was called Mutton, because the
          other said, not like that, Mutton.
        tells: crake-dug
        more:
          - It was a week last Monday. Admiral couldn't sleep.
          - The other one was little and green and cross. They left the spade in the crack.
      - {about: sinking, say: If you lie on the ground it goes thump. Admiral doesn't like it.}
      - words: [barrow, wheeling, wheel it]
        say: The wheel squeaks. It wakes him up.
      - words: [strong, strongest, lift, how big]
        say: I lifted a horse once. It was stuck. It wasn't grateful, but it was out.
      - words: [hold the duck, hold him, pet the duck, stroke, pet him]
        say: With one finger. On the head. There. He's shut his eyes, so that's good.
      - words: [he eat, duck eat, feed him, feed the duck]
        say: Bread and small things. He had a button.
      - words: [called Admiral, his name]
        say: He's the only one here who's allowed on the water.
      - about: digging
        words: [other one, other man, look like, describe]
        say: Little, in a green coat. He said it was always him. He didn't do any, though.
      - about: digging
        words: [tell anyone, tell anybody, say anything, speak up]
        say: I started to. But they'd gone by the time I got to the middle.
      - about: dunnage
        words: [tell the constable, testify, witness, swear to it]
        when: {not: {flag: sim-free}}
        say: You tell him, you're quicker. Say it was Mutton. I'll come and nod, if you ask me to join you.
      - about: sim
        say: He's my friend. We sit. He never dug it, he doesn't even dig potatoes.
      - words: [will it hold, going to hold, be enough, will we win]
        say: If it doesn't I'll lean on it.
      - about: rudd
        say: She shouts so that we won't drown. She gave me her egg on Tuesday.
      - words: [fight, fighting, hit people]
        say: I don't like to. I mostly hold them till they're sorry.
      - words: [your father, your dad, your family, your mother, Little Noll]
        say: Dad's Big Noll. He comes up to here. Mum says it was the tea.
      - words: [scared, afraid, frightened]
        say: A bit, for the small people. It'll only come up to my chin.
      - about: [mutton, caper]
        then: {learn: crake}
        say: Mutton carries wardrobes for Mr Crake. He's not bad. He just does what the last person said.
      - about: jennet
        say: She told me to stand up straight, and then she said, no, don't.
      - about: sallow
        say: He patted me once. He had to ask me to bend.
      - about: tide
        say: It's the moon does it. I don't think it means to.
      - about: yaxley
        words: slodgers
        say: Sim's gran. She's the only one I can look in the eye.
      - about: mattress
        say: I can carry two. I can carry you carrying two.
      - about: pym
        say: She let me be a landmark.
    says:
      noted:
        - Oh.
        - I'll tell Admiral.
      will-not-ask: I'd have to ask Annis. If you say join me, she lets me.
      how: Big, thank you.
      thanks: That's all right. It wasn't heavy.
      praise: Admiral thinks so too.
      self: I carry things. Then I put them down where Annis says.
      no-more: That's all of it. I went to bed then.
      tenure: Always. I was smaller to start with.
