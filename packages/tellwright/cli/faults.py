"""Whatever goes wrong ends as a message on standard error, and never as a traceback."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tellwright.cli.log import log, log_file, start_logging
from tellwright.cli.output import warn

_HANG_UP = getattr(signal, "SIGHUP", None)
"""Sent when the terminal's window is closed. Windows has none."""


class CommandError(Exception):
    """A command cannot go on. The message is for whoever typed it."""


@contextmanager
def plain_faults() -> Iterator[None]:
    _prepare_process()
    try:
        if sys.stdout is None:
            raise CommandError("Standard output is closed, so there is nowhere to show anything.")
        try:
            yield
        finally:
            sys.stdout.flush()  # Here, so that a full disk or a closed pipe is met like any other fault.
    except BrokenPipeError:
        silence_output()
    except Exception as error:
        warn(_message(error))
        with suppress(OSError, AttributeError):
            silence_output()
        sys.exit(1)


def silence_output() -> None:
    """The reader has gone. Without this, Python complains when it flushes on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    start_logging()
    for number in filter(None, (signal.SIGTERM, _HANG_UP)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _leave)


def _leave(number: int, _: object) -> None:
    """Leaving by an exception finishes a recording and removes a temporary save."""
    if number == _HANG_UP:
        silence_output()
    sys.exit(128 + number)


def _message(error: Exception) -> str:
    from tellwright.content import UnknownWorldError
    from tellwright.packfiles import PackError
    from tellwright.saves import SaveError

    if isinstance(error, CommandError | PackError | SaveError | UnknownWorldError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename or 'Tellwright stopped'}: {error.strerror}."
    log.error("A command failed.", exc_info=error)
    return f"Tellwright stopped unexpectedly ({type(error).__name__}: {error}). Details are in {log_file()}."
