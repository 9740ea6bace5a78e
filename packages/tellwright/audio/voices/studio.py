"""One engine at work for one world: a line goes in, and finished speech comes out."""

import hashlib
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing
from weakref import WeakValueDictionary

import msgspec

from tellwright.audio.loudness import LOUDNESS
from tellwright.audio.voices import manners
from tellwright.audio.voices.casting import Caster, Part
from tellwright.audio.voices.engine import Audio, Engine, Request, VoiceFault
from tellwright.audio.voices.finishing import Samples, finished
from tellwright.audio.voices.recordings import Recordings
from tellwright.audio.voices.script import Script, passages
from tellwright.audio.voices.take import Take
from tellwright.scene import Handle, Line, Setting, Voice

LONGEST_LINE = 20_000
_LONGEST_PASSAGE = 400
"""Characters in one request, and so the most that is still fetched after a line is cut short."""
_INTERFACE_GAIN = 10 ** ((LOUDNESS["ui"] - LOUDNESS["voice"]) / 20)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(parts), digest_size=16).hexdigest()


class Studio:
    def __init__(self, engine: Engine, name: str, setting: Setting) -> None:
        self.engine = engine
        settings = engine.settings
        self._model = (name, settings.elevenlabs_model if engine.billed else "")
        self._script = Script(setting.pronounce)
        self._recordings = Recordings(settings.home, settings.cache_megabytes)
        self._caster = Caster(engine, name, settings.home / "casts" / f"{_digest(setting.title)}-{name}.json")
        self._casting = threading.Lock()
        self._under_way: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def effect(self, cue: str) -> Iterator[Samples]:
        return (chunk * _INTERFACE_GAIN for chunk in finished([self.engine.effect(cue)], 0, (0, 0)))

    def perform(
        self, line: Line, voice: Voice | None, present: Mapping[Handle, Voice], keep: bool, take: Take
    ) -> Iterator[Samples]:
        if len(line.text) > LONGEST_LINE:
            raise VoiceFault(f"A line of more than {LONGEST_LINE:,} characters is not spoken.")
        if not (text := self._script.spoken(line.text)):
            return
        with self._casting:
            who = line.speaker or line.name or _digest(voice)
            part = self._caster.part(who, voice, present) if voice else self._caster.narrator()
        direction = self.engine.direction(line.emotion)
        speed = self._speed(part, voice, line.emotion) if self.engine.paced else 1.0
        waver = manners.of_type(voice.type if voice else "").waver
        for passage in passages(text, _LONGEST_PASSAGE):
            request = Request(passage, part.actor, speed, direction)
            yield from finished(self._audio(request, keep, take), part.pitch, waver)

    def _speed(self, part: Part, voice: Voice | None, emotion: str) -> float:
        """Raising the pitch by resampling also quickens the speech, so the engine is asked to go slower."""
        pace = part.pace * manners.pace_of_emotion(emotion) * (manners.usual_pace(voice) if voice else 1)
        return round(self.engine.settings.speed * min(max(pace, 0.8), 1.2) / 2 ** (part.pitch / 12), 3)

    def _audio(self, request: Request, keep: bool, take: Take) -> Iterator[Audio]:
        key = _digest(self._model, request)
        # A passage that is asked for again while it is still arriving waits for it, and is not bought twice.
        with self._under_way.setdefault(key, threading.Lock()):
            if take.stopped:
                return
            if recording := self._recordings.find(key, keep):
                yield recording
                return
            pieces = []
            with closing(self.engine.say(request)) as speech:
                for piece in speech:
                    pieces.append(piece)
                    yield piece
                    if take.stopped and not self.engine.billed:
                        return
            if not any(len(piece.samples) for piece in pieces):
                raise VoiceFault("The speech engine returned no sound.")
            self._recordings.store(key, pieces, keep)
