"""The conditions and effects by which a pack reads and changes the party."""

from tellwright.core import (
    Condition,
    Effect,
    PersonId,
    View,
    World,
)
from tellwright.modules.companions.module import companions
from tellwright.modules.companions.party import Companion, join, part


@companions.add
class IsCompanion(Condition, tag="companion"):
    """Someone is the player's companion."""

    who: PersonId

    def holds(self, world: View) -> bool:
        return world.has(self.who, Companion)


@companions.add
class Recruit(Effect):
    """Someone joins the player."""

    who: PersonId

    def apply(self, world: World) -> None:
        join(world, self.who)


@companions.add
class Dismiss(Effect):
    """A companion goes home."""

    who: PersonId

    def apply(self, world: World) -> None:
        if world.has(self.who, Companion):
            part(world, self.who, "the story sent them home")
