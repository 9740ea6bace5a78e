"""What free text is about: its telling words, the kind of remark that it is, and the names in it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from tellwright.core import PLAYER, Act, Data, Id, View
from tellwright.modules.basics import Name, tagged
from tellwright.modules.senses import known, sees
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.utterances import unadorned

_MOST_NAMESAKES = 40
"""A word that names more entities than this, such as "villager", picks out none of them."""
LONGEST_REMARK = 400
REMEMBERED = 1024
"""Texts whose words are kept: enough for all that a roomful can say. Each typed line is one more."""


class Mention(Data):
    id: Id
    at: int
    """The word at which it starts."""
    length: int
    sure: bool
    """The whole name, or a capitalised part that nobody shares."""


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(talk.data["words"][name].split())


def spelling(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)


def telling_words(text: str) -> list[str]:
    """Those that carry meaning."""
    return [word for word in spelling(text) if len(word) > 1 and word not in word_list("small")]


@lru_cache(maxsize=REMEMBERED)
def small_words(text: str) -> frozenset[str]:
    """The others, but for articles, with "who'd" as "who would"."""
    words = (talk.data["in-full"].get(word, word) for word in spelling(text))
    return frozenset(word for word in words if len(word) < 2 or word in word_list("small")) - word_list(
        "articles"
    )


@lru_cache(maxsize=REMEMBERED)
def gist(text: str) -> frozenset[str]:
    """The stems of its telling words."""
    return frozenset(map(_stem, telling_words(text)))


@cache
def _kindred() -> dict[str, str]:
    groups = (line.split() for line in talk.data["kindred"].strip().splitlines())
    return {_stem(word): group[0] for group in groups for word in group}


@lru_cache(maxsize=REMEMBERED)
def roots(text: str) -> frozenset[str]:
    """Looser than a gist, so "carried" meets "carrying", and without the words that turn up anywhere."""
    stems = (_stem(word) for word in telling_words(text) if word not in word_list("weak"))
    kin = (_kindred().get(stem, stem) for stem in stems)
    return frozenset(re.sub(r"(\w)\1$", r"\1", re.sub("y$", "i", word))[:6] for word in kin)


def names_of(world: View, ids: Iterable[Id | None]) -> str:
    names = (world.of(id, Name) for id in ids if world.has(id, Name))
    return " ".join(label for name in names for label in (name.noun.name, *name.aliases))


def point_of(world: View, act: Act) -> frozenset[str]:
    """What a remark has in it besides its subject and its listener. "Tell me about the abbot" has nothing."""
    return roots(unadorned(act.words)) - roots(names_of(world, (act.other, act.target)))


def matches(pattern: str, text: str) -> bool:
    """Whether it has one of the patterns under `words`."""
    return bool(re.search(talk.data["words"][pattern], text.replace("’", "'"), re.I))


def negated(text: str) -> bool:
    return len(re.findall(talk.data["words"]["negation"], text, re.I)) % 2 == 1


@cache
def _cues() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, re.compile(rf"\b(?:{pattern})(?!\w)")) for kind, pattern in talk.data["cues"].items()]


@lru_cache(maxsize=256)
def cue(text: str) -> str:
    """Which stock kind of remark it is, such as "thanks" or "where", if any."""
    forms = (text.replace("’", "'"), unadorned(text))
    plain = {" ".join(re.findall(r"[\w']+", form.casefold())) for form in forms}
    return next((kind for kind, pattern in _cues() if any(map(pattern.search, plain - {""}))), "")


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def _matches(world: View, id: Id, written: list[str], at: int, *, shared: bool) -> Iterator[Mention]:
    name, words = world.of(id, Name), [word.casefold() for word in written]
    for index, label in enumerate((name.noun.name, *name.aliases)):
        run = spelling(label.removeprefix("the "))
        if run and words[at : at + len(run)] == run:
            proper = label.removeprefix("the ")[0].isupper()
            plain = index == 0 and (len(run) > 1 or world.kind(id) in ("topic", "zone"))
            yield Mention(id, at, 2 * len(run), written[at][0].isupper() if proper else plain)
    parts = spelling(name.noun.name)
    if name.noun.proper and world.kind(id) == "person":
        if words[at] in parts and words[at] not in word_list("titles"):
            yield Mention(id, at, 1, written[at][0].isupper() and not shared)
    elif parts[-1:] == [words[at]]:
        yield Mention(id, at, 1, False)


def mentions(world: View, text: str) -> list[Mention]:
    """Everything that the words could name, whether or not anyone has heard of it."""
    written = re.findall(r"\w+", text)
    found = []
    for at, word in enumerate(map(str.casefold, written)):
        namesakes = () if word in word_list("small") else world.find(Name, word)
        if len(namesakes) <= _MOST_NAMESAKES:
            shared = sum(world.kind(id) == "person" for id in namesakes) > 1
            found += [one for id in namesakes for one in _matches(world, id, written, at, shared=shared)]
    return found


def named_in(world: View, speaker: Id, text: str) -> list[Mention]:
    """What a speaker most likely means by each name, in the order spoken."""

    def likelihood(one: Mention) -> tuple[bool, int, bool]:
        familiar = sees(world, speaker, one.id) or known(world, speaker, one.id) is not None
        return one.length > 2 or familiar, one.length, not tagged(world, one.id, "scenery")

    chosen: list[Mention] = []
    taken: set[int] = set()
    for one in sorted(mentions(world, text), key=likelihood, reverse=True):
        span = set(range(one.at, one.at + max(1, one.length // 2)))
        if taken.isdisjoint(span) and one.id != PLAYER:
            chosen.append(one)
        taken |= span
    return sorted(chosen, key=lambda one: one.at)
