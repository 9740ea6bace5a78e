people:
  achterberg:
    name: Tamsin Achterberg
    stranger: tall woman with a jar
    role: clerk of the Meeting
    aliases: [clerk]
    pronouns: she
    personality: [dutiful, reserved]
    description: She decided which quarter would be let die, and her own house was in it.
    manner: Leaves a silence before each answer. Says friend, and means it as a warning.
    routine: [{at: "0:00", in: meeting, doing: sorting white beans from black}]
    greeting:
      - Friend. We have heard what you are carrying, and we have done the sum.
      - Friend.
    unknown: [I have no light on that., "That has not come before the Meeting, friend."]
    topics:
      - words: [keeps bees, has bees, this is mirren]
        say: >-
          Bees. I did not hear that, friend, and I shall go on not hearing it until there is water and pumps.
          Six queens, did she say?
        when: [{companion: mirren}, {not: {completed: dry-quarter}}]
      - words: [fraud, verhoeven's, crime, justice]
        say: >-
          We have no court, friend, only a jar. If you have it on paper, take it to the magistrate at
          Weighbridge.
      - about: [sleepers, vote-talk, bond, bees, mirren]
        words: vote
        say: >-
          There is water, and the means to lift it, and Customs is content. And this friend has bees, you say?
          Living bees? Ring the bell. We will vote now.
        when: [{flag: cleared}, {completed: fill-the-lake}, {completed: dry-quarter}, {companion: mirren}]
        then: {set: voted-in}
      - about: [sleepers, vote-talk, bond, mirren]
        words: vote
        say: >-
          You have done our part. Now have the vet pass them and Customs stamp it. Then bring Mirren Dacosta
          along with you, and ask me again.
        when: {completed: dry-quarter}
      - words: [sum, enough room]
        say: >-
          Two hundred and six, at two litres, and the beans to feed them. It comes out, friend, if the lake
          does.
      - words: [your house, quarter, cottages, houses]
        say: >-
          Sixty houses, and mine is the one with the blue door. It was the fair quarter to choose. I checked
          many times.
      - words: [in charge, leader]
        say: The Meeting is. I merely have the jar.
      - about: [sleepers, vote-talk, bond, sale, mirren]
        words: [vote, take them]
        say: >-
          Fill Willa's lake. Then bring me ten pumps for the dry quarter. Have them passed fit at Weighbridge.
          Then bring one of them along with you, for we do not vote on people unseen.
        then: {learn: mirren}
        again: The lake, ten pumps, a clean bill stamped, and one of them here in person.
        more:
          - Three hundred and nineteen have a bean. I think that most are white, if they are not thirsty.
          - They would have the sixty houses, and a share of the hoeing.
      - about: bees
        say: Nineteen years. If anyone had bees, friend, I should have to be careful not to let it sway me.
      - about: [drought, ice-block, willa, jun]
        words: [lake, water]
        say: Ten blocks to Willa Sandoval, at the dock. She has not slept since the spring.
      - about: pump
        say: Ten, from Clinker, when there is a lake to lift. We cannot pay their worth.
      - about: [nell, weil, first-cargo, osk, spoon]
        words: [girl, daughter]
        say: >-
          A child came to us six years ago, and we did not ask. It is the only thing that we have ever done
          without a vote. She is on the terraces.
        then: {learn: nell}
      - about: [line, tamar, verhoeven]
        say: We hold them in the light. It has not yet had any effect.
      - about: [meeting, allotment]
        say: My grandmother planted this room.
      - words: [jar, beans, black, white]
        say: White for yes. Nobody sees your hand, and everybody knows.
      - words: [what should I do, advice, suggest]
        say: The lake, friend, then the pumps, then Customs. Then ask me for the vote.
      - words: [call me friend, why friend, Quakers, religion, pray]
        say: >-
          We say friend to everybody. It saves deciding. Our grandparents had a religion, and we have kept the
          silences.
      - words: [next meeting, when vote, when meet]
        say: When I ring the bell. Nobody is ever more than a kilometre off.
      - words: [work here, could they work, earn their keep, farmers]
        say: We have hoes for all of them, friend. It was never the hands that we were short of.
      - words: [vote against, oppose, black beans, objections]
        say: >-
          About a dozen, who remember being thirstier than this. They are not wicked. I have dropped a black
          bean myself.
      - words: [how does the Meeting, Meeting work, who votes]
        say: >-
          Everyone who drinks here sits down here. We are quiet until it is clear, and then we use the beans,
          to be sure.
    says:
      how: Dry, friend, and in good order.
      thanks: It is noted.
      farewell: Go in peace, and come back laden.
      self: I am the clerk. I decide nothing. I only say what has been decided, a little beforehand.
      personal: I have a house with a blue door, friend, and do not live in it. That is all my news.
      noted: It is minuted.
      no-more: I have said what I was given to say.
      undertaking: We do not take oaths, friend. Just come back.

  nell:
    name: Nell
    stranger: girl with a paintbrush
    role: head pollinator
    aliases: [girl, daughter]
    pronouns: she
    voice: child
    personality: [curious, outgoing]
    description: Nine, and yellow to the elbows. She has a long upper lip, like nobody else on Allotment.
    manner: Exact and businesslike. Keeps her place with one finger.
    routine: [{at: "0:00", in: terraces, spot: up a ladder, doing: dabbing at blossom}]
    greeting:
      - Three hundred and six. Don't say any numbers. Are you from outside?
      - You again. I'm on a different tree.
    unknown: [We haven't done that yet., Is that an outside thing?]
    says:
      how: Sneezy.
      thanks: That's all right.
      farewell: Three hundred and seven.
      self: I'm head pollinator. It's because I don't fall off.
      personal: I'm nine. There hasn't been time for much.
      content: It's the only place I've tried.
      noted: You've made me lose my place.
    topics:
      - words: [used to live, who lived, dry houses]
        say: >-
          Sixty families. They're in with everyone else now. Tamsin's was the blue door, and she still goes
          and sweeps it.
      - about: bees
        words: [paintbrush, pollinate, blossom, doing, brush]
        say: >-
          The bees died before I came. So you tickle one flower and then another one, and that's a pear. Real
          ones could do it without a ladder.
      - about: [weil, spoon, drawing]
        words: [father, dad]
        say: Is it dark where he is? I did it in yellow so it would show. You have to take it straight there.
        when: {flag: spoon-given}
      - about: spoon
        say: Is that for me? You have to give it, or it doesn't count.
      - about: [weil, nell, first-cargo, osk]
        words: [father, dad, mother, parents, born, where are you from, urn]
        say: >-
          I wasn't born, I came in a soup urn. A lady cried on me. I think there was a man before that, who
          did a noise like a duck.
        tells: clue-urn
      - words: [old, age, school]
        say: Nine. We have school when the blossom's over.
      - words: [pears, trees, ladder]
        say: This one's Gerald. He did forty pears last year, and I did all of them.
      - about: drought
        words: [lake, water, ducks, cottages]
        say: I can wash in a cup. We're not allowed to play in the dry houses, so we do it quietly.
      - about: [sleepers, mirren, vote-talk]
        say: Are any of them nine?
      - about: [achterberg, willa, jun]
        say: I live with each of them a week. Jun's is best, because of the tomato.
      - about: [line, tamar, pit]
        say: I had a dream with a cow in it. I don't know how I knew what it was.
      - words: [what should I do, advice, suggest]
        say: Start at the top of the tree and work down.
      - words: [counting, numbers, three hundred]
        say: Flowers. If you lose count you have to start the tree again, and it can tell.
      - words: [outside like, been outside, space, my tug]
        say: I've seen outside through the dock. It looked shut.
      - words: [friends, other children, play]
        say: There's eleven of us. I'm friends with nine, and two are pending.
      - words: [drawing, draw]
        say: I can do people, pears and ladders. It all has to be yellow.
      - words: [the lady, who cried]
        say: She smelled of onions and said sorry all the way. I thought it was my name.
      - words: [have a pear, eat a pear]
        say: They've all got names on. You can smell one.
    actions:
      - verb: give
        text: >-
          She looks at her face in it, both ways up. It's too small, she says, and puts it down her sock. Then
          she takes a seed packet and draws for a long time, and tells you who it is for.
        with: spoon
        once: true
        suggest: true
        then: {give: drawing, set: spoon-given, believe: clue-urn}
