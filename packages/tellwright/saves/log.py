"""The entries, numbered from 0 and stored in blocks.

Recent entries have a block each, so that adding, amending and undoing are cheap. Older ones are sealed
together, where what repeats from turn to turn compresses to almost nothing. The last is never sealed.
"""

import sqlite3

from tellwright.saves import blobs
from tellwright.saves.errors import DamageError
from tellwright.saves.records import Logged

SEALED_TOGETHER = 128

_KEPT_LOOSE = 8
"""So that undoing and redoing a turn does not seal and unseal the same block each time."""


def last(db: sqlite3.Connection) -> tuple[int, Logged]:
    """The newest entry and its number."""
    first, block = _last_block(db)
    return first + len(block) - 1, block[-1]


def block_at(db: sqlite3.Connection, first: int) -> list[Logged]:
    found = db.execute("SELECT data FROM log WHERE first = ?", (first,)).fetchall()
    if not found:
        raise DamageError
    return _unpack(found[0][0])


def write(db: sqlite3.Connection, first: int, *block: Logged) -> None:
    db.execute("INSERT OR REPLACE INTO log VALUES (?, ?)", (first, blobs.pack(block)))


def push(db: sqlite3.Connection, logged: Logged) -> bool:
    """Add an entry, and say whether it was time to seal a block."""
    [(number,)] = db.execute("SELECT max(first) + 1 FROM log")
    write(db, number, logged)
    # Sealed blocks are all one size, so the next begins at a multiple of it.
    first = number - _KEPT_LOOSE - SEALED_TOGETHER
    due: bool = first >= 0 and first % SEALED_TOGETHER == 0
    if due:
        _seal(db, first)
    return due


def pop(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM log WHERE first = (SELECT max(first) FROM log)")
    first, block = _last_block(db)
    if len(block) > 1:
        for number, logged in enumerate(block, first):
            write(db, number, logged)


def _seal(db: sqlite3.Connection, first: int) -> None:
    span = first, first + SEALED_TOGETHER - 1
    loose = db.execute("SELECT data FROM log WHERE first BETWEEN ? AND ? ORDER BY first", span).fetchall()
    if len(loose) == SEALED_TOGETHER:  # Otherwise it was sealed before an undo.
        db.execute("DELETE FROM log WHERE first BETWEEN ? AND ?", span)
        write(db, first, *(logged for (blob,) in loose for logged in _unpack(blob)))


def _last_block(db: sqlite3.Connection) -> tuple[int, list[Logged]]:
    found = db.execute("SELECT first, data FROM log ORDER BY first DESC LIMIT 1").fetchall()
    if not found:
        raise DamageError
    return found[0][0], _unpack(found[0][1])


def _unpack(blob: object) -> list[Logged]:
    block = blobs.unpack(blob, list[Logged])
    if not block:
        raise DamageError
    return block
