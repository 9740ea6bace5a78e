"""Layered soundpacks: which cue a name means, and which files it may play."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from tellwright import packfiles
from tellwright.audio.manifest import MANIFEST, Cue, Manifest, usual_bus
from tellwright.packfiles import PackError, Problem
from tellwright.scene.sound import Bus

Stamp = tuple[int, int]
"""A file's size and time of last change."""


class Entry(Struct, frozen=True):
    """A cue in the pack that defines it."""

    name: str
    cue: Cue
    folder: Path

    @property
    def bus(self) -> Bus:
        return self.cue.bus or usual_bus(self.name)


def read_manifest(folder: Path) -> Manifest:
    """A pack's manifest, or PackError with every fault by file and line."""
    document = packfiles.read(folder / MANIFEST, folder)
    manifest, problems = packfiles.validate(
        Manifest, document.data or {}, lambda path: (document.file, document.line(path))
    )
    if manifest is None:
        raise PackError(problems)
    return manifest


def read_entries(folder: Path) -> list[Entry]:
    return [Entry(name, cue, folder) for name, cue in read_manifest(folder).cues.items()]


def fallbacks(name: str) -> Iterator[str]:
    """door.open.iron, door.open, door."""
    name = name.casefold()
    while name:
        yield name
        name = name.rpartition(".")[0]


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return -1, -1
    return status.st_size, status.st_mtime_ns


class Library:
    """The cues of some packs, the last pack on top. A faulty pack is left out, and listed in `problems`."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._packs: dict[Path, list[Entry]] = {folder: [] for folder in folders}
        self._stamps: dict[Path, Stamp] = {}
        self._layers: dict[str, list[Entry]] = {}
        self.problems: dict[Path, list[Problem]] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Read each manifest that has changed, and say whether any had. A bad edit keeps the old cues."""
        stamps = {folder: stamp(folder / MANIFEST) for folder in self._packs}
        changed = [folder for folder in stamps if stamps[folder] != self._stamps.get(folder)]
        self._stamps = stamps
        for folder in changed:
            self._read(folder)
        if changed:
            self._layers = {}
            for entries in self._packs.values():
                for entry in entries:
                    self._layers.setdefault(entry.name.casefold(), []).insert(0, entry)
        return bool(changed)

    def candidates(self, name: str) -> Iterator[Entry]:
        """Every cue that could stand for `name`, best first."""
        for general in fallbacks(name):
            yield from self._layers.get(general, ())

    def find(self, name: str) -> Entry | None:
        return next(self.candidates(name), None)

    def entries(self) -> list[Entry]:
        """The top layer's cue for every name."""
        return [layers[0] for _, layers in sorted(self._layers.items())]

    def _read(self, folder: Path) -> None:
        try:
            self._packs[folder] = read_entries(folder)
        except PackError as error:
            self.problems[folder] = error.problems
        else:
            self.problems.pop(folder, None)
