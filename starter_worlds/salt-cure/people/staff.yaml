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
      - words: [start, first, should do, advice]
        say: Light your lamp. East, through the gallery, to the day room. Ask the bald one about the Doctor.
      - {words: [oil, fuel, run out, matches], say: That'll burn till Sunday. It's not oil that people run short of.}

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
      self: We are the nursing sister. We have been here since the first bed.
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
      - words: [take home, fetch, collect, come for]
        say: But she has gone, dear. In February. We must have crossed in the post.
      - {words: [which bed, her bed], say: Fourth on the left. We have not liked to rub off the little piano.}
      - {words: [dark, why dark, lights], say: Light is a stimulant. We have all had quite enough of being stimulated.}
      - words: [see him, seen him, last see, appointment, meet]
        say: We don't see Doctor, we attend him. He is with us at eight.
      - words: [sealed, trapped, evacuate, must leave, danger]
        say: We have had these little scares before. Doctor would have mentioned it.
