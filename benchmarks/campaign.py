"""Plays one long campaign through the Python API, saved and told by the plain narrator.

    python -m benchmarks.campaign [WORLD | PEOPLE] [TURNS]

A number for the world generates a town of that many people. Endings are undone, so that play goes on.
"""

import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from benchmarks.timing import clean_home, percentile, print_table, shown, timed, worlds
from tellwright.api import Game, resume, start
from tellwright.saves import Save
from tests.support.wandering import Wanderer

_LAST = 256
"""Saving is timed over this many turns at the end, which takes in the sealing of a block of the log."""
_LOADS = 5


class Long(NamedTuple):
    megabytes: float
    saving: float
    """The mean for a turn, in milliseconds, with every write that it makes."""
    loading: float


def turns(game: Game, wanderer: Wanderer, until: int) -> Iterator[float]:
    """Plays up to that turn, and gives the milliseconds that each turn took."""
    for _ in range(10 * (until - game.campaign.turn)):
        before, line = game.campaign.turn, wanderer.line(game.scene)
        if before >= until:
            return
        if "rest" in line or "wait" in line:  # Or the world would end long before the count is up.
            continue
        spent, _report = timed(partial(game.type, line))
        if game.campaign.turn > before:
            yield spent
        if game.scene.ending:
            game.type(f"/undo {wanderer.dice.randint(5, 40)}")
    raise SystemExit(f"Play was stuck at turn {game.campaign.turn}.")


@contextmanager
def _timing_writes(save: Save) -> Iterator[list[float]]:
    spent: list[float] = []

    def timing(write: Callable[..., None]) -> Callable[..., None]:
        return lambda *arguments: spent.append(timed(partial(write, *arguments))[0])

    with mock.patch.multiple(
        save, append=timing(save.append), amend=timing(save.amend), remember=timing(save.remember)
    ):
        yield spent


def _load(save: Path) -> None:
    with resume(save) as game:
        game.begin()


def measure(home: Path, name: str = "1000", count: int = 10_000) -> Long:
    [(title, world)] = worlds(home, [name]).items()
    save, wanderer = home / "long.save", Wanderer(1)
    with start(world, seed=1, save=save) as game:
        times = list(turns(game, wanderer, count - _LAST))
        with _timing_writes(game.campaign.save) as writes:
            times += (last := list(turns(game, wanderer, count)))
    loading = statistics.median(timed(partial(_load, save))[0] for _ in range(_LOADS))
    found, tenth = Long(save.stat().st_size / 1e6, sum(writes) / len(last), loading), len(times) // 10
    figures = {
        "A whole turn, median (ms)": statistics.median(times),
        "A whole turn, 99th percentile (ms)": percentile(times, 99),
        "Mean of the first tenth (ms)": statistics.mean(times[:tenth]),
        "Mean of the last tenth (ms)": statistics.mean(times[-tenth:]),
        f"Saving a turn, mean of the last {_LAST} (ms)": found.saving,
        "The slowest write among those (ms)": max(writes),
        "Resuming to the first scene (ms)": found.loading,
        "The save (MB)": found.megabytes,
    }
    print_table(
        f"{count:,} turns, {title}", ("", "Measured"), zip(figures, map(shown, figures.values()), strict=True)
    )
    return found


if __name__ == "__main__":
    with clean_home() as folder:
        measure(folder, (sys.argv[1:] or ["1000"])[0], int((sys.argv[2:] or ["10000"])[0]))
