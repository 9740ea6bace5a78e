"""Feeds lines to the speech engine one after another, and their sound to the audio process."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from queue import SimpleQueue

from tellwright.audio.link import Link
from tellwright.audio.messages import SPEECH_RATE, Effect, Hush, Request, Said, Speech, Turn
from tellwright.audio.voices import Speaker, VoiceFault
from tellwright.scene import Entity, Line, Voice
from tellwright.scene.sound import Cues, Shot

_LETTERS_A_SECOND = 22
_LARGEST_PART = SPEECH_RATE * 4
"""A second of float32."""


class Prompter:
    """Works on its own thread, in the order that it was asked."""

    def __init__(self, speaker: Speaker, link: Link, notify: Callable[[str], None]) -> None:
        self._speaker = speaker
        self._link = link
        self._notify = notify
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._last_line = self._hushed_up_to = -1
        self._thread = threading.Thread(target=self._work, name="prompter", daemon=True)
        self._thread.start()

    def say(self, line: Line, voice: Voice | None, keep: str, *, aloud: bool) -> int:
        """Gives the line's number. A line that is not `aloud` is left for the player to read."""
        with self._lock:
            self._last_line += 1
            self._jobs.put(partial(self._say, self._last_line, line, voice, keep, aloud))
            return self._last_line

    def meet(self, people: tuple[Entity, ...]) -> None:
        self._jobs.put(partial(self._speaker.meet, people))

    def effect(self, shot: Shot) -> None:
        self._jobs.put(partial(self._effect, shot))

    def send_in_turn(self, request: Request) -> None:
        self._jobs.put(partial(self._link.send, request))

    def hush(self) -> None:
        with self._lock:
            self._hushed_up_to = self._last_line
            self._link.send(Hush())
            self._speaker.stop()

    def close(self, *, wait: bool) -> None:
        self._jobs.put(None)
        if wait:
            self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                self._notify(f"Speech failed: {error!r}.")

    def _say(self, number: int, line: Line, voice: Voice | None, keep: str, aloud: bool) -> None:
        spoken = False
        try:
            # Speech can cost money, so none is made that nobody would hear.
            audible = aloud and self._link.wait_until_open()
            with self._lock:
                wanted = audible and number > self._hushed_up_to and self._speaker.engine != "off"
                chunks = self._speaker.speak(line, voice, keep) if wanted else iter(())
            for part in _gathered(chunk.tobytes() for chunk in chunks):
                spoken = True
                with self._lock:
                    if number > self._hushed_up_to:
                        self._link.send(Speech(number, line.speaker or "", part))
        except VoiceFault as fault:
            self._notify(str(fault))
        finally:
            with self._lock:
                unread = spoken or number <= self._hushed_up_to or line.style == "roster"
                self._link.send(Said(number, 0 if unread else len(line.text) / _LETTERS_A_SECOND))

    def _effect(self, shot: Shot) -> None:
        try:
            samples = b"".join(chunk.tobytes() for chunk in self._speaker.effect(shot.cue))
        except VoiceFault as fault:
            self._notify(str(fault))
            samples = b""
        self._link.send(Effect(shot, samples) if samples else Turn(Cues((shot,))))


def _gathered(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The first chunk goes at once, and later ones in growing parts, since each part gets the room's tail."""
    waiting, sent = b"", 0
    for chunk in chunks:
        waiting += chunk
        if waiting and len(waiting) >= min(sent // 4, _LARGEST_PART):
            yield waiting
            waiting, sent = b"", sent + len(waiting)
    if waiting:
        yield waiting
