people:
  bulmer:
    name: Sergeant Bulmer
    aliases: [sergeant, policeman, police]
    role: the borough's senior policeman
    pronouns: he
    guard: true
    health: 10
    personality: [conventional, calm]
    description: He has written the time of the murder on his cuff, though he is not likely to forget it.
    manner: Speaks as if giving evidence. Not cruel, only finished.
    routine:
      - {at: "7:00", in: lock-up, doing: ruling lines in the charge book}
      - {at: "16:00", in: governor-house, doing: holding his helmet}
      - {at: "17:45", in: lock-up, doing: toasting bread at the gas}
    greeting: [You'll find it's all been done. I've taken two hundred and six statements., "Still at it?"]
    unknown:
      - That has not come to my notice.
      - I've nothing down about that.
      - That's not in any of the two hundred and six.
    wants: [to have it finished by Thursday]
    says:
      self: Twenty-two years in the force, and this is my first murder that wasn't in a kitchen.
      tenure: Born in Tenter Court. I don't bring it up.
      thanks: Duty.
      how: Fit for duty.
      farewell: Mind how you go.
      noted: I'll make a note.
      no-advice: I'd have my tea, and come to the inquest.
      will-not-ask: Not without it's in writing.
      home: Over the station. Mrs Bulmer does the prisoners' dinners.
    topics:
      - about: idris
        say: Discharged without a stain. You'll find him in the Lime Sieve, being read to.
        when: {flag: released}
      - about: [idris, copybook]
        words: [release, let go, free, innocent, alibi]
        say: >-
          Learning his letters. And he'll say so in court? Then I've two hundred and six statements and nobody
          to put them to. He can go. You'll be wanting the dead-house.
        when: [{flag: idris-consents}, {believes: idris-clear}, {flag: debriefed}, {at: lock-up}]
        then: {set: released}
      - about: [idris, copybook]
        words: [release, let go, free, innocent]
        say: >-
          I'll let him go when he tells me himself where he was, and Mr Ferrar has proved this business of the
          hour, and not before. It's to be done at the lock-up.
        when: {believes: dead-early}
      - words: [arrested, arrest, suspect, who did it]
        say: >-
          Idris Prothero, secretary to the stokers. He made a threat, and he won't say where he was. He's in
          the lock-up, off the Parade.
        then: {learn: [idris, lock-up]}
      - about: [body, mortuary]
        words: [lying, weapon, wound, shovel, blow, hit, struck, see body, view body, find shovel]
        say: >-
          Face down along the lever, one blow behind the ear. I take it to be a shovel. He's under the lock-up
          now, and there he stays while I've a man charged.
        more: ["I've not found the shovel, as such. There's forty next door to choose from."]
      - words: [statements, two hundred, cuff]
        say: All for twenty to ten, and all agreeing. I never knew a case so well attended.
      - words: [threat, three, forty men]
        say: August, outside the gate. You'll be sorry for this, Mr Loame. It's not much, but he's a big man.
      - words: [wall, climb, bolted]
        say: The inner door was bolted, so he went out some other way. I don't say I've every detail.
      - about: minute
        words: [where were you, where he was, where she was]
        say: >-
          Everyone with a grudge can say where he was, bar one. Idris Prothero, secretary to the stokers. He's
          in the lock-up, not saying it.
        then: {learn: [idris, lock-up]}
      - about: loame
        say: >-
          One blow, and he fell on the lever. Dr Ansty had him at ten, still warm. Cobbold at the works gate
          let nobody in, so it's a man who knew the wall.
        then: {learn: [ansty, cobbold]}
        more: ["Haigh found him, the foreman. Next door.", Nothing was taken. He'd nine shillings on him.]
      - about: idris
        say: >-
          Loame passed the new plant, and forty men were turned off. Prothero said he'd be sorry. I have that
          from three.
      - about: earlier
        say: >-
          I was here at the desk. I mean at the station. I didn't ask anyone about half past eight. Why would
          I?
      - about: [canal-door, canal-key]
        words: [keys, key, keys to this room]
        say: >-
          Locked. There's a key at the counting house that's rusted to its nail, and one was issued to
          somebody, once, for accidents.
        more: ["It's not in my book who had it. Mr Tench would know, at the counting house."]
      - {about: [sugar, sugar-paper, ants], say: A man may take sugar in his tea.}
      - about: [ansty, pestle, cast]
        say: >-
          The doctor? He brought my three into the world. You'd need a magistrate's order, and I'd want to
          read it twice.
      - about: [tench, company, sugden, magistrates-order]
        say: >-
          The Alderman's the bench, and the Watch Committee, and the gas. Holder House, up the hill. Wipe your
          feet.
      - about: [cobbold, winnie, pask, leverett]
        say: Cobbold's an old soldier. I didn't trouble with children and such.
      - about: constance
        say: I broke it to her myself. She corrected my grammar, and then sat down on the stairs.
      - about: [infants, water-gas, tenter-court, baby]
        say: There's certificates for all those. It's not a police matter when there's a certificate.
      - {about: [notebook, chart], say: Figures. I glanced at it.}
      - {about: [inquest, ferrar], say: "Thursday, eleven. It'd take ten minutes, with any other coroner."}
      - {about: [lever, governor-house, lock-up], say: "Everything's as it was found, bar him."}
      - words: [stolen, robbed, robbery, missing, pockets]
        say: Watch and purse both on him. It was spite, not gain.
      - {words: [enemies, motive, why kill, grudge], say: "Forty, by my count, and Prothero speaks for them."}
      - words: [evidence, proof, sure, witnesses]
        say: He's no alibi, in a town where the cats have one. That's proof enough for Thursday.
      - {words: [found, discovered, which stoker], say: "Haigh, the foreman. He's through there."}
      - words: [issued, other key, second key]
        say: That was before my stripes. Mr Tench would have it written down, at the counting house.
      - words: [wrong man, case wrong, mistake, didn't do it, dead by]
        say: >-
          Then bring me where he was, from his own mouth, and Mr Ferrar's word on the hour. I don't want the
          wrong man. I only want one.
      - words: [talk prisoner, see prisoner, visit, speak to him]
        say: Through the bars, any time, at the lock-up. You'll get more out of the bars.
      - words: [search room, searched, move anything, moved, touched]
        say: I looked round. I didn't go on my knees, not in these trousers. Nothing's been shifted but him.
      - words: [blood, bloodstains, his clothes]
        say: None on Prothero. He'd washed. His neck especially, which I thought significant.
      - words: [you arrive, get here, called police, sent for you, first on scene]
        say: A lad came running at ten to ten. I was here by five past, and the doctor before me.
      - words: [confess, confessed, confession, admit, prothero admitted, prothero confessed]
        say: Not as such. He's said that he didn't, and thanked me for the toast.
      - {words: [helmet], say: There's been a death in here. I don't know when one's meant to put it back on.}
      - words: [your children, have children, you married, your wife, your family]
        say: Three, all living. We moved out of the Court before the gas came.
      - words: [hinges, oiled, oil]
        say: Somebody takes a pride in the place. I don't see that it's a crime.
      - words: [other suspects, anyone else, anybody else]
        say: I had nine thousand. They've all been eliminated by the clock.
      - {words: [toast, bread], say: "It's the prisoner's half or mine, and he's had a trying week."}
      - words: [when arrest, arrested him, take him in, resist]
        say: >-
          Midnight, at his lodging. He was sat on the bed with a pen in his hand. He put it behind his back.
      - words: [record, previous, trouble before, violent]
        say: Obstruction, eighty-four. He was making a speech, and it was the crowd that obstructed.
      - words: [saw last, last seen, seen alive]
        say: >-
          Cobbold passed him in at five past seven. After that he was alive until twenty to ten, so I didn't
          pursue it.
    actions:
      verb: accuse
      text: He was in sight of two constables all evening. He writes your remark on his other cuff.
