"""Where something is to be had: a bed, a meal, a doctor, whoever is in charge, or anything else by name.

A local knows the places that anyone may walk into, their fixtures, who is usually there and what they sell.
Loose things and whatever lies behind a lock are never given away.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from tellwright.core import HOUR, Act, Data, Id, View, holds, replace
from tellwright.modules.basics import TRAITS, Looks, Name, prose, tagged
from tellwright.modules.senses import Hidden, noun_for
from tellwright.modules.space import Exit, Lock, contents, holder, route, walk, where
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, remark, stock
from tellwright.modules.talk.local import directions, line_of, usually_in, whereabouts
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona, calling
from tellwright.modules.talk.speaking import Speech, talking_to
from tellwright.modules.talk.utterances import unadorned
from tellwright.modules.talk.words import gist, matches, telling_words, word_list

_NEIGHBOURHOOD = 60
"""The nearest zones are all that anyone knows so well, which keeps the cost the same in any world."""
_BY_DESCRIPTION = 99


class Need(Data):
    names: tuple[frozenset[str], ...]
    """What would meet it, the best first."""
    traits: frozenset[str] = frozenset()
    """Wares with any of these meet it too."""
    people_only: bool = False
    common: bool = True


class Source(Data):
    rank: int
    zone: Id
    person: Id | None = None
    thing: Id | None = None


@cache
def _common_needs() -> list[tuple[re.Pattern[str], Need]]:
    return [
        (
            re.compile(rf"\b(?:{row['asked']})\b", re.I),
            Need(tuple(map(gist, row["names"].split())), frozenset(row.get("traits", ())), "people" in row),
        )
        for row in talk.data["needs"].values()
    ]


def _needs(world: View, act: Act) -> Iterator[Need]:
    """What the words name comes before the kind of thing that it is, so a lantern before any light."""
    if remark(act) not in ("", "where", "who", "wares", "request", "borrow", "here", "personal"):
        return
    if remark(act) not in ("where", "borrow") and not matches("seeking", act.words):
        return
    sought = gist(
        " ".join(word for word in telling_words(unadorned(act.words)) if word not in word_list("weak"))
    )
    particular = act.other is not None and not tagged(world, act.other, "scenery")
    if act.other and holder(world, act.other) == act.target and remark(act) == "borrow":
        return
    if sought and not particular:
        yield Need((sought,), common=False)
    if not particular or not matches("definite", act.words):
        yield from (need for pattern, need in _common_needs() if pattern.search(unadorned(act.words)))


def _rank(need: Need, *names: str) -> int | None:
    said = [gist(name) for name in names]
    return next((at for at, wanted in enumerate(need.names) if any(wanted <= one for one in said)), None)


def _names(world: View, id: Id) -> tuple[str, ...]:
    name = world.get(id, Name)
    return (name.noun.name, *name.aliases) if name else ()


def _open_zones(world: View, speaker: Id) -> Iterator[Id]:
    def open_to_all(id: Id) -> bool:
        way = world.of(id, Exit).way
        lock = world.get(way.door, Lock)
        shut = world.has(way.door, Hidden) or (lock is not None and lock.locked)
        return not shut and not tagged(world, way.to, "secret") and holds(world, way.when)

    return (zone for zone, _ in islice(walk(world, where(world, speaker) or "", open_to_all), _NEIGHBOURHOOD))


def _people(world: View, speaker: Id, need: Need, zone: Id) -> Iterator[Source]:
    for person in usually_in(world, zone, speaker):
        if (rank := _rank(need, calling(world.of(person, Persona).role))) is not None:
            yield Source(rank, zone, person)
        for thing in () if need.people_only else contents(world, person):
            traits = set(TRAITS(world, speaker, thing))
            suits = need.traits & traits or _rank(need, *_names(world, thing)) is not None
            if suits and "for-sale" in traits and not world.has(thing, Hidden):
                yield Source(-1, zone, person, thing)


def _places(world: View, need: Need, zone: Id) -> Iterator[Source]:
    if (rank := _rank(need, *_names(world, zone))) is not None:
        yield Source(rank, zone)
    for thing in contents(world, zone):
        fixture = tagged(world, thing, "scenery", "fixed") and not world.has(thing, Hidden)
        if fixture and (rank := _rank(need, *_names(world, thing))) is not None:
            yield Source(rank + len(need.names), zone, thing=thing)
    if not need.common and _rank(need, prose(world, world.of(zone, Looks).description)) is not None:
        yield Source(_BY_DESCRIPTION, zone)


def _is_near(world: View, speaker: Id, zone: Id) -> bool:
    legs = route(world, where(world, speaker), zone, lambda _: True)
    return sum(world.of(leg, Exit).way.minutes for leg in legs) <= HOUR


def _best_source(world: View, speaker: Id, needs: list[Need]) -> Source | None:
    """The best sort of source, and of those the nearest. Nobody far off is in charge here."""
    sources = [
        source
        for zone in _open_zones(world, speaker)
        for need in needs
        for source in (
            *_people(world, speaker, need, zone),
            *(() if need.people_only else _places(world, need, zone)),
        )
    ]
    if all(need.people_only for need in needs if need.common) and any(need.common for need in needs):
        sources = [source for source in sources if _is_near(world, speaker, source.zone)] or sources
    return min(sources, key=lambda source: source.rank, default=None)


def _pointed_out(world: View, act: Act, source: Source) -> str:
    speaker = act.target or ""
    if source.person is None:
        if source.zone == where(world, speaker):
            return line_of(world, act, "there-it-is" if source.thing else "right-place")
        place = line_of(world, act, "try-place", it=noun_for(world, speaker, source.zone))
        next_door = any(
            world.of(id, Exit).way.to == source.zone for id in world.find(Exit, where(world, speaker) or "")
        )
        return place if next_door else f"{place} {directions(world, act, source.zone, 'way-on')}"
    it, role = noun_for(world, speaker, source.person), world.of(source.person, Persona).role
    ware = noun_for(world, speaker, source.thing) if source.thing else None
    wares = "" if ware is None else replace(ware, count=0).a
    if source.person == speaker:
        return line_of(world, act, "can-sell" if ware else "that-is-me", wares=wares, role=role)
    who = line_of(world, act, "sells" if ware else "try-person", it=it, wares=wares, role=role)
    return f"{who} {whereabouts(world, act, source.person)}".strip()


@talk.extend(ANSWERS)
def where_to_get_it(world: View, act: Act) -> Iterator[Answer]:
    needs = list(_needs(world, act)) if act.verb == "talk" else []
    if source := needs and _best_source(world, act.target or "", needs):
        speech = Speech((_pointed_out(world, act, source),), why="anyone here would know")
        yield Answer(weights.STALE if source.rank == _BY_DESCRIPTION else weights.DIRECT_REPLY, "", speech)
    elif any(need.common and not need.people_only for need in needs):
        yield stock(world, act, weights.DEFLECTION, "none-about")


@talk.rewrite("search")
def ask_instead_of_rummaging(world: View, act: Act) -> Act | None:
    """In a conversation, "can I get something to eat?" is put to the other party."""
    partner = talking_to(world, act.actor) if act.target is None else None
    if partner and any(pattern.search(act.words) for pattern, _ in _common_needs()):
        return Act(act.actor, "talk", partner, manner="where", words=act.words)
    return None
