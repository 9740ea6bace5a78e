"""What passes between the game and the audio process, and how it is framed on a pipe."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Literal

from msgspec import Struct, msgpack

from tellwright.scene.sound import Cues, Shot

SPEECH_RATE = 48_000

TimedEffect = tuple[str, Literal["now", "with_line", "after_speech"], int]
"""A cue, its timing and its line."""


class _Message(Struct, frozen=True, tag=True):
    pass


class Setup(_Message, frozen=True):
    """Always the first. Paths are bytes, because a file's name need not be valid Unicode."""

    folders: tuple[bytes, ...]
    record: bytes | None
    output: str
    buffer_ms: int

    @property
    def packs(self) -> list[Path]:
        return [Path(os.fsdecode(folder)) for folder in self.folders]


class Turn(_Message, frozen=True):
    cues: Cues


class Speech(_Message, frozen=True):
    """The next part of a line."""

    line: int
    speaker: str
    """Empty for the narrator."""
    samples: bytes
    """Mono float32 at SPEECH_RATE."""


class Said(_Message, frozen=True):
    """A line is complete."""

    line: int
    reading: float = 0.0
    """The seconds that it takes to read, when it had no speech."""


class Finish(_Message, frozen=True):
    """The sound of a narration plan."""

    effects: tuple[TimedEffect, ...] = ()
    ambient: tuple[str, ...] = ()
    music: Literal["keep", "swell", "hush"] = "keep"


class Effect(_Message, frozen=True):
    """A sound made by a speech engine, in the same form as speech."""

    shot: Shot
    samples: bytes


class Hush(_Message, frozen=True):
    pass


class Levels(_Message, frozen=True):
    gains: dict[str, float]
    """By bus, as a factor."""


class Close(_Message, frozen=True):
    pass


class Ready(_Message, frozen=True):
    output: str
    """Where the sound is going, or why it is going nowhere."""
    playing: bool = True


class Decision(_Message, frozen=True):
    at: float
    cue: str
    fate: str
    why: str


class Notice(_Message, frozen=True):
    text: str


Request = Setup | Turn | Speech | Said | Finish | Effect | Hush | Levels | Close
Report = Ready | Decision | Notice


def send(pipe: IO[bytes], message: Request | Report) -> None:
    body = msgpack.encode(message)
    pipe.write(len(body).to_bytes(4) + body)
    pipe.flush()


def requests(pipe: IO[bytes]) -> Iterator[Request]:
    return _received(pipe, msgpack.Decoder(Request))


def reports(pipe: IO[bytes]) -> Iterator[Report]:
    return _received(pipe, msgpack.Decoder(Report))


def _received(pipe: IO[bytes], decoder: msgpack.Decoder[Any]) -> Iterator[Any]:
    """Until the other end closes or dies."""
    while len(header := pipe.read(4)) == 4:
        size = int.from_bytes(header)
        if len(body := pipe.read(size)) < size:
            return
        yield decoder.decode(body)
