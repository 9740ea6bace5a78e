# Nobody here lies. They say what they believe, and a topic with `shown` is what it takes to change that.
people:
  osip:
    name: Osip
    stranger: old man with wool in his ears
    aliases: [porter]
    role: the porter
    pronouns: he
    voice: old
    personality: [reserved, calm]
    description: A miner, left over from when it was a mine. He watches your mouth to be sure that it is moving.
    manner: Few words, all practical. Will not speak at all unless he can see who he is speaking to.
    wants: [to take the pony up]
    routine:
      - {at: "5:00", in: shaft-foot, doing: greasing the chain by a rushlight}
      - {at: "2:00", in: stable, doing: sitting up with the pony}
    greeting: ["Osip. Turn to the light when you talk. Good. It moves.", Show your mouth. Good.]
    unknown: [I keep to the shaft.]
    says:
      introduction: Osip. Porter.
      how: Dry.
      thanks: Save your breath. It's listening.
      noted: I saw you say it.
      again: Watch my mouth. {fact}
      accept: Good. Lamp first.
      farewell: Don't answer.
      will-not-ask: I don't leave the shaft.
      comfort: Maybe.
      warning: Known that forty years.
      undertaking: I'll be here.
    actions:
      - verb: give
        with: king-pin
        text: He gives it back. It goes in the whim, behind the stable, and his hands are past it.
        then: {give: king-pin}
      - verb: give
        with: register
        text: He gives it back. He has no letters. You must read it up the tube yourself.
        then: {give: register}
    topics:
      - about: [pony, whim, cage, engine]
        words: [harness, ready]
        when: [{flag: pin-fitted}, {flag: top-warned}, {flag: lured}]
        say: >-
          She's lifted her head. First time since February. Come on, my girl, you know the way, it's round. Fetch
          whoever's coming, and pull the cord.
        then: {set: cage-ready}
        again: She's in the traces. Fetch them and pull the cord.
      - about: [engine, cage, whim]
        words: [what happened, another way, stopped]
        when: {flag: engine-drawn}
        say: >-
          That wasn't me. That was me nine years ago. They've drawn the fire and gone home. It'll have to be the old
          whim now, behind the stable.
        then: {learn: [whim, whim-house, king-pin, pony, register]}
      - about: [ilka, discharges]
        say: >-
          Cured, Sister says, and gone home. Nine of them. Well, I work the only cage, and I've taken nobody up since
          February.
        tells: none-went-up
        then: {learn: [walburga, discharges]}
        more:
          - There's no other way out. I'd know, I've looked for one.
          - Where they went is Sister's business. Their trunks are in the box room, off the gallery.
      - about: [voice, daylight, lantern]
        say: >-
          Lamp lit, it keeps off. Lamp out, it talks, and that does no harm. But don't answer. Three times, my
          grandfather said, and it has the whole tune of you.
        then: {learn: voice}
        more:
          - It's not a ghost. It was never anybody.
          - It was only an echo when I was a boy. Then they gave it people to listen to all day.
      - about: [doctor, rounds]
        say: I hear him about. I've not seen him. Go through the gallery and ask in the day room, they love to be asked.
      - about: [capping, cage]
        say: >-
          Masons come Sunday at six in the morning. I've told them in there. They say they'll go when the Doctor says
          so.
        more:
          - The Office thinks there's nobody here. I've told them, but I'm not a document.
          - I could go up myself. There's the pony, though.
      - {about: whisperers, say: I knew the men who drowned. They weren't whisperers., then: {learn: stair}}
      - about: [king-pin, hryts, crossing, whim, whim-house]
        say: >-
          Old Hryts took the pin for a candlestick. He's down past the whim house, through the Seven Mouths. Go by ear
          there, and by lamp after. Take him the cook's taper.
        then: {learn: [hryts, crossing, whim-house, taper]}
      - about: [register, tube, engine]
        words: [clerk, office]
        say: >-
          The clerk up there won't hear a man, only a document. Sister keeps the register. Read him that, down here at
          the tube.
        then: {learn: [register, walburga]}
      - about: [pony, stable, musical-box]
        words: [horse, draw it off, distract]
        say: >-
          Baska. It calls her in the Doctor's voice, and she won't stir. It'd leave off if it had something new to
          learn. The Countess had some music sent down once.
        then: {learn: [orlowska, musical-box]}
      - words: [wool, ears, deaf, mouth]
        say: If I can't hear it I can't answer it. And if I see a mouth move, I know there's somebody behind it.
      - about: answering
        words: [answered, grandfather]
        say: >-
          Once, in 'thirty-two. It said Mind your head, and I said Thanks. My grandfather did three. Lovely singer. You
          still hear him.
      - about: [walburga, zeisl, orlowska, dobrai, kolb]
        say: I took them all down. They were all only stopping till spring.
      - {about: [gavril, paraska, feliks], say: Good soul. I'd like that one in the first cage.}
      - about: [shaft-foot, gallery]
        words: [rules, board, how long, miner, way]
        say: >-
          Forty years. East is the gallery, and the day room at the end of it. Keep your hand on the rope and your lamp
          lit.
      - about: [gate, sweet-water, pump-room]
        say: Salt only yields to sweet water, and hot's quicker. There's one good drip in the pump room.
      - {about: letter, say: I carried that up myself. She'd a look as if she was holding her breath.}
      - {about: [spectacles, casebook, shorthand], words: dead, say: I thought so. A man doesn't get about that fast.}

  walburga:
    name: Sister Walburga
    stranger: nun in a starched coif
    aliases: [nun, matron, nurse]
    role: the nursing sister
    faction: patients
    pronouns: she
    stubborn: 2
    personality: [dutiful, conventional, kind]
    description: She nursed for twenty years and lost every one, until February. Her face has not yet got used to joy.
    manner: Bright, low and unanswerable. Says we for you.
    wants: [to have saved somebody]
    routine:
      - {at: "5:00", in: ward, doing: turning pillows}
      - {at: "1:00", in: cell, doing: kneeling on the bare salt}
    greeting:
      - "I am Sister Walburga. We don't raise our voices, and we don't mention the weather."
      - Are we a little overtired?
    unknown: [We must ask Doctor.]
    says:
      introduction: I am Sister Walburga.
      how: We are very well, thank you. And how are we?
      thanks: We are here to be of use.
      noted: We mustn't excite ourselves.
      again: We have been told. {fact}
      will-not-ask: Not without Doctor's order.
      convinced: No. No, we don't say such things on the ward.
      warning: We don't listen to tales.
    actions:
      - verb: give
        with: spectacles
        text: >-
          She looks at them for a long time, and will not close her hand. She gives you the register instead, and goes
          on turning pillows.
        then: [{give: spectacles}, {give: register}]
      - verb: give
        with: casebook
        text: >-
          She reads one line, and will not close her hand. She gives you the register instead, and goes on turning
          pillows.
        then: [{give: casebook}, {give: register}]
    topics:
      - about: [register, spectacles, casebook]
        say: >-
          That is his. He would never be parted from it. Then who have I been. No. Take the register, read it to them up
          there, all thirty-nine. I shall go on turning pillows, if nobody minds.
        shown: [spectacles, casebook]
        refuse: The register is for Doctor's eyes. We should need to be shown something from Doctor's own study.
        emotion: afraid
        then: {give: register}
        again: You have the register. I have the pillows.
      - about: [whisperers, gate, gate-key, discharges, ilka]
        when: {believes: they-live}
        say: >-
          I heard them say Sister. I thought, how cunning, and I hung up another medal. Eight months. Take the key, take
          it, I can't hold it.
        emotion: afraid
        then: [{reveal: gate-key}, {give: gate-key}, {believe: {fact: they-live, who: walburga}}]
      - about: [ilka, discharges]
        say: >-
          Our very first cure! Doctor called her three nights running, and then she was too moved to speak. I took her
          down to the gate myself, to wait for him. There is a private way up.
        then: {learn: [gate, stair]}
        more:
          - Below the dome, at the foot of the wet stair. Doctor told us the way himself.
          - We did not see her go up. We do not stand about on stairs.
          - They never write. It shows how well they are.
      - about: [doctor, rounds]
        say: >-
          At eight and eight, or when we ring. His eyes have grown so delicate that we take the lamp away. We are never
          too ill to answer him.
      - about: [whisperers, gate]
        say: They have been much worse since the spring. They seem to multiply. I keep the key where I sleep.
        then: {learn: whisperers}
      - {about: [capping, daylight], say: When Doctor tells us to go up we shall go up.}
      - about: gate-key
        words: [key, hinges]
        say: >-
          We keep it where we sleep, and we bless the hinges with brine every day. Nothing could get that gate open now.
      - about: [voice, answering]
        say: >-
          There is no voice, there is Doctor. He calls us three times by name, and then we are cured. It is very simple.
      - about: [ward-bell, night-lamp, ward, lantern]
        say: One ring and he comes, at any hour. But we must put out that lantern first. It is very bad for us.
      - {about: dobrai, say: Twice called! We have his flower half made.}
      - {about: feliks, say: Our baby. He tells stories. We have had to wash out his ears.}
      - {about: [zeisl, orlowska, kolb], say: A little inclined to think. It puts up the temperature.}
      - {about: [osip, paraska, gavril], say: The staff are not always quite in sympathy with the treatment.}
      - about: cell
        words: [flowers, nursing, how long, twenty years]
        say: >-
          Twenty years, and I closed every pair of eyes. And then nine in eight months! You can't think what it is, to
          be let off.
      - about: [study, casebook]
        words: [dead, died, body]
        say: Doctor is working. We do not go in. We heard him only this morning.
      - {about: [engine, cage], say: It is much more restful without that thumping.}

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

  paraska:
    name: Paraska
    stranger: cook with singed eyebrows
    aliases: [cook]
    role: the cook
    pronouns: she
    merchant: true
    coins: 20
    in: kitchen
    personality: [outgoing, anxious]
    description: She has wax down both sleeves and has not been in the dark since Lent.
    manner: Loud, on principle. A village woman who feeds whatever frightens her.
    greeting:
      - Paraska! And shut your mouth if you're going to say put them out!
      - Come in the light where I can count you!
    unknown: [I'm a cook!]
    says:
      introduction: Paraska!
      how: Lit!
      thanks: Eat something!
      noted: Mother of God!
      again: Are you deaf too? {fact}
      accept: God keep your wick dry!
      will-not-ask: Not if it's out of this kitchen!
      farewell: Shut the door on the dark!
    actions:
      - verb: give
        with: jug
        when: {flag: jug-filled}
        suggest: true
        minutes: 10
        text: >-
          She tastes it, and weeps, and has it boiling before you have sat down. Then she goes to a crock that you were
          not meant to see and draws out her Easter taper.
        then: [{move: {what: jug, to: null}}, {set: kettle-boiled}, {give: kettle}, {give: taper}]
      - {verb: give, with: jug, text: She looks into it and gives it back. It is still empty., then: {give: jug}}
    topics:
      - about: [taper, hryts, kettle, sweet-water, jug]
        words: [candle, taper]
        when: {flag: kettle-boiled}
        say: You've had the kettle and you've had my taper! There's only me left!
      - about: [taper, hryts, kettle, sweet-water, jug, gate, pump-room]
        words: [candle, taper]
        say: >-
          Tapers! Kettles! And me with not a drop of sweet water! Take this jug to the pump room, north of the gallery,
          and give it me full, and you shall have both!
        then: [{give: jug}, {learn: [pump-room, sweet-water]}]
      - about: [whisperers, chute, discharges, napkin]
        say: >-
          You feed the dead or they come up! One loaf it was, in February, and now they want nine. And look how the
          cloth comes back! What miner does that?
        tells: napkin-folded
        then: {give: napkin}
        more:
          - Down the chute, in the basket! And it comes up empty, with a tug, like a thank you!
          - One more each time Sister has a cure! I said it was a coincidence!
      - about: [doctor, rounds, voice]
        say: Eight months and not a spoonful! And never once has he come in here where he could be looked at!
      - {about: ilka, say: "She used to do my napkins for me, the lamb. Like little bishops."}
      - about: answering
        words: answered
        say: >-
          Once! In the larder, in Lent! It said Is there any more of that nice soup, and I said Yes, Doctor, and he was
          a week dead for all I know!
      - about: [kitchen, bread, brandy]
        words: [eyebrows, food, hungry, loaves, dark]
        say: >-
          Eleven candles, day and night! I sleep on the table! There's bread, and there's plum brandy if you've had a
          fright!
      - about: gavril
        say: Twice a day he lays that tray! I give him the best bits and he carries them off to that door!
      - {about: [walburga, kolb, orlowska, zeisl, dobrai], say: Eats like a moth! They all do!}
      - {about: feliks, say: He comes to look at my candles! I'd put him up the shaft in a basket if I had the arm!}
      - about: [capping, daylight, engine, cage, osip]
        say: I'd go tomorrow! But it's four minutes of gallery, and who'd let down the bread?
      - {about: [spectacles, casebook], words: dead, say: I knew it! Nobody living leaves my dumplings!}

  gavril:
    name: Gavril
    stranger: huge man with a tray
    aliases: [orderly]
    role: the Doctor's orderly
    pronouns: he
    health: 12
    personality: [dutiful, reserved]
    description: The Doctor bought him out of a travelling show. He holds a key in his fist as other men hold a hat.
    manner: Slow and gentle. Speaks of himself by name.
    wants: [for the Doctor to eat something]
    routine:
      - {at: "6:00", in: kitchen, doing: laying a tray with great care}
      - {at: "9:00", in: day-room, doing: standing where he can see the passage}
      - {at: "23:00", in: stable, asleep: true}
    greeting: [Gavril. Doctor is busy., Doctor is still busy.]
    unknown: [Gavril carries things.]
    says:
      introduction: Gavril.
      how: Gavril is waiting.
      thanks: Gavril is glad.
      noted: Gavril will think about that. It takes a while.
      again: Gavril said. {fact}
      accept: Go softly.
      sympathy: Why are you sorry?
      will-not-ask: Gavril has to stay where he can see the door.
    topics:
      - about: [casebook, spectacles, doctor]
        words: [dead, died]
        when: {visited: study}
        say: >-
          Gavril knew. The soup came back the same weight. But while nobody said it, there was somebody to carry it to.
        emotion: sad
        again: Gavril knows. Gavril will carry somebody else.
      - about: [doctor, study, study-door, study-key]
        say: >-
          He says Presently. Gavril knocks and he says Presently. Gavril has the key, but he was told not to disturb.
          Nobody told you.
        then: [{give: study-key}, {learn: study}]
        more: [Since February. It is a long piece of work., "East, down the passage. Take a light."]
      - {about: ilka, say: She came out of the study crying and locked it. She said Gavril don't look. Gavril hasn't.}
      - words: [tray, soup, supper, holding]
        say: Soup and an egg. Four hundred and ninety trays. He will be very hungry when he is finished.
      - about: [voice, rounds, answering]
        say: It says Good man, Gavril. But it doesn't put its hand on Gavril's arm. So Gavril doesn't say anything.
      - about: [pony, osip, stable]
        words: [bells, wax]
        say: Gavril stopped her bells, so it can't find her. Gavril sleeps there. She is warm.
      - about: [whisperers, discharges, gate]
        say: Sister takes them down. Gavril takes their trunks the other way. Gavril did wonder.
      - words: [show, circus, bought, past, strong]
        say: >-
          Gavril was the Carpathian Ogre. Doctor paid eleven florins and said, Can you carry an egg? Nobody had ever
          asked.
      - {about: [capping, daylight, engine, cage], say: Gavril can carry two at a time. If Doctor says.}
      - {about: [walburga, paraska, feliks, zeisl, orlowska, dobrai, kolb], say: Not heavy. Nobody here is heavy.}

  kolb:
    name: Father Kolb
    stranger: priest with a pebble in his cheek
    aliases: [priest, chaplain]
    role: the chaplain
    faction: patients
    pronouns: he
    voice: old
    personality: [reserved, anxious]
    description: He takes the pebble out to speak, and looks at it while he does.
    manner: Scholarly and ashamed. Has stopped hearing confessions.
    routine:
      - {at: "6:00", in: chapel, doing: saying his office with his lips shut}
    greeting: [Kolb. Please do not confess anything. It gets about., You have kept your voice. Good.]
    unknown: [I have been wrong about so much.]
    says:
      introduction: Father Kolb.
      how: Silent, mostly.
      thanks: Do not. I have done nothing, at some length.
      noted: God forgive us.
      again: I said, and it will have heard. {fact}
      farewell: Go quietly.
    topics:
      - about: pebble
        words: [stone, cheek, pebbles]
        say: >-
          It gives one a moment to think who is asking. The miners all had them. Take one, they are the only sacrament
          that I am sure of.
        then: {give: pebble}
      - words: [voice back, get her voice, restore, kill it, destroy, stop it, exorcise]
        say: >-
          It does not give back, and there is nothing there to kill. But it cannot take a whisper, and it cannot leave
          unless it is invited. One can only go away from it.
      - about: [voice, throat]
        say: >-
          The old miners walled it up, beyond the lake. I do not think it wicked. It is a hollow, and wants filling, and
          has found that people stay for certain sounds.
        then: {learn: [throat, lake]}
      - about: [doctor, rounds]
        say: >-
          He came to me on the seventh of February, and said that he would send us all up. Then came Rounds, and he was
          so cheerful. I preferred it.
        tells: he-knew
      - {about: whisperers, say: I have exorcised them twice. They said Amen.}
      - about: answering
        say: Three times, like Peter. The first gives it your pitch, the second your breath, and the third the rest.
      - about: [ilka, discharges]
        say: >-
          She came to me on the ninth, pointing at her throat. I said, Yes, my child, a great mercy. I have gone over
          that a good deal.
      - about: chapel
        words: [carving, miners, saints, kinga, wall]
        say: They knew. Lamps, pebbles and a good wall. It held for three hundred years, until we wanted ventilation.
      - words: [confess, confession, confessions, pray, bless]
        say: >-
          I heard a lady's sins on Monday, and on Tuesday they were all down the gallery. Pray silently. It does steady
          one.
      - about: [walburga, gate]
        say: >-
          She is the only happy person here, and somebody will have to tell her. Show her something that she cannot
          explain.
      - about: [capping, daylight, engine]
        say: I preached on leaving once. It preached on staying, in my voice, and better.
      - about: [hryts, crossing, whim]
        say: There is an old lampman, below the whim house. Stone deaf. I have thought of him as a kind of saint.
      - about: [spectacles, casebook]
        words: dead
        say: Eight months unburied, and I forty yards off. I will go in to him, when there is a light to spare.
      - about: [zeisl, orlowska, dobrai, feliks, gavril]
        say: One of my flock. I count them every morning, by the mouths.

  ilka:
    name: Ilka
    aliases: [my sister, sister]
    role: a patient from Kassa who played the piano
    faction: below
    pronouns: she
    voice: young
    in: refuge
    is: [secret, protected]
    personality: [calm, curious]
    description: She does look dreadful. She has cut her hair with a flint, and she is warm.
    manner: Can only whisper. Dry, quick and entirely unlike the sweet voice in the gallery.
    wants: [to get everybody out]
    greeting:
      - "Come close, a whisper is all it left me. You took eight months. No, don't cry, we're short of water."
      - Still here. Still me.
    unknown: [I've been rather out of things.]
    says:
      how: Consumptive, buried and mute. And you?
      thanks: Don't be polite, it's what it does.
      noted: I dare say.
      again: Closer. {fact}
      sorry: You came. Shut up.
      farewell: Come back. I mean that literally.
      comfort: Don't. I've been so good up to now.
      undertaking: You'd better.
    topics:
      - about: [gate, gate-key, sweet-water, kettle]
        words: [get out, get you out, escape]
        when: {not: {flag: ilka-found}}
        say: >-
          The key's under Sister's pillow, and she's pickled the hinges. Hot sweet water, from Paraska. We can't climb,
          but you can go up the basket rope.
        then: {learn: [gate, paraska, sweet-water]}
      - about: [doctor, rounds, voice, daylight, capping]
        say: >-
          I was with him. The candle had gone, so it heard. I said, What shall I tell them? And he answered, good and
          loud. It has never used that one. It would have to, if it were asked.
        tells: [she-asked, salted, same-answer]
        more:
          - I won't tell you what he said. You'd do it with expression, and they must have it from him.
          - >-
            The ward, at Rounds, lamp out. Ring the bell if you can't wait. But hear it in the throat first, you need
            the exact tune.
      - about: [discharges, whisperers]
        say: >-
          Three answers and it has your voice off you like a glove. Then dear Sister walks you downstairs. She keeps the
          key under her pillow. You could climb the basket rope.
        tells: they-live
      - {about: letter, say: I answered a third time on the way back from posting it. I know. Don't.}
      - about: [question, throat]
        say: >-
          What shall I tell them. With a drop on the last word. Hear it for yourself in the throat, south of the lake,
          and then do me in the ward at Rounds. You always could.
        then: {learn: throat}
      - {about: shawl, say: "He was cold. Keep it, I can't look at it. No, give it here."}
      - about: answering
        words: [voice back, your voice]
        say: It doesn't come back. I don't miss it as much as you'd think. It was always agreeing with people.
      - about: walburga
        say: She kissed me and locked the gate. I've tried hating her, but it takes such a lot of breath.
      - {about: dobrai, words: marry, say: "Did he say so? He never said so to me. Do stop him answering, the idiot."}
      - about: [napkin, bread, paraska, chute]
        words: [food, eat]
        say: A loaf each and what drips. I've folded that napkin two hundred times. I'd begun on swans.
      - about: [tessaro, refuge, below]
        words: [others, nine]
        say: The Signora has us make our beds. I wanted to kill her, and it's why we're alive.
      - about: [piano, ribbon, gallery]
        words: schubert
        say: That thing in the gallery has all my worst remarks. Did I really say Don't light it, I look so dreadful?
      - about: [engine, cage, whim, osip]
        say: >-
          So it's stopped the engine. It does hate people to go. Osip will think of something, he's had forty years to.
      - words: [mother, home, love, missed, lungs, ill, dying]
        say: I'm not cured, you know. I'd just like to be ill somewhere with weather. How is Mama? No, tell me on top.
      - about: [feliks, zeisl, orlowska, kolb, gavril]
        say: Still up there, being good? Get them out too. I'm not going to be the only one with a story.
    actions:
      - {verb: embrace, text: She is all elbows. You can feel her heart going., then: {heal: 3}}
      - {verb: give, with: shawl, text: She puts her face in it for some time., then: {heal: 3}}

  tessaro:
    name: Signora Tessaro
    stranger: stately woman in a nightshirt
    aliases: [singer, soprano]
    role: once first soprano at Trieste
    faction: below
    pronouns: she
    in: refuge
    is: [secret, protected]
    personality: [outgoing, dutiful]
    description: She still breathes from the waist before each whisper.
    manner: Commands in a whisper, as though from choice.
    greeting: [Tessaro. You will have heard me. Everybody does now., Softly. It is listening for consonants.]
    unknown: [It is not in my repertoire.]
    says:
      introduction: Tessaro.
      how: In excellent voice. Elsewhere.
      thanks: Prego.
      noted: So.
      again: Da capo. {fact}
    topics:
      - about: [voice, throat]
        say: >-
          It sings my Norma, nights, with the wrong note that I made once in the bath. Go south to the throat, put out
          your lamp, and listen for what it leaves out.
        then: {learn: throat}
      - about: [doctor, rounds, ilka]
        say: The little Varady heard his exit. She asked what she should tell us, and he gave it full voice. Ask her.
        tells: [salted, she-asked]
      - about: [gate, gate-key, sweet-water, kettle, walburga]
        words: [spoon, hinges]
        say: Four spoons we have worn out. It wants the key, and hot water on the hinges, both from the other side.
      - about: [whisperers, discharges, below, refuge]
        words: [beds, date]
        say: We called for help, all together, as loudly as we could. It appears that this was a mistake.
      - {about: answering, say: "He said Brava. Three nights. What would you have done?"}
      - {about: lake, words: [miners, drowned], say: Very quiet neighbours. I have had worse in the stalls.}
      - about: [capping, daylight, engine, cage]
        say: Sunday? Then we have time for one rehearsal. We shall go up in order of height.
      - about: [napkin, bread, paraska]
        words: food
        say: Tell the cook that we are grateful, and that there is such a thing as butter.
      - words: [trieste, norma, opera, sing, singer]
        say: Eleven seasons. I came down to rest the voice. It has never worked so hard.
