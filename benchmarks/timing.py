"""What the speed benchmarks share: a clean home, the worlds to time, and how figures are shown."""

import compileall
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar
from unittest import mock

from benchmarks.towns import write_town
from tests.support.launching import ROOT

T = TypeVar("T")

FLAGSHIP = "ninefoot"
TOWNS = (100, 1000)
"""People in a town of the usual size, and ten times that."""
_HIDDEN = ("ANTHROPIC_", "OPENAI_", "ELEVENLABS_", "TELLWRIGHT_")


@contextmanager
def clean_home() -> Iterator[Path]:
    """Hides the user's keys, settings, caches and saves, from this process and those that it starts."""
    compileall.compile_dir(ROOT / "packages", quiet=1)
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_HIDDEN)}
    with tempfile.TemporaryDirectory() as home:
        folders = {f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
        with mock.patch.dict(os.environ, kept | folders, clear=True):
            yield Path(home)


def worlds(home: Path, names: Sequence[str] = ()) -> dict[str, str]:
    """By title, what to pass as a world. A number stands for a generated town of that many people."""
    found = {}
    for name in names or (FLAGSHIP, *map(str, TOWNS)):
        if name.isdigit():
            found[f"{int(name):,} people"] = str(write_town(home / f"town-{name}", int(name)))
        else:
            found[name] = name
    return found


def timed(work: Callable[[], T], clock: Callable[[], float] = time.perf_counter) -> tuple[float, T]:
    """Milliseconds, and what the work returned."""
    began = clock()
    result = work()
    return (clock() - began) * 1000, result


def percentile(figures: Sequence[float], rank: int) -> float:
    return sorted(figures)[max(0, round(len(figures) * rank / 100) - 1)]


def shown(figure: float | None) -> str:
    return "" if figure is None else f"{figure:.1f}" if figure < 100 else f"{figure:,.0f}"


def print_table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown, a row as soon as it is measured."""
    print(f"\n## {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
