"""The conditions and effects by which a pack reads and changes heat."""

from tellwright.core import (
    PLAYER,
    Condition,
    Effect,
    View,
    World,
)
from tellwright.modules.crime.crimes import pardon
from tellwright.modules.crime.infamy import add_heat, heat
from tellwright.modules.crime.module import crime


@crime.add
class HeatIs(Condition, tag="heat"):
    """The player's heat is at least this."""

    at_least: int = 1

    def holds(self, world: View) -> bool:
        return heat(world) >= self.at_least


@crime.add
class AddHeat(Effect, tag="heat"):
    """Raise the player's heat, or lower it if the amount is negative."""

    amount: int

    def apply(self, world: World) -> None:
        add_heat(world, PLAYER, self.amount)


@crime.add
class Pardon(Effect):
    """The player is no longer wanted for anything."""

    def apply(self, world: World) -> None:
        pardon(world, PLAYER)
