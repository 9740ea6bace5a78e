"""Lists, counts, spans of time and sentence boundaries."""

import re
from collections.abc import Iterable

_SMALL_NUMBERS = (
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
TITLES = ("Mr", "Mrs", "Ms", "Dr", "St", "Sgt", "Capt", "Lt", "Col", "Prof", "Rev", "Fr")
_NOT_A_TITLE = "".join(rf"(?<!\b{title}\.)" for title in TITLES)
_BOUNDARY = re.compile(rf"{_NOT_A_TITLE}(?:(?<=[.!?…])|(?<=[.!?…][\"”'’)]))\s+(?=[\"“'‘(]?[^\W_a-z])")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_s(word: str) -> str:
    """The regular plural of a noun, which is also the third person of a verb."""
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or with_s(one)}"


def spelt(count: int) -> str:
    """A number as prose has it: in words up to twelve."""
    return _SMALL_NUMBERS[count - 1] if 0 < count <= len(_SMALL_NUMBERS) else str(count)


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """Join as "a, b and c"."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def span(minutes: int) -> str:
    """A length of time in its two largest units, such as "2 days and 3 hours"."""
    units = ((minutes // 1440, "day"), (minutes // 60 % 24, "hour"), (minutes % 60, "minute"))
    return listing([counted(count, unit) for count, unit in units if count][:2]) or "no time"


def sentences(text: str) -> list[str]:
    return [part for part in _BOUNDARY.split(text.strip()) if part]


def printable(text: str) -> str:
    """Drop the characters that a terminal would obey instead of showing."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    """Printable, with every run of white space made one space."""
    return " ".join(printable(text).split())
