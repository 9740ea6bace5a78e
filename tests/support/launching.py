"""Runs the real command line in a process of its own: through pipes, or at a pseudo-terminal."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).parent.parent.parent
QUAY = str(ROOT / "tests" / "worlds" / "quay")
COMMAND = (sys.executable, "-m", "tellwright")

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
_PATIENCE = 20


def environment(more: Mapping[str, str] | None = None) -> dict[str, str]:
    looks = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE")
    looks += ("TERM_PROGRAM", "LC_TERMINAL", "TMUX", "STY", "ZELLIJ")
    inherited = {name: value for name, value in os.environ.items() if name not in looks}
    return {**inherited, "PYTHONPATH": str(ROOT / "packages"), "TERM": "xterm-256color", **(more or {})}


def run(*arguments: object, typed: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, env=environment(variables), capture_output=True, encoding="utf-8", timeout=120
    )


def reports(*arguments: object, lines: tuple[str, ...] = (), **variables: str) -> list[dict[str, Any]]:
    """What `play --json` prints."""
    done = run("play", *arguments, "--json", typed="".join(f"{line}\n" for line in lines), **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def heed_signals() -> None:
    """For a child. Tests that are run in the background inherit an order to ignore these."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def _take_the_terminal() -> None:
    """Only a controlling terminal turns Ctrl-C, a resize and a hang-up into signals."""
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    heed_signals()


class Keyboard:
    """A player at a terminal. POSIX only."""

    def __init__(self, *arguments: object, columns: int = 80, **variables: str) -> None:
        import termios

        self._terminal, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (40, columns))
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment(variables),
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )
        os.close(theirs)
        self.raw = b""
        self._unread = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)

    def press(self, keys: str) -> None:
        """`expect` then looks only at what comes after."""
        self._unread = len(self.raw)
        with suppress(OSError):  # The game has left, and `expect` will say so.
            os.write(self._terminal, keys.encode())

    def resize(self, columns: int) -> None:
        import termios

        termios.tcsetwinsize(self._terminal, (40, columns))

    def hang_up(self) -> None:
        """As when the window is closed."""
        os.close(self._terminal)
        self._terminal = os.open(os.devnull, os.O_RDWR)

    def expect(self, *texts: str) -> None:
        """Wait for all of these. Spaces are ignored, because a redraw may move the cursor over them."""
        deadline = time.monotonic() + _PATIENCE
        while not all("".join(text.split()) in self._letters() for text in texts):
            if not self._read(deadline - time.monotonic()):
                raise AssertionError(f"{texts} never came:\n{self.raw.decode(errors='replace')}")

    def expect_printed(self, row: str) -> None:
        """Wait for an unstyled row to go into the scrollback, as opposed to being drawn near the prompt."""
        while f"{row}\r\n".encode() not in self.raw:
            if not self._read(_PATIENCE):
                raise AssertionError(f"{row} was never printed:\n{self.raw.decode(errors='replace')}")

    def settle(self, quiet: float) -> None:
        while self._read(quiet):
            pass

    def exit_status(self) -> int:
        self.settle(_PATIENCE)
        return self.process.wait(_PATIENCE)

    def _letters(self) -> str:
        return "".join(_ESCAPES.sub("", self.raw[self._unread :].decode(errors="replace")).split())

    def _read(self, seconds: float) -> bool:
        data = b""
        if select.select([self._terminal], [], [], max(seconds, 0))[0]:
            with suppress(OSError):  # How Linux says that the other end has closed.
                data = os.read(self._terminal, 1 << 16)
        self.raw += data
        return bool(data)
