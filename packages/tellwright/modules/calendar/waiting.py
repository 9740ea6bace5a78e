"""Letting time go by."""

import re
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
from tellwright.core.fields import parse_time
from tellwright.english import span
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.calendar.days import PARTS, WEEK, WEEKDAYS, Calendar, moment, week_minute
from tellwright.modules.calendar.module import calendar

DEADLINES = Hook[[], int]()
"""The minutes at which something that the player knows of will be lost, unless they act."""
LONGEST_WAIT = 365 * DAY
_SPARE = 2 * HOUR
_USUAL = {"wait": 10, "rest": HOUR, "sleep": 8 * HOUR}
_HOURS: dict[str, int] = {str(part): hour for part, hour in PARTS.items()}
_HOURS |= {"sunrise": 5, "daybreak": 5, "light": 5, "tomorrow": 7, "sunset": 18, "dark": 20}
_HOURS |= {"nightfall": 20, "tonight": 20, "noon": 12, "midday": 12, "midnight": 0, "day": 7}
_NUMERALS = {
    word: str(hour)
    for hour, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
}


class Waited(Event):
    actor: Id
    verb: str
    minutes: int
    cut_short: bool

    def sign(self, world: View) -> Sign:
        wording = calendar.text("cut-short" if self.cut_short else f"{self.verb}ed")
        slots: dict[str, str | int] = {"span": span(self.minutes)}
        return Sign(wording, self.actor, reach="private", slots=slots, verb=self.verb, amount=self.minutes)


def _time_of_day(words: str) -> int | None:
    hours = [_HOURS[word] for word in words.split() if word in _HOURS]
    words = " ".join(_NUMERALS.get(word, word) for word in words.rpartition(" at ")[2].split())
    if offset := re.fullmatch(r"(?:a )?(half|quarter|\d\d?) (past|to) (\d\d?)", words):
        minutes = int({"half": "30", "quarter": "15"}.get(offset[1], offset[1]))
        return (int(offset[3]) * HOUR + (minutes if offset[2] == "past" else -minutes)) % DAY
    try:
        return hours[-1] * HOUR if hours else parse_time(words.removesuffix("o'clock"))
    except ValueError:
        return None


def _until(world: View, words: str) -> int | None:
    """The minutes from now to a time named in words."""
    words = words.lower().strip()
    for names in (WEEKDAYS, world.one(Calendar).names):
        for number, name in enumerate(names):
            if name.lower() in words:
                rest = " ".join(
                    word for word in words.replace(name.lower(), " ").split() if word not in ("on", "at")
                )
                time = _time_of_day(rest)
                time = _HOURS["morning"] * HOUR if time is None else time
                return (number * DAY + time - week_minute(world, world.now)) % WEEK or WEEK
    if (time := _time_of_day(words)) is None:
        return None
    if "tomorrow" in words and world.now % DAY >= _HOURS["dawn"] * HOUR:
        return DAY - world.now % DAY + time
    # A bare hour, as in "until 9", is whichever nine comes first.
    last = words.removesuffix("o'clock").split()[-1]
    period = DAY // 2 if last.isdigit() or last in _NUMERALS else DAY
    period = period if time <= DAY // 2 else DAY
    return (time - world.now) % period or period


def _length(world: View, act: Act) -> int:
    usual = _USUAL.get(act.manner, _USUAL[act.verb])
    return act.count or _until(world, act.words) or usual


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
