people:
  kezia:
    name: Kezia Holt
    stranger: tall girl with binoculars
    role: the school's lookout
    aliases: [lookout]
    pronouns: she
    voice: young
    faction: school
    is: [deaf, protected]
    regards: {player: {liking: 25}}
    personality: [outgoing, harsh]
    description: Fifteen. She has given every one of the Audience a name, most of them unrepeatable.
    manner: Scornful, observant, very fast.
    routine: [{at: "0:00", in: dormitory, spot: on the ladder, doing: counting heads}]
    greeting:
      - You sign like a drunk baby. What do you want to know?
      - Still alive. Well done.
    unknown: [Can't see that from here., "Do I look like I'd know?"]
    topics:
      - about: [whistle-talk, garden, road]
        words: [nearer, facing, seen, coming, closer, twelve days, what happened, why coming]
        when: {flag: silenced}
        say: They've stopped staring at the garden. They're facing all ways, like a disco. What did you do?
      - about: [whistle-talk, garden, road]
        words: [nearer, facing, seen, coming, closer, twelve days, what happened, why coming]
        say: >-
          They're not coming to the school. They're coming to the garden. All of them, noses to the wall. It
          started twelve days ago, and there's a bit of it I can't see into.
        tells: clue-facing
        more:
          - It's the corner behind the cold frame. The wall's in the way. I've tried hanging out by my knees.
          - >-
            Twelve days ago they were all down by the canal. Next morning they'd turned round, like someone
            had called the register.
      - about: [audience, hum, substation, cure]
        words: [lie down, asleep]
        say: >-
          They all stand up, right? Except by the substation. Those ones lie down. Nine of them, like
          sunbathing.
        tells: clue-substation
        then: {learn: substation}
        more:
          - Past the park, east. There's a big grey box that makes the snow shiver.
          - One turned over yesterday. I nearly fell off the ladder.
      - about: noise-talk
        say: >-
          I can see when you've made one. It goes through them like wind through barley. Then they all take a
          step this way.
      - words: [how many, count, counting, counted, heads]
        say: Two thousand and six. Three hundred on our hill. It was forty.
      - words: [names, dentist, vicar]
        say: >-
          That's Bum Chin, that's the Vicar, that's Mrs Hairnet. You can't be scared of someone called Bum
          Chin. I've checked.
      - words: [parents, mum, family, home, scared, frightened, dad, brother, sister]
        say: Mum's in Leeds. She'll be at that tent, having a go at someone. I don't look at the tent much.
      - about: [leaving, viaduct]
        say: There's hundreds on the bridge end. You'd have to get them all to look at something else.
      - about: [stroud, lock-folk, boat, lewis, scarer]
        say: >-
          They've got a chimney going all day. There were eight of them, and then twelve days ago there were
          seven.
      - about: [co-op, high-street, food, oats]
        say: >-
          There's one in the Co-op, on the till. She's quick. And the postman never stops, so don't give him a
          reason.
      - about: car
        say: White one, on Cemetery Road. The Vicar's leaning on it.
      - about: [baptiste, pryce, whitlock, tam, pupils]
        say: >-
          Miss B's all right. Don't tell her. Tam's going to get us all killed, and I'd still go back for him.
      - about: [dormitory, sheet, chair, pole]
        words: [binoculars, ladder]
        say: Take what you want, nobody sleeps up here. Not the binoculars.
      - words: [what should I do, advice]
        say: Walk like you've got an egg in each shoe. And if they turn, come home.
      - words: [what can you see, what do you see, see anything, up there, view, looking at]
        say: >-
          Roofs. Snow. Two thousand idiots. One chimney going at the lock, the doctor on her rounds, and every
          day more of them round our garden wall.
      - words: [can't see into, bit you can't, blind spot]
        say: Behind the cold frame. The wall's in the way. I've tried hanging out by my knees.
      - words: [smoke, army, soldiers, tent, signal, flag]
        say: >-
          That's the army, having its breakfast. I did HELP with a sheet. They did WALK OVER with a board.
          We've not had much to say since.
      - about: postman
        say: >-
          Runs everywhere. Goes to whatever he heard last, then the next thing. It's the best service we've
          ever had.
      - words: [safest, best way, route, short cut, shortcut]
        say: >-
          Down the middle of the road, in the new snow. It's the pavements that have the glass and the people.
          And get something on your feet.
      - words: [survivors, anyone alive, anyone else, other people]
        say: >-
          Smoke at the lock. The doctor, in socks. Someone in the chapel wipes a window, and there's a thing
          like a felt bishop at the mill.
      - about: [lomax, surgery]
        words: doctor alive
        say: Out every morning, taking pulses. She's the only thing in town that moves on purpose.
      - about: [mill, garrow]
        say: Old Garrow's still in there. She came out once to shake a duster, slowly.
      - about: [park, bandstand]
        say: Empty. Nothing in it makes a noise, so they've no interest. It's past there that it gets weird.
      - about: [chapel, nunn]
        say: >-
          Old bloke in a nightie. Waves his arms at the organ all day. I thought he was signing, but it's
          gibberish.
      - words: [suspended, expelled, trouble]
        say: I taught the bishop a sign for good morning. He used it at prize day. Twice.
      - words: [how old, your age]
        say: Fifteen. I'm missing my mocks, so it's not all bad.
      - words: [you sleep, ever sleep, come down, get some rest, tired]
        say: I tie my belt to the ladder. If I come down, who's counting?
      - words: [you cold, hungry, eaten]
        say: Obviously. I ate a lip balm on Thursday. Cherry.
      - words: [my signing, drunk baby, teach me, sign badly]
        say: >-
          You sign like someone carrying a wardrobe. It's better than it was. Last week you kept asking who'd
          married the toilet.
      - words: [name for me, call me, nickname]
        say: To your face, Ears. You're not ready for the other one.
      - words: [ever move, do they move, at night, in the dark]
        say: They shuffle. A yard a night, all uphill. You don't see it, you just notice the gaps have gone.
      - words: [keep watch, watch my back, watch out for me, look out for me, cover me, come with]
        say: >-
          I always do. Not that I can shout. But if you go down I've got a sledge, and I'll be really
          sarcastic.
      - words: [weather, snowing, fog]
        say: Snow's good, you say. Fog's bad, I say. In fog I have to guess the number.
      - words: [friends, boyfriend, girlfriend]
        say: >-
          I had a best friend. She went home for the dentist that Monday. She's by the bus stop. I haven't
          given her a name, she's got one.
      - words: [good job, well done, proud, head girl]
        say: Don't. If anyone's nice to me I'll fall off.
      - about: sian
        words: [woman at the gate, post box]
        say: >-
          Mrs Pryce. I didn't name her. He goes out at five with a scarf, and I look at the mill till he's
          done.
      - words: [when this is over, afterwards, want to be, future]
        say: Chips. Then I'm never looking at anything again.
    says:
      how: Freezing. Obviously.
      thanks: That's not thanks, that's blowing a kiss. Never do it again.
      farewell: I'll be watching. It's the only thing on.
      self: Lookout. I was meant to be suspended, but there was nowhere to send me.
      insult: Ooh. Who taught you that? That was nearly right.
      praise: Shut up.
      comfort: I'm not upset. It's the wind.
      hope: Yeah, all right. Put it on a poster.
      warning: I saw it before you did.
      undertaking: I'll believe it when I see it. Which I will.
      noted: Fascinating.
      convinced: No way. Do that again, slower.
      no-more: That's it. I've got binoculars, not a crystal ball.
      sorry: You've signed that you're a sausage. But fine.

  tam:
    name: Tam Iqbal
    stranger: small boy in a balaclava
    role: the youngest boarder
    pronouns: he
    voice: child
    faction: school
    is: [deaf, protected]
    regards: {player: {liking: 25}}
    personality: [curious, kind]
    description: >-
      Five. He hums, very low, because he likes the feel, and nobody has been able to explain it to him.
    manner: Tiny signs, in mittens.
    companion:
      joins: {completed: lost-rabbit}
      declines: I'm not allowed past the chalk. And I have to be here for when Rabbit comes.
      welcome: Can Rabbit come? We'll keep our buzz in.
      farewell: I'm going back under my piano.
      fights: false
      quiet: true
      banter:
        - {about: high-street, say: Everybody's very good at Statues.}
        - {about: surgery, say: Rabbit doesn't want to look.}
        - {about: lock, say: The water's doing a buzz in my wellies.}
        - {about: chapel, say: This is where we lie on the floor at Christmas.}
        - {about: substation, say: That box does it the same as me. But it doesn't have to stop for breathing.}
    routine: [{at: "0:00", in: hall, spot: under the piano, doing: humming}]
    greeting:
      - Am I doing it now?
      - Is it now? Am I doing it?
    unknown: [I'm five., Is that a grown-up thing?]
    topics:
      - words: [the young man, man in the garden, hum for him, buzz on him]
        when: {visited: garden}
        say: I could do my buzz on him, but I run out. Have you got anything that doesn't need to breathe?
      - about: rabbit
        words: how is he
        say: He's having a lie down. He says the tambourine was on him the whole time.
        when: {completed: lost-rabbit}
      - words: [rabbit look like, rabbit colour, describe rabbit, how big, recognise]
        say: >-
          He's knitted, and he's grey, but he used to be blue. He's got two hearing aids, so you'll know he's
          mine.
      - words: [stop humming, humming, doing it, shush, buzz, hum, hum for me, making a noise, you're quiet,
          too loud]
        say: >-
          It's my buzz. It lives here, in my chest, right down at the bottom. It doesn't come out, does it? I
          keep my mouth shut.
        more:
          - You do it in your chest, like a lorry. I did it on a lady once and she went to sleep.
          - It feels like a cat, only inside. I do it when I'm worried, and when I'm not.
      - about: [hum, audience, noise-talk, cure]
        words: [lady, lie down, seen one, one of them]
        say: I got out once. A lady came. I did my buzz on her tummy, and she went to bed in the snow.
        tells: clue-tam
        more:
          - It has to be the low one. The high one just makes people cross.
          - She got up again when I stopped. Miss Baptiste carried me in by my trousers.
          - She had a dressing gown with a boat on. She smelled of cold.
          - I went through the flap where the milk comes. It's nailed up now, because of me.
      - about: [rabbit, surgery, lomax]
        say: He's at the doctor's. He went for his ears.
        more:
          - He's in the toy box, under things. He's grey, but he used to be blue.
      - words: [balaclava, hat, mittens]
        say: Nana made it. It's so my ears don't get cold, even though they're only for show.
      - words: [mum, mummy, parents, nana, home, dad, daddy, miss your mum, your family]
        say: They're coming on Friday. It hasn't been Friday yet.
        more:
          - Mummy does my name on my back with her finger, when it's dark. Kezia does it, but she presses.
      - words: [piano, under]
        say: It's my house. You can come in if you take your shoes off.
      - about: [food, oats, porridge]
        words: [hungry, favourite food, breakfast, toast]
        say: I had a dream about toast.
        more:
          - It had the butter right to the edges.
      - words: [scared, frightened, afraid, monsters]
        say: They're only tired. I'm like that when I'm tired.
      - about: [baptiste, kezia, pryce, whitlock, pupils]
        words: friends
        say: Kezia's my best one. She says I'm a liability.
      - about: [whistle-talk, garden]
        words: cat
        say: Biscuit doesn't like the garden any more. He does his ears like this.
      - about: [leaving, viaduct]
        say: I'm going to hold the rope with both hands.
      - words: [what should I do, advice]
        say: You should get Rabbit.
      - words: [his name, rabbit's name, rabbit called]
        say: Rabbit. It's short for Mr Rabbit.
      - words: [get up again, got up, wake up, woke up]
        say: She got up when I stopped. She looked ever so disappointed.
      - words: [how old, your age, birthday]
        say: Five and a bit. I'm six in March, if we're having March.
      - words: [play, game, hide and seek, toys]
        say: We play Statues. It's the only game now. The Audience always win.
      - words: [your matches, get the matches, got matches]
        say: I found them. They were lost in Mr Pryce's apron.
      - words: [you cold, warm enough]
        say: Only my outside.
      - words: [like school, lessons, teacher]
        say: I like Sand. We don't do Sand any more, because you said it hisses.
      - words: [can you hear, you deaf, hear anything, hearing aids]
        say: I can hear with my feet. And lorries I get in my tummy. What's it like? Is it always on?
      - words: [come out, come here, come with]
        say: I'm not allowed past the chalk. I'm a liability.
        when: {not: {companion: tam}}
      - words: [brave, good boy]
        say: I only cried once, and I did it in the coats.
      - words: [grow up, when you're big, want to be]
        say: A lorry.
      - words: [brother, brothers, sister, sisters]
        say: I've got a baby. She's hearing, but we love her anyway.
      - words: [story, joke, song]
        say: There was a rabbit and he went to the doctor's. That's as far as it's got.
    says:
      how: My tummy's doing a buzz by itself.
      thanks: You're welcome very much.
      farewell: Bye bye. Walk, don't run.
      self: I'm Tam. I'm five and a bit.
      praise: I know.
      comfort: I know. Miss Baptiste said, and she's in charge of it.
      hope: And then toast.
      accept: Tell him I didn't forget. Tell him I was kept in.
      undertaking: Do it on your heart. No, that's your tummy.
      noted: Oh. Does Rabbit know?
      convinced: I'm going to tell Kezia.
      no-more: That's all of it. It's only a short one.
      sorry: That's all right. Everyone does it.
      insult: I'm telling.
