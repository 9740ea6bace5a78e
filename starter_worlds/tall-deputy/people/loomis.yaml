people:
  loomis:
    name: Thaddeus Loomis
    stranger: inky man in a paper hat
    role: editor of the Gazette
    aliases: [editor]
    pronouns: he
    personality: [outgoing, careless]
    description: He was an ordinary liar until the wire came, and has not adjusted to the responsibility.
    manner: Speaks in headlines, then takes them back.
    routine: {at: "5:00", in: gazette, doing: pulling a second edition}
    greeting:
      - Deputy! Colossus of the county! You look, that is. Are you standing in a hole?
      - Any statement?
    unknown:
      - We have no correspondent there.
      - Editor Baffled.
      - Nothing has come in on that, and I've sworn off inventing before noon.
    wants: [a story that does no harm]
    says:
      self: Editor, Proprietor and Boy. I also fold.
      tenure: Left Ohio Under Cloud. A small cloud. It was a libel.
      thanks: Deputy Grateful. I'll find room for it.
      how: Editor Bearing Up.
      farewell: Lawman Departs!
      noted: May I quote you? No, better not.
      no-advice: Get it in writing, and bring it to me.
      accept: Splendid. I'll hold the front page.
      home: Under the press. It's warm after a long run.
      insult: Editor Assailed. It's fair comment.
      praise: Tributes Pour In.
    topics:
      - about: [affidavit, obituary]
        words: [retract, retraction, signatures, signed]
        say: >-
          Three names! Corpse Recants! I never ran one of these before. Page four, I think. Here's the first
          copy.
        when: [{flag: sworn}, {flag: petitioned}]
        then: {set: alive, give: retraction}
      - about: [affidavit, obituary]
        words: [retract, retraction, dead, alive, appeal]
        say: >-
          Voice From Beyond! It was a lovely notice, too. I can retract on three sworn names, one to a town.
          Sheriff Mott, old Remedios Archuleta, and the nurse at Candor. Take this affidavit round.
        when: {flag: advised}
        then: {set: petitioned, give: affidavit, learn: [remedios, aho, infirmary]}
      - about: obituary
        words: [retract, retraction, dead, alive]
        say: >-
          Draught In Office. Is somebody there? If it's the deceased, I can't act without a ruling. Ask the
          judge.
        when: [{flag: reported}, {not: {flag: advised}}]
      - words: [fee, three bits, my money, pay me, owe]
        say: >-
          Contributors are paid on publication, if they took the commission. Otherwise it counts as a letter.
      - about: edition
        words: [why print, printed, source, who told, told you, who said, where hear, seven feet]
        say: It came over the wire, and it was so well put. I only added the cigar.
      - words: [letter l, short of, type, ls, l's, letter, letters, run out, run short, spell]
        say: It's all this Tall. Two to a mention. I've had to spell you Ou.
      - about: [ticket, story, deputy]
        when: [{not: {flag: doubt-tall}}, {any: [{has: ticket}, {has: {thing: ticket, who: loomis}}]}]
        say: Five four. Sworn. It'll kill the circulation. Well, hand me that apron.
        then: {set: doubt-tall}
        words: [print, height, correction]
      - about: [story, deputy]
        say: I only print what comes in. I'd need a document to go against it. Szabo measures people.
        words: [correction, print correction, short, height]
        when: {not: {flag: doubt-tall}}
      - about: [voight, inez, obituary]
        say: Fiend of the Key! He came in to ask if I ever retracted an obituary. He was very polite.
        tells: clue-obituary
        more:
          - He didn't say whose. He'd brought April's paper, folded very small.
          - >-
            I told him that it had never come up. He said, But there's a form? I said that there is always a
            form.
      - about: judge
        say: Struck Down at Table. I had it set before he'd finished chewing. I think about that.
        more:
          - >-
            I ran it eleven minutes after the wire. I've wondered if he might have pulled through, with a
            slower printer.
      - about: [story, deputy, ticket]
        words: correction
        say: Corrected, as far as Caliche goes. Dos Hermanas doesn't read. You'll have to show them.
      - {about: quarantine, say: "Village Sealed, County Safe. I was proud of that one at the time."}
      - about: wire
        words: [come true, believe]
        say: I once wrote that the melons were the size of hogs. We lost a barn.
      - about: [szabo, coffin-shop]
        say: Across the street, at the west end. The only source I never had to improve.
      - {about: [mott, birdie, ott], say: "No Comment, Says Everybody. It's a hard town to cover."}
      - about: gazette
        words: [circulation, press, readers, who reads, subscribers, copies]
        say: Two hundred and six. Just enough to make a thing so, which is a burden.
      - words: [did it work, worked, believe it now]
        say: Town Relieved, Slightly Disappointed. You can go east now. Even your mule has seen it.
        when: {flag: doubt-tall}
      - words: [print lies, lies, liar, ashamed, sue, your fault, responsible, believe what print]
        say: They weren't lies by the time that I'd printed them. That's the horror of the position.
      - words: [look like, describe, voight go, which way, where he went]
        say: Fugitive Nondescript. Went east.
      - words: [paper hat, your hat]
        say: >-
          Last Thursday's. It keeps the ink out of my hair, and it's the only use that I ever saw the
          editorial put to.
      - words: [second edition, today's news, headline, printing now, working on]
        say: Deputy Taller Than First Thought. I can stop it, if you bring me something sworn.
      - words:
          [hole, standing in, colossus, real size, five foot four, five four, i am short, i'm short,
           not tall]
        say: >-
          I can see that, and it's very upsetting. But I can't print what I merely see. It has to be on paper,
          from Szabo.
      - words: [statement, no comment, interview, quote]
        say: Deputy Tight-Lipped. No, that would seal them. Deputy Says Little. There, you can live with that.
      - words: [ohio, libel, cloud, your past]
        say: I said that an alderman had the brains of a hen. In Ohio it did him no harm at all. I miss that.
      - words: [print that, print story, publish, make up, fake, voight caught, new story]
        say: Print only holds a thing down. It takes the wire to raise it. And I've done enough this week.
      - words: [advertise, advertisement, ad, advert, classified]
        say: >-
          Two bits an inch, and no claims. A man advertised a gentle horse, and it can't be got to stand up.
      - words: [cigar, street lamps]
        say: >-
          That you light it from the street lamps. We haven't any street lamps. I looked out just now, and
          there's one coming up.
      - words: [seen tall man, see tall man, meet him, met him, interview him]
        say: >-
          He stooped in at half past five and took a copy. Said that they say it's a fine paper. I was never
          so frightened of a compliment.
      - {words: [help press, job, apprentice, hire], say: "Lawman Offers Hand. No, you'd only get it caught."}
      - words: [family, married, your wife, children]
        say: Mrs Loomis Remains In Dayton. It's a standing head.
      - {words: [how much paper, copy, subscription, buy paper, cost], say: A bit a week. Subjects read free.}
      - words: [ink, inky, apron]
        say: It doesn't come off. I've a fingerprint on my neck from the Hayes election.
      - words: [need from me, want from me]
        say: Your height, sworn, from Szabo. I can't go against the wire on less.
    actions:
      - verb: give
        instead: true
        text: He counts the names, sets four lines of type, and gives you the first copy.
        with: affidavit
        when: [{flag: sworn}, {not: {flag: alive}}]
        then: {set: alive, give: retraction}
      - verb: give
        instead: true
        text: It has to go round three towns, so you keep hold of it. Showing it will do.
        with: affidavit
        when: {not: {flag: alive}}
      - {verb: show, with: ticket, suggest: true, when: {not: {flag: doubt-tall}}}
      - verb: give
        with: ticket
        text: He reads it, groans, and reaches for his apron.
        then: {set: doubt-tall}
      - {verb: show, with: affidavit, suggest: true, when: [{flag: sworn}, {not: {flag: alive}}]}
