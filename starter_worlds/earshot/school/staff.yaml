people:
  baptiste:
    name: Oriel Baptiste
    role: the head of St Brede's
    aliases: [head, headmistress, miss baptiste, teacher]
    pronouns: she
    faction: school
    is: deaf
    regards: {player: {liking: 25}}
    personality: [dutiful, calm]
    description: Deaf from birth, and feared by three education committees. She has taken in her skirt twice.
    manner: Signs small and fast, slowing down for you with visible patience.
    wants: [thirty-one on the register]
    routine: [{at: "0:00", in: hall, spot: at the oat bin, doing: taking the register by eye}]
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
      comfort: That is my line. But you delivered it well.
      hope: We shall. I have told the children so, and I am never wrong in front of them.
      undertaking: Good. I have written it down.
      accept: Good. Coat, and walk.
      warning: Thank you. That is what you are for.
      noted: Noted. Go on.
      convinced: I did not know that. I dislike the sensation.
      no-more: That is all I have. I do not pad.
    topics:
      - words: [gethin's wife, his wife, cook's wife, pryce's wife]
        say: >-
          Sian. At the school gate, by the post box, in your coat. The keys are in the pocket. Use two
          fingers.
      - about: sian
        words: [woman at the gate, woman gate, post box, my coat]
        say: >-
          That is Sian Pryce, Gethin's wife. She was on her way up to us. He dresses her against the weather,
          and I do not see him go.
        more:
          - She has never once come through the gate. He thinks that it is tact.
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
      - about: [food, oats, list, oat-bin]
        words: [how much left, eat, food last, oats last, run out, ran out, starve, starving, other food,
          what do we need, what else need]
        say: >-
          There is none left. The Co-op stockroom has oats. Bring them, cook them on the range, give the pot
          to Gethin.
        more:
          - One pot is half a day. Three, and Gethin can stretch it.
          - >-
            The last of it went into the infants this morning. Children can go a few days, and then they cry
            in their sleep.
          - >-
            I measured it with an egg cup. It was meant to last until half term, and I got forty days out of
            it.
      - about: [overshoes, felt, twine]
        words: glass
        say: >-
          High Street is all broken glass. Take the felt, take the twine, make overshoes, wear them. In that
          order.
      - words: [hears me, heard, caught, attack, danger, safe, dangerous, hear me, spotted, chase, grab]
        say: >-
          Stand still. If it comes anyway, knock it down and apologise later. Then come home, and they will
          forget you.
      - words: [someone else, come with, why must I, why should I, why can't you go, send someone,
          take someone, go alone, on my own]
        say: Because I could cross Scarth banging a dustbin and think that I was doing well.
      - about: pupils
        words: [register, holding up, thirty one, how many, who is here]
        say: >-
          Twenty-seven children, three staff, and you. They are hungry and bored, and better than any
          twenty-seven hearing children would have been.
        more:
          - I take it four times a day. It has always come out the same, and I intend that it shall.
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
      - about: pryce
        say: He gives his share to the infants and thinks that I cannot count. Do not mention it.
      - about: [whitlock, making]
        say: Through there. He can make anything out of anything, except conversation.
      - about: lomax
        say: >-
          At the surgery, if she is alive. She once wrote that I was suffering from deafness. I corrected it.
      - about: [school, hall]
        words: [mattresses, chalk, how long here, how long shut, founder, founded, walls]
        say: >-
          We have been shut in for forty days. The walls are two feet thick, because our founder did not wish
          the town to be distressed by us.
        more:
          - >-
            Alderman Holroyd, 1884. He forbade signing. His portrait went on the range in the second week, and
            drew very well.
      - words: [my hearing, going deaf, losing hearing]
        say: >-
          It is not the end of the world. This is the end of the world, and you see how little difference it
          makes.
      - words: [what should I do, advice]
        say: Food first. Then whatever I tell you next. It is all in your list of jobs.
      - about: [co-op, high-street]
        words: where oats
        say: >-
          Out by the gate, straight down the hill to High Street, and it is on the west side. The oats are in
          the stockroom, behind some tins.
        more:
          - It is a quarter of an hour, or half if you are being careful. Be careful.
          - >-
            There is a girl on the till. She has been on it for forty days. Do not give her anything to ring
            up.
      - words: [skirt, thin, lost weight, you eaten, you hungry, you eat]
        say: I have what the smallest has. It is an excellent guide to her state of mind.
      - words: [committees, committee, feared]
        say: >-
          Three of them tried to close us. I asked for an interpreter each time, and each time they ran out of
          money before I ran out of remarks.
      - words: [born deaf, you deaf, always deaf, what is it like, being deaf]
        say: >-
          From birth, and so were both my parents. I have been told all my life what I was missing. It turns
          out to be this.
      - words: [your family, have family, any family, married, husband, wife, your children, daughter]
        say: >-
          A sister in Huddersfield, who will be telling everyone that she warned me. I was married once, to a
          man who would turn off the light to win an argument.
      - words: [you scared, you afraid, you frightened, you worried]
        say: Between four and five in the morning. I have put it on the timetable, so that it does not spread.
      - words: [frightened, terrified, nervous, can't do this]
        say: Of course you are. Be frightened from the neck down. The face belongs to the children.
      - words: [what face, that face]
        say: That one. They read faces as you read headlines. Try to look as though you had lost a glove.
      - words: [call me ears, why ears, my name, name sign, my sign]
        say: >-
          A finger behind the ear. The infants chose it. The other proposal was Lanyard, and you would not
          have liked the sign.
      - words: [parents, mothers, families]
        say: >-
          Over the viaduct, behind the army, and I expect making its life a misery. I have twenty-seven
          letters written, in case. I should like to burn them.
      - words: [children know, told the children, tell the children, keep it from]
        say: >-
          Everything. One cannot keep a secret where people can overhear from across a field. They pretend not
          to, for my sake.
      - words: [don't come back, not come back, if I die, if I fail, don't make it]
        say: Then we shall never know what noise we are making, and it will be brief. So come back.
      - words: [kill, killed, killing, hurt them, shoot]
        say: >-
          You will kill nobody. That is the butcher, and the woman who does my hair. They are ill, and we have
          to live here afterwards.
      - about: [pike, pole, shotgun]
        words: [weapon, weapons, defend myself, knife]
        say: >-
          Mr Whitaker can make a pole with a hook on it. It is for keeping people at a distance, which I have
          always done without one.
      - words: [dog food, eat the cat]
        say: >-
          I have considered it. But two hundred tins must be opened, and you tell me that a tin opener
          screams.
      - words: [anyone ill, anyone sick, anyone hurt, medicine, first aid]
        say: >-
          Two coughs, who sleep inside the piano cover, and a loose tooth. Not one case of the fever. It does
          not seem to want us.
      - words: [carry, heavy, how many bags]
        say: >-
          Two bags, one under each arm, and do not let them rub. Gethin says that they weigh no more than an
          infant.
      - words: [when should, when go, right now, hurry, how much time, best time]
        say: >-
          Now, while it is snowing. You told me yourself that snow is quiet. I have been making decisions on
          the strength of it.
      - words: [teachers, other staff, three staff]
        say: >-
          The hearing staff went home on the first night, to their families. Kezia can see four of them from
          the roof. That leaves the cook, the woodwork master and me.
      - words: [teach me, learn sign, my signing, alphabet, mumble, interpreter]
        say: >-
          Every evening at six, with the infants. You are behind them, but you try. Yesterday you told me that
          the stairs were pregnant.
      - words: [your fault, blame, should have left, should have rationed]
        say: Very likely. Put it in writing, and I shall deal with it when we have eaten.
      - words: [where do I sleep, my bed, my mattress, lie down here, take a nap]
        say: >-
          Third mattress from the door, where you can hear the most. You snore, I am told. One of the juniors
          felt it.
      - words: [when this is over, afterwards, after this, future]
        say: >-
          I shall have the whole school run down the main stairs in boots. Then I shall write to the
          committee.
      - words: [keep warm, cold, heating, freezing]
        say: >-
          Thirty-one people in one room give off as much as three electric fires. Class Four worked it out. We
          have also burnt the library, from Z backwards.
      - words: [have matches, some matches, spare matches, pay me, reward]
        say: You have six, and I have three more for whoever brings breakfast. The rest are for the range.
      - words: [is it safe here, are we safe, safe here, get inside, break in, barricade, doors hold]
        say: >-
          We are safe for exactly as long as nobody knows that we are here. The doors would not keep out a
          determined parent.
      - words: [rules, routine, lessons, timetable, all day]
        say: >-
          Lessons until three. Nobody runs, nobody drags a chair, and a sneeze is taken to the coats. It is
          the best-behaved school in England, and I loathe it.
      - words: [puts them to sleep, sends them to sleep, lady fell asleep, went to bed in the snow]
        say: >-
          She did lie down. I took it for coincidence, having a child under my arm at the time. One case
          proves nothing. Ask Kezia, and the doctor.
      - words: [think of me, trust me, why am I here]
        say: >-
          You came to write down what we could not do. You have since been of some use. I do not say it to
          everyone.
      - words: [I have the oats, got the oats, found oats, brought oats]
        say: Then why are you showing them to me? Kitchen. Firewood. Porridge.
        when: {has: oats}
      - words: [nothing to report, report, all quiet]
        say: Then report when there is something. I like it short, and with a verb in it.

  pryce:
    name: Gethin Pryce
    role: the school cook
    aliases: [cook]
    pronouns: he
    faction: school
    is: deaf
    regards: {player: {liking: 25}}
    personality: [kind, anxious]
    description: A big man in a bigger man's skin. He says that he eats while he cooks.
    manner: Signs with floury emphasis. Talks about meals that he once made.
    routine: [{at: "0:00", in: kitchen, doing: wiping a clean table}]
    greeting:
      - Am I clattering? You'd tell me.
      - Anything? No. Never mind. Sit by the range.
    unknown: ["Not my kitchen, that.", "You'd want Miss Baptiste, for that."]
    topics:
      - words: [cook them, cook it, you cook, you the cook, cook yourself, cook for]
        say: >-
          I daren't, love. I can't tell when the pot's knocking. You make the porridge and I'll stand by you,
          and then I'll dish.
      - words: [twelve days ago, what happened, what changed]
        say: >-
          Nothing, that I saw. It was a Tuesday, and a hard frost. Only the cat came in off that step like
          he'd been scalded, and next day Kezia said they'd started up the hill.
      - words: [clattering, loud, noisy, quiet enough]
        say: I never knew pans made a noise. Twenty-two years. No wonder the neighbours moved.
      - about: [pan, tray]
        words: borrow
        say: Take it, and welcome. Carry it like a baby. I'm told it's a terror.
      - about: [food, oats, porridge, firewood, range]
        words: [light the range, how cook, make porridge, recipe]
        say: >-
          One bag, one bundle, one pot, and that's half a day more. Pick up the wood and make porridge, and
          I'll dish it. Three pots and I can stretch it a week.
        then: {learn: [lock, mapp]}
        more:
          - There's little chairs upstairs will burn, if you take them apart.
          - The boat people have oats, at a price.
      - about: [whistle-talk, garden]
        words: [cat, biscuit, garden door, scared of the garden]
        say: >-
          Biscuit used to live on that garden step. Twelve days now he won't go near it. Sits there with his
          ears flat, as if he was being shouted at.
        tells: clue-cat
        more:
          - He's a good mouser, and he's not been near a mouse. It's that door he watches.
          - I can't think what it'd be. I've put my hand on the wood, and there's nothing to feel.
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
        words: [wife, woman at the gate, post box, married]
        say: My Sian's by the post box. I take her a scarf when it's bad. She was always a good listener.
        more:
          - She's hearing. She was walking up to tell me she felt poorly, and that's as far as she got.
          - Twenty-six years in April. She learned to sign off me, so she's got a kitchen accent.
      - about: [pupils, tam, kezia]
        words: holding up
        say: They've stopped asking what's for pudding. I'd give anything to be asked.
      - words: [your share, starving, thin, hotpot, sponge, last eat, you eaten, you hungry, lost weight,
          you eat]
        say: I've plenty put by, round the middle. Did I ever tell you about my dumplings?
      - about: [baptiste, whitlock]
        say: She's had the same half biscuit since Tuesday. And he's eating his glue, I've seen him.
      - about: [stroud, lock-folk, mapp, boat]
        say: Carol did dinners at the juniors. Lovely light hand with pastry. You'd not think it now.
      - about: [leaving, viaduct]
        say: I'll see them over. Then I'll be coming back, for the scarves.
      - about: kitchen
        words: [socks, ladles]
        say: It's like cooking in a laundry. But you know best.
      - words: [what should I do, advice]
        say: Oats, love. Whatever else you're doing, come back by way of some oats.
      - words: [larder, what's left, anything left, cupboards, salt, sugar, milk]
        say: Cochineal and birthday candles. There's salt, mind. We could season anything.
      - words: [wiping, wipe, table]
        say: It's what I do after dinner. If I keep on, it feels as if there's been one.
      - words: [tea, coffee, anything to drink, thirsty, water]
        say: >-
          There's the tap. I do it hot of an evening and call it tea, and some of them take sugar, which is
          also hot water.
      - words: [cat eat, feed the cat, eat the cat]
        say: He does for himself, in the wainscot. And he's staff, so you can stop looking at him like that.
      - words: [open the door, open garden door, into the garden, sprouts, vegetables]
        say: >-
          You taped it up yourself, you said it screamed. There's only sprouts out there, and they'll have
          gone black.
      - words: [have children, your children, any children, your family, have family, son, daughter]
        say: We didn't, in the end. Then I came here and had about four hundred.
      - words: [meet your wife, how meet, how you met, met sian]
        say: At a dance. She shouted in my ear for an hour, and thought I was a wonderful listener.
      - words: [you deaf, born deaf, can you hear]
        say: Since I was four. Measles. I remember one thing, and I think it was a gate.
      - about: [firewood, chair]
        words: [more wood, more firewood, burn, fuel]
        say: There's that bundle. After that it's the little chairs in the dormitory, if you take them apart.
      - words: [knife, knives, cleaver, weapon]
        say: >-
          They're in the flour bin, rolled in a blanket, and there they stop. Those are my customers out
          there.
      - words: [best dish, favourite dish, dumplings, treacle, speciality, when this is over]
        say: >-
          Hotpot, with the potatoes laid like slates, and a treacle sponge after. I do it in my head at night.
          I've got it down to two hours.
      - words: [you scared, you afraid, you worried, frightened]
        say: Only of dropping something. I dream I've a stack of plates, and everyone's turned round.
      - words: [can I help, need help, need anything, give you a hand]
        say: Oats, if you're passing any. I'm no use to anyone with an empty pot.
      - about: [co-op, tins]
        say: >-
          Bottom of the hill, on the west side. They kept my oats in the back. I'd an order in for the
          Wednesday.
      - words: come with
        say: I go as far as the post box. I'm told I breathe like a cow.
    says:
      how: Oh, I pick while I cook, you know.
      thanks: Get away. It's only oats.
      farewell: Wrap up. Say hello to Sian. No, don't.
      self: Twenty-two years I've cooked here. I did a hotpot that had old boys coming back with their wives.
      praise: You should have had my treacle sponge.
      sorry: There, now. You've nothing to be sorry for, and she's not gone anywhere.
      comfort: You're very good. Have a bit of hot water.
      hope: That's it. And I'll do a sponge.
      undertaking: There's lovely. I'll get the bowls out.
      noted: Well, I never.
      convinced: Get away. And me stood here wiping.
      no-more: That's the bottom of that pot, I'm afraid.
      insult: That's hunger talking. I don't take it up.

  whitlock:
    name: Anand Whitaker
    role: the woodwork master
    aliases: [woodwork master, mr whitaker]
    pronouns: he
    faction: school
    is: deaf
    regards: {player: {liking: 25}}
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
      - words: [make the power pack, power pack for me, build the power pack]
        say: >-
          Your hands, my bench. One battery, two wire. Make the power pack here. Two hours. Know what note
          it's for, first.
      - words: [what can I make, what can you make, what could make, which first, make first, should I make]
        say: >-
          Overshoes first, felt and twine. Then as needed. Pike, decoy, sledge, slippers. Read the patterns.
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
        words: [weapon, defend myself, knife]
        say: Window pole from upstairs, one wire. Keeps them off. Better to not be heard.
      - about: [making, wire]
        words: [take the wire, more wire]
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
        words: [saws, hammers, patterns, hammer, saw]
        say: You took my hammers. I've been surprised how little they did.
      - about: [food, oats, firewood]
        say: Chairs upstairs. Beech. Take one apart, it's a bundle.
      - words: [what should I do, advice]
        say: Pick up everything. Bring it here.
      - words: [waxing, wax, thread, working on, you making]
        say: Thread. Dry, it squeaks through felt. So you tell me. I've done four miles.
      - words: [what do you need, need anything, rubbish, looking for, what bring, haven't found, nothing yet]
        say: Wire. Felt. Twine. Anything with a clock in it. Most things are something else, if you undo them.
      - words: [make it for me, you make it, do it for me, you do it, help me make]
        say: No. Can't hear if I'm banging. Your hands, my bench. I'll frown when it's wrong.
      - words: [your family, have family, married, wife, son, daughter]
        say: Wife died. Son in Canada, makes kitchens. Chipboard. We're still on good terms.
      - words: [taught, teaching, how long, pipe rack, pipe racks]
        say: Thirty years. Nine hundred pipe racks. Never met a parent who smoked one.
      - about: [dressing, rag]
        say: Sheet from upstairs. Take it apart, four rags. Two rags, one dressing.
      - words: [fix, repair, mend, broken]
        say: Bring it. If it was made, it can be made again.
      - words: [glue, eating glue, you hungry]
        say: Hoof and hide. It's only stiff gravy. Don't tell Gethin.
      - words: [take apart, things apart, salvage, dismantle]
        say: Pick it up. Take it apart. Chair gives firewood. Net gives twine. Sheet gives rags.
      - words: [trap, cage, barricade, board up, fortify]
        say: Means nails. Nails mean hammer. Hammer means two thousand visitors. No.
      - words: [you afraid, you scared, frightened]
        say: At first. Then I found something to sand.
      - words: come with
        say: Knees. They crack, you said. Like a starting pistol, you said.
      - words: [reports, whose reports]
        say: Old boys'. Could try harder, mostly. Good paper.
      - words: [you deaf, born deaf, can you hear]
        say: Born so. Best thing for the trade. Hearing men all go deaf at it anyway, and complain.
      - words: [torch, lamp, candle, lantern]
        say: No cells. No candles to spare. Go by day.
    says:
      how: Sound. Some shrinkage.
      thanks: Bring back the offcuts.
      farewell: Measure twice.
      self: Woodwork, thirty years. Mostly pipe racks.
      praise: Adequate, I'd have said.
      comfort: Mm. Hold this.
      hope: Might. It's sound timber.
      undertaking: Good. Keep the string it's tied with.
      noted: Mm.
      convinced: Hm. That alters the drawing.
      no-more: That's the full length of it.
      sorry: It'll sand out.
      insult: Against the grain, that.
