"""What was left out of a faulty pack so that the rest could be checked, and what that may account for."""

import json
import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from tellwright.packfiles import DataPath


class Hole(Struct, frozen=True):
    path: tuple[str | int, ...]
    keys: frozenset[str]
    """Those that went with it, as they were written and as they were likely meant."""

    def touches(self, path: DataPath) -> bool:
        """List positions are passed over where only one side has them, since one item needs no list."""
        pairs = zip(*_comparable(self.path, path), strict=False)
        return all(str(one).casefold() == str(other).casefold() for one, other in pairs)


class Gaps:
    def __init__(self) -> None:
        self.holes: list[Hole] = []
        self.any_id = False
        """Something is missing that might have defined any id at all."""
        self.any_key = False
        """A module is missing, so that no key can be called unknown."""
        self._mentioned = ""
        self._defined = ""

    def lose(self, what: object, *, defining: bool = True) -> None:
        """Text or data that is no longer read."""
        text = _folded(what if isinstance(what, str) else json.dumps(what, ensure_ascii=False))
        self._mentioned += f"\n{text}"
        self._defined += f"\n{text}" * defining

    def open(self, path: DataPath, keys: Iterable[object] = ()) -> None:
        self.holes.append(
            Hole(tuple(path), frozenset(key for key in (*path[2:][-1:], *keys) if isinstance(key, str)))
        )

    def under(self, path: DataPath) -> list[Hole]:
        return [hole for hole in self.holes if hole.path[: len(path)] == tuple(path)]

    def mentions(self, name: str) -> bool:
        return self.any_id or _found(r"(?<![\w-])(?:{})(?![\w-])", name, self._mentioned)

    def defines(self, name: str) -> bool:
        """Whether it stands where a key would, with or without its colon."""
        pattern = r"""(?:^|[{{,])[\s"'-]*(?:{})["']?(?: *:| *$| +[{{\[])"""
        return self.any_id or _found(pattern, name, self._defined)


def _comparable(one: DataPath, other: DataPath) -> tuple[list[str | int], list[str | int]]:
    left, right = list(one), list(other)
    place = 0
    while place < min(len(left), len(right)):
        if isinstance(left[place], int) == isinstance(right[place], int):
            place += 1
        else:
            del (left if isinstance(left[place], int) else right)[place]
    return left, right


def _found(pattern: str, name: str, text: str) -> bool:
    name = _folded(name)
    garbled = re.sub(r"[^\0-~]", "\ufffd", name)  # As it is in a file with the wrong encoding.
    if not name or (name not in text and garbled not in text):
        return False
    return bool(re.search(pattern.format(f"{re.escape(name)}|{re.escape(garbled)}"), text, re.M))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
