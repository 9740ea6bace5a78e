people:
  paraska:
    name: Paraska
    stranger: cook with singed eyebrows
    aliases: [cook]
    role: the cook
    pronouns: she
    merchant: true
    coins: 20
    in: kitchen
    personality: [outgoing, anxious]
    description: She has wax down both sleeves and has not been in the dark since Lent.
    manner: Loud, on principle. A village woman who feeds whatever frightens her.
    greeting:
      - Paraska! And shut your mouth if you're going to say put them out!
      - Come in the light where I can count you!
    unknown: [I'm a cook!]
    says:
      introduction: Paraska!
      how: Lit!
      thanks: Eat something!
      noted: Mother of God!
      again: Are you deaf too? {fact}
      accept: God keep your wick dry!
      will-not-ask: Not if it's out of this kitchen!
      farewell: Shut the door on the dark!
      self: I'm the cook! I came for a fortnight!
    actions:
      - verb: give
        with: jug
        when: {flag: jug-filled}
        suggest: true
        minutes: 10
        text: >-
          She tastes it, and weeps, and has it boiling before you have sat down. Then she goes to a crock that you were
          not meant to see and draws out her Easter taper.
        then: [{move: {what: jug, to: null}}, {set: kettle-boiled}, {give: kettle}, {give: taper}]
      - {verb: give, with: jug, text: She looks into it and gives it back. It is still empty., then: {give: jug}}
    topics:
      - words: [doctor eat, he eat, his meals]
        say: Not a crumb since February! And Sister says it's because he's so spiritual!
      - words: [eats the bread, bread go]
        say: Thirty in the ward, and nine down that chute! And don't ask me what's got the teeth for it!
      - words: [where pump room, find the pump room]
        say: Back to the gallery and north! It's black as a boot, and you'll have to listen for the drip!
      - words: [candle ends, your money, pay you]
        say: That's what we've got for money! You give me them and I burn them! It's the only bank I ever trusted!
      - words: [what is sweet water, sweet water mean, why sweet]
        say: Water with no salt in it! What you'd call water! There's one drip in the whole mine, and it's in the dark!
      - about: [taper, hryts, kettle, sweet-water, jug]
        words: [candle, taper]
        when: {flag: kettle-boiled}
        say: You've had the kettle and you've had my taper! There's only me left!
      - about: [taper, hryts, kettle, sweet-water, jug, gate, pump-room]
        words: [candle, taper]
        say: >-
          Tapers! Kettles! And me with not a drop of sweet water! Take this jug to the pump room, north of the gallery,
          and give it me full, and you shall have both!
        then: [{give: jug}, {learn: [pump-room, sweet-water]}]
      - about: [whisperers, chute, discharges, napkin]
        say: >-
          You feed the dead or they come up! One loaf it was, in February, and now they want nine. And look how the
          cloth comes back! What miner does that?
        tells: napkin-folded
        then: {give: napkin}
        more:
          - Down the chute, in the basket! And it comes up empty, with a tug, like a thank you!
          - One more each time Sister has a cure! I said it was a coincidence!
      - about: [doctor, rounds, voice]
        say: Eight months and not a spoonful! And never once has he come in here where he could be looked at!
      - {about: ilka, say: "She used to do my napkins for me, the lamb. Like little bishops."}
      - about: answering
        words: answered
        say: >-
          Once! In the larder, in Lent! It said Is there any more of that nice soup, and I said Yes, Doctor, and he was
          a week dead for all I know!
      - about: [kitchen]
        words: [dark]
        say: >-
          Eleven candles, day and night! I sleep on the table! There's bread, and there's plum brandy if you've had a
          fright!
      - about: gavril
        say: Twice a day he lays that tray! I give him the best bits and he carries them off to that door!
      - {about: [walburga, kolb, orlowska, zeisl, dobrai], say: Eats like a moth! They all do!}
      - {about: feliks, say: He comes to look at my candles! I'd put him up the shaft in a basket if I had the arm!}
      - about: [capping, daylight, engine, cage, osip]
        say: I'd go tomorrow! But it's four minutes of gallery, and who'd let down the bread?
      - {about: [spectacles, casebook], words: dead, say: I knew it! Nobody living leaves my dumplings!}
      - words: [so many candles, why candles, eleven]
        say: Because it won't come where it can be seen not to be there!
      - words: [bread for, who eats, nine loaves, loaves for, loaves]
        say: Thirty for the ward and nine for them below! Ask me about the chute, if you want your hair curled!
      - words: [something to eat, eat, supper, drink, bread, brandy, food, hungry]
        say: A loaf's one candle end and the brandy's two! Buy it and sit where I can see you!
      - {words: [shouting, shout, so loud, lower your voice], say: So I know which one's me!}
      - words: [cooking, for supper, in the pot, smells, dumplings]
        say: Dumplings! Without salt! I'll not have it in the house, and the house is made of it!
      - words: [food come from, supplies, flour, deliveries]
        say: Down the cage, Mondays! Only there's been no Monday since August! I'm on the last four sacks!
      - words: [village, where from, your home, your past]
        say: Over the top of us! My own cow's walking about up there! I came for a fortnight, to oblige!
      - words: [you married, your husband, your family, have family, have children]
        say: Widow! And if he turns up down here, talking, he'll get what he got before!
      - {words: [you leave, why stay, go home, quit], say: "Through that gallery? And who'd feed them? And them below?"}
      - {words: [afraid, scared, frightened], say: "Of that, out there, being so nice! Since Lent! It's very slimming!"}
      - words: [my sister, know ilka, see ilka]
        say: The lamb! She'd come in here to swear! Never finished a plate, and folded my napkins like little bishops!
      - {words: [eyebrows, singed], say: I leaned over to see if they were all lit! They were!}
      - {words: [old are you, your age], say: "Forty-four! It's the candles, they're not kind!"}
