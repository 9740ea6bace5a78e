people:
  dace:
    name: Virgil Dace
    stranger: clerk in sleeve garters
    role: the company storekeeper
    aliases: [storekeeper, clerk]
    pronouns: he
    faction: overland
    merchant: true
    coins: 30
    personality: [harsh, careless]
    description: The only man in Candor with no dust in the creases of his neck.
    manner: Oily upward, curt downward.
    routine: {at: "5:00", in: store, doing: marking up the peaches}
    greeting:
      - text: Deputy. An honour. I told them it was no use shooting at you.
        when: [{flag: candor-heard}, {not: {flag: doubt-blood}}]
      - No credit, whoever you are.
    unknown: [We don't carry it., There's no call for it., That's not a line that we handle.]
    wants: [cash]
    says:
      self: I keep the store, the books and the sounder. Anything that Candor has, I've got.
      tenure: Nine years, and never been down the pit.
      thanks: That's no charge. This once.
      how: Up four per cent.
      farewell: Mind the stack.
      noted: I'll put it on your account.
      no-advice: Buy peaches. Then go east, and mind the boy.
      will-not-ask: Not on credit.
      insult: That's been said. It went on his account.
    topics:
      - about: [bill, obituary]
        words: [bill, account, owe, estate, debt, angry]
        say: >-
          The late Petrasek? I was hoping that someone would call. Here's the bill. Don't read it in here,
          there's glass.
        when: {flag: aho-asked}
        then: {give: bill}
      - about: [obituary, affidavit]
        words: [dead, sign, alive]
        say: I can't swear you're alive. I've already charged for the other thing. Try the nurse.
        when: {flag: reported}
      - about: orrin
        words: [boy, kid]
        say: >-
          Orrin Tubb. Sold his mule for two pistols and my last water bag, and he's out on the salt waiting
          for somebody famous. Show him who you are. It should be a blow.
      - about: salt
        words: [cross, across, water, canteen, need for salt, water bag]
        say: >-
          You want water, and the number of your station. I sold the last bag to Orrin Tubb. He's just east of
          town, standing in the way.
      - {words: [clock, crate, hands], say: Just the works. And forty feet of paper tape. I don't ask.}
      - words: [credit, discount, cheaper, scale, thumb]
        say: That scale was certified by the company, which owns it.
      - about: voight
        when: [{flag: candor-heard}, {not: {flag: doubt-blood}}]
        say: >-
          He bought an eight-day clock, and had me write Station Eight on the crate. Didn't want the case or
          the hands.
        tells: clue-sack
      - about: voight
        needs: [bribe, persuade, intimidate]
        price: 4
        refuse: Customers' affairs are four bits.
        say: >-
          He bought an eight-day clock, and had me write Station Eight on the crate. Didn't want the case or
          the hands.
        tells: clue-sack
      - about: [story, deputy]
        when: [{flag: candor-heard}, {not: {flag: doubt-blood}}]
        say: >-
          That you can't bleed. They emptied a shotgun into you here at the counter, and you asked for
          peaches.
      - {about: [story, deputy, wire], say: I don't take much stock in the wire just now.}
      - about: carbine
        say: Fourteen bits, list. It hits what it's aimed at, if you think that's wise in your position.
      - about: peaches
        words: [so many peaches]
        say: Two bits. They were one this morning, but there's been interest.
        more:
          - The company ordered forty cases, by wire, and somebody said that it sounded like four thousand.
      - about: [inez, quarantine]
        say: He used to order her a tin every pay day. She sent back the ones with dents.
      - {about: judge, say: He found against the company once. We sent a small wreath.}
      - {about: [aho, infirmary], say: Across the street. She uses a shocking amount of soap.}
      - about: [eight-yard, station-yard]
        words: stations
        say: Seven's fallen in. Eight's the near one. Nobody has any reason to go to Nine.
      - about: [company-street, store, overland]
        words: [borax, company, miners]
        say: Two hundred men, and every one owes me his next year. It makes for a settled community.
      - {words: [bill, account, owe], say: You've no account here. People generally open one by dying.}
      - {words: [direction, far], say: "East, half an hour, and then it's all the same."}
      - words: [bullets, ammunition, cartridges, supplies, food]
        say: Peaches and a carbine. The men don't ask for anything else, since I stopped stocking it.
      - {words: [look like, describe, seem], say: Cash customer. I didn't look any higher.}
      - words: [map, compass, guide]
        say: It's white, and you're at the edge. That'll be one bit. No, I see that you've not opened it.
      - words: [hat, hats, boots, clothes, blanket, rope, lantern, tobacco, got rope, any rope]
        say: Out. I can order it, but by the time it's been over the wire you may not want what comes.
      - {words: [messages, message for me, telegram, mail, sounder], say: Nothing for you. Plenty about.}
      - words: [runs town, in charge, boss, superintendent, owner, manager]
        say: The superintendent lives in San Francisco, for his chest. In his absence, the scale.
      - words: [crook, cheat, thief, robbery, overcharge, expensive]
        say: There's a store at Caliche, if you prefer. No, I'm wrong. There was said to be.
      - words: [rent, borrow, lend, requisition, county pay]
        say: The county's paper is no good here. I've some from seventy-eight holding up that shelf.
      - {words: [married, family, your wife, children], say: I costed it.}
      - {words: [garters, sleeves, clean], say: Silk. They keep the cuffs out of other people's money.}
