people:
  kezia:
    name: Kezia Holt
    stranger: tall girl with binoculars
    role: the school's lookout
    aliases: [lookout]
    pronouns: she
    voice: young
    is: protected
    faction: school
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
        words: [nearer, facing, seen, coming, closer]
        say: >-
          They're not coming to the school. They're coming to the garden. All of them, noses to the wall. It
          started twelve days ago, and there's a bit of it I can't see into.
        tells: clue-facing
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
      - words: [how many, count, counting]
        say: Two thousand and six. Three hundred on our hill. It was forty.
      - words: [names, dentist, vicar]
        say: >-
          That's Bum Chin, that's the Vicar, that's Mrs Hairnet. You can't be scared of someone called Bum
          Chin. I've checked.
      - words: [parents, mum, family, home, scared, frightened]
        say: Mum's in Leeds. She'll be at that tent, having a go at someone. I don't look at the tent much.
      - about: [leaving, viaduct]
        words: [army, smoke]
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
    says:
      how: Freezing. Obviously.
      thanks: That's not thanks, that's blowing a kiss. Never do it again.
      farewell: I'll be watching. It's the only thing on.
      self: Lookout. I was meant to be suspended, but there was nowhere to send me.
      insult: Ooh. Who taught you that? That was nearly right.
      praise: Shut up.

  tam:
    name: Tam Iqbal
    stranger: small boy in a balaclava
    role: the youngest boarder
    pronouns: he
    voice: child
    faction: school
    personality: [curious, kind]
    description: >-
      Five. He hums, very low, because he likes the feel, and nobody has been able to explain it to him.
    manner: Tiny signs, in mittens.
    routine: [{at: "0:00", in: hall, spot: under the piano, doing: humming}]
    greeting:
      - Am I doing it now?
      - Is it now? Am I doing it?
    unknown: [I'm five., Is that a grown-up thing?]
    topics:
      - words: [stop humming, humming, doing it, shush, buzz]
        say: >-
          It's my buzz. It lives here, in my chest, right down at the bottom. It doesn't come out, does it? I
          keep my mouth shut.
        more:
          - You do it in your chest, like a lorry. I did it on a lady once and she went to sleep.
      - about: [hum, audience, noise-talk, cure]
        words: [lady, lie down]
        say: I got out once. A lady came. I did my buzz on her tummy, and she went to bed in the snow.
        tells: clue-tam
        more:
          - It has to be the low one. The high one just makes people cross.
          - She got up again when I stopped. Miss Baptiste carried me in by my trousers.
      - about: [rabbit, surgery, lomax]
        say: He's at the doctor's. He went for his ears.
        more:
          - He's in the toy box, under things. He's grey, but he used to be blue.
      - words: [balaclava, hat, mittens]
        say: Nana made it. It's so my ears don't get cold, even though they're only for show.
      - words: [mum, mummy, parents, nana, home]
        say: They're coming on Friday. It hasn't been Friday yet.
      - words: [piano, under]
        say: It's my house. You can come in if you take your shoes off.
      - about: [food, oats, porridge]
        words: hungry
        say: I had a dream about toast.
      - words: [scared, frightened, afraid]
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
    says:
      how: My tummy's doing a buzz by itself.
      thanks: You're welcome very much.
      farewell: Bye bye. Walk, don't run.
      self: I'm Tam. I'm five and a bit.
      praise: I know.
