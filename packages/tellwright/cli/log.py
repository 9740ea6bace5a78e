"""The log file, which takes the tracebacks that a player is never shown."""

import logging
import threading
from contextlib import suppress
from pathlib import Path

log = logging.getLogger("tellwright")
_LARGEST_LOG = 1_000_000


def log_file() -> Path:
    from platformdirs import user_log_path

    return user_log_path("tellwright", appauthor=False) / "tellwright.log"


def start_logging() -> None:
    logging.getLogger().addHandler(_LogFile(logging.WARNING))
    logging.captureWarnings(True)
    threading.excepthook = lambda fault: log.error("A thread failed.", exc_info=fault.exc_value)


class _LogFile(logging.Handler):
    """Touches the disk only when there is something to say, and says nothing if it cannot."""

    def emit(self, record: logging.LogRecord) -> None:
        path = log_file()
        heading = logging.Formatter("%(asctime)s %(name)s: %(message)s")
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LARGEST_LOG:
                path.replace(path.with_suffix(".old"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(heading.format(record) + "\n")
