"""Times the rules alone: a round, a long game and a skipped week.

    python -m benchmarks.engine [--profile] [PEOPLE...]

A round is the player's act, everyone's turns, the world's tick and the commit to the hash, without saving or
text. The bot's own choosing is not timed.
"""

import cProfile
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import print_table
from benchmarks.towns import write_town
from tellwright.content import Pack, load_world
from tellwright.core import DAY, PLAYER, Act, Begin, Play, World, refusal
from tellwright.modules.senses import in_view

SIZES = (100, 1000, 10_000)
_VERBS = {
    "exit": ("go",) * 4,
    "person": ("talk",) * 6 + ("examine", "attack"),
    "thing": ("take", "drop", "examine", "buy", "sell", "steal"),
}
_BARE = ("wait", "search", "defend", "listen")


class Rounds(NamedTuple):
    """In milliseconds of CPU."""

    round: float
    median: float
    ageing: float
    """The mean of the last 1,000 rounds over that of the first."""
    week: float


def legal_act(world: World, dice: random.Random) -> Act:
    acts = [Act(PLAYER, verb, id) for id in in_view(world, PLAYER) for verb in _VERBS[world.kind(id)]]
    acts += [Act(PLAYER, verb) for verb in _BARE]
    # By verb first, so that ten people do not make talk ten times as likely as leaving.
    verbs = [*(verb for verbs in _VERBS.values() for verb in verbs), *_BARE]
    for verb in dice.sample(verbs, len(verbs)):
        fitting = [act for act in acts if act.verb == verb]
        if fitting and not refusal(world, act := dice.choice(fitting)):
            return act
    return Act(PLAYER, "wait")


def timed(world: World, act: Act, profile: cProfile.Profile | None = None) -> float:
    """Milliseconds of CPU."""
    if profile:
        profile.enable()
    start = time.process_time()
    Play(act).run(world)
    world.store.commit()
    world.happenings.clear()
    spent = time.process_time() - start
    if profile:
        profile.disable()
    return spent * 1000


def town(people: int) -> Pack:
    with tempfile.TemporaryDirectory() as folder:
        return load_world(write_town(Path(folder), people))


def begun(pack: Pack, seed: int) -> World:
    world = pack.world(seed)
    Begin().run(world)
    world.store.commit()
    return world


def wait(world: World, minutes: int) -> float:
    """Through every interruption."""
    spent, end = 0.0, world.now + minutes
    while world.now < end:
        spent += timed(world, Act(PLAYER, "wait", count=end - world.now))
    return spent


def _rounds(pack: Pack, count: int, profile: cProfile.Profile | None) -> Rounds:
    world, dice = begun(pack, 1), random.Random(1)
    times = [timed(world, legal_act(world, dice), profile) for _ in range(count)]
    ageing = statistics.mean(times[-1000:]) / statistics.mean(times[:1000])
    return Rounds(statistics.mean(times), statistics.median(times), ageing, wait(begun(pack, 2), 7 * DAY))


def measure(sizes: Sequence[int] = SIZES, profile: cProfile.Profile | None = None) -> dict[int, Rounds]:
    found = {people: _rounds(town(people), 2000 if profile else 10_000, profile) for people in sizes}
    head = ("People", "Mean round", "Median", "Last 1,000 against the first", "Skipping a week")
    rows = ([f"{people:,}", *(f"{figure:.2f}" for figure in figures)] for people, figures in found.items())
    print_table("The rules alone, in ms of CPU", head, rows)
    if profile:
        profile.print_stats("cumtime")
    return found


if __name__ == "__main__":
    measure(
        [int(word) for word in sys.argv[1:] if word.isdigit()] or SIZES,
        cProfile.Profile() if "--profile" in sys.argv else None,
    )
