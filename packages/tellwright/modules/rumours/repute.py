"""What hearsay makes people think of someone, and say to their face."""

from collections.abc import Iterator, Mapping
from functools import cache

from tellwright.core import PLAYER, Act, Id, View, derived
from tellwright.english import fill
from tellwright.modules.crime import UNRECOGNISED
from tellwright.modules.minds import REPUTATION, Fact, Regard, bounded, since_meeting, worded
from tellwright.modules.rumours.hearsay import Rumour, credits
from tellwright.modules.rumours.module import rumours
from tellwright.modules.talk import ANSWERS, Answer, Asked, Speech, remark, weights

_MOST_BY_HEARSAY = 45


@derived
def _deeds_told_of(world: View, whom: Id) -> tuple[tuple[Id, str], ...]:
    deeds = ((fact, world.of(fact, Fact).deed) for fact in world.find(Rumour, whom))
    return tuple((fact, deed) for fact, deed in deeds if deed in rumours.data["repute"])


@derived
def reputed(world: View, who: Id, whom: Id) -> Mapping[str, Id]:
    """By kind of deed, something that they have been told `whom` did. What they saw is in their bond."""
    stories = _deeds_told_of(world, whom)
    found: dict[str, Id] = {}
    for fact, deed in stories if stories and not any(UNRECOGNISED(world, who, whom)) else ():
        if deed not in found and (heard := credits(world, who, fact)) and heard[1].how != "saw":
            found[deed] = heard[0]
    return found


@cache
def _regard_for(deeds: frozenset[str]) -> Regard:
    marks = [rumours.data["repute"][deed] for deed in deeds]
    sums = (sum(mark.get(field, 0) for mark in marks) for field in ("trust", "fear", "liking"))
    return Regard(*(bounded(amount, _MOST_BY_HEARSAY) for amount in sums))


@rumours.extend(REPUTATION)
def a_name_goes_before_them(world: View, who: Id, whom: Id) -> Iterator[Regard]:
    if deeds := reputed(world, who, whom):
        yield _regard_for(frozenset(deeds))


@rumours.extend(ANSWERS)
def i_know_who_you_are(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    greeted = (
        act.verb == "talk" and not (act.other or remark(act)) and (act.manner == "greet" or not act.words)
    )
    for deed, fact in reputed(world, speaker, PLAYER).items() if greeted and act.actor == PLAYER else ():
        if f"repute {deed}" not in world.of(speaker, Asked).keys:
            kind = "good" if rumours.data["repute"][deed].get("liking", 0) > 0 else "bad"
            slots = {"fact": worded(world, fact, PLAYER, speaker)}
            lines = tuple(fill(line, slots) for line in rumours.data["greetings"][kind])
            # Praise can wait until they have introduced themselves in the words written for them.
            waits = kind == "good" and since_meeting(world, speaker, PLAYER) is None
            weight = weights.IN_PASSING if waits else weights.RECOGNITION
            speech = Speech(lines, "greet", why=f"{fact}: heard")
            yield Answer(weight, f"repute {deed}", speech, tells=(fact,))
