import json
import subprocess
import sys
from pathlib import Path

from tellwright import __version__
from tellwright.cli.log import log_file
from tellwright.saves import list_saves, saves_folder
from tests.support.launching import environment, run
from tests.support.loopback import Loopback


def test_worlds_lists_the_flagship_first(command):
    flagship, *_ = json.loads(command("worlds", "--json"))
    assert (flagship["id"], flagship["title"]) == ("ninefoot", "Ninefoot")
    assert (Path(flagship["path"]) / "world.yaml").is_file()
    assert command("worlds").startswith("ninefoot: Ninefoot\n")


def test_enter_begins_the_flagship_and_next_time_continues_it(command):
    assert "no saves" in command("saves")
    first = run("--mute", typed="\nwait\n")
    assert (first.returncode, first.stderr) == (0, "")
    assert "1  Begin Ninefoot" in first.stdout
    assert "The plain narrator" in first.stdout
    assert "\x1b" not in first.stdout
    second = run("--mute", "--accessible", typed="99\n\nwait\n").stdout
    assert "1. Continue Ninefoot." in second
    assert "Type a number from 1 to" in second
    assert "Sound: " in second
    assert [save.turn for save in list_saves(saves_folder())] == [2]
    assert "turn 2" in command("saves")


def test_a_mistake_is_one_line_on_standard_error():
    done = run("play", "ninefot")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "There is no world or folder called 'ninefot'. Did you mean ninefoot?\n"


def test_an_unexpected_fault_goes_to_the_log():
    program = "import tellwright.saves as s, tellwright.cli as c; s.list_saves = lambda _: 1 / 0; c.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "saves"], env=environment(), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 1
    assert str(log_file()) in done.stderr
    assert "Traceback" not in done.stderr
    assert "Traceback" in log_file().read_text("utf-8")


def test_doctor_fails_only_for_what_was_asked_for_and_says_how_to_mend_it(command, monkeypatch):
    monkeypatch.setenv("TELLWRIGHT_MUTE", "true")
    monkeypatch.setenv("COLUMNS", "200")
    with Loopback() as server:
        monkeypatch.setenv("TELLWRIGHT_MODELS__LOCAL_URL", f"{server.url}/v1")
        assert "\nok     Models    interpret, narrate" in command("doctor", "--narrator", "local")
    done = run("doctor", "--narrator", "claude", TELLWRIGHT_VOICE="elevenlabs")
    assert done.returncode == 1
    assert "fault  Models" in done.stdout
    assert "fault  Voices    elevenlabs: ElevenLabs needs a key. Set ELEVENLABS_API_KEY." in done.stdout


def test_the_version_is_known_without_installing(command):
    assert command("--version") == f"Tellwright {__version__}\n"
