people:
  dunya:
    name: Dunya
    stranger: woman with no eyebrows
    role: the smith
    aliases: [smith]
    pronouns: she
    merchant: true
    mends: true
    coins: 20
    description: She has been physician to the great, all of whom were bronze.
    manner: Tender to metal and offhand with flesh.
    routine: {at: "5:00", in: forge, doing: peening the edge of an axe}
    greeting: ["Oh, the poor thing. Who has been hitting rocks with you?", Bring it to the light.]
    unknown: Ask someone who works in meat.
    says:
      introduction: Dunya. Not you, I was talking to it.
      how: Scorched.
      thanks: It wasn't for you.
      noted: Hm. Hold this.
      again: I'll hammer it in. {fact}
      self: I'm the smith. I see to the ones that matter.
    actions:
      - verb: give
        with: mattock
        text: She turns it over, murmuring, and gives it back as if you did not deserve it.
        then: {give: mattock}
    topics:
      - words: [any good, good weapon, think of my mattock, think of it]
        say: It's honest all the way through, and it's been let down by everybody it ever met. I could cry.
      - words: [wrong edge, nicked, nicks]
        say: >-
          A sword has a leading edge, like you have a good eye. Sixty years it's led with the one. Since winter it's
          the other. So it's changed hands without changing people.
      - words: [who made, made last word, forged]
        say: My grandmother. It was meant for a ploughshare, and something went right.
      - words: [talk to weapons, talking to it, talk to them, they answer]
        say: Somebody has to. All day they get shouted past.
      - words: [make me, forge me, make a sword, buy a sword, buy a weapon]
        say: And have it carried by somebody who left that one out in the dew? No.
      - words: [who carries, person who carries, its carrier, find her, find marduna, where marduna, carries it]
        say: >-
          Marduna, I think it's called. They keep it in the sluice room, off the ramp. The clerk and the bonesetter
          have both had to do with it.
      - words: [wedge, owe you, repair, mend, fix, what charge]
        say: I'll always see to a loose head, and there's nothing to pay. I don't do it for you.
      - about: [bar, valve, retainer, conduit]
        words: [lever, pry, tool]
        when: {flag: summoned}
        say: >-
          They put it on a cushion? It'll go green. Here, take Mitigation. It's been wanting to get back at them, and it
          will turn any valve that was ever cast.
        then: {give: bar}
      - words: [sharpen, edge]
        say: An edge is not for sale. Find out what ails Last Word's carrier, and your friend shall have one.
      - about: [mattock, law]
        say: >-
          A name is not given, it is noticed. Win with the same one three times and everybody finds that they know it.
      - about: [last-word, marduna]
        say: I rewound its grip at new year. The other way round. She paid me not to wonder why.
        tells: clue-grip
      - {about: [bar, valve], say: I lend nothing to somebody who has a perfectly good mattock.}
      - about: [jerkin, hurts]
        words: [armour, protection]
        say: Eight coppers. It stops a little of everything, and keeps the blood off the haft.
      - about: [doorpost, question, answer, hail]
        say: I've had them all on this anvil. No malice in any of them. It's the company they keep.
      - about: [forge]
        words: [eyebrows]
        say: The eyebrows went into a very fine axe. I leaned in to see how he was getting on.
      - about: [gardens, iltani, sarn]
        say: Good payers. They send it in wrapped in wet linen, and I wring that out afterwards.
      - {about: [obeth, yeva, hanno, tiko, gudo, sefa, lilu, kesh], say: "Which one is that? What does it carry?"}
      - words: [improve, upgrade, better weapon, new weapon, stronger]
        say: >-
          Change it now, and it will never get its name. Win with it. If it's an edge you want, find out what ails Last
          Word's carrier.
      - words: [whose axe, that axe, the axe, peening]
        say: That's Heretofore. He's had a hard week in a matter of a culvert. There, there.
      - words: [how long have you, your past, become a smith, learn]
        say: I was put in the basket as a baby, to keep warm. They nearly missed me.
      - {words: [shield, helmet, greaves], say: There's the jerkin. I only keep that because blood pits bronze.}
      - words: [watch the fights, go to the fights, you watch]
        say: I listen from here. I can tell who's losing by the note.
      - {words: [your family, have family, you married, have children], say: About four hundred. They don't write.}
      - words: [sand, quench, why sand]
        say: There's no water, so I quench in sand, and they come out sullen. I can't blame them.
      - words: [basket, broken counsel, melted]
        say: The ones who lost badly. They'll all be somebody again. I try to keep friends together.
      - {words: [where from, were you born], say: Here. That corner.}
      - {about: water, say: "Ask the Gardens. I quench in sand, and they come out sullen."}
      - words: [sell you, you buy, buy from me]
        say: If it's bronze I'll give it a home. If it isn't, I don't see what it's for.
      - words: [iron, steel, better metal]
        say: I've seen some. Nasty grey stuff. It'll never catch on, it has no conversation.
