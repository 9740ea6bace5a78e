people:
  griet:
    name: Griet Maas
    role: the gunner, and speaker for the guns
    aliases: [gunner]
    pronouns: she
    faction: messes
    health: 10
    personality: [harsh, outgoing]
    description: >-
      Blue specks of powder are healed into one side of her face. She is deaf on that side, and turns it to
      officers.
    manner: Loud and arithmetical. Zeeland word order when she is angry.
    routine: {at: "6:00", in: gun-deck, doing: chipping rust off round shot}
    greeting: ["Other side, I hear nothing there. So. The new purse.", "Well? Louder."]
    unknown: That is not guns.
    actions:
      verb: show
      with: robin
      suggest: true
      when: [{trusts: {who: griet, at_least: 30}}, {not: {flag: griet-signed}}]
    says:
      again: Who is deaf, you or me? {fact}
      thanks: Thanks I cannot divide by twelve.
      how: Ninety short.
      farewell: Ja.
      praise: Other side. No, I heard.
      insult: Say it in the bad ear, it is safer.
      self: Fourteen guns, twelve hands, one of me.
      tenure: Eleven years. Before, fireworks, in Middelburg, until the wedding.
      noted: So. I count it.
      no-more: That is the sum.
      no-news: Sand is the news.
      will-not-ask: Ask the guns.
      personal: One husband. He stood too near.
      sympathy: Ja, well. It is subtracted.
      comfort: I am not worried. I am ninety short.
      undertaking: Promised is not paid. But good.
      accept: So. Ninety. Count them before you come.
      warning: I sleep over nine tons of powder. Or I did.
      sorry: Louder. No, it is enough.
    topics:
      - about: [kegs, wreck, lacey]
        words: [powder, gunpowder]
        when: {visited: wreck}
        say: Twenty kegs, dry? My powder? For this I could kiss you. I will not. Tonight I send a boat.
        then: {regard: {who: griet, trust: 20, why: You found her powder.}}
      - about: [informer, clapper, bell]
        words: [bag, lazarette]
        when: [{flag: taken}, {not: {flag: clapper-hung}}]
        say: >-
          Skerritt took it ashore under his shirt, and where, only the one who talked will know. Ask the cook
          who went aft.
        then: {offer_job: a-tongue}
      - about: share
        words: [found, gold, roe's belt, roe's share]
        when: {has: share}
        say: You have it. I hear it from here, with the bad ear. Give.
      - about: [leg-irons, crates]
        when: {believes: clue-irons}
        say: Sixty pair. Seventy-two less sixty. I do not like a sum that comes out so neat.
      - about: [robin, mutiny]
        when: [{has: robin}, {trusts: {who: griet, at_least: 30}}]
        say: You pay, I sign. There. Twelve hands and fourteen guns.
        again: Once is enough. It is a thumb, it does not wear off.
        then: {set: griet-signed, count: marks}
        words: [sign, mark, signature]
      - about: terms
        when: {has: terms}
        say: Twelve from seventy-two. That sum I can do.
        then: {regard: {who: griet, trust: 20}}
      - {words: [suspect, who did it, who do you trust], say: "My twelve, and arithmetic."}
      - words: [men fight, stand with, back me, fight for us, fight for me, fight with us]
        say: If I sign, they fight. If I do not, they watch, with interest.
      - words: [sail away, run, hang, hanged]
        say: Without a vote nobody touches the cable. Pirates, yes, but not savages.
      - words: [split, half, divide, kinsale, his widow, his wife, his children, the widow, his family]
        say: Half of ninety is not ninety. Twelve hands lent it, and they have also mothers.
      - words: [owe, borrow, borrowed, loan, debt, why so much, money for, need the money, lend him]
        say: >-
          To buy a lieutenant's clerk in Nassau, he said, and see a paper. Then the clerk died and he kept it
          on him.
      - words: [deaf, ear, face, specks, your hearing, lose your hearing]
        say: Number four, off Hispaniola. She was sorry after.
      - words: [guns, cannon, shot, rust, fight, frigate's guns, how many guns]
        say: >-
          Fourteen sixes against thirty-two twelves. With powder I could annoy her. With sand I can make her a
          beach.
      - about: way-out
        say: >-
          Through the gap she rakes us for six minutes. I have done it on paper. Ask Cudjoe for a better idea.
      - about: [bell, clapper]
        say: Ring it with four and I come with a smile. With two I come with a rammer.
      - {about: zabette, say: She cries in the soup. It needs the salt.}
      - about: cudjoe
        say: He follows her like a boat on a string. Give him a reason and he will cut it, and bleed.
      - {about: [pinto, water, breaker], say: Next door. We hear them asking all night.}
      - {about: [ismail, col, bilboes], say: The boy is in the cable tier. That pin is rust. One good kick.}
      - {about: skerritt, say: "He has my swivels, and he has loaded them with nails. Nails!"}
      - {about: [pet, sight], say: The child carries her like a tray. It is not my department.}
      - {about: [nan, beach, jolly-boat], say: Ashore I do not go. It does not keep still.}
      - about: [robin, mutiny]
        say: Paper I have had from the last one. Bring me what is owed, or a very good reason and a drink.
        words: [sign, mark, signature]
      - about: [pardon-talk, ketteridge, cartridges, magazine]
        say: Two nights the mate was in my magazine, with buckets. Now my cartridges weigh wrong. Go and look.
        tells: clue-sand
        then: {learn: magazine}
        more:
          - The magazine is down in the hold, and south.
          - Why sand? So that when we change our minds it makes no difference.
      - about: [roe, share]
        say: Ninety moidores he borrowed from my mess, and wore them like a truss. Where he is, they are.
        more:
          - If he drowned, he is at the bottom with my money. I prefer to think that he is ashore.
          - I liked him. That is not a reason to lose ninety.
          - In March, at Nassau. No interest. I was soft that week.
      - {about: baptiste, say: She used to lay the bow gun herself. Not this year.}
      - {about: dice, say: There are no dice. It is against the Articles. Also I am winning.}
      - words:
          [wash up, body, where is roe, where to look, find him, where would he, should I look, start looking]
        say: >-
          In a calm nothing washes. If he is ashore, he was taken. There is a mark on that beach like a sack
          was pulled, going north.
        then: {learn: cairn-point}
      - words: [full of sand, sand in, it's sand, are sand]
        when: {believes: clue-sand}
        say: >-
          Sand. I knew, and still I hoped that I was stupid. So somebody has twenty kegs of mine somewhere
          dry. Find them.
      - words: [real powder, where is the powder, powder gone, took the powder]
        when: {not: {visited: wreck}}
        say: >-
          Not overboard, it would float and stink. Ashore, then. Skerritt has rowed south ten times, low in
          the water.
      - words: [moidore, moidores worth, what's a moidore]
        say: Portuguese gold. One is six dollars. Ninety is a farm.
      - words: [purse, new purse]
        say: The quartermaster holds the money. The last one I called also Purse. It saves grief.
      - words: [did you kill, you killed]
        say: A man who owes me ninety? I would have chewed his food for him.
      - words: [pay you myself, my own money, pay it myself]
        say: With nine dollars? At that rate I am paid in the year two thousand.
      - words: [stop him, stop the mate, why let him, say anything]
        say: He had an order from the captain, with her name on. Half on, half off the paper.
      - words: [husband, wedding, married, fireworks]
        say: A set piece, Neptune with dolphins. Pieter went back to see why it did not start.
        more: [It was the best that we ever made. They saw it in Flushing.]
      - words: [where from, middelburg, zeeland, dutch, holland]
        say: Middelburg. It is flat and everybody can count.
      - {words: [plugged, muzzles, tompions], say: The mate's order. So that we look sorry.}
      - words: [guns have names, names of the guns, named]
        say: Anneke, Betje, Long Sara. All women who would not wait. Number four is my mother-in-law.
      - words: [pistol, musket, weapon, small arms]
        say: Locked aft since Monday, to be cleaned. Forty pistols, and Skerritt with one rag.
      - words: [after the pardon, will you do, your plans, retire]
        say: A shop. Something that does not go off. Cheese.
      - words: [hear on tuesday, tuesday night, that night, hear anything]
        say: I slept on the good ear. Ask the boy in the cable tier.
      - words: [clerk, what paper]
        say: >-
          He copied for the Governor. Ninety, for one look at our pardon. Then he had a fever, very sudden,
          with a hole in it.
      - words: [your children, have children, have kids, your family]
        say: Fourteen. They weigh each twelve hundredweight, and they never ask for anything.
      - {words: [you drink, rum, gin], say: "Genever, but rum I forgive. The old woman ashore has bottles."}
      - words: [become a pirate, why pirate, join the ship]
        say: After the wedding there were questions about the town hall.
      - words: [crew think, the men think, mood, your mess]
        say: They want to believe it. So they talk about farms, and nobody sleeps.
      - {words: [hear me, louder, other side, good ear], say: "This side, ja. There is no need to spit."}
      - words: [afraid, scared, worried]
        say: Afraid I was once. It was the last thing that I heard on this side.
      - words: [why chipping, why bother, rust]
        say: Because if I stop, I have surrendered. It is not until tomorrow.
      - about: dud
        say: Give here. Ja. That is the south beach, I know the grit. He has not even sieved it.
      - words: [was murdered, who killed, how did roe die, how he died, foul play]
        say: Sober, in a calm, with my money on. I do not believe in so much bad luck at once.
      - {words: [how many men, your men, your hands], say: Twelve. Ten with all their fingers.}
      - words: [fix the cartridges, make more powder, refill]
        say: From what? I scrape off the top inch, I have one broadside. A polite one.
      - words: [roe like, know roe, like roe]
        say: Thin. Honest. He paid on the day, always, so I did not watch him. That is how they get you.
      - words: [why won't you sign, why not sign, what would it take]
        say: Because the last quartermaster also had a paper, and now I have no quartermaster and no ninety.
      - words: [what do you need, what do you lack, what do you want]
        say: Ninety moidores, and powder that is powder. In that order.
      - {words: [speak for, your mess], say: "The guns. Twelve hands, and they vote as I shout."}
      - {words: [trust the mate, trust ketteridge], say: He comes in my magazine with shoes on. So.}
      - words: [trust the captain]
        say: Nineteen years she was right. It is a long run. I would not bet on twenty.
      - {words: [we fail, goes wrong, a trap], say: "Then we hang, and I am still ninety short."}
      - {words: [advice, tips, suggest], say: "Pay first, ask after. It works on everybody, but I admit it."}
      - words: [new quartermaster, I'm the quartermaster, elected]
        say: I know. I voted for you. You looked like somebody who would feel bad about a debt.
      - words: [can't find, don't find, if it's gone]
        say: Then bring me a very good reason, on paper, and a bottle to read it by.
      - words: [want the pardon, take the pardon, believe the pardon]
        say: I want it like I want a present from a man who has been in my magazine.
      - words: [end up here, how did you come, how did you join]
        say: >-
          A Flushing privateer, then a worse one, then this. Each time I was the only one who could count the
          powder.
      - words: [why would he, why sand]
        say: So that tomorrow, when we change our minds, it makes no difference.
      - words: [faster, outrun, outsail]
        say: In a wind, ja. In the dark among coral, it is who knows the way.
      - words: [midshipman, king's boy]
        when: {visited: wreck}
        say: A child, with a dirk, on twenty kegs. Does he smoke? Then let him be.
      - words: [only covers twelve, only twelve, rest of us will hang, sixty will hang]
        say: >-
          Twelve. And I have twelve hands, and I do not think it is those. Show me this on paper, or show me
          what he has in the crates.
      - about: share
        words: [split, divide, half each, share it]
        say: >-
          No. Ninety is not a thing that has halves. Give it to me or give it to the cook, and be sorry to the
          other.
