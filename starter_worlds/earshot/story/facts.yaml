facts:
  low-note:
    text: A low, steady note puts the Audience to sleep, and two nights' sleep cures them.
    question: Why do some of the Audience lie down?
    about: hum
    clues: [clue-substation, clue-tam, clue-generator, clue-organ]
    enough: 3
  clue-substation:
    text: The Audience lie asleep round the humming transformer.
    about: hum
    found_in: substation
  clue-tam: {text: One of the Audience fell asleep when Tam hummed against her., about: hum}
  clue-generator: {text: A man recovered after two nights beside a generator., about: hum}
  clue-organ: {text: The organ's lowest note sent a chapel full of the Audience to sleep., about: hum}
  drawn:
    text: Something at the school is whistling, too high for you to hear, and it is drawing the Audience.
    question: Why do the Audience keep coming to the school?
    about: whistle-talk
    clues: [clue-facing, clue-cat, clue-posy, clue-meter]
    enough: 3
  clue-facing:
    text: The Audience on the hill all face the school's walled garden.
    about: whistle-talk
  clue-cat:
    text: The school cat has not gone near the garden door for twelve days.
    about: whistle-talk
  clue-posy:
    text: A child on the boat hears a whistle from the hill that no adult can.
    about: whistle-talk
  clue-meter:
    text: The sound meter shows a loud, very high note in the school.
    about: whistle-talk
