"""Times as people say them: "half past nine", "tomorrow at dusk", "Friday"."""

import re
from contextlib import suppress

from tellwright.core import DAY, HOUR, View
from tellwright.core.fields import parse_time
from tellwright.english import spelt
from tellwright.modules.calendar.days import PARTS, WEEK, WEEKDAYS, Calendar, week_minute

_HOURS: dict[str, int] = {str(part): hour for part, hour in PARTS.items()}
_HOURS |= {"sunrise": 5, "daybreak": 5, "sunset": 18, "nightfall": 20, "tonight": 20}
_HOURS |= {"noon": 12, "midday": 12, "midnight": 0}
_LOOSE_HOURS = {"light": 5, "day": 7, "dark": 20}
"""These are times in "until dark", and not in "I will bring a light"."""
_NUMERALS = {spelt(hour): str(hour) for hour in range(1, 13)}
_CLOCK = re.compile(
    r"\b(?:at|by|before|until|on|tomorrow|tonight) (?:a )?"
    r"(?:(?P<offset>half|quarter|\d\d?) (?P<side>past|to) )?"
    r"(?P<time>\d\d?(?:[:.]\d\d)?(?: ?[ap]\.?m\b)?)(?!\d)"
)


def minutes_until(world: View, words: str, *, in_passing: bool = False) -> int | None:
    """How long it is to the time that the words name, if any. Say `in_passing` if they are a whole remark."""
    words = " ".join(_NUMERALS.get(word, word) for word in re.findall(r"\w+(?:[:.'-]\w+)*", words.lower()))
    weekday, words = _weekday(world, words)
    hours = _HOURS if in_passing else _HOURS | _LOOSE_HOURS
    part = next((hours[word] * HOUR for word in reversed(words.split()) if word in hours), None)
    times = _on_the_clock(words if in_passing else f"until {words}", part) or ([] if part is None else [part])
    morning, today = PARTS["morning"] * HOUR, world.now % DAY
    if weekday is not None:
        return (weekday * DAY + (times or [morning])[0] - week_minute(world, world.now)) % WEEK or WEEK
    if "tomorrow" in words:
        # In the small hours, tomorrow is the day that is about to break.
        time = (times or [morning])[0]
        return time - today + DAY * (today >= PARTS["dawn"] * HOUR or time <= today)
    return min(((time - today) % DAY or DAY for time in times), default=None)


def _weekday(world: View, words: str) -> tuple[int | None, str]:
    """The day that is named, and the other words."""
    for names in (WEEKDAYS, world.one(Calendar).names):
        for number, name in enumerate(map(str.lower, names)):
            if f" {name} " in f" {words} ":
                return number, " ".join(words.replace(name, " ").split())
    return None, words


def _on_the_clock(words: str, part: int | None) -> list[int]:
    """What it could mean. A bare "nine" is either of two, unless a part of the day tells which."""
    for match in _CLOCK.finditer(words):
        with suppress(ValueError):
            minutes = int({"half": "30", "quarter": "15"}.get(match["offset"], match["offset"] or "0"))
            time = (parse_time(match["time"]) + (-minutes if match["side"] == "to" else minutes)) % DAY
            if not match["time"].isdigit() or not 0 < int(match["time"]) <= 12:
                return [time]
            both = [time, (time + DAY // 2) % DAY]
            if part is None:
                return both
            return [min(both, key=lambda one: min((one - part) % DAY, (part - one) % DAY))]
    return []
