"""Layers for ambiences. Each is a stereo loop of LENGTH seconds with an RMS of one, so that they add."""

import numpy as np
from scipy import fft

from .book import Make
from .rooms import Room, reverberate
from .signals import RATE, TAU, Rng, Signal, clock, drift, fold, lowpass, mix, noise, pan, steady
from .textures import bubbles, grains, sweep
from .throats import phrase

LENGTH = 24.0


def _level(sound: Signal) -> Signal:
    return sound / float(sound.std())


def wide(rng: Rng, make: Make) -> Signal:
    """One take for each ear, with enough of each in the other to sit outside the head."""
    left, right = fold(make(rng), LENGTH), fold(make(rng), LENGTH)
    return _level(np.stack([left + 0.35 * right, right + 0.35 * left]))


def swell(rng: Rng, pace: float, depth: float) -> Signal:
    """A gain that wanders about one."""
    return np.exp(depth * drift(rng, LENGTH, pace))


def air(rng: Rng, low: float, high: float, tilt: float = -3) -> Signal:
    return wide(rng, lambda r: noise(r, LENGTH, low, high, tilt) * swell(r, 0.5, 0.12))


def wind(rng: Rng, hertz: float, gusts: float = 0.35, howl: float = 0) -> Signal:
    """A gust is both louder and higher, and past an edge it whistles."""
    speed = swell(rng, 0.35, gusts) * swell(rng, 1.7, gusts / 4)
    rush = wide(rng, lambda r: sweep(r, hertz * speed**0.8, 1) * speed)
    if not howl:
        return rush
    return _level(rush + howl * _level(pan(sweep(rng, hertz * 1.6 * speed**0.4, 0.1) * speed**2, 0.3)))


def patter(rng: Rng, density: float, low: float, high: float, gusts: float = 0.3) -> Signal:
    """Raindrops, leaves, blown sand or sparks."""
    flurries = density * swell(rng, 0.5, gusts)
    return wide(rng, lambda r: grains(r, flurries, low, high))


def water(rng: Rng, density: int, low: float, high: float) -> Signal:
    return wide(rng, lambda r: bubbles(r, LENGTH, int(density * LENGTH), low, high) * swell(r, 4, 0.25))


def waves(rng: Rng, count: int, top: float) -> Signal:
    """Each wave gathers, breaks along the shore from left to right, and drains away as foam."""
    turn = (clock(LENGTH) / LENGTH * count + 0.1 * drift(rng, LENGTH, 0.2)) % 1
    surge = np.sin(np.pi * turn**0.7) ** 4 * swell(rng, 0.2, 0.2)
    surge = np.stack([surge, np.roll(surge, RATE // 3)])
    foam = np.roll(surge, int(RATE * LENGTH / count / 6), axis=-1)
    return _level(
        air(rng, 70, top / 7, -2) * (0.25 + surge) + 0.5 * air(rng, top / 8, top, -2) * (0.06 + foam)
    )


def events(rng: Rng, starts: Signal, make: Make, room: Room, kinds: int = 6, width: float = 0.8) -> Signal:
    """A few takes of a sound, placed about the listener at the given times."""
    takes = [make(rng) for _ in range(kinds)]
    placed = (
        (at, rng.uniform(0.6, 1) ** (3 * width), pan(takes[n % kinds], rng.uniform(-width, width)))
        for n, at in enumerate(starts)
    )
    return _level(fold(reverberate(fold(mix(*placed), LENGTH), room), LENGTH))


def beat(rng: Rng, count: int, make: Make, room: Room) -> Signal:
    """Something mechanical that comes round `count` times in the loop."""
    starts = (np.arange(count) + 0.5) * LENGTH / count + rng.normal(0, 0.004, count)
    return events(rng, starts, make, room, 4, 0.15)


def talk(rng: Rng, voices: int, room: Room, clarity: float = 1800) -> Signal:
    """People talking, too far off for words."""
    count = voices * 14
    starts = (rng.permutation(count) + rng.uniform(0, 1, count)) * LENGTH / count
    return events(rng, starts, lambda r: lowpass(phrase(r), clarity), room, min(count, 50))


def hum(rng: Rng, hertz: float, slope: float = 1.3) -> Signal:
    """Harmonics that slowly beat. Each makes a whole number of cycles in the loop."""
    cycles = round(hertz * LENGTH)

    def side(rng: Rng) -> Signal:
        spectrum = np.zeros(len(clock(LENGTH)) // 2 + 1, complex)
        for number in range(1, 16):
            lines = number * cycles + np.array([0, *rng.integers(1, 9, 2)])
            spectrum[lines] = np.array([1, 0.25, 0.15]) * np.exp(1j * rng.uniform(0, TAU, 3)) / number**slope
        return np.asarray(fft.irfft(spectrum))

    return wide(rng, side)


def insects(rng: Rng, count: int, hertz: float, chirps: float) -> Signal:
    """Crickets: a wing's resonance, stroked in pulses that come in chirps, each singer at its own pace."""
    turn = clock(LENGTH) / LENGTH
    chorus = np.zeros((2, len(turn)))
    for _ in range(count):
        chirp = (turn * round(LENGTH * chirps * rng.uniform(0.75, 1.25)) + 0.2 * drift(rng, LENGTH, 0.6)) % 1
        strokes = np.sin(np.pi * np.minimum(chirp * 12, 4)) ** 2
        wing = np.sin(
            TAU * round(LENGTH * hertz * rng.uniform(0.85, 1.15)) * turn + 2 * drift(rng, LENGTH, 60)
        )
        chorus += pan(wing * strokes * swell(rng, 0.3, 0.4), rng.uniform(-0.9, 0.9)) * rng.uniform(0.3, 1)
    return _level(fold(reverberate(chorus, Room(0.9, 0.9, 0.02)), LENGTH))


def flames(rng: Rng) -> Signal:
    """The flutter of burning gas, the hiss of sap, and crackles that come in clusters."""
    flutter = air(rng, 60, 380) * swell(rng, 7, 0.3)
    hiss = air(rng, 1800, 6000) * swell(rng, 3, 0.5)
    crackle = wide(rng, lambda r: grains(r, steady(LENGTH, 14) * swell(r, 3, 1), 700, 7000, 0.012))
    return _level(flutter + 0.07 * hiss + 0.4 * crackle)
