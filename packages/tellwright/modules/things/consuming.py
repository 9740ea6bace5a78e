"""Eating, drinking and applying a remedy."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Effects,
    Id,
    Refusal,
    View,
    World,
    apply,
)
from tellwright.modules.basics import SUGGESTIONS, TRAITS, Suggestion
from tellwright.modules.bodies import Health, heal
from tellwright.modules.senses import (
    an_object,
    at_hand,
)
from tellwright.modules.space import contents
from tellwright.modules.things.holding import (
    hand_over,
    held_or_takeable,
    pick_up_first,
)
from tellwright.modules.things.module import things
from tellwright.modules.things.used import Used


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


@things.rewrite("attempt")
def tend_with_what_is_carried(world: View, act: Act) -> Act | None:
    """Someone who is hurt and has a dressing does not bandage themselves with bare hands."""
    own = act.target == act.actor or (act.target is None and "my" in act.words.lower().split())
    if not own or act.other or act.manner not in things.data["tending"].split():
        return None
    health = world.of(act.actor, Health)
    for id in contents(world, act.actor) if health.now < health.most else ():
        if (remedy := world.get(id, Consumable)) and remedy.applied and remedy.heal:
            return Act(act.actor, "consume", id)
    return None


@things.extend(TRAITS)
def food_and_drink(world: View, observer: Id, id: Id) -> Iterator[str]:
    if (food := world.get(id, Consumable)) and not food.applied:
        yield "drinkable" if food.drink else "edible"


@things.extend(SUGGESTIONS)
def remedies_to_take(world: View, observer: Id) -> Iterator[Suggestion]:
    health = world.of(observer, Health)
    for id in contents(world, observer) if health.now * 2 <= health.most else ():
        if (food := world.get(id, Consumable)) and food.heal:
            act = Act(observer, "use" if food.applied else "consume", id)
            yield Suggestion(70, f"{food.verb} {{target}}", act)
