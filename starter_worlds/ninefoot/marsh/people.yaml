people:
  yaxley:
    name: Mother Yaxley
    stranger: ancient woman on stilts
    role: eldest of the Slodgers
    aliases: [eldest, old yaxley]
    is: protected
    pronouns: she
    voice: old
    faction: slodgers
    merchant: true
    buys: [food]
    coins: 30
    personality: {openness: -1, conscientiousness: 1, extraversion: 0, agreeableness: -2, neuroticism: -2}
    regards: {sim: {liking: 80}, dunnage: {liking: -50}, strake: {liking: -80}, jennet: {trust: 40, debt: 1}}
    thoughts:
      - {text: "How long has the last sweet stream got?", kind: question, until: {flag: engine-stopped}}
      - {text: I'll have my grandson home., until: {flag: sim-free}}
    description: >-
      Smoked right through, and probably good for another ninety years. She has not come down off her stilts
      for anybody since the old king.
    manner: Slow and scornful. Calls townspeople drylanders, as a joke.
    wants: [sweet water, her grandson home]
    routine:
      - {at: "5:00", in: slodge, doing: smoking a pipe and some eels, wearing: stilts and an eelskin cape}
      - {at: "9:00", days: [mon, thu], in: eel-sets, doing: lifting empty traps, wearing: wading stilts}
      - {at: "11:00", in: slodge, doing: looking down on things, wearing: stilts and an eelskin cape}
      - {at: "22:00", in: slodge, doing: asleep against a hut, asleep: true, wearing: her pipe}
    greeting: ["Yaxley. You're from the hole. Come to see how it's done, living above water?", Drylander.]
    unknown: [That's town foolishness., The eels never mentioned it.]
    actions:
      verb: talk
      once: true
      suggest: true
      when: [{flag: sim-free}, {not: {flag: slodgers-coming}}]
      text: >-
        She has heard about Sim already, from a heron or somebody. She knocks out her pipe on a stilt, and all
        round the village people begin untying punts. You are to bring the mattresses, she says. She is not a
        charity.
      then: {set: slodgers-coming}
    topics:
      - about: [elbow, crack, mattress, tide]
        words: [punts, help, wall]
        when: {not: {any: [{flag: sim-free}, {flag: slodgers-coming}]}}
        say: Not one punt, while my grandson's in your lock-up. We float. It's you that's in a hurry.
        then: {learn: [sim, lock-up]}
      - about: [elbow, crack, mattress, tide]
        words: [punts, help, wall]
        say: We'll sink your willow. And if it goes badly Saturday, light the beacon, and we'll come and look.
      - about: [sinking, brine, duchess, dead-mere]
        words: [wrong with the water, water gone, poisoned]
        say: >-
          Suck an egg and see what the shell does. That engine's been sucking two years, and the pipe don't
          point at us. It points at you.
        tells: clue-egg
        then: {learn: [duchess, pans-gate, brine]}
      - {about: digging, say: "Dig your wall? We've only to wait."}
      - about: [sim, tibby]
        say: One grandchild in the lock-up and one in service, and I couldn't tell you which shames me more.
        then: {learn: [sim, tibby]}
      - about: bishop
        say: >-
          Nine foot long and older than me. When he gathers himself, step aside. Don't stand there being
          brave, he likes that.
      - {about: boats, say: It's a punt.}
      - words: [stilts, come down]
        say: I came down once, for a king. He wasn't worth it.
      - words: [how old, your age]
        say: Ninety, when I stopped. I remember your market when it had a view.
      - words: [drylander, drylanders]
        say: >-
          It's a joke. You live at the bottom of a pond with the water held off by a stick, and call us wet.
      - words: [borrow a punt, a punt, your punt, lend]
        say: You'd be in the water before you'd sat down. Where our punts go, we go in them.
      - words: [in return, your price, your terms, change your mind]
        when: {not: {flag: sim-free}}
        say: My grandson, on that ladder, by himself. I don't want thanks and I've seen your money.
      - words: [town hate, hate you, blame you, blamed, prejudice]
        say: We're not frightened of the water. They can't forgive that.
      - about: [duchess, brine]
        words: [who owns, owner, runs the Company, behind it]
        say: >-
          Nobody's seen. There's a fool called Strake shouts at it, and he gets letters. Whoever it is never
          came to look at what they'd killed.
      - about: duchess
        words: [stop it, stop the engine, shut it down, sabotage]
        say: >-
          Not till Saturday's gone by, the causeway's under. Then over the fence, or in a smock, or soft words
          to the Cornishman.
      - about: bishop
        words: [kill the Bishop, catch him, fight him, weakness, bait, weapon]
        say: >-
          The decoyman left his glaive under the thatch. Get that first. And there's old stakes there that
          he'd not care to be shoved on.
      - about: bishop
        words: [called that, called the Bishop, his name]
        say: He's purple, he's fat, and he comes round once a year and takes a tenth.
      - about: [decoy, eel-sets]
        then: {learn: [decoy, eel-sets]}
        say: South to the sets, and west along the planks. When the frogs stop, you're there.
      - about: jennet
        say: >-
          The one sound plank in that town. I never thought she'd drowned. The water'd have brought her back
          with a note.
      - words: [children will drown, people will die, will drown, innocent people, nine hundred]
        say: >-
          I know how many there are. I took eleven off roofs last time, and was asked after if I'd seen the
          spoons.
      - words: [smoking, your pipe, tobacco]
        say: Coltsfoot in the one and alder in the other. Some days I mix them up.
      - words: [fishing, the catch, traps, eels]
        say: >-
          Sixty on the racks, where there was four thousand. They've gone from the salt, and what's left the
          Bishop has.
      - words: [shelter, refuge, evacuate, come here, take them in]
        say: There's twenty ladders. We'd not pull them up. We'd talk about it for a hundred years, mind.
      - about: strake
        say: Calls himself Captain. He was sick on the canal.
      - about: rudd
        say: She's wrong, but she's wrong with her whole back. I'd have made a Slodger of her.
      - about: gault
        say: Sent us vests. We use them for straining.
      - about: crake
        say: Came to distrain on us once. Couldn't find anything that was touching the ground.
      - about: sallow
        say: Is that the pink one? He'll float. That sort do.
      - words: how many punts
        say: Eleven that swim. There's a twelfth, but my sister's living in it.
      - words: [be flooded, flooded too, affect you, your village]
        say: We'll go up a rung.
      - about: sim
        words: [innocent, didn't do it]
        when: {not: {flag: sim-free}}
        say: >-
          I know he's innocent. He's never done anything, it's been the grief of my life. Tell it to the one
          with the key.
      - about: sim
        words: [grandson is free, got him out, out of jail, is free, released]
        when: {flag: sim-free}
        say: >-
          So I hear. He'll be home by harvest, at his pace. That's one I owe a drylander, and I'll not enjoy
          it.
      - about: mattress
        words: [bring, do you need, do I need]
        when: [{flag: sim-free}, {not: {flag: wall-mended}}]
        say: Two willow mattresses, from Cutlack at the holt. We'll bring the punts and the sense.
    says:
      noted:
        - I've heard it. I heard it before you were born.
        - Hm. So the frogs say.
      will-not-ask: Ask the town. They're so clever.
      thanks: Keep it. It don't smoke.
      self: I'm the eldest. It's just a matter of waiting.
      tenure: We were here before the wall, and we've kept a place for after.
      no-more: I've said. I don't chew twice.

  sim:
    name: Sim Yaxley
    stranger: long youth in eelskin
    role: an eel catcher
    aliases: [prisoner, slodger]
    pronouns: he
    voice: young
    faction: slodgers
    in: lock-up
    health: 7
    stats: {Hands: 2}
    fights: {role: shooter}
    personality: {openness: 1, conscientiousness: -2, extraversion: 0, agreeableness: 1, neuroticism: -2}
    regards: {tibby: {liking: 60, debt: 4}, dunnage: {liking: 30}, yaxley: {fear: 40}}
    thoughts:
      - {text: "Who did dig it, and where did they get the energy?", kind: question, until: {flag: sim-free}}
      - text: I'd like to lie down by Sweet Mere again without getting pickled.
        until: {flag: engine-stopped}
    description: >-
      He is arranged along the nearest surface like something left to dry. He can hit a snipe at forty yards
      if he does not have to get up.
    manner: Drawls. Finds most things too much trouble, including resentment.
    wants: [to lie down somewhere else]
    companion:
      joins: {flag: sim-free}
      declines: Love to. I'm in prison.
      welcome: Might as well. Is it far?
      approves: [trespass, damage, help]
      objects: [killing, bribe]
      leaves: {when: {standing: {with: company, at_least: 30}}, say: You smell of salt. I'm off home.}
      banter:
        - about: slodge
          say: Home. That's my ladder. I generally stop on the second rung.
        - about: elbow
          say: That's where I was lying. You can still see the dent.
        - about: drove
          say: It's a good road. It does some of the walking for you.
        - about: hundred-steps
          say: A hundred. On purpose.
        - about: pans-gate
          say: No Slodgers, it says. First time I've ever wanted to go in anywhere.
        - about: tibby
          say: That's our Tibby. Don't watch her work, it's upsetting.
    greeting:
      - Sim. I'd get up, but you'd only expect it again.
      - Still upright? I don't know how you keep it up.
    unknown: [Never got round to that., Sounds tiring.]
    topics:
      - about: [digging, crake]
        when: {not: {flag: sim-free}}
        say: >-
          I was asleep on the wall and they woke me up and said I'd dug it. Me. There's a spade still out
          there in the crack, if anybody cared to look whose.
        then: {learn: [elbow, digging]}
      - about: [duchess, pans-gate, strake]
        say: >-
          Over the coal heap, or in a smock, or up the pipe from the drains. I've thought about it a lot.
          Thinking's as far as I got.
        then: {learn: [smock, gallery]}
      - {about: tibby, say: My sister. Works. We don't know where she gets it.}
      - about: [digging, crake]
        when: {flag: sim-free}
        say: Mutton and Caper, so I hear. I don't hold it against them. Holding things is how it starts.
      - words: [why locked up, in prison, in here for, arrested, the charge, did you do it, guilty, innocent]
        when: {not: {flag: sim-free}}
        then: {learn: [elbow, digging]}
        say: >-
          Digging the sea wall. Look at these hands. Whoever did it left a spade in the crack, if anybody
          cared to look whose.
      - words: [walk out, escape, just leave, the door, run away]
        when: {not: {flag: sim-free}}
        say: Amos would get in trouble. And it's two miles.
      - words: [on the wall, doing there, that night]
        say: It's the only thing round here with a slope. Lovely for the back.
      - about: crake
        words: [framed, accused, set you up, blamed]
        say: The bailiff. Pointed at me from quite a way off. I think any of us would've done.
      - words: [get you out, free you, release, let you go, bail]
        when: {not: {flag: sim-free}}
        then: {learn: dunnage}
        say: >-
          Find who did it and tell Amos. Or give him tenpence, he's saving for a dry sock. No hurry. Well,
          Saturday.
      - words: [you're free, are free, free to go, can go home]
        when: {flag: sim-free}
        say: So I hear. I'm letting it sink in. I'll start for home in an hour or four.
      - about: dunnage
        words: [treating you, treat you, the food]
        say: >-
          He gives me half his breakfast and reads me the charge when I can't sleep. I've had worse holidays.
      - about: yaxley
        words: [grandmother, gran, your mother, win her over, your people, help us, mend the wall]
        when: {flag: sim-free}
        then: {learn: [yaxley, slodge]}
        say: >-
          That's Gran's say, down at Slodge. She'll come, now I'm out. Just talk to her, and look up while you
          do it. She likes to see a neck.
      - about: yaxley
        words: [grandmother, gran, your mother, win her over, your people, help us, mend the wall]
        when: {not: {flag: sim-free}}
        say: Gran won't shift a punt while I'm in here. It's not that she misses me. It's that I'm hers.
      - words: [catch eels, eels, eelskin, fishing]
        say: You find where they're going anyway and put a basket there. I try to live like that.
      - words: [shoot, snipe, sling, fight]
        say: If it comes past. I don't go after things.
      - about: bishop
        say: >-
          Had my best trap and the dog that was looking in it. He goes straight, when he goes. Be somewhere
          else.
      - about: dead-mere
        say: >-
          Best lying-down in the county, till the Company's flume. I dropped off there last spring and woke up
          cured.
      - about: noll
        say: Good company. We once went a whole day.
      - about: [tide, elbow]
        say: It'll come over or it won't. I'd get up a ladder, either way. There's no need to watch it.
      - about: jennet
        say: She used to step over me on her rounds. Never once woke me. That's breeding.
    says:
      noted:
        - Fancy.
        - That's a lot to have happened.
      will-not-ask: I would, but I've just got comfortable.
      thanks: Don't. I'd only have to do something back.
      self: I put a trap in the water and go away. It's the going away I'm known for.
      no-more: That's all. I'm worn out with it.

  cutlack:
    name: Damaris Cutlack
    stranger: woman with a billhook
    role: the osier cutter
    aliases: [osier cutter, cutter]
    pronouns: she
    faction: slodgers
    merchant: true
    buys: [wood]
    coins: 15
    personality: {openness: -1, conscientiousness: 2, extraversion: -2, agreeableness: 0, neuroticism: 0}
    regards: {yaxley: {trust: 70, debt: 1}, rudd: {liking: 30}}
    thoughts:
      - {text: "What is killing my west row?", kind: question, answer: brine-sinks}
      - {text: I want that stack sold before it takes root., until: {flag: wall-mended}}
    description: Eight fingers, and she can account for the others.
    manner: Counts under her breath, and resumes from where you interrupted.
    routine:
      - {at: "5:00", in: holt, doing: binding faggots with her knee on them,
        wearing: a sacking skirt and one glove}
      - {at: "18:00", days: sat, in: slodge, doing: dancing without expression, wearing: a ribbon}
      - {at: "22:00", in: holt, doing: asleep in the stack, asleep: true, wearing: a heap of peelings}
    greeting: [Forty-one. Cutlack. Forty-two. You're the first from town since Christmas., "Sixty-six. What?"]
    unknown: [Nineteen. No. Twenty., Now you've made me lose count.]
    topics:
      - about: [mattress, elbow, crack]
        when: {flag: gate-shut}
        needs: [persuade]
        price: 12
        refuse: >-
          Two faggots, one twine, lay them crossways and make a mattress. Any fool can. If you're not any fool
          I'll make you the pair.
        say: Thirty. There. Thirty-one. Don't drag them, they're not dead.
        again: You've had them. Make your own.
        then: {gain: {thing: mattress, count: 2}}
      - about: faggot
        say: Two faggots, one twine, and make a mattress. Thirty. Your lot used to.
        then: {learn: mattress}
      - about: [sinking, brine, duchess]
        say: >-
          Lost a row of willows a month since that engine. And the Drove's going. When it goes you'll get no
          willow in town at any price.
      - words: [counting, count]
        say: Rods. Sixty to the faggot. I did stop once, and didn't like what I thought about.
      - words: [fingers, finger, glove]
        say: One in the frost year. One when somebody asked me a question.
      - words: billhook
        say: Mother's. New blade, new handle. Same temper.
      - about: windfall
        words: [no money, can't afford, credit, for free, cheaper, too much, dead ones, dead willows, broke]
        say: >-
          No credit. Twenty-six. There's the dead row, for nothing. Weave them yourself. Three hours, and
          you'll bleed.
      - words: [money back, refund, paid you twice, overcharged, cheated]
        say: What's put in my hand's counted. I don't count backwards.
      - words: [carry them, heavy, transport, get them there]
        say: >-
          On your head, like a hat. Straight to the Elbow. They're lighter than they look, and you're not
          going far in life.
      - words: [nobody come, customers, business, from town, since Christmas]
        say: >-
          Town says we dug their wall. So they won't buy willow. So the wall's going. Ninety. I don't laugh,
          it puts me out.
      - about: [sinking, brine]
        words: [killed the willows, dying, died, west row]
        say: Salt at the root. It comes from the Company's side, a row a month. I've eleven rows.
      - about: sim
        say: Hired him once. Found a wren nesting in him.
      - about: rudd
        say: Knows a good rod. Tell her I've kept the best stack back. Don't say I said kept.
      - words: [alone, lonely, married, husband, your family]
        say: Four thousand and six willows. It's as much company as I can keep track of.
      - about: yaxley
        say: What she says goes. Slowly.
    says:
      noted: Twelve. If you say so. Thirteen.
      will-not-ask: No. Fifty-one.
      bargain: Offer me {price}.
      self: Cut, bind, stack. Eight. Nine.
      no-more: That's all. Where was I?

  bishop:
    name: the Bishop
    aliases: [great eel, eel]
    pronouns: he
    in: decoy
    hostile: true
    sly: lurks
    health: 12
    fights:
      role: beast
      damage: 2
      phases:
        at: 6
        moves: [grab, pounce]
        text: He ties himself in a knot, and comes out of it a good deal crosser.
    defeat:
      means: spared
      in: slodge
      text: You wake in the smokehouse, where the Slodgers have hung you up to drain.
    description: >-
      An eel as long as a pew, purple with age, and with the same expression as the one at the cathedral.
