"""Browsing, buying and selling."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Component,
    Event,
    Id,
    Refusal,
    Sign,
    View,
    World,
    refusal,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion, tagged
from tellwright.modules.bodies import Health
from tellwright.modules.minds import regard
from tellwright.modules.people import awake
from tellwright.modules.senses import an_object, at_hand, sees
from tellwright.modules.space import carries, contents, holder, where, who_is_in
from tellwright.modules.things import Consumable, Gift, hand_over, held
from tellwright.modules.trade.merchants import Shop, Worth, for_sale, is_open
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import can_afford, coins, money, transfer
from tellwright.modules.trade.piles import Pile, count_of, counted_noun, enough, piles_of, sort_of, split
from tellwright.modules.trade.prices import offer, price
from tellwright.modules.trade.quoting import quote, wares

_SHUNNED = -60


@trade.add
class Dealt(Component):
    """On a customer: the day of their last purchase, and when and where they last looked over wares."""

    bought_on: int = -1
    browsed: Id | None = None
    minute: int = 0


class Traded(Event):
    verb: str
    customer: Id
    merchant: Id
    thing: Id
    amount: int
    count: int = 1

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"money": money(world, self.amount)}
        wording = trade.text(f"{self.verb}-some" if world.has(self.thing, Pile) else self.verb)
        cue = "coins.many" if self.amount >= 20 else "coins.few"
        return Sign(
            wording, self.customer, self.thing, self.merchant, slots=slots, kind=self.verb, verb=self.verb,
            amount=self.amount, cue=cue,
        )  # fmt: skip


def deals_in(world: View, merchant: Id | None, thing: Id) -> bool:
    buys = world.of(merchant, Shop).buys
    return (
        not buys
        or tagged(world, thing, *buys)
        or bool(piles_of(world, sort_of(world, thing), merchant or ""))
    )


def _as_many_as_they_can_pay_for(world: View, act: Act) -> int:
    counts = range(1, count_of(world, act.target) + 1)
    cost = partial(offer, world, act.other or "", act.actor, act.target)
    return max(1, bisect_right(counts, coins(world, act.other), key=cost))


@trade.rewrite("talk")
def placing_an_order(world: View, act: Act) -> Act | None:
    piles = (
        wares(world, act.target, act.actor)
        if act.target and re.search(trade.data["the-lot"], act.words, re.I)
        else []
    )
    if len(piles) == 1:
        return Act(act.actor, "buy", piles[0], manner="most")
    ordered = for_sale(world, act.other) and holder(world, act.other) == act.target
    return (
        Act(act.actor, "buy", act.other, act.target)
        if ordered and re.search(trade.data["ordering"], act.words, re.I)
        else None
    )


@trade.rewrite("buy")
def as_many_as_can_be_had(world: View, act: Act) -> Act | None:
    if act.manner != "most":
        return None
    one = replace(act, manner="", other=holder(world, act.target))
    counts = range(1, count_of(world, act.target) + 1)
    most = bisect_left(counts, True, key=lambda count: refusal(world, replace(one, count=count)) is not None)
    return replace(one, count=max(1, most))


@trade.rewrite("buy", "sell")
def with_the_merchant_here(world: View, act: Act) -> Act:
    if world.kind(act.target) == "person":
        return replace(act, target=None, other=act.target)
    if (act.verb == "buy" or act.manner == "appraise") and for_sale(world, act.target):
        return replace(act, other=holder(world, act.target))
    here = who_is_in(world, where(world, act.actor))
    merchants = [
        id for id in here if id != act.actor and world.of(id, Shop).merchant and sees(world, act.actor, id)
    ]
    merchants.sort(
        key=lambda id: (not is_open(world, id), not (act.target and deals_in(world, id, act.target)))
    )
    act = replace(act, other=act.other or next(iter(merchants), None))
    if act.verb == "sell" and not act.count:
        return replace(act, count=1 if act.manner else _as_many_as_they_can_pay_for(world, act))
    if act.verb == "buy" and not act.manner and act.target and act.other:
        # "Buy another" names the one that has been bought already.
        more = (id for id in piles_of(world, sort_of(world, act.target), act.other) if for_sale(world, id))
        return replace(act, target=next(more, act.target))
    return act


def a_merchant(world: View, act: Act) -> Refusal | None:
    shop = world.of(act.other, Shop)
    if act.other is None or not shop.merchant:
        return trade.refuse("not-a-merchant" if act.other else "no-merchant")
    if not awake(world, act.other):
        return trade.refuse("not-awake")
    if shop.hours and not is_open(world, act.other):
        opens, shuts = (f"{minute // 60}:{minute % 60:02}" for minute in (shop.hours.from_, shop.hours.to))
        return trade.refuse("closed-today" if shop.hours.days else "closed", opens=opens, shuts=shuts)
    return trade.refuse("shunned") if regard(world, act.other, act.actor).liking <= _SHUNNED else None


def on_sale(world: View, act: Act) -> Refusal | None:
    return None if for_sale(world, act.target) else trade.refuse("not-for-sale")


def affordable(world: View, act: Act) -> Refusal | None:
    count = act.count or 1
    return enough(world, act.target, count) or can_afford(
        world, replace(act, count=price(world, act.other or "", act.actor, act.target, count))
    )


def wanted(world: View, act: Act) -> Refusal | None:
    thing, merchant, count = act.target or "", act.other or "", act.count or 1
    if not deals_in(world, merchant, thing):
        return trade.refuse("not-my-line")
    if contents(world, thing):
        return trade.refuse("empty-it")
    if refused := enough(world, thing, count):
        return refused
    amount, purse = offer(world, merchant, act.actor, thing, count), coins(world, merchant)
    if amount > purse:
        return trade.refuse("cannot-pay", money=money(world, amount), have=money(world, purse))
    return None if amount else trade.refuse("no-offer")


@trade.verb("buy", checks=[a_merchant, at_hand], when=lambda world, act: act.target is None)
def browse(world: World, act: Act) -> None:
    merchant = act.other or ""
    selling = wares(world, merchant, act.actor)
    buying = [
        id
        for id in contents(world, act.actor)
        if world.has(id, Worth) and not wanted(world, replace(act, target=id, count=1))
    ]
    world.update(act.actor, Dealt, browsed=merchant, minute=world.now)
    quote(world, "wares" if selling else "sold-out", act, selling)
    if buying:
        quote(world, "offers", act, buying)


def _exchange(world: World, act: Act, buyer: Id, seller: Id, amount: int) -> None:
    thing, count = act.target or "", act.count or 1
    split(world, thing, count)
    transfer(world, buyer, seller, amount)
    hand_over(world, thing, buyer)
    world.drop(thing, Gift)
    world.emit(Traded(act.verb, act.actor, act.other or "", thing, amount, count))


@trade.verb("buy", checks=[at_hand, a_merchant, on_sale, affordable], minutes=2)
def buy(world: World, act: Act) -> None:
    """Buy something ("buy 3 candles"), or ask what is for sale."""
    merchant = act.other or ""
    world.update(act.actor, Dealt, bought_on=world.now // DAY)
    _exchange(world, act, act.actor, merchant, price(world, merchant, act.actor, act.target, act.count or 1))


@trade.verb("sell", checks=[an_object, held, a_merchant, at_hand, wanted], minutes=2)
def sell(world: World, act: Act) -> None:
    """Sell something to a merchant."""
    merchant = act.other or ""
    _exchange(world, act, merchant, act.actor, offer(world, merchant, act.actor, act.target, act.count or 1))


@trade.verb("sell", manner="appraise", checks=[an_object, held, a_merchant, at_hand, wanted], minutes=0)
def appraise(world: World, act: Act) -> None:
    """Ask what a merchant would give for something."""
    quote(world, "offers", act, [act.target or ""])


@trade.verb(
    "sell",
    manner="appraise",
    checks=[a_merchant, at_hand],
    when=lambda world, act: for_sale(world, act.target),
    minutes=0,
)
def ask_the_price(world: World, act: Act) -> None:
    quote(world, "wares", act, [act.target or ""])


@trade.extend(SUGGESTIONS)
def shopping(world: View, observer: Id) -> Iterator[Suggestion]:
    dealt = world.of(PLAYER, Dealt)
    if not (dealt.browsed and sees(world, observer, dealt.browsed)) or world.now > dealt.minute + DAY:
        yield Suggestion(24, "see what is for sale", Act(observer, "buy"))
        return
    health = world.of(observer, Health)
    for id in wares(world, dealt.browsed, observer) if world.now <= dealt.minute + 5 else ():
        needed = world.of(id, Consumable).heal > 0 and health.now < health.most
        if not carries(world, observer, sort_of(world, id)):
            name = counted_noun(world, id, 1).a
            yield Suggestion(50 if needed else 26, f"buy {name}", Act(observer, "buy", id))
