import threading

import pytest
from msgspec.structs import replace

from tellwright.llm import RoleSettings
from tellwright.narrator import Narrator, NarratorMemory
from tellwright.scene import Claim, Percept, Proposal, Sfx
from tests.narrator.taproom import (
    ANSWER,
    ENTERED,
    LEDGER,
    LOOKED,
    MARTA,
    PLAYER,
    SETTING,
    TAKEN,
    TAPROOM,
    VIEW,
    scene,
    tell,
    texts,
)
from tests.support.loopback import Loopback, Script

HEAVY = "The ledger is cold and heavy."
SMOKE = "Smoke hangs under the beams."
INVENTED = "Behind you, Captain Vorlag draws a sword."
FERRY = "The ferry stopped running on Monday."


@pytest.fixture
def server():
    with Loopback() as loopback:
        yield loopback
    assert loopback.rejections == []


def reply(*lines, **rest):
    return {"lines": list(lines), **rest}


def told(text, percept="e1", cue=""):
    return {"percept": percept, "cue": cue, "text": text}


def spoken(text, *changes, claim=False, speaker="p1"):
    return {
        "percept": "e1",
        "speaker": speaker,
        "emotion": "Wary",
        "text": text,
        "claim": claim,
        "changes": changes,
    }


@pytest.mark.parametrize("backend", ["claude", "local"])
def test_a_turn_is_one_call_and_each_sentence_is_a_line(server, backend):
    models = server.models(backend)
    server.script(reply(told(f"{HEAVY} {INVENTED}", "E1"), told(SMOKE, "e9")))
    telling = tell(scene(TAKEN), models)
    assert [(line.text, line.percept) for line in telling.plan.lines] == [(HEAVY, 0), (SMOKE, None)]
    assert [text for text, _ in telling.stopped] == [INVENTED]
    assert (models.calls, telling.notice) == (1, "")
    assert telling.memory.last == (HEAVY, SMOKE)


def test_a_model_that_loops_is_cut_short(server):
    server.script(reply(told(f"{HEAVY} " * 40 + SMOKE)))
    telling = tell(scene(TAKEN), server.models())
    assert texts(telling) == [HEAVY]
    assert len(telling.stopped) == 12
    assert "ran on" in telling.notice


def test_a_sentence_goes_out_on_its_full_stop(server):
    go_on = threading.Event()
    server.script(Script(reply(told(f"{HEAVY} {SMOKE}")), hold=(HEAVY, go_on)))
    lines = iter(Narrator(SETTING, server.models()).tell(scene(TAKEN), "", NarratorMemory()))
    assert next(lines).text == HEAVY
    go_on.set()
    assert [line.text for line in lines] == [SMOKE]


def test_the_place_is_described_before_the_model_is_asked(server):
    lines = iter(Narrator(SETTING, server.models()).tell(scene(ENTERED), "", NarratorMemory()))
    assert next(lines).text == TAPROOM.description
    assert server.requests == []


def test_authored_text_keeps_its_place_among_the_models_lines(server):
    server.script(reply(told(HEAVY), told(SMOKE, "e2"), told("The fire mutters.", "")))
    bell = Percept("portent", prose="The flood bell starts.")
    end = Percept("ending", "The end.", prose="So the town drowned.")
    telling = tell(scene(TAKEN, bell, Percept("waited", "Time passes."), end), server.models())
    assert texts(telling) == [HEAVY, bell.prose, SMOKE, "The fire mutters.", end.prose]


@pytest.mark.parametrize(
    "percepts",
    [
        (),
        (LOOKED,),
        (LOOKED, Percept("steps", "Footsteps pass outside.", "go", sense="sound")),
        (LOOKED, Percept("arrived", "Marta comes in.", "go", MARTA)),
        (Percept("examined", "You look at it.", "examine", PLAYER, LEDGER),),
        (Percept("inventory", "You carry a ledger.", "inventory", PLAYER),),
        (Percept("read", "You read it.", "read", PLAYER, LEDGER, prose="Eels."),),
        (replace(TAKEN, outcome="refused"),),
        (replace(ANSWER, speech=replace(VIEW, verbatim=True)),),
    ],
)
def test_slight_turns_make_no_call(server, percepts):
    tell(scene(*percepts), server.models())
    assert server.requests == []


@pytest.mark.parametrize(
    "text",
    [TAKEN.text, INVENTED, "It is a testament to bookbinding.", "", "...", "Take the ledger.", "and so on"],
)
def test_when_nothing_passes_the_plain_narrator_tells_it(server, text):
    server.script(reply(told(text), music="swell"))
    telling = tell(scene(TAKEN), server.models())
    assert texts(telling)[0] in TAKEN.tellings
    assert (len(server.requests), telling.notice, telling.plan.music) == (1, "", "keep")


@pytest.mark.parametrize(
    "script",
    [
        Script(status=529),
        Script('{"lines": [{"percept": "e1", "text": "The ledger is', fault="cut"),
        Script('{"lines": [', fault="stall"),
        Script('{"lines": [', stop="max_tokens"),
        Script("Certainly! Here is the story."),
        Script("[1, 2]"),
        Script({"lines": 7}),
    ],
)
def test_a_fault_ends_in_plain_narration_and_one_line(server, script):
    server.script(script)
    roles = {"dialogue": RoleSettings(stall=0.1)} if script.fault == "stall" else {}
    telling = tell(scene(TAKEN, ANSWER), server.models(roles=roles))
    colour, answer = texts(telling)
    assert colour in TAKEN.tellings
    assert answer in VIEW.lines
    assert telling.notice.endswith("The plain narrator carries on.")
    assert (len(server.requests), telling.replies) == (1, ())


