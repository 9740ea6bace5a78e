people:
  walburga:
    name: Sister Walburga
    stranger: nun in a starched coif
    aliases: [sister, nun, matron, nurse]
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
      - {words: [so dark, why dark], say: Light is a stimulant. We have all had quite enough of being stimulated.}
      - words: [speak to the doctor, talk to the doctor, see the doctor, meet the doctor]
        say: At Rounds, with our lantern out. He will ask how we are, and we must be sure to answer.
      - words: [who else cured, the other eight, the others]
        say: Signora Tessaro, the schoolmaster, the two Miss Brandts. We have a flower for each, in our cell.
      - words: [never came home, never arrived, not at home, didn't come home]
        say: She will have stopped off somewhere. They do so enjoy being well. It is only eight months.
      - {words: [bell for, the bell], say: "For Rounds. One ring and he comes, at any hour. He is never tired now."}
      - words: [when discharged, when did she go, when did she leave, what date]
        say: The eleventh of February, after evening Rounds. We had a little cake.
      - {words: [stripped, nine beds, empty beds], say: Those are our successes.}
      - words: [cure work, treatment, how cured, salt air]
        say: >-
          Rest, salt and no events. And then one night Doctor calls us by name, and we answer three times, and the
          cough is quite gone. So is everything else.
      - words: [private way, other way up, secret way]
        say: >-
          Doctor has his own arrangements. We leave them at the gate, and lock it, and in the morning they have gone.
          So there must be.
      - words: [take me to, show me the gate, where gate, way to the gate]
        say: >-
          We can't leave the ward. It is along the Doctor's passage, through the dome and down the wet stair. We
          shan't care for it.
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
          She was our very first cure. Doctor called her three nights running, and then she was too moved to speak. I
          took her down to the gate myself, to wait for him. There is a private way up.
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
        say: >-
          We don't go near the gate unless we must, because of the Whisperers. They have been much worse since the
          spring. They seem to multiply. I keep the key where I sleep.
        then: {learn: whisperers}
      - {about: [capping, daylight], say: When Doctor tells us to go up we shall go up.}
      - about: gate-key
        words: [key, hinges]
        say: >-
          We keep it where we sleep, and we bless the hinges with brine every day. Nothing could get that gate open now.
      - about: [voice, answering]
        say: >-
          There is no voice, there is Doctor. He calls us three times by name, and then we are cured. It is very simple.
      - about: [ward-bell, night-lamp, lantern]
        say: One ring and he comes, at any hour. But we must put out that lantern first. It is very bad for us.
      - {about: dobrai, say: Twice called! We have his flower half made.}
      - {about: feliks, say: Our baby. He tells stories. We have had to wash out his ears.}
      - {about: [kolb], say: A little inclined to think. It puts up the temperature.}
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
      - words: [mention the weather, why weather, raise our voices, rules]
        say: It unsettles us. One patient heard that it was snowing, and ran a temperature for a week.
      - words: [boots, trunks, passports, luggage, her clothes]
        say: >-
          They will have wanted everything new. We should, shouldn't we? We have thought about that a good deal, and
          that is what it is.
      - words: [osip says, nobody has gone up, nobody went up, only cage, no other way]
        say: Osip has wool in his ears. We can't expect him to notice everybody.
      - words: [what order, convent, nun, your vows, your past]
        say: The Sisters of Charity, at Lemberg. We were given the hopeless ward, because we were so cheerful.
      - words: [stay the night, spare bed, sleep here]
        say: We have nine. But we should have to answer at Rounds like everybody else.
      - {words: [you sleep, you rest, you tired], say: "From one until five, on our knees. We find that it saves time."}
      - words: [medals, holy medals]
        say: One for each bad night. They whisper so, and some of it sounds like our name.
      - words: [locked them, you locked, your fault, murderer, imprisoned]
        say: We lock it to keep them safe. We kiss each one. We don't know why you should look at us like that.
      - words: [many patients, how many]
        say: Thirty, at present. Thirty-nine in the register, because we can't bear to rule them out.
      - {words: [say we, why we], say: It is less lonely for the patient.}
      - words: [chairs, chair for]
        say: For Doctor. He is too considerate to sit. We dust them, though it is odd how they need it.
      - words: [anyone died, anybody died, deaths, people die]
        say: Not one, since February. Not one! We don't think that any hospital in the Empire can say so.
      - {words: [pillows, turning], say: The cool side is the only medicine that we were ever sure of.}
      - {words: [your family, have family], say: We have thirty.}
      - words: [her records, her notes, her chart, her file]
        say: It is all in the register, and the register is for Doctor's eyes.
      - {about: zeisl, say: Mr Zeisl will count things. We have taken away two pencils.}
      - about: orlowska
        say: >-
          Our oldest patient, and such an example. She never answers Doctor, though. We think that it is holding her
          back.
      - {words: [happy, so cheerful, smiling], say: We can't help it. We know that it isn't suitable.}
