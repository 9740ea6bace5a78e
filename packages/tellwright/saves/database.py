"""The SQLite file: its schema, how it is recognised, and its named values."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, TypeVar

from tellwright.saves import blobs
from tellwright.saves.errors import DamageError, NotASaveError, SaveError

T = TypeVar("T")
Aside = Literal["draft", "wordings"]
"""Values that a save need not have."""

APPLICATION_ID = int.from_bytes(b"Tell")
FORMAT = 2

# A file must hold exactly these statements, so any edit to them makes a new format.
_TABLES = (
    "CREATE TABLE named (name TEXT PRIMARY KEY, data BLOB)",
    "CREATE TABLE changed (tbl TEXT, id TEXT, data BLOB, packed INTEGER, crc INTEGER,"
    " PRIMARY KEY (tbl, id)) WITHOUT ROWID",
    "CREATE TABLE log (first INTEGER PRIMARY KEY, data BLOB)",
)


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def blank() -> sqlite3.Connection:
    """An empty save, in memory."""
    db = in_memory()
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    mark_format(db)
    db.executescript(";".join(_TABLES))
    return db


def format_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def mark_format(db: sqlite3.Connection) -> None:
    """Call it on writing what an earlier release would misread, so that it refuses the file."""
    db.execute(f"PRAGMA user_version = {FORMAT}")


def recognise(path: Path) -> None:
    """Refuse anything but a save in a known format, without locking, recovering or otherwise touching it."""
    if not path.is_file():
        raise NotASaveError(f"There is no save at {path}.")
    with closing(sqlite3.connect(_uri(path, "immutable=1"), uri=True)) as db:
        # With this set, SQLite reads the header of a file that is short, as one killed mid-commit may be.
        db.execute("PRAGMA writable_schema = ON")
        try:
            [(application,)] = db.execute("PRAGMA application_id")
            version = format_of(db)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
                raise
            application = version = 0
    if application != APPLICATION_ID:
        raise NotASaveError(f"{path} is not a Tellwright save, and has been left untouched.")
    if version > FORMAT:
        raise SaveError(f"The save {path} is from a newer release of Tellwright. Upgrade to open it.")


def connect(path: Path) -> sqlite3.Connection:
    """Even a reader asks for write access, so that SQLite can roll back a turn that a kill interrupted."""
    db = sqlite3.connect(_uri(path, "mode=rw"), uri=True, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(
            "PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = FAST"
        )
        # Besides damage, this keeps out a stranger's views and triggers, which could run for ever.
        if {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master") if sql} != set(_TABLES):
            raise DamageError
    except BaseException:
        db.close()
        raise
    return db


def verify(db: sqlite3.Connection) -> None:
    """Check the file's structure and every blob, so that damage is found before anything is written."""
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamageError
    for (blob,) in db.execute("SELECT data FROM named UNION ALL SELECT data FROM log"):
        blobs.checked(blob)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    try:
        db.execute("BEGIN IMMEDIATE")
        yield
        db.commit()
    finally:
        db.rollback()  # Nothing, after a commit.


def get(db: sqlite3.Connection, name: str, kind: type[T]) -> T:
    found = db.execute("SELECT data FROM named WHERE name = ?", (name,)).fetchall()
    if not found:
        raise DamageError
    return blobs.unpack(found[0][0], kind)


def has(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM named WHERE name = ?", (name,)).fetchall())


def put(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute(
        "INSERT INTO named VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET data = excluded.data",
        (name, blobs.pack(value)),
    )


def _uri(path: Path, query: str) -> str:
    # SQLite takes no host in a URI, so a Windows share goes in the path.
    return f"file:///{path.resolve().as_uri().removeprefix('file:').removeprefix('///')}?{query}"
