"""Factions, titles, companions and the law."""

from collections.abc import Iterator

from tellwright.core import DAY, PLAYER, Id, replace
from tellwright.modules.basics.logic import AnyOf
from tellwright.modules.bodies import alive
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.clauses import Completed
from tellwright.modules.companions.clauses import IsCompanion
from tellwright.modules.companions.party import Willing
from tellwright.modules.crime.clauses import HeatIs
from tellwright.modules.crime.crimes import Guard
from tellwright.modules.factions import Faction, members
from tellwright.modules.factions.clauses import Achieved, Allied, InfluenceIs, StandingIs, Truce
from tellwright.modules.factions.titles import Title, Titled
from tellwright.modules.law.penalties import Wanted, WasArrested
from tellwright.modules.minds.clauses import Likes
from tellwright.modules.space import where
from tellwright.modules.stealth.hiding import IsHiding
from tellwright.modules.trade import money
from tellwright.modules.trade.money import HasCoins
from tellwright.planning.goals import Meets, Sees
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.ways import CRIME, ROLL, Way, doing, waiting

_DONATION = 10
_ALLIANCE, _TRUCE, _FRIENDLY = 5, 3, 20
"""What each costs in influence, and the standing that an alliance needs."""


def _a_member(means: Means, faction: Id) -> AnyOf:
    return AnyOf(tuple(Meets(who) for who in members(means.world, faction) if who != PLAYER))


@rule(StandingIs, InfluenceIs)
def _good_name(means: Means, goal: StandingIs | InfluenceIs) -> Iterator[Way]:
    world = means.world
    for job in (job for who in members(world, goal.with_) for job in world.find(Bounty, who)):
        if not Completed(job).holds(world):
            yield Way((Completed(job),), cost=5, partial=True)
    giving = doing("trade", "donate {words} to {target}", goal.with_, words=money(world, _DONATION))
    yield Way((HasCoins(_DONATION), _a_member(means, goal.with_)), giving, 20, partial=True)
    yield from unknown(means, goal)


@rule(Allied)
def _alliance(means: Means, goal: Allied) -> Iterator[Way]:
    needs = (
        StandingIs(goal.with_, _FRIENDLY),
        InfluenceIs(goal.with_, _ALLIANCE),
        _a_member(means, goal.with_),
    )
    yield Way(needs, doing("talk", "propose an alliance with {target}", goal.with_))
    yield from unknown(means, goal)


@rule(Truce)
def _truce(means: Means, goal: Truce) -> Iterator[Way]:
    line = "broker a truce between {target} and {other}" if goal.with_ else "ask {target} for a truce"
    yield Way(
        (InfluenceIs(goal.of, _TRUCE), _a_member(means, goal.of)), doing("talk", line, goal.of, goal.with_)
    )
    yield from unknown(means, goal)


@rule(Achieved)
def _ambition(means: Means, goal: Achieved) -> Iterator[Way]:
    world = means.world
    aims = (aim for aim in world.of(goal.faction, Faction).goals if aim.id == goal.goal)
    yield from (replace(waiting(world.now, world.now + DAY, *aim.when), cost=100) for aim in aims)
    yield from unknown(means, goal)


@rule(Titled)
def _title(means: Means, goal: Titled) -> Iterator[Way]:
    if when := means.world.of(goal.title, Title).when:
        yield Way(when)
    yield from unknown(means, goal)


@rule(IsCompanion)
def _company(means: Means, goal: IsCompanion) -> Iterator[Way]:
    terms = means.world.get(goal.who, Willing)
    wage = (HasCoins(terms.wage),) if terms and terms.wage else ()
    needs = (*terms.joins, *wage) if terms else (Likes(who=goal.who, at_least=50),)
    yield Way((*needs, Meets(goal.who)), doing("talk", "ask {target} to join me", goal.who))
    yield from unknown(means, goal)


@rule(HeatIs, Wanted, WasArrested)
def _trouble(means: Means, goal: HeatIs | Wanted | WasArrested) -> Iterator[Way]:
    world = means.world
    guards = [id for id, row in world.each(Guard) if row.guard and alive(world, id) and where(world, id)]
    for guard in guards:
        if isinstance(goal, WasArrested):
            yield Way((Wanted(), Sees(guard)), doing("use", "submit to arrest|surrender"), partial=True)
        else:
            yield Way((Sees(guard),), doing("use", "attack {target}", guard), 3 * CRIME, partial=True)
    yield from unknown(means, goal)


@rule(IsHiding)
def _hide(means: Means, goal: IsHiding) -> Iterator[Way]:
    yield Way((), doing("use", "hide"), ROLL)
    yield from unknown(means, goal)
