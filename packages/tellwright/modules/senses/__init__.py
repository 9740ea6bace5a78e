"""Who can see and hear what, and what they know things by. It answers for any observer, and fails closed."""

from tellwright.modules.senses.hearing import can_address, is_deaf
from tellwright.modules.senses.knowing import (
    Known,
    Stranger,
    in_mind,
    is_stranger,
    knowledge,
    known,
    learn,
    note,
    noun_for,
    slots_for,
)
from tellwright.modules.senses.light import Lamp, light_in
from tellwright.modules.senses.looking import Looked, describe
from tellwright.modules.senses.module import senses
from tellwright.modules.senses.reach import an_object, at_hand
from tellwright.modules.senses.sight import CONCEALED, DISPLAYED, UNAWARE, Hidden, in_view, sees
from tellwright.modules.senses.witnessing import Noise, Sensed, sensed, witnesses

__all__ = [
    "CONCEALED",
    "DISPLAYED",
    "UNAWARE",
    "Hidden",
    "Known",
    "Lamp",
    "Looked",
    "Noise",
    "Sensed",
    "Stranger",
    "an_object",
    "at_hand",
    "can_address",
    "describe",
    "in_mind",
    "in_view",
    "is_deaf",
    "is_stranger",
    "knowledge",
    "known",
    "learn",
    "light_in",
    "note",
    "noun_for",
    "sees",
    "sensed",
    "senses",
    "slots_for",
    "witnesses",
]
