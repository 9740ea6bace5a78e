"""The world as rules see it: a View to read, and a World to change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from tellwright.core.data import WORLD, Component, Id, Kind
from tellwright.core.derived import Memo
from tellwright.core.events import Event, Happening
from tellwright.core.store import Store, Table

if TYPE_CHECKING:
    from tellwright.core.rules import Rules

C = TypeVar("C", bound=Component)
T = TypeVar("T")


class Clock(Component):
    minute: int = 0
    """Since midnight at the start of day 1."""


class Tally(Component):
    """How often one roll has been made, or one spawner has spawned."""

    count: int = 0


class View:
    """Read-only. Every query that returns several ids returns them sorted."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.seed = seed
        self.all_tables: dict[type, Table] = {
            kind: Table(name, rules.decoder(kind)) for kind, name in rules.components.items()
        }
        self.tables = self.all_tables
        """The core's own. `derived` swaps it to see what a function reads."""
        self.memos: dict[object, Memo] = {}

    @property
    def now(self) -> int:
        table = self.tables[Clock]
        return table.values[WORLD].minute if WORLD in table.raw else 0

    def get(self, id: Id | None, kind: type[C]) -> C | None:
        table = self.tables[kind]
        return table.values[id] if id in table.raw else None

    def of(self, id: Id | None, kind: type[C]) -> C:
        """The row, or else the component's defaults. One with a required field must be there."""
        table = self.tables[kind]
        value: C = table.values[id] if id in table.raw else kind()
        return value

    def one(self, kind: type[C]) -> C:
        table = self.tables[kind]
        value: C = table.values[WORLD] if WORLD in table.raw else kind()
        return value

    def has(self, id: Id | None, kind: type[Component]) -> bool:
        return id in self.tables[kind].raw

    def ids(self, kind: type[Component]) -> tuple[Id, ...]:
        return self.tables[kind].ids()

    def each(self, kind: type[C]) -> list[tuple[Id, C]]:
        table = self.tables[kind]
        return [(id, table.values[id]) for id in table.ids()]

    def find(self, kind: type[Component], key: str) -> tuple[Id, ...]:
        """The ids whose row lists `key` in `indexed`."""
        return self.tables[kind].find(key)

    def kind(self, id: Id | None) -> str:
        table = self.tables[Kind]
        kind: str = table.values[id].kind if id in table.raw else ""
        return kind

    def chance(self, sides: int, *key: str | int) -> int:
        """A number below `sides` fixed by the seed and the key. The world's own rolls key on a period."""
        digest = blake2b(repr((self.seed, *key)).encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides


class World(View):
    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules, seed)
        self.store = Store(self.tables.values())
        self.happenings: list[Happening] = []
        """This turn's events, for the history. Rules never read it."""
        self.watchers: list[Callable[[Event], None]] = []
        self.interrupted = False
        """Set by a rule when something needs the player's attention: it ends a wait, a journey or a chain."""
        self._cause: int | None = None

    def put(self, id: Id, component: Component) -> None:
        self.store.write(self.tables[type(component)], id, self.rules.encode(component))

    def update(self, id: Id, kind: type[Component], /, **changes: Any) -> None:
        self.put(id, replace(self.of(id, kind), **changes))

    def drop(self, id: Id, kind: type[Component]) -> None:
        self.store.write(self.tables[kind], id, None)

    def spawn(self, spawner: str, kind: str, like: Id | None = None) -> Id:
        """A new entity, which starts with a copy of every component of `like`."""
        id = f"{spawner}#{self._count(f'spawn {spawner}') + 1}"
        if like is not None:
            self.copy(like, id)
        self.put(id, Kind(kind))
        return id

    def copy(self, like: Id, id: Id) -> None:
        """Replace every component of an entity with those of `like`."""
        for table in self.tables.values():
            self.store.write(table, id, table.raw.get(like))

    def roll(self, sides: int, *key: str | int) -> int:
        """The next number below `sides` for this purpose and these subjects. No other roll shifts it."""
        return self.chance(sides, *key, self._count(" ".join(map(str, key))))

    def pick(self, options: Sequence[T], *key: str | int) -> T:
        return options[self.roll(len(options), *key)]

    def emit(self, event: Event) -> None:
        """Record an event, let it be perceived, and run its reactions at once. Write first, emit last."""
        outer, self._cause = self._cause, len(self.happenings)
        self.happenings.append(Happening(type(event).__name__, self.now, outer, event))
        try:
            for watcher in self.watchers:
                watcher(event)
            for reaction in self.rules.reactions.get(type(event), ()):
                reaction(self, event)
        finally:
            self._cause = outer

    def _count(self, key: str) -> int:
        count = self.of(key, Tally).count
        self.put(key, Tally(count + 1))
        return count
