"""Plays a score as people would: a little early or late, leaning on downbeats, shaping each phrase."""

from functools import cache

import numpy as np

from tellwright.audio import loudness

from .instruments import INSTRUMENTS
from .mastering import powers
from .notation import Part, Score, notes
from .rooms import Room, reverberate
from .signals import Placed, Rng, Signal, fold, mix, pan

STAGE = Room(2.8, 0.85, 0.025)
_BARS_IN_A_PHRASE = 4
_TAKES = 3
_STRUM = 0.018


def _play(rng: Rng, score: Score, part: Part) -> Signal:
    beat = 60 / score.tempo

    @cache
    def sounded(pitch: int, beats: float, take: int) -> Signal:
        return INSTRUMENTS[part.instrument](rng, 440 * 2 ** ((pitch - 69) / 12), beats * beat)

    placed: list[Placed] = []
    for note in notes(score, part):
        arch = np.sin(np.pi * (note.beat / score.bar / _BARS_IN_A_PHRASE % 1))
        lean = 1.12 if note.beat % score.bar == 0 else 1
        force = note.force * lean * (0.8 + 0.25 * arch) * rng.uniform(0.88, 1.08)
        start = max(0, note.beat * beat + rng.normal(0, score.looseness))
        for string, pitch in enumerate(note.pitches):
            placed.append(
                (start + string * _STRUM, force, sounded(pitch, note.beats, int(rng.integers(_TAKES))))
            )
    line = mix(*placed)
    gain = 10 ** ((part.level - 24 - loudness.integrated(powers(line))) / 20)
    return pan(line * gain, part.pan)


def _stem(rng: Rng, score: Score, name: str) -> Signal:
    return reverberate(
        mix(*((0, 1, _play(rng, score, part)) for part in score.parts if part.stem == name)), STAGE
    )


def perform(score: Score, rng: Rng) -> list[Signal]:
    """A loop for each stem, or for a stinger the whole thing once."""
    if not score.stems:
        return [_stem(rng, score, "theme")]
    return [fold(_stem(rng, score, name), score.seconds) for name in score.stems]
