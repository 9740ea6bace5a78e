"""Times the terminal through a real pseudo-terminal: launch to prompt, and Enter to result.

python -m benchmarks.terminal [WORLD]
"""

import statistics
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from benchmarks.scripts import SEED, Move, suggestions
from benchmarks.timing import FLAGSHIP, clean_home, percentile, print_table, shown
from tellwright.api import start
from tellwright.modules.characters import default_character
from tests.support.launching import Keyboard
from tests.support.loopback import Loopback

LAUNCHES = 7
TURNS = 200
THINKING = 0.04
"""Seconds of quiet before the next key, as a very quick player would leave."""


class Waits(NamedTuple):
    """In milliseconds."""

    launches: list[float]
    turns: list[float]


@contextmanager
def _at_the_prompt(world: str, variables: Mapping[str, str]) -> Iterator[tuple[Keyboard, float]]:
    """With the wait until the opening had been told, and the prompt and its suggestions were on screen."""
    with start(world, seed=SEED) as game:
        suggestion, asks = game.begin().suggestions[0], default_character(game.engine.world).origins
    began = time.perf_counter()
    with Keyboard("play", world, "--seed", SEED, columns=80, **variables) as player:
        if asks:
            player.expect("Who will you be?", ">")
            player.press("\r")
        player.expect(f"1 {suggestion}")
        yield player, (time.perf_counter() - began) * 1000
        player.press("\x04")
        player.exit_status()


def play(world: str, moves: Sequence[Move], variables: Mapping[str, str]) -> list[float | None]:
    """The launch, then for each move the wait from Enter until its answer begins, if it has one."""
    with _at_the_prompt(world, variables) as (player, launch):
        waits: list[float | None] = [launch]
        for move in moves:
            player.press(move.line)
            player.settle(THINKING)
            began = time.perf_counter()
            player.press("\r")
            player.expect(move.first_words)
            waits.append((time.perf_counter() - began) * 1000 if move.first_words else None)
            player.settle(THINKING)
    return waits


def measure(world: str = FLAGSHIP) -> dict[str, Waits]:
    moves, found = suggestions(world, TURNS), {}
    with Loopback(lambda body: {"lines": []}) as server:
        for label, variables in (("no key", {}), ("key set", server.environ)):
            launches = [wait for _ in range(LAUNCHES) for wait in play(world, (), variables) if wait]
            found[label] = Waits(launches, [wait for wait in play(world, moves, variables)[1:] if wait])
    rows = (
        (f"{name}, {label}", *map(shown, (statistics.median(waits), percentile(waits, 99), max(waits))))
        for label, both in found.items()
        for name, waits in zip(("Launch to prompt", "Enter to result"), both, strict=True)
    )
    print_table(f"The terminal in {world}, in ms", ("", "Median", "99th percentile", "Slowest"), rows)
    return found


if __name__ == "__main__":
    with clean_home():
        measure(*sys.argv[1:])
