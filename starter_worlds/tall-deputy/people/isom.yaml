people:
  isom:
    name: Isom Pike
    stranger: man in climbing irons
    role: the lineman
    aliases: [lineman]
    pronouns: he
    faction: overland
    personality: [kind, calm]
    description: He strung this wire, and walks it like a man visiting someone he put in prison.
    manner: Gentle and roundabout.
    routine: {at: "5:00", in: wire-road, doing: eating his dinner out of the wire's shadow}
    greeting: ["Morning. You just went by, about an hour ago. Didn't nod.", "Still behind him?"]
    unknown:
      - That's off my section.
      - I couldn't tell you. You don't hear much, right under it.
      - Now that I never did find out.
    wants: [to undo a little of what he built]
    says:
      self: I walk the line and mend it. Some days I walk slower than others.
      tenure: Came out of Louisiana in sixty-six. I set every pole from here to Nine.
      thanks: I didn't do a thing. Remember that, if you're asked.
      how: Middling. I keep it middling on purpose.
      farewell: Keep out from under it, if you can.
      noted: Well, now.
      accept: I never heard you say so.
      no-advice: Ask in the cantina, and be at the arroyo before noon.
      home: Wherever the last break was. I've a blanket cached every ten miles.
    topics:
      - about: [voight, station-yard]
        words: [ground rods, rods]
        say: >-
          So Eight was a clock. Then I'll tell you what else he asked. Which station still has its ground
          rods. Only Nine does.
        when: {flag: reported}
        tells: clue-rods
      - about: [voight, eight-yard]
        words:
          [operator, telegrapher, come through, fugitive, seen operator, telegraph operator, come this way,
           pass by, seen anyone, man with cart]
        say: >-
          Passed Sunday with a cart of jars. Asked where we keep the key to the relay hut at Eight. It's by
          the step, if you search. I've been sorry since that I said.
        tells: clue-padlock
        more:
          - It's a tin shed where the message gets its breath back. Eight's the near one.
          - I walked a mile with him. He talked about curtains. I didn't know to stop him.
      - {words: [cart, jars, battery], say: "Twelve jars, packed in her dresses. He wouldn't let me help."}
      - words: [trouble, fired, mend, splice, fix, break]
        say: I'll have it spliced by the middle of the afternoon. A story that's late is no story at all.
      - words: [why true, come true, believe]
        say: I think it's the salt. All that old sea down there, with nothing to do but listen.
      - {words: [shadow], say: I don't eat in its shadow. Had a biscuit turn to a rumour of a biscuit once.}
      - words: [how far, noon, time]
        say: An hour to Dos Hermanas, another to the arroyo, another to Candor. Don't stop for dinner.
      - about: [wire, nippers, story, arroyo]
        say: >-
          I couldn't cut it, I'm Overland. I could mislay these. It hangs low in the arroyo, past Dos
          Hermanas.
        then: {give: nippers, learn: arroyo}
        words: [cut, bring down]
      - about: deputy
        words: [hour ago, prints, tracks, wasn't me, not me, how far ahead, went by, nod]
        say: I could see poles through him. Fewer than I'd have liked.
        more:
          - >-
            An hour ahead, and he doesn't stop to water. You'll not catch him. You can only get there and be
            different.
      - about: [inez, quarantine]
        say: She used to shout up the pole at me that I was doing it wrong. Twice I was.
      - about: judge
        say: I heard it go over. I was up a pole with my hand on it. I've washed that hand a good deal.
      - about: [overland, birdie]
        words: company
        say: They pay on time. Miss Kwan's a good child. Neither of us meant any of it.
      - about: [callados, remedios, plaza]
        say: They'd like my poles down. The old lady sends me out tamales, though.
      - about: [salt, company-street, orrin]
        words: [water, stations, got water, any water, canteen]
        say: Three lines go out from Candor, and you can carry water for one. Be sure of your number.
        more: ["I've a pint, and nine miles to walk on it. Try the store at Candor."]
      - {about: obituary, words: dead, say: I heard. I'm glad to see that it didn't keep.}
      - about: wire-road
        words: [poles, climb]
        say: Iron poles, this stretch. The wood ones kept coming into leaf.
      - {words: [direction, far, next town], say: "East, like everything. Dos Hermanas is an hour on."}
      - {words: [look like, describe, seem], say: "Worn out, and happy. I didn't care for the happy."}
      - {words: [doing here, working, section], say: "Looking for breaks. Hoping, some days."}
      - words: [eating, dinner, beans, have some, share, hungry, lunch]
        say: Cold beans. I have it early, before anything's been said. I'd share, but I've counted them.
      - words: [irons, climbing irons, spurs, climb up, listen in]
        say: They're for wood. No use on these iron poles, but I walk funny without them.
      - words: [birds, bird]
        say: They used to. Then a dove sat through a market report and came down worth eleven cents.
      - words: [greasewood, dots, dashes, bushes]
        say: It comes up in code. Mostly it's last year's messages. That row there is somebody's birthday.
      - words: [regret, build, built, strung, your fault, guilty, sorry you]
        say: >-
          I thought that folks would use it to say they'd got there safe. And they did, at first, and they
          had.
      - words: [family, married, your wife, children, louisiana]
        say: >-
          A daughter in Opelousas. I was sold away from one family and I walked away from the next, to string
          this. I write by post.
      - words: [come with, ride with, join me, guide]
        say: I'd like to. But if I'm with you I'll see you do something, and I'd have to report it.
      - words: [safe, bandits, danger, dangerous, snakes, indians]
        say: >-
          Nobody robs this road. There was talk of a gang once, and we had to go round and hush it up quick.
      - words: [try stop, stop him, let him go]
        say: I'd no paper, and he'd done nothing that I knew of but send a message. I held the gate for him.
      - words: [where key, relay key, padlock, hut key]
        say: By the step at Eight, under a glass insulator. You'll have to hunt a little.
      - words: [my mule, your mule, your horse, on foot, walk]
        say: I walk. A mule hears things, and then you've got a different mule.
      - words: [legal, illegal, against law, crime, arrest me]
        say: Five years, if it's wilful. But wire gets tired, out here. I've known it just lie down.
      - words: [sleep, camp, lonely, lonesome]
        say: I've a blanket cached every ten miles. It's not lonely. I could do with it a good deal lonelier.
      - {words: [how long worked, worked line, years], say: "Six years walking it, and one putting it up."}
