"""Input past a stated limit is refused by the real command, under caps on its memory and CPU."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.launching import COMMAND, QUAY, environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory.")

MB = 1024 * 1024
MEMORY, SECONDS = 200 * MB, 10


def capped(*arguments, stdin=subprocess.DEVNULL, **variables):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    options = {"env": environment(variables), "preexec_fn": cap, "capture_output": True, "text": True}
    return subprocess.run([*COMMAND, *arguments], stdin=stdin, **options)


def huge(name, start=b"", size=2048 * MB):
    """A sparse file, which takes no room."""
    Path(name).parent.mkdir(exist_ok=True)
    with Path(name).open("wb") as file:
        file.write(start)
        file.truncate(size)
    return name


def zip_bomb():
    with zipfile.ZipFile("a.charx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("card.json", bytes(17 * MB))
    return "a.charx"


def world(text):
    Path("world.yaml").write_text(text)
    return "."


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
IMPORT = ("world", "import", "--out", "out")
REFUSALS = {
    "a card": (lambda: (*IMPORT, huge("a.json", size=250 * MB)), "16 MB"),
    "a picture": (lambda: (*IMPORT, huge("a.png", b"\x89PNG\r\n\x1a\n")), "256 MB"),
    "a packed card": (lambda: (*IMPORT, zip_bomb()), "16 MB"),
    "a note": (lambda: (*IMPORT, str(Path(huge("notes/a.md")).parent)), "64 MB"),
    "a world's file": (lambda: ("play", str(Path(huge("big/world.yaml")).parent)), "64 MB"),
    "aliases": (lambda: ("play", world(ALIASES)), "100,000"),
    "nesting": (lambda: ("play", world("a: " + "[" * MB)), "64"),
    "values": (lambda: ("play", world("a: [" + "x," * 3 * MB + "]")), "500,000"),
    "a save": (lambda: ("replay", huge("a.save")), "not a Tellwright save"),
}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("what", REFUSALS)
def test_a_file_past_its_limit_is_refused(what):
    arguments, told = REFUSALS[what]
    done = capped(*arguments())
    assert done.returncode == 1
    assert told in done.stderr and "Traceback" not in done.stderr
    assert not Path("out").exists()


def test_a_huge_settings_file_is_refused():
    done = capped("play", QUAY, TELLWRIGHT_SETTINGS=huge("settings.toml"))
    assert done.returncode == 1
    assert "settings.toml" in done.stderr and "unexpectedly" not in done.stderr


def test_a_line_larger_than_memory_is_refused_and_the_next_is_played():
    with Path(huge("typed", b"look " * 20_000, 2 * MEMORY)).open("ab") as file:
        file.write(b"\nwait\n")
    with Path("typed").open() as typed:
        done = capped("play", QUAY, "--json", stdin=typed)
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["done", "refused", "done"]
