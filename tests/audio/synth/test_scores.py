from itertools import pairwise
from pathlib import Path

import pytest

from tellwright.audio.synth.instruments import INSTRUMENTS
from tellwright.audio.synth.notation import Part, Score, ScoreError, harmony, notes
from tellwright.audio.synth.recipes.music import read_scores, scores

SCORES = scores()


def read(text: str, chords: str = "135 5#72") -> list[tuple[float, float, tuple[int, ...]]]:
    score = Score("", "", tonic=62, mode="aeolian", tempo=60, chords=chords, parts=(), bar=3)
    return [(note.beat, note.beats, note.pitches) for note in notes(score, Part("harp", text))]


def test_degrees_rests_octaves_and_chords() -> None:
    assert read("1:.5 .:.5 35:2 | #7,!:3") == [(0, 0.5, (62,)), (1, 2, (65, 69)), (3, 3, (61,))]


def test_a_pattern_repeats_and_follows_the_chords() -> None:
    assert [pitches for _, _, pitches in read("R xyz:2")] == [(62,), (57, 62, 65), (57,), (57, 61, 64)]


@pytest.mark.parametrize(
    ("text", "message"),
    [("1 2 3 | 1 2", "harp, bar 2: 2 beats in a bar of 3"), ("1 9 3", "harp, bar 1: '9' is not a note")],
)
def test_a_slip_in_a_score_is_named(text: str, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        read(text)


TUNE = """
[tune]
caption = "a tune"
mood = "calm"
tonic = 62
mode = "dorian"
tempo = 80
chords = "135 461"
parts = [{ instrument = "harp", notes = "1:4" }]
"""


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("harp", "harpe", "'harpe' is not an instrument"),
        ("dorian", "major", "'major' is not a mode"),
        ("461", "46", "'46' is not a chord"),
        ("tempo", "speed", "unknown field `speed`"),
        ('"1:4"', '"1:3"', "3 beats in a bar of 4"),
        ('"1:4"', '".:4"', "harp has no notes"),
        ('"1:4"', '"1:4 | 2:4 | 3:4"', "3 written bars do not fit"),
        ('"1:4"', '"1:4", bars = [2, 3]', "do not fit bars 2 to 3 of 2"),
        ('"1:4"', '"1:4", stem = "drive"', "the stem 'drive'"),
    ],
)
def test_a_score_that_would_lose_notes_is_refused_by_file_and_piece(
    tmp_path: Path, right: str, wrong: str, message: str
) -> None:
    path = tmp_path / "music.toml"
    path.write_text(TUNE.replace(right, wrong))
    with pytest.raises(ScoreError, match=rf"^music\.toml, \[tune\]: .*{message}"):
        read_scores(path)


@pytest.mark.parametrize("name", SCORES)
def test_no_inner_voice_leaps_past_a_fifth(name: str) -> None:
    leaps = [abs(new[voice] - old[voice]) for old, new in pairwise(harmony(SCORES[name])) for voice in "xyz"]
    assert max(leaps, default=0) <= 7


def test_the_manuals_score_can_be_read_and_its_instruments_are_all_there_are(tmp_path: Path) -> None:
    manual = (Path(__file__).parents[3] / "docs" / "core-sounds.md").read_text(encoding="utf-8")
    sample, _, after = manual.partition("```toml")[2].partition("```")
    (tmp_path / "music.toml").write_text(sample)
    assert read_scores(tmp_path / "music.toml")["dialogue"].seconds == 9
    assert after.partition(".")[0].split("`")[1::2] == list(INSTRUMENTS)
