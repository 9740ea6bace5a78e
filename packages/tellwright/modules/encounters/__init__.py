"""Fights that find the player in dangerous places, and what the pack makes of losing one."""

from tellwright.modules.encounters.fates import Robbed
from tellwright.modules.encounters.meetings import DANGER, Encounter, Encountered
from tellwright.modules.encounters.module import encounters

__all__ = ["DANGER", "Encounter", "Encountered", "Robbed", "encounters"]
