title: Ninefoot
order: 1
premise: >-
  A town that lies nine feet below the spring tide, a sea gate that will not shut, and an aunt who wrote to
  you the day after she drowned.
opening: >-
  Your aunt's letter said to come at once, so you have spent two days on a barge with a cargo of turnips.


  Jennet Marrable has kept the sea gate at Ninefoot for thirty-one years. The bargeman, who has been saving
  this up since Saturday, tells you as he ties off that they buried her on Sunday.


  The letter is dated Monday.
voice: >-
  Dry, exact and fond. A damp market town of about 1800, where people understate. Concrete nouns, short
  sentences, water in everything. There is no magic.
banned: [a testament to, palpable, sends a shiver, eldritch]
music: folk
money: [penny, pence]
health_name: Health
calendar: {time: "16:10", weekday: Wednesday}
weather: [cloud, cloud, rain, fog, wind, clear]
stats:
  - {name: Back, for: force, about: "lifting, breaking and hitting"}
  - {name: Hands, for: finesse, about: "locks, pockets and ledges"}
  - {name: Head, for: wits, about: noticing and outwitting}
  - {name: Tongue, for: charm, about: talking people round}
relic_names: [Old Reliable, The Last Resort, Any Other Business, Dry Argument]
law: {name: the constable, jail: lock-up, fine: 3, sentence: 1 hour}
defeat: robbed
# Most people's goals are met by the main story, and would pay for it over again.
bounties_from: [crimes, portents, shortages]

pronounce:
  Staithe: Stayth
  Staithes: Staythz
  Gault: Gawlt
  Trevail: Treh-vale
  Gotobed: Go-to-bed

player:
  name: Kit Marrable
  stranger: newcomer off the barge
  description: Two days of turnip dust, one good coat, and the Marrable chin.
  in: barge-stairs
  coins: 14
  can_carry: 24
  knows_of: [jennet, sea-gate]

topics:
  tide: {name: the spring tide, aliases: [tide, flood, saturday, high water]}
  boats: {name: boats, aliases: [boat, who owns a boat]}
  funeral: {name: the funeral, aliases: [burial, coffin, body, drowning, death]}
  assurance: {name: the assurance, aliases: [policy, insurance]}
  sinking: {name: the sinking, aliases: [subsidence, sink, ground, why the town is sinking]}
  lender: {name: the Reeve's money, aliases: [money, loan, lender, lent, backer, mortgage, mortgagee, client]}
  brine: {name: the brine, aliases: [salt, pumping]}
  digging: {name: the digging, aliases: [dug, dig, burrowing]}
  motion: {name: the motion, aliases: [vote, hearing, abandonment, eviction, evictions]}
  manor: {name: the lordship, aliases: [reversion]}
  dock: {name: the dock, aliases: [port gault, harbour]}
  high-mark: {name: the High Mark flood, aliases: [old flood, great flood, last flood]}
  patty: {name: Patty Thole, aliases: [patty]}
