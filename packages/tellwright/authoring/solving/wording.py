"""Goals in words for an author, who knows things by their ids."""

from typing import Any

from msgspec.structs import fields

from tellwright.core import PLAYER, Data
from tellwright.core.data import AnyCondition
from tellwright.modules.basics import FlagIs
from tellwright.modules.basics.logic import Not
from tellwright.modules.bounties.clauses import JobIs
from tellwright.modules.calendar.weather import WeatherIs
from tellwright.modules.fronts.clauses import Averted, HasPassed
from tellwright.modules.minds.clauses import Believes
from tellwright.modules.senses.light import Lit
from tellwright.modules.space.places import At, Has
from tellwright.modules.things.holding import Wearing
from tellwright.modules.things.reading import HasRead
from tellwright.planning import Chart, Goal, goals
from tellwright.planning.rules.logic import FOR_GOOD

_OWN: dict[type, str] = {
    goals.Reached: "the ending {id!r}",
    goals.Sees: "seeing {id!r}",
    goals.Meets: "talking to {id!r}",
    goals.Trades: "trading with {id!r}",
    goals.Unhidden: "finding {id!r}",
    goals.Openable: "unlocking {id!r}",
    goals.Loose: "getting {id!r} from whoever has it",
    goals.Light: "light in {id!r}",
    goals.Resumed: "{id!r} going back to their routine",
    goals.Begun: "the start of {id!r}",
    goals.Leverage: "swaying {id!r}",
    goals.JobDone: "every stage of {id!r} so far",
}
_LACKS: dict[type, str] = {
    goals.Sees: "it has no 'in', and no effect brings it on",
    goals.Unhidden: "it cannot be searched for, and no 'reveal' names it",
    goals.Openable: "it has no key and cannot be picked, and no 'unlock' names it",
    goals.Light: "it is dark, and no thing has 'lit'",
    goals.Begun: "it is dormant, and no 'begin' names it",
    goals.Meets: "they are dead",
    JobIs: "the job can no longer come to that",
    Has: "it cannot be picked up, and no effect gives it",
    HasRead: "it has no 'text'",
    Lit: "it has no 'lit'",
    Wearing: "it has no 'wear'",
    Believes: "no topic tells it, and it has no 'evidence', no 'found_in' and nobody who would tell",
    HasPassed: "the front has no such portent",
    Averted: "the front has no 'averted', and no 'avert' names it",
    WeatherIs: "the world's 'weather' does not list it, and no effect brings it",
}


def described(goal: Goal, *, own: bool = True) -> str:
    """With `own` false, just as the author wrote it."""
    if isinstance(goal, goals.Need):
        return _OWN.get(type(goal), "{id!r}").format(id=goal.id)
    if own and isinstance(goal, At) and goal.who == PLAYER:
        return f"reaching {' or '.join(map(repr, goal.place))}"
    return _written(goal)


def _written(value: Any) -> str:
    """As it would be in a pack."""
    if isinstance(value, tuple):
        return _written(value[0]) if len(value) == 1 else f"[{', '.join(map(_written, value))}]"
    if isinstance(value, goals.Need):
        return described(value)
    if not isinstance(value, Data):
        return str(value)
    every = fields(value)
    given = [it.name for it in every if getattr(value, it.name) != it.default]
    if every and given == [every[0].name]:
        inner = _written(getattr(value, given[0]))
    else:
        pairs = (f"{name.rstrip('_')}: {_written(getattr(value, name))}" for name in given)
        inner = f"{{{', '.join(pairs)}}}" if given else "true"
    return f"{{{value.__struct_config__.tag}: {inner}}}" if isinstance(value, AnyCondition) else inner


def why_not(made: Chart, goal: Goal) -> str:
    """For a goal that has no way in the chart."""
    *chain, last = made.blockers(goal)
    if last not in chain:
        why = _lack(last)
        return f"it needs {described(last)}, and {why}" if chain else why
    loop = chain[chain.index(last) :]
    # The ways in to a place lead back to one another, and it is no news that they do.
    if all(isinstance(link, At) for link in loop):
        why = "no exit leads there from anywhere that the player can get to"
        return why if isinstance(goal, At) else f"it needs {described(last)}, and {why}"
    return f"{described(last)} needs {', which needs '.join(map(described, (*loop[1:], last)))}"


def _lack(goal: Goal) -> str:
    if isinstance(goal, FlagIs):
        return "nothing sets it" if goal.at_least == 1 else "it is never counted that high"
    if isinstance(goal, At) and goal.who == PLAYER:
        return "no exit leads there"
    if isinstance(goal, Not) and goal.of and isinstance(goal.of[0], FOR_GOOD):
        return "what has happened cannot be undone"
    return _LACKS.get(type(goal), "nothing brings that about")
