"""How well some writing fits a question: the words that they share, each by what it is worth."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tellwright.core import Act, Data, View
from tellwright.modules.basics import Name
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.utterances import unadorned
from tellwright.modules.talk.words import REMEMBERED, gist, roots, telling_words

Bag = frozenset[str]
"""The stems of some writing, and its roots, each after a "~"."""

_KINDRED = 0.8
"""What a word is worth when only a looser form of it is met."""
_WEAK = 0.3
"""What one is worth that turns up anywhere, such as "night" or "see"."""


class Term(Data):
    """A telling word of a question."""

    stem: str
    root: str
    """As it stands in a Bag. A weak word has none."""
    implied: bool = False
    """It was not said. "Where were you last night?" asks for an alibi."""

    def worth_in(self, words: Bag) -> float:
        if not self.root:
            return _WEAK * (self.stem in words)
        return 1.0 if self.stem in words else _KINDRED * (self.root in words)


@lru_cache(maxsize=REMEMBERED)
def bag(text: str) -> Bag:
    return gist(text) | {f"~{root}" for root in roots(text)}


@lru_cache(maxsize=256)
def implied_by(words: str) -> str:
    plain = words.replace("’", "'")
    return " ".join(word for word, form in talk.data["implied"].items() if re.search(form, plain, re.I))


@lru_cache(maxsize=256)
def _terms(words: str) -> tuple[Term, ...]:
    said = telling_words(unadorned(words))
    terms: dict[str, Term] = {}
    for word in (*said, *implied_by(words).split()):
        (stem,), root = gist(word), "".join(f"~{root}" for root in roots(word))
        terms.setdefault(root or stem, Term(stem, root, word not in said))
    return tuple(terms.values())


def terms_of(world: View, act: Act) -> list[Term]:
    """Without the listener's name. "Go on" and a plea have none, since they ask nothing new."""
    listener = gist(world.of(act.target, Name).noun.name)
    return [
        term
        for term in _terms("" if act.manner in ("more", "plea") else act.words)
        if term.stem not in listener
    ]


def besides(terms: list[Term], words: Bag) -> list[Term]:
    return [term for term in terms if not term.worth_in(words)]


def closest(terms: list[Term], lines: Sequence[str]) -> tuple[float, int]:
    """What the nearest line shares with a question, and which it is. Weak words alone count for nothing,
    unless the question has no others."""
    strong = [term for term in terms if term.root] or terms
    shared = [
        sum(term.worth_in(words) for term in terms) if any(term.worth_in(words) for term in strong) else 0.0
        for words in map(bag, lines)
    ] or [0.0]
    return max(shared), shared.index(max(shared))
