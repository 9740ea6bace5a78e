fronts:
  masons:
    name: The capping of the shaft
    known: true
    impulse: to close an account
    opposed_by: osip
    stakes:
      - question: Do the patients see daylight?
        answers:
          - text: "The patients come up. Eleven are dead by spring, in beds that face real windows."
            when: [{flag: released}, {flag: went-up}]
          - The patients stay for the good of their health.
    portents:
      - after: 12 hours
        sign:
          text: A long rumble comes down through the rock. They are tipping stone at the pithead.
          sound: far.stones
        then:
          announce: >-
            The lessee having failed to answer eleven letters, the Imperial Salt Office finds the workings to be
            unoccupied. The shaft will be capped on Sunday at six in the morning. Persons disputing this should apply above.
      - after: 14 hours
        sign: {text: The draught has changed. Half the shaft has been planked over., sound: far.creak}
      - after: 510 minutes
  calling:
    name: The calling of names
    impulse: to have every voice
    opposed_by: zeisl
    averted: {flag: released}
    stakes:
      - question: Does Feliks keep his voice?
        answers: [{text: Feliks does not speak again., when: {doomed: calling}}, Feliks keeps his voice.]
    portents:
      - after: 4 hours
        averted: {flag: dobrai-warned}
        sign:
          text: Far off, a young man's voice cries "Present!" It goes on crying it, in various parts of the mine.
          sound: far.voice
        then: [{set: dobrai-taken}, {move: {what: dobrai, to: refuge}}]
      - after: 12 hours
        sign:
          text: The Doctor has begun asking for Feliks by name. The boy thinks that it is a game.
          in: [ward, day-room, kitchen]
      - after: 13 hours
        sign: {text: "A child asks whether it is true about birds, from directly overhead.", sound: stinger.portent}
        then: {move: {what: feliks, to: refuge}}

bounties:
  all-up:
    name: Six to a cage
    giver: osip
    briefing: >-
      They cap this shaft on Sunday, and there's thirty in there who won't shift without the Doctor's word. You're going
      in anyhow. Find out what's giving the orders, and get it to give that one. Light your lamp for the gallery.
    stages:
      - objective: Learn what makes the rounds.
        done: {any: [{believes: only-repeats}, {believes: last-words}]}
        lead: The stenographer keeps a record, and the orderly keeps a key.
      - objective: Find whoever was with the Doctor when he died.
        done: {visited: refuge}
        lead: The gate below the dome wants the Sister's key and the cook's kettle.
      - objective: Learn what would make the patients leave.
        done: {believes: last-words}
        lead: Ask Ilka about the Doctor, read his casebook, and listen in the throat, south of the lake.
      - objective: Ring the ward bell, put out your lantern, and recite Ilka's question.
        done: {flag: released}
        at: ward
    objective: Go back to Osip at the shaft foot.
    done: {flag: released}
    conclusion: >-
      Thirty, in their slippers. When the pony's in the traces and you've fetched anyone else you've got, pull the cord.
  supper:
    name: Presently
    giver: gavril
    briefing: >-
      Somebody should see if Doctor wants anything. Gavril has the key. Take a light. Then tell Gavril, but tell it slowly.
    on_accept: [{give: study-key}, {learn: study}]
    kind: retrieve
    target: spectacles
    objective: Go into the study, and bring Gavril something of the Doctor's.
    conclusion: >-
      He can't see without these. So he isn't reading. So Gavril can stop bringing the soup. You keep them. Show Sister.
    reward: 3
    then: {give: spectacles}
  nine-loaves:
    name: Nine loaves
    giver: paraska
    briefing: Find out for certain what I'm feeding, and come and tell me! I can't go, it's dark!
    on_accept: {learn: [whisperers, box-room, stair]}
    kind: investigate
    target: they-live
    objective: "Find out what the Whisperers are, and tell Paraska. Try the porter, the box room and the wet stair."
    conclusion: >-
      Alive? On dry bread? Mother of God, and I've had dumplings the whole time! And Sister locking them in!
    reward: 4
  two-octaves:
    name: Two octaves
    giver: orlowska
    briefing: You are some sort of piano person. Ours has been a trial since your sister left. Do tune it.
    objective: Tune the piano in the day room, and tell the Countess.
    done: {flag: tuned}
    conclusion: Thank you. How odd. I had thought that it was the piano that made everything sound so dead.
    reward: 3
  the-gate:
    name: The wrong side
    giver: tessaro
    briefing: We cannot climb a rope. We can manage ninety steps, with rests. Get that gate open.
    objective: Melt the gate's hinges with the cook's kettle, and unlock it with the Sister's key.
    done: [{open: gate}, {flag: gate-thawed}]
    when: {not: {flag: gate-thawed}}
    report: false

