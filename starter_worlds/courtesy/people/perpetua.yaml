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
      - words: [take voice, taken out, extraction, surgery]
        say: A mask, a count, and a boy with cold hands. I woke up and said ow, and Kyle said it for me.
      - words: [first, start, begin]
        say: >-
          The drawer, for your whale. Then Dace, for a battery. Then Ilunga, for overalls. It is written down.
      - words: [afterwards, after tonight, leave the city]
        say: The first ferry, and then the first anything. I have packed. It did not take long.
      - {words: [weapon, gun, fight], say: No. You would only drop it.}
      - words: [help, anyone else, ally, friends]
        say: >-
          Ilunga for clothes. Dace for batteries. Marisol Tek cleans there and owes them nothing but money.
          Trust nobody with dry shoes.
        then: {learn: [ilunga, dace, marisol]}
      - {words: [come with, join me], say: "If I am not here when they ring, they send a man. Go."}
      - words: [liver, hospital, bill, ill, sick, operation, pledge, regret]
        say: You were ill from six and yellow by seventeen, and now you are not. It was a fair price.
      - words: [box, throat, mattress, mattresses, dozewell, advertisement, hurt]
        say: It is the free model. His name is Kyle. Every ninetieth word is his own.
      - words: [father, dad, husband, family]
        say: He went to Rotterdam to see about a job. I expect that he is still seeing.
      - words: [phone, call, ring, seven]
        say: Every night at seven. Other people get rung at all hours. I do not know why we are favoured.
      - words: [owe, overdue, how much debt]
        say: Four hundred and six thousand. It was ninety when you had the liver.
      - {words: [eat, eaten, food, rice, hungry, dinner], say: There is rice. Eat it walking.}
      - {words: [money, scrip, cash], say: You have the twenty from the tin. There is no other tin.}
      - words: [afraid, scared, caught, dangerous, risk, police]
        say: If they catch you, say nothing and stand up straight. The police are a Lull product.
      - {words: [love, miss, proud], say: "Yes, yes. Not in this voice. Wait until I can say it properly."}
      - {words: [sing, song, singing], say: Alto. I was not good. I would like to be not good again.}
      - words: [bailiffs, clock, mirror, wall, patches, neighbours]
        say: >-
          They took the clock, the mirror and my plate. The neighbours held the door. I had rung them all that
          morning.
      - words: [liver, hospital, bill, box, throat]
        say: You were yellow and now you are not. It was a fair price.
      - about: floor-plan
        say: Marisol Tek paced it out with a mop and I drew it. Read the orders in the corner.
      - about: lull
        say: >-
          They buy debts and ring about them. I have looked at that tower for nine years and asked every
          cleaner on this crane. Go in at the dock, in green.
        then: {learn: dock}
      - about: sale
        say: Four o'clock, to a foreigner. After that I am in the air and you cannot climb that.
      - about: toy
        words: [battery]
        say: >-
          I recorded it for the nights when they would not let me on the ward. The bailiffs took every other
          recording of me, and asked twice if there were more. Dace will have a battery.
        tells: clue-seized
      - about: ilunga
        say: >-
          Next door, east. I talked him off the rail of the number six on the night he landed. He has done our
          sheets ever since.
      - {about: dace, say: Somebody should wash that child. Knows everything. Ask.}
      - {about: alarm, say: There is always one. Ask the people who mop round it.}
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
      - {about: courtesy, say: She has my laugh. She uses it on widows.}
