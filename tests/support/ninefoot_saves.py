"""One long game of the flagship, typed once and saved at each turning point, for tests to go on from."""

import shutil
from functools import cache

import pytest

from tellwright.content import find_world
from tellwright.game import Campaign, Game
from tests.support import ninefoot
from tests.support.playing import Sitting, pack_at

LEGS = {
    "thursday": (ninefoot.shut_the_gate, ninefoot.sleep_at_the_inn),
    "wall mended": (ninefoot.free_sim, ninefoot.mend_the_wall),
    "sunday": (ninefoot.hold_the_wall, ninefoot.sleep_at_the_inn),
    "figures lodged": (ninefoot.measure_the_hollow,),
    "monday": (ninefoot.be_heard,),
    "engine stopped": (ninefoot.stop_the_engine,),
    "vote won": (ninefoot.make_the_case, ninefoot.win_the_vote),
}


@pytest.fixture(scope="session")
def ninefoot_save(tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("ninefoot"), list(LEGS)

    @cache
    def saved(name):
        path, place = folder / f"{name}.save", names.index(name)
        if place:
            campaign = Campaign.resume(shutil.copy(saved(names[place - 1]), path))
        else:
            campaign = Campaign.start(pack_at(find_world("ninefoot")), path, 1)
        with Game(campaign) as game:
            sitting = Sitting(game)
            for leg in LEGS[name]:
                leg(sitting)
        return path

    return saved


@pytest.fixture
def ninefoot_at(ninefoot_save, tmp_path):
    """`ninefoot_at("sunday")` goes on from that point in `LEGS`."""
    games = []

    def resume(name):
        games.append(Game(Campaign.resume(shutil.copy(ninefoot_save(name), tmp_path / f"{len(games)}.save"))))
        return Sitting(games[-1])

    yield resume
    for game in games:
        game.close()
