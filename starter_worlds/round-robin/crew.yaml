# A speaker signs at a trust of 30. Their own job earns that; so do the sealed letter and a bottle together.
events:
  cudjoe-drinks:
    when: {did: {verb: give, target: cudjoe, with: rum}}
    then: {regard: {who: cudjoe, trust: 15}}
  griet-drinks: {when: {did: {verb: give, target: griet, with: rum}}, then: {regard: {who: griet, trust: 15}}}
  pinto-drinks: {when: {did: {verb: give, target: pinto, with: rum}}, then: {regard: {who: pinto, trust: 15}}}
  zabette-drinks:
    when: {did: {verb: give, target: zabette, with: rum}}
    then: {regard: {who: zabette, trust: 15}}

  ismail-trades-it:
    when: {did: {verb: give, target: ismail, with: rum}}
    then:
      - {say: {who: ismail, text: Not for me. But I have eleven Christians to keep cheerful.}}
      - {regard: {who: ismail, trust: 15}}

  cudjoe-repents:
    when: [{flag: cudjoe-signed}, {not: {trusts: {who: cudjoe, at_least: 10}}}]
    then:
      - {clear: cudjoe-signed, count: {name: marks, by: -1}}
      - {tell: Cudjoe lets it be known that he has untied his knot.}

  griet-repents:
    when: [{flag: griet-signed}, {not: {trusts: {who: griet, at_least: 10}}}]
    then:
      - {clear: griet-signed, count: {name: marks, by: -1}}
      - {tell: Griet is telling the guns that it was somebody else's thumb.}

  pinto-repents:
    when: [{flag: pinto-signed}, {not: {trusts: {who: pinto, at_least: 10}}}]
    then:
      - {clear: pinto-signed, count: {name: marks, by: -1}}
      - {tell: Doctor Pinto now has a certificate that he signed under duress.}

  ismail-repents:
    when: [{flag: ismail-signed}, {not: {trusts: {who: ismail, at_least: 10}}}]
    then:
      - {clear: ismail-signed, count: {name: marks, by: -1}}
      - {tell: Word comes down from the foretop that Ismail withdraws his name.}

  zabette-repents:
    when: [{flag: zabette-signed}, {not: {trusts: {who: zabette, at_least: 10}}}]
    then:
      - {clear: zabette-signed, count: {name: marks, by: -1}}
      - {tell: Zabette has turned your spoon to the wall. Her cross no longer counts.}