def test_a_dead_service_is_mentioned_once_and_not_asked_again(server):
    models = server.models()
    notices = [tell(scene(TAKEN), models).notice for _ in range(3)]
    assert [bool(notice) for notice in notices] == [True, False, False]
    assert len(server.requests) == 1


def test_reaching_the_cap_is_mentioned_once(server):
    models = server.models()
    server.script(Script(reply(told(HEAVY)), output_tokens=10**6))
    assert ["cap" in tell(scene(TAKEN), models).notice for _ in range(2)] == [True, False]
    assert len(server.requests) == 1


def test_known_cues_are_staged_and_unknown_ones_ignored(server):
    lines = told(HEAVY, cue="dragon.roar"), told(SMOKE, cue="Take.Paper")
    server.script(reply(*lines, ambient="ambience.fire", music="HUSH"))
    plan = tell(scene(TAKEN), server.models()).plan
    assert (plan.sfx, plan.ambient, plan.music) == (
        (Sfx("take.paper", "with_line", 1),),
        ("ambience.fire",),
        "hush",
    )


def test_an_answer_returns_its_claims_and_only_changes_on_offer(server):
    mood, gift = {"change": "C1", "amount": -1, "note": ""}, {"change": "handover", "amount": 99, "note": ""}
    server.script(
        reply(spoken(SMOKE, speaker=""), spoken(f'"{FERRY}"', claim=True), spoken("Rotten rope.", mood, gift))
    )
    telling = tell(scene(ANSWER), server.models())
    assert [(line.name, line.emotion, line.paragraph) for line in telling.plan.lines] == [
        (None, "neutral", True),
        ("Marta", "wary", True),
        ("Marta", "wary", False),
    ]
    (answer,) = telling.replies
    assert (answer.speaker, answer.said) == (MARTA.handle, f"{FERRY} Rotten rope.")
    assert answer.claims == (Claim(FERRY),)
    assert answer.changes == (Proposal("mood", "", "Rotten rope.", -1),)


def test_a_stopped_sentence_proposes_nothing_and_the_answer_is_completed(server):
    memory = {"change": "c2", "amount": 0, "note": ""}
    server.script(reply(spoken(FERRY), spoken("Ask Captain Vorlag about the rope.", memory, claim=True)))
    telling = tell(scene(ANSWER), server.models())
    assert texts(telling) == [FERRY, "The rope is rotten."]
    assert (telling.replies[0].claims, telling.replies[0].changes) == ((), ())


@pytest.mark.parametrize(
    "line", [spoken("Ask Captain Vorlag."), spoken("What about the ferry?"), spoken(FERRY, speaker="p2")]
)
def test_an_answer_that_is_wholly_stopped_is_spoken_as_written(server, line):
    server.script(reply(line))
    telling = tell(scene(ANSWER), server.models(), typed="what about the ferry")
    assert [line.text in VIEW.lines for line in telling.plan.lines] == [True]
    assert telling.replies == ()


@pytest.mark.parametrize(
    ("wording", "added"),
    [
        ("No ferry since Monday, and blame the rope.", []),
        ("Oh, the ferry.", [VIEW.lines[0]]),
        ("The rope is rotten, so no ferry.", [FERRY]),
    ],
)
def test_a_wording_that_loses_the_point_is_followed_by_the_point(server, wording, added):
    server.script(reply(spoken(wording)))
    assert texts(tell(scene(ANSWER), server.models())) == [wording, *added]


def test_words_that_come_before_their_speaker_are_not_given_to_the_narrator(server):
    server.script(reply({"text": FERRY, "percept": "e1", "speaker": "Marta"}))
    assert [line.name for line in tell(scene(ANSWER), server.models()).plan.lines] == ["Marta"]


def test_an_interrupted_answer_is_finished_plainly_and_proposes_nothing(server):
    cancel, never = threading.Event(), threading.Event()
    server.script(Script(reply(spoken(FERRY, claim=True), spoken("Rotten rope.")), hold=("[]}", never)))
    telling = Narrator(SETTING, server.models()).tell(scene(ANSWER), "", NarratorMemory(), cancel)
    for _ in telling:
        cancel.set()
    never.set()
    assert texts(telling) == [FERRY, "The rope is rotten."]
    assert "interrupted" in telling.notice
    assert telling.replies == ()


def test_a_retelling_asks_differently_and_proposes_nothing(server):
    server.respond = lambda body: reply(spoken(FERRY, claim=True))
    first, second = (tell(scene(ANSWER), server.models(), retell=count) for count in (0, 1))
    assert (len(first.replies), len(second.replies)) == (1, 0)
    assert server.prompts[0] != server.prompts[1]


def test_on_arriving_the_ways_out_follow_the_models_lines(server):
    server.script(reply(told(SMOKE)))
    _, person, smoke, ways = texts(tell(scene(ENTERED), server.models()))
    assert ("Marta" in person, smoke, "the quay" in ways) == (True, SMOKE, True)


def test_each_detail_of_a_place_is_offered_to_the_model_once(server):
    models, memory = server.models(), NarratorMemory()
    for _ in range(len(TAPROOM.details) + 2):
        server.script(reply())
        memory = tell(scene(TAKEN), models, memory=memory).memory
    offered = [line for prompt in server.prompts for line in prompt.splitlines() if "Also true" in line]
    assert offered == [f'Also true: "{detail}"' for detail in TAPROOM.details]
