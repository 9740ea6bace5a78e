"""Merges a pack's files into one mapping, remembering where each part was written."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import product
from operator import getitem
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tellwright.content.catalogue import SUFFIXES, main_file
from tellwright.content.gaps import Gaps, Hole
from tellwright.content.includes import Layer, shared_in
from tellwright.core import PLAYER, WORLD, Id
from tellwright.english import printable
from tellwright.packfiles import DataPath, Document, Problem, pack_files, read_what_can_be

_RESERVED_MARKS = "|>#/"
_READ_FIRST = ("include", "modules")
_FIELD = 3
"""The length of the path to an entry's own field."""
_ANY_KEY = re.compile(r"""(?:^|[{,])[\s"'-]*(\w+)""", re.M)
_TOP_KEY = re.compile(r"""^(?:\{?\s{0,2}")?(\w+)""", re.M)
TESTS = "tests"
"""A folder of the author's own transcripts, which is not part of the world."""


def as_typed(text: str) -> str:
    """With accents composed, as a keyboard sends them, and nothing that a terminal would obey."""
    return unicodedata.normalize("NFC", printable(text))


def id_of(written: object) -> Id:
    return unicodedata.normalize("NFC", str(written)).strip().casefold()


def read_documents(layers: Iterable[Layer]) -> list[Document]:
    documents = []
    for layer in layers:
        for path in _data_files(layer.folder):
            document = read_what_can_be(path, layer.folder)
            problems = tuple(layer.relabelled(document.problems))
            documents.append(replace(document, file=layer.name_of(path), problems=problems))
    return documents


def _data_files(folder: Path) -> list[Path]:
    """world.yaml comes first. Soundpacks and shared folders keep their files to themselves."""
    files = pack_files(folder, SUFFIXES)
    soundpacks = {path.parent for path in files if path.stem.lower() == "soundpack"} - {folder}
    apart = {folder / TESTS, *soundpacks, *(layer.folder for layer in shared_in(folder).values())}
    first = main_file(folder)
    kept = (
        path for path in files if apart.isdisjoint(path.parents) and not path.name.endswith(".schema.json")
    )
    return sorted(kept, key=lambda path: path != first)


def _words(value: object) -> Iterator[str]:
    """Every key and every piece of text in some data."""
    if isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words(item)
    elif isinstance(value, str):
        yield value


