people:
  tench:
    name: Mordecai Tench
    stranger: confidential man in sleeve guards
    role: the chandler
    aliases: [chandler]
    pronouns: he
    merchant: true
    markup: 10
    hours: {from: "7:00", to: "21:00"}
    coins: 40
    personality: {openness: -2, conscientiousness: 1, extraversion: -2, agreeableness: -1, neuroticism: 1}
    regards: {stannard: {trust: -30}, crabb: {liking: -30, debt: 1}}
    thoughts:
      - {text: "What does a soup kitchen want with twelve oars?", kind: question, answer: gault-boat}
      - {text: I mean to sell the last cork jacket by Saturday., until: {flag: tide-held}}
    description: He has a mouth like a purse, and looks over your shoulder to see who saw you come in.
    manner: Murmurs. Treats every purchase as a shameful secret that is safe with him.
    wants: [ready money]
    routine:
      - {at: "7:00", in: chandlery, spot: behind the counter, doing: wrapping something buoyant,
        wearing: sleeve guards}
      - {at: "9:00", days: sun, in: chapel, doing: not recognising his customers,
        wearing: a coat that is oddly thick in the chest}
      - {at: "11:00", in: chandlery, spot: behind the counter, doing: measuring twine short,
        wearing: sleeve guards}
      - {at: "22:00", in: chandlery, doing: asleep in a cork jacket, asleep: true, wearing: a cork jacket}
    greeting: ["Tench. No names, please. Is it for yourself?", "We have never met. The usual?"]
    unknown: [We don't get the call for it., I could order it in.]
    topics:
      - about: [boats, gault]
        when: {flag: gate-shut}
        needs: [bribe, persuade]
        price: 3
        refuse: A chandler is like a doctor. I could not discuss it for under threepence.
        say: >-
          Twelve oars, two lamps and a keg of biscuit, to the Benevolent Fund. Delivered after dark, to Mrs
          Gault's orangery.
        tells: clue-oars
        then: {learn: [gault, garden]}
      - about: [boats, sallow]
        say: Four gallons of blue. I was given to understand that the hurdles were feeling low.
      - about: lender
        say: One hears Sir Hilary. One has never been paid by him, so he must have it somewhere.
        tells: stannard-lent
      - about: faggot
        say: >-
          They come up the Drove from the holt. If anything happened to the Drove I should be obliged, with
          real pain, to treble them.
      - words: [cork jacket, cork jackets, buoyant, customers]
        say: >-
          I have sold three hundred, and nobody in Ninefoot owns one. You will notice that people have been
          looking stouter.

  crabb:
    name: Zillah Crabb
    stranger: old woman with an eyeglass
    role: the pawnbroker, known as Uncle
    aliases: [uncle, pawnbroker, fence]
    pronouns: she
    voice: old
    fence: true
    coins: 80
    personality: {openness: 1, conscientiousness: -2, extraversion: 0, agreeableness: -2, neuroticism: -2}
    regards: {nettle: {liking: 60}, dunnage: {debt: 1}, crake: {liking: -40}}
    thoughts:
      - {text: "Why does the Reeve's money smell of soup?", kind: question, answer: gault-lent}
      - {text: I want my cellar dry before the next cargo., secret: true, until: {flag: tide-held}}
    description: >-
      Everyone calls her Uncle. She has a jeweller's glass screwed into one eye and has valued you at about
      nine shillings.
    manner: Amused and unillusioned. Prices things aloud, including remarks.
    wants: [a bargain, never to meet the Excise]
    routine:
      - {at: "8:00", in: pawnshop, doing: biting a christening spoon, wearing: eleven unredeemed rings}
      - {at: "20:00", days: [mon, fri], in: run, doing: counting vinegar, secret: true,
        wearing: a dark boat cloak}
      - {at: "23:00", in: pawnshop, doing: asleep with one eye magnified, asleep: true,
        wearing: a pledged quilt}
    greeting:
      - Call me Uncle. Coat, four shillings. Stick, ninepence. Chin, not for resale.
      - What have you found that wasn't lost?
    unknown: [I wouldn't lend on it., "Worth nothing, and I've none in."]
    topics:
      - about: [level, pym]
        when: [{has: {thing: level, who: crabb}}, {not: {coins: 12}}]
        say: &slate >-
          Take it on the slate, then. Fourteen pence in two days, and I collect in person. People find that
          they would rather have paid.
        then: &credit {give: level, owe: {to: crabb, coins: 14}}
      - words: [credit, slate, tick, loan]
        when: {has: {thing: level, who: crabb}}
        say: *slate
        then: *credit
      - about: [level, pym]
        when: {not: {flag: pym-met}}
        say: I've four hundred brass things in the back. Bring me the owner's description and I'll look.
      - about: [lender, sallow, harker]
        needs: [bribe, persuade, blackmail]
        price: 4
        refuse: That's a fourpenny question.
        say: >-
          The Reeve's notes all had a pinhole in the corner and smelt of pea soup. I've only seen that on one
          other lot of money, and that's the Benevolent Fund.
        tells: clue-soup
        then: {learn: [gault, benevolent-hall]}
      - about: [level, pym]
        say: >-
          A spirit level, brass, one careful owner. Caper brought it in with the tent still on it. Twelve
          pence, or ask me for credit.
      - about: stannard
        say: I've got his ancestors in the back. If he's lent anybody anything, it was my umbrella.
        tells: stannard-broke
      - about: gault
        say: >-
          The only one in Highstand who's never been in. I don't trust a woman with nothing she'd part with.
      - words: [call you Uncle, called Uncle, why Uncle]
        say: >-
          It was on the door when I bought the place. People find it easier to say that they've been to see
          their uncle.
      - words: [eyeglass, your eye]
        say: It shows me what things are worth. I take it out for christenings.
      - words: [stolen, stolen goods, fence, no questions]
        say: I buy what's found. Some things are found very early, before they've been missed.
      - about: level
        words: [cheaper, discount, too much, haggle]
        say: Twelve pence, or fourteen on credit. That remark was worth a penny, so I'll not put it up.
      - about: [level, caper]
        words: [who pawned, who brought]
        say: Caper, with a lump on his head the shape of a tripod. I gave him fourpence and he thanked me.
      - words: [smuggler, smuggling, brandy, excise, vinegar]
        say: I import vinegar. It's French, it's forty years old, and some people like it after dinner.
      - words: parrot
        say: >-
          I've bought that bird three times. It's the only thing that ever got the better of me, and it had
          help.
      - words: rings
        say: Eleven engagements. I wear them to keep them hopeful.
      - about: nettle
        say: I mean to leave her the shop, if she hasn't had it off me first.
    says:
      noted: I'll give you a halfpenny for that, and it's robbery.

  wherry:
    name: Joss Wherry
    stranger: man with shavings in his beard
    role: a maker of hurdles, coffins and troughs
    aliases: [boatbuilder, boatwright, shipwright]
    pronouns: he
    mends: true
    coins: 10
    personality: {openness: 2, conscientiousness: 1, extraversion: 2, agreeableness: 2, neuroticism: 1}
    regards: {gault: {liking: 40, debt: 1}, sallow: {liking: -30}, tench: {debt: 2}}
    thoughts:
      - {text: "Would she really right herself?", kind: question, until: {flag: gault-out}}
      - {text: I want to see one of mine in the water., until: {flag: gault-out}}
    description: >-
      The best boatbuilder on the coast, born in the one town where it is not a thing you can tell your
      mother.
    manner: Wistful, and a hopeless liar. Cannot help praising his own lines.
    wants: [to see something that he built get wet]
    routine:
      - {at: "6:00", in: boatyard, doing: planing a trough to go faster,
        wearing: an apron full of copper nails}
      - {at: "15:00", days: sun, in: hard, doing: looking at the sea like a man outside a cake shop,
        wearing: a pilot coat that has never been wet}
      - {at: "19:00", in: last-word, doing: drawing hulls in spilt beer,
        wearing: a pilot coat that has never been wet}
      - {at: "23:00", in: boatyard, doing: asleep in a coffin with rowlocks, asleep: true, wearing: a sail}
    greeting: ["Wherry. Hurdles. That's all it is, whatever it looks like.", "Come to see the troughs?"]
    unknown: [That's out of my line., "Couldn't say. Is it wood?"]
    topics:
      - about: [boats, gault]
        words: [cucumber frame, moulds]
        needs: [persuade, deceive, trust, bribe]
        refuse: It was a cucumber frame. I gave my word. Don't press me, I'm no good at it.
        say: >-
          Forty-four foot, self-righting, and the sweetest run aft you ever saw. For Mrs Gault, a year last
          autumn. She asked how many it would take off a roof at a time.
        tells: clue-lifeboat
        then: {learn: [gault, garden]}
      - about: [sallow, boat, boat-shed]
        say: Thirty foot and one seat. I said, what about your man? He said that had been taken into account.
      - about: [elbow, crack]
        say: The Dutch would sink a boat in it. I'd not mind. At least she'd have been in the water.
      - words: [hurdles, troughs, trough, coffins]
        say: >-
          That's a trough. It's pointed so the pig can get at it from either end. The keel's for steadiness.
          Oh, isn't she sweet, though?
      - words: [build me, buy a boat, make me a boat]
        say: Don't. Don't ask me that, I've the timber picked out. No. You'd never be spoken to again.

  hurrell:
    name: Dab Hurrell
    stranger: stringy man in running shoes
    role: the Salt Company's messenger
    aliases: [runner, messenger]
    pronouns: he
    voice: young
    faction: company
    health: 5
    coins: 4
    sly: picks-pockets
    fights: {courage: timid}
    personality: {openness: 0, conscientiousness: -2, extraversion: 1, agreeableness: -1, neuroticism: 2}
    regards: {strake: {fear: 70}, crabb: {debt: 3}}
    thoughts:
      - {text: "Who's at the far end of all these letters?", kind: question, answer: gault-lent}
      - {text: Want enough put by to walk., until: {flag: hurrell-paid}}
    usual_bribe: 4
    description: He jogs on the spot while he talks, and his hands go off on errands of their own.
    manner: Breathless. Leaves out the small words to save time.
    wants: [a sit down]
    routine:
      - {at: "7:00", in: staithe, doing: jogging on the spot, wearing: running shoes and a Company badge}
      - {at: "7:00", days: wed, in: chambers, doing: waiting for an answer on one leg,
        wearing: his shoes round his neck}
      - {at: "12:00", in: staithe, doing: eating a pie at speed, wearing: running shoes and a Company badge}
      - {at: "20:00", in: last-word, doing: soaking his feet, wearing: his shoes round his neck}
      - {at: "23:00", in: ropewalk, doing: asleep with his legs going, asleep: true,
        wearing: "his shoes, in case"}
    greeting: ["Hurrell. Can't stop. What?", "You again. Quick, then."]
    unknown: [Don't read them. Just run., No idea. Must dash.]
    topics:
      - about: affidavit
        when: {has: {thing: affidavit, who: hurrell}}
        needs: [persuade, bribe, intimidate, deceive]
        price: 6
        refuse: For the Court. Sworn. More than job's worth. Job's worth sixpence.
        say: Take it. Say I fell in canal. Often do.
        then: {give: affidavit}
      - about: [strake, dray, lender]
        say: >-
          Captain to Dray, Dray to Captain. Never any further. Only Dray goes out after, with his hat on, and
          he's back in two minutes. Can't be far.
      - about: salt-store
        say: Got a little town in there. All water. Gave me the creeps.
        then: {learn: salt-store}
      - words: [running, jogging, your feet, shoes]
        say: Nineteen miles a day. Stop, legs go on. Woke up in Lincolnshire once.
      - words: [my money, my purse, my pocket, pickpocket, robbed me, stole from me]
        say: >-
          Hands did it. Never consulted. All in left pocket, if you can do as they did. Or knock me down. Most
          do.
