"""Loudness after ITU-R BS.1770, for speech as it streams and for clips of any length.

pyloudnorm takes a second to import and refuses anything under 400 ms, which is most sound effects.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tellwright.scene.sound import Bus

LOUDNESS: dict[Bus, float] = {"voice": -17.0, "sfx": -18.0, "ui": -24.0, "ambient": -24.0, "music": -21.0}
"""The LUFS that a file should have for the whole mix to sit near -18."""
RATE = 48_000
SILENCE = -70.0
"""What is reported for anything under the standard's absolute gate."""

HOP = RATE // 10
_HOPS_IN_A_BLOCK = 4
_SEGMENT = 50 * HOP

# The standard's two filters at 48 kHz: a shelf that stands for the head, and a high pass.
_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


@cache
def _response(size: int) -> NDArray[np.complex128]:
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(size))
    shelf, high_pass = (np.polyval(zeros, turn) / np.polyval(poles, turn) for zeros, poles in _FILTERS)
    return np.asarray(shelf * high_pass, dtype=np.complex128)


def powers(samples: NDArray[np.float32]) -> NDArray[np.float64]:
    """The weighted power of each 100 ms, summed over the channels. Frames run down the first axis."""
    frames = samples if samples.ndim == 2 else samples[:, None]
    found = [np.zeros(0)]
    for start in range(0, len(frames), _SEGMENT):
        # The filters settle within a hop, so each segment starts one early and that hop is thrown away.
        lead = min(start, HOP)
        segment = frames[start - lead : start + _SEGMENT]
        hops = -(-(len(segment) - lead) // HOP)
        size = 1 << (len(segment) + HOP).bit_length()
        weighted = np.fft.irfft(np.fft.rfft(segment, size, axis=0) * _response(size)[:, None], axis=0)
        found.append(np.square(weighted[lead : lead + hops * HOP]).reshape(hops, -1).sum(axis=1) / HOP)
    return np.concatenate(found)


def _blocks(hops: NDArray[np.float64]) -> NDArray[np.float64]:
    padded = np.pad(hops, (0, max(0, _HOPS_IN_A_BLOCK - len(hops))))
    return np.asarray(np.convolve(padded, np.full(_HOPS_IN_A_BLOCK, 1 / _HOPS_IN_A_BLOCK), mode="valid"))


def _lufs(power: float) -> float:
    return max(SILENCE, -0.691 + 10 * float(np.log10(max(power, 1e-12))))


def integrated(hops: NDArray[np.float64]) -> float:
    """The loudness of the whole, leaving out its pauses."""
    blocks = _blocks(hops)
    audible = blocks[blocks > 10 ** ((SILENCE + 0.691) / 10)]
    return _lufs(audible[audible > audible.mean() / 10].mean()) if len(audible) else SILENCE


def loudest(hops: NDArray[np.float64]) -> float:
    """The loudness of the loudest 400 ms."""
    return _lufs(_blocks(hops).max())
