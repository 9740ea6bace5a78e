"""Heat: how hard someone is being looked for, and how much of that name they have yet to trade on."""

from tellwright.core import (
    DAY,
    PLAYER,
    Component,
    Id,
    View,
    World,
)
from tellwright.modules.crime.module import crime

_COOLS_A_DAY = 5


@crime.add
class Heat(Component):
    level: int = 0
    minute: int = 0
    unspent: int = 0


def heat(world: View, who: Id = PLAYER) -> int:
    """How hard they are being looked for, from 0 to 100."""
    row = world.get(who, Heat)
    return max(0, row.level - (world.now - row.minute) * _COOLS_A_DAY // DAY) if row else 0


def add_heat(world: World, who: Id, amount: int) -> None:
    level = max(0, min(100, heat(world, who) + amount))
    world.put(who, Heat(level, world.now, max(0, min(level, notoriety(world, who) + amount))))


def notoriety(world: View, who: Id = PLAYER) -> int:
    """The part of their heat that can still be spent."""
    return min(world.of(who, Heat).unspent, heat(world, who))


def spend_notoriety(world: World, amount: int) -> None:
    """The law looks for them as hard as ever."""
    world.update(PLAYER, Heat, unspent=max(0, notoriety(world) - amount))
