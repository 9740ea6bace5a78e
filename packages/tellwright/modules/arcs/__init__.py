"""Side stories that cast the world's people, speak through its channels, and branch on what the player does.

The pack's patterns, the stock ones and a model's proposals are one kind of data, and pass the same gates.
"""

from tellwright.modules.arcs import auditing
from tellwright.modules.arcs.allowance import SIZES, made_faults
from tellwright.modules.arcs.casting import Company, Staging, company
from tellwright.modules.arcs.gates import faults
from tellwright.modules.arcs.history import History, Past
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.patterns import Arc, Beat, Job, Move, Role
from tellwright.modules.arcs.planner import ProposeArc, room_for_a_story
from tellwright.modules.arcs.plots import Plot
from tellwright.modules.arcs.repertoire import stock_patterns
from tellwright.modules.arcs.tellings import tellings, told

__all__ = [
    "SIZES",
    "Arc",
    "Beat",
    "Company",
    "History",
    "Job",
    "Move",
    "Past",
    "Plot",
    "ProposeArc",
    "Role",
    "Staging",
    "arcs",
    "auditing",
    "company",
    "faults",
    "made_faults",
    "room_for_a_story",
    "stock_patterns",
    "tellings",
    "told",
]
