people:
  ruzha:
    name: Ruzha Beng
    stranger: woman with three phones
    role: a dealer in things that fell off people
    aliases: [fence, dealer]
    pronouns: she
    fence: true
    coins: 120
    personality: [harsh, calm]
    description: Waders to the hip, and a contralto that she bought at a bankruptcy.
    manner: Intimate and transactional. Calls everyone creditor.
    wants: [a margin]
    routine: [{at: "0:00", in: market, spot: on a trestle, doing: filing the number off a wrist}]
    greeting: ["Evening, creditor. Buying or confessing?", "Creditor. Still in one piece, I see. Pity."]
    unknown: No market for it.
    actions:
      - verb: give
        with: master
        text: She holds it to the light, and all three phones begin to ring.
        then: {set: voice-sold}
      - verb: give
        with: dummy
        text: She listens to it, and laughs. A month of Perpetua Adeyo is still a month.
        then:
          if:
            when: {has: {thing: coat, who: ruzha}}
            then: [{give: coat}, {tell: She unhooks the silver coat and throws it at you.}]
            otherwise: {coins: 30}
    says:
      again: Second time's usually extra. {fact}
      by-the-way: "{Self}, on the paperwork."
      thanks: Can't bank it.
      how: Up four per cent.
      farewell: Die near the stall.
      praise: It's the contralto. It flatters back.
      insult: I've a tongue in the tank that does that better.
      self: I buy what the bailiffs drop, and I pay them to be clumsy.
      tenure: Since the tide was lower.
      will-not-ask: No margin in it.
      no-more: That's the free sample.
      no-news: Lull's selling its best earner. When a baker sells the oven, look in the cellar.
      accept: Lovely. Don't bleed on it.
      noted: I'll price that in.
      personal: Biography's extra, creditor.
      sympathy: Save it. It doesn't keep.
    topics:
      - about: dummy
        when: {has: dummy}
        say: >-
          Struck Monday, dead in a month. Give it here and the silver coat's yours. Or keep it. A thief can
          always use something the same weight.
        tells: clue-month
      - words: [guards, security, dangerous, caught]
        say: If they catch you, ask for the peach room and don't sign for any anaesthetic.
      - words:
          [discount, cheaper, twenty, lower, haggle, credit, afford, borrow, deal on the coat, better price,
           too expensive, only got, knock off, rent, hire]
        say: >-
          Thirty, creditor. Carry a parcel for Ilunga, ask the old deckhand for work, or bring me something
          out of that vault.
      - words: [knees, knee, tank, wrist, eye, parts, stock]
        say: Missed payments. The bailiffs get paid by weight and I tip. Somebody always needs a left.
      - {words: [contralto, waders], say: An opera singer with a bad mortgage. I only use the bottom half.}
      - {words: [creditor], say: Everybody's owed something. It puts them in a mood to spend.}
      - words: [two million, offer, worth, value]
        say: For the original, in my hand. No copies, no questions, and no going home after, I should think.
      - about: contract
        say: >-
          Don't know what's in it, creditor. That's why it's sixty. It's in the director's office on
          sixty-one.
        then: {offer_job: paper}
        more: ["Nobody keeps paper unless they're afraid of it. Wear silver, and try the desk."]
      - {about: stunner, say: "Twenty-five. It won't kill anyone, but they lose the thread."}
      - {about: noodles, say: Three. The prawn is a rumour.}
      - about: [lull, discharge]
        say: My best supplier. If they ever went under I'd have to sell things that people had finished with.
      - about: dunmore
        say: We were at school. She lent pencils at interest.
        more: ["Anneke Dunmore. Runs Lull, sleeps in her office, and hasn't answered a phone in years."]
      - about: [vault, voicelock, alarm]
        say: Three crews have tried it with drills. I sold the drills, and afterwards some of the crews.
        more: [The door's a foot thick and only wants a kind word. Nobody ever thinks of it.]
      - about: [sool, heat-talk]
        say: If he's got your shoes in his book, stand further from my stall. Kasprzak's west.
      - {about: [kasprzak, flask], say: "West, in the ambulance. I find them, she fits them."}
      - about: [roon, unsaid, transmitter]
        say: Down the steps. He'd burn two million to make a point. I can't watch.
      - {about: [ilunga, overalls, greys], say: Workwear's Ilunga. I only do aspiration.}
      - {about: toy, say: "Two scrip. Unless it talks, and then don't tell me, I'd only have to rob you."}
      - about: [courtesy, forty-four]
        say: Copies come through here by the bucket. None lasts past a month.
        tells: clue-month
      - about: [ferries, duro, last-stop]
        say: East, along the duckboards. I never ride. They don't let you haggle.
      - about: [master, perpetua]
        say: >-
          Eighty-one per cent of people pay when she asks. Give it to me instead and you'll clear two million.
          Buy her any voice she likes.
        more:
          - Who's buying? Someone with a lot of people to calm down.
          - She'd never know, creditor. Well. She'd know.
      - about: [uniforms, coat, sale, plan-talk]
        say: Silver coat, thirty scrip. The invitation's woven in. Walk through the lobby as if it bored you.
      - {about: oduya, say: He buys for a prison chain. They want her for lights-out.}
      - words: [phones, three phones, your mother, third phone]
        say: Buying, selling and mother.
        more: ["Mother's well. She's in a home with a view, and I only had to sell one of her eyes."]
      - words: [confessing, confess, confession]
        say: Go on, then. I pay five for anything that I can use.
      - words: [just looking, browsing, buying]
        say: Coat, wand, noodles. The knees are for trade customers.
      - words: [legal, illegal, police, licence, stolen]
        say: It's all been legally taken off somebody. I'm only the second thing that happened to it.
      - words: [whose coat, who owned, previous owner]
        say: A bidder's. He came down to look at the poor, and the tide came in.
      - words: [my liver, my kidney, my organs, sell myself]
        say: Second-hand already, and I know what it cost. Even I wouldn't.
      - words: [what do you buy, you buy]
        say: Anything that's stopped being attached. Paper from upstairs, best of all.
      - words: [gun, guns, pistol, knife, explosives]
        say: Guns ring a bell in the tower from a mile off. The wand's agricultural, so it doesn't.
      - words: [lockpicks, lockpick, picks, drill, tools, crowbar]
        say: Nothing up there has a keyhole, bar one. You want the right coat and the right voice.
      - words: [tell on me, turn me in, report me, inform, trust you, secret]
        say: They'd pay me fifteen. You might bring me two million. I'm as loyal as arithmetic.
      - words: [not for sale, never sell, won't sell, no deal]
        say: Everybody says that at eight o'clock. I'm here till four.
      - words: [your debts, you owe, in debt]
        say: Not a scrip. She rings me anyway, at New Year. I let it go to the third phone.
      - words: [get into this, how did you start, your story, always done]
        say: I was a bailiff's girl. I carried the bag. One day I noticed that nobody counted the bag.
      - words: [your real voice, your own voice, old voice]
        say: Like a gull in a pipe. It's in a drawer. I get it out for the tax people.
      - {words: [screen, posted, notices], say: "Mine. A scrip a word, which is why nobody says please."}
      - {words: [whose wrist, filing, number], say: A violinist's. With the number off it's anybody's.}
      - words: [voices for sale, sell voices, new voice, another voice]
        say: >-
          I've a weather girl and half a bishop. Neither's your mother, creditor, and she'd tell you so in it.
      - words: [know my mother, know perpetua]
        say: >-
          She once asked me over the loudspeaker to take my feet off a seat. I've never put them back on one.
      - words: [who took, took her voice, doctor take]
        when: {not: {believes: decoy}}
        say: Not Kasprzak, she only puts in. It's a wet lad on floor thirty who takes out.
      - words: [richest, top bidder, who's bidding, who will buy]
        say: Oduya. Buys for a prison chain. They want her for lights-out.
      - words: [battery, batteries, cell]
        say: >-
          Not worth the trestle. The brat on the Gantry has small ones, and the quiet lot downstairs have big.
      - words: [fake id, papers, pass, keycard, forged]
        say: The coat is the papers, creditor. Nobody's read anything in that building for years.
      - words: [how much for a knee, buy a knee, price of a knee]
        say: Four hundred, fitted. Come back when you've fallen off something.
      - words: [down the steps, downstairs, quiet evenings]
        say: The old baths. Nine hundred people with no voices and a transmitter. Terrible customers.
      - words: [get into the tower, get inside, get upstairs]
        say: >-
          Silver coat, front door, thirty scrip. Or go in green by the dock, like a person with no
          imagination.
      - {words: [afraid, scared, worried], say: Of a flat market.}
      - {words: [married, husband, children, family, lover], say: Twice. I've still got bits of both.}
      - words: [advice, tips, suggest]
        say: Never be the one holding it when the music stops. And never buy a left without seeing it bend.
      - {words: [come with, join me, partner], say: "I'm a destination, creditor. I don't travel."}
      - words: [tide, flood, wet, water]
        say: Twice a day. It takes the rubbish out and keeps the bailiffs' socks in mind.
      - words: [earn, make money, need money, earn some scrip]
        say: >-
          Ilunga pays ten for a parcel, the deckhand twenty for a plate, and I pay sixty for the director's
          contract.
      - words: [sell you, how do I sell, want to sell]
        say: Put it on the trestle and look ashamed. I'll do the rest.
      - words: [about the sale, the auction, know about the sale]
        say: Four o'clock, fifty buyers, one lot that matters. And in a hurry, which is what I can't price.
      - words: [wand legal, is the wand]
        say: For cattle. If anyone asks, you've been misinformed about the area.
      - {about: dace, say: Best eye on the harbour. I've an option on it.}
      - {about: gil, say: I sold Lull those legs. They were meant for someone taller.}
      - about: marisol
        say: Nineteen years among all that, and never brought me so much as a spoon. It's a sickness.
      - {about: halloran, say: "Lovely clean work. You can always tell one of his, there's no tearing."}
      - {about: bekele, say: "Thirty scrip, and she calls it a tea fund. I respect a fixed price."}
      - words: [so expensive, why thirty, costs so much]
        say: >-
          It's the only one south of the plaza, and you need it by four. I'm embarrassed that it's not sixty.
      - words: [coat work, really work, guarantee, refund]
        say: Lift, saleroom, director's office. If it fails, bring it back, when they let you out.
      - words: [get all this, get your stock, supplier, where from]
        say: Off the back of the dock, Fridays. Lull takes more than it can shelve.
      - words: [who buys knees, customers]
        say: People who've had theirs taken. Quite often it's the same knee. I call that a service.
      - words: [buy a copy, take a copy, want a copy]
        say: A fresh one, out of that vault? I'd give you the silver coat for it.
      - words: [what do you want, what do you need]
        say: Lot 1, creditor. Failing that, the director's paperwork. Failing that, three scrip for noodles.
