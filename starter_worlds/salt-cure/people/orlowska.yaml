people:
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
      - words: [bald man, man with the pencil]
        say: Mr Zeisl. He writes down what one says. At first I thought it a compliment.
      - words: [get cured, how cured, people cured]
        say: >-
          He calls one by name, three times, and one answers, and then one is taken downstairs. It seems to go by
          eagerness.
      - about: gavril
        say: The Doctor's man. He was in a circus, one hears. He is very good about not being looked at.
      - words: [who painted, painted]
        say: A patient. He had never been there. He died before he could do the fourth, which was to have had a boat.
      - words: [what time rounds, when rounds, next rounds]
        say: At eight, morning and evening. One is in bed by then, with one's hair done.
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
        say: Behind you, against the Alps. It was carried down by Slovaks. It has not been the same, but who has?
      - {about: patients, say: "We meet on Thursdays, and pass a vote of thanks."}
      - {about: [kolb], say: "Quite harmless. One would not know them, above."}
      - {about: [day-room], words: [como, windows], say: I have been to the real Como. It moved about a good deal more.}
      - about: [engine, cage, shorthand]
        say: I prefer not to have it explained. If you have something of his to show me, show me that.
      - {words: [sun, miss, outside, weather], say: One remembers it as rather vulgar. Always coming in at things.}
      - words: [sealed, trapped, evacuate, must leave, danger]
        say: My dear, I have been given up by the best men in Vienna. I am not going to be hurried by a mason.
      - words: [last see, seen him, look like]
        say: One does not see him, it is dark. He had a small beard, I believe, in February.
      - words: [eyeshade, your eyes, green shade]
        say: That candle is so glaring. I have asked to have it made smaller.
      - words: [patience, cards, game, winning, cheat]
        say: It is called Napoleon at St Helena. I always get it out. I have pricked the cards, and I have the time.
      - words: [clock, hour hand, no hand]
        say: He had it taken off. It is always twenty past something, which one finds restful.
      - words: [slippers, testimonial, embroider]
        say: The Committee's gift to the Doctor. We have been hoping to hear him in them, but he walks so softly.
      - words: [ilka play, what music, schubert, did she play]
        say: Schubert, chiefly. The slow one that keeps seeming to stop. We thought it rather pointed.
      - words: [leave a message, left a message, say goodbye, leave anything]
        say: She came round the beds on the last day, pointing at her mouth. We took it for emotion.
      - words: [husband, you married, the count, your family, have family]
        say: Orlowski shot himself in 'forty-six, while cleaning his affairs.
      - words: [cure cost, cost, fees, expensive, you pay]
        say: Eleven hundred acres of beech, so far. One is told that it was a lovely wood.
      - words: [getting better, your health, your lungs, are you ill, feel better]
        say: Daily. If it goes on at this rate there will be nothing of me left to cure.
      - words: [go home, want to leave, why stay, come up]
        say: To what, my dear? If I go up and am no better, then I need not have missed any of it.
      - words: [come from, where from, your home, your estate, your past]
        say: Podolia. We had a house with ninety windows, all of them real.
      - words: [sit down, may i sit, take a seat, join you]
        say: There. Not that one, it is the Major's. We keep it to point at.
      - {words: [food, meals, dinner, the cook], say: "Quite white. The cook shouts, but one need not go in."}
      - words: [where nurse, who is in charge]
        say: Sister is on the ward, through there. She is always on the ward. I believe that she is kept there.
      - words: [piano person, tuner, my name, my trade]
        say: It is nothing to be ashamed of. We had a man for the clocks.
      - words: [all day, bored, pass the time, routine]
        say: One is weighed. Then there is luncheon to get over. It is astonishing how it fills up.
      - {words: [so brown, bright, wear off], say: Your complexion. It is like sitting next to a loaf.}
      - words: [anything odd, anything strange, noticed anything, anything wrong]
        say: My dear, I live in a salt cellar. One would not know where to begin.
      - {about: walburga, say: A saint. It is like being nursed by a draught.}
      - {about: zeisl, say: He writes down what one says. At first I thought it a compliment.}
      - {about: dobrai, say: So anxious to be cured. It is not quite the thing.}
      - {about: feliks, say: He asked me what a horse was for. I found that I could not tell him.}
      - {words: [old are you, your age], say: One does not ask the date.}
      - words: [play something, shall i play, play for you]
        say: Not until it has been seen to. At present it is like being read to by a goat.
      - words: [doctor like, describe the doctor]
        say: Small, and so sorry for one. He had cold hands, when he had hands. I mean when he used to examine one.
      - words: [ilka happy, she happy]
        say: She was never resigned. It made her rather tiring, and I find that I listen for it.
    chatter:
      - with: zeisl
        lines:
          - Doctor told me that I should see the spring.
          - "Number 88, Countess."
          - He said it with particular feeling.
          - "Yes. He does."
