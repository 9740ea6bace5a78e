people:
  judge:
    name: Judge Harbin
    aliases: [judge, harbin]
    role: the late county judge
    pronouns: he
    voice: old
    personality: [harsh, dutiful]
    description: There is not a mark on him. He is sitting up on his trestles with the napkin still tucked in.
    manner: Rules on everything. Has been dead since Sunday and considers it irregular.
    is: secret
    greeting: [Approach. You may ask about your appeal., Proceed.]
    unknown: That is not before the court.
    wants: [to correct one ruling]
    says:
      self: Thirty years on the bench, and two days on the trestles.
      tenure: I read law in Missouri. It has been little use out here.
      thanks: So noted.
      how: Dead. It is like a long afternoon in chambers.
      farewell: Adjourned.
      noted: Hearsay. But so am I.
      no-advice: Loomis first, for your own case. Then Mrs Voight's house, for mine.
    topics:
      - about: last-note
        words: note
        say: >-
          So she kept a copy. She made me swear that he would never know, and I died of it. Well, she has
          broken the seal herself. Hand me that pencil. He will open his door for this order, and for nothing
          else.
        when: [{has: last-note}, {believes: she-asked}]
        then: {give: order}
      - {about: last-note, say: Read it first. I do not take documents from counsel who have not read them.}
      - about: obituary
        words: [appeal, dead, alive, retract, help]
        say: >-
          A death by report may be set aside until burial. I rule that you have standing, more or less. Ask
          Loomis about the obituary. And when you are in Dos Hermanas, search Mrs Voight's house. There is a
          paper there that concerns me.
        then: {set: advised}
      - words: [your appeal, yourself, come back]
        say: >-
          I believed it. That is fatal to an appeal. You, I think, have never quite believed anything about
          yourself.
      - {words: [eggs, breakfast, hurt, napkin], say: It was not the eggs. You may tell her so.}
      - about: [voight, station-yard, eight-yard]
        words: [where, lease]
        say: >-
          Eight was a blind. He leased Station Nine from the county in May, for poultry. I signed it. He will
          have bolted the door, and he will want an answer to his telegram.
        tells: clue-deed
      - about: [inez, quarantine, spike]
        words: [denied, why, refuse, telegram, paper]
        say: >-
          He asked for one hour, and I denied it. I had a reason, and gave my word not to say. If it is in her
          house, in her writing, bring it to me.
      - {about: order, say: Put it under his door. I have never reversed myself before. It is not unpleasant.}
      - about: affidavit
        words: witnesses
        say: Three witnesses, and each will want to see you do something that the dead do not.
      - about: [story, deputy]
        say: >-
          He came to pay his respects. If all three towns give him up, show him something in print that says
          who you are. Otherwise, shoot.
      - {about: warrant, say: Void while you are dead. Good as new after.}
      - about: [wire, current]
        say: I granted the right of way. I was told that it would bring people together.
      - about: [mott, szabo, loomis, birdie, ott]
        say: A competent person, who cannot hear me. I find that I have a good deal to say.
      - words: [who killed, murdered, why kill]
        say: Voight, with four words. I have given longer sentences for less.
      - words: [hear me, see me, ghost, am i dead]
        say: The living can make you out if they attend. Few do. It is much like being on the bench.
    actions:
      - verb: give
        instead: true
        text: >-
          He reads it twice and hands it back. Then he writes an order on his napkin. Voight will open his
          door for that, he says.
        with: last-note
        when: {not: {flag: ordered}}
        then: {give: order, believe: she-asked}
      - {verb: show, with: last-note, suggest: true, when: {not: {has: order}}}
