"""The real command, disturbed at each stage. `make ordeals` sets KILLS and INTERRUPTIONS."""

import json
import os
import random
import signal
import subprocess
import sys
import threading
import time

import pytest

from tellwright.cli.log import log_file
from tellwright.game import replay
from tellwright.saves import Save, list_saves, saves_folder
from tests.support.launching import COMMAND, QUAY, Keyboard, environment, heed_signals
from tests.support.loopback import Loopback, Script

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Needs a pseudo-terminal and signals.")
slow = pytest.mark.skipif("INTERRUPTIONS" not in os.environ, reason="`make ordeals` runs it.")

STAGES = {
    "lobby": ("", "What will you play?"),
    "character": ("1\r", "Who will you be?"),
    "name": ("2\r", "What is your name?"),
    "prompt": ("\r" * 6, "Day 1"),
    "telling": ("go to the market\r", "You go to"),
}
"""What is pressed to reach each from the one before, and what shows that it has been reached."""


@pytest.fixture(autouse=True)
def _one_cache(tmp_path_factory, monkeypatch, _isolated_test):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


def resize(player):
    for columns in (1, 200, 23):
        player.resize(columns)
        player.settle(0.1)
    player.press("\x04")


DISTURBANCES = {
    "ctrl-c": lambda player: (player.press("\x03"), player.settle(0.3), player.press("\x04")),
    "ctrl-d": lambda player: player.press("\x04"),
    "resize": resize,
    "hang-up": lambda player: player.hang_up(),
    "terminate": lambda player: player.process.terminate(),
}


@slow
@pytest.mark.parametrize("look", ["--no-accessible", "--accessible"])
@pytest.mark.parametrize("how", DISTURBANCES)
@pytest.mark.parametrize("stage", STAGES)
def test_it_ends_quietly_and_keeps_what_was_played(stage, how, look):
    with (
        Loopback(lambda _: Script(fault="stall")) as server,
        Keyboard("--mute", "--narrator", "local", look, **server.environ) as player,
    ):
        for keys, sign in list(STAGES.values())[: list(STAGES).index(stage) + 1]:
            player.press(keys)
            player.expect(sign)
        player.settle(0.2)
        DISTURBANCES[how](player)
        assert player.exit_status() in (0, 1, 128 + signal.SIGHUP, 128 + signal.SIGINT, 128 + signal.SIGTERM)
    assert b"Traceback" not in player.raw and b"Tellwright stopped" not in player.raw
    assert not log_file().exists(), log_file().read_text()
    turns = [save.turn for save in list_saves(saves_folder())]
    assert turns == {"prompt": [0], "telling": [1]}.get(stage, [])


@slow
def test_ctrl_c_at_any_moment_of_a_script_shows_no_traceback(tmp_path):
    dice = random.Random(1)
    for number in range(int(os.environ["INTERRUPTIONS"])):
        with scripted(tmp_path / f"{number}.save", *dice.choice(([], ["--json"]))) as game:
            wait_for_our_own_code(game)
            time.sleep(dice.uniform(0, 1))
            game.send_signal(signal.SIGINT)
            _, errors = game.communicate(timeout=60)
        assert (game.returncode, errors) in ((130, b""), (-signal.SIGINT, b"")), errors.decode()
    assert all(replay(save).matched for save in tmp_path.glob("*.save"))


def scripted(save, *flags):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "play", QUAY, "--mute", "--save", save, *flags]
    game = subprocess.Popen(command, env=environment(), preexec_fn=heed_signals, **pipes)
    game.stdin.write(b"north\nsouth\nwait\n/undo 2\n" * 300)
    game.stdin.flush()
    return game


def wait_for_our_own_code(game):
    """Until Python has started, an interrupt is Python's to report. msgspec is among the first imports."""
    if sys.platform != "linux":
        pytest.skip("It reads /proc.")
    while game.poll() is None:
        with open(f"/proc/{game.pid}/maps") as maps:
            if "msgspec" in maps.read():
                return
        time.sleep(0.005)


@pytest.mark.parametrize("lines", [0, 30])
def test_a_reader_that_leaves_ends_the_game_quietly(tmp_path, lines):
    with scripted(tmp_path / "game.save") as game:
        for _ in range(lines):
            game.stdout.readline()
        game.stdout.close()
        assert (game.wait(60), game.stderr.read()) == (0, b"")
    assert replay(tmp_path / "game.save").matched


@pytest.mark.skipif("KILLS" not in os.environ, reason="`make ordeals` runs it.")
def test_a_kill_at_any_moment_loses_nothing_that_was_shown(tmp_path):
    dice, path, shown = random.Random(1), tmp_path / "game.save", []
    for _ in range(int(os.environ["KILLS"])):
        with scripted(path, "--json") as game:
            # Most kills come in play, and the rest during the launch.
            first = game.stdout.readline() if dice.random() < 0.8 else b""
            threading.Timer(dice.uniform(0, 0.2), game.kill).start()
            shown = [json.loads(line) for line in (first, *game.stdout) if line.endswith(b"\n")]
            assert game.stderr.read() == b""
        if shown:
            with Save.open(path) as save:
                hashes = [entry.hash for entry in save.entries()]
            turn = shown[-1]["turn"]
            # The line after the last one shown may have been saved, and every fourth line undoes two turns.
            if len(shown) % 4 == 0 and len(hashes) <= turn:
                assert hashes[-1] in [report["hash"] for report in shown[-3:-1]]
            else:
                assert hashes[turn] == shown[-1]["hash"]
    assert replay(path).matched
