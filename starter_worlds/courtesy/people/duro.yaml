people:
  duro:
    name: Anselm Duro
    stranger: old deckhand in a yellow hat
    role: the deckhand of the number six
    aliases: [deckhand, ferryman]
    pronouns: he
    voice: old
    personality: [kind, conventional]
    description: He has thrown the same rope at the same bollard for forty years, and still watches it land.
    manner: Unhurried and shy. Tells the time by tides and shifts.
    wants: [to hear the stops called properly]
    routine: [{at: "0:00", in: stage, spot: by the gangplank, doing: coiling a wet rope}]
    greeting: ["I know that forehead. You were sick on this boat. How is Perpetua?", Tide's making.]
    unknown: That's ashore. I don't follow it.
    says:
      again: Like I said. {fact}
      by-the-way: Duro. Anselm.
      thanks: Mind the gap.
      how: Afloat.
      farewell: Step wide.
      self: I throw the rope and I pull it in again.
      tenure: Forty years in March.
      home: Under the wheelhouse.
      will-not-ask: I go where the boat goes.
      no-more: That's as far as we run.
      no-news: Cold Store's shut. We still stop there.
      personal: It's all been the boat.
    topics:
      - about: last-stop
        when: {believes: last-words}
        say: You heard it, then. They don't know they do it. Don't tell them.
      - {words: [fare, ticket, how much], say: "Nothing, to that forehead."}
      - {words: [gasworks, love, nearly said, sweet on], say: I had it all ready. Then it was Cold Store.}
      - {words: [sick, forehead], say: "Off Widows' Stairs, on a calm day. She announced it."}
      - {words: [rope, hat, tide, bollard], say: Same rope. Different hat.}
      - words: [loudspeaker, speaker, holes, bailiffs]
        say: Four men and a spanner. They took the tapes, too, and a parrot at Gasworks that could do her.
        tells: clue-seized
      - about: [last-stop, ferry, ferries]
        words: [ride, aboard, fare, ticket, used to say]
        say: >-
          I couldn't say it standing still. It's not mine to say. Go aboard, no fare, and ring the bell twice.
          Listen when she comes round to Undertow.
        then: {set: welcome-aboard, learn: ferry}
      - about: perpetua
        words: [child, son, daughter]
        say: >-
          Twenty years she sat on that stool, and I stood here. Tell her the boat's the same. Go aboard if you
          like, and ring the bell.
        then: {set: welcome-aboard, learn: ferry}
      - about: plate
        say: On a pallet at the tower dock, I heard. I'd give twenty for it.
        then: {offer_job: twenty-years}
      - {about: [master, courtesy, forty-four], say: She rings me Mondays about my teeth. I keep a bit owing.}
      - about: [lull, discharge, sale, dunmore]
        say: They own the boat, the water and the timetable. Tide's still ours.
      - about: [vault, voicelock, alarm, plan-talk, uniforms]
        say: I've never been higher than the wheelhouse. Half my passengers clean there. Ask Marisol Tek.
      - about: ilunga
        say: The gentleman at the stern. I had the boathook ready, but she did it with manners.
      - about: roon
        words: [battery, batteries]
        say: We lose a battery every other month. I don't count them very hard. Ask at the baths.
      - words: [she's fine, she's well, she misses, she's alright, she's not good]
        say: Is she. Well. Tell her that nobody's had the stool.
      - words: [ferry go, route, which stops, where does it go]
        say: >-
          Gasworks, Cold Store, Widows' Stairs, and back here. Twenty minutes. It's not far, but it's
          thorough.
      - words: [when leave, next ferry, timetable, what time]
        say: When somebody rings the bell. We gave up the timetable when it got sponsored.
      - {words: [married, wife, family], say: No. I was always about to be.}
      - words: [take us away, get us out, first ferry, getaway]
        say: First boat's at five. I'll hold her till ten past. I've held her longer for less.
      - words: [tell her, a message, pass on]
        say: Tell her. No. Tell her that the boat's the same. I said that, didn't I.
      - words: [was she like, back then, when she was young]
        say: >-
          Small. She'd her feet on the rung and a flask. You'd hear her across the water in fog, and know
          where the land was.
      - words: [passengers, who rides, night workers]
        say: Cleaners, porters, one baker. Same seats for twenty years. They'd notice a new cough.
      - words: [why no fare, why free]
        say: She'd never take one off a child or a drunk. I've kept it up, and widened it.
      - {about: dace, say: Rides round and round when it's cold. Counts as ballast.}
      - {about: marisol, say: "Third seat, port side, asleep by Gasworks."}
      - about: [sool, heat-talk]
        say: He came once and counted the lifebelts. We were one over. He didn't like it.
      - {about: ruzha, say: Sold me back my own hat.}
