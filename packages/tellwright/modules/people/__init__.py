"""People on the move: going, travelling, keeping to routines, and taking their turns."""

from tellwright.modules.people.comings import appoint, can_be_appointed, current_slot
from tellwright.modules.people.following import Following, follow, followers, unfollow
from tellwright.modules.people.going import Bound, CameFrom, Entered, Left, cut_off, passable, relocate
from tellwright.modules.people.module import people
from tellwright.modules.people.returning import DETAINED, go_home, home_of, resume, turn_aside
from tellwright.modules.people.sleeping import Woke, asleep, wake
from tellwright.modules.people.turns import ACTIVE, URGES, Urge, a_person, awake, others_here

__all__ = [
    "ACTIVE",
    "DETAINED",
    "URGES",
    "Bound",
    "CameFrom",
    "Entered",
    "Following",
    "Left",
    "Urge",
    "Woke",
    "a_person",
    "appoint",
    "asleep",
    "awake",
    "can_be_appointed",
    "current_slot",
    "cut_off",
    "follow",
    "followers",
    "go_home",
    "home_of",
    "others_here",
    "passable",
    "people",
    "relocate",
    "resume",
    "turn_aside",
    "unfollow",
    "wake",
]
