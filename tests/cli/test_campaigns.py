import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tellwright.cli import campaigns
from tellwright.cli.creation import choose_character
from tellwright.cli.faults import CommandError
from tellwright.content import load_world
from tellwright.game import Campaign
from tellwright.modules.characters import Return
from tellwright.saves import saves_folder
from tellwright.terminal import Display, Terminal
from tests.support.launching import COMMAND, QUAY, environment, reports, run

LINES = ("examine the lantern", "take it", "west", "go to the den", "attack Brannoc", "again")


def hashes(turns):
    return [turn["hash"] for turn in turns]


@pytest.fixture
def save(tmp_path):
    Campaign.start(load_world(QUAY), tmp_path / "my game", 7).save.close()
    return tmp_path / "my game"


def test_hashes_are_the_same_across_processes_hash_seeds_and_a_quit_at_every_turn(tmp_path, command):
    whole = reports(QUAY, "--seed", 7, lines=LINES, PYTHONHASHSEED="0")
    assert [turn["status"] for turn in whole[:5]] == ["done"] * 5
    assert whole[-1]["steps"][0]["verb"] == "attack"
    for number, line in enumerate(LINES):
        arguments = (QUAY, "--seed", 7, "--save", tmp_path / "game")
        sitting = reports(*arguments, lines=(line,), PYTHONHASHSEED=str(number + 1))
        assert hashes(sitting) == hashes(whole[number : number + 2])
    assert whole[-1]["hash"] in command("replay", tmp_path / "game")


@pytest.mark.parametrize("shown", [2, 9])
def test_a_killed_game_keeps_every_turn_that_it_showed(save, shown, command):
    arguments = [*COMMAND, "play", QUAY, "--json", "--save", save]
    with subprocess.Popen(
        arguments, env=environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as game:
        game.stdin.write(b"north\nsouth\n" * 200)
        game.stdin.flush()
        lines = [game.stdout.readline() for _ in range(shown)]
        game.kill()
        seen = [json.loads(line) for line in lines + game.stdout.readlines() if line.endswith(b"\n")]
    with Campaign.resume(save).save as kept:
        assert [entry.hash for entry in kept.entries()][: len(seen)] == hashes(seen)
    assert "every hash matched" in command("replay", save)


def refusal(save):
    before = save.read_bytes()
    done = run("play", QUAY, "--json", "--save", save, typed="wait\n")
    assert (done.returncode, done.stdout, save.read_bytes()) == (1, "", before)
    [message] = done.stderr.splitlines()
    assert str(save) in message
    return message


def test_a_damaged_save_is_left_alone(save):
    save.write_bytes(save.read_bytes()[: save.stat().st_size // 2])
    assert "damaged" in refusal(save)


def test_a_newer_save_is_left_alone(save):
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer release" in refusal(save)


def test_a_save_in_use_is_left_alone(save):
    with Campaign.resume(save).save:
        assert "open in another game" in refusal(save)


def test_another_world_or_seed_is_refused_and_the_save_is_let_go(save):
    with pytest.raises(CommandError, match=r"campaign of The Quay \(quay\), not of ninefoot"):
        campaigns.resume(save, "ninefoot", None)
    with pytest.raises(CommandError, match="seed 7, not 0"):
        campaigns.resume(save, QUAY, 0)
    campaigns.resume(save, QUAY, 7).save.close()


def test_a_campaign_outlives_its_worlds_folder(tmp_path):
    folder = Path(shutil.copytree(QUAY, tmp_path / "harbour"))
    Campaign.start(load_world(folder), tmp_path / "game").save.close()
    shutil.rmtree(folder)
    with campaigns.resume(tmp_path / "game", str(folder), None).save as save:
        assert save.header.title == "The Quay"


def test_a_character_who_retired_is_offered_again(play, monkeypatch, capsys):
    sitting = play()
    sitting.type("/retire now")
    saves_folder().mkdir(parents=True, exist_ok=True)
    sitting.game.campaign.save.branch(saves_folder() / "quay-1.save")
    monkeypatch.setattr("tellwright.terminal.terminal.read_line", lambda: "again")
    (command,) = choose_character(Terminal(Display()), load_world(QUAY))
    assert "Returning from “Retirement”" in capsys.readouterr().out
    assert isinstance(command, Return)


@pytest.mark.parametrize("typed", ["/quit\n", ""])
def test_leaving_a_watched_game_says_once_that_it_is_not_kept(typed):
    assert run("play", QUAY, "--watch", "--mute", typed=typed).stdout.count("is not kept") == 1
