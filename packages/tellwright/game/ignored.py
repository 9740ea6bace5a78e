"""A suggestion that the player keeps passing over takes a rest. This is no part of the world's state."""

from collections.abc import Iterable

from msgspec import Struct

_PATIENCE = 5
_REST = 30


class Ignored(Struct, frozen=True, omit_defaults=True):
    lines: dict[str, int] = {}
    """For each suggestion, the lines typed since the player began to pass it over."""

    @property
    def resting(self) -> frozenset[str]:
        return frozenset(line for line, times in self.lines.items() if times >= _PATIENCE)

    def after(self, shown: Iterable[str], typed: str) -> "Ignored":
        counted = sorted({*self.resting, *shown} - {typed})
        times = {line: self.lines.get(line, 0) + 1 for line in counted}
        return Ignored({line: count for line, count in times.items() if count < _PATIENCE + _REST})
