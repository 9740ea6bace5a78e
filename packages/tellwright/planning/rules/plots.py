"""Fronts and endings."""

from collections.abc import Iterator
from itertools import takewhile

from tellwright.core import PLAYER, Id, View, due
from tellwright.modules.bodies.health import IsDead
from tellwright.modules.fronts import Front, Progress
from tellwright.modules.fronts.clauses import Averted, Doomed, HasPassed
from tellwright.modules.story import Ending
from tellwright.planning.goals import Begun, Reached
from tellwright.planning.means import Means, rule
from tellwright.planning.reading import in_written_order
from tellwright.planning.rules.logic import clash
from tellwright.planning.ways import Goal, Step, Way, assumed, cost_of_waiting, roaming, waiting

_OF_ANY_WORLD = ("sacrifice", "exile", "ascendancy", "retirement")


@rule(Begun)
def _begin(means: Means, goal: Begun) -> Iterator[Way]:
    front = means.world.of(goal.id, Front)
    if front.pressure:
        yield roaming()
    elif not front.dormant:
        yield Way(front.when)
    yield from means.loose_ends(goal.id)


def _letting_pass(means: Means, id: Id, index: int) -> Iterator[Way]:
    world = means.world
    portents, progress = world.of(id, Front).portents, world.of(id, Progress)
    if progress.state == "running" and progress.passed <= index:
        later = sum(portent.after for portent in portents[progress.passed + 1 : index + 1])
        yield waiting(world.now, (due(world, f"front {id}") or world.now) + later)
    elif not Begun(id).holds(world):
        cost = cost_of_waiting(sum(portent.after for portent in portents[: index + 1]))
        yield Way((Begun(id),), cost=cost, partial=True)


@rule(Doomed)
def _doom(means: Means, goal: Doomed) -> Iterator[Way]:
    return _letting_pass(means, goal.front, len(means.world.of(goal.front, Front).portents) - 1)


@rule(HasPassed)
def _portent(means: Means, goal: HasPassed) -> Iterator[Way]:
    for index in goal.names(means.world):
        yield from _letting_pass(means, goal.front, index)


@rule(Averted)
def _avert(means: Means, goal: Averted) -> Iterator[Way]:
    world, id = means.world, goal.front
    front = world.of(id, Front)
    if world.of(id, Progress).state == "doomed":
        return
    if front.averted:
        yield Way((*front.averted, Begun(id)))
    if front.portents and (last := front.portents[-1].averted):
        yield Way(
            (*last, Begun(id)),
            waiting(world.now, world.now + front.portents[0].after).steps,
            20,
            partial=True,
        )
    if front.pressure:
        yield assumed()
    yield from means.loose_ends(id)


def earlier_endings(world: View, id: Id) -> Iterator[tuple[Id, tuple[Goal, ...]]]:
    """Those that would be used in its place, each with the conditions for that."""
    earlier = takewhile(id.__ne__, in_written_order(world, "ending"))
    return ((other, when) for other in earlier if (when := world.of(other, Ending).when))


def shadowed_by(world: View, id: Id) -> Id | None:
    """An earlier ending that holds whenever this one does."""
    wants = set(world.of(id, Ending).when)
    return next((other for other, when in earlier_endings(world, id) if wants.issuperset(when)), None)


@rule(Reached)
def _end(means: Means, goal: Reached) -> Iterator[Way]:
    when = means.world.of(goal.id, Ending).when
    if when and not clash(when) and not shadowed_by(means.world, goal.id):
        yield Way(when)
    if goal.id == "death":
        yield Way((IsDead(PLAYER),))
    if goal.id == "retirement":
        yield Way((), (Step("use", ("/retire now",)),))
    if goal.id in _OF_ANY_WORLD or (means.foreign and not when):
        yield assumed()
