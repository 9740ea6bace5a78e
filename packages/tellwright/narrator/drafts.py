"""The shape of a model's reply, and its sentences as they arrive."""

import re
from collections.abc import Iterator
from typing import Any

import jiter
from msgspec import Struct

from tellwright.english import sentences
from tellwright.llm import ModelFault
from tellwright.scene import EMOTIONS

EVENT_LABELS = ("e1", "e2", "e3", "e4", "e5", "e6")
SPEAKER_LABEL = "p1"

_LONGEST_REPLY = 20_000
_FULL_STOP = re.compile(r"[^\W\dA-Z_][.!?]\s*$")
_STRAY_PUNCTUATION = re.compile(r"[\s.!?…]*")


def record(**properties: object) -> dict[str, Any]:
    """The schema of an object with just these properties."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _one_of(*values: str) -> dict[str, Any]:
    return {"type": "string", "enum": [*values]}


def _reply(**line: object) -> dict[str, Any]:
    lines = {"type": "array", "items": record(percept=_one_of("", *EVENT_LABELS), **line)}
    return record(lines=lines, ambient=_STRING, music=_one_of("keep", "swell", "hush"))


# Fields are written in this order, so whatever is needed to show a sentence comes before its text.
_STRING = {"type": "string"}
NARRATION = _reply(cue=_STRING, text=_STRING)
DIALOGUE = _reply(
    speaker=_one_of("", SPEAKER_LABEL),
    emotion=_one_of(*EMOTIONS),
    text=_STRING,
    claim={"type": "boolean"},
    changes={"type": "array", "items": record(change=_STRING, amount={"type": "integer"}, note=_STRING)},
)


class Draft(Struct, frozen=True):
    """One unchecked sentence."""

    text: str
    entry: int
    """Which of the reply's lines it is from."""
    percept: str
    speaker: str
    emotion: str
    cue: str


class Drafts:
    """Reads a JSON reply while it is still being written."""

    def __init__(self, schema: dict[str, Any]) -> None:
        fields = schema["properties"]["lines"]["items"]["required"]
        self._needed = {"percept", "speaker"}.intersection(fields)
        self._json = b""
        self._taken: dict[int, int] = {}

    def feed(self, piece: str) -> Iterator[Draft]:
        """The sentences that this piece completes."""
        self._json += piece.encode(errors="replace")
        if len(self._json) > _LONGEST_REPLY:
            raise ModelFault("The model's reply was far too long.")
        if not self._json.strip():
            return
        lines = entries(self._parsed("trailing-strings"), "lines")
        closed = entries(self._parsed("on"), "lines")
        for number, line in enumerate(lines):
            text_closed = number < len(closed) and "text" in closed[number]
            over = number < len(lines) - 1 or (text_closed and self._json.rstrip(b", \n]").endswith(b"}"))
            # A server that ignores the schema's order may name the speaker only after the words.
            if over or (number < len(closed) and self._needed <= closed[number].keys()):
                yield from self._take(number, line, whole=text_closed)

    def whole(self) -> dict[str, Any]:
        reply = self._parsed("off")
        if not isinstance(reply.get("lines"), list):
            raise ModelFault("The model's reply was not in the form asked for.")
        return reply

    def _parsed(self, partial: Any) -> dict[str, Any]:
        try:
            reply = jiter.from_json(self._json, partial_mode=partial)
        except ValueError:
            reply = None
        if not isinstance(reply, dict):
            raise ModelFault("The model's reply was not the JSON asked for.")
        return reply

    def _take(self, number: int, line: dict[str, Any], *, whole: bool) -> Iterator[Draft]:
        text = line.get("text")
        if not isinstance(text, str):
            return
        start = self._taken.get(number, 0)
        if start and (stray := _STRAY_PUNCTUATION.match(text, start)):
            start = stray.end()
        ready = sentences(text[start:])
        if ready and not whole and not _is_finished(text):
            ready.pop()
        for sentence in ready:
            start = self._taken[number] = text.index(sentence, start) + len(sentence)
            yield Draft(
                sentence, number, *(word(line, key) for key in ("percept", "speaker", "emotion", "cue"))
            )


def entries(reply: dict[str, Any], key: str) -> list[dict[str, Any]]:
    value = reply.get(key)
    return [item if isinstance(item, dict) else {} for item in value] if isinstance(value, list) else []


def word(reply: dict[str, Any], key: str) -> str:
    """A label or enum value, which may come back in any letter case."""
    return str(reply.get(key) or "").strip().lower()


def _is_finished(text: str) -> bool:
    """Whether its end can go out without waiting for the next word: not "Dr.", "3." or an open quotation."""
    quoting = text.count('"') % 2 == 1 or text.count("“") > text.count("”")
    return bool(_FULL_STOP.search(text)) and not quoting and sentences(f"{text} Next")[-1] == "Next"
