people:
  harbottle:
    name: Bess Harbottle
    stranger: landlady with chalk behind her ear
    aliases: [landlady, barmaid]
    role: landlady of the Lime Sieve and treasurer of the Society
    faction: society
    pronouns: she
    merchant: true
    coins: 30
    in: tavern
    personality: [outgoing, harsh]
    description: A stoker's widow twice over. She counts the room whenever the door opens.
    manner: Blunt, and keeps accounts of everything, kindness included.
    wants: [Idris Prothero out of the cells]
    greeting:
      - Harbottle. You're the coroner's. You can stand, till I see what sort you are.
      - What've you got?
    unknown: [It's not on my slate.]
    says:
      self: I sell beer and bury members. It comes out about even.
      tenure: Two husbands, both off number three bench. I've stopped now.
      thanks: I'll chalk it up.
      how: On my feet.
      farewell: Shut it after you.
      noted: I dare say.
      accept: Then you can sit.
      no-advice: Ask the little Oddy girl. And search that parlour, only wipe your feet.
    topics:
      - about: idris
        say: He's in that corner with the Argus, and he's got as far as the date. Your money's no good here.
        when: {flag: released}
      - words: [woman, sweetheart, washed neck]
        say: I hope it is. But he goes off like a man going to the dentist.
      - words: [box, collection, banner, barrister]
        say: Two pounds three, and a barrister's five guineas. The banner goes next.
      - about: [minute, earlier, cobbold]
        words: [where were you, where he was, where she was]
        say: >-
          Here, drawing for thirty. And for Sam Cobbold, from eight till gone nine, whatever he's told the
          sergeant.
        tells: gate-unwatched
      - about: idris
        say: >-
          Not here, he wasn't. Every Monday since spring he's washed his neck and gone off up the town. Winnie
          Oddy sees who goes where.
        then: {learn: winnie}
      - about: leverett
        say: Owed me since Easter, and paid up this morning. With a cab that does four fares a day.
      - about: loame
        say: Came in once, and measured the pint. It was over. He came back next day to pay the difference.
      - {about: slate, say: "Take it and show him. I want it back, there's nine pounds on it."}
      - about: [towpath, pask, canal-door]
        say: >-
          Out of here, across the gate, down Tenter Court and keep going till you're wet. Pask's there till
          nine, then here.
      - {about: ansty, say: You'll hear no word against him in this house. He's never sent a bill.}
      - about: [tench, company, sugden]
        say: Forty men turned off, and ten per cent. Tench at least looks ill on it.
      - about: [infants, water-gas, tenter-court, garrity, baby]
        say: The burial club's paid out eleven half-rates. Nora Garrity has her own ideas. Ask her.
      - {about: [society, haigh, tavern], say: "Ninety members, twopence a week. Idris talks and I count."}
      - {about: [constance, winnie], say: "She's a lady, and she's never once crossed the road from us."}
      - about: [sugar, sugar-paper]
        words: punch
        say: One loaf, for Christmas. It's under the stairs, and you can go and count it.
      - about: [bulmer, ferrar, inquest]
        say: Seven shareholders and five that'd like to be. That's your jury.
      - {about: [stout, supper], words: [a pint, ale], say: "A shilling, and I've heard all the remarks."}
      - words: [who did it, suspect, murderer, guilty]
        say: Somebody with clean hands. Ours would have done it in the yard, and been sorry, and stayed.
      - words: [enemies, hate, grudge, motive]
        say: They called him names in here. But it's the Company that he was going to cost money.
      - {words: [room, bed, sleep, lodging], say: "I don't let. You've the coroner's sofa, I'm told."}
      - words: [called lime, name pub, why sieve]
        say: It's what they clean the gas with. Everything foul goes through it and stays there.
      - words: [your husbands, widow, married]
        say: One burnt and one coughed. They'd the same peg, behind that door.
      - words: [strangers, leave early, left early]
        say: No strangers. And nobody left but Sam, at ten past nine, sucking a peppermint.
      - words: [fund, donate, contribute]
        say: Keep it. I'd sooner have the county's legs than its shilling.
    actions: {verb: accuse, text: Thirty men had her in view all evening and were trying to catch her eye.}
