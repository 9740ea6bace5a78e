# Fixtures that answer to more than a look.
things:
  high-seat:
    name: high seat
    aliases: [seat, dais, cord, throne]
    in: hall
    is: scenery
    description: Nobody may sit in it until he is under ground. His daughter's feet would not reach the step.
    actions:
      - verb: [sit, climb, untie, cut]
        refuse: Brunissen taps the floor once with her rod, and you find that you were only looking.
  feast:
    name: funeral feast
    aliases: [feast, cloths, wasps, food, goose, geese]
    in: bailey
    is: scenery
    description: It may not be eaten until he is buried. It was also got on credit.
    actions:
      - verb: [take, consume, taste]
        instead: true
        when: {flag: borne}
        otherwise: You lift a corner of the cloth, and forty hungry men watch you put it back.
  castle-well:
    name: well
    aliases: [chain, bucket, water]
    in: bailey
    is: scenery
    description: Low, at this season.
    actions:
      - verb: [consume, use, pull]
        text: The water is cold and tastes of chain. It is the one thing in Orrac that is paid for.
        instead: true
      - verb: [climb, jump]
        refuse: It has been thought of. There is nothing down there to sell.
  bearers:
    name: six bearers
    aliases: [bearers, six men, men, trestles]
    in: hall
    is: scenery
    description: They have not been told that they may go, and so they have stayed. The tallest is only borrowed.
    actions:
      - verb: talk
        text: >-
          The eldest says, without moving his lips, that he is heavier than he looks, and that they take their word from
          Brunissen.
        instead: true
  hound:
    name: hound
    aliases: [dog]
    in: hall
    is: scenery
    description: She has not eaten since Sunday.
    actions:
      - verb: [pat, pet, stroke, touch, feed, talk]
        text: She thumps her tail once, out of manners, and goes on watching the lid.
        instead: true
  soldiers:
    name: soldiers
    aliases: [men, garrison, guards]
    in: bailey
    is: scenery
    description: They look at the tents in the meadow and then at the Marshal.
    actions:
      - verb: talk
        text: >-
          One of them asks whether there is anything in the will about Easter. The rest tell him to be quiet, and that
          the Marshal does the talking.
        instead: true
  market-women:
    name: market women
    aliases: [women, townsfolk, crowd]
    in: market
    is: scenery
    description: They have known him all their lives, and are giving five to two on the ditch.
    actions:
      - verb: talk
        text: They say that he was a lovely man, and that the herald is paid to answer questions.
        instead: true
      - {verb: [bet, wager], text: They will not take an executor's money. It would be like betting with the horse.}
  riders:
    name: riders
    aliases: [men, horsemen]
    in: camp
    is: scenery
    description: Lean men, mending things.
    actions:
      - {verb: talk, text: They look through you toward the gate tower. Their lady speaks for them., instead: true}
  coffer:
    name: iron coffer
    aliases: [coffer, lid]
    in: inn
    is: scenery
    description: Toulouse money. It would pay all three, and two men with axes are sitting on either side of it.
    actions:
      - verb: [take, steal, open]
        refuse: Both men move their axes to the other hand.
  open-table:
    name: cup of wine
    aliases: [wine, drink, ale, food, dinner, meat]
    in: inn
    is: scenery
    description: Lord Raimon's, and very good. A clerk by the door is noting who has some.
    actions:
      - verb: [consume, take, buy]
        text: It is the best that you have had since Easter. The clerk writes down the hour.
        instead: true