class Source:
    """Where a `shared` document and one of the world's own give the same id or key, the world's is used."""

    def __init__(
        self, documents: list[Document], sections: Mapping[str, str], shared: Sequence[Document] = ()
    ) -> None:
        self.data: dict[str, Any] = {}
        self.kinds: dict[Id, str] = {PLAYER: "person"}
        self.paths: dict[Id, DataPath] = {PLAYER: (PLAYER,), WORLD: ()}
        """Where each entry is in `data`."""
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.sections = sections
        self.lore: dict[Id, tuple[str, int]] = {}
        """The file and line of each entry's heading."""
        self.gaps = Gaps()
        self.unread: set[tuple[str, int]] = set()
        """The files and lines at which something could not be parsed."""
        self.unread_holes: list[Hole] = []
        self.headless = documents[0].data is None and bool(documents[0].problems)
        """The main file could not be read at all."""
        self._removed: dict[tuple[str | int, ...], list[int]] = {}
        """The positions that have been taken out of each list, all as they were written."""
        self._main = documents[0]
        self._homes: dict[tuple[str | int, ...], Document] = {}
        self._shared = {document.file for document in shared}
        for document, key in product((*documents[1:], *shared), _READ_FIRST):
            if document.listed(key):
                self._fault(document, (key,), f"{key!r} belongs in the world's own {self._main.file}")
        for document in (*documents, *shared):
            self._add(document)
            self._note_unread(document)

    def locate(self, path: DataPath) -> tuple[str, int]:
        document = self._homes.get(tuple(path[:2])) or self._homes.get(tuple(path[:1])) or self._main
        return document.file, document.line(path)

    def problem(self, id: Id, field: DataPath, message: str) -> Problem:
        path = self.as_written(self.path_of(id, field))
        return Problem(*self.locate(path), f"{'.'.join(map(str, path))}: {message}" if path else message)

    def problem_at(self, path: DataPath, message: str) -> Problem:
        return Problem(*self.locate(self.as_written(path)), message)

    def entry_of(self, id: Id) -> Id:
        """Something that an entry made, such as scenery or an exit, is blamed on it."""
        while id not in self.paths:
            cut = max(map(id.rfind, _RESERVED_MARKS))
            id = id[:cut] if cut > 0 else WORLD
        return id

    def path_of(self, id: Id, field: DataPath) -> tuple[str | int, ...]:
        return (*self.paths[id], *field) if id in self.paths else tuple(self.paths[self.entry_of(id)])

    def named_by(self, id: Id) -> set[Id]:
        """An entry, and those that it refers to."""
        id = self.entry_of(id)
        entry = self.written(self.paths[id])[1] if id != WORLD else None
        return {id, *(name for name in map(id_of, _words(entry)) if name in self.paths)}

    def written(self, path: DataPath) -> tuple[tuple[str | int, ...], Any]:
        """As much of a path as is in `data`, since shorthands leave parts unwritten, and the value there."""
        value: Any = self.data
        found: list[str | int] = []
        for key in path:
            keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
            if key in keys:
                value = value[key]
                found.append(key)
            elif isinstance(key, str):
                break
        return tuple(found), value

    def as_written(self, path: DataPath) -> tuple[str | int, ...]:
        """With the positions that items had before any were removed."""
        found: tuple[str | int, ...] = ()
        for key in path:
            for gone in sorted(self._removed.get(found, ())):
                key = key + 1 if isinstance(key, int) and gone <= key else key
            found += (key,)
        return found

    def remove(self, paths: Mapping[tuple[str | int, ...], bool]) -> bool:
        """Take values out of `data`, each with whether it might define ids. False if there were none."""
        waiting = dict(paths)
        while waiting:
            # The last and the innermost go first, so that no path is spoilt for another.
            path = max(waiting, key=lambda path: [(isinstance(key, str), key) for key in path])
            self._remove(path, defining=waiting.pop(path))
            if len(path) > _FIELD and not self.written(path[:-1])[1]:
                waiting.setdefault(path[:-1], False)  # An empty condition would mean something else.
        for id, entry in list(self.paths.items()):
            if id not in (PLAYER, WORLD) and self.written(entry)[0] != tuple(entry):
                del self.kinds[id], self.paths[id]
        return bool(paths)

    def _remove(self, path: tuple[str | int, ...], *, defining: bool) -> None:
        was = self.as_written(path)
        value = self.written(path[:-1])[1].pop(path[-1])
        self.gaps.open(was, [path[-1], *(value if isinstance(value, dict) else ())])
        self.gaps.lose({path[-1]: value}, defining=defining)
        if len(path) == 1:
            self.gaps.lose("\n".join(_words(value)), defining=defining)
        if isinstance(was[-1], int):
            self._removed.setdefault(was[:-1], []).append(was[-1])

    def _note_unread(self, document: Document) -> None:
        self.problems += document.problems
        for line, text in document.unread:
            self.unread.add((document.file, line))
            self.gaps.lose(text)
            path = document.path_at(line)
            if len(path) > _FIELD:  # An action or a topic that lacks a part may not do what the rest says.
                self.gaps.lose(reduce(getitem, path[:-1], document.data), defining=False)
            if path and document.line(path) == line:
                self._remove_if_empty(path)
                self.gaps.open(path, _ANY_KEY.findall(text))
            else:
                inner = () if text.lstrip("\n")[:1].isalpha() else path[:2]
                self.gaps.open((*inner, ""), (_ANY_KEY if inner else _TOP_KEY).findall(text))
            self.unread_holes.append(self.gaps.holes[-1])

    def _remove_if_empty(self, path: tuple[str | int, ...]) -> None:
        """A key whose value could not be parsed has its default, where an empty one might mean "none"."""
        if len(path) != _FIELD - 1 and isinstance(path[-1], str) and self.written(path) == (path, None):
            self._remove(path, defining=False)

    def _add(self, document: Document) -> None:
        if not isinstance(document.data, dict | None):
            self._fault(document, (), "a file should hold 'key: value' lines, such as 'zones:'")
            self.gaps.lose(document.data)
            return
        for key, value in (document.data or {}).items():
            if key in self.sections and isinstance(value, dict | None):
                for name, entry in (value or {}).items():
                    self._add_entry(document, key, self.sections[key], name, entry)
            elif key in self.sections:
                self._pass_over_section(document, key, value)
            elif self._is_new(document, (key,), (key,), f"{key!r}", value) and key != "$schema":
                self.data[key] = value

    def _pass_over_section(self, document: Document, key: str, value: object) -> None:
        """Only this file's part of it: others may hold the same section in good order."""
        advice = "; remove the '-' before each id" if isinstance(value, list) else ""
        self._fault(document, (key,), f"{key}: should be a mapping of 'id: ...' lines{advice}")
        self.gaps.lose({key: value})
        self.gaps.lose("\n".join(_words(value)))
        self.gaps.open((key, ""), _words(value))

    def _add_entry(self, document: Document, section: str, kind: str, name: str, entry: object) -> None:
        id, path = id_of(name), (section, name)
        if id in (PLAYER, WORLD, "") or any(mark in id for mark in _RESERVED_MARKS):
            rule = f"an id cannot be {PLAYER!r} or {WORLD!r}, or hold any of {' '.join(_RESERVED_MARKS)}"
            self._fault(document, path, f"{name!r}: {rule}")
            self.gaps.lose({name: entry})
        elif self._is_new(document, path, self.paths.get(id, path), f"the id {name!r}", entry):
            self._homes[path] = document
            self.kinds[id], self.paths[id] = kind, path
            self.data.setdefault(section, {})[name] = {} if entry is None else entry

    def _is_new(
        self, document: Document, path: DataPath, earlier: DataPath, what: str, value: object
    ) -> bool:
        if tuple(earlier) in self._homes:
            file, line = self.locate(earlier)
            if (document.file in self._shared) == (file in self._shared):
                self._fault(document, path, f"{what} is already used at {file}:{line}")
                self.gaps.lose({path[-1]: value})
            return False
        self._homes[tuple(path)] = document
        return True

    def _fault(self, document: Document, path: DataPath, message: str) -> None:
        self.problems.append(Problem(document.file, document.line(path), message))
