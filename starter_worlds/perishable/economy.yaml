# Merchants pay half of what they ask, so a run pays only from a glut to a shortage. Each port makes more of
# one good than it uses, and the Line's barges carry too little to even it out.
goods: {ice: {}, greens: {}, pumps: {}}

markets:
  weighbridge-market:
    name: Weighbridge
    steward: osk
    goods: {ice: 80, greens: 80, pumps: 80}
  harriet-market:
    name: Cold Harriet
    steward: aput
    goods: {ice: {stock: 80, makes: 24, uses: 6}, pumps: {stock: 80, makes: 2, uses: 14}, greens: 60}
  allotment-market:
    name: Allotment
    steward: jun
    goods: {greens: {stock: 80, makes: 24, uses: 6}, ice: {stock: 80, makes: 2, uses: 14}, pumps: 60}
  clinker-market:
    name: Clinker
    steward: sow
    goods: {pumps: {stock: 80, makes: 24, uses: 6}, greens: {stock: 80, makes: 2, uses: 14}, ice: 60}

routes:
  ice-barge: {name: the ice barge, between: [harriet-market, allotment-market], carries: ice, load: 3}
  salad-barge: {name: the salad barge, between: [allotment-market, clinker-market], carries: greens, load: 3}
  iron-barge: {name: the iron barge, between: [clinker-market, harriet-market], carries: pumps, load: 3}

districts:
  weighbridge: {name: Weighbridge, market: weighbridge-market, safety: 65}
  ice-moon: {name: Cold Harriet, market: harriet-market}
  drum: {name: Allotment, market: allotment-market}
  foundry: {name: Clinker, market: clinker-market}

things:
  ice-block:
    name: block of ice
    plural: blocks of ice
    aliases: [ice, block]
    in: aput
    good: ice
    price: 20
    stock: 12
    weight: 10
    description: A tonne, in a foil jacket. Cheap on Cold Harriet and dear on Allotment.
    # These change nothing. They put the run among the suggestions.
    actions:
      - {verb: buy, suggest: true, when: [{at: harriet}, {coins: 120}, {not: {has: ice-block}}]}
      - {verb: sell, suggest: true, when: [{at: allotment}, {carries: {thing: ice-block, count: 3}}]}

  crate:
    name: crate of greens
    plural: crates of greens
    aliases: [greens, crate, vegetables]
    in: jun
    good: greens
    price: 30
    stock: 12
    weight: 10
    description: Kale, beans and a layer of basil. Cheap on Allotment and dear on Clinker.
    actions:
      - {verb: buy, suggest: true, when: [{at: allotment}, {coins: 180}, {not: {has: crate}}]}
      - {verb: sell, suggest: true, when: [{at: clinker}, {has: crate}]}

  pump:
    in: sow
    good: pumps
    price: 40
    stock: 12
    weight: 10
    description: Sand-cast, and still warm. Cheap on Clinker and dear on Cold Harriet.
    actions:
      - verb: buy
        suggest: true
        when: [{at: clinker}, {coins: 240}, {not: {has: pump}}]
      - verb: sell
        suggest: true
        when: [{at: harriet}, {has: pump}]
      - verb: [fit, install]
        text: >-
          The old pumps come away in flakes, and the new ones take hold. Where the old ones were, there is a
          maker's plate that nobody was meant to read.
        instead: true
        when: [{at: bond-store}, {not: {flag: pumps-fitted}}, {carries: {thing: pump, count: 2}}]
        otherwise: The cold plant in the bonded store takes two pumps, once.
        minutes: 1 hour
        sound: repair
        then: {gain: {thing: pump, count: -2}, set: pumps-fitted, move: {what: plate, to: bond-store}}

events:
  # Markets begin at their usual stock, so this tilts them before the first turn.
  opening-prices:
    when: {from_day: 1}
    then:
      - {supply: {good: ice, amount: 90, in: harriet-market}}
      - {supply: {good: ice, amount: -38, in: allotment-market}}
      - {supply: {good: greens, amount: 90, in: allotment-market}}
      - {supply: {good: greens, amount: -38, in: clinker-market}}
      - {supply: {good: pumps, amount: 90, in: clinker-market}}
      - {supply: {good: pumps, amount: -38, in: harriet-market}}
