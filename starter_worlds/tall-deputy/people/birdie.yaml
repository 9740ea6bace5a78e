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
    unknown: [Nothing on that. Stop., "Not received. Say again?", No traffic on that.]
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
      home: Back room. Cot. Pillow over head.
      comfort: Received. Thank you. Still shaking, unrelated.
      sympathy: Received. Don't. Will cry, and it shorts the key.
      praise: Oh. No reply prepared.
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
      - words:
          [send word, send telegram, deny, denial, wire back, send short, send a message, wire that,
           telegram, surrendered, correction]
        say: Tried. Denials don't take. People have to see it, or read it in the Gazette.
      - words: [cotton, ears, eyes shut, eyes closed]
        say: If I hear it I might believe it. So it goes wrist to pencil. Never touches me.
      - words: [how measure, measured line, eighty miles, how far, resistance]
        say: Long wire, weak click. Eighty miles is out on the salt. Ask along the road which station.
      - about: judge
        words: [why kill, why did he do, motive, why judge, want judge dead, why kill judge, grudge, revenge]
        say: Asked the judge for one hour with her. Judge said no. It's on the spike.
        more: ["Not revenge, I think. A test. But he chose who."]
      - {words: [cost, rate, price, ten words], say: "Ten words, two bits. No adjectives after dark."}
      - words: [bring back, raise dead, possible, all of them]
        say: Never been done. Would need every sounder at once, and a sender they'd trust.
      - words: [was he like, friend, miss him, like him, liked him, work with, fond, know him well]
        say: Best hand on the line. Brought me peaches. After April he only talked to the photograph.
        more: [Taught me to send. Said a dot is a small kindness. Yes. Miss him.]
      - about: voight
        words: [where he going, where go, which way]
        when: {not: {flag: doubt-tall}}
        say: >-
          I'm not to tell, but I measured the line when he sent. He was moving east, and now it's steady.
          Eighty miles of wire. That's out on the salt.
        tells: clue-miles
      - about: voight
        words: [where he going, where go, which way]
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
      - words: [battery, batteries, jars, shelf, steal, stole, took]
        say: Twelve jars, gone Sunday. Two would reach Candor. Twelve would reach everybody.
        more: [Blue vitriol and zinc. Nine pounds each. He signed for them.]
      - words: [photograph, picture, woman, clean place]
        say: Inez. His wife. Died April, cholera. He took it with him.
        then: {learn: inez}
        more: [Blurred. She moved. He said that it was very like.]
      - words: [saying about, sent about, messages about]
        say: Seven feet. Never misses. Cannot bleed. Six words, and he sent them collect.
      - about: [inez]
        words: [planning, his plan, what he want, up to]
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
        words: [stations, which station, relay]
        say: Seven, Eight, Nine. Shut in seventy-nine, after the rain. Should be dead.
        more: [Can't tell which from here. All about eighty. Lineman might know.]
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
      - words:
          [afraid, scared, don't shoot, lamp, it's lou, won't hurt, not going to shoot, calm down, how tall,
           look tall, my head, harmless]
        say: I know it's you, Lou. I know. But I copied it twice.
      - words:
          [copying, traffic, new messages, any messages, coming in, latest, pad, coming over, on wire now]
        say: Prices. A birth. Somebody's mother no worse. And you, every minute, same six words.
        more: [Too regular. Never a slip. Even he slips.]
      - words: [how telegraph work, morse, code, teach me, learn, dots]
        say: >-
          Key down, current goes. Key up, stops. Short and long. Took me a year, and I had nothing else to do.
        more: [The other part isn't in the manual.]
      - words: [sunday, on duty, that morning, were you there, who sent]
        say: >-
          Came on at seven. He was still at the key. Sent two words, signed them, pushed in his stool. Said,
          Good morning, Birdie.
        more: [Didn't know what I'd copied till the screaming.]
      - words: [allowed, not to tell, regulations, rules, confidential, secret]
        say: Rule nine. Contents of messages are private. Even when they're walking down the street.
      - words: [family, parents, your mother, your father, married, sweetheart, sacramento]
        say: >-
          Father laid track. Mother does laundry, Sacramento. I write by post. Only say that I'm well when I
          already am.
      - words: [nights, night shift, replace, relief, tired, sleep]
        say: Me. Days also. Company says relief is on its way, but said it by letter.
      - words: [help him, helped him, accomplice, your fault, did you know, stop him]
        say: No. Saw him measuring the jars, Friday. Thought, inventory. Have thought since.
      - words: [quit, leave, resign, another job, like job, like your work]
        say: Then somebody sits here who listens. No.
      - about: short-coffin
        words: [coffin]
        say: Came Monday night. His fist. ONE COFFIN SMALL GOOD QUALITY. He paid for good.
      - words: [judge alive, undo, reverse, take it back, cancel]
        say: Everybody's seen him on the trestles. Seen beats heard. Only thing that does.
      - {words: [clock, time wrong], say: Chicago time. Company's in Chicago. Dinner's at half past ten.}
      - words: [stool, desk, his things, belongings, leave behind, left behind]
        say: Left the stool. Left his cup, washed. Took the picture.
      - words: [trace, track him, find him, locate]
        say: >-
          Only distance. Not which line. Pike, the cantina, the Candor store all dealt with him. Ask, and add
          up.
      - {words: [how old, young], say: "Twenty-three. Started at seventeen. Feels longer, per word."}
      - {words: [peaches], say: "Tinned. Every pay day, one for her, one for me. After April, two for me."}
      - words: [acting strange, strange, odd, behave]
        say: Cheerful, since Friday. Should have reported it.
      - words: [know it was him, sure it was, his fist]
        say: His fist. Drags the last dot, like he's sorry to go.
      - words: [meet inez, met inez, know inez]
        say: Twice. Told me I was too thin, and then ate my lunch.
      - words: [warn candor, warn, warning]
        say: Warning would have to say what about. Then they've heard it.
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
