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
        - about: churchyard
          when: {not: {flag: tomb-empty}}
          say: Mortar's still wet. If I was a relative, I'd give that slab a shove.
        - about: mill
          when: {not: {flag: jennet-free}}
          say: That's the drain it came out of. And that knocking's got a temper.
        - when: [{flag: tomb-empty}, {not: {flag: jennet-free}}]
          say: Bricks! And I put a halfpenny in the plate. Well, near it.
        - about: dike-office
          say: He's labelled the carpet. Who labels a carpet that's stopping where it is?
        - about: boat-shed
          say: One seat. I'd have put in twelve and auctioned them.
        - about: gatehouse
          say: She let me wind it once. Charged me.
        - when: {flag: gate-shut}
          say: That's me down ninepence. You might have said you were going to be any good.
        - about: lock-up
          say: That's my end of the bench.
        - about: slodge
          say: I buy here and sell in town. Don't tell either of them what the other thinks an eel's worth.
        - about: sewers-hall
          say: Seven awake. It must be something to do with dinner.
        - about: pawnshop
          say: If she offers you a shilling, it's worth four. If she offers you tea, run.
        - when: {flag: tide-held}
          say: I had enough saved to leave on. I suppose I'll have to buy a stall or something.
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
    says:
      thanks: I can't spend that.
      farewell: Mind how you sink.
      how: Solvent.
      noted:
        - That's worth a farthing, and I'll owe it you.
        - I'll put that by. It may go up.
      will-not-ask: Not at these rates.
      self: Eels, errands and information. The eels are the only part that goes off.
      tenure: All my life. I was left on the toll hut step, and nobody would pay the toll.
      sympathy: Save it for Sundays. That's when I'm an orphan.
      certain: I don't sell it if it isn't. Not twice.
      no-more: That's the lot. I could make some more up, but it's dearer.
      home: Behind the coal at the forge. Gudrun thinks I'm a second cat.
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
        more:
          - Nobody saw her fall and nobody saw her fished out. There was just a box, all of a sudden.
          - The Reeve said she wasn't fit to look at. That never stopped anyone before.
          - That drain only comes from one place. I'd go and listen to the mill, if I was family.
      - about: letter
        say: >-
          Found it Monday, floating out the pump mill drain with a stamp on. Dead people don't generally have
          stamps.
        tells: clue-drain
        then: {learn: mill}
        more:
          - I fished it out with a hook, dried it on the forge and posted it. That's three trades.
          - Course I read it. You can't price a thing without.
      - about: [boats, boat-shed]
        say: Nobody's got a boat, it's bad manners. Only there's a shed on the sea wall that smells of paint.
        then: {learn: [boat-shed, sea-wall]}
        more: Man with a boat's got no reason to mend the wall. So if somebody's got one, what does he know?
      - about: harker
        say: >-
          He minds the shed all day and drinks at the Sock from eight. Then it minds itself. I sell hooks, by
          the way.
      - about: tide
        when: {not: {flag: gate-shut}}
        say: Saturday, ten past eleven at night. I'm taking bets, but I can't get anyone to back the town.
        more: Gate's stuck open, moon's full, and we're nine foot under. It's not a hard sum.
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
      - about: jennet
        words: [alive, still living, really dead, faked]
        when: {not: {flag: jennet-free}}
        tells: clue-drain
        then: {learn: mill}
        say: >-
          I'll give you three to one she is. Her letter came out the pump mill drain on Monday, and the dead
          don't write, not that neat.
      - about: jennet
        words: [want dead, murdered, murder, killed, enemies, hated, hate, grudge, harm her, hurt her]
        say: She'd been shouting at the Reeve. She shouts at everyone, only he wrote it down.
      - words: [white line, painted line, how deep, how high]
        say: >-
          That's where the sea comes to, if it's let. I've stood under it. I don't come up to the door handle.
      - words: [bucket, eels, eel, selling eels, your job]
        say: >-
          Eels. They're spoken for, all but one, and he's more of a colleague. Dorcas does them in a pie for
          twopence.
      - about: picks
        words: [hooks, pick a lock, lockpick, padlock]
        say: >-
          They're for eels. If an eel was to get inside a padlock, you'd put one in and feel about. Fourpence,
          and I never showed you.
      - words: [parents, your mother, your father, your family, orphan, who looks after you]
        say: Never met them. I've been four people's orphan, and it's steady work, but they will wash you.
      - words: [how old, your age]
        say: Ten. Eight on Sundays, up the hill. Fourteen if it's about gin.
      - words: waistcoat
        say: Gentleman left it on the bank to go for a swim. I'm minding it. It's been two years.
      - words: [why sitting, sitting here, sizing, arrivals, waiting for]
        say: Everybody off a barge wants something and doesn't know the price. It's the best pitch in town.
      - words: [owe you, postage, stamp]
        say: Stamp was hers. The walk to the post was mine. A penny, and I'm not charging for the wet sleeve.
      - words: chin
        say: All the Marrables have it. It comes into a room and disagrees.
      - words: [bet, bets, wager, odds]
        say: Book's closed to Marrables. You might go and do something about it, and that's not sporting.
      - words: [school, lessons, can you read]
        say: I went once. They wanted it done for nothing.
      - words: swim
        say: Nobody here can. It's thought to encourage it.
      - words: [everyone leave, people leave, evacuate, run away, move away]
        say: And let next door have the house? They'd sooner drown. They've said so, it's minuted.
      - words: [suspicious, strange, unusual, odd]
        when: {not: {flag: gate-shut}}
        then: {learn: [sallow, boat-shed]}
        say: >-
          Reeve's bought sea boots. Shed on the wall smells of paint. And Cobb Harker's been seen with a
          napkin. Any one would be nothing.
      - words: [who can I trust, trustworthy, trust anyone]
        say: Dorcas, for nothing. Gudrun, if you can get a word out of her. Me, by the day.
      - words: [show me around, show me round, tour, layout]
        say: >-
          Market's the plughole, and it all runs down to that. Inn's west of it, chapel south, forge east,
          Dike Office north. Sea's up.
      - words: [nephew, niece, I'm Kit, her family]
        say: I know. She said you'd be late and in the wrong shoes.
      - about: sallow
        then: {learn: [sallow, dike-office]}
        say: >-
          Mr Sallow, at the Dike Office. He's in charge of keeping the sea out, and he's just bought boots up
          to here.
        more: He gave me a penny once without being asked. I've watched him ever since.
      - about: [pawl, sea-gate]
        when: {not: {flag: gate-shut}}
        say: >-
          Big bronze tooth. Stops the windlass running back, so the gate stays down. It went along the wall on
          a handcart, Saturday, under a sack.
      - about: dunnage
        say: He's all right. He arrests me when it's frosty.
      - about: lumb
        say: Sexton. He measured me last spring, and he's cross that I've grown.
      - about: fitch
        say: He knows something. You can hear it rattling.
      - about: gudrun
        say: She leaves half a pie on the coal every night, by accident.
      - about: [mill, thole]
        then: {learn: [mill, sea-wall]}
        say: >-
          Up on the sea wall and turn west. Ezra Thole keeps it. You could murder a brass band in there and
          he'd not look round.
      - about: plumb-bob
        words: [plumb bob, gibbet]
        say: >-
          Points where we're going. It used to be straight down, and now it's down and a bit toward the marsh.
      - about: sinking
        say: I dropped a marble in the market last year and it went west. Now it goes west quicker.
      - about: [brick, tomb]
        when: {flag: tomb-empty}
        say: Nine stone of brick, and I cried. Well, I was paid to.
      - words: [will it hold, going to hold, will we win, our chances]
        say: I've shortened you from hundreds to eights. Don't get sentimental, it's only arithmetic.
      - about: motion
        when: {flag: gate-shut}
        say: >-
          They're voting on whether we exist. I've asked, and you can't sell your vote unless you've got one.
      - about: [brine, duchess]
        words: salt works
        say: >-
          Out past the marsh. They pay a shilling a day and you come home white. Nobody knows who owns it, and
          I've offered money.
      - about: [sim, yaxley]
        words: slodgers
        say: I get my eels off them. Sim never dug anything. He has his boots put on by his sister.
      - about: [rudd, noll]
        when: {flag: gate-shut}
        say: >-
          Behind the Elbow, along the wall. She shouts and he carries. He's got a duck I've made two offers
          on.
      - about: [elbow, crack]
        when: {flag: gate-shut}
        say: I've been charging a halfpenny to see it. It's getting bigger, so it'll be a penny Friday.
      - about: [policy, assurance]
        when: {read: policy}
        say: He's bet on the sea too! And at better odds than me. That's what comes of having an office.
      - words: [your name, called Nettle]
        say: I was found in some.
      - words: [scared, afraid, frightened]
        say: Can't afford it. Ask me Saturday about eleven.
      - words: [hungry, have you eaten]
        say: I'm always open to offers.
      - about: [boat-shed, shed-door]
        words: [get into the shed, get inside, break in]
        say: >-
          There's a padlock. Hooks'll do it, or a boot, or the Reeve's key. After eight's best, when Harker's
          at the Sock.
      - about: pawl
        words: [steal the pawl, take the pawl, why steal]
        when: {not: {flag: gate-shut}}
        say: >-
          It's no good for anything but that gate. So it's somebody who wants the gate open, and that's
          somebody who's made arrangements.
      - about: funeral
        words: [were you at, did you go, were you there]
        say: >-
          Front row. I hire out as a mourner. Nobody was let look, and next day her letter comes floating out
          the pump mill drain. I've been thinking of giving the penny back.
        tells: clue-drain
        then: {learn: mill}
      - words: [sharp, clever, smart, cheeky, rude]
        say: It's all I was left.
      - words: [lying, liar, the truth, believe you]
        say: Lies are twopence. You've not paid for any.
      - words: [where are we going, where next, which way now]
        say: You're the one with the aunt. I just know the way.
      - about: quince
        say: >-
          Quince, in Commissioners' Street. He gave me a penny to be ill for him. I'd have done it better for
          two.
      - about: mudd
        say: I sell her the news and she sells it back to me with longer words.
      - about: [bunce, sewers-hall]
        say: Twelve old men in a row. You can get the same off a fence, with crows.
      - about: suddaby
        say: The competition. Only she gives it away, which ruins the market.
      - about: barge
        words: [bargeman, turnips]
        say: He's been practising telling you since Saturday. How was he?
      - words: [toll hut, hut]
        say: Toll hut. Nobody's taken a toll since they found out people would just not come.
      - words: [for helping, your price, you charge, your wage]
        say: Penny a day, and all finds halved. Say join me, and we'll shake on it when your hand's dry.
      - words: [a guide, show me around, show me round]
        when: {not: {companion: nettle}}
        say: Guiding's a penny a day, all streets included. Say come with me, and it's a contract.
