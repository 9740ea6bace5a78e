from pathlib import Path

import numpy as np
import pytest
import soundfile
import typer
from typer.testing import CliRunner

from tellwright.audio import loudness
from tellwright.audio.library import read_manifest
from tellwright.audio.loudness import LOUDNESS
from tellwright.audio.synth.__main__ import main
from tellwright.audio.synth.builder import render
from tellwright.audio.synth.listing import describe, paths
from tellwright.audio.synth.recipes import catalogue
from tellwright.audio.tools import audition, check
from tellwright.bundled import bundled

CORE = bundled("soundpacks") / "core"
RECIPES = {recipe.name: recipe for recipe in catalogue()}


def run(*arguments: object) -> tuple[int, str]:
    app = typer.Typer()
    app.command()(main)
    result = CliRunner().invoke(app, [str(argument) for argument in arguments])
    return result.exit_code, result.output


def test_the_shipped_manifest_says_what_the_recipes_say() -> None:
    shipped = {name: cue.model_copy(update={"loop": None}) for name, cue in read_manifest(CORE).cues.items()}
    assert shipped == {
        name: describe(recipe) for recipe in RECIPES.values() for name in (recipe.name, *recipe.also)
    }
    assert all(cue.caption for cue in shipped.values())
    assert {scatter.cue for cue in shipped.values() for scatter in cue.scatter} <= shipped.keys()


def test_the_pack_holds_the_recipes_files_and_is_under_15_megabytes() -> None:
    files = {path.relative_to(CORE).as_posix(): path.stat().st_size for path in CORE.rglob("*.ogg")}
    assert files.keys() == {path for recipe in RECIPES.values() for path in paths(recipe)}
    assert sum(files.values()) < 15_000_000


def test_music_loops_are_whole_bars() -> None:
    music = [cue for name, cue in read_manifest(CORE).cues.items() if name.startswith("music.")]
    assert len(music) >= 12
    for cue in music:
        assert cue.loop and cue.loop.end and cue.tempo
        bars = (cue.loop.end - cue.loop.start) * cue.tempo / 60 / cue.bar
        assert bars == pytest.approx(round(bars), abs=0.001)


@pytest.mark.parametrize("name", ["door.open", "coins.few", "ui.success"])
def test_a_recipe_still_makes_the_sound_that_is_shipped(name: str) -> None:
    for path, made in zip(paths(RECIPES[name]), render(RECIPES[name]), strict=True):
        shipped = soundfile.read(CORE / path)[0]
        length = min(len(shipped), len(made))
        assert np.corrcoef(shipped[:length], made[:length])[0, 1] > 0.8


def test_a_fresh_build_passes_the_sound_check(tmp_path: Path) -> None:
    assert run("ambience.cellar", "far.drip", "far.creak", "animal.rat", "--pack", tmp_path)[0] == 0
    report = check(tmp_path)
    assert (report.errors, report.warnings, report.files) == ([], [], 11)


def test_building_again_rewrites_only_what_differs(tmp_path: Path) -> None:
    run("hit", "--pack", tmp_path)
    first, second, third = sorted(tmp_path.rglob("*.ogg"))
    kept = first.read_bytes(), second.read_bytes()
    third.write_bytes(b"damaged")
    run("hit", "--pack", tmp_path)
    assert (first.read_bytes(), second.read_bytes()) == kept
    assert kept[0] != kept[1]
    assert soundfile.info(third).duration > 0.1


def test_an_unknown_cue_is_refused_before_anything_is_written(tmp_path: Path) -> None:
    code, output = run("hit", "trombone", "--pack", tmp_path)
    assert code != 0
    assert "trombone" in output
    assert not list(tmp_path.iterdir())


def test_another_packs_manifest_is_never_replaced(tmp_path: Path) -> None:
    mine = tmp_path / "soundpack.yaml"
    mine.write_text("name: Mine")
    assert run("hit", "--pack", tmp_path)[0] != 0
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "name: Mine")


def test_the_mixer_plays_more_of_the_music_as_tension_rises(tmp_path: Path) -> None:
    def heard(tension: int) -> np.ndarray:
        out = tmp_path / f"{tension}.wav"
        assert audition(CORE, "music.dark.combat", 5, tension=tension).render(out) == []
        return np.asarray(soundfile.read(out, dtype="float32")[0])

    calm, fierce = heard(0), heard(100)
    assert LOUDNESS["music"] - 12 < loudness.integrated(loudness.powers(calm)) < LOUDNESS["music"]
    assert (fierce - calm).std() > 0.2 * calm.std()
