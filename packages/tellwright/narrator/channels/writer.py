"""Asks for a message in its channel's manner, and accepts it only if it says the same."""

import re
import threading
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from tellwright.english import Noun, one_line, sentences
from tellwright.llm import Ask, ModelFault, Models, render
from tellwright.narrator.drafts import record
from tellwright.narrator.guard import Proof
from tellwright.scene import Form, Setting

_HERE = Path(__file__).parent
SCHEMA = record(lines={"type": "array", "items": record(text={"type": "string"})})


class Copy(Struct, frozen=True):
    """All that a writer is given."""

    channel: str
    outlet: str
    """What the world calls it."""
    lines: tuple[str, ...]
    """The plain wording."""
    characters: tuple[int, int]
    keep: tuple[str, ...] = ()
    """The names in it."""
    speaker: str = ""
    """How whoever says it speaks."""
    style: str = ""
    never: tuple[str, ...] = ()
    people: tuple[Noun, ...] = ()
    """Those whom it names. They are for the guard, and are not sent."""


class _Line(Struct):
    text: str


class _Reply(Struct):
    lines: list[_Line]


@cache
def _crafts() -> dict[str, Any]:
    return tomllib.loads((_HERE / "crafts.toml").read_text(encoding="utf-8"))


def write(copy: Copy, setting: Setting, models: Models, cancel: threading.Event) -> tuple[str, ...] | None:
    """One call. None means that the plain wording stands."""
    prefix = render(_HERE / "prefix.j2", copy=copy, setting=setting, **_crafts()[copy.channel])
    ask = Ask("channel", prefix, render(_HERE / "message.j2", copy=copy), SCHEMA, max_tokens=600)
    if not models.can_spare(ask):
        return None
    try:
        reply = msgspec.json.decode(models.complete(ask, cancel), type=_Reply)
    except (ModelFault, msgspec.DecodeError):
        return None
    lines = tuple(one_line(line.text) for line in reply.lines)
    return None if fault_in(lines, copy, setting) else lines


def fault_in(lines: Sequence[str], copy: Copy, setting: Setting) -> str | None:
    whole, (least, most) = " ".join(lines), copy.characters
    if len(lines) != len(copy.lines) or not all(lines) or not least <= len(whole) <= most:
        return "wrong_length"
    figures = re.findall(r"\d+", " ".join(copy.lines))
    if any(word.casefold() not in whole.casefold() for word in (*copy.keep, *figures)):
        return "left_out"
    proof = Proof(setting, copy.people, (copy.outlet,), copy.lines)
    form: Form = "speech" if copy.channel in ("chat", "dialogue") else "writing"
    faults = (proof.fault(sentence, form) for line in lines for sentence in sentences(line))
    return next(filter(None, faults), None)
