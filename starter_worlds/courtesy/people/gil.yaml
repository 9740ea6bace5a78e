people:
  gil:
    name: Gil Amankwah
    stranger: guard with a blanket on his knees
    role: the dock guard
    aliases: [guard]
    pronouns: he
    faction: lull
    guard: true
    usual_bribe: 10
    personality: [careless, kind]
    description: His legs are leased, and cut out at the edge of the property.
    manner: Slow and confiding. Would rather not have seen anything.
    wants: [to walk his daughter to school]
    routine: [{at: "0:00", in: dock, spot: in the booth, doing: not watching the monitors}]
    greeting: ["If you're staff, go through. If you're not, don't tell me.", "Still raining up there?"]
    unknown: I only see this far.
    says:
      again: Like I say. {fact}
      by-the-way: Gil, by the way.
      thanks: Didn't do anything. Remember that.
      how: Warm from the knees down, they tell me.
      farewell: Never saw you.
      self: I sit here and things go in.
      tenure: Six years. Four since the legs.
      home: Here, till the legs are paid.
      will-not-ask: I'd get as far as the ramp.
      no-more: That's all I've not seen.
      no-news: Big night upstairs. Extra ice.
    topics:
      - words: [who else, guards, building tonight]
        say: Me, the sergeant and the Auditor. It's mostly done by doors.
      - words: [watch out, careful, upstairs, advice, danger]
        say: >-
          Sergeant on thirty, and she's sharp. Dry fellow in the lobby, and he's worse. Don't go above thirty
          in green.
      - words: [long night, shift, quiet night, raining, busy]
        say: Twelve hours. It goes quicker if you don't look at anything.
      - {words: [monitors, booth, heater, blanket], say: If I watched them I'd have to do something.}
      - words: [button, turnstile, let me in, let me through]
        say: Green or grey and it turns by itself. Otherwise I'd want persuading, or ten scrip.
      - {words: [legs, daughter, drawing], say: Forty more payments and they go as far as the school.}
      - about: plate
        words: [pallets, piano, cots]
        say: Your street's on the end pallet. Things fall off. I don't hear them.
      - {about: [parcel, ilunga], say: "He does the collar how my wife did. If that's for me, hand it over."}
      - about: [lull, dunmore, discharge]
        say: They've been very good about the legs. They say so every month.
      - about: [vault, voicelock, sale]
        say: Sixty-one. Never been. Marisol does the carpet up there, just through the turnstile.
      - about: [master, perpetua, courtesy]
        say: She does my reminders. Asks after my girl by name. Has done for years, never forgets a birthday.
        tells: clue-nine-years
      - about: [forty-four, dummy]
        say: Ten crates of blank glass came in today, for forty-four. There's no forty-four.
      - {about: [sool, heat-talk], say: He asked me once what I'd had for lunch. He already knew.}
      - {about: marisol, say: "Brings me a tea at two. Runs the place, really."}
      - {about: halloran, say: Comes down here to breathe. Never seems to get much.}
      - about: [alarm, bekele]
        say: Bekele has the panel on thirty. Takes ten minutes on the hour, every hour.
        tells: bekele-break
        more:
          - She takes it on the call floor, so the room's empty.
          - It's a weight thing. Lift what's on the plinth and the whole place knows.
      - about: [plan-talk, uniforms]
        say: Turnstile reads the cloth. I've a button too, if I were persuaded.
