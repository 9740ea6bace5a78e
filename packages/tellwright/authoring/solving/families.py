"""Endings that call for much the same things, and so may share a route."""

from collections.abc import Sequence

from tellwright.core import Id, World
from tellwright.planning import Doubt, Means, Reached, chart

_ALIKE = 0.6
"""The share of the longer of two plans that must be in the other."""


def families(world: World, endings: Sequence[Id]) -> list[list[Id]]:
    """Those with the most to do come first, so that no core is left with one of them at the last."""
    made = chart(Means(world), map(Reached, endings), Doubt.ROAMING)
    plans = {id: {goal for goal in made.plan(Reached(id)) if goal in made.best} for id in endings}

    def alike(one: Id, other: Id) -> bool:
        return len(plans[one] & plans[other]) > _ALIKE * max(len(plans[one]), len(plans[other]))

    found: list[list[Id]] = []
    for id in endings:
        if kin := next((family for family in found if alike(id, family[0])), None):
            kin.append(id)
        else:
            found.append([id])
    return sorted(found, key=lambda family: -sum(len(plans[id]) for id in family))
