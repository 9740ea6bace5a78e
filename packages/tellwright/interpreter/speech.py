"""What is said: to whom, in what way, and about what."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.doubts import Doubts
from tellwright.interpreter.lexicon import kinds_of, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import (
    MARKS,
    QUOTE,
    STOPS,
    Tokens,
    begins,
    contains,
    said,
    skip,
    spelling,
    typed,
)
from tellwright.interpreter.tone import is_question, tone_of
from tellwright.scene import Entity

_LONGEST_NAME = 8
_SHORT_ANSWER = 6
_PLAIN_REPORT = 9
_NEGATION_REACH = 3
_STILL_A_NAME = {"alias", "short", "typo", "synonym", "compound", "modifier", "other-sort", "not-mine"}


def speech(utterance: str, text: str, doubts: Doubts = ()) -> Reading:
    return Reading("talk", "say", text, doubts, words=utterance, bare=True)


def spoken(line: str, tokens: Tokens, doubts: Doubts = ()) -> Reading:
    """Part of a line, read as speech."""
    return speech(said(line, tokens), typed(line, tokens), doubts)


def person(cast: Cast, tokens: Tokens) -> Entity | None:
    """The person whom these tokens plainly name."""
    mention = resolve(cast, tokens, "person") if tokens else None
    titled = (
        {"extra-word", "clash"}
        if tokens and (begins(tokens, "familiar") or "person" in kinds_of(tokens[0].word))
        else set()
    )
    if mention and not mention.pronoun and set(mention.doubts) <= _STILL_A_NAME | titled:
        return mention.only
    return None


def called_first(cast: Cast, tokens: Tokens) -> tuple[Entity, int] | None:
    """Who is addressed at the start, as in "hey Pip, come here", and where the rest begins."""
    start = 0
    while (after := skip(tokens, start, words("hail"))) > start:
        start = after + (after < len(tokens) and tokens[after].word == ",")
    if begins(tokens, "article", start) and not begins(tokens, "possessive", start):
        return None
    for end in range(min(len(tokens), start + _LONGEST_NAME), start, -1):
        following = tokens[end].word if end < len(tokens) else ""
        marked = following in (",", ":", "!", "?") or begins(tokens, "after_name", end)
        if (marked or (start and following in ("", "."))) and (found := person(cast, tokens[start:end])):
            return found, end + (following in MARKS)
    return None


def called(cast: Cast, tokens: Tokens) -> Entity | None:
    """Who is addressed by name anywhere in some speech."""
    if first := called_first(cast, tokens):
        return first[0]
    ends = [at for at, token in enumerate(tokens) if token.word in MARKS] + [len(tokens)]
    for end in ends:
        for start in range(max(0, end - 3), end):
            before = tokens[start - 1].word if start else ","
            titled = begins(tokens, "title", start) and before not in words("auxiliary") | words("link")
            set_apart = before in MARKS or before in words("before_name") or titled
            bare = not begins(tokens, "article", start) or begins(tokens, "possessive", start)
            if set_apart and bare and (found := person(cast, tokens[start:end])):
                return found
    return None


def _only_hails(tokens: Tokens) -> bool:
    return all(token.word in MARKS for token in tokens[skip(tokens, 0, words("greeting")) :])


def _takes_leave(tokens: Tokens, *, short: bool) -> bool:
    """The words of a farewell are none in "good to see you" or "I will not leave you to it"."""
    if contains(tokens, "no_farewell"):
        return begins(tokens, "goodbye")
    if begins(tokens, "farewell") or (short and contains(tokens, "farewell")):
        return True
    at = next((at for at in range(len(tokens)) if begins(tokens, "leave_taking", at)), None)
    return at is not None and not contains(tokens[max(0, at - _NEGATION_REACH) : at], "not")


def _manner(tokens: Tokens, about: Entity | None) -> str:
    short = sum(token.word not in MARKS for token in tokens) <= _SHORT_ANSWER
    if is_question(tokens) and not contains(tokens, "pleasantry") and not _only_hails(tokens):
        return "ask"
    if _takes_leave(tokens, short=short):
        return "bye"
    if short and not contains(tokens, "but") and not contains(tokens, "request"):
        for manner, word_list in (("decline", "no"), ("accept", "yes")):
            if begins(tokens, word_list) and not begins(tokens, "no_answer"):
                return manner
    if (begins(tokens, "greeting") or begins(tokens, "pleasantry")) and about is None:
        return "greet"
    return "ask" if is_question(tokens) or contains(tokens, "request") else "say"


def address(reading: Reading, cast: Cast, nearby: Entity | None) -> Reading:
    """Give a social reading its listener, its subject and its manner. `nearby` was named in the same line."""
    tokens = cast.tokens(reading.words)
    target = reading.target
    if target and not target.entities and "scenery" in target.doubts:
        return replace(reading, target=None)  # It is said to a whole crowd.
    if target is None or (target.pronoun and not target.only):
        target = _listener(reading, cast, tokens, nearby) or target
    listener = target.only if target else None
    other = reading.other
    if other is None or not other.entities:
        parts = cast.names[listener.handle].parts if listener and called(cast, tokens) else frozenset()
        about = mentioned(cast, [token for token in tokens if token.word not in parts], "topic")
        other = Mention((about,)) if about and (about != listener or reading.manner == "ask") else None
    manner = reading.manner
    if reading.verb == "talk" and manner == "say" and tokens:
        first = called_first(cast, tokens)
        rest = tokens[first[1] :] if first and not begins(tokens, "greeting") else tokens
        manner = _manner(rest, other.only if other else None) if set(spelling(rest)) - STOPS else "greet"
    doubts = reading.doubts + (target.doubts if target and target is not reading.target else ())
    if target is None:
        doubts += ("aloud" if reading.verb == "talk" else "no-listener",)
    if reading.verb == "talk" and manner in ("tell", "say") and contains(tokens, "bargaining"):
        doubts += ("bargaining",)
    if manner == "tell" and len(tokens) > _PLAIN_REPORT and QUOTE not in spelling(cast.tokens(reading.text)):
        doubts += ("long-report",)  # Lies and threats are told this way, with no cue that is certain.
    if reading.verb in ("talk", "persuade") and (tone := tone_of(tokens)):
        return replace(reading, verb=tone, target=target, other=other, manner="", doubts=(*doubts, "tone"))
    return replace(reading, target=target, other=other, manner=manner, doubts=doubts)


def _listener(reading: Reading, cast: Cast, tokens: Tokens, nearby: Entity | None) -> Mention | None:
    if named := called(cast, tokens) or nearby or cast.addressee:
        return Mention((named,))
    awake = [each for each in cast.living if "asleep" not in each.traits] or cast.living
    if len(awake) == 1:
        return Mention((awake[0],))
    speakers = [each for each in awake if cast.has(each, "person") or not cast.has(each, "creature")]
    if len(speakers) == 1:
        return Mention((speakers[0],), ("listener-guess",))
    merchants = [each for each in awake if cast.has(each, "merchant")]
    if len(merchants) == 1 and contains(tokens, "trade_cue"):
        return Mention((merchants[0],), ("listener-guess",))
    # Typed speech often ends in a name with no comma before it.
    trailing = len(tokens) > 1 and not begins(tokens, "before_object_name", len(tokens) - 2)
    if trailing and reading.verb == "talk" and (named := person(cast, tokens[-1:])):
        return Mention((named,), ("listener-guess",))
    return None if reading.verb == "talk" else _pressed(reading, cast, tokens, awake)


def _pressed(reading: Reading, cast: Cast, tokens: Tokens, awake: list[Entity]) -> Mention | None:
    """Whom a threat, a plea or a bribe is for. It matters too much to leave to whoever is nearest."""
    foes = [each for each in awake if cast.has(each, "hostile")]
    if named := mentioned(cast, tokens, "person") or (foes[0] if len(foes) == 1 else None):
        return Mention((named,), ("listener-guess",))
    return Mention(tuple(awake), ("no-listener",)) if awake and reading.verb != "deceive" else None
