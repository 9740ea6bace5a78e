"""What a merchant has for sale, and prices as a customer is told them."""

from collections.abc import Iterator

from tellwright.core import (
    Act,
    Event,
    Id,
    Sign,
    View,
    World,
)
from tellwright.english import fill, listing
from tellwright.modules.basics import STATES
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import contents, holder
from tellwright.modules.trade.merchants import for_sale
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import money
from tellwright.modules.trade.piles import count_of
from tellwright.modules.trade.prices import offer, price, reasons


class Quoted(Event):
    key: str
    customer: Id
    merchant: Id
    text: str = ""

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"wares": self.text}
        return Sign(trade.text(self.key), self.customer, self.merchant, reach="private", slots=slots)


def wares(world: View, merchant: Id, customer: Id) -> list[Id]:
    return [id for id in contents(world, merchant) if for_sale(world, id) and sees(world, customer, id)]


def quote(world: World, key: str, act: Act, things: list[Id]) -> None:
    """The act's merchant names their prices for these."""
    merchant = act.other or ""
    world.emit(Quoted(key, act.actor, merchant, _quotations(world, merchant, act.actor, things)))


def _quotations(world: View, merchant: Id, customer: Id, things: list[Id]) -> str:
    """Such as "3 eel pies at 2 pence each (scarce)". A reason that holds for them all is given once."""
    why = [reasons(world, merchant, customer, id) for id in things]
    shared = [one for one in why[0] if all(one in own for own in why)] if len(things) > 1 else []
    lines = [
        _with_reasons(_quotation(world, merchant, customer, id), [one for one in own if one not in shared])
        for id, own in zip(things, why, strict=True)
    ]
    for_all = [fill(trade.text("for-all").text, {"why": listing(shared)})] if shared else []
    return _with_reasons(listing(lines), for_all)


def _with_reasons(line: str, why: list[str]) -> str:
    return f"{line} ({', '.join(why)})" if why else line


def _quotation(world: View, merchant: Id, customer: Id, thing: Id) -> str:
    asking = for_sale(world, thing) and holder(world, thing) == merchant
    amount = (price if asking else offer)(world, merchant, customer, thing)
    noun = noun_for(world, customer, thing)
    return fill(
        trade.text("ware" if count_of(world, thing) == 1 else "ware-each").text,
        {"ware": noun.a if asking else noun.the, "money": money(world, amount)},
    )


@trade.extend(STATES)
def price_tags(world: View, observer: Id, id: Id) -> Iterator[str]:
    if for_sale(world, id):
        each = " each" if count_of(world, id) > 1 else ""
        yield f"for sale at {money(world, price(world, holder(world, id) or '', observer, id))}{each}"
