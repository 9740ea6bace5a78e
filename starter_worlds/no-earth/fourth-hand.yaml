# The turn. When three hands are lifted a fourth is laid, and its owner will not say what he is owed.
topics:
  fourth-hand: {name: the fourth hand, aliases: [fourth hand, fourth debt, fourth claim, his claim, kin]}
  fifth-line: {name: the fifth line, aliases: [fifth line, scraped line, missing line, last line]}
  hail: {name: the year of the hail, aliases: [hail, famine, famine corn, hungry year]}
  thanks-owed: {name: the thanks, aliases: [gratitude, thanksgiving, debt of thanks]}

things:
  galls:
    name: hatful of oak galls
    aliases: [galls, oak galls, gall, oak apples]
    in: oak-wood
    hidden: {behind: oaks, found: "Every other leaf has one, like a wooden pea."}
    description: Each has one small hole where the tenant left.
  gall-water:
    name: bottle of gall water
    aliases: [gall water, bottle]
    is: glass
    description: The colour of weak cider. Use it on the will.
    actions:
      - verb: [use, pour, brush, apply]
        when: [{has: will}, {not: {flag: line-raised}}]
        otherwise: It is for the scraped line of the will and nothing else.
        suggest: true
        then: {set: line-raised}
        instead: true
      - {verb: [consume, taste], text: One drop turns your mouth inside out., instead: true}
  guest-book:
    name: guest book
    aliases: [book, register]
    in: hospice
    is: [fixed, paper]
    description: It falls open at the year of the hail.
    text: >-
      Saint Martin's eve. Sixty mules, with corn, for Orrac. One gentleman, walking, his horse being loaded. He would
      not go down with them, and watched from the door until they were over the bridge. Gave his name as A Brother.
  barley:
    name: sheaf of red barley
    aliases: [sheaf, red barley]
    description: The eleventh harvest from the famine corn. The miller could grind it.
  flour: {name: bag of flour, aliases: [flour, meal], description: Still warm from the stones. The cook could bake it.}
  loaf:
    name: barley loaf
    aliases: [loaf, bread]
    description: Round, red and heavy. It is for Lord Raimon.
    actions: [{verb: consume, instead: true, when: {flag: thanked}, otherwise: It is owed.}]
  chisel:
    name: mason's chisel
    aliases: [chisel]
    is: metal
    description: Brother Pons would know which end to hit.
  writ:
    name: writ of thanks
    aliases: [writ, proclamation]
    is: paper
    description: Her first act. It is for the herald to cry.
    text: >-
      We were fed in the year of the hail by our uncle Raimon, and did not know it. We know it now. Azalais, by the
      grace of God.
  cross:
    name: market cross
    aliases: [cross, measure, inscription]
    in: market
    is: scenery
    description:
      - >-
        In the year of the hail he stood here nine days and filled the measure for all comers. CENTULE FED US is cut on
        the shaft, with room under it.
      - {text: "AND RAIMON has been added, smaller and more neatly.", when: {flag: carved}}
    actions:
      - verb: [carve, cut, engrave]
        refuse: You would only spoil it. Brother Pons has the hand for stone, if he is given a chisel.

facts:
  his-corn:
    text: Lord Raimon sent half the corn in the year of the hail, and his brother took the thanks for all of it.
    question: What is Lord Raimon owed?
    about: [fourth-hand, thanks-owed]
    clues: [line-says, twice-the-corn, stencil, a-brother, sold-his-fief]
    enough: 4
  line-says: {text: The Count struck out of his will that he had let the town thank the wrong man., about: fifth-line}
  twice-the-corn: {text: Twice as much corn came in the year of the hail as the Count had paid for., about: hail}
  stencil:
    text: Half the famine sacks are stencilled with an R and the cross of Toulouse.
    about: hail
    found_in: mill
  a-brother:
    text: Sixty mules of corn were brought over the pass by a man who called himself A Brother.
    about: hail
    evidence: guest-book
  sold-his-fief: {text: Lord Raimon sold his only manor in the autumn of the hail., about: hail}

bounties:
  kin:
    name: The fourth hand
    giver: brunissen
    when: {flag: fourth-hand}
    report: false
    briefing: >-
      A stranger must name his debt. Kin need not, because kin are supposed to know. He will take the seal, and then he
      has the child. Or find out what he is owed. Begin with what was scraped off that will.
    stages:
      - objective: Bring back the will's fifth line. The dyer knows how.
        at: dye-yard
        done: {any: [{flag: line-raised}, {believes: his-corn}]}
        lead: Search the oak wood for galls, give them to the dyer, and use her gall water on the will.
      - objective: Find out where the famine corn came from. Try the mill, and the hospice above the oak wood.
        done: {believes: his-corn}
        lead: The miller counted the sacks and still has them, and the hospice keeps a book and an old nurse.
      - {objective: Ask Brunissen how thanks are paid., at: hall, done: {flag: thanks-named}}
      - objective: "Stone: get a chisel from the joiner, and give it to Brother Pons."
        done: {flag: carved}
        lead: Ask the joiner about a chisel.
      - objective: "Bread: get barley from Mengarda, flour from the miller and a loaf from the cook."
        done: {flag: baked}
        lead: Barley from the high fold goes to the miller, and his flour goes to the cook.
      - objective: "Words: ask Azalais about the thanks, and give her writ to the herald."
        done: {flag: cried}
        lead: The herald stands in the market.
    objective: Give the loaf to Lord Raimon.
    done: {flag: thanked}

events:
  fourth-hand-laid:
    when: {flag: fourth-hand}
    then:
      - {move: {what: raimon, to: hall}}
      - {learn: [raimon, fourth-hand, fifth-line, dyer, dye-yard]}
      - tell:
          text: >-
            Brunissen asks three times whether any has a claim, and the six men lift him. They go sixteen paces. In the
            doorway stands a handsome man in new mourning, and he takes off his glove, finger by finger, and lays his
            hand on the lid. The six set him down.
          sound: stinger.portent
      - {say: {who: raimon, text: I am his brother. I am owed. I do not have to say what.}}
      - {offer_job: kin}
  fifth-line-raised:
    when: {flag: line-raised}
    then:
      - tell:
          text: >-
            You brush the gall water on, and the fifth line comes up like a bruise. I let them thank the wrong man for
            the corn, because I had never been thanked before and I liked it. Ask at the mill, and at the pass.
          sound: stinger.discovery
      - {believe: line-says}
      - {learn: [hail, mill, hospice, oak-wood, miller]}
  all-but-the-loaf:
    when: [{flag: carved}, {flag: cried}, {flag: baked}]
    then: {tell: "Stone, words and bread. It remains to give Lord Raimon the loaf."}
  procession:
    when: {flag: borne}
    then:
      - tell: >-
          Lord Raimon taps the tallest bearer on the shoulder, and takes his place. They go through the door, and across
          the bailey, and the feast is uncovered behind them. Nobody steps out of the crowd. They will wait for you in
          the crypt, for it is the executor who must bury him.
      - {move: {what: coffin, to: crypt}}
      - {move: {what: raimon, to: crypt}}
      - {move: {what: brunissen, to: crypt}}
      - {move: {what: azalais, to: crypt}}
      - {move: {what: pons, to: crypt}}
      - {learn: [church, crypt]}
  room-for-two:
    when: [{flag: borne}, {at: crypt}, {not: {flag: tomb-opened}}]
    then:
      tell: >-
        Brother Pons has had the lid off already, and stands so that nobody can see in. There is something small at the
        far end, wrapped in a state mantle. The coffin goes in beside it with an inch to spare.
