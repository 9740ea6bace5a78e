"""Haggling: one roll a day with each merchant, which moves all their prices until the next."""

import re
from collections.abc import Iterator

from tellwright.core import DAY, Act, Component, Done, Id, Refusal, View, World, perform, refusal, replace
from tellwright.english import fill
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.checks import Missed, check
from tellwright.modules.minds import shift
from tellwright.modules.senses import at_hand, sees
from tellwright.modules.space import carries
from tellwright.modules.talk import Speech, say
from tellwright.modules.trade.merchants import Shop, for_sale
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import can_afford, money
from tellwright.modules.trade.prices import PRICE, price
from tellwright.modules.trade.quoting import quote, wares
from tellwright.modules.trade.shops import Dealt, a_merchant, on_sale, wanted
from tellwright.scene import Outcome

_CHANGE: dict[Outcome, int] = {"success": -25, "cost": -12, "failure": 10}


@trade.add
class Haggled(Component):
    """Kept under "MERCHANT|CUSTOMER"."""

    until: int = 0
    change: int = 0


def _standing(world: View, merchant: Id | None, customer: Id) -> Haggled | None:
    row = world.get(f"{merchant}|{customer}", Haggled)
    return row if row and world.now < row.until else None


def _bidding(world: View, act: Act) -> bool:
    return act.count > 0 and for_sale(world, act.target)


def something_to_haggle_over(world: View, act: Act) -> Refusal | None:
    if act.target and carries(world, act.actor, act.target):
        if refused := wanted(world, replace(act, count=1)):
            return refused
    elif act.target and (refused := on_sale(world, act)):
        return refused
    if _bidding(world, act):
        return can_afford(world, act)
    return trade.refuse("haggled") if _standing(world, act.other, act.actor) else None


def _remark(world: World, act: Act, key: str, asking: int = 0) -> None:
    lines = tuple(fill(line, {"money": money(world, asking)}) for line in trade.text(key).tellings)
    say(world, act.other or "", Speech(lines, "bargain", verbatim=bool(asking)), act.actor)


def _roll(world: World, act: Act, *, insulting: bool) -> Outcome:
    merchant = act.other or ""
    # Keyed on the merchant alone, so that naming another ware after an undo is the same roll.
    tried = Act(act.actor, "buy", merchant, manner="haggle")
    outcome = check(world, tried, "charm", trade.text("haggle"), int(insulting))
    world.put(f"{merchant}|{act.actor}", Haggled(world.now + DAY, _CHANGE[outcome]))
    if outcome != "success":
        shift(world, merchant, act.actor, liking=-3)
    if outcome == "failure":
        world.emit(Missed(tried))
    return outcome


def _bid(world: World, act: Act) -> Done:
    merchant = act.other or ""
    asking = price(world, merchant, act.actor, act.target)
    if act.count < asking and not _standing(world, merchant, act.actor):
        _roll(world, act, insulting=2 * act.count < asking)
        asking = price(world, merchant, act.actor, act.target)
    purchase = Act(act.actor, "buy", act.target, merchant)
    if act.count >= asking and not refusal(world, purchase):
        return Done(minutes=perform(world, purchase).minutes)
    _remark(world, act, "counter", asking)
    return Done(failed=True)


@trade.rewrite("talk")
def talking_the_price_down(world: View, act: Act) -> Act | None:
    """Such as "can you do me a better price?", or "would you take 20 for the coat?"."""
    asked = re.search(trade.data["cheaper"], act.words, re.I) if world.of(act.target, Shop).merchant else None
    if asked is None:
        return None
    ware = act.other if for_sale(world, act.other) else None
    return Act(act.actor, "buy", ware, act.target, "haggle", count=int(asked["bid"] or 0) if ware else 0)


@trade.verb("buy", manner="haggle", checks=[at_hand, a_merchant, something_to_haggle_over], minutes=5)
def haggle(world: World, act: Act) -> Done:
    """Haggle with a merchant, or name your price: "offer 4 coins for the lamp"."""
    if _bidding(world, act):
        return _bid(world, act)
    merchant = act.other or ""
    outcome = _roll(world, act, insulting=False)
    _remark(world, act, f"haggle-{outcome}")
    things = [act.target] if act.target else wares(world, merchant, act.actor)
    if things:
        quote(world, "offers" if carries(world, act.actor, act.target) else "asks", act, things)
    world.update(act.actor, Dealt, browsed=merchant, minute=world.now + 5)
    return Done(failed=outcome == "failure")


@trade.extend(PRICE)
def the_bargain_holds(world: View, merchant: Id, customer: Id, thing: Id) -> Iterator[tuple[str, int]]:
    if row := _standing(world, merchant, customer):
        yield "", row.change


@trade.extend(SUGGESTIONS)
def worth_a_try(world: View, observer: Id) -> Iterator[Suggestion]:
    dealt = world.of(observer, Dealt)
    if world.now <= dealt.minute + 2 and sees(world, observer, dealt.browsed):
        yield Suggestion(
            28, "haggle with {other}", Act(observer, "buy", other=dealt.browsed, manner="haggle")
        )
