"""Who the player is: creation, experience and advances, the sheet, and returning for another campaign."""

from tellwright.modules.characters import sheet
from tellwright.modules.characters.advances import Advance, Growth
from tellwright.modules.characters.creation import Character, Create, default_character, name_problem
from tellwright.modules.characters.experience import earn
from tellwright.modules.characters.legends import Legend, Return, legend_of
from tellwright.modules.characters.module import characters
from tellwright.modules.characters.origins import SORTS, Origin, origins, outline

__all__ = [
    "SORTS",
    "Advance",
    "Character",
    "Create",
    "Growth",
    "Legend",
    "Origin",
    "Return",
    "characters",
    "default_character",
    "earn",
    "legend_of",
    "name_problem",
    "origins",
    "outline",
    "sheet",
]
