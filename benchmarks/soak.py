"""Plays 100,000 saved and narrated turns in one sitting, and fails if memory keeps growing.

    python -m benchmarks.soak [WORLD | PEOPLE] [TURNS]

Caches and the player's knowledge fill up early, so the second half is held against the first.
"""

import gc
import resource
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.campaign import turns
from benchmarks.timing import clean_home, print_table, worlds
from tellwright.api import start
from tests.support.wandering import Wanderer

MOST_GROWTH = 1.05
_STAGES = 20
_RSS_A_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


class Stage(NamedTuple):
    turn: int
    megabytes: float
    """The most that has been resident so far."""
    blocks: int
    rows: int
    turn_ms: float


def stages(world: str, save: Path, count: int) -> Iterator[Stage]:
    wanderer = Wanderer(1)
    with start(world, seed=1, save=save) as game:
        for stage in range(1, _STAGES + 1):
            mean = statistics.fmean(turns(game, wanderer, count * stage // _STAGES))
            gc.collect()
            resident = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _RSS_A_MEGABYTE
            rows = sum(len(table.raw) for table in game.engine.world.store.tables.values())
            yield Stage(
                game.campaign.turn, round(resident, 1), sys.getallocatedblocks(), rows, round(mean, 1)
            )


def main(name: str = "100", count: str = "100000") -> None:
    peaks = []

    def row(stage: Stage) -> list[str]:
        peaks.append(stage.megabytes)
        return [f"{figure:,}" for figure in stage]

    with clean_home() as home:
        [(title, world)] = worlds(home, [name]).items()
        head = ("Turn", "Peak memory (MB)", "Python's blocks", "Rows of state", "A turn (ms)")
        print_table(f"One sitting, {title}", head, map(row, stages(world, home / "soak.save", int(count))))
    growth = peaks[-1] / peaks[_STAGES // 2 - 1]
    print(f"\nPeak memory at the end is {growth:.3f} times what it was halfway.")
    sys.exit(growth > MOST_GROWTH)


if __name__ == "__main__":
    main(*sys.argv[1:])
