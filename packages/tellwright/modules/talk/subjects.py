"""What in a remark can raise a topic: the subjects that it names, and an author's `words`."""

from collections.abc import Iterator
from functools import lru_cache

from tellwright.core import Act, Id, View
from tellwright.modules.basics import Looks, Name, prose
from tellwright.modules.minds import Fact, believes
from tellwright.modules.senses import sees
from tellwright.modules.space import where
from tellwright.modules.talk.asking import remark
from tellwright.modules.talk.disclosure import proved_by
from tellwright.modules.talk.topics import Topic
from tellwright.modules.talk.words import gist, mentions, names_of, small_words, word_list


def is_loose(act: Act) -> bool:
    """Whether it is no formula, so that something near may do for an answer."""
    formula = act.manner in ("greet", "bye", "accept", "decline")
    return act.verb in ("talk", "show") and remark(act) in word_list("loose") | {""} and not formula


def subjects_of(world: View, act: Act) -> dict[Id, frozenset[str]]:
    """Whatever the act is about or its words name, each with the words that go to naming it."""
    named = (one.id for one in mentions(world, act.words) if one.length > 1 or act.other is None)
    subjects = [*filter(None, [act.other]), *(id for id in named if id != act.target)]
    return {id: gist(act.words) & gist(names_of(world, (id,))) for id in subjects}


def touched_on(world: View, act: Act) -> set[Id]:
    """The place that they are in, or whatever is named in the name or description of what is pointed at."""
    if remark(act) == "here":
        return {where(world, act.target) or ""}
    if world.kind(act.other) != "thing" or not sees(world, act.actor, act.other or ""):
        return set()
    looks = f"{world.of(act.other, Name).noun.name}. {prose(world, world.of(act.other, Looks).description)}"
    return {one.id for one in mentions(world, looks) if one.length > 2 or one.sure}


def evidenced(world: View, act: Act) -> list[Id]:
    """The subjects of what a shown thing proves. A link that the player lacks would be a giveaway."""
    proved = proved_by(world, act.other) if act.verb == "show" else ()
    known = (world.of(fact, Fact) for fact in proved if believes(world, act.actor, fact))
    return [id for fact in known for id in fact.about if id != act.other]


@lru_cache(maxsize=4096)
def _parsed(phrases: tuple[str, ...]) -> tuple[tuple[frozenset[str], frozenset[str]], ...]:
    return tuple((gist(phrase), small_words(phrase)) for phrase in phrases)


def _used(words: str, phrases: tuple[str, ...]) -> Iterator[str]:
    """The words of each phrase that was said whole. Small ones may be left out where there are two others."""
    telling, small = gist(words), small_words(words)
    for wanted, lesser in _parsed(phrases):
        if wanted <= telling and (len(wanted) >= 2 or lesser <= small):
            yield from wanted | (lesser & small)


def triggers_of(act: Act, topic: Topic, subjects: dict[Id, frozenset[str]]) -> frozenset[str]:
    """A subject counts once, however long its name, and so do an author's `words` that only name it."""
    named = [id for id in topic.about if id in subjects]
    used = set(_used(act.words, topic.words))
    if not (named or used or act.other in topic.shown):
        return frozenset()
    hits = {f"#{id}" for id in (*named, *(id for id in topic.shown if id == act.other))}
    for word in used:
        hits.add(next((f"#{id} by word" for id, name in subjects.items() if word in name), word))
    return frozenset(hit for hit in hits if hit.removesuffix(" by word") not in hits - {hit})
