"""Carries out the director's commands: readies each sound away from the mixing path, then hands it over."""

import threading
from collections.abc import Callable

from tellwright.audio.clips import Clips
from tellwright.audio.commands import AudioCommand, Play, Stop, Sustain
from tellwright.audio.decoding import Clip, Samples, resample
from tellwright.audio.mixing import Mixer, Track
from tellwright.audio.mixing.acoustics import Wall, reverberate
from tellwright.audio.mixing.lanes import STINGER

Defer = Callable[[Callable[[], None]], object]
"""Runs slow jobs, one at a time and in order."""

_LONGEST_ECHOED = 20.0
_LONGEST_STINGER = 3.0
_SPEECH_ECHO = 0.45
"""Speech gets less of the room than effects do, so that it stays clear."""


class Desk:
    """One thread gives it commands, and any other may render."""

    def __init__(self, rate: int, complain: Callable[[str], None], defer: Defer) -> None:
        self.rate = rate
        self._mixer = Mixer(rate)
        self._lock = threading.Lock()
        self._clips = Clips(rate, complain)
        self._defer = defer
        self._shots: dict[int, Track] = {}
        self._wanted: dict[str, Sustain] = {}
        self._speech_ends = 0

    @property
    def now(self) -> float:
        return self._mixer.clock / self.rate

    def render(self, frames: int) -> Samples:
        with self._lock:
            return self._mixer.render(frames)

    def carry_out(self, command: AudioCommand) -> None:
        match command:
            case Play():
                self._play(command)
            case Stop() if command.id in self._shots:
                with self._lock:
                    self._mixer.cut(self._shots.pop(command.id), round(command.at * self.rate))
            case Sustain():
                self._wanted[command.group] = command
                self._defer(lambda: self._sustain(command))

    def speak(self, samples: Samples, at: float, room: str) -> None:
        """Each part of speech follows the last exactly, however late either was."""
        clip = Clip(reverberate(samples, room, self.rate, _SPEECH_ECHO))
        with self._lock:
            start = max(self._frame(at), self._speech_ends)
            self._speech_ends = start + samples.shape[1]
            self._mixer.add(Track(clip, "voice", start))
            self._duck_for_speech(start, self._speech_ends)

    def effect(self, samples: Samples, at: float) -> None:
        """One of the interface's sounds, from a speech engine and not from a pack."""
        with self._lock:
            self._mixer.add(Track(Clip(samples), "ui", self._frame(at)))

    def hush(self) -> None:
        with self._lock:
            self._mixer.hush()
            self._speech_ends = 0

    def set_levels(self, gains: dict[str, float]) -> None:
        with self._lock:
            for bus, gain in gains.items():
                self._mixer.set_volume(bus, gain)

    def _play(self, play: Play) -> None:
        clip = self._clips.once(play.take)
        if clip is None:
            return
        dry = resample(clip.samples, self.rate * 2 ** (play.semitones / 12), self.rate)
        clip = Clip(reverberate(dry, play.room, self.rate) if play.take.seconds < _LONGEST_ECHOED else dry)
        lane = STINGER if play.bus == "music" else play.bus
        wall = Wall(self.rate) if play.muffled else None
        self._shots = {id: track for id, track in self._shots.items() if track.stop > self._mixer.clock}
        with self._lock:
            start = self._frame(play.at)
            track = self._shots[play.id] = Track(clip, lane, start, play.gain, play.pan, wall)
            self._mixer.add(track)
            if play.bus == "voice":
                self._duck_for_speech(start, start + dry.shape[1])
            elif play.stinger:
                frames = min(dry.shape[1], round(_LONGEST_STINGER * self.rate))
                self._mixer.ducker.duck("stinger", start, start + frames)

    def _sustain(self, sustain: Sustain) -> None:
        clips = {}
        for strand in sustain.strands:
            if self._wanted[sustain.group] is not sustain:
                return  # The player has already moved on.
            if clip := self._clips.looped(strand):
                clips[strand] = clip
        with self._lock:
            self._mixer.sustain(sustain, clips)

    def _duck_for_speech(self, start: int, end: int) -> None:
        if self._mixer.volume("voice"):
            self._mixer.ducker.duck("speech", start, end)

    def _frame(self, at: float) -> int:
        """A sound that is late is played whole."""
        return max(round(at * self.rate), self._mixer.clock)
