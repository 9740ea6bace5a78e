"""The world that the readers are putting together."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from tellwright.authoring.importing.limits import LONGEST_NAME, MAX_ENTRIES
from tellwright.authoring.importing.prose import one_line
from tellwright.authoring.scaffolding import MakingError
from tellwright.core import PLAYER, WORLD
from tellwright.modules.lore import AUDIENCES

Entry = dict[str, Any]
Section = Literal["zones", "people", "things", "endings"]

_DEVICES = ("con", "prn", "aux", "nul")
"""Ids name lore files, and Windows allows no file these names."""


class Lore(Struct):
    title: str
    paragraphs: list[str]
    known_by: str = "everyone"
    about: str = ""
    aliases: list[str] = []


class Draft:
    def __init__(self, player: str) -> None:
        self.player = player
        self.top: Entry = {}
        """The first file to offer a title, premise or opening gives it."""
        self.sections: dict[Section, dict[str, Entry]] = {
            "zones": {},
            "people": {},
            "things": {},
            "endings": {},
        }
        self.lore: dict[str, list[Lore]] = {}
        """By the stem of the file that will hold it."""
        self.start = ""
        self.positions: dict[str, complex] = {}
        """Where zones are on a map."""
        self.source = ""
        """The file being read."""
        self.notes: list[str] = []
        self.credits: list[str] = []
        self._ids = {PLAYER, WORLD, *AUDIENCES, *_DEVICES}
        self._repeats: Counter[str] = Counter()
        self._size = 0

    @property
    def zones(self) -> dict[str, Entry]:
        return self.sections["zones"]

    def guessed(self, what: str) -> None:
        self._note("Guessed", what)

    def dropped(self, what: str) -> None:
        self._note("Dropped", what)

    def kept_secret(self, what: str) -> None:
        self._note("Kept from play", what)

    def offer(self, **values: str) -> None:
        self.top |= {key: value for key, value in values.items() if value and key not in self.top}

    def new_id(self, name: str) -> str:
        """In ASCII, which any keyboard can type and any system allows in a file's name."""
        letters = unicodedata.normalize("NFKD", name.casefold().replace("'", "")).encode("ascii", "ignore")
        id = stem = "-".join(re.findall("[a-z0-9]+", letters.decode()))[:50].strip("-") or "entry"
        while id in self._ids:
            self._repeats[stem] += 1
            id = f"{stem}-{self._repeats[stem] + 1}"
        self._ids.add(id)
        return id

    def add(self, section: Section, name: str, **fields: object) -> str:
        """Returns its id. Fields that are empty are left out."""
        self._count()
        id, name = self.new_id(name), one_line(name)[:LONGEST_NAME]
        key = "title" if section == "endings" else "name"
        self.sections[section][id] = {key: value for key, value in {key: name, **fields}.items() if value}
        return id

    def add_lore(self, file: str, pieces: Iterable[Lore]) -> None:
        for lore in pieces:
            if lore.paragraphs:
                self._count()
                self.lore.setdefault(file, []).append(lore)

    def connect(self, origin: str, to: str, direction: str = "", **way: object) -> None:
        """One direction of a way. The engine implies the other unless `one_way` is given."""
        exits = self.zones[origin].setdefault("exits", {})
        key = direction if direction and direction not in exits else str(len(exits) + 1)
        details = {name: value for name, value in way.items() if value}
        exits[key] = {"to": to, **details} if details else to

    def _note(self, kind: str, what: str) -> None:
        self.notes.append(one_line(f"{kind} ({self.source}): {what}" if self.source else f"{kind}: {what}"))

    def _count(self) -> None:
        self._size += 1
        if self._size > MAX_ENTRIES:
            raise MakingError(f"an import may hold at most {MAX_ENTRIES:,} entries")
