"""What an ability is, who has it, and whether it can be used now."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tellwright.core import (
    AUDIT,
    PLAYER,
    Complaint,
    Component,
    Condition,
    Conditions,
    Cue,
    Duration,
    Effect,
    Effects,
    Event,
    Id,
    Label,
    PersonId,
    Ref,
    Refusal,
    Sign,
    View,
    World,
    holds,
    replace,
)
from tellwright.english import capital, fill, span
from tellwright.modules.abilities.module import abilities
from tellwright.modules.abilities.resources import Resources, Spent, amount_left, resource_named
from tellwright.modules.basics import GAUGES
from tellwright.modules.checks import Approach
from tellwright.modules.combat import Hazard, Weapon
from tellwright.modules.statuses import is_status
from tellwright.scene import Gauge

abilities.section("abilities", "ability")
AbilityId = Annotated[str, Ref("ability")]


@abilities.facet("ability", always=True)
class Ability(Component):
    name: str = ""
    """The player types it to use it. It defaults to the id."""
    about: str = ""
    target: Literal["foe", "foes", "self", "friend", "friends"] = "foe"
    roll: Approach | None = None
    """Left out, it always works."""
    cost: dict[Label, int] = {}
    """By resource."""
    cooldown: Duration = 3
    """A bare number is turns of a fight."""
    damage: int = 0
    with_weapon: bool = False
    """The weapon's own damage is added."""
    heal: int = 0
    status: Label = ""
    spoils: bool = False
    """The target loses the move that they showed, and is left wide open."""
    shakes: int = 0
    """How much heart the target loses. Most people have three."""
    text: str = ""
    """Prose for when it works, which may name {actor} and {target}."""
    sound: Cue = ""
    when: Conditions = ()
    then: Effects = ()
    """They follow when the player uses it."""

    @property
    def hostile(self) -> bool:
        return self.target in ("foe", "foes")

    def install(self, world: World, id: Id) -> None:
        world.put(id, replace(self, name=self.name or capital(id.replace("-", " "))))


@abilities.facet("person")
class Abilities(Component):
    abilities: tuple[AbilityId, ...] = ()


class Learned(Event):
    who: Id
    ability: Id

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"name": world.of(self.ability, Ability).name}
        return Sign(abilities.text("learned"), self.who, reach="private", slots=slots, cue="ui.advance")


def teach(world: World, who: Id, ability: Id) -> bool:
    """Returns whether it is new to them."""
    had = world.of(who, Abilities).abilities
    world.put(who, Abilities(tuple(dict.fromkeys((*had, ability)))))
    return ability not in had


def unready(world: View, who: Id, id: Id) -> Refusal | None:
    if id not in world.of(who, Abilities).abilities:
        return abilities.refuse("not-known")
    ability = world.of(id, Ability)
    if (wait := world.of(who, Spent).ready_at.get(id, 0) - world.now) > 0:
        return abilities.refuse("not-ready", name=ability.name, wait=span(wait))
    for name, amount in ability.cost.items():
        resource = resource_named(world, name)
        if resource and (have := amount_left(world, who, resource)) < amount:
            return abilities.refuse(
                "too-costly", name=ability.name, amount=amount, resource=resource.name, have=have
            )
    return None if holds(world, ability.when) else abilities.refuse("not-now", name=ability.name)


def summary(world: View, id: Id) -> str:
    """What it does and what it costs, in a line."""
    ability, words = world.of(id, Ability), abilities.data["summary"]
    parts: list[tuple[object, str, dict[str, str | int]]] = [
        (ability.damage and not ability.with_weapon, "damage", {"amount": ability.damage}),
        (ability.with_weapon, "weapon", {"amount": f" {ability.damage:+}" * bool(ability.damage)}),
        (ability.heal, "heal", {"amount": ability.heal}),
        (ability.status, "status", {"whom": words["whom"][ability.target], "name": ability.status}),
        (ability.spoils, "spoils", {}),
        (ability.shakes, "shakes", {}),
    ]
    parts += [(True, "cost", {"amount": n, "resource": capital(name)}) for name, n in ability.cost.items()]
    parts.append((ability.cooldown > 1, "cooldown", {"span": span(ability.cooldown)}))
    rules = ", ".join(fill(words[key], slots) for applies, key, slots in parts if applies)
    return " ".join(filter(None, (ability.about, rules and f"{capital(rules)}.")))


@abilities.extend(AUDIT)
def names_exist(world: View) -> Iterator[Complaint]:
    for id, ability in world.each(Ability):
        for name in ability.cost:
            if resource_named(world, name) is None:
                yield Complaint(id, f"{name!r} is not listed under 'resources'", ("cost",))
    given = [(id, "status", ability.status) for id, ability in world.each(Ability)]
    given += [(id, "weapon", weapon.inflicts) for id, weapon in world.each(Weapon)]
    given += [(id, "hazard", hazard.inflicts) for id, hazard in world.each(Hazard)]
    for id, field, status in given:
        if status and not is_status(world, status):
            yield Complaint(id, f"{status!r} is not a status; add it under 'statuses'", (field,))


@abilities.extend(GAUGES)
def resource_gauges(world: View, observer: Id) -> Iterator[Gauge]:
    needed = {name for id in world.of(observer, Abilities).abilities for name in world.of(id, Ability).cost}
    for resource in world.one(Resources).resources:
        if resource.name.casefold() in needed:
            yield Gauge(resource.name, amount_left(world, observer, resource), resource.most)


@abilities.add
class Can(Condition):
    """Someone has an ability."""

    ability: AbilityId
    who: PersonId = PLAYER

    def holds(self, world: View) -> bool:
        return self.ability in world.of(self.who, Abilities).abilities


@abilities.add
class Teach(Effect):
    """Someone gains an ability."""

    ability: AbilityId
    who: PersonId = PLAYER

    def apply(self, world: World) -> None:
        if teach(world, self.who, self.ability):
            world.emit(Learned(self.who, self.ability))
