"""An open save."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Self

from msgspec.structs import replace

from tellwright.saves import database, files, log, state
from tellwright.saves.errors import SaveError, explained
from tellwright.saves.records import Change, Entry, Header, Logged, Row, Tables


class Save:
    """One campaign. Each method that writes is one transaction, on disk when it returns.

    Any thread may use it. Every method raises SaveError when the file or the disk fails.
    """

    def __init__(self, path: Path, db: sqlite3.Connection, held: ExitStack, read_only: bool) -> None:
        """Use `create` or `open`."""
        self.path = path
        self.read_only = read_only
        self.header = Header(
            world=database.get(db, "world", str),
            title=database.get(db, "title", str),
            seed=int(database.get(db, "seed", str)),
            versions=database.get(db, "versions", dict[str, int]),
            pack=database.get(db, "pack", bytes),
        )
        self._db = db
        self._turnstile = RLock()
        self._held = held.pop_all()

    @classmethod
    def create(cls, path: Path, header: Header, rows: Iterable[Row], opening: Entry) -> Self:
        """Make a new save, and its folder. `rows` may be from before or after the opening's changes."""
        with explained(path), ExitStack() as held, closing(database.blank()) as draft:
            database.put(draft, "world", header.world)
            database.put(draft, "title", header.title)
            database.put(draft, "seed", str(header.seed))  # As text, because a seed may be of any size.
            database.put(draft, "versions", header.versions)
            database.put(draft, "pack", header.pack)
            database.put(draft, "memo", opening.memo)
            database.put(draft, "undo_floor", 0)
            state.begin(draft, rows)
            state.apply(draft, opening.changes)
            log.write(draft, 0, Logged(opening, b""))
            held.callback(files.lock_new(path).release)
            files.publish(draft, path)
            return cls(path, held.enter_context(closing(database.connect(path))), held, read_only=False)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """With `read_only`, a snapshot that takes no lock, so the campaign may be in play elsewhere."""
        with explained(path), ExitStack() as held:
            database.recognise(path)
            if read_only:
                db = held.enter_context(closing(database.in_memory()))
                with closing(database.connect(path)) as original:
                    original.backup(db)
            else:
                if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
                    raise SaveError(f"The save {path} or its folder is read-only. Copy it elsewhere to play.")
                held.callback(files.lock(path).release)
                db = held.enter_context(closing(database.connect(path)))
            database.verify(db)
            return cls(path, db, held, read_only)

    @property
    def last(self) -> Entry:
        with self._reading() as db:
            return log.last(db)[1].entry

    @property
    def memo(self) -> bytes:
        """The conversation state now: the last entry's, unless `remember` has been called since."""
        with self._reading() as db:
            return database.get(db, "memo", bytes)

    @property
    def migrated(self) -> bool:
        """Whether part of the log was written under older rules, so that replay is not promised."""
        with self._reading() as db:
            return database.get(db, "undo_floor", int) > 0

    def tables(self) -> Tables:
        """The current state."""
        with self._reading() as db:
            return state.current(db)

    def opening_rows(self) -> list[Row]:
        """The rows that `create` was given, sorted."""
        with self._reading() as db:
            tables = state.opening(db)
        return [(table, *row) for table, columns in tables.items() for row in zip(*columns, strict=True)]

    def entries(self) -> Iterator[Entry]:
        """Every entry from the opening on, a block in memory at a time. Do not write while iterating."""
        with self._reading() as db:
            newest, _ = log.last(db)
        number = 0
        while number <= newest:
            with self._reading() as db:
                block = log.block_at(db, number)
            number += len(block)
            yield from (logged.entry for logged in block)

    def append(self, entry: Entry) -> None:
        with self._writing() as db:
            state.apply(db, entry.changes)
            if log.push(db, Logged(entry, database.get(db, "memo", bytes))):
                state.fold(db)  # In the same turn, so that only one in many is slow.
            database.put(db, "memo", entry.memo)

    def amend(
        self,
        commands: Iterable[bytes] = (),
        changes: Iterable[Change] = (),
        events: Iterable[bytes] = (),
        hash: str | None = None,
        memo: bytes | None = None,
        prose: bytes | None = None,
    ) -> None:
        """Add commands, changes and events to the last entry, and replace its hash, memo or prose."""
        replaced = {"hash": hash, "memo": memo, "prose": prose}
        with self._writing() as db:
            _amend(db, tuple(commands), tuple(changes), tuple(events), replaced)
            if memo is not None:
                database.put(db, "memo", memo)

    def remember(self, memo: bytes) -> None:
        """Keep the conversation state after a line that took no turn."""
        if memo != self.memo:
            with self._writing() as db:
                database.put(db, "memo", memo)

    def kept(self, name: database.Aside) -> bytes:
        """What `keep` was last given, or nothing."""
        with self._reading() as db:
            return database.get(db, name, bytes) if database.has(db, name) else b""

    def keep(self, name: database.Aside, data: bytes) -> None:
        """Store a background job's work. It is no part of the log, so undo leaves it alone."""
        with self._writing() as db:
            database.put(db, name, data)

    def undo(self) -> Entry | None:
        """Take back the last entry and return it; None at the opening, or at the last migration."""
        with self._writing() as db:
            number, logged = log.last(db)
            if number == 0 or number < database.get(db, "undo_floor", int):
                return None
            log.pop(db)
            state.revert(db, logged.entry.changes)
            database.put(db, "memo", logged.earlier_memo)
            return logged.entry

    def migrate(self, changes: Iterable[Change], versions: dict[str, int], hash: str | None = None) -> None:
        """Bring the rows up to newer rules. Undo then stops here, as earlier entries hold the old shapes."""
        with self._writing() as db:
            _amend(db, (), tuple(changes), (), {"hash": hash})
            database.put(db, "versions", versions)
            database.put(db, "undo_floor", log.last(db)[0] + 1)
        self.header = replace(self.header, versions=dict(versions))

    def branch(self, path: Path) -> None:
        """Copy the whole campaign to a new file. Play goes on in this one."""
        with self._turnstile, explained(path), ExitStack() as held:
            held.callback(files.lock_new(path).release)
            files.publish(self._db, path)

    def close(self) -> None:
        with self._turnstile:
            self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._turnstile, explained(self.path):
            yield self._db

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if self.read_only:
            raise SaveError(f"The save {self.path} was opened only for reading.")
        with self._reading() as db, database.transaction(db):
            yield db


def _amend(
    db: sqlite3.Connection,
    commands: tuple[bytes, ...],
    changes: tuple[Change, ...],
    events: tuple[bytes, ...],
    replaced: dict[str, str | bytes | None],
) -> None:
    number, logged = log.last(db)
    entry = replace(
        logged.entry,
        commands=logged.entry.commands + commands,
        changes=logged.entry.changes + changes,
        events=logged.entry.events + events,
        **{field: value for field, value in replaced.items() if value is not None},
    )
    log.write(db, number, Logged(entry, logged.earlier_memo))
    state.apply(db, changes)
