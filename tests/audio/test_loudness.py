import numpy as np
import pytest

from tellwright.audio.loudness import SILENCE, integrated, loudest, powers


def stereo_sine(decibels, seconds):
    wave = 10 ** (decibels / 20) * np.sin(2 * np.pi * 1000 * np.arange(int(seconds * 48_000)) / 48_000)
    return np.column_stack([wave, wave]).astype(np.float32)


def test_a_stereo_sine_at_1_khz_reads_its_own_level():
    hops = powers(stereo_sine(-23, 6))
    assert (integrated(hops), loudest(hops)) == pytest.approx((-23, -23), abs=0.1)


def test_quiet_stretches_are_gated_out():
    samples = np.concatenate([stereo_sine(-40, 3), stereo_sine(-23, 12)])
    assert integrated(powers(samples)) == pytest.approx(-23, abs=0.15)


def test_short_and_empty_clips_can_be_measured():
    assert loudest(powers(stereo_sine(-20, 0.2))) == pytest.approx(-23, abs=0.1)
    assert integrated(powers(np.zeros(0, np.float32))) == SILENCE
