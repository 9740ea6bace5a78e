"""Times each feature of play through each interface: the Python API, --json, MCP and the terminal.

    python -m benchmarks.interfaces [WORLD | PEOPLE]...

All four play the same saved game. A figure is the median wait for the whole answer, or in the terminal for
its first words. A blank means that the world gave no chance to try it, or that the interface lacks it.
"""

import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import anyio
from mcp import Client, StdioServerParameters

from benchmarks import terminal
from benchmarks.scripts import SEED, Move, every_feature
from benchmarks.timing import clean_home, print_table, shown, timed, worlds
from tellwright.api import Director, start
from tests.support.launching import COMMAND, environment

LAPS = 3
START = "start"
_DIRECTING: dict[str, dict[str, Any]] = {
    "entities": {"kind": "person"},
    "inspect": {"id": "player"},
    "change": {"effects": [{"set": "timed"}]},
    "skip_time": {"minutes": 24 * 60},
}

Waits = list[tuple[str, float | None]]
"""Features and milliseconds."""


def _require_the_same_game(move: Move, hash: str) -> None:
    if hash != move.hash:
        raise SystemExit(f"{move.line!r} came out differently from when it was first played.")


def through_python(world: str, moves: Sequence[Move]) -> Waits:
    began = time.perf_counter()
    with start(world, seed=SEED) as game:
        game.begin()
        waits: Waits = [(START, (time.perf_counter() - began) * 1000)]
        for move in moves:
            wait, report = timed(partial(game.type, move.line))
            _require_the_same_game(move, report.hash)
            waits.append((move.feature, wait))
        director = Director(game)
        for tool, arguments in _DIRECTING.items():
            method = getattr(director, tool.removesuffix("_time"))
            waits.append((f"director: {tool}", timed(partial(method, **arguments))[0]))
    return waits


def through_json(world: str, moves: Sequence[Move]) -> Waits:
    command = [*COMMAND, "play", world, "--seed", str(SEED), "--json"]
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment(), encoding="utf-8") as game:
        assert game.stdin
        assert game.stdout
        game.stdout.readline()
        waits: Waits = [(START, (time.perf_counter() - began) * 1000)]
        for move in moves:
            began = time.perf_counter()
            print(move.line, file=game.stdin, flush=True)
            report = json.loads(game.stdout.readline())
            waits.append((move.feature, (time.perf_counter() - began) * 1000))
            _require_the_same_game(move, report["hash"])
    return waits


async def _through_mcp(world: str, moves: Sequence[Move]) -> Waits:
    arguments = [*COMMAND[1:], "mcp", world, "--seed", str(SEED), "--director"]
    began = time.perf_counter()
    async with Client(StdioServerParameters(command=COMMAND[0], args=arguments, env=environment())) as client:

        async def call(feature: str, tool: str, **arguments: object) -> dict[str, Any] | None:
            began = time.perf_counter()
            answer = await client.call_tool(tool, arguments)
            waits.append((feature, None if answer.is_error else (time.perf_counter() - began) * 1000))
            return None if answer.is_error else answer.structured_content

        await client.call_tool("opening")
        waits: Waits = [(START, (time.perf_counter() - began) * 1000)]
        for move in moves:
            if report := await call(move.feature, "act", text=move.line):
                _require_the_same_game(move, report["hash"])
        await call("scene", "scene")
        for tool, given in _DIRECTING.items():
            await call(f"director: {tool}", tool, **given)
    return waits


def through_mcp(world: str, moves: Sequence[Move]) -> Waits:
    return anyio.run(_through_mcp, world, moves)


def through_the_terminal(world: str, moves: Sequence[Move]) -> Waits:
    return list(zip((START, *(move.feature for move in moves)), terminal.play(world, moves, {}), strict=True))


INTERFACES: dict[str, Callable[[str, Sequence[Move]], Waits]] = {
    "Python": through_python,
    "--json": through_json,
    "MCP": through_mcp,
    "Terminal": through_the_terminal,
}


def _rows(world: str) -> Iterator[list[str]]:
    moves = every_feature(world, LAPS)
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for name, interface in INTERFACES.items():
        # A copy that /save makes needs a name of its own.
        own = [move._replace(line=move.line.replace("/save ", f"/save {uuid4().hex} ")) for move in moves]
        for feature, wait in interface(world, own):
            if feature and wait is not None:
                figures[feature][name].append(wait)
    for feature, by_interface in figures.items():
        waits = (by_interface[name] for name in INTERFACES)
        yield [feature, *(shown(statistics.median(some) if some else None) for some in waits)]


def measure(home: Path, names: Sequence[str] = ()) -> None:
    for title, world in worlds(home, names).items():
        print_table(f"Features in {title}, in ms", ("", *INTERFACES), _rows(world))


if __name__ == "__main__":
    with clean_home() as folder:
        measure(folder, sys.argv[1:])
