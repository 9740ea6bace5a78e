arcs:
  elopement:
    title: The curate's intended
    when: {flag: gate-shut}
    roles:
      aunt: {entry: suddaby}
      door: {kind: place, entry: wash-house}
      spot: {kind: place, entry: churchyard}
      sexton: {entry: lumb}
      lover:
        kind: newcomer
        name: Mr Tidy
        aliases: curate
        pronouns: he
        description: A curate, wet to the waist, with a ring in a pillbox and the look of having rehearsed.
        text: I have it under three heads. It is only that when she opens the door I lose the first two.
      niece:
        kind: newcomer
        name: Miss Lettice
        aliases: niece
        pronouns: she
        description: Red to the elbows, with her bonnet on and a box corded. She has been ready since Easter.
        text: I've said yes to the copper, the mangle and the cat. I'd like to try it on him.
    beats:
      - id: talk
        channel: chat
        type: hook
        foreshadows: married
        text:
          - There's a curate loose.
          - Came to ask {aunt} for a niece, and lost his nerve at the door.
          - He was last seen making for {spot}, and practising on a post.
        note: A curate who came to see {aunt} is hiding in {spot}.
        moves: [{do: hide, role: lover, to: spot}, {do: put, role: niece, to: door}]
      - id: heads
        channel: document
        type: omen
        after: 1 hour
        at: spot
        name: heads of a proposal
        text: >-
          Firstly, my prospects (omit). Secondly, the Ark, and that nobody went into it singly. Thirdly, that
          she once got a stain out of my bands and I have not been the same since. Do not begin Dearly
          Beloved.
        note: "{Lover} has his proposal written out under three heads."
      - id: ask
        follows: talk
        channel: dialogue
        type: job
        by: aunt
        text: I've had the ham out two days for that young man. If you are passing {spot}, find him.
        note: "{Aunt} wants the curate found while the ham holds."
        job:
          kind: locate
          giver: aunt
          target: lover
          name: The curate's intended
          briefing: Search {spot} for {lover}. He'll be behind something. Then come and tell me how he looks.
          conclusion: On his knees to a tomb, was he? Well, it shows willing.
      - id: lodger
        on: done
        channel: board
        after: 2 hours
        text: >-
          Found among the tombs, one curate, living. Owner to collect, as he is upsetting the others.
          {Sexton}.
        note: "{Sexton} would like the curate taken out of {spot}."
        moves: {do: put, role: lover, to: spot}
      - id: tries
        channel: chat
        after: 3 hours
        text:
          - He's had three more goes at {aunt.s} door.
          - How near did he get?
          - The last time he knocked. Then he said that he'd come about the drains.
        note: "{Lover} cannot get past {aunt.s} door, and has gone back to {spot}."
      - id: fetch
        channel: dialogue
        type: job
        after: 2 hours
        by: niece
        text: If I wait for him to come in at that door I shall be buried from it. I'm going to him.
        note: "{Niece} means to go to {spot} and do the asking herself."
        job:
          kind: escort
          giver: niece
          target: niece
          to: spot
          pay: 2
          name: Fourthly
          briefing: >-
            I can't go calling on a man among the tombs by myself, it would look keen. Walk me to {spot}. Then
            look at an inscription, and don't turn round until I cough.
          conclusion: >-
            There he is, the article. Mr Tidy! Never mind your heads. It's yes. Now, that inscription.
      - id: banns
        on: done
        channel: chat
        after: 4 hours
        text:
          - She asked him, in the end. Across a vault.
          - What did he say?
          - Dearly beloved.
          - Well, it's accurate.
        note: "{Niece} has proposed to {lover}, and been accepted."
      - id: married
        channel: feed
        type: ending
        after: 1 day
        text: >-
          MARRIED, at the Chapel of the High Mark, tide permitting, {lover} to {niece}. The bride wore white
          to the knee and waders thereafter. {Sexton} rang, and said that it made a change. The ham was
          present.
        note: "{Lover} and {niece} are married."
        moves: [{do: remove, role: lover}, {do: remove, role: niece}, {do: regard, role: aunt, by: 15}]
        then: {district: {name: saucer, morale: 10}}
      - id: posted
        follows: fetch
        on: undone
        channel: dialogue
        type: ending
        by: aunt
        text: >-
          He's gone back to his parish and means to do it by post. She's taken a place in Boston so as to be
          nearer the mail. I give it nine years, and I'm not keeping the ham.
        note: "{Lover} and {niece} have left separately, and are to correspond."
        moves: [{do: remove, role: lover}, {do: remove, role: niece}]
      - id: mission
        follows: ask
        on: undone
        channel: feed
        after: 2 hours
        text: >-
          CALL TO THE MISSION FIELD. {Lover}, after some nights of reflection in {spot}, has offered himself
          for the South Seas. He told our reporter that he did not expect to have to knock.
        note: Nobody found {lover}, and he has gone for a missionary.
        moves: {do: remove, role: lover}
      - id: ham
        channel: board
        type: ending
        text: Free to a good home, most of a ham. The niece has gone after him and is not included. {Aunt}.
        note: "{Niece} has gone to sea after her curate, and {aunt} is left with the ham."
        moves: {do: remove, role: niece}
