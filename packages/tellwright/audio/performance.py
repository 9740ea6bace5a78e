"""The director and the desk together: requests in, samples out."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soxr

from tellwright.audio import messages
from tellwright.audio.catalogue import Catalogue
from tellwright.audio.commands import Play
from tellwright.audio.decoding import Samples, resample
from tellwright.audio.desk import Defer, Desk
from tellwright.audio.directing import Director
from tellwright.audio.messages import SPEECH_RATE, Decision, Notice, Report, Request
from tellwright.audio.mixing.lanes import DUCKING

RATE = SPEECH_RATE
"""The mixer's, unless a device needs another. Speech then passes through as it is."""
_STEP_FRAMES = 8192


def _at_once(job: Callable[[], None]) -> None:
    job()


class Performance:
    """With the defaults it uses no thread or clock, and the same requests always give the same samples."""

    def __init__(
        self,
        folders: list[Path],
        report: Callable[[Report], None],
        rate: int = RATE,
        defer: Defer = _at_once,
        seed: int | None = 0,
    ) -> None:
        self._report = report
        self._catalogue = Catalogue(folders, self._complain)
        self._speaking: int | None = None
        self._turn_began = 0.0
        self._resampler = soxr.ResampleStream(SPEECH_RATE, rate, 1)
        self.desk = Desk(rate, self._complain, defer)
        self.director = Director(self._catalogue.find, self._note, seed)

    def handle(self, request: Request) -> None:
        now = self.desk.now
        match request:
            case messages.Turn():
                self._turn_began = now
                self.director.cue(request.cues, now)
            case messages.Speech():
                self._speak(request, now)
            case messages.Said():
                if request.reading:
                    self.director.script.leave_to_read(request.line, request.reading, now)
                self.director.script.end(request.line)
            case messages.Finish():
                self.director.finish(request, now)
            case messages.Effect():
                samples = resample(_samples(request.samples)[None], SPEECH_RATE, self.desk.rate)
                self.desk.effect(samples, self._turn_began + request.shot.delay)
                self._note(request.shot.cue, "played", "the speech engine has its own sound for it")
            case messages.Hush():
                self.director.hush(now)
                self.desk.hush()
            case messages.Levels():
                self.desk.set_levels(request.gains)

    def advance(self, ahead: float) -> None:
        """Hand the mixer everything that starts within `ahead` seconds."""
        now = self.desk.now
        for command in self.director.advance(now, now + ahead):
            self.desk.carry_out(command)
            if isinstance(command, Play) and command.stinger:
                self._note_ducking("stinger")

    def reload(self) -> None:
        self._catalogue.refresh()
        self.director.review()

    def render(self, frames: int) -> Samples:
        """Direct and mix the next `frames`, with no device."""
        blocks = [np.zeros((0, 2), np.float32)]
        for done in range(0, frames, _STEP_FRAMES):
            self.advance(_STEP_FRAMES / self.desk.rate)
            blocks.append(self.desk.render(min(_STEP_FRAMES, frames - done)))
        return np.concatenate(blocks)

    def _speak(self, speech: messages.Speech, now: float) -> None:
        if speech.line != self._speaking:
            self._speaking = speech.line
            self._resampler.clear()
            if now >= self.director.script.busy_until:
                self._note_ducking("speech")
        samples = _samples(speech.samples)
        if self.desk.rate != SPEECH_RATE:
            samples = self._resampler.resample_chunk(samples)
        if len(samples):
            at = self.director.script.extend(speech.line, speech.speaker, len(samples) / self.desk.rate, now)
            # The narrator is not in the room.
            self.desk.speak(samples[None], at, self.director.room if speech.speaker else "")

    def _note_ducking(self, cause: str) -> None:
        depths = DUCKING[cause]
        lanes = [lane for lane in ("ambient", "music", "sfx") if lane in depths]
        amounts = ", ".join(f"{-depths[lane]:g}" for lane in lanes)
        self._note(", ".join(lanes), "ducked", f"by {amounts} dB under the {cause}")

    def _note(self, cue: str, fate: str, why: str) -> None:
        self._report(Decision(self.desk.now, cue, fate, _sendable(why)))

    def _complain(self, text: str) -> None:
        self._report(Notice(_sendable(text)))


def _samples(data: bytes) -> Samples:
    """A single value that is not a number would silence the limiter for good."""
    return np.nan_to_num(np.frombuffer(data, np.float32), posinf=0, neginf=0)


def _sendable(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace").decode()
