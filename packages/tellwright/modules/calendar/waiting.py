"""Letting time go by."""

from collections.abc import Iterator

from tellwright.core import (
    DAY,
    HOUR,
    PLAYER,
    Act,
    Done,
    Event,
    Hook,
    Id,
    Refusal,
    Sign,
    View,
    World,
    pass_time,
)
from tellwright.english import span
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.calendar.days import PARTS, moment
from tellwright.modules.calendar.module import calendar
from tellwright.modules.calendar.times import minutes_until

DEADLINES = Hook[[], int]()
"""The minutes at which something that the player knows of will be lost, unless they act."""
LONGEST_WAIT = 365 * DAY
_SPARE = 2 * HOUR
_USUAL = {"wait": 10, "rest": HOUR, "sleep": 8 * HOUR}


class Waited(Event):
    actor: Id
    verb: str
    minutes: int
    cut_short: bool

    def sign(self, world: View) -> Sign:
        wording = calendar.text("cut-short" if self.cut_short else f"{self.verb}ed")
        slots: dict[str, str | int] = {"span": span(self.minutes)}
        return Sign(wording, self.actor, reach="private", slots=slots, verb=self.verb, amount=self.minutes)


def _length(world: View, act: Act) -> int:
    usual = _USUAL.get(act.manner, _USUAL[act.verb])
    return act.count or minutes_until(world, act.words) or usual


def not_too_long(world: View, act: Act) -> Refusal | None:
    return calendar.refuse("too-long", span=span(LONGEST_WAIT)) if act.count > LONGEST_WAIT else None


def _idle(world: World, act: Act) -> Done:
    if act.actor == PLAYER:
        wanted = _length(world, act)
        passed = pass_time(world, wanted, idle=True)
        world.emit(Waited(act.actor, act.verb, passed, passed < wanted))
    return Done(minutes=0)


@calendar.verb("wait", checks=[not_too_long])
def wait(world: World, act: Act) -> Done:
    """Let time pass: "wait 2 hours", "wait until dawn"."""
    return _idle(world, act)


@calendar.verb("rest", checks=[not_too_long])
def rest(world: World, act: Act) -> Done:
    """Rest or sleep, to mend."""
    return _idle(world, act)


class ToldTheTime(Event):
    actor: Id

    def sign(self, world: View) -> Sign:
        now = moment(world)
        slots: dict[str, str | int] = {"clock": now.clock, "weekday": now.weekday}
        return Sign(calendar.text("time"), self.actor, reach="private", slots=slots, verb="look")


@calendar.verb("look", manner="time", minutes=0)
def tell_the_time(world: World, act: Act) -> None:
    """Ask what time it is."""
    world.emit(ToldTheTime(act.actor))


@calendar.extend(SUGGESTIONS)
def bide_time(world: View, observer: Id) -> Iterator[Suggestion]:
    if not PARTS["dawn"] * HOUR <= world.now % DAY < PARTS["night"] * HOUR:
        rest = Act(observer, "rest", words="morning")
        if all(minute > world.now + _length(world, rest) + _SPARE for minute in DEADLINES(world)):
            yield Suggestion(20, "rest until morning", rest)
    yield Suggestion(0, "wait", Act(observer, "wait"))
