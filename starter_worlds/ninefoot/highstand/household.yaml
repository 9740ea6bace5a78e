people:
  tibby:
    name: Tibby Yaxley
    stranger: housemaid with muddy ankles
    role: Mrs Gault's housemaid
    aliases: [maid, housemaid]
    pronouns: she
    voice: young
    faction: slodgers
    health: 4
    personality: {openness: 2, conscientiousness: 1, extraversion: 1, agreeableness: 2, neuroticism: 0}
    regards: {sim: {liking: 90}, gault: {liking: 30, debt: 1}}
    thoughts:
      - {text: "Who is Davy?", kind: question, answer: gault-patty}
      - {text: I want Sim out of that lock-up., until: {flag: sim-free}}
    description: A Slodger in a starched cap, who still walks as if the floor might not be there.
    manner: Demure for the first half of each sentence.
    wants: [her brother out of the lock-up]
    routine:
      - {at: "6:00", in: scullery, doing: scraping soup bones, wearing: a starched cap and apron}
      - {at: "8:00", days: [thu, fri], in: lock-up, doing: passing a bun through the bars, wearing: a shawl}
      - {at: "10:00", in: garden, spot: behind the hedge, doing: shaking a duster for longer than it needs,
        wearing: a starched cap and apron}
      - {at: "14:00", days: sun, in: slodge, doing: sitting with her boots off, wearing: an eelskin shawl}
      - {at: "19:00", in: scullery, doing: watching the bells, wearing: a starched cap and apron}
      - {at: "23:00", in: scullery, doing: asleep in the boot cupboard, asleep: true,
        wearing: "her cap, to keep its shape"}
    greeting:
      - Tibby, if you please, and if you don't it's still Tibby.
      - Good day to you, and keep your voice down.
    unknown: ["I'm sure I couldn't say, and I have tried the keyhole."]
    topics:
      - about: [deed, study, lender]
        when: {flag: sim-free}
        say: &stairs >-
          It's not my place, but it's in the top drawer of the desk, under the false bottom. Go up the back
          stairs from the scullery. I'll keep Cook talking, and the mistress is never there before eleven at
          night.
        then: &helps {set: tibby-helps, learn: [deed, study, scullery]}
      - about: [deed, study]
        needs: [persuade, bribe, trust]
        price: 8
        refuse: I couldn't think of it, not while my brother Sim's in the lock-up for nothing.
        say: *stairs
        then: *helps
      - about: [gault, patty]
        say: >-
          She's the best mistress I ever had, and she screams in her sleep. Hold on, she says. Hold on, Davy.
        tells: clue-sleep
        then: {learn: patty}
      - about: sim
        say: >-
          He's a sweet boy and he never dug anything in his life, it's too like work. Get him out and I'd do
          you any turn you liked.
        then: {learn: [sim, lock-up]}
      - {about: boats, say: "I'm not to dust the orangery, nor the anchor.", tells: clue-rudder}
      - words: [muddy ankles, ankles, mud]
        say: I beg your pardon, I'm sure, and it's the only bit of home I've got on me.
      - about: yaxley
        words: [in service, your job, like it here]
        say: >-
          It's a very good place, and Gran spits when it's mentioned. I've a bed that stays at the one height.
      - about: loan-note
        words: [violet ink, letters, ink]
        say: It's not for me to notice, and she gets through a bottle a month. They all go to Mr Dray's.

  sprake:
    name: Ninian Sprake
    stranger: gardener with a dry watering can
    role: Mrs Gault's gardener
    aliases: [gardener]
    pronouns: he
    voice: old
    personality: {openness: -1, conscientiousness: 2, extraversion: -2, agreeableness: -2, neuroticism: 1}
    regards: {gault: {liking: -20, trust: 40}, tolliver: {debt: 1}}
    thoughts:
      - {text: "Where did my orange trees go?", kind: question, until: {flag: gault-out}}
      - {text: I will have a pond., until: {flag: gault-relents}}
    description: Brown, bent and bitter. He is allowed to water only after dark, when she cannot hear it.
    manner: Cares for nothing but plants, and will betray any secret in the course of a grievance.
    wants: [a pond]
    routine:
      - {at: "6:00", in: garden, doing: raking the ripples out of the gravel, wearing: a baize apron}
      - {at: "12:00", days: [tue, sat], in: orangery, doing: pollinating with a feather, secret: true,
        wearing: "felt slippers, for the lilies"}
      - {at: "14:00", in: garden, doing: clipping the yew as if it had spoken, wearing: a baize apron}
      - {at: "22:00", in: scullery, doing: asleep among the boots, asleep: true, wearing: a potato sack}
    greeting: [Sprake. You're on the gravel., You're on it again.]
    unknown: ["Does it grow? Then no.", Couldn't tell you.]
    topics:
      - about: [wreath, funeral, jennet, gault, lender, sallow]
        words: [lilies]
        say: >-
          Sixty of my lilies, for the Reeve to put his name on. Cut them Wednesday, she says, they'll be
          wanted for Miss Marrable. And the woman not so much as damp till Saturday.
        tells: clue-lilies
      - about: [boats, orangery]
        say: >-
          I'd eleven orange trees in there. Ask me where they went. Ask me what needs forty-four feet and
          never flowers.
      - about: patty
        words: [violets]
        say: >-
          Violets all year round. And one bunch goes down the hill every winter and I never get the vase back.
      - words: [watering can, pond, fountain]
        say: Dry. I'm to carry it for the look. Thirty years a gardener, and I water by night like a poisoner.
      - words: [gravel, ruts, raking]
        say: Forty men and a cart went over that, and I'm to make it look as if they hadn't.

  tolliver:
    name: Tolliver
    stranger: butler with a broken nose
    role: Mrs Gault's butler
    aliases: [butler]
    pronouns: he
    health: 10
    stats: {Back: 2}
    stubborn: 2
    abilities: straight-left
    fights: {role: duellist, damage: 2, courage: bold, backs: gault}
    defeat:
      means: spared
      in: crescent
      text: You come round on a bench in the Crescent. Your hat has been brushed.
    personality: {openness: -1, conscientiousness: 2, extraversion: -1, agreeableness: 1, neuroticism: -2}
    regards: {gault: {liking: 90, trust: 80, debt: 5}, dray: {liking: -40}}
    thoughts:
      - {text: "Where does Madam go, once a year, that ruins her shoes?", kind: question, answer: gault-patty}
      - {text: I should like Madam to have one night's sleep., until: {flag: gault-relents}}
    description: >-
      He went forty rounds with the Bristol Chicken, and now carries a tray as though it might counter.
    manner: Perfectly correct, through what is left of his nose.
    routine:
      - at: "6:00"
        in: drawing-room
        spot: by the study door
        doing: winding the barometer's hand back to Fair
        wearing: a green baize apron
      - {at: "13:00", days: [wed, sun], in: last-word, doing: refereeing something,
        wearing: shirtsleeves and a belcher}
      - {at: "16:00", in: drawing-room, spot: by the study door, doing: standing like a wardrobe,
        wearing: a tail coat let out at the shoulders}
      - {at: "23:30", in: drawing-room, doing: asleep on a hard chair, asleep: true,
        wearing: his waistcoat undone by one button}
    greeting: [Tolliver. If you would care to drip just here., You are expected. It was not said by whom.]
    unknown: [I could not take it upon myself., I was hit a good deal at one time.]
    says: {persuade-won: That was well placed. I did not see it coming.}
    topics:
      - about: gault
        say: >-
          Madam found me in a ditch and asked if I could polish. I should be sorry to have to lay anyone out
          on her carpet.
      - {about: [study, deed], say: The study is not shown. I have the key and a long reach.}
      - words: [your nose, boxing, boxer, prize fighter, Bristol Chicken]
        say: >-
          Forty rounds. I am told that I won. Madam has never asked me to hit anybody, and I have had to use
          my judgement.
      - about: [orangery, boats]
        say: Cucumbers, I understand. I am occasionally asked to practise rowing them.
      - about: patty
        words: [davy, screams, nightmares]
        say: >-
          I sleep on a hard chair so as to be near the bell. I do not hear anything. I take up hot milk when
          it has stopped.
