"""What can really be played: the library's cues, less the files that are missing or unreadable."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from tellwright import packfiles
from tellwright.audio.commands import Take
from tellwright.audio.decoding import UnplayableError, duration
from tellwright.audio.library import Entry, Library, Stamp, stamp
from tellwright.audio.manifest import Cue
from tellwright.scene.sound import Bus


class Sound(Struct, frozen=True):
    """A cue that can be played."""

    name: str
    cue: Cue
    bus: Bus
    takes: dict[str, Take]
    """By the path that the manifest gives."""


class Catalogue:
    """Looks at the disk each time that it is asked, which is how an edited file is heard at once."""

    def __init__(self, folders: list[Path], complain: Callable[[str], None]) -> None:
        self._library = Library(folders)
        self._complain = complain
        self._takes: dict[Path, tuple[Stamp, Take | None]] = {}
        self._report_manifests()

    def refresh(self) -> None:
        if self._library.refresh():
            self._report_manifests()

    def names(self) -> list[str]:
        return [entry.name for entry in self._library.entries()]

    def find(self, name: str) -> Sound | None:
        """The best cue for `name` that has something to play."""
        for entry in self._library.candidates(name):
            takes = {file: take for file in entry.cue.paths if (take := self._take(entry, file))}
            if takes or not entry.cue.paths:
                return Sound(entry.name, entry.cue, entry.bus, takes)
        return None

    def _take(self, entry: Entry, file: str) -> Take | None:
        try:
            path = packfiles.inside(entry.folder, file)
        except packfiles.PackError as error:
            self._complain(f"Soundpack {entry.folder.name}: {error.problems[0].message}.")
            return None
        version = stamp(path)
        if path not in self._takes or self._takes[path][0] != version:
            try:
                self._takes[path] = version, Take(path, duration(path), version)
            except UnplayableError as error:
                self._takes[path] = version, None
                self._complain(f"Soundpack {entry.folder.name}: cannot play {file}: {error}.")
        return self._takes[path][1]

    def _report_manifests(self) -> None:
        for folder, problems in self._library.problems.items():
            more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
            self._complain(f"Soundpack {folder.name}: {problems[0]}{more}")
