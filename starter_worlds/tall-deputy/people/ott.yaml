people:
  ott:
    name: Lavinia Ott
    stranger: floury woman with a coffee pot
    role: keeper of the Drovers' Hotel
    aliases: [mrs ott, landlady, cook]
    pronouns: she
    personality: [outgoing, anxious]
    description: >-
      She has not cleared the judge's table, in case it should be thought that she had something to hide.
    manner: Defends her cooking, whatever the question.
    wants: [to have it known that it was not the eggs]
    routine: {at: "5:00", in: hotel, doing: dusting round the rope}
    greeting: [It was not the eggs. I say that to everyone who comes in., It still wasn't the eggs.]
    unknown:
      - I'm in the kitchen most of the day.
      - I couldn't say. I had something on the stove.
      - That didn't come out of my kitchen.
    says:
      self: I've kept this house eleven years and lost one guest.
      tenure: Mr Ott brought me out from Iowa, and then went to look at something.
      thanks: You might mention it to people.
      how: I don't sleep. I keep tasting things.
      farewell: Tell them about the eggs.
      noted: Well, I never. Not that I believe it.
      no-advice: Eat something, and see the sheriff.
      home: Behind the range. I like to be near it, in case of allegations.
      comfort: You're the first that's said so. Sit down. No, not there.
      denial: Forty years I've cooked, and never so much as a hiccup.
    topics:
      - about: [bacon, senator]
        words: [food, eat, hungry]
        say: >-
          Who's that? Lou? If the sheriff wants it for the dog, take it. It's the judge's, and he never
          touched it, so it can't be blamed.
        when: {flag: mott-asked}
        then: {give: bacon}
      - about: bacon
        words: [food, eat, hungry, buy, breakfast for me, menu, order, meal, dinner, ham]
        say: The kitchen's shut until I'm cleared, and the bacon is evidence. I'd need the sheriff's word.
      - about: judge
        words: [eggs, breakfast, sunday, die, last words, what happened]
        say: >-
          The window was up, and he could read code. He said, Why, that's me, and looked annoyed, and put down
          his fork. Laid that morning, those eggs.
        more:
          - He'd that table every morning for nine years. Two eggs, and a ruling on them.
          - There was a drummer in the corner, and he left without his hat.
      - about: inez
        words: [inez like]
        say: >-
          She did my sheets one summer. Sang the whole day, flat as a plate, and if you asked her to stop she
          went up a verse.
        tells: true-song
      - about: voight
        words: [voight stay, voight room, two suppers, lodger, boarder, voight eat]
        say: He boarded here week nights. Since April he's ordered two suppers and sent one back.
        more:
          - Number two, at the back. He made his own bed. You could have posted it.
          - He'd have the second plate set across from him, and pass it the salt.
      - about: [story, deputy, register]
        words: [guest, number four, tall man stay, other guests, tall man pay]
        say: >-
          He had number four. The bed's not dented, but it's thinking about it. He paid, which is how I knew
          it wasn't you.
        more: ["A silver dollar, with your face on it. It was gone by six, and so was the ham."]
      - about: [obituary, affidavit]
        words: [dead, sign]
        say: I'm no use as a witness. They'd say that I had an interest in people getting up again.
      - about: [wire, quarantine]
        words: window
        say: I've had that window open eleven years for the air. I never thought what else came in.
      - about: hotel
        words: [room, bed, sleep, stay night, rent, vacancy]
        say: You've a cot in your own shed, Lou Petrasek, and you owe me for Christmas.
        more: ["Christmas dinner, and a gravy boat. You know what you did."]
      - about: [mott, loomis, szabo, birdie]
        say: They all eat here. They're all alive. Put that in your report.
      - words: [what say, speak, talk]
        say: Only They say. They say it's a fine morning. They say I'll have the ham. It gets on your nerves.
      - words: [upstairs, stairs, see room]
        say: Not upstairs, I haven't done it. There's nothing there but a long dent.
      - words: [coffee, cup, pot, tea, something to drink, thirsty]
        say: Not a drop goes out of this pot until I'm cleared. I only carry it for the company.
      - words: [believe you, not the eggs, wasn't the eggs, not your fault, nobody blames, good cook]
        say: >-
          Would you say that outside? Loudly? Not by wire, I don't want them getting ideas about themselves.
      - words: [poison, poisoned, bad eggs, rotten, your cooking]
        say: I ate the rest of the dozen myself, in the street, at noon. Nobody came to watch.
      - words: [rope, roped, clear table, table, clean up]
        say: >-
          If I clear it they'll say that I was in a hurry to. It stays until somebody official tells me that
          it's only breakfast.
      - words: [your husband, mr ott, married, iowa, family, children]
        say: >-
          He said that he'd just go and look at something. That was sixty-nine. I hope that it was worth
          seeing.
      - words: [who else, anyone else there, witness, drummer]
        say: >-
          A corset drummer, in the corner. He took the noon stage, and he'd had the same eggs, and I've
          written to ask how he is.
      - words: [judge family, judge married, judge like, every day, regular]
        say: >-
          A bachelor. Nine years at that table, and he'd say, Overruled, if I offered him jam. Since April
          he'd not been finishing his toast.
      - words: [baking, flour, floury, cooking, bread, pie]
        say: Biscuits. I make them and I throw them out. I can't seem to stop.
      - words: [christmas, owe you, my bill, debt]
        say: Three bits, and a gravy boat. I'm not pressing. I'm only remembering.
      - {words: [dusting, dust], say: If it gets dusty they'll say that I keep a dirty house as well.}
      - words: [hens, chickens, whose eggs]
        say: My own hens. They've gone off laying. They know what's being said.
      - words: [business, customers, quiet, empty]
        say: Six tables, and I've had one customer since Sunday, and I could see the cruet through him.
      - {words: [doctor, call doctor], say: "There isn't one. I sent for Mr Szabo, to save a step."}
