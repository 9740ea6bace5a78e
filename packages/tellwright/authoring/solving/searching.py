"""Tries for a goal until a route is found: from the turnings of a known route, then from the start."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from msgspec import Struct

from tellwright.authoring.solving.precautions import escaped, forestalled, needs_of, overlapping, precautions
from tellwright.authoring.solving.pursuit import Pursuit
from tellwright.authoring.solving.sitting import Sitting, Turn
from tellwright.content import Pack
from tellwright.core import Id
from tellwright.planning import Goal, Reached

EFFORT = 3000
"""For one ending, in lines typed. Planning is counted in the same coin."""
_MOST_SEEDS = 30
_MOST_FORKS = 3
_FORK_EFFORT = 300
_LONG_ROUTE = 60
"""A shorter one saves little by being shared, and a route of an ending's own is the easier to read."""
_LAST_STRETCH = 30


class Search(Struct, frozen=True):
    seed: int | None = None
    """None if nothing was found."""
    turns: Sequence[Turn] = ()
    stuck: Goal | None = None
    rival: Id | None = None
    """Another ending that kept coming first."""

    @property
    def route(self) -> list[str]:
        return [turn.line for turn in self.turns]


def find_route(pack: Pack, goal: Goal, effort: int = EFFORT, known: Sequence[Id] = ()) -> Search:
    """The first try guards against the `known` endings, and each later seed against those that came."""
    rivals: list[Id] = []
    stuck: list[Goal] = []
    for seed in range(1, _MOST_SEEDS + 1):
        sitting = Sitting(pack, seed)
        feared, chance = (rivals, Random(seed)) if seed > 1 else (list(known), None)
        first, shunned = precautions(sitting.world, goal, feared, chance)
        pursuit = Pursuit(
            sitting, min(effort, max(EFFORT // 3, effort // 2)), (seed - 1) * (seed % 3 != 2), shunned
        )
        if pursuit.run(*first, goal):
            return Search(seed, sitting.turns)
        rivals += pursuit.actor.ended_by[:1]
        stuck += filter(None, [pursuit.stuck])
        effort -= pursuit.actor.spent + 20
        if effort <= 0:
            break
    rival = max(rivals, key=rivals.count) if 2 * len(rivals) >= seed else None
    return Search(stuck=max(stuck, key=stuck.count, default=None), rival=rival)


def find_sibling(pack: Pack, goal: Reached, trunk: Search, effort: int) -> Search:
    """Follow the route to another ending for as long as may be, or else begin again, wise to its dangers."""
    if trunk.seed is None or len(trunk.turns) < _LONG_ROUTE:
        return find_route(pack, goal, effort)
    sitting = Sitting(pack, trunk.seed)
    # A doom that was averted near the end may have been averted in a way that rules this ending out.
    sitting.redo(trunk.turns[:-_LAST_STRETCH])
    dangers = [*escaped(sitting.world), *overlapping(sitting.world, goal)]
    sitting.redo(trunk.turns[-_LAST_STRETCH:])
    rivals = [sitting.over.ending] if sitting.over else []
    for mark in islice(_back_to_each_turning(sitting, goal), _MOST_FORKS):
        first, shunned = precautions(sitting.world, goal, [*dangers, *rivals])
        pursuit = Pursuit(sitting, min(effort, _FORK_EFFORT), 0, shunned)
        if pursuit.run(*first, goal):
            return Search(trunk.seed, sitting.turns)
        rivals += pursuit.actor.ended_by[:1]
        sitting.back_to(mark)
    return find_route(pack, goal, effort, dangers)


def _back_to_each_turning(sitting: Sitting, goal: Reached) -> Iterator[int]:
    """Takes lines back, and stops short of each that met a condition of the ending that they led to."""
    world = sitting.world
    watched = needs_of(world, Reached(sitting.over.ending)) if sitting.over else []
    later = None
    while sitting.mark > _LONG_ROUTE // 2:
        sitting.back_to(sitting.mark - 1)
        held = [need.holds(world) for need in watched]
        if held != later and not forestalled(world, goal):
            yield sitting.mark
        later = held
