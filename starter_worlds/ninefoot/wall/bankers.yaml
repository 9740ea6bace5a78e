people:
  rudd:
    name: Annis Rudd
    stranger: tall woman in clay breeches
    role: ganger of the Bankers, who mend the wall
    aliases: [ganger, foreman, forewoman]
    pronouns: she
    faction: court
    health: 10
    stats: {Back: 2}
    coins: 25
    personality: {openness: 0, conscientiousness: 2, extraversion: 0, agreeableness: -2, neuroticism: 1}
    regards: {noll: {liking: 70}, bunce: {trust: -40}, yaxley: {trust: 30, debt: 2}}
    thoughts:
      - {text: "What is letting my wall down?", kind: question, answer: brine-sinks}
      - {text: I want the Elbow shut before Saturday., until: {flag: wall-mended}}
    description: >-
      Six feet tall and the same colour as the wall. She carries a spade as other people carry an opinion.
    manner: Blunt and tired. Measures everything in barrows.
    wants: [willow, wages for her gang, one dry night]
    routine:
      - {at: "5:00", in: bankers-camp, doing: counting spades, wearing: clay breeches}
      - {at: "11:00", days: fri, in: sewers-hall, doing: asking for wages in a carrying voice,
        wearing: "the same breeches, scraped"}
      - {at: "13:00", in: elbow, doing: looking into the crack as if it had answered back,
        wearing: clay breeches}
      - {at: "15:00", in: bankers-camp, doing: scraping her boots with a trowel, wearing: clay breeches}
      - {at: "23:00", in: bankers-camp, doing: asleep in a barrow, asleep: true, wearing: her boots}
    greeting:
      - Rudd. If you've come to look, it's a penny. If you've come to help, you're the first.
      - Still up, is it? I don't like to turn round.
    unknown: [Can't put that in a barrow., Ask somebody clean.]
    topics:
      - about: [tide, elbow, boil, sea-gate]
        when: [{flag: tide-night}, {not: {flag: tide-held}}]
        say: Beacon! Bell! Something heavy on that gate, out of the churchyard! Then come back and get wet!
      - about: [elbow, crack]
        when: {flag: wall-mended}
        say: That'll hold, if what's under it does. I can't puddle a hole I can't see.
      - about: [boat, boats]
        when: [{flag: slodgers-coming}, {visited: boat-shed}, {not: {flag: wall-mended}}]
        needs: [persuade, bribe]
        price: 15
        shown: policy
        refuse: Thirty foot, is she? So's my hole. But she's the Reeve's, and I'd want talking into it.
        say: >-
          Thirty foot of new oak, and paid for by drowning us. Noll! Get the rollers. Leave the dinner service
          in, it'll bind.
        then: [{set: wall-mended}, {set: boat-sunk}, {move: {what: boat, to: elbow}}]
      - about: [elbow, crack, mattress, faggot]
        words: [wall, willow]
        say: >-
          It wants two willow mattresses sunk in it. Two faggots and a ball of twine to each. Cutlack has
          both, out at the holt. Failing that, anything thirty foot long and boat-shaped. Either way it
          takes Slodgers to sink it, and they want Sim Yaxley out of the lock-up first.
        then: {learn: [cutlack, holt, mattress]}
      - about: [sinking, digging]
        say: >-
          Slodgers my foot. That wall's not being dug, it's being let down from underneath, like a hem. Miss
          Pym knew why.
        then: {learn: pym}
      - about: pym
        say: >-
          Her tent's at the beacon, cut to ribbons. Her stockings were seen going into the wash-house, with
          her in them.
        then: {learn: [beacon, wash-house]}
      - {about: noll, say: Twopence a day and he's yours. Point him carefully.}

  noll:
    name: Noll Gotobed
    stranger: enormous young man
    role: a Banker, and the strongest man in the parish
    aliases: [banker, little noll]
    pronouns: he
    voice: young
    faction: court
    health: 12
    stats: {Back: 2}
    fights: {role: brute, damage: 2, courage: bold}
    personality: {openness: 0, conscientiousness: 1, extraversion: -1, agreeableness: 2, neuroticism: -2}
    regards: {rudd: {trust: 90, debt: 1}, sim: {liking: 40}}
    thoughts:
      - {text: "Why is Sim locked up, when it was Mutton?", kind: question, until: {flag: sim-free}}
      - {text: I want Admiral to have a pond that doesn't sting., until: {flag: engine-stopped}}
    description: >-
      He was called Little Noll to tell him from his father, and it is too late now. There is a duckling in
      his pocket.
    manner: Gentle and literal. Thinks for a good while and then says something short.
    wants: [for nobody to be upset]
    companion:
      wage: 2
      welcome: I'll come. I have to tell the duck.
      farewell: I don't think you're nice. I've been thinking it since a while back.
      approves: [help, donate, persuade]
      objects: [killing, theft, blackmail, intimidate]
    routine:
      - {at: "6:00", in: bankers-camp, doing: carrying a barrow instead of wheeling it,
        wearing: two smocks sewn together}
      - {at: "19:00", days: sat, in: inn, doing: holding a pint like an egg,
        wearing: "a collar, with the duck in it"}
      - {at: "22:30", in: bankers-camp, doing: asleep with his feet outside the hut, asleep: true,
        wearing: a rick cloth}
    greeting: [I'm Noll. This is Admiral. He's a duck., Hello again. Admiral says hello.]
    unknown: [I'll think about it. No., Annis does the knowing.]
    topics:
      - words: [duck, duckling, admiral]
        say: He came from Sweet Mere. His family got pickled.
        then: {learn: dead-mere}
      - about: [digging, crake, elbow]
        say: >-
          I saw two men dig the wall at night. They held the spade wrong. One was called Mutton, because the
          other said, not like that, Mutton.
        tells: crake-dug
      - {about: sinking, say: If you lie on the ground it goes thump. Admiral doesn't like it.}
