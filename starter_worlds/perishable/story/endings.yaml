endings:
  blossom:
    title: Blossom
    won: true
    when: {flag: voted-in}
    text:
      - >-
        Three hundred and eight white beans, and eleven black. You tow the container to Allotment yourself,
        and they are woken a row at a time, under the pear trees, in their good clothes. The man in the tie
        asks if this is New Tamar. Tamsin Achterberg leaves one of her silences, and says that it is.
      - Nell puts away her paintbrush. The Meeting has begun saving for Lot 9, a bean at a time.
      - Every autumn a jar of honey is waiting on your hook in the canteen. It is entered as a sample.

  evidence:
    title: Exhibits One to Two Hundred and Six
    won: true
    when: {flag: suit-filed}
    text:
      - >-
        The hearing takes a morning. The magistrate finds that the Line contracted to deliver these people to
        a colony, and orders it to build one. Then Bettany Osk takes off her apron and gives evidence, and the
        pit is opened. Teodor Weil comes up in a borrowed hat, so as to be recognised.
      - You get the towing contract. It will be thirty years' work, and you look inside every box.

  landed:
    title: The Yellow Line
    won: true
    when: {flag: bond-paid}
    text: >-
      They are woken in the bonded store and walk out along Berth Nineteen, holding on to each other, and one
      at a time they step over the yellow line. They have nothing, and owe nothing. Some sleep in the canteen
      for a year. Nine become haulers. You have four marks and a worn-out engine, and cannot buy your own soup
      anywhere in the rings.

  new-tug:
    title: A New Tug
    when: {flag: signed-over}
    text: >-
      She is blue, and does the ring in half the time. You get the Line's nickel run, and it is steady work.
      In the canteen your mug has been turned to the wall, though you are not overdue.

  knocked-down:
    title: Knocked Down
    when: {doomed: auction}
    text: >-
      There is one bidder, and it takes eleven minutes. Mirren Dacosta goes back into her berth so as to stay
      with her sister. She leaves you the flask, with a note about keeping it cold.

  impounded:
    title: Impounded
    when: {dead: quaye}
    text: >-
      Weighbridge will forgive a hauler almost anything but the loss of the one man who could find a thing in the
      tariff. Customs puts a seal on the tug and another on you. The two hundred and six are sold on the day
      appointed, and you are told the price.
