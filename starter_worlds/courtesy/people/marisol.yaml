people:
  marisol:
    name: Marisol Tek
    stranger: cleaner with a bandaged hand
    role: the night cleaner
    aliases: [cleaner]
    pronouns: she
    faction: unsaid
    personality: [kind, outgoing]
    regards: {player: {trust: 40, liking: 40}}
    description: Nineteen years in the building, and the doors still call her Temporary.
    manner: Practical, low, never stops working. Calls you new girl whatever you are.
    routine: [{at: "0:00", in: basement, doing: wringing out a mop}]
    greeting:
      - You're no cleaner. You've got Perpetua's forehead. Carry something and nobody will know.
      - Walk slower, new girl.
    unknown: I don't do that floor.
    says:
      again: Ears, new girl. {fact}
      by-the-way: Marisol.
      thanks: Wipe your feet.
      how: Behind.
      farewell: Carry something.
      self: Nights, basement to sixty-one. I've had my hand down everything they own.
      tenure: Nineteen years, temporary.
      home: Cupboard, weeknights.
      will-not-ask: I've nine floors to do.
      no-more: That's all that was in the bin.
      no-news: Director's not been home in a week.
    topics:
      - words: [who else, building tonight, guards, security]
        say: >-
          Gil on the dock. Engineer and sergeant on thirty. Auditor in the lobby. Director up top, with fifty
          bidders.
      - words: [caught, dangerous, safe]
        say: They put you in the peach room and bill you. It's the ones they let go home that I worry about.
      - words: [hand, bandage, bandaged, cut]
        say: Glass. The worn-out copies come down the chute and some are still talking. You flinch.
      - {words: [new girl, temporary, forehead], say: Everyone's new girl. Saves learning who's left.}
      - {words: [come with, join me], say: Two cleaners together is a meeting. They've a sensor for it.}
      - {words: [poster, breaks, mop, bucket, pay], say: I took a break in April. Nearly paid off.}
      - {words: [dish], say: She can keep it till she can ask me for the recipe properly.}
      - about: [service-lift, callfloor]
        say: Lift goes to thirty. Stairs from there. Green's no good past the top door.
      - {about: cupboard, say: West. No camera. Mind my bed.}
      - about: [perpetua, floor-plan]
        say: I paced that plan out for her. Eleven weeks. Don't you get it wet.
      - about: [master, sale]
        say: Lot 1's in the vault, they say. I dust it. Never hums, though. The others hum.
      - about: [forty-four, dummy]
        say: >-
          No button for it. The pipes that go there are warm as a baby. Only the director goes, from her
          office, and the engineer.
        tells: clue-warm-floor
      - about: courtesy
        say: Herself. Terminal on thirty. Still asks about my hip, and that was eight years back.
        tells: clue-nine-years
      - about: [dunmore, office, lift-key, contract]
        say: >-
          Sleeps on her couch, and everything she owns goes down the back of it. You'd want silver on to go in
          there.
      - {about: halloran, say: "Thirty, at the bench. Lean on him gently and he'll fall over."}
      - {about: bekele, say: "Fair, but she counts. Tea on the hour, ten minutes."}
      - {about: [sool, heat-talk], say: Lobby. Don't let him see your feet.}
      - {about: gil, say: Soft as a wet loaf. Be nice to him.}
      - {about: lull, say: "It's just floors, new girl. Somebody has to do them."}
      - about: [roon, unsaid]
        say: I go for the quiet. He's a good man, and he'd burn your mother like a candle.
      - {about: toy, say: "Is that her in there? Then don't squeeze it till you're at the big door."}
      - {about: discharge, say: Ask Herself about that. She's on thirty and she likes a visitor.}
      - about: [uniforms, plan-talk]
        words: [greys, grey, locker]
        say: >-
          Search the lockers. There's greys in one. Change in the cupboard. Don't chat to security in them,
          they know their own.
      - about: [voicelock, vault]
        say: No key, no card. The director holds up a phone, the Voice says good evening, and it says it back.
        tells: clue-greeting
        more:
          - It only wants to hear her. Doesn't care where from.
          - You'll still need grey to walk in. There's fifty people looking.
      - about: alarm
        say: The plinth's a scale. Panel's in the security room. Bekele goes for tea on the hour.
        tells: bekele-break
        more:
          - Thirty, and east. You'd want grey on.
          - Or work on the engineer. He can switch it off from his bench.
