"""Makes the readings of a line's clauses into one plan: what is only colour goes, and speech is joined up."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast
from tellwright.interpreter.doubts import Doubts
from tellwright.interpreter.joining import join
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.readings import COMMAND, REMARK, Reading
from tellwright.interpreter.speech import address, speech
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import begins, contains, tokenise
from tellwright.scene import Entity

_SENSELESS = {"stretch", "unknown-verb", "junk"}


def plan(readings: list[Reading], cast: Cast, text: str) -> tuple[list[Reading], Doubts]:
    """The readings to act on, and the doubts that come of the line as a whole."""
    readings = _let_speech_run_on(_without_hesitation(readings), cast)
    if all(reading.verb == REMARK for reading in readings):
        readings = [_all_remarks(readings, cast, text)]
    kept = [one for at, one in enumerate(readings) if _matters(one) or _lies_ahead(one, readings[:at])]
    kept = kept or [reading for reading in readings if reading.verb != REMARK][:1] or readings
    doubts = tuple(_doubt_in_dropping(reading) for reading in readings if reading not in kept)
    if any(reading.verb == REMARK and reading.text.lower().startswith("if ") for reading in readings):
        kept = [replace(r, doubts=(*r.doubts, "half-meant")) if r.verb == "attack" else r for r in kept]
    joined = join(kept)
    joined = [address(r, cast, _nearest_person(r, readings, cast)) if r.social else r for r in joined]
    if contains(cast.tokens(text), "subject"):
        doubts += ("prose",)
    if len(joined) > 1:
        doubts += tuple("chained-attempt" if reading.verb == "attempt" else "chained" for reading in joined)
    return joined, doubts


def _without_hesitation(readings: list[Reading]) -> list[Reading]:
    """In "Wait. I want to look first", no time passes."""
    first, *rest = readings
    hesitates = first.text.lower().replace(" ", "_") in words("hesitation") and first.verb == "wait"
    return rest if hesitates and rest and not rest[0].joiner else readings


def _matters(reading: Reading) -> bool:
    return reading.verb not in (REMARK, COMMAND) and not reading.slight


def _lies_ahead(reading: Reading, before: list[Reading]) -> bool:
    """In "go to the mill and crank the wheel", there is no wheel yet, but it is no figure of speech."""
    aimed = (
        reading.verb == "attempt" and "the" in reading.words.split() and reading.manner not in words("slight")
    )
    return aimed and "in-passing" not in reading.doubts and any(one.verb == "go" for one in before)


def _let_speech_run_on(readings: list[Reading], cast: Cast) -> list[Reading]:
    """Unquoted speech takes in the clauses beside it that make no sense as the player's own actions."""
    unquoted = any(reading.bare and reading.words == reading.text for reading in readings)
    only_talk = unquoted and all(reading.bare or not _matters(reading) for reading in readings)
    result: list[Reading] = []
    for reading in readings:
        senseless = reading.verb == "attempt" and bool(_SENSELESS & set(reading.doubts))
        if result and _continues(result[-1], reading, senseless=senseless):
            more = f"and {reading.text}" if reading.joiner == "and" else f", {reading.text}"
            result.append(speech(more, more, ("run-on",)))
        elif result and result[-1].manner == "told" and _has_same_subject(reading):
            result.append(replace(result[-1], text=reading.text))
        elif only_talk and reading.verb == REMARK:
            result.append(speech(reading.text, reading.text))
        elif senseless and cast.addressee and len(readings) == 1 and not _is_plainly_a_deed(reading):
            result.append(speech(reading.text, reading.text, ("guess",)))
        else:
            result.append(reading)
    return result


def _is_plainly_a_deed(reading: Reading) -> bool:
    """In "ruffle her hair" or "stick my tongue out" the verb may be unknown, but it is plainly a verb."""
    bodily = reading.manner == "go" or ("in-passing" in reading.doubts and " my " in reading.text)
    return bodily or (
        "junk" not in reading.doubts and any(each.kind == "person" for each in reading.entities())
    )


def _has_same_subject(reading: Reading) -> bool:
    """In "a dragon lands and eats him", it is not the player who eats."""
    verb = reading.text.partition(" ")[0]
    return reading.joiner == "and" and verb.endswith("s") and not verb.endswith("ss")


def _continues(before: Reading, reading: Reading, *, senseless: bool) -> bool:
    still_speaking = before.social and before.words and before.text.endswith(before.words)
    if not still_speaking or (reading.social and "wondering" not in reading.doubts):
        return False
    idle = senseless or reading.verb == REMARK or bool({"wondering", "no-referent"} & set(reading.doubts))
    if idle or (reading.joiner == "," and before.manner == "say"):
        return True
    leaves = reading.verb == "go" and (reading.entities() or "dangling" not in reading.doubts)
    return reading.joiner == "and" and not leaves and contains(tokenise(before.words), "reported")


def _nearest_person(speaking: Reading, readings: list[Reading], cast: Cast) -> Entity | None:
    """The last person dealt with before some speech, or else the first after it."""
    at = next((at for at, r in enumerate(readings) if r.social and speaking.text.startswith(r.text)), 0)
    nearest_first = (*reversed(readings[:at]), *readings[at + 1 :])
    return next(filter(None, (_involved(reading, cast) for reading in nearest_first)), None)


def _involved(reading: Reading, cast: Cast) -> Entity | None:
    """Whom an action is done to or near, and who is likely to be spoken to in the same breath."""
    if reading.verb == REMARK and reading.manner != "aside":
        return None
    for mention in (reading.target, None if reading.social else reading.other):
        people = [entity for entity in mention.entities if entity in cast.living] if mention else []
        if people:
            return people[0]
    return mentioned(cast, tokenise(reading.text), "person") if reading.verb == "attempt" else None


def _doubt_in_dropping(reading: Reading) -> str:
    understood = not {"stretch", "junk", "loose-tail", "ignored"} & set(reading.doubts)
    understood = understood and not ("in-passing" in reading.doubts and reading.entities())
    return "gesture" if (reading.slight and understood) or reading.manner == "aside" else "remark"


def _all_remarks(readings: list[Reading], cast: Cast, text: str) -> Reading:
    by_manner = {reading.manner: reading for reading in readings}
    if cast.addressee or (cast.living and begins(tokenise(text), "yes_or_no")):
        return speech(text, text, () if "own" in by_manner else ("guess",))
    for manner in ("supposed", "negated"):
        if manner in by_manner:
            return replace(by_manner[manner], doubts=(manner,))
    if "own" in by_manner and cast.living:
        return speech(text, text, ("guess",))
    if "own" in by_manner or "told" in by_manner:
        # Saying that something happens does not make it so.
        target = next((reading.target for reading in readings if reading.target), None)
        return Reading("attempt", "make it so", text, ("guess",), target, words=text)
    return Reading(REMARK, "unknown", text, ("unknown-verb", "junk"))
