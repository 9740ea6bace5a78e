"""Tables of components, changed only through a journal, with a running hash.

A row's bytes are the truth and values are decoded from them on demand. So a value reads the same before and
after a save, dicts always iterate in sorted order, and loading a large game decodes only what play touches.
"""

from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from typing import Any

from tellwright.core.data import Id

Row = tuple[str, Id, bytes]
Change = tuple[str, Id, bytes | None, bytes | None]
"""Table, id, the bytes before and the bytes after."""

_MODULUS = 1 << 128


class _Decoded(dict[Id, Any]):
    __slots__ = ("_decode", "_raw")

    def __init__(self, raw: dict[Id, bytes], decode: Callable[[bytes], Any]) -> None:
        self._raw = raw
        self._decode = decode

    def __missing__(self, id: Id) -> Any:
        value = self[id] = self._decode(self._raw[id])
        return value


class Table:
    def __init__(self, name: str, decode: Callable[[bytes], Any]) -> None:
        self.name = name
        self.raw: dict[Id, bytes] = {}
        self.values = _Decoded(self.raw, decode)
        self.readers: list[Callable[[], None]] = []
        """Each is told of every write."""
        self._ids: tuple[Id, ...] | None = None
        self._index: dict[str, set[Id]] | None = None
        self._found: dict[str, tuple[Id, ...]] = {}

    def ids(self) -> tuple[Id, ...]:
        if self._ids is None:
            self._ids = tuple(sorted(self.raw))
        return self._ids

    def find(self, key: str) -> tuple[Id, ...]:
        if self._index is None:
            self._index = {}
            for id in self.raw:
                self._list(self._index, id)
        if key not in self._index:
            return ()
        if key not in self._found:
            self._found[key] = tuple(sorted(self._index[key]))
        return self._found[key]

    def write(self, id: Id, data: bytes | None) -> None:
        existed, index = id in self.raw, self._index
        if existed != (data is not None):
            self._ids = None
        if existed and index is not None:
            self._unlist(index, id)
        self.values.pop(id, None)
        for tell in self.readers:
            tell()
        if data is None:
            self.raw.pop(id, None)
        else:
            self.raw[id] = data
            if index is not None:
                self._list(index, id)

    def _list(self, index: dict[str, set[Id]], id: Id) -> None:
        for key in self.values[id].indexed():
            index.setdefault(key, set()).add(id)
            self._found.pop(key, None)

    def _unlist(self, index: dict[str, set[Id]], id: Id) -> None:
        """A key goes with its last row, since some tables, such as the timers', never stop making keys."""
        for key in set(self.values[id].indexed()):
            index[key].remove(id)
            if not index[key]:
                del index[key]
            self._found.pop(key, None)


class Store:
    def __init__(self, tables: Iterable[Table]) -> None:
        self.tables = {table.name: table for table in tables}
        self.journal: list[Change] = []
        self._sum = 0

    @property
    def hash(self) -> str:
        return f"{self._sum:032x}"

    def load(self, tables: dict[str, tuple[list[Id], list[bytes]]], hash: str) -> None:
        """Fill an empty store with rows whose hash is already known."""
        for name, (ids, rows) in tables.items():
            self.tables[name].raw.update(zip(ids, rows, strict=True))
        self._sum = int(hash, 16)

    def rows(self) -> Iterator[Row]:
        for name, table in self.tables.items():
            for id in table.ids():
                yield name, id, table.raw[id]

    def write(self, table: Table, id: Id, data: bytes | None) -> None:
        before = table.raw.get(id)
        if before != data:
            self.journal.append((table.name, id, before, data))
            table.write(id, data)

    def rollback(self, mark: int = 0) -> None:
        """Take back everything written since the journal was `mark` long."""
        while len(self.journal) > mark:
            name, id, before, _ = self.journal.pop()
            self.tables[name].write(id, before)

    def commit(self) -> tuple[Change, ...]:
        """Empty the journal into the hash, and return the net change to each row."""
        first: dict[tuple[str, Id], bytes | None] = {}
        for name, id, before, _ in self.journal:
            first.setdefault((name, id), before)
        self.journal.clear()
        changes = []
        for (name, id), before in first.items():
            after = self.tables[name].raw.get(id)
            if before != after:
                changes.append((name, id, before, after))
                self._sum += _row_hash(name, id, after) - _row_hash(name, id, before)
        self._sum %= _MODULUS
        return tuple(changes)

    def revert(self, changes: Iterable[Change]) -> None:
        """Undo changes that were committed."""
        for name, id, before, _ in reversed(tuple(changes)):
            self.write(self.tables[name], id, before)
        self.commit()


def _row_hash(table: str, id: Id, data: bytes | None) -> int:
    if data is None:
        return 0
    return int.from_bytes(blake2b(f"{table}\0{id}\0".encode() + data, digest_size=16).digest())
