"""People are seen to come and go as their routines, or the story, move them."""

from collections.abc import Iterator
from typing import Annotated

from tellwright.core import (
    DAY,
    HOUR,
    PLAYER,
    Alarm,
    Duration,
    Effect,
    Id,
    PersonId,
    Ref,
    TimeOfDay,
    View,
    World,
    ZoneId,
    cancel,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.basics import FEATURES
from tellwright.modules.bodies import alive
from tellwright.modules.people.going import Entered, Left, relocate
from tellwright.modules.people.module import people
from tellwright.modules.people.returning import Homeward, home_of, turn_aside
from tellwright.modules.senses import noun_for
from tellwright.modules.space import (
    Appointment,
    Diary,
    In,
    Routine,
    Slot,
    move,
    next_change,
    regulars,
    release,
    route,
    slot_at,
    where,
)

_TIMER = "comings and goings"
_MOST_APPOINTMENTS = 4


def current_slot(world: View, person: Id) -> Slot | None:
    """What their routine has them doing, unless something has called them away from it."""
    return None if world.has(person, In) else slot_at(world, person, world.now)


def can_be_appointed(world: View, person: Id) -> bool:
    """Not the dead, the offstage, or anyone who is being kept from a routine."""
    kept_away = world.of(person, Routine).routine and home_of(world, person)
    return person != PLAYER and alive(world, person) and where(world, person) is not None and not kept_away


def appoint(world: World, person: Id, slot: Slot, start: int, minutes: int) -> bool:
    """Override their routine for a while, and return whether that could be done."""
    if not can_be_appointed(world, person):
        return False
    if home := home_of(world, person):
        # So that they have somewhere to go back to.
        world.put(person, Routine((Slot(0, home, secret=True),)))
    if start <= world.now:
        turn_aside(world, person)
        if where(world, person) != slot.in_:
            relocate(world, person, slot.in_)
    if world.has(person, Homeward):
        world.put(person, Homeward())
    else:
        release(world, person)
    coming = [one for one in world.of(person, Diary).appointments if one.end > world.now]
    world.put(person, Diary((*coming, Appointment(start, start + minutes, slot))[-_MOST_APPOINTMENTS:]))
    _watch(world)
    return True


def _watch(world: World) -> None:
    """Only the player's zone is watched, so the cost does not grow with the world."""
    if expected := regulars(world, where(world, PLAYER) or ""):
        schedule(world, _TIMER, min(next_change(world, person) for person in expected), Comings())
    else:
        cancel(world, _TIMER)


@people.add
class Comings(Alarm):
    def fire(self, world: World) -> None:
        here = where(world, PLAYER) or ""
        for person in regulars(world, here):
            before, after = slot_at(world, person, world.now - 1), current_slot(world, person)
            if before is None or after is None or before.in_ == after.in_:
                continue
            if before.in_ == here:
                world.emit(Left(person, here, next(iter(route(world, here, after.in_)), None)))
            elif after.in_ == here:
                world.emit(Entered(person, here, before.in_))
        _watch(world)


@people.on(Entered)
def watch_the_new_zone(world: World, event: Entered) -> None:
    if event.actor == PLAYER:
        _watch(world)


@people.extend(FEATURES)
def outfits(world: View, observer: Id, id: Id) -> Iterator[str]:
    if (slot := slot_at(world, id, world.now)) and slot.wearing and alive(world, id):
        yield fill(people.text("outfit").text, {"it": noun_for(world, observer, id), "outfit": slot.wearing})


@people.add
class Appoint(Effect, tag="appointment"):
    """Someone is somewhere for a while, whatever their routine says."""

    who: PersonId
    in_: ZoneId
    at: TimeOfDay | None = None
    """The next time that the clock shows this. Left out, now."""
    lasts: Duration = HOUR
    doing: str = ""

    def apply(self, world: World) -> None:
        start = world.now if self.at is None else world.now + (self.at - world.now) % DAY
        appoint(world, self.who, Slot(start % DAY, self.in_, self.doing), start, self.lasts)


@people.add
class Move(Effect):
    """Put someone or something somewhere. A person stays there until `resume`."""

    what: Annotated[str, Ref("thing", "person")]
    to: Annotated[str, Ref("zone", "thing", "person")] | None = None
    """Left out, it goes offstage."""

    def apply(self, world: World) -> None:
        if world.kind(self.what) != "person":
            move(world, self.what, self.to)
        elif alive(world, self.what):
            turn_aside(world, self.what)
            relocate(world, self.what, where(world, self.to))
