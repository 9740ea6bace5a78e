"""Game time, in whole minutes, and the timers that fire as it passes."""

from collections.abc import Iterable

from tellwright.core.data import WORLD, AnyAlarm, Component
from tellwright.core.hooks import ROUND, SETTLE
from tellwright.core.world import Clock, View, World

HOUR = 60
DAY = 24 * HOUR


class Timer(Component):
    minute: int
    alarm: AnyAlarm

    def indexed(self) -> Iterable[str]:
        return (str(self.minute // HOUR),)


def schedule(world: World, name: str, minute: int, alarm: AnyAlarm) -> None:
    """Set the timer of this name, replacing any that was set. It fires a minute from now at the soonest."""
    world.put(name, Timer(max(minute, world.now + 1), alarm))


def cancel(world: World, name: str) -> None:
    world.drop(name, Timer)


def due(world: View, name: str) -> int | None:
    timer = world.get(name, Timer)
    return timer.minute if timer else None


def pass_time(world: World, minutes: int, *, idle: bool = False) -> int:
    """Move the clock on from timer to timer, and return the minutes that passed.

    While the player is `idle`, others act on what each timer brings, and an interruption ends the wait.
    """
    start = world.now
    end = start + minutes
    while (name := _next_timer(world, end)) is not None:
        timer = world.of(name, Timer)
        if idle and world.interrupted and timer.minute > world.now:
            break
        world.put(WORLD, Clock(timer.minute))
        world.drop(name, Timer)
        timer.alarm.fire(world)
        if _next_timer(world, timer.minute) is None:
            SETTLE(world)
            if idle and not world.interrupted:
                ROUND(world)
    if not (idle and world.interrupted):
        world.put(WORLD, Clock(max(end, world.now)))
    return world.now - start


def _next_timer(world: View, end: int) -> str | None:
    for hour in range(world.now // HOUR, end // HOUR + 1):
        if names := world.find(Timer, str(hour)):
            minute, name = min((world.of(name, Timer).minute, name) for name in names)
            return name if minute <= end else None
    return None
