"""Anything but a person as it really is: a place, a thing, a fact, a job, a front."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from tellwright.core import Id, Kind, World
from tellwright.english import capital
from tellwright.game.directing.naming import name, page, truth
from tellwright.modules.basics import Name
from tellwright.modules.minds import Fact
from tellwright.modules.space import Exit, In, contents, exits, holder, where, who_is_in
from tellwright.modules.talk import clipped
from tellwright.scene import Page, Part

_LONGEST_VALUE = 400


def inspect(world: World, id: Id) -> Page:
    """Where it is and what is in it, then each component, less what was left at its default."""
    named, place = world.get(id, Name), holder(world, id)
    around = dict.fromkeys((place, where(world, id))) if place else {}
    ways = (world.of(exit, Exit) for exit in exits(world, id))
    summary = (
        ("Id", id),
        ("Also called", ", ".join(named.aliases) if named else ""),
        ("Truth", truth(world, id) if world.has(id, Fact) else ""),
        ("In", ", in ".join(name(world, one) for one in around if one)),
        ("People", ", ".join(name(world, one) for one in who_is_in(world, id))),
        ("Holds", ", ".join(name(world, one) for one in contents(world, id))),
        *((capital(f"way {way.direction}".strip()), name(world, way.way.to)) for way in ways),
    )
    components = [table.values[id] for table in world.store.tables.values() if id in table.raw]
    parts = (_part(one) for one in components if not isinstance(one, Kind | Name | In))
    title = name(world, id) if named else world.kind(id)
    return page(capital(title), Part(rows=tuple(row for row in summary if row[1])), *parts)


def _part(component: Struct) -> Part:
    rows = []
    for label, value in _set_fields(component):
        # Portents, stages and beats each get a row, where one row would cut all but the first short.
        apart = isinstance(value, tuple) and all(isinstance(one, Struct) for one in value)
        for index, one in enumerate(value if apart else (value,)):
            rows.append(("" if index else capital(label), clipped(_worded(one), _LONGEST_VALUE)))
    return Part(type(component).__name__, text=() if rows else ("Yes.",), rows=tuple(rows))


def _set_fields(struct: Struct) -> Iterator[tuple[str, Any]]:
    for field in fields(struct):
        value = getattr(struct, field.name)
        if value != field.default and value not in (None, "", (), {}):
            yield field.name.replace("_", " ").strip(), value


def _worded(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case Struct():
            pairs, tag = list(_set_fields(value)), value.__struct_config__.tag
            if len(pairs) == 1:
                inner = _worded(pairs[0][1])
            else:
                inner = ", ".join(f"{label}: {_worded(one)}" for label, one in pairs)
            return f"{tag} ({inner})".removesuffix(" ()") if tag else inner
        case Mapping():
            return ", ".join(f"{key}: {_worded(one)}" for key, one in value.items())
        case tuple() | list():
            return "; ".join(map(_worded, value))
        case _:
            return str(value)
