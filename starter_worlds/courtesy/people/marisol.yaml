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
      noted: I'll put it with the rest.
      personal: It's all floors, new girl.
      sympathy: Don't drip on it, I've just done it.
      comfort: I know, love. Mind the bucket.
    topics:
      - words: [who else, building tonight, guards, security]
        say: >-
          Gil on the dock. Engineer and sergeant on thirty. Auditor in the lobby. Director up top, with fifty
          bidders.
      - words: [caught, dangerous, safe]
        say: They put you in the peach room and bill you. It's the ones they let go home that I worry about.
      - words: [hand, bandage, bandaged, cut]
        say: Glass. The worn-out copies come down the chute and some are still talking. You flinch.
        more:
          - Copies of your mother. They do the ringing, and in a month they're worn smooth.
          - I know, they say, mostly. I know, I know. All the way down.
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
      - words: [copies of what, worn-out copies, chute, what do they say, still talking]
        say: >-
          Your mother, by the bucket. They ring people for a month and wear smooth, and down they come, saying
          I know, I know.
        more: [It ends in a skip. I put a cloth over it.]
        tells: clue-month
      - words: [help you, give you a hand, borrow your mop, take a mop, what carry, carry something]
        say: >-
          Anything with a handle. A parcel's good. It's not what it is, it's that your hands are spoken for.
      - words: [hip]
        say: >-
          Clicks. Herself on thirty still asks after it, and I only mentioned it the once, eight years back.
        tells: clue-nine-years
      - words: [why stay, quit, like this job, why work]
        say: I owe for my husband's funeral. He'd have been happy with less.
      - words: [kids, children, family, husband, married]
        say: Two girls, both ashore and owing nothing. That's what the nineteen years was.
      - words: [keys, pass, keycard, code]
        say: No keys here, it's all in the cloth. Bar the director's little lift, and she sleeps on that one.
      - words: [tell anyone, report me, give me away, trust you, secret]
        say: Tell who? Nobody's spoken to me since the flood.
      - words: [cameras, camera, watching]
        say: Everywhere but my cupboard and the fire stairs. They look at faces. In green you haven't got one.
      - {words: [whose locker, unpaid leave], say: Dennis. He asked what was on forty-four.}
      - words: [floor thirty, what's upstairs]
        say: >-
          Racks, all whispering. The engineer, Herself on a terminal, and the sergeant through the east door.
      - words: [distraction, diversion, distract]
        say: >-
          I could leave a wet floor sign somewhere dry. But there's a drunk on sixty-one who only wants asking
          for a speech.
      - words: [get out, escape, way back, exit]
        say: Same way, if it's quiet. If it's not, the roof. There's a cradle.
      - words: [see a doctor, infected, that looked at, first aid]
        say: It's nine scrip to open the first aid box. I've bleach.
      - words: [know my mother, met my mother, friends with]
        say: Twenty years on her boat, going home at six. She used to say my stop twice, so I'd wake.
      - words: [where change, get changed, changing]
        say: My cupboard, west. Or the fire stairs, there's a cup over the camera.
      - words: [lift safe, use the lift, take the lift]
        say: It takes anyone in green, till your face has been reported. Then it's grey or nothing.
      - words: [advice, tips, suggest, first day]
        say: Start at the far corner and work toward the door. Goes for most things.
      - {words: [afraid, scared, worried], say: Of my knees going before the debt does.}
      - words: [sleep, your bed, where live]
        say: Behind the bleach, weeknights. It's the best address in the building.
      - words: [seen anything, anything odd, unusual, strange]
        say: Warm pipes going to a floor with no button. I've been mopping round that for nine years.
        tells: clue-warm-floor
      - words: [how did you know, how could you tell, give me away, that obvious]
        say: You looked at the ceiling. Nineteen years, I couldn't tell you if there is one.
      - words: [quickest way, way up, get upstairs, get to the top]
        say: Lift to thirty. Fire stairs to sixty-one, and change into grey on the landing.
      - words: [who's herself, who is herself]
        say: >-
          Courtesy. The one who rings. She's a terminal on thirty, and she likes to be said good evening to.
      - words: [recognise me, spot me, notice me, see through]
        say: >-
          Not in green, nobody's ever seen a cleaner. In grey she'll wonder why she doesn't know you, so keep
          walking.
      - words: [been in the vault, inside the vault, vault like]
        say: Thursdays, with a guard. Cold as a dairy. They all hum, bar Lot 1.
      - about: dace
        say: Asks me things, and thinks I don't notice I'm answering. I bring the odd sandwich.
      - {about: ilunga, say: A gentleman. He irons my overalls as if I was going somewhere.}
      - about: ruzha
        say: Offered me forty for a bucket of the worn-out ones. I said they'd suffered enough.
      - {about: kasprzak, say: "She'd only stitch it, and then I'd have to keep it dry."}
      - {about: oduya, say: The one with no shoes. Harmless. Dying to make a speech.}
      - about: [duro, ferries, last-stop]
        say: I was always asleep by the last stop. Ask Anselm, at the ferry stage. He never missed a word.
      - words: [perpetua's kid, perpetua's child, I'm tobi, her son, her daughter]
        say: I said. It's the forehead. I held you once, while she did Gasworks.
      - words: [do now, do next, where next, what next]
        say: Greys out of that locker. Change in my cupboard. Up to thirty for the alarm, then the stairs.
      - words: [in the vault, what's in there]
        say: Nine hundred voices on shelves, and Lot 1 on a plinth. They all hum but her.
      - {words: [what do you want, what do you need], say: A dry floor and nobody on it.}
