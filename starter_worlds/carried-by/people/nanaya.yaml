people:
  nanaya:
    name: Nanaya
    role: your grandmother
    aliases: [grandmother, grandma, gran]
    pronouns: she
    voice: old
    is: protected
    companion:
      fights: false
      quiet: true
      welcome: Somebody had better. Walk in front, where I can see your posture.
      banter:
        - {about: registry, say: All that clay. You could have had a nice set of pots.}
        - {about: ramp, say: "I shall stand at the side. Don't look at me, look at them."}
        - {about: awning, say: So that's where it went. They've hung it up to dry.}
        - {after: victory, say: "You dropped your elbow. But it's over, so we'll say no more."}
    regards: {player: {trust: 60, liking: 60}}
    description: >-
      She walked the forty miles behind you, carrying the lunch. She has a cord with a knot for each hand of
      water left.
    manner: Unimpressed by cities. Shows love as criticism.
    routine: {at: "5:00", in: gate, doing: telling over a knotted cord}
    greeting: [Stand up straight. You are holding counsel., "Are you eating?"]
    unknown: We don't have that in Sarn.
    says:
      how: Dry. Stand up straight.
      thanks: Thank me by winning.
      noted: So you say.
      again: You never listened. {fact}
      accept: Then why are you still here?
      farewell: Keep your elbows in.
      will-not-ask: At my age?
      sorry: Be sorry afterwards.
      praise: Have you had a knock on the head?
      comfort: Don't soothe me, I taught you how.
      undertaking: I know you will. Go on.
      self: I'm your grandmother. Have they hit you already?
    actions:
      - verb: give
        with: sarn-cup
        when: {flag: cup-filled}
        text: >-
          She wets her lip. Iron, thyme and a dead ewe. That is Sarn's, and she will swear to it. She hands it back, for
          the bowl in the Hall of Counsel.
        then: [{set: vouched}, {give: sarn-cup}]
      - {verb: give, with: sarn-cup, text: "She looks into it, and at you, and gives it back.", then: {give: sarn-cup}}
    topics:
      - words: [who am i fighting, who do i fight, my opponent]
        say: A post, then a pair of knives, then a sling. It's on that list.
      - words: [really that low, how low, water left]
        say: You can see the bucket's shadow on the bottom. I've never seen the bottom before, and I didn't care for it.
      - words: [built the dam, who dammed, why dam]
        say: >-
          Forty men from the Gardens, in one night, in April. They were very polite. One of them asked me for a drink.
      - words: [these people, who are they, other villages, campers]
        say: Other Sarns. Some have been here two years. Don't get friendly, they'll want to tell you how it went.
      - words: [looking after, who minds, the goats, back home]
        say: Pashur. So count them when we get back, and then count his.
      - words: [you had any water, you thirsty, you drinking, you drunk, your water]
        say: I had some earlier. Mind your own mouth.
      - about: sarn-cup
        words: [taste, swear]
        when: {flag: cup-filled}
        say: >-
          Iron, thyme, and that dead ewe of Pashur's. That's ours. I'll go and swear it to the man with the fan. No, you
          carry it. Both hands.
        then: {set: vouched}
        again: I've sworn. Go and pour it in the bowl.
      - about: [retainer, mattock, water, sarn-cup, cord]
        when: [{flag: summoned}, {flag: outbid-known}]
        say: >-
          Hired! I knew it would get above itself. Take my cup. Our stream goes under this town, I can smell it at that
          old valve. And take the cord. Yes, one knot. I lied. You fight badly when you're hurried.
        then: [{set: cup-lent}, {give: sarn-cup}, {give: cord}, {learn: [valve, sluice, bar]}]
        again: The valve is by the ramp. Get a bar from the smith.
      - about: [retainer, mattock]
        when: {flag: summoned}
        say: Where is it? You had one thing to hold. Go and ask that clerk what can be done, and then tell me.
      - about: sarn
        say: Sixty people and the goats. They will give the goats the last of it, the fools, and then start walking.
        more:
          - Three days, I said, and I say it again.
          - There's nowhere to walk to. They'll do it for something to do.
      - about: [mattock]
        words: [dug]
        say: Your grandfather dug the well with it. He called it many things, but none that they would enter.
      - about: [law, crowd]
        say: >-
          The clerk is north and the fighters are west. And don't kill anyone. They all have somebody outside this gate.
      - about: [last-word, marduna]
        say: It took the river from my mother's village. It was carried by a nice-looking boy.
      - words: [cord, knots, knot]
        say: A knot for each hand of water left. I undo one every morning. Don't make me count them aloud.
      - {about: [gardens, iltani], words: melons, say: I had a melon once. It was mostly water. Now I know whose.}
      - about: purse
        words: [bribe, tried to bribe, offered money]
        say: Take it if you like. I shall not say a word, ever again.
      - about: [hurts, yeva]
        words: hurt
        say: Is it hanging off? Then it can wait. There's a woman south of the yard.
      - words: [lunch, food, hungry, eat]
        say: You had it at the second milestone. There are lentils with the fighters, and figs up the steps.
      - {about: [obeth], say: "Town people. Be civil, and count your fingers."}
      - about: [gate]
        words: [camp, villages]
        say: That lot have been here two years. They've had a wedding. I am not unpacking.
      - words: [why me, mother, father, parents, family]
        say: >-
          Your mother went down the shaft for a bucket and your father for your mother. You are what was left, and you
          have the shoulders.
      - {about: [gudo, sefa, lilu, kesh], say: Somebody's child. Knock them down nicely.}
      - about: [gong, floor]
        words: [start, begin, first]
        say: Clerk first, north. Then the yard, west, and down the ramp, and hit the gong. I could do it myself.
      - words: [do now, should do, next, plan, advice]
        when: {not: {flag: entered}}
        say: Show that thing to the clerk, north. See the man in the yard, west. Then go down and ring their gong.
      - words: [lose, fail, die, killed]
        say: Then I carry you home, and there's no home, so it will be a long walk. Don't.
      - {words: [break dam, knock down, dig through, by force], say: Two Figs tried that. They were sued by the dam.}
      - {words: [how long, days left, time left], say: "Three days, I said. Don't stand there using them."}
      - words: [afraid, scared, nervous, can't fight, never fought]
        say: You've hit rock for twelve years. These are softer, and they fall over when they're done.
      - {words: [old are you, your age], say: Seventy-four. I've outlived three wells and I don't mean to make it four.}
      - words: [your feet, feet sore, you tired, long walk, forty miles]
        say: I've had them a long time, and they know better than to bring it up.
      - words: [send someone else, somebody else, choose me, pick me, send me]
        say: >-
          Pashur has a back, his boys have wives, and the priest fainted. Somebody said, What about Ishme, and you
          were down the well and couldn't object.
      - words: [much money, sarn raise, some money, more coppers, our money]
        say: >-
          Eight coppers, and you have them. That was with the christening spoon. Don't spend it on anything with a
          face.
      - words: [you sleep, we sleep, stay tonight, spend the night]
        say: Against that wall. I've marked my bit. You won't be sleeping, you've no time.
      - words: [watch me, come and watch, come to see, cheer]
        say: If I'm there I shall be looking at my feet. I didn't watch you being born, either.
      - words: [man in the yard, hit by everything]
        say: Obeth, they call him. One ear. Anybody who's that damaged and still standing knows something.
      - words: [we call it, name it, call the mattock, its name]
        say: It's been called Hand Me That for sixty years. They'll want something with more syllables.
      - words: [people plead, weapons plead, why weapons, people lie, stupid law]
        say: Because people lie. So they got rid of the people and kept the hitting. It's thought very advanced.
      - words: [grandfather, your husband, grandpa]
        say: >-
          Short, and mostly underground. Forty years, and I knew him best from the top of the head. You have his neck.
      - words: [how deep, well deep, dig deeper, new well]
        say: >-
          Ninety feet, and then rock. You should know, you found it. It's the stream that fills it, and the stream's
          up there growing melons.
      - words: [can win, i win, believe in me, my chances, any chance]
        say: I wouldn't have carried the lunch for nothing.
      - words: [here before, been to ennuk, the city, think of ennuk]
        say: Once, at six, on my mother's back, to hear us lose. It hasn't improved.
      - words: [kill someone, kill somebody, kill them, have to kill]
        say: Then you'll have watered Sarn with somebody's child, and I shall taste it. Use the flat.
      - words: [spout, swallow, nest]
        say: That ran, once. The town used to give it away to anybody who came to the door. Now it's let to a bird.
      - {words: [love you, miss you, proud of me], say: "Yes, well. Your tunic's on crooked."}
      - words: [three fights, how many fights, which fights]
        say: >-
          A post, a pair of knives and a sling. It's on that list. Then the sword, and we'll worry about that when
          you've a name to be buried under.
      - words: [yes i'm eating, i have eaten, not hungry, am eating]
        say: You're not. I can see your ears through your face.
      - words: [your mother, mother's village, where born]
        say: Two days north. There's a very good road to it. They put that in afterwards, for the melons.
      - {words: [wish me luck, good luck, blessing, pray], say: Luck's for people who haven't been told what to do.}
      - {about: water, say: "Don't talk about it, it makes you swallow."}
      - {about: hanno, say: "A dry stick in a wet room. Show him the mattock, and don't expect to be noticed."}
      - {about: dunya, say: She'll like the mattock better than you. So did your grandfather.}
      - {about: tiko, say: That boy wants a wash and a trade.}
      - words: [law like this, why the law, why this law]
        say: Because people lie. So they got rid of the people and kept the hitting. It's thought very advanced.
      - {words: [ever won, anyone won, anybody won, ever beaten], say: No. So they won't be expecting it.}
      - words: [i won, i beat, i did it]
        say: I heard. You needn't look so pleased, he was only doing his job. Is any of that blood yours?
      - {words: [wait here, stay here], say: "Where would I go? The shops?"}
