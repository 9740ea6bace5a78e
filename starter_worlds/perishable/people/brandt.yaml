people:
  brandt:
    name: Oda Brandt
    stranger: vet in a sheepskin
    role: the port vet
    aliases: [vet, doctor, dr brandt]
    pronouns: she
    is: protected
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
      personal: There's me and a parrot. Ask about the patients.
      comfort: Don't soothe me. I use it.
      undertaking: Good. Quicker than that, if you can.
      noted: Noted. Hold this.
      decline: Then come back and tell row six.
      sorry: Sorry's no good to me. Ice is.
    topics:
      - words: [lamps, amber, green, colour]
        say: Green's asleep. Amber's thawing. You won't see red, because I'll have taken the bulb out.
      - words: [how long have they, how long have we, hold out, will they die, survive, how long last]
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
      - words: [station fix, engineer, mechanic, spare parts, spares, fix it yourself]
        when: {not: {completed: keep-cold}}
        say: >-
          It's the Line's plant, in Customs' store, on the station's floor. They've been writing to each other
          since Sunday. There isn't a spare on Weighbridge that isn't spoken for.
      - words: [anyone died, any dead, lost any, all alive]
        say: Not one. Two hundred and five asleep and one in a hat.
      - words: [plant fails, plant stops, breaks down, row six, warm up]
        say: >-
          Row six is furthest from the plant, so it goes first. They half thaw, and freeze again. That's
          fingers and toes.
      - words: [how do you wake, how to wake, waking them, revive]
        say: >-
          Unlock the lid, needle in the neck, warm vest, forty minutes, soup. Leave out any one and you've a
          carcass.
      - words: [third colour, red]
        say: Red's the one where I stop listening. You won't see it. I'll have taken the bulb out.
      - words: [Mirren healthy, Mirren all right, Mirren ill]
        say: Mirren has a heart like a pony. Keep her warm and don't let her lift ice.
      - words: [ladder, up there]
        say: Top rack. I do them first, while I can still feel the stethoscope.
      - words: [worked here, how long been here, become a vet, where are you from]
        say: Eleven years. I came out with a goat that needed watching, and missed the boat home.
      - words: [sign it now, just sign, fake, forge]
        say: If I sign and they're landed and can't be woken, I've killed them with a pen. No.
      - words: [how cold, temperature]
        when: {not: {completed: keep-cold}}
        say: Two degrees inside the lid. At six they start to thaw. It was two and a half this morning.
      - words: [stay asleep, stay frozen, keep frozen]
        when: {not: {completed: keep-cold}}
        say: Years, if they're kept cold. It's the plant that won't keep.
      - words: [man in the tie, tie]
        say: Row two, nineteen years old. He's put his name in the tie, in case of muddle.
      - words: [did you last sleep, you tired, get some rest, look tired]
        say: Saturday. I'll lie down when they get up.
      - words: bulls
        say: It's like nutcrackers, with a longer handle. I leave it where he can see it.
      - words: [injured, treat me, patch me, wounded, heal me]
        say: Stand still. Gums pink, eyes bright. Soup and a night's sleep, and don't lick it.
      - about: waybill
        say: Units. I've had crates of chicks described with more feeling.
      - words: [who pays, reimburse, out of pocket]
        say: >-
          You buy the ice and the pumps. Customs pays a hundred and sixty when it's done, so you'll not be
          out.
      - words: [what is brine, tank for, brine tank do]
        say: >-
          The brine tank's a cold bath that the pipes run through. Two blocks of ice in it, and the plant can
          stop for breath.
      - words: [why two, need pumps, where get pumps, where buy pumps]
        say: >-
          One pump pushes and one pulls, and both are made of biscuit. Radek Sow sells sound ones, on Clinker.
      - words: [where get ice, where buy ice]
        say: Cold Harriet, eight hours rimward. Ask for Sunniva, and don't expect conversation.
      - words: [move them, another freezer, put them outside, vacuum]
        say: Outside they'd cook on one side and shatter on the other. They stay here.
      - words: [why do you care, you angry, think of the auction]
        say: I've sent plenty of beasts to market. None of them had packed.
      - words: [wrong with the plant, why failing, what's broken]
        when: {not: {completed: keep-cold}}
        say: >-
          Both pumps are wearing through, and the brine's gone warm. It was built to last until the sale and
          not an hour over.
      - words: [need from me, want me to do]
        when: {not: {completed: keep-cold}}
        say: >-
          Two blocks of ice from Cold Harriet, in the brine tank. Two pumps from Clinker, in the cold plant.
          Then we'll talk about waking one.
      - words: [in danger, at risk, they safe, they all right, anyone sick, anyone ill]
        when: {not: {completed: keep-cold}}
        say: >-
          They're sound as bells, today. It's the cold plant that's ill, and they'll catch it in four or five
          days.
      - words: [remember anything, they remember, they know]
        say: >-
          They'll remember counting down from ten. Somebody's going to have to tell them the rest, and I do
          goats.
      - words: [see them, look at them, visit them]
        say: Look all you like. Wipe the glass after, and don't tap. They aren't fish.
      - words: [real doctor, qualified, human doctor, proper doctor]
        say: No. The nearest is eleven months off. It's all the same plumbing, only these have fewer stomachs.
      - words: [parrot called, parrot's name, your parrot]
        say: Purser. He can only say no. I consult him on most things.
      - words: [fit the pumps, install the pumps, put the ice]
        when: {not: {completed: keep-cold}}
        say: >-
          Bring two here and mend the cold plant. Four bolts each, an hour's work. The ice just goes in the
          tank.
      - words: safe to wake
        say: With a waking set and an unlocked lid, safe as getting out of a bath. Without, nine in ten die.
      - words: [they eat, feed them, being fed]
        say: Nothing. At one beat a minute, a breakfast lasts a year.
      - words: [how are they, how are the sleepers, they doing, your patients]
        when: {not: {completed: keep-cold}}
        say: Pulse one, temperature two, and every lamp green. Ask me again in four days.
      - words: [the matter, the problem, the trouble]
        when: {not: {completed: keep-cold}}
        say: The cold plant's dying, and when it stops they thaw. I need two blocks of ice and two pumps.
      - words: [plant dying, plant knocking]
        when: {not: {completed: keep-cold}}
        say: Cheap pumps. They were cast to last one voyage and ten days, and somebody did the sum very well.
      - words: [pumps cost, ice cost, price of pumps]
        say: >-
          Ice is about ten a block on Harriet, and pumps about twenty on Clinker. Customs pays a hundred and
          sixty for the job.
      - words: [only bring ice, only ice, just ice, only pumps]
        when: {not: {completed: keep-cold}}
        say: Ice alone is a poultice. Pumps alone won't catch up. Both.
      - words: [how many are there, how many sleepers, how many people]
        say: Two hundred and five in the racks, and one at large.
      - words: [clean bill, bill of health]
        say: >-
          A clean bill's my word, on paper, that they're fit to land. You get it when the plant's mended and
          I've seen one woken.
      - words: [have to pass, why pass]
        say: No livestock leaves bond without a vet's say-so. It's to keep out swine fever.
      - words: [Mirren survive, Mirren live]
        say: Luck, and forty years of bee stings. Out with no waking set, nine in ten die.
      - words: [need help, need a hand]
        when: {not: {completed: keep-cold}}
        say: Yes. Two blocks of ice from Cold Harriet, and two pumps from Clinker.
      - words: [how are they, in danger, how cold, stay asleep]
        say: >-
          Pulse one, temperature two, and the plant's purring. They'd keep for years now. It's only the sale
          that won't.
