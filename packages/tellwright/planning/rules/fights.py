"""Getting the better of someone, and other deeds."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Id, replace
from tellwright.modules.attempts import Affordance, family
from tellwright.modules.bodies import Health, alive
from tellwright.modules.bodies.health import Harm, IsDead
from tellwright.modules.bounties.kinds import Stopped
from tellwright.modules.combat import is_hostile
from tellwright.modules.combat.fights import Fighting
from tellwright.modules.combat.ground import is_spared
from tellwright.modules.combat.outcomes import HasFled, HasSurrendered, WasCaptured, WasDefeated, WasSubdued
from tellwright.modules.combat.sides import IsHostile
from tellwright.modules.crime.owning import IsStolen
from tellwright.modules.deeds import Destroyed, Did
from tellwright.modules.space import contents, where
from tellwright.modules.space.places import Has
from tellwright.modules.trade import money
from tellwright.modules.trade.money import HasCoins
from tellwright.planning.deeds import deed
from tellwright.planning.goals import Meets, Sees
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.triggers import losing_to, setting_off
from tellwright.planning.ways import CRIME, FIGHT, Step, Way, assumed, doing, remote, roaming

_MOST_TARGETS = 12
Beaten = IsDead | Stopped | WasDefeated | WasSubdued | HasSurrendered | HasFled | WasCaptured


def _fight(means: Means, who: Id, manner: str) -> Way:
    world = means.world
    cost = FIGHT + world.of(who, Health).now + (0 if is_hostile(world, who) else 2 * CRIME)
    return Way((Sees(who),), (Step("fight", (f"{manner} {{target}}",), who, words=manner),), cost)


@rule(IsDead, Stopped, WasDefeated, WasSubdued, HasSurrendered, HasFled, WasCaptured)
def _beat(means: Means, goal: Beaten) -> Iterator[Way]:
    world, who = means.world, goal.who
    if isinstance(goal, Stopped | WasDefeated):
        yield from means.effects(IsDead(who))
    for cause in means.causes.all:
        if isinstance(cause.effect, Harm) and cause.effect.who == who and cause.effect.fatal:
            yield from (replace(way, partial=True, cost=way.cost + FIGHT) for way in cause.ways(world))
    if who == PLAYER:
        for foe in [id for id in means.everyone if is_hostile(world, id) and alive(world, id)]:
            yield losing_to(foe)
        yield roaming()
    elif isinstance(goal, WasCaptured):
        yield Way((Stopped(who), Sees(who)), doing("use", "tie up {target}", who))
    elif alive(world, who) and is_spared(world, who) and not is_hostile(world, who):
        yield assumed(Sees(who))  # They can be fought only if they start it.
    elif alive(world, who):
        yield _fight(means, who, "attack" if isinstance(goal, IsDead | HasFled) else "subdue")
    yield remote()


@rule(IsHostile)
def _provoke(means: Means, goal: IsHostile) -> Iterator[Way]:
    yield Way((Sees(goal.who),), doing("use", "attack {target}", goal.who), FIGHT)
    yield from unknown(means, goal)


@rule(Fighting)
def _any_fight(means: Means, goal: Fighting) -> Iterator[Way]:
    for who in means.everyone[:_MOST_TARGETS]:
        yield Way((Sees(who),), doing("use", "attack {target}", who), FIGHT)
    yield assumed()


@rule(IsStolen)
def _steal(means: Means, goal: IsStolen) -> Iterator[Way]:
    yield Way((Sees(goal.thing),), doing("take", "steal {target}", goal.thing), CRIME)
    yield Way((Has(goal.thing),), cost=CRIME)


def _doing(means: Means, verb: str, target: Id, other: Id | None) -> Iterator[Way]:
    world = means.world
    if verb == "kill":
        yield from [_fight(means, target, "attack")] if alive(world, target) else []
        return
    if verb in ("break", "burn") and not Destroyed(target).holds(world):
        yield Way((Destroyed(target),))
    for site in means.causes.sites:
        action = site.node
        if (
            site.owner == target
            and isinstance(action, Affordance)
            and family(verb) in map(family, action.verb)
        ):
            yield from setting_off(world, site, "then")
    if verb in ("give", "show") and other is None:
        spare = (id for id in contents(world, PLAYER) if verb == "show" or id not in means.causes.wanted)
        yield from (replace(deed(world, verb, target, id), cost=5) for id in spare)
        paying = doing("trade", "give {words} to {target}", target, words=money(world, 1))
        yield from [Way((HasCoins(1), Meets(target)), paying, 3)] if verb == "give" else []
    else:
        yield replace(deed(world, verb, target, other), cost=3)


@rule(Did)
def _did(means: Means, goal: Did) -> Iterator[Way]:
    world = means.world
    targets = goal.target or tuple(means.tagged(goal.is_) if goal.is_ else ())
    if not targets:
        verbs = set(map(family, goal.verb))
        actions = (site for site in means.causes.sites if isinstance(site.node, Affordance))
        targets = tuple(site.owner for site in actions if verbs & set(map(family, site.node.verb)))
    if not targets and ({"kill", "give", "show", "talk", "persuade", "intimidate"} & set(goal.verb)):
        targets = tuple(id for id in means.everyone if where(world, id))
    for verb in goal.verb:
        for target in targets[:_MOST_TARGETS]:
            for other in goal.with_ or (None,):
                yield from (replace(way, partial=True) for way in _doing(means, verb, target, other))
    yield from (roaming(Sees(target)) for target in goal.target) if goal.target else [roaming()]
    yield remote()
