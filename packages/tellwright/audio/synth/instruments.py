"""Instruments. Each turns a pitch and the time it is held into one note."""

from collections.abc import Callable

import numpy as np
from scipy import fft

from . import solids
from .signals import (
    RATE,
    SIXTY_DB,
    TAU,
    Rng,
    Signal,
    clock,
    curve,
    drift,
    fade,
    fall,
    frames,
    harmonics,
    highpass,
    lowpass,
    mix,
    noise,
    phase,
    resonate,
    steady,
    unit,
)
from .textures import burst, thud

Instrument = Callable[[Rng, float, float], Signal]

BAR = ((1.0, 1.0, 1.0), (2.0, 0.08, 0.5), (4.0, 0.16, 0.25), (6.27, 0.07, 0.1), (10.1, 0.03, 0.05))
DRUMHEAD = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 4.06, 4.6])


def pluck(rng: Rng, hertz: float, decay: float, bright: float, place: float = 0.2) -> Signal:
    """A string as a lossy delay loop, solved in the frequency domain so that it is exactly in tune."""
    count = fft.next_fast_len(frames(decay), real=True)
    bins = fft.rfftfreq(count, 1 / RATE)
    harmonic = bins / hertz
    loss = np.exp(-SIXTY_DB / (decay * hertz) * (1.1 + (bins / bright) ** 1.6))
    stiffness = 1 - 2e-5 * np.minimum(harmonic, 60) ** 2
    finger = (
        np.sin(np.pi * harmonic * place * rng.uniform(0.85, 1.15))
        / (1 + harmonic)
        / (1 + (bins / bright) ** 2)
    )
    string = fft.irfft(finger / (1 - loss * np.exp(-1j * TAU * harmonic * stiffness)), count)
    boxed = fade(string + 0.8 * resonate(string, (110, 205, 420, 980), 6), 0.0015, decay / 4)
    return mix((0, 1, unit(boxed)), (0, 0.05, burst(rng, 0.04, 150, bright * 2)))


def _damped(note: Signal, seconds: float) -> Signal:
    return fade(note[: frames(seconds)], 0.0005, seconds / 3)


def _vibrato(rng: Rng, hertz: float, seconds: float, depth: float) -> Signal:
    """A player finds the note from just below, and adds vibrato only once it has settled."""
    time = clock(seconds)
    wobble = np.sin(phase(5.2 + 0.4 * drift(rng, seconds, 2))) * np.minimum(time / 0.9, 1) ** 2
    bend = depth * wobble + 0.0012 * drift(rng, seconds, 9) - 0.008 * np.exp(-time / 0.04)
    return np.asarray(hertz * (1 + bend))


def lute(rng: Rng, hertz: float, seconds: float) -> Signal:
    course = mix((0, 1, pluck(rng, hertz, 3.6, 2300)), (0.004, 0.45, pluck(rng, hertz * 1.0016, 3, 1900)))
    return _damped(unit(course), seconds + 0.9)


def harp(rng: Rng, hertz: float, seconds: float) -> Signal:
    return _damped(pluck(rng, hertz, 5.5, 1600, 0.36), seconds + 2)


def zither(rng: Rng, hertz: float, seconds: float) -> Signal:
    return _damped(pluck(rng, hertz, 3.5, 3200, 0.12), seconds + 1.6)


def pizzicato(rng: Rng, hertz: float, seconds: float) -> Signal:
    return _damped(pluck(rng, hertz, 2.4, 750, 0.27), seconds + 0.4)


