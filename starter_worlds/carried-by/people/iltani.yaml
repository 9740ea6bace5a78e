people:
  iltani:
    name: Iltani
    stranger: woman with wet hair
    role: steward of the Upper Gardens
    aliases: [steward]
    pronouns: she
    faction: gardens
    stubborn: 2
    personality: [calm, conventional]
    description: She was born in a village that lost. She got out, and thinks that everyone should.
    manner: Reasonable, and truly sorry.
    actions:
      - {verb: show, with: mattock, suggest: true, when: [{flag: won-3}, {not: {flag: summoned}}]}
      - verb: give
        with: mattock
        text: She does not touch it, and waits until you have picked it up again. It need only be shown.
        then: {give: mattock}
    routine: {at: "5:00", in: awning, doing: adding up melons}
    greeting:
      - Come in out of the sun. You are from Sarn. I was from somewhere.
      - Have you thought about the purse?
    unknown: That is not in my accounts.
    says:
      introduction: I am Iltani.
      how: Cool, thank you. I never get used to it.
      thanks: Do not. It makes it harder.
      noted: I expect that you are right.
      again: The offer stands. {fact}
      persuade-lost: I said all that myself, once, and better.
      will-not-ask: I wish that I could.
      self: I keep the Gardens' accounts. Somebody would.
    topics:
      - words: [need so much, so much water, why so much]
        say: >-
          Because I have seen what not quite enough looks like, and it looked exactly like enough until the last week.
      - words: [open the dam, remove the dam, take down the dam, let it through]
        say: If I open one I must open thirty-two. I do hear you. It is only that I hear all of them.
      - words: [who owns, your master, your masters, the owner, who is in charge]
        say: Eleven families, who live at the coast. They think that it rains here.
      - words: [why dam, dam the stream, why take, steal our, stole]
        say: >-
          Because it was there, and next year it might not be. That is all that there ever is to it. I could show you
          the column.
      - about: retainer
        words: [give it back, cheat, unfair]
        when: {flag: summoned}
        say: It is perfectly lawful. I would rather take a tool from you than have you carried up that ramp.
      - {about: mattock, say: My father had one like it.}
      - about: [purse, sarn]
        say: >-
          The stream feeds sixty there and four thousand here. Take the purse and the suit is withdrawn. You would
          keep all your fingers.
        then: {set: offered}
        more:
          - Four hundred coppers, and a house. It has a tap.
          - The others would have to make their own arrangements. People do. I did.
      - {about: [marduna, last-word], say: The sword is in excellent health. We have a new carrier in training.}
      - about: [tank, gemeti]
        words: [nine years, enough]
        when: {believes: tank-full}
        say: You have seen it. I was eight, and we drank what the donkey had stood in. You tell me how much is enough.
        emotion: sad
      - about: [water, gardens]
        words: [share, melons, compromise, open the dam]
        say: We have barely enough ourselves. If I open one dam I must open thirty-two, and then who would have any?
      - words: [born, your village, where from, father, childhood]
        say: Little Mercy. There is nothing there now. My father carried for it, with a hoe.
      - about: [crowd, tiko]
        words: [hush]
        say: I give them fruit. If it makes them quiet, it is because their mouths are full.
      - {about: awning, words: [hair, wet, linen], say: I wash it twice a day. I know what it looks like.}
      - {about: nanaya, say: There is a room for her in the house. On the ground floor.}
      - {about: [hanno, obeth, gudo, sefa, lilu, kesh, margin], say: We subscribe to their jars.}
      - words: [will die, dying, thirst, children, murder, my people]
        say: >-
          Some will. Most will walk, and some of those will get here, and I shall give them work. I know the
          proportions.
      - words: [sleep at night, conscience, ashamed, shame, guilty, heartless]
        say: Badly. I go and look at something, and then I can.
      - words: [some melon, the melon, slice, have a drink, some water]
        say: Please. Take all of it. They never do, you know, and then it is thrown away.
      - words: [adding up, accounts, counting, figures]
        say: Melons, against water, against years. It comes out every time, and I do it again.
      - words: [a week, more time, delay, few days, wait]
        say: And then another. I asked for a week myself. We were given it, and it was only a longer way of watching.
      - words: [won't be bought, not for sale, keep your purse, keep your money, no deal, refuse, see you in court]
        say: >-
          No. My father would not either. I have always been proud of him, and I have never forgiven him. It will be
          here until the last gong.
      - words: [if i win, when i win, if you lose]
        say: >-
          Then the dam comes down by evening. We have never broken a law. And I shall have to think what to tell
          thirty-one other villages.
      - words: [sarn move, move here, take us in, resettle, live here]
        say: Sixty, and goats? There is room along the wall. You will have seen it.
      - words: [buy water, sell water, sell us, pay for water]
        say: It is not for sale. If it had a price, somebody might meet it.
      - about: law
        words: [lawful, legal]
        say: I did not make it. I only read it to the end, which nobody in my village had.
      - words: [your family, have family, you married, have children]
        say: No. I did not want anybody else to have to count for.
      - words: [you want, want from me]
        say: For you to go home with all your fingers, and be sorry in comfort. There is a purse on the table.
      - words: [think about it, think it over, consider it]
        say: Do. Sit in the cool while you think. It is part of the offer.
