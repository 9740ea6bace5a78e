"""Changes to a world that the player has no way to perceive. None emits an event."""

from tellwright.core import PLAYER, Kind
from tellwright.english import Noun
from tellwright.modules.basics import Name
from tellwright.modules.minds import Fact
from tellwright.modules.senses import Hidden
from tellwright.modules.space import In, Lid, Lock, where
from tellwright.modules.trade import Purse

WORD = "zibeline"
"""It is in the name of all that is planted."""


def plant(world, kind, holder, *components):
    id = f"{WORD} {kind} in {holder}"
    for component in (Kind(kind), Name(Noun(f"{WORD} {kind}")), In(holder), *components):
        world.put(id, component)


def _others(world):
    return [id for id in world.find(Kind, "person") if id != PLAYER]


def hide_a_thing_here(world):
    plant(world, "thing", where(world, PLAYER), Hidden())


def hide_someone_here(world):
    here = where(world, PLAYER)
    world.copy(_others(world)[0], f"{WORD} person in {here}")
    plant(world, "person", here, Hidden(searchable=False))


def fill_what_is_shut(world):
    for id, lid in world.each(Lid):
        if not lid.open:
            plant(world, "thing", id)


def fill_pockets(world):
    for id in _others(world):
        plant(world, "thing", id)
        world.put(id, Purse(987))


def change_the_locks(world):
    for id in world.ids(Lock):
        world.update(id, Lock, difficulty=3)


def make_truths_false_and_lies_true(world):
    for id, fact in world.each(Fact):
        if fact.truth is not None:
            world.update(id, Fact, truth=not fact.truth)


def furnish_other_places(world):
    for zone in world.find(Kind, "zone"):
        if zone != where(world, PLAYER):
            plant(world, "thing", zone)


SECRETS = (
    hide_a_thing_here,
    hide_someone_here,
    fill_what_is_shut,
    fill_pockets,
    change_the_locks,
    make_truths_false_and_lies_true,
    furnish_other_places,
)
