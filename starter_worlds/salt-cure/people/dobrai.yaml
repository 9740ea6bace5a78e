people:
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
      - words: [third time, third answer, after the third]
        say: >-
          One's cured! One goes down the stair with Sister, and out by the Doctor's private door. Nobody's come back
          to complain.
      - words: [last chap, this bed, before you]
        say: Cured in June! Went off down the stair without a word. Too full, I expect.
      - words: [she say, in the gallery, meet her]
        say: She says Don't light it, I look so dreadful. Every time. I've tried changing the subject.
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
      - {about: [walburga, zeisl, orlowska], say: A brick. They're all bricks. It's like being walled up.}
      - about: ward
        words: [jacket, hussars, war, army, horse, regiment, served, serve, battle]
        say: It fitted at Temesvar. I was never hit, you know. I just got rather wet.
        more: ["The Fifth. Radetzky's own. Green, with a red shako, and never a dull moment or a dry one."]
      - words: [ill, sick, better, cough]
        say: Practically sound! They say there's nearly a whole lung, if you add them up.
      - words: [congratulations, congratulate, well done, good news]
        say: Thanks awfully! I shall stand you a dinner, up top. Something with a crust.
      - words: [get out, what will you do, your plans, discharged, first thing]
        say: Lie in a field. Then call on your sister, if you'll give me the address. She's forgotten to send it.
      - words: [love her, in love, marry her, propose, engaged]
        say: Oh, frightfully. I was waiting until I could get through the question without coughing.
      - words: [your family, have family, mother, father]
        say: A mother at Pressburg. I tell her that I'm putting on weight. It's true, if you count the salt.
      - words: [old are you, your age]
        say: Twenty-three. They thought I shouldn't make it, so that's one in the eye for them.
      - words: [how long have you, been here, came down]
        say: Fourteen months. It's flown. Well, it's lain there, but quite pleasantly.
      - words: [called twice, called your name, third call, hoarse, your throat]
        say: Twice! And each time it leaves one a bit huskier. Sister says that's the disease coming away.
      - words: [afraid, scared, frightened, dying]
        say: Of what? I say, you've a very gloomy way of congratulating a fellow.
      - {about: feliks, say: "Grand little chap. I'm teaching him to ride, on a bolster. He will keep going round."}
      - words: [where from, were you born]
        say: Pressburg. You can see our house from the steamer, if you know which one to be disappointed by.
      - {words: [excited, looking forward, happy], say: Like the night before a review. I've been sick twice.}
      - {words: [trap, a trick, lying to you, not the doctor], say: "I say, steady on. Have you anything in writing?"}
