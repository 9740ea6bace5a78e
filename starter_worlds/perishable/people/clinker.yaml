people:
  sow:
    name: Radek Sow
    stranger: foreman with no eyebrows
    role: the pour foreman
    aliases: [foreman]
    pronouns: he
    merchant: true
    coins: 550
    personality: [outgoing, harsh]
    description: Rich, singed and scorbutic.
    manner: Shouts, from habit. Tender only about vegetables.
    routine: [{at: "0:00", in: clinker, doing: knocking a pump out of its mould}]
    greeting:
      - Mind your feet, that's liquid! What have you got that had roots?
      - Tug! What's in the net?
    unknown: [Can't hear you!, Never cast one!]
    topics:
      - words: [mirror, sand, ladle, liquid, made]
        say: Sun hits the mirror, mirror hits the rock, rock runs in the sand! Pump!
      - words: [better price, discount, cheaper]
        say: Haggle, then! Speak up!
      - words: [in charge, boss]
        say: Up here, me! Down the stair, the Line!
      - words: [radish, cabbage, roots]
        say: I had a parsnip once. I still think about the shoulders on it.
      - about: [runs, pump, crate, harriet]
        say: Greens to me, pumps to Harriet! Go by Weighbridge and don't sell there, they've plenty!
      - about: [sleepers, line, first-cargo, pit, sale, tamar]
        say: >-
          The last lot are in the Line's pit, under us! We hear them knock off at six! Go down the stair and
          ask for Weil!
        tells: clue-pattern
        then: {learn: weil}
      - about: [weil, berth-key]
        say: The lamp man! Down the stair! I drop him my crusts, and he says thank you, which is worse!
      - about: zofia
        words: [wedding, daughter, salad]
        say: She wants a salad at it! Four crates! I'll pay, but let her think she's managed me!
      - about: [lazar, sets, breakers]
        say: East, in the yard! Don't lean on anything, she'll price it!
      - about: [vote-talk, ice-block, drought]
        say: Nobody should live here! We're paid to! Try Allotment!
      - about: [clinker, verhoeven]
        say: We buy the Line's nickel and don't ask! It's very good nickel! I hate it!
      - words: [eyebrows, gums, teeth]
        say: It's the diet! Biscuit and yeast! I've a tooth here I can turn right round!
      - words: [what should I do, advice, suggest]
        say: Buy pumps! Home by the Cinder lane, it's the short way!
      - words: [grow anything, grow your own, garden, window box]
        say: The mirror! Cooks anything with a leaf! We tried cress in a drawer, and it came up toast!
      - words: [shouting, shout, so loud, deaf]
        say: This is murmuring! You should hear me on a pour!
      - words: [dangerous, accidents, burned, hot]
        say: Only the bright stuff! And the stuff that was bright a minute ago! That looks like floor!
      - words: [wife, married, have family, your family]
        say: Widower! She had a window box! I've got her Zofia, and I'd not swap her for a field of leeks!
      - words: [Anselm, groom, son-in-law]
        say: Anselm minds the mirror! Nice lad! Done on one side!
      - words: [free pumps, two pumps, credit, donate, for free]
        say: Can't give them away! Well, I nearly do! Look at the price!
      - words: [why stay, wages, so rich]
        say: Best wages in the rings! I've a drawer full! You can't boil it!
      - words: [help the miners, free the miners, do something]
        say: We tried a chisel on that grating! We cast it ourselves, worse luck! It's lovely work!
      - words: [want most, favourite, what do you need]
        say: Leeks! Kale! Anything that's been rained on!
      - words: [how many can I, carry]
        say: Twelve to a net! Like everything!
      - words: scurvy
        say: It's when your teeth leave and your old scars come back! Cabbage stops it!
    says:
      how: Loose in the teeth! Otherwise grand!
      thanks: What? Oh! Yes!
      farewell: Bring leeks!
      self: Pour foreman! Twenty-six years, and the eyebrows went on the first day!
      personal: It's all pumps!
      content: Hate it! Twenty-six years!
      noted: Is it! Good!
      no-more: That's the lot!

  zofia:
    name: Zofia Kell
    stranger: young woman in a fireproof veil
    role: a moulder, and the foreman's stepdaughter
    aliases: [bride, moulder]
    pronouns: she
    personality: [curious, outgoing]
    description: She cast both rings herself, and a spare.
    manner: Direct. Has read about most things.
    routine: [{at: "0:00", in: clinker, doing: ramming sand round a pattern}]
    greeting:
      - You've been to Allotment. Is it true that the floor is dirt on purpose?
      - Any news of my salad?
    unknown: [I haven't got to that yet., That must be in the second volume.]
    topics:
      - words: [groom, husband, fiance, who marry, marrying]
        say: Anselm. He minds the mirror. He's very brown on one side.
      - words: [wedding, marriage, congratulations, invited]
        say: On the dock, between pours. You're invited, if you come with the salad.
      - words: [dirt, floor, books, read]
        say: We have an encyclopaedia as far as M. So I know about lettuce, but not what to do with it.
      - about: [crate, runs]
        words: [salad, greens]
        say: >-
          Four crates, from Allotment, given to me and not sold to Father. I understand it's served raw, on
          purpose.
      - about: [allotment, bees, drought]
        say: Things come up out of the floor there, and nobody is alarmed. We're going for the honeymoon.
      - about: sow
        words: father
        say: He married Mother for her window box. But he stayed after it died.
      - about: [pit, weil, first-cargo, sleepers, line, sale]
        say: >-
          I read to them through the grating on Sundays. Mr Weil asks for anything with a little girl in it,
          and then asks me to stop.
        then: {learn: weil}
      - about: [lazar, sets]
        say: Pia doesn't care for money. Find out what she's pining for.
      - about: [pump, clinker]
        say: Eleven parts, and ten of them wear out. It's a very sound business.
      - words: [veil, rings, spare]
        say: >-
          The veil's for sparks, but it'll do twice. I cast a spare ring because he drops things in the ladle.
      - words: [what should I do, advice, suggest]
        say: I'd talk to Mr Weil, down the stair. Hardly anyone does.
      - words: [moulder, your job, ramming, pattern]
        say: >-
          A moulder presses a wooden pump into sand and takes it out again. Then they fill in what I've left.
      - words: [love him, in love, happy, nervous]
        say: >-
          I've read the entry on Love, and I have nine of the eleven signs. Marriage is just over the page,
          where it stops.
      - words: [your mother, mum]
        say: >-
          She died when I was twelve, the winter after the window box. She'd seen a field, and used to do it
          with her hands.
      - words: [ever left, been away, travelled, honeymoon]
        say: Never off Clinker. I've been to Abyssinia, Bavaria and Lapland, but only alphabetically.
      - words: Anselm
        say: Anselm minds the mirror. He proposed by flashing it, and we lost a whole pour.
      - words: [when is the wedding, what day, how long until]
        say: In three days, on the dock, between pours. I've told Anselm that it depends on the salad.
      - words: [encyclopaedia, encyclopedia, second volume]
        say: It came off a wreck, A to M. I often wonder how it comes out.
    says:
      how: Nervous, I think. I've looked up the symptoms.
      thanks: You're welcome. That's the usual reply.
      farewell: Keep them out of the sun.
      self: I make the holes that the pumps are the shape of.
      personal: I'm twenty-two, and have all but four of my teeth.
      noted: I didn't know that. Is it after M?
