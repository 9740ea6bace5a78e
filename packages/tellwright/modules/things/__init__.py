"""Things: taking, dropping, putting, giving, searching for, reading, wearing, lighting and consuming them."""

from tellwright.modules.things import fetching, inventory, lighting, scenery, using
from tellwright.modules.things.carrying import Dropped, Taken, portable
from tellwright.modules.things.consuming import Consumable
from tellwright.modules.things.giving import Gave, Gift, Give
from tellwright.modules.things.holding import (
    Donned,
    Equipped,
    Wearable,
    equipped,
    hand_over,
    held,
    held_or_takeable,
    is_equipped,
    keeper,
    pick_up_first,
)
from tellwright.modules.things.module import things
from tellwright.modules.things.reading import Readable
from tellwright.modules.things.searching import WRITTEN_FOR, Found, findable, reveal
from tellwright.modules.things.used import Used

__all__ = [
    "WRITTEN_FOR",
    "Consumable",
    "Donned",
    "Dropped",
    "Equipped",
    "Found",
    "Gave",
    "Gift",
    "Give",
    "Readable",
    "Taken",
    "Used",
    "Wearable",
    "equipped",
    "fetching",
    "findable",
    "hand_over",
    "held",
    "held_or_takeable",
    "inventory",
    "is_equipped",
    "keeper",
    "lighting",
    "pick_up_first",
    "portable",
    "reveal",
    "scenery",
    "things",
    "using",
]
