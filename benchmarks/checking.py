"""What `world check` finds in each bundled world and how long it takes, and where hints lead.

Usage: python -m benchmarks.checking [WORLD...]. It exits with 1 if a world has a fault or an unsolved
ending, or if following its hints does not win it.
"""

import gc
import os
import sys
import time

from tellwright.authoring.checking import check
from tellwright.authoring.solving import Sitting, across_cores
from tellwright.content import find_world, list_worlds, load_world
from tellwright.game.hints import Guide

SEEDS = (1, 2, 3)
LONGEST_GAME = 500


def checked(world: str) -> tuple[str, bool]:
    start = time.process_time()
    found = check(find_world(world))
    seconds = time.process_time() - start
    routes = [len(ending.route) for ending in found.endings if ending.verdict == "reachable"]
    faults = len(found.errors) + len(found.warnings)
    cells = f"{faults} | {len(routes)} of {len(found.endings)} | {max(routes, default=0)} | {seconds:.1f} s"
    return cells, not faults and len(routes) == len(found.endings)


def hinted(world: str) -> tuple[str, bool]:
    """Hints do not foretell the dice, so a game may be lost. The next seed is then tried."""
    pack = load_world(world)
    for seed in SEEDS:
        sitting, start = Sitting(pack, seed), time.process_time()
        guide = Guide(sitting.engine)
        while not sitting.over and sitting.typed < LONGEST_GAME:
            if not (line := guide.hint().grades[-1].partition("Try: ")[2]):
                break
            sitting.type(line)
        if sitting.over and sitting.over.won:
            each = (time.process_time() - start) / sitting.typed
            return f"{sitting.typed} lines, seed {seed} | {each * 1000:.0f} ms", True
    return "no | ", False


def measure(job: tuple[str, bool]) -> tuple[str, bool]:
    world, hints = job
    return hinted(world) if hints else checked(world)


def main(worlds: list[str]) -> bool:
    print("| World | Faults | Endings solved | Longest route | Check | Won by hints | A hint |")
    print("|---|---|---|---|---|---|---|")
    jobs = [(world, hints) for world in worlds for hints in (False, True)]
    results, sound = across_cores(measure, jobs, os.cpu_count() or 1), True
    for world, (findings, solved), (game, won) in zip(worlds, results, results, strict=True):
        print(f"| {world} | {findings} | {game} |", flush=True)
        sound = sound and solved and won
    return sound


if __name__ == "__main__":
    gc.set_threshold(50_000)  # As the command does.
    sys.exit(0 if main(sys.argv[1:] or [listing.id for listing in list_worlds()]) else 1)
