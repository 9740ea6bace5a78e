"""What `world check` finds in each bundled world and how long it takes, and where hints lead.

Usage: python -m benchmarks.checking [WORLD...]. It exits with 1 if a world has a fault or an unsolved ending.
"""

import gc
import statistics
import sys
import time

from tellwright.authoring.checking import check
from tellwright.authoring.solving import Sitting
from tellwright.content import find_world, list_worlds, load_world
from tellwright.game.hints import hint

SEEDS = (1, 2)
LONGEST_GAME = 400


def follow_hints(world: str) -> str:
    pack, lengths, seconds = load_world(world), [], []
    for seed in SEEDS:
        sitting = Sitting(pack, seed)
        while not sitting.over and sitting.typed < LONGEST_GAME:
            start = time.process_time()
            given = hint(sitting.engine)
            seconds.append(time.process_time() - start)
            sitting.type(given.grades[-1].removeprefix("Try: "))
        if sitting.over and sitting.over.won:
            lengths.append(sitting.typed)
    return f"{len(lengths)} of {len(SEEDS)} | {statistics.median(seconds) * 1000:.0f} ms"


def measure(world: str) -> bool:
    start = time.process_time()
    found = check(find_world(world))
    seconds = time.process_time() - start
    routes = [len(ending.route) for ending in found.endings if ending.verdict == "reachable"]
    faults = len(found.errors) + len(found.warnings)
    solved = f"{len(routes)} of {len(found.endings)} | {max(routes, default=0)}"
    print(f"| {world} | {faults} | {solved} | {seconds:.1f} s | {follow_hints(world)} |", flush=True)
    return not faults and len(routes) == len(found.endings)


if __name__ == "__main__":
    gc.set_threshold(50_000)  # As the command does.
    print("| World | Faults | Endings solved | Longest route | Check | Won by hints | A hint |")
    print("|---|---|---|---|---|---|---|")
    sound = [measure(world) for world in sys.argv[1:] or [listing.id for listing in list_worlds()]]
    sys.exit(0 if all(sound) else 1)
