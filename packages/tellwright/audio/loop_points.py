"""Reads the loop points that editors store in sound files."""

import struct
from pathlib import Path

from tinytag import TinyTag, TinyTagException

_SAMPLER_CHUNK = struct.Struct("<28x I 4x 8x I I")  # The number of loops, then the first one's start and end.
_MOST_CHUNKS = 1000


def stored_loop(path: Path, container: str, frames: int) -> tuple[int, int] | None:
    """The first frame of the loop and the frame after its last, if the file holds a usable one."""
    try:
        found = _from_wav(path) if container in ("WAV", "WAVEX") else _from_comments(path, frames)
    except (OSError, ValueError, struct.error, TinyTagException):
        return None
    if found is None:
        return None
    start, end = found[0], min(found[1], frames)
    return (start, end) if 0 <= start < end else None


def _from_wav(path: Path) -> tuple[int, int] | None:
    with path.open("rb") as file:
        file.seek(12)
        for _ in range(_MOST_CHUNKS):
            name, size = struct.unpack("<4sI", file.read(8))
            if name == b"smpl":
                loops, start, last = _SAMPLER_CHUNK.unpack(file.read(_SAMPLER_CHUNK.size))
                return (start, last + 1) if loops else None
            file.seek(size + size % 2, 1)
    return None


def _from_comments(path: Path, frames: int) -> tuple[int, int] | None:
    comments = TinyTag.get(path, duration=False).other
    points = {
        key.replace("_", ""): int(values[0])
        for key, values in comments.items()
        if key.replace("_", "") in ("loopstart", "looplength", "loopend")
    }
    if not points:
        return None
    start = points.get("loopstart", 0)
    if length := points.get("looplength"):
        return start, start + length
    return start, points.get("loopend") or frames
