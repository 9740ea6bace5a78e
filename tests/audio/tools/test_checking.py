from pathlib import Path

import numpy as np
import soundfile

from tellwright.audio.tools import coverage
from tests.support.sound_files import manifest, sine


def test_each_fault_names_its_file_and_good_files_are_not_named(sound):
    sine("pack/good.wav")
    sine("pack/hot.wav", 1.5)
    sine("pack/faint.wav", 0.01)
    sine("pack/spare.wav")
    sine("pack/smooth.wav", 0.09)
    sine("pack/ticking.wav", 0.1, hertz=200.5)
    sine("pack/trimmed.wav", 0.1, hertz=200.5, seconds=2.5)
    soundfile.write("pack/hiss.wav", np.random.default_rng(1).normal(0, 0.045, 24_000), 48_000)
    soundfile.write("pack/snap.wav", np.pad([0.8, -0.8], 500), 48_000)
    Path("pack/junk.wav").write_text("words")
    manifest("""
cues:
  hit: {files: [good.wav, hot.wav, faint.wav, snap.wav, god.wav, junk.wav, ../out.wav]}
  ambience.a: {files: [smooth.wav, ticking.wav, hiss.wav], scatter: [{cue: gull}]}
  ambience.b: {files: [trimmed.wav], loop: {start: 0.1, end: 2.1}}
""")
    result = sound("check", "pack", status=1)
    for fault in (
        "god.wav: missing; hit names it. Did you mean good.wav?",
        "junk.wav: cannot",
        "out.wav' is outside",
    ):
        assert fault in result.stderr
    expected = ["hot.wav: clipping", "hot.wav: too loud", "faint.wav: too quiet", "ticking.wav: clicks"]
    expected += ["soundpack.yaml: ambience.a scatters gull", "spare.wav: unused"]
    for warning, start in zip(result.stdout.splitlines()[:-1], expected, strict=True):
        assert warning.startswith(f"warning: {start}")


def test_stems_are_judged_together(sound):
    sine("pack/a.wav", 0.09)
    sine("pack/b.wav", 0.09, hertz=500, rate=44_100)
    manifest("cues:\n  music.x: {stems: [{file: a.wav}, {file: b.wav, tension: 50}]}")
    sound("check", "pack", "--strict")
    sine("pack/b.wav", 0.09, hertz=500, seconds=0.6)
    assert "b.wav: lasts 0.600 s" in sound("check", "pack", status=1).stderr


def test_warnings_fail_only_when_strict(sound):
    sine("pack/spare.wav")
    manifest("")
    sound("check", "pack")
    sound("check", "pack", "--strict", status=1)


def test_a_bad_manifest_is_located_and_an_absent_pack_named(sound):
    manifest("cues:\n  hit:\n    fils: [a.wav]")
    assert "soundpack.yaml:3" in sound("check", "pack", status=1).stderr
    assert "no soundpack at nowhere" in sound("check", "nowhere", status=1).stderr


def test_coverage_follows_layers_fallbacks_and_scatter(sound):
    sine("low/a.wav")
    manifest("cues:\n  door: {files: [a.wav]}\n  bell: {files: [gone.wav]}", "low")
    manifest("cues:\n  ambience.sea: {scatter: [{cue: gull}]}", "high")
    found = coverage(["door.open", "bell", "ambience.sea", "Door"], [Path("low"), Path("high")])
    assert (found.exact, found.fallbacks) == (["Door", "ambience.sea"], {"door.open": "door"})
    assert found.missing == ["bell", "gull"]
    assert "gone.wav" in found.faults[0]


def test_a_missing_cue_is_matched_only_within_its_family(sound):
    sine("pack/a.wav")
    manifest("cues:\n  ambience.harbour: {files: [a.wav]}\n  bell: {files: [a.wav]}")
    found = coverage(["ambience.harbor", "ambience.bell", "ambience.desert", "belll"], [Path("pack")])
    assert found.meant == {"ambience.harbor": "ambience.harbour", "belll": "bell"}


def test_a_loop_that_ends_after_its_file_is_named(sound):
    sine("pack/hum.wav", 0.09)
    manifest("cues:\n  ambience.hum: {files: [hum.wav], loop: {start: 0.1, end: 30}}")
    assert "hum.wav: ends at 0.500 s, before its loop's end at 30 s" in sound("check", "pack").stdout
