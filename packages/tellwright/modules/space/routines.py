"""Weekly routines. Someone who is keeping to theirs has no stored position, so they cost nothing offstage."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Literal

from tellwright.core import DAY, Component, Data, Id, TimeOfDay, View, ZoneId, derived
from tellwright.modules.calendar import WEEK, Days, week_minute
from tellwright.modules.space.module import space


class Slot(Data, omit_defaults=True):
    """A part of a routine, which lasts until the next one begins."""

    at: TimeOfDay
    in_: ZoneId
    doing: str = ""
    """A phrase to follow the name: "behind the bar, drying mugs"."""
    days: Days = ()
    """Left out, every day. At the same time of day, a later slot replaces an earlier one."""
    asleep: bool = False
    spot: str = ""
    """Where in the zone: "by the door"."""
    wearing: str = ""
    """Their outfit: "a waxed apron"."""
    attention: Literal["free", "busy", "engrossed"] = "free"
    """The busy make no small talk. The engrossed talk only to friends, or under pressure."""
    secret: bool = False
    """Nobody tells the player that they are there."""


@space.facet("person")
class Routine(Component, cache_hash=True):
    routine: tuple[Slot, ...] = ()

    def indexed(self) -> Iterable[str]:
        return {slot.in_ for slot in self.routine}


class Appointment(Data):
    start: int
    end: int
    slot: Slot


@space.add
class Diary(Component):
    """Appointments override a routine, and a later one overrides an earlier."""

    appointments: tuple[Appointment, ...] = ()

    def indexed(self) -> Iterable[str]:
        return {appointment.slot.in_ for appointment in self.appointments}


def regulars(world: View, zone: Id) -> tuple[Id, ...]:
    """Everyone whose routine or appointments ever bring them there."""
    by_routine, expected = world.find(Routine, zone), world.find(Diary, zone)
    return tuple(sorted({*by_routine, *expected})) if expected else by_routine


@derived
def _week(world: View, person: Id) -> tuple[list[int], list[Slot]]:
    routine = world.of(person, Routine).routine
    starts = {day * DAY + slot.at: slot for slot in routine for day in slot.days or range(7)}
    minutes = sorted(starts)
    return minutes, [starts[minute] for minute in minutes]


def slot_at(world: View, person: Id, minute: int) -> Slot | None:
    if diary := world.get(person, Diary):
        for appointment in reversed(diary.appointments):
            if appointment.start <= minute < appointment.end:
                return appointment.slot
    return usual_slot(world, person, minute)


def usual_slot(world: View, person: Id, minute: int) -> Slot | None:
    """By their routine alone, which is what their neighbours would expect."""
    routine = world.get(person, Routine)
    if routine is None or not routine.routine:
        return None
    minutes, slots = _week(world, person)
    return slots[bisect_right(minutes, week_minute(world, minute)) - 1]


def next_change(world: View, person: Id) -> int:
    """The minute at which the next slot begins, for someone who has a routine."""
    minutes, _ = _week(world, person)
    now = week_minute(world, world.now)
    following = minutes[bisect_right(minutes, now) % len(minutes)]
    edges = (edge for one in world.of(person, Diary).appointments for edge in (one.start, one.end))
    return min(
        [world.now + ((following - now) % WEEK or WEEK), *(edge for edge in edges if edge > world.now)]
    )
