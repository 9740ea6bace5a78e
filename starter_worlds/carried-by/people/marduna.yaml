people:
  marduna:
    name: Marduna
    role: carrier of Last Word
    aliases: [champion]
    pronouns: she
    faction: gardens
    is: outlaw
    health: 16
    fights:
      role: duellist
      courage: fearless
      phases:
        at: 7
        role: brute
        say: There. Now it's a hearing.
        text: She takes the sword in both hands and stops defending herself.
    defeat: {means: spared, text: The point rests in the hollow of your throat., then: {set: lost-suit}}
    description: Fourteen years undefeated, and she can walk through the market without a head turning.
    manner: Level, and very tired. Says we of herself and the sword.
    routine: {at: "5:00", in: sluice, doing: sitting with her eyes shut}
    greeting: ["You are not meant to be in here. Sit, if you like.", Not long now.]
    unknown: We have no view.
    says:
      how: We are as we were.
      thanks: Do not. We may have to kill you.
      noted: It makes no difference.
      again: We have said. {fact}
      persuade-lost: We have heard better, from people who are in jars.
      will-not-ask: We do not lose on purpose. It is all that we have.
      self: We are Last Word. I am the part that gets tired.
    topics:
      - {words: [the champion, you champion], say: The sword is. We come with it.}
      - {words: [many killed, you killed, killed anyone], say: Nine. We know their names. It is not required.}
      - {words: [afraid of me, scared of me, worried], say: We have been hoping to be.}
      - about: [sarn, law]
        say: We have dried up thirty-one villages. I used to go and look at them afterwards.
        more:
          - It is always the doors. They take the doors with them.
          - We do not choose the causes. That used to be a comfort.
      - {about: last-word, say: "It is a good length, and nothing more. Do not tell them."}
      - about: [hurts, sling]
        words: [shoulder, arm]
        say: If you have noticed something, use it. I should think less of you otherwise.
      - about: [valve, conduit, tank, water, bar]
        say: We sit here because of the draught. It is wet. Somebody with a bar might wonder why. We should be asleep.
      - about: [retainer, mattock]
        say: They are afraid of a mattock. We have not been so cheered in years. Get it back.
      - {about: [iltani, gardens, purse], say: "She has a boy in training. He is very good. He is kind to us, already."}
      - about: [niches, shelf]
        words: [jar, jars, die, retire]
        say: Twelfth along. We did the lettering ourselves, to be sure of the spelling.
      - about: [crowd, tiko]
        words: [your name, famous]
        say: Fourteen years, and they would know the sword anywhere.
      - {about: [obeth, yeva, dunya, gudo, sefa, lilu, kesh], say: Tell them that we asked after them. No. Say I did.}
      - {about: nanaya, say: "Was it her mother's village? That was the ninth carrier. He had nice hair."}
      - about: sluice
        words: [poppy, tired, why fight, stop, yield, give up]
        say: If we stop, it was all for melons.
      - words: [let me win, throw, lose on purpose, help me]
        say: No. But we shall not be sorry, if you are good enough.
      - words: [say we, why we]
        say: It began as a joke, in the second year. Then one day I went to say the other thing and it had healed over.
      - words: [you start, become a carrier, your past, where from, your village]
        say: We came about a spring. We lost it, rather well, and the steward asked what we were doing next.
      - words: [your family, have family, you married, have children]
        say: There was a boy. He will be twenty. He was told that I was the sword, and I believe that he is proud of it.
      - words: [why serve, serve them, work for them, how can you]
        say: >-
          They give the sword a bowl, and I have what it leaves. After a while there is nowhere that you have not
          dried up.
      - {words: [kill me, will you kill, spare me], say: Not if you lie still when we ask.}
      - {words: [hiding, wait here, sit here, alone], say: It is the only place where nobody is looking at the sword.}
      - words: [how long have you, carried it, many years]
        say: Fourteen years. The one before lasted three, and was thought durable.
      - words: [why did you help, why help me, why are you helping, why tell me]
        say: >-
          We did not. We mentioned a draught. But I have been to look at thirty-one villages, and I do not
          want to go and look at yours.
