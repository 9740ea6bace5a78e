"""Conclusions that clues add up to, and a lead for a player who is stuck. A clue is an ordinary fact."""

from tellwright.modules.leads import pages
from tellwright.modules.leads.conclusions import Concluded, Inquiry, sources
from tellwright.modules.leads.module import leads
from tellwright.modules.leads.nudges import progress
from tellwright.modules.leads.pointing import LEADS, Lead, been_lately, lead_to, missing_clues

__all__ = [
    "LEADS",
    "Concluded",
    "Inquiry",
    "Lead",
    "been_lately",
    "lead_to",
    "leads",
    "loose_ends",
    "missing_clues",
    "pages",
    "progress",
    "sources",
]
