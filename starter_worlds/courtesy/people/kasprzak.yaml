people:
  kasprzak:
    name: Noor Kasprzak
    stranger: doctor in a butcher's apron
    role: a surgeon, struck off
    aliases: [doctor, doc, surgeon]
    pronouns: she
    merchant: true
    coins: 40
    personality: [dutiful, harsh]
    description: Her hands are twenty years younger than the rest of her.
    manner: Clinical imperatives. No comfort, no lies.
    routine: [{at: "0:00", in: clinic, doing: boiling something small}]
    greeting: [That's one of my livers. Stop frying things., Sit. Don't bleed on the step.]
    unknown: Not my speciality.
    says:
      again: Listen this time. {fact}
      by-the-way: Kasprzak.
      thanks: Drink water.
      how: I ask that.
      farewell: No fried food.
      praise: That's a symptom.
      insult: Irritability. Noted.
      self: I put things in. Lull takes them out. It's a living for both.
      tenure: Six years on these bricks.
      will-not-ask: I have something on the boil.
      no-more: That's the diagnosis.
      noted: That goes in your notes.
      personal: I take the histories.
      sympathy: Don't. It isn't sterile.
    topics:
      - about: [flask, forty-four, master, dummy, halloran]
        words: [carry, keep warm]
        when: {flag: told-of-44}
        say: >-
          So he finally told someone. It dies below blood heat. Take this flask, it brought your liver. It
          needs a ferry battery, and Roon has them all, down at the baths.
        then: {give: flask, learn: [roon, baths]}
        again: Flask. Battery. Roon. Keep it upright.
        more:
          - Cold, it cracks in a minute. Warm, it'll last till morning.
          - Putting it back is nothing. Push till it clicks.
      - words: [lasts, how long will it last, how long does it last]
        say: Warm, till morning. Cold, a minute. In a throat, as long as the throat.
      - {words: [put it back, fit, socket], say: Push till it clicks. She can do it herself.}
      - words: [liver, transplant, hospital, frying, donor]
        say: A cyclist's. Nine years, and you've treated it like a hired car.
      - words: [struck off, licence, banned]
        say: I put a kidney back without the creditor's consent.
        more: ["She was nineteen and it was hers. I'd do it again, with the blind down."]
      - {words: [hands, apron], say: A pianist's. She'd finished with them. The apron is just a good apron.}
      - {words: [boiling, small, pan], say: An ear. Or my egg. One of these is the egg.}
      - words: [hurt, heal, wound, bleeding, patch]
        say: Clot patch, eight scrip. Slap it on. Don't read the label.
      - about: face-press
        words: [face, cheekbones]
        say: Twenty scrip, half an hour, two millimetres. Cameras lose you. Mothers don't.
      - about: flask
        say: I have one. It's for live tissue. Come back when you know that you've got some to carry.
      - about: [dummy, courtesy, forty-four]
        words: [copies]
        say: A copy is a dead print. It wears smooth in a month, and it can't remember yesterday.
        tells: clue-month
      - about: halloran
        say: My student, on floor thirty. He took out your mother's voice. Beautiful work. Use that on him.
      - about: [lull, dunmore, discharge]
        say: I did the director's face. Moved the tiredness. It has to go somewhere.
      - about: [sale, vault, voicelock, alarm, plan-talk]
        say: I don't do buildings. Ask the child on the Gantry, and come back if it goes badly.
      - {about: sool, say: "Resting pulse of forty. He can't be frightened, but he can be shown a sum."}
      - about: [roon, unsaid]
        say: Nine hundred clean removals and no aftercare. I do their throats on Mondays.
      - {about: ruzha, say: She doesn't keep things cold enough.}
      - about: heat-talk
        say: Twenty scrip and half an hour, and no camera knows you. When you need it, use the face press.
      - about: [master, perpetua, transmitter]
        say: >-
          The nerve pattern is grown in the glass. In a throat it lasts for life. Through a transmitter, one
          minute, and then it's sand.
      - words: [owe you, pay you, charge, cost, pay later, credit, fee]
        say: Cash, first. I don't give credit. You of all people should thank me.
        more: ["If I lend you anything, bring it back washed."]
      - words: [examine me, check me, check up, how is my liver, am I healthy]
        say: Tongue. Eyes. You'll live to sixty, if you're not caught tonight.
      - words: [ambulance, wheels, bricks, why here]
        say: It came for me, the night I was struck off. The crew went for a smoke and never came back.
      - words: [whose cheekbones, dish, spare]
        say: Nobody's. That's their virtue. I cast them from a crowd.
      - {words: [will it hurt, does it hurt, painful, anaesthetic], say: Yes.}
      - words: [old face, face back, change back, reverse]
        say: Two hundred. Nobody has ever asked. They find that they weren't attached.
      - words: [make her a voice, new voice, grow a voice, another voice, artificial]
        say: I can fit any voice. I can't make hers. It took her forty-nine years and a ferry.
      - words: [take a voice out, taken out, extraction, procedure]
        say: >-
          Gas, a seed of glass on the nerve, and count backwards. It draws out like a splinter. Four minutes.
        more: ["I taught it, God help me. It was meant for keeping singers fresh."]
      - words: [drugs, pills, sedative, knock out, stimulant, painkillers, chloroform]
        say: No. You'd guess the dose. Use a uniform, it has fewer side effects.
      - words: [implants, implant, upgrade, augment, enhancements]
        say: On a borrowed liver? I wouldn't pierce your ear.
      - words: [will you help, need your help, can you help]
        say: Faces, patches and anything that has to be kept alive in a jar. Say which.
      - words: [bill, expensive, so high, hospital charge]
        say: My fee was four hundred. The rest was the bed, the light, and a man to add it up.
      - words: [cyclist, whose liver]
        say: Thirty, vegetarian, hit by a Lull van. They billed him for the bumper.
      - {words: [family, married, husband, children, wife], say: A son. He's a dentist. We don't speak of it.}
      - words: [heartbeat, monitor]
        say: A man who left without paying. I keep the lead on him. He's running for a bus.
      - words: [real doctor, qualified, trained]
        say: Twenty-two years at the Harbour General. They took the certificate. They left the knowing how.
      - {words: [egg, ear], say: The ear floats. I'm nearly sure.}
      - words: [know my mother, my mum healthy, is she healthy, how is my mother, met my mother]
        say: >-
          She sat outside my theatre for eleven hours and corrected the signs. Heart like a winch. She'll bury
          us both.
      - words: [hide me, lie low, hide here, stay here]
        say: Under the sheet, with a tag on your toe. It's cheaper to change the face.
      - words: [anyone inside, contact, inside man, who works there]
        say: Halloran, on thirty. My student. He's been waiting nine years for somebody to shout at him.
      - words: [face take, how long face, new face]
        say: Half an hour and twenty scrip, in the press. No use until they're looking for the old one.
      - words: [remove the box, fix the box, her box, throat box, kyle]
        say: It unclips. Then she has nothing. I can't get the mattresses out, I've tried.
      - words: [your debt, you owe, ring you]
        say: Medical school. She rings on Wednesdays. I put her on the tray and let her talk to the kidneys.
      - {words: [afraid, scared, worried], say: Of sepsis.}
      - {words: [advice, tips, suggest], say: Don't run on stairs. That liver doesn't care for it.}
      - words: [patients, customers, busy, business]
        say: Two faces and a thumb, tonight. It picks up when the sale lets out.
      - words: [work for lull, with lull, whose side]
        say: >-
          I undo what they do, at a tenth of the price. We're in the same trade the way a mop and a dog are.
      - {words: [trust you, tell anyone, report me], say: I've had both hands inside you. It's late to ask.}
      - words: [without voices, lose their voice, no voice, voiceless]
        say: >-
          They get the box. Then they talk less. Then they go down to the baths, and I see them for their
          teeth, from the clenching.
      - words: [voice work, what is a voice, how does the glass]
        say: >-
          The nerve pattern, grown in glass. All of it: the breath, the pauses, what she was about to say.
          That last part worries me.
      - {about: dace, say: "Underweight, unvaccinated and immortal."}
      - {about: ilunga, say: Scalds. He apologises to the dressing.}
      - about: gil
        say: I could take the limiter off those legs in ten minutes. He won't have it. He signed.
      - about: marisol
        say: That hand wants stitching. Tell her that I said so, and that it's free, and that I'll deny it.
      - {about: bekele, say: Upgraded eyes. They left out the lids to hit a price.}
      - about: [duro, ferries, last-stop]
        say: East of the market. I don't ride it. Everybody shows me things.
      - words: [remember me, know me, recognise me]
        say: I'd know that scar anywhere. The face is new to me.
      - words: [do for me, services, what do you offer]
        say: A new face, when you've spoiled this one. Patches, when you've spoiled the rest.
      - {words: [what do you want, what do you need], say: A second pan.}
