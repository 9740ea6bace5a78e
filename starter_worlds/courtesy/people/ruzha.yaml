people:
  ruzha:
    name: Ruzha Beng
    stranger: woman with three phones
    role: a dealer in things that fell off people
    aliases: [fence, dealer]
    pronouns: she
    fence: true
    coins: 120
    personality: [harsh, calm]
    description: Waders to the hip, and a contralto that she bought at a bankruptcy.
    manner: Intimate and transactional. Calls everyone creditor.
    wants: [a margin]
    routine: [{at: "0:00", in: market, spot: on a trestle, doing: filing the number off a wrist}]
    greeting: ["Evening, creditor. Buying or confessing?", "Creditor. Still in one piece, I see. Pity."]
    unknown: No market for it.
    actions:
      - verb: give
        with: master
        text: She holds it to the light, and all three phones begin to ring.
        then: {set: voice-sold}
      - verb: give
        with: dummy
        text: She listens to it, and laughs. A month of Perpetua Adeyo is still a month.
        then:
          if:
            when: {has: {thing: coat, who: ruzha}}
            then: [{give: coat}, {tell: She unhooks the silver coat and throws it at you.}]
            otherwise: {coins: 30}
    says:
      again: Second time's usually extra. {fact}
      by-the-way: "{Self}, on the paperwork."
      thanks: Can't bank it.
      how: Up four per cent.
      farewell: Die near the stall.
      praise: It's the contralto. It flatters back.
      insult: I've a tongue in the tank that does that better.
      self: I buy what the bailiffs drop, and I pay them to be clumsy.
      tenure: Since the tide was lower.
      will-not-ask: No margin in it.
      no-more: That's the free sample.
      no-news: Lull's selling its best earner. When a baker sells the oven, look in the cellar.
    topics:
      - about: dummy
        when: {has: dummy}
        say: >-
          Struck Monday, dead in a month. Give it here and the silver coat's yours. Or keep it. A thief can
          always use something the same weight.
        tells: clue-month
      - words: [guards, security, dangerous, caught]
        say: If they catch you, ask for the peach room and don't sign for any anaesthetic.
      - words: [discount, cheaper, twenty, lower, haggle, credit, afford, borrow]
        say: >-
          Thirty, creditor. Carry a parcel for Ilunga, ask the old deckhand for work, or bring me something
          out of that vault.
      - words: [knees, knee, tank, wrist, eye, parts, stock]
        say: Missed payments. The bailiffs get paid by weight and I tip. Somebody always needs a left.
      - {words: [phones, three phones], say: "Buying, selling and mother."}
      - {words: [contralto, waders], say: An opera singer with a bad mortgage. I only use the bottom half.}
      - {words: [creditor], say: Everybody's owed something. It puts them in a mood to spend.}
      - words: [two million, offer, worth, value]
        say: For the original, in my hand. No copies, no questions, and no going home after, I should think.
      - about: contract
        say: >-
          Don't know what's in it, creditor. That's why it's sixty. It's in the director's office on
          sixty-one.
        then: {offer_job: paper}
      - {about: stunner, say: "Twenty-five. It won't kill anyone, but they lose the thread."}
      - {about: noodles, say: Three. The prawn is a rumour.}
      - about: [lull, discharge]
        say: My best supplier. If they ever went under I'd have to sell things that people had finished with.
      - {about: dunmore, say: We were at school. She lent pencils at interest.}
      - about: [vault, voicelock, alarm]
        say: Three crews have tried it with drills. I sold the drills, and afterwards some of the crews.
      - about: [sool, heat-talk]
        say: If he's got your shoes in his book, stand further from my stall. Kasprzak's west.
      - {about: [kasprzak, flask], say: "West, in the ambulance. I find them, she fits them."}
      - about: [roon, unsaid, transmitter]
        say: Down the steps. He'd burn two million to make a point. I can't watch.
      - {about: [ilunga, overalls, greys], say: Workwear's Ilunga. I only do aspiration.}
      - {about: toy, say: "Two scrip. Unless it talks, and then don't tell me, I'd only have to rob you."}
      - about: [courtesy, forty-four]
        say: Copies come through here by the bucket. None lasts past a month.
        tells: clue-month
      - about: [ferries, duro, last-stop]
        say: East, along the duckboards. I never ride. They don't let you haggle.
      - about: [master, perpetua]
        say: >-
          Eighty-one per cent of people pay when she asks. Give it to me instead and you'll clear two million.
          Buy her any voice she likes.
        more:
          - Who's buying? Someone with a lot of people to calm down.
          - She'd never know, creditor. Well. She'd know.
      - about: [uniforms, coat, sale, plan-talk]
        say: Silver coat, thirty scrip. The invitation's woven in. Walk through the lobby as if it bored you.
      - {about: oduya, say: He buys for a prison chain. They want her for lights-out.}
