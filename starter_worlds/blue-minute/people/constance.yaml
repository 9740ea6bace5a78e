people:
  constance:
    name: Constance Loame
    stranger: woman in half-dyed black
    aliases: [widow, mrs loame]
    role: the dead man's widow
    pronouns: she
    personality: [dutiful, reserved]
    description: >-
      A schoolmistress until she married. The dye has not taken, and the dress is still green at the seams.
    manner: Level and grammatical. Corrects her own tenses when she speaks of him.
    wants: [to have his work finished, to keep a promise]
    routine:
      - {at: "7:00", in: parlour, doing: addressing black-edged envelopes}
      - {at: "11:00", in: mortuary, doing: sitting with her gloves on}
      - {at: "12:00", in: parlour, doing: sorting his papers by date}
    greeting:
      - I am Mrs Loame. Edmund likes people to wipe their feet. Liked.
      - Come in. I am not doing anything.
    unknown: [I do not know. I prefer to say so., Edmund would have known., I have not the information.]
    says:
      self: I taught the top standard for nine years. Since then I have checked his arithmetic.
      tenure: We were married eleven years. Are. Were.
      thanks: You are welcome.
      how: I am quite well. I keep laying two places.
      sympathy: Thank you. That is the first time today that it has been said without a pie.
      farewell: Mind the step. He was going to see to it.
      noted: I see.
      no-advice: Read what he wrote. He always put everything down.
    topics:
      - words: [canary, canaries, bird, did it die]
        say: Both died. It was after a frost, with the window shut. This one has not been anywhere.
      - words: [friends, which friend, friend]
        say: >-
          There was a man in Glasgow, about meters. And Maurice Ansty, from school. I have been trying to
          think of a third.
      - words: [enemies, hated, threatened]
        say: >-
          He annoyed everybody. I do not think that he was ever hated. It would take someone who minded what
          he thought.
      - words: [chair, coal dust, newspaper, visitor, pupil, clogs]
        say: I have given my word about that chair. I have not given my word about the piano stool.
      - about: [piano, copybook]
        say: I do not play. I keep things in the stool.
        when: {not: {has: copybook}}
      - about: letter-book
        words: certificates
        say: It is to somebody whom he loved. He never wrote My dear to anyone else, except me.
      - {words: [supper, sewing, dress, dye], say: "Cold mutton, at nine. He would stop for four minutes."}
      - {words: [promise, swear, word], say: I shall keep it until somebody shows me that it is no use.}
      - about: [minute, earlier, idris]
        words: [where were you, where he was, where she was]
        shown: copybook
        needs: [persuade]
        lie: I was here, sewing, by myself. I sent Winnie Oddy with his supper at nine, as always.
        say: >-
          I had a pupil from eight until ten. Edmund knew, and bought the pens. Mr Prothero made me swear, and
          I have been hoping to be found out.
        tells: widow-teaches
      - about: loame
        words: husband
        say: >-
          He had been unhappy since summer, about a friend. He would not say which, and he had only the one or
          two. Take his letter book. I have not been able to read it.
        then: {give: letter-book}
        more:
          - He left at seven on Monday, and said that it would all be settled by ten.
          - He took two cups with him. I have only just thought of that.
      - about: [infants, water-gas]
        say: >-
          He took a canary to Tenter Court and left it overnight beside a cot. Then he bought another, to be
          sure.
        then: {learn: tenter-court}
      - about: ansty
        say: Maurice has been so kind. He has not been able to come into the house, but he stands at the gate.
      - about: [notebook, sugar, lever, governor-house]
        words: readings
        say: He would not have missed a reading for the Last Trump. And he did not take sugar.
      - about: [tench, company, sugden]
        say: He wrote to the Chairman in February. He had a printed card back.
      - {about: winnie, say: She calls every day for the can. I have not had the heart to stop filling it.}
      - about: [baby, tenter-court, garrity]
        say: Then it was as he said. He would have been so sorry to be right.
      - {about: [inquest, ferrar, bulmer, body], say: I shall attend. I want to hear it put accurately.}
      - {about: parlour, words: [books, papers], say: I am putting them in order. They were in order.}
      - words: [last see, seem, worried, leave, left]
        say: At seven. He went back for a second cup, and said that he might have a visitor.
      - {words: [who did it, suspect, murderer], say: Not Mr Prothero. I cannot tell you how I know.}
      - words: [children, married, family, happy]
        say: We had none. I think that is why he counted other people's.
      - words: [who told, broke news, find out]
        say: The sergeant, at eleven. I had seen the lamp go blue, and thought, Edmund will be so interested.
      - words: [his will, leave a will, manage, money, insurance, debts]
        say: A hundred and ninety pounds, and no debts. I shall take pupils. I find that I am good at it.
      - words: [you meet, first met, courted, love him]
        say: >-
          He came to test the school's meter, and stayed to dispute my long division. He was right. I have
          never been so angry or so happy.
      - words: [funeral, burial, envelopes]
        say: >-
          Friday, if the sergeant has done with him. I have addressed forty envelopes, and I can think of six
          who will come.
      - words: [he afraid, he frightened, in danger]
        say: Not afraid. He looked as he did when he had to drown the kittens.
      - words: [working on, his work, investigating]
        say: Something in Tenter Court, on frosty nights. He came home with the cage covered.
      - {words: [tea, cup of tea], say: The kettle has been on since Monday. I keep not making it.}
    actions: {verb: accuse, text: She asks you to state your grounds. You find that you have none.}
