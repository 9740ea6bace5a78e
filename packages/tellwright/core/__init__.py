"""The deterministic core, and the API that every module is written against.

It owns state, rolls, the clock, actions and events, and knows no rule of any game. It touches no file but a
module's own text, and no real clock or random source.
"""

from msgspec.structs import replace

from tellwright.core.actions import Act, Action, Check, Done, Refusal
from tellwright.core.clock import DAY, HOUR, cancel, due, pass_time, schedule
from tellwright.core.data import (
    PLAYER,
    WORLD,
    Alarm,
    AnyCommand,
    Command,
    Component,
    Condition,
    Conditions,
    Data,
    Effect,
    Effects,
    Id,
    Kind,
    apply,
    holds,
)
from tellwright.core.derived import derived
from tellwright.core.events import Event, Happening, Sign, Wording
from tellwright.core.fields import Cue, Duration, Label, Parsed, PersonId, Ref, ThingId, TimeOfDay, ZoneId
from tellwright.core.hooks import AUDIT, BEGIN, BUILD, ROUND, SETTLE, Complaint, Hook, KeptHook, Phase
from tellwright.core.module import Module
from tellwright.core.rules import Rules
from tellwright.core.turns import Acted, Acting, Begin, Play, Result, perform, plan, refusal
from tellwright.core.world import Clock, View, World

__all__ = [
    "AUDIT",
    "BEGIN",
    "BUILD",
    "DAY",
    "HOUR",
    "PLAYER",
    "ROUND",
    "SETTLE",
    "WORLD",
    "Act",
    "Acted",
    "Acting",
    "Action",
    "Alarm",
    "AnyCommand",
    "Begin",
    "Check",
    "Clock",
    "Command",
    "Complaint",
    "Component",
    "Condition",
    "Conditions",
    "Cue",
    "Data",
    "Done",
    "Duration",
    "Effect",
    "Effects",
    "Event",
    "Happening",
    "Hook",
    "Id",
    "KeptHook",
    "Kind",
    "Label",
    "Module",
    "Parsed",
    "PersonId",
    "Phase",
    "Play",
    "Ref",
    "Refusal",
    "Result",
    "Rules",
    "Sign",
    "ThingId",
    "TimeOfDay",
    "View",
    "Wording",
    "World",
    "ZoneId",
    "apply",
    "cancel",
    "derived",
    "due",
    "holds",
    "pass_time",
    "perform",
    "plan",
    "refusal",
    "replace",
    "schedule",
]
