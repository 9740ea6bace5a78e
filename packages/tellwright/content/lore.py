"""Turns the Markdown under a pack's lore/ into entries, with their links resolved and their keys checked."""

import re
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from pathlib import PurePosixPath

from tellwright.content.gaps import Gaps
from tellwright.content.includes import Layer
from tellwright.content.markdown import KEYS, Key, Link, Section, sections
from tellwright.content.sources import Source, as_typed, id_of
from tellwright.core import Id, World
from tellwright.english import sentences
from tellwright.modules.lore import AUDIENCES, Entry
from tellwright.packfiles import PackError, Problem, nearest, pack_files, read_text

_CHUNK = 700
"""Characters, past which an entry ends at the next paragraph, or in a long paragraph at the next sentence."""


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", id_of(text).replace("_", " "))).removeprefix("the-")


def _listed(value: str) -> tuple[str, ...]:
    return tuple(filter(None, (item.strip(" \t\"'[]") for item in value.split(","))))


def _chunks(paragraphs: list[str]) -> list[str]:
    chunks: list[str] = []
    for piece in (
        piece for text in paragraphs for piece in (sentences(text) if len(text) > _CHUNK else [text])
    ):
        if chunks and len(chunks[-1]) + len(piece) <= _CHUNK:
            chunks[-1] += f" {piece}"
        else:
            chunks.append(piece)
    return chunks


def _with_inherited_keys(found: list[Section]) -> Iterator[tuple[Section, dict[str, Key]]]:
    above: list[Section] = []
    for section in found:
        above = [*(outer for outer in above if outer.level < section.level), section]
        yield (
            section,
            {
                key.name: key
                for outer in above
                for key in outer.keys
                if outer is section or key.name != "aliases"
            },
        )


class _Reader:
    def __init__(self, kinds: dict[Id, str], gaps: Gaps) -> None:
        self.kinds = kinds
        self.gaps = gaps
        self.errors: set[Problem] = set()
        self.warnings: set[Problem] = set()
        self.targets: dict[str, Id] = {}
        """The entry that a link to a heading or a file leads to."""

    def check(self, file: str, key: Key) -> None:
        if key.name not in KEYS:
            if key.name.startswith("know"):
                self.errors.add(
                    Problem(file, key.line, f"{key.name!r} is not a key; did you mean 'known_by'?")
                )
        elif not _listed(key.value):
            self.errors.add(Problem(file, key.line, f"{key.name} needs a value on the same line"))
        elif key.name == "from_day" and not re.fullmatch("[0-9]{1,6}", key.value.strip()):
            self.errors.add(Problem(file, key.line, "from_day should be a whole number"))
        elif key.name in ("known_by", "about"):
            people = [id for id, kind in self.kinds.items() if kind in ("person", "fact")]
            choices = [*AUDIENCES, *people] if key.name == "known_by" else list(self.kinds)
            unknown = set(map(id_of, _listed(key.value))) - set(choices)
            for name in filterfalse(self.gaps.defines, unknown):
                hint = f"; did you mean {meant!r}?" if (meant := nearest(name, choices)) else ""
                self.errors.add(Problem(file, key.line, f"{key.name}: there is no {name!r}{hint}"))

    def follow(self, file: str, link: Link) -> Id | None:
        path, _, heading = link.to.partition("#")
        found = self.targets.get(_slug(heading)) or self.targets.get(
            _slug(PurePosixPath(path).name.removesuffix(".md"))
        )
        if found is None and id_of(link.to) not in self.kinds and not self.gaps.defines(link.to):
            self.warnings.add(
                Problem(file, link.line, f"the link to {link.to!r} leads to no heading, file or id")
            )
        return found

    def entry(self, file: str, section: Section, keys: dict[str, Key], text: str) -> Entry:
        values = {name: key.value for name, key in keys.items()}
        linked = (id_of(link.to) for link in section.links)
        about = (*map(id_of, _listed(values.get("about", ""))), *(id for id in linked if id in self.kinds))
        return Entry(
            section.title,
            text,
            tuple(map(id_of, _listed(values.get("known_by", "everyone")))),
            tuple(dict.fromkeys(about)),
            _listed(values.get("aliases", "")),
            values.get("date", "").strip(" \"'"),
            int(values.get("from_day", 1)),
            tuple(dict.fromkeys(filter(None, (self.follow(file, link) for link in section.links)))),
        )


def _lore_files(layers: Iterable[Layer], errors: set[Problem]) -> Iterator[tuple[str, str]]:
    """Each file's name in messages, and its text."""
    for layer in layers:
        for path in pack_files(layer.folder, [".md"]):
            if path.relative_to(layer.folder).as_posix().lower().startswith("lore/"):
                try:
                    yield layer.name_of(path), read_text(path, layer.folder)
                except PackError as error:
                    errors.update(layer.relabelled(error.problems))


def install_lore(world: World, layers: Iterable[Layer], source: Source) -> None:
    """Errors and warnings go to the source. With any error, nothing is installed."""
    reader = _Reader(source.kinds, source.gaps)
    written: list[tuple[Id, str, Section, dict[str, Key], str]] = []
    for file, markdown in _lore_files(layers, reader.errors):
        stem = PurePosixPath(file).stem
        found = sections(as_typed(markdown), re.sub("[-_]", " ", stem))
        for number, (section, keys) in enumerate(_with_inherited_keys(found)):
            for key in section.keys:
                reader.check(file, key)
            for part, text in enumerate(_chunks(section.paragraphs)):
                written.append((id := f"{file}#{number}.{part}", file, section, keys, text))
                reader.targets.setdefault(_slug(section.title), id)
                reader.targets.setdefault(_slug(stem), id)
    if reader.errors:
        source.problems += sorted(reader.errors)
        return
    for id, file, section, keys, text in written:
        world.put(id, reader.entry(file, section, keys, text))
        source.lore[id] = file, section.line
    source.warnings += sorted(reader.warnings)
