"""The one object that the rest of the game talks to about speech."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakSet

from tellwright.audio.voices.allowance import Allowance
from tellwright.audio.voices.engine import Engine, VoiceFault, require
from tellwright.audio.voices.settings import ENGINES, EngineName, Finding, VoiceSettings
from tellwright.audio.voices.take import Take
from tellwright.scene import Entity, Handle, Line, Setting, Voice

if TYPE_CHECKING:
    from tellwright.audio.voices.finishing import Samples
    from tellwright.audio.voices.piper_models import Progress
    from tellwright.audio.voices.studio import Studio

_CLOSING_SECONDS = 5
"""A server that is stuck starting does not hold up the exit. Its input closes with the game."""


class Speaker:
    """Only `speak`, `effect`, `install` and `close` block. Any method may be called from any thread."""

    def __init__(self, settings: VoiceSettings, setting: Setting) -> None:
        self._settings = settings
        self._setting = setting
        self._allowance = Allowance(settings.character_cap)
        self._name: EngineName = "off"
        self._studio: Studio | None = None
        self._present: dict[Handle, Voice] = {}
        self._takes: WeakSet[Take] = WeakSet()
        self._retiring: list[threading.Thread] = []
        self._lock = threading.RLock()
        self.engine = settings.engine

    @property
    def engine(self) -> EngineName:
        """Setting it stops speech, lets the old engine go and warms the new one up in the background."""
        return self._name

    @engine.setter
    def engine(self, name: EngineName) -> None:
        if name not in ENGINES:
            raise VoiceFault(f"There is no speech engine {name!r}. Choose from {', '.join(ENGINES)}.")
        with self._lock:
            if name != self._name:
                self.stop()
                if self._studio:
                    self._retiring.append(threading.Thread(target=self._studio.engine.close, daemon=True))
                    self._retiring[-1].start()
                self._name, self._studio = name, None
        self._warm_up()

    @property
    def characters(self) -> int:
        """How many have been sent to ElevenLabs."""
        return self._allowance.used

    def meet(self, people: Iterable[Entity]) -> None:
        """Say who is in the scene, so that no two of them sound alike. Entities with no voice are ignored."""
        self._present = {person.handle: person.voice for person in people if person.voice}

    def speak(self, line: Line, voice: Voice | None, keep: str = "") -> Iterator[Samples]:
        """Mono float32 at 48 kHz. No voice means the narrator. A line with `keep` is never evicted."""
        take, name, present = self._take(), self._name, self._present

        def make() -> Iterator[Samples]:
            if line.style != "roster" and (studio := self._open(name)):
                yield from studio.perform(line, voice, present, bool(keep), take)

        return take.chunks(make)

    def has_effect(self, cue: str) -> bool:
        """Whether the engine has a sound of its own for a cue. Only a soundboard has any."""
        return self._name == "soundboard" and self._new_engine("soundboard").has_effect(cue)

    def effect(self, cue: str) -> Iterator[Samples]:
        """The engine's sound for a cue, in the same form as speech."""

        def make() -> Iterator[Samples]:
            if self.has_effect(cue) and (studio := self._open("soundboard")):
                yield from studio.effect(cue)

        return self._take().chunks(make)

    def stop(self) -> None:
        """End every line that has been asked for."""
        with self._lock:
            for take in self._takes:
                take.stop()

    def close(self) -> None:
        """Stop speaking and wait for the engine's process to end."""
        self.engine = "off"
        for thread in self._retiring:
            thread.join(_CLOSING_SECONDS)

    def install(self, progress: Progress) -> None:
        """Fetch the local voices that are missing, with the narrator's."""
        from tellwright.audio.voices import piper_models

        require("piper", "voice")
        narrator = self._settings.narrator.get("local", "").split()[:1]
        names = [*(actor.id for actor in piper_models.ACTORS), *narrator]
        piper_models.fetch(self._settings.home / "models", self._settings.model_hub, names, progress)
        self._warm_up()

    def diagnose(self) -> tuple[Finding, ...]:
        """Whether each engine is set up. Nothing is started, fetched or paid for."""
        findings = []
        for name in ENGINES[1:]:
            try:
                findings.append(Finding(name, True, self._new_engine(name).check()))
            except VoiceFault as fault:
                findings.append(Finding(name, False, str(fault)))
        return tuple(findings)

    def _take(self) -> Take:
        take = Take()
        with self._lock:
            self._takes.add(take)
        return take

    def _warm_up(self) -> None:
        def warm_up(name: EngineName) -> None:
            # Whatever goes wrong here goes wrong again for the first line, which reports it.
            with suppress(Exception):
                if studio := self._open(name):
                    studio.engine.warm_up()

        if self._name != "off":
            threading.Thread(target=warm_up, args=(self._name,), name="speech warm-up", daemon=True).start()

    def _open(self, name: EngineName) -> Studio | None:
        """The studio for an engine, unless the player has since chosen another."""
        if name == "off":
            return None
        from tellwright.audio.voices.studio import Studio

        engine = self._new_engine(name)
        with self._lock:
            if name != self._name:
                return None
            self._studio = self._studio or Studio(engine, name, self._setting)
            return self._studio

    def _new_engine(self, name: EngineName) -> Engine:
        if name == "soundboard":
            from tellwright.audio.voices.soundboard import SoundboardEngine

            return SoundboardEngine(self._settings)
        if name == "elevenlabs":
            from tellwright.audio.voices.eleven import ElevenEngine

            return ElevenEngine(self._settings, self._allowance)
        from tellwright.audio.voices.local import LocalEngine

        return LocalEngine(self._settings)
