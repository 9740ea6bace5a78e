"""Who believes what, how firmly, and on whose word."""

from collections.abc import Iterable
from typing import Literal

from tellwright.core import (
    DAY,
    PLAYER,
    Component,
    Data,
    Event,
    Hook,
    Id,
    PersonId,
    View,
    World,
    derived,
    replace,
)
from tellwright.modules.minds.bonds import bounded, regard
from tellwright.modules.minds.facts import Fact, Forgotten, facts_about, rivals
from tellwright.modules.minds.module import minds
from tellwright.modules.minds.temper import personality
from tellwright.modules.senses import witnesses

How = Literal["knew", "saw", "read", "told", "rumour", "guessed"]

BELIEVED = 25
"""The strength from which someone repeats a thing and acts on it."""
_FADES_A_DAY: dict[How, int] = {"knew": 0, "saw": 1, "read": 1, "told": 2, "rumour": 3, "guessed": 3}
_LONGEST_CHAIN = 6


class Belief(Data):
    strength: int = 0
    """Up to 100. Below zero, they hold it to be false."""
    how: How = "rumour"
    chain: tuple[Id, ...] = ()
    """Who or what they had it from, then where that source had it, and so on."""
    minute: int = 0

    @property
    def held(self) -> bool:
        return self.strength >= BELIEVED


@minds.add
class Holds(Component):
    """Kept under "WHO|FACT", at the strength that it had when it was formed."""

    who: Id
    fact: Id
    belief: Belief

    def indexed(self) -> Iterable[str]:
        return (self.who, self.fact)


@minds.facet("fact")
class KnownBy(Data):
    known_by: tuple[PersonId, ...] = ()
    """Who believes it from the start."""

    def install(self, world: World, id: Id) -> None:
        for who in self.known_by:
            world.put(f"{who}|{id}", Holds(who, id, Belief(100, "knew")))


HEARSAY = Hook[[Id, Id], Belief]()
"""Who, fact: a belief that has no row, as it stands now. A row of their own comes first."""
HEARD_OF = Hook[[Id], Id]()
"""Who: the facts for which `HEARSAY` might answer."""


class Believed(Event):
    """Someone has come to believe what they did not."""

    who: Id
    fact: Id
    belief: Belief
    was: Belief = Belief()


class Disabused(Event):
    """Someone has stopped believing a thing, and now thinks it false. `was` says who had told them."""

    who: Id
    fact: Id
    was: Belief


@derived
def belief(world: View, who: Id, fact: Id) -> Belief:
    """As it stands now. Its strength is 0 if they have never heard of it, or have forgotten."""
    if row := world.get(f"{who}|{fact}", Holds):
        formed = row.belief
        # A player does not forget what the journal has written down.
        faded = 0 if who == PLAYER else (world.now - formed.minute) // DAY * _FADES_A_DAY[formed.how]
        if faded < abs(formed.strength):
            return replace(formed, strength=formed.strength - bounded(formed.strength, faded))
    own = world.get(fact, Fact)
    if own is None or who == PLAYER:
        return Belief()
    if own.secrecy == "common":
        return Belief(100, "knew")
    heard = HEARSAY(world, who, fact)
    if len(heard) > 1:
        return max(heard, key=lambda one: abs(one.strength))
    return heard[0] if heard else Belief()


def believes(world: View, who: Id, fact: Id) -> bool:
    return belief(world, who, fact).held


@derived
def within_ken(world: View, who: Id, made: bool) -> tuple[Id, ...]:
    """The facts that they might believe. Unlike their beliefs, it does not change by the minute."""
    own = (world.of(id, Holds).fact for id in world.find(Holds, who))
    facts = {*own, *world.find(Fact, "is common"), *HEARD_OF(world, who)}
    return tuple(sorted(facts if made else facts.difference(world.find(Fact, "is made"))))


def beliefs(world: View, who: Id, about: Id | None = None, *, made: bool = True) -> list[tuple[Id, Belief]]:
    """All that they believe, or all about one subject. Without `made` or a subject, only the author's."""
    facts = within_ken(world, who, made) if about is None else facts_about(world, about)
    return [(fact, found) for fact in facts if (found := belief(world, who, fact)).held]


def believers(world: View, fact: Id) -> list[Id]:
    """Those who believe it and have a row of their own."""
    holders = (world.of(id, Holds).who for id in world.find(Holds, fact))
    return [who for who in holders if believes(world, who, fact)]


def believe(
    world: World, who: Id, fact: Id, strength: int = 100, source: Id | None = None, how: How | None = None
) -> bool:
    """Put it to them, and return whether they believe it afterwards. A negative strength is a denial.

    With no `source` they saw it. It takes only if it is as strong as what they think of this fact and
    of its rivals, so repetition adds nothing.
    """
    if not world.has(fact, Fact):  # It was made in play, and has since been dropped for room.
        return False
    old = belief(world, who, fact)
    against = [(rival, was) for rival in rivals(world, fact) if (was := belief(world, who, rival)).held]
    firmest = max((was.strength for _, was in against if strength > 0), default=0)
    # Of two equal words the later wins, unless the earlier is certain.
    if abs(strength) < abs(old.strength) or abs(old.strength) == 100 or strength == 0:
        return old.held
    if abs(strength) < firmest or (firmest == 100 and source is not None):
        return old.held
    before = belief(world, source, fact).chain if source and world.kind(source) == "person" else ()
    chain = tuple(dict.fromkeys((source, *before))) if source else ()
    chain = chain if len(chain) <= _LONGEST_CHAIN else (*chain[: _LONGEST_CHAIN - 1], chain[-1])
    new = Belief(bounded(strength), how or ("told" if source else "saw"), chain, world.now)
    world.put(f"{who}|{fact}", Holds(who, fact, new))
    if new.held:
        for rival, was in against:
            world.put(f"{who}|{rival}", Holds(who, rival, replace(new, strength=-new.strength)))
            world.emit(Disabused(who, rival, was))
    if new.held and not old.held:
        world.emit(Believed(who, fact, new, old))
    elif old.held and strength < 0:
        world.emit(Disabused(who, fact, old))
    return new.held


def credence(world: View, hearer: Id, speaker: Id) -> int:
    """The strength that this speaker's word has for this hearer. It never matches seeing."""
    trusting = personality(world, hearer).agreeableness
    return max(5, min(85, 50 + regard(world, hearer, speaker).trust // 2 + 4 * trusting))


def hear(world: World, hearer: Id, fact: Id, speaker: Id) -> bool:
    """They are told it, and weigh it by their trust in the speaker."""
    return believe(world, hearer, fact, credence(world, hearer, speaker), speaker)


def witness(world: World, event: Event, fact: Id) -> list[Id]:
    """Whoever sees the event, and can make out who did it, believes the fact. Call it in a reaction."""
    actor = world.of(fact, Fact).actor
    seen_by = [id for id, how in witnesses(world, event) if how.sense == "sight" and actor not in how.unseen]
    for who in seen_by:
        believe(world, who, fact)
    return seen_by


@minds.on(Forgotten)
def nobody_remembers(world: World, event: Forgotten) -> None:
    for id in world.find(Holds, event.fact):
        world.drop(id, Holds)
