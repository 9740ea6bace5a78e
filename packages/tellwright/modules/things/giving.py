"""Handing a thing to someone."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Effect,
    Event,
    Id,
    PersonId,
    Refusal,
    Sign,
    ThingId,
    View,
    World,
    replace,
)
from tellwright.modules.people import a_person, others_here
from tellwright.modules.senses import DISPLAYED, Hidden, learn
from tellwright.modules.space import where
from tellwright.modules.things.holding import (
    hand_over,
    held,
    keeper,
    material_cue,
)
from tellwright.modules.things.module import things


@things.add
class Gift(Component):
    """A giver may ask for a thing back, so that generosity cannot strand a player."""

    giver: Id | None = None


class Gave(Event):
    giver: Id | None
    receiver: Id
    thing: Id

    def sign(self, world: View) -> Sign:
        cue = material_cue(world, "take", self.thing)
        if self.giver is None:
            return Sign(
                things.text("gained"), self.receiver, self.thing, reach="private", verb="take", cue=cue
            )
        return Sign(things.text("gave"), self.giver, self.receiver, self.thing, "seen", verb="give", cue=cue)


@things.rewrite("give", "show")
def to_the_only_one_here(world: View, act: Act) -> Act | None:
    if world.kind(act.target) == "thing" and world.kind(act.other) != "thing":
        return replace(act, target=act.other, other=act.target)
    here = others_here(world, act.actor)
    return replace(act, target=here[0]) if act.target is None and len(here) == 1 else None


def something_to_offer(world: View, act: Act) -> Refusal | None:
    if act.other is None:
        return things.refuse("offer-what", verb=act.verb)
    return held(world, replace(act, target=act.other))


@things.verb("give", checks=[a_person, something_to_offer])
def give(world: World, act: Act) -> None:
    """Give something to someone."""
    thing, receiver = act.other or "", act.target or ""
    hand_over(world, thing, receiver)
    if receiver == PLAYER:
        world.drop(thing, Gift)
    else:
        world.put(thing, Gift(act.actor))
    world.emit(Gave(act.actor, receiver, thing))


@things.extend(DISPLAYED)
def gifts_stay_in_sight(world: View, thing: Id) -> Iterator[bool]:
    yield world.has(thing, Gift)


@things.add
class Give(Effect):
    """Someone gets a thing, from wherever it was."""

    thing: ThingId
    to: PersonId = PLAYER

    def apply(self, world: World) -> None:
        giver = keeper(world, self.thing)
        if giver == self.to:
            return
        world.drop(self.thing, Hidden)
        world.drop(self.thing, Gift)
        hand_over(world, self.thing, self.to)
        learn(world, self.to, self.thing)
        together = giver is not None and where(world, giver) == where(world, self.to)
        world.emit(Gave(giver if together else None, self.to, self.thing))
