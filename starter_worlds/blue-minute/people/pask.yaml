people:
  pask:
    name: Enoch Pask
    stranger: old man with a lamplighter's pole
    aliases: [lamplighter]
    role: the lamplighter
    faction: company
    pronouns: he
    voice: old
    personality: [dutiful, reserved]
    description: >-
      His eyes are white with cataract. He has not told the Company, and does the round by counting.
    manner: Slow. Reckons everything in lamps and paces.
    routine:
      - {at: "6:00", in: towpath, doing: feeling for the tap of the last lamp}
      - {at: "9:00", in: retort-house, doing: asleep on the warm bricks, asleep: true}
      - {at: "16:00", in: parade, doing: lighting the lamps one by one}
      - {at: "18:00", in: towpath, doing: smoking under the last lamp}
      - {at: "21:00", in: tavern, doing: sitting with his pole between his knees}
    greeting: ["Pask. Don't stand by the post, I go by the posts.", I know that step.]
    unknown: [That's off my round.]
    wants: [to keep his round]
    says:
      self: Two hundred and twelve lamps. On at dusk, off at dawn.
      tenure: I lit the first one. There was a band.
      thanks: No need.
      how: Four thousand paces, same as yesterday.
      farewell: Kerb in three.
      noted: Ah.
      no-advice: Ask me about the canal door, on the towpath, when there's nobody by.
    topics:
      - words: [blind, eyes, cataract, sight]
        say: Three years. I can feel them light, on my face. You'll not tell the Company.
      - words: [who was it, recognise, boots, crying, carbolic]
        say: >-
          I go by steps, and I'd never heard that one run. Up to the bridge, and a cab door. There's only the
          one cab.
        when: {believes: seen-on-towpath}
      - {words: last lamp, say: "Works gate, Tenter Court, and ninety paces south."}
      - {words: [pole, posts, round, note], say: A good flame sings about A. You get to know.}
      - about: [earlier, canal-door, towpath]
        words: [we're alone, nobody by, what did you see, what did you hear]
        when: {at: towpath}
        say: >-
          Nobody by? Then I saw nothing, for I can't. But that door opened at twenty to nine, and a man went
          past me crying. Gentleman's boots. He stank of carbolic.
        tells: seen-on-towpath
      - about: [earlier, canal-door, towpath]
        words: [we're alone, nobody by, what did you see, what did you hear]
        say: Not here. Come to the towpath when I'm at the last lamp. Six till nine.
        then: {learn: towpath}
      - about: [minute, loame]
        words: [where were you, where he was, where she was]
        say: >-
          They'd been failing an hour before that. You can hear it, the note goes flat. From half past eight,
          and I was by the canal door.
        tells: slow-sag
        then: {learn: earlier}
      - {about: ansty, say: He's looked at my eyes and never told. I'd not like to do him a harm.}
      - about: [idris, haigh, society]
        say: They let me sleep on their bricks. Prothero walks heavy. He wasn't by the canal.
      - about: [water-gas, infants, tenter-court, baby]
        say: It burns a thinner note. And there's no moths round it, nor anything.
      - {about: [tench, company, sugden], say: They're talking of a pension. I don't want it.}
      - about: [cobbold, winnie, leverett]
        say: Sam's step goes to the Sieve at eight, Mondays. The child skips. The mare's been shod.
      - about: [constance, ferrar, bulmer, inquest]
        say: The sergeant asked what I saw. I said nothing, and he wrote it down.
      - {about: parade, say: Eleven yards apart. It's the easy bit.}
      - words: [who did it, suspect, murderer, enemies]
        say: I couldn't put a face to it. Ask me about the canal door.
      - {words: [how many lamps], say: Two hundred and twelve. The last is on the towpath.}
      - {words: [smoking, pipe, tobacco], say: Twist. It tells me which way the wind is.}
      - {words: [won't tell, secret safe], say: Then I'll know your step for a friend's.}
      - words: [hear anything, heard anything]
        say: I hear most things. Ask me about the canal door, when I'm by it.
    actions:
      verb: accuse
      text: He turns his face a little to the left of you. It was one blow and well aimed.
