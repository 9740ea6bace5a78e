"""Talk that travels, the name that it gives people, and the player's ways of working on it.

A rumour is one row. Who has heard it, when and in what form is worked out from the clock when someone asks.
"""

from tellwright.modules.rumours import clauses, deaths, pages, prompting, rebutting, whispering, wordings
from tellwright.modules.rumours.communities import Community, Ties, circles, join
from tellwright.modules.rumours.hearsay import Rumour, credits, heard_at, original
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.reports import announce
from tellwright.modules.rumours.repute import reputed
from tellwright.modules.rumours.schemes import Scheme, Unmasked, an_audience, best_match, hush_up, risk
from tellwright.modules.rumours.spreading import Spread, launch, will_repeat
from tellwright.modules.rumours.whispering import Leaked

__all__ = [
    "Community",
    "Leaked",
    "Rumour",
    "Scheme",
    "Spread",
    "Ties",
    "Unmasked",
    "an_audience",
    "announce",
    "best_match",
    "circles",
    "clauses",
    "credits",
    "deaths",
    "heard_at",
    "hush_up",
    "join",
    "launch",
    "original",
    "pages",
    "prompting",
    "rebutting",
    "reputed",
    "risk",
    "rumours",
    "whispering",
    "will_repeat",
    "wordings",
]
