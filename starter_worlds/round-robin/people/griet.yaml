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
        words: [found, gold]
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
      - {words: [trust, suspect, who did it], say: "My twelve, and arithmetic."}
      - words: [men fight, stand with, back me]
        say: If I sign, they fight. If I do not, they watch, with interest.
      - words: [sail away, run, afraid, hang, hanged]
        say: Without a vote nobody touches the cable. Pirates, yes, but not savages.
      - words: [split, half, divide, widow, wife, children, kinsale]
        say: Half of ninety is not ninety. Twelve hands lent it, and they have also mothers.
      - words: [owe, borrow, borrowed, loan, debt, why so much]
        say: >-
          To buy a lieutenant's clerk in Nassau, he said, and see a paper. Then the clerk died and he kept it
          on him.
      - {words: [deaf, ear, face, specks], say: "Number four, off Hispaniola. She was sorry after."}
      - words: [guns, cannon, shot, rust, fight, frigate's guns]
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
      - {about: baptiste, say: She used to lay the bow gun herself. Not this year.}
      - {about: dice, say: There are no dice. It is against the Articles. Also I am winning.}
