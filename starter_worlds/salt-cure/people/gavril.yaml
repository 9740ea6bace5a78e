people:
  gavril:
    name: Gavril
    stranger: huge man with a tray
    aliases: [orderly, big man, giant]
    role: the Doctor's orderly
    pronouns: he
    health: 12
    personality: [dutiful, reserved]
    description: The Doctor bought him out of a travelling show. He holds a key in his fist as other men hold a hat.
    manner: Slow and gentle. Speaks of himself by name.
    wants: [for the Doctor to eat something]
    routine:
      - {at: "6:00", in: kitchen, doing: laying a tray with great care}
      - {at: "9:00", in: day-room, doing: standing where he can see the passage}
      - {at: "23:00", in: stable, asleep: true}
    greeting: [Gavril. Doctor is busy., Doctor is still busy.]
    unknown: [Gavril carries things.]
    says:
      introduction: Gavril.
      how: Gavril is waiting.
      thanks: Gavril is glad.
      noted: Gavril will think about that. It takes a while.
      again: Gavril said. {fact}
      accept: Go softly.
      sympathy: Why are you sorry?
      will-not-ask: Gavril has to stay where he can see the door.
      self: Gavril is the orderly. It means that he keeps things the same.
      sorry: Why are you sorry? No. Don't tell Gavril yet.
    topics:
      - words: [can i see him, see the doctor, go in, visit him]
        say: Gavril was told not to disturb. Nobody told you.
        then: [{give: study-key}, {learn: study}]
      - words: [key for, which key, what key, the key]
        say: For the study. East, down the passage, past the trays. It turns easily. Gavril oils it.
      - about: [casebook, spectacles, doctor]
        words: [dead, died]
        when: {visited: study}
        say: >-
          Gavril knew. The soup came back the same weight. But while nobody said it, there was somebody to carry it to.
        emotion: sad
        again: Gavril knows. Gavril will carry somebody else.
      - about: [doctor, study, study-door, study-key]
        say: >-
          He says Presently. Gavril knocks and he says Presently. Gavril has the key, but he was told not to disturb.
          Nobody told you.
        then: [{give: study-key}, {learn: study}]
        more: [Since February. It is a long piece of work., "East, down the passage. Take a light."]
      - {about: ilka, say: She came out of the study crying and locked it. She said Gavril don't look. Gavril hasn't.}
      - words: [tray, soup, supper, holding, egg, eats the soup]
        say: Soup and an egg. Four hundred and ninety trays. He will be very hungry when he is finished.
        more: ["The cook's cat used to. Now Gavril leaves them by the door, in case."]
      - about: [voice, rounds, answering]
        say: It says Good man, Gavril. But it doesn't put its hand on Gavril's arm. So Gavril doesn't say anything.
      - about: [pony, osip, stable]
        words: [bells, wax]
        say: Gavril stopped her bells, so it can't find her. Gavril sleeps there. She is warm.
      - about: [whisperers, discharges, gate]
        say: Sister takes them down. Gavril takes their trunks the other way. Gavril did wonder.
      - words: [show, circus, bought, past, strong]
        say: >-
          Gavril was the Carpathian Ogre. Doctor paid eleven florins and said, Can you carry an egg? Nobody had ever
          asked.
      - {about: [capping, daylight, engine, cage], say: Gavril can carry two at a time. If Doctor says.}
      - {about: [walburga, paraska, feliks, zeisl, orlowska, dobrai, kolb], say: Not heavy. Nobody here is heavy.}
      - words: [sun, outside, miss, afraid]
        say: Outside, people look at Gavril. Here it is dark and he is the same size as anybody.
      - {words: [where nurse], say: On the ward. North. She is turning the pillows so that they are cold.}
      - words: [talk like that, say gavril, own name, third person]
        say: In the show they said It. Doctor said, No, that is Gavril. Gavril likes to hear it.
      - words: [doctor busy, busy with, working on, his work]
        say: A long piece of writing. Gavril hears the pen. It is always the same place on the page.
      - words: [you go in, go in yourself, open the door, not look]
        say: If Gavril goes in, then it will be whatever it is.
      - words: [sad, unhappy, crying, lonely, all right]
        say: Gavril has a thing in his chest like carrying a full cup.
      - words: [doctor kind, kind to you, like the doctor, love him, good man]
        say: >-
          He said Mind your head, Gavril. Every day, at the same door. Gavril never did mind it, so that he would say
          it.
      - words: [how tall, so big, your size, how strong]
        say: Seven feet, on the poster. Gavril is a bit less, without the hat.
      - {words: [come with me, go together, come too], say: As far as the trays. Gavril's feet stop there.}
      - words: [mother, your family, have family, where from, your home]
        say: There was a village. Then Gavril ate too much, and there was a cart.
      - {words: [slowly, why slowly], say: If it comes fast Gavril might drop something.}
      - words: [what now, what will you do, after this]
        say: Gavril will find somebody who needs carrying. There are a lot.
      - {words: [old are you, your age], say: The poster said Three Hundred Years Old. Doctor thought about thirty.}
      - words: [standing here, stand here, waiting for]
        say: From here Gavril can see the passage. If the door opens, the soup should be there.
      - {words: [put the tray down, put it down, rest your arms], say: "Then what would Gavril's hands be for?"}
