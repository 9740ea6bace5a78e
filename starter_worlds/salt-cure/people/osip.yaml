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
      self: Porter. Miner, before. I send people down and I'm supposed to send them up.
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
      - words: [taken her up, doctor take her, took her up]
        say: On what? There's one chain, and I've not had my hand off it.
      - words: [trust the sister, trust sister, think of sister]
        say: With your life. She'd just not notice what she'd done with it.
      - words: [doctor alive, doctor dead]
        say: Something's getting about. I've sent no coffin down and no cigars, and he did like a cigar.
      - words: [doctor's room, doctor's study, doctor's office, find the doctor, where doctor]
        say: Through the day room and east, along the passage. The orderly has the key.
      - words: [how old pony, pony's name, pony called]
        say: Baska. Twenty-six, and down here since she was four. I told her it was for a bit.
      - words: [the nine, which nine, nine of them]
        say: >-
          Your sister first. Then a singer, a schoolmaster, two cousins, and so on, about one a month. Their trunks
          are in the box room.
      - words: [believe she went, think she went, really cured, believe sister]
        say: I believe what I take up. I've not taken her.
      - words: [what are rounds, what rounds, when rounds, time rounds]
        say: >-
          Eight and eight. They put the lamps out on the ward and he goes round asking how they are. Or something
          does.
      - words: [who is sister, which sister, the nun, the nurse]
        say: Sister Walburga, on the ward. Good woman. I'd sooner she was a bad one, she'd have noticed something.
        then: {learn: walburga}
      - words: [some wool, spare wool, have wool, give wool]
        say: It's no good to you. You've come to listen. Just keep your teeth shut.
      - words: [what listening, who listening, it's listening, strange echo, heard an echo]
        say: >-
          The echo. It's got above itself. It learns whatever's said, and says it back when the lamp's out. Don't
          answer it.
        then: {learn: voice}
      - words: [watch my mouth, my mouth, show mouth, turn to the light, it moves]
        say: There's a thing down here that talks and hasn't got one. So I look first.
      - about: patients
        words: [keep the patients, where patients, where is everyone, where everybody]
        say: East, down the long gallery. Day room first, and the ward north of that. Lamp lit, and a hand on the rope.
      - words: [need the drum, drum for, why the whim, old drum]
        when: {not: {flag: engine-drawn}}
        say: >-
          We don't, while there's an engine. It's how they wound the cage before. I keep the rope greased. I like
          there to be two of things.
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
      - about: [king-pin, hryts, whim, whim-house]
        words: [pin, seven mouths]
        say: >-
          Old Hryts took the pin for a candlestick. He's down past the whim house, through the Seven Mouths. Go by ear
          there, and by lamp after. Take him the cook's taper.
        then: {learn: [hryts, crossing, whim-house, taper]}
      - about: [register, tube]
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
        words: [answered, grandfather, answer it, if you answer, if i answer]
        say: >-
          Once, in 'thirty-two. It said Mind your head, and I said Thanks. My grandfather did three. Lovely singer.
          You still hear him.
        more: ["Once does nothing. Twice, you're hoarse. Three times and it has your voice, and you haven't."]
      - {about: [kolb], say: I took them all down. They were all only stopping till spring.}
      - {about: [gavril, paraska, feliks], say: Good soul. I'd like that one in the first cage.}
      - about: [shaft-foot, gallery]
        words: [how long, miner]
        say: >-
          Forty years. East is the gallery, and the day room at the end of it. Keep your hand on the rope and your
          lamp lit.
      - about: [gate, sweet-water, pump-room]
        say: Salt only yields to sweet water, and hot's quicker. There's one good drip in the pump room.
      - {about: letter, say: I carried that up myself. She'd a look as if she was holding her breath.}
      - {about: [spectacles, casebook, shorthand], words: dead, say: I thought so. A man doesn't get about that fast.}
      - words: [get back up, go back, way out, get out, leave, take me up]
        when: {not: {flag: engine-drawn}}
        say: Pull the cord and up you go. But they'll not send it down again for you, so fetch what you came for first.
      - words: [safe, danger, dangerous, afraid, careful]
        say: >-
          The roof's sound. It's the conversation you want to watch. Keep your lamp lit, and don't answer anybody you
          can't see.
      - words: [ticking, tick, noise, rock, sound]
        say: That's only the salt, closing. An inch in a lifetime. It's the one honest noise down here.
      - {words: [come with, help me, why stay], say: Somebody has to be at the cage. And there's the pony.}
      - words: [start, first, should do, advice, which way, where do i go, where now]
        say: Light your lamp. East, through the gallery, to the day room. Ask the bald one about the Doctor.
      - {words: [oil, fuel, run out, matches], say: That'll burn till Sunday. It's not oil that people run short of.}
      - about: engine
        words: [works the engine, who winds, cage work]
        when: {not: {flag: engine-drawn}}
        say: >-
          Steam engine at the top, and a lad to feed it. I pull the cord, he pulls the lever. That's it you can feel
          in your feet.
      - words: [many people, how many down, many patients]
        say: Thirty in the beds. Sister, the cook, the orderly and me. There were nine more.
      - {words: [many fit, cage hold, how many cage], say: "Six, if they're thin. They're thin."}
      - words: [it want, what does it want, why does it]
        say: Company, I think. It doesn't like people to leave. That's as near as it comes to wanting.
      - words: [hurt me, kill me, harm me, touch me]
        say: It's no hands. It can tell you to walk forward, though, in a voice you trust.
      - {words: [fight it, kill it, stop it, get rid], say: You might as well fight Tuesday.}
      - words: [greasing, grease, the chain]
        say: Salt eats iron. Miss one day and it's through a link. Nobody's going up, but I'll not have it be my fault.
      - words: [rules, board, who wrote]
        say: >-
          The Doctor's. The first two were for their nerves. Sister painted the third on in February, and that's the
          one to break.
      - {words: [ask the date, why date], say: They'd start subtracting.}
      - words: [whose glove, the glove, dropped]
        say: A lady's, coming down. She said she'd pick it up on her way out.
      - words: [your family, have family, you married, your wife, have children]
        say: A daughter in Wieliczka. She sends socks. That's where I get the wool.
      - words: [why capping, why cap, why close, why seal]
        say: >-
          Rent's not been paid since February, and nobody answers letters. So it's empty, on paper. Empty holes get
          capped.
      - words: [stop the masons, tell the masons, tell the office, stop them]
        say: I've shouted till I was sick. They've a paper that says I'm not here.
      - words: [doctor look like, describe the doctor, what is he like, good doctor]
        say: Small. Coughed. Meant well, and never stopped to see how it was going.
      - words: [last see her, last saw her, see her last, last see ilka, was she well, how was she]
        say: >-
          Ninth of February, with a letter for the post. Thin, and walking fast. She went back into the gallery and I
          heard her say Be quiet.
      - words: [you eat, your food, hungry, supper]
        say: Cook sends it along. There's no salt in it. We can't abide the stuff.
      - words: [you sleep, where sleep, your bed]
        say: In with the pony, from two till five. Turn about with the orderly.
      - words: [everything white, white fur, why white, salt grow]
        say: It grows on whatever keeps still. Shift your feet now and then.
      - words: [another exit, other exit, other way out, another way out, private way, back door]
        say: One shaft. I've walked every yard of this mine, and that's the only place it's got a top.
      - words: [tune pianos, piano tuner, tuner, my ears]
        say: Then you'll hear it sooner than most. There's a piano in the day room. It'd make you friends.
      - words: [your past, worked here, mine closed]
        say: >-
          Went down at twelve, with my father. They shut it nine years back, and the Doctor wanted somebody who knew
          where the holes were.
      - words: [why me, why not you, go yourself, do it yourself]
        say: I've been in. They say, Poor Osip, he's not educated. You've a collar on.
      - words: [thirty, won't shift, won't leave, why stay down, drag them]
        say: They've paid too much to be wrong. You could carry one out, and she'd walk back while you fetched the next.
      - {words: [candle ends, money, tip], say: "That's money, here. Cook takes them."}
      - words: [gives the orders, giving the orders, who is in charge, in charge, runs this place, who runs]
        say: The Doctor, they say. In the dark, at eight and eight. I'd like somebody to have a look at him with a lamp.
      - words: [been inside, been in there, go inside]
        say: To the day room door, with the coals. They ask me not to drip.
      - {about: zeisl, say: "Bald, with a pencil. He knows, and he's hoping it'll wear off."}
      - about: orlowska
        say: She tipped me a gold piece, going down, and said to keep the cage handy. That's five years.
      - {about: dobrai, say: Nice lad. Answers up smartly. It'll be the finish of him.}
      - {words: [where from, were you born, old are you], say: "Straight up, and sixty-three years back."}
      - words: [anybody else come, anyone else come, other visitors, come looking]
        say: >-
          A husband, in June. Sister told him that she'd gone home, so he went home. I think about him, opening the
          door.
      - words: [flannel, her ears, pony's ears]
        say: Me. Gavril did the bells. It doesn't stop it, but she knows that we've tried.
