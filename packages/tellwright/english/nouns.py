"""What something is called, with the grammar needed to put it in a sentence."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from tellwright.english.prose import spelt, with_s

Pronouns = Literal["he", "she", "they", "it", "you"]

_FORMS: dict[Pronouns, tuple[str, str, str, str]] = {
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "they": ("they", "them", "their", "themselves"),
    "it": ("it", "it", "its", "itself"),
    "you": ("you", "you", "your", "yourself"),
}
_VOWEL_SOUND = re.compile(
    r"(?!uni[^nmd]|us[eu]|ut[ei]|eu|ew|on(?:e|ce)\b)[aeiou8]|hour|hono|hones|heir", re.I
)
_QUALIFIER = re.compile(r" (?:of|in|with|on|from|at) ")
_PLURALS = {
    "(?<!hu)(?<!sha)(?<!talis)(?<!otto)man": "men",
    "child": "children",
    "person": "people",
    "(?<=kni|.wi)fe": "ves",
    "(?<=l)f|(?<=loa|lea|hea|car)f|(?<=thie)f": "ves",
    "staff": "staves",
    "tooth": "teeth",
    "(?<!mon)goose": "geese",
    "(?<=potat|tomat)o": "oes",
    "fish": "fish",
    "sheep": "sheep",
}
"""Endings that do not simply take an s."""


class Noun(Struct, frozen=True):
    name: str
    """Without an article, unless it is proper and the article is part of it."""
    proper: bool = False
    number: Literal["one", "many", "mass"] = "one"
    pronouns: Pronouns = "it"
    count: int = 0
    """How many there are, if they have been counted."""

    @property
    def the(self) -> str:
        counted = f"{spelt(self.count)} {self.name}" if self.count else self.name
        return self.name if self.proper else f"the {counted}"

    @property
    def a(self) -> str:
        if self.proper:
            return self.name
        if self.number != "one":
            return f"{spelt(self.count) if self.count else 'some'} {self.name}"
        return f"{'an' if _VOWEL_SOUND.match(self.name) else 'a'} {self.name}"

    @property
    def possessive(self) -> str:
        if self.pronouns == "you":
            return "your"
        return self.the + ("'" if self.number == "many" and self.name.endswith("s") else "'s")

    @property
    def he(self) -> str:
        return self._forms[0]

    @property
    def him(self) -> str:
        return self._forms[1]

    @property
    def his(self) -> str:
        return self._forms[2]

    @property
    def himself(self) -> str:
        return self._forms[3]

    @property
    def _forms(self) -> tuple[str, str, str, str]:
        return _FORMS["they" if self.number == "many" else self.pronouns]


YOU = Noun("you", proper=True, pronouns="you")


def head_of(name: str) -> str:
    """The "tall man" in "tall man with a lamp"."""
    return _QUALIFIER.split(name)[0]


def plural(name: str) -> str:
    head = head_of(name)
    for ending, many in _PLURALS.items():
        if found := re.search(f"(?:{ending})$", head):
            return head[: found.start()] + many + name.removeprefix(head)
    return with_s(head) + name.removeprefix(head)


def several(noun: Noun, count: int) -> list[str]:
    """So many of a thing as items of a list: "two eels". What cannot be counted is named each time."""
    if count == 1 or noun.proper or noun.number != "one":
        return [noun.a] * count
    return [f"{spelt(count)} {plural(noun.name)}"]


def tally(nouns: Iterable[Noun]) -> list[str]:
    """Items of a list, with like things counted together."""
    return [name for noun, count in Counter(nouns).items() for name in several(noun, count)]


def read_noun(written: str) -> Noun:
    """Guess the grammar of a name as an author writes it: "Cooper's Row", "the landing", "some oats"."""
    article, _, rest = written.partition(" ")
    if article not in ("a", "an", "the", "some") or not rest:
        article, rest = "", written
    if rest[:1].isupper() and article in ("", "the"):
        return Noun(written, proper=True)
    head = head_of(rest)
    if article not in ("a", "an") and re.search(r"(?:[^sui']s|men|children|people|teeth|feet|dice)$", head):
        return Noun(rest, number="many")
    return Noun(rest, number="mass" if article == "some" else "one")
