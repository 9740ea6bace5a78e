"""People who go about with the player, take orders, banter, judge what they see, and leave for reasons."""

from tellwright.modules.companions import banter, clauses, conscience, orders, pages, party, recruiting
from tellwright.modules.companions.module import companions

__all__ = ["banter", "clauses", "companions", "conscience", "orders", "pages", "party", "recruiting"]
