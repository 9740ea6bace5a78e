"""What the player would best do next, with nothing guessed that they could not have learnt."""

from collections.abc import Iterator
from itertools import chain, islice

from tellwright.core import PLAYER, Data, Id, View
from tellwright.modules.basics import FlagIs
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.clauses import Completed
from tellwright.modules.bounties.terms import accepted
from tellwright.modules.fronts import aware, running
from tellwright.modules.fronts.clauses import Averted
from tellwright.modules.leads.conclusions import open_questions
from tellwright.modules.minds.clauses import Believes
from tellwright.modules.senses.knowing import KnowsOf, Visited
from tellwright.modules.space import Exit, contents, walk, where
from tellwright.modules.space.places import Has
from tellwright.modules.story import Ending
from tellwright.modules.things import Readable
from tellwright.modules.things.reading import HasRead
from tellwright.planning.charts import Chart, chart
from tellwright.planning.goals import Reached
from tellwright.planning.means import Means
from tellwright.planning.order import LONG_WAIT, in_order
from tellwright.planning.reading import in_written_order
from tellwright.planning.sequence import in_sequence
from tellwright.planning.ways import ROAM, Goal, Step, Way

_LASTING = (Believes, FlagIs, Has, HasRead, KnowsOf)
_MOST_ERRANDS = 3
_STRIDE = 1 << 16
"""A cost is effort times this, plus the distance to the first thing to be done."""


class Advice(Data):
    journey: tuple[Id, ...]
    """The exits to take first."""
    step: Step | None
    """What to do there. None if getting there is all."""
    promise: Goal | None = None
    """What the step, or else arriving, should bring about, if it is to do that by itself."""


def advice(means: Means) -> Iterator[Advice]:
    """The best first, then others for when that turns out to be no use."""
    for goal in _aims(means.world):
        options = _options(means, goal)
        for best in options:
            if isinstance(goal, Averted) and _idle_for(means.world, best) >= LONG_WAIT:
                yield from _errands(means)
            yield best
            yield from options


def _options(means: Means, goal: Goal) -> Iterator[Advice]:
    passed_over: set[Way] = set()
    while found := _first_steps(means, goal, passed_over):
        yield found[0]
        passed_over.add(found[1])


def _idle_for(world: View, one: Advice) -> int:
    return (one.step.span or one.step.until - world.now) if one.step and one.step.kind == "wait" else 0


def _errands(means: Means) -> Iterator[Advice]:
    """What can be done toward the best ending that is left, while a front must be waited for."""
    for goal in _victories(means.world):
        options = islice(_options(means, goal), _MOST_ERRANDS)
        if best := next(options, None):
            yield from (one for one in chain([best], options) if not _idle_for(means.world, one))
            return


def _victories(world: View) -> Iterator[Reached]:
    return (Reached(id) for id in in_written_order(world, "ending") if world.of(id, Ending).won)


def _aims(world: View) -> Iterator[Goal]:
    """What the player knows to be their business comes before what only the ending needs."""
    yield from (HasRead(id) for id in contents(world, PLAYER) if world.has(id, Readable))
    yield from (Averted(id) for id in running(world) if aware(world, id))
    yield from _victories(world)
    yield from map(Completed, accepted(world))
    yield from map(Believes, open_questions(world))
    yield from map(Completed, world.ids(Bounty))
    yield from (Visited(zone) for zone, _ in walk(world, where(world, PLAYER) or ""))


def _travel(way: Way) -> bool:
    return len(way.steps) == 1 and way.steps[0].kind == "go"


def _steady_cost(way: Way, needs: list[int]) -> int:
    """Walking only settles ties. Otherwise each step could make another plan the cheapest, and lead back."""
    costs = dict(zip(way.needs, needs, strict=True))
    work = [costs[need] for need in in_order(way.needs) if costs.get(need, 0) >= _STRIDE]
    distance = work[0] % _STRIDE if work else max((cost % _STRIDE for cost in needs), default=0)
    own = way.cost + len(way.steps)
    total = sum(cost // _STRIDE for cost in needs) + ROAM * way.guess
    return total * _STRIDE + distance + own * (1 if _travel(way) else _STRIDE)


def _first_steps(means: Means, goal: Goal, passed_over: set[Way]) -> tuple[Advice, Way] | None:
    """With the way to pass over if this advice is no use."""

    def fair(wanted: Goal, way: Way, needs: list[int]) -> int | None:
        return None if way in passed_over else _steady_cost(way, needs)

    made = chart(means, [goal], measure=fair)
    return _toward(means.world, made, _meanwhile(made, goal))


def _meanwhile(made: Chart, goal: Goal) -> Goal:
    """Where the plan begins with a wait, some later part of it that can be done now, and will last."""
    deeds = [it for it in in_sequence(made, goal) if made.best[it].steps and not _travel(made.best[it])]
    if not deeds or deeds[0] not in made.waits:
        return goal
    ready = (it for it in deeds if it not in made.waits and it not in made.final)
    return next((it for it in ready if isinstance(it, _LASTING)), goal)


def _toward(world: View, made: Chart, goal: Goal) -> tuple[Advice, Way] | None:
    journey: list[Way] = []
    exits: tuple[Id, ...] = ()
    here = where(world, PLAYER)
    for wanted in in_sequence(made, goal):
        way = made.best[wanted]
        if not way.steps:
            if journey and isinstance(wanted, _LASTING) and not way.partial:
                return Advice(exits, None, wanted), way
            continue
        step = way.steps[0]
        exit = world.get(step.target, Exit) if step.kind == "go" else None
        if exit is None:
            promise = wanted if len(way.steps) == 1 and not way.partial else None
            return Advice(exits, step, promise), way
        if exit.origin != here:
            break
        journey.append(way)
        exits, here = (*exits, step.target or ""), exit.way.to
    return (Advice(exits, None), journey[-1]) if journey else None
