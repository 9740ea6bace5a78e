"""What the player can learn of markets: by seeing them, by asking merchants, and under /prices."""

from collections.abc import Iterator

from tellwright.core import DAY, PLAYER, Act, Acted, Component, Id, View, World
from tellwright.english import capital, fill
from tellwright.modules.basics import DETAILS, Name
from tellwright.modules.economy.markets import Market, Stock, market_of, name_of, price_level
from tellwright.modules.economy.module import economy
from tellwright.modules.people import Entered, Left, others_here
from tellwright.modules.space import where, who_is_in
from tellwright.modules.talk import ANSWERS, Answer, Speech, weights
from tellwright.modules.trade import Shop, is_open
from tellwright.scene import Page, Part


@economy.add
class Noted(Component):
    """On a market: its price levels when the player last saw them."""

    levels: dict[Id, int] = {}
    day: int = 0


def levels(world: View, market: Id | None) -> dict[Id, int]:
    stocks = {good: world.of(f"{market}|{good}", Stock) for good in world.of(market, Market).goods}
    return {good: price_level(stock.held, stock.usual) for good, stock in stocks.items()}


def _band(level: int) -> str:
    return "short" if level >= 200 else "dear" if level >= 120 else "cheap" if level <= 85 else "usual"


def _today(world: View, market: Id) -> Noted:
    return Noted(levels(world, market), world.now // DAY + 1)


def note_prices(world: World, market: Id | None) -> None:
    if market:
        world.put(market, _today(world, market))


def _on_show(world: View, zone: Id | None) -> Id | None:
    """The market whose prices can be seen in a zone, because someone there is open for business."""
    market = market_of(world, zone)
    return market if zone and market and any(is_open(world, id) for id in who_is_in(world, zone)) else None


def price_list(world: View, market: Id) -> str:
    """As in "eels dear, willow as usual"."""
    bands = economy.data["bands"]
    return ", ".join(
        f"{name_of(world, id)} {bands[_band(level)]}" for id, level in levels(world, market).items()
    )


@economy.on(Entered)
def see_the_prices(world: World, event: Entered) -> None:
    if event.actor == PLAYER:
        note_prices(world, _on_show(world, event.zone))


@economy.on(Left)
def take_a_last_look(world: World, event: Left) -> None:
    """Prices may have moved while the player and a merchant were together."""
    if event.actor == PLAYER:
        note_prices(world, _on_show(world, event.zone))
    elif event.zone == where(world, PLAYER) and is_open(world, event.actor):
        note_prices(world, market_of(world, event.zone))


@economy.on(Acted)
def deal_at_the_prices(world: World, event: Acted) -> None:
    act = event.act
    if act.actor == PLAYER and act.verb in ("buy", "sell") and act.manner != "appraise":
        note_prices(world, market_of(world, where(world, PLAYER)))


@economy.extend(DETAILS)
def scarcity_shows(world: View, observer: Id, zone: Id) -> Iterator[str]:
    short = [good for good, level in levels(world, market_of(world, zone)).items() if _band(level) == "short"]
    if short and any(is_open(world, id) for id in others_here(world, observer)):
        signs = economy.data["signs"]["shortage"]
        sign = signs[world.chance(len(signs), "shortage", zone, world.now // DAY)]
        yield fill(sign, {"good": name_of(world, short[0])})


@economy.extend(ANSWERS)
def the_state_of_trade(world: View, act: Act) -> Iterator[Answer]:
    market = market_of(world, where(world, act.target)) if world.of(act.target, Shop).merchant else None
    if market is None or not (here := levels(world, market)):
        return
    said = act.words.casefold()
    named = [good for good in here if name_of(world, good).casefold() in said]
    if not named and not set(said.replace("?", " ").split()) & set(economy.data["trade-words"]):
        return
    good = max(named or here, key=lambda one: abs(here[one] - 100))
    elsewhere = {id: there[good] for id in world.ids(Market) if good in (there := levels(world, id))}
    best = (min if here[good] > 100 else max)(elsewhere, key=lambda id: elsewhere[id])
    slots = {"good": name_of(world, good), "market": world.of(best, Name).noun.the}
    talk = economy.data["talk"]
    tip = (
        talk["buy-there" if here[good] > 100 else "sell-there"]
        if abs(elsewhere[best] - here[good]) >= 30
        else ""
    )
    lines = tuple(fill(f"{line} {tip}".strip(), slots) for line in talk[_band(here[good])])
    yield Answer(weights.LEAD, "", Speech(lines), does=lambda world: note_prices(world, market))


@economy.page("prices")
def prices(world: View, rest: str) -> Page:
    """What goods cost in each market, when you were last there."""
    seen = dict(world.each(Noted))
    if here := _on_show(world, where(world, PLAYER)):
        seen[here] = _today(world, here)
    parts = [
        Part(
            fill(economy.text("noted").text, {"market": capital(name_of(world, id)), "day": noted.day}),
            rows=tuple(
                (capital(name_of(world, good)), f"{level}%", economy.data["bands"][_band(level)])
                for good, level in noted.levels.items()
            ),
        )
        for id, noted in seen.items()
    ]
    blank = economy.text("no-prices" if world.ids(Market) else "no-markets").text
    return Page("Prices", tuple(parts) or (Part(text=(blank,)),))
