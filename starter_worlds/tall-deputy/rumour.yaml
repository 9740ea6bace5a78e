# The road is slow and the towns keep to themselves, so the story travels by the front below.
facts:
  lie-tall:
    text: Deputy Petrasek stands seven feet tall.
    garbled: Deputy Petrasek lights a cigar from the street lamps, sitting down.
    about: story
    truth: false
    known_by: [loomis, birdie]
    going_round: true

  lie-aim:
    text: Deputy Petrasek killed nine men with nine shots.
    garbled: Deputy Petrasek killed nine men with one shot.
    about: story
    truth: false

  lie-blood:
    text: Deputy Petrasek cannot bleed.
    garbled: Deputy Petrasek has been dead for years and has not been told.
    about: story
    truth: false

  at-nine:
    text: Voight is at Station Nine, east across the salt from Candor.
    question: Where has Voight gone to ground?
    clues: [clue-rods, clue-drain, clue-deed, clue-jars]
    enough: 2
    secrecy: secret
  clue-miles: {text: The messages come down eighty miles of wire., weight: 10}
  clue-rods: {text: Voight wanted a station that still has its ground rods., weight: 10}
  clue-water: {text: Voight asked which station is nearest to Candor., weight: 10}
  clue-sack: {text: Voight had an eight-day clock sent out to Station Eight., weight: 10}

  for-inez:
    text: Voight means to tell the whole Basin that his dead wife is alive.
    question: What does Voight want?
    clues: [clue-all, clue-obituary, clue-chisel, clue-room, clue-broth]
    enough: 3
    secrecy: secret
    known_by: voight
  clue-all: {text: Voight asked how many believers it takes to bring someone back., weight: 10}
  clue-obituary: {text: Voight asked whether an obituary can be retracted., weight: 10}
  clue-chisel: {text: The date of death has been cut off Inez Voight's stone., weight: 10}
  clue-room: {text: Voight never saw his wife dead., weight: 10}
  clue-broth: {text: Voight asked how to feed someone who has lain still since April., weight: 10}

  at-eight:
    text: Voight's messages are coming from Station Eight, southeast across the salt from Candor.
    question: Where are the messages coming from?
    clues: [clue-miles, clue-padlock, clue-water, clue-sack]
    enough: 3
    secrecy: secret
  clue-padlock: {text: Voight asked where the key of a relay hut is kept., weight: 10}
  clue-drain:
    text: Under all the traffic Voight is practising, at the place where the wires go into the ground.
    weight: 10
  clue-deed: {text: Voight leased Station Nine from the county in May., weight: 10}
  clue-jars: {text: Voight's cart went on east from Station Eight with the jars still in it., weight: 10}

  she-asked:
    text: Inez asked the judge to keep her husband out, so that he would not catch it.
    about: [inez, quarantine]
    secrecy: secret
    weight: 10
  true-skillet: {text: Inez Voight once threw a skillet at the collector of the dog tax., weight: 10}
  true-cards: {text: "Inez Voight cheated at cards, and badly.", weight: 10}
  true-song: {text: "Inez Voight sang flat, and all day.", weight: 10}

  real-inez:
    text: Inez Voight was a loud, unfair, funny woman, and nothing like what is said of her now.
    question: What was Inez really like?
    clues: [true-skillet, true-cards, true-song, she-asked]
    enough: 3
    secrecy: secret

fronts:
  telling:
    name: The story ahead of you
    known: true
    impulse: to be the only Lou Petrasek
    averted: {any: [{flag: shrunk}, {defeated: deputy}]}
    stakes:
      question: Do the nine men of Dos Hermanas get up?
      answers:
        - {text: "They do, and use the graves to store melons.", when: {flag: doubt-aim}}
        - They are buried on Friday. Each has one neat hole.
    portents:
      - after: 1 hour
        sign:
          text: The wire overhead sings out and goes quiet. The story has reached Dos Hermanas.
          sound: machine.keys
        then:
          - {spread: {fact: lie-aim, in: cantina}}
          - announce: >-
              TO ALL STATIONS. PETRASEK SEEN AT DOS HERMANAS. NINE SHOTS NINE MEN. DID NOT DISMOUNT.
              PROCEEDING EAST. CANDOR WILL BE ADVISED AT NOON. DO NOT OBSTRUCT. REPEAT TO ALL PERSONS.
      - after: 270 minutes
        averted: {flag: wire-cut}
        sign:
          text: The story has got to Candor. You scratch your wrist, and the mark stays white.
          sound: machine.keys
        then: [{set: candor-heard}, {spread: {fact: lie-blood, in: store}}]
      - {after: 8 hours, sign: You notice that you have no shadow. Somebody else has the use of it.}
      - {after: 14 hours, sign: You go to think of your mother's name and find that he has it.}
      - {after: 18 hours}

  sending:
    name: Voight's batteries
    impulse: to reach every sounder in the Basin at once
    cast: voight
    delays: {when: {flag: wire-cut}, by: 3}
    portents:
      - {after: 11 hours, sign: "Far out on the salt there is a blue spark, steady as a star."}
      - after: 12 hours
        sign:
          text: >-
            Every wire in the Basin gives the same four letters, over and over. I, N, E, Z. He is warming up.
          sound: machine.keys
      - {after: 12 hours, sign: "There is a smell of ironing, everywhere, with nobody doing any."}
      - {after: 9 hours}

events:
  the-sheriff-calls: {when: {at: front-street}, then: {offer_job: manhunt}}

  caliche-doubts:
    when: {flag: doubt-tall}
    then:
      - {hush: lie-tall}
      - tell:
          text: >-
            The correction is on the street in ten minutes. Somewhere to the east, a hat drops twenty inches.
          sound: stinger.discovery

  hermanas-doubts:
    when: {flag: doubt-aim}
    then:
      - {hush: lie-aim}
      - tell:
          text: One by one the rags come off the doors. Nobody here will be afraid of you again.
          sound: stinger.discovery

  candor-never-hears:
    when: [{flag: wire-cut}, {not: {flag: candor-heard}}]
    then:
      - {set: doubt-blood}
      - tell:
          text: For once you are ahead of it. Candor will never hear that you cannot bleed.
          sound: stinger.discovery
  cut-too-late:
    when: [{flag: wire-cut}, {flag: candor-heard}]
    then: {tell: The story has gone through already. You will have to answer it in Candor.}
  candor-doubts: {when: {flag: doubt-blood}, then: {hush: lie-blood}}
  the-trail-is-plain: {when: {believes: at-eight}, then: {learn: [salt, eight-yard]}}
  he-is-shorter:
    when: [{at: station-yard}, {flag: doubt-tall}, {not: {flag: shrunk}}]
    then: {harm: {who: deputy, amount: 4}}
  he-can-miss:
    when: [{at: station-yard}, {flag: doubt-aim}, {not: {flag: shrunk}}]
    then: {harm: {who: deputy, amount: 4}}
  he-can-bleed:
    when: [{at: station-yard}, {flag: doubt-blood}, {not: {flag: shrunk}}]
    then: {harm: {who: deputy, amount: 4}}

  nothing-left:
    when: [{flag: outfaced}, {not: {defeated: deputy}}]
    then:
      - {set: shrunk, move: {what: deputy}}
      - {move: {what: hat, to: station-yard}}
      - tell: >-
          Your shadow comes back all at once, like a dog. A white hat falls to the ground with nobody under
          it.

  shot-down:
    when: {defeated: deputy}
    then:
      - {move: {what: deputy}}
      - {move: {what: hat, to: station-yard}}
      - tell: >-
          He comes apart into a great many voices, each saying that it only heard it from somebody else. The
          hat is left.
  the-true-trail: {when: {believes: at-nine}, then: {learn: station-yard}}

  three-towns:
    when: [{flag: doubt-tall}, {flag: doubt-aim}, {flag: doubt-blood}]
    then:
      - {set: doubted}
      - tell: >-
          That is all three lies. Whatever is waiting out on the salt, there is not much of it left to shoot
          back.

endings:
  the-skillet:
    title: The Skillet
    won: true
    when: {flag: mourned}
    text:
      - >-
        He laughs until it turns into the other thing. When that is over the dust on the second chair is only
        dust, and he asks if you could eat some broth.
      - >-
        He gets twenty years, and spends the first of them wiring the Basin, at his own expense, ten words at
        a time, everything that was wrong with her. People who never met her miss her now. Her mother has had
        the date cut back in the stone.

  the-hat:
    title: What They Say
    when: {wearing: hat}
    text: >-
      The ground goes a long way down. You bring in Voight, and after him whoever they say you bring in. It is
      a fine life, by all accounts. You hear that you are happy.

  four-words:
    title: Four Words
    won: true
    when: {flag: sent}
    text:
      - >-
        It goes out over your name, and the Basin is used to believing things about you. The second chair
        takes the weight.
      - >-
        She is kind and patient and never out of temper. Her mother comes once, and looks, and puts the pebble
        in her mouth. Voight takes to stopping people on the road and telling them, urgently, about the time
        she threw a skillet.

  five-foot-four:
    title: Five Foot Four
    won: true
    when: [{any: [{flag: served}, {defeated: voight}]}, {not: {dead: voight}}, {flag: shrunk}]
    text: >-
      He puts the lid on the broth. You take him back through three towns, and in none of them does anybody
      look up. The county disputes your mileage. It is the sweetest thing that you ever read.

  served:
    title: Living, If Convenient
    won: true
    when: [{any: [{flag: served}, {defeated: voight}]}, {not: {dead: voight}}]
    text: >-
      You bring him in. But it is still told, here and there, and some nights a long set of prints comes up to
      your window and stands a while. You keep the pistol by the bed, and aim a yard to the right.

  never-misses:
    title: Never Misses
    when: {dead: voight}
    text: >-
      It is on the wire before the echo is back. This time it is true, and there is no town where you can go
      to have it taken off.

  hearsay:
    title: Hearsay
    when: {doomed: telling}
    text: >-
      Deputy Petrasek rides into Caliche on Thursday, ducking the awnings. There used to be a story about some
      little person who collected the dog tax, but nobody believes it.

  all-stations:
    title: All Stations
    when: {doomed: sending}
    text: >-
      He sends it unsigned, and the Basin half believes it. Half is what he gets. After that everyone with a
      grave to visit wants a turn at the key.

  buried:
    title: Borne Out
    when: {doomed: burying}
    text: >-
      It is a nice funeral. The Tall Deputy says a few words, all of them somebody else's. You and the judge
      are put side by side, and he turns out to have a great many anecdotes.

  true-enough:
    title: True Enough
    when:
      any:
        - {dead: mott}
        - {dead: birdie}
        - {dead: loomis}
        - {dead: szabo}
        - {dead: ott}
        - {dead: judge}
        - {dead: isom}
        - {dead: remedios}
        - {dead: chuy}
        - {dead: dace}
        - {dead: aho}
    text: >-
      It is the first thing ever said about you that somebody saw. By night it is forty, and by morning the
      Tall Deputy has no further need to go ahead of you, since you are the same height.

communities:
  caliche-folk: {name: Caliche, zones: [front-street, wire-office, gazette, coffin-shop], insular: true}
  hermanas-folk: {name: Dos Hermanas, zones: [plaza, cantina, camposanto], insular: true}
  candor-folk: {name: Candor, zones: [company-street, store, infirmary], insular: true}
