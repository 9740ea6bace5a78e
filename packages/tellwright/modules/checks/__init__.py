"""Two dice and a stat, and what a cost or a miss brings with it. Roll only when something is at stake."""

from tellwright.modules.checks.dice import MODIFIERS, Edge, Rolled, check
from tellwright.modules.checks.module import checks
from tellwright.modules.checks.setbacks import SETBACKS, Missed, Setback, consequences
from tellwright.modules.checks.stats import (
    APPROACHES,
    Approach,
    Stats,
    StatTable,
    stat_for,
    stat_named,
    unknown_stats,
)

__all__ = [
    "APPROACHES",
    "MODIFIERS",
    "SETBACKS",
    "Approach",
    "Edge",
    "Missed",
    "Rolled",
    "Setback",
    "StatTable",
    "Stats",
    "check",
    "checks",
    "consequences",
    "stat_for",
    "stat_named",
    "unknown_stats",
]
