"""Finds the conditions, effects and mentions in every row of state, whichever module it belongs to."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tellwright.core import Data, Id, Kind, View
from tellwright.core.data import AnyCondition, AnyEffect

Path = tuple[str | int, ...]


class Site(Struct, frozen=True):
    """A struct somewhere in a row."""

    owner: Id
    path: Path
    chain: tuple[Any, ...]
    """The structs that it is inside, from the row itself down to this one."""

    @property
    def node(self) -> Any:
        return self.chain[-1]

    def fields(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self.node, name)) for name in self.node.__struct_fields__)

    def clauses(self, family: type) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Its fields that hold conditions, or those that hold effects."""
        for name, value in self.fields():
            if isinstance(value, tuple) and value and isinstance(value[0], family):
                yield name, value

    @property
    def in_condition(self) -> bool:
        return any(isinstance(node, AnyCondition) for node in self.chain)

    @property
    def in_effect(self) -> bool:
        return any(isinstance(node, AnyEffect) for node in self.chain)


def in_written_order(world: View, kind: str) -> list[Id]:
    return sorted(world.find(Kind, kind), key=lambda id: world.of(id, Kind).place)


def sites(world: View) -> list[Site]:
    keys: dict[type, Path] = {facet.spec: (facet.key,) for facet in world.rules.facets if facet.key}
    found: list[Site] = []
    for kind in world.rules.components:
        for id, row in world.each(kind) if kind is not Kind else ():
            _descend(Site(id, keys.get(kind, ()), (row,)), found)
    return found


def sites_in(id: Id, row: Data) -> list[Site]:
    found: list[Site] = []
    _descend(Site(id, (), (row,)), found)
    return found


def _descend(site: Site, found: list[Site]) -> None:
    found.append(site)
    for name, value in site.fields():
        if isinstance(value, Data):
            _descend(Site(site.owner, (*site.path, name.rstrip("_")), (*site.chain, value)), found)
        elif value and isinstance(value, tuple | dict):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(item, Data):
                    _descend(
                        Site(site.owner, (*site.path, name.rstrip("_"), key), (*site.chain, item)), found
                    )


def mentions(world: View, node: Any) -> Iterator[tuple[Id, bool]]:
    """The entities that a struct's own fields name, each with whether it has a field to itself."""
    for name in node.__struct_fields__:
        value = getattr(node, name)
        for word in value if isinstance(value, tuple | dict) else (value,):
            if isinstance(word, str) and world.has(word, Kind):
                yield word, word is value
