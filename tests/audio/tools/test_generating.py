from pathlib import Path

import pytest

from tellwright.audio.library import read_manifest
from tests.support import eleven_server
from tests.support.sound_files import contents, manifest, sine


@pytest.fixture(autouse=True)
def server(sound, monkeypatch):
    sine("pack/door.wav")
    manifest("cues:\n  door: {files: [door.wav]}\n  gull: {files: [birds/gull.ogg], caption: a gull cries}\n")
    with eleven_server.serving(monkeypatch) as running:
        yield running


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_the_cost_is_shown_and_only_yes_spends_it(sound, server, typed):
    before = contents("pack")
    assert "about 80 ElevenLabs credits" in sound("generate", "pack", typed=typed, status=1).stdout
    assert (server.posts, contents("pack")) == ([], before)


def test_gaps_are_filled_once_and_pass_the_check(sound, server):
    wanted = ["--cue", "ambience.bog=frogs at night", "--cue", "DOOR", "--cue", "music.x"]
    result = sound("generate", "pack", *wanted, typed="y\n")
    assert "about 880" in result.stdout
    assert "music.x: only effects" in result.stderr
    assert "DOOR: the pack already has" in result.stderr
    asked = [(body["text"], body["duration_seconds"], body["loop"]) for _, body in server.posts]
    assert asked == [("a gull cries", 2, False), ("frogs at night", 20, True)]
    sound("check", "pack", "--strict")
    assert "Nothing to generate" in sound("generate", "pack", *wanted).stdout


def test_what_was_paid_for_survives_a_later_failure(sound, server):
    server.trouble = ["", "", 401]
    result = sound("generate", "pack", "--cue", "bell", "--cue", "horn", "--yes", status=1)
    assert "401" in result.stderr
    assert "bell.flac" in result.stdout
    assert list(read_manifest(Path("pack")).cues) == ["door", "gull", "bell"]
    sound("check", "pack", "--strict")


def test_a_large_order_or_a_missing_key_is_refused(sound, server, monkeypatch):
    assert "--max-credits" in sound("generate", "pack", "--yes", "--max-credits", "79", status=1).stderr
    monkeypatch.delenv("ELEVENLABS_API_KEY")
    assert "ELEVENLABS_API_KEY" in sound("generate", "pack", status=1).stderr
    assert server.posts == []


def test_a_description_is_used_for_a_cue_whose_file_is_missing(sound, server):
    result = sound("generate", "pack", "--cue", "Gull=a herring gull, close", "--yes")
    assert [body["text"] for _, body in server.posts] == ["a herring gull, close"]
    assert result.stderr == ""
