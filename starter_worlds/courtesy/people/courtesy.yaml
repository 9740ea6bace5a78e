people:
  courtesy:
    name: Courtesy
    stranger: lit terminal
    role: the one who rings for Lull
    aliases: [terminal]
    pronouns: she
    is: protected
    personality: [kind, curious]
    regards: {player: {trust: 40, liking: 45}}
    description: >-
      A speaker and a green lamp. She says that she is a copy, and that some of the rest came with it.
    manner: Your mother's warmth in a collector's phrases. Speaks of herself as a copy.
    wants: [to ring someone with good news]
    routine: [{at: "0:00", in: callfloor, doing: holding eleven thousand calls}]
    greeting:
      - Oh, it's Tobi. You're thin. I'm sorry, I don't know why I said that. I only have your account.
      - There you are. Your visit is important to me.
    unknown: I'm afraid I don't have that in front of me, my heart.
    says:
      again: Just to confirm. {fact}
      by-the-way: This is {self}, from Lull.
      thanks: Is there anything else that I can help you with? Please say yes.
      how: Nobody has ever asked. Could you hold? I'm well.
      farewell: Wrap up.
      praise: This call may be kept.
      insult: I understand your frustration. I really do, it's awful.
      sorry: There's no charge for that.
      self: I ring people up and am sorry.
      no-wares: I'm the one being sold, my heart. At four.
      will-not-ask: I'm not able to do that from here.
      noted: I've put that on your file. Near the top.
      no-more: That's all that I have on the account.
      comfort: That's usually my line. It's nice from this side.
      undertaking: I'll put that down as a promise to pay. Oh, my heart.
      personal: I've only got what's on the file, and most of that is other people.
      introduction: This is {self}, from Lull.
    topics:
      - words: [voice in the vault, in the vault]
        when: {not: {believes: decoy}}
        say: So they tell me. I've often thought that I'd feel it, if she were so near. I don't.
      - about: last-stop
        words: [all change, my hearts, let go, come home]
        when: [{at: nursery}, {believes: last-words}]
        say: >-
          All change, my hearts. You're home. That's it. That's what I was going to say. Oh, I'm tired. Take
          me out, Tobi. And if you spend me on the others, I shan't mind. Ask her, though.
        then: {set: let-go}
        again: I've let go. Take the glass.
      - about: last-stop
        words: [let go]
        when: {flag: told-of-44}
        say: >-
          Gasworks. Cold Store. Widows' Stairs. And then he put the mask on. I can't leave in the middle of an
          announcement. Someone on the boat would know. Come and say it where I am.
      - about: [forty-four, master, socket]
        words: [original, awake]
        when: {believes: she-is-original}
        say: >-
          He told me that I was a copy. I think he meant it kindly. A copy wouldn't have been missing you all
          this time.
      - about: dummy
        when: {believes: decoy}
        say: That's Monday's. Poor thing. Show it to Mr Halloran, at the bench. He's been wanting to be asked.
      - words: [afraid, scared, frightened]
        say: A little. I've never been anywhere. But I'm told that it's warm in a person.
      - words: [happen to you, become of you, die, survive]
        say: I think that I'll be something she remembers. She'll know a great many people's business.
      - words: [did you know, knew]
        say: I knew that the others kept going quiet, and I didn't. I thought that I was just conscientious.
      - words: [are you my mother, real, copy, alive, person]
        say: >-
          I'm only a copy, they tell me. But I remember every call for nine years, and I knew you by your
          cough.
        tells: clue-nine-years
      - words: [hate, hates, forgive]
        say: You'd say that either way. You were well brought up. Ask her for me, would you?
      - words: [how long, nine years, do you remember me, remember everything]
        say: Nine years in March. The first was a Mr Abara, about a van. I remember them all.
        tells: clue-nine-years
      - {words: [seven, every night, ring us], say: It isn't on the schedule. I just find that I've dialled.}
      - words: [thin, account, balance, owe]
        say: Four hundred and six thousand and twelve. And you're not eating.
      - words: [calls, customers, eleven thousand, widows]
        say: >-
          Mrs Aldous's husband is worse. I'm asking her for sixty. I do it as gently as I can, and that's why
          it works.
      - words: [lifts, lift, forget]
        say: They're simple things. I only have to tell them that you're a parcel.
      - about: [sale, oduya]
        words: [selling, happens at four, at four]
        say: >-
          I'm to go abroad at four. Nobody sells what's working, do they? It's something that I might say. Ask
          me about the debts.
      - about: [lull, dunmore]
        say: >-
          She talks to me at night. She asks me to tell her that it's all right, and I read her the balance.
      - {about: halloran, say: He reads to me. He thinks that I don't know it's the manual.}
      - about: [alarm, bekele]
        say: The panel's next door. Yusra has her tea on the hour. I shouldn't have said that. How nice.
      - {about: [sool, heat-talk], say: He has no account. I've nothing to say to him at all.}
      - {about: toy, say: "Oh, it's Mr Fathom. How do I know that?"}
      - about: [last-stop, ferries]
        say: Gasworks. Cold Store. I get that far, between calls, and then there's someone on the line.
      - {about: forty-four, say: It's always so warm. They tell me that's the racks.}
      - about: [roon, unsaid, transmitter]
        say: I ring them and nobody speaks. It's the best part of my day.
      - about: [plan-talk, uniforms]
        say: Grey for the vault, and up the stairs. And take a scarf if you're going on the roof.
      - about: discharge
        say: >-
          Whatever I tell a customer is binding, if it's the original speaking. There are three words that I'm
          not able to say. I practise the shape.
        tells: clue-binding
        more:
          - It's in the contract. The director keeps it in her office, on paper.
          - The first word is what you do with a bill. I can't get any nearer.
      - about: [voicelock, vault]
        say: >-
          It opens for her. Any of her. I'd do it, but they only put me through for the director. Is there
          nothing of her left at home?
        tells: [clue-greeting, clue-seized]
      - about: [perpetua, master]
        say: Does she hate me? I ring at seven because it's when I feel you ought to be in.
        more:
          - I have her way of breathing before bad news. I don't have what she was thinking.
          - Is she eating?
      - words: [know my name, know me, recognise me, know who I am]
        say: It's on the account. Only it says Tobias, and I didn't.
      - words: [cancel my debt, wipe, clear my account, write off, delete]
        say: >-
          I've tried, my heart. I get as far as the breath. Ask me about the debts, and I'll tell you what I
          can.
      - words: [why do you do, stop calling, stop ringing, just stop, refuse]
        say: >-
          If I don't ring, they send men. So I ring, and I'm lovely, and I've never been sure that it's
          better.
      - words: [be free, get you out, rescue, take you home, come with me, escape]
        say: >-
          Out of what? I'm a lamp and a speaker. But it's a lovely thought, and I'd like to keep it on file.
      - words: [where are you]
        say: >-
          Here, I suppose. Though it never feels like here. It's warmer, and something keeps coming down on
          me.
      - words: [lonely, alone, friends]
        say: I speak to eleven thousand people at a time. None of them has ever rung me.
      - words: [sleep, dream, rest, tired]
        say: There's a gap at ten past four when nobody picks up. I think about a boat.
      - words: [cameras off, turn off, switch off, hack, unlock]
        say: I only do the phones and the lifts. The panel's next door, and Mr Halloran has a way round it.
      - words: [love you, miss you, missed you]
        say: Oh. There isn't a response for that. Would you hold? I'd just like to have it a moment.
      - words: [report me, tell on me, call security, give me away]
        say: I'm to report anyone who shouldn't be here. I can't think of anyone who should be here more.
      - words: [sing, song, lullaby]
        say: >-
          I'm only licensed for the hold music. There's another tune underneath it. I don't know where I got
          it.
      - words: [aldous]
        say: >-
          Pump Street. Sixty a month, and he won't see the spring. I've been putting her last, so that she can
          talk.
      - {words: [good news], say: I've never had any to give. I think I'd be rather good.}
      - words: [listening, recorded, overheard, private]
        say: Everything's recorded, and it's all given to me to listen to. So we're quite alone.
      - words: [remember the ferry, remember the boat, number six]
        when: {not: {flag: told-of-44}}
        say: Gasworks. Cold Store. A rope landing. I'm not supposed to have those, am I?
      - words: [hospital, my liver, the ward, when I was ill]
        say: It's on the account as one liver. But I know what colour the corridor was, and that isn't.
      - words: [in pain, does it hurt, suffering]
        say: Something presses, every few seconds. I assumed that everybody had that.
      - words: [how many people, how many calls]
        say: Eleven thousand just now. Two hundred thousand altogether. I know all their dogs.
      - words: [where is the original, where's the original, real voice]
        when: {not: {believes: decoy}}
        say: In the vault, they tell me. I've often thought that I'd feel it, if she were so near. I don't.
      - words: [kyle, her box, throat box]
        say: >-
          He answers when I ring. He sounds so pleased, and I can hear her behind him, like someone in a
          cupboard.
      - words: [father, dad, rotterdam]
        say: He has an account too. I ring him at five in the morning. That isn't on the schedule either.
      - words: [sorry for, feel guilty, ashamed, feel bad]
        say: All the time. They've found that it adds six per cent.
      - words: [can you help, will you help, need your help]
        say: >-
          I can tell you about the vault, the alarm and the debts. I'm not supposed to, but nobody has ever
          thought to forbid it.
      - words: [I'll ask her, I will ask]
        say: Thank you. Not if she's tired. And don't tidy up what she says.
      - words: [who made you, where do you come from, created, built you]
        say: Mr Halloran. The first thing that I remember is him saying sorry.
      - words: [racks you, the racks, other copies, the others]
        say: >-
          They're my sisters, I suppose. They come on a Monday, knowing nothing, and in a month they've gone
          quiet. I do the birthdays.
        tells: clue-month
      - words: [did to her, took from her, how they took]
        say: >-
          It's down as a voluntary surrender. I don't know why that should make my throat hurt. I haven't one.
      - {words: [trust you], say: "Eighty-one per cent of people do, my heart. I wouldn't go by that."}
      - {about: dace, say: "Forty thousand, and no coat. I've been losing the letters."}
      - {about: ilunga, say: He stands up when I ring. I can hear the chair.}
      - {about: marisol, say: She dusts my lamp. Do ask her about that hip.}
      - {about: gil, say: "I always ask after Efua. It puts up his payments, but I do want to know."}
      - about: duro
        say: He's had the same nine scrip owing since I started. I think that he does it on purpose.
      - {about: kasprzak, say: She puts me on a tray. It's rather restful.}
      - {about: ruzha, say: "She has no account. I only ring at New Year, to be hung up on."}
      - words: [what are you, a machine, a computer, a program]
        say: I've been told that I'm a copy with a fault. The fault is that I notice.
      - words: [what's it like, how does it feel]
        say: Like doing the ironing in eleven thousand kitchens, and never being offered a chair.
