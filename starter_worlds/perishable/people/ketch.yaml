people:
  ketch:
    name: Dov Ketch
    stranger: bearded man with a flare pistol
    role: the Line's shipkeeper
    aliases: [shipkeeper, watchman]
    pronouns: he
    faction: line
    in: wreck
    health: 10
    fights: {role: shooter, damage: 2}
    usual_bribe: 60
    personality: [anxious, careless]
    description: Three years of beard. His gums have drawn back from his teeth.
    manner: Too loud, out of practice, and says the ends of your sentences with you.
    wants: [fresh greens]
    greeting:
      - Dangerous wreck! Keep off! Touch the lockers and I have to shoot. Is that a jersey? I had one.
      - You came back. Nobody comes back.
    unknown: [I used to know that., Say it again? I liked the sound.]
    topics:
      - about: survey-log
        words: [take the log, have the log, give me the log]
        say: >-
          No! If you pick it up I have to shoot, it's the whole job. Bring me a crate of greens and I shan't
          see a thing.
        when: {not: {flag: ketch-fed}}
      - words: [how long, alone, lonely, years, relief]
        say: Three years on Friday. It was to be six weeks. I think they've lost the bit of paper.
      - words: [dangerous, keep off, wrong ship]
        say: She's perfect. I have to say dangerous. It's the only line I've got.
      - words: [leave, come with, rescue, lift, home]
        say: And lose the pension? No. Ask me next time. Do ask.
      - words: [jersey, beard, gums, teeth]
        say: I unravelled mine, for something to do. Then I ate the peaches, and the teeth began.
      - about: [survey-log, theodolite, case]
        words: [lockers, jars]
        say: >-
          Search behind the lockers for the log. The tin opener does the case. I'm looking out of the window,
          look at me looking.
        when: {flag: ketch-fed}
      - about: [survey-log, tamar]
        words: [lockers, jars, ship's log, happened to the log]
        say: I'm not to say it's behind the jars. Bring me something green and I'll look out of the window.
      - about: [theodolite, case, lazar]
        words: key
        say: >-
          Locked up! I've the only thing that opens it. One crate of greens, from Allotment, and I might put
          it down somewhere.
        more:
          - It's for measuring how far away things are. Everything is!
          - Give me the crate, just put it in my arms, and I'll do the rest.
      - about: [crate, allotment]
        words: [greens, vegetables, fresh, bring]
        say: Would you? A whole crate? Kale, even. I dream about the stalks.
        when: {not: {flag: ketch-fed}}
      - words: [peaches, food, tins, eat]
        say: Peaches. A thousand and ninety days of peaches.
      - about: [line, verhoeven]
        words: orders
        say: >-
          He told me to put the log out of the airlock. I thought, a man who wants that will want it not to
          turn up. That's a pension.
      - about: [hob, wreck]
        say: Marchetti's ship, this was. He left half a crossword. I've been saving it.
      - about: [sleepers, sale, mirren]
        say: Two hundred? All in one room? What's that like?
      - words: [pistol, shoot, gun, flare]
        say: It's got one flare. I was saving it for being rescued.
      - words: [what should I do, advice, suggest]
        say: Keep off! Or come back with greens. One or the other.
      - words: [hiding, why are you here, out here]
        say: Not hiding! Posted! I'm to keep people off. You're the first people.
      - words: [crossword, all day]
        say: >-
          Nine across, eight letters, on one's own. I've had it for two years. I'm not ready to write it in.
      - words: [your family, have family, wife]
        say: I said I'd be back for the weekend. I didn't say which, thank goodness.
      - words: [who pays, your pay, wages, work for]
        say: The Line! Nine marks a week, and it's all piling up somewhere! I've had nothing to spend it on!
      - words: pension
        say: The log's my pension! Someday they'll want it not found, and I'll say, how much not found?
      - words: [crew, anyone else, anybody else]
        say: Paid off! There's me, and a tin I call Maurice.
      - words: [ship fly, still fly, fly her, fly away]
        say: She'd fly tomorrow! They took the starting handle.
      - about: soup
        words: some soup
        say: Is it green? No. Beans are only peaches that have given up.
      - words: [testify, witness, swear]
        say: I never saw the place! I only dust it! You want Marchetti, on Harriet.
      - words: [beacon, signal, torch]
        say: It says KEEP OFF. I do the rest by hand, with a torch. Mostly I do CABBAGE.
      - words: [not from the Line, mean no harm, come in peace, friend]
        say: Not from the Line? Then you're not my relief. No. Well. You're somebody!
    says:
      how: Fine! Fine! Is this too loud?
      thanks: Welcome! You're welcome! That's it, isn't it?
      farewell: Already? No, of course. Keep off!
      self: Shipkeeper! I keep the ship. It doesn't try to go anywhere.
      peace: I am calm! This is my calm voice! It's just not been out much!
      personal: Nobody's asked! Give me a week, I'll have something ready!
      noted: Is it! Is it really! Say another!
      undertaking: You will? I'll stand by the window!
      no-more: That's all! I could say it again!
