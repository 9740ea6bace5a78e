"""Days of the week, times of day, weather, and waiting."""

from tellwright.modules.calendar.days import WEEK, Days, moment, stamp, week_minute
from tellwright.modules.calendar.module import calendar
from tellwright.modules.calendar.times import minutes_until
from tellwright.modules.calendar.waiting import DEADLINES, Waited
from tellwright.modules.calendar.weather import weather

__all__ = [
    "DEADLINES",
    "WEEK",
    "Days",
    "Waited",
    "calendar",
    "minutes_until",
    "moment",
    "stamp",
    "weather",
    "week_minute",
]
