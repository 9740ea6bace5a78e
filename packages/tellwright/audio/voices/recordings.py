"""Recordings of what has been said."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from tellwright.audio.drafting import replacing
from tellwright.audio.voices.engine import Audio


class Recordings:
    """A cache that drops what was heard longest ago, beside a shelf from which nothing is dropped."""

    def __init__(self, home: Path, megabytes: float) -> None:
        self._cache = home / "cache"
        self._kept = home / "kept"
        self._limit = int(megabytes * 1_000_000)
        self._size: int | None = None

    def find(self, key: str, keep: bool) -> Audio | None:
        kept, cached = self._kept / f"{key}.flac", self._cache / f"{key}.flac"
        for path in (kept, cached):
            with suppress(OSError, soundfile.SoundFileError), path.open("rb") as file:
                audio = Audio(*soundfile.read(file, dtype="float32"))
                break
        else:
            return None
        with suppress(OSError):
            os.utime(path)
            if keep:
                self._kept.mkdir(exist_ok=True)
                path.replace(kept)
        return audio

    def store(self, key: str, pieces: Sequence[Audio], keep: bool) -> None:
        """The line has been heard by now, so a disk that refuses it is no reason to fail."""
        samples = np.concatenate([piece.samples for piece in pieces]).clip(-1, 1)
        path = (self._kept if keep else self._cache) / f"{key}.flac"
        with suppress(OSError, soundfile.SoundFileError):
            with replacing(path) as draft:
                soundfile.write(draft, samples, pieces[0].rate, format="FLAC", subtype="PCM_16")
            if not keep:
                self._make_room(path.stat().st_size)

    def _make_room(self, added: int) -> None:
        if self._size is not None and self._size + added <= self._limit:
            self._size += added
            return
        files = [(path.stat(), path) for path in self._cache.glob("*.flac")]
        size = sum(status.st_size for status, _ in files)
        # Going a tenth under the limit spares the next lines a listing of the folder.
        goal = self._limit if size <= self._limit else self._limit * 0.9
        for status, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
            if size <= goal:
                break
            path.unlink(missing_ok=True)
            size -= status.st_size
        self._size = size
