endings:
  her-eyes:
    title: Her Eyes
    won: true
    when: {flag: read-aloud}
    text:
      - >-
        She goes out along the cord and past the end of it, and tells the ship what she is and what she
        signed. Then she asks Mr Ketteridge to say something, so that she may know where he is standing. He is
        too well bred not to.
      - >-
        They vote her in again, five messes to none. She takes the brig through the Gut that night by the
        sound of the surf, with one hand on your shoulder. From then on you read her everything, including the
        parts that she will not like.

  four-of-five:
    title: Four of Five
    won: true
    when: {flag: carried}
    text:
      - >-
        You read the names round, starting nowhere. The men at the swivels count heads and step away from
        them. By the time the cable is cut you are captain, and have not been asked.
      - >-
        The powder is fetched from the wreck, and a midshipman with it, who asks if there is turtle. At the
        elbow of the Gut she touches once, like a woman trying a bath, and goes on.
      - >-
        Ketteridge is left on the beach with his wig. Hester Baptiste is left with him, as the Articles
        require, and walks up the sand into a tree.
      - {text: You knew why. You might have read it to her., when: {believes: blind}}
      - {text: It is a year before anyone tells you why., when: {not: {believes: blind}}}

  by-the-edge:
    title: By the Edge
    won: true
    when: {flag: deck-won}
    text: >-
      The waverers discover that they were with you all along. You get her out through the Gut with the deck
      still wet. It is your ship, on the same terms as you took it, and you have the bell's clapper brought to
      your cabin at night.

  twelfth-name:
    title: The Twelfth Name
    when: {flag: informed}
    text:
      - He turns the paper round and round, admiring the principle. The speakers are in irons by supper.
      - >-
        The twelve are hanged last, except for one who can read, and is wanted to swear to the names. You live
        forty years in Bristol, keep a shop, and cannot have a saucer in the house.

  marooned:
    title: A Bottle and a Pistol
    when: {doomed: suspicion}
    text: >-
      They leave you on a sandbank outside the reef, with a good view. At dawn you watch the boats go in. You
      can hear the cheering from there, and you can hear it stop.

  kings-mercy:
    title: The King's Mercy
    when: {doomed: frigate}
    text: >-
      The company mans the rail in clean shirts. The officer reads twelve names and folds the paper, and
      everyone waits politely for him to turn it over.
