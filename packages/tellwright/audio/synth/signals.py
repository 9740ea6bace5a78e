"""Signals and the ways to shape and combine them.

Time is the last axis: a mono signal has shape (frames,), a stereo one (2, frames). Times are in seconds,
and a decay is the time taken to fall by 60 dB.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import fft
from scipy.signal import butter, iirpeak, lfilter, sosfilt

Signal = NDArray[np.float64]
Rng = np.random.Generator
Placed = tuple[float, float, Signal]
"""A start time, a gain, and the sound to put there."""

RATE = 32_000
TAU = 2 * np.pi
SIXTY_DB = 6.908  # exp(-SIXTY_DB) is 60 dB down.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def unit(sound: Signal) -> Signal:
    """Scale to a peak of one, so that the gains in a recipe compare like with like."""
    return sound / (float(np.abs(sound).max()) or 1.0)


def curve(seconds: float, *levels: float) -> Signal:
    """Pass through evenly spaced levels, easing in and out of each."""
    whole, part = np.divmod(np.linspace(0, len(levels) - 1, frames(seconds)), 1)
    eased = whole + part * part * (3 - 2 * part)
    return np.asarray(np.interp(eased, np.arange(len(levels)), levels))


def steady(seconds: float, level: float) -> Signal:
    """A pitch or a density that does not change."""
    return np.full(frames(seconds), float(level))


def fall(seconds: float, attack: float = 0.001) -> Signal:
    """The envelope of anything struck: a quick rise and an exponential decay."""
    time = clock(seconds)
    return np.asarray(-np.expm1(-time / attack) * np.exp(-SIXTY_DB * time / seconds))


def fade(sound: Signal, rise: float, release: float) -> Signal:
    time = np.arange(sound.shape[-1]) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(sound * ramp * ramp * (3 - 2 * ramp))


def noise(rng: Rng, seconds: float, low: float, high: float, tilt: float = 0) -> Signal:
    """A band of noise with an RMS of a quarter, sloping `tilt` dB an octave. Its end joins its start."""
    count = frames(seconds)
    hertz = np.maximum(fft.rfftfreq(count, 1 / RATE), 1)
    shape = hertz ** (tilt / 6) / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 4))
    sound = fft.irfft(shape * (rng.normal(size=len(hertz)) + 1j * rng.normal(size=len(hertz))), count)
    return np.asarray(sound / (4 * sound.std()))


def drift(rng: Rng, seconds: float, pace: float) -> Signal:
    """A smooth random walk of unit spread that turns about `pace` times a second. Its end joins its start."""
    knots = rng.normal(size=max(3, round(seconds * pace)))
    knots = (knots - knots.mean()) / knots.std()
    return curve(seconds, *knots, knots[0])


def phase(hertz: Signal) -> Signal:
    """The running phase, in radians, of a pitch that changes."""
    return np.cumsum(hertz) * (TAU / RATE)


def harmonics(hertz: Signal, slope: float, top: float = 9000, even: float = 1) -> Signal:
    """A band-limited wave whose nth harmonic has strength n ** -slope, read from a table."""
    size = 8192
    number = np.arange(1, max(2, int(top / hertz.max()) + 1))
    strength = number ** -float(slope) * np.where(number % 2, 1, even)
    table = unit(fft.irfft(np.concatenate([[0], -1j * strength]), size))
    return np.asarray(table[(phase(hertz) * (size / TAU)).astype(np.int64) % size])


@cache
def _sections(hertz: int, kind: str) -> Signal:
    return np.asarray(butter(2, min(hertz, 0.48 * RATE), kind, fs=RATE, output="sos"))


def lowpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(sosfilt(_sections(round(hertz), "lowpass"), sound))


def highpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(sosfilt(_sections(round(hertz), "highpass"), sound))


def resonate(sound: Signal, peaks: Iterable[float], sharpness: float) -> Signal:
    """Sound the resonances of a throat, a pipe or a box. Sharpness is their Q."""
    return np.asarray(sum(lfilter(*iirpeak(hertz, sharpness, fs=RATE), sound) for hertz in peaks))


def mix(*parts: Placed) -> Signal:
    """Lay sounds on one timeline. The result is stereo if any part is."""
    length = max(frames(start) + sound.shape[-1] for start, _, sound in parts)
    channels = max((sound.shape[:-1] for _, _, sound in parts), key=len)
    result = np.zeros((*channels, length))
    for start, gain, sound in parts:
        result[..., frames(start) : frames(start) + sound.shape[-1]] += gain * sound
    return result


def pan(sound: Signal, position: float) -> Signal:
    """Place a mono sound between -1 (left) and 1 (right) at equal power."""
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])


def fold(sound: Signal, seconds: float) -> Signal:
    """Make a loop: whatever rings on past the end is added to the start."""
    length = frames(seconds)
    result = np.zeros((*sound.shape[:-1], length))
    for start in range(0, sound.shape[-1], length):
        lap = sound[..., start : start + length]
        result[..., : lap.shape[-1]] += lap
    return result
