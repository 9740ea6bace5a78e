"""The ways to lose a fight and live: subdued, surrendered, captured and fled."""

from collections.abc import Iterator

from tellwright.core import (
    HOUR,
    PLAYER,
    Component,
    Condition,
    Event,
    Id,
    PersonId,
    Sign,
    View,
    World,
)
from tellwright.modules.basics import STATES, TRAITS
from tellwright.modules.bodies import HELPLESS, Dead, Unconscious, knock_out
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter
from tellwright.modules.combat.sides import Bound, Roused, is_hostile
from tellwright.modules.combat.tempers import COOLS_AFTER, calm, rouse
from tellwright.modules.people import awake


@combat.add
class Beaten(Component):
    """Every way in which they have ever lost, the latest last."""

    ways: tuple[str, ...] = ()
    minute: int = 0


class Subdued(Event):
    who: Id
    by: Id

    def sign(self, world: View) -> Sign:
        return Sign(combat.text("subdued"), target=self.who, cue="fall", beat="violence")


class Surrendered(Event):
    who: Id
    by: Id

    def sign(self, world: View) -> Sign:
        return Sign(combat.text("surrendered"), self.who, self.by, verb="flee", beat="tension")


class Captured(Event):
    who: Id
    by: Id

    def sign(self, world: View) -> Sign:
        wording = combat.text("taken-prisoner" if self.who == PLAYER else "captured")
        return Sign(wording, self.by, self.who, verb="attack", cue="equip.cloth")


class Fled(Event):
    """Emitted just before they go."""

    who: Id
    by: Id

    def sign(self, world: View) -> Sign:
        wording = combat.text("you-fled" if self.who == PLAYER else "fled")
        return Sign(wording, self.who, self.by, verb="flee", cue="scuffle", beat="tension")


def note_loss(world: World, who: Id, way: str) -> None:
    earlier = (old for old in world.of(who, Beaten).ways if old != way)
    world.put(who, Beaten((*earlier, way), world.now))
    if who != PLAYER:
        rouse(world, who)
        world.drop(who, Fighter)


def subdue(world: World, who: Id, by: Id) -> None:
    note_loss(world, who, "subdued")
    calm(world, who, for_good=False)
    knock_out(world, who)
    world.emit(Subdued(who, by))


def surrender(world: World, who: Id, by: Id) -> None:
    note_loss(world, who, "surrendered")
    calm(world, who)
    world.emit(Surrendered(who, by))


def has_yielded(world: View, who: Id | None) -> bool:
    """They gave up, and have neither recovered nor been set on again."""
    row = world.get(who, Beaten)
    if row is None or row.ways[-1] != "surrendered" or world.now - row.minute >= HOUR:
        return False
    return world.has(who, Roused) and not is_hostile(world, who) and awake(world, who or "")


def has_run(world: View, who: Id) -> bool:
    """They ran from a fight, and have yet to get their nerve back."""
    row = world.get(who, Beaten)
    return row is not None and row.ways[-1] == "fled" and world.now - row.minute < COOLS_AFTER


def helpless(world: View, who: Id | None) -> bool:
    """Whether they can be searched and stripped without a struggle."""
    return world.has(who, Unconscious) or world.has(who, Bound) or has_yielded(world, who)


@combat.extend(TRAITS)
@combat.extend(STATES)
def defeat_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Bound):
        yield "tied up"
    elif has_yielded(world, id):
        yield "beaten"


@combat.extend(HELPLESS)
def the_beaten_cannot_resist(world: View, id: Id) -> Iterator[bool]:
    yield world.has(id, Beaten) and helpless(world, id)


class _Lost(Condition):
    who: PersonId

    def holds(self, world: View) -> bool:
        return self.__struct_config__.tag in world.of(self.who, Beaten).ways


@combat.add
class WasSubdued(_Lost, tag="subdued"):
    """Someone has been knocked out in a fight."""


@combat.add
class HasSurrendered(_Lost, tag="surrendered"):
    """Someone has given up a fight."""


@combat.add
class WasCaptured(_Lost, tag="captured"):
    """Someone has been taken prisoner."""


@combat.add
class HasFled(_Lost, tag="fled"):
    """Someone has run from a fight."""


@combat.add
class WasDefeated(_Lost, tag="defeated"):
    """Someone is dead, or has been subdued, captured or made to surrender or flee."""

    def holds(self, world: View) -> bool:
        return world.has(self.who, Dead) or world.has(self.who, Beaten)
