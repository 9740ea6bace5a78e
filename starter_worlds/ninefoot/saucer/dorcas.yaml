people:
  dorcas:
    name: Dorcas Pell
    stranger: broad woman in an apron
    role: landlady of the Dry Sock
    aliases: [landlady, innkeeper]
    pronouns: she
    voice: old
    merchant: true
    buys: [food]
    coins: 30
    personality: {openness: 0, conscientiousness: 1, extraversion: 2, agreeableness: 2, neuroticism: 1}
    regards:
      jennet: {liking: 90, trust: 90, debt: 3}
      harker: {liking: -30}
      gault: {liking: -10, trust: 30}
    thoughts:
      - {text: "What did they nail into that coffin?", kind: question, until: {flag: jennet-free}}
      - {text: I want stockings on every peg again., until: {flag: pegged}}
    description: >-
      Forearms like bolsters, and a black ribbon pinned on crooked, as though she meant to take it off soon.
    manner: Brisk and motherly, with a temper. Shows grief by cleaning things.
    wants: [to know what became of her oldest friend, to see people fed]
    routine:
      - {at: "6:00", in: inn, doing: pegging out stockings, wearing: a sacking apron}
      - {at: "9:00", days: sun, in: chapel, doing: not singing, wearing: her black bonnet}
      - {at: "11:00", in: inn, doing: scrubbing a table that is already clean, wearing: a sacking apron}
      - {at: "18:00", in: inn, spot: behind the bar, doing: drawing ale and watching the door,
        wearing: a sacking apron}
    greeting:
      - You'll be Kit. I'm Dorcas Pell. Sit down, you're dripping on the dry bit.
      - There you are. Have you eaten?
    unknown:
      - I couldn't say, love, and I'd not like to guess.
      - That's never come up in here, and most things do.
    says:
      thanks: Get along with you.
      farewell: Take a scarf.
      how: On my feet, and they're wet.
      noted:
        - Well, I never. Eat something.
        - Is that so, love? Lift your elbows.
      will-not-ask: I can't, love, I've a crust in.
      self: I keep the Sock, and my mother kept the one underneath. It's mostly wringing.
      tenure: Born in that corner, when it was the attic.
      no-need: I know you are, love. Don't go on, or I shall have to do the stairs again.
      sympathy: Don't be kind to me, love, or I shall have to do the stairs again.
      accept: Bless you. Mind how you go, it's slippery everywhere.
      no-more: That's all I have, love, and I've been over it like a pan.
      undertaking: I know you will. You've got her look.
    topics:
      - words: [enemies, enemy, grudge, quarrel, argue, argued, argument, row with, words with, fall out,
          murdered, murder, foul play, pushed, who gains, hated, harm her, want her dead]
        say: Everyone she was ever right about. But it's only the Reeve she'd had words with that week.
        then: {learn: sallow}
        more: >-
          It was about the gate. He wanted to know what would happen if it broke, and she said he was taking
          notes like a man with a recipe.
      - words: [chair, tipped chair]
        when: {not: {flag: jennet-free}}
        say: That's hers. I tipped it up on Sunday and I'll not have it touched.
        emotion: sad
      - about: jennet
        when: {dead: jennet}
        say: Twice I've lost her in one month. I haven't another table left to scrub.
        emotion: sad
      - about: jennet
        when: {flag: jennet-free}
        say: She's had three pies and she's complaining about the crust. I could sing.
        emotion: warm
      - about: [jennet, funeral]
        say: >-
          Fell off the wall, they say. Jennet! She could walk that wall asleep, and has. She'd had words with
          nobody but the Reeve. Ask Lumb at the churchyard what he thought he was carrying.
        then: {learn: [lumb, churchyard]}
      - about: letter
        words: [wrote to me, dated Monday, she wrote, written]
        say: Monday. That's her hand, and that's her manners. Oh, the wicked old woman, she's alive.
        emotion: excited
      - about: [pawl, sea-gate]
        when: {not: {flag: gate-shut}}
        say: >-
          It's the tooth that holds the windlass. The Reeve says there's a new one on order. He's said it very
          calmly.
        then: {learn: sallow}
        more: Three stone of bronze. It never walked off, and it never wore out neither.
      - about: sallow
        say: >-
          Dike Reeve. He's bought up two hundred houses since harvest, and not mended one gutter. And him on
          forty pounds a year.
        tells: clue-houses
        more:
          - He has his mutton here at seven. I've been giving him the end with the string.
          - Where the money came from is what I'd like to know. His father sold whelks.
      - about: boats
        say: We don't hold with them. It shows a want of confidence.
        more: >-
          A man with a boat has no call to mend the wall. If Jennet says somebody's got one, he's not
          expecting to need the wall.
      - about: harker
        say: In at eight, out at midnight, and paying in new silver. He never had a trade that I heard of.
      - about: tide
        words: [stays open, left open, gate open, not shut]
        when: {not: {flag: gate-shut}}
        say: Saturday night. With the gate down it's a noise. With the gate up it's the ceiling.
      - about: [lender, stannard]
        when: {not: {believes: gault-lent}}
        say: >-
          It'll be Sir Hilary. It's always the lord of the manor. I don't know it, love, I just feel it would
          be.
        tells: stannard-lent
        then: {learn: stannard-hall}
      - about: gault
        when: {not: {believes: gault-lent}}
        say: A saint. Eleven years of soup. I've never been able to like her, and I've prayed about it.
      - about: sinking
        say: I used to go up two steps to the cellar. And there's somebody under my floor, I hear him cough.
      - about: attic
        words: [bed, room, sleep, lodging, tired, stay the night, somewhere to stay]
        say: Up the ladder. There's a brick in it. Sleep till morning and I'll not hear a word about money.
        then: {learn: attic}
        more: It's free to a Marrable. You can bail in the morning if you're proud.
      - about: sallow
        words: [argue, argued, quarrel, quarrelled, row with, words with]
        say: >-
          The gate. He came asking what would happen if the pawl broke, and she asked him what day he had in
          mind. It'll be in her log, at the gatehouse.
      - words: [ribbon, mourning]
        when: {not: {flag: jennet-free}}
        say: It's only pinned. I'll not sew it on till I've seen her.
      - words: [scrubbing, scrub, cleaning, clean table, exhausted, worn out, get some rest]
        say: It's that or think. I've been through to the nails in places.
      - about: jennet
        words: [how long known, how did you meet, friendship, oldest friend]
        say: >-
          Fifty-four years. She pushed me in the canal to see if I'd float, and went in after when I didn't.
      - about: jennet
        words: [last see, last saw, last seen, last time]
        when: {not: {flag: jennet-free}}
        say: >-
          Friday night, in that chair. She left half her gin, and said she'd be back for it. It's on the shelf
          with a saucer on.
      - about: funeral
        words: [found the body, who found, nailed, lid, identified]
        then: {learn: [harker, lumb, churchyard]}
        say: >-
          Cobb Harker found her, and Cobb Harker nailed her down, and the Reeve stood by with his hat off.
          Nobody else got a look, not even the doctor.
      - about: jennet
        words: [acting strangely, strange, worried, behaving, unusual]
        say: >-
          She'd taken to sniffing, along by the hurdle store. She said she could smell paint. I thought it was
          her age.
      - words: [leave anything, left anything, her things, belongings, inheritance]
        say: >-
          She's not the sort to leave things, love, she's the sort to want them back. It's all at the
          gatehouse, and her log with it.
      - about: gatehouse
        words: [she live, she lived, aunt live, her house, her home]
        then: {learn: [gatehouse, sea-wall]}
        say: >-
          At the gatehouse, on the sea wall. Northeast out of the market, and keep climbing till you're level
          with the fish.
      - words: [detained, kidnapped, could she be, holding her, locked up]
        when: {not: {flag: jennet-free}}
        say: >-
          Detained is what she called it when she was a week in the lock-up. Somebody's got her behind a door.
          Find out what was in that box, and where it came from.
      - about: jennet
        words: [alive, really dead]
        when: {not: {flag: jennet-free}}
        say: I'd know if she was dead. It'd be quieter.
      - about: socks
        words: socks
        say: If she's asking for socks she's somewhere wet. That doesn't narrow it, I know.
      - about: peg
        words: [called the Dry Sock, stockings, pegs, name of the inn]
        say: >-
          Every house has a peg and one dry pair on it, so whatever happens there's that to come to. Eleven's
          the Marrables'.
      - words: [married, husband, Mr Pell, widow, your children, have children, your family]
        say: >-
          Pell went down to the cellar in the year of the comet and took a chill, and that was Pell. No
          children. I've had the whole town to wipe.
      - about: pie
        words: [in the pie, recipe]
        say: Eel, pepper and not asking. Twopence. Buy one and you'll feel the good of it.
      - words: [beer, ale, pint, tea]
        say: The ale's gone brackish and I'll not charge for it nor serve it. There's gin at threepence.
      - words: [bruises, bruise, hurt, injured, wounded, bleeding, patch me]
        then: {learn: [quince, attic]}
        say: >-
          Look at the state of you. A pie and a night upstairs will mend most of it. For the rest there's
          Quince, in Commissioners' Street, only don't let him get interested.
      - about: lumb
        say: >-
          The sexton. South through the chapel. He's proposed to me twice, and both times it was a double
          plot.
      - about: dunnage
        words: [police, the law]
        say: >-
          Amos is a good boy, but he's under the Reeve, and he'd want it in writing from the one that did it.
      - about: pawl
        words: [new pawl, another pawl, spare pawl, make a pawl]
        when: {not: {flag: gate-shut}}
        then: {learn: gudrun}
        say: >-
          Gudrun Okes cast the old one, and it took her a month. Ask at the forge. You'd do better to find
          where it went.
      - about: sea-gate
        words: [minding the gate, keeping the gate, new keeper]
        when: {not: {flag: gate-shut}}
        say: Nobody. The Reeve said it would be disrespectful so soon.
      - words: [everyone leave, people leave, evacuate, move away, why stay]
        say: Go where, love? Everybody we know is here, and half of them are moored.
      - about: grig
        words: [under your floor, under the floor, cough, coughing]
        say: Thirty-two years I've heard him. I drop a crust down the knot hole, and at Christmas he knocks.
      - words: oars
        say: They're ornamental. I dust them every spring tide.
      - words: [in advance, up front, pay me now]
        say: When she's found. I've paid for one thing this week without seeing inside it.
      - words: [come with me, come along, join me]
        say: >-
          And who'd keep the fire in? Take Nettle. She's a penny, and she knows where everything is, having
          moved most of it.
      - about: jennet
        words: [what was she like, what is she like, describe her]
        say: Like a cold bath. You'd never choose it, and you're better all day.
      - words: [remember me, when I was small, as a child]
        say: You were six, and you fell in the font. She said you'd do.
      - about: nettle
        say: She's under that table most nights. I drop things and don't count them.
      - about: high-mark
        say: >-
          I was twenty-eight, and on the roof with the till. In the morning it was so quiet. Jennet walked up
          the wall and took the key off the keeper, and that's the last time it came in.
      - about: [brick, tomb]
        when: {flag: tomb-empty}
        say: >-
          Bricks! I sang Abide With Me to that. They're green, look. There's only the mill has them that
          colour.
      - about: fitch
        say: >-
          He buys a small beer and sits with it like a sickbed. Something's eating that boy, and there's not
          much on him.
      - about: pym
        say: She measured my bar and apologised. Nine days she's been gone, and her peg's still full.
      - about: rudd
        say: >-
          Annis has had no wages since Candlemas and she's still out there. Take her seriously, and don't take
          her hand.
      - about: crake
        say: He looked at my settle once. I've not liked to sit on it since.
      - about: [thole, mill]
        say: Poor Ezra. You could keep a bull under that mill and he'd only grease it.
      - about: [gault, lender]
        when: {believes: gault-lent}
        say: Her! And I've been praying to like her. Well, that's my knees wasted.
      - about: motion
        when: {flag: gate-shut}
        say: Give up the town? They've not asked me. I've a barrel ordered for Whitsun.
      - about: [brine, duchess]
        words: salt works
        say: Two years that thing's been thumping. I thought it was my heart, and I'd been making allowances.
      - about: [sim, yaxley]
        words: slodgers
        say: >-
          They bring my eels to the back step and won't come in. I never believed that about the wall. They've
          not the malice, nor the spades.
      - about: noll
        say: One pint, Saturdays, and a saucer for the duck.
      - about: [elbow, crack]
        when: {flag: gate-shut}
        say: Jennet's been on about that corner since Christmas. Annis Rudd's the one to see.
      - about: gudrun
        say: She'll not say six words, but she's never let me pay for a hinge.
      - about: bunce
        say: He means well. It takes him all day.
      - about: patty
        say: >-
          Ezra's sister. A thin, careful little thing. She went up the steps the morning after, and none of us
          had the breath to call her back.
      - words: [gin, samphire]
        say: Threepence. It's not nice, but it's warm all the way down, and so little is.
      - words: [what's going on, fill me in]
        when: {not: {flag: jennet-free}}
        say: >-
          They say she went off the wall on Saturday night. By Sunday she was nailed down and put away, and by
          Monday the gate was stuck open. I don't like how well it all ran.
      - about: [policy, assurance]
        when: {read: policy}
        say: >-
          Nine thousand pounds, on us? And he sends the mutton back if it's pink. Keep that dry, love, and
          show it to Cobb Harker. He's in it.
      - about: funeral
        words: [what time, see her fall, saw her fall, witness, witnesses, how did she die, accident, so fast,
          so quick, so soon, hurry, rushed]
        when: {not: {flag: jennet-free}}
        say: >-
          Saturday, after dark, and nobody saw it. It's only the Reeve's word that she fell, and he'd the
          hymns picked by breakfast.
      - about: jennet
        words: [ill, sick, unwell, her health, her heart]
        say: Never a day. She had a cold in the year of the comet, and it apologised.
      - about: harker
        words: [his money, new silver, who pays him]
        say: >-
          The Reeve pays him, and it's not for weeding. Two dinners a day he's been buying, and carrying one
          off under a cloth.
      - about: sallow
        words: [here now, come in here, come here, eat here, dine]
        say: Seven o'clock, that table, mutton. Days, he's at the Dike Office, north of the market.
      - words: [regulars, customers, who drinks here, who comes]
        say: >-
          The Reeve at seven, Harker and Gudrun at eight, then young Fitch and Bet Suddaby at nine. Sit there
          of an evening and the whole case will come in and wipe its feet.
      - about: gatehouse
        words: [been in her house, searched, been inside]
        say: Not a soul. I couldn't face the kettle. Her log will be on the table, if you can read a fence.
      - about: [sea-gate, pawl]
        words: [another way, some other way, without the pawl, by hand]
        when: {not: {flag: gate-shut}}
        say: Eleven tons, love. They tried with a broom. It's that pawl or the ceiling.
      - words: [thank you for, grateful]
        say: You can thank me by finishing your crust.
      - about: quince
        say: He told me I'd six months, nine years ago. He's never really forgiven me.
      - about: mudd
        say: She spelt Jennet with one N in the obituary. That'd fetch her back if anything would.
      - about: suddaby
        say: Tell Bet nothing you'd not want starched and hung in the street.
      - about: harker
        words: [dangerous, violent, afraid of him]
        say: >-
          He's big, and he does as he's told, and that's bad enough. But he's not cruel. Talk to him before
          you hit him, it's quicker than after.
      - about: brick
        words: [bricks, coffin is empty, tomb is empty, not in the coffin]
        say: >-
          Bricks? Then she's not — oh, I'll kill her. Find out where they came from, love, and she'll not be
          far off.
      - words: [stay here, stay tonight]
        say: Up the ladder, love, and not a word about money. There's a brick in the bed.
    chatter:
      - with: harker
        when: {not: {flag: jennet-free}}
        lines:
          - That's two dinners a day you're having, Cobb Harker, and you no fatter.
          - One's for a friend.
          - You've never had one.
