people:
  ilka:
    name: Ilka
    aliases: [my sister]
    role: a patient from Kassa who played the piano
    faction: below
    pronouns: she
    voice: young
    in: refuge
    is: [secret, protected]
    personality: [calm, curious]
    description: She does look dreadful. She has cut her hair with a flint, and she is warm.
    manner: Can only whisper. Dry, quick and entirely unlike the sweet voice in the gallery.
    wants: [to get everybody out]
    greeting:
      - "Come close, a whisper is all it left me. You took eight months. No, don't cry, we're short of water."
      - Still here. Still me.
    unknown: [I've been rather out of things.]
    says:
      how: Consumptive, buried and mute. And you?
      thanks: Don't be polite, it's what it does.
      noted: I dare say.
      again: Closer. {fact}
      sorry: You came. Shut up.
      farewell: Come back. I mean that literally.
      comfort: Don't. I've been so good up to now.
      undertaking: You'd better.
      will-not-ask: Not without the others, and they won't stir until the ward does.
      self: Your sister. The real one. You can tell by the temper.
    topics:
      - words: [heard you, in the gallery, your voice upstairs]
        say: That's not me, that's my manners. It's welcome to them.
      - words: [why answer, why did you answer, why did you reply]
        say: >-
          The first time I thought it was him. The second time it was you, asking if I was cold. So you see whose
          fault it is.
      - words: [take you home, come to fetch, come for you, rescue you]
        say: I should hope so. I've been packed since February, in the sense that I have nothing.
      - about: [gate, gate-key, sweet-water, kettle]
        words: [get out, get you out, escape]
        when: {not: {flag: ilka-found}}
        say: >-
          The key's under Sister's pillow, and she's pickled the hinges. Hot sweet water, from Paraska. We can't climb,
          but you can go up the basket rope.
        then: {learn: [gate, paraska, sweet-water]}
      - about: [doctor, rounds, voice, daylight, capping]
        say: >-
          I was with him. The candle had gone, so it heard. I said, What shall I tell them? And he answered, good and
          loud. It has never used that one. It would have to, if it were asked.
        tells: [she-asked, salted, same-answer]
        more:
          - I won't tell you what he said. You'd do it with expression, and they must have it from him.
          - >-
            The ward, at Rounds, lamp out. Ring the bell if you can't wait. But hear it in the throat first, you need
            the exact tune.
      - about: [discharges, whisperers]
        say: >-
          Three answers and it has your voice off you like a glove. Then dear Sister walks you downstairs. She keeps the
          key under her pillow. You could climb the basket rope.
        tells: they-live
      - {about: letter, say: I answered a third time on the way back from posting it. I know. Don't.}
      - about: [question, throat]
        say: >-
          What shall I tell them. With a drop on the last word. Hear it for yourself in the throat, south of the lake,
          and then do me in the ward at Rounds. You always could.
        then: {learn: throat}
      - {about: shawl, say: "He was cold. Keep it, I can't look at it. No, give it here."}
      - about: answering
        words: [voice back, your voice]
        say: It doesn't come back. I don't miss it as much as you'd think. It was always agreeing with people.
      - about: walburga
        say: She kissed me and locked the gate. I've tried hating her, but it takes such a lot of breath.
      - {about: dobrai, words: marry, say: "Did he say so? He never said so to me. Do stop him answering, the idiot."}
      - about: [napkin, bread, paraska, chute]
        words: [food, eat]
        say: A loaf each and what drips. I've folded that napkin two hundred times. I'd begun on swans.
      - about: [tessaro, refuge, below]
        words: [others, nine]
        say: The Signora has us make our beds. I wanted to kill her, and it's why we're alive.
      - about: [piano, ribbon, gallery]
        words: schubert
        say: That thing in the gallery has all my worst remarks. Did I really say Don't light it, I look so dreadful?
      - about: [engine, cage, whim, osip]
        say: >-
          So it's stopped the engine. It does hate people to go. Osip will think of something, he's had forty years to.
      - words: [mother, home, love, missed, lungs, ill, dying]
        say: I'm not cured, you know. I'd just like to be ill somewhere with weather. How is Mama? No, tell me on top.
      - about: [feliks, zeisl, orlowska, kolb, gavril]
        say: Still up there, being good? Get them out too. I'm not going to be the only one with a story.
      - words: [all right, okay, hurt, alive]
        say: I'm alive, which is more than the nice one in the gallery can say.
      - words: [should do, plan, next, now]
        say: Get that gate open for us. Then make it tell the ward to go. Then get me somewhere with a bath.
      - {words: [your hair, cut hair], say: It had set. It was like wearing a cake.}
      - {words: [can you walk, strong enough, carry you, climb], say: "Ninety steps, if nobody is encouraging."}
      - words: [survive, stay alive, all this time, eight months]
        say: Bread, drips and spite. And I thought that you'd be along in March.
      - words: [cold, warm, my coat, blanket]
        say: It's always exactly the same. I'd give a lung for a draught. The bad one.
      - words: [so long, sorry i'm late, came sooner, should have come]
        say: You had the Haydn festival. I know. I've been through all your excuses for you, and they're quite good.
      - words: [why the letter, why not write, why not say]
        say: Sister read the post. I had to sound mad enough to be let through.
      - words: [make the patients leave, make them leave, make them go, get them to leave, persuade the
          patients]
        then: {learn: throat}
        say: >-
          Only the Doctor, and he did say it, once. Go and listen in the throat, south of the lake, for what I
          asked him. Then ask it again in the ward, at Rounds.
    actions:
      - {verb: embrace, text: She is all elbows. You can feel her heart going., then: {heal: 3}}
      - {verb: give, with: shawl, text: She puts her face in it for some time., then: {heal: 3}}
