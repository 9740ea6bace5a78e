"""Reading, eating, drinking and lighting, and what "use" means for each kind of thing."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Condition,
    Effects,
    Event,
    Id,
    Refusal,
    Sign,
    ThingId,
    View,
    World,
    apply,
    replace,
)
from tellwright.modules.basics import STATES, SUGGESTIONS, TRAITS, Passages, Suggestion, passages
from tellwright.modules.bodies import Health, heal
from tellwright.modules.senses import (
    DISPLAYED,
    Lamp,
    Looked,
    an_object,
    at_hand,
    in_view,
    known,
    light_in,
    note,
)
from tellwright.modules.space import Exit, Lid, Lock, contents, is_shut, where
from tellwright.modules.things.holding import (
    Wearable,
    hand_over,
    held_or_takeable,
    is_equipped,
    pick_up_first,
)
from tellwright.modules.things.module import things


@things.facet("thing")
class Readable(Component):
    text: Passages = ()
    """What is written on it."""


@things.facet("thing", key="consume")
class Consumable(Component):
    heal: int = 0
    drink: bool = False
    text: str = ""
    then: Effects = ()
    applied: bool = False
    """It is put on, as a bandage is, and not swallowed."""

    @property
    def verb(self) -> str:
        return "apply" if self.applied else "drink" if self.drink else "eat"


class Used(Event):
    key: str
    act: Act
    cue: str
    text: str = ""

    def sign(self, world: View) -> Sign:
        act = self.act
        text = self.text if act.actor == PLAYER else ""
        return Sign(things.text(self.key), act.actor, act.target, verb=act.verb, cue=self.cue, prose=text)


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


def fit_to_consume(world: View, act: Act) -> Refusal | None:
    return None if world.has(act.target, Consumable) else things.refuse("inedible")


@things.verb("consume", checks=[an_object, at_hand, fit_to_consume, held_or_takeable], minutes=2)
def consume(world: World, act: Act) -> None:
    """Eat or drink something."""
    if pick_up_first(world, act):
        food = world.of(act.target, Consumable)
        hand_over(world, act.target or "", None)
        world.emit(Used(food.verb, act, "equip.cloth" if food.applied else f"consume.{food.verb}", food.text))
        heal(world, act.actor, food.heal)
        apply(world, food.then if act.actor == PLAYER else ())


def not_already(world: View, act: Act) -> Refusal | None:
    lit = world.of(act.target, Lamp).lit
    return (
        things.refuse("already-lit" if lit else "already-out")
        if act.manner == ("on" if lit else "off")
        else None
    )


@things.verb("use", checks=[at_hand, not_already], when=lambda world, act: world.has(act.target, Lamp))
def light(world: World, act: Act) -> None:
    """Light a lamp, or put it out."""
    zone = where(world, act.actor)
    was_dark = light_in(world, zone) == "dark"
    lit = not world.of(act.target, Lamp).lit
    world.put(act.target or "", Lamp(lit))
    world.emit(Used("lit" if lit else "doused", act, "light.on" if lit else "light.off"))
    if was_dark and lit:
        world.emit(Looked(act.actor))


@things.rewrite("use")
def the_usual_use(world: View, act: Act) -> Act | None:
    thing = act.target
    if world.has(act.other, Lock):
        return Act(act.actor, "unlock", act.other, thing)
    if act.other not in (None, act.actor) or world.has(thing, Lamp):
        return None
    fits = [id for id in in_view(world, act.actor) if thing and world.of(id, Lock).key == thing]
    if fits:
        return Act(act.actor, "unlock" if world.of(fits[0], Lock).locked else "lock", fits[0], thing)
    usual: dict[type[Component], str] = {
        Consumable: "consume",
        Readable: "read",
        Wearable: "equip",
        Exit: "go",
        Lid: "open",
    }
    verb = next((verb for kind, verb in usual.items() if world.has(thing, kind)), None)
    if verb is None or (verb == "equip" and is_equipped(world, thing)):
        return None
    return Act(act.actor, "close" if verb == "open" and not is_shut(world, thing) else verb, thing)


@things.extend(DISPLAYED)
def a_flame_shows(world: View, thing: Id) -> Iterator[bool]:
    yield world.of(thing, Lamp).lit


@things.extend(TRAITS)
def uses(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Readable):
        yield "readable"
    if (food := world.get(id, Consumable)) and not food.applied:
        yield "drinkable" if food.drink else "edible"
    if lamp := world.get(id, Lamp):
        yield from ("light", "lit") if lamp.lit else ("light",)


@things.extend(STATES)
def burning(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.of(id, Lamp).lit:
        yield "lit"


@things.extend(SUGGESTIONS)
def things_to_use(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in in_view(world, observer):
        if world.has(id, Readable) and not _has_read(world, observer, id):
            yield Suggestion(55, "read {target}", Act(observer, "read", id))
    health = world.of(observer, Health)
    for id in contents(world, observer):
        if world.has(id, Lamp) and light_in(world, where(world, observer)) == "dark":
            yield Suggestion(80, "light {target}", Act(observer, "use", id, manner="on"))
        food = world.get(id, Consumable)
        if food and food.heal and health.now * 2 <= health.most:
            yield Suggestion(
                70, f"{food.verb} {{target}}", Act(observer, "use" if food.applied else "consume", id)
            )


@things.add
class HasRead(Condition, tag="read"):
    """The player has read something."""

    thing: ThingId

    def holds(self, world: View) -> bool:
        return _has_read(world, PLAYER, self.thing)
