people:
  odon:
    name: Odon
    aliases: [marshal]
    role: the Marshal
    faction: household
    pronouns: he
    voice: old
    health: 12
    personality: [dutiful, reserved]
    description: He has shaved, and given away his dog.
    manner: Reports. Does not excuse.
    wants: [to be of use to the girl]
    routine:
      - {at: "5:00", in: bailey, doing: keeping the men in the shade}
      - {at: "20:00", in: tower, doing: standing under the beam}
    greeting: [I know what she is asking. You need not go round about., Executor.]
    unknown: [I was not told.]
    says:
      introduction: Odon. Marshal.
      how: Fit for duty.
      thanks: Not needed.
      noted: Understood.
      again: As reported. {fact}
      persuade-lost: I gave my word. Bring me his seal and I will take it as his order.
      will-not-ask: I cannot leave the men.
      sympathy: Keep it for her.
      comfort: I am not distressed. I am ready.
      accept: Obliged.
      warning: I know.
      self: Marshal of Orrac, thirty-one years.
    actions:
      - verb: give
        with: seal
        text: He kisses the ram, and hands it back. It has only to be shown.
        then: {give: seal}
    topics:
      - words: [boy buried, guiot buried, his grave, boy's body, where he lies]
        when: {not: {believes: cut-down}}
        say: >-
          Not in the ditch. The rest I swore to keep. Persuade me that my lord would release me, or show me his seal,
          and ask me of that night.
      - words: [boy buried, guiot buried, his grave, boy's body, where he lies]
        when: {believes: cut-down}
        say: He was carried toward the Abbey. I did not follow. The sexton would have had to open to him.
      - {words: [hang the boy, you hang, you kill], say: Yes.}
      - about: [guiot, count, seal]
        words: [that night, oath]
        say: >-
          That is his order, then. The father rode off without turning his head. So it had been for nothing. My lord cut
          the boy down himself and carried him toward the Abbey, and would not be helped.
        needs: [persuade, trust]
        shown: seal
        refuse: I swore not to speak of that night. Persuade me that he would release me, or show me his seal.
        tells: cut-down
      - about: [debts, ermessen, marshals-sword]
        say: >-
          He gave the order and I could have been slow. Take my sword. Give it to her if you find nothing better. I
          would ask you to look.
        then: {give: marshals-sword}
        more:
          - The truce was broken at dawn. The terms said noon. My lord waited until three.
          - I do not want to die. I mention it for completeness.
      - about: sicart
        say: He lifts his elbow before the heavy stroke. Defend then. There is a boar spear in the mews.
      - about: tower
        words: [knot, hang, rope, step, guilty, regret it, your fault, feel guilty, blame yourself]
        say: I tied it. I built the step. He asked if he might keep his shoes on, and I said that he might.
        more: ["I think of it every day, at three. It does not interfere with my duties."]
      - about: [household, bailey, lasseran, camp]
        words: [men, attack, siege, riders, sharpening, garrison, can we win, hold the castle]
        say: >-
          Forty of ours, unpaid. Sixty of theirs, unfed. If it comes to it they will try for me, on the second night.
          I shall not call out.
      - {about: azalais, say: She will be good at it. I should have liked to see that.}
      - about: [raimon, fourth-hand]
        say: He was the better soldier and the better steward. The men would have died for the other one.
      - about: [lists, boar-spear]
        words: [duel, challenge, fight]
        say: Say the word to Sicart in the lists. If you win, the blood is paid. Nobody will be glad.
      - {words: [dog, shaved], say: The cook has her. It seemed best to have things in order.}
      - about: hail
        say: I met the mules at the bridge. There were two trains, a day apart. I was told to report one.
      - {about: [peyrona, guiraud, custom], say: Civil matter. Ask the Remembrancer.}
      - {about: [merlin, sibilla, feast], say: "Below my notice, officially. I have had two men out looking into it."}
      - words: [died, death, sunday, stairs]
        say: I was two steps behind him. He said, Take the dish. I took the dish.
      - {words: [run, flee, escape, hide], say: Then she would have to ask for somebody else.}
      - words: [help me, come with, advice, should i do]
        say: See the cook, then the three. Leave Lasseran till last. She has waited longest and is best at it.
      - words: [who she, mean by she, she asking, she want, which woman, ask her]
        say: >-
          Lady Ermessen, in the hall. She is asking for me, on a rope. I do not believe that it is what she wants, but
          it is what she has asked.
        more: [She will say nothing true while we hold the tally for her husband's ransom. It is in the treasury.]
      - words: [commands, enemy, their leader]
        say: Her son Sicart, in the lists. He is twenty. I would rather it were somebody who knew how it ends.
      - words: [arrest, throw them out, use force, drive them off]
        say: >-
          I could clear the hall in the time of a Paternoster. Then he would be a debtor who had been buried by
          bandits.
      - {words: [afraid, scared, frightened], say: "Mornings, somewhat. It wears off with something to do."}
      - {words: [men paid, their pay, wages, unpaid, easter], say: Easter. In eggs.}
      - words: [loyal, desert, mutiny]
        say: >-
          Until Wednesday, most. Lord Raimon is giving dinners. I have told them to go in turns and bring something
          back.
      - words: [have a wife, your wife, your family, you married, have children]
        say: No. It seemed unfair to, and later it seemed late.
      - words: [served, how long have you, your past]
        say: Thirty-one years. Two wars, one famine and the ninth of July.
      - words: [lend me a weapon, need a weapon, spare weapon, armour]
        say: There is a boar spear in the mews, west of here. It would not sell.
      - words: [teach me, train me, teach fight]
        say: Not in three days. Watch his elbow, defend when it lifts, and yield before it matters.
      - words: [won't let, save you, protect you, spare you]
        say: That is not an order that you can give. But I have noted it.
      - words: [truce, rebellion, the war]
        say: >-
          Lasseran rose, and lost, and gave the boy for good behaviour. Then it rose again. Everybody knew the terms.
          Nobody thought that anybody meant them.
      - about: road
        words: [men walk, soldiers walk]
        say: Forty, and they would be under orders. The Abbot would not count it. You want the shepherds.
      - words: [good lord, good man, like the count, what was he like]
        say: >-
          The worst commander I served under. He used to ask if we minded. I would give a good deal to be asked again.
      - words: [whose side, you serve, your orders]
        say: >-
          Hers, from the moment that she may give any. Until then I go on with his last. It was, Keep them out of the
          sun.
      - {words: [old are you, your age], say: "Fifty-nine. It is old, for a Marshal."}
      - {about: brunissen, say: She outranks me until Wednesday. She has outranked me since I was six.}
      - words: [obey, obeyed, disobey, why did you do it]
        say: If I had not, he would have had to do it himself, and he would have made a mess of it.
      - words: [want me to do, can i do for you]
        say: Find out what she would take instead. If there is nothing, do not be slow. I was.
      - words: [raimon dangerous, trust raimon, raimon attack]
        say: He has never needed to be. He waits, and is right.
