endings:
  own-voice:
    title: In Her Own Words
    won: true
    when: {flag: voice-home}
    text:
      - >-
        She coughs. She says your whole name, the way she did when you were late, and then that you have
        tracked water across the floor. She goes on for some time. You would not interrupt for the world.
      - >-
        Later, over the washing up, she asks after a Mrs Aldous of Pump Street, whose husband was ill. She has
        never met a Mrs Aldous. She stands a while with her hands in the water. Both of her are home.
      - >-
        You take the first ferry, and she corrects the announcements. Behind you the copies wear out in a
        month, and the phones go over to a man.
      - text: You never tell her about clause forty. Some evenings at seven, you think that she knows.
        when: {believes: clause-forty}

  paid-in-full:
    title: Paid in Full
    won: true
    when: {flag: jubilee}
    text:
      - >-
        Two hundred thousand phones ring. Good evening, says your mother. Paid in full. She says it once, as
        she used to say the last stop, and the glass runs out of the socket as sand.
      - >-
        You climb home through a city standing at its doors. She has the phone in her lap. You gave it away,
        says the delighted young man in her throat. Then she switches him off, and with her hands, badly, she
        tells you that she sounded well.

  best-offer:
    title: Best Offer
    when: {flag: voice-sold}
    text: >-
      You buy her a flat above the rain, and the voice of a dead actress. She thanks you in it, beautifully.
      Years later, in a foreign airport, someone tells you to mind the step, and you have to sit down on your
      case.

  audited:
    title: Found in the Audit
    when: {doomed: audit}
    text: >-
      The Auditor is in your chair when they bring you home. He has worked out what the night cost, and what
      you have that would cover it. It is painless. They ask you to count backwards, and you get as far as
      six.

  sold-abroad:
    title: Going, Going
    when: {doomed: auction}
    text: >-
      At four an aircraft lifts off the tower and turns east. The next evening the phone rings at seven, and
      it is a stranger. Your mother listens to the end. You had not known that she would miss it.
