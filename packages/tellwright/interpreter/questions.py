"""Tells a question to the game from a question to a character, and both from idle supposing."""

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.addressing import is_for_the_game
from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.clauses import Clause, after_openers
from tellwright.interpreter.deeds import deed
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import called, spoken
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import Tokens, begins, contains, skip, typed
from tellwright.scene import Entity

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
    if is_for_the_game(clause.sentence, actions):
        return False
    if found.verb == "search":
        return (
            clause.body[0].word == "where"
            or mentioned(actions.cast, clause.sentence, "elsewhere|place") is not None
        )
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
    first, *rest = deed(replace(clause, verb=clause.verb + verb), actions)
    wanted = first.verb in ("take", "consume") or first.manner == "have"
    if cast.living and wanted and not any(_is_loose(entity, cast) for entity in first.entities()):
        keeper = next(
            (who for who in cast.living for thing in first.entities() if thing.holder == who.handle), None
        )
        asked = spoken(actions.text, clause.sentence, () if talking or keeper else ("wondering",))
        return [replace(asked, target=Mention((keeper,)) if keeper else None)]
    could_be_heard = talking or (cast.living and begins(body, "would_you"))
    if could_be_heard and (first.verb in ("attempt", "talk") or not is_clear(first.doubts)):
        return []
    return [replace(first, doubts=(*first.doubts, "asked")), *rest]


def _is_loose(entity: Entity, cast: Cast) -> bool:
    """Whether it is there for the taking, and need not be asked for."""
    kept = any(entity.holder == who.handle for who in cast.living)
    return entity.kind == "exit" or not (kept or {"scenery", "for-sale"} & set(entity.traits))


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
