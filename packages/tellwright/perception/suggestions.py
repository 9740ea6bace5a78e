"""What to try next. The checks that refuse an act also keep it off the list."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice

from tellwright.core import Act, Id, View, refusal, replace
from tellwright.english import fill
from tellwright.modules.basics import STALE, SUGGESTIONS, Suggestion
from tellwright.modules.senses import noun_for, slots_for

_SHOWN = 4
_MOST_OF_A_VERB = 3
_WAYS_OUT = ("go", "flee")
_WANDERING = 12
_THE_NEXT_STEP = 60
_URGENT = 80


def suggestions(world: View, observer: Id, resting: Collection[str] = ()) -> tuple[str, ...]:
    """Lines that are `resting` are left out, unless they lead onward or there is nothing else."""

    def line(suggestion: Suggestion) -> str:
        return fill(suggestion.text, slots_for(world, observer, suggestion.act))

    def rests(suggestion: Suggestion) -> bool:
        needed = suggestion.weight >= _THE_NEXT_STEP or suggestion.act.verb in _WAYS_OUT
        return bool(resting) and not needed and line(suggestion) in resting

    offered = sorted(SUGGESTIONS(world, observer), key=lambda suggestion: -_weight(world, suggestion))
    chosen = list(islice(_possible(world, filterfalse(rests, offered)), _SHOWN))
    chosen = chosen or list(islice(_possible(world, offered), _SHOWN))
    # Following the list must never trap anyone in a room.
    if not any(suggestion.act.verb in _WAYS_OUT for suggestion in chosen):
        ways_out = [suggestion for suggestion in offered if suggestion.act.verb in _WAYS_OUT]
        if way_out := next(_possible(world, ways_out), None):
            chosen[_SHOWN - 1 :] = [way_out]
    return tuple(dict.fromkeys(map(line, chosen)))


def _weight(world: View, suggestion: Suggestion) -> int:
    stale = _WANDERING < suggestion.weight < _URGENT and any(STALE(world, suggestion.act))
    return 1 if stale else suggestion.weight


def _possible(world: View, offered: Iterable[Suggestion]) -> Iterator[Suggestion]:
    verbs: Counter[str] = Counter()
    for suggestion in offered:
        if suggestion.act.other is not None and suggestion.act.other == suggestion.act.target:
            continue  # "Ask Nell about Nell" is no way to put it.
        if verbs[suggestion.act.verb] < _MOST_OF_A_VERB and not refusal(world, _as_worded(world, suggestion)):
            verbs[suggestion.act.verb] += 1
            yield suggestion


def _as_worded(world: View, suggestion: Suggestion) -> Act:
    """A pile is named with its count, so "buy the twelve pumps" must be possible for all twelve."""
    act = suggestion.act
    if act.count or act.target is None or "{target}" not in suggestion.text:
        return act
    return replace(act, count=noun_for(world, act.actor, act.target).count)
