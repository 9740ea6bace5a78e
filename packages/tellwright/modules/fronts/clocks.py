"""A front's clock is one timer. Time fills it for nothing, and a tick moves the minute when it is full."""

from collections.abc import Iterable
from typing import Literal

from tellwright.core import (
    BEGIN,
    SETTLE,
    Alarm,
    Component,
    Event,
    Id,
    View,
    World,
    apply,
    cancel,
    due,
    holds,
    schedule,
)
from tellwright.modules.fronts.dangers import Front, Portent
from tellwright.modules.fronts.module import fronts
from tellwright.modules.fronts.omens import announce, leave_sign, make_known, watching

State = Literal["dormant", "waiting", "running", "averted", "doomed"]


@fronts.add
class Progress(Component):
    state: State = "dormant"
    passed: int = 0
    """The index of the coming portent."""
    skipped: tuple[int, ...] = ()
    """The portents that were averted."""
    spent: tuple[str, ...] = ()
    """What has moved the clock and cannot again."""

    def indexed(self) -> Iterable[str]:
        return (self.state,)


class PortentPassed(Event):
    """It follows the portent's own effects."""

    front: Id
    index: int
    doom: bool


class FrontAverted(Event):
    front: Id


def running(world: View) -> tuple[Id, ...]:
    return world.find(Progress, "running")


def coming(world: View, id: Id) -> Portent | None:
    progress = world.of(id, Progress)
    return world.of(id, Front).portents[progress.passed] if progress.state == "running" else None


def _due(world: View, id: Id) -> int:
    return due(world, f"front {id}") or world.now


def filled(world: View, id: Id) -> int:
    """Segments of the coming portent's clock."""
    portent = coming(world, id)
    if portent is None:
        return 0
    return max(0, min(portent.segments - 1, (portent.after - _due(world, id) + world.now) // portent.segment))


def doom_at(world: View, id: Id) -> int:
    """The minute at which a running front reaches its doom if nobody interferes."""
    later = world.of(id, Front).portents[world.of(id, Progress).passed + 1 :]
    return _due(world, id) + sum(portent.after for portent in later)


def _wind(world: World, id: Id, start: int) -> None:
    if portent := coming(world, id):
        schedule(world, f"front {id}", start + portent.after, PortentDue(id))


def begin(world: World, id: Id) -> None:
    if world.of(id, Progress).state in ("dormant", "waiting"):
        world.update(id, Progress, state="running")
        _wind(world, id, world.now)
        if world.of(id, Front).known:
            make_known(world, id)


def raise_front(world: World, front: Front, id: Id | None = None) -> Id:
    """Start a front that no author wrote. One that had this id before is replaced."""
    id = id or world.spawn("front", "front")
    world.put(id, front)
    world.drop(id, Progress)
    begin(world, id)
    return id


def tick(world: World, id: Id, segments: int = 1, cause: str = "") -> None:
    """Fill segments of the coming portent's clock, or empty them if negative.

    A clock can be set back to twice its length and no further, so no deed can be repeated to stop it.
    `cause` is a sentence on who did what. Give it only if the player may know.
    """
    portent = coming(world, id)
    if portent is None:
        return
    was = _due(world, id)
    minute = min(was - segments * portent.segment, max(was, world.now + 2 * portent.after))
    if minute != was:
        schedule(world, f"front {id}", minute, PortentDue(id))
        announce(world, id, "hastened" if segments > 0 else "set-back", cause)


def avert(world: World, id: Id, *, whole: bool = True) -> None:
    """Stop a front, or only its coming portent. The time left on that clock goes to the next."""
    progress = world.of(id, Progress)
    if progress.state in ("averted", "doomed") or (not whole and progress.state != "running"):
        return
    if whole or progress.passed + 1 == len(world.of(id, Front).portents):
        world.update(id, Progress, state="averted")
        cancel(world, f"front {id}")
        announce(world, id, "averted")
        world.emit(FrontAverted(id))
    else:
        world.update(id, Progress, passed=progress.passed + 1, skipped=(*progress.skipped, progress.passed))
        _wind(world, id, _due(world, id))
        announce(world, id, "set-back")


@fronts.add
class PortentDue(Alarm):
    front: Id

    def fire(self, world: World) -> None:
        id, index = self.front, world.of(self.front, Progress).passed
        portents = world.of(id, Front).portents
        doom = index + 1 == len(portents)
        world.update(id, Progress, passed=index + 1, state="doomed" if doom else "running")
        _wind(world, id, world.now)
        with watching(world, id):
            apply(world, portents[index].then)
        leave_sign(world, id, portents[index].sign, doom=doom)
        world.emit(PortentPassed(id, index, doom))


@fronts.during(BEGIN)
def set_in_motion(world: World) -> None:
    for id, front in world.each(Front):
        if not front.dormant and not front.pressure:
            world.update(id, Progress, state="waiting")


@fronts.during(SETTLE)
def start_and_stop(world: World) -> None:
    for id in world.find(Progress, "waiting"):
        if holds(world, world.of(id, Front).when):
            begin(world, id)
    for id in running(world):
        front, portent = world.of(id, Front), coming(world, id)
        if front.averted and holds(world, front.averted):
            avert(world, id)
        elif portent and portent.averted and holds(world, portent.averted):
            avert(world, id, whole=False)
