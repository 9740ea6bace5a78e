people:
  imrie:
    name: Euphemia Imrie
    stranger: young woman with burnt fingers
    aliases: [librarian, miss imrie]
    role: librarian of the Athenaeum
    pronouns: she
    voice: young
    personality: [curious, outgoing]
    description: Pince-nez, and limelight burns on both thumbs.
    manner: Edinburgh, rapid, and has read every trial in the building.
    wants: [to be called as a witness]
    routine:
      - {at: "9:00", in: athenaeum, doing: wiping lantern slides}
      - {at: "22:00", in: athenaeum, asleep: true}
    greeting:
      - Miss Imrie. I've written out my movements in case you should want them.
      - Has anyone broken down yet?
    unknown: [I could look it up.]
    says:
      self: I issue the books and work the lantern. Nobody borrows anything, so I've read them.
      tenure: Three years. I had hoped for a town with more in it, and now look!
      thanks: Will it be mentioned in court?
      how: Agog.
      farewell: Do come back if anyone confesses.
      noted: Oh, that's suggestive.
      accept: Oh, good. I'll start a file.
      no-advice: In the books, one always goes back over the earlier part of the evening.
    topics:
      - words: [overcoat, coat]
        say: He hadn't one, and it was freezing. There were cinders on his boots. I thought, how like him.
      - words: [arrive, arrived, late]
        say: Five to nine, by cab, and quite grey. He asked for somewhere to wash.
      - about: [lecture, lecture-poster]
        words: [moved, put back, who spoke]
        say: >-
          Dr Ansty, on Fresh Air and the Poor. It was billed for eight, and he put it back to nine on Monday
          morning. I had to paste all the slips.
      - words: [watch, drains, run over, slide]
        say: >-
          It should have ended at half past nine. He went back and did the drains again, with his watch in his
          hand. One would think that he was waiting for something.
      - words: [german, journal, borrowed, cherry]
        say: >-
          Out since January, and elevenpence owing. Mr Loame asked for it in June, and I told him who had it.
          He sat down.
      - {words: [chess, chessmen, subscription], say: Nobody has touched them for a week. I'm meant to dust.}
      - {words: [fingers, thumbs, burns, lantern, limelight], say: It's the lime. One gets absorbed.}
      - words: [suspect, theory, who did it, movements]
        say: >-
          It's always the one with the best alibi. But that would be the doctor, so it only shows that books
          are no guide.
      - about: [minute, ansty]
        words: [where were you, where he was, where she was]
        say: >-
          Slide thirty-one. The doctor had his watch out already, which was lucky, and said, Twenty to ten,
          remember that. He'd run over dreadfully. He did the drains twice.
      - about: earlier
        say: >-
          Setting out chairs. It was to have been at eight, but he put it back that morning. He came in at
          five to nine without his overcoat.
      - about: tench
        say: Mr Tench? He's not been in since his subscription lapsed. Did he say he had? Oh how splendid.
        tells: tench-absent
      - about: water-gas
        say: >-
          It's a third carbonic oxide. There's a German paper on it. It turns the blood cherry pink. That
          number has been out since January to Dr Ansty.
        more:
          - You simply go to sleep. It's worst for the very small.
          - It has no smell, you see, so nobody opens a window.
      - {about: [loame, constance], say: "He corrected the encyclopaedia. In pencil, very lightly."}
      - about: [idris, society]
        say: He comes and looks at the newspapers, for just as long as other people do.
      - about: [sugar, sugar-paper, lever]
        say: There's a case in Lyons where it was done with ice. Sugar's much cleverer.
      - {about: [infants, tenter-court, baby], say: "Pink? Did you say pink? Then ask me about the gas."}
      - {about: [sugden, company], say: "He gave us the building, and his speeches, bound."}
      - {about: [inquest, ferrar, bulmer], say: "I've a seat in the front row, and sandwiches."}
      - about: [cast, pestle, body]
        words: weapon
        say: Round and smooth? A doorknob, a dumb-bell, a pestle. Who keeps a pestle?
      - about: athenaeum
        words: books
        say: Four thousand volumes, and the hot pipes. They come for the pipes.
      - words: [attended, audience, who was there]
        say: Everybody who has a second coat. Not Mr Tench, and not the Alderman.
      - words: [leave stage, leave platform, nervous]
        say: He never left the platform. His pointer shook so that I thought the slide was slipping.
      - {words: [patient], say: "He didn't say, and he always says. He generally tells one the symptoms."}
      - words: [you read, favourite, novels]
        say: Trials, chiefly. I'm on my second time through the poisoners.
    actions: {verb: accuse, text: She is thrilled. She explains with regret why it cannot be so.}
