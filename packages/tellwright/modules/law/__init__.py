"""What guards do about a crime that has been reported: a fine, an arrest or a fight."""

from tellwright.modules.law import hunting
from tellwright.modules.law.module import law
from tellwright.modules.law.penalties import Arrested, Fined, Law, arrest, fine_for, is_wanted
from tellwright.modules.law.stops import Stopped

__all__ = [
    "Arrested",
    "Fined",
    "Law",
    "Stopped",
    "arrest",
    "fine_for",
    "hunting",
    "is_wanted",
    "law",
]
