"""Gives a pack with errors the benefit of the doubt: what was taken out may bring about all that it names."""

import re
from collections.abc import Iterator
from functools import cache

from tellwright.content.sources import Source
from tellwright.core import PLAYER, WORLD, Id, World
from tellwright.planning import Goal, Means, Way
from tellwright.planning.goals import Light
from tellwright.planning.reading import Path
from tellwright.planning.ways import assumed


class Allowances(Means):
    def __init__(self, world: World, source: Source) -> None:
        super().__init__(world)
        self._source = source
        self.in_doubt = cache(self._in_doubt)

    def ways(self, goal: Goal) -> Iterator[Way]:
        yield from super().ways(goal)
        if self._source.problems and any(map(self.in_doubt, _names(goal))):
            yield assumed()

    def account_for(self, id: Id, path: Path, message: str) -> bool:
        """Whether a fault is in, or speaks of, an entry that is not all there."""
        source = self._source
        if not source.problems:
            return False
        if id == WORLD:
            return bool(source.gaps.under(path[:1]))
        named = (name for name in re.findall(r"'([^']+)'", message) if name in source.kinds)
        unused = not path and source.gaps.mentions(id)
        return unused or any(map(self._damaged, (source.entry_of(id), *named)))

    def _in_doubt(self, name: str) -> bool:
        source = self._source
        return bool(source.problems) and (self._damaged(name) or source.gaps.mentions(name))

    def _damaged(self, id: Id) -> bool:
        path = self._source.paths.get(id)
        return bool(path and self._source.gaps.under(path))


def _names(goal: Goal) -> Iterator[str]:
    if isinstance(goal, Light):
        yield "lit"
    for field in getattr(goal, "__struct_fields__", ()):
        value = getattr(goal, field)
        words = value if isinstance(value, tuple) else (value,)
        yield from (word for word in words if isinstance(word, str) and word != PLAYER)
