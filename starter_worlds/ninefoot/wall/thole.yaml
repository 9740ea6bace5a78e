people:
  thole:
    name: Ezra Thole
    stranger: wet man with a grease pot
    role: keeper of the pump mill
    aliases: [miller, pumpman]
    pronouns: he
    voice: old
    personality: {openness: 0, conscientiousness: 1, extraversion: 2, agreeableness: 2, neuroticism: -1}
    regards: {jennet: {liking: 50}, gudrun: {debt: 2}}
    thoughts:
      - {text: "What became of our Patty?", kind: question, until: {flag: gault-relents}}
      - {text: I'll find that knock if it kills me., until: {flag: jennet-free}}
    description: Wool in both ears and water running off his hat. He watches your mouth when you speak.
    manner: Deaf, loud and cheerful. Loves the mill as other men love a difficult wife.
    routine:
      - {at: "5:00", in: mill, doing: greasing something that is moving,
        wearing: a streaming hat and a muffler}
      - {at: "9:00", days: sun, in: churchyard, doing: standing by a small tomb with his hat off,
        wearing: a dry muffler}
      - {at: "12:00", in: sea-wall, doing: eating bread and glaring at the sea,
        wearing: a streaming hat and a muffler}
      - {at: "13:00", in: mill, doing: listening to the shaft through a stick,
        wearing: a streaming hat and a muffler}
      - {at: "23:00", in: mill, doing: asleep in the din, asleep: true, wearing: his hat}
    greeting: [Thole! Pumps! You'll have to speak up!, You again! Mind the wheel!]
    unknown: ["Half past, I should think!", "No, thank you, I've had one!"]
    says:
      thanks: So do I!
      farewell: Come in!
      noted:
        - Very likely!
        - So they tell me, I expect!
      will-not-ask: I can't leave her! She sulks!
      self: Pumps! Man and boy! Mostly boy, it's the hours!
      tenure: Born on that step! They didn't know till the wheel was stopped for Easter!
      how: About forty buckets!
      no-more: That's all! Unless I said more and missed it!
    topics:
      - about: [jennet, sump, mill]
        when: {flag: jennet-free}
        say: The knock's stopped! I don't know what I did, but I shall do it again!
      - about: [jennet, harker, sump, letter]
        words: [sacks]
        say: >-
          Harker's been bringing a dinner here every day! I never get it! And he's left all them sacks in my
          corner!
        tells: clue-dinner
        more:
          - >-
            Harker comes at twelve, with a cloth over it! Then he stands on them sacks and sends me out to
            look at the sea!
          - Whoever gets that dinner of Harker's has been leaving the fat!
      - about: mill
        words: [knock, knocking, noise]
        say: She's developed a knock! Since Saturday! I can feel it in my feet, and I can't find it anywhere!
        more:
          - Three and a pause! Started Saturday night! It's worst over by them sacks!
          - It gets faster when I sing!
      - about: [tide, sea-gate, pawl]
        words: [cope, keep up, pump it out]
        say: I can lift a foot a day! A spring tide's nine! You do the sum!
      - about: [patty, high-mark, clog]
        words: [davy, sister, brother]
        say: >-
          Our Patty had him by the foot, on the loft ladder. The clog came off. She walked up them steps next
          morning with it in her hand, and I never saw her after. She was a great one for violets.
        emotion: hushed
        tells: clue-sister
        then: {learn: [patty, thole-cottage]}
      - about: gault
        say: >-
          Never met her! She crosses the road! Sends me a muffler every Christmas, though, and it always fits!
      - about: sinking
        say: I've had to put two more buckets on! Either the sea's going up or I'm going down!
      - words: [grease, grease pot]
        say: Goose! It does the shaft, the cogs and my chest!
      - words: [listening, stick]
        say: You put it to your teeth! I can't hear a word, but I can taste a loose bearing!
      - words: [deaf, your ears, wool, hearing, shouting, speak up, loud, noisy, din, racket]
        say: Not a bit! It's just that everybody's stopped talking!
      - about: [mill, sump]
        words: [cellar, underneath, under the mill, trapdoor, hatch, basement, get down, below, down there,
          trapped]
        when: {not: {flag: jennet-free}}
        then: {learn: harker}
        say: >-
          Only the sump! There's a trapdoor somewhere! It was in that corner, till Harker put his sacks there!
          You could look under them!
      - words: [stop the wheel, stop the mill, turn it off, stop it, quiet]
        say: >-
          Stop her? They'd be paddling in the market by teatime! Put your ear to the floor, if you want to
          listen! Try by the sacks!
      - about: harker
        words: [dinner, plate, dinners]
        when: {not: {flag: jennet-free}}
        tells: clue-dinner
        say: >-
          Harker brings it at twelve, every day since Sunday! It's not for me! He stands over by them sacks
          till I go out!
      - words: [lamp, lantern, candle, torch, a light]
        then: {learn: [chapel, gudrun]}
        say: >-
          Won't stay in, with the spray! There's a candle at the chapel for nothing, and Gudrun Okes sells a
          lantern!
      - words: [how does it work, mill work, wheel, buckets, shaft]
        say: >-
          Wind turns the sails, sails turn the wheel, wheel throws the town's water over the wall! Then it
          soaks back! It's a job for life!
      - words: [drain, grating]
        say: >-
          Out of the sump and into the cut! Anything you drop down there comes out by Barge Stairs! I've lost
          three hats that way, and bought two back!
      - words: [your family, any family, married, wife, children]
        then: {learn: patty}
        say: There was three of us! Me, and Patty, and little Davy! There's me!
      - words: [muffler, scarf]
        say: >-
          Comes every Christmas! No name, but it's Mrs Gault's boy brings it! Same stitch our mother did!
          Small world!
      - about: sallow
        say: Came in once! Asked how long she'd take to clear nine foot! I said never, and he shook my hand!
      - words: [help me, your help]
        say: Gladly! What with? No, it's no good, you'll have to point!
      - about: pym
        say: Little woman with a pole! Told me I was eleven inches lower! I said I'd not been well!
      - about: dorcas
        say: Lovely woman! Moves her lips beautifully!
      - about: harker
        words: [anyone else, anybody else, who comes, visitors, see Harker, seen anyone, seen anybody]
        when: {not: {flag: jennet-free}}
        tells: clue-dinner
        say: >-
          Only Harker! He came Saturday night with a big sack, and it was kicking! Ferrets, he said! He's been
          back every day with a dinner!
      - words: [go home, you live, you sleep]
        say: This is it! I tried a house once! Couldn't sleep for the quiet!
      - words: [so wet, soaked, dripping]
        say: Am I? It'll be the water!
      - about: jennet
        words: [like her, like Jennet, know her, miss her]
        when: {not: {flag: jennet-free}}
        say: Grand woman! Only one I could ever hear! I keep thinking I hear her now! Through my feet!
      - about: sacks
        words: [under the sacks, move the sacks]
        when: {not: {flag: jennet-free}}
        say: Floor, I should think! Have a look! They're not mine!
      - words: [this place, what do you do]
        say: Pump mill! It's where the town's water goes, to be thrown away!
