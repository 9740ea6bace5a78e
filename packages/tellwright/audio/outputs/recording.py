"""Writes a performance to a WAV file as a radio drama: each turn lasts as long as it takes to hear."""

import os
import wave
from collections.abc import Callable
from itertools import count
from pathlib import Path
from queue import SimpleQueue

import numpy as np

from tellwright.audio.decoding import Samples
from tellwright.audio.messages import Close, Notice, Ready, Report, Request, Setup, Turn
from tellwright.audio.performance import RATE, Performance

_BEFORE_SPEECH = 0.6
_BETWEEN_TURNS = 1.0
_LAST_FADE = 1.5
_LONGEST_HOURS = 6
"""A WAV file holds 4 GB."""


class _FullError(Exception):
    pass


def record(setup: Setup, inbox: SimpleQueue[Request], report: Callable[[Report], None]) -> None:
    path = Path(os.fsdecode(setup.record or b""))
    performance = Performance(setup.packs, report)
    try:
        if path.is_file() and path.stat().st_size:
            report(Notice(f"{path.name!r} already existed, and is kept as {_set_aside(path).name!r}."))
        with path.open("wb", buffering=0) as file, wave.open(file, "wb") as tape:
            report(Ready(f"recording to {path.name!r}"))
            Recorder(performance, tape).run(inbox.get)
    except OSError as error:
        report(Notice(f"Cannot record to {str(path)!r}: {error.strerror}."))
    except _FullError:
        report(Notice(f"The recording stops here, at the {_LONGEST_HOURS} hours that a WAV file can hold."))


def _set_aside(path: Path) -> Path:
    """The last sitting's recording cannot be made again, and the same command resumes its game."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


class Recorder:
    """The header is brought up to date with each write, so a game that is killed leaves a playable file."""

    def __init__(self, performance: Performance, tape: wave.Wave_write) -> None:
        self._performance = performance
        self._tape = tape
        tape.setparams((2, 2, RATE, 0, "NONE", ""))

    def run(self, next_request: Callable[[], Request]) -> None:
        turns = 0
        while not isinstance(request := next_request(), Close):
            if isinstance(request, Turn):
                if turns:
                    self._play_out()
                turns += 1
                self._begin(request)
            else:
                self._performance.handle(request)
        self._play_out()
        ending = self._performance.render(round(_LAST_FADE * RATE))
        self._write(ending * np.cos(np.linspace(0, np.pi / 2, len(ending), dtype=np.float32))[:, None])

    def _begin(self, turn: Turn) -> None:
        """Speech waits for the turn's own effects, which a listener cannot see coming."""
        self._performance.reload()
        self._performance.handle(turn)
        last_effect = max((shot.delay for shot in turn.cues.shots), default=0)
        self._performance.director.script.busy_until = (
            self._performance.desk.now + last_effect + _BEFORE_SPEECH
        )

    def _play_out(self) -> None:
        """Up to the end of the turn, which moves on as effects that waited for speech begin."""
        director, desk = self._performance.director, self._performance.desk
        self._performance.advance(0)
        while (frames := round((director.busy_until + _BETWEEN_TURNS - desk.now) * RATE)) > 0:
            self._write(self._performance.render(min(frames, RATE)))

    def _write(self, samples: Samples) -> None:
        if self._tape.tell() > _LONGEST_HOURS * 3600 * RATE:
            raise _FullError
        self._tape.writeframes(np.rint(samples * 32767).astype(np.int16).tobytes())
