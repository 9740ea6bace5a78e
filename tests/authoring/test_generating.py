"""replies/ holds model-written answers to the real prompts, slips and all."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tellwright.authoring.checking import check
from tellwright.authoring.generating import generate, scribe
from tellwright.authoring.scaffolding import MakingError
from tellwright.cli.app import app
from tellwright.cli.faults import CommandError
from tellwright.content.building import build
from tests.support.loopback import Loopback, Script

REPLIES = [path.read_text("utf-8") for path in sorted(Path(__file__).with_name("replies").iterdir())]
PLACES = "Here it is.\n```yaml\nzones: {yard: {exits: barn}, barn: {}}\n```\nEnjoy!"
STORY = "title: Farm\nendings: {home: {title: Home, won: true, when: {at: barn}}}"
SMALL = ["A plan.", PLACES, "people: {}", STORY]


def edit(old, new, file="world.yaml"):
    return {"edits": [{"file": file, "old": old, "new": new}]}


@pytest.fixture
def server():
    with Loopback() as server:
        yield server
    assert server.rejections == []


@pytest.fixture
def run(server, tmp_path):
    def run(*replies, idea="a farm", **settings):
        server.script(*replies)
        return generate(idea, tmp_path / "out", server.models(**settings), lambda progress: None)

    return run


def test_a_model_written_world_passes_after_repair_and_is_won(server, tmp_path, monkeypatch, play):
    for name, value in server.environ.items():
        monkeypatch.setenv(name, value)
    server.script(*REPLIES)
    out = tmp_path / "train"
    shown = CliRunner().invoke(app, ["world", "generate", "A train", "--out", str(out)]).output
    assert all(told in shown for told in ("at most $2.00", "4/4", "Repairing 1 fault", "so far", "It passes"))
    assert "warning" not in shown
    assert "'nowhere'" in server.prompts[4]
    assert {body["model"] for body in server.requests} == {"claude-opus-5-6"}
    game = play(str(out))
    game.type("search the van", "n", "n", "ask the cook about the mailbag", "ask the woman about the mailbag")
    game.type(
        "s", "e", "look under the berth", "take the bag", "w", "n", "n", "feed the fire", "pull the lever"
    )
    assert game.last.ending == "forty-absent"


def test_all_that_the_prompt_teaches_is_valid(tmp_path):
    prompt = (Path(scribe.__file__).parent / "prompts/prefix.j2").read_text("utf-8")
    lists = prompt.split("# How it plays")[0].split("\nA")[-2:]
    conditions, effects = (re.findall(r"\{(?:[^{}]|\{[^{}]*\})*\}", part) for part in lists)
    assert len(conditions) > 10 < len(effects)
    every = f"events:\n  every: {{when: [{', '.join(conditions)}], then: [{', '.join(effects)}]}}"
    text = scribe.yaml_in(prompt).replace("events:", every).replace("people:\n", "people:\n  abbot: {}\n")
    text = text.replace("zones:\n", "zones:\n  inn: {}\n  shed: {}\n  cave: {}\n")
    blanks = {"CONDITION": "{flag: a}", "EFFECT": "{set: a}", "THING": "chest", "PERSON": "odile"}
    blanks |= {"ID": "odile", "ZONE": "inn", "FACT": "mud", "BOUNTY": "toll", "FRONT": "flood"}
    (tmp_path / "world.yaml").write_text(re.sub("|".join(blanks), lambda blank: blanks[blank[0]], text))
    assert build(tmp_path).pack.title == "The Quay"


def test_an_interrupted_run_resumes_and_pays_only_for_what_is_missing(run, server, tmp_path):
    first = run(*SMALL[:2], Script("people:", fault="cut"))
    assert first.stopped
    assert not (tmp_path / "out/people.yaml").exists()
    second = run(*SMALL[2:])
    assert (second.stopped, second.faults) == ("", [])
    assert len(server.requests) == 5
    assert "A plan." in server.prompts[-1]
    assert second.spent > first.spent > 0


def test_no_call_starts_that_could_pass_the_cap(run, server):
    outcome = run(Script("A plan.", output_tokens=20_000), *SMALL[1:], cap=0.7)
    assert "cap of $0.70" in outcome.stopped
    assert len(server.requests) == 1
    assert outcome.spent < 0.7


def test_a_repair_touches_only_its_fault_and_hears_why_an_edit_failed(run, server, tmp_path):
    outcome = run(
        *SMALL[:3], STORY.replace("barn", "bran"), edit("x", "y", "../x.yaml"), "prose", edit("bran", "barn")
    )
    assert outcome.faults == []
    assert "did you mean 'barn'" in server.prompts[4]
    assert "no file ../x.yaml" in server.prompts[5]
    assert (tmp_path / "out/world.yaml").read_text().endswith(STORY + "\n")


def test_a_world_that_cannot_be_won_says_what_is_left(run, server):
    outcome = run(*SMALL[:3], STORY.replace("true", "false"), *[{"edits": []}] * 9)
    assert "won: true" in outcome.faults[0].message
    assert len(server.requests) == 9


def test_an_attempt_on_warnings_that_breaks_the_world_is_taken_back(run, tmp_path):
    places = PLACES.replace("barn: {}", "barn: {ambience: no-such-sound}")
    outcome = run("A plan.", places, *SMALL[2:], edit("title: Farm", "title: ["), {"edits": []})
    assert outcome.warnings
    assert check(tmp_path / "out").errors == outcome.faults == []


def test_someone_with_little_to_say_is_filled_out_and_a_slip_in_that_is_mended(run, server, tmp_path, play):
    people = "people: {ann: {name: Ann, in: yard, topics: [{about: barn, say: It leaks.}]}}"
    slip = edit("It leaks.", "It leaks., mroe: Since the gale.", "people.yaml")
    outcome = run("A plan.", PLACES, people, STORY, slip, edit("mroe", "more", "people.yaml"))
    assert "people.ann: too little to say" in server.prompts[4]
    assert outcome.faults == outcome.warnings == []
    assert "Since the gale." in play(str(tmp_path / "out")).type("ask Ann about the barn", "go on")


def test_other_work_is_never_changed(run, server, tmp_path):
    run(*SMALL)
    with pytest.raises(MakingError, match="is finished"):
        run()
    with pytest.raises(MakingError, match="another idea"):
        run(idea="a moon")
    (tmp_path / "out/.generation.json").unlink()
    with pytest.raises(MakingError, match="not empty"):
        run()
    assert len(server.requests) == 4


def test_with_no_model_it_says_so_and_writes_nothing(tmp_path):
    with pytest.raises(CommandError, match="ANTHROPIC_API_KEY"):
        CliRunner().invoke(
            app, ["world", "generate", "x", "--out", str(tmp_path / "a")], catch_exceptions=False
        )
    assert not (tmp_path / "a").exists()
