arcs:
  pie-panic:
    title: The run on eels
    when: [{flag: gate-shut}, {not: {portent: {front: subsidence, is: eels}}}]
    roles:
      gossip: person
      cook: {entry: dorcas}
      court: {kind: faction, entry: court}
      constable: {entry: dunnage}
      eel: {kind: good, entry: eels}
      spot: place
      hoard:
        kind: prop
        name: keg of hoarded eels
        description: The lid keeps lifting. Something has been stencilled on it, and sat on while wet.
        text: EMERGENCY RESERVE. Property of the Court of Sewers. In case of shortage, do not open.
      pie:
        kind: prop
        name: wrapped pie
        description: It is still warm, and has a paper under the crust.
        text: Received of the Court of Sewers, one reserve. Returned herewith, in part. D. Pell.
    beats:
      - id: talk
        channel: chat
        type: omen
        text:
          - "{Gossip} says there'll be no eels by Sunday."
          - Why not?
          - Because everybody's buying them.
          - I'd better get some in.
        note: There is a run on eels.
        moves: [{do: shortage, role: eel}, {do: hide, role: hoard, to: spot}]
      - id: calm
        channel: feed
        type: hook
        after: 3 hours
        foreshadows: stencil
        text: >-
          NO CAUSE FOR ALARM. With eels at {eel_price}, {court} states that hoarding is un-English, that it
          has taken certain steps, and that the noise at {spot} is the drains.
        note: Eels are at {eel_price}, and {court} says that it has taken steps.
      - id: ask
        channel: board
        type: job
        after: 3 hours
        text: >-
          Whoever has a keg of eels put by at {spot}, it can be heard. {Pay} from {cook} for bringing it out.
        note: "{Cook} will pay {pay} for the keg that can be heard at {spot}."
        job:
          kind: retrieve
          giver: cook
          target: hoard
          name: The run on eels
          briefing: I've forty to feed and I'm down to crust. Search {spot}. You'll know it by the thumping.
          conclusion: All alive, and all cross. I shan't read the lid until they're in the oven.
      - id: stencil
        on: done
        channel: chat
        after: 2 hours
        text:
          - That hoard was the Court's own. They bought up the market in case of a shortage.
          - And was there one?
          - Directly afterwards. They're very pleased to have foreseen it.
        note: The hoarder was {court}, which had laid in a reserve and so caused the shortage.
        moves: {do: relief, role: eel}
      - id: warrant
        channel: feed
        after: 4 hours
        text: >-
          RESERVE MISSING. {Court} regrets that its emergency eels have been eaten in an emergency.
          {Constable} has been told to recover them or arrest somebody, and is walking to the Dry Sock by the
          long way.
        note: "{Constable} has orders to recover the Court's eels or arrest {cook}."
      - id: return
        channel: dialogue
        type: job
        after: 2 hours
        by: cook
        text: That's the third time Amos has gone past my window. It's cruel to keep him walking.
        note: "{Cook} means to return the eels to {constable}, in a pie."
        job:
          kind: deliver
          giver: cook
          target: pie
          to: constable
          name: Recovered property
          briefing: >-
            His orders say to recover the eels. They don't say in what condition. Give this pie to {constable}
            while it's hot, and come back and tell me if I'm arrested.
          conclusion: Taken into custody, with a fork. I thought it might be.
      - id: recovered
        on: done
        channel: feed
        type: ending
        after: 4 hours
        text: >-
          EELS RECOVERED. {Constable} reports that the property has been traced, and is now where no thief can
          get at it. {Court} has voted its thanks to a member of the Marrable family. {Gossip} says that there
          will be no candles by Sunday, and is asked to stop.
        note: The Court's eels are held to have been recovered, and nobody is arrested.
        moves:
          - {do: remove, role: pie}
          - {do: standing, role: court, by: 10}
          - {do: regard, role: cook, by: 10}
      - id: fined
        follows: return
        on: undone
        channel: chat
        type: ending
        text:
          - "{Cook} has been fined a shilling over the Court's eels."
          - Did she pay?
          - On the spot. Then she sent the Commissioners their bill for the last eleven years.
        note: "{Cook} was fined for cooking the reserve, and {court} knows who fetched it for her."
        moves: [{do: remove, role: pie}, {do: standing, role: court, by: -5}]
      - id: turnip
        follows: ask
        on: undone
        channel: dialogue
        after: 2 hours
        by: cook
        text: It's mock eel tonight. You cut the turnip long and you don't look at it.
        note: "{Cook} is reduced to serving turnip."
        then: {district: {name: saucer, morale: -10}}
      - id: loose
        channel: feed
        type: ending
        after: 12 hours
        text: >-
          EELS AT LARGE. A keg hidden at {spot} was found open on {weekday}, the contents having left overland
          during the night. {Court} denies that they were its eels, and would like them back. Householders
          are advised to look in their boots.
        note: The hoarded eels have escaped from {spot}.
        moves: {do: remove, role: hoard}
