"""Models of powered things: motors, relays, sparks and small loudspeakers."""

import numpy as np

from .signals import (
    RATE,
    Rng,
    Signal,
    drift,
    fade,
    harmonics,
    highpass,
    lowpass,
    noise,
    phase,
    resonate,
    steady,
    unit,
)
from .textures import grains


def motor(rng: Rng, turns: Signal) -> Signal:
    """A shaft turning `turns` times a second: a pulse each turn, gear whine, and bearing noise in a case."""
    seconds = len(turns) / RATE
    turns = turns * (1 + 0.008 * drift(rng, seconds, 12))
    bearings = noise(rng, seconds, 150, 3500, -2) * (1 + 0.7 * np.sin(phase(turns)))
    works = harmonics(turns, 1, 2500) + 0.12 * harmonics(turns * 11, 2) + bearings
    return unit((0.3 * works + resonate(works, (210, 530, 1250), 5)) * np.sqrt(turns))


def spark(rng: Rng, seconds: float) -> Signal:
    """An arc that strikes twice in each cycle of the mains, and keeps failing."""
    strikes = np.abs(np.sin(phase(steady(seconds, 50)))) ** 6 * np.exp(0.8 * drift(rng, seconds, 30))
    return fade(grains(rng, 5000 * strikes, 900, 9000, 0.004), 0.002, seconds / 2)


def loudspeaker(rng: Rng, pitch: Signal) -> Signal:
    """A tone through a small, overdriven cone in a panel."""
    seconds = len(pitch) / RATE
    tone = harmonics(pitch * (1 + 0.002 * drift(rng, seconds, 40)), 1.7, 7000, even=0.4)
    cone = np.tanh(1.5 * tone + 0.06 * noise(rng, seconds, 400, 5000))
    return fade(lowpass(highpass(cone + resonate(cone, (900, 2100), 4), 350), 3500), 0.008, seconds / 3)
