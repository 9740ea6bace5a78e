"""A plan's steps in an order in which none undoes another before it has served."""

from collections.abc import Container, Iterable

from tellwright.modules.basics.logic import AnyOf
from tellwright.modules.locks.opening import IsOpen
from tellwright.modules.senses.light import Lit
from tellwright.modules.things.holding import Wearing
from tellwright.planning.charts import Chart
from tellwright.planning.goals import Light, no
from tellwright.planning.order import in_order
from tellwright.planning.ways import Goal


def in_sequence(made: Chart, goal: Goal) -> list[Goal]:
    """Those yet to hold. Clothes, and what is wanted both on and off, wait until they are needed."""
    plan = made.plan(goal)
    switches = [it for it in plan if isinstance(it, Lit | IsOpen) and no(it) in plan]
    fickle = {*switches, *map(no, switches), *(it for it in plan if isinstance(it, Wearing))}
    ordered: list[Goal] = []
    for wanted in plan:
        if wanted in made.best and not _among(made, fickle, [wanted]):
            ordered += [*_among(made, fickle, made.best[wanted].needs), wanted]
    return [*ordered, *_among(made, fickle, [goal])]


def _among(made: Chart, fickle: Container[Goal], needs: Iterable[Goal]) -> list[Goal]:
    """The fickle goals that do not yet hold, among these needs and what they come down to."""
    found: list[Goal] = []
    for need in (need for need in in_order(tuple(needs)) if need in made.best):
        if isinstance(need, AnyOf | Light):
            found += _among(made, fickle, made.best[need].needs)
        elif need in fickle:
            found.append(need)
    return found
