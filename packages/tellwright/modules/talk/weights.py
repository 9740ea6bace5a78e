"""How much each kind of answer weighs, the heaviest first. The heaviest on offer is the one given.

Only the order matters. A lie weighs what the truth would, or the difference would give it away.
"""

# These come before whatever was asked.
TERMS = 71
"""What a job pays, since "what does the job pay?" asks for work too."""
WORK = 70
"""A job, or how it stands, for one who asks for work."""
GRIEVANCE = 70
"""Someone who has caught the player in a lie will speak of nothing else."""
GIVING_BACK = 65
"""The player wants a gift back."""
STARTLED = 60
"""They know something that the player has, and it matters to them."""
FAREWELL = 60
"""The player can always leave, however busy or angry the other is."""
FEELINGS = 59
"""An insult or an apology lands even on someone who is engrossed."""
ENGROSSED = 58
"""Their schedule says that they have no attention to spare, even for their own topics."""
MEETING = 57
"""The place and time in "meet me at the mill" are not a question about the mill."""
RECOLLECTION = 56
"""Nor is "what did I say about the mill?"."""
GUIDANCE = 55
"""Where to look for whatever a job is after."""
PLAIN_WHEREABOUTS = 51
"""A bare "where is she?" wants the place, and not an author's words about her."""

# These answer the question.
AUTHORED = 50
"""A topic that is raised for the first time, whether it is told, refused or priced."""
CONFRONTED = 49
"""Proof, an accusation, being told a fact, or a wish for a spare thing. Only a topic outranks it."""
JUST_WHAT_WAS_ASKED = 48
"""Who someone is, the way, the news, or the `more` of a topic: better than a fact on the subject."""
SHUNNING = 47
"""One who loathes the asker tells no facts, but gives an author's answer, or a story could stall."""
SQUARELY = 46
"""It takes up the very words: a name, a promise, a follow-up, or a topic raised by its own `words`."""
SOMETHING_NEW = 45
"""The least that an untold part of a topic weighs, and what one does that has every word of the question."""
REMOTE = 44
"""The most for a topic that shares only its subject with the question, so that a closer fact can win."""
FRESH_FACT = 43
"""A fact that the asker lacks. It is also the least that makes a bystander speak up."""
DIRECT_REPLY = 42
"""Thanks, their name, or where to get something: any topic or fresh fact is worth more."""
PRACTICAL = 41
"""The time, their wares, or whether a thing may be taken."""
LEAD = 40
"""A hint that there is something to learn: a fact that is held back, or a subject that they bring up."""
CONTINUING = 39
"""A reply to "go on", "I see", "are you sure?" or a hopeless request, where a repeat would be deaf."""
REPEATED_TOPIC = 38
"""A topic that has been heard, or one that is only near the question."""
KNOWN_FACT = 37
"""The asker has it already, or it is their own word coming back."""
BESIDE_THE_POINT = 36
"""It is on the subject, and says little of what was asked."""
REPEATED_FACT = 35
"""They have only just said it."""
NAMED_LORE = 35
"""Lore that is asked for by its title."""
BANTER = 34
"""A companion's remark on the subject."""
RELATED_LORE = 30
"""Lore that is about the subject."""

# Anyone could say these.
ABOUT_THEMSELVES = 30
"""Their calling, their mood, their home and their wants."""
RECOGNITION = 27
"""A greeting for the player's title or deeds."""
OWN_GREETING = 26
"""An author's greeting is given even by someone who is busy."""
IN_PASSING = 25
"""Being busy, or a word in return for comfort or a warning."""
STOCK_GREETING = 24
"""Someone who is busy says so instead."""
ONE_PHRASE_SHARED = 24
"""A topic that has a loose form of one of its `words` in a short question."""
ONE_WORD_SHARED = 23
"""A topic with the only telling word that was asked."""
SLIGHT = 22
"""The weather, no news, or a loose fit: barely an answer."""
NOTHING_TO_ADD = 21
"""They understood, and have no more. That is better than a description of the subject."""
COMMON_KNOWLEDGE = 20
"""What anyone can see or knows. It is the least that counts as an answer to a question."""

# These are only better than a shrug.
STALE = 19
"""It is neither new nor what was asked, or it is a guess from a description."""
PASSING_LORE = 18
"""Lore with a sentence that has the words in it."""
STRAY_LORE = 17
"""Lore on the subject that has no word of the question."""
FAINT = 15
"""A loose fit that the asker knows already, often because they said it."""
DEFLECTION = 12
"""A personal question that is turned aside, or a thing that nobody here has."""
ACKNOWLEDGEMENT = 10
"""They heard."""
CONCEALED = 1
"""A secret. It matches ignorance word for word, and wins only so that the true reason is stored."""
NOTHING = 0
"""Ignorance, and any answer that is given outright and so has no rivals."""

# These are added or taken away.
MOST_FOR_SHARED_WORDS = 3
"""A fact gains one for each word of the question that it has, which orders facts on one subject."""
CONFESSION = 4
"""Owning up comes before the open facts on the same subject."""
HEARD_BEFORE = 7
"""It is taken from a near topic that holds nothing new."""
