"""Keeping other endings from coming first."""

from random import Random

from tellwright.core import Id, View
from tellwright.modules.basics.logic import Not
from tellwright.modules.fronts.clauses import Averted, Doomed
from tellwright.modules.story import Ending
from tellwright.planning import Goal, Reached
from tellwright.planning.order import in_order
from tellwright.planning.rules.logic import clash
from tellwright.planning.rules.plots import earlier_endings

_LIKELIHOOD = 0.7


def needs_of(world: View, goal: Goal) -> list[Goal]:
    """An ending's conditions, or any other goal by itself."""
    if not isinstance(goal, Reached):
        return [goal]
    ending = world.get(goal.id, Ending)
    return in_order(ending.when if ending else ())


def precautions(
    world: View, goal: Goal, rivals: list[Id], chance: Random | None = None
) -> tuple[list[Goal], tuple[Goal, ...]]:
    """What to do first, and what to keep from happening. With a `chance`, some are left out or changed."""
    own = needs_of(world, goal)
    first: list[Goal] = []
    shunned: list[Goal] = []
    for rival in dict.fromkeys(rivals):
        spoilers = [need for need in needs_of(world, Reached(rival)) if need not in own]
        if not spoilers or clash((*spoilers, *own)):
            continue
        spoiler = chance.choice(spoilers) if chance else spoilers[-1]
        if isinstance(spoiler, Not):
            first += spoiler.of
        elif spoiler.holds(world) or (chance and chance.random() >= _LIKELIHOOD):
            continue
        elif isinstance(spoiler, Doomed):
            first.append(Averted(spoiler.front))
        else:
            shunned.append(spoiler)
    return first, tuple(shunned)


def escaped(world: View) -> list[Id]:
    """The endings that a doom alone would have brought, had it not been averted."""
    return [
        id
        for id, ending in world.each(Ending)
        if ending.when
        and all(isinstance(it, Doomed) and Averted(it.front).holds(world) for it in ending.when)
    ]


def overlapping(world: View, goal: Reached) -> list[Id]:
    """The earlier endings that its own conditions go some way to bring."""
    own = {need for need in needs_of(world, goal) if not isinstance(need, Not)}
    return [id for id, when in earlier_endings(world, goal.id) if not own.isdisjoint(when)]


def forestalled(world: View, goal: Reached) -> bool:
    """Whether meeting its conditions, as things stand, would bring an earlier ending in its place."""
    own = needs_of(world, goal)

    def would_hold(need: Goal) -> bool:
        return need in own or (need.holds(world) and not clash((need, *own)))

    return any(all(map(would_hold, in_order(when))) for _, when in earlier_endings(world, goal.id))
