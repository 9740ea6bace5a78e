people:
  raimon:
    name: Lord Raimon
    stranger: handsome man in new mourning
    aliases: [uncle]
    role: the Count's younger brother
    pronouns: he
    is: protected
    in: inn
    coins: 40
    personality: [outgoing, calm]
    description: His mourning fits perfectly, and cannot have been made in less than a month.
    manner: Generous and sensible. Everything that he says is true.
    greeting:
      - Raimon. Sit and eat. I have never owed a penny and I am told that it has made me unlovable.
      - Is it Wednesday yet?
    unknown: [I have been away.]
    says:
      introduction: Raimon. The brother.
      how: Very well. I generally am. It is held against me.
      thanks: For what? No, I should like to know. For what, exactly?
      noted: That may well be so.
      sympathy: You are the first to suppose that I have lost anything.
      again: I do not vary. {fact}
      will-not-ask: I think not.
      persuade-lost: That was well put, and I am unmoved.
      comfort: I am not in need of it. But go on.
      warning: I have allowed for that.
      undertaking: I shall be here.
      self: I am the younger brother. It is a profession like another.
    topics:
      - about: [fourth-hand, debts, hail, thanks-owed, count, loaf]
        when: {flag: thanked}
        say: I have been paid. It is an odd sensation. I keep feeling for it, like a drawn tooth.
      - about: [fourth-hand, debts, hail, thanks-owed, count, fifth-line]
        words: [corn, thank]
        when: [{believes: his-corn}, {flag: fourth-hand}]
        say: >-
          So you can count sacks. I stood in that doorway until morning, thinking that he would send up for me. No, do
          not you say it. You did not eat any. Ask Brunissen how it is done.
        emotion: sad
      - about: [fourth-hand, debts, count]
        words: [want, owed]
        when: {flag: fourth-hand}
        say: >-
          It is not money. If I had to ask for it, it would be worth nothing. Give me the seal instead, and I shall have
          something, at any rate.
        more:
          - He knew what it was. He had eleven years.
          - I will give you no hints. You have his will. I am told that it is shorter than it was.
      - about: [debts, seal, custom, azalais]
        words: [you want, your offer, your price]
        say: >-
          Give me the seal, and I will have all three hands off by supper. The child will be well treated. I should
          govern better than he did, you know. Anyone would.
        more:
          - The seal makes me her guardian. She would have a convent or a husband, whichever she preferred.
          - If nobody pays, I have the county on Wednesday for nothing. You will notice that I am offering to pay.
      - about: count
        say: He fed them for one winter and beggared the county for twenty. They will put up a cross to him.
      - {about: [guiot, ermessen], say: I should have hanged the boy too. But I should have got something for it.}
      - {about: [hail, cross], words: corn, say: I was abroad. I understand that my brother was magnificent.}
      - about: [will, fifth-line]
        say: Keep the child from my brother. Yes, I have heard. Was there nothing else about me? No. There would not be.
      - about: inn
        words: [coffer, money, rich, toulouse, dinner, guests]
        say: >-
          Woad, chiefly. I began at thirty with a borrowed mule. These people are eating it, and I know what that is
          worth.
      - words: [mourning, clothes, month]
        say: He wrote that the stairs had grown longer. I ordered it that day. Somebody in the family has to look ahead.
      - {about: [nurse, hospice], say: "Is she alive? She would be. Do not let her tell you about the horse."}
      - {about: [peyrona, guiraud, odon, brunissen], say: Quite in the right. I have always found it a lonely place.}
      - about: [mengarda, corn-tally, toll]
        say: I should collect it. People do not love you for letting them off. Well. They loved him.
      - words: [want county, why want, ambition, rule, throne]
        say: I do not, particularly. I want to see it done properly, by somebody, once.
      - words: [love, hate, jealous, quarrel, fond]
        say: Everybody loved him. I do not see why I should be thought to have had more resistance.
      - words: [lend, loan, borrow, give money, help]
        say: I never lend. I have seen what it does to a family. I will buy, if you care to sell the seal.
      - {words: [are you brother, younger], say: By fourteen months. It has been decisive.}
      - words: [told creditors, tipped, your doing, arranged]
        say: I had them told the hour. They had a right to know it. I did not invent the debts.
      - words: [at the funeral, why here, pay respects, see the body]
        say: It has not been a funeral yet. I shall come when it is.
      - words: [have children, your children, you married, your wife, your family]
        say: None. I was waiting until I could afford it, and then I could, and it was Thursday, and I was fifty.
      - words: [axes, guards, bodyguards]
        say: Gascons. They are there so that nobody need be tempted. It is a kindness, really.
      - words: [last see, last saw, last spoke, last met]
        say: To speak to, twelve years ago. I saw him once since, from a good way up. He looked happy.
      - words: [trust you, keep the child, afraid of you]
        say: He thought that I should make her sensible. It was his great dread.
      - words: [convent, four years old, marry her off]
        say: The boy will not always be four. I try to take the long view.
      - words: [villain, vulture, usurper, steal the county, shame]
        say: I have broken no law and told no lie. I do see that it is provoking.
    actions:
      - {verb: give, with: seal, text: He wipes his fingers first., then: {end: regency}}
      - verb: give
        with: loaf
        when: [{flag: carved}, {flag: cried}]
        suggest: true
        sound: stinger.discovery
        text: >-
          He turns it over, and knows the colour. He has heard the herald, and has been out twice to look at the cross.
          He needs both hands to break it, and so he takes the one off the lid. It wants salt, he says, and eats it all.
        then: [{move: {what: loaf, to: null}}, {set: thanked}, {tell: The fourth hand is lifted. Lift the coffin.}]
      - verb: give
        with: loaf
        text: >-
          He looks at it, and hands it back. Bread by itself is only bread. The cross must be cut, and the writ cried.
        then: {give: loaf}
