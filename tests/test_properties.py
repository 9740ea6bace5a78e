"""What must hold after any play, in every world. SEEDS=100 runs it for longer."""

import pytest

from tellwright.core import PLAYER, Acted, Kind
from tellwright.game import replay
from tellwright.game.commands import known
from tellwright.modules.bodies import Dead
from tellwright.modules.space import In, holder, where, who_is_in
from tests.support.playing import EVERY_WORLD, SEEDS
from tests.support.wandering import Wanderer

LINES = 80


def assert_everything_is_in_one_place(world):
    for id, placed in world.each(In):
        assert placed.holder is None or world.has(placed.holder, Kind), id
    for id in world.find(Kind, "person"):
        zone = where(world, id)
        assert holder(world, id) == zone
        assert zone is None or who_is_in(world, zone).count(id) == 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", EVERY_WORLD)
def test_random_play_keeps_every_promise(play, name, seed):
    game, wanderer = play(name, seed=seed), Wanderer(seed)
    world, hashes, acts_of_the_dead = game.world, {0: game.last.hash}, []

    def watch_the_dead(event):
        dead = isinstance(event, Acted) and world.get(event.act.actor, Dead)
        if dead and dead.minute < world.now:
            acts_of_the_dead.append(event)

    world.watchers.append(watch_the_dead)
    for _ in range(LINES):
        before, minute = game.last, world.now
        line = "/undo" if before.ending else wanderer.line(game.game.scene)
        shown = game.type(line)
        after = game.last
        assert shown.strip(), line
        assert "\x1b" not in shown
        assert after.suggestions or after.ending, line
        if line in before.suggestions:
            assert after.status in ("done", "failed", "meta"), (line, shown)
        if after.status in ("refused", "unclear"):
            assert (after.turn, after.hash) == (before.turn, before.hash), line
        if after.turn > before.turn:
            assert world.now > minute or after.ending, line
        hashes[after.turn] = after.hash
    assert acts_of_the_dead == []
    assert where(world, PLAYER)
    assert_everything_is_in_one_place(world)

    for command in world.rules.pages.keys() & known(game.game).keys() - {"retire"}:
        assert game.type(f"/{command}")
        hashes[game.last.turn] = game.last.hash
    assert replay(game.game.campaign.save.path).matched
    while game.last.turn:
        game.type("/undo 7")
        assert game.last.hash == hashes[game.last.turn]


@pytest.mark.parametrize("name", EVERY_WORLD)
def test_one_long_wait_equals_many_short_ones(play, name):
    def waited(step):
        game = play(name)
        end = game.world.now + 30 * 60
        while game.world.now < end and not game.last.ending and not game.game.scene.in_combat:
            game.type(f"wait {min(step, end - game.world.now)} minutes")
        return list(game.world.store.rows())

    assert set(waited(30 * 60)) ^ set(waited(97)) == set()
