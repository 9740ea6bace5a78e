people:
  aho:
    name: Signe Aho
    stranger: rawboned woman in an apron
    role: the company nurse
    aliases: [nurse, mrs aho]
    pronouns: she
    personality: [dutiful, kind]
    description: >-
      Her hands are cracked with carbolic. She has buried two husbands, both of whom were said to be
      improving.
    manner: Blunt and Finnish.
    routine: {at: "5:00", in: infirmary, doing: rolling a bandage}
    greeting: ["Sit. You are sunburnt, so you are the real one.", "What now?"]
    unknown: [It is not a medical question., "I do not know. Is it bleeding? Then it can wait."]
    wants: [fewer fools]
    says:
      self: I wash them, I sew them, I tell them no.
      tenure: From Oulu, by Michigan. It was a mistake, but it is dry.
      thanks: Keep it clean.
      how: I am not the patient.
      farewell: Wear a hat.
      noted: Hm.
      accept: Good. The left thumb, you need it less.
      no-advice: Bleed a little, where they can see. Then drink water.
    topics:
      - about: [affidavit, obituary]
        words: [sign, swear, alive, dead, pulse]
        say: A hundred and thirty. That is not dead, that is a taxpayer. I sign.
        when: [{flag: petitioned}, {flag: pulse}]
        then: {set: sworn-aho}
      - about: [affidavit, obituary, bill]
        words: [sign, swear, alive, dead, pulse]
        say: >-
          Give me the wrist. Nothing. I do not sign without a pulse. We must make you angry. Ask Dace at the
          store for your bill, and read it here, in front of me.
        when: [{flag: reported}, {not: {flag: pulse}}]
        then: {set: aho-asked, learn: bill}
      - words: [husbands, husband, improving, married, widow, family]
        say: >-
          Both times the doctor wired, Improving. So nobody came to help me lift. It does not work on
          everything.
      - words: [window, shift, miners, watching, two boys]
        say: They have no theatre. What they see here, all Candor knows by supper.
      - words: [heal, wound, bandage, patch, sunburn, i am hurt, i'm hurt, injured]
        say: Hold still. There. It will do until you are next stupid.
        then: {heal: 6}
      - words: [broth, lying down]
        say: >-
          Chicken, thin, a spoon at a time. He wrote it down. Then I understood, and I was sorry that I had
          said.
      - about: [story, deputy, lancet]
        say: >-
          What they give to him they take from you. Soon you will not bleed because there is nothing in there.
      - about: [voight, inez]
        say: He asked what a person would need, who had been lying down since April. I said broth.
        tells: clue-broth
      - about: quarantine
        say: I asked to go in. The judge said no to me also. He was right, and I have not forgiven him.
      - {about: judge, say: "Nothing was wrong with him. It is the commonest cause, here."}
      - {about: orrin, say: A child. I took a bean out of his nose not so long ago. Do not shoot him.}
      - {about: [dace, store], say: He charges the men for the dust that they take home in their lungs.}
      - about: [salt, eight-yard, station-yard]
        words: [water, spare water, thirsty]
        say: One bag, one station, and back. I have had those who tried two. They keep very well.
        more: [Mine is boiled and it is for wounds. The Tubb boy has the last bag.]
      - {about: wire, say: I do not allow it in here. People get worse from being asked after.}
      - about: [company-street, infirmary]
        words: [beds, borax]
        say: Six beds for two hundred men. They take turns to be ill.
      - {words: [direction, far], say: "East, and do not."}
      - words: [bleed, blood, prove]
        say: There is the lancet, and there is the window. It is not complicated.
      - words: [doctor, are you doctor, where doctor]
        say: The doctor is in Reno. He attends by wire. I am the nurse, I attend by getting up.
      - words: [cough, coughing, lungs, sick, patients, dust]
        say: Borax. Ten years, and they are clean all through, like a bath. Then they stop.
      - {words: [will it hurt, painful, afraid of blood], say: Yes. That is how you know that it is you.}
      - words: [your hands, cracked, carbolic, soap]
        say: Carbolic, forty times a day. They are ugly and nobody has died of them.
      - words: [finland, oulu, michigan, finnish]
        say: There it is dark half the year and nobody says anything. I did not know that I was happy.
      - {words: [believe, believe stories, rumours], say: I believe a thermometer. And I shake it first.}
      - {words: [rolling, apron], say: It has been on eleven men. It is a good bandage.}
      - about: inez
        words: [were you with, when she died, were you there]
        say: No. I was on this side of the judge's rope, with my bag. Her mother was with her.
    actions:
      - verb: give
        instead: true
        text: She signs it like a prescription, and hands it back.
        with: affidavit
        when: [{flag: pulse}, {not: {flag: sworn-aho}}]
        then: {set: sworn-aho}
      - verb: give
        instead: true
        text: It has to go round three towns, so you keep hold of it. Showing it will do.
        with: affidavit
        when: {not: {flag: alive}}
      - {verb: show, with: affidavit, suggest: true, when: {not: {flag: sworn-aho}}}
