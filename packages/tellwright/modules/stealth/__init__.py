"""Hiding, sneaking, following and eavesdropping, and what light and noise do to them."""

from tellwright.modules.stealth import (
    advice,
    discovery,
    eavesdropping,
    habits,
    odds,
    racket,
    sneaking,
    tailing,
)
from tellwright.modules.stealth.hiding import CREEPING, FRIENDLY, Hiding, Spotted, is_hiding
from tellwright.modules.stealth.module import stealth

__all__ = [
    "CREEPING",
    "FRIENDLY",
    "Hiding",
    "Spotted",
    "advice",
    "discovery",
    "eavesdropping",
    "habits",
    "is_hiding",
    "odds",
    "racket",
    "sneaking",
    "stealth",
    "tailing",
]
