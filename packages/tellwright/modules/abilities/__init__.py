"""Abilities as data, with costs in resources that the pack names, and cooldowns."""

from tellwright.modules.abilities import invoking, naming
from tellwright.modules.abilities.knacks import Abilities, Ability, AbilityId, summary, teach
from tellwright.modules.abilities.module import abilities

__all__ = [
    "Abilities",
    "Ability",
    "AbilityId",
    "abilities",
    "invoking",
    "naming",
    "summary",
    "teach",
]
