endings:
  other-clog:
    title: The Other Clog
    won: true
    when: [{flag: jennet-free}, {flag: gault-relents}, {flag: pegged}, {not: {dead: jennet}}]
    text:
      - >-
        On Sunday a lady in a grey sling walks down the Hundred Steps and along the wall to the pump mill,
        and stands in the door until Ezra Thole turns round. What he says is heard in Highstand. It is that
        she has let her tea get cold.
      - >-
        She spends the salt money on filling the hole that it came from, and on an upstairs for every house in
        the Row. The lifeboat is kept in Plumb Market, in full view, and in time people stop averting their
        eyes. Your aunt will not speak to her for a year, and then does, at length.

  dry-socks:
    title: Dry Socks
    won: true
    when: [{flag: jennet-free}, {flag: pegged}, {not: {flag: gault-relents}}, {not: {dead: jennet}}]
    text:
      - >-
        The Lady Day tide is the highest in thirty-two years. You stand on the wall with your aunt and watch
        it come to within a finger of the top, look over, and go away.
      - text: Next morning she reads the Reeve's policy aloud in Plumb Market, doing the voices.
        when: {read: policy}
      - >-
        Mrs Gault pays what the Court asks and takes her arm to Derbyshire in a sling. Every spring tide a
        parcel of blankets comes, with no note.
      - >-
        Your aunt keeps her headstone at the gatehouse, where it makes a decent table. You are to have the
        small bedroom. Nobody asks whether you are staying.
      - {text: She wears the socks on Sundays., when: {flag: socks-given}}

  keeper:
    title: The New Keeper
    won: true
    when: [{flag: pegged}, {dead: jennet}]
    text: >-
      The wall holds, and nine hundred people wake up dry and a little surprised. They give you the keeper's
      coat. It is too short in the arm, and there is a peppermint in the pocket, and you cannot bring yourself
      to eat it or to throw it away.

  higher-ground:
    title: Higher Ground
    text:
      - >-
        They go because a Marrable says so. It takes four days, and nobody so much as catches cold. New
        Ninefoot has three hundred dry cottages and a view of the shipping, and the children grow up with
        straight legs and nothing to talk about.
      - text: >-
          Your aunt is the last out, and shuts the gate behind her. She is perfectly civil to you for the rest
          of her life.
        when: {not: {dead: jennet}}

  fathom-and-a-half:
    title: A Fathom and a Half
    when: {doomed: spring-tide}
    text:
      - >-
        It does not come as a wave. It comes as a kind of shrug, all along the wall at once, and then it is in
        the streets and going up the stairs.
      - text: From the chapel roof you watch a new blue boat, very well provisioned, make for the high ground.
        when: {not: {flag: gate-shut}}
      - {text: "The gate was shut, as people will always say for you.", when: {flag: gate-shut}}
      - >-
        A white lifeboat, which nobody can account for, takes people off the roofs until dawn. It is not quite
        large enough.

  elbow-room:
    title: Elbow Room
    when: [{flag: tide-held}, {doomed: subsidence}]
    text: >-
      The gate holds beautifully. It is still there, shut, with the sea on both sides of it. The wall goes at
      the Widow's Elbow a little after two in the morning, and the market goes down to meet it. For years
      afterward, ships' captains speak well of the depth.

  by-order:
    title: By Order
    when: [{flag: tide-held}, {doomed: clearance}]
    text: >-
      The motion is carried by seven to five, two of the seven being asleep. There is no flood. There are
      carts, and labels, and a man who comes to take the pawl away and gives a receipt. When the water is let
      in at last it finds the doors all standing open and the grates swept.

  turnips:
    title: Back with the Empties
    text:
      - The barge smells less of turnips going home.
      - text: >-
          Some weeks later there is a paragraph about Ninefoot on the third page of the newspaper, and you
          read it twice, and find that you have stopped wanting your breakfast.
        when: {not: {flag: town-safe}}
      - text: >-
          At Christmas a parcel comes, containing one smoked eel and a note to say that the peg is still
          empty.
        when: {flag: town-safe}
