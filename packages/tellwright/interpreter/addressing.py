"""Tells words that are said to someone from words that say what the player does.

It goes by grammar, and its word lists are closed classes. With someone there to hear, a clause is speech if:

1. It opens with a formula, such as a greeting or thanks, or it is no more than a yes or a no.
2. It has a second person who is not the player. "You open the door" is the player, and "you are late" is not.
3. It is an imperative with "me" or "us" for an object, since one who acts on oneself says "myself".
4. Its subject is "I", and it tells of a state of mind or, in a conversation, of the past.
5. In a conversation, it says what "I" will do or am doing, and that cannot be done here and now.

A clause with any other subject, or with no verb that could be performed, is a remark. `chain` makes those
speech when the line has nothing else in it.
"""

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.cast import Cast
from tellwright.interpreter.clauses import Clause
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.lexicon import replacements, words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import person
from tellwright.interpreter.tokens import (
    MARKS,
    QUOTE,
    Token,
    Tokens,
    begins,
    contains,
    ends,
    skip,
    spelling,
    typed,
)

_LAST_OBJECT = 4
"""How far into a clause its verb's objects reach, as in "leave it to me"."""


def sounds_spoken(clause: Clause, actions: Actions) -> bool:
    """Whether a clause with no quotation marks is speech by its form alone."""
    body = clause.body
    if not actions.cast.living or QUOTE in spelling(clause.sentence):
        return False
    if begins(clause.tokens, "formula") or begins(body, "formula") or _is_yes_or_no(clause, actions):
        return True
    if actions.cast.addressee and clause.sentence[-1].word == "?" and contains(clause.sentence, "we"):
        return True  # This "we" takes in the hearer.
    if "you" in clause.openers and not clause.has_subject:
        return _is_about_the_hearer(clause, actions)
    reports = actions.vocabulary.base(body[0].word) in words("saying") and not begins(body, "us_or_me", 1)
    if reports or begins(body, "question"):
        return False  # Their pronouns say nothing of whom the line itself is for.
    free = {token.word for token in body if not token.glued} - actions.cast.parts
    if clause.has_subject:
        return bool(free & words("you")) or _tells_of_oneself(clause, actions)
    return _has_a_hearer(clause, free, actions) or _asks_a_favour(clause, actions)


def is_said_and_not_done(clause: Clause, reading: Reading, cast: Cast) -> bool:
    """Whether a clause that has been read as a deed is speech, given what the deed would be."""
    if not cast.living or reading.social:
        return False
    if clause.sentence[-1].word == "?" and not is_clear(reading.doubts):
        return True
    if clause.has_subject:
        return bool({"will", "am"} & set(clause.openers)) and _is_an_undertaking(clause, reading, cast)
    return "you" not in clause.openers and _is_for_them_to_do(clause, reading, cast)


def is_for_the_game(question: Tokens, actions: Actions) -> bool:
    """Whether it asks what the player perceives or has, which nobody else need be asked."""
    verbs = {actions.vocabulary.base(token.word) for token in question}
    has = contains(question, "subject") and contains(question, "having")
    return has or bool(verbs & words("perceiving")) or contains(question, "hereabouts")


def _is_yes_or_no(clause: Clause, actions: Actions) -> bool:
    """It may have a name after it, or its verb left out: "I'd be glad to". "I accept" has a pattern."""
    tokens = clause.tokens
    end = max(end for at in range(clause.verb + 1) for end in (0, *ends(tokens, at, words("yes_or_no"))))
    name = [token for token in tokens[end:] if token.word not in MARKS]
    is_all = skip(name, 0, words("vocative")) == len(name) or person(actions.cast, name) is not None
    known = _plain_reading(clause, actions) if end and is_all else None
    elided = spelling(tokens[-2:]) == ("i", "will") or (
        "would" in spelling(tokens) and tokens[-1].word == "to"
    )
    return (end > 0 and is_all and not (known and known.social)) or elided


def _is_about_the_hearer(clause: Clause, actions: Actions) -> bool:
    """With "you" for its subject, only a verb of action in the simple present is the player's deed."""
    body = clause.body
    if begins(clause.tokens, "would_you"):
        return not begins(body, "for_narrator")
    acts = actions.vocabulary.base(body[0].word) and not (_is_past(body[0]) or begins(body, "of_a_state"))
    if acts and words("modal").isdisjoint(clause.openers):
        return False
    return actions.cast.addressee is not None or contains(body, "oneself")


