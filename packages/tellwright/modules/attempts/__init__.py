"""Anything else that a player tries: by what the author wrote, by properties, a check, or a fitting line."""

from tellwright.modules.attempts import authored, improvising, properties
from tellwright.modules.attempts.affordances import Affordance, Affordances
from tellwright.modules.attempts.families import family
from tellwright.modules.attempts.module import attempts
from tellwright.modules.attempts.onlookers import WARMTH, Reacted
from tellwright.modules.attempts.reports import Tried

__all__ = [
    "WARMTH",
    "Affordance",
    "Affordances",
    "Reacted",
    "Tried",
    "attempts",
    "authored",
    "family",
    "improvising",
    "properties",
]
