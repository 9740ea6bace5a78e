people:
  remedios:
    name: Remedios Archuleta
    stranger: old woman in black
    role: eldest of the Callados
    pronouns: she
    voice: old
    faction: callados
    personality: [reserved, harsh]
    description: She wears a pebble on a string, to put in her mouth when she is tempted to pass something on.
    manner: Says only what she has seen, and says that she saw it.
    routine: {at: "5:00", in: plaza, doing: sitting with her back to the wire}
    greeting: [I see a small person on a mule. The others will not come out and look., I see you again.]
    unknown: I did not see it.
    wants: [her daughter left as she was]
    says:
      self: I sit here. I see what there is.
      tenure: I was born behind that wall. I am told. I did not see it.
      thanks: I heard that.
      how: I have seen better days. I can name them.
      farewell: I will see you go.
      noted: You say so.
      sympathy: You did not know her. But I see that you mean it.
      accept: I will be watching.
      no-advice: Let them see you as you are. It is not much, and it will be enough.
    topics:
      - about: [affidavit, obituary]
        words: [sign, swear, alive, dead]
        say: >-
          I saw that. The dead do not run at the nose. Here is my mark. Did you look in her flour crock? She
          hid everything there.
        when: [{flag: petitioned}, {flag: wept}]
        then: {set: sworn-remedios}
      - about: [affidavit, obituary]
        words: [sign, swear, alive, dead]
        say: >-
          I see something. I have seen the dead walk about before, it proves nothing. But they do not weep.
          Take this key. In my daughter's house, behind the blue door, are her chiles. Bring them here and eat
          one.
        when: [{flag: reported}, {not: {flag: wept}}]
        then: {give: house-key, learn: inez-house, set: lent-key}
      - about: last-note
        say: That is her writing. That is her, entirely. Show the judge, and then show Ansel.
        when: {has: last-note}
      - about: [inez-house, blue-door, chiles]
        words: key
        say: It is behind the blue door. I have not been in. I will open it when I see a reason.
      - words: [stop him, make stop, talk him out, persuade him, change mind]
        say: >-
          Tell him what she was. Not the saint, the other one. Chuy knows, and Eusebio, and the woman at the
          hotel. I cannot, I am her mother.
      - words: [pebble, stone, string, vow]
        say: When I want to say what I only heard, I put it in my mouth. I have worn out two.
      - words: [why bottle, miss]
        say: If they see you miss, then you are not one who never misses. Then nobody was shot. It is simple.
      - words: [fountain, cottonwoods, trees, sisters]
        say: Somebody said in June that the fountain was failing. I saw who. He has moved away.
      - about: [story, deputy, bottle]
        words: [rags, nine men]
        say: I saw nine men get up and ask for dinner. I have told everybody.
        when: {flag: doubt-aim}
      - about: [story, deputy, bottle]
        words: [rags, black rags, nine men]
        say: >-
          They heard that you never miss, and that you shot nine men here. So nine men are lying down. I put
          out the bottle.
      - about: [inez, voight]
        say: >-
          She was my daughter. I saw her dead. He did not, and he thinks that leaves room. What he gets will
          be what people say of her, and they only say good.
        tells: clue-room
      - {about: wire, say: I saw it go up. I would like to see it come down.}
      - {about: judge, say: I saw the rope across the road. I have not wept for him.}
      - about: quarantine
        words: rope
        say: >-
          Six weeks. I was inside it, and carried water to nineteen. She was the eleventh, and complained of
          the water.
      - {about: callados, say: We say what we saw. There are thirty of us. Meetings are short.}
      - about: [chuy, cantina]
        say: I have seen him hear a thing and be at the door with it before it was finished.
      - about: [eusebio, camposanto, headstone]
        words: [grave, chisel, date]
        say: I saw Ansel go in with a chisel, at night. I keep the stone clean anyway.
      - about: [salt, station-yard, company-street, eight-yard]
        say: I saw him go east. Past the last house I cannot tell you.
      - {about: plaza, words: village, say: Ninety people. It was a hundred and nine.}
      - words: [i am deputy, didn't shoot, shoot anybody, innocent, not me]
        say: I did not see you shoot anybody. They did not see you not. There is the bottle.
      - words: [names, who are nine, sick, coughing, dying]
        say: >-
          Two Bacas, three Lunas, the smith and his sons, and a man who was only visiting. I have seen the
          bruises.
      - {words: [direction, far, next town], say: East. Candor is two hours. I saw it once.}
      - {words: [lives behind, lives there, chain], say: Nobody. It was my daughter's.}
    actions:
      - verb: give
        instead: true
        text: She makes her mark and hands it back. She asks whether you looked in the flour crock.
        with: affidavit
        when: [{flag: wept}, {not: {flag: sworn-remedios}}]
        then: {set: sworn-remedios}
      - verb: give
        instead: true
        text: It has to go round three towns, so you keep hold of it. Showing it will do.
        with: affidavit
        when: {not: {flag: alive}}
      - {verb: show, with: affidavit, suggest: true, when: {not: {flag: sworn-remedios}}}
