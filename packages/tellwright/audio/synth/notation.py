"""Reads the scores in recipes/*.toml, whose notation is set out in docs/core-sounds.md."""

import re
from collections.abc import Collection
from itertools import product

from msgspec import Struct

MODES = {
    "ionian": (0, 2, 4, 5, 7, 9, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "aeolian": (0, 2, 3, 5, 7, 8, 10),
}
_PITCH = re.compile(r"([#b]?)([1-7RFxyz])([',]*)")
_TOKEN = re.compile(rf"(?P<pitches>(?:{_PITCH.pattern})+|\.)(?P<touch>[!?]?)(?::(?P<beats>\d*\.?\d+))?")
_CHORD = re.compile(r"([#b]?[1-7]){3,}")
_FORCE = {"!": 1.3, "": 0.9, "?": 0.45}
_ACCIDENTAL = {"#": 1, "": 0, "b": -1}


class ScoreError(ValueError):
    """A slip in a score. The message says where."""


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    notes: str
    stem: str = "theme"
    octave: int = 0
    level: float = 0
    """Its loudness beside the other parts, in decibels."""
    pan: float = 0
    bars: tuple[int, int] | None = None
    """The first and last bar that its notes fill, repeating as needed. By default all."""


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    caption: str
    mood: str
    tonic: int
    """A MIDI note number."""
    mode: str
    tempo: float
    chords: str
    parts: tuple[Part, ...]
    bar: int = 4
    stems: dict[str, int] = {}
    """The tension at which each comes in. A stinger has none."""
    gain: float = 0
    intensity: int = 30
    looseness: float = 0.012
    """The spread of the players' timing, in seconds."""

    @property
    def seconds(self) -> float:
        return len(self.chords.split()) * self.bar * 60 / self.tempo


class Note(Struct, frozen=True):
    beat: float
    beats: float
    pitches: tuple[int, ...]
    force: float


def _degree(score: Score, accidental: str, digit: str) -> int:
    return MODES[score.mode][int(digit) - 1] + _ACCIDENTAL[accidental]


def _lead(previous: tuple[int, ...], tones: list[int]) -> tuple[int, ...]:
    """The close voicing that moves least, within the octave or so below the melody."""
    places = [[pitch for pitch in range(-9, 7) if pitch % 12 == tone % 12] for tone in tones]
    voicings = (tuple(sorted(pitches)) for pitches in product(*places))

    def awkwardness(voicing: tuple[int, ...]) -> int:
        low, middle, high = voicing
        motion = sum(abs(new - old) for new, old in zip(voicing, previous, strict=True))
        return motion + 12 * (min(middle - low, high - middle) == 1)

    return min(voicings, key=awkwardness)


def harmony(score: Score) -> list[dict[str, int]]:
    """For each bar, the bass (R), its fifth (F) and three voices (x, y, z), in semitones from the tonic."""
    bars = []
    voices: tuple[int, ...] = (-5, 0, 3)
    for chord in score.chords.split():
        if not _CHORD.fullmatch(chord):
            raise ScoreError(f"{chord!r} is not a chord of three or more degrees")
        tones = [_degree(score, accidental, digit) for accidental, digit, _ in _PITCH.findall(chord)]
        voices = _lead(voices, tones[-3:])
        bass = (tones[0] + 5) % 12 - 5
        fifth = bass + min(((tone - bass) % 12 for tone in tones), key=lambda interval: abs(interval - 7))
        bars.append({"R": bass, "F": fifth, **dict(zip("xyz", voices, strict=True))})
    return bars


def _pitches(score: Score, part: Part, chord: dict[str, int], text: str) -> tuple[int, ...]:
    return tuple(
        score.tonic
        + (chord[name] if name in chord else _degree(score, accidental, name))
        + 12 * (part.octave + marks.count("'") - marks.count(","))
        for accidental, name, marks in _PITCH.findall(text)
    )


def notes(score: Score, part: Part) -> list[Note]:
    chords, written = harmony(score), part.notes.split("|")
    first, last = part.bars or (1, len(chords))
    if not 1 <= first <= last <= len(chords) or len(written) > last - first + 1:
        span = f"bars {first} to {last} of {len(chords)}"
        raise ScoreError(f"{part.instrument}: {len(written)} written bars do not fit {span}")
    found: list[Note] = []
    for number in range(first - 1, last):
        bar, beat = written[(number - first + 1) % len(written)], 0.0
        for word in bar.split():
            token = _TOKEN.fullmatch(word)
            if not token:
                raise ScoreError(f"{part.instrument}, bar {number + 1}: {word!r} is not a note")
            beats = float(token["beats"] or 1)
            if token["pitches"] != ".":
                pitches = _pitches(score, part, chords[number], token["pitches"])
                found.append(Note(number * score.bar + beat, beats, pitches, _FORCE[token["touch"]]))
            beat += beats
        if beat not in (0, score.bar):
            raise ScoreError(f"{part.instrument}, bar {number + 1}: {beat:g} beats in a bar of {score.bar}")
    return found


def proofread(score: Score, instruments: Collection[str]) -> None:
    """Raise ScoreError for whatever would stop a part from being played or heard."""
    if score.mode not in MODES:
        raise ScoreError(f"{score.mode!r} is not a mode. Choose from {', '.join(MODES)}")
    if odd := {part.stem for part in score.parts} ^ set(score.stems or ["theme"]):
        raise ScoreError(f"the stem {min(odd)!r} must both be in `stems` and have a part")
    for part in score.parts:
        if part.instrument not in instruments:
            raise ScoreError(
                f"{part.instrument!r} is not an instrument. Choose from {', '.join(instruments)}"
            )
        if not notes(score, part):
            raise ScoreError(f"{part.instrument} has no notes")
