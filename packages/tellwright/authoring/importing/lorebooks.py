"""SillyTavern lorebooks, on their own or inside a card."""

import re
from typing import Any

from msgspec import Struct

from tellwright.authoring.importing.draft import Draft, Lore
from tellwright.authoring.importing.prose import Macros, one_line, paragraphs
from tellwright.authoring.importing.shapes import shaped
from tellwright.english import counted

_DECORATOR = re.compile(r"^@@.*$", re.M)
_PATTERN = re.compile(r"/.+/[a-z]*")


class _Entry(Struct):
    """A standalone book says `key`, `keysecondary` and `disable`, and an embedded one the others."""

    content: str = ""
    comment: str = ""
    name: str = ""
    key: list[str | int] | str = []
    keys: list[str | int] | str = []
    keysecondary: list[Any] | str = []
    secondary_keys: list[Any] | str = []
    disable: bool = False
    enabled: bool = True

    @property
    def triggers(self) -> list[str]:
        written = self.keys or self.key
        items = written.split(",") if isinstance(written, str) else written
        return [text for item in items if (text := one_line(str(item)))]

    @property
    def active(self) -> bool:
        return self.enabled and not self.disable and "@@dont_activate" not in self.content


class _Book(Struct):
    name: str = ""
    entries: list[_Entry] | dict[str, _Entry] = []


def read_lorebook(draft: Draft, data: object, name: str, macros: Macros) -> None:
    book = shaped(data, _Book)
    entries = list(book.entries.values()) if isinstance(book.entries, dict) else book.entries
    title = one_line(book.name) or name
    draft.add_lore(draft.new_id(f"{title} lore"), (_lore(entry, title, macros) for entry in entries))
    if count := sum(not entry.active for entry in entries):
        draft.kept_secret(f"{counted(count, 'disabled entry')}, now lore that nobody knows.")
    if patterns := [key for entry in entries for key in entry.triggers if _PATTERN.fullmatch(key)]:
        draft.dropped(f"keys that are regular expressions: {', '.join(patterns)}")
    if count := sum(bool(entry.keysecondary or entry.secondary_keys) for entry in entries):
        draft.dropped(f"the secondary keys of {counted(count, 'entry')}.")
    if entries:
        draft.dropped(
            "the order, depth, chance and decorators of entries. Lore is found by its words instead."
        )


def _lore(entry: _Entry, book: str, macros: Macros) -> Lore:
    keys = [macros.fill(key) for key in entry.triggers if not _PATTERN.fullmatch(key)]
    title = one_line(macros.fill(entry.name or entry.comment)) or next(iter(keys), book)
    text = paragraphs(macros.fill(_DECORATOR.sub("", entry.content)))
    return Lore(title, text, "everyone" if entry.active else "nobody", aliases=keys)
