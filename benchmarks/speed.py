"""Runs every benchmark of speed, and ends with the headline figures against their targets.

    python -m benchmarks.speed

It wants a quiet machine with a pseudo-terminal. It needs no key, download or sound device.
"""

import os
import statistics
import time

from benchmarks import campaign, commands, engine, interfaces, narrator, rumours, terminal
from benchmarks.timing import clean_home, percentile, print_table


def _row(measure: str, figure: float, target: float, unit: str) -> tuple[str, str, str, str]:
    digits = 2 if figure < 10 else 0
    return measure, f"{figure:.{digits}f} {unit}", f"{target:g} {unit}", "yes" if figure <= target else "NO"


def main() -> None:
    began, load = time.monotonic(), os.getloadavg()[0]
    with clean_home() as home:
        waits = terminal.measure()
        interfaces.measure(home)
        commands.measure(home)
        print("\n## The narrator, against a stand-in\n")
        narrator.main()
        rules, gossip, long = engine.measure(), rumours.measure(), campaign.measure(home)
    rows = [
        *(
            _row(f"CPU for a round, {people:,} people", rules[people].round, target, "ms")
            for people, target in zip(engine.SIZES, (0.9, 1, 1.3), strict=True)
        ),
        *(
            _row(
                f"Rounds 9,000 to 10,000 against the first 1,000, {people:,} people", it.ageing, 1.2, "times"
            )
            for people, it in rules.items()
        ),
        _row("Save after 10,000 turns, with undo and prose", long.megabytes, 7, "MB"),
        _row("Saving at turn 10,000", long.saving, 5, "ms"),
        _row("Loading at turn 10,000", long.loading, 150, "ms"),
        *(
            _row(f"Enter to result, 99th percentile, {label}", percentile(it.turns, 99), 30, "ms")
            for label, it in waits.items()
        ),
        *(
            _row(f"Launch to prompt, median, {label}", statistics.median(it.launches), 500, "ms")
            for label, it in waits.items()
        ),
        _row("Skipping a week, 10,000 people", rules[10_000].week, 1000, "ms"),
        _row("A turn after 30 days of rumours, 10,000 people against 100", gossip, 1.5, "times"),
    ]
    print_table("Against the targets", ("Measure", "Measured", "Target", "Met"), rows)
    minutes = (time.monotonic() - began) / 60
    print(f"\nIt took {minutes:.1f} minutes on {os.cpu_count()} cores, from a load average of {load:.1f}.")


if __name__ == "__main__":
    main()
