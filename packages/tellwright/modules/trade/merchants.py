"""Who trades, when, in what, and how their shelves and purses recover overnight."""

import re
from collections.abc import Iterator

from tellwright.core import (
    AUDIT,
    BEGIN,
    BUILD,
    DAY,
    HOUR,
    Act,
    Alarm,
    Complaint,
    Component,
    Data,
    Event,
    Hook,
    Id,
    Label,
    ThingId,
    TimeOfDay,
    View,
    World,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.basics import TRAITS
from tellwright.modules.bodies import alive
from tellwright.modules.calendar import Days, week_minute
from tellwright.modules.people import awake
from tellwright.modules.senses import DISPLAYED
from tellwright.modules.space import holder
from tellwright.modules.talk import ANSWERS, Answer, Speech, hour_of, weights
from tellwright.modules.things import Gift, is_equipped
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import coins, transfer
from tellwright.modules.trade.piles import issue, make_countable, recount, sort_of, spend_sort, stock_of

_DAWN = 5 * HOUR

SUPPLY = Hook[[Id, Id], int]()
"""Merchant, thing: the percentage of their usual stock that they can get. The least is used."""


@trade.facet("thing")
class Worth(Component):
    price: int = 0


class Hours(Data):
    from_: TimeOfDay
    to: TimeOfDay
    days: Days = ()
    """Left out, every day."""


@trade.facet("person")
class Shop(Component):
    merchant: bool = False
    """They sell whatever they carry that has a price, and buy at about half of one."""
    hours: Hours | None = None
    """Left out, they trade whenever they are awake."""
    buys: tuple[Label, ...] = ()
    """Words from `is`. Left out, they buy anything that has a price."""
    markup: int = 0
    """A percentage on their prices."""
    fence: bool = False
    """They buy stolen things, for less."""

    def install(self, world: World, id: Id) -> None:
        world.put(id, Shop(self.merchant or self.fence, self.hours, self.buys, self.markup, self.fence))


@trade.facet("thing")
class Stocked(Component):
    stock: int = 1
    """How many its merchant starts with, and gets back to each dawn."""

    def install(self, world: World, id: Id) -> None:
        world.put(id, self)
        make_countable(world, id)
        recount(world, id, self.stock)


@trade.add
class Till(Component):
    """What a merchant returns to."""

    coins: int = 0
    lines: tuple[Id, ...] = ()


@trade.facet("person")
class Errands(Component):
    shops_for: tuple[ThingId, ...] = ()
    """They buy one of these a day, if they meet someone who sells it."""


class Dawned(Event):
    """A trading day begins. Merchants restock once its reactions have run."""


def is_open(world: View, merchant: Id | None) -> bool:
    shop = world.get(merchant, Shop)
    if shop is None or not shop.merchant or not awake(world, merchant or ""):
        return False
    if (hours := shop.hours) is None:
        return True
    since = (world.now - hours.from_) % DAY
    opened_on = week_minute(world, world.now - since) // DAY
    return since < ((hours.to - hours.from_) % DAY or DAY) and (not hours.days or opened_on in hours.days)


@trade.extend(ANSWERS)
def opening_hours(world: View, act: Act) -> Iterator[Answer]:
    shop = world.of(act.target, Shop)
    if shop.merchant and re.search(trade.data["hours-asked"], act.words, re.I):
        times = {"opens": hour_of(shop.hours.from_), "shuts": hour_of(shop.hours.to)} if shop.hours else {}
        lines = tuple(fill(line, times) for line in trade.text("hours" if times else "no-hours").tellings)
        yield Answer(weights.REMOTE, "", Speech(lines, why="their opening hours"))


def for_sale(world: View, thing: Id | None) -> bool:
    if not world.has(thing, Worth) or world.of(thing, Worth).price <= 0:
        return False
    merchant = holder(world, thing)
    shopping = sort_of(world, thing or "") in world.of(merchant, Errands).shops_for
    return is_open(world, merchant) and not (shopping or is_equipped(world, thing) or world.has(thing, Gift))


@trade.during(BUILD)
def open_the_books(world: World) -> None:
    for id, shop in world.each(Shop):
        if shop.merchant:
            lines = tuple(thing for thing in world.ids(Stocked) if holder(world, thing) == id)
            world.put(id, Till(coins(world, id), lines))


def _restock(world: World, merchant: Id, till: Till) -> None:
    gap = till.coins - coins(world, merchant)
    if gap > 0:
        transfer(world, None, merchant, (gap + 1) // 2, "takings")
    else:
        transfer(world, merchant, None, -gap // 2, "expenses")
    for sort in till.lines:
        wanted = world.of(sort, Stocked).stock * min([100, *SUPPLY(world, merchant, sort)])
        short = (wanted + 50) // 100 - stock_of(world, sort, merchant)
        if short > 0:
            issue(world, sort, short, merchant, "restocking")
        elif short < 0:
            spend_sort(world, sort, (1 - short) // 2, merchant, "custom")


@trade.add
class Dawn(Alarm):
    def fire(self, world: World) -> None:
        world.emit(Dawned())
        for merchant, till in world.each(Till):
            if alive(world, merchant):
                _restock(world, merchant, till)
        await_the_dawn(world)


@trade.during(BEGIN)
def await_the_dawn(world: World) -> None:
    schedule(world, "dawn", world.now + ((_DAWN - world.now) % DAY or DAY), Dawn())


@trade.extend(DISPLAYED)
def wares_are_on_show(world: View, thing: Id) -> Iterator[bool]:
    yield for_sale(world, thing)


@trade.extend(TRAITS)
def shops_and_wares(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Till):
        yield "merchant"
    elif for_sale(world, id):
        yield "for-sale"


@trade.extend(AUDIT)
def stock_has_a_merchant(world: View) -> Iterator[Complaint]:
    for id in world.ids(Stocked):
        if not world.has(holder(world, id), Till):
            yield Complaint(id, "only a thing that is 'in' a merchant is restocked; use 'count'", ("stock",))
        elif world.of(id, Worth).price <= 0:
            yield Complaint(id, "a thing that is stocked needs a price", ("stock",))
