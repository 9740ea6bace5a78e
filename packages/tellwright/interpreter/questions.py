"""Tells a question to the game from a question to a character, and both from idle supposing."""

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.addressing import is_for_the_game
from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.clauses import Clause, after_openers
from tellwright.interpreter.deeds import deed
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.getting import asked_for
from tellwright.interpreter.lexicon import singular, words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import called, spoken
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import Tokens, begins, contains, skip, typed

_SHORT_QUESTION = 5


def is_supposing(sentence: Tokens, start: int, cast: Cast) -> bool:
    """Whether a sentence only wonders. "If it is open, I go in" is a plan, and does not."""
    if not (begins(sentence, "supposing") or begins(sentence, "supposing", start)):
        return False
    if (cast.living and contains(sentence, "you")) or (cast.addressee and sentence[-1].word == "?"):
        return False
    return not begins(sentence, "condition") or sentence[-1].word == "?" or contains(sentence[1:], "would")


def question(clause: Clause, actions: Actions) -> list[Reading]:
    cast = actions.cast
    if request := _request(clause, actions):
        return request
    found = actions.read_known(clause.body)
    if found and found.verb == "buy" and is_clear(found.doubts):
        return [found]
    if cast.living and (contains(clause.sentence, "you") or called(cast, clause.sentence)):
        return [spoken(actions.text, clause.sentence, () if cast.addressee else ("bare-speech",))]
    could_be_for_them = cast.addressee and found and (found.words or found.verb in words("also_asked_aloud"))
    if cast.living and found and _reaches_further(found, clause, actions):
        return [spoken(actions.text, clause.sentence, () if cast.addressee else ("wondering",))]
    if found and is_clear(found.doubts) and not could_be_for_them:
        return [replace(found, doubts=(*found.doubts, "question"))]
    if cast.addressee:
        return [spoken(actions.text, clause.sentence)]
    if found and not {"junk", "absent", "missing", "wrong-kind"} & set(found.doubts):
        return [replace(found, doubts=(*found.doubts, "wondering"))]
    return [_wondering(clause, actions)]


def _reaches_further(found: Reading, clause: Clause, actions: Actions) -> bool:
    """Whether a question that opens like "is there…?" or "where is…?" asks what looking would not tell."""
    sought = (form for token in clause.body for form in (token.word, singular(token.word)))
    if found.verb == "look" and begins(clause.body, "is_there") and words("hearsay").intersection(sought):
        return True
    if is_for_the_game(clause.sentence, actions):
        return False
    further = mentioned(actions.cast, clause.sentence, "elsewhere|place")
    is_afar = further is not None and further.handle != actions.cast.scene.place.handle
    if found.verb == "search":
        return clause.body[0].word == "where" or is_afar
    if found.verb == "look" and not found.words and is_clear(found.doubts) and not actions.cast.addressee:
        return is_afar
    return (
        found.verb in ("look", "go", "inventory") and not found.manner and len(clause.body) > _SHORT_QUESTION
    )


def _request(clause: Clause, actions: Actions) -> list[Reading]:
    """The action in "can I open it?" or "could you describe the room?". To ask for what is kept is speech."""
    body, cast = clause.body, actions.cast
    talking = cast.addressee is not None
    asking = skip(body, 0, words("may_i")) or (0 if talking else skip(body, 0, words("would_you")))
    verb = after_openers(body, asking, actions)
    if not asking or verb == len(body) or called(cast, clause.sentence):
        return []
    if begins(body, "would_you") and not begins(body, "for_narrator", verb):
        return []
    if (known := actions.read_known(body)) and is_clear(known.doubts):
        return []
    first, *rest = _requested(replace(clause, verb=clause.verb + verb), actions)
    sentence = spoken(actions.text, clause.sentence)
    if asked := asked_for(replace(first, text=sentence.text), sentence.words, cast):
        return [asked]
    could_be_heard = talking or (cast.living and begins(body, "would_you"))
    if could_be_heard and (first.verb in ("attempt", "talk") or not is_clear(first.doubts)):
        return []
    return [replace(first, doubts=(*first.doubts, "asked")), *rest]


def _requested(clause: Clause, actions: Actions) -> list[Reading]:
    """One who asks to have a bun means to take it, whereas "have a bun" eats it."""
    found = deed(clause, actions)
    verb, *objects = clause.body
    if verb.word != "have" or not (found[0].verb == "consume" or found[0].manner == "have"):
        return found
    taking = [*clause.tokens[: clause.verb], replace(verb, word="take"), *objects]
    return deed(replace(clause, tokens=taking), actions)


def _wondering(clause: Clause, actions: Actions) -> Reading:
    """A question that no pattern fits: look at what it names, or else ask it aloud."""
    text = typed(actions.text, clause.sentence)
    for_them = actions.cast.living and not is_for_the_game(clause.sentence, actions)
    for_them = for_them and (len(clause.body) > _SHORT_QUESTION or begins(clause.body, "needs_telling"))
    if not for_them and (subject := mentioned(actions.cast, clause.sentence, "thing|person")):
        return Reading("examine", text=text, doubts=("wondering",), target=Mention((subject,)))
    impersonal = actions.cast.living and not contains(clause.sentence, "oneself")
    if for_them or impersonal or contains(clause.sentence, "you"):
        return spoken(actions.text, clause.sentence, ("wondering",))
    return Reading("look", text=text, doubts=("wondering",))
