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
    unknown: [I did not see it., I was not there., I have heard something. I will not say it.]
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
      home: There. The door with nothing on it.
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
      - {about: [chiles], say: "She put them up herself. They are in her house, and I have not been in."}
      - words: [stop him, make stop, talk him out, persuade him, change mind]
        say: >-
          Tell him what she was. Not the saint, the other one. Chuy knows, and Eusebio, and the woman at the
          hotel. I cannot, I am her mother.
      - words: [pebble, stone, string, vow]
        say: When I want to say what I only heard, I put it in my mouth. I have worn out two.
      - words: [why bottle, miss, hit bottle, if i hit, good shot]
        say: If they see you miss, then you are not one who never misses. Then nobody was shot. It is simple.
        more: [I have seen how you hold it. You will not hit it.]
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
        words: [your daughter]
        say: >-
          She was my daughter. I saw her dead. He did not, and he thinks that leaves room. What he gets will
          be what people say of her, and they only say good.
        tells: clue-room
        more: [I do not hate him. I have seen him carry her over a puddle that she could have stepped across.]
      - {about: wire, say: I saw it go up. I would like to see it come down.}
      - {about: judge, say: I saw the rope across the road. I have not wept for him.}
      - about: quarantine
        words: [rope, she die, she died, how die]
        say: >-
          Six weeks. I was inside it, and carried water to nineteen. She was the eleventh, and complained of
          the water.
      - about: callados
        words: [join, member]
        say: We say what we saw. There are thirty of us. Meetings are short.
        more: [You would have to be quiet for a year. I have seen that you could not.]
      - about: [chuy, cantina]
        say: I have seen him hear a thing and be at the door with it before it was finished.
      - about: [camposanto, headstone]
        words: [grave, chisel, date, buried, where buried]
        say: I saw Ansel go in with a chisel, at night. I keep the stone clean anyway.
      - about: [salt, station-yard, company-street, eight-yard]
        words: [ansel here, voight here, voight go, which way]
        say: I saw him go east. Past the last house I cannot tell you.
        more: ["Sunday night, with a cart. He took off his hat to me. He did not stop at the blue door."]
      - {about: plaza, words: village, say: Ninety people. It was a hundred and nine.}
      - words: [i am deputy, didn't shoot, shoot anybody, innocent, not me]
        say: I did not see you shoot anybody. They did not see you not. There is the bottle.
      - words: [names, who are nine, sick, coughing, dying]
        say: >-
          Two Bacas, three Lunas, the smith and his sons, and a man who was only visiting. I have seen the
          bruises.
      - {words: [direction, far, next town], say: East. Candor is two hours. I saw it once.}
      - about: [blue-door, inez-house]
        words: [lives behind, lives there, chain, key, chained, go inside, let me in]
        say: It was my daughter's. Nobody lives there, and I do not lend the key without a reason that I can see.
        more:
          - The county chained it and gave me the key. I have not been in. I will open it when I see a reason.
      - about: eusebio
        say: >-
          A boy who grows melons. He is the fourth of the nine. I saw him walk to the camposanto, south, so as
          not to be a weight.
      - words: [wear black, in black, mourning, dress]
        say: For my husband, then for my son, then for her. I have not had time to buy another colour.
      - words: [your back, back to wire, sitting here, waiting, why sit]
        say: If I face it I see it shake, and I wonder what it says. Wondering is how it begins.
      - words: [everybody, everyone, others, come out, hiding, shutters]
        say: Behind the shutters. They are looking through the cracks for someone large.
      - words: [bring her back, want her back, alive again, resurrect, raise her, miss her]
        say: >-
          Every morning I want her. But he will get a sweet woman who never breaks a plate. I would have to be
          polite to her.
      - words: [your husband, have a husband, married, family, other children, son]
        say: >-
          Anselmo, of a horse. Tomás, of a well. Inez, of the water. I saw all three. It is why I began to be
          exact.
      - words: [they meet, they met, wedding, courted, marriage, happy together]
        say: >-
          He came to read her a telegram and she told him that he had it wrong. I saw him decide. It took
          about as long as a sneeze.
      - words: [water, thirsty, drink, well]
        say: >-
          We carry it from the seep, a jar to a house. There is none to take on the salt. I have seen bags in
          Candor.
      - words: [goat]
        say: It is the smith's. It was said to be on the roof, and nobody has been able to get it down.
      - words: [hate him, hate voight, forgive, blame him, son in law]
        say: He is a fool who loved her. I have seen worse things in a son-in-law.
      - words: [priest, church, god, pray]
        say: The priest comes in May. He tells us many things that he did not see. We let him.
      - words: [help you, can i help, what can i do, save them, cure]
        say: Shoot at the bottle, where they can see. Do your best. It will be enough.
      - {words: [how old, your age], say: I am told seventy-four. I saw about seventy of them.}
      - words: [two sisters, who sisters]
        say: The trees. They were planted on one day and have not agreed since.
      - about: inez
        words: [really like, what was she like, daughter like, kind of person]
        say: >-
          She had a temper, and put too much chile in everything, and corrected people. I saw it every day.
          Nobody says so now.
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
