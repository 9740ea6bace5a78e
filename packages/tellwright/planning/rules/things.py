"""Seeing, getting, placing and paying for things."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Id, replace
from tellwright.modules.basics import tagged
from tellwright.modules.bodies import alive
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.clauses import Completed, JobIs
from tellwright.modules.bounties.kinds import Stopped
from tellwright.modules.deeds import Destroyed
from tellwright.modules.senses import DISPLAYED, Lamp
from tellwright.modules.space import Copy, Door, Zone, carries, holder, where
from tellwright.modules.space.places import At, Has
from tellwright.modules.talk.persona import Belongings
from tellwright.modules.things import Readable, Wearable, is_equipped, keeper, portable
from tellwright.modules.things.holding import Wearing
from tellwright.modules.things.reading import HasRead
from tellwright.modules.trade import Purse, Shop, Worth, price
from tellwright.modules.trade.money import HasCoins
from tellwright.modules.trade.piles import Carries
from tellwright.modules.trade.shops import deals_in
from tellwright.planning.deeds import deed, selling
from tellwright.planning.goals import Loose, Meets, Sees, Trades, Unhidden, at
from tellwright.planning.means import Means, rule
from tellwright.planning.rules.crafts import making
from tellwright.planning.rules.markets import trading
from tellwright.planning.rules.places import within
from tellwright.planning.ways import CRIME, Goal, Way, assumed, doing, remote, roaming

_MOST_OPTIONS = 8


def seeing(means: Means, thing: Id) -> Iterator[Way]:
    world = means.world
    if door := world.get(thing, Door):
        yield from (Way((Unhidden(thing), at(side))) for side in door.sides)
        return
    now = holder(world, thing)
    for outer in dict.fromkeys(filter(None, (now, *means.causes.destinations.get(thing, ())))):
        placed: tuple[Goal, ...] = (
            (Unhidden(thing),) if outer == now else (At((outer,), thing), Unhidden(thing))
        )
        if outer == PLAYER:
            yield Way(placed)
        elif world.kind(outer) != "person":
            yield Way((*placed, *within(world, outer)))
        elif any(DISPLAYED(world, thing)):
            yield Way((*placed, Sees(outer)))
        else:
            yield Way((*placed, Has(thing)))
            yield Way((*placed, Stopped(outer), Sees(outer)))
    yield from _handed_over(means, thing)
    yield from means.effects(Has(thing))
    yield from making(world, thing)
    yield from means.loose_ends(thing)


def _handed_over(means: Means, thing: Id) -> Iterator[Way]:
    for id in means.world.find(Bounty, f"target {thing}"):
        if means.world.of(id, Bounty).kind == "deliver" and not JobIs(id).holds(means.world):
            yield Way((JobIs(id),))


def _getting(means: Means, thing: Id) -> Iterator[Way]:
    """One more of it, into the player's hands."""
    world = means.world
    yield from means.effects(At((PLAYER,), thing))
    yield from _handed_over(means, thing)
    yield from means.loose_ends(thing)
    if not portable(world, thing):
        return
    yield Way((Loose(thing), Sees(thing)), doing("take", "take {target}", thing))
    for outer in means.causes.destinations.get(thing, ()):
        if outer != PLAYER and world.kind(outer) == "person" and not carries(world, outer, thing):
            yield Way((At((outer,), thing),), cost=CRIME, partial=True)
    who = keeper(world, thing)
    if who is None or who == PLAYER:
        return
    if world.of(who, Shop).merchant and world.of(thing, Worth).price > 0 and not is_equipped(world, thing):
        needs = (HasCoins(price(world, who, PLAYER, thing)), Trades(who))
        yield Way(needs, doing("trade", "buy {target}|buy {target} from {other}", thing, who), 1)
    if thing in world.of(who, Belongings).spares:
        yield Way((Meets(who),), doing("talk", "ask {target} for {other}", who, thing))
    stealing = "steal {target} from {other}|pick the pocket of {other}"
    yield Way((Unhidden(thing), Sees(who)), doing("take", stealing, thing, who), 2 * CRIME)


