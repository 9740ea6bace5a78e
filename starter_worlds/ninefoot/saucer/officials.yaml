people:
  dunnage:
    name: Amos Dunnage
    stranger: constable in waders
    role: the constable
    aliases: [constable, policeman]
    pronouns: he
    faction: court
    guard: true
    health: 9
    stats: {Back: 1}
    coins: 5
    personality: {openness: -2, conscientiousness: 2, extraversion: 0, agreeableness: 1, neuroticism: 1}
    regards: {sim: {liking: 40}, crake: {trust: 30}, suddaby: {fear: 20}}
    thoughts:
      - {text: "Have I got the right party?", kind: question, until: {flag: sim-free}}
      - {text: I should like to arrest somebody who did it., until: {flag: sallow-caught}}
    description: >-
      A large, slow, worried man, who squelches. He has a notebook and is saving it for something important.
    manner: Speaks as if giving evidence. Would much rather that it had not happened.
    wants: [a quiet life, to have arrested the right person for once]
    routine:
      - {at: "7:00", in: lock-up, doing: sharing his breakfast with the cells,
        wearing: waders and a glazed hat}
      - {at: "10:00", in: market, doing: proceeding, wearing: waders and a glazed hat}
      - {at: "12:00", in: sewer-street, doing: keeping an eye on the portico,
        wearing: waders and a glazed hat}
      - {at: "15:00", days: [mon, fri], in: staithe, doing: not noticing some kegs,
        wearing: his tunic with both buttons}
      - {at: "17:00", in: lock-up, doing: emptying his waders, wearing: darned socks}
      - {at: "23:00", in: lock-up, doing: asleep across the doorway, asleep: true,
        wearing: a blanket marked EVIDENCE}
    greeting:
      - Dunnage, constable. I must ask if you are passing through, and advise it.
      - Evening all, or as the case may be.
    unknown: [I have no note of that., That is outside my depth.]
    actions:
      verb: talk
      once: true
      suggest: true
      when: [{flag: gate-shut}, {believes: crake-dug}, {not: {flag: sim-free}}]
      text: >-
        You go on to tell him who dug the wall. He gets out the notebook, looks at it, and finds that it is
        not quite important enough. But he tells Sim Yaxley that he may stop holding the door.
      then: {set: sim-free}
    topics:
      - about: sim
        when: {flag: sim-free}
        say: The prisoner has been returned to the wild. I miss him. He did the bucket.
      - about: [sim, digging, town-spade, crake]
        when: [{believes: crake-dug}, {not: {flag: sim-free}}]
        say: >-
          Mr Crake's own men? With a spade? Then I have been holding the wrong party, and he has been holding
          the door. He may go.
        then: {set: sim-free}
      - about: sim
        needs: [persuade, bribe, deceive]
        price: 10
        refuse: >-
          He was found near the wall in possession of being a Slodger. I would need to be persuaded, or else
          shown who did dig it.
        say: I am going to look at this wall for some time. If the door should happen to swing.
        then: {set: sim-free}
      - about: [digging, sinking]
        say: Acting on information from Mr Crake I formed the view that it is Slodgers.
        tells: slodgers-dig
        then: {learn: [crake, sim]}
      - about: [jennet, funeral]
        when: {not: {flag: jennet-free}}
        say: >-
          I was informed that she was drowned by a gentleman. Informed by a gentleman. I did not view the
          party.
      - {about: sallow, say: "He is by way of being my superior, which makes it awkward to think anything."}
      - words: [report a crime, a crime, complaint, kidnapped, kidnapping, abducted]
        when: {not: {flag: gate-shut}}
        say: >-
          A crime. I have often thought there might be one. If it is against the Reeve, I am obliged to report
          it to the Reeve. I would get the gate shut first, speaking as a private puddle.
      - about: [jennet, funeral]
        words: [investigate, investigated, inquest, investigation, charge of the investigation]
        say: >-
          I proceeded to the scene, and it was the wall. She was not on it. That seemed to bear the story out.
      - about: brick
        words: [bricks, empty coffin]
        say: >-
          That is not the deceased. I knew her, and she was less regular. I shall have to think about this,
          and I would ask you to stand back.
      - about: [sallow, policy]
        words: [arrest the Reeve, arrest Sallow, arrest him]
        when: {not: {flag: sallow-fled}}
        say: >-
          The warrant would need signing by the Reeve. If he was to run away, now, I could get the Chairman to
          do it. They mostly run when the thing they wanted open is shut.
      - words: notebook
        say: I have had it since I was sworn. There has been nothing yet that I could not remember.
      - about: letter
        say: Dated Monday. That is either a forgery or a breach of the burial, and I do not care for either.
      - words: waders
        say: They are regulation. They keep the water in very well.
      - about: sim
        words: [evidence against, accused, accuser, charge, charged, bail]
        when: {not: {flag: sim-free}}
        then: {learn: [crake, digging]}
        say: >-
          Mr Crake swore that it was Slodgers, and Sim was the one lying nearest. Show me who did dig it, or
          ask me about him with ten pence, and I will review the door.
      - words: [door, bars]
        say: It has been reported. In the meantime we rely on the prisoner's better nature.
      - words: [come with me, come along, join me]
        say: I am needed here. If I were to leave, there would be nobody for people to report it to.
      - about: harker
        say: Known to me. I have twice asked him to come quietly, and he has stayed where he was, quietly.
      - about: pym
        say: I examined the tent and formed the view that she was not in it.
      - about: [boat-shed, boats]
        words: search the shed
        say: I am informed that it is hurdles. I have no powers over hurdles.
      - about: jennet
        words: [ever arrested, contempt, her name]
        say: >-
          Twice, for contempt of the Court. She said it was not the half of what she felt. She left the cell
          much improved.
      - about: suddaby
        words: [married, wife, sweetheart]
        say: >-
          I am not at present spoken for. Mrs Suddaby has been putting starch in things, and I do not know
          what it signifies.
      - about: tide
        say: I am to stand in the market and ask it to move along.
      - about: [mutton, caper, crake]
        say: Officers of the bailiff, and by way of being colleagues. I would not leave a spoon near them.
      - words: reward
        say: >-
          There is a fund. It is fifteen pence, and has been since my father's day. It wants somebody wanted.
      - about: [pawl, sea-gate]
        when: {not: {flag: gate-shut}}
        say: >-
          I am told that it wore out. I did see something being wheeled along the wall on Saturday, and it
          looked very well.
      - about: [policy, assurance]
        when: {read: policy}
        say: >-
          Nine thousand pounds. That is a motive. I have read about them. Keep it by you, for the Court will
          want it and I should only get it wet.
      - about: gault
        say: A lady above suspicion. It is about sixty feet above.
      - about: nettle
        say: I have cautioned her, and she has sent me a bill for her time.
      - about: sim
        words: [believe he did, think he did, he guilty, is innocent]
        when: {not: {flag: sim-free}}
        say: >-
          I do not believe things, I take them down. But I have asked him to move the bucket, and I cannot see
          him shifting a wall.
      - about: sim
        words: [talk to the prisoner, speak to the prisoner, see the prisoner, visit]
        when: {not: {flag: sim-free}}
        say: He is in the lock-up, and receives at all hours. You may need to say it twice.
      - words: [anyone else missing, gone missing, missing persons]
        then: {learn: pym}
        say: >-
          Miss Pym, the surveyor, nine days since. That makes two, and I am beginning to look on it as a
          tendency.
      - words: [afraid, scared, coward, do your job]
        say: I am not afraid. I am subordinate. It feels much the same in the stomach.
      - about: crake
        words: [about Crake, trust Crake, the bailiff]
        say: Mr Crake is very ready with information. It is often here before the offence.
    says:
      noted:
        - I have taken that down mentally.
        - That will be borne in mind, by me.
      will-not-ask: I should need that from a magistrate, and he is inland.
      self: I keep the peace. There is a good deal of it, and it is all damp.
      tenure: Nineteen years in the force. I am the force.
      no-more: That concludes my evidence.

  bunce:
    name: Hosea Bunce
    stranger: stout man in a chain
    role: Chairman of the Court of Sewers
    aliases: [chairman, alderman]
    is: protected
    pronouns: he
    voice: old
    faction: court
    coins: 20
    stubborn: 1
    personality: {openness: -2, conscientiousness: 2, extraversion: 1, agreeableness: 1, neuroticism: 1}
    regards: {gault: {trust: 70, debt: 2}, jennet: {fear: 40}, dray: {trust: 40}}
    thoughts:
      - {text: "Why are we going down faster than was resolved?", kind: question, until: {flag: case-proved}}
      - {text: I will not be the last name on the board of Chairmen., until: {averted: clearance}}
    description: >-
      His chain of office has a plug on the end, which was a joke in 1610. He has an honest, harassed face,
      like a sheep doing accounts.
    manner: Procedural and windy. Not a bad man, but agrees with whoever brought papers.
    wants: [to have it in writing, not to be the Chairman who lost the town]
    routine:
      - {at: "7:00", in: sewers-hall, spot: in the chair, doing: calling for order in a quiet room,
        wearing: his chain of office}
      - {at: "9:00", days: sun, in: chapel, doing: sitting under the highest mark, attention: busy,
        wearing: a robe trimmed with otter}
      - {at: "11:00", in: sewers-hall, spot: in the chair, doing: moving that something lie on the table,
        wearing: his chain of office}
      - {at: "23:00", in: sewers-hall, doing: asleep under the minutes, asleep: true,
        wearing: "his chain, over a nightshirt"}
    greeting:
      - Bunce, Chairman. Are you a deputation? You need three to be a deputation.
      - The Court recognises you. It was the chin.
    unknown: [That is not on the agenda., I should want notice of that question.]
    topics:
      - about: [motion, gault, lender]
        when: {flag: case-proved}
        say: >-
          Struck out, and the clerk has been told to press hard. I always had my doubts. I am having them
          entered retrospectively.
      - about: [motion, lender, gault, deed]
        when: {flag: gate-shut}
        say: >-
          There is a motion to abandon the town as past saving. To stop it you must show why we sink, and who
          gains, and that we are worth keeping, with a paper for each. Address the Commissioners, and they
          will tell you which you have not got. We cannot act on what is merely obvious.
        then: {learn: [motion, sinking, lender]}
      - about: [sinking, digging]
        say: >-
          The Court is advised that it is Slodgers, burrowing. We had a surveyor who thought otherwise, but
          she has not been attending.
        tells: slodgers-dig
        then: {learn: pym}
      - about: [charter, manor]
        say: >-
          Ours for as long as we can find it, failing which it reverts to the lord of the manor. A form of
          words. Sir Hilary would not know what to do with it.
        tells: clue-charter
        then: {learn: [stannard, manor]}
      - about: [sea-gate, pawl, tide, sallow]
        when: {not: {flag: gate-shut}}
        say: The Reeve has it in hand. A subcommittee will report on Saturday's tide a week on Tuesday.
      - {about: jennet, say: A great servant of the Court. She once called me a bung.}
      - words: [chain, plug]
        say: It is the plug of office. It is not attached to anything. We have had that looked into.
      - words: deputation
        say: Three ratepayers and a grievance. Two is a conversation, and one is merely weather.
      - words: [Court sit, sitting, next meeting, session]
        say: >-
          We sit continually, it being hard to get some of us up. Papers are taken from nine till six, having
          first been lodged with the clerk.
      - about: jennet
        words: bung
        say: >-
          I had proposed a working party on the moon. I have since looked the word up, and it is a useful
          article.
      - about: sallow
        words: [sack the Reeve, dismiss, fire him, remove him, arrest]
        say: >-
          The Reeve can be removed only on a report from the Reeve. It is an anomaly. He has been asked to
          look into it.
      - words: [evacuate, evacuation, warn the town]
        say: It was moved in 1740, and we are waiting for a seconder.
      - about: rudd
        words: [wages, Bankers paid, paid]
        say: >-
          The money was voted. It was then voted again, for something else. Miss Rudd has a very carrying
          voice.
      - about: [motion, dray]
        words: [proposed, who moved, whose idea]
        say: >-
          It was handed up by Mr Dray, for a well-wisher. It was so beautifully written that four of us had
          agreed before we read it.
      - words: silver spade
        say: For cutting first sods. We are second to none at beginning things.
      - about: [crescent, hundred-steps]
        words: [a pass, permit, go up]
        say: >-
          Leave to go up is given with a summons, and a summons after a hearing, and a hearing upon figures.
          Bring figures.
      - about: sim
        say: >-
          That is a matter for the constable, who says that it is a matter for me. We find that it works very
          well.
      - about: pym
        say: A most exact young woman. She would keep telling us things.
      - about: crake
        say: He is not an officer of this Court. He has merely distrained on two of its chairs.
      - about: [policy, assurance]
        when: {read: policy}
        say: >-
          Nine thousand! On my town! It must be laid before us in proper form, and I shall be extremely
          shocked in due course.
    says:
      noted:
        - That will be minuted, if there is a dry page.
        - The Court is obliged to you.
      will-not-ask: That would require a resolution, and we have very little.
