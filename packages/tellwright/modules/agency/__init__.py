"""People warn, report, flee, bargain, collect, take revenge and betray. It judges promises too.

An errand moves by a timer, one of the player's own actions at a time, so it costs nothing in a round.
"""

from tellwright.modules.agency import debts, grudges, hush_money, pledges, promises, witnesses
from tellwright.modules.agency.errands import Errand, send
from tellwright.modules.agency.module import agency

__all__ = ["Errand", "agency", "debts", "grudges", "hush_money", "pledges", "promises", "send", "witnesses"]
