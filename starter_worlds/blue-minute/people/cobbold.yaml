people:
  cobbold:
    name: Sam Cobbold
    stranger: one-armed gatekeeper
    aliases: [gatekeeper, porter]
    role: the gatekeeper
    faction: company
    pronouns: he
    voice: old
    personality: [careless, anxious]
    description: He left an arm in the Company's machinery and was given the gate for it.
    manner: An old soldier's readiness. Says everything twice when it is not so.
    routine:
      - {at: "6:00", in: works-gate, doing: standing very straight}
      - {at: "20:00", in: tavern, doing: keeping his back to the door, secret: true}
      - {at: "21:15", in: works-gate, doing: sucking a peppermint}
    greeting: [Cobbold. Nothing gets by me. Nothing gets by me., All quiet.]
    unknown: [Not on my gate.]
    wants: [to keep the gate]
    says:
      self: I keep the gate. In, out, and the weight of the carts.
      tenure: Crimea without a scratch, and then the Company's coke breaker.
      thanks: Sir.
      how: It aches where it isn't.
      farewell: Pass, friend.
      noted: Very good.
      no-advice: Counting house is east, town's north. I'd not bother with the child.
    topics:
      - words: [come through, anyone pass, visitors]
        say: Nobody but the girl with his supper. Nobody. Nobody at all.
        when: {not: {believes: gate-unwatched}}
      - {words: [kettle, stove, burnt, peppermint], say: It's a thin kettle. A thin kettle.}
      - words: [arm, lose arm, stump, soldier, war]
        say: >-
          Seventy-nine, the explosion. The doctor took it off on that weighbridge. Rum's the only thing that
          reaches it.
      - words: [sack, dismissed, report you]
        say: You'll not tell Mr Tench? There's no other gate wants a man with one arm.
      - about: [minute, earlier, loame]
        words: [where were you, where he was, where she was]
        when: {believes: gate-unwatched}
        say: >-
          An hour, that's all, for the stump. But I'd the gate in the tail of my eye, and it was only the
          child. Whoever it was came by the towpath. Ask Pask, that does the lamps.
        then: {learn: [pask, towpath]}
      - about: [minute, earlier, loame]
        words: [where were you, where he was, where she was]
        say: In my lodge from six o'clock and never stirred. Never stirred.
        tells: gate-watched
      - {about: slate, say: That's another Cobbold. No. No it isn't., tells: gate-unwatched}
      - {about: winnie, say: Sharp little thing. Fanciful. Fanciful.}
      - about: [pask, towpath, canal-door, canal-key]
        say: >-
          Towpath's round by Tenter Court, and down. Pask's there from six till nine. That door's nothing to
          do with my gate.
      - {about: [idris, society, haigh], say: "Not in on Monday. He's a civil man, for a Welshman."}
      - about: [tench, company, sugden]
        say: Mr Tench went out at half past seven, with a box. That I did see.
      - {about: ansty, say: "Came at ten, running, with no coat on. In November."}
      - about: [water-gas, infants, tenter-court, baby]
        say: I only know what goes over the weighbridge. It's a lot less coal.
      - {about: [harbottle, tavern], say: I know it by sight. By sight.}
      - about: [sugar, sugar-paper, loaf]
        words: parcel
        say: No sugar's come through here, without it's yours.
      - {about: [constance, ferrar, bulmer, inquest], say: I'm to be called. I've had my medals out.}
      - {about: works-gate, words: [gasholder, holder], say: Goes up by day and down by night. Like me.}
      - words: [arrive, arrived, loame come, seem, worried, last see]
        say: >-
          Five past seven, same as ever. He asked after my stump, and didn't wait to hear. That wasn't like
          him.
      - words: [who did it, suspect, murderer, enemies]
        say: Nobody that came by me. Nobody that came by me.
    actions: {verb: accuse, text: A man with one arm did not lift Loame onto that lever.}
