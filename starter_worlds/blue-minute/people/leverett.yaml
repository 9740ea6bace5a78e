people:
  leverett:
    name: Jonas Leverett
    stranger: cabman in three capes
    aliases: [cabman, cabbie, driver]
    role: the town's one cabman
    pronouns: he
    usual_bribe: 4
    personality: [careless, outgoing]
    description: Red with weather. He has had a shave that he did not give himself.
    manner: Addresses his remarks to the mare.
    wants: [to keep the mare from the knacker]
    routine:
      - {at: "7:00", in: station-yard, doing: talking to his mare}
      - {at: "22:00", in: tavern, doing: standing a round}
    greeting: ["Leverett. Here's the law, Duchess, stand up straight.", "Here it is again, Duchess."]
    unknown: ["We never drove there, did we, Duchess?"]
    says:
      self: We're the cab, aren't we, Duchess?
      tenure: Nineteen years, and she was no chicken then.
      thanks: Hear that, Duchess? And no tip.
      how: We're nicely, since Monday.
      farewell: Say good night, Duchess.
      noted: Fancy, Duchess.
      no-advice: We'd not go looking down the side of our cushion, would we?
    topics:
      - words: [mare, duchess, horse, nosebag, shoes, knacker]
        say: Twenty-four, and they wanted her for glue. She's had a bit of luck, haven't you? An aunt.
      - words: [money, five pound, shave, paid, paid up, windfall]
        say: A gentleman was pleased with the ride. There's no law against it, is there, Duchess?
      - {words: [parcel, blue paper, shred], say: People leave all sorts. We had a leg once.}
      - words: [ride, lift, fare, drive, take me]
        say: It's all five minutes' walk, and she's just dropped off.
      - about: [earlier, minute, ansty]
        words: [where were you, where he was, where she was]
        shown: waybill
        needs: [bribe, intimidate]
        price: 4
        lie: >-
          Took the doctor from Tenter Court to his lecture, and that's all we were paid to remember, wasn't
          it, Duchess? Paid to do, I mean.
        say: >-
          The canal bridge, ten past eight, with a parcel like a baby. We waited half an hour. He came back
          without it, and was sick over the parapet.
        tells: canal-fare
      - about: tench
        say: Went off on the 7.50 with a box that clinked, and his collar up. Chess, was it?
        tells: tench-absent
        more: ["Leeds, that goes to. He was back at five past eleven, without the box."]
      - {about: [loame, constance], say: Walked everywhere. We'd nothing against him otherwise.}
      - {about: [idris, harbottle, society], say: Never been in a cab in his life. He'd have to get in twice.}
      - about: [towpath, canal-door, pask]
        words: bridge
        say: We don't care for the bridge. It's damp for her chest.
      - {about: [tenter-court, garrity, infants], say: We did the funerals. They went on the seat.}
      - {about: [sugden, company, water-gas], say: Keeps his own carriage. We don't discuss him.}
      - {about: [bulmer, ferrar, inquest], say: "We've not been asked, and we're not offering."}
      - about: station-yard
        words: [train, timetable, leeds]
        say: The 7.50 out, the five past eleven back. We meet them both, and mostly that's all we do.
      - words: [who did it, suspect, murderer, enemies]
        say: We don't think about it, do we, Duchess? We try very hard not to.
      - {words: [fares, passengers, customers], say: "Two on Monday. Mr Tench's box, and the doctor."}
      - {words: [capes], say: "One for each owner she's had, isn't it, Duchess?"}
      - {words: [endorsed, initials, receipt say], say: "We can't read, can we, Duchess? Not initials."}
      - words: [odd, strange, unusual]
        say: We see nothing but her ears. It's what the gentry like about us.
    actions: {verb: accuse, text: He has never left the mare for as long as it would take.}
