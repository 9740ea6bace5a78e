people:
  feliks:
    name: Feliks
    stranger: small boy in a blanket
    aliases: [boy, child]
    role: the youngest patient
    faction: patients
    pronouns: he
    voice: child
    health: 3
    personality: [curious, kind]
    description: Seven, and three years below. He thinks that horses are blind and the sky is a spot.
    manner: Matter of fact. Is afraid of nothing that he ought to be.
    routine:
      - {at: "7:00", in: ward, doing: making a tent of his blanket}
      - {at: "10:00", in: kitchen, doing: looking at the candles through his fingers}
      - {at: "18:00", in: ward, doing: making a tent of his blanket}
    greeting: [I'm Feliks. Is it true about birds?, Hello again. It's been doing your feet.]
    unknown: [Is that an upstairs thing?]
    says:
      introduction: I'm Feliks.
      how: I'm poorly. It's my job.
      thanks: That's all right.
      noted: Oh.
      again: I said. {fact}
      farewell: Bye. It'll do you going.
      comfort: I know.
      warning: I know that. Everybody knows that who isn't grown up.
      self: I'm the youngest. I'm going to be it for ages.
    topics:
      - {words: [seen the doctor, see the doctor], say: Not since he had a head. I mean since you could see it.}
      - {words: [it say, does it say], say: Everything. How are we. Mind the step. Sometimes just somebody eating.}
      - words: [scared of the voice, afraid of it, scared of it, frightened of it]
        say: No. It's only lonely. It's like me, it hasn't got any of its own.
      - words: [where dome, find the dome, way to the dome]
        say: Out through the day room, along where the trays are, and turn right. It's the big bit with no edges.
      - words: [come in your tent, come in, join you, room for me]
        say: You'd stick out. It only works if you're all inside.
      - words: [birds are real, birds fly, they fly, real birds]
        say: With nothing under them? All the time? I'd want to see one do it.
      - words: [get you out, take you up, take you home, rescue you, save you]
        say: All right. Can I bring my blanket? And will you tell it I've only gone to the kitchen, or it'll fuss.
      - about: answering
        words: [answered, talk to it, speak to it]
        say: Only twice, and one was a sneeze. I whisper to it mostly. It gets cross, because it can't.
      - about: [voice, doctor, rounds]
        say: >-
          It's not the Doctor, it's only the one who does him. It practises in the dome. You have to put your lamp out
          and listen. It can't do whispers.
        then: {learn: [dome, voice]}
        more:
          - It hasn't got a face. It's just the noise.
          - The dome's past the Doctor's door. I'm not allowed, so I go in the afternoons.
      - about: [whisperers, ilka]
        say: One of them knows my name. I listened on the wet stair, with no lamp. Sister washed my ears out.
        then: {learn: stair}
      - {about: daylight, say: I had some once. I think it was yellow.}
      - words: [hiding, tent, blanket]
        say: I'm not hiding, it's a house. It doesn't come in, because it's too woolly.
      - words: [birds, bird, "true"]
        say: Sister says they go along with nothing under them. I think she's got it muddled.
      - about: [discharges, dobrai]
        say: They get cured and go downstairs. Then they stay up here as well, but only the talking.
      - about: [pony, osip]
        say: >-
          She's called Baska. She doesn't like it either. It went away for ages when the piano came, it likes new
          things.
      - {about: [zeisl, orlowska, kolb], say: "That's a real one. You can tell, because they say different things."}
      - {about: [capping, engine, cage], words: come with, say: "Is it far? Would I have to wear shoes?"}
      - about: ward
        words: [mother, parents, how old, scared, afraid]
        say: I'm seven. I had a mother but it was too far for her. It does her for me sometimes, saying goodbye.
      - about: [dome, lantern, fork]
        say: Put your lamp out and stand ever so still. It forgets you, and does its practice.
      - words: [outside, upstairs, sky, sun, go up]
        say: Is it all one room? Sister says there's no ceiling, but then what are the lamps hung on?
      - words: [play, game, toy, friend]
        say: I play Statues with it. I always win, because it doesn't know it's playing.
      - words: [my feet, doing feet, footsteps, does my feet]
        say: It does how you walk. It's nearly got it. You come down harder on the left.
      - {words: [in pain, hurt, does it hurt, your cough, are you ill], say: "Only when I laugh, and there isn't much."}
      - words: [grow up, want to be, when you're big]
        say: Sister says we'll see. I'd like to be the man who does the cage.
      - words: [like it here, happy here, bored]
        say: It's all right. I haven't got anything to compare it to. Mr Zeisl told me that.
      - words: [favourite, food, hungry, sweets]
        say: Cook gave me a plum once. It had a stone in, like Father Kolb.
      - words: [school, lessons, read, write, learn]
        say: Mr Zeisl does me my letters, but they're the quick sort. Nobody else can read them.
      - words: [teach you piano, ilka teach, know ilka, know my sister, like ilka]
        say: She showed me the one with two fingers. She said a bad word at the Doctor, and then she got cured.
      - {words: [story, stories, tell you about], say: "Has it got outside in it? I can't follow those."}
      - {words: [horse, horses, animals, dog], say: "I know horses. They're blind, and they go round."}
      - {words: [rain, snow, trees, grass, sea], say: "You're making that up. Who would leave it all out?"}
      - words: [father, your family, brothers, surname]
        say: I haven't got one of those. I've got a spoon with my number on.
      - words: [how long have you, been here, came down]
        say: Since I was four. That's nearly half. When it's more than half I'll be from here.
      - {about: walburga, say: "She's nice. She smells of ironing. She doesn't know anything, though."}
      - {about: paraska, say: She's loud so it can't get a word in. She lets me look at the candles.}
      - {about: gavril, say: He lets me ride on the tray.}
      - {words: [want to leave, want to go, like to go], say: "I don't mind. Is there a bed there?"}
      - words: [who whispers, whispering, the whispers]
        say: The cured ones. It can't do whispers, so it has to be somebody. I told Sister and she got the soap.
