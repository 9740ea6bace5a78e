# Built around loyalty. Five messes each have a speaker, who signs the round robin once they trust the player
# (people/). The second mark sets off the middle act (betrayal.yaml), and the count decides what the bell brings.
title: The Round Robin
order: 4
premise: >-
  A pirate brig lies at anchor, waiting for the King's pardon. The last quartermaster tried to stop it, and
  you have just bought his coat.
opening: >-
  Ennis Roe went over the side on Tuesday night, sober, in a flat calm. This morning the company of the
  Widow's Portion elected you quartermaster in his place, and auctioned his clothes at the mast.


  Tomorrow at dawn a King's frigate comes to Tamarind Cay with a pardon for all seventy-two of you. The
  captain has signed for it. Men are practising their real names.


  You got the coat for three dollars. There was a paper sewn into the cuff.
voice: >-
  Grave and plain, like sworn evidence given by someone who loved the ship. The Caribbean in 1718. Heat, tar
  and thirst. Sea terms are used exactly and never for colour.
banned: [arr, matey, shiver me timbers, scallywag, Davy Jones]
music: folk
money: [dollar, dollars]
health_name: Blood
calendar: {time: "8:00", weekday: Thursday}
weather: [clear, clear, wind, cloud]
stats:
  - {name: Haul, for: force, about: "ropes, casks and cutlasses"}
  - {name: Reef, for: finesse, about: "heights, locks and pockets"}
  - {name: Reckon, for: wits, about: seeing how things lie}
  - {name: Hail, for: charm, about: being listened to}

defeat:
  means: spared
  in: sickbay
  text: You wake on the surgeon's table, with the taste of leather in your mouth.
storyteller: {stock: false}
bounties_from: [crimes]

player:
  name: Jory Maddern
  description: Six years before the mast, the only hand forward of it who can read, in a dead man's coat.
  in: waist
  coins: 9
  knows_of:
    [roe, pardon-talk, baptiste, ketteridge, cudjoe, griet, pinto, ismail, zabette, forecastle, foretop,
     quarterdeck, cabin, berth, gun-deck, galley, sickbay, cable-tier, hold, beach, col, skerritt, pet]

archetypes:
  boarder:
    name: Boarder
    about: First over eleven rails. They voted for you because you always came back for the wounded.
    stats: {Haul: 2, Reef: 1}
    health: 2
    known_by: {pinto: {trust: 15}}
    abilities: all-hands
  topman:
    name: Topman
    about: You have seen the whole ship from above, and know where everybody hides things.
    stats: {Reef: 2, Reckon: 1}
    known_by: {ismail: {trust: 15}}
    learns: all-hands
  sea-lawyer:
    name: Sea lawyer
    about: You wrote out the Articles, and have been arguing from them ever since.
    stats: {Hail: 2, Reckon: 1}
    known_by: {griet: {trust: 15}}
    abilities: all-hands

abilities:
  all-hands:
    name: all hands
    about: Put heart into those who stand with you.
    target: friends
    status: heartened
    cooldown: 4

channels:
  feed:
    name: the hail from the masthead
    in: [waist, forecastle, quarterdeck]
    style: A lookout's report, shouted down in short lengths.
    closings: [Wind east and steady., Nothing else in sight., The anchor is holding.]
  board:
    name: slate
    in: waist
    style: Chalked by someone who learned late.
    closings: [By the Articles.]
    notices:
      - FRYDAY. Clean shirts. No arms on deck. No boat to go ashore but the quartermaster's.
      - Sold at the mast, E. Roe, his coat 3 dollars, his shirt 1. His belt not found.
      - {text: Bell not to be rung. It is being polished., when: [{flag: taken}, {not: {flag: clapper-hung}}]}
  chat: {name: mess talk, style: Low voices that stop when an officer passes.}

factions:
  messes:
    name: the Messes
    aliases: [crew, company, hands]
    about: Sixty hands, who eat in five messes and vote as their speakers do.
    known: true
    leader: cudjoe
    territory: [forecastle, gun-deck, galley, foretop, sickbay]
    relations: {afterguard: -30}
  afterguard:
    name: the Afterguard
    aliases: [officers]
    about: The dozen who sleep aft of the mainmast, and hold the keys.
    known: true
    leader: ketteridge
    territory: [quarterdeck, cabin, berth]

topics:
  roe: {name: Ennis Roe, aliases: [roe, ennis, old quartermaster, last quartermaster, tuesday, murder]}
  pardon-talk: {name: the pardon, aliases: [frigate, king, amnesty, tomorrow]}
  mutiny: {name: the mutiny, aliases: [vote, signing, sign, council, loyalty]}
  sight: {name: the captain's eyes, aliases: [eyes, sight, blindness, eyesight]}
  water: {name: water, aliases: [fever, sick, thirst]}
  way-out:
    name: the way out
    aliases: [channel, passage, another way, other way, escape, anchorage, getting out]
  informer: {name: the informer, aliases: [traitor, spy, informant, betrayal, who told]}
phrases:
  - {verb: show, pattern: "ask|get|beg <target:person> to sign <other:carried>"}
  - {verb: show, pattern: "will|would|can you sign <other:carried>"}
