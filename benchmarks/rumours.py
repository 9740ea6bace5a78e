"""Thirty days of rumours in a small town and a large one: what is stored, and what a turn and a week cost.

    python -m benchmarks.rumours [PEOPLE...]

Each day ten assaults between townsfolk and one theft by the player are seen by somebody, who passes them on.
"""

import random
import statistics
import sys
import time
from collections.abc import Sequence

from benchmarks.engine import begun, town, wait
from benchmarks.timing import print_table
from tellwright.core import DAY, PLAYER, Act, Play, World
from tellwright.modules.minds import Fact, Holds, believe, record
from tellwright.modules.people import others_here
from tellwright.modules.rumours import Rumour, credits
from tellwright.modules.space import exits, where
from tellwright.perception import perceive

DAYS = 30
TURNS = 600
_MEAN = "A turn, mean (ms of CPU)"


def a_day_of_scandal(world: World, people: int, dice: random.Random) -> None:
    for deed in ("theft", *["assault"] * 10):
        culprit, victim, witness = (f"p{number}" for number in dice.sample(range(people), 3))
        believe(world, witness, record(world, deed, PLAYER if deed == "theft" else culprit, victim))
    wait(world, DAY)


def turn(world: World, dice: random.Random) -> float:
    """Milliseconds of CPU to walk on, or greet someone or ask for news, and to perceive the result."""
    acts = [Act(PLAYER, "go", dice.choice(exits(world, where(world, PLAYER))))]
    if here := others_here(world, PLAYER):
        who = dice.choice(here)
        acts += [
            Act(PLAYER, "talk", who, manner="greet"),
            Act(PLAYER, "talk", who, manner="ask", words="news"),
        ]
    act, start = dice.choice(acts), time.process_time()
    Play(act).run(world)
    perceive(world, PLAYER, [])
    world.store.commit()
    world.happenings.clear()
    return (time.process_time() - start) * 1000


def stored(world: World) -> int:
    return sum(len(data) for _, _, data in world.store.rows())


def _scandalise(world: World, people: int, dice: random.Random) -> dict[str, float]:
    at_first, found = stored(world), dict[str, float]()
    for day in range(1, DAYS + 1):
        a_day_of_scandal(world, people, dice)
        if day % 10 == 0:
            found[f"Growth of the state by day {day} (kB)"] = (stored(world) - at_first) // 1000
    for name, kind in (("Rumours", Rumour), ("Facts", Fact), ("Rows of belief", Holds)):
        found[name] = len(world.ids(kind))
    sample = [f"p{number}" for number in dice.sample(range(people), 100)]
    reach = [sum(bool(credits(world, who, fact)) for who in sample) for fact in world.ids(Rumour)]
    return found | {"Believers of the median rumour, of 100 sampled": statistics.median(reach)}


def measure(sizes: Sequence[int] = (100, 10_000)) -> float:
    """The last town's mean turn over the first's."""
    games = {people: (begun(town(people), 1), random.Random(1)) for people in sizes}
    towns = [_scandalise(world, people, dice) for people, (world, dice) in games.items()]
    # The towns take turns, so that a change in the machine's speed falls on all alike.
    rounds = [[turn(world, dice) for world, dice in games.values()] for _ in range(TURNS)]
    for figures, (world, _), times in zip(towns, games.values(), zip(*rounds, strict=True), strict=True):
        figures["A turn, median (ms of CPU)"] = statistics.median(times)
        figures[_MEAN] = statistics.mean(times)
        figures["Skipping a week (ms of CPU)"] = round(wait(world, 7 * DAY))
    rows = ([name, *(f"{round(figures[name], 2):g}" for figures in towns)] for name in towns[0])
    print_table(f"After {DAYS} days of rumours", ("", *(f"{people:,} people" for people in sizes)), rows)
    return towns[-1][_MEAN] / towns[0][_MEAN]


if __name__ == "__main__":
    ratio = measure(list(map(int, sys.argv[1:]))) if sys.argv[1:] else measure()
    print(f"\nThe last town's mean turn is {ratio:.2f} times the first's.")
