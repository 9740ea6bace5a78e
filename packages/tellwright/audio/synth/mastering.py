"""Brings raw synthesis to its bus's loudness, under the peak ceiling, without clicks at either end."""

import numpy as np
import soxr
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d

from tellwright.audio import loudness

from .signals import RATE, Signal, fade, frames, highpass

CEILING = 10 ** (-3.5 / 20)  # Vorbis overshoots, and decoded peaks must stay under -1 dB.
MOST_LIMITING = 2.0  # 6 dB. A click that needs more is left quiet, for more would flatten it.
RUMBLE = 32


def powers(sound: Signal) -> Signal:
    """The sound as the project's loudness meter takes it."""
    return loudness.powers(soxr.resample(sound.T.astype(np.float32), RATE, loudness.RATE))


def true_peak(sound: Signal) -> float:
    """In decibels, counting the peaks between samples."""
    return float(20 * np.log10(np.abs(soxr.resample(sound.T.astype(np.float32), 1, 4)).max()))


def _limiter(peaks: Signal) -> Signal:
    """The gain that keeps `peaks` under the ceiling. It wraps round, so that a loop stays a loop."""
    window = frames(0.006) | 1
    allowed = minimum_filter1d(CEILING / np.maximum(peaks, CEILING), window, mode="wrap")
    return np.asarray(uniform_filter1d(allowed, window, mode="wrap"))


def _peaks(sound: Signal) -> Signal:
    return np.asarray(np.abs(np.atleast_2d(sound)).max(axis=0))


def master_shot(sound: Signal, lufs: float) -> Signal:
    sound = highpass(sound, RUMBLE)
    envelope = maximum_filter1d(_peaks(sound), frames(0.004))
    audible = np.flatnonzero(envelope > envelope.max() / 1500)
    sound = sound[..., audible[0] : audible[-1]]
    most = MOST_LIMITING * CEILING / envelope.max()
    sound = fade(sound * min(10 ** ((lufs - loudness.loudest(powers(sound))) / 20), most), 0.0005, 0.04)
    return sound * _limiter(_peaks(sound))


def master_loops(stems: list[Signal], lufs: float) -> list[Signal]:
    """Level stems as one piece. Stems come in by order, and no sum of the first few passes the ceiling."""
    # Running the filter in from the loop's end leaves it in the state that it will have at the seam.
    stems = [
        highpass(np.concatenate([stem[..., -RATE:], stem], axis=-1), RUMBLE)[..., RATE:] for stem in stems
    ]
    sums = np.cumsum(stems, axis=0)
    gain = 10 ** ((lufs - loudness.integrated(powers(sums[-1]))) / 20)
    limiter = _limiter(gain * np.max([_peaks(sound) for sound in (*sums, *stems)], axis=0))
    return [stem * gain * limiter for stem in stems]
