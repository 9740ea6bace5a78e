people:
  birdie:
    name: Birdie Kwan
    stranger: young woman with cotton in her ears
    role: the day operator
    aliases: [operator]
    pronouns: she
    faction: overland
    personality: [anxious, curious]
    description: She takes down the traffic without listening to it, a knack that has kept her alive.
    manner: Quick. Counts her words from habit.
    routine: {at: "5:00", in: wire-office, doing: copying traffic with her eyes shut}
    greeting:
      - text: Don't shoot. Anything you want. Mind the lamp, with your head.
        when: {not: {flag: doubt-tall}}
      - Oh, it's only Lou. Ten words, two bits.
    unknown: Nothing on that. Stop.
    wants: [a quiet wire]
    says:
      self: Day operator. Six years. Forty words a minute, none of them mine.
      tenure: Born Sacramento. Came for the dry air. Stayed, no fare.
      thanks: No charge.
      how: Nervous. Usual.
      farewell: Over.
      noted: Received.
      no-advice: Get measured. Get printed. Get east. Six words.
      will-not-ask: Against regulations. Most things are.
    topics:
      - about: [affidavit, obituary]
        words: [send me, travel, dead]
        say: >-
          Sheriff's signed, so it's county business. You're only a report now, Lou. I can send a report. Go
          up, into the Singing, and come out at any sounder. Cantina for Dos Hermanas, store for Candor.
        when: {flag: sworn-mott}
        then: {set: wired}
      - about: [affidavit, obituary]
        words: [send me, travel, dead, sign]
        say: >-
          I took it down myself. Cried. Can't swear, I'm Overland. Get the sheriff's name on Loomis's form,
          then show me. I have an idea.
        when: [{flag: reported}, {not: {flag: sworn-mott}}]
      - about: current
        say: >-
          Operators' word. Inside of the wire. Don't stop in there, and don't answer anybody. Listening is
          allowed.
      - words: [send message, send word, send telegram, deny, denial, wire back, send short]
        say: Tried. Denials don't take. People have to see it, or read it in the Gazette.
      - words: [cotton, ears, eyes shut, eyes closed]
        say: If I hear it I might believe it. So it goes wrist to pencil. Never touches me.
      - words: [how measure, measured line, eighty miles, how far, resistance]
        say: Long wire, weak click. Eighty miles is out on the salt. Ask along the road which station.
      - words: [why kill, why did he do, motive]
        say: Asked the judge for one hour with her. Judge said no. It's on the spike.
      - {words: [cost, rate, price, ten words], say: "Ten words, two bits. No adjectives after dark."}
      - words: [bring back, raise dead, possible, all of them]
        say: Never been done. Would need every sounder at once, and a sender they'd trust.
      - words: [was he like, friend, worked]
        say: Best hand on the line. Brought me peaches. After April he only talked to the photograph.
      - about: voight
        when: {not: {flag: doubt-tall}}
        say: >-
          I'm not to tell, but I measured the line when he sent. He was moving east, and now it's steady.
          Eighty miles of wire. That's out on the salt.
        tells: clue-miles
      - about: voight
        needs: [bribe, persuade]
        price: 3
        refuse: Company business, Lou. You're not tall enough.
        say: >-
          I'm not to tell, but I measured the line when he sent. He was moving east, and now it's steady.
          Eighty miles of wire. That's out on the salt.
        tells: clue-miles
      - about: [story, deputy, wire]
        say: >-
          It's relayed by hand, town to town. Dos Hermanas by eight, Candor about noon. No mule can beat the
          first. You might beat the second.
      - words: [battery, batteries, jars, shelf]
        say: Twelve jars, gone Sunday. Two would reach Candor. Twelve would reach everybody.
      - words: [photograph, picture, woman]
        say: Inez. His wife. Died April, cholera. He took it with him.
        then: {learn: inez}
      - words: [saying about, sent about, messages about]
        say: Seven feet. Never misses. Cannot bleed. Six words, and he sent them collect.
      - about: [inez, judge]
        say: He asked me how many people it would take to bring somebody back. I said all of them.
        tells: clue-all
      - {about: spike, say: His last forms. I can't throw them out. Read them if you want.}
      - about: quarantine
        words: april
        say: Six weeks. He sat here and relayed the list of the dead. She was on it.
      - about: overland
        words: [company, employer]
        say: Position is that we only carry messages. I have it on a card.
      - {about: isom, say: Lineman. On the wire road. Kind. Knows every hut.}
      - {about: [mott, loomis, szabo], say: Sheriff never sends. Loomis never stops. Szabo only receives.}
      - about: [eight-yard, station-yard, salt]
        words: stations
        say: Seven, Eight, Nine. Shut in seventy-nine, after the rain. Should be dead.
      - about: wire-office
        words: [sounder, come true, believe]
        say: >-
          Nobody knows why. Mr Pike thinks it's the salt. Takes about two hundred believers to move a thing.
      - {words: [contact, reach him, call him, answer him], say: Tried all Monday. He sends. Doesn't listen.}
      - words: [shut off, switch off, turn off, unplug, stop sending]
        say: Not from here. He has his own batteries. Line could be cut, in the arroyo. Didn't say that.
      - {words: [look like, describe, description], say: Tall. No. Sorry. Medium. Stoops.}
      - words: [nine men, never misses, cannot bleed, seven feet]
        say: One lie to a town. Tall here. Nine men shot, Dos Hermanas. No blood, Candor.
      - words: [afraid, scared, don't shoot, lamp, it's lou]
        say: I know it's you, Lou. I know. But I copied it twice.
    actions:
      - verb: give
        instead: true
        text: >-
          She reads the sheriff's name and hands it back. You are only a report now, she says, and she can
          send a report. The way is up.
        with: affidavit
        when: [{flag: sworn-mott}, {not: {flag: wired}}]
        then: {set: wired}
      - verb: give
        instead: true
        text: It has to go round three towns, so you keep hold of it. Showing it will do.
        with: affidavit
        when: {not: {flag: alive}}
      - {verb: show, with: affidavit, suggest: true, when: [{flag: sworn-mott}, {not: {flag: wired}}]}
