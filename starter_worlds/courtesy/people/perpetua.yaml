people:
  perpetua:
    name: Perpetua Adeyo
    aliases: [mother, mum, mom, mama, my mother]
    role: the announcer on the harbour ferries, for twenty years
    pronouns: she
    in: flat
    is: protected
    personality: [dutiful, calm]
    regards: {player: {trust: 80, liking: 45}}
    description: >-
      Small and upright, with a plastic box at her throat. It is the free model, and speaks as a delighted
      young man.
    manner: Brief and commanding, through a box that sounds delighted and sometimes adds an advertisement.
    wants: [to be rude to someone in her own voice]
    routine: [{at: "0:00", in: flat, spot: at the table, doing: sitting very straight}]
    greeting:
      - Sit up. I hate this box. Try Dozewell mattresses. Listen to me.
      - You are wet. Have you eaten?
    unknown: [I called ferries. Ask at the market., I do not know. Great news about mattresses.]
    actions:
      - verb: [hug, kiss, comfort]
        text: She hums against your shoulder. No sound comes, but you feel the tune.
      - verb: give
        with: master
        suggest: true
        text: She unclips the box, drops it in the rice cooker, and presses the glass home with her thumb.
        then: {set: voice-home}
        when: {any: [{flag: sool-turned}, {flag: sool-lured}, {defeated: sool}]}
        instead: true
        otherwise: >-
          She shakes her head a quarter of an inch, toward the Auditor. Whatever goes into her throat in front
          of him will be out again by morning. He must go first.
    says:
      how: I sound wonderful. Do not ask again.
      farewell: Mind the gap.
      sorry: I would sign it again.
      again: I do not repeat announcements. {fact}
      thanks: Thank me at four.
      praise: Do not butter me.
      insult: I gave up a voice for that mouth.
      self: I called the stops on the number six for twenty years, and nobody ever missed one.
      tenure: Thirty years on this crane. It moved, when we came.
      noted: Hm.
      no-more: That is the end of the announcement.
      no-news: You heard the phone. That is the news.
      will-not-ask: I am needed at this table.
      personal: I am your mother. That is all the biography you need.
      sympathy: Do not be sorry. Be quick.
      comfort: I am not upset. It is only that I cannot be anything else in this.
      hope: I do not need luck. I need overalls.
      undertaking: Good. I have written that down.
      accept: Good. Stand up straight.
      warning: I have been warned every night for nine years.
    topics:
      - about: sool
        when: {flag: sool-waiting}
        say: >-
          He has been here an hour. He has dried his own cup. Get rid of him. The child outside will have an
          idea.
      - about: [master, forty-four]
        when: {has: master}
        say: You have it. I can hear it from here. Give it to me before I say something in this thing.
      - about: last-stop
        when: {believes: last-words}
        say: >-
          All change. Yes. That was it. I said that to strangers for twenty years and I do not think I ever
          said it to you.
      - about: [last-stop, ferries]
        when: {flag: told-of-44}
        say: >-
          Gasworks, Cold Store, Widows' Stairs, and then I said something. It is gone. It went with the voice.
          Ask Anselm Duro at the ferry stage, east of the market.
        then: {learn: [duro, stage]}
      - about: [courtesy, forty-four]
        when: {believes: she-is-original}
        say: Awake. Nine years, and ringing here every night, and I hung up on her. Go and fetch her home.
      - about: dummy
        when: {believes: decoy}
        say: That is not me. That is a photograph of me. Ask whoever made it.
      - words: [take voice, taken out, extraction, surgery, hurt when, when they took, did it hurt]
        say: A mask, a count, and a boy with cold hands. I woke up and said ow, and Kyle said it for me.
      - words: [first, start, begin]
        say: >-
          The drawer, for your whale. Then Dace, for a battery. Then Ilunga, for overalls. It is written down.
      - words: [afterwards, after tonight, leave the city, run away, move away, where will we go]
        say: The first ferry, and then the first anything. I have packed. It did not take long.
      - {words: [weapon, gun, fight], say: No. You would only drop it.}
      - words: [help, anyone else, ally, friends]
        say: >-
          Ilunga for clothes. Dace for batteries. Marisol Tek cleans there and owes them nothing but money.
          Trust nobody with dry shoes.
        then: {learn: [ilunga, dace, marisol]}
      - {words: [come with, join me], say: "If I am not here when they ring, they send a man. Go."}
      - words:
          [liver, hospital, bill, ill, sick, operation, pledge, regret, get into debt, why do we owe,
           how did we]
        say: You were ill from six and yellow by seventeen, and now you are not. It was a fair price.
      - words: [box, throat, mattress, mattresses, dozewell, advertisement]
        say: It is the free model. His name is Kyle. Every ninetieth word is his own.
      - words: [father, dad, husband, family]
        say: He went to Rotterdam to see about a job. I expect that he is still seeing.
        more: [He had a nice voice too. Nobody has made an offer for it., "No, I do not want him told."]
      - words: [phone, call, ring, seven]
        say: Every night at seven. Other people get rung at all hours. I do not know why we are favoured.
      - words: [owe, overdue, how much debt]
        say: Four hundred and six thousand. It was ninety when you had the liver.
        more: ["Interest, and the calls. They charge for the calls."]
      - {words: [eat, eaten, food, rice, hungry, dinner], say: There is rice. Eat it walking.}
      - {words: [money, scrip, cash], say: You have the twenty from the tin. There is no other tin.}
      - words: [caught, dangerous, risk, police, catch me, arrested, arrest]
        say: If they catch you, say nothing and stand up straight. The police are a Lull product.
      - {words: [love, miss, proud], say: "Yes, yes. Not in this voice. Wait until I can say it properly."}
      - {words: [sing, song, singing], say: Alto. I was not good. I would like to be not good again.}
      - words: [bailiffs, clock, mirror, wall, patches, neighbours]
        say: >-
          They took the clock, the mirror and my plate. The neighbours held the door. I had rung them all that
          morning.
        more: [They do not say good morning now. It is not malice. They flinch.]
      - about: floor-plan
        say: Marisol Tek paced it out with a mop and I drew it. Read the orders in the corner.
      - about: lull
        say: >-
          They buy debts and ring about them. I have looked at that tower for nine years and asked every
          cleaner on this crane. Go in at the dock, in green.
        then: {learn: dock}
      - about: sale
        words: [after four, at four, deadline, how long do I have, how much time]
        say: Four o'clock, to a foreigner. After that I am in the air and you cannot climb that.
        more: [I had it from the phone. She let it slip between two reminders.]
      - about: toy
        words: [battery]
        say: >-
          I recorded it for the nights when they would not let me on the ward. The bailiffs took every other
          recording of me, and asked twice if there were more. Dace will have a battery.
        tells: clue-seized
        more:
          - You called him Mr Fathom. You were sick on him twice.
          - It says good evening. I could not think of anything else. They gave me ten seconds.
      - about: ilunga
        say: >-
          Next door, east. I talked him off the rail of the number six on the night he landed. He has done our
          sheets ever since.
      - {about: dace, say: Somebody should wash that child. Knows everything. Ask.}
      - about: alarm
        say: There is always one. Ask the people who mop round it.
        more: ["It is on thirty, with the guards. That is why thirty is underlined."]
      - about: [ferries, duro, last-stop, plate]
        say: >-
          Twenty years on the number six, with Anselm Duro on the rope. He nearly said something to me once,
          at Gasworks.
        then: {learn: [duro, stage]}
      - {about: ruzha, say: "She sold me your school shoes, with a child's name in them. Count your change."}
      - {about: kasprzak, say: She put your liver in. Rude woman. Very neat.}
      - {about: halloran, say: A boy with cold hands. He cried more than I did.}
      - {about: dunmore, say: She sent a card. It played me.}
      - about: [sool, heat-talk]
        say: >-
          Do not be looked at. If you are, the doctor by the market does faces. I am fond of that one, so try
          not to.
      - {about: marisol, say: "Basement, nights. Tell her that I still have her dish."}
      - about: [plan-talk, uniforms]
        words: [how do I get in, get inside, overalls]
        say: >-
          Nobody looks at a cleaner. Ilunga next door has the overalls, and he owes me. Put them on where no
          one can see you do it.
        then: {learn: [ilunga, dock]}
        more:
          - Out, down to the market, north to the plaza, and round to the dock.
          - Coming out is your own affair. The child outside has a theory about the roof.
      - about: master
        words: [voice, her voice]
        say: >-
          There is one original. They keep it on sixty-one. Put it back in this socket and I will do the rest.
        more:
          - It is a piece of glass the size of your thumb. Do not drop it.
          - They copy it, and the copies do the ringing.
          - Why tonight? Because tomorrow it is abroad.
      - about: [voicelock, vault]
        say: >-
          The bailiffs took every recording of me. They asked twice if there were more. They did not search
          the drawer, where your old whale is.
        tells: clue-seized
      - about: [discharge, roon, transmitter]
        say: Roon wants to spend my voice on everybody. It is a good cause. I would still like to sing.
      - about: courtesy
        say: She has my laugh. She uses it on widows.
        more:
          - No, I do not hate her. One cannot hate a thing for doing its job in one's voice. I have tried.
      - words: [why sign, why pledge, signed, gave up your voice, give up your voice]
        say: You had eleven days. The man had a pen. I have taken longer over a cabbage.
        more:
          - They offered to take my eyes instead, for less. I wanted to see whether it had worked.
          - Yes, I read it. It was forty pages, and you were being sick.
      - words: [why didn't you tell, lied to me, kept from me]
        say: You were seventeen and full of tubes. I wrote on a pad that I had a cold.
        more: [I kept the cold up for five weeks. Then the phone rang.]
      - words: [how long have they, how long ago, when did they take, nine years]
        say: Nine years in March. It was to be a loan of six months.
        more: [There was a clause about renewals. There is a clause about everything.]
      - words: [fail, goes wrong, too late, don't make it, don't come back]
        say: Then I am Kyle until I die, and you will come to dinner on Sundays and bear it.
        more: ["If it is a choice between the glass and you, drop the glass. I paid more for you."]
      - words: [refuse, say no, can't do this, why me, not a thief, someone else]
        say: >-
          You are thin, you are quiet, and nobody has ever remembered your face. I have always said that it
          would come in useful.
        more: ["I would go myself, but I announce a mattress every ninetieth word."]
      - words: [lawyer, court, sue, legal, appeal, complain]
        say: We had a lawyer. He was very hopeful. Lull has his tongue now.
        more: [I appealed twice. It was me who rang to say no.]
      - words: [buy it back, buy back, pay them, pay it off, bid]
        say: It opens at nine million. You have twenty. I have done that sum in both directions.
      - words: [buying, who buys, foreigner, overseas, abroad]
        say: A man who buys for prisons, Marisol says. I am to tell ninety thousand men to lie down.
        more: [I have never been abroad. I do not intend to start in a box.]
      - words: [kyle, adverts, advert, ads, young man]
        say: He is somebody's son, I suppose, who owed for something. He has never had a bad day.
        more:
          - It is eleven scrip a week to have him without the mattresses. I would sooner have the rice.
          - I told your aunt that her husband was dead in this voice. She has not been round since.
      - words: [hear yourself, hearing yourself, listening to yourself, feel about it]
        say: Like seeing your good coat go by on someone who is kicking a dog.
        more: [She does it well. That is what I cannot forgive. I would pay her.]
      - words: [my fault, blame me, guilty, because of me]
        say: It is the fault of a virus and a firm. You were only the place where they met.
      - words: [sound like, sounded, miss your voice]
        say: Low, with a crack in it on the word Gasworks. People used to stay on past their stop.
        more: [You hear it every night at seven. Take away the caring.]
      - words: [brothers, sisters, sister, brother, siblings, aunt, relatives]
        say: There is only you. We could not have afforded a second liver.
      - words: [as a child, when I was little, childhood, growing up, when I was young]
        say: Yellow, and polite to nurses. You named the drip.
        more: ["You used to ride the number six all day under my stool, and correct me."]
      - words: [while I'm gone, will you do, wait here, stay here, be safe]
        say: I shall sit here and be rung. If anyone calls, you are in bed with your liver.
      - words: [say first, first thing you, when you have it, when you get it]
        say: I have a list. The man at the fish dock is on it, and so are you.
      - words: [tea, kettle, coffee, drink]
        say: They had the kettle. There is hot water in the rice cooker, if you are not proud.
      - words: [your job, work now, still work, retired]
        say: I fold leaflets. The ferry company tried me with Kyle for one day, and a man went over the side.
      - words: [how old, your age, birthday]
        say: Fifty-eight. It is in the catalogue, I am told, with my mileage.
      - words: [my job, for a living, who am I]
        say: >-
          You sort returns at the Cold Store, when it is open. It is shut. You are therefore free this
          evening.
      - {words: [luck, wish me], say: Luck is for people without a floor plan.}
      - {words: [socket], say: "Here, under the box. They leave it in, in case you come into money."}
      - words: [sell my liver, give back the liver, take my liver]
        say: You will keep that liver if I have to sit on you.
      - words: [stealing, theft, crime, right thing]
        say: It came out of my neck. I call it collecting. They will know the word.
      - words: [guards, past security, past the guards]
        say: You do not get past them. You go by them, with a bucket.
        more: [The one on the dock is soft. The one on thirty is not. So Marisol says.]
      - words: [yes I have eaten, already ate, not hungry]
        say: You have not. I can see the table through you.
      - words: [tower, building, floors]
        say: >-
          Sixty-one floors. I count them while I wash up. I get sixty-one windows and sixty buttons, Marisol
          says, but she was never good at sums.
      - words: [recognise, which one is yours, look like, how will I know]
        say: Hold it to your ear. If it tells you to stand up straight, it is me.
      - words: [why selling, why sell, why now, why tonight]
        say: I do not know, and I do not like it. I make them a fortune. One does not sell a cow in milk.
        more: ["Roon, at the baths, has a theory. He has a great deal of time for them."]
      - {words: [angry, cross with me, resent, hate me], say: Frequently. Never about that.}
      - words: [what should I take, what should I bring, what do I need, equipment, supplies]
        say: The whale, the plan and twenty scrip. You are not going camping.
      - words:
          [what's the plan, your plan, go over it, explain the plan, what do I do, need me to do,
           want me to do]
        say: >-
          Whale, battery, overalls. In at the dock. Alarm on thirty, vault on sixty-one. Home by four, and
          wipe your feet.
      - words: [are you sure, certain, crazy, mad, insane]
        say: I have had nine years at this table to think of something sensible. This is what was left.
      - words: [tried before, anyone tried, done before]
        say: Three gangs, with drills. None of them had asked a cleaner.
      - words: [revenge, burn it down, destroy, make them pay]
        say: I do not want them sorry. They would only ring to say so. I want my property.
      - words: [happy, lonely, sad, depressed, cope]
        say: >-
          I have the rice, the window and Sundays at the baths. It is a full life, for a piece of furniture.
      - {words: [sleep, bed, tired, rest], say: At five past four.}
      - words: [this place, our home, the flat, container, live here]
        say: It came from Busan full of kettles. We have not had one since.
      - words: [keep the box, live with it, why bother, why does it matter]
        say: >-
          Because I said goodnight to you for seventeen years in one voice, and I should like to finish the
          set.
      - {words: [lot 1, lot one], say: That is me. I have never come first in anything before.}
      - words: [rob, burgle, you want me to, serious]
        say: I want you to go and get something of mine out of a building. You did it with my umbrella.
      - words: [go now, should I go, ready, set off]
        say: Have you the whale? Then why are you still dripping on my floor?
      - words: [know about the whale, find the whale, miss the whale]
        say: One of them picked it up. It was damp, and he put it down again.
      - about: gil
        say: >-
          On the dock. He used to take the six with a little girl on his shoulders. He is not a natural guard.
      - about: bekele
        say: The sergeant on thirty. She was harbour police, and once found your shoe. Do not count on it.
      - {about: oduya, say: "I have not been introduced. One is not, to the person who is buying one."}
      - words: [are you scared, are you afraid, frightened, worried]
        say: I was frightened for eleven days, once, on a plastic chair. This is only annoyance.
      - words: [where is the vault, where's the vault]
        say: Top floor, north wall, behind fifty people in silver. It is on the plan, in capitals.
      - words: [like working, like the ferry, miss the ferry, enjoy]
        say: I told four hundred people a night where they were, and they believed me. Show me a better job.
      - words: [broken, damaged, drop it, cracked]
        say: Then sweep it up and bring it home, and we shall not discuss it.
      - words: [proud of me, believe in me]
        say: I drew you a plan, did I not? I do not draw plans for just anybody.
      - {words: [remember, old days], say: I remember all of it. It is only that I have to hear it in Kyle.}
      - about: [master, transmitter]
        words: [burn the voice, burn your voice, free everyone, free everybody, their debts, give it up]
        say: >-
          Two hundred thousand people, against my singing in the bath. I can do the sum. Do not ask me to say
          it in this voice. I want it back, and I would not stop speaking to you. You will be the one holding
          it.