def placing(means: Means, thing: Id, place: Id) -> Iterator[Way]:
    world = means.world
    if place == PLAYER:
        yield from _getting(means, thing)
    elif world.kind(place) == "person":
        yield deed(world, "give", place, thing)
    elif world.has(place, Zone):
        yield Way((Has(thing), at(place)), partial=True)
    else:
        yield replace(deed(world, "put", place, thing), needs=(Has(thing), *within(world, place)))
    for outer in (*means.causes.destinations.get(thing, ()), holder(world, thing)):
        if outer and outer != place and not world.has(outer, Zone):
            yield Way((At((outer,), thing), At((place,), outer)))
    yield from means.loose_ends(thing)


@rule(Has)
def _has(means: Means, goal: Has) -> Iterator[Way]:
    for thing in (goal.thing, *means.world.find(Copy, goal.thing)[:_MOST_OPTIONS]):
        yield from means.effects(At((goal.who,), thing)) if goal.who != PLAYER else ()
        yield from placing(means, thing, goal.who)
    yield from making(means.world, goal.thing) if goal.who == PLAYER else ()


@rule(Carries)
def _several(means: Means, goal: Carries) -> Iterator[Way]:
    world = means.world
    elsewhere = [id for id in (goal.thing, *world.find(Copy, goal.thing)) if not carries(world, goal.who, id)]
    ways = [way for id in elsewhere for way in placing(means, id, goal.who)]
    ways += making(world, goal.thing) if goal.who == PLAYER else ()
    yield from (replace(way, partial=True) for way in (*ways, *means.effects(Has(goal.thing, goal.who))))
    yield assumed(Has(goal.thing, goal.who))


@rule(Loose)
def _loose(means: Means, goal: Loose) -> Iterator[Way]:
    world = means.world
    yield Way((Stopped(keeper(world, goal.id) or ""),))
    for outer in means.causes.destinations.get(goal.id, ()):
        if world.kind(outer) != "person":
            yield from means.effects(At((outer,), goal.id))


@rule(HasRead)
def _read(means: Means, goal: HasRead) -> Iterator[Way]:
    if means.world.has(goal.thing, Readable):
        yield deed(means.world, "read", goal.thing)
        yield remote(Sees(goal.thing))


@rule(Wearing)
def _wear(means: Means, goal: Wearing) -> Iterator[Way]:
    if means.world.has(goal.thing, Wearable):
        yield Way((Has(goal.thing),), doing("use", "equip {target}|wear {target}", goal.thing))
    yield remote()


@rule(Destroyed)
def _destroy(means: Means, goal: Destroyed) -> Iterator[Way]:
    world, thing = means.world, goal.thing
    needs = (Loose(thing), Sees(thing))
    if tagged(world, thing, "fragile", "breakable"):
        yield Way(needs, doing("use", "break {target}", thing))
    if tagged(world, thing, "flammable"):
        for lamp in world.ids(Lamp):
            steps = (*doing("use", "light {target}", lamp), *doing("use", "burn {target}", thing))
            yield Way((Has(lamp), *needs), steps[world.of(lamp, Lamp).lit :])
        for fire in means.tagged("fire"):
            yield Way((Has(thing), Sees(fire)), doing("use", "burn {target}", thing))
        yield roaming(*needs)
    yield remote()


@rule(HasCoins)
def _money(means: Means, goal: HasCoins) -> Iterator[Way]:
    world = means.world
    for id, job in world.each(Bounty):
        if job.reward and not Completed(id).holds(world):
            yield Way((Completed(id),), cost=5 * goal.amount // job.reward, partial=True)
    merchants = [id for id, shop in world.each(Shop) if shop.merchant]
    yield from trading(world, merchants)
    spare = [
        id
        for id in sorted(world.ids(Worth), key=lambda id: -world.of(id, Worth).price)
        if id not in means.causes.wanted and keeper(world, id) in (None, PLAYER) and where(world, id)
    ]
    for thing in spare[:_MOST_OPTIONS]:
        yield from (selling(thing, who) for who in merchants if deals_in(world, who, thing))
    rich = sorted(world.ids(Purse), key=lambda id: -world.of(id, Purse).coins)
    for who in [id for id in rich if id != PLAYER and world.of(id, Purse).coins][:_MOST_OPTIONS]:
        if world.kind(who) == "person" and alive(world, who):
            yield Way(
                (Sees(who),), doing("take", "pick the pocket of {target}", who), 3 * CRIME, partial=True
            )
    yield roaming()
