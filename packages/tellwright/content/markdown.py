"""Cuts a Markdown file into sections of plain text, each with its keys and its links."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING
from urllib.parse import unquote

from msgspec import Struct

from tellwright.english import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

KEYS = ("known_by", "about", "aliases", "date", "from_day")
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)?(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_KEY = re.compile(r"([A-Za-z][\w -]{0,20}):(?:\s+(.*)|$)")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|]{1,200})(?:\|([^\[\]]{1,200}))?\]\]")


class Key(Struct):
    name: str
    value: str
    line: int


class Link(Struct, frozen=True):
    to: str
    line: int


class Section(Struct):
    title: str
    level: int
    line: int = 1
    keys: list[Key] = []
    """Its own. It also has those of the headings above it, and of the file."""
    paragraphs: list[str] = []
    links: list[Link] = []


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def _key(text: str, line: int) -> Key | None:
    match = _KEY.match(text)
    return Key(re.sub("[ -]", "_", match[1].strip().lower()), match[2] or "", line) if match else None


def reads_as_key(line: str) -> bool:
    """A slip in spelling "known_by" counts, so that it is reported and not told to everyone."""
    key = _key(line, 0)
    return key is not None and (key.name in KEYS or key.name.startswith("know"))


def _front_matter(text: str) -> Iterator[Key]:
    key = None
    for number, line in enumerate(text.splitlines(), 2):
        if key and line.lstrip().startswith("- "):
            key.value += f",{line.lstrip()[2:]}"
        elif new := _key(line, number):
            key = new
            yield key


def _plain(token: "Token", section: Section, line: int) -> str:
    pieces = []
    for child in token.children or ():
        if child.type in ("text", "code_inline", "softbreak", "hardbreak"):
            pieces.append(child.content or "\n" * child.type.endswith("break"))
        elif child.type == "link_open" and ":" not in (href := unquote(str(child.attrs["href"]))):
            section.links.append(Link(href, line))
    return printable("".join(pieces))


def _add_paragraph(section: Section, text: str, line: int) -> None:
    kept = []
    for number, written in enumerate(text.split("\n"), line):
        if reads_as_key(written) and (key := _key(written, number)):
            section.keys.append(key)
        else:
            kept.append(written)
    prose = " ".join(" ".join(kept).split())
    section.links += [Link(match[1], line) for match in _WIKI_LINK.finditer(prose)]
    if prose := _WIKI_LINK.sub(lambda match: match[2] or match[1], prose):
        section.paragraphs.append(prose if re.search(r"[.!?…:;][\"”'’)]?$", prose) else f"{prose}.")


def sections(text: str, title: str) -> list[Section]:
    """The first is the file's own, at level 0, and holds the front matter and whatever precedes a heading."""
    found = [Section(title, 0)]
    if front := FRONT_MATTER.match(text):
        found[0].keys += _front_matter(front[1] or "")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = _parser().parse(text)
    for before, token in pairwise(tokens):
        line = token.map[0] + 1 if token.map else 1
        if before.type == "heading_open":
            found.append(Section("", int(before.tag[1]), line))
            found[-1].title = " ".join(_plain(token, found[-1], line).split())
        elif token.type == "inline":
            _add_paragraph(found[-1], _plain(token, found[-1], line), line)
    return found
