people:
  zeisl:
    name: Leopold Zeisl
    stranger: bald man with a pencil
    aliases: [stenographer]
    role: once a stenographer to the Parliament
    faction: patients
    pronouns: he
    personality: [curious, anxious]
    description: His right hand takes down whatever is said, on his knee if there is no paper.
    manner: Precise and frightened. Quotes by number, and declines to draw conclusions.
    wants: [to be told that he has miscounted]
    routine:
      - {at: "7:45", in: ward, doing: lying with a pencil ready}
      - {at: "8:30", in: day-room, doing: checking a column of numbers}
      - {at: "22:00", in: ward, doing: lying awake with his eyes wide open}
    greeting:
      - Zeisl. Forgive me. You have just used four words that I have not heard since last year.
      - Say something else. Anything.
    unknown: [That does not appear in the record.]
    says:
      introduction: Zeisl, Leopold.
      how: Unchanged. See previous.
      thanks: So noted.
      noted: I have that down.
      again: I will read it back. {fact}
      farewell: The sitting is suspended.
      convinced: I draw no conclusion. Oh, God.
      self: I was stenographer to the Parliament. I am used to people who repeat themselves.
    topics:
      - words: [what is the voice, what voice]
        say: I should describe it as a very full record, with nobody keeping it.
      - words: [last new sentence, last sentence, last thing he said]
        say: Number 1,406. Miss Varady, would you mind sitting with me? It has not recurred.
      - about: dome
        say: >-
          Beyond the Doctor's door, and south. Trippers used to go there for the echo. The child says that it
          rehearses.
      - about: gavril
        say: Gavril, the orderly. He has the key of the study, and about thirty sentences, all of them true.
      - about: orlowska
        say: The Countess Orlowska, our president. Five years below. She notices a great deal, and has it all put away.
      - {words: [you answer, ever answered], say: "Never. I nod. It is dark, but I feel that I have done my part."}
      - words: [he dead, doctor dead, he alive, doctor alive]
        when: {not: {visited: study}}
        say: That would be a conclusion. The study is forty yards from this chair, and I have not found the time.
      - words: [nothing new, mean nothing new, repeats himself]
        say: >-
          That every sentence since the eighth of February had been said before it. With the same breaths. The same
          cough, in the same place.
      - words: [teach shorthand, learn shorthand, how shorthand]
        say: Gabelsberger's system. It takes two years, and afterwards one cannot stop.
      - {words: [number one], say: "Number 1 is, And how are we? It has occurred nineteen thousand times."}
      - words: [what time rounds, when rounds, next rounds]
        say: >-
          At eight and at eight, in the ward. Or whenever the bell over the door is rung. He is never engaged
          elsewhere.
      - about: answering
        words: [answer three, answered]
        say: >-
          After the first they are flattered. After the second, hoarse. After the third the patient says nothing
          further, but the remarks continue. I have never answered. I nod.
      - about: [daylight]
        words: [leave the mine, go up, send them up]
        say: >-
          Not in fourteen hundred sentences. If he ever said it, it was somewhere that I was not, and to somebody who
          asked. Miss Varady was with him last.
      - words: [counting, numbers, column, checking, number them, why number]
        say: >-
          The Doctor's sentences. Each has a number. I am looking for a mistake, and I am afraid that I do not make
          them. Ask me about him, if you must.
      - words: [eighth, february, who sat, the cry, that night]
        say: >-
          Miss Varady sat with him that night. At ten past three there was a cry from the study, which I did not
          catch. It is the only gap in my record.
        more: ["A man's voice, and then hers. It was a question and an answer. I have the rhythm, but not the words."]
      - about: [rounds, voice, shorthand]
        say: >-
          Ask, Shall I see the spring, and you get number 88. Always, with the same swallow. It cannot help it. Put the
          question that he was once put, and out comes what he said.
        tells: same-answer
        more:
          - Rounds is at eight and eight, in the ward, with the lamps out. He asks how we are.
          - It has only what it overheard. If he had ever once told us to go, it would have that too.
      - about: doctor
        words: [the book, your book, have the book, borrow the book]
        say: >-
          I take down Rounds, to keep my hand in. He has said nothing new since the eighth of February. I draw no
          conclusion. Please take the book away.
        tells: nothing-new
        then: {give: shorthand}
        more:
          - A living man says something new about once a week. Even in Parliament.
          - You might try his study. The orderly has the key.
      - about: [ilka, discharges]
        say: >-
          She sat with him the night of the eighth. Next day she tried to tell us something, and he called her name, and
          she said, Be quiet. That was her third answer.
      - about: [whisperers, gate]
        say: I have tried to take them down. It is not gibberish. It has the rhythm of people being reasonable.
      - about: [musical-box, piano, pony]
        words: [music, new tune, distract]
        say: >-
          When the piano first came, there was no echo anywhere else for three days. It cannot resist new matter. The
          Countess has something in a trunk.
      - about: [dobrai, feliks]
        say: >-
          Called twice, and once not at all. Somebody should show the Lieutenant my book. I have not the figure for it.
      - about: [walburga, kolb]
        say: A frequent speaker. I do not think that anybody here is lying. It would be so much easier.
      - about: [capping, engine]
        say: The Office has given notice eleven times. The meeting took note, and passed to other business.
      - {about: [spectacles, casebook], words: dead, say: Then I did not miscount. I had so hoped.}
      - about: day-room
        words: [parliament, stenographer, lungs, how long, why here]
        say: Kremsier, in 'forty-nine. They dissolved the Parliament in the middle of a sentence, and I began to cough.
      - words: [ill, sick, better, health]
        say: The left lung. I am told twice daily that it is coming along nicely. Number 12.
      - words: [sealed, trapped, evacuate, must leave]
        say: I should go tomorrow, if it were moved and seconded. I have never been able to begin anything.
      - words: [should do, advice, help, plan]
        say: Establish the facts. The study, and then the dome. And then find somebody who was present.
      - words: [what is it, ghost, monster, thing]
        say: I should describe it as a very full record, with nobody keeping it.
      - words: [four words, which words, what words]
        say: Train, I think, and umbrella. One does not realise that they have gone until somebody brings them in.
      - words: [writing this down, taking this down, your hand, pencil, writing]
        say: I am afraid so. It does it by itself. You are at eleven new sentences, and I could weep.
      - words: [wife, you married, your family, have family, have children]
        say: A sister in Brünn. Her letters come back to the same three points, but I used to think that was affection.
      - {words: [you sleep, awake, insomnia, can't sleep], say: Somebody might say something.}
      - words: [conclusion, you think, your opinion, your theory, suspect]
        say: >-
          It is not for the stenographer to conclude. I merely observe that a man who says nothing new for eight
          months is either a bishop or. No. I merely observe.
      - words: [who has the key, study key, get into the study, locked]
        say: The orderly, Gavril. He is the large one with the tray. He would like to be asked.
        then: {learn: gavril}
      - words: [told anyone, tell anyone, tell the others, who knows, tell them]
        say: I read the figures to the Committee in May. I was thanked for my interest.
      - words: [you leave, why stay, go home, walk out]
        say: I have drafted a letter of notice. It is in its ninth revision.
      - words: [frightened, afraid, scared]
        say: Continuously. It is not a thing that one can take down, so it accumulates.
      - words: [know my sister, know ilka, was she happy, her friend]
        say: >-
          She turned pages for nobody and argued with everybody. Four hundred new sentences a week. I miss her
          professionally.
      - words: [mistake, miscounted, are you sure, could be wrong]
        say: I have been through it six times. Would you look? No. You would only find that it was right.
      - words: [take me, come with me, show me]
        say: I am better at a distance from events. I shall take down whatever you bring back.
      - {words: [wrong with you, the matter, your illness], say: "The left lung, and arithmetic."}
      - words: [where from, were you born, old are you]
        say: Brünn, in 1803. It is in the front of the book, in case I should be found.
      - words: [first notice, when notice, find out, realise]
        say: In March. I had not sharpened my pencil for a month, because I had only been writing numbers.
      - words: [trick, hoax, ventriloquist, impostor, pretending]
        say: I considered it. But an impostor would make a mistake, or a joke.
      - {words: [you dying, going to die, long to live], say: At the usual rate for the establishment.}
