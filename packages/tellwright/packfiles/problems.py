"""What an author is told when a pack is at fault."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

DataPath = Sequence[str | int]
"""The keys and list positions that lead to a value."""


class Problem(Struct, frozen=True, order=True):
    """One fault. `file` is relative to the pack, with forward slashes, and lines count from 1."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        # File names and keys come from strangers, and must not steer the terminal that shows them.
        text = f"{self.file}:{self.line}: {self.message}"
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Fault(Struct, frozen=True):
    """A value that does not fit the format, before it is given a file and a line."""

    path: tuple[str | int, ...]
    message: str
    kind: Literal["missing", "unknown", "other"] = "other"
    subject: str = ""
    """The key that is missing or unknown, or else the value."""
    meant: str = ""
    """For an unknown key: the nearest that is allowed."""


class PackError(Exception):
    """A pack cannot be used, for all the reasons in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(file: str, line: int, message: str) -> PackError:
    return PackError([Problem(file, line, message)])


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The name that was most likely meant, if any is close."""
    from rapidfuzz import fuzz, process

    match = process.extractOne(
        name, sorted(names), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=62
    )
    return match[0] if match else None
