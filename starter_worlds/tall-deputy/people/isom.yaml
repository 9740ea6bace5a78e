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
    unknown: That's off my section.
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
    topics:
      - about: [voight, station-yard]
        words: [ground rods, rods]
        say: >-
          So Eight was a clock. Then I'll tell you what else he asked. Which station still has its ground
          rods. Only Nine does.
        when: {flag: reported}
        tells: clue-rods
      - about: [voight, eight-yard]
        words: [operator, telegrapher, come through, fugitive]
        say: >-
          Passed Sunday with a cart of jars. Asked where we keep the key to the relay hut at Eight. It's by
          the step, if you search. I've been sorry since that I said.
        tells: clue-padlock
      - {words: [cart, jars, battery], say: "Twelve jars, packed in her dresses. He wouldn't let me help."}
      - words: [trouble, fired, mend, splice, fix, break]
        say: I'll have it spliced by the middle of the afternoon. A story that's late is no story at all.
      - words: [why true, come true, believe]
        say: I think it's the salt. All that old sea down there, with nothing to do but listen.
      - words: [greasewood, birds, shadow, dinner, beans]
        say: I don't eat in its shadow. Had a biscuit turn to a rumour of a biscuit once.
      - words: [how far, noon, time]
        say: An hour to Dos Hermanas, another to the arroyo, another to Candor. Don't stop for dinner.
      - about: [wire, nippers, story, arroyo]
        say: >-
          I couldn't cut it, I'm Overland. I could mislay these. It hangs low in the arroyo, past Dos
          Hermanas.
        then: {give: nippers, learn: arroyo}
        words: [cut, bring down]
      - about: deputy
        say: I could see poles through him. Fewer than I'd have liked.
        words: [hour ago, prints, tracks]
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
        words: [water, stations]
        say: Three lines go out from Candor, and you can carry water for one. Be sure of your number.
      - {about: obituary, words: dead, say: I heard. I'm glad to see that it didn't keep.}
      - about: wire-road
        words: [poles, irons, climb]
        say: Iron poles, this stretch. The wood ones kept coming into leaf.
      - {words: [direction, far, next town], say: "East, like everything. Dos Hermanas is an hour on."}
      - {words: [look like, describe, seem], say: "Worn out, and happy. I didn't care for the happy."}
      - {words: [doing here, working, section], say: "Looking for breaks. Hoping, some days."}
