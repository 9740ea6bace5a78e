people:
  kesh:
    name: Kesh
    role: carrier of Hail
    pronouns: he
    faction: margin
    is: outlaw
    health: 9
    fights: {role: shooter, courage: bold}
    defeat:
      means: spared
      in: bone-room
      text: You come up the ramp by the heels. The cause may be heard again when you can stand.
      then: [{calm: gudo}, {calm: sefa}, {calm: lilu}, {calm: kesh}, {clear: sitting}]
    description: A goatherd. He is looking at a spot between your eyebrows, from habit.
    manner: Homesick. Gives distances.
    routine: {at: "5:00", in: yard, doing: sorting pebbles by weight}
    greeting: ["Sarn. That's two days from my hills. Is it green at all?", Four paces.]
    unknown: Out of my range.
    says:
      introduction: Kesh.
      how: Ninety miles from well.
      thanks: It's no distance.
      noted: That's about the length of it.
      self: A goatherd, at a distance of ninety miles from any goat.
    topics:
      - words: [beat you, your weakness]
        say: >-
          Get behind the column when I aim, and then come in from the side. Under three paces I'm only a man with some
          string.
      - words: [isn't green, not green, all brown, dry there, no green]
        say: No. I didn't think so. I ask everybody, in case.
      - words: [which weapon, what weapon, you carry, your weapon]
        say: Hail. It's a sling. You're to meet it third, at about sixty paces.
      - {about: [law, hail], say: Eleven more causes and I can buy my goats back. I'm sorry that you are one.}
      - {about: [doorpost, gudo], words: [doorpost], say: Stay three paces off him. Obeth there knows the rest.}
      - about: [sarn, water]
        words: [goats, hills, home, green]
        say: Forty-one goats, and I knew them all at three hundred paces. The Gardens had our spring four years ago.
      - about: [marduna, last-word]
        say: Her reach was five feet two. This year it's four feet nine, and on the other side.
        tells: clue-left
      - words: [sling, hair]
        say: The sling is my wife's hair, and my sisters'. It's all that I have of them within ninety miles.
      - about: [mattock, retainer]
        say: Three feet of reach. I shall be at sixty. I'd use the column, if I were you.
      - {about: [sefa, lilu, obeth, yeva, margin], say: "As near as I've got to anybody, here."}
      - {about: [gardens, iltani, crowd], say: A hundred and ten paces to that awning. I've often thought about it.}
      - words: [train, teach, tips, advice]
        say: That's Obeth, six paces to your left. I only know how to be far away.
      - words: [why fight, become a carrier]
        say: It pays two goats a cause, and I'd sold everything else that could be thrown.
      - words: [pebbles, stones, sorting, heaps, weight]
        say: Nine weights. The little ones are for getting attention. I shall start you on a three.
      - words: [how far, your range, throw, accurate, aim]
        say: A fig at eighty paces. A person at a hundred and forty, but I'd not be able to say which part.
      - words: [miss your wife, your wife, your family, have family, have children, you married]
        say: Ashti, and a girl who'll be walking by now. Ninety miles. I face that way to eat.
      - words: [go easy, let me win, throw the fight, lose on purpose]
        say: I can't, they'd see. But I take a long time aiming, and the column is four paces from the gong.
      - words: [killed anyone, ever killed, killed anybody]
        say: One. He ducked into it. I know just how far away he is, too. Thirty paces, and down.
      - {words: [distances, paces, count, measure], say: On a hill it's all there is to know about anything.}
      - words: [how long have you, been here, your past]
        say: Four years. I've walked it home eleven times over, round this yard.
      - words: [where from, were you born, your village]
        say: Above Tell Ada, where it goes up. Ninety miles, north and a little east.
      - {words: [good luck, wish you luck, no hard feelings], say: And you. I'll aim for something that you've two of.}
      - words: [are you a fighter, are you a carrier, do you fight, fight you, have to fight]
        say: Third on your list. I'm a goatherd, really. It's the same throw.
      - {words: [hard to use, use a sling, learn the sling], say: The first ten years you hit yourself.}
      - {words: [like it here, happy here], say: It's flat. Everything's the same distance.}
