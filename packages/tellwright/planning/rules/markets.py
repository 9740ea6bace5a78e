"""Making money by buying in one market and selling in another."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Id, View
from tellwright.modules.trade import Stocked, coins, counted_noun, price, stock_of
from tellwright.modules.trade.prices import offer
from tellwright.modules.trade.shops import deals_in
from tellwright.planning.goals import Trades
from tellwright.planning.ways import Way, doing

_BUYING = 5
"""What it costs to load a cargo, which has still to be sold."""


def _deal(world: View, line: str, ware: Id, count: int, merchant: Id, cost: int = 0) -> Way:
    lot = f"{count} {counted_noun(world, ware, count).name}"
    return Way((Trades(merchant),), doing("trade", line, merchant, words=lot), cost, partial=True)


def trading(world: View, merchants: list[Id]) -> Iterator[Way]:
    """Sell the cargo that is aboard, or with none, buy one that will sell at a gain."""
    sales, purchases = [], []
    for ware in world.ids(Stocked):
        dealers = [who for who in merchants if deals_in(world, who, ware)]
        if len(dealers) < 2:
            continue
        offers = {who: offer(world, who, PLAYER, ware) for who in dealers}
        buyer, aboard = max(offers, key=offers.__getitem__), stock_of(world, ware, PLAYER)
        for seller in (who for who in dealers if aboard or stock_of(world, ware, who)):
            if price(world, seller, PLAYER, ware) >= offers[buyer]:
                continue
            if aboard:
                sales.append(_deal(world, "sell {words} to {target}", ware, aboard, buyer))
            elif count := _affordable(world, ware, seller):
                purchases.append(_deal(world, "buy {words} from {target}", ware, count, seller, _BUYING))
    yield from dict.fromkeys(sales or purchases)


def _affordable(world: View, ware: Id, seller: Id) -> int:
    counts = range(stock_of(world, ware, seller), 0, -1)
    purse = coins(world, PLAYER)
    return next((count for count in counts if price(world, seller, PLAYER, ware, count) <= purse), 0)
