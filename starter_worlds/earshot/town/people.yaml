people:
  # The Audience are not hostile until they hear something. See story/noise.yaml.
  cashier:
    <<: &listener
      is: outlaw
      health: 6
      fights: {role: beast, damage: 2, courage: fearless, moves: [strike, grab, lunge]}
      actions:
        verb: [touch, wake, shake, talk]
        text: The face comes round to you, eyes shut, terribly tired.
        then: {count: {name: racket, by: 2}}
    name: listening cashier
    aliases: [cashier, girl]
    pronouns: she
    description: Her badge says JODIE, HAPPY TO HELP. Her eyelids flicker at every drip.
    routine: [{at: "0:00", in: co-op, spot: at the till, doing: standing with her head on one side}]

  watchman:
    <<: *listener
    name: listening watchman
    aliases: [watchman]
    pronouns: he
    description: Fluff has settled on him. He has his fingers in his ears, and it is not enough.
    routine: [{at: "0:00", in: mill, spot: under the hoist, doing: swaying a little}]

  postman:
    <<: *listener
    name: running postman
    aliases: [postman]
    pronouns: he
    description: He has worn through his shoes.

  garrow:
    name: Ishbel Garrow
    stranger: woman dressed entirely in felt
    role: the owner of the mill
    aliases: [owner]
    pronouns: she
    personality: [harsh, reserved]
    description: She looks like a chess piece, and makes as much noise.
    manner: Mouths broadly, as weavers always did over the looms.
    routine: [{at: "0:00", in: mill, doing: picking moth out of a cuff}]
    greeting:
      - Mill folk never needed voices. If it's felt you're after, ask properly.
      - You again, clog-foot.
    unknown: [Nowt to do with me., I mind my own.]
    topics:
      - words: [nunn do, what did he do, "1974", wedding]
        say: >-
          Left me stood at the front of Zion for fifty minutes while he finished a fugue. I'd not mind, but he
          took the repeats.
      - about: [felt, hoist, slippers]
        words: [bale, chain, oil]
        say: For bairns. Why didn't you say? There, that's lanolin on the chain. Lower away.
        needs: [persuade, bribe]
        price: 3
        refuse: That bale's my winter. You'll have to talk me round, or haul it dry and wake the valley.
        then: {set: hoist-greased}
      - about: [leaving, viaduct]
        say: West of here. It's a xylophone. You'll want every foot wrapped.
      - about: watchman
        say: That's Albert. Thirty years my night watchman, and it's the first time I've known him stay awake.
      - about: [audience, noise-talk, fever]
        say: I stood forty years in the hammer shop. I know how they feel.
      - about: [hum, cure]
        say: >-
          We'd a big slow engine once, and you couldn't keep the lads awake by it. Make of that what you like.
      - about: [whistle-talk, scarer]
        say: I've heard nowt since I was twenty. Ask somebody young.
      - about: [pupils, school, baptiste]
        say: Oriel Baptiste's lot? I took on six of her leavers. Best hands I had, and no chat.
      - about: [food, oats]
        words: eat
        say: Mint cake. I'd a crate for the reps. You're not having any.
      - about: [nunn, organ]
        say: He knows what he did.
      - about: [stroud, lock-folk, mapp, lewis]
        say: >-
          Her lad came by a fortnight back, wanting to borrow a ladder. Eyes like two burns. I said they'd one
          on the boat.
      - about: mill
        words: [pianos, machines, moth]
        say: Every piano in the north has a bit of Garrow in it. We're the part that stops the note.
      - about: overshoes
        words: [clothes, dressed, wearing, dressed in felt, wearing felt, your suit]
        say: Call them overshoes? I've three layers, and I could walk up behind a hare.
      - words: [what should I do, advice]
        say: Ask nicely, or put your hand in your pocket.
      - words: [your family, have family, married, husband, children of your own]
        say: There was to have been. Ask him at the chapel.
      - words: [you deaf, can you hear, mouthing, lip read]
        say: >-
          As a post, since I was twenty. Hammer shop. We all were, and we all knew everybody's business across
          forty yards.
      - words: [come to the school, come with, join us]
        say: And leave it to the moth? I'll stop here.
      - words: [workers, hands, weavers, staff]
        say: Stood in the yard, most of them. It's much like a Monday.
      - about: [twine, wire]
        words: string
        say: None. It all went round parcels. Try the park, there's a tennis net nobody took in.
      - words: [lonely, alone, you afraid, you scared, keep warm]
        say: I've Albert. We say as much as we ever did.
    says:
      how: Warm. Which is more than you are.
      thanks: Aye, well.
      farewell: Pick your feet up.
      self: Fourth Garrow to have this mill, and the last.
      noted: Happen.
      no-more: That's your lot.
      comfort: Don't be soft.
