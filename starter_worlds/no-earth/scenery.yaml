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
        when: {flag: buried}
        otherwise: Brunissen taps the floor once with her rod, and you find that you were only looking.
  feast:
    name: funeral feast
    aliases: [feast, cloths, wasps, food]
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
        when: {flag: buried}
        otherwise: It has been thought of. There is nothing down there to sell.
