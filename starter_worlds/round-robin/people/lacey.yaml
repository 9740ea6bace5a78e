people:
  lacey:
    name: Mr Lacey
    stranger: sunburnt boy in a King's coat
    role: a midshipman of the frigate
    aliases: [midshipman, boy]
    pronouns: he
    voice: child
    is: protected
    personality: [dutiful, anxious]
    description: Thirteen, and peeling. He was put ashore on Monday with two days' biscuit.
    manner: Quarterdeck phrases in a voice that keeps breaking. Thinks about food.
    wants: [dinner]
    routine: {at: "6:00", in: wreck, doing: guarding the kegs with a dirk}
    greeting: ["Stand, in the King's name. I say, you haven't anything to eat?", "Stand. Oh, it's you."]
    unknown: We haven't done that yet.
    actions:
      verb: give
      with: turtle-steak
      suggest: true
      text: He turns his back to eat it. His ears move.
      then: {set: lacey-fed}
    says:
      again: As I reported. {fact}
      by-the-way: Lacey, sir. Or madam.
      thanks: Not at all, I'm sure.
      how: Perfectly well. Is that a crumb?
      farewell: Carry on.
      praise: Would you put that in writing?
      insult: I shall ignore that.
      self: I'm in command here.
      tenure: Since Monday. In the Navy, since Easter.
      noted: Very good.
      no-more: That's the whole signal.
      no-news: I saw a lizard. It got away.
      will-not-ask: I can't quit my post.
      personal: Nearly fourteen.
      comfort: I'm not in the least. It's the sun, it makes one's eyes run.
      sympathy: It's the service, you know.
    topics:
      - {about: clapper, when: {flag: clapper-got}, say: I've given it you. Please don't say.}
      - about: clapper
        when: [{flag: pinto-owned}, {swayed: lacey}]
        say: I yield to superior force. Please say that it was superior.
        then: {give: clapper, set: clapper-got}
      - about: clapper
        when: [{flag: pinto-owned}, {not: {flag: lacey-fed}}]
        say: >-
          The fat man left it with me. I couldn't give it up to the enemy. Not on an empty stomach. The old
          woman has turtle, I can smell it.
      - words: [how many, guns, marines, crew]
        say: Thirty-two guns and two hundred men. I oughtn't to have said. Call it a hundred and ninety.
      - words: [eat, hungry, food, biscuit, dinner]
        say: I finished the biscuit on Tuesday. The old woman sells steaks, but I've only a button.
      - words: [dirk, flag, king, surrender]
        say: It was my aunt's present. I haven't had to use it, except on a coconut, and the coconut won.
      - {words: [mother, home, school], say: Shropshire. It's dumplings on Thursdays.}
      - about: clapper
        say: >-
          I'm not to admit that there is one, unless you've been told by somebody who knows. Haven't you an
          informer? You might ask him.
      - about: [pardon-talk, terms]
        words: [orders, twelve]
        say: >-
          The carpenter's been fitting benches in the orlop, with rings. Seventy-two places. I thought it was
          rather a lot of rings.
        tells: clue-hulks
        more:
          - Dawn, with four boats and the marines.
          - Thirty-two guns. I'm in charge of two, when I'm there.
      - about: kegs
        words: [powder]
        say: >-
          Twenty, taken into the King's keeping. I'm to guard them till relieved. Do you think they've
          forgotten?
      - about: ketteridge
        say: >-
          The captain calls him our Judas, and then they all laugh. I don't think he's to be asked to dinner.
      - about: skerritt
        say: He rows the things over. He asked if I thought he'd done right. I said I was thirteen.
      - about: [way-out, gut]
        say: There's only the one gap. It's on the chart. Though I do wonder where the turtles go.
      - {about: [nan, hen], say: She looks at me over the bushes. I saluted once.}
      - {about: [baptiste, roe], say: "We're told that she eats people. Does she? What with?"}
      - about: [robin, mutiny, informer]
        say: >-
          I don't think I ought to know about that. It sounds like the sort of thing that one's examined on.
      - words: [left you, put you ashore, sent you, alone, forgotten]
        say: >-
          The first lieutenant. He said that it was an independent command. The others laughed, I expect from
          envy.
      - {words: [how old, your age], say: Nearly fourteen. In ten months.}
      - words: [I'm a pirate, we're pirates]
        say: >-
          I thought that you might be. I'm afraid that I shall have to ask you to consider yourself
          surrounded.
      - {words: [join us, come with, desert, be a pirate], say: "I couldn't possibly. What are the meals?"}
      - words: [your captain, your ship, who commands]
        say: Captain Thorne, of the Diligence. He's spoken to me twice. Once it was, mind.
      - words: [knife down, put it down, put that down, won't hurt]
        say: I'd rather not. It's what I lean on.
      - words: [see anything, what have you seen, who comes]
        say: >-
          The fat man, with kegs. A thin one, once, who told me to stand up straight. And a lizard, but I
          mentioned that.
      - words: [afraid, scared, frightened, lonely]
        say: Certainly not. One does hear the crabs, at night, discussing things.
      - words: [will they hang, what will happen, happen to us]
        say: I'm not told. But we've shipped an awful lot of new rope, and nothing's worn out.
      - {about: water, say: "There's a spring, but it's out of sight of the kegs. I run."}
