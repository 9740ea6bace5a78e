import re
import subprocess
import sys
import time
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
import soundfile

from tellwright.audio import SoundSettings, Stage
from tellwright.audio.messages import Levels, Said, Speech
from tellwright.audio.voices import VoiceFault
from tellwright.scene import Line, NarrationPlan, Setting, Sfx
from tellwright.scene.sound import Backdrop, Cues, Layer, Shot
from tests.support.sounds import RATE, level, onset, tone, write_pack

SETTING = Setting("Test")
SEA = Backdrop((Layer("ambience.sea"),))


@pytest.fixture
def pack(tmp_path):
    cues = {
        "ambience.sea": {"files": ["sea.wav"], "caption": "waves"},
        "ui.dice": {"files": ["door.wav"], "caption": "dice roll"},
        "door": {"files": ["door.wav"], "caption": "a door\x1b opens"},
        "bell": {"files": ["bell.wav"]},
        "crash": {"files": ["crash.wav"], "gain": 6},
    }
    return write_pack(
        tmp_path / "pack", cues, sea=(200, 1), door=(2000, 0.2), bell=(3000, 0.2), crash=(4000, 0.2)
    )


@pytest.fixture
def settings(tmp_path):
    return SoundSettings(folder=str(tmp_path / "config"))


class Hummer:
    """Says a line as a second of tone."""

    engine = "local"
    characters = 0

    def speak(self, line, voice, keep):
        if line.text.startswith("Fail"):
            raise VoiceFault("The voice is lost.")
        yield tone(1000, 1)

    def has_effect(self, cue):
        return False

    def meet(self, people):
        self.people = people

    def close(self):
        self.engine = "off"


def test_a_recording_is_a_radio_drama(tmp_path, pack, settings, monkeypatch):
    monkeypatch.setattr("tellwright.audio.stage.Speaker", lambda *_: Hummer())
    stage = Stage(settings, SETTING, [pack], record=tmp_path / "out.wav", mute=True)
    lines = Line("One."), Line("Two.")
    stage.cue(Cues(backdrop=SEA))
    for line in lines:
        stage.say(line, None)
    stage.finish(NarrationPlan(lines, (Sfx("crash", "with_line", 1), Sfx("bell", "after_speech"))))
    stage.hush()
    stage.cue(Cues(backdrop=SEA))
    stage.say(Line("Fail, and so take two seconds to be read out"), None)
    stage.cue(Cues((Shot("door"),), SEA))
    stage.close()

    mix, rate = soundfile.read(tmp_path / "out.wav")
    assert rate == RATE
    assert [onset(mix, hertz) for hertz in (1000, 4000, 3000, 2000)] == pytest.approx(
        [0.6, 1.82, 2.82, 7.62], abs=0.03
    )
    assert level(mix, 200, 1, 2.5) < -11
    assert level(mix, 200, 5, 7.5) > -0.1
    assert stage.notices() == ["The voice is lost."]
    assert stage.notices() == []
    assert any("door · played" in line for line in stage.explain().lines())


def test_a_recording_that_cannot_be_written_says_why(tmp_path, pack, settings):
    stage = Stage(settings, SETTING, [pack], record=tmp_path / "absent" / "out.wav")
    stage.cue(Cues(backdrop=SEA))
    stage.close()
    (notice,) = stage.notices()
    assert "out.wav" in notice
    assert "No such file" in notice


def test_with_no_device_it_says_so_once_and_pays_for_no_speech(tmp_path, pack, settings, monkeypatch):
    for library in ("sounddevice", "miniaudio", "pyaudio"):
        (tmp_path / f"{library}.py").write_text("raise OSError('nothing is plugged in')")
    monkeypatch.syspath_prepend(tmp_path)
    speaker = Hummer()
    speaker.stop = lambda: None
    monkeypatch.setattr("tellwright.audio.stage.Speaker", lambda *_: speaker)
    stage = Stage(settings, SETTING, [pack])
    stage.say(Line("Fail if this is ever spoken."), None)
    assert not stage.link.wait_until_open()
    stage.cue(Cues((Shot("door"),), SEA))
    stage.close()
    assert stage.notices() == ["No sound device was found, so the game is silent. /audio says more."]
    assert "nothing is plugged in" in " ".join(stage.explain().lines())


@pytest.mark.parametrize("slider", ["voice", "master"])
def test_no_speech_is_paid_for_while_its_volume_is_zero(settings, monkeypatch, slider):
    sent = SimpleQueue()
    link = SimpleNamespace(send=sent.put, wait_until_open=lambda: True, close=lambda: None)
    speaker = Hummer()
    speaker.stop = lambda: None
    monkeypatch.setattr("tellwright.audio.stage.Link", lambda *_: link)
    monkeypatch.setattr("tellwright.audio.stage.Speaker", lambda *_: speaker)
    stage = Stage(settings, SETTING, [])
    for volume in 0, 50:
        stage.set_volume(slider, volume)
        assert isinstance(sent.get(timeout=60), Levels)
        stage.say(Line("One."), None)
        assert isinstance(sent.get(timeout=60), Speech if volume else Said)
    stage.close()


GAME = """
import sys, pathlib
from tellwright.audio import SoundSettings, Stage
from tellwright.scene import Setting
stage = Stage(SoundSettings(), Setting("Test"), [], record=pathlib.Path(sys.argv[1]))
stage.link.wait_until_open()
print(stage.link.process.pid, "numpy" in sys.modules, "pydantic" in sys.modules, flush=True)
input()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")
def test_the_game_loads_no_numpy_and_its_audio_process_dies_with_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", ":".join(sys.path))
    command = [sys.executable, "-c", GAME, tmp_path / "out.wav"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        pid, *loaded = game.stdout.readline().split()
        assert is_running(pid)
        game.kill()
    assert loaded == ["False", "False"]
    patience = time.monotonic() + 60
    while is_running(pid) and time.monotonic() < patience:
        time.sleep(0.01)
    assert not is_running(pid)


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def test_captions_need_no_sound(pack, settings):
    stage = Stage(settings, SETTING, [pack], mute=True)
    assert stage.link is None
    stage.cue(Cues((Shot("ui.dice"), Shot("door.iron"), Shot("bell")), SEA))
    assert stage.captions() == ["a door opens", "waves"]
    stage.cue(Cues((Shot("door", pan=-0.7, muffled=True),), SEA))
    assert stage.captions() == ["a door opens, muffled, to the left"]


def test_volumes_are_saved(settings):
    stage = Stage(settings, SETTING, [], mute=True)
    stage.set_volume("music", 40)
    stage.set_volume("voice", 400)
    stage.set_volume("drums", 1)
    assert "Choose master, voice" in stage.notices()[0]
    volumes = Stage(settings, SETTING, [], mute=True).volumes
    assert (volumes["music"], volumes["voice"], volumes["master"]) == (40, 100, 100)
    (Path(settings.folder) / "volumes.json").write_text("{")
    assert Stage(settings, SETTING, [], mute=True).volumes["music"] == 100


def test_the_sample_in_the_manual_runs_as_written(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "sound.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(code, names)
    assert names["stage"].notices() == []
    assert any("thunder · played" in line for line in names["stage"].explain().lines())
    assert soundfile.info("door.wav").duration > 5
