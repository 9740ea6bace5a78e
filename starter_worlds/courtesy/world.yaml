# A heist in three acts. Each of three uniforms opens a part of one tower (tower/things.yaml), and heat shuts
# them again (story/events.yaml). The stages of Lot 1 in story/bounties.yaml give the plot in order.
title: The Courtesy Voice
order: 3
premise: >-
  A debt collector has repossessed your mother's voice, and uses it to ring the whole city. You have one
  night, three uniforms and sixty-one floors.
opening: >-
  The phone rings at seven, as it does every night. It is your mother. She says that your account is ninety
  days overdue, and that she is only calling because she cares.


  Your mother sits across the table with her mouth shut, listening to herself.


  She pledged her voice against your hospital bill, and Lull Receivables took it out of her throat. She talks
  through a free plastic box now. At four tomorrow morning they sell the voice overseas. She hangs up the
  phone and pushes a floor plan across the table.
voice: >-
  Cold, close and quick. A wet port city where anything can be collateral. Short declarative sentences, brand
  names and prices, anger kept low. Technology is shabby and always belongs to someone else.
banned: [neon-soaked, chrome, jack in, megacorp, a testament to]
music: synth
money: [scrip, scrip]
health_name: Vitals
calendar: {time: "19:00", weekday: Thursday}
weather: [rain, rain, fog]
pace: brisk
stats:
  - {name: Meat, for: force, about: doors and people}
  - {name: Touch, for: finesse, about: locks and pockets}
  - {name: Signal, for: wits, about: systems and tells}
  - {name: Front, for: charm, about: being someone else}
law: {name: Lull security, jail: holding, fine: 15, sentence: 20 minutes}

defeat:
  means: captured
  in: holding
  text: You come round on a soft floor. You have been billed for it.
relics: false
bounties_from: []
storyteller: {stock: false}
pronounce: {Adeyo: Ah-day-oh, Kasprzak: Kasp-shak, Ruzha: Roo-zha}

player:
  name: Tobi Adeyo
  stranger: thin person in a wet jacket
  description: Twenty-six, with a second-hand liver that cost one voice.
  in: flat
  coins: 20
  knows_of: [lull, master, laundry, plaza, ilunga, dace, perpetua, market, gantry, sale, ferries]

channels:
  feed:
    name: Lull public address
    in: [gantry, plaza, lobby]
    style: A warm, motherly voice saying something frightening.
    never: Use the word debt.
    closings: [Lull. We only call because we care., This announcement has been added to your account.]
  board:
    name: job screen
    in: [market]
    style: Paid for by the word.
    closings: [No names.]
    notices:
      - Paper from the top floor bought, sixty. Ask Ruzha about the contract.
      - Lost, one plate, sentimental. Twenty. Ask the deckhand, ferry stage.
      - Quiet evenings, all welcome, down the steps. Bring your hands.
      - Left knee seeks right. Size nine, non-smoker. Ask at the tank.
      - {text: "Wanted by Lull, one face. Wanted by you, another. Ambulance, west. Twenty.", when: {heat: 20}}
  chat: {name: talk in the queue, style: Tired people who know that they are being recorded.}

topics:
  sale: {name: the sale, aliases: [auction, bidding, buyers]}
  uniforms: {name: uniforms, aliases: [uniform, disguise, disguises, clothes]}
  heat-talk: {name: heat, aliases: [my face, cameras, record, new face]}
  alarm: {name: the alarm, aliases: [scale, sensor, weight]}
  voicelock: {name: the vault lock, aliases: [lock, password, voice lock]}
  plan-talk: {name: the way in, aliases: [heist, getting in, break in, way out, escape, way into the tower]}
  discharge:
    name: the debts
    aliases: [debt, discharge, clause, clause forty, clause 40, accounts, paid in full, three words]
  forty-four:
    name: Floor Forty-Four
    aliases: [forty-four, forty four, "44", missing floor, real voice, real one]
  last-stop: {name: the last stop, aliases: [stops, last words, last call, end of the line]}
  ferries: {name: the ferries, aliases: [ferry company, harbour ferries]}
