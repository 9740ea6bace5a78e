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
    unknown: I'm in the kitchen most of the day.
    says:
      self: I've kept this house eleven years and lost one guest.
      tenure: Mr Ott brought me out from Iowa, and then went to look at something.
      thanks: You might mention it to people.
      how: I don't sleep. I keep tasting things.
      farewell: Tell them about the eggs.
      noted: Well, I never. Not that I believe it.
      no-advice: Eat something, and see the sheriff.
    topics:
      - about: [bacon, senator]
        words: [food, eat, hungry]
        say: >-
          Who's that? Lou? If the sheriff wants it for the dog, take it. It's the judge's, and he never
          touched it, so it can't be blamed.
        when: {flag: mott-asked}
        then: {give: bacon}
      - about: bacon
        words: [food, eat, hungry, coffee, buy]
        say: The kitchen's shut until I'm cleared, and the bacon is evidence. I'd need the sheriff's word.
      - about: judge
        words: [eggs, breakfast, sunday, die, table, rope]
        say: >-
          The window was up, and he could read code. He said, Why, that's me, and looked annoyed, and put down
          his fork. Laid that morning, those eggs.
      - about: inez
        words: wife like
        say: >-
          She did my sheets one summer. Sang the whole day, flat as a plate, and if you asked her to stop she
          went up a verse.
        tells: true-song
      - about: voight
        say: He boarded here week nights. Since April he's ordered two suppers and sent one back.
      - about: [story, deputy, register]
        words: [guest, number four, tall man stay, stay here]
        say: >-
          He had number four. The bed's not dented, but it's thinking about it. He paid, which is how I knew
          it wasn't you.
      - about: [obituary, affidavit]
        words: [dead, sign]
        say: I'm no use as a witness. They'd say that I had an interest in people getting up again.
      - about: [wire, quarantine]
        words: window
        say: I've had that window open eleven years for the air. I never thought what else came in.
      - about: hotel
        words: [room, bed, sleep]
        say: You've a cot in your own shed, Lou Petrasek, and you owe me for Christmas.
      - about: [mott, loomis, szabo, birdie]
        say: They all eat here. They're all alive. Put that in your report.
      - words: [what say, speak, talk]
        say: Only They say. They say it's a fine morning. They say I'll have the ham. It gets on your nerves.
      - words: [upstairs, stairs, see room]
        say: Not upstairs, I haven't done it. There's nothing there but a long dent.
