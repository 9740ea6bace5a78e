"""What things weigh, how they wear, are mended, made and taken apart, and the histories that they gather.

Weight, wear, recipes and outfits do nothing in a world that does not ask for them.
"""

from tellwright.modules.gear import crafting, mending, page, recognition, relics, salvaging, soundness
from tellwright.modules.gear.history import History
from tellwright.modules.gear.module import gear
from tellwright.modules.gear.outfits import Outfit
from tellwright.modules.gear.recognition import Recognised
from tellwright.modules.gear.wear import Broke, wear_down
from tellwright.modules.gear.weight import load

__all__ = [
    "Broke",
    "History",
    "Outfit",
    "Recognised",
    "crafting",
    "gear",
    "load",
    "mending",
    "page",
    "recognition",
    "relics",
    "salvaging",
    "soundness",
    "wear_down",
]
