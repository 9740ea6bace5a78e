people:
  lumb:
    name: Obadiah Lumb
    stranger: stooped man with a trowel
    role: the sexton
    aliases: [sexton]
    pronouns: he
    voice: old
    personality: {openness: -1, conscientiousness: 1, extraversion: -2, agreeableness: 0, neuroticism: -2}
    regards: {sallow: {trust: -40}, dorcas: {liking: 50, debt: 1}}
    thoughts:
      - {text: "Who orders a wreath before there is a use for it?", kind: question, answer: sallow-plot}
      - {text: I want them all moored before Saturday., until: {flag: tide-held}}
    description: Long, grey and damp, like something pulled out of a drain and given a hat.
    manner: Slow and gloomy, with a craftsman's pride. Takes comfort in the worst.
    routine:
      - {at: "7:00", in: churchyard, doing: pointing a tomb, wearing: a mortar-stiff smock}
      - {at: "8:30", days: sun, in: bell-loft, doing: ringing people in with reluctance, attention: busy,
        wearing: a mute's hat with a weeper}
      - {at: "11:00", in: churchyard, doing: testing the moorings, wearing: a mortar-stiff smock}
      - {at: "18:00", in: chapel, doing: emptying the bucket, wearing: a mortar-stiff smock}
      - {at: "22:00", in: chapel, doing: asleep on a pew, asleep: true, wearing: the second-best pall}
    greeting: ["Lumb. Sexton. Don't stand there, it's reserved.", "Still with us, I see. Ah well."]
    unknown: [I only get them at the end., That's the living. I don't follow it.]
    says:
      farewell: I'll be seeing you.
      how: Going the right way.
      noted:
        - I expect so.
        - It's no more than I looked for.
      will-not-ask: Not while you're breathing. It's not my department.
      self: Sexton. I put them away and I see that they stay there.
      tenure: Forty years, and my father before me. That's him, with the list to port.
      warning: I'm known for it. None of mine has ever had a word repeated.
      thanks: Don't. It'll only raise my hopes.
      no-more: That's the bottom of it.
    topics:
      - about: [headstone, sea-gate, tide]
        words: [heavy, weight, something heavy]
        when: [{flag: tide-night}, {not: {flag: stone-fetched}}]
        say: Her headstone's half a ton, and nobody under it. Ring the bell for bearers, and haul it off.
      - about: [jennet, tomb]
        when: {flag: jennet-free}
        say: Best tomb I ever built, and she's walking about. I don't complain. It'll keep.
      - about: [jennet, tomb, mill]
        words: [bricks, bricks come from, where from]
        when: {flag: tomb-empty}
        say: >-
          Mill brick, that is. Green on the one face, from the sump. I thought she was a bit square at the
          corners.
        then: {learn: mill}
      - about: [jennet, funeral, tomb]
        say: >-
          Forty years I've carried them, and I never before had one that clinked. Harker brought her ready
          nailed. I've left the mortar soft, and I shall be looking the other way.
        then: {learn: harker}
        more:
          - Clinked, like a dresser being moved. The dead slide, as a rule. They don't clink.
          - The weight was right, nine stone, but it was all at the corners.
          - I never saw the body. Nobody did, but Harker.
      - about: tide
        say: I've moored them all. It's the living I'm sorry for, they've made no arrangements.
      - about: [sallow, wreath]
        say: >-
          The wreath was ordered on the Thursday, and she drowned on the Saturday. There's foresight. Lilies
          in March, too. There's only one glasshouse does those, and Sprake has the key.
        tells: clue-wreath
        then: {learn: sprake}
      - about: [gault, patty, high-mark]
        words: [violets, davy, small tomb]
        when: {flag: gate-shut}
        say: >-
          Every year on the night of the flood there's violets on little Davy Thole. A carriage waits at the
          foot of the steps. I look the other way, but I know Mrs Gault's horses by the cough.
        tells: clue-violets
        then: {learn: [gault, patty]}
      - about: sinking
        say: >-
          They're going down by themselves now. Another ten years and I'll have buried the lot without lifting
          a spade.
      - words: [moorings, mooring, moored, iron rings, chains]
        say: >-
          Each has a ring and ten fathom of chain. In my grandfather's time old Mrs Pell got as far as the
          market.
      - words: [trowel, pointing]
        say: Other sextons have a spade. I've often thought I should have liked a spade.
      - words: [above ground, bury them]
        say: Dig two foot here and it's a well. We tried it with a curate, and he was back by Tuesday.
      - about: tomb
        words: [a hand, help me, slab, open the tomb, permission, exhume, look inside]
        when: {not: {flag: tomb-empty}}
        say: >-
          I couldn't put a hand to it, I'm sworn. But if a relative was to push that slab, it would go, and
          I've a frog over here that needs watching.
      - about: funeral
        words: [see the body, saw the body, clinked, clink, how heavy, weight]
        say: >-
          I never saw her. She came nailed. Nine stone, right enough, but all at the corners, and when we
          turned in at the gate she clinked.
      - about: funeral
        words: [who came, mourners, attended, who was there]
        say: >-
          The whole town. Dorcas Pell wouldn't sing. The Reeve wept, and had brought a second handkerchief,
          ready folded.
      - about: headstone
        words: who paid
        say: The Reeve paid. Half a ton of granite. You don't spend that on somebody you want to see again.
      - words: [tell anyone, tell anybody, report it, say nothing, speak up]
        say: Who to? The constable's under the Reeve, and so am I. I said it with mortar.
      - about: harker
        then: {learn: boat-shed}
        say: >-
          The Reeve's man. He brought her on a handcart, with his thumb tied up. I never knew a drowned woman
          bite before.
      - about: sprake
        say: >-
          Mrs Gault's gardener, up in Highstand. He grudges every stalk. Those lilies were never cut without
          orders.
      - about: davys-tomb
        words: [small tomb, little tomb, davy]
        when: {not: {flag: gate-shut}}
        say: >-
          Davy Thole, five years old. The big flood. It was the first I built on my own, and I've never cared
          to make one that size since.
      - words: reserved
        say: Alderman Bunce. He comes and stands on it, Sundays, to get the feel.
      - words: [vicar, parson, priest, minister, curate]
        say: >-
          The vicar lives inland for his chest, and sends the sermon by barge. The curate reads it out when
          it's dry.
      - about: candle
        words: [candle, lantern, a light]
        say: >-
          There's one on the altar, for anyone in darkness. Take it. They generally mean it spiritually, and
          it's a waste of wax.
      - words: [ghosts, ghost, haunted, afterlife]
        say: None of mine walk. I take a pride in it. If she's writing letters, she's not one of mine.
      - about: jennet
        words: [know her well, know my aunt, knew her, what was she like]
        say: She used to stop and tell me my courses weren't level. I was looking forward to having her.
      - about: quince
        words: [certificate, certified, doctor]
        then: {learn: quince}
        say: Quince signed for her. He did it on the lid, to save time.
      - about: bell-rope
        words: [ring the bell, the bell]
        say: >-
          Three for cellars, six for streets, nine for prayers. Don't ring it for a fancy. They'll all go
          upstairs, and some are too old to get down.
      - words: [your family, a family, married, wife, children]
        say: Third row, all together. We get on much better now.
      - about: dorcas
        say: A fine woman. Five foot six by twenty-six inches. I've never had to write it down.
      - about: [pawl, sea-gate]
        say: I don't follow the gate. I only get the results.
      - about: pym
        say: Not one of mine. Not yet. She's five foot three, if she should turn up.
      - about: motion
        say: >-
          If they give the town up, who's to see to the chains? I'll not have them wandering about the North
          Sea.
      - about: tomb
        words: [where buried, which is her grave, which grave, which tomb, which one, her grave]
        say: Behind you, under the lilies. She's the only one that's not mossed.
      - about: funeral
        words: [who ordered, who arranged, so quick, so fast, so soon, hurry, rushed]
        say: >-
          The Reeve arranged it. Drowned Saturday night and bricked up Sunday noon. I like a week, myself. It
          gives them time to be sure.
      - words: [anything like it, happened before, ever seen]
        say: I had one sit up, in 'ninety-one. But he'd the decency to be there.
      - words: [in trouble, lose your job, blame you]
        say: They can't sack me. There's nobody else knows where everyone is.
      - words: [like your work, like your job, enjoy]
        say: It's steady, and there's been no complaints.
      - words: mortar
        say: >-
          Six of sand to one of lime, and none of lime. A child could shift it. A nephew certainly could, or a
          niece.
      - words: [leaves the violets, violets]
        when: {not: {flag: gate-shut}}
        say: >-
          Somebody who comes when I'm looking the other way. Get that gate shut and I may recall which way
          that was.
      - words: [pillar, flood marks]
        say: One cut for each flood. I've the chisel sharpened for Sunday, but I'll want a ladder.
      - words: [crowbar, a tool, lever]
        say: You'll not need one. It wants a push, that's all, from somebody with a grievance.
      - about: nettle
        say: Four foot two. She will keep moving.
      - words: [handcart, cart]
        say: >-
          Harker had the same handcart out twice that night. Once east with something small, and once to me.
      - words: [gravedigger, undertaker]
        say: Sexton. There's no digging in it. I'm more of a harbour master.
      - about: jennet
        words: [alive, not dead, still living]
        when: {not: {flag: jennet-free}}
        say: >-
          It wouldn't surprise me. Nothing good ever does. You could look in the tomb and spare us both the
          suspense.
