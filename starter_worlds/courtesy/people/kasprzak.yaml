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
      - words: [how long, lasts, keep]
        say: Warm, till morning. Cold, a minute. In a throat, as long as the throat.
      - {words: [owe you, pay you, charge, cost], say: Bring the flask back. Washed.}
      - {words: [put it back, fit, socket], say: Push till it clicks. She can do it herself.}
      - words: [liver, transplant, hospital, frying, donor]
        say: A cyclist's. Nine years, and you've treated it like a hired car.
      - {words: [struck off, licence, banned], say: I put a kidney back without the creditor's consent.}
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