def piano(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A felted piano: two strings a shade apart, one dying early, and the knock of the hammer."""
    strings = (
        (0, 1, pluck(rng, hertz, 3.5, 1700, 0.125)),
        (0, 0.6, pluck(rng, hertz * 1.0008, 9, 1400, 0.125)),
    )
    return _damped(unit(mix(*strings, (0, 0.06, thud(rng, 110, 0.08)))), seconds + 1.4)


def flute(rng: Rng, hertz: float, seconds: float) -> Signal:
    seconds += 0.08
    tone = harmonics(_vibrato(rng, hertz, seconds, 0.005), 2.3, 6000, even=0.6)
    air = noise(rng, seconds, 500, 6000, -2)
    breath = (0.5 * resonate(air, (hertz, 2 * hertz), 14) + 0.05 * air) * (
        1 + 3 * np.exp(-clock(seconds) / 0.05)
    )
    support = curve(seconds, 0.8, 1, 0.9, 0.65) * np.exp(0.06 * drift(rng, seconds, 8))
    return 0.6 * fade((tone + breath) * support, 0.05, 0.13)


def viol(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A bowed string's sawtooth, coloured by a wooden body so that vibrato moves the timbre too."""
    rise = min(0.25, seconds * 0.15)
    seconds += 0.15
    string = harmonics(_vibrato(rng, hertz, seconds, 0.005), 1.1, 7000) + 0.08 * noise(
        rng, seconds, 800, 5000
    )
    body = lowpass(0.3 * string + resonate(string, (190, 290, 450, 620, 1050, 1500, 2400), 9), 3000)
    return 0.7 * fade(unit(body) * curve(seconds, 0.7, 1, 0.85, 0.55), rise, 0.2)


def _section(rng: Rng, hertz: float, seconds: float, spread: float) -> Signal:
    """Three players, never quite in tune with one another."""
    pitches = (hertz * (1 + spread * (side + 0.6 * drift(rng, seconds, 4))) for side in (-1, 0, 1))
    return np.asarray(sum(harmonics(pitch, 1.1, 5000) * rng.uniform(0.5, 1) for pitch in pitches))


def strings(rng: Rng, hertz: float, seconds: float) -> Signal:
    section = _section(rng, hertz, seconds + 0.8, 0.0025)
    body = lowpass(0.5 * section + resonate(section, (280, 470, 1100), 5), 1800)
    return 0.5 * fade(unit(body), min(0.9, seconds / 2), 1.1)


def choir(rng: Rng, hertz: float, seconds: float) -> Signal:
    voices = _section(rng, hertz, seconds + 0.9, 0.004) + 0.3 * noise(rng, seconds + 0.9, 400, 4000)
    return 0.5 * fade(unit(lowpass(resonate(voices, (380, 760, 2600), 6), 2400)), min(1, seconds / 2), 1.2)


def horn(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Brass grows brighter as it grows louder."""
    seconds += 0.15
    pitch, force = _vibrato(rng, hertz, seconds, 0.002), fade(curve(seconds, 0.8, 1, 0.8, 0.5), 0.07, 0.2)
    return 0.6 * unit(lowpass(harmonics(pitch, 2.2) * force + harmonics(pitch, 0.9) * force**3, 1400))


def chime(rng: Rng, hertz: float, seconds: float) -> Signal:
    return solids.bell(rng, hertz, min(3, seconds + 1.2), BAR)


def toll(rng: Rng, hertz: float, seconds: float) -> Signal:
    return lowpass(solids.bell(rng, hertz, seconds + 3), 2200)


def pad(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Detuned saws behind a filter that opens and closes."""
    saws, opening = _section(rng, hertz, seconds + 1, 0.003), curve(seconds + 1, 0, 0.7, 0.3, 0)
    return 0.5 * fade(unit(lowpass(saws, 500) * (1 - opening) + lowpass(saws, 1900) * opening), 0.8, 1.3)


def keys(rng: Rng, hertz: float, seconds: float) -> Signal:
    """An electric piano by frequency modulation, mellowing as it dies."""
    time = clock(5)
    turn = TAU * hertz * time
    depth = rng.uniform(1.1, 1.6) * np.exp(-time / 0.5) + 0.25
    tine = np.sin(turn + depth * np.sin(turn * 1.001)) + 0.08 * np.sin(7 * turn) * np.exp(-time / 0.06)
    return _damped(0.8 * tine * fall(5, 0.002) ** 0.7, seconds + 0.7)


def pulse(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A sequencer's note: a saw whose filter snaps shut."""
    seconds += 0.12
    saw = harmonics(steady(seconds, hertz), 1, 6000, even=0.7)
    snap = np.exp(-clock(seconds) / rng.uniform(0.04, 0.08))
    tone = lowpass(saw, hertz * 2.5) * (1 - snap) + lowpass(saw, 2400) * snap
    return fade(unit(tone) * fall(seconds) ** 0.3, 0.003, 0.1)


def sub(rng: Rng, hertz: float, seconds: float) -> Signal:
    tone = harmonics(hertz * (1 + 0.001 * drift(rng, seconds + 0.1, 3)), 2, 900)
    return 0.6 * fade(tone * curve(seconds + 0.1, 1, 0.7, 0.5), 0.02, 0.2)


def drum(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A skin over a frame, with the modes of a round membrane."""
    decay = 55 / hertz
    skin = solids.ring(hertz * DRUMHEAD, rng.uniform(0.5, 1, len(DRUMHEAD)) / DRUMHEAD, decay / DRUMHEAD)
    return unit(
        mix((0, 1, skin), (0, 0.6, thud(rng, hertz, decay / 2)), (0, 0.25, burst(rng, 0.06, 300, 3000)))
    )


def kick(rng: Rng, hertz: float, seconds: float) -> Signal:
    return unit(mix((0, 1, np.sin(phase(hertz * (1 + 2 * np.exp(-clock(0.4) / 0.02)))) * fall(0.4)),
                    (0, 0.15, burst(rng, 0.03, 400, 4000))))  # fmt: skip


def snare(rng: Rng, hertz: float, seconds: float) -> Signal:
    return unit(mix((0, 0.7, drum(rng, 190, seconds)), (0.002, 1, burst(rng, 0.22, 900, 6000))))


def shaker(rng: Rng, hertz: float, seconds: float) -> Signal:
    return highpass(burst(rng, 0.11, 3500, 9000, attack=0.008), 2500)


def clave(rng: Rng, hertz: float, seconds: float) -> Signal:
    return solids.strike(rng, solids.WOOD, 0.5, 0.7)


INSTRUMENTS: dict[str, Instrument] = {
    play.__name__: play
    for play in (
        lute, harp, zither, pizzicato, piano, flute, viol, strings, choir, horn, chime, toll,
        pad, keys, pulse, sub, drum, kick, snare, shaker, clave,
    )
}  # fmt: skip
