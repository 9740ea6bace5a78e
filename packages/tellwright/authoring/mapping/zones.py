"""The zones, laid out as /map lays them out, and a table of what is in each."""

from collections.abc import Iterator

from msgspec import Struct

from tellwright.authoring.mapping.figures import GAP, MARGIN, Box, Figure, Lanes, Line, straight, wrapped
from tellwright.authoring.solving import described
from tellwright.core import PLAYER, Id, Kind, View
from tellwright.modules.basics import Name, tagged
from tellwright.modules.combat import is_hostile
from tellwright.modules.maps.layout import Link, lay_out
from tellwright.modules.senses import Hidden
from tellwright.modules.space import Exit, Lock, Zone, exit_between, exits, regulars, where, who_is_in

_WIDTH, _HEIGHT = 100, 52
_ACROSS, _DOWN = _WIDTH + GAP, _HEIGHT + GAP


class Entry(Struct, frozen=True):
    anchor: str
    id: Id
    name: str
    ways: list[str]
    people: list[str]
    things: list[str]


def name_of(world: View, id: Id | None) -> str:
    name = world.get(id, Name)
    return name.noun.name if name else id or ""


def _in_order(world: View) -> list[Id]:
    return sorted(world.ids(Zone), key=lambda id: (id != where(world, PLAYER), world.of(id, Kind).place))


def _obstacles(world: View, exit: Exit) -> Iterator[tuple[str, str]]:
    """Each with its style."""
    way = exit.way
    if (lock := world.get(way.door, Lock)) and lock.locked:
        yield "locked", f"locked, {f'key: {name_of(world, lock.key)}' if lock.key else 'no key'}"
    if world.has(way.door, Hidden):
        yield "hidden", "hidden"
    if way.when:
        yield "gated", f"when {', '.join(described(goal, own=False) for goal in way.when)}"
    if exit_between(world, way.to, exit.origin) is None:
        yield "arrow", "one way"


def _way(world: View, exit: Exit) -> str:
    notes = "; ".join((f"{exit.way.minutes} min", *(note for _, note in _obstacles(world, exit))))
    return f"{f'{exit.direction}: ' if exit.direction else ''}{name_of(world, exit.way.to)} ({notes})"


def entries(world: View) -> list[Entry]:
    things: dict[Id | None, list[str]] = {}
    for id in world.find(Kind, "thing"):
        if not tagged(world, id, "scenery"):
            note = " (hidden)" if world.has(id, Hidden) else ""
            things.setdefault(where(world, id), []).append(name_of(world, id) + note)
    found = []
    for place, id in enumerate(_in_order(world)):
        people = dict.fromkeys((*who_is_in(world, id), *regulars(world, id)))
        names = [
            name_of(world, who) + " (hostile)" * is_hostile(world, who) for who in people if who != PLAYER
        ]
        ways = [_way(world, world.of(exit, Exit)) for exit in exits(world, id)]
        found.append(Entry(f"zone-{place}", id, name_of(world, id), ways, names, things.get(id, [])))
    return found


def _style(world: View, id: Id) -> str:
    marks = {
        "start": id == where(world, PLAYER),
        "outdoors": world.of(id, Zone).outdoors,
        "dark": world.of(id, Zone).light == "dark",
        "danger": any(is_hostile(world, who) for who in who_is_in(world, id)),
    }
    return " ".join(mark for mark, holds in marks.items() if holds)


def figure(world: View, listed: list[Entry]) -> Figure:
    every = [exit for _, exit in world.each(Exit)]
    cells = lay_out(_in_order(world), [Link(it.origin, it.way.to, it.direction) for it in every])
    boxes = {}
    for entry in listed:
        column, row = cells[entry.id]
        x, y = MARGIN + _WIDTH // 2 + column * _ACROSS, MARGIN + _HEIGHT // 2 + row * _DOWN
        tip = "\n".join(filter(None, (entry.id, ", ".join(entry.people), ", ".join(entry.things))))
        boxes[entry.id] = Box(
            x, y, _WIDTH, _HEIGHT, wrapped(entry.name, 14, 3), _style(world, entry.id), tip, entry.anchor
        )
    pairs: dict[frozenset[Id], list[Exit]] = {}
    for exit in every:
        pairs.setdefault(frozenset((exit.origin, exit.way.to)), []).append(exit)
    lines, placed, lanes = [], list(boxes.values()), Lanes()
    for both in pairs.values():
        origin, to = both[0].origin, both[0].way.to
        styles = {style for exit in both for style, _ in _obstacles(world, exit)}
        tip = "\n".join(f"{name_of(world, exit.origin)}, {_way(world, exit)}" for exit in both)
        start, end = boxes[origin], boxes[to]
        path = straight(start, end, placed) or lanes.path(start, end)
        lines.append(Line(path, " ".join(sorted(styles)), tip))
    return Figure(placed, lines)
