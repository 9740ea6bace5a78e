import json
import os
import sys
from pathlib import Path

import numpy as np
import pytest

from tellwright.audio import loudness
from tellwright.audio.voices import VoiceFault
from tellwright.scene import Voice

SERVER = Path(__file__).parents[2] / "support" / "soundboard_server.py"


def calls(folder):
    return [json.loads(line) for line in (folder / "calls.jsonl").read_text().splitlines()]


def test_speech_effects_faults_and_shutdown(speaker, tmp_path, monkeypatch):
    monkeypatch.setenv("ELEVENLABS_API_KEY", "dummy-key")
    board = speaker("soundboard", soundboard=(sys.executable, str(SERVER), "current", str(tmp_path)))
    assert len(board.hear("The [ding] of a bell.")) == 48_000
    with pytest.raises(VoiceFault, match="Backend is not ready"):
        board.hear("Refuse.")
    with pytest.raises(VoiceFault, match="failed in voice_speak"):
        board.hear("Crash.")
    board.hear("Go.", Voice(gender="female"), speaker="odile")
    ding = np.concatenate(list(board.effect("ui.success")))
    assert (len(ding), ding.dtype) == (48_000, np.float32)
    assert loudness.loudest(loudness.powers(ding)) == pytest.approx(loudness.LOUDNESS["ui"], abs=0.5)
    assert list(board.effect("door.open")) == []
    board.close()
    narrator, odile, effect = calls(tmp_path)
    assert (narrator["text"], narrator["voice"], narrator["sfx"]) == (
        "The ding of a bell.",
        "bm_george",
        False,
    )
    assert odile["voice"][1] == "f"
    assert (effect["text"], effect["sfx"], effect["key"]) == ("[ding]", True, False)
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(effect["pid"], 0)


def test_the_older_server(speaker, tmp_path):
    board = speaker("soundboard", soundboard=(sys.executable, str(SERVER), "older", str(tmp_path)))
    assert len(board.hear("Hello.")) == sum(map(len, board.effect("ui.success"))) == 48_000
    speech, effect = calls(tmp_path)
    assert (speech["play"], effect["effect"]) == (False, "success")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ((), "No soundboard server is set"),
        (("no-such-program",), "not found"),
        ((sys.executable, "-c", ""), "did not start"),
    ],
)
def test_a_server_that_cannot_run_is_named(speaker, command, cause):
    with pytest.raises(VoiceFault, match=cause):
        speaker("soundboard", soundboard=command).hear("Hello.")
