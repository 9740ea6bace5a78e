"""Purses. Coins only move between them, except through a named source or sink."""

from collections.abc import Iterator

from tellwright.core import (
    AUDIT,
    PLAYER,
    WORLD,
    Act,
    Acted,
    Complaint,
    Component,
    Condition,
    Effect,
    Event,
    Id,
    PersonId,
    Refusal,
    Sign,
    View,
    World,
)
from tellwright.english import counted
from tellwright.modules.basics import GAUGES
from tellwright.modules.bodies import at_mercy
from tellwright.modules.people import a_person
from tellwright.modules.space import contents
from tellwright.modules.talk import COINAGE
from tellwright.modules.things import Taken, hand_over
from tellwright.modules.trade.module import trade
from tellwright.scene import Gauge


@trade.facet("world")
class Currency(Component):
    money: tuple[str, ...] = ("coin", "coins")
    """What one is called, and then several."""


@trade.extend(AUDIT)
def money_has_a_name(world: View) -> Iterator[Complaint]:
    names = world.one(Currency).money
    if not names or not all(map(str.strip, names)):
        yield Complaint(WORLD, "needs a name, such as [penny, pence]; leave it out for coins", ("money",))


@trade.facet("person", "thing")
class Purse(Component):
    coins: int = 0
    """A thing with coins turns into them when it is taken."""


class Flowed(Event):
    """Coins or things entered the world, or left it if the amount is negative."""

    why: str
    amount: int
    sort: Id | None = None
    """What they were, if not coins."""


class Paid(Event):
    payer: Id | None
    payee: Id | None
    amount: int
    quietly: bool = False
    """Only the payee is told, as when the payer is a purse or a corpse."""

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"money": money(world, self.amount)}
        if self.payer and self.payee and not self.quietly:
            return Sign(
                trade.text("paid"),
                self.payer,
                self.payee,
                slots=slots,
                verb="give",
                amount=self.amount,
                cue="coins",
            )
        wording, who = trade.text("gained" if self.payee else "lost"), self.payee or self.payer
        verb = "take" if self.payee else "give"
        return Sign(wording, who, reach="private", slots=slots, verb=verb, amount=self.amount, cue="coins")


def money(world: View, amount: int) -> str:
    return counted(amount, *world.one(Currency).money[:2])


def coins(world: View, who: Id | None) -> int:
    return world.of(who, Purse).coins


def transfer(world: World, payer: Id | None, payee: Id | None, amount: int, why: str = "story") -> None:
    """Move coins unperceived. With no payer or no payee, `why` names their source or sink."""
    for who, change in ((payer, -amount), (payee, amount)):
        if who is not None:
            world.put(who, Purse(coins(world, who) + change))
    if amount and (payer is None) != (payee is None):
        world.emit(Flowed(why, amount if payee else -amount))


def pay(world: World, payer: Id | None, payee: Id | None, amount: int, why: str = "story") -> None:
    amount = min(amount, coins(world, payer)) if payer else amount
    if amount > 0:
        transfer(world, payer, payee, amount, why)
        world.emit(Paid(payer, payee, amount))


def can_afford(world: View, act: Act) -> Refusal | None:
    have = coins(world, act.actor)
    return (
        trade.refuse("short", money=money(world, act.count), have=money(world, have))
        if have < act.count
        else None
    )


@trade.verb(
    "give", checks=[a_person, can_afford], when=lambda world, act: act.other is None and act.count > 0
)
def give_money(world: World, act: Act) -> None:
    pay(world, act.actor, act.target, act.count)


def _empty(world: World, purse: Id, into: Id) -> None:
    if amount := coins(world, purse):
        transfer(world, purse, into, amount)
        world.emit(Paid(purse, into, amount, quietly=True))


def pocket_money(world: World, thing: Id, taker: Id) -> None:
    """A thing with coins turns into them."""
    if coins(world, thing):
        for inner in contents(world, thing):
            hand_over(world, inner, taker)
        hand_over(world, thing, None)
        _empty(world, thing, taker)


@trade.on(Taken)
def pocket_loose_money(world: World, event: Taken) -> None:
    pocket_money(world, event.thing, event.actor)


@trade.on(Acted)
def search_the_dead(world: World, event: Acted) -> None:
    if event.act.verb == "search" and event.act.target and at_mercy(world, event.act.target):
        _empty(world, event.act.target, event.act.actor)


@trade.extend(COINAGE)
def in_words(world: View, amount: int) -> Iterator[str]:
    yield money(world, amount)


@trade.extend(GAUGES)
def purse_gauge(world: View, observer: Id) -> Iterator[Gauge]:
    amount = coins(world, observer)
    yield Gauge(money(world, amount).partition(" ")[2], amount)


@trade.add
class HasCoins(Condition, tag="coins"):
    """The player has at least this much money."""

    amount: int

    def holds(self, world: View) -> bool:
        return coins(world, PLAYER) >= self.amount


@trade.add
class Coins(Effect):
    """Someone gains money, or loses it if the amount is negative."""

    amount: int
    who: PersonId = PLAYER

    def apply(self, world: World) -> None:
        payer, payee = (None, self.who) if self.amount > 0 else (self.who, None)
        pay(world, payer, payee, abs(self.amount))
