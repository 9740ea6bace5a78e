# Written by `make sounds`. To change it, edit the recipes in tellwright/audio/synth/recipes.
name: Core
description: Effects, ambiences and music for any world.
licence: MIT
credit: Synthesised by Tellwright from its own recipes.
cues:
  ambience:
    files: [ambience/ambience.room.ogg]
    gain: -15.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a quiet room
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.arena:
    files: [ambience/ambience.arena.ogg]
    gain: -2.0
    loop: {start: 0.224062, end: 24.224062}
    scatter:
    - cue: crowd.cheer
      every: [20.0, 50.0]
      gain: -10.0
    - cue: far.voice
      every: [6.0, 16.0]
    caption: the stands roar
    tags: [outdoors]
    intensity: 65
  ambience.cave:
    files: [ambience/ambience.cave.ogg]
    gain: -8.0
    loop: {start: 0.128062, end: 24.128062}
    scatter:
    - cue: far.drip
      every: [2.0, 8.0]
      gain: -2.0
    - cue: far.stones
      every: [35.0, 100.0]
      gain: -2.0
    caption: air moves through a cave
    tags: [indoors]
    mood: dread
    intensity: 20
  ambience.cellar:
    files: [ambience/ambience.cellar.ogg]
    gain: -11.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.drip
      every: [6.0, 18.0]
      gain: -6.0
    - cue: animal.rat
      every: [35.0, 100.0]
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a cellar's close air
    tags: [indoors]
    intensity: 20
  ambience.chapel:
    files: [ambience/ambience.chapel.ogg]
    gain: -11.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    - cue: far.bell
      every: [100.0, 240.0]
      gain: -4.0
    caption: a high, still space
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.city:
    files: [ambience/ambience.city.ogg]
    gain: -6.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.traffic
      every: [7.0, 20.0]
    - cue: far.siren
      every: [60.0, 160.0]
      gain: -5.0
    - cue: far.steam
      every: [40.0, 100.0]
      gain: -9.0
    caption: traffic hums
    tags: [outdoors]
    intensity: 25
  ambience.court:
    files: [ambience/ambience.hall.ogg]
    gain: -8.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.cups
      every: [20.0, 60.0]
      gain: -9.0
    caption: low voices in a great hall
    tags: [indoors]
    intensity: 20
  ambience.crowd:
    files: [ambience/ambience.crowd.ogg]
    gain: -3.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - {cue: far.voice, gain: -3.0}
    caption: a crowd talks
    tags: [outdoors]
    intensity: 45
  ambience.deck:
    files: [ambience/ambience.ship.ogg]
    gain: -3.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.creak
      every: [3.0, 9.0]
      gain: 1.0
    - cue: animal.gull
      every: [25.0, 70.0]
      gain: -4.0
      when: [dawn, morning, afternoon]
    caption: a hull works through the water
    tags: [outdoors]
    intensity: 25
  ambience.desert:
    files: [ambience/ambience.desert.ogg]
    gain: -8.0
    loop: {start: 0.334188, end: 24.334187}
    scatter:
    - cue: animal.wolf
      every: [70.0, 170.0]
      gain: -5.0
      when: [dusk, evening, night]
    - cue: animal.crow
      every: [50.0, 130.0]
      gain: -7.0
      when: [dawn, morning, afternoon]
    caption: dry wind lifts the sand
    tags: [outdoors]
    intensity: 25
  ambience.dungeon:
    files: [ambience/ambience.cellar.ogg]
    gain: -11.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.drip
      every: [6.0, 18.0]
      gain: -6.0
    - cue: animal.rat
      every: [35.0, 100.0]
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a cellar's close air
    tags: [indoors]
    intensity: 20
  ambience.engine:
    files: [ambience/ambience.machinery.ogg]
    gain: -4.0
    loop: {start: 0.160062, end: 24.160062}
    scatter:
    - cue: far.steam
      every: [12.0, 35.0]
      gain: -3.0
    - cue: far.hull
      every: [25.0, 70.0]
      gain: -3.0
    caption: machinery thrums
    tags: [indoors]
    intensity: 45
  ambience.fields:
    files: [ambience/ambience.fields.ogg]
    gain: -9.0
    loop: {start: 0.182, end: 24.182}
    scatter:
    - cue: animal.bird
      every: [4.0, 14.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.crow
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.dog
      every: [35.0, 90.0]
      gain: -5.0
    - cue: animal.owl
      every: [25.0, 70.0]
      gain: -3.0
      when: [dusk, evening, night]
    caption: a breeze moves through grass
    tags: [outdoors]
    mood: calm
    intensity: 25
  ambience.fire:
    files: [ambience/ambience.fire.ogg]
    gain: -5.0
    loop: {start: 0.084031, end: 24.084031}
    scatter:
    - {cue: far.embers, gain: -2.0}
    caption: a fire crackles
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.forest:
    files: [ambience/ambience.forest.ogg]
    gain: -8.0
    loop: {start: 0.064, end: 24.064}
    scatter:
    - cue: animal.bird
      every: [4.0, 14.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.crow
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.owl
      every: [25.0, 70.0]
      gain: -3.0
      when: [dusk, evening, night]
    - cue: far.creak
      every: [25.0, 70.0]
      gain: -7.0
    caption: leaves stir
    tags: [outdoors]
    mood: calm
    intensity: 25
  ambience.forge:
    files: [ambience/ambience.forge.ogg]
    gain: -4.0
    loop: {start: 0.064, end: 24.064}
    scatter:
    - cue: far.anvil
      every: [6.0, 16.0]
      gain: 3.0
    - cue: far.steam
      every: [30.0, 70.0]
      gain: -2.0
    - {cue: far.embers, gain: -2.0}
    caption: bellows feed a forge
    tags: [indoors]
    intensity: 45
  ambience.graveyard:
    files: [ambience/ambience.graveyard.ogg]
    gain: -8.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: animal.crow
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.owl
      every: [25.0, 70.0]
      gain: -3.0
      when: [dusk, evening, night]
    - cue: animal.wolf
      every: [80.0, 200.0]
      gain: -5.0
      when: [dusk, evening, night]
    - cue: far.creak
      every: [20.0, 55.0]
      gain: -4.0
    caption: wind moans among the stones
    tags: [outdoors]
    mood: dread
    intensity: 25
  ambience.hall:
    files: [ambience/ambience.hall.ogg]
    gain: -8.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.cups
      every: [20.0, 60.0]
      gain: -9.0
    caption: low voices in a great hall
    tags: [indoors]
    intensity: 20
  ambience.harbour:
    files: [ambience/ambience.harbour.ogg]
    gain: -4.0
    loop: {start: 0.320063, end: 24.320062}
    scatter:
    - cue: animal.gull
      every: [9.0, 28.0]
      gain: -1.0
      when: [dawn, morning, afternoon]
    - cue: far.creak
      every: [6.0, 18.0]
      gain: -2.0
    - cue: far.bell
      every: [60.0, 150.0]
      gain: -7.0
    - cue: far.voice
      every: [30.0, 80.0]
      gain: -7.0
      when: [dawn, morning, afternoon]
    caption: water laps at a quay
    tags: [outdoors]
    intensity: 25
  ambience.lab:
    files: [ambience/ambience.lab.ogg]
    gain: -10.0
    loop: {start: 0.128031, end: 24.128031}
    scatter:
    - cue: machine.beep
      every: [20.0, 60.0]
      gain: -12.0
    - cue: machine.spark
      every: [60.0, 160.0]
      gain: -16.0
    caption: fans whirr under strip lights
    tags: [indoors]
    intensity: 20
  ambience.machinery:
    files: [ambience/ambience.machinery.ogg]
    gain: -4.0
    loop: {start: 0.160062, end: 24.160062}
    scatter:
    - cue: far.steam
      every: [12.0, 35.0]
      gain: -3.0
    - cue: far.hull
      every: [25.0, 70.0]
      gain: -3.0
    caption: machinery thrums
    tags: [indoors]
    intensity: 45
  ambience.market:
    files: [ambience/ambience.market.ogg]
    gain: -4.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.voice
      every: [8.0, 22.0]
      gain: -1.0
    - cue: far.cart
      every: [25.0, 60.0]
      gain: -2.0
    - cue: far.cups
      every: [15.0, 40.0]
      gain: -6.0
    - cue: animal.dog
      every: [35.0, 90.0]
      gain: -5.0
    caption: a market bustles
    tags: [outdoors]
    intensity: 25
  ambience.marsh:
    files: [ambience/ambience.marsh.ogg]
    gain: -8.0
    loop: {start: 0.064, end: 24.064}
    scatter:
    - cue: animal.frog
      every: [3.0, 10.0]
      gain: -2.0
    - cue: animal.crow
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.owl
      every: [25.0, 70.0]
      gain: -3.0
      when: [dusk, evening, night]
    - cue: far.drip
      every: [9.0, 25.0]
      gain: -8.0
    caption: reeds whisper over still water
    tags: [outdoors]
    intensity: 25
  ambience.mill:
    files: [ambience/ambience.mill.ogg]
    gain: -4.0
    loop: {start: 0.296031, end: 24.296031}
    scatter:
    - cue: far.creak
      every: [8.0, 22.0]
      gain: -2.0
    caption: a mill wheel turns
    tags: [indoors]
    intensity: 35
  ambience.night:
    files: [ambience/ambience.night.ogg]
    gain: -10.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: animal.owl
      every: [20.0, 60.0]
      gain: -2.0
    - cue: animal.dog
      every: [35.0, 90.0]
      gain: -5.0
    caption: crickets chirp
    tags: [outdoors]
    mood: calm
    intensity: 25
  ambience.office:
    files: [ambience/ambience.study.ogg]
    gain: -13.0
    loop: {start: 0.064, end: 24.064}
    scatter:
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a clock ticks
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.rain:
    files: [ambience/ambience.rain.ogg]
    gain: -3.0
    loop: {start: 0.160031, end: 24.160031}
    caption: rain falls
    tags: [outdoors]
    intensity: 35
  ambience.river:
    files: [ambience/ambience.river.ogg]
    gain: -4.0
    loop: {start: 0.192062, end: 24.192062}
    scatter:
    - cue: animal.bird
      every: [12.0, 35.0]
      gain: -5.0
      when: [dawn, morning, afternoon]
    - cue: animal.frog
      every: [15.0, 40.0]
      gain: -6.0
      when: [dusk, evening, night]
    caption: a river runs
    tags: [outdoors]
    intensity: 25
  ambience.room:
    files: [ambience/ambience.room.ogg]
    gain: -15.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a quiet room
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.ruins:
    files: [ambience/ambience.graveyard.ogg]
    gain: -8.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: animal.crow
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.owl
      every: [25.0, 70.0]
      gain: -3.0
      when: [dusk, evening, night]
    - cue: animal.wolf
      every: [80.0, 200.0]
      gain: -5.0
      when: [dusk, evening, night]
    - cue: far.creak
      every: [20.0, 55.0]
      gain: -4.0
    caption: wind moans among the stones
    tags: [outdoors]
    mood: dread
    intensity: 25
  ambience.sea:
    files: [ambience/ambience.sea.ogg]
    gain: -2.0
    loop: {start: 0.118031, end: 24.118031}
    scatter:
    - cue: animal.gull
      every: [9.0, 28.0]
      gain: -1.0
      when: [dawn, morning, afternoon]
    caption: waves break
    tags: [outdoors]
    intensity: 25
  ambience.servers:
    files: [ambience/ambience.lab.ogg]
    gain: -10.0
    loop: {start: 0.128031, end: 24.128031}
    scatter:
    - cue: machine.beep
      every: [20.0, 60.0]
      gain: -12.0
    - cue: machine.spark
      every: [60.0, 160.0]
      gain: -16.0
    caption: fans whirr under strip lights
    tags: [indoors]
    intensity: 20
  ambience.sewer:
    files: [ambience/ambience.sewer.ogg]
    gain: -6.0
    loop: {start: 0.192, end: 24.192}
    scatter:
    - cue: far.drip
      every: [8.0, 25.0]
    - cue: animal.rat
      every: [25.0, 70.0]
    caption: water trickles in a tunnel
    tags: [indoors]
    intensity: 20
  ambience.ship:
    files: [ambience/ambience.ship.ogg]
    gain: -3.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.creak
      every: [3.0, 9.0]
      gain: 1.0
    - cue: animal.gull
      every: [25.0, 70.0]
      gain: -4.0
      when: [dawn, morning, afternoon]
    caption: a hull works through the water
    tags: [outdoors]
    intensity: 25
  ambience.ship.space:
    files: [ambience/ambience.station.ogg]
    gain: -7.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.hull
      every: [25.0, 70.0]
      gain: -3.0
    - cue: machine.beep
      every: [25.0, 70.0]
      gain: -14.0
    - cue: far.steam
      every: [45.0, 120.0]
      gain: -10.0
    caption: vents and reactors hum
    tags: [indoors]
    intensity: 20
  ambience.shore:
    files: [ambience/ambience.sea.ogg]
    gain: -2.0
    loop: {start: 0.118031, end: 24.118031}
    scatter:
    - cue: animal.gull
      every: [9.0, 28.0]
      gain: -1.0
      when: [dawn, morning, afternoon]
    caption: waves break
    tags: [outdoors]
    intensity: 25
  ambience.station:
    files: [ambience/ambience.station.ogg]
    gain: -7.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.hull
      every: [25.0, 70.0]
      gain: -3.0
    - cue: machine.beep
      every: [25.0, 70.0]
      gain: -14.0
    - cue: far.steam
      every: [45.0, 120.0]
      gain: -10.0
    caption: vents and reactors hum
    tags: [indoors]
    intensity: 20
  ambience.storm:
    files: [ambience/ambience.storm.ogg]
    gain: -1.0
    loop: {start: 0.118, end: 24.118}
    scatter:
    - cue: far.thunder
      every: [14.0, 40.0]
      gain: 6.0
    caption: a storm rages
    tags: [outdoors]
    mood: tense
    intensity: 75
  ambience.street:
    files: [ambience/ambience.street.ogg]
    gain: -8.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.cart
      every: [25.0, 70.0]
      when: [dawn, morning, afternoon]
    - cue: far.voice
      every: [30.0, 80.0]
      gain: -3.0
      when: [dawn, morning, afternoon]
    - cue: animal.dog
      every: [35.0, 90.0]
      gain: -5.0
    - cue: far.bell
      every: [90.0, 200.0]
      gain: -4.0
    caption: a street murmurs
    tags: [outdoors]
    intensity: 25
  ambience.study:
    files: [ambience/ambience.study.ogg]
    gain: -13.0
    loop: {start: 0.064, end: 24.064}
    scatter:
    - cue: far.creak
      every: [25.0, 80.0]
      gain: -9.0
    caption: a clock ticks
    tags: [indoors]
    mood: calm
    intensity: 20
  ambience.tavern:
    files: [ambience/ambience.tavern.ogg]
    gain: -3.0
    loop: {start: 0.128, end: 24.128}
    scatter:
    - cue: far.cups
      every: [4.0, 12.0]
      gain: -2.0
    - cue: far.creak
      every: [20.0, 50.0]
      gain: -6.0
    caption: drinkers talk by a fire
    tags: [indoors]
    intensity: 35
  ambience.wind:
    files: [ambience/ambience.wind.ogg]
    gain: -4.0
    loop: {start: 0.128, end: 24.128}
    caption: wind blows
    tags: [outdoors]
    intensity: 40
  animal:
    files: [effects/animal.bird-1.ogg, effects/animal.bird-2.ogg, effects/animal.bird-3.ogg, 
        effects/animal.bird-4.ogg, effects/animal.bird-5.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a bird sings
    tags: [wildlife]
    intensity: 20
  animal.bird:
    files: [effects/animal.bird-1.ogg, effects/animal.bird-2.ogg, effects/animal.bird-3.ogg, 
        effects/animal.bird-4.ogg, effects/animal.bird-5.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a bird sings
    tags: [wildlife]
    intensity: 20
  animal.crow:
    files: [effects/animal.crow-1.ogg, effects/animal.crow-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a crow caws
    tags: [wildlife]
    intensity: 20
  animal.dog:
    files: [effects/animal.dog-1.ogg, effects/animal.dog-2.ogg, effects/animal.dog-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a dog barks, far off
    tags: [wildlife]
    intensity: 20
  animal.frog:
    files: [effects/animal.frog-1.ogg, effects/animal.frog-2.ogg, effects/animal.frog-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a frog croaks
    tags: [wildlife]
    intensity: 20
  animal.gull:
    files: [effects/animal.gull-1.ogg, effects/animal.gull-2.ogg, effects/animal.gull-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a gull cries
    tags: [wildlife]
    intensity: 20
  animal.owl:
    files: [effects/animal.owl-1.ogg, effects/animal.owl-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: an owl hoots
    tags: [wildlife]
    intensity: 20
  animal.rat:
    files: [effects/animal.rat-1.ogg, effects/animal.rat-2.ogg]
    bus: ambient
    gain: -6.0
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: something small scurries
    tags: [wildlife]
    intensity: 20
  animal.wolf:
    files: [effects/animal.wolf-1.ogg, effects/animal.wolf-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a long howl
    tags: [wildlife]
    mood: dread
    intensity: 20
  bell:
    files: [effects/bell.ogg]
    gain: -1.0
    gain_spread: 1.0
    caption: a bell rings
    tags: [bells]
  bell.great:
    files: [effects/bell.great.ogg]
    gain: 1.0
    priority: 70
    gain_spread: 1.0
    caption: a great bell tolls
    tags: [bells]
  bell.ship:
    files: [effects/bell.ship.ogg]
    gain: -1.0
    gain_spread: 1.0
    caption: a ship's bell strikes twice
    tags: [bells]
  bell.small:
    files: [effects/bell.small.ogg]
    gain: -5.0
    gain_spread: 1.0
    caption: a small bell jingles
    tags: [bells]
  block:
    files: [effects/block-1.ogg, effects/block-2.ogg, effects/block-3.ogg]
    gain: -1.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a blow is blocked
    tags: [combat]
    mood: tense
    intensity: 70
  block.blade:
    files: [effects/block.blade-1.ogg, effects/block.blade-2.ogg, effects/block.blade-3.ogg]
    gain: -2.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: blades clash
    tags: [combat]
    mood: tense
    intensity: 70
  break:
    files: [effects/break.wood-1.ogg, effects/break.wood-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: wood splinters
    tags: [works]
    intensity: 65
  break.glass:
    files: [effects/break.glass-1.ogg, effects/break.glass-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: glass shatters
    tags: [works]
    intensity: 65
  break.metal:
    files: [effects/break.metal-1.ogg, effects/break.metal-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: metal snaps
    tags: [works]
    intensity: 65
  break.stone:
    files: [effects/break.stone-1.ogg, effects/break.stone-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: stone cracks and crumbles
    tags: [works]
    intensity: 70
  break.wood:
    files: [effects/break.wood-1.ogg, effects/break.wood-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: wood splinters
    tags: [works]
    intensity: 65
  cards:
    files: [effects/cards.ogg]
    gain: -5.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: cards are shuffled
    tags: [things]
    intensity: 20
  chains:
    files: [effects/chains-1.ogg, effects/chains-2.ogg]
    gain: -3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: chains rattle
    tags: [works]
  climb:
    files: [effects/climb-1.ogg, effects/climb-2.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone climbs
    tags: [movement]
    intensity: 20
  coins:
    files: [effects/coins.few-1.ogg, effects/coins.few-2.ogg, effects/coins.few-3.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: coins clink
    tags: [things]
    intensity: 20
  coins.few:
    files: [effects/coins.few-1.ogg, effects/coins.few-2.ogg, effects/coins.few-3.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: coins clink
    tags: [things]
    intensity: 20
  coins.many:
    files: [effects/coins.many-1.ogg, effects/coins.many-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: coins pour
    tags: [things]
    intensity: 20
  consume:
    files: [effects/consume.eat-1.ogg, effects/consume.eat-2.ogg]
    gain: -6.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone eats
    tags: [things]
    intensity: 20
  consume.drink:
    files: [effects/consume.drink-1.ogg, effects/consume.drink-2.ogg]
    gain: -6.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone drinks
    tags: [things]
    intensity: 20
  consume.eat:
    files: [effects/consume.eat-1.ogg, effects/consume.eat-2.ogg]
    gain: -6.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone eats
    tags: [things]
    intensity: 20
  container:
    files: [effects/container.open-1.ogg, effects/container.open-2.ogg]
    gain: -3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a lid opens
    tags: [doors]
    intensity: 30
  container.close:
    files: [effects/container.close-1.ogg, effects/container.close-2.ogg]
    gain: -3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a lid closes
    tags: [doors]
    intensity: 30
  container.open:
    files: [effects/container.open-1.ogg, effects/container.open-2.ogg]
    gain: -3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a lid opens
    tags: [doors]
    intensity: 30
  craft:
    files: [effects/craft-1.ogg, effects/craft-2.ogg]
    gain: -4.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: sawing and tapping
    tags: [works]
  creature:
    files: [effects/creature.growl-1.ogg, effects/creature.growl-2.ogg]
    bus: sfx
    gain: -3.0
    priority: 60
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: something growls
    tags: [wildlife]
    mood: dread
    intensity: 70
  creature.growl:
    files: [effects/creature.growl-1.ogg, effects/creature.growl-2.ogg]
    bus: sfx
    gain: -3.0
    priority: 60
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: something growls
    tags: [wildlife]
    mood: dread
    intensity: 70
  creature.moan:
    files: [effects/creature.moan-1.ogg, effects/creature.moan-2.ogg]
    bus: sfx
    gain: -6.0
    priority: 60
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: something moans
    tags: [wildlife]
    mood: dread
    intensity: 60
  crowd:
    files: [effects/crowd.cheer-1.ogg, effects/crowd.cheer-2.ogg]
    bus: sfx
    gain: -3.0
    priority: 55
    limit: 2
    cooldown: 2.0
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a crowd cheers
    tags: [offstage]
    intensity: 70
  crowd.cheer:
    files: [effects/crowd.cheer-1.ogg, effects/crowd.cheer-2.ogg]
    bus: sfx
    gain: -3.0
    priority: 55
    limit: 2
    cooldown: 2.0
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a crowd cheers
    tags: [offstage]
    intensity: 70
  dig:
    files: [effects/dig-1.ogg, effects/dig-2.ogg]
    gain: -3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a spade bites earth
    tags: [works]
  door:
    files: [effects/door.open-1.ogg, effects/door.open-2.ogg, effects/door.open-3.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a door opens
    tags: [doors]
    intensity: 30
  door.close:
    files: [effects/door.close-1.ogg, effects/door.close-2.ogg, effects/door.close-3.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a door closes
    tags: [doors]
    intensity: 30
  door.close.iron:
    files: [effects/door.close.iron-1.ogg, effects/door.close.iron-2.ogg]
    gain: 1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: an iron door clangs shut
    tags: [doors]
    intensity: 30
  door.close.sliding:
    files: [effects/door.close.sliding-1.ogg, effects/door.close.sliding-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a door slides shut
    tags: [doors]
    intensity: 30
  door.knock:
    files: [effects/door.knock-1.ogg, effects/door.knock-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a knock at a door
    tags: [doors]
    intensity: 30
  door.locked:
    files: [effects/door.locked-1.ogg, effects/door.locked-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a locked door rattles
    tags: [doors]
    intensity: 30
  door.open:
    files: [effects/door.open-1.ogg, effects/door.open-2.ogg, effects/door.open-3.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a door opens
    tags: [doors]
    intensity: 30
  door.open.iron:
    files: [effects/door.open.iron-1.ogg, effects/door.open.iron-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: an iron door groans open
    tags: [doors]
    intensity: 30
  door.open.sliding:
    files: [effects/door.open.sliding-1.ogg, effects/door.open.sliding-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a door slides open
    tags: [doors]
    intensity: 30
  drop:
    files: [effects/drop-1.ogg, effects/drop-2.ogg, effects/drop-3.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: something is put down
    tags: [things]
    intensity: 20
  drop.cloth:
    files: [effects/drop.cloth-1.ogg, effects/drop.cloth-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: cloth falls in a heap
    tags: [things]
    intensity: 20
  drop.glass:
    files: [effects/drop.glass-1.ogg, effects/drop.glass-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: glass is set down
    tags: [things]
    intensity: 20
  drop.metal:
    files: [effects/drop.metal-1.ogg, effects/drop.metal-2.ogg]
    gain: -1.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: metal clatters down
    tags: [things]
    intensity: 20
  drop.paper:
    files: [effects/drop.paper-1.ogg, effects/drop.paper-2.ogg]
    gain: -6.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: paper is put down
    tags: [things]
    intensity: 20
  drop.wood:
    files: [effects/drop.wood-1.ogg, effects/drop.wood-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: wood clatters down
    tags: [things]
    intensity: 20
  equip:
    files: [effects/equip-1.ogg, effects/equip-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a strap is buckled
    tags: [things]
    intensity: 20
  equip.armour:
    files: [effects/equip.armour-1.ogg, effects/equip.armour-2.ogg]
    gain: -1.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: armour is strapped on
    tags: [things]
    intensity: 20
  equip.blade:
    files: [effects/equip.blade-1.ogg, effects/equip.blade-2.ogg]
    gain: -1.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a blade is drawn
    tags: [things]
    intensity: 20
  equip.cloth:
    files: [effects/equip.cloth-1.ogg, effects/equip.cloth-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: clothes are pulled on
    tags: [things]
    intensity: 20
  equip.gun:
    files: [effects/equip.gun-1.ogg, effects/equip.gun-2.ogg]
    gain: -1.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a gun is cocked
    tags: [things]
    intensity: 20
  explosion:
    files: [effects/explosion-1.ogg, effects/explosion-2.ogg]
    gain: 2.0
    priority: 80
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: an explosion
    tags: [elements]
    intensity: 100
  fall:
    files: [effects/fall-1.ogg, effects/fall-2.ogg, effects/fall-3.ogg]
    gain: 2.0
    priority: 65
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a body falls
    tags: [movement]
    intensity: 60
  far.anvil:
    files: [effects/far.anvil-1.ogg, effects/far.anvil-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 0.2
    gain_spread: 3.0
    caption: a hammer rings on an anvil
    tags: [offstage]
    intensity: 20
  far.bell:
    files: [effects/far.bell.ogg]
    bus: ambient
    priority: 20
    limit: 2
    gain_spread: 3.0
    caption: a bell, far off
    tags: [offstage]
    intensity: 20
  far.cart:
    files: [effects/far.cart-1.ogg, effects/far.cart-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a cart goes by
    tags: [offstage]
    intensity: 20
  far.creak:
    files: [effects/far.creak-1.ogg, effects/far.creak-2.ogg, effects/far.creak-3.ogg, effects/far.creak-4.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: timber creaks
    tags: [offstage]
    intensity: 20
  far.cups:
    files: [effects/far.cups-1.ogg, effects/far.cups-2.ogg, effects/far.cups-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: cups clink
    tags: [offstage]
    intensity: 20
  far.drip:
    files: [effects/far.drip-1.ogg, effects/far.drip-2.ogg, effects/far.drip-3.ogg, effects/far.drip-4.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 2.0
    gain_spread: 3.0
    caption: water drips
    tags: [offstage]
    intensity: 20
  far.embers:
    files: [effects/far.embers-1.ogg, effects/far.embers-2.ogg, effects/far.embers-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a log shifts in the fire
    tags: [offstage]
    intensity: 20
  far.hull:
    files: [effects/far.hull-1.ogg, effects/far.hull-2.ogg, effects/far.hull-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: metal groans
    tags: [offstage]
    intensity: 20
  far.siren:
    files: [effects/far.siren.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a siren, streets away
    tags: [offstage]
    intensity: 20
  far.steam:
    files: [effects/far.steam-1.ogg, effects/far.steam-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a valve hisses
    tags: [offstage]
    intensity: 20
  far.stones:
    files: [effects/far.stones-1.ogg, effects/far.stones-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: pebbles fall
    tags: [offstage]
    intensity: 20
  far.thunder:
    files: [effects/far.thunder-1.ogg, effects/far.thunder-2.ogg, effects/far.thunder-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: thunder rolls
    tags: [offstage]
  far.traffic:
    files: [effects/far.traffic-1.ogg, effects/far.traffic-2.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: a vehicle passes
    tags: [offstage]
    intensity: 20
  far.voice:
    files: [effects/far.voice-1.ogg, effects/far.voice-2.ogg, effects/far.voice-3.ogg]
    bus: ambient
    priority: 20
    limit: 2
    pitch_spread: 1.0
    gain_spread: 3.0
    caption: someone calls out
    tags: [offstage]
    intensity: 20
  fire:
    files: [effects/fire.ignite-1.ogg, effects/fire.ignite-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: fire catches
    tags: [elements]
    intensity: 55
  fire.ignite:
    files: [effects/fire.ignite-1.ogg, effects/fire.ignite-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: fire catches
    tags: [elements]
    intensity: 55
  gong:
    files: [effects/gong.ogg]
    gain: -1.0
    gain_spread: 1.0
    caption: a gong
    tags: [bells]
  hide:
    files: [effects/hide-1.ogg, effects/hide-2.ogg]
    gain: -6.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone slips out of sight
    tags: [movement]
    intensity: 20
  hit:
    files: [effects/hit.blunt-1.ogg, effects/hit.blunt-2.ogg, effects/hit.blunt-3.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a heavy blow lands
    tags: [combat]
    mood: tense
    intensity: 70
  hit.blade:
    files: [effects/hit.blade-1.ogg, effects/hit.blade-2.ogg, effects/hit.blade-3.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a blade strikes
    tags: [combat]
    mood: tense
    intensity: 70
  hit.blunt:
    files: [effects/hit.blunt-1.ogg, effects/hit.blunt-2.ogg, effects/hit.blunt-3.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a heavy blow lands
    tags: [combat]
    mood: tense
    intensity: 70
  hit.bow:
    files: [effects/hit.bow-1.ogg, effects/hit.bow-2.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: an arrow strikes
    tags: [combat]
    mood: tense
    intensity: 70
  hit.energy:
    files: [effects/hit.energy-1.ogg, effects/hit.energy-2.ogg]
    gain: -2.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: an energy bolt strikes
    tags: [combat]
    mood: tense
    intensity: 70
  hit.fist:
    files: [effects/hit.fist-1.ogg, effects/hit.fist-2.ogg, effects/hit.fist-3.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a punch lands
    tags: [combat]
    mood: tense
    intensity: 70
  hit.gun:
    files: [effects/hit.gun-1.ogg, effects/hit.gun-2.ogg]
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a bullet strikes
    tags: [combat]
    mood: tense
    intensity: 70
  light:
    files: [effects/light.on-1.ogg, effects/light.on-2.ogg]
    gain: -7.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a light is struck
    tags: [elements]
  light.off:
    files: [effects/light.off.ogg]
    gain: -10.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a light goes out
    tags: [elements]
  light.off.electric:
    files: [effects/light.on.electric.ogg]
    gain: -7.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a switch clicks
    tags: [elements]
  light.on:
    files: [effects/light.on-1.ogg, effects/light.on-2.ogg]
    gain: -7.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a light is struck
    tags: [elements]
  light.on.electric:
    files: [effects/light.on.electric.ogg]
    gain: -7.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a switch clicks
    tags: [elements]
  lock:
    files: [effects/lock.turn-1.ogg, effects/lock.turn-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a key turns
    tags: [doors]
    intensity: 30
  lock.break:
    files: [effects/lock.break.ogg]
    gain: 2.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a lock gives way
    tags: [doors]
    intensity: 60
  lock.pick:
    files: [effects/lock.pick-1.ogg, effects/lock.pick-2.ogg]
    gain: -5.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a pick scratches in a lock
    tags: [doors]
    intensity: 30
  lock.turn:
    files: [effects/lock.turn-1.ogg, effects/lock.turn-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a key turns
    tags: [doors]
    intensity: 30
  machine:
    files: [effects/machine.start.ogg]
    gain: -3.0
    priority: 60
    caption: a machine starts
    tags: [machines]
  machine.airlock:
    files: [effects/machine.airlock.ogg]
    gain: -3.0
    priority: 60
    caption: an airlock cycles
    tags: [machines]
  machine.alarm:
    files: [effects/machine.alarm.ogg]
    gain: -3.0
    priority: 80
    cooldown: 2.0
    caption: an alarm sounds
    tags: [machines]
    mood: tense
    intensity: 85
  machine.beep:
    files: [effects/machine.beep-1.ogg, effects/machine.beep-2.ogg]
    gain: -10.0
    priority: 60
    caption: a console answers
    tags: [machines]
  machine.keys:
    files: [effects/machine.keys-1.ogg, effects/machine.keys-2.ogg]
    gain: -8.0
    priority: 60
    caption: keys clatter
    tags: [machines]
  machine.lever:
    files: [effects/machine.lever-1.ogg, effects/machine.lever-2.ogg]
    gain: -3.0
    priority: 60
    pitch_spread: 0.5
    caption: a lever is thrown
    tags: [machines]
  machine.radio:
    files: [effects/machine.radio.ogg]
    gain: -9.0
    priority: 60
    caption: a radio crackles
    tags: [machines]
  machine.siren:
    files: [effects/machine.siren.ogg]
    gain: -5.0
    priority: 60
    caption: a siren wails
    tags: [machines]
  machine.spark:
    files: [effects/machine.spark-1.ogg, effects/machine.spark-2.ogg]
    gain: -6.0
    priority: 60
    caption: wires spark
    tags: [machines]
  machine.start:
    files: [effects/machine.start.ogg]
    gain: -3.0
    priority: 60
    caption: a machine starts
    tags: [machines]
  machine.stop:
    files: [effects/machine.stop.ogg]
    gain: -3.0
    priority: 60
    caption: a machine winds down
    tags: [machines]
  magic:
    files: [effects/magic.cast-1.ogg, effects/magic.cast-2.ogg]
    gain: -3.0
    priority: 60
    caption: a spell is cast
    tags: [magic]
  magic.cast:
    files: [effects/magic.cast-1.ogg, effects/magic.cast-2.ogg]
    gain: -3.0
    priority: 60
    caption: a spell is cast
    tags: [magic]
  magic.curse:
    files: [effects/magic.curse.ogg]
    gain: -3.0
    priority: 60
    caption: a curse falls
    tags: [magic]
    mood: dread
  magic.heal:
    files: [effects/magic.heal.ogg]
    gain: -5.0
    priority: 60
    caption: a healing charm
    tags: [magic]
    mood: calm
  music.dark:
    stems:
    - {file: music/music.dark.exploration-theme.ogg}
    - {file: music/music.dark.exploration-unease.ogg, tension: 35}
    - {file: music/music.dark.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.281333, end: 71.392458}
    tempo: 54.0
    caption: a piano over low strings
    tags: [music]
    mood: dread
    intensity: 30
  music.dark.aftermath:
    stems:
    - {file: music/music.dark.aftermath-theme.ogg}
    - {file: music/music.dark.aftermath-unease.ogg, tension: 45}
    gain: -5.0
    loop: {start: 0.128042, end: 38.528042}
    tempo: 50.0
    caption: a choir and a far bell
    tags: [music]
    mood: sad
    intensity: 15
  music.dark.combat:
    stems:
    - {file: music/music.dark.combat-theme.ogg}
    - {file: music/music.dark.combat-horns.ogg, tension: 50}
    - {file: music/music.dark.combat-drive.ogg, tension: 80}
    gain: -2.0
    loop: {start: 0.3645, end: 32.182667}
    tempo: 264.0
    bar: 7
    caption: drums and sawing strings
    tags: [music]
    mood: tense
    intensity: 85
  music.dark.dialogue:
    stems:
    - {file: music/music.dark.dialogue-theme.ogg}
    - {file: music/music.dark.dialogue-unease.ogg, tension: 45}
    gain: -8.0
    loop: {start: 0.382167, end: 46.833792}
    tempo: 62.0
    caption: plucked strings, waiting
    tags: [music]
    mood: uneasy
    intensity: 15
  music.dark.exploration:
    stems:
    - {file: music/music.dark.exploration-theme.ogg}
    - {file: music/music.dark.exploration-unease.ogg, tension: 35}
    - {file: music/music.dark.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.281333, end: 71.392458}
    tempo: 54.0
    caption: a piano over low strings
    tags: [music]
    mood: dread
    intensity: 30
  music.folk:
    stems:
    - {file: music/music.folk.exploration-theme.ogg}
    - {file: music/music.folk.exploration-unease.ogg, tension: 35}
    - {file: music/music.folk.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.192042, end: 72.192042}
    tempo: 80.0
    bar: 3
    caption: a slow air on harp and flute
    tags: [music]
    mood: calm
    intensity: 30
  music.folk.aftermath:
    stems:
    - {file: music/music.folk.aftermath-theme.ogg}
    - {file: music/music.folk.aftermath-unease.ogg, tension: 45}
    gain: -5.0
    loop: {start: 0.317708, end: 38.889125}
    tempo: 56.0
    bar: 3
    caption: a lament on a viol
    tags: [music]
    mood: sad
    intensity: 15
  music.folk.combat:
    stems:
    - {file: music/music.folk.combat-theme.ogg}
    - {file: music/music.folk.combat-fiddle.ogg, tension: 50}
    - {file: music/music.folk.combat-drive.ogg, tension: 80}
    gain: -2.0
    loop: {start: 0.170542, end: 36.170542}
    tempo: 320.0
    bar: 6
    caption: a fierce jig
    tags: [music]
    mood: tense
    intensity: 80
  music.folk.dialogue:
    stems:
    - {file: music/music.folk.dialogue-theme.ogg}
    - {file: music/music.folk.dialogue-unease.ogg, tension: 45}
    gain: -8.0
    loop: {start: 0.138333, end: 45.138333}
    tempo: 64.0
    caption: a lute, played softly
    tags: [music]
    mood: calm
    intensity: 15
  music.folk.exploration:
    stems:
    - {file: music/music.folk.exploration-theme.ogg}
    - {file: music/music.folk.exploration-unease.ogg, tension: 35}
    - {file: music/music.folk.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.192042, end: 72.192042}
    tempo: 80.0
    bar: 3
    caption: a slow air on harp and flute
    tags: [music]
    mood: calm
    intensity: 30
  music.synth:
    stems:
    - {file: music/music.synth.exploration-theme.ogg}
    - {file: music/music.synth.exploration-unease.ogg, tension: 35}
    - {file: music/music.synth.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.112042, end: 66.778667}
    tempo: 72.0
    caption: slow synthesisers
    tags: [music]
    mood: calm
    intensity: 30
  music.synth.aftermath:
    stems:
    - {file: music/music.synth.aftermath-theme.ogg}
    - {file: music/music.synth.aftermath-unease.ogg, tension: 45}
    gain: -5.0
    loop: {start: 0.278708, end: 37.20175}
    tempo: 52.0
    caption: a long synthesiser chord
    tags: [music]
    mood: sad
    intensity: 15
  music.synth.combat:
    stems:
    - {file: music/music.synth.combat-theme.ogg}
    - {file: music/music.synth.combat-lead.ogg, tension: 50}
    - {file: music/music.synth.combat-drive.ogg, tension: 80}
    gain: -2.0
    loop: {start: 0.085333, end: 32.085333}
    tempo: 120.0
    caption: a racing sequencer
    tags: [music]
    mood: tense
    intensity: 85
  music.synth.dialogue:
    stems:
    - {file: music/music.synth.dialogue-theme.ogg}
    - {file: music/music.synth.dialogue-unease.ogg, tension: 45}
    gain: -8.0
    loop: {start: 0.173792, end: 45.173792}
    tempo: 64.0
    caption: an electric piano, played softly
    tags: [music]
    mood: calm
    intensity: 15
  music.synth.exploration:
    stems:
    - {file: music/music.synth.exploration-theme.ogg}
    - {file: music/music.synth.exploration-unease.ogg, tension: 35}
    - {file: music/music.synth.exploration-drive.ogg, tension: 65}
    gain: -4.0
    loop: {start: 0.112042, end: 66.778667}
    tempo: 72.0
    caption: slow synthesisers
    tags: [music]
    mood: calm
    intensity: 30
  push:
    files: [effects/push-1.ogg, effects/push-2.ogg]
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: something heavy is shoved
    tags: [movement]
    intensity: 20
  read:
    files: [effects/read-1.ogg, effects/read-2.ogg, effects/read-3.ogg]
    gain: -5.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a page turns
    tags: [things]
    intensity: 20
  reload:
    files: [effects/equip.gun-1.ogg, effects/equip.gun-2.ogg]
    gain: -1.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a gun is cocked
    tags: [things]
    intensity: 20
  repair:
    files: [effects/repair-1.ogg, effects/repair-2.ogg]
    gain: -4.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a ratchet and a hammer
    tags: [works]
  ride:
    files: [effects/ride-1.ogg, effects/ride-2.ogg]
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: hoofbeats
    tags: [movement]
    intensity: 20
  scuffle:
    files: [effects/scuffle-1.ogg, effects/scuffle-2.ogg, effects/scuffle-3.ogg]
    priority: 55
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a scuffle
    tags: [movement]
    intensity: 55
  search:
    files: [effects/search-1.ogg, effects/search-2.ogg, effects/search-3.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: someone rummages
    tags: [things]
    intensity: 20
  shot:
    files: [effects/shot.gun-1.ogg, effects/shot.gun-2.ogg, effects/shot.gun-3.ogg]
    gain: 1.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a gunshot
    tags: [combat]
    mood: tense
    intensity: 90
  shot.bow:
    files: [effects/shot.bow-1.ogg, effects/shot.bow-2.ogg, effects/shot.bow-3.ogg]
    gain: -3.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a bowstring snaps
    tags: [combat]
    mood: tense
    intensity: 70
  shot.cannon:
    files: [effects/shot.cannon-1.ogg, effects/shot.cannon-2.ogg]
    gain: 2.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a cannon fires
    tags: [combat]
    mood: tense
    intensity: 100
  shot.energy:
    files: [effects/shot.energy-1.ogg, effects/shot.energy-2.ogg, effects/shot.energy-3.ogg]
    gain: -2.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: an energy weapon fires
    tags: [combat]
    mood: tense
    intensity: 70
  shot.gun:
    files: [effects/shot.gun-1.ogg, effects/shot.gun-2.ogg, effects/shot.gun-3.ogg]
    gain: 1.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a gunshot
    tags: [combat]
    mood: tense
    intensity: 90
  shot.gun.musket:
    files: [effects/shot.gun.musket-1.ogg, effects/shot.gun.musket-2.ogg]
    gain: 1.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a flintlock fires
    tags: [combat]
    mood: tense
    intensity: 90
  splash:
    files: [effects/splash-1.ogg, effects/splash-2.ogg]
    gain: -1.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: a splash
    tags: [elements]
  step:
    files: [effects/step.stone-1.ogg, effects/step.stone-2.ogg, effects/step.stone-3.ogg, 
        effects/step.stone-4.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on stone
    tags: [movement]
    intensity: 20
  step.carpet:
    files: [effects/step.carpet-1.ogg, effects/step.carpet-2.ogg, effects/step.carpet-3.ogg]
    gain: -8.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: soft footsteps
    tags: [movement]
    intensity: 20
  step.dirt:
    files: [effects/step.dirt-1.ogg, effects/step.dirt-2.ogg, effects/step.dirt-3.ogg, effects/step.dirt-4.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on earth
    tags: [movement]
    intensity: 20
  step.grass:
    files: [effects/step.grass-1.ogg, effects/step.grass-2.ogg, effects/step.grass-3.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps in grass
    tags: [movement]
    intensity: 20
  step.gravel:
    files: [effects/step.gravel-1.ogg, effects/step.gravel-2.ogg, effects/step.gravel-3.ogg, 
        effects/step.gravel-4.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on gravel
    tags: [movement]
    intensity: 20
  step.metal:
    files: [effects/step.metal-1.ogg, effects/step.metal-2.ogg, effects/step.metal-3.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on metal
    tags: [movement]
    intensity: 20
  step.mud:
    files: [effects/step.mud-1.ogg, effects/step.mud-2.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps in mud
    tags: [movement]
    intensity: 20
  step.sand:
    files: [effects/step.sand-1.ogg, effects/step.sand-2.ogg, effects/step.sand-3.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps in sand
    tags: [movement]
    intensity: 20
  step.snow:
    files: [effects/step.snow-1.ogg, effects/step.snow-2.ogg, effects/step.snow-3.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps in snow
    tags: [movement]
    intensity: 20
  step.stone:
    files: [effects/step.stone-1.ogg, effects/step.stone-2.ogg, effects/step.stone-3.ogg, 
        effects/step.stone-4.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on stone
    tags: [movement]
    intensity: 20
  step.water:
    files: [effects/step.water-1.ogg, effects/step.water-2.ogg, effects/step.water-3.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps in water
    tags: [movement]
    intensity: 20
  step.wood:
    files: [effects/step.wood-1.ogg, effects/step.wood-2.ogg, effects/step.wood-3.ogg, effects/step.wood-4.ogg]
    gain: -3.0
    priority: 30
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: footsteps on boards
    tags: [movement]
    intensity: 20
  stinger.combat:
    files: [effects/stinger.combat.ogg]
    gain: -1.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: drums and horns
    tags: [stinger]
    mood: tense
    intensity: 85
  stinger.death:
    files: [effects/stinger.death.ogg]
    gain: -2.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a knell
    tags: [stinger]
    mood: sad
    intensity: 60
  stinger.discovery:
    files: [effects/stinger.discovery.ogg]
    gain: -7.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a harp glimmers
    tags: [stinger]
    mood: wonder
    intensity: 30
  stinger.lost:
    files: [effects/stinger.lost.ogg]
    gain: -3.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a falling lament
    tags: [stinger]
    mood: sad
    intensity: 40
  stinger.portent:
    files: [effects/stinger.portent.ogg]
    gain: -4.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a low swell
    tags: [stinger]
    mood: dread
    intensity: 55
  stinger.victory:
    files: [effects/stinger.victory.ogg]
    gain: -3.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a horn call
    tags: [stinger]
    mood: triumphant
    intensity: 60
  stinger.won:
    files: [effects/stinger.won.ogg]
    gain: -2.0
    priority: 90
    limit: 1
    cooldown: 2.0
    caption: a closing fanfare
    tags: [stinger]
    mood: triumphant
    intensity: 65
  swing:
    files: [effects/swing.blunt-1.ogg, effects/swing.blunt-2.ogg, effects/swing.blunt-3.ogg]
    gain: -5.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a heavy swing
    tags: [combat]
    mood: tense
    intensity: 70
  swing.blade:
    files: [effects/swing.blade-1.ogg, effects/swing.blade-2.ogg, effects/swing.blade-3.ogg]
    gain: -5.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a blade cuts the air
    tags: [combat]
    mood: tense
    intensity: 70
  swing.blunt:
    files: [effects/swing.blunt-1.ogg, effects/swing.blunt-2.ogg, effects/swing.blunt-3.ogg]
    gain: -5.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a heavy swing
    tags: [combat]
    mood: tense
    intensity: 70
  swing.fist:
    files: [effects/swing.fist-1.ogg, effects/swing.fist-2.ogg, effects/swing.fist-3.ogg]
    gain: -7.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: a punch is thrown
    tags: [combat]
    mood: tense
    intensity: 70
  take:
    files: [effects/take-1.ogg, effects/take-2.ogg, effects/take-3.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: something is picked up
    tags: [things]
    intensity: 20
  take.cloth:
    files: [effects/take.cloth-1.ogg, effects/take.cloth-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: cloth rustles
    tags: [things]
    intensity: 20
  take.glass:
    files: [effects/take.glass-1.ogg, effects/take.glass-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: glass clinks
    tags: [things]
    intensity: 20
  take.metal:
    files: [effects/take.metal-1.ogg, effects/take.metal-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: metal is picked up
    tags: [things]
    intensity: 20
  take.paper:
    files: [effects/take.paper-1.ogg, effects/take.paper-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: paper rustles
    tags: [things]
    intensity: 20
  take.wood:
    files: [effects/take.wood-1.ogg, effects/take.wood-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: wood is picked up
    tags: [things]
    intensity: 20
  throw:
    files: [effects/throw-1.ogg, effects/throw-2.ogg]
    gain: -7.0
    priority: 70
    pitch_spread: 0.8
    gain_spread: 1.5
    caption: something is thrown
    tags: [combat]
    mood: tense
    intensity: 70
  thunder:
    files: [effects/thunder-1.ogg, effects/thunder-2.ogg]
    gain: 1.0
    priority: 70
    cooldown: 3.0
    pitch_spread: 0.5
    gain_spread: 1.0
    caption: thunder
    tags: [elements]
    intensity: 80
  ui:
    files: [effects/ui.notice.ogg]
    gain: -4.0
    priority: 60
    limit: 2
    cooldown: 0.5
    caption: a soft chime
    tags: [interface]
    intensity: 20
  ui.advance:
    files: [effects/ui.advance.ogg]
    priority: 60
    limit: 2
    caption: a rising flourish
    tags: [interface]
    intensity: 20
  ui.cost:
    files: [effects/ui.cost.ogg]
    gain: -2.0
    priority: 60
    limit: 2
    caption: success at a cost
    tags: [interface]
    intensity: 20
  ui.dice:
    files: [effects/ui.dice-1.ogg, effects/ui.dice-2.ogg, effects/ui.dice-3.ogg, effects/ui.dice-4.ogg]
    priority: 60
    limit: 2
    pitch_spread: 0.5
    caption: dice roll
    tags: [interface]
    intensity: 20
  ui.failure:
    files: [effects/ui.failure.ogg]
    gain: -2.0
    priority: 60
    limit: 2
    caption: failure
    tags: [interface]
    intensity: 20
  ui.job:
    files: [effects/ui.job.ogg]
    priority: 60
    limit: 2
    caption: a paper is stamped
    tags: [interface]
    intensity: 20
  ui.notice:
    files: [effects/ui.notice.ogg]
    gain: -4.0
    priority: 60
    limit: 2
    cooldown: 0.5
    caption: a soft chime
    tags: [interface]
    intensity: 20
  ui.refused:
    files: [effects/ui.refused-1.ogg, effects/ui.refused-2.ogg]
    gain: -4.0
    priority: 60
    limit: 2
    cooldown: 0.3
    caption: a dull tap
    tags: [interface]
    intensity: 20
  ui.success:
    files: [effects/ui.success.ogg]
    gain: -2.0
    priority: 60
    limit: 2
    caption: success
    tags: [interface]
    intensity: 20
  ui.undo:
    files: [effects/ui.undo.ogg]
    gain: -3.0
    priority: 60
    limit: 2
    caption: time runs back
    tags: [interface]
    intensity: 20
  unequip:
    files: [effects/take.cloth-1.ogg, effects/take.cloth-2.ogg]
    gain: -3.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: cloth rustles
    tags: [things]
    intensity: 20
  write:
    files: [effects/write.ogg]
    gain: -7.0
    priority: 40
    pitch_spread: 0.7
    gain_spread: 1.5
    caption: a pen scratches
    tags: [things]
    intensity: 20
