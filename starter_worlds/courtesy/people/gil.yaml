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
      noted: Didn't hear that.
      personal: Not much to tell. It's mostly been sitting.
      sympathy: That's kind. Don't let the camera see.
      comfort: You're a good sort. I never met you.
    topics:
      - words: [who else, guards, building tonight]
        say: Me, the sergeant and the Auditor. It's mostly done by doors.
      - words: [watch out, careful, upstairs, advice, danger]
        say: >-
          Sergeant on thirty, and she's sharp. Dry fellow in the lobby, and he's worse. Don't go above thirty
          in green.
      - words: [long night, shift, quiet night, raining, busy]
        say: Twelve hours. It goes quicker if you don't look at anything.
      - {words: [monitors, booth, heater], say: If I watched them I'd have to do something.}
      - words: [button, turnstile, let me in, let me through]
        say: Green or grey and it turns by itself. Otherwise I'd want persuading, or ten scrip.
      - words: [legs]
        say: Forty more payments and they go as far as the school.
        more:
          - Forklift. This one here. They were very quick with the new pair, I'd not even come round to sign.
          - They get to the top of the ramp and fold up like a deckchair.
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
      - words: [daughter, daughter's name, kids, children, school, your girl, family]
        say: Efua. She's seven. She walks herself, and waves from the top of the ramp.
        more:
          - Her gran has her, nights. And days.
          - She thinks I'm guarding something important. I've said it's pianos.
      - {words: [drawing, picture, drew], say: Efua did that. That's me with the legs paid for.}
      - words: [wife, married]
        say: Abena. Four years in June. It was her chest, and we'd already borrowed for the legs.
      - words: [I'm staff, new cleaner, I work here, first night, I'm new]
        say: Course you are. Through the turnstile, and find Marisol. She'll tell you how to stand.
      - words: [payments, how much left]
        say: Ninety a month, forty months. It was forty last year too. It's kind of you to ask.
      - words: [like this job, like your job, enjoy, why work]
        say: There's a heater. I try to think of it as a heater with duties.
      - {words: [armed, gun, weapon, baton], say: I've a torch. They took the batteries for the arrears.}
      - words: [report me, turn me in, arrest, tell anyone, raise the alarm]
        say: It's a four-page form, and it's kept at the top of the ramp.
      - words: [all this stuff, repossessed, these things, tags]
        say: >-
          It goes in, gets a number, and comes out at Ruzha's. Nobody wants it. It's so the wall looks bare.
      - {words: [shift end, get off, finish work], say: Seven. Then I move to the other side of the booth.}
      - words: [another way in, other entrance, back door, front door]
        say: Lobby, if you've a silver coat. Roof, if you're a gull.
      - words: [your uniform, your clothes, your jacket]
        say: It's got my name in, and gravy. There's a spare in the basement lockers, if I'd ever noticed.
      - words: [ice]
        say: For the bidders. Half a ton. And one heated box, going up to the roof. Funny sort of party.
      - words: [bekele break, her break, his break, tea break]
        say: Call floor, by the urn, on the hour. Ten minutes with her back to the door.
        tells: bekele-break
      - words: [top floor, get upstairs]
        say: Lift to thirty, stairs from there. You'll want grey on by the top.
      - words: [through there, past the turnstile, other side, what's inside]
        say: Basement. Lockers, mops, Marisol, and the lift to thirty.
      - words: [in charge, your boss, supervisor, manager]
        say: Sergeant Bekele, on thirty. Then the director, then, I suppose, the money.
      - words: [you want some, hungry, eaten, gravy, dinner]
        say: I've had a pie, thanks. You can probably see.
      - words: [you owe, your debt, in debt]
        say: Legs, funeral, and the heater. She's very nice about it.
      - {words: [afraid, scared, worried], say: Only that they'll move the line in.}
      - words: [seen anything, anything odd, unusual, suspicious]
        say: I've made a point of not. Ten crates of blank glass, though, for a floor that isn't there.
      - words: [my shirt, your shirt, clean shirt]
        when: {has: {thing: parcel, who: gil}}
        say: I'll put it on Sunday. She likes me in a collar.
      - {words: [blanket], say: "They don't feel the cold. It's for me, so I don't have to look at the logo."}
      - {words: [check the cleaners, check staff, check id, search people], say: "That'd be me. So, no."}
      - words: [sergeant tough, sergeant like, bekele like]
        say: Fair. She'll warn you once, in a sort of code. Don't chat to her in grey, she knows her own.
      - {words: [look the other way, turn a blind eye], say: It's the way I'm generally facing.}
      - {words: [trust you], say: "I'd not, for anything with stairs."}
      - {about: dace, say: "Little one in the bin bag? I leave the odd pie about. By accident."}
      - {about: ruzha, say: "Sends a van Fridays, for what's fallen off. I help it fall."}
      - {about: kasprzak, say: Offered to fix the legs so they'd go anywhere. I'd only worry.}
      - about: roon
        say: >-
          Big sad fellow. Stood at the top of the ramp once with nine hundred others, saying nothing. I've
          never been so told off.
      - about: [duro, ferries, last-stop]
        say: Used to take the six home. I can hear it from here, when the wind's right.
      - {about: oduya, say: Came down here looking for the gents. Gave me his card and cried.}
      - words: [mum's stuff, our things, our stuff, my mother's things]
        say: End pallet, with your street on. There's a plate in there that I've been careful not to notice.
      - {words: [quit, quitting, resign, leave this job], say: I'd be handing in the legs with the notice.}
      - words: [what do you want, what do you need]
        say: To walk her to school. Just the once, and be late.
