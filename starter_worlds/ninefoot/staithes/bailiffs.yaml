people:
  crake:
    name: Silas Crake
    stranger: neat man with a writ
    role: the bailiff
    aliases: [bailiff]
    pronouns: he
    faction: company
    health: 9
    stats: {Hands: 1, Tongue: 1}
    coins: 30
    stubborn: 1
    abilities: read-the-writ
    fights: {role: leader, backs: [mutton, caper]}
    defeat: &distrained
      means: robbed
      in: towpath
      text: You wake on the towpath with empty pockets and a receipt.
    personality: {openness: -1, conscientiousness: 2, extraversion: -1, agreeableness: -2, neuroticism: -2}
    regards: {dray: {trust: -20, debt: 1}, caper: {trust: -40}, widow: {liking: -30}}
    thoughts:
      - {text: "Where did the surveyor go to ground?", kind: question, until: {flag: figures-sold}}
      - text: I shall have vacant possession of the Row.
        until: {any: [{doomed: clearance}, {averted: clearance}]}
    description: >-
      Small, clean and grey, with a piece of chalk behind his ear. He looks at a room and you see it empty.
    manner: Soft and legal. Never threatens, only advises of the position.
    wants: [vacant possession]
    routine:
      - {at: "7:00", in: hulk, doing: labelling a cradle, wearing: a grey coat that was the curate's}
      - {at: "10:00", days: [mon, wed, fri], in: wringers-row, doing: measuring doors against furniture,
        wearing: a seized beaver hat}
      - {at: "14:00", in: hulk, doing: trying each armchair in turn,
        wearing: a grey coat that was the curate's}
      - {at: "23:00", in: hulk, doing: asleep in somebody else's bed, asleep: true,
        wearing: a nightshirt with another man's initials}
    greeting: ["Crake. Are those your own boots?", "Still in possession, I see."]
    unknown: [I am not instructed., That is not on the inventory.]
    topics:
      - about: [level-book, fitch, cash-box, town-spade, affidavit]
        when: [{flag: first-sitting}, {not: {has: level-book}}, {not: {flag: case-proved}}]
        needs: [blackmail, bribe, intimidate]
        shown: [town-spade, affidavit]
        price: 25
        refuse: It is held against a debt. You would need twenty-five pence, or something to hold against me.
        say: Perjury is an ugly word, and carries seven years. I find that this was distrained in error.
        then: {give: level-book}
      - about: [digging, sinking]
        needs: [blackmail, intimidate]
        shown: town-spade
        lie: Slodgers. They burrow. I have sworn to it, so it is the case.
        say: >-
          I was instructed to supply a cause. Two men and a spade for one night. I did not suppose that anyone
          would look at it.
        tells: crake-dug
      - about: lender
        say: >-
          I act for the mortgagee. I have never had the pleasure. Mr Dray has the pleasure, and I have ten per
          cent.
        then: {learn: dray}
      - about: sallow
        when: {flag: sallow-fled}
        say: >-
          Mr Sallow is in default, and has been taken in with the other effects. You may have him. He would
          fetch nothing.
      - {about: pym, say: We called about her instruments. She was not at home for long.}
      - words: [writ, warrant]
        say: It is a general one. I fill in the name when I see something I like.
      - words: [chalk, crosses]
        say: One cross for the goods and two for the door. It saves conversation.
      - about: lender
        words: [work for, employer, who pays, your master]
        then: {learn: dray}
        say: >-
          I am instructed by Mr Dray, who is instructed. I have never looked higher. It is bad for the neck.
      - about: motion
        words: [evicting, evict, clearing, throwing people out]
        say: >-
          I evict nobody. I remove the bed, the chair and the door, and they generally decide for themselves.
      - about: widow
        say: >-
          Mrs Fitch is three quarters behind and four bricks up. I advise you of the position, which is that I
          have a ladder.
      - words: cradle
        say: Lot ninety. It had been vacated. I am not a monster, I waited until it was lifted out.
      - words: [shame, ashamed, conscience, heartless, cruel]
        say: I had some from a curate once, in a job lot. It fetched nothing.
      - about: sim
        words: [framed, perjury, lied]
        say: >-
          I swore to Slodgers. If you have anything that says otherwise, such as a spade, you may show it to
          me.
      - about: fitch
        say: Mr Fitch owes eleven shillings and has a mother. I find the second more use.
      - about: [mutton, caper]
        words: your men
        say: One lifts and one complains. Between them it is a whole man's work.
      - about: affidavit
        say: That is my signature. It was true at the time of swearing, in that nobody had looked.
    says:
      noted: I will add that to the inventory.
      bribe-lost: Money must be against an item. Ask me about the item, and then pay what I say.
      insult: That is actionable, but you have nothing that I want.

  mutton:
    name: Mutton
    stranger: slab of a man
    role: one of the bailiff's men
    pronouns: he
    faction: company
    is: outlaw
    health: 8
    stats: {Back: 1}
    coins: 3
    fights: {role: brute, courage: timid, backs: [crake, caper]}
    defeat: *distrained
    personality: {openness: -2, conscientiousness: -2, extraversion: -1, agreeableness: 1, neuroticism: -1}
    regards: {caper: {trust: 90, liking: 70}, crake: {fear: 50, debt: 1}}
    thoughts:
      - {text: "Where did I put that spade?", kind: question, until: {flag: sim-free}}
      - {text: I want to give the cradle back., until: {averted: clearance}}
    description: He can carry a wardrobe downstairs with the owner still in it.
    manner: Repeats the end of whatever Caper has said.
    routine:
      - {at: "8:00", in: staithe, doing: carrying somebody's wardrobe, wearing: a porter's knot}
      - {at: "11:00", days: sun, in: hulk, doing: rocking the cradle with his foot,
        wearing: a waistcoat that does not meet}
      - {at: "18:00", in: last-word, doing: drinking out of a seized vase,
        wearing: a waistcoat that does not meet}
      - {at: "23:30", in: hulk, doing: asleep across three armchairs, asleep: true, wearing: a hearthrug}
    greeting: [Mutton., Mutton. Still.]
    unknown: [Ask Caper., Caper knows.]
    topics:
      - about: digging
        needs: [deceive, bribe, intimidate]
        refuse: I'm not to say about the spade.
        say: I got a blister. Mr Crake said do it like a Slodger but I didn't know how they do.
        tells: crake-dug
      - about: town-spade
        words: [spade, blister]
        say: I put it down somewhere. Somewhere wet. Caper says I'm not to have lost it.
      - words: [cradle, wardrobe, furniture]
        say: I don't like the cradle. Wardrobes don't keep rocking after.
      - about: [crake, caper]
        say: He does the thinking. Does the thinking.

  caper:
    name: Caper
    stranger: sour little man with a sling
    role: one of the bailiff's men
    pronouns: he
    faction: company
    is: outlaw
    health: 6
    stats: {Hands: 1}
    coins: 5
    fights: {role: shooter, courage: timid, backs: [crake, mutton]}
    defeat: *distrained
    personality: {openness: 0, conscientiousness: -1, extraversion: 1, agreeableness: -2, neuroticism: 2}
    regards: {mutton: {liking: -10, debt: 2}, crake: {fear: 60}, pym: {fear: 30, liking: -50}}
    thoughts:
      - {text: "Why is it always me?", kind: question, until: {flag: case-proved}}
      - {text: Somebody is going to be sorry about that tripod., until: {flag: first-sitting}}
    description: Small, green and sharp, and never seen without Mutton.
    manner: Whines. Everything is somebody else's fault.
    routine:
      - {at: "8:00", in: staithe, doing: telling a larger man to mind the corners,
        wearing: a bottle-green coat}
      - {at: "11:00", days: sun, in: hulk, doing: going down the backs of armchairs, wearing: a seized cravat}
      - {at: "18:00", in: last-word, doing: complaining into a gin, wearing: a seized cravat}
      - {at: "23:30", in: hulk, doing: asleep in a drawer, asleep: true, wearing: a drawer lining}
    greeting: ["Caper. Whatever it is, we had a warrant.", "Oh, not you."]
    unknown: [Nobody tells me anything., "Why ask me? Why's it always me?"]
    topics:
      - about: [pym, level]
        say: >-
          We only went to frighten her. She hit me with a tripod. I got fourpence for that level off Uncle,
          and it was worth a pound.
        then: {learn: [crabb, level]}
      - about: [digging, town-spade, sim]
        words: spade
        say: What wall? I was at home that night, whichever it was, and so was he, and it wasn't my idea.
      - about: [crake, mutton]
        say: One stops my wages and the other eats them. And who gets hit with the tripod?
      - words: [cheating you, fight for him, why work for, docked, your wages]
        say: I know he is. I do the books he does it in. But who else would take the two of us?
    chatter:
      - with: mutton
        secret: true
        tells: crake-dug
        lines:
          - >-
            You left the spade. Crake says dig a bit of wall and make it look like Slodgers, and you go and
            leave the spade.
          - Leave the spade.
          - It's got our name on it!
          - Name on it.

  footpad:
    name: Long Susan
    stranger: woman with a wet stocking
    role: a footpad
    pronouns: she
    is: outlaw
    health: 5
    coins: 7
    fights: {role: duellist, damage: 2}
    defeat: *distrained
    description: The stocking has half a brick in it, and has been darned.
    manner: Brisk. Has other people to see tonight.
