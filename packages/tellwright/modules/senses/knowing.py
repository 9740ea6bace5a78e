"""What an observer has come across, and by what name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Annotated, Any

from tellwright.core import (
    BEGIN,
    PLAYER,
    ROUND,
    Act,
    Component,
    Condition,
    Data,
    Effect,
    Id,
    Ref,
    View,
    World,
    ZoneId,
    derived,
    replace,
)
from tellwright.english import YOU, Noun, read_noun
from tellwright.modules.basics import TRAITS, Name, tagged
from tellwright.modules.senses.module import senses
from tellwright.modules.senses.sight import in_view
from tellwright.modules.space import Exit

AnyId = Annotated[str, Ref()]
_IN_MIND = 150


@senses.add
class Known(Component):
    """Kept under "OBSERVER|SUBJECT"."""

    observer: Id
    subject: Id
    named: bool = False
    visits: int = 0
    """Times that a zone was entered, or a page read."""
    minute: int = 0
    """When this last changed."""

    def indexed(self) -> Iterable[str]:
        return (self.observer,)


@senses.facet("person")
class Stranger(Component):
    stranger: str = ""
    """What the player calls them before learning their name: "woman in a grey habit"."""


@senses.facet("person")
class Knowing(Data):
    knows_of: tuple[AnyId, ...] = ()
    """The people, places, things and topics that they know by name from the start."""

    def install(self, world: World, id: Id) -> None:
        for subject in self.knows_of:
            learn(world, id, subject)


def known(world: View, observer: Id, subject: Id | None) -> Known | None:
    return world.get(f"{observer}|{subject}", Known)


@derived
def knowledge(world: View, observer: Id) -> list[Known]:
    return [world.of(id, Known) for id in world.find(Known, observer)]


@derived
def in_mind(world: View, observer: Id) -> list[Known]:
    """All that they know, or in a vast world the latest of each kind, so that turns do not slow with age."""
    rows = knowledge(world, observer)
    if len(rows) <= _IN_MIND:
        return rows
    by_kind: dict[str, list[Known]] = defaultdict(list)
    for row in sorted(rows, key=attrgetter("minute"), reverse=True):
        by_kind[world.kind(row.subject)].append(row)
    return [row for latest in by_kind.values() for row in latest[:_IN_MIND]]


def note(world: World, observer: Id, subject: Id, **changes: Any) -> None:
    """Record that they have come across it."""
    row = known(world, observer, subject)
    if row is None or (changes and replace(row, **changes) != row):
        world.put(
            f"{observer}|{subject}", replace(row or Known(observer, subject), minute=world.now, **changes)
        )


def learn(world: World, observer: Id, subject: Id) -> None:
    """They now know of it, and by its name."""
    note(world, observer, subject, named=True)


def is_stranger(world: View, observer: Id, id: Id) -> bool:
    """People who live in a world know one another. They and the player are strangers."""
    if observer == id or PLAYER not in (observer, id) or not world.of(id, Stranger).stranger:
        return False
    row = known(world, observer, id)
    return row is None or not row.named


def noun_for(world: View, observer: Id, id: Id) -> Noun:
    """What the observer calls it. All text that anyone reads gets its names from here."""
    if id == observer:
        return YOU
    if exit := world.get(id, Exit):
        id = exit.way.to
    name = world.get(id, Name)
    if name is None:
        return Noun("something", proper=True)
    if is_stranger(world, observer, id):
        return replace(read_noun(world.of(id, Stranger).stranger), pronouns=name.noun.pronouns)
    return name.noun


def slots_for(world: View, observer: Id, act: Act) -> dict[str, Noun | str | int]:
    """An act's parties, for `english.fill`."""
    parties = {"actor": act.actor, "target": act.target, "other": act.other}
    return {role: noun_for(world, observer, id) for role, id in parties.items() if id is not None}


@senses.extend(TRAITS)
def strangers(world: View, observer: Id, id: Id) -> Iterator[str]:
    if is_stranger(world, observer, id):
        yield "stranger"


@senses.during(BEGIN, ROUND)
def remember_what_is_in_view(world: World) -> None:
    for id in in_view(world, PLAYER):
        if exit := world.get(id, Exit):
            note(world, PLAYER, exit.way.to)
        elif not tagged(world, id, "scenery"):
            note(world, PLAYER, id)


@senses.add
class KnowsOf(Condition):
    """The player knows of a person, place, thing or topic."""

    subject: AnyId

    def holds(self, world: View) -> bool:
        return known(world, PLAYER, self.subject) is not None


@senses.add
class Visited(Condition):
    """The player has been in a zone."""

    zone: ZoneId

    def holds(self, world: View) -> bool:
        row = known(world, PLAYER, self.zone)
        return row is not None and row.visits > 0


@senses.add
class Learn(Effect):
    """The player learns of people, places, things or topics, by name."""

    subjects: tuple[AnyId, ...]

    def apply(self, world: World) -> None:
        for subject in self.subjects:
            learn(world, PLAYER, subject)
