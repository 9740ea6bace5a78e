"""Who owns what, what counts as a crime, who saw it, and the heat that comes of their telling."""

from tellwright.modules.crime import clauses, theft
from tellwright.modules.crime.crimes import (
    SILENCED,
    UNRECOGNISED,
    Charge,
    Crime,
    Exposed,
    Guard,
    Record,
    Reported,
    bring_charges,
    charges,
    commit,
    is_guard,
    onlookers,
    pardon,
)
from tellwright.modules.crime.infamy import add_heat, heat, notoriety, spend_notoriety
from tellwright.modules.crime.module import crime
from tellwright.modules.crime.owning import LossNoticed, Owned, Returned, Stole, Stolen, anothers, owner_of
from tellwright.modules.crime.trespass import off_limits, takes_time
from tellwright.modules.crime.violence import FAIR_GAME

__all__ = [
    "FAIR_GAME",
    "SILENCED",
    "UNRECOGNISED",
    "Charge",
    "Crime",
    "Exposed",
    "Guard",
    "LossNoticed",
    "Owned",
    "Record",
    "Reported",
    "Returned",
    "Stole",
    "Stolen",
    "add_heat",
    "anothers",
    "bring_charges",
    "charges",
    "clauses",
    "commit",
    "crime",
    "heat",
    "is_guard",
    "notoriety",
    "off_limits",
    "onlookers",
    "owner_of",
    "pardon",
    "spend_notoriety",
    "takes_time",
    "theft",
]
