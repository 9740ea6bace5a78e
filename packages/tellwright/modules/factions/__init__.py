"""Groups that want things, judge the player by what reaches them, and take turns. Titles are here too.

A faction is also a community, so it believes whatever has reached its members.
"""

from tellwright.modules.factions import clauses, pages, standing, titles, turns
from tellwright.modules.factions.membership import (
    Faction,
    FactionId,
    Fortunes,
    Petition,
    adjust,
    at_truce,
    enemies_of,
    faction_of,
    known_factions,
    make_truce,
    members,
    members_here,
    named_factions,
    relate,
    relations,
)
from tellwright.modules.factions.module import factions
from tellwright.modules.factions.pages import HOLDINGS
from tellwright.modules.factions.standing import ON_GUARD, PASSES_FOR
from tellwright.modules.factions.turns import set_back

__all__ = [
    "HOLDINGS",
    "ON_GUARD",
    "PASSES_FOR",
    "Faction",
    "FactionId",
    "Fortunes",
    "Petition",
    "adjust",
    "at_truce",
    "clauses",
    "enemies_of",
    "faction_of",
    "factions",
    "known_factions",
    "make_truce",
    "members",
    "members_here",
    "named_factions",
    "pages",
    "relate",
    "relations",
    "set_back",
    "standing",
    "titles",
    "turns",
]
