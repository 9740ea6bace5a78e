"""Taking, dropping and putting."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Event,
    Id,
    Refusal,
    Sign,
    View,
    World,
    perform,
    refusal,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, TRAITS, Suggestion, tagged
from tellwright.modules.senses import an_object, at_hand, in_view
from tellwright.modules.space import Door, Exit, Lid, carries, holder, is_shut, where
from tellwright.modules.things.giving import Gift
from tellwright.modules.things.holding import (
    hand_over,
    held,
    held_or_takeable,
    keeper,
    material_cue,
    pick_up_first,
)
from tellwright.modules.things.module import things


@things.add
class Discarded(Component):
    """The player has had this and put it down, so it is no longer worth suggesting."""


class Taken(Event):
    actor: Id
    thing: Id
    source: Id | None

    def sign(self, world: View) -> Sign:
        cue = material_cue(world, "take", self.thing)
        return Sign(things.text("taken"), self.actor, self.thing, reach="seen", verb="take", cue=cue)


class Dropped(Event):
    actor: Id
    thing: Id
    into: Id | None = None

    def sign(self, world: View) -> Sign:
        key = (
            "dropped" if self.into is None else "put-on" if tagged(world, self.into, "surface") else "put-in"
        )
        verb, cue = "put" if self.into else "drop", material_cue(world, "drop", self.thing)
        return Sign(things.text(key), self.actor, self.thing, self.into, verb=verb, cue=cue)


def portable(world: View, id: Id | None) -> bool:
    fixed = world.has(id, Door) or tagged(world, id, "fixed", "scenery", "heavy")
    return world.kind(id) == "thing" and not fixed


@things.rewrite("take")
def take_the_stairs(world: View, act: Act) -> Act | None:
    return replace(act, verb="go") if world.has(act.target, Exit) else replace(act, other=None)


def not_fixed(world: View, act: Act) -> Refusal | None:
    if portable(world, act.target):
        return None
    if world.kind(act.target) == "person":
        return things.refuse("take-person")
    if tagged(world, act.target, "scenery"):
        return things.refuse("scenery")
    return things.refuse("too-heavy" if tagged(world, act.target, "heavy") else "fixed")


def not_kept(world: View, act: Act) -> Refusal | None:
    if holder(world, act.target) == act.actor:
        return things.refuse("already-held")
    who = keeper(world, act.target)
    if who in (None, act.actor) or world.of(act.target, Gift).giver == act.actor:
        return None
    return things.refuse(
        "for-sale" if "for-sale" in TRAITS(world, act.actor, act.target or "") else "kept", who
    )


@things.verb("take", checks=[an_object, at_hand, not_fixed, not_kept])
def take(world: World, act: Act) -> None:
    """Pick something up."""
    thing = act.target or ""
    source = holder(world, thing)
    world.drop(thing, Gift)
    hand_over(world, thing, act.actor)
    world.emit(Taken(act.actor, thing, source))


def _put_down(world: World, act: Act, into: Id | None) -> None:
    thing = act.target or ""
    hand_over(world, thing, into or where(world, act.actor))
    if act.actor == PLAYER:
        world.put(thing, Discarded())
    world.emit(Dropped(act.actor, thing, into))


@things.verb("drop", checks=[an_object, held])
def drop(world: World, act: Act) -> None:
    """Put something down."""
    _put_down(world, act, None)


@things.rewrite("put")
def put_down_or_hand_over(world: View, act: Act) -> Act | None:
    if act.other is None or world.kind(act.other) == "zone":
        return replace(act, verb="drop", other=None)
    if act.other == act.actor:
        return replace(act, verb="equip", other=None)
    return Act(act.actor, "give", act.other, act.target) if world.kind(act.other) == "person" else None


def holds_things(world: View, id: Id | None) -> bool:
    return (world.has(id, Lid) and not world.has(id, Door)) or tagged(world, id, "container", "surface")


def room_for_it(world: View, act: Act) -> Refusal | None:
    if act.other == act.target or carries(world, act.target or "", act.other):
        return things.refuse("into-itself")
    if not holds_things(world, act.other):
        return things.refuse("not-a-container")
    return refusal(world, Act(act.actor, "open", act.other)) if is_shut(world, act.other) else None


@things.verb("put", checks=[an_object, at_hand, held_or_takeable, room_for_it])
def put(world: World, act: Act) -> None:
    """Put something in or on something else."""
    if pick_up_first(world, act):
        if is_shut(world, act.other):
            perform(world, Act(act.actor, "open", act.other))
        _put_down(world, act, act.other)


@things.extend(TRAITS)
def portability(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.kind(id) == "thing":
        yield "portable" if portable(world, id) else "fixed"


@things.extend(SUGGESTIONS)
def things_to_take(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in in_view(world, observer):
        if portable(world, id) and not world.has(id, Discarded) and keeper(world, id) is None:
            owned = "owned" in TRAITS(world, observer, id)
            yield Suggestion(1 if owned else 40, "take {target}", Act(observer, "take", id))
