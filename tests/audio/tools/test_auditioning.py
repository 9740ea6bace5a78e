import os
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tellwright.audio.tools import ToolError
from tests.support.sound_files import contents, manifest, pitch, sine


@pytest.fixture(autouse=True)
def pack(sound):
    sine("pack/low.wav", hertz=300, rate=22_050)
    sine("pack/high.wav", 0.4, hertz=900)
    manifest("""
cues:
  door: {files: [low.wav]}
  step: {files: [low.wav, high.wav]}
  lost: {files: [gone.wav]}
  ambience.hum: {files: [low.wav]}
  music.x: {stems: [{file: low.wav}, {file: high.wav, tension: 60}]}
""")


def test_a_one_shot_renders_at_its_pitch_through_a_fallback(sound):
    assert sound("play", "pack", "door.open", "--out", "a.wav").stdout.startswith("door,")
    assert pitch("a.wav") == pytest.approx(300, abs=2)


def test_repeats_bring_every_variant(sound):
    sound("play", "pack", "step", "--times", "2", "--out", "a.wav")
    samples, rate = soundfile.read("a.wav")
    heard = {np.abs(np.fft.rfft(half[:, 0], rate)).argmax() for half in np.array_split(samples, 2)}
    assert heard == {300, 900}


def test_a_loop_fills_the_seconds_asked_for(sound):
    sound("play", "pack", "ambience.hum", "--seconds", "3", "--out", "a.wav")
    samples, rate = soundfile.read("a.wav")
    assert samples.shape == (3 * rate, 2)
    assert np.abs(samples[-1000:]).max() > 0.1


def test_a_loop_that_is_cut_off_ends_without_a_click(sound):
    sound("play", "pack", "ambience.hum", "--seconds", "1.002", "--out", "a.wav")
    assert np.abs(soundfile.read("a.wav")[0][-10:]).max() < 0.005


def test_tension_chooses_the_stems(sound):
    for tension, loudest in ("0", 300), ("80", 900):
        sound("play", "pack", "music.x", "--tension", tension, "--seconds", "2", "--out", "a.wav")
        assert pitch("a.wav") == pytest.approx(loudest, abs=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dor --out a.wav", "Did you mean door?"),
        ("lost --out a.wav", "gone.wav"),
        ("door --out pack/low.wav", "pack's own"),
        ("door --out a.mp3", ".wav"),
        ("door --out a.wav --seconds nan", "at most 3,600"),
    ],
)
def test_bad_input_writes_nothing(sound, arguments, cause):
    before = contents(Path())
    assert cause in sound("play", "pack", *arguments.split(), status=1).stderr
    assert contents(Path()) == before


def test_a_file_that_is_not_an_earlier_audition_is_never_replaced(sound):
    sine("field recording.wav", hertz=500)
    before = contents(Path())
    assert "already exists" in sound("play", "pack", "door", "--out", "field recording.wav", status=1).stderr
    assert contents(Path()) == before


def test_playing_aloud_uses_the_players_output_but_not_their_packs_or_voice(sound, monkeypatch):
    given = []

    def stage(settings, *_):
        given.append((settings.output, settings.buffer_ms, settings.packs, settings.voice.engine))
        raise ToolError("No device is wanted here.")

    monkeypatch.setattr("tellwright.audio.tools.auditioning.Stage", stage)
    monkeypatch.setenv("TELLWRIGHT_SOUND", '{output = "miniaudio", buffer_ms = 200, packs = ["mine"]}')
    monkeypatch.setenv("TELLWRIGHT_VOICE", "elevenlabs")
    sound("play", "pack", "door", status=1)
    assert given == [("miniaudio", 200, (), "off")]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_pack_in_a_folder_named_in_another_encoding_plays(sound):
    folder = Path("pack").rename(os.fsdecode(b"caf\xe9"))
    sound("play", str(folder), "door", "--out", "a.wav")
    assert pitch("a.wav") == pytest.approx(300, abs=2)
