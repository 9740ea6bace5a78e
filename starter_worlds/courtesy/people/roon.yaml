people:
  roon:
    name: Eliyas Roon
    stranger: big man with a taped-over throat box
    role: once a cantor, now speaker for the Unsaid
    aliases: [cantor]
    pronouns: he
    faction: unsaid
    personality: [dutiful, outgoing]
    description: A chest built for filling a hall. His own voice now sells funeral plans.
    manner: Grave, long cadences, in the same delighted free voice as your mother.
    wants: [every account closed]
    routine: [{at: "0:00", in: baths, spot: on the diving board, doing: conducting a silence}]
    greeting:
      - Forgive the voice. I am in fact very sad. You are welcome here.
      - Peace. What have you learned?
    unknown: On that I am silent by choice.
    says:
      again: I will say it as often as you need. {fact}
      by-the-way: I was {self}, and am.
      thanks: It is nothing, and we have a great deal of it.
      how: Desolate. Sleep like royalty on a Dozewell.
      farewell: Go quietly.
      praise: You should have heard me.
      insult: I have been called worse in my own voice.
      self: I sang for the dead for thirty years. Now I speak for the quiet.
      tenure: Seven years in the deep end.
      will-not-ask: My place is here.
      no-more: The rest is silence, at which we excel.
      sympathy: Thank you. It is a comfort to be believed in this voice.
      personal: It is all on the second shelf.
    topics:
      - about: flask
        words: [battery, batteries]
        when: {has: flask}
        say: >-
          With eleven batteries we shall reach a little less far. Take the twelfth. There, it warms. I ask
          nothing. You will pass our steps on your way home, that is all.
        then: {set: flask-warm}
        again: It will hold until morning.
      - about: [discharge, contract]
        when: {believes: clause-forty}
        say: >-
          Paid in full. Put her in the transmitter and it is so, for everyone, and she is sand. I have prayed
          not to want it.
      - about: [courtesy, forty-four, dummy]
        when: {believes: she-is-original}
        say: >-
          Awake. Then it is not a thing that I have been asking you to burn. That is harder, and I still ask.
      - words: [do with the voice, want me to do, choose, choice]
        say: >-
          Bring her here, and she speaks once and frees the city. Take her home, and she speaks for thirty
          years to you. I cannot tell you that either is wrong.
      - words: [lost, own voice, funeral, cantor, sing, happened to you]
        say: >-
          I pledged it for the roof of a house of prayer. The roof is sound. On Fridays I ring myself up about
          funeral plans.
      - {words: [tape, taped, box, sad], say: The tape keeps the advertisements down to a murmur.}
      - {words: [silence, conducting, hands, signing], say: It is in four parts. The tenors are dragging.}
      - {words: [tiles, last thing], say: "Mine says, Will this take long."}
      - words: [goose, afraid, good year, hat]
        say: >-
          One does not sell what lays. Ask the Voice herself, on thirty, and the buyers. Or find what the
          director keeps on paper.
      - about: flask
        words: [battery, batteries]
        say: We have twelve, for the transmitter. Bring me a thing that needs one more than we do.
      - about: [unsaid, baths]
        say: Nine hundred of us. We come here to turn the boxes off and be as sad as we are.
      - about: perpetua
        say: She comes on Sundays and signs with a terrible accent. She has told me no, and I honour it.
      - about: [sale, dunmore]
        say: Why sell the best that they have, and abroad, and by night? I ask myself what they are afraid of.
      - about: marisol
        say: She has her voice still, and comes for the quiet. You will find her in the tower basement.
      - about: [vault, voicelock, alarm]
        say: I am in there, on the second shelf. For the door, ask Marisol. Do not stop for me.
      - about: courtesy
        say: She rings here, and when nobody speaks she stays on the line. I think that she likes it.
      - {about: halloran, say: "He sends money, unsigned. We know the cuffs."}
      - about: [sool, heat-talk]
        say: He came once and counted us. He was the only visitor who did not whisper.
      - about: ruzha
        say: She will offer you a great deal. It is the only way that she knows to say that a thing is holy.
      - about: [last-stop, ferries, duro]
        say: I never rode it. Ask at the ferry stage, east of the market.
      - about: [discharge, lull]
        say: >-
          In nine years she has never once said the words paid in full. They have cut them out of her script.
          I ask myself what they are afraid of.
        tells: clue-script
        more:
          - The Voice herself may know. She is on the thirtieth floor, and lonely.
          - A company does not cut words that cost it nothing.
      - about: [transmitter, master]
        say: >-
          It reaches two hundred thousand phones. Play the original through it and it burns. I will not take
          it from you. I will only stand here.
        more:
          - One minute of her, and then sand. There is no second performance.
          - It wants only the right words, and I do not yet know them.
      - {about: plan-talk, say: Marisol cleans for them and prays with us. Find her in the basement.}
      - words: [who are these, these people, your people]
        say: >-
          A teacher, an auctioneer, a boy who could do birds. Each borrowed against the best thing that they
          had.
        more: [They would do anything for you but shout.]
      - words: [teach me, sign language, learn to sign]
        say: >-
          Hand flat on the throat, then opened. That is good evening. Closed, it is what we call the director.
      - words: [your voice back, get yours, free the others, other voices]
        say: >-
          They are welded in, nine hundred of them. No. Close the accounts, and they are only so much glass
          that Lull must dust.
      - words: [god, pray, faith, believe]
        say: I do. He too has been silent for some time, and I no longer assume that it is by choice.
      - words: [why sad, so sad]
        say: I buried my wife in this voice. It offered the mourners a free pillow.
      - words: [build the transmitter, who built, how does it work]
        say: A telephone engineer, a bell-ringer and two years. We are very good at not arguing.
      - words: [would you do, in my place, if you were me]
        say: >-
          I would take her home, and be ashamed for the rest of my life. Or I would not, and be ashamed of
          that. I have had time to go into it.
      - words: [make a copy, use a copy, use the whale, a recording]
        say: >-
          A copy is only a noise. It is the original whose word is law. They were careful about that, and it
          is the one place where they were not careful enough.
      - words: [hurt her, will she die, kill her]
        say: >-
          The glass will be sand. The woman at your table will be as she is tonight, for good. I do not call
          that nothing.
      - words: [your wife, family, married, children]
        say: Miriam. She married me for the voice, and stayed when it went. I had not expected to learn that.
      - about: kasprzak
        say: She comes on Mondays with a torch and insults our throats. We put out the good chair.
      - {about: dace, say: That child has been selling us our own batteries. We consider it schooling.}
      - {about: ilunga, say: "He washes our cushions, and will not be thanked. We sign it behind his back."}
      - {about: gil, say: We stood at his ramp once. He brought out the heater.}
      - about: forty-four
        say: I know only that the lift goes by something, and that Marisol crosses herself.
      - about: perpetua
        words: [happens to my mother, if it burns, mother if it burns]
        say: >-
          She keeps the box in her throat, for good. There is no other glass. I will not make it sound smaller
          than it is.
