"""How loud a sound is, how loud it should be, and the faults that can be measured in it."""

import numpy as np
from msgspec import Struct

from tellwright.audio import loudness
from tellwright.audio.decoding import Samples, resample
from tellwright.audio.loudness import LOUDNESS
from tellwright.scene.sound import Bus

CEILING = -1.0
"""dBFS."""
_HEADROOM = 0.3
"""Decibels kept under the ceiling for the peaks between samples."""
_MOST_BOOST = 40.0


class Level(Struct, frozen=True):
    lufs: float
    peak: float
    """dBFS."""
    target: float

    @property
    def silent(self) -> bool:
        return self.lufs <= loudness.SILENCE

    @property
    def correction(self) -> float:
        """The decibels that bring it to its target, or as near as its peak allows."""
        return min(self.target - self.lufs, CEILING - _HEADROOM - self.peak, _MOST_BOOST)


def measure(samples: Samples, rate: int, bus: Bus, loops: bool) -> Level:
    """What lasts is judged as a whole, and a one-shot by its loudest moment."""
    hops = loudness.powers(resample(samples, rate, loudness.RATE).T)
    lufs = loudness.integrated(hops) if loops or bus == "voice" else loudness.loudest(hops)
    return Level(lufs, peak(samples), LOUDNESS[bus])


def peak(samples: Samples) -> float:
    return 20 * float(np.log10(max(np.abs(samples).max(), 1e-9)))


def amplified(samples: Samples, decibels: float) -> Samples:
    return samples * np.float32(10 ** (decibels / 20))


def clips_at(samples: Samples, rate: int) -> float | None:
    """The second at which three samples in a row first sit at full scale.

    Lossy and float files can go past it with their shape intact, which turning them down cures.
    """
    full = np.abs(np.abs(samples) - 1) < 0.001
    flat = np.flatnonzero((full[:, :-2] & full[:, 1:-1] & full[:, 2:]).any(axis=0))
    return float(flat[0] / rate) if len(flat) else None


def clicks(loop: Samples, rate: int) -> bool:
    """Whether the wave bends far more sharply where the loop joins than anywhere near it."""
    reach = min(rate // 20, loop.shape[1])
    bends = np.abs(np.diff(np.concatenate([loop[:, -reach:], loop[:, :reach]], axis=1), n=2)).max(axis=0)
    seam = [reach - 2, reach - 1]
    return bool(bends[seam].max() > max(0.003, 2.5 * np.percentile(np.delete(bends, seam), 99)))
