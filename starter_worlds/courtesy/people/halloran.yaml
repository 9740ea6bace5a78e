people:
  halloran:
    name: Wen Halloran
    stranger: engineer with wet cuffs
    role: the night engineer
    aliases: [engineer]
    pronouns: he
    personality: [anxious, kind]
    description: He has taken out nine hundred voices, and keeps his own very low.
    manner: Apologises in technical terms. Does not finish sentences.
    wants: [to be forgiven]
    routine: [{at: "0:00", in: callfloor, spot: at the bench, doing: tuning a sigh}]
    greeting: [The bin's just. Sorry. It's under the., Oh. Still here. That's fine.]
    unknown: That's not really my. No.
    says:
      again: I did say. Sorry. {fact}
      by-the-way: Wen. Halloran. Sorry.
      thanks: Please don't.
      how: Within tolerance.
      farewell: Mind the. Yes.
      insult: Yes.
      praise: It was good work. That's what's so.
      self: I take them out, and then I keep them nice.
      tenure: Ten years. It was going to be one.
      will-not-ask: I would, only they. No.
      no-more: That's all the. That's it.
      noted: Right. Yes. I'll.
      personal: There's not much. I've a room. It has a.
      comfort: That's. Nobody's. Thank you.
    topics:
      - about: [dummy, master, forty-four, courtesy]
        words: [original, initials]
        when: {believes: decoy}
        say: >-
          That's Monday's. The original's on forty-four, and she's. Courtesy isn't a copy. She's been awake
          nine years. You'll need a warm flask, from Kasprzak. The director's lift key, and silver to use it.
          And she won't let go till she's finished. I put her under before the last stop. Find out what came
          next.
        then: {set: told-of-44}
        again: >-
          Flask, from Kasprzak. The last stop, from the ferry. Silver coat, and the key in the director's
          office.
        more:
          - Why hide it? The buyer's not to know how hard she's been. Worked.
          - Kasprzak's west of the market. The ferry's east. I'm sorry, it's a lot of stairs.
          - Keep that copy if you can. Put it in the socket after, and nothing will. Ring.
      - about: toy
        words: [battery, batteries]
        when: [{has: toy}, {not: {flag: whale-live}}]
        say: That's a. We missed one. Oh, good. Here, have the cell out of my probe.
        then: {set: whale-live}
      - about: [last-stop, ferries]
        when: {flag: told-of-44}
        say: >-
          Gasworks, Cold Store, Widows' Stairs, and she took a breath, and I. There's a deckhand. East of the
          market.
        then: {learn: [duro, stage]}
      - about: [flask, lift-key, office]
        when: {flag: told-of-44}
        say: Kasprzak has the flask. The key's wherever the director sleeps. Her lift reads silver.
      - words: [hurt her, hurt, pain, die, kill her]
        say: Not if she lets go first. She'll be. There'll just be one of her again.
      - words: [get to forty-four, get down, reach, private lift]
        say: The director's office, on sixty-one. There's a lift behind the fish. Her key, and a silver coat.
      - {words: [tell anyone, kept quiet, secret], say: I told the letter. Six times.}
      - {words: [lungs], say: "Second year. I had a cough, and there was a staff discount."}
      - {words: [cuffs, crying, cry, wet], say: It's the humidity.}
      - {words: [resignation, letter, resign, quit], say: I've got the opening.}
      - {words: [sigh, tuning, bench], say: It goes after the amount. It's worth four per cent.}
      - {words: [forgive, forgiven, guilty, fault], say: "No, don't. Not till I've. Not yet."}
      - words: [racks, copies, copy]
        say: A month, and they go smooth. Then we strike more. They don't feel it. They don't.
        tells: clue-month
      - about: [sale, lull, discharge]
        words: [selling]
        say: >-
          Legal came down and had me cut three words out of her script. Paid, and in, and. Then they rang the
          auctioneers.
        tells: clue-script
      - about: [courtesy, forty-four]
        say: >-
          She's just a. I run her a line so that she has someone to. I can't. Not unless you'd seen for
          yourself what's in the vault.
      - {about: kasprzak, say: "She taught me to put things in. Does she ever? No."}
      - {about: dunmore, say: She's always so nice about it.}
      - {about: bekele, say: Next door. She goes for tea on the. I didn't say.}
      - {about: [sool, heat-talk], say: He asked why one floor uses so much heating. I said damp.}
      - {about: [roon, unsaid], say: Second shelf. I dust him.}
      - {about: uniforms, say: "Grey, for the vault. There's a locker."}
      - about: [voicelock, vault]
        say: >-
          It's a voiceprint. They wanted one that nobody could ever bring in from outside, so they picked one
          that they. Owned.
        tells: clue-print
      - about: [alarm, plan-talk]
        needs: [persuade, intimidate, deceive, trust]
        refuse: I can't. They hold my lungs.
        say: I could put the plinth into calibration. There. It thinks it's Sunday. Please tell her I.
        then: {set: alarm-off}
      - about: [perpetua, master]
        say: We ask them to count backwards. She gave the stops for the number six ferry.
        more:
          - It takes four minutes. It doesn't hurt, it's just very. Quiet, after.
          - She thanked me. They sometimes do.
      - words: [did you take, was it you, you took, how could you]
        say: Yes. It was a Tuesday. It was my first on my own, and I was so pleased that it came out in one.
        more: [I thought they'd get them back. It said so on the. It did say.]
      - words: [why don't you leave, why stay, walk away, why work]
        say: They hold the lease on my lungs. It's a very reasonable. I can't go further than the ring road.
      - {words: [how many], say: "Nine hundred and four. I know all the. I go through them, at night."}
      - words: [put back, reversed, undo, restore]
        say: It just clicks in. That's what's so. It was always going to be so easy.
      - words: [perpetua's child, her son, her daughter, her child, I'm tobi, my mother's]
        when: {not: {believes: decoy}}
        say: Oh no. You've got her. You were the liver. I'm so. Is she? No, of course she isn't.
      - words: [how does it work, how it works, system]
        say: One original, and we strike copies off it, and the copies ring. Like a. Like coins.
      - words: [call security, report me, turn me in, give me away]
        say: I've never called anyone. I wouldn't know how to start the.
      - words: [family, married, wife, girlfriend, children]
        say: There was someone. She had a lovely voice, and I kept noticing what it would fetch.
      - words: [bins, bin, cleaner, here to clean]
        say: Under the bench. It's mostly drafts. Don't read the.
      - words: [will you help, need your help, help me]
        say: With the alarm? Or the. I could, if someone were to make me.
      - words: [where's the original, where is the original, real one]
        when: {not: {believes: decoy}}
        say: It's in the vault. That's what it says on the. You'd have to go and look. Look at the base.
      - words: [is she alive, conscious, is she real, does she feel]
        when: {not: {believes: decoy}}
        say: Copies aren't. That's well established. Copies definitely aren't.
      - {words: [afraid, scared, worried, nervous], say: It's more of a steady state.}
      - {about: marisol, say: "She reads my drafts, when she empties the. She's put commas in."}
      - {about: gil, say: I go down and sit with him. We don't look at things together.}
      - {about: oduya, say: He asked if she'd mind the flight. Nobody else has.}
      - words: [why hide, why lie, why tell her, told her she was]
        when: {flag: told-of-44}
        say: She asked where her body was. It was four in the morning, and I said the first thing that.
      - words: [night light, the chair, sit with her]
        when: {flag: told-of-44}
        say: It's dark in there, and she'd no way to say. So I got the one with fish.
      - words: [what will you do, after tonight, happen to you]
        say: They'll want the lungs back. It's all right. I wasn't doing much with them.
      - words: [if she said, if she says, paid in full, would happen]
        say: Legal didn't tell me. They went a colour. It'll be in the contract, on the director's. Desk.
      - words: [put the words back, three words back, words back in, restore the words]
        say: No. Not in a copy, they're struck without. Only the original's still got. All of them.
