people:
  hryts:
    name: Hryts
    stranger: tiny old man with a polishing rag
    aliases: [lampman, hermit]
    role: the last lampman
    pronouns: he
    voice: old
    in: shrine
    is: protected
    personality: [kind, calm]
    description: >-
      A shot went off beside him in 1809, and he has heard nothing since. He is the only contented person in the mine.
    manner: Reads lips, and answers a little too loud. Thinks of the voice as other people's trouble.
    greeting:
      - Hryts. Face the candle and go slow. I'm deaf as a loaf and it's been the making of me.
      - You again. Mind the plank going back.
    unknown: [Didn't catch that. Never do.]
    says:
      introduction: Hryts, lampman.
      how: Quiet, thanks.
      thanks: I saw that. You're welcome.
      noted: If you say so. I only see it.
      farewell: Lamp lit for the plank.
      self: I gave out the lamps. Nobody told me to stop, or if they did I missed it.
    topics:
      - about: [king-pin, whim, engine, cage, taper]
        when: {flag: saint-lit}
        say: Take it and welcome. She has her taper.
      - about: [king-pin, whim, engine, cage, taper]
        words: [candle, taper]
        say: >-
          That's the saint's candlestick, that is. She's down to an inch, and if she goes out it'll be in here. Bring me
          that cook's Easter taper, and she can do without the stick.
        then: {learn: [taper, paraska]}
      - about: [voice, throat, answering]
        say: >-
          The Parrot, we called it. Never had a thought of its own. It'll drop anything for a new tune. My father kept
          it off a whole shift with a jew's harp.
      - about: [doctor, rounds]
        say: Little man with a cough? I told him not to break that wall. He said something, but he had a moustache.
      - about: [osip, pony]
        say: >-
          Young Osip. He leaves me oats and onions by the whim. Tell him his wool's no good, it wants a proper
          explosion.
      - about: [ilka, whisperers, discharges]
        say: >-
          Nine in nightshirts, over by the lake. I see their mouths going. I thought that they were talking like
          anybody.
      - about: [capping, daylight]
        words: [come with, go up]
        say: I'll come when the last cage goes, if somebody carries the saint. Is it still the same Emperor?
      - about: [shrine, plank, crossing]
        words: [lamps, felt, saint, deaf, live here, how long]
        say: Three hundred lamps, and I gave out every one. Eleven never came back. Somebody has to be here if they do.
    actions:
      - verb: give
        with: taper
        suggest: true
        text: >-
          He smells it from end to end, and lights it from the last of the old. Then he works the candlestick out
          of the floor and wipes it on his shirt.
        then: [{set: saint-lit}, {give: king-pin}]
