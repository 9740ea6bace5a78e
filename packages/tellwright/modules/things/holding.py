"""What it is to have a thing, and to wear or wield it."""

from collections.abc import Iterator

from tellwright.core import (
    Act,
    Component,
    Condition,
    Event,
    Id,
    Label,
    Refusal,
    Sign,
    ThingId,
    View,
    World,
    perform,
    refusal,
)
from tellwright.modules.basics import TRAITS, tagged
from tellwright.modules.bodies import at_mercy
from tellwright.modules.senses import DISPLAYED, an_object
from tellwright.modules.space import Copy, carries, contents, holder, move
from tellwright.modules.things.module import things

things.section("things", "thing")
_MATERIALS = ("metal", "paper", "cloth", "glass", "wood")


@things.facet("thing", key="wear")
class Wearable(Component):
    slot: Label = "body"
    """Only one thing at a time goes in a slot. A weapon's is "hand"."""


@things.facet("thing")
class Equipped(Component):
    equipped: bool = False
    """Whoever starts with it is wearing or wielding it."""


class Donned(Event):
    verb: str
    actor: Id
    thing: Id

    def sign(self, world: View) -> Sign:
        wielded = world.of(self.thing, Wearable).slot == "hand"
        wording = things.text(f"{self.verb}-{'hand' if wielded else 'body'}")
        cue = "equip.blade" if wielded and tagged(world, self.thing, "metal") else "equip.cloth"
        return Sign(wording, self.actor, self.thing, reach="seen", verb=self.verb, cue=cue)


def material_cue(world: View, cue: str, thing: Id) -> str:
    return next((f"{cue}.{tag}" for tag in _MATERIALS if tagged(world, thing, tag)), cue)


def hand_over(world: World, thing: Id, to: Id | None) -> None:
    """Move a thing that someone may be wearing."""
    world.drop(thing, Equipped)
    move(world, thing, to)


def is_equipped(world: View, thing: Id | None) -> bool:
    return world.of(thing, Equipped).equipped and world.kind(holder(world, thing)) == "person"


def equipped(world: View, person: Id) -> list[Id]:
    return [id for id in contents(world, person) if world.of(id, Equipped).equipped]


def keeper(world: View, thing: Id | None) -> Id | None:
    """The person who has it, unless they are past stopping anyone."""
    while (thing := holder(world, thing)) is not None:
        if world.kind(thing) == "person":
            return None if at_mercy(world, thing) else thing
    return None


def held(world: View, act: Act) -> Refusal | None:
    return None if carries(world, act.actor, act.target) else things.refuse("not-held", act.target)


def held_or_takeable(world: View, act: Act) -> Refusal | None:
    return held(world, act) and refusal(world, Act(act.actor, "take", act.target))


def pick_up_first(world: World, act: Act) -> bool:
    """Take the target if need be, and say whether it is now in hand."""
    if not carries(world, act.actor, act.target):
        perform(world, Act(act.actor, "take", act.target))
    return carries(world, act.actor, act.target)


def wearable(world: View, act: Act) -> Refusal | None:
    if not world.has(act.target, Wearable):
        return things.refuse("not-wearable")
    return things.refuse("already-equipped") if act.target in equipped(world, act.actor) else None


@things.verb("equip", checks=[an_object, wearable, held_or_takeable])
def equip(world: World, act: Act) -> None:
    """Wear or wield something."""
    thing = act.target or ""
    if not pick_up_first(world, act):
        return
    for other in equipped(world, act.actor):
        if world.of(other, Wearable).slot == world.of(thing, Wearable).slot:
            perform(world, Act(act.actor, "unequip", other))
    move(world, thing, act.actor)
    world.put(thing, Equipped(True))
    world.emit(Donned("equip", act.actor, thing))


def in_use(world: View, act: Act) -> Refusal | None:
    return None if act.target in equipped(world, act.actor) else things.refuse("not-equipped")


@things.verb("unequip", checks=[an_object, held, in_use])
def unequip(world: World, act: Act) -> None:
    """Take something off, or put a weapon away."""
    world.drop(act.target or "", Equipped)
    world.emit(Donned("unequip", act.actor, act.target or ""))


@things.extend(DISPLAYED)
def what_is_worn_shows(world: View, thing: Id) -> Iterator[bool]:
    yield world.of(thing, Equipped).equipped


@things.extend(TRAITS)
def wearables(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Wearable):
        yield from ("wearable", "equipped") if is_equipped(world, id) else ("wearable",)


@things.add
class Wearing(Condition):
    """Whoever has this thing is wearing or wielding it."""

    thing: ThingId

    def holds(self, world: View) -> bool:
        return any(is_equipped(world, id) for id in (self.thing, *world.find(Copy, self.thing)))
