"""Districts: how safe, busy and cheerful each is, and what moves that."""

from typing import Literal, get_args

from tellwright.core import (
    DAY,
    PLAYER,
    Component,
    Condition,
    Effect,
    Id,
    View,
    World,
)
from tellwright.modules.crime import Crime
from tellwright.modules.economy.markets import DistrictId, Market, Quarter, Stock, market_of
from tellwright.modules.economy.module import economy
from tellwright.modules.economy.routes import Reckoned
from tellwright.modules.people import Entered
from tellwright.modules.space import where
from tellwright.modules.trade import Traded

economy.section("districts", "district")

Measure = Literal["safety", "commerce", "morale"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
LOW = 30
HIGH = 70
_MENDS_A_DAY = 4
_A_SHORTAGE: dict[Measure, int] = {"safety": 10, "commerce": 15, "morale": 25}
_CRIMES = {"killing": 12, "assault": 5}
CUTPURSE_REST = 2 * DAY


@economy.facet("district", always=True)
class District(Component):
    """What it is like when left alone, each from 0 to 100."""

    safety: int = 50
    commerce: int = 50
    morale: int = 50


@economy.add
class Strain(Component):
    """How far a district now is from its usual self."""

    by: dict[str, int] = {}
    cutpurse: int = -CUTPURSE_REST
    """When one last tried the player."""


@economy.add
class Impression(Component):
    """On a district: what the player saw of it, when they were last there."""

    bands: tuple[str, ...] = ()
    day: int = 0


def district_of(world: View, id: Id | None) -> Id | None:
    return world.of(where(world, id), Quarter).district if world.ids(District) else None


def level(world: View, district: Id | None, measure: Measure) -> int:
    usual: int = getattr(world.of(district, District), measure)
    return max(0, min(100, usual + world.of(district, Strain).by.get(measure, 0)))


def bands(world: View, district: Id) -> tuple[str, ...]:
    """Such as "safety-low", for each measure that is out of the ordinary."""
    levels = {measure: level(world, district, measure) for measure in MEASURES}
    return tuple(
        f"{name}-{'low' if at <= LOW else 'high'}" for name, at in levels.items() if not LOW < at < HIGH
    )


def strain(world: World, district: Id | None, measure: Measure, change: int) -> None:
    if district and change:
        usual = getattr(world.of(district, District), measure)
        by = max(0, min(100, level(world, district, measure) + change)) - usual
        world.update(district, Strain, by={**world.of(district, Strain).by, measure: by})


def _shortages(world: View, district: Id) -> int:
    markets = {market_of(world, zone) for zone in world.find(Quarter, district)}
    stocks = (f"{market}|{good}" for market in markets for good in world.of(market, Market).goods)
    return min(2, sum(world.of(id, Stock).short for id in stocks))


@economy.on(Reckoned)
def settle_overnight(world: World, event: Reckoned) -> None:
    for district in world.ids(District):
        shortages = _shortages(world, district)
        for measure in MEASURES:
            gap = -shortages * _A_SHORTAGE[measure] - world.of(district, Strain).by.get(measure, 0)
            step = _MENDS_A_DAY * (2 if gap < 0 and shortages else 1)
            strain(world, district, measure, max(-step, min(step, gap)))


@economy.on(Crime)
def crime_tells_on_a_place(world: World, event: Crime) -> None:
    if event.witnesses:
        district, size = district_of(world, event.zone), _CRIMES.get(event.kind, 2)
        strain(world, district, "safety", -size)
        strain(world, district, "morale", -(size // 2))


@economy.on(Traded)
def custom_tells_on_a_place(world: World, event: Traded) -> None:
    strain(world, district_of(world, event.merchant), "commerce", min(3, event.amount // 10))


@economy.on(Entered)
def take_in_the_district(world: World, event: Entered) -> None:
    if event.actor == PLAYER and (district := district_of(world, event.zone)):
        world.put(district, Impression(bands(world, district), world.now // DAY + 1))


@economy.add
class DistrictIs(Condition, tag="district"):
    """A district's safety, commerce or morale is in a range."""

    name: DistrictId
    has: Measure = "safety"
    at_least: int = 0
    at_most: int = 100

    def holds(self, world: View) -> bool:
        return self.at_least <= level(world, self.name, self.has) <= self.at_most


@economy.add
class ChangeDistrict(Effect, tag="district"):
    """Add to a district's measures. It wears off by 4 a day, unless it is `for_good`."""

    name: DistrictId
    safety: int = 0
    commerce: int = 0
    morale: int = 0
    for_good: bool = False

    def apply(self, world: World) -> None:
        for measure in MEASURES:
            change = getattr(self, measure)
            if self.for_good:
                usual = getattr(world.of(self.name, District), measure)
                world.update(self.name, District, **{measure: max(0, min(100, usual + change))})
            else:
                strain(world, self.name, measure, change)
