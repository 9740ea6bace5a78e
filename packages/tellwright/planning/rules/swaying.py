"""Winning people round."""

from collections.abc import Iterator

from tellwright.core import DAY, Id, replace
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.clauses import Completed
from tellwright.modules.minds import Fact
from tellwright.modules.minds.clauses import Believes, Fears, Likes, Owes, Trusts
from tellwright.modules.talk.sway import CONFIDING, IsSwayed, Resistance, attempt
from tellwright.modules.trade import money
from tellwright.modules.trade.money import HasCoins
from tellwright.planning.goals import PRESSURE, Leverage, Meets, Sees
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.ways import (
    CRIME,
    ROLL,
    Way,
    assumed,
    doing,
    waiting,
)

_PRESSING = {
    "persuade": ("persuade {target}", ROLL),
    "deceive": ("lie to {target}|deceive {target}", 2 * ROLL),
    "intimidate": ("intimidate {target}", CRIME),
    "blackmail": ("blackmail {target}", CRIME),
}


def _press(means: Means, who: Id, way: str, price: int = 0) -> Iterator[Way]:
    world = means.world
    last = attempt(world, who, way)
    if way == "trust":
        yield Way((Trusts(who=who, at_least=CONFIDING),))
    elif way == "bribe":
        amount = max(price or world.of(who, Resistance).usual_bribe, 2 * last.coins * (not last.won))
        steps = doing("talk", "bribe {target} with {words}", who, words=money(world, amount))
        yield Way((HasCoins(amount), Sees(who)), steps, ROLL + 2)
    elif not last.won and world.now - last.minute < DAY:
        yield waiting(world.now, last.minute + DAY)
    else:
        line, cost = _PRESSING[way]
        holds = (
            [(Believes(id),) for id, fact in world.each(Fact) if who in fact.shames]
            if way == "blackmail"
            else [()]
        )
        for hold in holds:
            yield Way((*hold, Sees(who)), doing("talk", line, who), cost)
            # A miss shuts this way for a day, after which the dice fall afresh.
            yield Way((*hold, Sees(who)), doing("talk", line, who), cost + 60, partial=True)


@rule(Leverage)
def _leverage(means: Means, goal: Leverage) -> Iterator[Way]:
    for way in (*goal.levers, *(["bribe"] if goal.price else [])):
        yield from _press(means, goal.id, way, goal.price)
    yield assumed(Sees(goal.id))


@rule(IsSwayed)
def _sway(means: Means, goal: IsSwayed) -> Iterator[Way]:
    for way in goal.by or PRESSURE:
        yield from _press(means, goal.who, way)
    yield assumed(Sees(goal.who))


@rule(Trusts, Likes, Fears, Owes)
def _regard(means: Means, goal: Trusts | Likes | Fears | Owes) -> Iterator[Way]:
    world = means.world
    if isinstance(goal, Fears):
        yield from (replace(way, partial=True) for way in _press(means, goal.who, "intimidate"))
    else:
        for id in world.find(Bounty, goal.who):
            if not Completed(id).holds(world):
                yield Way((Completed(id),), cost=5, partial=True)
    if isinstance(goal, Likes):
        yield Way(
            (Meets(goal.who),),
            doing("talk", "thank {target}|compliment {target}", goal.who),
            20,
            partial=True,
        )
    yield from unknown(means, goal)
