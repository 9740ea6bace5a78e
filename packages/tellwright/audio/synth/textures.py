"""Granular and shaped-noise models: air, grit, cloth, fire and water."""

import numpy as np

from .signals import RATE, TAU, Rng, Signal, clock, curve, drift, fall, fold, frames, mix, noise, phase, unit


def burst(
    rng: Rng, decay: float, low: float, high: float, tilt: float = -2, attack: float = 0.0004
) -> Signal:
    """A puff of noise."""
    return unit(noise(rng, decay, low, high, tilt) * fall(decay, attack))


def thud(rng: Rng, hertz: float, decay: float) -> Signal:
    """Something soft and heavy, whose pitch sags as it settles."""
    sag = hertz * (1 + 0.6 * np.exp(-clock(decay) / 0.018))
    body = unit(np.sin(phase(sag)) * fall(decay, 0.002))
    return unit(0.35 * body + burst(rng, decay, hertz * 0.7, hertz * 6, -3.5, 0.002))


def grains(rng: Rng, density: Signal, low: float, high: float, decay: float = 0.008) -> Signal:
    """Tiny impacts, `density` of them a second, in several timbres. Most are faint and a few stand out."""
    # With only a few timbres, a dense shower takes on their colour and rings like a pipe.
    timbres = np.array([burst(rng, decay, hertz * 0.7, hertz * 1.3) for hertz in np.geomspace(low, high, 48)])
    starts = np.flatnonzero(rng.random(len(density)) < density / RATE)
    gains = np.minimum(rng.lognormal(0, 0.8, len(starts)), 5) * rng.choice([-1, 1], len(starts))
    chosen = rng.integers(len(timbres), size=len(starts))
    shower = np.zeros(len(density) + frames(decay))
    for offset, samples in enumerate(timbres.T):
        shower[starts + offset] += gains * samples[chosen]
    return unit(shower)


def crunch(rng: Rng, seconds: float, density: float, low: float, high: float) -> Signal:
    """Grains that give way under a weight and then settle."""
    weight = unit(fall(seconds, seconds / 8)) ** 0.6
    return unit(grains(rng, density * weight, low, high)[: len(weight)] * weight)


def rustle(rng: Rng, seconds: float, low: float, high: float, crisp: float = 0.3) -> Signal:
    """Cloth, leaves or paper: uneven friction, with creases that snap."""
    motion = unit(curve(seconds, 0, 1, 0.6, 0.7, 0) * np.exp(0.8 * drift(rng, seconds, 26)))
    friction = unit(noise(rng, seconds, low, high, -4.5) * motion)
    return unit(mix((0, 1, friction), (0, crisp, grains(rng, 500 * motion**2, high / 4, high, 0.004))))


def sweep(rng: Rng, centre: Signal, width: float = 0.5) -> Signal:
    """Noise whose band, `width` octaves wide, follows `centre`. It loops if `centre` does."""
    seconds, octave = len(centre) / RATE, np.log2(centre)
    sound = np.zeros(len(centre))
    for band in np.arange(octave.min() - width, octave.max() + 1.5 * width, width):
        nearness = np.exp(-(((octave - band) / width) ** 2))
        sound += nearness * noise(rng, seconds, 2 ** (band - width / 2), 2 ** (band + width / 2), -3)
    return sound


def whoosh(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Something passing through air, highest and loudest when it is fastest."""
    speed = curve(seconds, 0.05, 0.5, 1, 0.4, 0.15, 0)
    return unit(sweep(rng, hertz * (0.35 + 0.65 * speed)) * speed**2)


def bubble(rng: Rng, hertz: float, decay: float = 0) -> Signal:
    """A bubble rings at a pitch set by its size, and sharpens as it nears the surface."""
    decay = decay or 0.008 + 45 / hertz
    time = clock(decay)
    rise = rng.uniform(0.1, 0.6) / decay
    return np.asarray(np.sin(TAU * hertz * time * (1 + rise * time / 2)) * fall(decay, 0.0006))


def bubbles(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    """Moving water is a crowd of bubbles. The result loops."""
    kinds = [bubble(rng, hertz) * (low / hertz) ** 0.15 for hertz in np.geomspace(low, high, min(count, 200))]
    starts, gains = rng.uniform(0, seconds, count), rng.uniform(0.2, 1, count) ** 3
    crowd = mix(
        *((at, gain, kinds[rng.integers(len(kinds))]) for at, gain in zip(starts, gains, strict=True))
    )
    return unit(fold(crowd, seconds))


def splash(rng: Rng, seconds: float, depth: float = 300) -> Signal:
    """A slap, a closing cavity, and spray falling back."""
    froth = bubbles(rng, seconds, int(350 * seconds), depth * 1.5, 6000) * fall(seconds, 0.03) ** 0.5
    return mix(
        (0, 0.6, burst(rng, 0.12, depth, 6000, attack=0.004)),
        (0.02, 0.6, crunch(rng, seconds, 3000, 1200, 9000)),
        (0.04, 0.35, bubble(rng, depth)),
        (0.03, 0.8, unit(froth)),
    )


def blast(rng: Rng, decay: float, low: float, crack: float = 1) -> Signal:
    """A pressure wave: a crack, a body driven into saturation, and a long low roll."""
    roll = burst(rng, decay, low, low * 7, -4, 0.004) * np.exp(0.3 * drift(rng, decay, 16))
    wave = mix(
        (0, 2 * crack, burst(rng, 0.05, 500, 11000, -1)),
        (0, 1.6, burst(rng, decay / 4, low * 2, 3000, -3)),
        (0, 1, roll),
    )
    return unit(np.tanh(1.5 * wave))


def thunder(rng: Rng, seconds: float, crack: float) -> Signal:
    """Each bend of the bolt arrives later, and duller, than the last."""
    delays = np.concatenate([[0], rng.uniform(0.02, 0.8, 26) ** 1.6])
    peals = [
        (seconds * late * 0.7, 0.2**late, burst(rng, seconds / 2, 40, 130 + 500 * 0.03**late, -2, 0.05))
        for late in delays
    ]
    return mix((0, 2 * crack, crunch(rng, 1.1, 1200, 300, 3500)), *peals)
