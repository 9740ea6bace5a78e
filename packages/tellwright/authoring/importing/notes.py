"""One Markdown or Obsidian note: its properties, its passages, and what its author kept private."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from tellwright.authoring.importing.privacy import (
    is_secret_label,
    is_secret_name,
    without_asides,
    without_comments,
)
from tellwright.authoring.importing.prose import one_line, paragraphs
from tellwright.authoring.importing.tables import without_tables
from tellwright.content.markdown import FRONT_MATTER
from tellwright.packfiles.syntax import parse

_CALLOUT = re.compile(r"\[![\w-]{1,30}\][+-]?")
_HEADING = re.compile(r"^(#{1,6})[ \t]+(.*)$", re.M)
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\s#>|*+-].{0,80})(?<![.!?])\n(?:(=)+|--+)[ \t]*$", re.M)
_FIELD = re.compile(r"^([\w ]{1,40}):: (.*)$", re.M)
_FOR_FILING = ("type", "category", "tag", "tags", "alias", "aliases", "title", "pronouns", "publish")
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_UNPRINTED = re.compile(
    r"^```.*?^```|!\[\[[^\]\n]{0,200}\.(?!md)\w{3,4}(?:\|[^\]\n]{0,50})?\]\]", re.S | re.M
)
_BLOCK_ID = re.compile(r" \^[\w-]+$", re.M)
_LOCAL_LINK = re.compile(r"(?<!!)\[([^\[\]\n]{1,200})\]\(<?([^():\n]{1,200}\.md)(?:#[^()\n]{0,200})?>?\)")


class Passage(Struct, frozen=True):
    title: str
    paragraphs: list[str]
    secret: bool


class Note(Struct):
    path: PurePosixPath
    properties: dict[str, Any]
    tags: list[str]
    passages: list[Passage]

    @property
    def title(self) -> str:
        return next(iter(self.listed("title")), one_line(self.path.stem))

    @property
    def aliases(self) -> list[str]:
        return self.listed("aliases", "alias")

    @property
    def secret(self) -> bool:
        def said(key: str, *answers: str) -> bool:
            return str(self.properties.get(key)).lower() in answers

        marked = (
            said("secret", "true", "yes") or said("private", "true", "yes") or said("publish", "false", "no")
        )
        labels = (*self.tags, *self.path.parent.parts)
        return marked or is_secret_name(self.path.stem) or any(map(is_secret_label, labels))

    @property
    def public(self) -> list[str]:
        return [text for passage in self.passages if not passage.secret for text in passage.paragraphs]

    def listed(self, *keys: str) -> list[str]:
        return [text for key in keys for text in _flattened(self.properties.get(key))]


def read_note(text: str, file: str) -> Note:
    """Raises PackError if its properties are not YAML, because one of them might have made it secret."""
    front = FRONT_MATTER.match(text)
    written = parse(f"\n{front[1] or ''}", file).data if front else None
    properties = {key.lower(): value for key, value in written.items()} if isinstance(written, dict) else {}
    body, comments = without_comments(text[front.end() :] if front else text)
    body = without_tables(_UNPRINTED.sub("", body))
    properties = {key.strip().lower(): value.strip() for key, value in _FIELD.findall(body)} | properties
    body = _UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", body)
    body, asides = without_asides(_FIELD.sub(_as_prose, body))
    hidden = [*comments, *asides]
    note = Note(PurePosixPath(file), properties, _TAG.findall(body), [])
    note.tags += [tag for written in note.listed("tags", "tag") for tag in written.split()]
    note.passages += _passages(body, note.title)
    note.passages.append(Passage(f"Comments on {note.title}", _plain("\n\n".join(hidden)), secret=True))
    return note


def _as_prose(field: re.Match[str]) -> str:
    return "" if field[1].strip().lower() in _FOR_FILING else f"{field[1]}: {field[2]}"


def _passages(body: str, title: str) -> Iterator[Passage]:
    first, *rest = _HEADING.split(body)
    yield Passage(title, _plain(first), secret=False)
    secret_below, one_title = 0, rest[::3].count("#") == 1
    for marks, written, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        heading = " ".join(_plain(written)).strip("# ")
        if len(marks) <= secret_below or not secret_below:
            is_title = heading.casefold() == title.casefold() or (one_title and marks == "#")
            secret_below = len(marks) if (is_secret_name if is_title else is_secret_label)(heading) else 0
        named = title if heading.casefold() in ("", title.casefold()) else f"{title}: {heading}"
        yield Passage(named, _plain(text), secret=bool(secret_below))


def _plain(markdown: str) -> list[str]:
    linked = _LOCAL_LINK.sub(lambda link: f"[[{unquote(link[2])}|{link[1]}]]", markdown)
    return paragraphs(_BLOCK_ID.sub("", _CALLOUT.sub("", _TAG.sub("", linked))).replace("![[", "[["))


def _flattened(value: object) -> Iterator[str]:
    """An unquoted [[link]] is a list inside a list, to YAML."""
    if isinstance(value, list):
        yield from (text for item in value for text in _flattened(item))
    elif value is not None and not isinstance(value, dict) and (text := one_line(str(value))):
        yield text
