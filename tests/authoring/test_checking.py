import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tellwright.authoring.checking import check
from tellwright.authoring.checking.checker import reason_about
from tellwright.authoring.checking.study import Study
from tellwright.cli.app import app
from tellwright.content.building import build
from tests.support.packs import cases, write_world

FAULTS = cases(Path(__file__).with_name("planted_faults.txt"))
SOUND = cases(Path(__file__).with_name("obstacles.txt"))


@pytest.mark.parametrize("name", FAULTS)
def test_it_reports(name, tmp_path):
    world, expected = FAULTS[name]
    found = check(write_world(tmp_path, world))
    said = [*(f"error: {it}" for it in found.errors), *(f"warning: {it}" for it in found.warnings)]
    assert expected
    assert said == expected


@pytest.mark.parametrize("name", [name for name in SOUND if "three clues" not in name])
def test_an_obstacle_is_no_fault(name, tmp_path):
    assert list(reason_about(Study(build(write_world(tmp_path, SOUND[name][0]))))) == []


def test_only_errors_fail_the_command(tmp_path):
    write_world(tmp_path / "warned", FAULTS["a zone with no way in"][0])
    write_world(tmp_path / "wrong", FAULTS["an ending that nothing brings"][0])
    warned = CliRunner().invoke(app, ["world", "check", str(tmp_path / "warned")])
    wrong = CliRunner().invoke(app, ["world", "check", str(tmp_path / "wrong"), "--json"])
    assert (warned.exit_code, warned.stdout.splitlines()[-1]) == (0, "0 errors, 1 warning.")
    found = json.loads(wrong.stdout)
    assert (wrong.exit_code, found["endings"][0]["verdict"]) == (1, "unreachable")
    assert (found["errors"][0]["file"], found["errors"][0]["line"]) == ("world.yaml", 3)
