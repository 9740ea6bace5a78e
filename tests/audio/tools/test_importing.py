from pathlib import Path

import numpy as np
import pytest

from tellwright.audio import decoding
from tellwright.audio.library import read_manifest
from tellwright.audio.tools import levels
from tellwright.audio.tools.naming import cues_among
from tellwright.audio.tools.writing import write_new
from tests.support.sound_files import contents, manifest, pitch, sine


def cues():
    return read_manifest(Path("pack")).cues


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("cloth10.ogg,cloth2.ogg,Cloth.ogg", {"Cloth": "Cloth.ogg,cloth2.ogg,cloth10.ogg"}),
        ("door.open_01.wav,door.open (2).wav", {"door.open": "door.open_01.wav,door.open (2).wav"}),
        ("room101.wav,rain-01.wav", {"room101": "room101.wav", "rain": "rain-01.wav"}),
        ("wood/step1.wav,stone/step1.wav", {"step.wood": "wood/step1.wav", "step.stone": "stone/step1.wav"}),
        ("coins/01.wav,coins/02.wav", {"coins": "coins/01.wav,coins/02.wav"}),
        ("cafe\u0301..wav", {"café": "cafe\u0301..wav"}),
    ],
)
def test_names_become_cues_and_numbers_variants(files, expected):
    found = cues_among(map(Path, files.split(",")), "source")
    assert {name: ",".join(path.as_posix() for path in paths) for name, paths in found.items()} == expected


def test_every_format_comes_out_at_one_loudness_and_its_own_pitch(sound):
    sine("in/hit1.wav", 0.9, rate=96_000, subtype="PCM_24")
    sine("in/hit2.AIFF", 0.01, rate=22_050, format="AIFF")
    sine("in/hit3.mp3", 0.3, rate=44_100, channels=2)
    sine("in/hit4.opus", 0.05, format="OGG", subtype="OPUS")
    sine("in/hit5.ogg", 0.05, rate=8000)
    sine("in/hit6.flac", 0.05, channels=6)
    before = contents("in")
    assert "6 files as 1 cue" in sound("import", "in", "--out", "pack").stdout
    assert contents("in") == before
    for file in cues()["hit"].files:
        samples, rate, _ = decoding.read(Path("pack", file))
        assert levels.measure(samples, rate, "sfx", loops=False).lufs == pytest.approx(-18, abs=0.1)
        assert pitch(f"pack/{file}") == pytest.approx(1000, abs=3)
    sound("check", "pack", "--strict")


def test_litter_is_ignored_and_other_skips_are_explained(sound):
    for name in "in/no.wav", "in/no.mp3", "in/__MACOSX/no.wav", "in/._no.wav":
        sine(name)
    sine("in/hush.wav", 0)
    for name in "broken.wav", "memo.m4a", "Thumbs.db", "LICENSE.txt":
        Path("in", name).write_text("words")
    notes = sound("import", "in", "--out", "pack", "--licence", "CC0-1.0").stderr.splitlines()
    assert sorted(note.partition(":")[0] for note in notes) == [
        "broken.wav",
        "hush.wav",
        "memo.m4a",
        "no.mp3",
    ]
    assert {name: len(cue.files) for name, cue in cues().items()} == {"no": 1}
    assert read_manifest(Path("pack")).licence == "CC0-1.0"
    assert Path("pack/LICENSE.txt").read_text() == "words"


def test_loop_points_survive_and_folders_suggest_a_bus(sound):
    hum = 0.5 * np.sin(np.arange(22_050, dtype=np.float32) * 0.3)[None]
    write_new(Path("in/hum.wav"), hum, 22_050, (1000, 20_000))
    sine("in/Music/theme.wav")
    sound("import", "in", "--out", "pack")
    assert decoding.read(Path("pack", cues()["hum"].files[0]))[2] == (1000, 20_000)
    assert (cues()["hum"].bus, cues()["theme"].bus) == ("ambient", "music")


def test_an_existing_pack_is_only_added_to(sound):
    own = "# Mine.\nname: 'Mill'\ncues:\n  Door:  # keep this\n    files: [sounds/bell.flac]\n"
    manifest(own)
    sine("pack/sounds/bell.flac", hertz=300)
    sine("in/door.wav")
    sine("in/bell.wav")
    assert "door: the pack already has" in sound("import", "in", "--out", "pack").stderr
    assert Path("pack/soundpack.yaml").read_text().startswith(own)
    assert [pitch(f"pack/{cue.files[0]}") for cue in cues().values()] == [300, 1000]
    after = contents("pack")
    sound("import", "in", "--out", "pack")
    assert contents("pack") == after


def test_a_folder_can_become_its_own_pack_twice_over(sound):
    sine("pack/bell.wav")
    original = contents("pack")
    sound("import", "pack", "--out", "pack")
    after = contents("pack")
    sound("import", "pack", "--out", "pack")
    assert original.items() < after.items() == contents("pack").items()


def test_a_new_pack_passes_and_takes_an_import(sound):
    sound("new", "pack", "--credit", 'A "b": {c}')
    sound("check", "pack", "--strict")
    assert "already" in sound("new", "pack", status=1).stderr
    sine("in/bell.wav")
    sound("import", "in", "--out", "pack")
    assert (list(cues()), read_manifest(Path("pack")).credit) == (["bell"], 'A "b": {c}')


def test_bad_input_changes_nothing(sound):
    assert "not a folder" in sound("import", "in", "--out", "pack", status=1).stderr
    Path("in").mkdir()
    assert "no sound" in sound("import", "in", "--out", "pack", status=1).stderr
    assert not Path("pack").exists()
    sine("in/bell.wav")
    manifest("cues: [")
    before = contents(".")
    assert "soundpack.yaml:1" in sound("import", "in", "--out", "pack", status=1).stderr
    assert "in/bell.wav" in sound("import", "in", "--out", "in/bell.wav", status=1).stderr.replace("\\", "/")
    assert contents(".") == before


def test_each_maker_is_credited_once_in_a_pack_that_exists(sound):
    sound("new", "pack")
    for cue, maker in ("bell", "Bells Ltd"), ("horn", "Bells"), ("gong", "Bells Ltd"), ("drum", ""):
        sine(f"{cue}s/{cue}.wav")
        sound("import", f"{cue}s", "--out", "pack", "--credit", maker)
    assert read_manifest(Path("pack")).credit == "Bells Ltd; Bells"
