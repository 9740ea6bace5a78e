"""The rules speak of four approaches. A pack names its own stats and says which approaches each covers."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from tellwright.core import AUDIT, PLAYER, Complaint, Component, Condition, Data, Id, View
from tellwright.modules.checks.module import checks

Approach = Literal["force", "finesse", "wits", "charm"]
APPROACHES: tuple[Approach, ...] = get_args(Approach)


class Stat(Data):
    name: str
    for_: tuple[Approach, ...] = ()
    about: str = ""


@checks.facet("world")
class StatTable(Component):
    stats: tuple[Stat, ...] = tuple(Stat(approach.title(), (approach,)) for approach in APPROACHES)
    """The world's stats, and the approaches that each is rolled for."""


@checks.facet("person")
class Stats(Component):
    stats: dict[str, int] = {}
    """By name, usually from -1 to 3. One that is left out is 0."""

    def value(self, name: str) -> int:
        return next((value for key, value in self.stats.items() if key.casefold() == name.casefold()), 0)


def stat_for(world: View, approach: Approach) -> str:
    return next((stat.name for stat in world.one(StatTable).stats if approach in stat.for_), approach.title())


def stat_named(world: View, name: str) -> Approach | None:
    """The approach that a stat's name, or an approach's own, stands for."""
    name = name.casefold()
    for stat in world.one(StatTable).stats:
        if stat.name.casefold() == name and stat.for_:
            return stat.for_[0]
    return next((approach for approach in APPROACHES if approach == name), None)


@checks.add
class StatIs(Condition, tag="stat"):
    """One of the player's stats is high enough."""

    name: str
    at_least: int = 1

    def holds(self, world: View) -> bool:
        return world.of(PLAYER, Stats).value(self.name) >= self.at_least


def unknown_stats(world: View, id: Id, given: Iterable[str]) -> Iterator[Complaint]:
    names = [stat.name for stat in world.one(StatTable).stats]
    for name in given:
        if name.casefold() not in map(str.casefold, names):
            yield Complaint(id, f"{name!r} is not a stat; use one of: {', '.join(names)}", ("stats", name))


@checks.extend(AUDIT)
def stats_exist(world: View) -> Iterator[Complaint]:
    for id, stats in world.each(Stats):
        yield from unknown_stats(world, id, stats.stats)
