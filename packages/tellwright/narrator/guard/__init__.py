"""Checks each model-written sentence against what the player perceived, before it is shown or spoken.

It sees only scene types, calls no model and changes nothing. Its English is in `data/`.
"""

from tellwright.narrator.guard.guard import Guard
from tellwright.narrator.guard.proof import Proof

__all__ = ["Guard", "Proof"]
