people:
  guiraud:
    name: Abbot Guiraud
    aliases: [abbot]
    role: Abbot of Saint Savin
    faction: abbey
    pronouns: he
    voice: old
    stubborn: 1
    personality: [curious, anxious]
    description: A canon lawyer, thin as a pen. He touches the coffin with two fingers, as if it were hot.
    manner: Distinguishes. Is bound by any argument that he cannot answer, and rather enjoys it.
    wants: [a good argument, to finish his church]
    routine:
      - {at: "7:00", in: hall, doing: reading his hours beside the coffin}
      - {at: "18:00", in: church, doing: looking at his window}
    greeting: [I am not the creditor. I merely appear for Him., Peace be with you. Within limits.]
    unknown: [The authorities are silent.]
    says:
      introduction: Guiraud, unworthy abbot.
      how: In one sense, well.
      thanks: Refer it upward.
      noted: I concede the premise.
      again: I repeat my first article. {fact}
      will-not-ask: That is not in my competence.
      farewell: Go in peace, provisionally.
      self: I am Abbot of Saint Savin, and before that I was right about several things at Bologna.
    topics:
      - about: glove
        say: >-
          It is the sign for the thing. Give it, and you walk to Compostela yourself, and then serve six years in our
          choir. I have heard you hum, and do not urge it.
      - words:
          [many people, lots of people, other people, share, split, divide, each walk, whose feet, someone else,
           one league each, league each, three hundred people, several people, many feet, relay, more than one,
           walk for him, walk instead, someone walk, in his place]
        when: {not: {flag: road-paid}}
        say: >-
          Three hundred persons, one league each? I can find nothing against it. But they must walk freely, and the
          only three hundred in Orrac are shepherds who owe him.
        then: {learn: [mengarda, fold]}
      - {about: [debts, road], when: {flag: road-paid}, say: Heaven is satisfied. I have made a note.}
      - about: [road, debts, quittance]
        when: {believes: kept-the-fee}
        needs: [blackmail, intimidate]
        shown: quittance
        refuse: You have been among my pigeonholes. Do you mean to hold it over me? You will have to say so.
        say: In open hall. I see. Then I find that the vow was performed, and may God forgive the two of us.
        then: [{set: road-paid}, {count: stain}, {standing: {with: abbey, by: -30}}]
      - about: [debts, road, count]
        words: [want, lift your hand, what would it take, take your hand, settle]
        say: >-
          Three hundred leagues, on foot. The vow does not say whose feet, nor how many. But it must be done by
          Wednesday. Or I can commute it, for the corn tally or for your glove.
        then: {learn: [road, corn-tally]}
        more:
          - A strong man does ten leagues in a day, so you will see the difficulty.
          - >-
            To commute is to accept something else. The tally would make the shepherds ours, and the glove would make
            you.
          - I say again, it does not say how many feet. I am not allowed to hint.
      - about: [guiot, tomb]
        say: >-
          A hanged person cannot lie in holy ground. Therefore none does. You might ask Brother Pons why he looks so
          ill.
        then: {learn: [pons, crypt]}
        more: ["He was hanged, and so not buried here. If he were buried here, I should have to have noticed."]
      - {about: corn-tally, say: They would be the saint's serfs. It is thought a privilege.}
      - words: [why vow, fever, promise, make the vow, made the vow, when vow]
        say: >-
          His wife was in childbed. He promised Saint James the walk if either lived. The Saint kept half the bargain,
          which in law is the whole.
      - about: [muniments]
        words: [permission, entry, let me in, records, archives]
        say: The muniments are for friends of the house. Do Brother Pons a service and petition us, or make a gift.
      - about: church
        words: [window, glass]
        say: You have seen it? The blue is from Chartres. One need not go into how it was paid for.
      - about: [pons, crypt]
        words: ill
        say: An excellent sexton. He has a secret, and carries it like a full basin.
      - about: [raimon, fourth-hand, thanks-owed]
        say: Ingratitude is a sin, but is it a debt? Aquitaine says no. Brunissen, I fear, says yes.
      - about: [azalais, seal]
        say: >-
          If he lies in the ditch he was never Count, and she is the child of a private person. It is very elegant, and
          I lie awake.
      - {about: [ermessen, odon, peyrona], say: We are colleagues only in the sense that we are touching the same box.}
      - {about: [custom, coffin], words: [hell, soul, heaven], say: His soul is not in question. It is merely detained.}
      - {about: hail, say: "We prayed for corn, and twice as much came as was ordered. I have preached on it."}
      - words: [forgive, let him off, waive, mercy, pardon]
        say: >-
          I forgive him heartily. But it is not owed to me, and the Saint has not been heard from. A friend of the house
          might petition for a dispensation.
      - words: [money, pay, marks, cost]
        say: Money was tried. I would rather not go into it. It must be feet, or the tally, or your glove.
      - words: [walk myself, i walk, horse, ride, ride instead]
        say: By Wednesday? You would need to be three hundred people.
      - {words: [reading, book, hours, pray], say: The Office of the Dead. I have to keep stopping short of the end.}
      - words: [impossible, three days, can't be done, another way, other way]
        say: For one person, quite impossible. I chose those words with care. I shall now look out of the window.
      - words: [after the funeral, go later, afterwards, more time]
        say: A promise to perform a promise? We have had that from him annually. It must be walked before he is buried.
      - words: [his soul, purgatory, damned]
        say: It is in a kind of porch. It is not uncomfortable there, but he will be lending things.
      - words: [appear for, who creditor, on behalf, whom]
        say: For God, and more immediately for Saint James. I have a letter of attorney, if you count my ordination.
      - words: [never go, never went, never set out]
        say: >-
          He set out most springs. But he had to pass through his own county, and it was full of people who wanted
          something.
      - words: [where compostela, what compostela, how far, who saint james]
        say: >-
          In Galicia, at the end of the land, where the Apostle is buried. A hundred and fifty leagues there, and as
          many back.
      - about: [mengarda, valley]
        words: [find the shepherds, where shepherds]
        say: >-
          The shepherds are at the high fold, for the shearing. Through the market, over the bridge and up. Ask for
          Mengarda, and keep your hat on.
        then: {learn: [mengarda, fold]}
      - words: [what league, long is a league, far is a league]
        say: An hour's walk. From the high fold to my door, as it happens, almost to the yard.
      - words: [bologna, study, studied, lawyer, canon law]
        say: Both laws, for nine years. I once proved that a man could be married by accident. He never forgave me.
      - words: [god care, god mind, god want, god forgive]
        say: I distinguish. In His mercy, no. In His capacity as a party, He has not withdrawn.
      - words: [bless, blessing, last rites, absolve, shriven]
        say: He was shriven on Saturday, at length. All that is in order. It is only the burial that is not.
      - words: [confession, confess, my sins]
        say: After Wednesday. You will have more by then, and it saves a journey.
      - words: [monks walk, your monks, many monks, brothers walk]
        say: We are eleven, and vowed to stay where we are. You are two hundred and eighty-nine short, and then eleven.
      - words: [soldiers walk, garrison, men walk, pay people, hire people]
        say: Forty men under orders, or hired, are not pilgrims but a patrol. They must go freely, and for him.
      - words: [two fingers, fingers, touching]
        say: >-
          The Custom says a hand. I have an opinion that two fingers are a hand, and I should like as little of me
          involved as possible.
      - about: count
        words: [good man, like him, what was he like, know him]
        say: A bad debtor and a good man. I have tried for years to make one of those the genus.
      - words: [church finished, finish your church, building, roof]
        say: It wants a north aisle and a roof to put over it. We have, at present, a window.
      - words: [commute mean, what commute, commutation]
        say: To take one thing and agree that it was another. It is most of theology.
      - words: [shame, ashamed, greedy, hypocrite, charity, christian]
        say: >-
          I concede it. I lay awake on that very point. But you have only shown that I am wretched, and not that I am
          wrong.
      - {words: [the service, say mass, conduct], say: The moment that I let go of him. I have the place marked.}
      - about: abbey
        words: [saint savin]
        say: Eleven monks and a leak. It is east of the market, and you are welcome in all of it but the muniments.
      - words: [your family, have family, born, where from, your past]
        say: A notary's fourth son, from Tarbes. The other three were given the practice.
      - words: [hint, clue, what would you do]
        say: I may not. I merely observe that three hundred is a number that occurs twice in this county.
      - {words: [dispensation, bishop, pope, appeal, rome], say: Rome would certainly hear it. In about four years.}
      - words: [old are you, your age]
        say: Sixty-one, or in my sixty-second year. It depends what is being claimed.
      - {about: brunissen, say: "She has never read a word, and I have never beaten her. It is very good for me."}
      - words: [vow written, written down, see the vow]
        say: In the muniments, third pigeonhole. It is four lines long, and I have given you the operative one.
    actions:
      - verb: give
        with: corn-tally
        text: He receives it in a fold of his sleeve.
        then: [{set: road-paid}, {set: valley-sold}]
      - verb: give
        with: glove
        text: "You will walk it yourself, and then six years in a cowl."
        then: [{set: road-paid}, {set: pledged}]
      - verb: give
        with: ransom-tally
        refuse: He puts his hands behind him. The Abbey does not care to collect from men with horses.
