"""What a success costs, and the move that the world gets on a miss."""

from collections.abc import Callable, Iterator

from tellwright.core import Act, Data, Done, Event, Hook, Id, Sign, View, World
from tellwright.english import span
from tellwright.modules.checks.dice import Edge
from tellwright.modules.checks.module import checks
from tellwright.modules.checks.stats import Approach
from tellwright.modules.senses import UNAWARE, Noise, sees
from tellwright.modules.space import where, who_is_in
from tellwright.scene import Outcome

_LOST_MINUTES = 15


class Setback(Data):
    name: str
    happen: Callable[[World], int | None]
    """Returns any minutes that it wastes."""


SETBACKS = Hook[[Act, Approach, Outcome], Setback]()
"""The small harms that would fit this act. One of them is drawn."""


class Missed(Event):
    """A roll came to 6 or less."""

    act: Act


class Hampered(Event):
    key: str
    actor: Id

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"span": span(_LOST_MINUTES)}
        return Sign(checks.text(self.key), self.actor, reach="private", slots=slots)


def consequences(world: World, act: Act, approach: Approach, outcome: Outcome) -> Done:
    """Call this last in an effect that rolled and has no cost of its own, and return what it returns."""
    if outcome == "success":
        return Done()
    setback = world.pick(SETBACKS(world, act, approach, outcome), "setback", act.verb, act.actor)
    minutes = setback.happen(world)
    if outcome == "failure":
        world.emit(Missed(act))
    return Done(failed=outcome == "failure", minutes=minutes)


@checks.extend(SETBACKS)
def common_setbacks(world: View, act: Act, approach: Approach, outcome: Outcome) -> Iterator[Setback]:
    def lose_balance(world: World) -> None:
        world.put(act.actor, Edge(-1))
        world.emit(Hampered("off-balance", act.actor))

    def lose_time(world: World) -> int:
        world.emit(Hampered("lost-time", act.actor))
        return _LOST_MINUTES

    yield Setback("balance", lose_balance)
    others = [
        id for id in who_is_in(world, where(world, act.actor)) if id != act.actor and not UNAWARE(world, id)
    ]
    if not any(sees(world, act.actor, id) for id in others):
        yield Setback("time", lose_time)
    if approach in ("force", "finesse"):
        yield Setback("noise", lambda world: world.emit(Noise(act.actor)))
