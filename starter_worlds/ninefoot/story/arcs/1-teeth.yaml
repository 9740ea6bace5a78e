arcs:
  teeth:
    title: The Chairman's teeth
    when: {flag: gate-shut}
    roles:
      owner: {entry: bunce}
      spot: {kind: place, entry: great-drain}
      teeth:
        kind: prop
        name: set of walrus teeth
        description: They look as though they were about to move an amendment.
      quay: {kind: place, entry: barge-stairs}
      hall: {kind: place, entry: sewers-hall}
      claimant:
        kind: newcomer
        name: Skipper Gumm
        aliases: bargeman
        pronouns: he
        description: A bargeman with a fallen-in face and a grievance. He could be persuaded, or frightened.
    beats:
      - id: talk
        channel: chat
        type: hook
        text: ["{Owner} sneezed over a grating.", "Not the teeth?", Both rows. They were seen heading north.]
        note: "{Owner} has lost his teeth down {spot}."
        moves: {do: hide, role: teeth, to: spot}
      - id: ask
        channel: board
        type: job
        text: Mislaid in {spot}, an article of a personal nature. {Pay} from {owner}, and no remarks.
        job:
          kind: retrieve
          giver: owner
          target: teeth
          name: An article of a personal nature
          briefing: They are somewhere in {spot}. I cannot say Sewers without them.
          conclusion: Sewers. Subsidence. Assessments. Oh, that is better.
      - id: glad
        on: done
        channel: feed
        type: turn
        foreshadows: plea
        text: >-
          CHAIRMAN AUDIBLE. {Owner} addressed the Court on {weekday} for three hours with his own teeth, and
          no other business could be reached. The motion to abandon the town has been put back accordingly.
        then: {delay: {front: clearance, by: 2}}
      - id: salty
        channel: chat
        type: omen
        text:
          - "{Owner} called a Commissioner a lubber."
          - He never used to whistle, either.
          - I don't think those are his teeth.
        note: It is said that the teeth that were found are not the ones that {owner} lost.
      - id: claim
        channel: document
        type: turn
        at: hall
        name: letter before action
        text: >-
          Sir, you have been seen in my teeth, which I lost off the barge at Martinmas. I am at {quay} and
          shall stay there, living on soup, until I have them or a lawyer. Yours indistinctly, J. Gumm.
        moves: {do: put, role: claimant, to: quay}
      - id: plea
        channel: dialogue
        type: job
        by: owner
        text: There is a person at {quay} who says that I am wearing his teeth. I have never been so fluent.
        job:
          kind: hunt
          giver: owner
          target: claimant
          name: Possession
          briefing: Talk {claimant} out of it, at {quay}. I do not want him hurt. I want him adjourned.
          conclusion: He has withdrawn? Then they are mine by usage. Splice the minutes.
      - id: settled
        on: done
        channel: feed
        type: ending
        text: >-
          TEETH SETTLED OUT OF COURT. {Claimant} has waived his claim to both rows, in return for the use of
          them at Christmas. {Owner} marked the occasion with a speech, which is expected to end on Thursday.
        moves: {do: remove, role: claimant}
        then: [{delay: {front: clearance, by: 2}}, {standing: {with: court, by: 10}}]
      - id: seized
        follows: plea
        on: undone
        channel: board
        type: ending
        text: Seized by Crake for {claimant}, in the middle of a sentence, one set of teeth.
        moves: {do: remove, role: claimant}
      - id: sad
        follows: ask
        on: undone
        channel: feed
        type: turn
        text: >-
          COURT IN CONFUSION. {Owner}, speaking without his teeth on {weekday}, is thought either to have
          adjourned the Court or to have ordered fish. The clerk has minuted both, and the fish has come.
      - id: carved
        channel: chat
        type: ending
        text:
          - Wherry's made {owner} a new set, in elm.
          - Do they fit?
          - They're pointed at one end.
        note: "{Owner} has had new teeth made, in elm."
