"""How an arc starts: by the seeded planner at a fixed hour, or as a model's proposal in a logged command."""

from collections.abc import Iterator

from tellwright.core import (
    BEGIN,
    DAY,
    HOUR,
    WORLD,
    Alarm,
    Command,
    Id,
    Kind,
    Result,
    View,
    World,
    holds,
    schedule,
)
from tellwright.modules.arcs.allowance import made_faults
from tellwright.modules.arcs.casting import cast_of, company
from tellwright.modules.arcs.history import History
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.patterns import Arc, Licence
from tellwright.modules.arcs.plots import Plot, start
from tellwright.modules.arcs.repertoire import stock_patterns
from tellwright.modules.arcs.tellings import tellings

_HOUR = 8 * HOUR
_REST = DAY


def _opens(world: View) -> int:
    return (max(2, world.one(Licence).from_day) - 1) * DAY


def _patterns(world: View, *, stock: bool) -> Iterator[tuple[str, Arc]]:
    """The pack's own as they were written, and then the stock ones in an order fixed by the seed."""
    yield from sorted(world.each(Arc), key=lambda row: world.of(row[0], Kind).place)
    licence = world.one(Licence)
    if stock and licence.stock:
        names = sorted(stock_patterns(), key=lambda name: world.chance(1000, "pattern", name))
        yield from (
            (f"stock {name}", stock_patterns()[name]) for name in names if name not in licence.without
        )


def _untold(world: View, *, stock: bool) -> Iterator[tuple[str, Arc, tuple[Id, ...]]]:
    """Each pattern's next telling, the least told first, with those who were in it before."""
    history = world.one(History)
    for name, arc in sorted(_patterns(world, stock=stock), key=lambda row: history.patterns.count(row[0])):
        times, ways = history.patterns.count(name), tellings(arc)
        titles = [way.title for way in ways[:times]]
        if times < len(ways):
            yield (
                name,
                ways[times],
                tuple(id for past in history.past if past.title in titles for id in past.cast),
            )


@arcs.add
class Plan(Alarm):
    def fire(self, world: World) -> None:
        schedule(world, "planner", world.now + DAY, self)
        history = world.one(History)
        running = sum(not plot.made for _, plot in world.each(Plot))
        resting = history.ended is not None and world.now < history.ended + _REST
        if resting or running >= world.one(Licence).at_once:
            return
        among = company(world)
        for name, arc, last in _untold(world, stock=among.enough):
            cast = cast_of(world, arc, among, recast=False, unlike=last) if holds(world, arc.when) else None
            if cast is not None:
                world.update(WORLD, History, patterns=(*history.patterns, name))
                start(world, arc, cast)
                return


@arcs.during(BEGIN)
def engage_the_planner(world: World) -> None:
    if world.one(Licence).stock or world.ids(Arc):
        schedule(world, "planner", _opens(world) + _HOUR, Plan())


def room_for_a_story(world: View) -> bool:
    """Whether a model's would be taken now. One runs at a time, beside the planner's."""
    made = world.one(History).made
    rested = made is None or world.now >= made + _REST
    idle = not any(plot.made for _, plot in world.each(Plot))
    return world.one(Licence).model and world.now >= _opens(world) and rested and idle


@arcs.add
class ProposeArc(Command):
    """It holds the whole story, so a replay needs no model. One that no longer fits changes nothing."""

    arc: Arc
    mode: str = "arc"

    def run(self, world: World) -> Result:
        fits = room_for_a_story(world) and not made_faults(self.arc, self.mode)
        cast = cast_of(world, self.arc, company(world), recast=True) if fits else None
        if cast is None:
            return Result("refused")
        world.update(WORLD, History, mode=self.mode)
        start(world, self.arc, cast, made=True)
        return Result()
