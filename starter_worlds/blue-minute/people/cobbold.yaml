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
    description: He left an arm in the Company's explosion and was given the gate for it.
    manner: An old soldier's readiness. Says everything twice when it is not so.
    routine:
      - {at: "6:00", in: works-gate, doing: standing very straight}
      - {at: "20:00", in: tavern, doing: keeping his back to the door, secret: true}
      - {at: "21:15", in: works-gate, doing: sucking a peppermint}
    greeting: [Cobbold. Nothing gets by me. Nothing gets by me., All quiet.]
    unknown: [Not on my gate., That's not come over the weighbridge., "Couldn't say, sir. Couldn't say."]
    wants: [to keep the gate]
    says:
      self: I keep the gate. In, out, and the weight of the carts.
      tenure: Crimea without a scratch, and then the Company's purifier.
      thanks: Sir.
      how: It aches where it isn't.
      farewell: Pass, friend.
      noted: Very good.
      no-advice: Counting house is east, town's north. I'd not bother with the child.
    topics:
      - words: [winnie says, girl says, weren't in your box, left your post, left the gate, lodge was empty]
        when: {not: {believes: gate-unwatched}}
        say: >-
          She's a child, and it was dark. I may have been stooping. Stooping. You'll find nothing chalked up
          against me, here or at the Lime Sieve.
      - words: [winnie says, girl says, weren't in your box, left your post, left the gate, lodge was empty]
        when: {believes: gate-unwatched}
        then: {learn: [pask, towpath]}
        say: >-
          She's right. An hour at the Lime Sieve, for the stump. But whoever it was came by the towpath, and
          you want Pask for that.
      - words: [come through, anyone pass, visitors, strangers, came through, who came, who left]
        say: Nobody but the girl with his supper. Nobody. Nobody at all.
        when: {not: {believes: gate-unwatched}}
      - {words: [kettle, stove, burnt, peppermint], say: It's a thin kettle. A thin kettle.}
      - words: [arm, lose arm, stump, soldier, war, explosion]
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
        words: [his box, in the box]
        say: Mr Tench went out at half past seven, with a box. That I did see.
        more: [It clinked. He held it like it was sickening for something.]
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
      - words: [log, log book, gate book, record, sign in]
        say: Carts I write down. People I carry in my head. All in my head.
      - words: [another way, other way, back way, climb wall, wall]
        say: >-
          Twelve foot, with bottle glass. There's only the canal door, round by the towpath, and that's never
          used.
      - {words: [twice, repeat, repeating], say: "Do I? I don't. I don't."}
      - words: [drinking, drink, drunk, rum, pint, pub, lied]
        when: {not: {believes: gate-unwatched}}
        say: Never on duty. Never on duty.
      - words: [drinking, drink, drunk, rum, pint, pub, lied]
        when: {believes: gate-unwatched}
        say: >-
          Three rums, eight till just gone nine. But I'd the gate in the tail of my eye. Whoever it was came
          by the towpath, and you want Pask for that.
      - words: [medals, crimea, army]
        say: Alma and Inkerman. I stood where I was put, both times. I was known for it.
      - words: [lock gate, keys, relieves, shift, your hours]
        say: It's never locked, there's carts all night. There's only me. I sleep between them.
      - words: [won't tell, secret safe, between us]
        say: You're a Christian. I'd salute, but it was that one.
      - words: [your wife, have a wife, married, family]
        say: She went before the arm. I miss them about the same places.
    actions: {verb: accuse, text: A man with one arm did not lift Loame onto that lever.}