def _has_a_hearer(clause: Clause, free: set[str], actions: Actions) -> bool:
    """For a clause with no subject. "Want to come?" has dropped its "do you"."""
    body, talking = clause.body, actions.cast.addressee is not None
    if body[0].word == "your" or (talking and "to" in clause.openers and clause.sentence[-1].word == "?"):
        return True
    if "you" not in free:
        return False
    return talking or "me" in free or not (actions.vocabulary.base(body[0].word) or clause.joiner)


def _asks_a_favour(clause: Clause, actions: Actions) -> bool:
    body, talking = clause.body, actions.cast.addressee is not None
    if clause.openers[-2:] == ("let", "me"):
        return len(body) == 1 and begins(body, "let_past")  # Any other "let me" only opens a deed.
    objects = [token for token in body[1:_LAST_OBJECT] if not token.glued]
    if not contains(objects, "us_or_me") or begins(body, "preamble") or (clause.joiner and not talking):
        return False
    if not talking and clause.sentence[-1].word != "?" and begins(body, "inward"):
        return False  # Thinking is nothing that a stranger is told to do, so "me" is a parser's "myself".
    if (known := _plain_reading(clause, actions)) is None:
        return True
    if known.verb == "attempt" and (talking or begins(body, "aiding")):
        return begins(body, "us_or_me", 1)
    # The game can be asked too, as in "show me the exits" or "take me to the mill".
    unanswered = known.social or (known.verb == "examine" and not known.entities())
    return (
        begins(body, "us_or_me", 1)
        and (talking or unanswered)
        and actions.cast.scene.you not in known.entities()
    )


def _tells_of_oneself(clause: Clause, actions: Actions) -> bool:
    body = clause.body
    if actions.cast.addressee:
        return begins(body, "of_the_mind") or _is_past(body[0])
    # Beside anything else it is a thought, and "I think about it" is an act.
    alone = typed(actions.text, clause.tokens) == actions.text.rstrip(".!")
    return alone and begins(body, "of_the_mind") and not begins(body, "preposition", 1)


def _is_an_undertaking(clause: Clause, reading: Reading, cast: Cast) -> bool:
    """In talk, "I'll find her" gives one's word, while "I'll take the lamp" takes it."""
    if not cast.addressee:
        return reading.verb == "search" and clause.openers[-1] == "am"  # "I'm looking for the smith."
    if reading.missing or reading.absent:
        return True
    named = [mention for mention in reading.mentions if mention.entities]
    if not named:
        vague = reading.verb in ("search", "attempt") or {"musing", "dangling"} & set(reading.doubts)
        return bool(vague) or begins(clause.tokens, "yes_or_no")
    if reading.verb == "go" and begins(clause.tokens, "yes") and named[0].entities[0].kind == "person":
        return True  # "Very well, I'll go and find Wick" answers before it sets off.
    if reading.verb == "take":
        return all(entity.handle in cast.carried for entity in reading.entities())
    return all(mention.text.lower() in ("him", "her") for mention in named)


def _is_for_them_to_do(clause: Clause, reading: Reading, cast: Cast) -> bool:
    """An imperative with "your". Some players say it of themselves, as in "check your pockets"."""
    if reading.manner == "surrender":
        return contains(clause.sentence, "you")  # "Give up, you cannot win" must never be the player's own.
    if clause.joiner or not any(token.word == "your" and not token.glued for token in clause.body):
        return False
    if reading.absent:
        return True
    if cast.addressee:
        return not (reading.verb in words("dealing") and reading.entities())  # "Here is your shirt."
    disarms = reading.verb in ("drop", "unequip") or reading.manner in words("disarming")
    return disarms and any(cast.has(each, "hostile") for each in cast.living)


def _plain_reading(clause: Clause, actions: Actions) -> Reading | None:
    known = actions.read_known(clause.body)
    return known if known and is_clear(known.doubts) else None


def _is_past(verb: Token) -> bool:
    return (verb.word.endswith("ed") and not verb.word.endswith("eed")) or verb.word in replacements("pasts")
