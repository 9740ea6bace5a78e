"""Slips on the command line, and bad luck with files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tellwright.authoring.importing import import_world
from tellwright.authoring.scaffolding import MakingError
from tellwright.cli.faults import CommandError
from tellwright.cli.output import quoted
from tellwright.content import UnknownWorldError, find_world, load_world
from tellwright.packfiles import PackError
from tests.support.launching import COMMAND, QUAY, Keyboard, environment

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs what only Linux allows.")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_map_replaces_an_earlier_map_and_nothing_else(command):
    Path("index.html").write_text("<p>Mine</p>")
    with pytest.raises(CommandError, match="not an earlier map"):
        command("world", "map", QUAY, "--out", "index.html")
    assert Path("index.html").read_text() == "<p>Mine</p>"
    assert [command("world", "map", QUAY) for _ in range(2)] == ["Wrote quay-map.html.\n"] * 2


def test_a_name_may_start_with_a_tilde(command, play):
    play().game.campaign.save.branch(Path("~draft.save"))
    assert command("replay", "~draft.save").startswith("Replayed 0 turns")


def test_a_file_is_written_under_the_home_folder_and_named(command, play, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    save = play().game.campaign.save.path
    assert command("world", "map", QUAY, "--out=~/m.html") == f"Wrote {tmp_path / 'm.html'}.\n"
    assert command("export", save, "--out=~/story.md") == f"Wrote {tmp_path / 'story.md'}.\n"


def test_a_flag_out_of_range_names_its_setting(command):
    with pytest.raises(CommandError, match=r"models\.cap cannot be that"):
        command("world", "generate", "eels", "--out", "new", "--cap", "-1")


def test_a_save_given_as_a_world_is_pointed_to_the_flag():
    Path("mine.save").touch()
    with pytest.raises(UnknownWorldError, match=r"mine\.save is not a world.*--save"):
        find_world("mine.save")


def test_a_world_played_from_inside_keeps_its_name():
    Path("eels/zones").mkdir(parents=True)
    Path("eels/world.yaml").touch()
    assert find_world("eels/zones/..").name == "eels"


@on_linux
def test_a_world_in_a_folder_named_in_another_encoding_says_so():
    (folder := Path(os.fsdecode(b"caf\xe9"))).mkdir()
    (folder / "world.yaml").touch()
    with pytest.raises(UnknownWorldError, match="Rename or move"):
        find_world(folder)


@on_linux
def test_files_named_in_another_encoding_load_and_are_named_in_faults():
    Path("lore").mkdir()
    Path("world.yaml").write_text("title: T\nzones: {hall: {name: the hall}}")
    Path(os.fsdecode(b"lore/caf\xe9.md")).write_text("It sells eels.")
    assert load_world(".").title == "T"
    Path(os.fsdecode(b"caf\xe9.yaml")).write_text("thngs: {}")
    with pytest.raises(PackError, match=r"caf\\xe9\.yaml:1"):
        load_world(".")


def test_a_soundpack_outside_the_world_is_a_fault_with_a_line():
    Path("world.yaml").write_text("title: T\nzones: {hall: {name: the hall}}\nsoundpacks: [../other]")
    with pytest.raises(PackError, match=r"world\.yaml:3: soundpacks: .* outside"):
        load_world(".")


@on_linux
def test_a_link_to_itself_cannot_be_imported():
    Path("card.json").symlink_to("card.json")
    with pytest.raises(MakingError, match="no such file"):
        import_world([Path("card.json")], Path("out"))


@on_linux
def test_a_full_disk_is_named_and_leaves_no_half_story(play):
    import resource

    save = play().game.campaign.save.path
    done = subprocess.run(
        [*COMMAND, "export", save, "--out", "story.md"],
        env=environment({"PYTHONDONTWRITEBYTECODE": "1"}),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, "story.md could not be written: File too large.\n")
    assert not Path("story.md").exists()


@on_linux
def test_output_to_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "saves"], env=environment(), stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"Tellwright stopped: No space left on device.\n")


@on_linux
def test_arrow_keys_mend_a_name():
    with Keyboard("play", "ninefoot", "--mute") as player:
        player.expect("Who will you be?")
        player.press("2\rZe\x1b[Do\r" + "\r" * 5 + "/sheet\r")
        player.expect("Zoe (they/them)")


@on_linux
def test_a_save_that_cannot_be_written_is_refused_before_any_question():
    Path("file").touch()
    with Keyboard("play", "ninefoot", "--mute", "--save", "file/deeper/my.save") as player:
        assert player.exit_status() == 1
    assert b"A save cannot be written in" in player.raw
    assert b"Who will you be?" not in player.raw


def test_a_path_to_copy_is_quoted_as_the_players_shell_needs(monkeypatch):
    for platform, expected in (("darwin", "'my world'"), ("win32", '"my world"')):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            assert quoted(Path("my world")) == expected
