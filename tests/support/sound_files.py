"""Small sound files and packs, written in the current folder."""

from pathlib import Path

import numpy as np
import soundfile


def sine(name: str | Path, level=0.18, hertz=1000, seconds=0.5, rate=48_000, channels=1, **options) -> None:
    """The defaults are at the loudness that an effect should have."""
    wave = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(name, np.column_stack([wave.clip(-1, 1)] * channels), rate, **options)


def manifest(text, pack="pack"):
    Path(pack).mkdir(exist_ok=True)
    Path(pack, "soundpack.yaml").write_text(text, encoding="utf-8")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def pitch(name):
    samples, rate = soundfile.read(name, always_2d=True)
    return np.abs(np.fft.rfft(samples[:, 0])).argmax() * rate / len(samples)
