"""Brings any engine's speech to the mixer's rate, the part's pitch and an even loudness, as it streams."""

from collections.abc import Iterable, Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

from tellwright.audio import loudness
from tellwright.audio.loudness import HOP, LOUDNESS, RATE
from tellwright.audio.voices.engine import Audio

Samples = NDArray[np.float32]

_MOST_GAIN = 24.0
_FIRST_HOPS = 6
"""How much is heard before a level is chosen. Services send it several times faster than it plays."""
_KNEE, _CEILING = 0.6, 0.87


def finished(pieces: Iterable[Audio], pitch: float, waver: tuple[float, float]) -> Iterator[Samples]:
    return _levelled(_in_hops(_wavering(_resampled(pieces, pitch), *waver)))


def _resampled(pieces: Iterable[Audio], pitch: float) -> Iterator[Samples]:
    stream = None
    for piece in pieces:
        stream = stream or soxr.ResampleStream(piece.rate * 2 ** (pitch / 12), RATE, 1, dtype="float32")
        yield stream.resample_chunk(piece.samples)
    if stream:
        yield stream.resample_chunk(np.zeros(0, np.float32), last=True)


def _wavering(chunks: Iterable[Samples], hertz: float, depth: float) -> Iterator[Samples]:
    position = 0
    for chunk in chunks:
        if depth:
            seconds = np.arange(position, position + len(chunk)) / RATE
            chunk = chunk * (1 - depth * np.sin(np.pi * hertz * seconds) ** 2).astype(np.float32)
        position += len(chunk)
        yield chunk


def _in_hops(chunks: Iterable[Samples]) -> Iterator[Samples]:
    """Regroup into the lengths that loudness is measured over."""
    waiting, least = np.zeros(0, np.float32), _FIRST_HOPS * HOP
    for chunk in chunks:
        waiting = np.concatenate([waiting, chunk])
        if len(waiting) >= least:
            whole = len(waiting) // HOP * HOP
            yield waiting[:whole]
            waiting, least = waiting[whole:], HOP
    if len(waiting):
        yield waiting


def _levelled(chunks: Iterable[Samples]) -> Iterator[Samples]:
    """Aim the loudness of everything so far at the target, gliding from one gain to the next."""
    heard = np.zeros(0)
    gain: float | None = None
    for chunk in chunks:
        heard = np.concatenate([heard, loudness.powers(chunk)])
        wanted = 10 ** (min(LOUDNESS["voice"] - loudness.integrated(heard), _MOST_GAIN) / 20)
        gains = np.full(len(chunk), wanted, np.float32)
        if gain is not None:
            # A fall is quick, so that speech which follows a quiet opening does not blare.
            glide = min(len(chunk), HOP if wanted > gain else HOP // 10)
            gains[:glide] = np.linspace(gain, wanted, glide)
        gain = wanted
        yield _rounded_off(chunk * gains)


def _rounded_off(samples: Samples) -> Samples:
    """Bend the few highest peaks under the ceiling."""
    over = np.abs(samples) > _KNEE
    peaks, room = samples[over], _CEILING - _KNEE
    samples[over] = np.sign(peaks) * (_KNEE + room * np.tanh((np.abs(peaks) - _KNEE) / room))
    return samples
