"""Places, people and things that the player can never get to."""

from collections.abc import Iterator

from tellwright.authoring.checking.study import Need, Study
from tellwright.core import PLAYER, Kind
from tellwright.modules.attempts import Affordance, Affordances
from tellwright.modules.basics import tagged
from tellwright.modules.bounties import Bounty
from tellwright.modules.gear.crafting import Recipe
from tellwright.modules.space import Exit, Lock, Routine, exits, holder, where
from tellwright.modules.space.barriers import Door
from tellwright.modules.space.places import At, Has
from tellwright.packfiles import Problem
from tellwright.planning import Doubt, Goal, chart
from tellwright.planning.goals import Light, Meets, Openable, Sees, at
from tellwright.planning.reading import mentions

OFFSTAGE = "offstage"
"""The property of what is meant to be out of the player's reach."""


def _only_through(study: Study, goal: Goal, gate: Goal) -> bool:
    if goal in chart(study.means, [goal], Doubt.ASSUMED, banned={gate}).costs:
        return False
    return goal in chart(study.means, [goal], Doubt.ASSUMED, granted={gate}).costs


def keys_behind_their_doors(study: Study) -> Iterator[Problem]:
    """Even a lock that can be picked: its key is then of no use to anyone."""
    for id, lock in study.world.each(Lock):
        if not lock.key or not lock.locked or Openable(id) in study.means.causes.of:
            continue
        key = Has(lock.key)
        if _only_through(study, key, Openable(id)):
            study.explained.update((key, Openable(id)))
            yield study.fault(id, ("lock",), f"its key, {lock.key!r}, can only be had by opening it first")


def places_and_things(study: Study) -> Iterator[Need]:
    world = study.world
    for id in study.written("zone"):
        if not tagged(world, id, OFFSTAGE):
            yield at(id), id, (), "the player can never get here"
            yield Light(id), id, ("light",), "the player can never see here"
    for id in (*study.written("thing"), *study.written("person")):
        placed = holder(world, id) or world.has(id, Door)
        if placed and not tagged(world, id, OFFSTAGE) and not tagged(world, where(world, id), OFFSTAGE):
            yield Sees(id), id, (), "the player can never come across this"
    for id, lock in world.each(Lock):
        if lock.key and lock.locked and not tagged(world, lock.key, OFFSTAGE):
            yield Has(lock.key), id, ("lock",), f"the player can never get its key, {lock.key!r}"
    for site in study.sites(Affordance):
        if tool := site.node.with_:
            yield Has(tool), site.owner, (*site.path, "with"), f"the player can never get {tool!r}"
    for id, recipe in world.each(Recipe):
        for tool in recipe.with_:
            yield Sees(tool), id, ("with",), f"the player can never come across {tool!r}"
    for id, job in world.each(Bounty):
        yield Meets(job.giver), id, ("giver",), f"the player can never talk to {job.giver!r}"


def never_on_stage(study: Study) -> Iterator[Problem]:
    """What is only spoken of is left alone."""
    world = study.world
    others = (site for site in study.means.causes.sites if world.has(site.owner, Kind))
    named = {id for site in others for id, _ in mentions(world, site.node) if id != site.owner}
    for id in (*study.written("thing"), *study.written("person")):
        nowhere = holder(world, id) is None and not world.has(id, Door) and not world.of(id, Routine).routine
        if nowhere and id != PLAYER and id not in named and not tagged(world, id, OFFSTAGE):
            yield study.fault(id, (), "it has no 'in', and nothing else mentions it, so it never appears")


def traps(study: Study) -> Iterator[Problem]:
    world = study.world
    ending_places = {
        place
        for site in study.sites(At)
        if site.node.who == PLAYER and not isinstance(site.chain[0], Exit)
        for place in site.node.place
    }
    for id in study.written("zone"):
        entered = study.means.entrances.get(id)
        things = (thing for thing in world.ids(Affordances) if where(world, thing) == id)
        if entered and not exits(world, id) and id not in ending_places and not any(things):
            origin = world.of(entered[0], Exit).origin
            message = f"the way in from {origin!r} is one-way, and there is no way out and nothing to do"
            yield study.fault(id, (), message)
