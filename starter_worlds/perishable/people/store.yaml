people:
  verhoeven:
    name: Lucan Verhoeven
    stranger: man with a piece of chalk
    role: the Line's factor
    aliases: [factor]
    pronouns: he
    faction: line
    personality: [calm, harsh]
    description: He wears a fur hat for the cold, and wipes each little window before he looks in.
    manner: Reasonable. Speaks of people by the tonne.
    routine: [{at: "0:00", in: bond-store, doing: numbering the berths}]
    greeting:
      - Skipper. A wretched mix-up. Give me the waybill and I'll give you a new tug.
      - The offer stands.
    unknown: [Head office would know., That is not my side of the business.]
    topics:
      - words: [new tug, offer, deal, colour]
        say: >-
          Twice the net and half the hours, with a bath. You hand me the waybill, and that is the end of your
          part in it. There is no undoing it, of course.
      - words: [conscience, sleep at night, ashamed, wrong, slavery, monster]
        say: They will be fed, warm and needed. How many at your canteen can say all three?
      - about: [berth-key, plate]
        words: locked
        say: >-
          A safety feature. The key is at head office, eleven months away, or in my other coat, depending on
          who buys.
      - about: [plant, tank]
        words: cold
        say: It is guaranteed until the sale. Nobody could have foreseen that anyone would want them longer.
      - about: [sleepers, waybill, bond, sale]
        words: [want with them, happen to them]
        say: >-
          Twenty years in our nickel pits, with meals. They did want a fresh start. Give me the waybill and
          it's off your mind.
        more:
          - It is only the cost of waking them, with interest.
          - Nobody else will bid. Nobody else has anywhere to put them.
      - about: tamar
        words: [knew, tickets, poster]
        say: We sold in good faith. The survey ship was lost, you know. On no account go near it.
        then: {learn: wreck}
      - about: [wreck, survey-log, ketch, hob]
        say: Mr Marchetti was unwell, and the ship is unsafe. I initial a great many things.
      - about: [first-cargo, pit, osk]
        say: Very settled. And the skippers did nicely. One of them went into catering.
      - about: line
        say: We move people to where they are wanted. Where they wanted is a separate department.
      - about: [mirren, brandt, quaye, rao]
        say: Well-meaning. It is a great expense to us, the amount of that there is out here.
      - words: [chalk, numbers, lots, families]
        say: Ten to a lot, mixed for weight. Families pine, you know, if they are kept together. They compare.
      - words: [what should I do, advice, suggest]
        say: Give me the waybill, and have a bath.
      - words: [fur hat, your hat]
        say: Rabbit. One is in and out of cold stores all day, in my line.
      - words: [your family, have family, your children]
        say: >-
          Two girls, at school in the inner system. It is astonishing what it costs. One does it all for them.
      - words: [refund, money back, compensation]
        say: The ticket is for carriage, and they have been carried. I do not think that anyone disputes it.
      - words: [fraud, liar, swindle, expose you, sue you]
        say: >-
          That is a word for a magistrate, and she will want it on paper. I should be surprised if there were
          any.
      - words: [who do you work for, your employer]
        say: The Farthing Line. I have never met it, but it has been very good to me.
      - words: [pay you, buy them from you]
        say: They are not mine to sell until Thursday week. After that, I am afraid, they are not for sale.
    actions:
      verb: give
      with: waybill
      text: He folds it in three and asks what colour you would like.
      then: {set: signed-over}
    says:
      how: A little chilled. One suffers for the stock.
      farewell: Think about colours.
      self: I am the Line's factor. Things arrive, and I find them a use.
      insult: People do say that, and then they look at the tug.
      thanks: Not at all. It is all accounted for.
      no-more: I believe that is the whole of our position.

  brandt:
    name: Oda Brandt
    stranger: vet in a sheepskin
    role: the port vet
    aliases: [vet, doctor, dr brandt]
    pronouns: she
    personality: [dutiful, harsh]
    description: They come under Livestock, so they come under her. She has a stethoscope frozen into a curve.
    manner: Brisk, as at a lambing. Angry in a way that gets things done.
    wants: [every lamp green]
    routine: [{at: "0:00", in: bond-store, spot: up a ladder, doing: listening to a berth}]
    greeting:
      - You towed them? Then you can be useful. Hear that knock? That's the cold plant.
      - Still green, most of them. What have you brought?
    unknown: [I do goats., Not my end of the animal.]
    says:
      how: I can't feel my feet, and I've two hundred patients who can't either.
      thanks: Thank me when they're complaining.
      farewell: Shut the door. It's meant to be cold.
      self: Port vet. Eleven years, four goats and a parrot, and now this.
      accept: Good. Don't sell mine by mistake.
      no-more: That's all. I've a herd to see to.
    topics:
      - words: [lamps, amber, green, colour]
        say: Green's asleep. Amber's thawing. You won't see red, because I'll have taken the bulb out.
      - words: [how long, die, survive, last]
        say: Four or five days before the frost gets into row six. They'd live. They'd not play the piano.
      - words: [goats, parrot, livestock, why vet]
        say: >-
          The tariff says they're livestock, so they get me. It's the first luck they've had. I've never lost
          a goat.
      - about: soup
        words: hot
        say: They come up starving and furious. Have a flask from the canteen in your hand.
      - about: [plant, tank]
        words: [cold, knock]
        say: Sweet as a nut. You've a feel for it.
        when: {completed: keep-cold}
      - about: [plant, tank, ice-block, pump]
        words: [cold, knock, fix it, mend it, repair]
        say: >-
          Pack the brine tank with two blocks from Cold Harriet. Then mend the cold plant with two pumps from
          Clinker. Sell the rest of the load, I'm not a charity and nor are you.
        more:
          - It was built to last until the sale and not an hour over.
          - Customs pays a hundred and sixty for the repair. I made Quaye find a heading.
      - about: [berth-key, plate, weil]
        words: locked
        say: >-
          Verhoeven won't give it up. But somebody opened a berth six years ago. Ask Teodor Weil, at the pit
          head on Clinker.
        when: {read: plate}
        then: {learn: [weil, pit]}
      - about: [sets, lazar]
        say: >-
          A needle and a warm vest. They should be under each pillow, and they aren't. The breaker on Clinker
          has them.
        tells: clue-sets
      - about: [row-four, pilar]
        words: [sister, wake]
        say: >-
          We'd start with Mirren's sister, in row four. Good chest, and somebody to hold her hand. But not
          without a set.
      - about: [clean-bill, bond, sale]
        words: [pass, fit]
        say: >-
          Bond, vote or lawsuit, it all needs my signature. I sign when the plant's sound and I've seen one
          woken properly.
      - about: [sleepers, bond-store]
        say: Pulse one, temperature two. The healthiest herd I ever saw. Somebody picked them for their backs.
      - about: [mirren, quaye]
        say: >-
          Out through a broken hinge with no set. One in ten lives through that. Quaye didn't know, and he
          does now.
      - about: [verhoeven, line, tamar]
        say: >-
          I've asked him to keep his chalk off my patients. I have a thing for doing bulls, and he's seen it.
      - about: [osk, first-cargo]
        say: >-
          Before my time in this store. Bettany won't come in here, I know that. She leaves the soup at the
          door.
      - words: [what should I do, advice, suggest]
        say: Cold plant first. Then the waking sets and a key, both from Clinker. Then we wake one.
      - words: [wake them all, wake everyone, wake them up, why not wake]
        say: And feed them on what? Besides, out without a set, nine in ten die. We do one, properly.
      - words: [dream, in pain, do they feel, can they hear]
        say: Nothing. I talk to them anyway. I do it with the goats.
      - words: [any children, how many children, youngest]
        say: Nineteen under twelve. Top rack, because they're light. Don't go up and look.
      - words: [stethoscope, listening, sheepskin]
        say: One beat a minute, two hundred and five chests. By the time I've finished it's time to start.
      - words: [your family, have family, married]
        say: A parrot. He belonged to a purser, and can only say no.
      - words: [gin, organ]
        say: The organ's for the cathedral at New Tamar. The gin's for when I think about that.
