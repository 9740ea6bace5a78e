people:
  chuy:
    name: Chuy Baca
    stranger: stout man with a rag
    role: keeper of the cantina
    aliases: [bartender, barman]
    pronouns: he
    merchant: true
    coins: 10
    personality: [outgoing, calm]
    description: He has the best ear for code in the village, and cannot keep from translating.
    manner: Voluble, and sorry afterwards.
    routine: {at: "5:00", in: cantina, doing: wiping the same glass}
    greeting:
      - {text: "Not again, señor, I have no more customers. Ask me anything.", when: {not: {flag: doubt-aim}}}
      - The terror of the cottonwoods! Sit anywhere, it is all safe.
    unknown:
      - That has not come through.
      - Nobody has told me! Who would know? I will ask him.
      - That one I have not heard, and it hurts me.
    wants: [his nine customers back]
    says:
      self: I pour, I wipe, I repeat things. I am trying to give up the third.
      tenure: Born under this plank. My father kept it, and never knew any news at all.
      thanks: It is nothing. Who shall I say said so?
      how: Terrible, wonderful. What have you heard?
      farewell: Go with God, and tell me what He says.
      noted: No! Truly? I will tell nobody.
      no-advice: Talk to Doña Remedios, in the plaza. She has put out a bottle for you.
      comfort: You are kind. I will tell everybody how kind. No. I will not.
    topics:
      - about: [obituary, affidavit]
        words: [dead, sign, alive]
        say: >-
          Ay! Out of the birdcage! I read your death so beautifully, too. Nobody would take my oath, señor. Go
          to Doña Remedios.
        when: {flag: reported}
      - words: [water, canteen, thirsty, supplies]
        say: >-
          Water I have none to sell, since the fountain. The only bag in Candor was bought by a boy, Orrin
          Tubb. He is out on the salt, waiting to shoot you.
      - words: [temper, really like, cards, cheat, truth about her, play cards, monte, game, gamble]
        say: >-
          She played monte at that barrel every Saturday, and cheated, so badly, with the card sticking out of
          her sleeve. And if you noticed she would not speak to you until Easter.
        tells: true-cards
      - words: [holes, wall, bullet]
        say: They began on Monday, as a little damp. I have tried plaster. I have tried a calendar.
      - words: [birdcage, cage, shawl, sounder]
        say: The Callados make me cover it. But I can hear through a shawl, what can I do?
      - {words: [nearly, nearly family], say: His wife was my cousin's goddaughter. Here that is a sister.}
      - about: voight
        when: {not: {flag: doubt-aim}}
        say: >-
          He asked me which of the dead stations is nearest to Candor, for carrying something heavy. I said
          Eight. I also said much else.
        tells: clue-water
      - about: voight
        needs: [bribe, persuade]
        price: 3
        refuse: He is family, nearly. And what will you do, shoot near me?
        say: >-
          He asked me which of the dead stations is nearest to Candor, for carrying something heavy. I said
          Eight. I also said much else.
        tells: clue-water
      - about: [story, deputy]
        words: [see shooting, saw shooting, what happened]
        say: Nine shots, nine men. I only read it out. I did the voices a little.
        more: ["See it, no. I was here all night and it was very quiet. That is what is so terrible."]
      - about: inez
        say: >-
          A saint. Everyone says so. She had a temper like a cat in a churn, and she cheated at cards with the
          ace sticking out of her sleeve, but nobody says that now.
        tells: true-cards
      - about: mescal
        words: [drink on me, whiskey, beer, tequila, pour]
        say: One bit. It is said to be smooth, but not by enough people.
      - about: [judge, quarantine]
        say: >-
          He put a rope across the road. When it came that he was dead I read it out twice, God forgive me.
          Perhaps it was the second time that did it.
      - {about: wire, words: code, say: I never learned it. It learned me.}
      - about: [remedios, callados, bottle]
        say: She has not told me one thing in four years. It is like living next to a well with a lid.
      - about: [eusebio, camposanto]
        words: nine men
        say: My best customers, all nine. Eusebio has gone to sit by his grave, to save people carrying him.
      - about: [salt, eight-yard, station-yard, company-street, arroyo]
        say: East. The arroyo, then Candor, then nothing, then some more nothing with a hut on it.
      - {about: cantina, words: [glass, business], say: "One glass, and lately nobody waiting for it."}
      - words: [nine men, names, who died, shot]
        say: >-
          Two cousins of mine, three Lunas, the smith, his boys, and a stranger. All in bed, dying politely.
      - {words: [direction, far, next town], say: "East, señor. An hour to the arroyo and an hour to Candor."}
      - {words: [look like, describe, seem], say: Like a man going to a wedding. His own.}
      - words: [food, eat, hungry, room, bed, sleep]
        say: There is mescal. For sleeping there is also mescal.
      - words: [didn't shoot, innocent, not true]
        say: I know! I was here! And yet when I read it out I could smell the powder.
      - words: [married, your wife, your family, children]
        say: >-
          My wife is at her sister's. I told her something that her sister said, and then I told her sister.
      - words: [what else tell, much else, else did you say]
        say: >-
          That you were sworn in. That you are small. That it bothers you. Señor, he has such a listening
          face.
      - words: [carrying, heavy, cart, jars]
        say: Jars, wrapped in her dresses. I knew the yellow one. I had to go and wipe the glass.
      - words: [repeat, repeating, gossip, keep quiet, shut up, big mouth, translate]
        say: I tried the pebble. I swallowed it, telling somebody about it.
      - about: orrin
        say: >-
          A mule boy in Candor, who has bought two pistols to shoot you with. He has the only water bag. I
          should not have told him your name.
      - words: [afraid, scared, won't hurt, not again]
        say: Of you, no, look at you. It is of who you are that I am afraid.
      - words: [your father, born here]
        say: He stood here forty years and died thinking that Maximilian was doing well. A happy man.
      - words: [rag, wiping]
        say: It was clean on Sunday. Now it is only something to do with the hands while I do not speak.
