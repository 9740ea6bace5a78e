"""Times every command from launch to exit, with stand-ins on loopback for the model and for ElevenLabs.

    python -m benchmarks.commands [WORLD | PEOPLE]...

`play` and `mcp` are timed by benchmarks.interfaces.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import pytest

from benchmarks.campaign import turns
from benchmarks.timing import clean_home, print_table, shown, timed, worlds
from tellwright.api import start
from tellwright.saves import saves_folder
from tests.support.eleven_server import serving
from tests.support.launching import ROOT, run
from tests.support.loopback import Loopback
from tests.support.sound_files import sine
from tests.support.wandering import Wanderer

TURNS = 200
SIZES = (20, 200)
"""How many files are imported: the usual number, and ten times that."""


def _wait(*arguments: object, **given: str) -> str:
    wait, done = timed(lambda: run(*arguments, **given))
    # The doctor has done its work when it finds that there is no sound device.
    if done.returncode and not (arguments == ("doctor",) and "Found " in done.stderr):
        raise SystemExit(f"{arguments} failed:\n{done.stdout}{done.stderr}")
    return shown(wait)


def _on_a_world(world: str, folder: Path) -> dict[str, str]:
    """The first run compiles the world, and the rest find it in the cache."""
    folder.mkdir()
    save, cache = saves_folder() / f"{folder.name}.save", str(folder / "cache")
    first = _wait("play", world, "--json", XDG_CACHE_HOME=cache)
    with start(world, seed=1, save=save) as game:
        list(turns(game, Wanderer(1), TURNS))
    return {
        "play --json, the first time": first,
        f"play --json --save, at turn {TURNS}": _wait("play", world, "--json", "--save", save),
        "play --json --record, one line": _wait(
            "play", world, "--json", "--record", folder / "play.wav", typed="search\n"
        ),
        f"replay, {TURNS} turns": _wait("replay", save),
        f"export, {TURNS} turns": _wait("export", save),
        "export --json": _wait("export", save, "--json"),
        "world check": _wait("world", "check", world),
        "world test --games 1 --turns 100": _wait("world", "test", world, "--games", 1, "--turns", 100),
        "world map": _wait("world", "map", world, "--out", folder / "map.html"),
        "sound coverage": _wait("sound", "coverage", world),
    }


def _on_files(count: int, folder: Path) -> dict[str, str]:
    for kind in ("notes/Places", "cards"):
        (folder / kind).mkdir(parents=True)
    for number in range(count):
        note = f"Wet cobbles and a pump. [[Yard {(number + 1) % count}]] is through the arch."
        card = {"name": f"Carter {number}", "description": "Tall, and owed a fare.", "first_mes": '"Well?"'}
        (folder / f"notes/Places/Yard {number}.md").write_text(note, encoding="utf-8")
        (folder / f"cards/{number}.json").write_text(
            json.dumps({"spec": "chara_card_v2", "data": card}), encoding="utf-8"
        )
        sine(folder / f"recordings/knock_{number // 4}_{number % 4}.wav", hertz=200 + number)
    cards, pack = sorted((folder / "cards").iterdir()), folder / "pack"
    return {
        "world import, notes": _wait("world", "import", folder / "notes", "--out", folder / "from-notes"),
        "world import, cards": _wait("world", "import", *cards, "--out", folder / "from-cards"),
        "sound import": _wait(
            "sound", "import", folder / "recordings", "--out", pack, "--licence", "CC0-1.0"
        ),
        "sound check": _wait("sound", "check", pack),
    }


def _the_rest(home: Path) -> Iterator[tuple[str, str]]:
    for arguments in (["--help"], ["worlds"], ["saves"], ["sound", "check", "core"]):
        yield " ".join(arguments), _wait(*arguments)
    yield "world new", _wait("world", "new", home / "new-world")
    yield "sound new", _wait("sound", "new", home / "new-pack", "--licence", "CC0-1.0")
    yield "sound play --out", _wait("sound", "play", "core", "ambience.rain", "--out", home / "rain.wav")
    yield "doctor, no key", _wait("doctor")
    with Loopback() as server:
        yield "doctor, key set", _wait("doctor", **server.environ)
        replies = sorted((ROOT / "tests/authoring/replies").iterdir())
        server.script(*(path.read_text(encoding="utf-8") for path in replies))
        asked = ("world", "generate", "A train", "--out", home / "generated")
        yield "world generate", _wait(*asked, **server.environ)
    with pytest.MonkeyPatch.context() as patch, serving(patch):
        yield "sound generate", _wait("sound", "generate", home / "new-pack", "--cue", "gong=A gong", "--yes")


def _print_columns(title: str, columns: dict[str, dict[str, str]]) -> None:
    commands = next(iter(columns.values()))
    rows = ([command, *(column[command] for column in columns.values())] for command in commands)
    print_table(title, ("", *columns), rows)


def measure(home: Path, names: Sequence[str] = ()) -> None:
    by_world = {title: _on_a_world(world, home / title) for title, world in worlds(home, names).items()}
    _print_columns("Commands on a world, in ms", by_world)
    by_size = {f"{count} files": _on_files(count, home / f"files-{count}") for count in SIZES}
    _print_columns("Commands on files, in ms", by_size)
    print_table("Other commands", ("", "ms"), _the_rest(home))


if __name__ == "__main__":
    with clean_home() as scratch:
        measure(scratch, sys.argv[1:])
