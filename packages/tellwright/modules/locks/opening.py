"""Doors and lids, and the keys that fit them."""

from collections.abc import Iterator

from tellwright.core import (
    Act,
    Condition,
    Effect,
    Event,
    Id,
    Refusal,
    Sign,
    ThingId,
    View,
    World,
    perform,
    replace,
)
from tellwright.english import listing, tally
from tellwright.modules.basics import STATES, SUGGESTIONS, TRAITS, Suggestion, tagged
from tellwright.modules.locks.module import locks
from tellwright.modules.senses import an_object, at_hand, in_view, noun_for, sees
from tellwright.modules.space import Door, Exit, Lid, Lock, carries, contents, is_shut, where


class Worked(Event):
    """A door, lid or lock was opened, closed, locked or unlocked."""

    verb: str
    actor: Id
    thing: Id
    key: Id | None = None

    def sign(self, world: View) -> Sign:
        door = world.has(self.thing, Door)
        cue = (
            f"{'door' if door else 'container'}.{self.verb}"
            if self.verb in ("open", "close")
            else "lock.turn"
        )
        cue += ".iron" if door and tagged(world, self.thing, "metal") and not self.key else ""
        return Sign(locks.text(self.verb), self.actor, self.thing, self.key, verb=self.verb, cue=cue)


class Uncovered(Event):
    actor: Id
    container: Id

    def sign(self, world: View) -> Sign:
        things = [id for id in contents(world, self.container) if sees(world, self.actor, id)]
        names = listing(tally(noun_for(world, self.actor, id) for id in things))
        wording = locks.text("inside" if things else "empty")
        return Sign(wording, self.actor, self.container, reach="private", slots={"things": names})


def is_locked(world: View, id: Id | None) -> bool:
    return world.has(id, Lock) and world.of(id, Lock).locked


def has_key(world: View, act: Act) -> bool:
    return carries(world, act.actor, world.of(act.target, Lock).key)


@locks.rewrite("open", "close", "lock", "unlock")
def work_the_door_of_an_exit(world: View, act: Act) -> Act | None:
    if exit := world.get(act.target, Exit):
        return replace(act, target=exit.way.door or act.target)
    if act.target is None:
        fitting = Lock if "lock" in act.verb else Lid
        candidates = [id for id in in_view(world, act.actor) if world.has(id, fitting)]
        return replace(act, target=candidates[0]) if len(candidates) == 1 else None
    if act.verb == "open" and act.other and is_locked(world, act.target):
        return replace(act, verb="unlock")
    return None


def openable(world: View, act: Act) -> Refusal | None:
    if not world.has(act.target, Lid):
        return locks.refuse("does-not-open")
    if is_shut(world, act.target) == (act.verb == "close"):
        return locks.refuse("already", state="shut" if act.verb == "close" else "open")
    return locks.refuse("locked") if is_locked(world, act.target) and not has_key(world, act) else None


def lockable(world: View, act: Act) -> Refusal | None:
    if not world.has(act.target, Lock):
        return locks.refuse("no-lock")
    if is_locked(world, act.target) == (act.verb == "lock"):
        return locks.refuse("already", state=f"{act.verb}ed")
    return None


def key_fits(world: View, act: Act) -> Refusal | None:
    if act.other is not None and act.other != world.of(act.target, Lock).key:
        return locks.refuse("wrong-key")
    return None if has_key(world, act) else locks.refuse("no-key")


@locks.verb("open", checks=[an_object, at_hand, openable])
def open_up(world: World, act: Act) -> None:
    """Open a door or a container."""
    thing = act.target or ""
    if is_locked(world, thing):
        perform(world, Act(act.actor, "unlock", thing))
    world.put(thing, Lid(open=True))
    world.emit(Worked("open", act.actor, thing))
    if not world.has(thing, Door):
        world.emit(Uncovered(act.actor, thing))


@locks.verb("close", checks=[an_object, at_hand, openable])
def close(world: World, act: Act) -> None:
    """Shut a door or a container."""
    world.put(act.target or "", Lid(open=False))
    world.emit(Worked("close", act.actor, act.target or ""))


@locks.verb("lock", "unlock", checks=[an_object, at_hand, lockable, key_fits])
def turn_key(world: World, act: Act) -> None:
    """Turn a key in a lock."""
    thing = act.target or ""
    world.put(thing, Lid(open=False))
    world.update(thing, Lock, locked=act.verb == "lock")
    world.emit(Worked(act.verb, act.actor, thing, world.of(thing, Lock).key))


@locks.extend(TRAITS)
def lids_and_locks(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Lid):
        yield from ("openable", "door" if world.has(id, Door) else "container")
        yield from () if is_shut(world, id) else ("open",)
    if world.has(id, Lock):
        yield from ("lockable", "locked") if is_locked(world, id) else ("lockable",)


@locks.extend(STATES)
def open_or_shut(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Lid):
        yield "locked" if is_locked(world, id) else "shut" if is_shut(world, id) else "open"


@locks.extend(SUGGESTIONS)
def things_to_open(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in contents(world, where(world, observer)):
        if is_shut(world, id):
            yield Suggestion(34, "open {target}", Act(observer, "open", id))


@locks.add
class IsOpen(Condition, tag="open"):
    """A door or container is open."""

    thing: ThingId

    def holds(self, world: View) -> bool:
        return not is_shut(world, self.thing)


@locks.add
class Unlock(Effect):
    """Unlock a door or container."""

    thing: ThingId
    open: bool = False

    def apply(self, world: World) -> None:
        world.update(self.thing, Lock, locked=False)
        world.put(self.thing, Lid(self.open or world.of(self.thing, Lid).open))


@locks.add
class LockUp(Effect, tag="lock"):
    """Shut and lock a door or container."""

    thing: ThingId

    def apply(self, world: World) -> None:
        world.put(self.thing, Lid(open=False))
        world.update(self.thing, Lock, locked=True)
