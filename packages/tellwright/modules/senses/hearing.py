"""Who can hear, and whom it is possible to speak to without seeing them."""

from tellwright.core import Id, View
from tellwright.modules.basics import tagged
from tellwright.modules.senses.sight import UNAWARE, sees, unnoticed
from tellwright.modules.space import where


def is_deaf(world: View, who: Id) -> bool:
    return tagged(world, who, "deaf")


def can_address(world: View, speaker: Id, other: Id) -> bool:
    """They are in sight, or else in the same dark place, awake, not hiding, and neither is deaf."""
    if sees(world, speaker, other):
        return True
    if where(world, speaker) != where(world, other) or unnoticed(world, speaker, other):
        return False
    return not (UNAWARE(world, other) or is_deaf(world, other) or is_deaf(world, speaker))
