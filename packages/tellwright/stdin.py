"""Reads standard input a line at a time, with no editing."""

import sys
from functools import cache
from typing import BinaryIO

_LONGEST_LINE = 1 << 16
"""Bytes. The game refuses lines far shorter than this, so the rest need not be held in memory."""


def read_line() -> str | None:
    """None at the end of the input."""
    if sys.stdin is None:  # It was closed before the program began.
        return None
    try:
        line = rest = _source().readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = _source().readline(_LONGEST_LINE)
    except OSError:  # The terminal's window has been closed.
        return None
    return line.decode("utf-8-sig", "replace").rstrip("\r\n") if line else None


@cache
def _source() -> BinaryIO:
    # A thread that is still waiting for a key at exit must not be holding the lock of a buffer.
    return open(sys.stdin.fileno(), "rb", buffering=0 if sys.stdin.isatty() else -1, closefd=False)
