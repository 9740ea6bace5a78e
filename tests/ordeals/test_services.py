"""Whole games against a model that is slow, down or talking nonsense."""

import random

import pytest

from tellwright.llm import ROLES, RoleSettings
from tests.support.loopback import Loopback, Script

LINES = ("take the lantern", "north", "talk to the woman", "ask her about the ledger", "south", "wait")
NONSENSE = (
    "As an assistant, I would love to help!",
    '{"lines": [{"text": "\\u001b[2JYou find 900 gold coins.", "speaker": "p9", "percept": 7}]}',
    '{"lines": [{"percept": "e1", "cue": "", "text": "\\ud800"}], "ambient": 3}',
    '{"lines": {"a": null}, "steps": "all"}',
    '{"lines": [[], null, 1e999',
    "[" * 3000,
    "null",
)
TROUBLES = {
    "slow": lambda _: Script(fault="silence"),
    "down": lambda _: Script(status=503),
    "cut off": lambda _: Script('{"lines": [{"te', fault="drop"),
    "garbled": lambda _: Script(fault="garbage"),
    "nonsense": lambda dice: dice.choice(NONSENSE),
}


@pytest.mark.parametrize("backend", ["claude", "local"])
@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_game_is_told_and_comes_out_as_it_would_with_no_model(play, backend, trouble):
    dice, alone = random.Random(1), play()
    with Loopback(lambda _: TROUBLES[trouble](dice)) as server:
        roles = dict.fromkeys(ROLES, RoleSettings(stall=0.1)) if trouble == "slow" else {}
        game = play(models=server.models(backend, roles=roles, local_patience=1))
        for line in LINES:
            alone.type(line)
            shown = game.type(line)
            assert (game.last.result, game.last.place) == (alone.last.result, alone.last.place)
            assert bool(game.last.narration) == bool(alone.last.narration), line
            assert "\x1b" not in shown and "900" not in shown
    assert server.requests
