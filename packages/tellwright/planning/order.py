"""The order in which needs are best seen to: what lasts, then where to be, then when."""

from collections.abc import Container, Mapping

from tellwright.core import HOUR, PLAYER
from tellwright.modules.basics.logic import AllOf, AnyOf, Not
from tellwright.modules.bounties.kinds import InSight
from tellwright.modules.calendar.days import Between, During, FromDay, OnWeekday
from tellwright.modules.calendar.weather import WeatherIs
from tellwright.modules.fronts.clauses import Doomed, HasPassed
from tellwright.modules.space.places import At, With
from tellwright.planning.goals import Leverage, Meets, Sees, Trades
from tellwright.planning.ways import Goal

LASTING, LATE, FADING, PLACE, MOMENT, LAST = range(6)
LONG_WAIT = 12 * HOUR
"""Short of this, the order in which the author wrote them is the better guide."""
_RANKS: dict[type, int] = {
    **dict.fromkeys((FromDay, HasPassed), LATE),
    Leverage: FADING,
    **dict.fromkeys((Sees, Meets, Trades, With, InSight), PLACE),
    **dict.fromkeys((Between, During, OnWeekday, WeatherIs), MOMENT),
    Doomed: LAST,
}


def rank(goal: Goal) -> int:
    if isinstance(goal, AllOf | AnyOf):
        return max(map(rank, goal.of), default=LASTING)
    if isinstance(goal, Not):
        return MOMENT if any(rank(inner) in (PLACE, MOMENT) for inner in goal.of) else LASTING
    if isinstance(goal, At):
        return PLACE if goal.who == PLAYER else LASTING
    return _RANKS.get(type(goal), LASTING)


def in_order(
    needs: tuple[Goal, ...], final: Container[Goal] = (), waits: Mapping[Goal, int] | None = None
) -> list[Goal]:
    """Those that are `final` come after all the rest. Of those that last, what `waits` least comes first."""

    def place(need: Goal) -> tuple[bool, int, int, int]:
        own = rank(need)
        return (
            need in final,
            max(own, LATE),
            waits.get(need, 0) // LONG_WAIT if waits and own <= LATE else 0,
            own,
        )

    flat: list[Goal] = []
    for need in needs:
        flat += in_order(need.of) if isinstance(need, AllOf) else [need]
    return sorted(dict.fromkeys(flat), key=place)
