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
      - about: answering
        words: [answer three, answered]
        say: >-
          After the first they are flattered. After the second, hoarse. After the third the patient says nothing
          further, but the remarks continue. I have never answered. I nod.
      - about: daylight
        words: [leaving, leave the mine, go up, send them up]
        say: >-
          Not in fourteen hundred sentences. If he ever said it, it was somewhere that I was not, and to somebody who
          asked. Miss Varady was with him last.
      - words: [counting, numbers, column, checking]
        say: >-
          The Doctor's sentences. Each has a number. I am looking for a mistake, and I am afraid that I do not make
          them. Ask me about him, if you must.
      - words: [eighth, february]
        say: >-
          She sat with him that night. At ten past three there was a cry from the study, which I did not catch. It is
          the only gap in my record.
      - about: [rounds, voice, shorthand]
        say: >-
          Ask, Shall I see the spring, and you get number 88. Always, with the same swallow. It cannot help it. Put the
          question that he was once put, and out comes what he said.
        tells: same-answer
        more:
          - Rounds is at eight and eight, in the ward, with the lamps out. He asks how we are.
          - It has only what it overheard. If he had ever once told us to go, it would have that too.
      - about: doctor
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
      - about: [orlowska, walburga, kolb, gavril]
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

  orlowska:
    name: Countess Orlowska
    stranger: lady in a green eyeshade
    aliases: [lady]
    role: president of the Patients' Committee
    faction: patients
    pronouns: she
    voice: old
    stubborn: 1
    personality: [harsh, outgoing]
    description: >-
      Five years below, the longest of anyone. She sold a forest to pay for it, and missed a daughter's wedding and
      funeral.
    manner: Grand, amused and immovable.
    wants: [for it to have been worth it]
    routine:
      - {at: "8:30", in: day-room, doing: playing patience by touch}
      - {at: "22:00", in: ward, asleep: true}
    greeting:
      - Orlowska. You are the Varady girl's relation. You may sit there. You are rather bright.
      - Still so brown. It will wear off.
    unknown: [One does not follow things.]
    says:
      introduction: I am the Countess Orlowska.
      how: Improving. I have been improving for five years.
      thanks: Not at all.
      noted: How very original.
      again: One does not care to repeat oneself, here. {fact}
      accept: So kind.
      will-not-ask: I think not.
      farewell: You may go.
      sympathy: Pray do not.
      self: I am the oldest inhabitant. It is the only distinction open to one.
    actions:
      - verb: give
        with: spectacles
        text: >-
          She knows them by touch, and hands them back. She has known since Easter. If you should want any music, she
          says, ask.
        then: [{give: spectacles}, {set: countess-knows}]
      - verb: give
        with: musical-box
        text: She pushes it away without looking. It is no use to her now.
        then: {give: musical-box}
    topics:
      - about: [musical-box, trunk-key, crested-trunk, pony]
        words: [music, wedding present, new tune]
        when: {flag: countess-knows}
        say: >-
          It was for Zosia's wedding. I thought that I would take it myself, when I was better. Here is the key. The
          black trunk, in the box room. Let something have the good of it.
        emotion: sad
        then: [{give: trunk-key}, {learn: [box-room, musical-box, crested-trunk]}]
      - about: [musical-box, trunk-key, crested-trunk]
        words: [music, wedding present]
        say: >-
          I have a musical box, and it is being kept until I am well. The Doctor assures me that I shall be. Bring me
          something to the contrary, if you can.
      - about: doctor
        say: >-
          I have known since Easter. He called me by a dead woman's name, so tenderly. But they will not stir for you or
          me, my dear, only for that voice. Make it say go. And if you should want any music, ask.
        shown: [spectacles, casebook]
        lie: He has never been better. He used sometimes to be short with one, and now he only says the kindest things.
        tells: same-answer
        then: [{set: countess-knows}, {learn: musical-box}]
      - {about: ilka, say: "She played to us. Then she was cured, and never wrote, which I thought a little common."}
      - about: [daylight, capping]
        say: A Major went up in forty-eight against advice, and was dead in three years. So you see.
      - words: [daughter, zosia, forest, how long, five years]
        say: >-
          She was married in my first winter and buried in my third. I was advised against the journey. So you see that
          it must be doing me good.
      - about: [rounds, voice, answering]
        say: One is asked how one is, and one bows. I have never answered. One does not, to a professional man.
      - about: [discharges, whisperers, gate]
        say: >-
          Nine, and not one postcard. And then those noises in the cellar. I do not connect things. It is how I have
          lasted.
      - about: piano
        words: [tuned, tune]
        say: It was carried down by Slovaks. It has not been the same, but who has?
      - {about: patients, say: "We meet on Thursdays, and pass a vote of thanks."}
      - {about: [walburga, zeisl, dobrai, kolb, gavril, feliks], say: "Quite harmless. One would not know them, above."}
      - about: day-room
        words: [como, windows, eyeshade, cards, patience, clock]
        say: I have been to the real Como. It moved about a good deal more.
      - about: [engine, cage, shorthand]
        say: I prefer not to have it explained. If you have something of his to show me, show me that.
      - {words: [sun, miss, outside, weather], say: One remembers it as rather vulgar. Always coming in at things.}
      - words: [sealed, trapped, evacuate, must leave, danger]
        say: My dear, I have been given up by the best men in Vienna. I am not going to be hurried by a mason.
      - words: [last see, seen him, look like]
        say: One does not see him, it is dark. He had a small beard, I believe, in February.
    chatter:
      - with: zeisl
        lines:
          - Doctor told me that I should see the spring.
          - "Number 88, Countess."
          - He said it with particular feeling.
          - "Yes. He does."

  dobrai:
    name: Lieutenant Dobrai
    stranger: young man in a hussar's jacket
    aliases: [hussar, soldier]
    role: a patient, late of the hussars
    faction: patients
    pronouns: he
    voice: young
    personality: [outgoing, careless]
    description: The jacket would go round him twice. He has packed.
    manner: Gay, hoarse and gallant.
    wants: [to be cured by Sunday]
    routine:
      - {at: "7:00", in: ward, doing: folding and refolding a shirt}
    greeting:
      - Dobrai. Congratulate me! He has called my name twice this week. Once more and I'm discharged.
      - Any hour now.
    unknown: [Not my arm of the service.]
    says:
      introduction: Dobrai, Fifth Hussars.
      how: Capital! Never coughed better.
      thanks: Servant!
      noted: You don't say!
      again: As per my last. {fact}
      farewell: See you up top!
      warning: Very decent of you. But I should want to be shown something in writing.
      self: Lieutenant of hussars, on leave. Rather long leave.
    topics:
      - about: [answering, voice]
        words: [don't answer, not answer, take your voice, warn, danger, keep quiet]
        when: {not: {flag: dobrai-warned}}
        say: >-
          Not answer to my name? My dear fellow, I should want that in writing. Show me some evidence, and I'll be as
          mute as a horse.
      - about: [doctor, rounds, discharges]
        when: {flag: dobrai-taken}
        say: I said Present. I was so pleased. Then I heard myself go on talking.
        emotion: sad
      - about: [discharges, rounds]
        say: >-
          He calls you by name, and you answer up smartly, and the third time you feel a great lightness in the throat.
          They all point to it.
      - about: ilka
        say: I meant to marry her. The odd thing is that I meet her in the gallery. I suppose that is the fever.
      - about: [shorthand, spectacles, napkin]
        say: Oh. Oh, I see. Then I had better have a sore throat tonight, hadn't I?
        then: {set: dobrai-warned}
      - words: [packing, packed, shirt, folding]
        say: For the discharge! Third call is due tonight. I've only the one shirt, so I do it several times.
      - {about: doctor, say: Splendid old boy. Calls me his gallant friend. Called the last chap in this bed the same.}
      - about: casebook
        words: dead
        say: Nobody was ever going to? Well. That's frank. I believe that I shall have a sore throat tonight.
        shown: casebook
        refuse: Dead? I spoke to him at eight. You would have to show me.
        then: {set: dobrai-warned}
      - about: [whisperers, gate]
        say: I offered to go down with a sabre. Sister said that it would bring on my cough.
      - about: [daylight, capping, engine]
        say: Oh, I shall be out by then. I mean to lie in a field and be trodden on.
      - {about: [walburga, feliks, zeisl, orlowska], say: A brick. They're all bricks. It's like being walled up.}
      - about: ward
        words: [jacket, hussars, war, army, horse]
        say: It fitted at Temesvar. I was never hit, you know. I just got rather wet.
      - words: [ill, sick, better, cough]
        say: Practically sound! They say there's nearly a whole lung, if you add them up.

  feliks:
    name: Feliks
    stranger: small boy in a blanket
    aliases: [boy, child]
    role: the youngest patient
    faction: patients
    pronouns: he
    voice: child
    health: 3
    personality: [curious, kind]
    description: Seven, and three years below. He thinks that horses are blind and the sky is a spot.
    manner: Matter of fact. Is afraid of nothing that he ought to be.
    routine:
      - {at: "7:00", in: ward, doing: making a tent of his blanket}
      - {at: "10:00", in: kitchen, doing: looking at the candles through his fingers}
      - {at: "18:00", in: ward, doing: making a tent of his blanket}
    greeting: [I'm Feliks. Is it true about birds?, Hello again. It's been doing your feet.]
    unknown: [Is that an upstairs thing?]
    says:
      introduction: I'm Feliks.
      how: I'm poorly. It's my job.
      thanks: That's all right.
      noted: Oh.
      again: I said. {fact}
      farewell: Bye. It'll do you going.
      comfort: I know.
      warning: I know that. Everybody knows that who isn't grown up.
      self: I'm the youngest. I'm going to be it for ages.
    topics:
      - about: answering
        words: [answered, talk to it, speak to it]
        say: Only twice, and one was a sneeze. I whisper to it mostly. It gets cross, because it can't.
      - about: [voice, doctor, rounds]
        say: >-
          It's not the Doctor, it's only the one who does him. It practises in the dome. You have to put your lamp out
          and listen. It can't do whispers.
        then: {learn: [dome, voice]}
        more:
          - It hasn't got a face. It's just the noise.
          - The dome's past the Doctor's door. I'm not allowed, so I go in the afternoons.
      - about: [whisperers, ilka]
        say: One of them knows my name. I listened on the wet stair, with no lamp. Sister washed my ears out.
        then: {learn: stair}
      - {about: daylight, say: I had some once. I think it was yellow.}
      - words: [hiding, tent, blanket]
        say: I'm not hiding, it's a house. It doesn't come in, because it's too woolly.
      - words: [birds, bird, "true"]
        say: Sister says they go along with nothing under them. I think she's got it muddled.
      - about: [discharges, dobrai]
        say: They get cured and go downstairs. Then they stay up here as well, but only the talking.
      - about: [pony, osip]
        say: >-
          She's called Baska. She doesn't like it either. It went away for ages when the piano came, it likes new
          things.
      - about: [walburga, paraska, gavril, zeisl, orlowska, kolb]
        say: That's a real one. You can tell, because they say different things.
      - {about: [capping, engine, cage], words: come with, say: "Is it far? Would I have to wear shoes?"}
      - about: ward
        words: [mother, parents, how old, scared, afraid]
        say: I'm seven. I had a mother but it was too far for her. It does her for me sometimes, saying goodbye.
      - about: [dome, lantern, fork]
        say: Put your lamp out and stand ever so still. It forgets you, and does its practice.
      - words: [outside, upstairs, sky, sun, go up]
        say: Is it all one room? Sister says there's no ceiling, but then what are the lamps hung on?
      - words: [play, game, toy, friend]
        say: I play Statues with it. I always win, because it doesn't know it's playing.
