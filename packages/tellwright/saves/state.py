"""The current rows, kept as blobs and a table of the rows that have changed since those were written.

Most of a large world never changes, so this loads many times as fast as a database row for each. At first
the only blob is the opening. Now and then, a table's changes are folded into a blob of its own.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from tellwright.saves import blobs, database
from tellwright.saves.errors import DamageError
from tellwright.saves.records import Change, Row, Tables

_WORTH_PACKING = 256


def begin(db: sqlite3.Connection, rows: Iterable[Row]) -> None:
    tables: dict[str, dict[str, bytes]] = defaultdict(dict)
    for table, row_id, data in rows:
        tables[table][row_id] = data
    database.put(db, "opening", {table: _columns(tables[table]) for table in sorted(tables)})
    database.put(db, "folded", [])


def opening(db: sqlite3.Connection) -> Tables:
    return database.get(db, "opening", Tables)


def current(db: sqlite3.Connection) -> Tables:
    tables = opening(db)
    for table in _folded(db):
        tables |= database.get(db, _blob_of(table), Tables)
    tables |= _with_changes(tables, db.execute("SELECT * FROM changed").fetchall())
    return {table: tables[table] for table in sorted(tables) if tables[table][0]}


def fold(db: sqlite3.Connection) -> None:
    """Fold the table with the most changes. Its rows then compress together, and deleted ones are gone."""
    most = db.execute("SELECT tbl FROM changed GROUP BY tbl ORDER BY count(*) DESC, tbl LIMIT 1")
    for (table,) in most.fetchall():
        folded = _folded(db)
        earlier = database.get(db, _blob_of(table), Tables) if table in folded else opening(db)
        changes = db.execute("SELECT * FROM changed WHERE tbl = ?", (table,)).fetchall()
        database.put(db, _blob_of(table), _with_changes(earlier, changes))
        database.put(db, "folded", sorted({*folded, table}))
        database.mark_format(db)
        db.execute("DELETE FROM changed WHERE tbl = ?", (table,))


def apply(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for table, row_id, _, data in changes:
        packed = data is not None and len(data) >= _WORTH_PACKING
        db.execute(
            "INSERT OR REPLACE INTO changed VALUES (?, ?, ?, ?, ?)",
            (table, row_id, blobs.pack(data) if packed else data, packed, _checksum(table, row_id, data)),
        )


def revert(db: sqlite3.Connection, changes: tuple[Change, ...]) -> None:
    apply(db, [(table, row_id, after, before) for table, row_id, before, after in reversed(changes)])


def _folded(db: sqlite3.Connection) -> list[str]:
    # Format 1 has no such list. In a later one, to pass over its loss would bring back old rows.
    if database.format_of(db) == 1 and not database.has(db, "folded"):
        return []
    return database.get(db, "folded", list[str])


def _blob_of(table: str) -> str:
    return f"rows of {table}"


def _with_changes(tables: Tables, changes: list[Any]) -> Tables:
    """Only the tables that they touch."""
    altered: dict[str, dict[str, bytes]] = {}
    for table, row_id, stored, packed, crc in changes:
        data = blobs.unpack(stored, bytes) if packed else stored
        if not isinstance(data, bytes | None) or crc != _checksum(table, row_id, data):
            raise DamageError
        if table not in altered:
            altered[table] = dict(zip(*tables.get(table, ([], [])), strict=True))
        if data is None:
            altered[table].pop(row_id, None)
        else:
            altered[table][row_id] = data
    return {table: _columns(rows) for table, rows in altered.items()}


def _columns(rows: dict[str, bytes]) -> tuple[list[str], list[bytes]]:
    ids = sorted(rows)
    return ids, [rows[row_id] for row_id in ids]


def _checksum(table: str, row_id: str, data: bytes | None) -> int:
    key = crc32(f"{table}\0{row_id}".encode())
    return ~key if data is None else crc32(data, key)
