people:
  eusebio:
    name: Eusebio Luna
    stranger: grey-faced young man
    role: the fourth of the nine
    pronouns: he
    faction: callados
    personality: [kind, conventional]
    description:
      - text: There is a bruise over his heart, the size of a dime, getting darker.
        when: {not: {flag: doubt-aim}}
      - {text: His colour is coming back., when: {flag: doubt-aim}}
    manner: Mild. Does not want to be a trouble.
    routine: {at: "5:00", in: camposanto, doing: sitting on the edge of a grave with his feet in it}
    greeting:
      - text: You shot me last night. I was at my aunt's, but I hear it was very quick.
        when: {not: {flag: doubt-aim}}
      - I find that I am hungry. Is that usual?
    unknown:
      - I have had other things on my mind.
      - I'm sorry. I ought to know that, and now there's hardly time.
    wants: [to see the melons in]
    says:
      self: I grow melons. I did. I don't know how it stands now.
      tenure: Twenty-two years, and all of them here.
      thanks: It's no trouble.
      sorry: Please don't. I'm sure that you had your reasons.
      farewell: Mind the holes.
      noted: That's kind of you to say.
      no-advice: Doña Remedios has an idea, with a bottle. She is in the plaza.
    topics:
      - about: [obituary, affidavit]
        words: [sign, dead too]
        say: You as well? It's not so bad, is it? You can have the end one, it gets the shade.
        when: {flag: reported}
      - words: [get up, never shot, alive, go home, better, feel, shot]
        say: I know, I heard the bell. I'm only sitting until my legs believe it.
        when: {flag: doubt-aim}
      - words: [get up, never shot, shoot, not dead, alive, go home]
        say: >-
          I'd like to think so. But everybody says that you never miss. If they could only see you miss
          something.
      - words: [chisel, chiselled, chiseled, date, stone]
        say: Señor Voight, on Sunday night. He said that it would only confuse her.
        tells: clue-chisel
      - about: inez
        words: really like
        say: >-
          She taught me my letters, and sang them. I was eleven before I found out that the tune goes up.
          Nobody ever sang so flat.
        tells: true-song
      - words: [aunt, other eight, others, nine men]
        say: >-
          The other eight are at home in bed. I was at my aunt's all evening, and she says so too, but it's
          only her word.
      - words: [dug, dig, holes]
        say: Nobody dug them. They came on Monday. Mine has a root in just the wrong place.
      - about: [story, deputy]
        words: [graves, bruise, shot]
        say: If you could have missed, even once, I might think it was me.
      - about: [voight, inez, headstone]
        say: He came with a chisel and took the date off her stone. He said it would only confuse her.
        tells: clue-chisel
      - {about: [judge, quarantine], say: "My two brothers are over there, from April. Theirs were dug."}
      - {about: [remedios, callados], say: I joined last year. I'm not good at it. I believe things.}
      - {about: [wire, chuy], say: "Chuy read it out, and looked at me, and I felt it go in."}
      - about: camposanto
        words: [flowers, crosses]
        say: It's good soil. I keep thinking what it would do for melons.
      - words: [hurt, hurts, pain, bruise, wound, chest]
        when: {not: {flag: doubt-aim}}
        say: Only when somebody mentions it. It's about an inch in, now.
      - words: [sitting, why grave, your grave, in grave]
        say: I'm heavy, and my uncles are old. I thought that I'd save them the carrying.
      - words: [help, save you, cure, can i do]
        when: {not: {flag: doubt-aim}}
        say: >-
          You might miss something, if it's no trouble. In the plaza, where people can see. There's a bottle.
      - words: [melons, melon, farm, crop, harvest]
        say: Forty hills of the striped kind. They want nine more days. I've told my aunt which ones to turn.
      - words: [sweetheart, girl, married, wife of yours, family, mother]
        say: >-
          There's Luz, at the smith's. I hadn't said anything yet. She's been told that she is heartbroken, so
          that's something.
      - words: [how long got, how long left, time left, dying, when die]
        when: {not: {flag: doubt-aim}}
        say: Friday, they think. I'd not like to keep people waiting.
      - {words: [angry, forgive, blame, hate me], say: "Oh, no. They say that it was a beautiful shot."}
      - words: [afraid, scared, frightened]
        say: A little, at night. Then I think, well, it has already happened.
      - words: [brothers, brother]
        say: >-
          Rafael and Chato. They were in the rope with her. She shouted at them to drink their water until the
          day before.
