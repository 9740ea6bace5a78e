"""A very long sitting. `make ordeals` sets ENDURANCE_TURNS."""

import os
import sys

import pytest

from benchmarks.towns import write_town
from tellwright.api import resume, start
from tests.support.wandering import Wanderer

TURNS = int(os.environ.get("ENDURANCE_TURNS", "0"))


def next_line(scene, wanderer):
    """It keeps out of fights, because each death would undo much of the count."""
    dice = wanderer.dice
    if scene.ending:
        return f"/undo {dice.randint(5, 40)}"
    if scene.in_combat:
        return dice.choice(("flee", "surrender"))
    if scene.exits and dice.random() < 0.5:
        return f"go to {dice.choice(scene.exits).noun.the}"
    line = wanderer.line(scene)
    return "look" if line.startswith(("attack", "knock", "rest", "wait")) else line


@pytest.mark.skipif(not TURNS or sys.platform == "win32", reason="`make ordeals` runs it, on POSIX.")
def test_memory_is_flat_once_the_caches_have_filled(tmp_path):
    import resource

    peaks, wanderer = [], Wanderer(1)
    with start(write_town(tmp_path / "town", 30), seed=1, save=tmp_path / "long.save") as game:
        for fifth in range(1, 6):
            while game.campaign.turn < TURNS * fifth // 5:
                game.type(next_line(game.scene, wanderer))
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
            print(f"turn {game.campaign.turn:,}: peak resident size {peaks[-1]:,}", flush=True)
        last = game.type("look")
    assert last.turn >= TURNS
    assert peaks[-1] < peaks[0] * 1.15
    with resume(tmp_path / "long.save") as game:
        assert game.begin().hash == last.hash
