"""A campaign as a document: what was typed and what was read, turn by turn."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import msgspec
from msgspec import Struct

from tellwright.english import one_line
from tellwright.game.campaign import Prose
from tellwright.game.updates import Spoken
from tellwright.saves import Entry, Save

_MARKUP = re.compile(r"[\\`*_\[\]<>#|&~]|^[-+=]")


class Turn(Struct, frozen=True):
    turn: int
    typed: str
    """Empty for the opening, and for time that passed by itself."""
    where: str
    result: tuple[str, ...]
    narration: tuple[Spoken, ...]


class Story(Struct, frozen=True):
    title: str
    world: str
    seed: int
    turns: tuple[Turn, ...]


def read_story(path: Path) -> Story:
    """The campaign may be in play elsewhere."""
    with Save.open(path, read_only=True) as save:
        header = save.header
        return Story(header.title, header.world, header.seed, tuple(map(_turn, save.entries())))


def _turn(entry: Entry) -> Turn:
    prose = msgspec.json.decode(entry.prose, type=Prose) if entry.prose else Prose()
    narration = tuple(Spoken(speaker, text) for speaker, text in prose.lines)
    return Turn(entry.turn, entry.typed, entry.summary, prose.result, narration)


def as_json(story: Story) -> str:
    return msgspec.json.format(msgspec.json.encode(story)).decode() + "\n"


def as_markdown(story: Story) -> str:
    blocks = [f"# {_text(story.title)}"]
    for where, turns in groupby(story.turns, key=lambda turn: turn.where):
        blocks.append(f"## {_text(where)}")
        blocks += (block for turn in turns for block in _blocks(turn))
    return "\n\n".join(blocks) + "\n"


def _blocks(turn: Turn) -> Iterator[str]:
    if turn.typed:
        yield f"> {_text(turn.typed)}"
    if result := _text(" ".join(turn.result)):
        yield f"*{result}*"
    for speaker, lines in groupby(turn.narration, key=lambda line: line.speaker):
        said = _text(" ".join(line.text for line in lines))
        yield f"**{_text(speaker)}:** “{said}”" if speaker else said


def _text(text: str) -> str:
    """On one line, with nothing that a renderer would take for markup."""
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
