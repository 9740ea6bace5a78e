people:
  voight:
    name: Ansel Voight
    role: the night operator, wanted for the death of Judge Harbin
    aliases: [telegrapher, fugitive]
    pronouns: he
    is: [outlaw, secret]
    health: 5
    personality: [reserved, kind]
    description: Stooped and blue to the wrists. He has shaved, and put on a collar.
    manner: Apologetic and entirely unshakeable.
    routine: {at: "5:00", in: key-room, doing: warming a pan of broth, secret: true}
    greeting:
      - >-
        Lou. I'm sorry about all that, and about killing you. Thank you for the judge's note. You can serve
        your paper, or send one line for me. Or you can tell me why he says sorry.
      - She won't be long.
    unknown: I haven't kept up.
    wants: [four words sent]
    says:
      self: >-
        I was the night operator. It's quiet work. You get to thinking that anything can be put right by
        morning.
      tenure: We had six years and two months.
      thanks: Please don't.
      how: Quite well. A little excited.
      sympathy: There's no need. It's only until tonight.
      farewell: Pull the door to. She feels a draught.
      noted: Yes, I expect so.
      no-advice: The key's there, and you have your warrant. Or you could tell me about her. Nobody does.
    topics:
      - about: last-note
        words: [skillet, cheated, cards, sang, flat, temper, really like, saint]
        say: >-
          She asked him to. Of course she did. And she cheated, and she sang, oh, Lord, the singing. That one
          in the chair won't sing like that, will she? She'll be in tune.
        when: [{believes: real-inez}, {believes: she-asked}]
        then: {set: mourned}
        emotion: sad
      - about: last-note
        words: [skillet, cheated, cards, sang, flat, temper, really like, saint]
        say: >-
          That's like her. But it's only a scrap, Lou. Everyone else tells me that she was an angel. If you
          had three things, from people who knew her, I might remember it properly.
      - words: [stop, give up, come quietly, let her go]
        say: I've thought of all that. Show me the warrant and I'll come. I only won't stop by myself.
      - words: [why me, my name, why not you]
        say: >-
          Nobody believes a murderer. You came back from the dead with three witnesses. They'd believe you if
          you said that it was Sunday.
      - about: [obituary, retraction, clockwork]
        say: I thought that you might get it set aside. I rather needed you to. It showed that it can be done.
      - words: [jars, battery, photograph, collar]
        say: It's all ready. Twelve jars, and a clean collar. She scorched it herself.
      - about: [inez, key]
        words: [chair, broth, line, message]
        say: >-
          INEZ VOIGHT IS ALIVE. Four words, over your name. I know she won't be quite right. I've thought
          about it, and I'd take that.
        tells: for-inez
      - {about: judge, say: I needed to know that it worked on people. I won't say I picked him out of a hat.}
      - {about: [story, deputy], say: I only sent the height. They did the rest themselves.}
      - {about: warrant, say: That all seems to be in order.}
      - {about: [order, quarantine], say: One hour. I've been sitting here having it.}
      - {about: remedios, words: mother, say: "She saw, and I didn't. I know that ought to settle it."}
      - about: [birdie, mott, isom, chuy]
        say: They were all very kind. I wish they had been less so, and let me through the rope.
      - about: [wire, station-yard, key-room]
        words: ground
        say: Everything ever sent ends up under this floor. Her voice isn't there. She never would use it.
    actions:
      - {verb: show, with: warrant, suggest: true, then: {set: served}}
      - {verb: give, with: warrant, then: {set: served}}
      - verb: [arrest, serve, tie, bind]
        instead: true
        text: You read him the warrant.
        then: {set: served}
      - {verb: show, with: last-note, suggest: true}
