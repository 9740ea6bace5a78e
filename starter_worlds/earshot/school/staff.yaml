people:
  baptiste:
    name: Oriel Baptiste
    role: the head of St Brede's
    aliases: [head, headmistress, miss baptiste, teacher]
    pronouns: she
    faction: school
    personality: [dutiful, calm]
    description: Deaf from birth, and feared by three education committees. She has taken in her skirt twice.
    manner: Signs small and fast, slowing down for you with visible patience.
    wants: [thirty-one on the register]
    routine: [{at: "0:00", in: hall, spot: by the oat bin, doing: taking the register by eye}]
    greeting:
      - Ears. Look in the bin. Now look at me, and do not make that face where they can see it.
      - Thirty-one. Good. Report.
    unknown:
      - I do not know. Find out.
      - Again, slower. Your hands mumble.
    says:
      farewell: Walk. Do not run.
      how: Hungry. Next question.
      thanks: You have just signed good morning. But I take the meaning.
      sorry: Do not be sorry. Be quiet.
      self: I have been head here for nineteen years. I was a pupil, and was made to sit on my hands.
      praise: Yes. Get on.
      insult: That is not how it is signed. It is done like this.
    topics:
      - about: [leaving, viaduct, slippers, decoy]
        words: [time, ready]
        say: Then it is time. Coats. Lavatory. Twos.
        when: [{completed: seventh}, {has: slippers}, {flag: decoy-set}]
        then: {set: walked-out}
      - about: [leaving, viaduct, slippers, decoy, rope]
        words: [way out, get out]
        say: >-
          The viaduct, on foot. It needs slippers for every child, a rope to hold, and a decoy in the
          bandstand to draw the Audience off the road. Breakfast comes first.
        then: {learn: [viaduct, park, mill, making]}
        more:
          - Mr Whitaker has the patterns. The felt is at the mill.
          - It is a mile and a quarter. The little ones have done it for a picnic.
      - about: [food, oats, list, oat-bin, co-op]
        words: [how much left, eat]
        say: None. The Co-op stockroom has oats. Bring them, cook them on the range, give the pot to Gethin.
        more:
          - Down the hill to High Street, and it is on the west side.
          - One pot is half a day. Three, and Gethin can stretch it.
      - about: [overshoes, felt, twine]
        words: glass
        say: >-
          High Street is all broken glass. Take the felt, take the twine, make overshoes, wear them. In that
          order.
      - words: [hears me, heard, caught, attack, danger, safe]
        say: >-
          Stand still. If it comes anyway, knock it down and apologise later. Then come home, and they will
          forget you.
      - words: [why me, someone else, come with]
        say: Because I could cross Scarth banging a dustbin and think that I was doing well.
      - about: pupils
        words: [register, parents, holding up, thirty one]
        say: >-
          Twenty-seven children, three staff, and you. They are hungry and bored, and better than any
          twenty-seven hearing children would have been.
      - about: [scarer, lewis]
        say: >-
          Someone stood in my garden and aimed the whole town at my infants. Show it to Mrs Stroud. I want her
          to have to look at it.
        when: {flag: lewis-asleep}
      - about: [whistle-talk, meter, car, garden, road]
        words: [nearer, missed, keys]
        say: >-
          I cannot tell you what it is. That is what you are for. Keys from Sian's pocket, meter from your
          car, and ask Kezia what she has seen.
      - about: [audience, noise-talk, fever]
        say: All my life people have turned to stare when I made a noise. I find these ones no worse.
      - about: [lock-folk, stroud, boat, mapp]
        say: They offered to take the ones who could be kept quiet. I have no such children.
      - about: [hum, cure, organ, nunn]
        say: If it is true, there are two thousand more on my register. Be sure.
      - about: [tam, rabbit]
        words: humming
        say: >-
          We have explained it eleven ways. He thinks that we are admiring it. He lives under the piano
          because it is padded.
      - about: kezia
        say: Insolent, idle, and has not left that ladder in forty days. I shall have to make her head girl.
      - about: [pryce, sian]
        say: He gives his share to the infants and thinks that I cannot count. Do not mention it.
      - about: [whitlock, making]
        say: Through there. He can make anything out of anything, except conversation.
      - about: lomax
        say: >-
          At the surgery, if she is alive. She once wrote that I was suffering from deafness. I corrected it.
      - about: [school, hall]
        words: [how long, mattresses, chalk]
        say: >-
          Forty days. The walls are two feet thick, because our founder did not wish the town to be distressed
          by us.
      - words: [my hearing, going deaf, my name, ears]
        say: >-
          It is not the end of the world. This is the end of the world, and you see how little difference it
          makes.
      - words: [what should I do, advice]
        say: Food first. Then whatever I tell you next. It is all in your list of jobs.

  pryce:
    name: Gethin Pryce
    role: the school cook
    aliases: [cook]
    pronouns: he
    faction: school
    personality: [kind, anxious]
    description: A big man in a bigger man's skin. He says that he eats while he cooks.
    manner: Signs with floury emphasis. Talks about meals that he once made.
    routine: [{at: "0:00", in: kitchen, doing: wiping a clean table}]
    greeting:
      - Am I clattering? You'd tell me.
      - Anything? No. Never mind. Sit by the range.
    unknown: ["Not my kitchen, that.", "You'd want Miss Baptiste, for that."]
    topics:
      - words: [clattering, loud]
        say: I never knew pans made a noise. Twenty-two years. No wonder the neighbours moved.
      - about: [pan, tray]
        words: borrow
        say: Take it, and welcome. Carry it like a baby. I'm told it's a terror.
      - about: [food, oats, porridge, firewood, range]
        words: [cook, light]
        say: >-
          One bag, one bundle, one pot, and that's half a day more. Pick up the wood and make porridge, and
          I'll dish it. Three pots and I can stretch it a week.
        then: {learn: [lock, mapp]}
        more:
          - There's little chairs upstairs will burn, if you take them apart.
          - The boat people have oats, at a price.
      - about: [whistle-talk, garden]
        words: [cat, biscuit, garden door]
        say: >-
          Biscuit used to live on that garden step. Twelve days now he won't go near it. Sits there with his
          ears flat, as if he was being shouted at.
        tells: clue-cat
      - about: [cure, hum]
        words: [cure her, get better, wake her]
        say: >-
          Don't. Not unless you're sure. I've got used to taking her the scarves, and I couldn't get used to
          it twice.
      - about: [car, fob]
        words: [coat, keys]
        say: >-
          It was your coat, was it? It was on the peg so long. She looked perished. I never went through the
          pockets.
      - about: [sian, audience]
        words: wife
        say: My Sian's by the post box. I take her a scarf when it's bad. She was always a good listener.
        more:
          - She's hearing. She was walking up to tell me she felt poorly, and that's as far as she got.
          - Twenty-six years in April. She learned to sign off me, so she's got a kitchen accent.
      - about: [pupils, tam, kezia]
        words: holding up
        say: They've stopped asking what's for pudding. I'd give anything to be asked.
      - words: [your share, starving, thin, hotpot, sponge]
        say: I've plenty put by, round the middle. Did I ever tell you about my dumplings?
      - about: [baptiste, whitlock]
        say: She's had the same half biscuit since Tuesday. And he's eating his glue, I've seen him.
      - about: [stroud, lock-folk, mapp, boat]
        say: Carol did dinners at the juniors. Lovely light hand with pastry. You'd not think it now.
      - about: [leaving, viaduct]
        say: I'll see them over. Then I'll be coming back, for the scarves.
      - about: kitchen
        words: [socks, ladles, larder]
        say: It's like cooking in a laundry. But you know best.
      - words: [what should I do, advice]
        say: Oats, love. Whatever else you're doing, come back by way of some oats.
    says:
      how: Oh, I pick while I cook, you know.
      thanks: Get away. It's only oats.
      farewell: Wrap up. Say hello to Sian. No, don't.
      self: Twenty-two years I've cooked here. I did a hotpot that had old boys coming back with their wives.
      praise: You should have had my treacle sponge.

  whitlock:
    name: Anand Whitaker
    role: the woodwork master
    aliases: [woodwork master, mr whitaker]
    pronouns: he
    faction: school
    mends: true
    personality: [reserved, curious]
    description: He lost two fingertips to a bandsaw, and signs with a lisp.
    manner: Lists of materials. Praise is a nod.
    routine: [{at: "0:00", in: workshop, doing: waxing thread}]
    greeting:
      - Bring me rubbish and I'll show you what it is.
      - What have you found?
    unknown: [No pattern for that., Not my department. Ask the head.]
    topics:
      - about: [slippers, felt, twine, leaving, net]
        say: >-
          Slippers take four felt and two twine. Felt's at the mill. Twine, pick up the tennis net in the park
          and take it apart.
        then: {learn: [mill, park]}
        more:
          - Three hours at this bench, for the lot.
          - Mrs Garrow has the felt. Ask properly, or take matches.
      - about: [decoy, clock, pan, bandstand]
        say: >-
          A clock, a saucepan, one wire. The doctor kept a clock. Gethin has the pan. Make it here, set it in
          the bandstand.
        then: {learn: surgery}
      - about: [sledge, tray, sheet, lewis]
        say: Tea tray from the kitchen. Sheet from upstairs. This bench. Carries one.
      - about: [power-pack, battery, organ, leads]
        say: One battery, two wire, this bench. Battery's in the milk float. Leads, the boat.
      - about: overshoes
        say: One felt, one twine. No bench needed. Then wear them.
      - about: [pike, pole, shotgun]
        words: weapon
        say: Window pole from upstairs, one wire. Keeps them off. Better to not be heard.
      - about: [making, wire]
        say: >-
          Have that coil. One more in the chapel amplifier. One on the boat. That's the town. Spend it on a
          pike and you can't spend it twice.
        then: {learn: [chapel, lock]}
      - about: [boat, lock, lock-folk, mapp, stroud]
        words: boat
        say: >-
          Coal boat, at the lock, bottom of High Street. Stroud's in charge. Mapp sells. Good timber, poor
          people.
      - about: [meter, cells, car, fork]
        say: Two small cells. None here. The boat will have them.
      - about: [whistle-talk, scarer, garden]
        say: Nothing of mine. Everything I've made is felted. Look outside the building.
      - words: [fingers, fingertips, bandsaw, lisp]
        say: Bandsaw. Showing a boy what not to do. He's never done it.
      - about: [audience, noise-talk, fever, hum, cure]
        say: Everything has a note that shakes it apart. Stands to reason there's one that settles it.
      - about: [baptiste, pryce, kezia, tam, pupils]
        say: Oak, all of them. Kezia's holly.
      - about: [workshop, bench]
        words: [saws, hammers, thread, patterns]
        say: You took my hammers. I've been surprised how little they did.
      - about: [food, oats, firewood]
        say: Chairs upstairs. Beech. Take one apart, it's a bundle.
      - words: [what should I do, advice]
        say: Pick up everything. Bring it here.
    says:
      how: Sound. Some shrinkage.
      thanks: Bring back the offcuts.
      farewell: Measure twice.
      self: Woodwork, thirty years. Mostly pipe racks.
