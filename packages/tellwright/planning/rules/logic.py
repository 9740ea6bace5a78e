"""Flags, and conditions made of other conditions."""

from collections.abc import Iterator

from tellwright.core import PLAYER
from tellwright.modules.basics.logic import AllOf, AnyOf, FlagIs, Not
from tellwright.modules.bodies.health import IsDead
from tellwright.modules.characters.creation import Playing
from tellwright.modules.fronts.clauses import Averted, Doomed, HasPassed
from tellwright.modules.locks.opening import IsOpen
from tellwright.modules.senses.knowing import Visited
from tellwright.modules.senses.light import Lit
from tellwright.modules.space import Exit, Routine, exits, next_change, where
from tellwright.modules.space.places import At, Has, With
from tellwright.modules.things.holding import Wearing
from tellwright.modules.things.reading import HasRead
from tellwright.planning.goals import Sees, at, no
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.order import MOMENT, rank
from tellwright.planning.ways import Goal, Way, assumed, doing, remote, waiting

FOR_GOOD = (IsDead, Doomed, Averted, HasPassed, Visited, HasRead)
"""Once true, always true."""
_UNDOING = {
    Has: "drop {target}",
    IsOpen: "close {target}",
    Lit: "put out {target}",
    Wearing: "take off {target}",
}


def clash(needs: tuple[Goal, ...]) -> tuple[Goal, Goal] | None:
    """Two of these that cannot hold at once."""
    for index, one in enumerate(needs):
        for other in needs[:index]:
            if no(one) == other or no(other) == one or _exclusive(one, other):
                return other, one
    return None


def _exclusive(one: Goal, other: Goal) -> bool:
    if isinstance(one, At) and isinstance(other, At):
        return one.who == other.who == PLAYER and set(one.place).isdisjoint(other.place)
    if isinstance(one, Doomed | Averted) and isinstance(other, Doomed | Averted):
        return one.front == other.front and type(one) is not type(other)
    return False


@rule(FlagIs)
def _flag(means: Means, goal: FlagIs) -> Iterator[Way]:
    """Only effects set a flag."""
    yield from ()


@rule(Playing)
def _character(means: Means, goal: Playing) -> Iterator[Way]:
    yield assumed()


@rule(AllOf)
def _all(means: Means, goal: AllOf) -> Iterator[Way]:
    if not clash(goal.of):
        yield Way(goal.of)


@rule(AnyOf)
def _any(means: Means, goal: AnyOf) -> Iterator[Way]:
    if goal.at_least == 1:
        yield from (Way((option,)) for option in goal.of)
    elif len(goal.of) >= goal.at_least:
        first, rest = goal.of[0], goal.of[1:]
        yield Way((first, AnyOf(rest, goal.at_least - 1)))
        yield Way((AnyOf(rest, goal.at_least),))


@rule(Not)
def _not(means: Means, goal: Not) -> Iterator[Way]:
    if len(goal.of) != 1:
        yield from (Way((no(one),)) for one in goal.of)
        return
    inner = goal.of[0]
    if isinstance(inner, Not):
        yield Way(inner.of)
    elif isinstance(inner, AllOf):
        yield Way((Not(inner.of),))
    elif isinstance(inner, AnyOf):
        yield Way((AnyOf(tuple(map(no, inner.of)), len(inner.of) - inner.at_least + 1),))
    elif isinstance(inner, FlagIs):
        if inner.at_least > 1:
            yield Way((no(FlagIs(inner.name)),))
            yield remote()
    elif not isinstance(inner, FOR_GOOD):
        yield from _undoing(means, inner)
        yield from unknown(means, goal)


def _undoing(means: Means, goal: Goal) -> Iterator[Way]:
    world = means.world
    if isinstance(goal, Has | IsOpen | Lit | Wearing):
        yield Way((Sees(goal.thing),), doing("use", _UNDOING[type(goal)], goal.thing))
    if isinstance(goal, With | At) and world.of(goal.who, Routine).routine:
        yield waiting(world.now, next_change(world, goal.who))
    if isinstance(goal, With) or (isinstance(goal, At) and goal.who == PLAYER):
        for exit in exits(world, where(world, PLAYER)):
            yield Way((at(world.of(exit, Exit).way.to),), cost=25 * isinstance(goal, With), partial=True)
    if rank(goal) == MOMENT:
        yield waiting(world.now, world.now + 60 - world.now % 60)
