"""Of an entry's actions the first that fits is used, so a later one needs the earlier not to fit."""

from tellwright.core import Id, View
from tellwright.modules.attempts import Affordance, Affordances, family
from tellwright.modules.basics.logic import Not
from tellwright.modules.space.places import Has
from tellwright.planning.goals import no
from tellwright.planning.ways import Goal

_NAMING_THE_TOOL = ("give", "show", "put")


def clear_of_rivals(world: View, owner: Id, place: int, verb: str) -> tuple[Goal, ...] | None:
    """What must hold for the verb to reach the action in that place, or None if it never can.

    One that is used `once` is no obstacle: typing the line again gets past it.
    """
    actions = world.of(owner, Affordances).actions
    action, needs = actions[place], []
    for rival in actions[:place]:
        if rival.once or not _answers(rival, action, verb):
            continue
        tool = [Has(rival.with_)] if rival.with_ and rival.with_ != action.with_ else []
        fits = [condition for condition in (*rival.when, *tool) if condition not in action.when]
        if not fits:
            return None
        if not any(_opposed(one, other) for one in fits for other in action.when):
            needs.append(no(*fits))
    return tuple(needs)


def _answers(rival: Affordance, action: Affordance, verb: str) -> bool:
    if verb in _NAMING_THE_TOOL and rival.with_ not in (None, action.with_):
        return False
    return family(verb) in map(family, rival.verb) and (rival.instead or not action.instead)


def _opposed(one: Goal, other: Goal) -> bool:
    return any(isinstance(a, Not) and a.of == (b,) for a, b in ((one, other), (other, one)))
