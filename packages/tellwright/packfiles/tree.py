"""Builds plain data from the parser's events, keeping lines and holding to the limits."""

import json
import re
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from ruamel.yaml import events

from tellwright.packfiles import limits
from tellwright.packfiles.document import Document, Lines
from tellwright.packfiles.problems import PackError, Problem, refusal
from tellwright.packfiles.scalars import resolve

Event = Any  # ruamel leaves the attributes of its events untyped.
Node = tuple[Any, Lines | None]

_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_HASHED = re.compile(r" #\w+")
_TOO_DEEP = f"lists and mappings may be nested at most {limits.MAX_DEPTH} deep"


class _Anchored(Struct, frozen=True):
    node: Node
    values: int
    characters: int
    depth: int


class TreeBuilder:
    """Reads one file's events, in order, from `next_event`."""

    def __init__(self, next_event: Callable[[], Event], text: str, file: str) -> None:
        self._next = next_event
        self._hashed = {at: line for at, line in enumerate(text.split("\n")) if _HASHED.search(line)}
        self._file = file
        self._problems: list[Problem] = []
        self._unread: list[tuple[int, str]] = []
        self._anchors: dict[str, Node] = {}
        self._measured: dict[str, _Anchored] = {}
        self._values = 0
        self._aliased_values = 0
        self._aliased_characters = 0

    def document(self) -> Document:
        found = Document(self._file, None)
        self._next()  # The start of the stream.
        while type(start := self._next()) is events.DocumentStartEvent:
            first = self._next()
            data, lines = self._node(first, 0)
            self._next()  # The end of the document.
            if found.data is None:
                found = Document(self._file, data, _line(first), lines)
            elif data is not None:
                self._report(start, "'---' starts a second document; put it in a file of its own", data)
        return replace(found, problems=tuple(self._problems), unread=tuple(self._unread))

    def _node(self, event: Event, depth: int) -> Node:
        kind = type(event)
        if kind is events.AliasEvent:
            return self._alias(event, depth)
        self._values += 1
        if self._values > limits.MAX_VALUES:
            raise self._refusal(event, f"a file may hold at most {limits.MAX_VALUES:,} values; split it up")
        tag = event.tag
        if tag is not None and tag not in _TEXT_TAGS:
            shown = tag.replace("tag:yaml.org,2002:", "!!")
            self._report(event, f"tags such as {shown!r} are not allowed; quote text that starts with '!'")
        node: Node
        if kind is events.ScalarEvent:
            node = (_joined(event.value) if event.style or tag else resolve(event.value)), None
            if self._hashed and not event.style and isinstance(node[0], str | None):
                self._check_nothing_is_cut_off(event)
        elif depth >= limits.MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        else:
            node = self._mapping(depth + 1) if kind is events.MappingStartEvent else self._list(depth + 1)
        if event.anchor is not None:
            self._anchors[event.anchor] = node
            self._measured.pop(event.anchor, None)
        return node

    def _check_nothing_is_cut_off(self, event: Event) -> None:
        """YAML ends "room #4 at nine" at the sign. After an id or a full stop, "#later" is only a note."""
        rest = self._hashed.get(event.end_mark.line, "")[event.end_mark.column :]
        unfinished = " " in event.value and event.value[-1] not in ".!?"
        if (cut := _HASHED.match(rest)) and (unfinished or cut[0][2].isdigit()):
            advice = "if it is part of the text, put the whole text in quotes; if not, put a space after '#'"
            self._report(event, f"{cut[0].strip()!r} starts a note that is never read: {advice}")

    def _list(self, depth: int) -> Node:
        items: list[Any] = []
        lines: Lines = {}
        while type(event := self._next()) is not events.SequenceEndEvent:
            item, inner = self._node(event, depth)
            lines[len(items)] = _line(event), inner
            items.append(item)
        return items, lines

    def _mapping(self, depth: int) -> Node:
        mapping: dict[str, Any] = {}
        lines: Lines = {}
        merge: Event = None
        while type(event := self._next()) is not events.MappingEndEvent:
            key = self._key(event, depth)
            value, inner = self._node(self._next(), depth)
            if key in lines:
                message = f"the key {key!r} is repeated; it is first on line {lines[key][0]}"
                self._report(event, message, {key: value})
                continue
            mapping[key] = value
            lines[key] = _line(event), inner
            if key == "<<" and not getattr(event, "style", None):
                merge = event
        if merge is not None:
            self._merge(merge, mapping, lines)
        return mapping, lines

    def _key(self, event: Event, depth: int) -> str:
        key, inner = self._node(event, depth)
        if inner is not None:
            self._report(event, "a key must be text; put quotes around text that starts with '{' or '['")
        if type(key) is not str and type(event) is events.ScalarEvent:
            key = event.value
        return str(key)

    def _merge(self, event: Event, mapping: dict[str, Any], lines: Lines) -> None:
        """`<<: *other` fills in the keys that a mapping does not give itself."""
        sources = mapping.pop("<<")
        del lines["<<"]
        for source in sources if isinstance(sources, list) else [sources]:
            if source is None and self._problems:  # An alias that has been reported.
                return
            if not isinstance(source, dict):
                self._report(event, "'<<' takes a mapping, or a list of mappings, to copy keys from")
                return
            for key, value in source.items():
                mapping.setdefault(key, value)
                lines.setdefault(key, (_line(event), None))

    def _alias(self, event: Event, depth: int) -> Node:
        name = event.anchor
        if name not in self._anchors:
            message = f"'*{name}' refers to no earlier '&{name}'; put quotes around text that starts with '*'"
            self._report(event, message)
            return None, None
        if name not in self._measured:
            self._measured[name] = _Anchored(self._anchors[name], *_measure(self._anchors[name][0]))
        anchored = self._measured[name]
        self._aliased_values += anchored.values
        self._aliased_characters += anchored.characters
        if self._aliased_values > limits.MAX_ALIASED_VALUES:
            raise self._refusal(event, f"aliases may stand for at most {limits.MAX_ALIASED_VALUES:,} values")
        if self._aliased_characters > limits.MAX_TEXT_BYTES:
            raise self._refusal(event, f"aliases may stand for at most {limits.MAX_TEXT_BYTES:,} characters")
        if depth + anchored.depth > limits.MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        data, lines = anchored.node
        return deepcopy(data), lines  # A copy, so that a reader may change one use and not the others.

    def _report(self, event: Event, message: str, dropped: object = None) -> None:
        self._problems.append(Problem(self._file, _line(event), message))
        self._unread.append((_line(event), json.dumps(dropped, ensure_ascii=False)))

    def _refusal(self, event: Event, message: str) -> PackError:
        return refusal(self._file, _line(event), message)


def _line(event: Event) -> int:
    line: int = event.start_mark.line
    return line + 1


def _joined(text: str) -> str:
    """JSON escapes an emoji as two halves, which the parser leaves apart."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _measure(data: Any) -> tuple[int, int, int]:
    """How many values and characters it holds, and how deep it goes."""
    if not isinstance(data, dict | list):
        return 1, len(str(data)), 0
    parts = [_measure(part) for part in ([*data, *data.values()] if isinstance(data, dict) else data)]
    values, characters, depths = zip((1, 0, 0), *parts, strict=True)
    return sum(values), sum(characters), 1 + max(depths)
