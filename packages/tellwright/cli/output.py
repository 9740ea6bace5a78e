"""How a command prints. Names come from strangers' files, and must not steer the terminal."""

import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import msgspec
import typer

from tellwright.english import printable


def show(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line))


def show_wrapped(lead: str, text: str) -> None:
    """Paths stay whole, so that they can be copied."""
    wrapper = textwrap.TextWrapper(
        min(shutil.get_terminal_size().columns - 1, 100),
        lead,
        " " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
    show(*wrapper.wrap(text))


def show_json(value: object) -> None:
    """As one line of UTF-8, whatever the locale."""
    data = msgspec.json.encode(value)
    for separator in ("\u2028", "\u2029"):  # Some readers would take these for the end of the line.
        data = data.replace(separator.encode(), separator.encode("unicode_escape"))
    sys.stdout.buffer.write(data + b"\n")
    sys.stdout.buffer.flush()


def warn(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line), err=True)


def quoted(path: Path) -> str:
    """As one word for the player's shell. Windows' cmd does not know single quotes."""
    return subprocess.list2cmdline([str(path)]) if sys.platform == "win32" else shlex.quote(str(path))
