people:
  mengarda:
    name: Mengarda
    stranger: weathered woman with shears
    aliases: [headwoman, shepherdess]
    role: headwoman of the shepherds
    faction: valley
    pronouns: she
    is: protected
    in: fold
    personality: [reserved, dutiful]
    description: She wears the short half of the corn tally down her back, like a second spine.
    manner: Slow, level and nobody's servant. Never says thank you.
    wants: [for the valley to stay free]
    greeting: [Mengarda. You will have come about the stick., You have the climb in your face.]
    unknown: [That is town business.]
    says:
      introduction: Mengarda.
      how: Free, so far.
      thanks: We do not use that word.
      noted: That may be.
      again: I said it once. {fact}
      will-not-ask: We are not yours to send.
      self: I speak for the hearths, when it cannot be avoided.
    topics:
      - about: [barley, thanks-owed, raimon, hail, loaf, fourth-hand]
        words: [sheaf, seed, corn, grain]
        when: {flag: thanks-named}
        say: >-
          The brother? Then we have been not thanking the wrong man. It is the same seed, we never let it die. Take a
          sheaf to the miller. And tell him that Mengarda says. You know what. Tell him that I said it.
        then: {give: barley}
        again: You have had the sheaf. It goes to the miller.
      - words: [if i forgive, would your people, each walk, one league]
        when: {not: {flag: corn-forgiven}}
        say: >-
          I do not bargain with a stick at my back. Break it or keep it. Ask me afterwards, and see what free people
          say.
      - {about: [road, debts, count], when: {flag: walked}, say: It was a pleasant evening for it.}
      - about: [road, debts, count, favours]
        when: {flag: corn-forgiven}
        say: >-
          Three hundred leagues? There are three hundred of us, and it is a league to the Abbey. Tell the priest to
          stand at his door and count.
        then: [{set: walked}, {set: road-paid}]
      - about: [corn-tally, debts, count]
        say: We cannot pay it. He knew that when he cut it. He said that it was only so that we need not be grateful.
        more:
          - If it is sold, we go with it, and our children.
          - You could break it. I do not ask. I only say that it is hazel.
      - {about: road, say: People who owe do not do favours. It would be taken for interest.}
      - about: [toll, peyrona]
        say: >-
          They take the toll out of our price, a penny a sack. Eight hundred sacks a year, and I never saw it paid at
          the bridge.
        tells: post-notched
      - about: merlin
        words: [seen a merlin, seen a hawk, seen a falcon]
        say: She took to the dead pine. None of us will touch a lord's bird.
      - about: [hail, barley]
        say: >-
          It took the crop in a quarter of an hour. Then corn came. Half of it was a red sort that we had never seen,
          and it liked the ground.
      - {about: jaufre, words: son, say: Ninth notch. He went indoors. His mother tells people that he is at sea.}
      - about: [fold, valley]
        words: [sheep, shearing, hats, uncover, hearths]
        say: We keep our hats on before any lord. It is not much, but it is every day.
      - {about: [azalais, raimon], say: One lord is like another from up here. It is the stick that we watch.}
      - {about: [ermessen, guiot, odon], say: "We would not do that to a lamb, with the ewe looking."}
      - {about: [guiraud, abbey], say: He has had our pasture measured. He says that it is from curiosity.}
      - words: [many sheep, flock, lambs]
        say: Nine thousand, and the Drapers have bought the wool off lambs that are not thought of yet.
      - words: [like the count, good lord, think of him]
        say: He came up every shearing and held the wrong end. We did not mind him.
      - {words: [winter, life here, hard life], say: Long. It generally is.}
      - words: [never say thank, say thank you, that word]
        say: Say it once to a lord and he has it for ever. We send a lamb.
      - words: [some water, drink, food, hungry, milk]
        say: There is whey in the pail. It is not a gift. It was going to the dogs.
      - words: [your family, have family, you married, have children]
        say: Four living. They are on the stick, below me.
      - {words: [your back, short half, spine], say: "So that I do not forget it, and so that I cannot bow."}
    actions:
      verb: give
      with: corn-tally
      text: She fits it to her own half and puts both in the fire.
      then: [{move: {what: corn-tally, to: null}}, {set: corn-forgiven}]
