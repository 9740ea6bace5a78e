channels:
  feed:
    name: Ring Service
    thing: radio
    style: A shipping forecast. Ports in order, figures exact, no adjectives.
    never: Give an opinion, or call the sleepers people.
    closings: [That is the end of the bulletin., All lanes are otherwise open.]
  board:
    name: freight board
    in: [exchange, harriet, allotment, clinker]
    style: Goods, weight, price.
    notices:
      - Ice to Allotment, greens to Clinker, pumps to Cold Harriet. Haggle before money moves, once a day.
      - FOUND in the Cinder lane, one glove, waving. Owner may apply at the Mutual canteen.
  chat: {name: dock talk, style: People who have been alone too long and talk in figures.}

# Each bulletin is true, and is worth money to a skipper who acts on it.
events:
  bulletins:
    when: {from_day: 1}
    then:
      - later:
          after: 20 hours
          then:
            - {disrupt: iron-barge}
            - {supply: {good: pumps, amount: -15, in: harriet-market}}
            - announce: >-
                Ring Service. The Farthing Line has withdrawn the iron barge for painting. Cold Harriet
                reports four pumps failed overnight, and will pay well for more. Clinker, pumps, plentiful.
      - later:
          after: 68 hours
          then:
            - {supply: {good: greens, amount: -55, in: weighbridge-market}}
            - {disrupt: {at: weighbridge-market, goods: greens, by: 100, lasts: 3 days, name: mould}}
            - announce: >-
                Ring Service. Grey mould has been found in the lockers at Weighbridge, and all fresh food
                there is condemned. The canteen is buying greens at any price for the next three days.
      - later:
          after: 116 hours
          then:
            - {supply: {good: ice, amount: -45, in: clinker-market}}
            - {disrupt: {at: clinker-market, goods: ice, by: 100, lasts: 3 days, name: burst tank}}
            - announce: >-
                Ring Service. The quenching tank at Clinker burst at five this morning. Two injured. Ice is
                urgently wanted there. Skippers are advised of a small new ring in the vicinity.

  the-line-notices:
    when: {completed: keep-cold}
    then:
      - later:
          after: 3 hours
          then:
            - {supply: {good: greens, amount: -15, in: clinker-market}}
            - announce: >-
                Ring Service. The Farthing Line has withdrawn the salad barge, and reminds skippers that its
                berths contain no parts of interest. Clinker, greens, very scarce. Allotment, greens,
                plentiful.
            - {disrupt: salad-barge}

  the-ring-hears:
    when: {flag: sister-woken}
    then:
      - later:
          after: 2 hours
          then:
            - announce: >-
                Ring Service. Lot 115 has been withdrawn from the sale, having asked for a second helping. The
                Farthing Line regrets the incident. The remaining lots are unaffected.

  notices:
    when: {from_day: 1}
    then:
      - announce:
          on: board
          lasts: 8 days
          text: >-
            WANTED. Ice at Allotment, greens at Clinker, pumps at Cold Harriet. Prices fall as you sell, and
            mend overnight.
