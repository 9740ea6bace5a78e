"""Finds a route to an ending: it plans backwards, and types each step into the real engine.

It is never given a route, and keeps nothing between runs. The same pack always gives the same answer.
"""

from tellwright.authoring.solving.cores import across_cores
from tellwright.authoring.solving.searching import find_route
from tellwright.authoring.solving.sitting import RuleCrashError, Sitting
from tellwright.authoring.solving.verdicts import Verdict, solve
from tellwright.authoring.solving.wording import described, why_not

__all__ = [
    "RuleCrashError",
    "Sitting",
    "Verdict",
    "across_cores",
    "described",
    "find_route",
    "solve",
    "why_not",
]
