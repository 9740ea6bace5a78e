import re
import tomllib
from pathlib import Path

import pytest

from tellwright.api import Director, PackError, resume, start
from tellwright.saves import saves_folder

ROOT = Path(__file__).parent.parent
POND = "title: Pond\nmodules: [{}]\nzones: {{pond: {{catch: eel, exits: [hut]}}, hut: }}\nthings: {{eel: }}"


def test_the_example_in_the_docs_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.S)
    exec(code, {})
    assert "letter" in capsys.readouterr().out


def test_a_module_installed_through_an_entry_point_adds_a_verb(tmp_path, monkeypatch):
    example = ROOT / "docs/examples/tellwright_fishing"
    ((group, entries),) = tomllib.loads((example / "pyproject.toml").read_text())["project"][
        "entry-points"
    ].items()
    installed = tmp_path / "site/tellwright_fishing-1.0.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: tellwright-fishing\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(f"[{group}]\nfishing = {entries['fishing']}\n")
    monkeypatch.syspath_prepend(installed.parent)
    monkeypatch.syspath_prepend(example)
    (tmp_path / "pond").mkdir()
    (tmp_path / "pond/world.yaml").write_text(POND.format("fishing"))

    with start(tmp_path / "pond", seed=1, save=tmp_path / "pond.save") as game:
        results = [line for _ in range(6) for line in game.type("I go fishing").result]
    assert "You land an eel." in results
    with resume(tmp_path / "pond.save") as game:
        assert game.type("go to the hut and cast a line").result[-1] == "There is nothing to fish in here."


def test_an_installed_module_brings_those_that_it_needs(tmp_path, monkeypatch):
    needs = {"boats": ["oars"], "oars": [], "sails": ["masts"]}
    installed = tmp_path / "site/boatyard-1.0.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: boatyard\nVersion: 1.0\n")
    points = "".join(f"{name} = boatyard:{name}\n" for name in needs)
    (installed / "entry_points.txt").write_text(f"[tellwright.modules]\n{points}")
    code = "".join(f"{name} = Module({name!r}, __file__, needs={more})\n" for name, more in needs.items())
    (installed.parent / "boatyard.py").write_text(f"from tellwright.core import Module\n{code}")
    (installed.parent / "text.toml").write_text("")
    monkeypatch.syspath_prepend(installed.parent)
    for name in ("boats", "sails"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "world.yaml").write_text(f"title: Pond\nmodules: [{name}]\nzones: {{pond: }}")

    with start(tmp_path / "boats") as game:
        assert {"boats", "oars"} <= game.engine.world.rules.versions.keys()
    with pytest.raises(PackError, match="'masts', which is not installed"), start(tmp_path / "sails"):
        pass


def test_a_world_that_needs_a_missing_module_says_so(tmp_path):
    (tmp_path / "world.yaml").write_text(POND.format("os"))
    with pytest.raises(PackError, match=r"world.yaml:2: .* 'os', which is not installed"), start(tmp_path):
        pass


def test_a_wrong_narrator_or_kind_is_met_with_the_right_one():
    with pytest.raises(ValueError, match="plain, claude, local"), start("earshot", narrator="gpt"):
        pass
    with start("earshot") as game, pytest.raises(LookupError, match="Did you mean 'person'"):
        Director(game).entities("people")


def test_a_copy_of_a_game_with_no_save_outlives_it():
    with start("courtesy") as game:
        assert "not kept" in game.type("/save").result[0]
        game.type("/save mine")
    with resume(saves_folder() / "mine.save") as game:
        assert game.begin().turn == 0
