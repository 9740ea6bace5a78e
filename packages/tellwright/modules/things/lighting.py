"""Lighting a lamp and putting it out."""

from collections.abc import Iterator

from tellwright.core import (
    Act,
    Id,
    Refusal,
    View,
    World,
)
from tellwright.modules.basics import STATES, SUGGESTIONS, TRAITS, Suggestion
from tellwright.modules.senses import (
    DISPLAYED,
    Lamp,
    Looked,
    at_hand,
    light_in,
)
from tellwright.modules.space import contents, where
from tellwright.modules.things.module import things
from tellwright.modules.things.used import Used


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


@things.extend(DISPLAYED)
def a_flame_shows(world: View, thing: Id) -> Iterator[bool]:
    yield world.of(thing, Lamp).lit


@things.extend(TRAITS)
def lamps(world: View, observer: Id, id: Id) -> Iterator[str]:
    if lamp := world.get(id, Lamp):
        yield from ("light", "lit") if lamp.lit else ("light",)


@things.extend(STATES)
def burning(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.of(id, Lamp).lit:
        yield "lit"


@things.extend(SUGGESTIONS)
def lamps_to_light(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in contents(world, observer):
        if world.has(id, Lamp) and light_in(world, where(world, observer)) == "dark":
            yield Suggestion(80, "light {target}", Act(observer, "use", id, manner="on"))