events:
  # The voice. It has no entry under `people`, because there is nobody there.
  first-call:
    when: [{at: gallery}, {not: {lit: lantern}}]
    then:
      - tell:
          text: >-
            "Is that you?" says Ilka, so near that you ought to feel her breath. "Don't light it. I look so dreadful. Only
            say that you've come to take me home." She waits for you to answer.
          sound: far.voice
      - believe: ilka-waits
      - learn: voice
  first-call-by-lamplight:
    when: [{at: gallery}, {lit: lantern}]
    then:
      tell: >-
        Just beyond the light, in whichever direction you are not facing, someone has stopped humming Ilka's Schubert.
  first-answer:
    when: {flag: answered}
    then:
      tell: >-
        "Oh, I knew you would," says Ilka. "I'll keep just behind you. Take me to the cage." Your throat feels cool, as
        after peppermint.
  second-answer:
    when: {flag: {name: answered, at_least: 2}}
    then:
      - harm: 3
      - tell: {text: "A little way off, somebody clears your throat. That was twice.", sound: stinger.portent}

  # Rounds come by the clock or by the bell. The ward is a dark zone, so taking its lamp away is all that it needs.
  eight-o-clock:
    when: {any: [{between: {from: "8:00", to: "8:10"}}, {between: {from: "20:00", to: "20:10"}}]}
    repeat: true
    then: {set: rounds}
  lamps-out:
    when: [{flag: rounds}, {not: {flag: released}}]
    repeat: true
    then:
      - show:
          in: ward
          text: >-
            The Sister carries out the night lamp. Thirty people sit up and smooth their hair. It is time for Rounds.
          heard: a small bell
      - move: {what: night-lamp, to: null}
      - later: {after: 15 minutes, then: [{clear: rounds}, {move: {what: night-lamp, to: ward}}]}
  the-doctor-comes:
    when: [{flag: rounds}, {at: ward}, {not: {lit: lantern}}, {not: {flag: released}}]
    repeat: true
    then:
      tell: >-
        "Well, well," says a kind, tired voice, at the far end of the ward, and then at this end. "And how are we?"
  the-doctor-does-not:
    when: [{flag: rounds}, {at: ward}, {lit: lantern}]
    then:
      - tell: >-
          Your lantern shows thirty faces, turned with love toward an empty aisle. Nothing comes. One by one they look
          at you.
      - standing: {with: patients, by: -15}

  in-breath:
    when: [{at: throat}, {lit: lantern}]
    then: [{snuff: lantern}, {tell: {text: "The cave breathes in, and takes your flame with it.", sound: light.off}}]

  the-question:
    when: {believes: last-words}
    then: {give: question}
  the-answer:
    when: {flag: released}
    then:
      - tell:
          text: >-
            You ask it in her very cadence. The dark holds out for as long as a person can hold a breath. Then comes a voice
            that they have never heard, cracked and terrified and his own. "Tell them I was wrong. It does no good. Go up, all
            of you, go up and look at something." All down the ward, feet are feeling for slippers.
          sound: stinger.discovery
      - move: {what: orlowska, to: shaft-foot}
      - move: {what: zeisl, to: shaft-foot}
      - move: {what: kolb, to: shaft-foot}
  reunion:
    when: {with: ilka}
    then:
      - believe: they-live
      - tell: One of them gets up out of the light, and walks over, and hits you quite hard on the arm.
  way-out:
    when: [{visited: refuge}, {open: gate}, {flag: gate-thawed}]
    then:
      - set: ilka-found
      - tell: The gate is open, and the whisper goes round. They will be at the cage by the time that you pull the cord.

endings:
  third-answer:
    title: Quite Well, Thank You
    when: {flag: {name: answered, at_least: 3}}
    text: >-
      It comes away without any pain. You hear yourself thank the Doctor, and walk off up the gallery, chatting, and you
      stand with your mouth open until the Sister finds you. She is so pleased. She takes your arm for the stairs.
  everyone:
    title: Something to Look At
    won: true
    when: {flag: all-went-up}
    text:
      - >-
        The pony walks all night, and when only she and Osip and the lampman are left, the masons take off their coats
        and haul. You have gone in the cage before, with Ilka and the Sister, who cannot look at each other and are
        holding hands. Halfway up, the waltz runs down. Then it calls after you in forty voices, and at the end, having
        tried everything else, in three-four time.
      - >-
        It is raining. They lie about on the spoil heap in their nightshirts with their mouths open. Ilka has nineteen
        months, and whispers through all of them, and never once says the same thing twice.
  thirty:
    title: Thirty of Thirty-Nine
    won: true
    when: [{flag: went-up}, {flag: released}]
    text: >-
      Thirty come up, and the masons finish by noon. You are thanked in a newspaper. It is some years later, in a hotel,
      that a waiter sets down a napkin folded like a bishop's mitre, and you begin to work out how long nine loaves would last.
  nine:
    title: The Lower Ward
    won: true
    when: [{flag: went-up}, {flag: ilka-found}]
    text: >-
      Nine go up, who cannot raise their voices to tell the masons about the rest, and you, who are not believed. Ilka
      lives to see two summers. Each evening at eight she puts down her work, and you both think of them smoothing their hair.
  behind-you:
    title: Just Behind You
    when: [{flag: went-early}, {flag: answered}]
    text: >-
      You keep the lantern dark, and do not turn round, and she talks the whole way up. At the top it is night and the cage
      is empty. "Oh, I knew you would," says Ilka, from the trees. Below you are the lamps of the village, going out one by
      one as people go to bed.
  alone:
    title: No Reply
    when: {flag: went-early}
    text: >-
      You tell your mother that Ilka was cured and has gone abroad. You say it so often that it always comes out the
      same.
  capped:
    title: Unoccupied Workings
    when: {doomed: masons}
    text: >-
      The grey point goes out. The candles last until Advent. Ninety years later some engineers break in, and report that the
      place is quite empty, and that they were made very welcome.
