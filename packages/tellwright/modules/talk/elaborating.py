"""Going back to a topic: something more on it, the part that was asked after, or a short reminder."""

from collections.abc import Sequence

from tellwright.core import Act, View
from tellwright.english import sentences
from tellwright.modules.talk.asking import Asked
from tellwright.modules.talk.words import mentions, roots


def closest(asked: frozenset[str], lines: Sequence[str]) -> tuple[int, int]:
    """How many words the nearest line shares with a question, and which line it is."""
    shared = [len(asked & roots(line)) for line in lines] or [0]
    return max(shared), shared.index(max(shared))


def untold(world: View, act: Act, key: str, more: Sequence[str]) -> dict[str, str]:
    """What they have yet to add, each line under the key that marks it as told."""
    asked = world.of(act.target, Asked).keys
    return {f"{key} more {at}": line for at, line in enumerate(more) if f"{key} more {at}" not in asked}


def reminder(world: View, act: Act, said: str) -> str:
    """It runs on a little to reach a new name, which the player came back for."""
    parts = sentences(said)
    naming = (
        at
        for at, part in enumerate(parts)
        if any(one.sure and one.id not in (act.target, act.other) for one in mentions(world, part))
    )
    return " ".join(parts[: max(2, min(3, next(naming, 0) + 1))])
