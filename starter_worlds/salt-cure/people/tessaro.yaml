people:
  tessaro:
    name: Signora Tessaro
    stranger: stately woman in a nightshirt
    aliases: [singer, soprano]
    role: once first soprano at Trieste
    faction: below
    pronouns: she
    in: refuge
    is: [secret, protected]
    personality: [outgoing, dutiful]
    description: She still breathes from the waist before each whisper.
    manner: Commands in a whisper, as though from choice.
    greeting: [Tessaro. You will have heard me. Everybody does now., Softly. It is listening for consonants.]
    unknown: [It is not in my repertoire.]
    says:
      introduction: Tessaro.
      how: In excellent voice. Elsewhere.
      thanks: Prego.
      noted: So.
      again: Da capo. {fact}
      self: I am Tessaro. It used to be enough.
    topics:
      - about: [voice, throat]
        say: >-
          It sings my Norma, nights, with the wrong note that I made once in the bath. Go south to the throat, put out
          your lamp, and listen for what it leaves out.
        then: {learn: throat}
      - about: [doctor, rounds, ilka]
        say: The little Varady heard his exit. She asked what she should tell us, and he gave it full voice. Ask her.
        tells: [salted, she-asked]
      - about: [gate, gate-key, sweet-water, kettle, walburga]
        words: [spoon, hinges]
        say: Four spoons we have worn out. It wants the key, and hot water on the hinges, both from the other side.
      - about: [whisperers, discharges, below, refuge]
        words: [beds, date]
        say: We called for help, all together, as loudly as we could. It appears that this was a mistake.
      - {about: answering, say: "He said Brava. Three nights. What would you have done?"}
      - {about: lake, words: [miners, drowned], say: Very quiet neighbours. I have had worse in the stalls.}
      - about: [capping, daylight, engine, cage]
        say: Sunday? Then we have time for one rehearsal. We shall go up in order of height.
      - about: [napkin, bread, paraska]
        words: food
        say: Tell the cook that we are grateful, and that there is such a thing as butter.
      - words: [trieste, norma, opera, sing, singer]
        say: Eleven seasons. I came down to rest the voice. It has never worked so hard.
