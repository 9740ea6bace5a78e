import functools
import os
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from tellwright.audio import loudness
from tellwright.audio.voices import VoiceFault
from tellwright.scene import Line, Voice

LONG = "The river runs past the mill and under the bridge and through the town and out to the open sea."


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * 48_000 / len(samples)


def test_speech_is_mono_48_khz_and_as_loud_from_a_quiet_model_as_a_loud_one(speaker, said):
    local = speaker("local")
    for samples in local.hear(LONG), local.hear(LONG, Voice(gender="male"), speaker="a"):
        assert (samples.dtype, samples.ndim) == (np.float32, 1)
        assert pitch(samples) == pytest.approx(220.5, abs=1)
        assert loudness.integrated(loudness.powers(samples)) == pytest.approx(-17, abs=0.6)
    assert " ".join(entry["text"] for entry in said()) == f"{LONG} {LONG}"
    assert len(said()[0]["text"]) < len(LONG)
    assert {entry["no_telemetry"] for entry in said()} == {"1"}
    assert "piper" not in sys.modules


def test_a_higher_voice_is_no_faster(speaker, said):
    local = speaker("local")
    plain, high = local.hear(LONG), local.hear(LONG, Voice(cast={"local": "en_US-john-medium +3"}))
    assert pitch(high) / pitch(plain) == pytest.approx(2 ** (3 / 12), rel=0.01)
    assert len(high) == pytest.approx(len(plain), rel=0.03)


def test_pronunciations_apply_and_rosters_are_silent(speaker, said):
    local = speaker("local", pronounce={"Odile": "oh-deel"})
    local.hear("*Odile* waits.")
    assert not len(local.hear("Exits: north.", style="roster"))
    assert not len(speaker("off").hear("Nobody hears this."))
    assert [entry["text"] for entry in said()] == ["oh-deel waits."]


def test_the_cache_drops_old_lines_but_not_kept_ones(speaker, said, tmp_path):
    local = speaker("local", cache_megabytes=0.03)
    local.hear("Find the ledger.", keep="briefing")
    local.hear("You found it.")
    local.hear("You found it.", keep="conclusion")
    for number in range(12):
        local.hear(f"This is filler, number {number}.")
    assert 0 < sum(path.stat().st_size for path in (tmp_path / "cache").iterdir()) <= 30_000
    before, later = len(said()), speaker("local")
    for text in (
        "Find the ledger.",
        "You found it.",
        "This is filler, number 11.",
        "This is filler, number 0.",
    ):
        assert len(later.hear(text))
    assert [entry["text"] for entry in said()[before:]] == ["This is filler, number 0."]


def test_a_damaged_recording_is_made_again(speaker, said, tmp_path):
    local = speaker("local")
    first = local.hear("Hello there.")
    next((tmp_path / "cache").iterdir()).write_bytes(b"fLaC")
    assert np.array_equal(local.hear("Hello there."), first)


def test_a_crash_is_one_fault_and_the_next_line_is_spoken(speaker, said):
    local = speaker("local")
    with pytest.raises(VoiceFault, match="exit status 3"):
        local.hear("Crash.")
    assert len(local.hear("Still here."))
    with pytest.raises(VoiceFault, match="20,000 characters"):
        local.hear("word " * 5000)


def test_stop_ends_lines_that_have_not_started(speaker, said):
    local = speaker("local")
    waiting = local.speak(Line("Never said."), None)
    local.stop()
    assert list(waiting) == []
    assert len(local.hear("Said."))
    assert [entry["text"] for entry in said()] == ["Said."]


@pytest.mark.skipif(os.name != "posix", reason="signal 0 probes a process only on POSIX")
def test_closing_ends_the_process(speaker, said):
    local = speaker("local")
    local.hear("Hello.")
    local.close()
    with pytest.raises(ProcessLookupError):
        os.kill(said()[0]["pid"], 0)


def test_the_worker_ends_when_the_game_is_gone(piper):
    from tellwright.audio.voices import piper_worker

    worker = subprocess.run([sys.executable, "-P", piper_worker.__file__], input=b"", timeout=60)
    assert worker.returncode == 0


@pytest.fixture
def hub(tmp_path):
    for name in "john", "ljspeech":
        shelf = tmp_path / f"hub/rhasspy/piper-voices/resolve/main/en/en_US/{name}/medium"
        shelf.mkdir(parents=True)
        (shelf / f"en_US-{name}-medium.onnx").write_bytes(bytes(600_000))
        (shelf / f"en_US-{name}-medium.onnx.json").write_text('{"audio": {"sample_rate": 22050}}')
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_installing_reports_progress_and_makes_speech_work(speaker, piper, hub):
    local, steps = speaker("local", model_hub=hub), []
    assert not local.diagnose()[0].ready
    with pytest.raises(VoiceFault, match="/voice on"):
        local.hear("Hello.")
    local.install(lambda *step: steps.append(step))
    assert steps == sorted(steps)
    assert len(steps) > 4
    assert steps[-1] == (1_200_066, 1_200_066)
    assert local.diagnose()[0].ready
    assert len(local.hear("Hello."))
    local.install(lambda *step: pytest.fail("Fetched twice."))
    with pytest.raises(VoiceFault, match="404 for en_GB-absent-high"):
        speaker("local", model_hub=hub, narrator={"local": "en_GB-absent-high"}).install(print)


def test_a_cancelled_install_leaves_no_half_model(speaker, piper, hub, tmp_path):
    def cancel(done, total):
        if done > 1000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        speaker("off", model_hub=hub).install(cancel)
    assert [path.suffix for path in (tmp_path / "models").iterdir()] == [".json"]
