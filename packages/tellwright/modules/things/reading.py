"""Reading what is written on a thing."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Condition,
    Id,
    Refusal,
    ThingId,
    View,
    World,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, TRAITS, Passages, Suggestion, passages
from tellwright.modules.senses import (
    at_hand,
    in_view,
    known,
    light_in,
    note,
)
from tellwright.modules.space import where
from tellwright.modules.things.module import things
from tellwright.modules.things.used import Used


@things.facet("thing")
class Readable(Component):
    text: Passages = ()
    """What is written on it."""


def _has_read(world: View, who: Id, thing: Id) -> bool:
    row = known(world, who, thing)
    return row is not None and row.visits > 0


@things.rewrite("read")
def look_at_what_has_no_writing(world: View, act: Act) -> Act | None:
    return None if world.has(act.target, Readable) else replace(act, verb="examine")


def light_to_read_by(world: View, act: Act) -> Refusal | None:
    return things.refuse("too-dark") if light_in(world, where(world, act.actor)) == "dark" else None


@things.verb("read", checks=[at_hand, light_to_read_by], minutes=2)
def read(world: World, act: Act) -> None:
    """Read something."""
    note(world, act.actor, act.target or "", visits=1)
    world.emit(Used("read", act, "read", "\n".join(passages(world, world.of(act.target, Readable).text))))


@things.extend(TRAITS)
def readables(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Readable):
        yield "readable"


@things.extend(SUGGESTIONS)
def things_to_read(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in in_view(world, observer):
        if world.has(id, Readable) and not _has_read(world, observer, id):
            yield Suggestion(55, "read {target}", Act(observer, "read", id))


@things.add
class HasRead(Condition, tag="read"):
    """The player has read something."""

    thing: ThingId

    def holds(self, world: View) -> bool:
        return _has_read(world, PLAYER, self.thing)
