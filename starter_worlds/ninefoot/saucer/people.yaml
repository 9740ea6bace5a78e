people:
  nettle:
    name: Nettle
    stranger: sharp-faced girl
    role: an eel seller, and the town's best-informed citizen
    aliases: [girl, child, girl with an eel bucket]
    pronouns: she
    voice: child
    merchant: true
    coins: 6
    health: 3
    personality: {openness: 2, conscientiousness: -2, extraversion: 2, agreeableness: 0, neuroticism: -1}
    regards: {crabb: {trust: 30, debt: -2}, gault: {trust: -40}, jennet: {liking: 40}}
    thoughts:
      - {text: "Who posts a stamped letter down a drain?", kind: question, until: {flag: jennet-free}}
      - {text: I mean to be rich enough by Saturday to be somewhere else., until: {flag: tide-held}}
    description: About ten, in a man's waistcoat. She has already priced your boots.
    manner: Quick, mercenary and unshockable. Talks like a small auctioneer.
    wants: [to be paid, to be on something that floats]
    usual_bribe: 1
    companion:
      wage: 1
      fights: false
      welcome: Penny a day, and I don't carry things or get hit.
      farewell: I've had a better offer. I haven't, but I will.
      approves: [theft, deceive, help]
      objects: [killing]
      banter:
        - {about: hollow, say: I could charge for this. I'd want it in advance.}
        - {about: crescent, say: I'm an orphan up here. Don't contradict me.}
        - {about: boil, say: I've got a shilling on the sea. I'm starting to hope I lose it.}
    routine:
      - {at: "6:00", in: market, doing: selling eels from a bucket,
        wearing: a man's waistcoat down to her knees}
      - {at: "14:00", in: barge-stairs, doing: sitting on an eel bucket and sizing up arrivals,
        wearing: a man's waistcoat down to her knees}
      - {at: "14:00", days: sun, in: crescent, doing: being an orphan at passers-by,
        wearing: her orphan shawl}
      - {at: "19:00", in: inn, doing: listening from under a table,
        wearing: a man's waistcoat down to her knees}
      - {at: "23:00", in: forge, doing: asleep behind the coal, asleep: true, wearing: a coal sack}
    greeting:
      - >-
        I'm Nettle. You're the Marrable, you've got the chin. I posted that letter, so that's a penny you owe
        me.
      - Still dry, then? It won't last.
    unknown: [Don't know. I could find out for money., "Never heard of it, and I hear everything."]
    says: {thanks: I can't spend that., farewell: Mind how you sink., how: Solvent.}
    topics:
      - about: jennet
        when: {flag: jennet-free}
        say: She gave me a peppermint. I'd been hoping for a percentage.
      - about: [jennet, funeral]
        say: >-
          Fell off the wall Saturday, buried Sunday, nobody let look. Then Monday her letter comes floating
          out the pump mill drain with a stamp on. I call that active, for a corpse.
        tells: clue-drain
        then: {learn: mill}
      - about: letter
        say: >-
          Found it Monday, floating out the pump mill drain with a stamp on. Dead people don't generally have
          stamps.
        tells: clue-drain
        then: {learn: mill}
      - about: [boats, boat-shed]
        say: Nobody's got a boat, it's bad manners. Only there's a shed on the sea wall that smells of paint.
        then: {learn: [boat-shed, sea-wall]}
      - about: harker
        say: >-
          He minds the shed all day and drinks at the Sock from eight. Then it minds itself. I sell hooks, by
          the way.
      - about: tide
        when: {not: {flag: gate-shut}}
        say: Saturday, ten past eleven at night. I'm taking bets, but I can't get anyone to back the town.
      - about: [dorcas, inn]
        say: Down the stairs and west off the market. Wipe your feet or she'll do it for you.
      - about: pym
        say: >-
          The level woman? Went down the wash-house drain in her stockings. I've sold that twice already, so
          you can have it free.
        then: {learn: [wash-house, great-drain]}
      - {about: gault, say: "She's tried to adopt me four times. She's kind right through, like damp."}
      - about: [crake, digging]
        say: His two drink at the Last Word of an evening. Get behind a settle and they'll tell you anything.
        then: {learn: last-word}
      - about: crabb
        say: Uncle'll buy anything and not ask where it's been. I've sold her her own parrot.
        then: {learn: pawnshop}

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
    says: {thanks: Get along with you., farewell: Take a scarf., how: "On my feet, and they're wet."}
    topics:
      - words: [enemies, enemy, grudge, quarrel]
        say: Everyone she was ever right about. But it's only the Reeve she'd had words with that week.
        then: {learn: sallow}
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
        say: Monday. That's her hand, and that's her manners. Oh, the wicked old woman, she's alive.
        emotion: excited
      - about: [pawl, sea-gate]
        when: {not: {flag: gate-shut}}
        say: >-
          It's the tooth that holds the windlass. The Reeve says there's a new one on order. He's said it very
          calmly.
        then: {learn: sallow}
      - about: sallow
        say: >-
          Dike Reeve. He's bought up two hundred houses since harvest, and not mended one gutter. And him on
          forty pounds a year.
        tells: clue-houses
      - {about: boats, say: We don't hold with them. It shows a want of confidence.}
      - about: harker
        say: In at eight, out at midnight, and paying in new silver. He never had a trade that I heard of.
      - about: tide
        when: {not: {flag: gate-shut}}
        say: Saturday night. With the gate down it's a noise. With the gate up it's the ceiling.
      - about: [lender, stannard]
        say: >-
          It'll be Sir Hilary. It's always the lord of the manor. I don't know it, love, I just feel it would
          be.
        tells: stannard-lent
        then: {learn: stannard-hall}
      - about: gault
        say: A saint. Eleven years of soup. I've never been able to like her, and I've prayed about it.
      - about: sinking
        say: I used to go up two steps to the cellar. And there's somebody under my floor, I hear him cough.
      - about: attic
        words: [bed, room, sleep, lodging]
        say: Up the ladder. There's a brick in it. Sleep till morning and I'll not hear a word about money.
        then: {learn: attic}
    chatter:
      - with: harker
        when: {not: {flag: jennet-free}}
        lines:
          - That's two dinners a day you're having, Cobb Harker, and you no fatter.
          - One's for a friend.
          - You've never had one.

  lumb:
    name: Obadiah Lumb
    stranger: stooped man with a trowel
    role: the sexton
    aliases: [sexton]
    pronouns: he
    voice: old
    personality: {openness: -1, conscientiousness: 1, extraversion: -2, agreeableness: 0, neuroticism: -2}
    regards: {sallow: {trust: -40}, dorcas: {liking: 50, debt: 1}}
    thoughts:
      - {text: "Who orders a wreath before there is a use for it?", kind: question, answer: sallow-plot}
      - {text: I want them all moored before Saturday., until: {flag: tide-held}}
    description: Long, grey and damp, like something pulled out of a drain and given a hat.
    manner: Slow and gloomy, with a craftsman's pride. Takes comfort in the worst.
    routine:
      - {at: "7:00", in: churchyard, doing: pointing a tomb, wearing: a mortar-stiff smock}
      - {at: "8:30", days: sun, in: bell-loft, doing: ringing people in with reluctance, attention: busy,
        wearing: a mute's hat with a weeper}
      - {at: "11:00", in: churchyard, doing: testing the moorings, wearing: a mortar-stiff smock}
      - {at: "18:00", in: chapel, doing: emptying the bucket, wearing: a mortar-stiff smock}
      - {at: "22:00", in: chapel, doing: asleep on a pew, asleep: true, wearing: the second-best pall}
    greeting: ["Lumb. Sexton. Don't stand there, it's reserved.", "Still with us, I see. Ah well."]
    unknown: [I only get them at the end., That's the living. I don't follow it.]
    says: {farewell: I'll be seeing you., how: Going the right way.}
    topics:
      - about: [headstone, sea-gate, tide]
        words: [heavy, weight, something heavy]
        when: [{flag: tide-night}, {not: {flag: stone-fetched}}]
        say: Her headstone's half a ton, and nobody under it. Ring the bell for bearers, and haul it off.
      - about: [jennet, tomb]
        when: {flag: jennet-free}
        say: Best tomb I ever built, and she's walking about. I don't complain. It'll keep.
      - about: [jennet, tomb, mill]
        words: [bricks]
        when: {flag: tomb-empty}
        say: >-
          Mill brick, that is. Green on the one face, from the sump. I thought she was a bit square at the
          corners.
        then: {learn: mill}
      - about: [jennet, funeral, tomb]
        say: >-
          Forty years I've carried them, and I never before had one that clinked. Harker brought her ready
          nailed. I've left the mortar soft, and I shall be looking the other way.
        then: {learn: harker}
      - about: tide
        say: I've moored them all. It's the living I'm sorry for, they've made no arrangements.
      - about: [sallow, wreath]
        say: >-
          The wreath was ordered on the Thursday, and she drowned on the Saturday. There's foresight. Lilies
          in March, too. There's only one glasshouse does those, and Sprake has the key.
        tells: clue-wreath
        then: {learn: sprake}
      - about: [gault, patty, high-mark]
        words: [violets, davy, small tomb]
        when: {flag: gate-shut}
        say: >-
          Every year on the night of the flood there's violets on little Davy Thole. A carriage waits at the
          foot of the steps. I look the other way, but I know Mrs Gault's horses by the cough.
        tells: clue-violets
        then: {learn: [gault, patty]}
      - about: sinking
        say: >-
          They're going down by themselves now. Another ten years and I'll have buried the lot without lifting
          a spade.
