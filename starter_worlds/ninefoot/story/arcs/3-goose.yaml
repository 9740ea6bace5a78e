arcs:
  goose:
    title: The flood goose
    when: {flag: gate-shut}
    roles:
      owner: person
      doubter: person
      spot: place
      pitch: {kind: place, entry: towpath}
      smith: {entry: gudrun}
      goose:
        kind: prop
        name: weather goose
        description: >-
          A tin goose on a spike, which is supposed to face the next flood. It has been bent to point at
          Highstand, and there are pincer marks on its neck.
      carrier:
        kind: newcomer
        name: Jabez Flitt
        aliases: [removals man, carrier]
        pronouns: he
        description: A removals man with a very clean cart, and a pair of pincers in his apron.
        text: I don't say there'll be a flood. I only say that I've a space on Thursday.
    beats:
      - id: talk
        channel: chat
        type: omen
        foreshadows: pincers
        text:
          - The goose has gone off the roof at {owner.s}.
          - It knows something.
          - It's tin.
          - Then it knows something tin.
        note: "{Owner} has lost the weather goose, and people take it for a sign."
        moves: {do: hide, role: goose, to: spot}
      - id: removals
        channel: board
        type: omen
        after: 2 hours
        text: Leaving in a hurry? {Carrier}, removals, happens to be on {pitch}. Omens a speciality.
        note: "{Carrier} has set up in removals on {pitch}, very promptly."
        moves: {do: put, role: carrier, to: pitch}
      - id: handbill
        channel: document
        type: omen
        after: 1 hour
        at: pitch
        name: printer's bill
        text: >-
          To two hundred handbills, headed THE GOOSE HAS FLOWN, WHY HAVEN'T YOU. Ordered a fortnight since by
          {carrier}, who was most particular that they should be dry in time.
        note: "{Carrier} ordered handbills about the goose a fortnight before it went."
      - id: ask
        follows: removals
        channel: dialogue
        type: job
        after: 3 hours
        by: owner
        text: I don't believe in that goose, but the neighbours are packing. It went off toward {spot}.
        note: "{Owner} wants the goose fetched from {spot} before the street empties."
        job:
          kind: retrieve
          giver: owner
          target: goose
          name: The flood goose
          briefing: Search {spot} for my tin goose, before the whole street moves out.
          conclusion: Pointing at Highstand. Well. It's never been wrong. It's never had a kink in it, either.
      - id: pincers
        on: done
        channel: feed
        after: 3 hours
        text: >-
          GOOSE INTERFERED WITH. {Smith}, who has examined the bird, says that it did not fly and was got down
          with pincers. Asked whose, she looked toward {pitch} for some time. Bookings there remain heavy.
        note: "{Smith} says that the goose was wrenched off with pincers, and suspects {carrier}."
      - id: deposit
        channel: dialogue
        type: job
        by: doubter
        text: I never believed in it either. I merely paid a deposit, and he has my wardrobe on the cart.
        note: "{Doubter} would like {carrier} to leave town, without the furniture."
        job:
          kind: hunt
          giver: doubter
          target: carrier
          pay: 2
          name: A removal
          briefing: >-
            {Carrier} is on {pitch} with half the street roped down. Persuade him to unload and go, or
            frighten him. Mind the wardrobe. It has a glass in it.
          conclusion: Gone, and left the cart? I've always wanted to see a man move himself.
      - id: unloaded
        on: done
        channel: chat
        after: 2 hours
        text:
          - Goose is back up, and {carrier} has gone.
          - I've unpacked. I seem to have somebody's mangle.
          - That's mine. Keep it, I've got your grandfather.
        note: The goose is back on its roof, and the street is sorting out its furniture.
        moves: [{do: remove, role: carrier}, {do: remove, role: goose}]
        then: {district: {name: saucer, morale: 15}}
      - id: straightened
        channel: dialogue
        type: ending
        by: owner
        text: >-
          {Smith} has straightened its neck. It points at the sea now, all day long. You can't think what a
          comfort it is to have things back to normal.
        note: The weather goose faces the sea again, and nobody is leaving.
        moves: {do: regard, role: owner, by: 15}
      - id: carted
        follows: deposit
        on: undone
        channel: feed
        type: ending
        text: >-
          STREET RETURNS. The families removed by {carrier} have been brought home by the same, at the uphill
          rate. {Doubter.s} wardrobe has gone on to Lincoln, where it is said to be doing well.
        note: "{Carrier} was paid to move the street out and paid again to move it back."
        moves: {do: remove, role: carrier}
      - id: sale
        follows: ask
        on: undone
        channel: board
        after: 2 hours
        text: For sale, contents of three houses, owners leaving on the advice of a goose. Apply to {carrier}.
        note: Three households are selling up because of the goose.
        then: {district: {name: saucer, morale: -10}}
      - id: teapot
        channel: chat
        type: ending
        after: 1 day
        text:
          - "{Carrier} has gone, and three families with him."
          - "{Owner} has put a teapot up where the goose was."
          - Which way's it pointing?
          - Down. But it's full of rain, so you can't go by that.
        note: Three families have left with {carrier}, and {owner} is making do with a teapot.
        moves: [{do: remove, role: carrier}, {do: remove, role: goose}]
