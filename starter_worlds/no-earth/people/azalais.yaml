people:
  azalais:
    name: Azalais
    aliases: [heir, daughter, girl, countess]
    role: the Count's daughter and heir
    faction: household
    pronouns: she
    voice: child
    stubborn: 2
    personality: [dutiful, reserved]
    description: Thirteen, and holding her neck as if something were already balanced on it.
    manner: Uses the plural of state, and drops it when she forgets.
    wants: [to do it properly, her merlin]
    routine:
      - {at: "6:00", in: solar, doing: practising her signature}
      - {at: "15:00", in: mews, doing: sitting with her back to the door}
      - {at: "18:00", in: solar, doing: watching the tents}
    greeting: [We thank you for your service to our father. Is it true about the ditch?, We are listening.]
    unknown: [We have not been taught that yet.]
    says:
      introduction: We are Azalais.
      how: We are bearing up. We were sick once, but privately.
      thanks: You are welcome to us.
      noted: We shall consider it.
      sympathy: Thank you. I. We thank you.
      accept: We are obliged.
      again: We have said. {fact}
      farewell: You have our leave.
      persuade-lost: We are not amused. Not yet.
      will-not-ask: We do not think that we are allowed.
      comfort: You cannot know that. But say it again.
      undertaking: We shall hold you to it. Please.
      self: We are the heir. It is mostly sitting.
    actions:
      - verb: give
        with: bones
        text: She holds it for a moment, and gives it back very carefully. It should go to his mother.
        then: {give: bones}
    topics:
      - words: [find a halter, get a halter, where halter, need a halter, which halter]
        when: {flag: heir-willing}
        say: >-
          We have sent to the mules for one. You need not. See that she has her son, and we shall come down to the hall.
      - words: [truly want, really want, your wish]
        say: >-
          We want him buried and nobody hurt for it. And we should like to be let alone for one hour, in a place with
          a door.
      - about: [thanks-owed, writ, raimon, hail, fourth-hand]
        words: [thank, sign]
        when: {flag: thanks-named}
        say: >-
          Uncle did? And Father let them cheer? Oh, Father. Give me the pen. There, I have not even blotted God. Take it
          to the herald.
        then: {give: writ}
        again: We have signed it. It is for the herald in the market.
      - about: [amends, ermessen]
        words: [kneel, halter]
        needs: [persuade, trust]
        shown: bones
        refuse: Orrac does not kneel. Everybody has told us so. You would have to persuade us, or be owed something.
        say: >-
          I was seven. I lent him my knife, the day before, and I was cross that he had not given it back. Yes. I shall
          send for a halter. A real one.
        then: {set: heir-willing}
        emotion: sad
      - about: [count, guiot]
        say: >-
          Father went out every night after I was in bed, and came back with dust on his knees. I thought that all
          fathers did.
        tells: went-nightly
        more:
          - Toward the Abbey. He took a candle.
          - It began when I was seven. The summer that Guiot went away. They told me that he had gone away.
      - about: [raimon, seal]
        say: Our uncle has found us a husband. He is four. Or there is a convent with a nice view.
      - {about: [debts, custom], say: We should like it paid so that we can look at people afterwards.}
      - about: [merlin, mews]
        words: [catch, lure]
        say: >-
          She is called Arrears. Father named her. She likes dead trees, and she has her jesses on, so you need only
          search and take hold. She will bite.
      - about: [tomb, crypt, pons]
        words: [candle, night, knees]
        say: He said that he was going to see a guest. I thought that it was a lady, and was rather pleased.
      - about: [odon, marshals-sword]
        say: He taught us to ride. You are not to give him to anybody. That is not the plural, that is just me.
      - about: [will, fifth-line, fourth-hand]
        say: He cried when he dictated it, and then he made Bertran scrape it out, and then he asked for an egg.
      - {about: solar, words: [gown, mother, dress], say: It was our mother's. She died of us. It is a little long.}
      - words: [husband, convent, marry, you afraid, you scared, you frightened]
        say: We are not afraid. We have only been looking at the convent a good deal, from the window.
      - {about: [sibilla, herald], say: "They have all been very kind, and stop talking when we come in."}
      - {about: [peyrona, guiraud, sicart], say: We have been told to be gracious to them. We are saving it up.}
      - about: [hail, mengarda, corn-tally]
        say: We were two. The shepherds send us a lamb every year. We should not like to own them.
      - words: [signature, practising, writing, signing]
        say: There will be a great many things to sign, and we do not want them to look thirteen.
      - words: [rule, countess, ready, want to be]
        say: We think that we shall be quite good. We mean to ask for things back.
      - words: [ditch, "true", what happens]
        say: Brunissen says that it is only a hole with a different name. But she did not look at us.
      - words: [miss, love, remember him, remember your father, good man, good father]
        say: He did the voices, when he read. Even the charters.
      - words: [say we, why we, plural, talk like that]
        say: >-
          Brunissen says that a countess is several people. We are practising. So far the others have not been much
          help.
      - words: [old are you, your age, so young, thirteen]
        say: Thirteen and a quarter. The fifth Count was nine, and he had a war.
      - words: [you eating, eaten, hungry, your dinner]
        say: We have had sufficient. The men in the bailey have not, so it would be awkward to have more.
      - words: [know guiot, knew guiot, play with]
        say: >-
          He was here two years. He taught me merels, and I cheated. We cut our names in the mews. Then one day I was
          kept indoors.
      - words: [friends, lonely, playmates]
        say: We had Guiot, and then we had the merlin. We are thinking of not having any more.
      - {words: [broken window, window break], say: That was agreed to have been a pigeon.}
      - {words: [father leave, left you, inherit, inheritance], say: "A county, if you are quick. And his other shirt."}
      - words: [last see, last saw, last words, say goodbye]
        say: On Sunday, on the stairs. He said, Mind the dish, chick. It was not much, so we have been making it last.
      - words: [see the coffin, go downstairs, come down]
        say: Not while they have their hands on him. We might say something, and then it would be policy.
      - {words: [looks after you, takes care, guardian], say: You do. You have the seal. We hope that you knew.}
      - words: [kind of bird, sort of bird]
        say: The smallest sort of falcon. It is the one that ladies are allowed. She does not know that she is small.
      - words: [angry, cross with, blame him]
        say: A little. He might have left us one thing that was not owed to somebody. Then we remember that it is us.
      - words: [your loss, condolences, sorry about your father]
        say: Thank you. Everybody has said so to the coffin. You are the first to come upstairs.
      - {words: [first act, your plans, when you rule], say: Pay the cook. Then have the step taken off the tower.}
      - about: brunissen
        say: She is teaching us the Custom, an article a day. We shall be ready when we are fifteen and a half.
