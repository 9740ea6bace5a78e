"""People who do their own shopping."""

from collections.abc import Iterator

from tellwright.core import (
    DAY,
    Act,
    Id,
    View,
)
from tellwright.modules.people import URGES, Urge, others_here
from tellwright.modules.trade.merchants import Errands
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.piles import piles_of
from tellwright.modules.trade.shops import Dealt


@trade.extend(URGES)
def run_errands(world: View, who: Id) -> Iterator[Urge]:
    if world.has(who, Errands) and world.of(who, Dealt).bought_on < world.now // DAY:
        for merchant in others_here(world, who):
            for sort in world.of(who, Errands).shops_for:
                yield from (Urge(30, Act(who, "buy", id)) for id in piles_of(world, sort, merchant))
