"""A data file of a pack, and the line that each of its values came from."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from tellwright.packfiles.folder import name_in, read_roughly, read_text
from tellwright.packfiles.problems import DataPath, PackError, Problem

Lines = dict[str | int, tuple[int, "Lines | None"]]
"""For each key or position: its line, and the lines of whatever is inside it."""


class Document(Struct, frozen=True):
    """`data` is plain dicts, lists and scalars, with text for keys. An empty file gives None."""

    file: str
    data: Any
    first_line: int = 1
    lines: Lines | None = None
    problems: tuple[Problem, ...] = ()
    unread: tuple[tuple[int, str], ...] = ()
    """The text that those problems kept out of `data`, with the line at which each piece begins."""

    def line(self, path: DataPath = ()) -> int:
        """The line of the key or item at `path`, or else of its nearest ancestor that exists."""
        line, lines = self.first_line, self.lines
        for part in path:
            if lines is None or part not in lines:
                break
            line, lines = lines[part]
        return line

    def path_at(self, line: int) -> tuple[str | int, ...]:
        """The key or item that begins on a line, or else the innermost mapping or list that is open there."""
        path: list[str | int] = []
        lines = self.lines
        while earlier := [key for key, (start, _) in (lines or {}).items() if start <= line]:
            start, inner = (lines or {})[earlier[-1]]
            if start == line:
                return (*path, earlier[-1])
            path += earlier[-1:] if inner else ()
            lines = inner
        return tuple(path)

    def listed(self, key: str) -> list[str]:
        """A top-level value as a list of text, for the few that are needed before validation."""
        value = self.data.get(key) if isinstance(self.data, dict) else None
        return [str(item) for item in (value if isinstance(value, list) else [value] if value else [])]


def read(path: Path, root: Path) -> Document:
    """Read a .yaml, .yml or .json file of the pack at `root`, or raise PackError."""
    from tellwright.packfiles.syntax import parse  # The parser takes 20 ms to import.

    return parse(read_text(path, root), name_in(path, root))


def read_what_can_be(path: Path, root: Path) -> Document:
    """Like `read`, but it passes over what is faulty, and lists that in `problems` and `unread`."""
    from tellwright.packfiles.syntax import parse_what_can_be

    file = name_in(path, root)
    try:
        return parse_what_can_be(read_text(path, root), file)
    except PackError as error:
        return Document(file, None, problems=tuple(error.problems), unread=((1, read_roughly(path, root)),))
