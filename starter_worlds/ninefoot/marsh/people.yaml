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
    greeting:
      - Sim. I'd get up, but you'd only expect it again.
      - Still upright? I don't know how you keep it up.
    unknown: [Never got round to that., Sounds tiring.]
    topics:
      - about: [digging, crake]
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
