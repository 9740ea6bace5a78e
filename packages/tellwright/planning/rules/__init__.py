"""The ways to each kind of goal, by subject. Importing them registers them."""

from tellwright.planning.rules import (
    crafts,
    fights,
    jobs,
    knowledge,
    logic,
    people,
    places,
    plots,
    society,
    swaying,
    things,
    times,
)

__all__ = [
    "crafts",
    "fights",
    "jobs",
    "knowledge",
    "logic",
    "people",
    "places",
    "plots",
    "society",
    "swaying",
    "things",
    "times",
]
