"""At moments of random play in every world, hidden state is changed and nothing that is shown may differ."""

import threading
from contextlib import suppress

import pytest

from tellwright.core import PLAYER, Act, Play
from tellwright.llm import ModelFault, Models, ModelSettings
from tellwright.modules.senses import Noise
from tellwright.modules.space import where
from tellwright.narrator import Narrator
from tellwright.presentation import hooks
from tellwright.scene import Page
from tests.support.playing import EVERY_WORLD, SEEDS, Arranged
from tests.support.unseen import SECRETS, WORD, plant
from tests.support.wandering import Wanderer

MOMENTS, LINES_BETWEEN = 2, 15


class Listener(Models):
    """Keeps what it is asked, and never answers."""

    def __init__(self):
        super().__init__(ModelSettings(), "local")
        self.asked = []

    def stream(self, ask, cancel=None):
        self.asked.append(ask)
        yield ""
        raise ModelFault("It only listens.")


def shown_after(game, change):
    """The scene with its suggestions, the cues, the prompts and the pages. The change is then taken back."""
    engine, memo, models = game.engine, game.campaign.memo, Listener()
    engine.run(Arranged(change))
    engine.run(Play(Act(PLAYER, "look")))
    engine.world.emit(Noise(PLAYER))  # Something for a model to tell.
    scene, odd = engine.scene, "do the needful with yon tallow"
    with suppress(ModelFault):
        unsure = engine.interpreter.read(odd, scene, memo.discourse)
        engine.interpreter.consult(odd, scene, memo.discourse, unsure, models)
    list(Narrator(game.setting, models).tell(scene, "look", memo.narrator, threading.Event()))
    pages = {name: make(engine.world, "") for name, make in engine.world.rules.pages.items()}
    engine.rollback()
    return {
        "scene": scene,
        "cues": hooks(None, scene, game.setting),
        "prompts": models.asked,
        **{f"/{name}": page for name, page in pages.items() if isinstance(page, Page)},
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", EVERY_WORLD)
def test_hidden_state_changes_no_scene_suggestion_cue_prompt_or_page(play, name, seed):
    sitting, wanderer, roles = play(name, seed=seed), Wanderer(seed), set()
    for _ in range(MOMENTS):
        plain = shown_after(sitting.game, lambda world: None)
        roles |= {ask.role for ask in plain["prompts"]}
        for secret in SECRETS:
            changed = shown_after(sitting.game, secret)
            for what in plain:
                assert changed[what] == plain[what], f"{secret.__name__} shows in {what}"
        for _ in range(LINES_BETWEEN):
            sitting.type(wanderer.line(sitting.game.scene))
            if sitting.last.ending:
                sitting.type("/undo 5")
    assert roles >= {"interpret", "narrate"}


def test_the_same_comparison_sees_what_is_not_hidden(play):
    def in_plain_sight(world):
        plant(world, "thing", where(world, PLAYER))

    shown = shown_after(play().game, in_plain_sight)
    assert WORD in str(shown["scene"])
    assert [ask.role for ask in shown["prompts"] if WORD in ask.prompt] == ["interpret", "narrate"]
